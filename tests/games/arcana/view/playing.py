"""Ways into Arcana's scene."""

from dataclasses import replace

from fliperama.runs.launch import Launch
from fliperama.store.profile import Profile
from fliperama.ui.i18n import _
from fliperama_games.arcana.progress import PROGRESS, Progress
from fliperama_games.arcana.view.scene import ArcanaScene


def arcana(app):
    return ArcanaScene(app, Launch(seed=1))


def watched(setup, bot=True):
    return lambda app: ArcanaScene(app, Launch(seed=1, bot=bot), setup)


def holding(**progress):
    profile = Profile.in_memory()
    profile.update(PROGRESS, lambda _before: replace(Progress(), **progress))
    return profile


def loaded(driver):
    while driver.app.loading:
        driver.frames(dt=0)
    return driver.frames(2, dt=0)


def start_solo(driver):
    return driver.click(_("Jogar solo")).frames(2).click(_("Começar")).frames(2)


def stored(driver):
    return driver.app.profile.read(PROGRESS)


def world_of(driver):
    return driver.app.scene.run.world


def hero_of(driver):
    return world_of(driver).heroes[0]


def until(driver, screen, seconds=30):
    for _frame in range(seconds * 30):
        if driver.frames().app.ui.top.name == screen:
            return driver.frames(3, dt=0.2)
    raise AssertionError(f"it stayed on {driver.app.ui.top.name}")


def press_control(driver, text):
    """For a control that may have scrolled out of sight."""
    next(each for each in driver.app.ui.top.controls() if text in each.accessible_text()).on_press()
    return driver.frames(2)
