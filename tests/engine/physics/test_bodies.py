"""Rigid, static, kinematic and trigger bodies, through a maker's API."""

import math

import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fliperama as fl
from fliperama.mesh import rgb, solids
from tests.support.bodies import Bench, block
from tests.support.makers import game_of, mistake_in

TABLE = [(fl.Box(2, 2, 0.2), (0, 0, 0.9))] + [
    (fl.Box(0.2, 0.2, 0.8), (x, y, 0.4)) for x in (-0.9, 0.9) for y in (-0.9, 0.9)
]


def lump():
    """Its origin is at its foot."""
    return solids.box((1, 1, 2), rgb(0xFF0000), 0.1).placed((0, 0, 1))


def sheet():
    return solids.panes(0, 0, 80, 80, rgb(0)).placed(pitch=-math.pi / 2)


def dropped(art, body=None, at=(0, 0, 3), floor=True, **more):
    def start(world):
        world.thing = world.add(art, at=at, body=body or fl.Rigid(), **more)

    bench = Bench(start, floor)
    return bench, bench.world.thing


@pytest.mark.parametrize(
    ("art", "shape", "rests_at"),
    [
        (fl.Box(1), None, 0.5),
        (fl.Box(0.1), None, 0.05),
        (fl.Sphere(0.7), None, 0.7),
        (fl.Cylinder(1, 0.6), None, 0.3),
        (fl.Cone(1, 1), None, 0.5),
        (fl.Capsule(0.4, 2), None, 1),
        (lump, None, 0),
        (lump, "box", 0),
        (lump, "sphere", 0),
        (fl.Empty(), fl.Box(3), 1.5),
        (fl.Box(1), TABLE, 0),
    ],
)
def test_each_shape_comes_to_rest_on_the_floor_and_sleeps(art, shape, rests_at):
    bench, thing = dropped(art, fl.Rigid(shape, upright=True))
    bench.run(3)
    assert thing.z == pytest.approx(rests_at, abs=0.02) and thing.asleep
    assert thing.touches(bench.world.floor) and thing.touching() == [bench.world.floor]


def test_it_falls_by_the_worlds_gravity_and_its_own_share():
    bench, thing = dropped(fl.Sphere(), fl.Rigid(gravity=0.5, damping=0), at=(0, 0, 50))
    bench.run(1, lambda world: setattr(world, "gravity", 20))
    assert thing.velocity.z == pytest.approx(-10, abs=0.01)
    assert thing.z == pytest.approx(45, abs=0.1)


def test_impulses_forces_and_torques_follow_the_mass():
    body = fl.Rigid(mass=4, gravity=0, damping=0, spin_damping=0)
    bench, thing = dropped(fl.Box(1), body)
    bench.do(lambda world: thing.impulse((8, 0, 0))).run(1, lambda world: thing.force((0, 12, 0)))
    assert thing.velocity == pytest.approx((2, 3, 0), abs=0.01)
    bench.run(1, lambda world: thing.torque((0, 0, 4 / 6)))
    assert thing.spin == pytest.approx((0, 0, math.degrees(1)), abs=0.1)
    bench.do(lambda world: thing.impulse((0, 1, 0), at=thing.position - (4 / 6, 0, 0)))
    assert thing.spin.z == pytest.approx(0, abs=0.1)


def test_its_rotation_is_its_bodys_and_never_jumps():
    bench, thing = dropped(fl.Box(4, 0.2, 0.2), fl.Rigid(gravity=0, spin_damping=0), at=(0, 0, 9))
    bench.do(lambda world: setattr(thing, "spin", (200, 0, 0)))
    angles = bench.run(3, watch=lambda world: thing.rotation)
    assert np.diff(angles, axis=0) == pytest.approx(np.tile((200 / 30, 0, 0), (89, 1)), abs=0.3)
    bench.do(lambda world: setattr(thing, "spin", (30, 80, -50))).run(1)
    tip = bench.world
    bench.do(lambda world: setattr(world, "tip", world.add(fl.Empty(), (1.9, 0, 0), parent=thing)))
    assert tip.overlap(fl.Sphere(0.01), tip.tip) == [thing]


