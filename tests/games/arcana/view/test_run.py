"""A run in the app: its controls and its picture."""

import numpy as np
import pytest

from fliperama.sim.statehash import world_hash
from fliperama.ui.geometry import Size
from fliperama_games.arcana.rules.balance import SPAWN_DISTANCE
from fliperama_games.arcana.rules.commands import Loadout, Setup
from fliperama_games.arcana.rules.content import GUARDIANS, HEROES, REALMS
from fliperama_games.arcana.rules.powers import share_xp
from fliperama_games.arcana.setups import at_guardian, at_realm, bot_setup
from fliperama_games.arcana.view.art import FRAMES
from fliperama_games.arcana.view.panes import Pane, lay_out
from fliperama_models.arcana import FIGURES
from tests.games.arcana.arena import EVERYTHING
from tests.games.arcana.view.playing import (
    arcana,
    hero_of,
    holding,
    loaded,
    start_solo,
    until,
    watched,
    world_of,
)
from tests.support.driver import PAD


@pytest.fixture
def playing(drive):
    return start_solo(loaded(drive(arcana, profile=holding(upgrades={"fate": 1}))))


def drag_right(driver):
    driver.pointer("down", 300, 400, device="touch").frames()
    driver.pointer("move", 380, 400, device="touch")


@pytest.mark.parametrize(
    "push_right",
    [
        lambda driver: driver.hold("d"),
        lambda driver: driver.hold("arrow_right"),
        lambda driver: driver.hold("left_stick_right", source=PAD),
        drag_right,
    ],
)
def test_every_device_walks_at_full_speed(playing, push_right):
    push_right(playing)
    assert hero_of(playing.frames(30)).x == pytest.approx(190, abs=8)
    assert hero_of(playing).y == 0


@pytest.mark.parametrize(
    ("special", "dash"),
    [
        (lambda driver: driver.press("space"), lambda driver: driver.press("lshift")),
        (lambda d: d.press("face_a", source=PAD), lambda d: d.press("rshoulder", source=PAD)),
        (lambda driver: driver.click("Especial"), lambda driver: driver.click("Esquiva")),
    ],
)
def test_every_device_casts_and_dashes(playing, special, dash):
    hero = hero_of(playing)
    hero.charge = 1.0
    special(playing).frames(2)
    assert hero.charge < 0.1
    dash(playing).frames(10)
    assert np.hypot(hero.x, hero.y) > 120


def test_levels_won_together_are_chosen_in_turn_while_the_world_waits(playing):
    world, hero = world_of(playing), hero_of(playing)
    share_xp(world, 50, [])
    assert "Escolha um poder (+2)" in until(playing, "choice").texts
    clock, first = world.realm.clock, hero.offer
    playing.press("r").frames(3, dt=0.2)
    assert not set(hero.offer) & set(first)
    for key in "123":
        power = hero.offer[int(key) - 1]
        rank = hero.rank(power)
        assert world.realm.clock == clock
        playing.press(key).frames(3, dt=0.2)
        assert hero.rank(power) == rank + 1
    assert playing.state["screen"] == "play"


def test_every_figure_is_baked_and_moves_in_each_of_its_five_clips(playing):
    sheet = playing.app.scene.field.art.sheet
    assert len(FIGURES) == 30
    for name in FIGURES:
        clips = sheet.boxes[sheet.first[name] :][: 5 * FRAMES].reshape(5, FRAMES, 4)
        assert all(len(np.unique(clip, axis=0)) > 1 for clip in clips), name


@pytest.mark.slow
@pytest.mark.parametrize("realm", range(1, len(REALMS) + 1))
def test_drawing_a_realm_and_its_guardian_changes_nothing(drive, realm):
    setup = bot_setup(realm, upgraded=True)
    for start in (at_realm(setup, realm), at_guardian(setup, list(GUARDIANS)[realm - 1])):
        driver = loaded(drive(watched(start), size=(480, 270))).frames(200)
        before = world_hash(world_of(driver))
        assert driver.frames(dt=0).picture().std() > 12
        assert world_hash(world_of(driver)) == before


@pytest.mark.slow
def test_each_special_has_a_picture_of_its_own(drive):
    pictures = []
    for hero in HEROES:
        for second in (False, True):
            setup = Setup(1, (Loadout(hero, {}, EVERYTHING, second_spell=second),))
            driver = loaded(drive(watched(setup, bot=False), size=(480, 270))).frames(30)
            calm = driver.picture()
            hero_of(driver).charge = 1.0
            pictures.append(np.abs(driver.press("space").frames(8).picture() - calm).sum(axis=2))
            assert (pictures[-1] > 60).mean() > 0.01, (hero, second)
    assert len({picture.tobytes() for picture in pictures}) == 14


@pytest.mark.parametrize("window", [(1280, 720), (640, 360), (360, 800), (1024, 768), (2560, 1080)])
@pytest.mark.parametrize("guardian", [(0, 900), (900, 0), (-900, -900)])
def test_no_camera_shows_where_enemies_arrive_even_leaning_to_a_guardian(window, guardian):
    pane = Pane(0)
    lay_out([pane], Size(*window))
    for _frame in range(200):
        pane.lean_toward(guardian, 1 / 30)
        pane.follow(0, 0, 1 / 30)
    corner = np.abs([pane.x, pane.y]) + np.array(pane.size) / 2
    assert np.hypot(*corner) < SPAWN_DISTANCE
    assert pane.x * guardian[0] + pane.y * guardian[1] >= 0
