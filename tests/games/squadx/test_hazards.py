import pytest

from fliperama_games.squadx.rules.events import Exploded, PlaneCame, ZoneMarked, ZoneStruck
from fliperama_games.squadx.rules.state import Mine, Spikes
from fliperama_games.squadx.rules.step import step
from tests.games.squadx.proving_ground import empty_track, hold_fire, only, run, run_until

COLUMN = 100
FULL = 12 * COLUMN


def spiked(x, half_width, soldiers=FULL, **ranks):
    world = empty_track(soldiers, **ranks)
    world.spikes.append(Spikes(1, x, 8, half_width))
    return world


@pytest.mark.parametrize(("x", "half_width", "columns"), [(0, 4, 12), (2, 2, 6), (2.5, 1, 1)])
def test_spikes_take_40_percent_of_the_columns_on_them_once(x, half_width, columns):
    world = spiked(x, half_width, toughness=10)
    run(world, 4)
    assert world.tally.losses == {"spikes": 40 * columns}


def test_spikes_are_dodged_by_changing_lane():
    world = spiked(2, 2)
    run(world, 4, steer=-2.5)
    assert world.tally.losses == {}


def test_sliding_further_onto_spikes_costs_the_new_columns():
    world = spiked(2, 2)
    run(world, 1.15)
    assert world.tally.losses == {"spikes": 240}
    run(world, 1, steer=2)
    assert world.tally.losses["spikes"] > 400


def test_a_small_squad_slips_through_where_a_large_one_cannot():
    small, large = spiked(2.5, 1.5, 4), spiked(2.5, 1.5)
    run(small, 4), run(large, 4)
    assert small.tally.soldiers_lost == 0 < large.tally.soldiers_lost


def mined(soldiers, x=0.0):
    world = empty_track(soldiers)
    world.mines.append(Mine(1, x, 15, 0.4, 14, 14))
    return world


def test_a_mine_takes_60_percent_of_those_within_1_7():
    small = hold_fire(mined(5))
    run(small, 4)
    assert small.tally.losses == {"mine": 3}

    large = hold_fire(mined(1800, x=1))
    x, y, _ = large.squad.formation.places()
    blast = run_until(large, Exploded)
    near = ((x - 1) ** 2 + (y + large.squad.y - 15) ** 2 <= 1.7**2).sum()
    assert blast.radius == 1.7
    assert 20 < near < 90
    assert large.tally.losses == {"mine": 6 * near}


def test_a_mine_is_shot_from_afar_or_passed_by():
    shot, passed = mined(80), hold_fire(mined(40, x=3))
    assert run_until(shot, Exploded).source == "mine"
    assert shot.squad.y < 13
    assert not only(Exploded, run(passed, 6))
    assert shot.tally.losses == passed.tally.losses == {}


def raided(passes):
    world = empty_track(FULL)
    world.raids.append((1, passes))
    return world


def test_bombs_land_on_the_squad_after_1_6_seconds_and_take_30_percent():
    world = raided(1)
    run_until(world, ZoneMarked)
    marked, zones = world.tick, list(world.zones)
    under = sum(
        any(abs(x - zone.x) <= zone.half_width for zone in zones)
        for x in world.squad.formation.offsets
    )
    zone = run_until(world, ZoneStruck).zone
    assert world.tick - marked == 48
    assert abs(world.plane.y - world.squad.y) < 1
    assert zone.y + zone.half_depth > world.squad.y
    assert zone.y - zone.half_depth < world.squad.y - world.squad.formation.depth
    assert under >= 6
    assert world.tally.losses == {"bomb": 30 * under}


@pytest.mark.parametrize("passes", [2, 3])
def test_the_widest_squad_is_safe_in_each_corridor(passes):
    world, corridors = raided(passes), []
    for _ in range(300):
        for came in only(PlaneCame, step(world, [])):
            corridors.append(came.corridor_x)
            run(world, 0.6)
            run(world, 0.1, steer=came.corridor_x)
    assert len(corridors) == passes
    assert corridors[0] != corridors[1]
    assert (world.tally.losses, world.plane) == ({}, None)
