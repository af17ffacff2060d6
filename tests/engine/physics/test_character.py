"""A character on an obstacle course. Its position is its feet, and each course runs along X."""

import math
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fliperama as fl
from fliperama.mesh import rgb, solids
from tests.support.bodies import Bench, block


def figure():
    return solids.box((0.7, 0.7, 1.8), rgb(0xFF0000)).placed((0, 0, 0.9))


@pytest.fixture(params=[None, "mesh"], ids=["boxes", "triangles"])
def solid(request):
    return fl.Static(request.param)


def course(build=None, at=(0, 0, 0), floor=True, **options):
    def start(world):
        if build:
            build(world)
        world.hero = world.add(figure, at=at, body=fl.Character(**options))

    bench = Bench(start, floor)
    bench.run(0.5)
    return bench, bench.world.hero


def walking(x, y=0):
    return lambda world: world.hero.walk((x, y))


def place(world):
    return world.hero.position


def grounded(world):
    return world.hero.grounded


def ramp(degrees, body=None):
    """It rises from x = 2."""
    angle = math.radians(degrees)
    at = (
        2 + 10 * math.cos(angle) + 0.5 * math.sin(angle),
        0,
        10 * math.sin(angle) - 0.5 * math.cos(angle),
    )
    slab = solids.box((20, 8, 1), rgb(0))
    art = slab if body and body.shape else fl.Box(20, 8, 1)
    return lambda world: world.add(art, at=at, rotation=(0, -degrees, 0), body=body or fl.Static())


def slab(world, size, at, body):
    return world.add(solids.box(size, rgb(0)) if body.shape else fl.Box(*size), at=at, body=body)


def stairs(rise, body, tread=0.4):
    def build(world):
        for n in range(8):
            slab(world, (12, 4, rise), (8 + n * tread, 0, rise * (n + 0.5)), body)

    return build


def test_it_stands_on_the_floor_reaches_its_speed_and_faces_its_way():
    bench, hero = course()
    assert hero.grounded and hero.ground is bench.world.floor and abs(hero.z) < 0.01
    bench.run(1, walking(7))
    assert hero.speed == pytest.approx(7, abs=0.01) and not hero.blocked
    assert hero.forward == pytest.approx((1, 0, 0), abs=0.01)
    bench.run(0.2)
    assert hero.speed == 0


@pytest.mark.parametrize("degrees", [10, 30, 44])
def test_it_walks_up_stands_still_on_and_runs_down_a_slope(solid, degrees):
    bench, hero = course(ramp(degrees, solid))
    assert all(bench.run(2, walking(4), grounded))
    bench.run(0.2)
    assert hero.x > 7 and hero.z == pytest.approx(
        (hero.x - 2) * math.tan(math.radians(degrees)), abs=0.2
    )
    assert len(set(bench.run(5, watch=place))) == 1
    assert all(bench.run(1.2, walking(-10), grounded)) and abs(hero.z) < 0.01


@pytest.mark.parametrize("degrees", [50, 65, 85])
def test_it_cannot_walk_or_hop_up_what_is_too_steep(solid, degrees):
    bench, hero = course(ramp(degrees, solid))
    assert all(bench.run(2, walking(7), grounded)) and hero.z < 0.1 and hero.blocked

    def hop(world):
        world.hero.walk((7, 0))
        world.hero.jump(8)

    assert max(z for _, _, z in bench.run(6, hop, place)) < 1.5


@pytest.mark.parametrize("speed", [0.5, 3, 9])
@pytest.mark.parametrize("rise", [0.15, 0.33])
def test_it_climbs_and_descends_stairs_without_leaving_the_ground(solid, rise, speed):
    bench, hero = course(stairs(rise, solid))
    assert all(bench.run(8 / speed, walking(speed), grounded))
    assert hero.z == pytest.approx(8 * rise, abs=0.01)
    assert all(bench.run(9 / speed + 0.2, walking(-speed), grounded))
    assert abs(hero.z) < 0.01


