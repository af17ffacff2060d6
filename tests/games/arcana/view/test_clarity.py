"""Nothing of the player's own hides a threat."""

import numpy as np
import pytest

from fliperama.ui.geometry import Rect, Size
from fliperama_games.arcana.rules.balance import SIGHT
from fliperama_games.arcana.rules.commands import Loadout, Setup
from fliperama_games.arcana.rules.events import Hurt
from fliperama_games.arcana.rules.hazards import fire_hostile
from fliperama_games.arcana.rules.spawning import spawn
from fliperama_games.arcana.rules.zones import lay
from fliperama_games.arcana.setups import at_guardian
from fliperama_games.arcana.view.panes import Cameras
from tests.games.arcana.arena import clear
from tests.games.arcana.view.playing import hero_of, loaded, watched, world_of


def settled(cameras, window, *places):
    for _frame in range(60):
        panes = cameras.panes(window, dict(enumerate(places)), None, (), 1 / 30)
    return panes


@pytest.mark.parametrize("window", [Size(1280, 720), Size(960, 540), Size(360, 640)])
def test_panes_merge_when_players_are_near_and_do_not_flutter(window):
    cameras = Cameras({0: (0, 0), 1: (0, 0)})
    counts = [len(settled(cameras, window, (0, 0), (x, 0))) for x in range(0, 600, 20)]
    back = [len(settled(cameras, window, (0, 0), (x, 0))) for x in range(580, -20, -20)][::-1]
    assert counts == sorted(counts) and back == sorted(back)
    assert 8 < back.count(1) < counts.count(1) < 22
    apart = 20 * (counts.count(1) - 1)
    (shared,) = settled(cameras, window, (0, 0), (apart, 0))
    assert np.hypot(np.hypot(*shared.size) / 2, apart / 2) < SIGHT + 30  # where enemies arrive


def test_a_hero_glides_across_the_screen_as_the_panes_merge():
    window, cameras = Size(1280, 720), Cameras({0: (0, 0), 1: (0, 0)})
    settled(cameras, window, (0, 0), (900, 0))
    across = [
        cameras.panes(window, {0: (0, 0), 1: (x, 0)}, None, (), 1 / 60)[0].on_screen(0, 0)[0]
        for x in (*range(900, 200, -4), *[200] * 60)
    ]
    assert across[0] == 320 and across[-1] > 500 and abs(np.diff(across)).max() < 20


@pytest.mark.slow
def test_a_hero_s_fire_leaves_an_enemy_s_pixels_as_they_were(drive):
    driver = loaded(drive(watched(Setup(1, (Loadout("red"),)), bot=False), size=(640, 360)))
    world, hero = world_of(driver.frames(30)), hero_of(driver)
    clear(world.enemies)
    hero.cooldowns["spell"] = 1e9
    spawn(world, np.array([10]), np.array([250.0]), np.array([0.0]), [])  # a golem
    world.enemies.speed[:], world.enemies.frozen_until[:] = 0, 10**6
    x, y = map(round, driver.app.scene.field.panes[0].on_screen(250, 42))
    before = driver.frames(2).picture()
    places = np.repeat(np.arange(200.0, 300, 10), 5), np.tile(np.arange(0.0, 100, 20), 10)
    lay(world, hero, "fire", "burning_ground", places, 76, 9, 0)
    world.zones.born[:] -= 9
    change = abs(driver.frames(dt=0).picture() - before).sum(axis=2)
    assert change[y - 4 : y + 4, x - 4 : x + 4].max() == 0
    assert (change[y - 50 : y + 50, x - 50 : x + 50] > 30).mean() > 0.3


@pytest.mark.slow
def test_a_damage_number_gives_way_to_a_hostile_shot(drive):
    driver = loaded(drive(watched(Setup(1), bot=False), size=(640, 360))).frames(2)
    scene, world, shown = driver.app.scene, world_of(driver), []
    scene.field._signs.draw = lambda signs: shown.append(len(signs))
    scene.session.events.dispatch([Hurt(0, 1234)])
    driver.frames()
    fire_hostile(world, np.array([0]), np.array([0]), (np.zeros(1), np.zeros(1)), 1.0, [])
    world.hostile_shots.x[:], world.hostile_shots.y[:] = 20, 60
    driver.frames()
    assert shown == [1, 0]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 720), (640, 360), (360, 640)])
def test_the_clock_a_guardian_s_bar_and_toasts_leave_the_north_open(drive, size):
    driver = loaded(drive(watched(at_guardian(Setup(1), "root"), bot=False), size=size)).frames(9)
    assert "O guardião despertou!" in driver.texts
    top = 140 if size[0] < 600 else 0  # a narrow window's corners meet
    north = Rect(size[0] / 2 - 60, top, 120, size[1] / 2 - top)
    assert all(Rect(*widget["rect"]).overlap(north).empty for widget in driver.state["widgets"])
