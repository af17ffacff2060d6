"""What a run tells its player: lessons, evolutions, countdowns and arrows."""

import pytest

from fliperama.sim.clock import TICK_RATE
from fliperama_games.arcana.progress import Score
from fliperama_games.arcana.rules.encounters import open_encounter
from fliperama_games.arcana.rules.events import Hurt
from fliperama_games.arcana.rules.powers import grant, share_xp
from fliperama_games.arcana.rules.vitals import hurt
from fliperama_games.arcana.view.hud.arrows import Arrows
from fliperama_games.arcana.view.screens.power_cards import evolutions_ahead
from tests.games.arcana.view.playing import (
    arcana,
    hero_of,
    holding,
    loaded,
    press_control,
    start_solo,
    stored,
    until,
    world_of,
)
from tests.support.driver import PAD
from tests.support.screens import assert_tidy

pytestmark = pytest.mark.slow


def at_peace(drive, **options):
    """A run in which the hero neither kills nor is hurt."""
    driver = start_solo(loaded(drive(arcana, **options)))
    hero_of(driver).protected_until, hero_of(driver).cooldowns["spell"] = 10**6, 1e9
    return driver


def heard_in(driver, seconds):
    heard = set()
    for _second in range(seconds):
        heard.update(driver.frames(TICK_RATE).texts)
        assert_tidy(driver)
    return " ".join(heard)


def drag(driver):
    driver.pointer("down", 200, 200, device="touch").frames()
    driver.pointer("move", 260, 200, device="touch")


@pytest.mark.parametrize(
    ("walk", "size", "words"),
    [
        (lambda d: d.hold("d"), (1280, 720), ("WASD para andar", "Aperte Shift", "Aperte Espaço")),
        (
            lambda d: d.hold("left_stick_right", source=PAD),
            (640, 360),
            ("Analógico para andar", "Aperte RB", "Aperte A."),
        ),
        (drag, (360, 640), ("Arraste para andar", "Toque em Esquiva", "Toque em Especial")),
    ],
)
def test_every_control_is_taught_early_for_the_device_in_use(drive, walk, size, words):
    driver = at_peace(drive, size=size)
    walk(driver)
    heard = heard_in(driver, 28)
    hero_of(driver).charge = 1.0
    heard += heard_in(driver, 1)
    for expected in (*words, "gemas", "Cristais verdes", "Sobreviva"):
        assert expected in heard


def test_a_lesson_waits_for_the_player_and_ends_once_it_is_done(drive):
    driver = at_peace(drive)
    driver.frames(10 * TICK_RATE)
    assert "para andar" in heard_in(driver, 1)
    hero_of(driver).charge = 1.0
    assert "Especial pronto" in heard_in(driver.hold("d"), 1)
    heard = heard_in(driver.press("space", "lshift"), 12)
    assert not any(words in heard for words in ("para andar", "Especial pronto", "esquivar"))


def test_whoever_has_beaten_a_guardian_is_spared_the_lessons(drive):
    driver = at_peace(drive, profile=holding(records={"quick": Score(guardians=1)}))
    heard = heard_in(driver.hold("d"), 20)
    assert "para andar" in heard
    assert not any(words in heard for words in ("gemas", "esquivar", "Cristais"))


def test_low_health_is_told_in_words(drive):
    driver = start_solo(loaded(drive(arcana)))
    world = world_of(driver)
    hurt(world, hero_of(driver), [50], world.unreported)
    assert "Vida baixa" not in " ".join(driver.frames(3).texts)
    hurt(world, hero_of(driver), [20], world.unreported)
    assert "Vida baixa" in " ".join(driver.frames(3).texts)


def test_a_card_names_only_the_evolutions_that_its_hero_can_reach():
    assert evolutions_ahead("blue", {}, "multishot") == ["avalanche"]
    assert evolutions_ahead("red", {}, "multishot") == []
    assert evolutions_ahead("purple", {"orbs": 2, "might": 3}, "orbs") == [
        "constellation",
        "full_moon",
        "solar_crown",
    ]
    assert evolutions_ahead("god", {"solar_crown": 1}, "orbs") == ["constellation"]
    assert evolutions_ahead("blue", {"orbs": 1, "chain": 1, "runes": 1}, "orbs") == [
        "constellation"
    ]