def test_a_ledge_higher_than_its_step_stops_it(solid):
    bench, hero = course(stairs(0.45, solid))
    assert max(z for _, _, z in bench.run(3, walking(7), place)) < 0.05 and hero.blocked


@pytest.mark.parametrize("degrees", [30, 90, 140])
@pytest.mark.parametrize("aside", [0, 0.8])
def test_it_does_not_shake_in_a_corner(solid, degrees, aside):
    def build(world):
        for side in (-1, 1):
            slab(world, (30, 0.2, 3), (4, 0, 1.5), solid).turn(z=side * degrees / 2)

    bench, _hero = course(build)
    bench.run(2, walking(7, aside))
    assert np.ptp(bench.run(2, walking(7, aside), place), axis=0).max() < 0.002


def test_it_slides_along_a_wall_of_many_pieces(solid):
    def build(world):
        for n in range(12):
            slab(world, (1, 1, 3), (n, 1, 1.5), solid)

    bench, hero = course(build)
    assert not any(bench.run(2, walking(5, 2), lambda world: world.hero.blocked)) and hero.x > 9


@pytest.mark.parametrize("speed", [10, 300, 50_000])
def test_no_speed_takes_it_through_a_thin_wall(solid, speed):
    bench, hero = course(
        lambda world: slab(world, (0.01, 80, 30), (5, 0, 0), solid), acceleration=1e9
    )
    bench.run(1, walking(speed))
    assert 4.5 < hero.x < 4.7
    bench.do(lambda world: setattr(hero, "velocity", (speed, 0, 5))).run(1)
    assert hero.x < 4.7


@pytest.mark.parametrize("velocity", [(0, 0, 3), (0, 0, -8), (4, 0, 1)])
def test_it_rides_a_lift(velocity):
    def build(world):
        world.lift = block(world, (3, 3, 0.4), (0, 0, -0.2), body=fl.Kinematic())

    def move(world):
        world.lift.position += fl.Vec3(*velocity) * world.dt

    bench, hero = course(build, floor=False)
    assert all(bench.run(3, move, grounded))
    assert hero.position == pytest.approx(bench.world.lift.position + (0, 0, 0.2), abs=0.02)


def test_it_turns_with_a_platform():
    def build(world):
        world.disc = world.add(fl.Cylinder(5, 0.4), at=(0, 0, -0.2), body=fl.Kinematic())

    bench, hero = course(build, at=(3, 0, 0), floor=False)
    assert all(bench.run(2, lambda world: world.disc.turn(z=45 * world.dt), grounded))
    assert (*hero.position, hero.rotation.z) == pytest.approx(
        (0, 3, 0, 0, 0, 90)[:3] + (90,), abs=0.05
    )


def test_a_moving_wall_pushes_it():
    def build(world):
        world.wall = block(world, (1, 4, 3), (-2, 0, 1.5), body=fl.Kinematic())

    bench, hero = course(build)
    assert all(bench.run(2, lambda world: setattr(world.wall, "x", world.wall.x + 0.1), grounded))
    assert hero.x - bench.world.wall.x == pytest.approx(0.85, abs=0.05)


def test_it_bumps_its_head(solid):
    bench, _hero = course(lambda world: slab(world, (4, 4, 0.2), (0, 0, 2.4), solid))
    heights = [z for _, _, z in bench.do(lambda world: world.hero.jump(12)).run(0.35, watch=place)]
    assert 0.4 < max(heights) <= 0.5 and heights[-1] < 0.01


@pytest.mark.parametrize(("mass", "least", "most"), [(5, 7, 10), (60, 2, 7), (2000, 0, 0.05)])
def test_it_pushes_a_crate_by_its_weight(mass, least, most):
    def build(world):
        world.crate = block(world, (1, 1, 1), (1, 0, 0.5), body=fl.Rigid(mass=mass))

    bench, hero = course(build)
    bench.run(2, walking(5))
    assert least - 0.01 < bench.world.crate.x - 1 < most and hero.z < 0.05


