"""What both backends promise."""

import gc
import math
import subprocess
import sys

import pytest

from fliperama.errors import UserError
from fliperama.physics import backends
from fliperama.physics.backends import BACKENDS, backend_build, open_world
from fliperama.physics.planar.world import WALLS, Box, Capsule, Part, PhysicsConfig, hinge_gap

SOLID, CHAIN, GHOST = 1, 2, 3
PHYSICS = PhysicsConfig(10.0, ((SOLID, SOLID), (SOLID, CHAIN)))
SECOND = 90
CRATE = (Part(Box(1, 1), 10),)
LINK = Capsule(0.1, 0.5)
ARM = (Part(LINK, 8), Part(LINK, 4, 0, -0.25, -0.25), Part(LINK, 4, 1, -0.25, -0.25, swing=1.0))


@pytest.fixture(params=BACKENDS)
def backend(request):
    return request.param


@pytest.fixture
def world(backend):
    return open_world(backend, PHYSICS)


def add(world, parts, x=0.0, z=100.0, angle=0.0, layer=None, friction=0.5):
    layer = layer or (SOLID if len(parts) == 1 else CHAIN)
    return world.add_body(parts, x, z, angle, layer, friction)


def momentum(parts, body):
    return sum(part.mass * pose.vx for part, pose in zip(parts, body.poses(), strict=True))


def bend(body, part):
    poses = body.poses()
    return math.remainder(poses[part].angle - poses[part - 1].angle, math.tau)


def test_a_body_starts_where_it_is_put_and_angles_run_anticlockwise(world, backend):
    poses = add(world, ARM, 2, 5, math.pi / 2).poses()
    assert world.name == backend
    for pose, x in zip(poses, (2, 2.5, 3), strict=True):
        assert pose == pytest.approx((x, 5, math.pi / 2, 0, 0, 0), abs=1e-5)


@pytest.mark.parametrize("parts", [CRATE, ARM])
def test_free_flight_has_gravity_and_no_drag(world, parts):
    body = add(world, parts)
    body.add_velocity(3, 4)
    world.step(SECOND)
    x, z, _, vx, vz, _ = body.poses()[0]
    assert (x, vx, vz) == pytest.approx((3, 3, -6), abs=0.01)
    assert z == pytest.approx(99, abs=0.07)


