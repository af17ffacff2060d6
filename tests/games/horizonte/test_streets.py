"""Walking, the plan, and the traffic."""

import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fliperama_games.horizonte.rules import events, plan
from fliperama_games.horizonte.rules.commands import Jump, Move, Setup
from fliperama_games.horizonte.rules.obstacles import SHAPES, obstacles
from fliperama_games.horizonte.rules.routes import car_routes, walking_routes
from fliperama_games.horizonte.rules.step import create, step
from fliperama_games.horizonte.rules.walking import jump, walk
from fliperama_models.horizonte import MODELS

BOXES = np.array(obstacles())


def standing_at(x, y):
    world = create(Setup(1))
    world.body.x, world.body.y = x, y
    return world


def alone_at(x, y):
    world = standing_at(x, y)
    for others in (world.cars, world.pedestrians):
        others.remove(others.id >= 0)
    return world


def go(world, move, ticks):
    world.body.intent = move
    for _ in range(ticks):
        walk(world, [])
    return world.body


def clearance(x, y, above=0.0):
    boxes = BOXES[BOXES[:, 4] > above]
    dx = np.maximum(np.maximum(boxes[:, 0] - x, x - boxes[:, 2]), 0)
    return np.hypot(dx, np.maximum(np.maximum(boxes[:, 1] - y, y - boxes[:, 3]), 0)).min()


@pytest.mark.parametrize(
    ("move", "speed"),
    [(Move(0, 100), 7), (Move(0, 100, True), 11), (Move(100, 100), 7), (Move(0, -50), 3.5)],
)
def test_speeds(move, speed):
    body = go(alone_at(-130, 0), move, 30)
    assert math.hypot(body.x + 130, body.y) == pytest.approx(speed)


def test_a_jump_leaves_at_9_under_a_gravity_of_24_and_only_from_the_ground():
    world, heights = alone_at(0, 7), []
    jump(world.body, [])
    while not world.body.grounded:
        jump(world.body, [])
        heights.append(go(world, Move(), 1).z)
    assert max(heights) == pytest.approx(9**2 / (2 * 24), abs=0.01)
    assert len(heights) / 30 == pytest.approx(2 * 9 / 24, abs=1 / 30)


def test_he_slides_along_a_row_of_buildings_without_catching():
    body = go(alone_at(36, -14.2), Move(70, 70), 60)
    assert (body.x, body.y) == pytest.approx((36 + 2 * 4.9, -13.5 - 0.45), abs=0.01)


def test_he_steps_down_a_kerb_and_can_jump_onto_a_bench():
    assert (go(alone_at(0, 16), Move(0, 100), 10).z) == -0.15
    world = alone_at(2, 10.5)
    assert go(world, Move(100, 0), 20).x == pytest.approx(3.4 - 0.35 - 0.45)
    jump(world.body, [])
    go(world, Move(25, 0), 15)
    assert (go(world, Move(), 20).z, world.body.grounded) == (0.55, True)


@pytest.mark.parametrize(
    ("start", "move", "axis", "limit"),
    [
        ((-161.5, 80), Move(-100, 0), "x", -163),
        ((130, 23), Move(100, 0), "x", 132),
        ((-126, 125), Move(0, 100), "y", 132),
        ((-126, -125), Move(0, -100), "y", -132),
    ],
)
def test_the_sea_and_the_hedges_are_boundaries(start, move, axis, limit):
    assert abs(getattr(go(alone_at(*start), move, 90), axis)) == pytest.approx(abs(limit) - 0.45)