@pytest.mark.parametrize(("bounce", "peak"), [(0, 0), (0.5, 1.25), (0.9, 4.05)])
def test_a_bounce_keeps_that_share_of_its_speed(bounce, peak):
    bench, ball = dropped(fl.Sphere(), fl.Rigid(bounce=bounce, damping=0), at=(0, 0, 5.5))
    assert max(bench.run(2.5, watch=lambda it: ball.z - 0.5)[35:]) == pytest.approx(
        peak, rel=0.3, abs=0.02
    )


@pytest.mark.parametrize("friction", [0.15, 0.6])
def test_a_crate_slides_as_far_as_the_friction_of_the_two_allows(friction):
    bench, crate = dropped(fl.Box(2, 2, 1), fl.Rigid(friction=friction, damping=0), at=(0, 0, 0.5))
    bench.do(lambda world: setattr(crate, "velocity", (6, 0, 0))).run(3)
    assert crate.x == pytest.approx(36 / (2 * 9.81 * math.sqrt(friction * 0.6)), rel=0.1)


@pytest.mark.parametrize(
    "shape", [None, "hull", [(fl.Box(0.2), (0, 0, 0)), (fl.Box(0.2), (0.2, 0))]]
)
@pytest.mark.parametrize("speed", [30, 300, 3000])
def test_a_fast_thing_does_not_pass_a_sheet(shape, speed):
    bench, shot = dropped(fl.Sphere(0.1), fl.Rigid(shape), at=(1, 2, 7), floor=False)
    bench.do(lambda world: world.add(sheet, body=fl.Static()))
    bench.do(lambda world: setattr(shot, "velocity", (0, 0, -speed)))
    assert min(bench.run(1, watch=lambda world: shot.z)) > -0.1


def test_layers_pass_through_what_they_ignore():
    def start(world):
        block(world, (9, 9, 0.2), (0, 0, 2), body=fl.Static(layer="grate"))
        world.ghost = world.add(fl.Box(1), at=(-2, 0, 4), body=fl.Rigid(ignores="grate"))
        world.crate = world.add(fl.Box(1), at=(2, 0, 4), body=fl.Rigid())

    (bench := Bench(start)).run(2)
    assert (bench.world.ghost.z, bench.world.crate.z) == pytest.approx((0.5, 2.6), abs=0.02)


def test_a_kinematic_body_carries_and_wakes_a_crate():
    def start(world):
        world.tray = block(world, (3, 3, 0.2), (0, 0, 1), body=fl.Kinematic())
        world.crate = world.add(fl.Box(1), at=(0, 0, 1.6), body=fl.Rigid())

    (bench := Bench(start)).run(3)
    tray, crate = bench.world.tray, bench.world.crate
    bench.do(lambda world: world.tween(tray, 3, position=(4, 0, 3))).run(4)
    assert crate.position == pytest.approx((4, 0, 3.6), abs=0.1)


@pytest.mark.parametrize(
    "change",
    [
        lambda shelf, world: shelf.remove(),
        lambda shelf, world: setattr(shelf, "x", 9),
        lambda shelf, world: setattr(world.all("shelf"), "x", 9),
        lambda shelf, world: setattr(shelf, "scale", (0.1, 1, 1)),
    ],
)
def test_a_sleeper_falls_when_what_it_lay_on_goes(change):
    bench, crate = dropped(fl.Box(1), at=(1.5, 0, 3))
    bench.do(lambda world: block(world, (4, 4, 1), (0, 0, 1), tag="shelf")).run(3)
    assert crate.asleep and crate.z == pytest.approx(2, abs=0.02)
    bench.do(lambda world: change(world.all("shelf")[0], world)).run(2)
    assert crate.z == pytest.approx(0.5, abs=0.02)


