import json

import pytest

from fliperama.dev.inspection import describe
from fliperama.net.addresses import Servers
from fliperama.runs.launch import Launch
from fliperama.ui.keyboard import keyboard_screen
from fliperama_games.arcana.online.settings import ONLINE, OnlineSettings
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
    app.ui.push(keys := keyboard_screen(line, app.ui.clipboard, lambda: None))
    assert_masked()
    app.ui.dismiss(keys)
    line.type("\r")
    assert_masked()
    assert app.profile.read(ONLINE).servers.turn_cred == stored


def test_restoring_the_servers_asks_only_when_something_would_be_lost(drive):
    driver = drive(lambda app: CATALOG.home.open(app, CATALOG.titles, Launch()))
    app, own = driver.app, Servers(turn="turn:example.org:3478", turn_user="u", turn_cred="Hunter2")
    app.ui.show(network_screen(app, lambda: None))
    assert driver.frames().click("Restaurar servidores").frames().state["screen"] == "network"
    app.profile.update(ONLINE, lambda _before: OnlineSettings("Ana", own))
    driver.click("Restaurar servidores").frames()
    assert any("senha do TURN" in text for text in driver.texts)
    driver.press("enter").frames()
    assert app.profile.read(ONLINE).servers == own
    driver.click("Restaurar servidores").frames().click("Apagar e restaurar").frames()
    assert app.profile.read(ONLINE) == OnlineSettings("Ana")
    assert "example.org" not in " ".join(driver.texts)