@pytest.mark.parametrize("parts", [CRATE, ARM])
def test_a_spin_turns_the_whole_body(world, parts):
    body = add(world, parts)
    body.add_velocity(0, 0, 2)
    world.step(SECOND // 3)
    assert [pose.angle for pose in body.poses()] == pytest.approx([2 / 3] * len(parts), abs=0.02)


@pytest.mark.parametrize(("parts", "impulse"), [(CRATE, 30), (ARM, 30), (ARM, 200)])
def test_an_impulse_gives_its_momentum_once(world, parts, impulse):
    body = add(world, parts)
    body.apply_impulse(0, impulse, 0)
    world.step(3)
    assert momentum(parts, body) == pytest.approx(impulse, rel=0.05)
    assert hinge_gap(parts, body.poses()) < 0.03


def test_boxes_rest_on_the_floor_on_walls_and_on_each_other(world):
    wall = world.add_wall(5, 1, Box(3, 2))
    low, high, raised = add(world, CRATE, 0, 0.6), add(world, CRATE, 0, 2), add(world, CRATE, 5, 3)
    world.step(3 * SECOND)
    heights = [body.poses()[0].z for body in (low, high, raised)]
    assert heights == pytest.approx([0.5, 1.5, 2.5], abs=0.02)
    wall.remove()
    low.remove()
    world.step(2 * SECOND)
    assert [body.poses()[0].z for body in (high, raised)] == pytest.approx([0.5, 0.5], abs=0.02)


def test_friction_stops_a_slide(world):
    rough, smooth = add(world, CRATE, 0, 0.5), add(world, CRATE, 20, 0.5, friction=0.0)
    world.step(10)
    for body in (rough, smooth):
        body.add_velocity(4, 0)
    world.step(2 * SECOND)
    assert rough.poses()[0].x == pytest.approx(4**2 / (2 * 0.5 * 10), abs=0.25)
    assert smooth.poses()[0].vx == pytest.approx(4, abs=0.05)


def test_only_paired_layers_collide_and_a_layer_can_change(world):
    add(world, CRATE, 0, 0.5)
    upper = add(world, CRATE, 0, 1.6)
    world.step(SECOND)
    assert upper.poses()[0].z == pytest.approx(1.5, abs=0.02)
    upper.set_layer(GHOST, 0.5)
    world.step(2 * SECOND)
    assert upper.poses()[0].z == pytest.approx(0.5, abs=0.02)


def test_motors_turn_each_part_against_its_parent(world):
    body = add(world, ARM)
    body.drive([1, -1.5, 0.5], [500] * 3)
    world.step(SECOND)
    turned = body.poses()[0].angle, bend(body, 1), bend(body, 2)
    assert turned == pytest.approx((1, -1.5, 0.5), abs=0.08)


def test_a_motor_has_only_its_torque(world):
    body = add(world, ARM)
    body.drive([50, 0, 0], [3, 500, 500])
    world.step(SECOND)
    inertia = sum(part.inertia for part in ARM) + 8 * 0.375**2 + 4 * 0.125**2 + 4 * 0.625**2
    assert body.poses()[0].spin == pytest.approx(3 / inertia, rel=0.1)


def test_a_hinge_stops_at_its_swing_and_comes_back(world):
    body = add(world, ARM)
    for speed in (4, -4):
        body.drive([0, 0, speed], [500, 500, 20])
        world.step(SECOND)
        assert bend(body, 2) == pytest.approx(math.copysign(1, speed), abs=0.08)


def test_one_part_has_no_motor(world):
    with pytest.raises(TypeError, match="no motors"):
        add(world, CRATE).drive([1], [1])


@pytest.mark.parametrize("parts", [CRATE, ARM])
def test_a_new_body_inherits_nothing_from_a_removed_one(world, parts):
    old = add(world, parts)
    old.add_velocity(5, 5, 5)
    if parts is ARM:
        old.drive([3] * 3, [100] * 3)
    world.step(10)
    old.apply_impulse(0, 100, 0)
    old.remove()
    world.step(3 * SECOND)
    new = add(world, parts, 1, 50)
    world.step(SECOND)
    # One that pybullet takes from its pool spends a substep waking.
    assert new.poses()[0] == pytest.approx((1, 45, 0, 0, -10, 0), abs=0.12)
    world.step(6 * SECOND)
    assert 0 < new.poses()[0].z < 1.36


def test_a_ray_finds_the_nearest_thing_in_its_layers(world):
    wall = world.add_wall(9, 5, Box(2, 10))
    crate, arm = add(world, CRATE, 6, 4), add(world, ARM, 3, 5)
    for layers, x, body, part in (
        ((WALLS, SOLID, CHAIN), 2.9, arm, 2),
        ((WALLS, SOLID), 5.5, crate, 0),
        ((WALLS,), 8, None, 0),
    ):
        hit = world.ray((0, 4), (10, 4), layers)
        assert hit[:5] == pytest.approx((x / 10, x, 4, -1, 0), abs=0.03)
        assert (hit.body, hit.part) == (body, part)
    assert world.ray((0, 2), (0, -2), [WALLS])[:5] == pytest.approx((0.5, 0, 0, 0, 1), abs=0.01)
    for gone in (wall, crate, arm):
        gone.remove()
    assert world.ray((0, 4), (10, 4), range(8)) is None


@pytest.mark.parametrize("parts", [CRATE, ARM])
def test_a_ray_follows_a_moving_body_and_leaves_the_one_that_it_starts_in(world, parts):
    body = add(world, parts)
    body.add_velocity(6, 0)
    world.step(30)
    x, z, *_ = body.poses()[0]
    assert world.ray((x - 3, z), (x + 3, z), [SOLID, CHAIN]).body is body
    assert world.ray((x, z), (x + 3, z), [SOLID, CHAIN]) is None


def test_rays_have_no_effect_on_the_simulation(backend):
    def fall(rays):
        world = open_world(backend, PHYSICS)
        bodies = [add(world, (CRATE, ARM)[n % 2], 0.1 * n, 2 + 2 * n, n) for n in range(6)]
        for _ in range(SECOND):
            world.step(3, bodies if rays else ())
            for height in range(rays):
                world.ray((-5, height), (5, 0.5), range(8))
        return [body.poses() for body in bodies]

    assert fall(4) == fall(0)


def test_a_step_lists_once_each_thing_that_a_watched_body_touched(world):
    left, right = add(world, CRATE, 0, 0.5, friction=0), add(world, CRATE, 3, 0.5, friction=0)
    assert world.step(10) == []
    left.add_velocity(8, 0)
    floor, blow = world.step(30, [left])
    assert (floor.body, floor.other, blow.body, blow.other) == (left, None, left, right)
    assert (floor.z, floor.normal_z) == pytest.approx((0, 1), abs=0.03)
    assert (blow.x, blow.normal_x) == pytest.approx((2.5, -1), abs=0.12)


def test_a_contact_names_the_part_and_is_seen_from_both_sides(world):
    crate, arm = add(world, CRATE, 0, 0.5), add(world, ARM, 0, 2.6)
    contacts = {(it.body, it.other): it for it in world.step(30, [crate, arm])}
    assert contacts.keys() == {(crate, None), (crate, arm), (arm, crate)}
    assert contacts[arm, crate].part == 2
    pushes = contacts[arm, crate].normal_z, contacts[crate, arm].normal_z
    assert pushes == pytest.approx((1, -1), abs=0.03)


def tumble(backend):
    world = open_world(backend, PHYSICS)
    bodies = [add(world, (CRATE, ARM)[n % 2], 0.1 * n, 2 + 2 * n, n) for n in range(8)]
    world.step(4 * SECOND)
    return [body.poses() for body in bodies]


def test_a_pile_up_repeats_exactly_and_stays_above_the_floor(backend):
    poses = tumble(backend)
    assert poses == tumble(backend)
    assert min(pose.z for body in poses for pose in body) > 0.05


def crash(backend, look):
    """Hard enough to stretch Panda3D's hinges, and to knock pybullet's boxes off the plane."""
    world = open_world(backend, PHYSICS)
    bodies = [add(world, (CRATE, ARM)[n % 2], 0.1 * n, 2 + 2 * n, n) for n in range(12)]
    for n, body in enumerate(bodies):
        body.add_velocity(0, -30, n)
    for _ in range(SECOND):
        world.step(3)
        look(bodies)
    return [body.poses() for body in bodies]


def test_reading_poses_has_no_effect_on_the_simulation(backend):
    def read_twice(bodies):
        for body in bodies:
            assert body.poses() == body.poses()

    assert crash(backend, read_twice) == crash(backend, lambda bodies: None)


@pytest.mark.parametrize("parts", [CRATE, ARM])
def test_poses_show_an_added_velocity_at_once(world, parts):
    body = add(world, parts)
    world.step(1)
    body.poses().clear()
    body.add_velocity(3, 0)
    assert [pose.vx for pose in body.poses()] == pytest.approx([3] * len(parts))


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda world: add(world, ARM).apply_impulse(-1, 1, 0), IndexError, "no part -1"),
        (lambda world: add(world, ARM).apply_impulse(3, 1, 0), IndexError, "no part 3"),
        (lambda world: add(world, ARM).drive([1], [1, 1, 1]), ValueError, "3 speeds"),
        (lambda world: add(world, CRATE).set_layer(0, 1), ValueError, "from 1 to 7, not 0"),
        (lambda world: add(world, CRATE, layer=8), ValueError, "from 1 to 7, not 8"),
        (lambda world: PhysicsConfig(10, ((1, 9),)), ValueError, "from 1 to 7, not 9"),
        (lambda world: add(world, ()), ValueError, "no parent"),
        (lambda world: add(world, CRATE * 2), ValueError, "part 1 needs an earlier part"),
        (lambda world: add(world, (Part(LINK, 0),)), ValueError, "mass above 0"),
        (lambda world: world.ray((0, 1), (1, 1), [8]), ValueError, "from 0 to 7, not 8"),
        (lambda world: world.step(-1), ValueError, "-1 substeps"),
    ],
)
def test_a_mistake_is_refused(world, mistake, error, words):
    with pytest.raises(error, match=words):
        mistake(world)


