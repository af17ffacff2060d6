"""Opens the city offscreen, and puts him where a test needs him."""

from fliperama.runs.launch import Launch
from fliperama_games.horizonte.rules.walking import put_on_foot
from fliperama_games.horizonte.title import TITLE


def city(app, **flags):
    return TITLE.open(app, Launch(seed=1, flags=flags))


def position(driver):
    return driver.state["summary"]["position"]


def teleport(driver, x, y, z=0.0):
    put_on_foot(driver.app.session.world, (x, y, z))
    return driver.frames(2)


def tap(driver, x, y):
    return driver.pointer("down", x, y, 1, "touch").pointer("up", x, y, 1, "touch").frames(2)
