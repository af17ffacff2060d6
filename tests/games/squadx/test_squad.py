from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama_games.squadx.rules.balance import MAX_SOLDIERS
from fliperama_games.squadx.rules.commands import Lean, Setup, Steer, Upgrades
from fliperama_games.squadx.rules.content import VEHICLES, WEAPONS
from fliperama_games.squadx.rules.events import CoinsTaken, GateCrossed, SquadFired, VehicleFired
from fliperama_games.squadx.rules.formation import formation_of
from fliperama_games.squadx.rules.step import create, step
from tests.games.squadx.proving_ground import (
    add_barrel,
    add_gates,
    empty_track,
    hold_fire,
    only,
    run,
    run_until,
)

JEEP, TANK, HELICOPTER = range(3)


def test_one_command_is_enough_to_finish_a_slide():
    world = empty_track(9)
    run(world, 0.1, steer=3)
    assert 0.5 < world.squad.x < 1.5
    run(world, 1)
    assert world.squad.x == pytest.approx(3)


def test_a_lean_sets_the_speed_and_the_squad_coasts_to_a_stop():
    travelled = {}
    for percent in (50, 100):
        world = empty_track(1)
        for _ in range(6):
            step(world, [Lean(percent)])
        travelled[percent] = world.squad.x
    assert travelled == pytest.approx({50: 1.1, 100: 2.2})
    run(world, 1)
    assert 2.2 < world.squad.x < 2.7


@pytest.mark.parametrize("soldiers", [1, 30, 5000])
def test_the_squad_stops_at_the_edge(soldiers):
    world = empty_track(soldiers)
    run(world, 2, steer=-99)
    assert world.squad.x - world.squad.formation.half_width == pytest.approx(-4.5)


@given(st.integers(1, 400) | st.integers(1, MAX_SOLDIERS))
def test_columns_hold_everyone_and_180_are_drawn_apart(count):
    formation = formation_of(count)
    x, y, _ = formation.places()
    assert sum(formation.files) == count
    assert max(formation.files) - min(formation.files) <= 1
    assert len(set(zip(x, y, strict=True))) == min(count, 180)
    assert abs(x).max() < formation.half_width < 2
    assert -y.min() == formation.depth


def test_soldiers_shrink_and_close_up_as_they_multiply():
    few, some, many = map(formation_of, (1, 40, 180))
    assert 1 == few.scale > some.scale > many.scale
    assert few.spacing > some.spacing > many.spacing


@pytest.mark.parametrize("weapon", range(len(WEAPONS)))
def test_each_column_fires_once_a_reload_and_never_all_at_once(weapon):
    world = empty_track(180)
    world.squad.weapon = weapon
    volleys = only(SquadFired, run(world, WEAPONS[weapon].gun.reload_ticks / 30))
    lanes = sorted(shot.x for volley in volleys for shot in volley.shots)
    assert lanes == list(world.squad.formation.offsets)
    assert max(len(volley.shots) for volley in volleys) <= 3


def test_damage_follows_the_true_count_and_the_upgrade():
    def dealt(soldiers, **ranks):
        world = empty_track(soldiers, speed=0, **ranks)
        barrel = add_barrel(world, 10, "coins", 1, health=1e6)
        barrel.radius = 3
        run(world, 2)
        assert 1e6 - barrel.health == pytest.approx(2 * world.firepower)
        return 1e6 - barrel.health

    assert dealt(1800) == pytest.approx(10 * dealt(180))
    assert dealt(180, damage=5) == pytest.approx(1.5 * dealt(180))


def test_each_weapon_outguns_the_last():
    rates = [weapon.gun.damage_per_second for weapon in WEAPONS]
    assert rates == sorted(set(rates))


def test_reinforcements_start_the_level_with_the_squad():
    assert create(Setup(1, upgrades=Upgrades(reinforcements=3))).squad.count == 10


@pytest.mark.parametrize(
    ("gate", "after"),
    [(("add", 7), 18), (("multiply", 4), 44), (("add", -7), 4), (("divide", 2), 6)],
)
def test_the_gate_that_the_squad_goes_through_counts(gate, after):
    world = empty_track(11, x=-0.2)
    add_gates(world, 5, gate, ("add", 1000))
    run(world, 2)
    assert (world.squad.count, world.gates) == (after, [])


def test_a_red_gate_can_end_the_run():
    world = empty_track(5)
    add_gates(world, 5, ("add", -9))
    run(world, 2)
    assert (world.outcome, world.tally.losses, world.stars) == ("lost", {"gate": 5}, 0)


def test_sitting_on_the_line_takes_the_worse_gate():
    for gates in ([("add", 1), ("add", 9)], [("add", 9), ("add", 1)]):
        world = empty_track(10)
        add_gates(world, 5, *gates)
        assert run_until(world, GateCrossed).after == 11