@pytest.mark.parametrize("parts", [CRATE, ARM])
def test_what_was_removed_cannot_reach_its_successor(world, parts):
    old, wall = add(world, parts), world.add_wall(50, 1, Box(3, 2))
    old.remove()
    wall.remove()
    new = add(world, parts)
    for use in (old.remove, old.poses, lambda: old.add_velocity(9, 0), wall.remove):
        with pytest.raises(RuntimeError, match="has been removed"):
            use()
    assert new.poses()[0] == pytest.approx((0, 100, 0, 0, 0, 0))


def test_a_closed_pybullet_world_cannot_step_the_next_one():
    from fliperama.physics.planar.pybullet_world import bullet

    closed = open_world("pybullet", PHYSICS)
    closed.close()
    body = add(open_world("pybullet", PHYSICS), ARM)
    with pytest.raises(bullet.error, match="Not connected"):
        closed.step(SECOND)
    assert body.poses()[0].z == 100


def test_a_dropped_pybullet_world_disconnects_without_waiting_for_the_collector():
    from fliperama.physics.planar.pybullet_world import bullet

    def connections():
        return sum(bullet.isConnected(client) for client in range(200))

    gc.collect()
    gc.disable()
    try:
        before, world = connections(), open_world("pybullet", PHYSICS)
        body = add(world, ARM)
        assert connections() == before + 1
        del world, body
        assert connections() == before
    finally:
        gc.enable()


def test_a_missing_pybullet_is_passed_over_or_explained(monkeypatch):
    assert backends.default_backend() == "pybullet"
    monkeypatch.setitem(sys.modules, "pybullet", None)
    assert backends.default_backend() == "panda"
    with pytest.raises(UserError, match=r"pip install '\.\[pybullet\]'"):
        open_world("pybullet", PHYSICS)


def test_builds_are_told_apart_and_loading_one_prints_nothing():
    assert backend_build("panda") != backend_build("pybullet")
    code = "import fliperama.physics.planar.pybullet_world"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert done.stdout + done.stderr == b""