def test_two_characters_block_each_other():
    def build(world):
        world.other = world.add(figure, at=(3, 0, 0), body=fl.Character())

    bench, hero = course(build)
    bench.run(0.6, walking(7))
    assert hero.x < 2.4 and hero.touches(bench.world.other) and bench.world.other.touches(hero)


def peak(held):
    bench, _hero = course()
    heights = bench.do(lambda world: world.hero.jump(8)).run(held, watch=place)
    heights += bench.do(lambda world: world.hero.cut_jump()).run(1, watch=place)
    return max(z for _, _, z in heights)


def test_a_jump_is_as_high_as_its_press_is_long():
    heights = [peak(held) for held in (0, 0.1, 0.2, 1)]
    assert all(a < b for a, b in pairwise(heights)) and heights[0] < 0.55
    assert heights[-1] == pytest.approx(8**2 / (2 * 2.5 * 9.81), abs=0.02)


@pytest.mark.parametrize(("ticks_late", "jumps"), [(0, True), (2, True), (6, False)])
def test_a_jump_still_works_just_after_a_ledge(ticks_late, jumps):
    bench, hero = course(lambda world: block(world, (4, 4, 5), (0, 0, 2.5)), at=(0, 0, 5))
    while hero.grounded:
        bench.do(walking(6))
    bench.run(ticks_late / 30, walking(6))
    assert bench.do(lambda world: hero.jump()).world.hero.jumped == jumps


@pytest.mark.parametrize(("height", "jumps"), [(0.6, 1), (3, 0)])
def test_a_jump_waits_a_moment_for_the_landing(height, jumps):
    bench, hero = course(at=(0, 0, 8))
    while hero.z > height:
        bench.run(1 / 30)
    bench.do(lambda world: hero.jump())
    assert sum(bench.run(2, watch=lambda world: hero.jumped)) == jumps


def test_it_falls_when_its_floor_is_removed_and_rises_out_of_one_it_was_put_in():
    bench, hero = course(
        lambda world: block(world, (4, 4, 2), (0, 0, 1), tag="box"), at=(0, 0, 1.8)
    )
    assert hero.grounded and hero.z == pytest.approx(2, abs=0.01)
    landings = bench.do(lambda world: world.all("box").remove()).run(
        1, watch=lambda it: hero.landed
    )
    assert hero.grounded and abs(hero.z) < 0.01 and max(landings) == pytest.approx(9.9, abs=1)


def test_it_crosses_hills_on_the_ground():
    x = np.linspace(-20, 20, 41)
    hills = 1.2 * np.sin(x / 2) * np.cos(x[:, None] / 3)
    bench, hero = course(
        lambda world: world.add(fl.Terrain(hills, 40), body=fl.Static()), (-15, -9, 2), floor=False
    )
    assert all(bench.run(4, walking(7, 4), grounded)) and hero.x > 10
    assert hero.z == pytest.approx(1.2 * math.sin(hero.x / 2) * math.cos(hero.y / 3), abs=0.15)


@given(st.integers(0, 2**32))
def test_random_play_among_random_blocks_never_ends_in_one_or_under_the_floor(seed):
    chance = np.random.default_rng(seed)

    def build(world):
        for _ in range(14):
            size, at = chance.uniform(0.2, 3, 3), chance.uniform((-5, -5, -0.5), (5, 5, 1.5))
            block(world, size, at, chance.uniform(-50, 50, 3))

    def play(world):
        world.hero.walk(world.hero.toward(chance.uniform(-4, 4, 3)) * 9)
        if chance.random() < 0.1:
            world.hero.jump()

    def is_clear(world):
        inner = world.overlap(fl.Capsule(0.3, 1.7), world.hero.position + (0, 0, 0.92))
        return world.hero.z > -0.03 and inner == [world.hero]

    assert all(course(build, at=(0, 0, 5))[0].run(3, play, is_clear))
