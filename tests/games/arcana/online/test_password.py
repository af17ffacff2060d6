import json

import pytest

from fliperama.dev.inspection import describe
from fliperama.runs.launch import Launch
from fliperama.ui.keyboard import keyboard_screen
from fliperama_games.arcana.online.settings import ONLINE
from fliperama_games.arcana.view.screens.form import Line
from fliperama_games.arcana.view.screens.network_settings import network_screen
from fliperama_games.catalog import CATALOG


@pytest.mark.parametrize(
    ("field", "typed", "shown", "stored"),
    [
        (5, "Hunter2", "•••••••", "Hunter2"),
        (3, "turn:a:Hunter2@example.org", "turn:•••••••••@example.org", ""),
    ],
    ids=["password", "url"],
)
def test_a_password_is_masked_while_typed_and_after(drive, field, typed, shown, stored):
    driver = drive(lambda app: CATALOG.home.open(app, CATALOG.titles, Launch()))
    app = driver.app
    app.ui.show(network_screen(app, lambda: None))
    driver.settle()
    line = [each for each, _clip in app.ui.top.widgets() if isinstance(each, Line)][field]

    def assert_masked():
        driver.settle()
        assert shown in driver.texts
        assert "Hunter2" not in json.dumps(describe(app))

    line.begin()
    line.type(typed)
    assert_masked()
    app.ui.push(keys := keyboard_screen(line, lambda: None))
    assert_masked()
    app.ui.dismiss(keys)
    line.type("\r")
    assert_masked()
    assert app.profile.read(ONLINE).servers.turn_cred == stored
