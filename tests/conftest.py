import os

import pytest
from hypothesis import settings

from fliperama.app.app import App, Options
from fliperama.dev.console import Console
from fliperama.store.profile import Profile
from fliperama.ui.i18n import SOURCE_LANGUAGE, set_language
from fliperama_games.catalog import CATALOG
from tests.support.driver import Driver
from tests.support.pads import unplug_all
from tests.support.program import Window, x_server

# OpenAL picks its driver once a process, and no test may sound through the speakers.
os.environ["ALSOFT_DRIVERS"] = "null"

# A first start follows the system's language.
os.environ["LC_MESSAGES"] = "C"
os.environ.pop("LC_ALL", None)

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _away_from_the_real_profile(tmp_path_factory):
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data-home"))
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache-home"))


@pytest.fixture(autouse=True)
def _no_pad_stays_plugged_in():
    yield
    unplug_all()


@pytest.fixture
def drive():
    """Opens scenes in an offscreen app. Opening another closes the last."""
    apps = []

    def open_app(
        *scenes, size=(1280, 720), profile=None, mute=True, record=None, data_dir=None, **overrides
    ):
        while apps:
            apps.pop().close()
        overrides = {"quality": "low"} | overrides
        options = Options(
            size, offscreen=True, mute=mute, record=record, data_dir=data_dir, overrides=overrides
        )
        apps.append(App(options, profile or Profile.in_memory(), CATALOG.packages))
        apps[0].addon = Console(apps[0], CATALOG)
        apps[0].start(*scenes)
        return Driver(apps[0]).frames(4, dt=0)

    yield open_app
    for app in apps:
        app.close()
    set_language(SOURCE_LANGUAGE, ())


@pytest.fixture(scope="session")
def x_display():
    with x_server() as display:
        yield display


@pytest.fixture
def window(x_display, tmp_path):
    """Opens real windows, and requires that each ends well and says nothing on stderr."""
    windows = []

    def open_window(*arguments, **options):
        windows.append(Window(x_display, tmp_path, *arguments, **options))
        return windows[-1].open()

    yield open_window
    endings = [(each.close(), each.process.returncode) for each in windows]
    assert endings == [("", 0)] * len(windows)


@pytest.fixture
def assets(tmp_path):
    """The folder for a maker's files, to give to `game_of`."""
    (folder := tmp_path / "my game" / "assets").mkdir(parents=True)
    return folder
