"""F5 to F8 make any match easy, so nothing that follows them counts."""

import pytest

from fliperama.runs.launch import Launch
from fliperama.sim.clock import TICK_SECONDS, ticks_in
from fliperama_games.arcana.progress import PROGRESS as ARCANA
from fliperama_games.catalog import CATALOG
from fliperama_games.madstick.progress import PROGRESS as MADSTICK
from fliperama_games.recife.record import RECORD
from fliperama_games.squadx.campaign import CAMPAIGN
from tests.games.arcana.view.playing import arcana, loaded, start_solo

DOCUMENTS = {"recife": RECORD, "madstick": MADSTICK, "squadx": CAMPAIGN, "arcana": ARCANA}


def in_a_match(drive, name):
    driver = loaded(drive(lambda app: CATALOG.by_id[name].open(app, Launch(seed=1))))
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
def test_a_match_stops_counting(drive, name, key):
    assert earns_something(in_a_match(drive, name), name)
    driver = in_a_match(drive, name).press(key).frames()
    assert any("deixa de contar" in text for text in driver.texts)
    assert not earns_something(driver, name)


def test_the_daily_challenge_ignores_them(drive):
    driver = loaded(drive(arcana)).click("Desafio diário").frames(2).click("Começar").frames(2)
    tick = driver.state["tick"]
    driver.press("f5", "f6", "f7", "f8", "f8").frames(5)
    assert driver.state["tick"] == tick + 10
    assert driver.app.session.counts
