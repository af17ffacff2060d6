"""What both backends promise."""

import gc
import math
import subprocess
import sys

import pytest

from fliperama.errors import UserError
from fliperama.physics import backends
from fliperama.physics.backends import BACKENDS, build_of, open_world
from fliperama.physics.world import Box, Capsule, Laws, Part, hinge_gap

SOLID, CHAIN, GHOST = 1, 2, 3
LAWS = Laws(10.0, ((SOLID, SOLID), (SOLID, CHAIN)))
SECOND = 90
CRATE = (Part(Box(1, 1), 10),)
LINK = Capsule(0.1, 0.5)
ARM = (Part(LINK, 8), Part(LINK, 4, 0, -0.25, -0.25), Part(LINK, 4, 1, -0.25, -0.25, swing=1.0))


@pytest.fixture(params=BACKENDS)
def backend(request):
    return request.param


@pytest.fixture
def world(backend):
    return open_world(backend, LAWS)


def add(world, blueprint, x=0.0, z=100.0, angle=0.0, layer=None, friction=0.5):
    layer = layer or (SOLID if len(blueprint) == 1 else CHAIN)
    return world.add_body(blueprint, x, z, angle, layer, friction)


def momentum(blueprint, body):
    return sum(part.mass * pose.vx for part, pose in zip(blueprint, body.poses(), strict=True))


def bend(body, part):
    poses = body.poses()
    return math.remainder(poses[part].angle - poses[part - 1].angle, math.tau)


def test_a_body_starts_where_it_is_put_and_angles_run_anticlockwise(world, backend):
    poses = add(world, ARM, 2, 5, math.pi / 2).poses()
    assert world.name == backend
    for pose, x in zip(poses, (2, 2.5, 3), strict=True):
        assert pose == pytest.approx((x, 5, math.pi / 2, 0, 0, 0), abs=1e-5)


@pytest.mark.parametrize("blueprint", [CRATE, ARM])
def test_free_flight_has_gravity_and_no_drag(world, blueprint):
    body = add(world, blueprint)
    body.shove(3, 4)
    world.step(SECOND)
    x, z, _, vx, vz, _ = body.poses()[0]
    assert (x, vx, vz) == pytest.approx((3, 3, -6), abs=0.01)
    assert z == pytest.approx(99, abs=0.07)


@pytest.mark.parametrize("blueprint", [CRATE, ARM])
def test_a_spin_turns_the_whole_body(world, blueprint):
    body = add(world, blueprint)
    body.shove(0, 0, 2)
    world.step(SECOND // 3)
    assert [pose.angle for pose in body.poses()] == pytest.approx(
        [2 / 3] * len(blueprint), abs=0.02
    )


@pytest.mark.parametrize(("blueprint", "impulse"), [(CRATE, 30), (ARM, 30), (ARM, 200)])
def test_a_push_gives_its_momentum_once(world, blueprint, impulse):
    body = add(world, blueprint)
    body.push(0, impulse, 0)
    world.step(3)
    assert momentum(blueprint, body) == pytest.approx(impulse, rel=0.05)
    assert hinge_gap(blueprint, body.poses()) < 0.03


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
        body.shove(4, 0)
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


@pytest.mark.parametrize("blueprint", [CRATE, ARM])
def test_a_new_body_inherits_nothing_from_a_removed_one(world, blueprint):
    old = add(world, blueprint)
    old.shove(5, 5, 5)
    if blueprint is ARM:
        old.drive([3] * 3, [100] * 3)
    world.step(10)
    old.push(0, 100, 0)
    old.remove()
    world.step(3 * SECOND)
    new = add(world, blueprint, 1, 50)
    world.step(SECOND)
    # One that pybullet takes from its pool spends a substep waking.
    assert new.poses()[0] == pytest.approx((1, 45, 0, 0, -10, 0), abs=0.12)
    world.step(6 * SECOND)
    assert 0 < new.poses()[0].z < 1.36


def tumble(backend):
    world = open_world(backend, LAWS)
    bodies = [add(world, (CRATE, ARM)[n % 2], 0.1 * n, 2 + 2 * n, n) for n in range(8)]
    world.step(4 * SECOND)
    return [body.poses() for body in bodies]


def test_a_pile_up_repeats_exactly_and_stays_above_the_floor(backend):
    poses = tumble(backend)
    assert poses == tumble(backend)
    assert min(pose.z for body in poses for pose in body) > 0.05


def test_a_dropped_pybullet_world_disconnects_without_waiting_for_the_collector():
    from fliperama.physics.pybullet_world import bullet

    def connections():
        return sum(bullet.isConnected(client) for client in range(200))

    gc.collect()
    gc.disable()
    try:
        before, world = connections(), open_world("pybullet", LAWS)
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
        open_world("pybullet", LAWS)


def test_builds_are_told_apart_and_loading_one_prints_nothing():
    assert build_of("panda") != build_of("pybullet")
    code = "import fliperama.physics.pybullet_world"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    assert done.stdout + done.stderr == b""