def test_fire_turns_a_shootable_gate_positive_up_to_its_limit():
    for soldiers, low, high in ((22, -8, -1), (400, 6, 6)):
        world = empty_track(soldiers, x=-2)
        add_gates(world, 15, ("add", -10, 8.0, 6), ("add", 1))
        assert not world.gates[0].padlocked
        assert low <= run_until(world, GateCrossed).gate.value <= high


def test_fire_does_nothing_to_a_padlocked_gate():
    world = empty_track(400)
    add_gates(world, 15, ("add", -10))
    assert world.gates[0].padlocked
    assert run_until(world, GateCrossed).after == 390


def test_a_huge_squad_stops_at_the_limit():
    world = empty_track(MAX_SOLDIERS - 1)
    for y in range(1, 40):
        add_gates(world, y, ("multiply", 4))
    events = run(world, 7)
    assert world.squad.count == MAX_SOLDIERS
    assert max(len(volley.shots) for volley in only(SquadFired, events)) == 1


def test_the_nearest_barrel_takes_the_fire_until_it_breaks():
    world = empty_track(4, speed=0)
    far = add_barrel(world, 12, "soldiers", 6, health=10)
    add_barrel(world, 8, "coins", 25, health=10)
    run_until(world, CoinsTaken)
    assert (far.health, world.tally.coins) == (10, 25)
    run(world, 6)
    assert (world.squad.count, world.barrels) == (10, [])


def test_a_rammed_barrel_costs_a_quarter_of_its_columns_and_its_prize():
    world = hold_fire(empty_track(120 * 12))
    add_barrel(world, 5, "coins", 25)
    run(world, 2)
    assert (world.tally.losses, world.tally.coins) == ({"barrel": 6 * 120 // 4}, 0)


def test_weapons_never_downgrade():
    world = empty_track(50, speed=0)
    add_barrel(world, 8, "weapon", 3)
    add_barrel(world, 9, "weapon", 1)
    run(world, 2)
    assert world.squad.weapon == 3
    assert world.tally.coins > 0


def with_vehicles(*kinds, soldiers=50):
    world = empty_track(soldiers, speed=0)
    for kind in kinds:
        add_barrel(world, 8, "vehicle", kind, health=0.1)
        run(world, 1)
    return world


def test_a_fifth_vehicle_replaces_a_weaker_one_or_pays_coins():
    better = with_vehicles(TANK, JEEP, TANK, TANK, HELICOPTER)
    assert [vehicle.kind for vehicle in better.squad.vehicles] == [TANK, HELICOPTER, TANK, TANK]
    assert (better.tally.coins, better.squad.count) == (0, 50)
    same = with_vehicles(*[TANK] * 5)
    assert len(same.squad.vehicles) == 4
    assert same.tally.coins > 0


@pytest.mark.parametrize("kind", range(len(VEHICLES)))
def test_a_vehicle_fires_down_its_own_lane_beside_a_lone_soldier(kind):
    world = with_vehicles(kind, soldiers=1)
    run(world, 2)
    lane = world.squad.vehicles[0].x
    barrel = add_barrel(world, 10, "coins", 1, x=lane + 0.5, health=1e4)
    shots = only(VehicleFired, run(world, 6))
    assert lane > 1
    assert {round(fired.shot.x, 2) for fired in shots} == {round(lane, 2)}
    assert 1e4 - barrel.health == pytest.approx(6 * VEHICLES[kind].gun.damage_per_second)


@pytest.mark.parametrize("soldiers", [1, 30, 300])
def test_no_swerve_puts_a_vehicle_off_the_track_on_the_soldiers_or_on_another(soldiers):
    world = with_vehicles(JEEP, TANK, JEEP, TANK, soldiers=soldiers)
    squad = world.squad
    for tick in range(90):
        step(world, [Steer.to((4.5, -4.5, 1.5)[tick // 30])])
        for vehicle in squad.vehicles:
            assert abs(vehicle.x) + 0.65 <= 4.5 + 1e-9
            beside = abs(vehicle.x - squad.x) >= squad.formation.half_width + 0.65
            assert beside or vehicle.y - 1.1 > squad.y
            assert vehicle.y > squad.y - 1, "further back it would leave the screen"
        for one, other in combinations(squad.vehicles, 2):
            assert abs(one.x - other.x) >= 1.3 or abs(one.y - other.y) >= 2.2


def test_a_squad_that_waits_halts_before_its_first_gate_until_it_is_steered():
    world = create(Setup(1, waits=True))
    gate = world.gates[0]
    run(world, 20)
    assert (gate.y - world.squad.y, world.squad.count) == (pytest.approx(9), 4)
    run(world, 2, steer=gate.x)
    assert world.squad.count == gate.applied_to(4)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Steer(451),
        lambda: Lean(-101),
        lambda: Setup(1, 51),
        lambda: Setup(-1),
        lambda: Setup(1, mode="duel"),
        lambda: Upgrades(damage=-1),
    ],
)
def test_what_no_player_could_do_is_refused(make):
    with pytest.raises(ValueError, match=r"\d|duel"):
        make()
