"""The cars, the lorry, and what he hits."""

import math

import numpy as np
import pytest

from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.rules.commands import Drive, Move, Use
from fliperama_games.horizonte.rules.events import Honked, KarmaChanged, Struck
from fliperama_games.horizonte.rules.footprints import of_lorry
from fliperama_games.horizonte.rules.verbs import Verb
from tests.games.horizonte.outing import EAST, NORTH, WEST, Outing

LANE = -20.3  # westbound


def watch_traffic(out):
    cars, people, lorry = out.world.cars, out.world.people, out.world.lorry
    still = np.zeros(len(cars))

    def check():
        still[:] = (still + 1) * (cars.speed < 0.1) * cars.present
        assert still.max() < 45 * 30, (cars.x[still.argmax()], cars.y[still.argmax()])
        if out.world.clock.tick % 5:
            return
        dx, dy = people.x - cars.x[:, None], people.y - cars.y[:, None]
        ahead = dx * cars.east[:, None] + dy * cars.north[:, None]
        aside = dx * cars.north[:, None] - dy * cars.east[:, None]
        both = cars.present[:, None] & people.present
        assert not ((np.abs(ahead) < 2.1) & (np.abs(aside) < 1.05) & both).any()
        assert plan.on_road(cars.x, cars.y).all()
        assert np.diff(cars.distance.reshape(5, -1)).min() > 4.4
        ahead, aside, deep, wide = of_lorry(lorry).seen_from(cars.x, cars.y, cars.east, cars.north)
        assert not ((abs(ahead) < deep + 1.6) & (abs(aside) < wide + 0.5) & cars.present).any()

    out.check = check


def long_run(seed, hour, seconds):
    out = Outing(hour, seed).stand(-46, -60)
    cars, people, lorry = out.world.cars, out.world.people, out.world.lorry
    watch_traffic(out)
    before = cars.distance.copy(), people.distance.copy()
    for _ in range(seconds):
        lorry.waiting = 3
        out.wait(1)
    assert (cars.distance - before[0]).min() > 3.3 * seconds
    assert (people.distance - before[1])[: out.world.strollers].min() > 0.6 * seconds
    assert len(out.did(Verb.DISPATCH)) > seconds / 60


def test_traffic_never_jams_and_never_runs_anyone_over_while_the_lorry_laps():
    long_run(3, 8, 70)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "hour"), [(1, 4), (2, 11), (4, 19)])
def test_nor_does_it_over_many_hours(seed, hour):
    long_run(seed, hour, 360)


@pytest.mark.parametrize("name", ["", "bicycle", "truck"])
def test_a_car_brakes_for_him_honks_and_drives_on_when_he_leaves(name):
    out = Outing(people=False)
    cars, x = out.world.cars, out.gap_in_lane(LANE)
    out.board(name, x, LANE, WEST) if name else out.stand(x, LANE, -0.15)
    out.wait(12)
    nearest = np.hypot(cars.x - x, cars.y - LANE).argmin()
    half = out.ride(name).vehicle.size[1] / 2 if name else 0.45
    assert out.all(Honked)
    assert out.here[:2] == pytest.approx((x, LANE), abs=0.05)
    assert cars.speed[nearest] < 0.01
    assert 0.5 < cars.x[nearest] - x - 2.1 - half < 3
    out.tick(Move(0, 100), Drive(100))
    assert out.wait(3, lambda: cars.speed[nearest] > 3)


def test_no_car_enters_the_junction_on_a_red_light():
    out, entered = Outing(seed=2), {"green": 0, "amber": 0, "red": 0}
    cars = out.world.cars
    inside = np.ones(len(cars), bool)
    for _ in range(1440):
        out.tick()
        now = np.maximum(np.abs(cars.x - 23), np.abs(cars.y - 23)) < 8
        entered[out.world.clock.signal] += int((now & ~inside).sum())
        inside = now
    assert entered["red"] == 0 < entered["green"]


@pytest.mark.parametrize("in_the_way_of", ["cars", "the lorry"])
def test_a_vehicle_left_in_the_way_is_towed_and_all_moves_again(in_the_way_of):
    out = Outing(people=False)
    watch_traffic(out)
    if in_the_way_of == "cars":
        ride = out.park("own_van", out.gap_in_lane(LANE), LANE, WEST)
    else:
        ride, out.world.lorry.waiting = out.park("own_van", -67.2, -42, NORTH), 3
    assert out.wait(45, lambda: out.did(Verb.TOW))
    assert ride.entity.position[:2] == pytest.approx(ride.vehicle.bay[:2])
    assert ride.owned and out.citizen.karma == 45
    assert out.wait(40, lambda: not out.world.lorry.away)


@pytest.mark.parametrize("taken_by", ["him", "another"])
def test_one_whose_bay_is_taken_is_towed_to_a_free_place(taken_by):
    out = Outing(people=False)
    ride = out.park("own_van", out.gap_in_lane(LANE), LANE, WEST)
    x, y, heading = ride.vehicle.bay
    out.stand(x, y, -0.15) if taken_by == "him" else out.park("jeep", x, y, heading)
    assert out.wait(40, lambda: out.did(Verb.TOW))
    assert math.dist(ride.entity.position[:2], (x, y)) > 4
    out.wait(4)
    assert ride.blocking_ticks == 0


def test_ramming_a_car_costs_karma_and_gets_a_honk():
    out = Outing(people=False)
    x = out.gap_in_lane(LANE)
    out.board("patrol_car", x, LANE, EAST)
    out.tick(Drive(100))
    assert out.wait(8, lambda: KarmaChanged("crashed", -3) in out.events)
    assert out.all(Honked)


@pytest.mark.parametrize("name", ["bicycle", "patrol_car", "truck"])
@pytest.mark.parametrize("kind", ["cone", "litter_bin"])
def test_cones_and_bins_fly_and_can_be_set_upright(name, kind):
    out = Outing(cars=False, people=False)
    thing = next(it for it in out.world.litter if it.kind == kind and not it.fallen)
    thing.home = thing.position = (-115, -50, -0.15)
    out.board(name, -115, -80, NORTH)
    out.tick(Drive(100))
    assert out.wait(6, lambda: thing.fallen)
    heights = []
    out.tick(Use())
    out.wait(5, lambda: heights.append(thing.position[2]))
    assert max(heights) > 1 and math.dist(thing.position, thing.home) > 4
    assert [it.what for it in out.all(Struck)] == [kind] and out.citizen.karma == 48
    out.stand_near(thing.position, Verb.TIDY).tick(Use())
    out.wait(2)
    assert not thing.fallen and thing.rotation[:2] == pytest.approx((0, 0), abs=5)
    assert out.citizen.karma == 50