@settings(max_examples=25)
@given(
    st.sampled_from(
        [(0, 7), (0, 33), (46, 34), (-46, -57), (-135, 18), (23, 5), (60, 15), (5, 20)]
    ),
    st.lists(
        st.tuples(st.integers(-100, 100), st.integers(-100, 100), st.booleans()),
        min_size=8,
        max_size=8,
    ),
)
def test_no_walk_ends_in_a_wall_or_stuck(start, legs):
    world = standing_at(*start)
    body = world.body
    for east, north, jumps in legs:
        step(world, [Move(east, north, True), *[Jump()] * jumps])
        for _ in range(14):
            step(world, [])
            assert clearance(body.x, body.y, above=body.z + 0.3) > 0.449
    ways = Move(100, 0), Move(0, 100), Move(-100, 0), Move(0, -100)
    assert max(go(world, move, 1).speed for move in ways) > 3


def test_the_city_has_five_by_five_blocks_and_many_kinds_of_building():
    kinds = {thing.kind for thing in plan.things()}
    assert len(plan.BLOCKS) == 5
    assert sum(bool(SHAPES[kind]) and SHAPES[kind][0].top >= 8 for kind in kinds) >= 8
    assert kinds == set(SHAPES)


@pytest.mark.parametrize("kind", [kind for kind, shapes in SHAPES.items() if shapes])
def test_what_is_solid_lies_within_what_is_drawn(kind):
    low, high = MODELS[kind]().mesh.bounds()
    for box in SHAPES[kind]:
        assert (np.array(box[:2]) > low[:2] - 0.2).all()
        assert (np.array(box[2:]) < high + (0.2, 0.2, 0.6)).all()


@pytest.mark.parametrize(
    ("routes", "room"), [(car_routes(), 1.3), (walking_routes(), 0.3)], ids=["cars", "people"]
)
def test_no_route_runs_through_anything(routes, room):
    for loop, length in enumerate(routes.lengths):
        along = np.arange(0, length, 0.7)
        x, y, east, north = routes.at(np.full(len(along), loop), along)
        assert min(map(clearance, x, y)) > room, routes.loops[loop]
        assert np.diff(x) * east[1:] + np.diff(y) * north[1:] == pytest.approx(0.7, abs=0.25)


def test_traffic_never_jams_and_never_runs_anyone_over():
    world = create(Setup(3))
    cars, people = world.cars, world.pedestrians
    assert len(people) >= 40
    assert len(set(people.look % 6)) == 6
    before = cars.distance.copy(), people.distance.copy()
    for tick in range(2700):
        step(world, [])
        if tick % 5 == 0:
            dx, dy = people.x - cars.x[:, None], people.y - cars.y[:, None]
            ahead = dx * cars.east[:, None] + dy * cars.north[:, None]
            aside = dx * cars.north[:, None] - dy * cars.east[:, None]
            assert not ((np.abs(ahead) < 2.1) & (np.abs(aside) < 1.05)).any()
            assert plan.on_road(cars.x, cars.y).all()
            assert np.diff(cars.distance.reshape(5, -1)).min() > 4.4
    assert (cars.distance - before[0]).min() > 300
    assert (people.distance - before[1]).min() > 60


def test_a_car_brakes_for_the_player_honks_and_drives_on_when_he_leaves():
    world = standing_at(-46, -23 + 2.7)
    honks = [e for _ in range(600) for e in step(world, []) if isinstance(e, events.Honked)]
    nearest = np.hypot(world.cars.x + 46, world.cars.y + 20.3).argmin()
    assert honks
    assert (world.body.x, world.body.y) == (-46, -20.3)
    assert world.cars.speed[nearest] < 0.01
    assert 2.1 + 0.45 < world.cars.x[nearest] + 46 < 5
    step(world, [Move(0, 100)])
    for _ in range(60):
        step(world, [])
    assert world.cars.speed[nearest] > 3


def test_no_car_enters_the_junction_on_a_red_light():
    world, entered = create(Setup(2)), {"green": 0, "amber": 0, "red": 0}
    inside = np.zeros(len(world.cars), bool)
    for _ in range(2200):
        step(world, [])
        now = np.maximum(np.abs(world.cars.x - 23), np.abs(world.cars.y - 23)) < 8
        entered[world.clock.signal] += int((now & ~inside).sum())
        inside = now
    assert entered["red"] == 0 < entered["green"]
