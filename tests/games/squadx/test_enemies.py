from dataclasses import replace

import numpy as np
import pytest

from fliperama_games.squadx.rules.content import ENEMIES, VEHICLES
from fliperama_games.squadx.rules.events import EnemiesFell, EnemiesFired, Exploded
from fliperama_games.squadx.rules.hordes import headcounts
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.state import Gait, Vehicle
from fliperama_games.squadx.rules.step import step
from tests.games.squadx.proving_ground import (
    KINDS,
    add_enemies,
    add_horde,
    empty_track,
    hold_fire,
    only,
    run,
    run_until,
)

HEALTH_AND_WORLD = {
    "zombie": (6, 1),
    "sprinter": (4, 2),
    "brute": (40, 1),
    "riot": (34, 2),
    "bomber": (9, 3),
    "shooter": (14, 4),
}


def standing(world, name, *places):
    add_enemies(world, name, *places)
    world.enemies.stride = 0
    return world


@pytest.mark.parametrize("name", HEALTH_AND_WORLD)
def test_each_enemy_has_its_health_and_first_world(name):
    health, first_world = HEALTH_AND_WORLD[name]
    assert standing(empty_track(1), name, (0, 50)).enemies.health[0] == health
    present = [headcounts(Level(10 * w + 1), 200, 2000)[KINDS[name]] > 0 for w in range(5)]
    assert present == [world >= first_world for world in range(1, 6)]


def test_a_small_squad_meets_only_zombies():
    zombies, *others = headcounts(Level(41), soldiers=10, bulk=600)
    assert (zombies, sum(others)) == (100, 0)


def test_a_horde_past_the_limit_gets_heavier_not_larger():
    for bulk in (3000, 6000, 10000):
        counts = headcounts(Level(41), 200, bulk)
        assert sum(counts) <= 240
        soaked = sum(count * enemy.bulk for count, enemy in zip(counts, ENEMIES, strict=True))
        assert soaked == pytest.approx(bulk, rel=0.06)


def test_zombies_wait_then_run_at_the_squad_and_each_takes_a_soldier():
    world = hold_fire(empty_track(30))
    stood = list(add_horde(world, 40, zombie=3).enemies.y)
    run(world, 1)
    assert list(world.enemies.y) == stood
    assert set(world.enemies.gait) == {Gait.WAITING}
    run(world, 6)
    assert (world.tally.losses, len(world.enemies), world.tally.kills) == ({"zombie": 3}, 0, 0)


def test_an_ambush_lies_still_until_the_squad_is_close():
    world = hold_fire(empty_track(30, speed=0))
    world.course = replace(world.course, level=Level(6))
    add_horde(add_horde(world, 18, zombie=1), 16, zombie=1)
    run(world, 1)
    assert list(world.enemies.gait) == [Gait.WAITING, Gait.RUNNING]


def test_sprinters_run_twice_as_fast_as_zombies():
    covered = {}
    for name in ("zombie", "sprinter"):
        world = hold_fire(empty_track(30, speed=0))
        add_enemies(world, name, *[(0, 25 + 3 * n) for n in range(100)])
        stood = world.enemies.y.copy()
        run(world, 2)
        covered[name] = (stood - world.enemies.y).mean()
    assert covered["sprinter"] / covered["zombie"] == pytest.approx(2, rel=0.03)


def test_a_brute_takes_four_soldiers():
    world = hold_fire(empty_track(30))
    add_enemies(world, "brute", (0, 5))
    run(world, 2)
    assert world.tally.losses == {"brute": 4}


def test_toughness_saves_soldiers_from_enemies():
    world = hold_fire(empty_track(200, toughness=20))
    add_enemies(world, "zombie", *[(0, 5 + i / 10) for i in range(81)])
    run(world, 12)
    assert world.tally.losses == {"zombie": 40}


def test_a_column_mows_through_the_nearest_first():
    world = standing(empty_track(60 * 12, speed=0), "zombie", *[(1.99, y) for y in (9, 6, 8, 7)])
    fallen = run_until(world, EnemiesFell)
    assert sorted(fallen.y) == [6, 7]
    assert list(world.enemies.health) == [6, 3]


def test_riot_shields_let_45_percent_of_soldiers_fire_through():
    hurt = {}
    for name in ("brute", "riot"):
        world = standing(empty_track(1, speed=0), name, (0, 10))
        run(world, 4)
        hurt[name] = ENEMIES[KINDS[name]].health - world.enemies.health[0]
    assert hurt["riot"] == pytest.approx(0.45 * hurt["brute"])


@pytest.mark.parametrize(("kind", "share"), [(0, 0.45), (1, 1), (2, 1)])
def test_tanks_and_helicopters_ignore_shields(kind, share):
    world = standing(hold_fire(empty_track(1, speed=0)), "riot", (1, 10))
    world.enemies.health = 1000
    world.squad.vehicles.append(Vehicle(1, kind, 1, 0))
    run(world, VEHICLES[kind].gun.reload_ticks / 30)
    assert 1000 - world.enemies.health[0] == pytest.approx(share * VEHICLES[kind].gun.damage)


def test_a_tank_shell_hurts_the_neighbours():
    world = standing(hold_fire(empty_track(1, speed=0)), "zombie", (1, 10), (2.1, 10), (3.5, 10))
    world.squad.vehicles.append(Vehicle(1, 1, 1, 0))
    assert run_until(world, EnemiesFell).x == (1, 2.1)


def test_a_bomber_shot_from_afar_sets_off_a_chain():
    world = standing(empty_track(1, speed=0), "bomber", (0, 10), (1, 10), (2, 10))
    standing(world, "zombie", (3, 10), (4.4, 10))
    events = run(world, 16)
    assert [blast.x for blast in only(Exploded, events)] == [0, 1, 2]
    assert (list(world.enemies.x), world.tally.kills, world.squad.count) == ([4.4], 4, 1)


def test_a_bomber_shot_at_arms_length_still_hurts():
    world = standing(empty_track(100, speed=0), "bomber", (0, 1.1))
    run_until(world, Exploded)
    assert (world.tally.kills, world.tally.losses) == (1, {"bomber": 6})


def test_a_bomber_that_arrives_blows_up_in_the_squad():
    world = hold_fire(empty_track(30))
    add_enemies(world, "bomber", (0, 5))
    assert run_until(world, Exploded).source == "bomber"
    assert world.tally.losses == {"bomber": 6}


def test_a_shooter_stops_at_16_and_fires_every_1_3_seconds():
    world = hold_fire(empty_track(100, speed=0))
    add_enemies(world, "shooter", (2, 22))
    shots = [world.tick for _ in range(300) if only(EnemiesFired, step(world, []))]
    assert world.enemies.y[0] == pytest.approx(16, abs=0.1)
    assert world.enemies.gait[0] == Gait.AIMING
    assert set(np.diff(shots)) == {39}
    assert world.tally.losses["shooter"] >= 8


def test_a_shooter_backs_away_from_a_close_squad():
    world = hold_fire(empty_track(100))
    add_enemies(world, "shooter", (2, 12))
    run(world, 1)
    assert world.enemies.y[0] > 16
    assert world.enemies.gait[0] == Gait.RETREATING


@pytest.mark.parametrize(("steer", "losses"), [(0, {"shooter": 2}), (3, {})])
def test_a_shot_can_be_dodged(steer, losses):
    world = hold_fire(empty_track(9))
    add_enemies(world, "shooter", (4, 16))
    run_until(world, EnemiesFired)
    world.enemies.remove(np.array([True]))
    run(world, 2, steer=steer)
    assert world.tally.losses == losses
