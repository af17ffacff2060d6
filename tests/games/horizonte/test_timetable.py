"""Who is where at each hour."""

import numpy as np
import pytest

import fliperama as fl
from fliperama_games.horizonte.rules import balance, plan, timetable, townsfolk
from fliperama_games.horizonte.rules.routes import car_routes
from fliperama_games.horizonte.rules.verbs import SEATED, Pose
from tests.games.horizonte.outing import Outing, is_indoors


def census(world):
    people = world.people
    x, y = people.x, people.y
    staying = people.present & (people.speed == 0) & (np.arange(len(people)) >= world.strollers)
    groups = {
        "market": staying & (abs(x + 23) < 7) & (abs(y) < 14),
        "beach": staying & (x < -138) & (people.z < 0.2),
        "sunset": staying & (people.opens > 16) & (people.opens < 18),
        "band": staying & np.isin(people.pose, (Pose.GUITAR, Pose.DRUM)),
        "dancers": staying & (people.pose == Pose.DANCE),
        "outdoors": people.present & (people.queue < 0),
    }
    return {name: int(rows.sum()) for name, rows in groups.items()}


HOURS = [
    (8, {"market": (20, 40), "beach": (0, 6), "dancers": (0, 0)}),
    (12.5, {"beach": (55, 120), "sunset": (0, 0), "market": (0, 1)}),
    (18, {"sunset": (28, 40), "beach": (12, 30)}),
    (22, {"band": (2, 2), "dancers": (16, 18), "sunset": (0, 0)}),
    (3, {"outdoors": (0, 0)}),
]


def assert_counts(world, wanted):
    counted = census(world)
    assert all(low <= counted[name] <= high for name, (low, high) in wanted.items()), str(counted)


@pytest.mark.parametrize(("hour", "wanted"), HOURS)
def test_a_visit_that_starts_at_that_hour_finds_its_crowd(hour, wanted):
    out = Outing(hour)
    out.tick()
    assert_counts(out.world, wanted)


@pytest.mark.parametrize(
    ("hour", "wanted", "watching_from"),
    [
        (*case, place)
        for case, place in zip(
            HOURS,
            [(-23, 0), (-150, 20), (-190, -84), (-143, -42), (-143, -42)],
            strict=True,
        )
    ],
)
def test_the_crowd_gathers_or_goes_home_while_he_stands_there(hour, wanted, watching_from):
    world = Outing(hour - 3 * (hour > 3) - 2 * (hour == 3), cars=False).world
    world.body.x, world.body.y = watching_from
    while world.clock.hour < hour:
        world.clock.tick += 1
        townsfolk.keep_hours(world)
        townsfolk.attend(world)
        if hour == 3:
            townsfolk.stroll(world)
    assert_counts(world, wanted)


def test_few_cars_are_out_at_three():
    assert Outing(3).world.cars.present.sum() == 15 < len(Outing(12).world.cars) / 3


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_each_guest_has_a_free_way_on_the_ground_and_off_the_lanes(seed):
    world = Outing(seed=seed).world
    people, space, routes, faults = world.people, world.space, car_routes(), []
    loops = np.arange(5).repeat(600)
    lane_x, lane_y, _, _ = routes.at(loops, np.tile(np.arange(600.0), 5))
    for row in range(world.strollers, len(people)):
        way, z = np.stack([people.way_x[row], people.way_y[row]], axis=1), people.z[row]
        on_furniture = people.pose[row] in SEATED or people.queue[row] >= 0
        for leg in range(3 if people.queue[row] >= 0 else 1):
            for x, y in np.linspace(way[leg], way[leg + 1], 12).tolist():
                if on_furniture and np.hypot(*(way[1] - (x, y))) < 1.3:
                    continue
                floor = space.ray((x, y, z + 0.6), (0, 0, -1), 2)
                in_solid = space.overlap(fl.Sphere(0.15), (x, y, z + 0.8))
                in_lane = np.hypot(lane_x - x, lane_y - y).min() < balance.CAR_HALF_WIDTH + 1.3
                off_ground = not floor or abs(floor.point.z - z) > 0.36
                if people.pose[row] == Pose.TREAD:  # a bather needs water that is deep enough
                    off_ground = floor is not None and z - floor.point.z < balance.SWIMMING_DEPTH
                if in_solid or in_lane or off_ground or is_indoors(space, x, y, z):
                    faults.append(
                        (
                            row,
                            round(x, 1),
                            round(y, 1),
                            bool(in_solid),
                            bool(in_lane),
                            bool(off_ground),
                        )
                    )
    assert not faults, str(faults)
    assert plan.LIMITS[0] < people.way_x.min()


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_few_guests_are_dropped_for_want_of_a_way_in(seed):
    world = Outing(seed=seed).world
    invited = timetable.guests(world.space.random("test"))
    dropped = [guest for guest in invited if not timetable.clear_way(world, guest)]
    assert len(dropped) < len(invited) / 25, dropped
    assert not [it for it in dropped if it.pose in (Pose.VEND, Pose.GUITAR, Pose.DRUM)]
