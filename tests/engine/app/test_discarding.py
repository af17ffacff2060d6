"""Each title asks before a key or a button throws away more than a minute of play."""

import pytest

from fliperama.app import Launch
from fliperama.sim import ticks_in
from fliperama.ui import _
from fliperama_games.catalog import CATALOG
from tests.games.arcana.view.playing import loaded, press_control, start_solo, stored
from tests.support.screens import SIZES, assert_tidy

WAYS = [
    ("horizonte", "Recomeçar"),
    ("horizonte", "Sair do jogo"),
    ("madstick", "Recomeçar"),
    ("madstick", "Menu do jogo"),
    ("squadx", "Sair da fase"),
    ("arcana", "Recomeçar"),
    ("arcana", "Encerrar partida"),
]


def playing(drive, name, seconds, **options):
    """The match's clock is put forward, because an idle hero would not live so long."""
    driver = loaded(drive(lambda app: CATALOG.by_id[name].open(app, Launch(seed=1)), **options))
    if name == "arcana":
        start_solo(driver)
    while not driver.app.session:
        driver.press("enter").frames(3, dt=0.2)
    driver.app.session.match.tick += ticks_in(seconds)
    return driver.frames(2)


def paused(driver):
    return driver.press("p").frames(2)


@pytest.mark.parametrize(("name", "button"), WAYS)
def test_the_safe_answer_has_the_focus_and_the_other_discards(drive, name, button):
    driver = paused(playing(drive, name, 61))
    session = driver.app.session
    for safe in ("enter", "escape"):
        assert press_control(driver, button).state["screen"] == "confirm"
        assert driver.press(safe).frames(2).state["screen"] == "pause"
        assert (driver.app.session, session.running) == (session, True)
    press_control(driver, button).click("Sim, abandonar").settle()
    assert not session.running


def test_a_short_match_restarts_at_once(drive):
    driver = paused(playing(drive, "horizonte", 50))
    assert driver.click("Recomeçar").state["screen"] == "play"
    assert driver.state["tick"] < 3


def test_a_key_or_a_huds_button_pauses_to_ask(drive):
    for name, discard in [
        ("madstick", lambda driver: driver.press("r")),
        ("squadx", lambda driver: driver.click("Sair da fase")),
    ]:
        state = discard(playing(drive, name, 61)).frames(2).state
        assert (state["screen"], state["paused"]) == ("confirm", True)


def test_leaving_a_run_that_can_be_continued_asks_nothing(drive):
    driver = paused(playing(drive, "arcana", 61))
    press_control(driver, "Sair do jogo").settle()
    assert driver.app.finished
    assert stored(driver).suspended


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("language", ["pt_BR", "en"])
def test_the_question_is_tidy(drive, size, language):
    driver = paused(playing(drive, "horizonte", 61, size=size, language=language))
    assert press_control(driver, _("Recomeçar")).frames(3, dt=0.2).state["screen"] == "confirm"
    assert_tidy(driver)