def test_a_height_field_collides_where_it_is_drawn():
    heights = np.random.default_rng(1).uniform(-1, 2, (4, 7))
    terrain = fl.Terrain(heights, 12, 9)

    def surface(shape):
        world = Bench(lambda it: it.add(terrain, (1, 2, 3), body=fl.Static(shape)), False).world
        places = np.random.default_rng(2).uniform((-4, -2), (6, 6), (40, 2))
        return [world.ray((x, y, 9), (0, 0, -1)).point.z for x, y in places]

    assert surface(None) == pytest.approx(surface("mesh"), abs=0.002)


def test_rays_sweeps_and_overlaps():
    def start(world):
        world.near = block(world, (2, 2, 2), (5, 0, 1))
        world.far = block(world, (2, 2, 2), (9, 0, 1), body=fl.Rigid(layer="crates"))
        world.zone = block(world, (1, 2, 2), (2, 0, 1), body=fl.Trigger(layer="zones"))

    world = Bench(start).world
    hit = world.ray((0, 0, 1), (3, 0, 0))
    assert hit.entity is world.near
    assert (*hit.point, *hit.normal, hit.distance) == pytest.approx(
        (4, 0, 1, -1, 0, 0, 4), abs=0.01
    )
    assert world.ray((0, 0, 1), (1, 0), 3.9) is None
    assert world.ray(world.near, (1, 0)).entity is world.far
    assert world.ray((0, 0, 1), (1, 0), ignore=world.near).entity is world.far
    assert world.ray((0, 0, 1), (1, 0), layer="zones").entity is world.zone
    swept = world.sweep(fl.Sphere(0.5), (0, 1.2, 1), (1, 0))
    assert swept.entity is world.near and 3.5 < swept.distance < 3.6
    assert world.overlap(fl.Box(9, 1, 1), (6, 0, 1)) == [world.near, world.far]
    assert world.overlap(fl.Box(9, 1, 1), (7, 0, 1), rotation=(0, 0, 90)) == []


def test_a_ray_sees_a_move_of_the_same_tick():
    bench, crate = dropped(fl.Box(1))

    def tick(world):
        crate.x = 20
        world.found = world.ray((20, 0, 9), (0, 0, -1)).entity

    assert bench.do(tick).world.found is crate


def test_contacts_begin_and_end_in_order_with_their_point_normal_and_impulse():
    def start(world):
        world.log = []
        for x in (3, -1, 1):
            world.add(fl.Sphere(), at=(x, 0, 5.5), body=fl.Rigid(mass=2, bounce=0.5), tag="ball")
        world.zone = block(world, (9, 9, 1), (0, 0, 4), body=fl.Trigger())

        def note(word):
            return lambda it: world.log.append((word, it.entity.id, it.other, it))

        world.on_contact("ball", note("begin"), note("end"))

    (bench := Bench(start)).run(1.4)
    world = bench.world
    stages = (
        ("begin", world.zone),
        ("end", world.zone),
        ("begin", world.floor),
        ("end", world.floor),
    )
    expected = [(word, ball.id, other) for word, other in stages for ball in world.all("ball")]
    assert [each[:3] for each in world.log] == expected
    blow = world.log[6][3]
    assert (*blow.point, *blow.normal) == pytest.approx((3, 0, 0, 0, 0, 1), abs=0.15)
    assert blow.impulse == pytest.approx(2 * 9.8 * 1.5, rel=0.15)


def test_a_trigger_tells_of_a_character_and_may_be_removed_in_its_handler():
    def start(world):
        world.hero, world.taken = world.add(fl.Capsule(), at=(0, 0, 0.9), body=fl.Character()), []
        world.add_many(fl.Sphere(0.3), [(x, 0, 0.2) for x in (2, 4)], body=fl.Trigger(), tag="coin")

        def take(contact):
            world.taken.append((contact.other, round(contact.entity.x)))
            contact.entity.remove()

        world.on_contact("coin", take)

    (bench := Bench(start)).run(1, lambda world: world.hero.walk((6, 0)))
    assert bench.world.taken == [(bench.world.hero, 2), (bench.world.hero, 4)]


