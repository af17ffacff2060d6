"""What there is to chase, as it is played: the bloom, the record, the daily and the album."""

import numpy as np
import pytest

from fliperama.store.profile import Profile
from fliperama_games.recife import sounds
from fliperama_games.recife.logbook import LOGBOOK, Logbook, Round, daily_seed
from fliperama_games.recife.record import RECORD, Record
from fliperama_games.recife.rules.events import Caught
from fliperama_games.recife.view import scene
from tests.games.recife.test_play import catch, diving, finish, recife

pytestmark = pytest.mark.slow

PHONE = 360, 640


def holding(logbook, record=None):
    profile = Profile.in_memory()
    profile.update(LOGBOOK, lambda _new: logbook)
    profile.update(RECORD, lambda new: record or new)
    return profile


def test_the_reef_and_its_music_bloom_with_the_combo_and_a_miss_drains_them(drive):
    driver = diving(drive(recife, size=PHONE))
    tally, bloom, seen = driver.app.scene.world.tally, driver.app.scene.sea.bloom, []

    def reef():
        return driver.picture()[470:540, :, 0].mean()

    for tally.combo in (0, 7, 25, 62):
        driver.frames(12, dt=0.2)
        seen.append((reef(), sounds.DIVE_TUNES.index(bloom.tune)))
    brightness, tunes = zip(*seen, strict=True)
    assert tunes == (0, 0, 1, 2)
    assert brightness[3] > brightness[2] > brightness[1] and brightness[3] > 1.6 * brightness[1]
    driver.click_at(180, 625).frames(30)
    assert (tally.combo, bloom.tune) == (0, sounds.DIVE_TUNES[0])
    assert reef() < brightness[1]


def test_the_round_is_raced_against_the_records_own_pace(drive):
    pace = (40, 90, *[300] * 58)
    logbook = Logbook().with_round(Round(300, day="2030-01-01"), {}, pace)
    driver = diving(drive(recife, profile=holding(logbook, Record(300, 9))))
    assert {"RECORDE", "−90"} <= set(driver.texts)
    driver.app.scene.world.tally.score = 310
    assert "+10" in driver.frames(30).texts


def test_the_end_card_has_accuracy_catches_the_medal_and_what_was_unlocked(drive):
    driver = catch(catch(catch(diving(drive(recife, profile=holding(Logbook(catches={"": 118})))))))
    shown = finish(driver.click_at(640, 715), 2000).texts
    assert {"75%", "Medalha de Prata", "Faltam 1.500 para Ouro", "No álbum: Poente"} <= set(shown)
    assert sum(int(text[1:]) for text in shown if text.startswith("×")) == 3
    assert {"2.000", "Combo 3, precisão 75%"} <= set(
        driver.settle().click("Recordes").frames().texts
    )


def test_the_daily_is_the_same_sea_all_day_and_a_new_one_the_next(drive, monkeypatch):
    monkeypatch.setattr(scene, "today", lambda: "2030-01-01")
    driver, seeds = drive(recife).click("Mergulho do dia").frames(), []
    for score, next_day in ((400, "2030-01-01"), (300, "2030-01-02"), (100, "2030-01-02")):
        seeds.append(driver.app.session.match.setup.seed)
        monkeypatch.setattr(scene, "today", lambda day=next_day: day)
        shown = finish(driver, score).settle().texts
        driver.click("Jogar novamente")
    assert seeds == [daily_seed("2030-01-01")] * 2 + [daily_seed("2030-01-02")]
    assert {"Melhor do dia: 100", "Dias seguidos: 2"} <= set(shown)


def test_the_album_changes_the_sea_and_its_creatures_but_not_to_what_is_locked(drive):
    driver = (
        drive(recife, profile=holding(Logbook(catches={"bluefish": 130}))).click("Álbum").settle()
    )

    def surface():
        return np.median(driver.frames(2).picture()[40, :300], axis=0)

    red, _green, blue = surface()
    assert (
        blue > red and driver.click("Noite: 1200 capturas").app.profile.read(LOGBOOK).chosen == {}
    )
    driver.click("Poente").click("Violeta")
    red, _green, blue = surface()
    assert red > blue
    assert driver.app.scene.sea.shoal._free[1].crowd.model.key == ("recife", "bluefish.violet")


def test_points_caught_at_the_top_never_rise_under_the_timer(drive):
    driver = diving(drive(recife, size=PHONE))
    timer = next(widget["rect"] for widget in driver.state["widgets"] if widget["text"] == "Pausar")
    driver.app.session.events.dispatch([Caught(1, 320, 92, 10, 20, 11)])
    [points] = driver.frames(29).app.scene._hud.floaters.alive
    assert points.height - points.style.size / 2 > timer[1] + timer[3]
