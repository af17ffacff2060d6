"""Walking, and the routes through the plan."""

import math

import numpy as np
import pytest

import fliperama as fl
from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.rules.commands import Jump, Move
from fliperama_games.horizonte.rules.routes import car_routes, lorry_route, walking_routes
from tests.games.horizonte.outing import Outing


@pytest.fixture(scope="module")
def city():
    return Outing(cars=False, people=False)


@pytest.fixture
def out(city):
    return city.reset()


def go(out, move, seconds):
    out.tick(move)
    out.wait(seconds)
    return out.body


@pytest.mark.parametrize(
    ("move", "speed"),
    [(Move(0, 100), 7), (Move(0, 100, True), 11), (Move(100, 100), 7), (Move(0, -50), 3.5)],
)
def test_speeds(out, move, speed):
    go(out.stand(-131, 0), move, 0.1)
    start = out.here
    out.wait(1)
    assert math.dist(out.here, start) == pytest.approx(speed, abs=0.01)


def test_a_jump_leaves_at_9_under_a_gravity_of_24_and_only_from_the_ground(out):
    floor, heights = out.stand(0, 7).body.z, []
    while not heights or not out.body.grounded:
        out.tick(*[Jump()] * (len(heights) < 12))
        heights.append(out.body.z - floor)
    assert max(heights) == pytest.approx(9**2 / (2 * 24), abs=0.01)
    assert len(heights) / 30 == pytest.approx(2 * 9 / 24, abs=1 / 30)


def test_he_slides_along_a_wall_without_catching(out):
    body = go(out.stand(-12, 60.2), Move(70, -70), 3)
    assert body.x > -12 + 3 * 4.9 - 1 and body.y > 58


def test_he_steps_down_a_kerb_and_can_jump_onto_a_bench(out):
    assert go(out.stand(0, 16), Move(0, 100), 0.4).z == pytest.approx(-0.15, abs=0.03)
    assert go(out.stand(2, 10.5), Move(100, 0), 0.6).x < 3
    out.tick(Jump())
    go(out, Move(25, 0), 0.5)
    assert 0.4 < go(out, Move(), 0.6).z < 1.1 and out.body.grounded


def test_the_sea_ends_at_the_buoys(out):
    body = go(out.stand(-195, 5, -1.3), Move(-100, 0, True), 3)
    assert body.x == pytest.approx(plan.LIMITS[0] + 0.45, abs=0.05)


def test_the_city_has_five_by_five_blocks_and_many_kinds_of_building():
    assert len(plan.BLOCKS) == 5
    assert len({thing.kind for thing in plan.buildings()}) >= 16


@pytest.mark.parametrize(
    ("routes", "room"),
    [(car_routes(), 1.3), (lorry_route(), 1.3), (walking_routes(), 0.3)],
    ids=["cars", "lorry", "people"],
)
def test_no_route_runs_through_anything(out, routes, room):
    space, girth, blocked = out.world.space, fl.Cylinder(room, 1.3), []
    for loop, length in enumerate(routes.lengths):
        along = np.arange(0, length, 0.7)
        x, y, east, north = routes.at(np.full(len(along), loop), along)
        waists = [(*place, 1.05) for place in zip(x.tolist(), y.tolist(), strict=True)]
        blocked += [at for at in waists if space.overlap(girth, at, layer=("wall", "prop", "ride"))]
        assert np.diff(x) * east[1:] + np.diff(y) * north[1:] == pytest.approx(0.7, abs=0.25)
    assert blocked == []