def test_a_trigger_goes_with_its_parent():
    def start(world):
        world.hero = world.add(fl.Capsule(), at=(0, 0, 0.9), body=fl.Character())
        world.blade = world.add(fl.Box(0.5), (0, -1, 0), parent=world.hero, body=fl.Trigger())
        world.crate = block(world, (1, 1, 2), (5, 0, 1), tag="crate")

    (bench := Bench(start)).run(2, lambda world: world.hero.walk((6, 0)))
    assert bench.world.blade.touching("crate") == [bench.world.crate]


def test_a_ball_rolls_over_thousands_of_tiles_of_which_few_are_simulated():
    def start(world):
        tiles = [(2 * x, 2 * y, -0.5) for x in range(150) for y in range(-10, 10)]
        world.add_many(fl.Box(2, 2, 1), tiles, body=fl.Static())
        world.ball = world.add(fl.Sphere(1), at=(0, 0, 1), body=fl.Rigid())

    bench = Bench(start, floor=False)
    ball = bench.world.ball
    heights = bench.run(9, lambda it: setattr(ball, "velocity", (30, 0, -1)), lambda it: ball.z)
    assert min(heights) > 0.9 and ball.x > 200
    assert bench.world._store.physics.space.world.get_num_rigid_bodies() < 900
    assert bench.world.ray((290, 15, 5), (0, 0, -1)).distance == pytest.approx(5, abs=0.01)


@pytest.mark.parametrize("body", [fl.Rigid(), fl.Character()])
def test_what_falls_out_of_the_world_is_reported_once_and_can_come_back(capsys, body):
    bench, thing = dropped(fl.Capsule(), body, at=(60, 0, 3), tag="stray")
    bench.run(8)
    assert thing.fallen and len(set(bench.run(1, watch=lambda world: thing.z))) == 1
    assert capsys.readouterr().err.count("stray> fell out of the world") == 1
    assert bench.world._store.physics.space.step() is None
    bench.do(lambda world: setattr(thing, "position", (0, 0, 1))).run(1)
    assert not thing.fallen and 0.3 < thing.z < 1


def test_a_stack_of_ten_stands_for_a_minute():
    def start(world):
        places = [(0.02 * (n % 3), 0, n + 0.5) for n in range(10)]
        world.stack = world.add_many(fl.Box(1), places, body=fl.Rigid())

    (bench := Bench(start)).run(60)
    assert bench.world.stack[9].position == pytest.approx((0, 0, 9.5), abs=0.15)


def test_a_pyramid_of_real_cans_stands():
    places = [
        (0.07 * (n + row / 2), 0, 0.06 + 0.12 * row) for row in range(4) for n in range(4 - row)
    ]

    def start(world):
        world.cans = world.add_many(fl.Cylinder(0.033, 0.12), places, body=fl.Rigid(mass=0.015))

    (bench := Bench(start)).run(4)
    assert np.array(bench.world.cans.position) == pytest.approx(np.array(places), abs=0.025)


@given(st.integers(0, 2**32))
def test_random_bodies_thrown_about_stay_finite_and_above_the_floor(seed):
    chance = np.random.default_rng(seed)
    shapes = fl.Box(1), fl.Sphere(), fl.Cylinder(), fl.Capsule(), fl.Cone(), lump

    def start(world):
        world.add(sheet, body=fl.Static()) if seed % 2 else block(
            world, (80, 80, 0.2), (0, 0, -0.1)
        )
        for n in range(12):
            body = fl.Rigid(mass=10 ** chance.uniform(0, 1.5), bounce=chance.uniform(0, 0.8))
            at, turn = (*chance.uniform(-1, 1, 2), 3 + 3 * n), chance.uniform(0, 360, 3)
            size = chance.uniform(0.3, 1.4)
            thing = world.add(shapes[n % 6], at, rotation=turn, scale=size, body=body, tag="thing")
            thing.velocity = chance.uniform((-2, -2, -80), (2, 2, 0))

    (bench := Bench(start, floor=False)).run(3)
    things = bench.world.all("thing")
    assert np.isfinite([things.position, things.rotation]).all()
    assert (things.z > -0.15)[np.abs(things.position[:, :2]).max(axis=1) < 38].all()