def test_a_card_counts_the_rank_that_it_would_give_and_the_pause_the_ranks_held(drive):
    driver = at_peace(drive)
    hero = hero_of(driver)
    for power in ("chain", "chain", "cadence"):
        grant(hero, power)
    hero.offer = "chain", "armour", "might"
    assert "Corrente de raios 3/5 + Cadência 1/3" in " ".join(until(driver, "choice").texts)
    driver.press("2").frames(3, dt=0.2).press("escape").frames(2)
    held = " ".join(press_control(driver, "Poderes").texts)
    assert "Corrente de raios 2/5 + Cadência 1/3" in held
    assert "Armadura" in held


def test_the_picture_options_are_stored(drive):
    driver = press_control(at_peace(drive).press("escape").frames(2), "Visual")
    driver.click("Números de dano").click("Esmaecer").frames(2)
    assert (stored(driver).damage_numbers, stored(driver).fade_own_effects) == (False, True)


@pytest.mark.parametrize("size", [(1280, 720), (640, 360), (360, 640)])
@pytest.mark.parametrize("way", [(0, 1), (-1, 0.6), (1, 0.6), (1, -0.6), (0, -1)])
def test_an_encounter_s_arrow_counts_down_clear_of_every_panel(drive, size, way):
    driver = at_peace(drive, size=size)
    world, run = world_of(driver), driver.app.scene.run
    open_encounter(world, "altar", world.unreported)
    world.encounters[0].x, world.encounters[0].y = 900 * way[0], 900 * way[1]
    driver.frames(2 * TICK_RATE)
    arrows = next(part for part, _ in run.hud.screen.widgets() if isinstance(part, Arrows))
    ((goal, (x, y), turn),) = arrows.badges(run.picture.field.panes[0])
    assert (goal.seconds, turn is not None) == (43, True)
    width, height = driver.app.ui.size
    assert min(x, y, width - x, height - y) <= 45
    density = driver.app.ui.density
    for widget in driver.state["widgets"]:
        left, top, width, height = (part / density for part in widget["rect"])
        assert not (left - 19 < x < left + width + 19 and top - 19 < y < top + height + 19), widget


def test_a_pad_alone_goes_from_the_menu_through_a_run_to_the_grimoire(drive):
    def press(*buttons):
        for button in buttons:
            driver.press(button, source=PAD).frames(4, dt=0.2)
        return driver.state["screen"]

    driver = loaded(drive(arcana, profile=holding(coins=40)))
    assert press("face_a", "face_a") == "play"
    share_xp(world_of(driver), 9, [])
    until(driver, "choice")
    third = hero_of(driver).offer[2]
    assert press("start") == "pause"
    assert press(*["dpad_down"] * 5, "face_a") in ("powers", "picture")
    assert press("face_b", "face_b") == "choice"
    assert not hero_of(driver).ranks
    assert press("face_b") == "play"
    assert hero_of(driver).ranks == {third: 1}
    hurt(world_of(driver), hero_of(driver), [1e6], [])
    until(driver, "result").frames(3, dt=0.2)
    assert press("dpad_right", "face_a", "face_a") == "grimoire"
    assert stored(driver).rank("vigour") == 1
    assert press("face_b") == "menu"


def test_a_wound_shows_its_number_over_the_hero_for_a_moment(drive):
    driver = at_peace(drive).frames(2)
    scene, shown = driver.app.scene, []
    draw = scene.field._signs.draw
    scene.field._signs.draw = lambda signs: (shown.append(list(signs)), draw(signs))
    scene.session.events.dispatch([Hurt(0, 1234.4)])
    driver.frames(30)
    [first], [later] = shown[0], shown[10]
    assert first.text == "1.234"
    assert abs(first.at[0]) < 5
    assert 60 < first.at[2] < later.at[2]
    assert shown[-1] == []
