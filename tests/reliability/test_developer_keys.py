"""F5 to F8 make any match easy, so nothing that follows them counts."""

import pytest

from fliperama.runs.launch import Launch
from fliperama.runs.pace import Pace
from fliperama.sim.clock import TICK_SECONDS, ticks_in
from fliperama_games.arcana.progress import PROGRESS as ARCANA
from fliperama_games.catalog import CATALOG
from fliperama_games.madstick.progress import PROGRESS as MADSTICK
from fliperama_games.recife.record import RECORD
from fliperama_games.squadx.campaign import CAMPAIGN
from tests.games.arcana.view.playing import arcana, loaded, start_solo
from tests.games.madstick.view.playing import finish
from tests.games.squadx.view.playing import to_report, win
from tests.support.screens import SIZES, assert_tidy

pytestmark = pytest.mark.slow

STOPPED = "Esta partida deixou de contar: só o que veio antes foi salvo."
DOCUMENTS = {"recife": RECORD, "madstick": MADSTICK, "squadx": CAMPAIGN, "arcana": ARCANA}


def in_a_match(drive, name, **options):
    driver = loaded(drive(lambda app: CATALOG.by_id[name].open(app, Launch(seed=1)), **options))
    if name == "arcana":
        return start_solo(driver)
    while not driver.app.session:
        driver.press("enter").frames(3, dt=0.2)
    return driver


def earns_something(driver, name):
    app, session = driver.app, driver.app.session
    before = app.profile.read(DOCUMENTS[name])
    session.player = session.match.rules.bot(session.match.setup, "good")
    while session.running and (name in ("recife", "squadx") or session.match.tick < ticks_in(15)):
        session.update(8 * TICK_SECONDS)
    app.scenes.close_top()
    return app.profile.read(DOCUMENTS[name]) != before


@pytest.mark.parametrize(
    ("name", "key"), list(zip(DOCUMENTS, ("f5", "f6", "f7", "f8"), strict=True))
)
def test_they_do_nothing_without_the_overlay_and_ask_with_it(drive, name, key):
    driver = in_a_match(drive, name).press(key).frames()
    assert (driver.state["screen"], driver.app.session.pace) == ("play", Pace())
    assert driver.press("f3", key, key).frames().state["screen"] == "confirm"
    assert driver.press("enter").frames().press("escape").state["screen"] == "play"
    assert driver.app.session.pace == Pace()
    assert earns_something(driver, name)


def not_counting(driver):
    driver.press("f3", "f8").frames(2).click("Sim, deixar de contar").frames(2)
    assert (driver.state["screen"], driver.app.session.pace.speed) == ("play", 2)
    return driver.press("f3")


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_match_stops_counting_once_the_player_agrees(drive, name):
    assert not earns_something(not_counting(in_a_match(drive, name)), name)


def test_its_checkpoint_is_no_spare_life_and_its_result_shows_no_coins(drive):
    driver = in_a_match(drive, "arcana")
    hero = driver.app.session.world.heroes[0]
    hero.earned = 33
    driver.app.session.save()
    not_counting(driver)
    hero.earned = 500
    driver.app.session.abandon()
    texts, progress = driver.frames(3, dt=0.3).texts, driver.app.profile.read(ARCANA)
    assert (progress.coins, progress.suspended) == (33, None)
    assert (STOPPED in texts, "Moedas" in texts) == (True, False)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("name", ["recife", "madstick", "squadx"])
def test_its_win_says_that_it_pays_nothing_and_offers_no_locked_level(drive, name, size):
    driver = not_counting(in_a_match(drive, name, size=size))
    if name == "madstick":
        finish(driver, won=True)
    elif name == "squadx":
        to_report(win(driver))
    else:
        driver.app.session.world.clock.tick = ticks_in(60) - 1
        driver.frames(4, dt=0.3)
    assert (STOPPED in driver.texts, "Próxima fase" in driver.texts) == (True, False)
    assert_tidy(driver)


def test_the_daily_challenge_ignores_them(drive):
    driver = loaded(drive(arcana)).click("Desafio diário").frames(2).click("Começar").frames(2)
    tick = driver.state["tick"]
    driver.press("f3", "f5", "f6", "f7", "f8").frames(5)
    assert driver.state["tick"] == tick + 10
    assert driver.app.session.counts