@pytest.mark.slow
def test_a_thousand_matches_leak_nothing():
    def start(world):
        world.add(sheet, body=fl.Static())
        crates = world.add_many(fl.Box(1), [(0, 0, n + 1) for n in range(8)], body=fl.Rigid())
        world.add(fl.Box(1), (9, 0, 2), body=fl.Rigid(TABLE))
        world.add(fl.Capsule(), (3, 0, 1), body=fl.Character())
        world.add(fl.Box(2, 4, 1), (-5, 0, 1), body=fl.Vehicle())
        world.join(crates[0], crates[1], fl.Hinge((0, 0, 1.5)))
        world.on_contact(crates[0], lambda contact: None)

    def megabytes_after(matches):
        for _ in range(matches):
            game.simulate(seconds=0.2)
        return psutil.Process().memory_info().rss / 1e6

    game = game_of(start)
    before = megabytes_after(200)
    assert megabytes_after(1000) - before < 8


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (lambda it: fl.Rigid(mass=0), "What never moves is fl.Static()"),
        (lambda it: fl.Rigid(mass=math.nan), "mass must be finite"),
        (lambda it: fl.Rigid(friction=-1), "friction runs from 0"),
        (lambda it: it.add(lump, body=fl.Rigid("mesh")), 'Give it the shape "hull"'),
        (lambda it: it.add(lump, body=fl.Kinematic("mesh")), "cannot be a triangle mesh"),
        (lambda it: it.add(lump, body=fl.Rigid("cube")), "no shape 'cube'"),
        (lambda it: it.add(lump, body=fl.Rigid), "write fl.Rigid()"),
        (lambda it: it.add(lump, body=fl.Rigid(), scale=0), "scale must be above 0"),
        (lambda it: it.add(fl.Empty(), body=fl.Rigid()), "Give it a shape"),
        (lambda it: it.add(lump, body=fl.Rigid(), speed=1), "an entity uses that name"),
        (lambda it: it.add(lump, body=fl.Rigid(), parent=it.floor), "cannot have a parent"),
        (lambda it: it.add(lump, body=fl.Rigid()).impulse((math.inf, 0)), "must be finite"),
        (lambda it: it.add(lump, body=fl.Rigid()).walk((1, 0)), "has no walk"),
        (lambda it: setattr(it.floor, "scale", -1), "scale must be above 0"),
        (lambda it: it.ray((0, 0), (0, 0)), "direction cannot be 0"),
        (lambda it: it.on_contact(it.add(lump), print), "needs a body"),
        (lambda it: it.join(it.floor, None, fl.Fixed()), "Rigid body first"),
        (lambda it: fl.Rigid(5), "write mass=5"),
        (lambda it: it.add(lump, body=fl.Rigid(), mass=5), "write body=fl.Rigid(mass="),
        (lambda it: it.add(lump).impulse((1, 0)), "An entity with `body=fl.Rigid()`"),
        (lambda it: it.on_contact("can", lambda a, b: 0), "will be called with one Contact"),
        (lambda it: it.every(1, lambda dt: 0), "will be called with no arguments"),
        (lambda it: fl.Terrain([1, 2]), "grid of numbers"),
    ],
)
def test_bad_input_is_refused_at_the_makers_line(start, words):
    message = mistake_in(lambda: Bench(start))
    assert words in message and "test_bodies.py" in message
