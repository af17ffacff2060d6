"""Ways into Mad Stick, and short cuts through a match."""

from fliperama.runs.launch import Launch
from fliperama.store.profile import Profile
from fliperama.ui.i18n import _
from fliperama_games.madstick.progress import PROGRESS, Progress
from fliperama_games.madstick.rules.state import HERO_ID
from fliperama_games.madstick.title import TITLE


def madstick(bot=False, **flags):
    return lambda app: TITLE.open(app, Launch(seed=1, bot=bot, flags=flags))


def profile_with(**progress):
    profile = Profile.in_memory()
    profile.update(PROGRESS, lambda _new: Progress(**progress))
    return profile


def stored(driver):
    return driver.app.profile.read(PROGRESS)


def world_of(driver):
    return driver.app.session.world


def start_next_level(driver):
    return driver.click(_("Jogar fase {level}").format(level=stored(driver).next_level)).frames(12)


def heard(driver, kind):
    """A list that fills with the hero's events of this kind."""
    events = []
    driver.app.session.events.on(
        kind, lambda event: event.figure == HERO_ID and events.append(event)
    )
    return events


def until(driver, condition, most=300):
    for _frame in range(most):
        if condition():
            return driver
        driver.frames()
    raise AssertionError("it never came to pass")


def finish(driver, won, **tally):
    world = world_of(driver)
    vars(world.tally).update(tally)
    if won:
        world.won = True
    else:
        world.hero.health = 0
    return until(driver, lambda: driver.app.ui.top.name == "result").frames(3, dt=0.2)
