"""Ways into Squad-X, and short cuts through a match."""

from dataclasses import replace

from fliperama.runs.launch import Launch
from fliperama.store.profile import Profile
from fliperama.ui.i18n import _
from fliperama_games.squadx.campaign import CAMPAIGN
from fliperama_games.squadx.setups import typical_campaign
from fliperama_games.squadx.title import TITLE


def squadx(bot=False, **flags):
    return lambda app: TITLE.open(app, Launch(seed=1, bot=bot, flags=flags))


def veteran(level, **changes):
    profile = Profile.in_memory()
    profile.update(CAMPAIGN, lambda _new: replace(typical_campaign(level), **changes))
    return profile


def world_of(driver):
    return driver.app.session.world


def start_next_level(driver):
    level = driver.app.profile.read(CAMPAIGN).next_level
    driver.click(_("Jogar fase {level}").format(level=level)).frames(2)
    return driver.click(_("Começar")).frames(2)


def until(driver, condition, most=2500):
    for _frame in range(most):
        if condition(world_of(driver)):
            return driver
        driver.frames()
    raise AssertionError("it never came to pass")


def win(driver, soldiers=5000):
    world = world_of(driver)
    world.beats_placed, world.squad.y = len(world.course.beats), world.course.length
    world.gates.clear()
    world.squad.waiting = False
    world.squad.count = soldiers
    if world.boss:
        world.boss.health = 0
    return driver.frames(2)


def lose(driver, **losses):
    world = world_of(driver)
    world.tally.losses.update(losses)
    world.squad.count = 0
    return driver.frames(2)


def to_report(driver):
    driver.frames(22, dt=0.3)
    assert driver.state["screen"] == "report"
    return driver
