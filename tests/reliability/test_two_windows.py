"""Two windows on one data folder. The other one is a profile and the saver that it would use."""

from contextlib import closing
from dataclasses import replace

import pytest

from fliperama.app.preferences import Preferences
from fliperama.app.settings import SETTINGS
from fliperama.store import Profile
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.rules.step import create
from fliperama_games.arcana.view.saver import RunSaver
from fliperama_games.recife.record import RECORD
from fliperama_games.squadx.campaign import CAMPAIGN
from fliperama_games.squadx.setups import typical_campaign
from tests.games.arcana.view.playing import arcana, hero_of, loaded, press_control, start_solo
from tests.games.squadx.view.playing import squadx
from tests.support.driver import launcher

pytestmark = pytest.mark.slow


@pytest.fixture
def own(tmp_path, drive):
    with closing(Profile.open(tmp_path)) as profile:
        yield profile
        drive(launcher)  # the last app stores as it closes, so it goes before its profile


@pytest.fixture
def other(tmp_path):
    with closing(Profile.open(tmp_path)) as profile:
        yield profile


class OtherRun:
    def __init__(self, profile):
        self._profile, self._saver = profile, RunSaver(profile)
        self._world = create(Setup(5))

    def store(self, kills, last=False):
        self._world.heroes[0].kills = kills
        self._saver.store(self._world, [0], last=last)
        assert self._profile.flush()
        return self


def kills_in_checkpoints(profile):
    profile.reload()
    return [each.setup.checkpoint.heroes[0].kills for each in profile.read(PROGRESS).checkpoints]


def caught_up(driver):
    driver.frames(dt=1.1).app.profile.flush()  # waits for the look that the frame began
    return driver.frames(2)


def suspend(driver):
    return press_control(driver.press("escape").frames(2), "Suspender")


def test_each_menu_shows_what_the_other_window_stored(drive, own, other):
    driver = drive(launcher, profile=own)
    other.update(RECORD, lambda record: record.with_round(321, 4))
    other.flush()
    assert any("Recorde: 321" in text for text in caught_up(driver).texts)

    driver = drive(squadx(), profile=own)
    other.update(CAMPAIGN, lambda _new: typical_campaign(4))
    other.flush()
    assert "Jogar fase 4" in caught_up(driver).texts

    driver, run = loaded(drive(arcana, profile=own)), OtherRun(other).store(1)
    assert "Continuar" in caught_up(driver).texts
    run.store(2, last=True)
    assert "Continuar" not in caught_up(driver).texts


def test_continuing_takes_the_newest_checkpoint_or_says_that_it_is_gone(drive, own, other):
    run = OtherRun(other).store(1)
    driver = caught_up(loaded(drive(arcana, profile=own)))
    run.store(50)
    assert hero_of(press_control(driver, "Continuar")).kills == 50

    caught_up(suspend(driver))
    other.reload()
    other.update(PROGRESS, lambda progress: progress.discarding(progress.suspended))
    other.flush()
    texts = press_control(driver, "Continuar").texts
    assert ("Continuar" in texts, "Essa partida já terminou em outra janela." in texts) == (
        False,
        True,
    )


def test_starting_over_a_run_that_was_just_stored_asks_and_discards_only_it(drive, own, other):
    driver = loaded(drive(arcana, profile=own)).click("Jogar solo").frames(2)
    OtherRun(other).store(1)
    assert press_control(driver, "Começar").state["screen"] == "confirm"
    OtherRun(other).store(2)
    assert press_control(driver, "Descartar").state["screen"] == "play"
    assert kills_in_checkpoints(own) == [2]


def test_runs_side_by_side_keep_a_checkpoint_each_and_are_offered_in_turn(drive, own, other):
    driver, run = start_solo(loaded(drive(arcana, profile=own))), OtherRun(other)
    for kills in (100, 200):
        hero_of(driver).kills = kills
        driver.app.session.save()
        own.flush()
        run.store(kills + 1)
    assert kills_in_checkpoints(own) == [201, 200]
    run.store(202, last=True)
    assert kills_in_checkpoints(own) == [200]


def test_a_run_that_the_other_window_ended_can_still_be_suspended(drive, own, other):
    run = OtherRun(other).store(1)
    driver = press_control(caught_up(loaded(drive(arcana, profile=own))), "Continuar")
    run.store(2, last=True)
    hero_of(driver).kills = 77
    assert "Continuar" in suspend(driver).texts
    assert kills_in_checkpoints(own) == [77]


def test_settings_are_merged_and_followed_but_a_flag_holds(drive, own, other):
    driver, theirs = drive(launcher, profile=own), Preferences(other, {}, lambda settings: None)
    theirs.rebind(lambda stored: stored | {"recife/catch/keys": ("x",)})
    theirs.change(music_volume=0.1, quality="high")
    other.flush()
    driver.app.preferences.rebind(lambda stored: stored | {"arcana/dash/keys": ("z",)})
    own.flush()
    settings = caught_up(driver).app.settings
    assert settings.bindings.keys() == {"recife/catch/keys", "arcana/dash/keys"}
    assert (settings.music_volume, settings.quality) == (0.1, "low")
    assert own.read(SETTINGS) == replace(settings, quality="high")
