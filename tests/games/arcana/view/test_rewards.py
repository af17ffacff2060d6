"""Cards, ceremonies, the build in words, and the result."""

import numpy as np
import pytest

from fliperama_games.arcana.rules.challenges import CHALLENGES
from fliperama_games.arcana.rules.content import POWERS, RELICS
from fliperama_games.arcana.rules.drops import CHEST, scatter
from fliperama_games.arcana.rules.powers import grant
from fliperama_games.arcana.rules.vitals import hurt
from fliperama_games.arcana.view import explanations, relic_words
from fliperama_games.arcana.view.screens.power_cards import Offer
from fliperama_models.arcana import ICONS
from tests.games.arcana.arena import Arena
from tests.games.arcana.view.playing import (
    arcana,
    hero_of,
    loaded,
    press_control,
    start_solo,
    stored,
    until,
    world_of,
)
from tests.support.driver import PAD


@pytest.fixture
def playing(drive):
    return start_solo(loaded(drive(arcana, size=(640, 360))))


def give(driver, **ranks):
    for option, count in ranks.items():
        for _ in range(count):
            grant(hero_of(driver), option)


def choosing(driver):
    hero_of(driver).queued += 1
    return until(driver, "choice")


@pytest.mark.parametrize("key", ["space", pytest.param("face_a", marks=pytest.mark.slow)])
def test_tapping_the_special_s_key_picks_nothing_until_it_has_rested(playing, key):
    hero, source = hero_of(playing), PAD * (key != "space")
    hero.queued = 1
    for gap in (4, 8, 15, 6, 15, 15):
        playing.frames(gap).press(key, source=source)
    assert (playing.state["screen"], hero.ranks) == ("choice", {})
    playing.frames(24).press(key, source=source).frames(2)
    assert sum(hero.ranks.values()) == 1


@pytest.mark.slow
def test_a_number_key_that_is_hammered_takes_one_card_only(playing):
    hero_of(playing).queued = 2
    choosing(playing)
    for _press in range(12):
        playing.press("1").frames(3)
    assert sum(hero_of(playing).ranks.values()) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("banish", "pick", "skip"),
    [
        (lambda d: d.press("g"), lambda d: d.press("2"), lambda d: d.press("f")),
        (
            lambda d: d.press("rtrigger", source=PAD),
            lambda d: d.press("face_y", source=PAD),
            lambda d: d.press("ltrigger", source=PAD),
        ),
        (lambda d: d.click("Banir"), lambda d: d.click_at(320, 200), lambda d: d.click("Pular")),
    ],
)
def test_every_device_banishes_and_skips(playing, banish, pick, skip):
    hero = hero_of(choosing(playing))
    second = hero.offer[1]
    assert "Banir qual poder?" in banish(playing).frames(12).texts
    pick(playing).frames(4, dt=0.2)
    assert (hero.banished, hero.ranks) == ([second], {})
    assert skip(playing).frames(2).state["screen"] == "play"
    assert not any("Banir" in text or "Pular" in text for text in choosing(playing).texts)


def test_a_chest_shows_its_ranks_before_its_cards_and_no_key_chooses_meanwhile(playing):
    give(playing, orbs=1, loaded_die=1)
    scatter(world_of(playing), np.array([CHEST]), np.zeros(1), np.zeros(1))
    texts = until(playing, "chest").texts
    assert "Baú de 3 graus!" in texts and texts.count("+1 Orbes arcanos") == 2
    until(playing.press("1"), "choice")
    assert hero_of(playing).ranks == {"orbs": 3}


@pytest.mark.parametrize("skipped", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_an_evolution_s_reveal_stops_the_run_until_it_ends_or_is_skipped(playing, skipped):
    give(playing, **POWERS["storm"].needs)
    until(choosing(playing).press("1"), "evolution")
    tick = world_of(playing).tick
    playing.press("p").frames(3).press("p").frames(10)
    assert "Tempestade" in playing.texts and world_of(playing).tick == tick
    playing.press("enter").frames(3) if skipped else playing.frames(75)
    assert playing.state["screen"] == "play" and world_of(playing).tick > tick


@pytest.mark.slow
def test_the_pause_lists_an_evolved_power_once_with_the_figures_that_hold(playing):
    give(playing, shard=5, multishot=3, avalanche=1, mirror=1)
    press_control(playing.press("escape").frames(2), "Poderes")
    held = " ".join(each.accessible_text() for each in playing.app.ui.top.controls())
    assert "Avalanche" in held and "8 estilhaços" in held and "3 estilhaços" not in held
    assert "Espelho gêmeo" in held


@pytest.mark.slow
def test_a_solo_result_names_the_killer_the_relic_won_and_the_next_challenge(drive):
    driver = start_solo(loaded(drive(arcana)))
    world_of(driver).boss_seconds = [50.0]
    assert any("Desafio cumprido" in text for text in driver.frames(305).texts)
    hurt(world_of(driver), hero_of(driver), [1e6], [], ("frost_eye", "shot"))
    told = " ".join(until(driver, "result").texts)
    for words in ("projétil de Olho gélido", "liberam: Amuleto protetor", "desafio: Evolua"):
        assert words in told
    assert "Resgates" not in told and stored(driver).completed == ("first_guardian",)


def test_a_card_tells_its_slot_or_its_mastery():
    hero = Arena(ranks={"orbs": 5, "aura": 1}).hero
    kinds = [Offer(hero, key).kind for key in ("aura", "chain", "might", "orbs", "fang", "feast")]
    assert kinds == [
        "Arma 2/3",
        "Ocupa: Arma 3/3",
        "Ocupa: Passivo 1/4",
        "Maestria 1",
        "Relíquia",
        "Dádiva",
    ]


def test_all_has_its_words_and_no_unit_can_wrap_away_from_its_number():
    texts = [
        *map(explanations.power, POWERS),
        *map(relic_words.rule, RELICS),
        *map(relic_words.cost, RELICS),
        *map(relic_words.goal, CHALLENGES),
        *map(explanations.encounter, ("altar", "thief")),
    ]
    assert not [text for text in texts if "{" in text or " s." in text or " s," in text]
    assert "15\N{NO-BREAK SPACE}s" in texts[-2]
    assert all(f"relic.{key}" in ICONS for key in RELICS)
