"""Each world's own mechanic, and the gates that are trade-offs."""

import pytest

from fliperama_games.squadx.rules.appraisal import worth
from fliperama_games.squadx.rules.commands import Steer
from fliperama_games.squadx.rules.events import GateCrossed, GatesMissed, SlabCracked, SlabFell
from fliperama_games.squadx.rules.pieces import (
    GatePlan,
    GatesPlan,
    SlabPlan,
    SpikesPlan,
    StretchPlan,
)
from fliperama_games.squadx.rules.step import step
from tests.games.squadx.proving_ground import add_gates, empty_track, lay, only, run, run_until

SUM_AND_PRODUCT = GatePlan("add", 1.0), GatePlan("multiply", 3)


def test_wind_carries_the_squad_only_while_it_blows_and_can_be_steered_against():
    carried, held = (lay(empty_track(9), 6.5, StretchPlan("wind", 0, 13, -1)) for _ in range(2))
    run(carried, 0.9)
    assert carried.squad.x == 0
    run(carried, 4)
    assert carried.squad.x == pytest.approx(-2 * 1.7, abs=0.1)
    for _ in range(120):
        step(held, [Steer.to(0)])
        assert abs(held.squad.x) < 0.2


def test_moving_gates_slide_from_edge_to_edge_side_by_side():
    world = lay(empty_track(9, speed=0), 10, GatesPlan(SUM_AND_PRODUCT, swing=1))
    (left, right), edges = world.gates, []
    for _ in range(96):
        step(world, [])
        assert right.x - left.x == pytest.approx(3)
        edges += left.x - left.half_width, right.x + right.half_width
    assert (min(edges), max(edges)) == pytest.approx((-4.5, 4.5))


def test_what_a_moving_row_gives_depends_on_when_the_squad_gets_there():
    def after(seconds):
        world = lay(empty_track(10, x=-1), 6.5 * seconds, GatesPlan(SUM_AND_PRODUCT, swing=1))
        run(world, seconds + 0.2)
        return world.squad.count

    assert (after(0.8), after(2.4)) == (110, 30)


def test_a_moving_row_can_be_missed():
    world = lay(empty_track(10, x=-3), 6.5 * 0.8, GatesPlan(SUM_AND_PRODUCT, swing=1))
    events = run(world, 1)
    assert (len(only(GatesMissed, events)), only(GateCrossed, events), world.gates) == (1, [], [])


@pytest.mark.parametrize("side", [-1, 1])
def test_a_fork_keeps_the_squad_on_its_side_until_its_last_row_is_past_the_wall(side):
    world = lay(empty_track(300, x=0.1 * side), 10, StretchPlan("fork", 0, 22))
    squad = world.squad
    while squad.y - squad.formation.depth < 31.8:
        before = squad.x
        step(world, [Steer.to(-4 * side)] if squad.y > 9 else [])
        assert abs(squad.x - before) < 0.4
        assert squad.y < 10 or squad.x * side - squad.formation.half_width >= 0.3 - 1e-9
    run(world, 1.5)
    assert (squad.x, squad.count) == (pytest.approx(-2.7 * side), 300)


def test_on_ice_a_slide_starts_late_and_overshoots():
    def path(*pieces):
        world = lay(empty_track(9), 0, *pieces)
        for _ in range(45):
            step(world, [Steer.to(2)])
            yield world.squad.x

    dry, icy = list(path()), list(path(StretchPlan("ice", 0, 50)))
    assert icy[4] < dry[4] / 2
    assert max(dry) <= 2 < max(icy) - 0.4


@pytest.mark.parametrize(
    ("x", "steer", "lost"), [(2.5, 2.5, 120), (-2.5, -2.5, 120), (2.5, -2.5, 0)]
)
def test_the_lane_that_the_squad_comes_in_cracks_and_falls_with_time_to_leave(x, steer, lost):
    world = lay(empty_track(300, x=x), 25, SlabPlan(0))
    assert run_until(world, SlabCracked).slab.x == x
    run(world, 0.5)
    assert only(SlabFell, run(world, 4, steer=steer))
    assert world.tally.losses == ({"collapse": lost} if lost else {})


def test_a_weapon_gate_arms_the_squad_and_a_worse_weapon_pays_coins():
    world = empty_track(10)
    add_gates(world, 5, ("weapon", 3))
    add_gates(world, 10, ("weapon", 1))
    run(world, 2)
    assert (world.squad.weapon, world.squad.count, world.tally.coins) == (3, 10, 19)


@pytest.mark.parametrize(("soldiers", "better"), [(100, "add"), (250, "multiply")])
def test_a_product_behind_spikes_pays_only_a_large_squad(soldiers, better):
    def track(x):
        row = GatesPlan((GatePlan("add", 1.7), GatePlan("multiply", 3)))
        return lay(empty_track(soldiers, x=x), 10, SpikesPlan(1.9, -1.6, 2.6), row)

    safe, bold = track(-2.7), track(0.4)
    judged = {gate.operation: worth(safe, gate) for gate in safe.gates}
    run(safe, 3), run(bold, 3)
    played = {"add": safe.squad.count, "multiply": bold.squad.count}
    assert max(played, key=played.get) == max(judged, key=judged.get) == better
