import numpy as np
import pytest

import fliperama as fl
from tests.support.bodies import Bench, block

TOP = fl.Vec3(0, 0, 10)


def joined(joint, mass=2, gravity=1, held_by=None, **options):
    """A bar that reaches 2 m along X from TOP."""

    def start(world):
        body = fl.Rigid(mass=mass, gravity=gravity, damping=0.3)
        world.bar = block(world, (2, 0.3, 0.3), TOP + (1, 0, 0), body=body)
        world.post = held_by and block(world, (1, 1, 1), TOP, (0, 0, 30), body=held_by)
        world.joint = world.join(world.bar, world.post, joint, **options)

    bench = Bench(start)
    return bench, bench.world.bar, bench.world.joint


@pytest.mark.parametrize("held_by", [None, fl.Static()])
@pytest.mark.parametrize(("limits", "angle"), [(None, 90), ((-10, 40), 40)])
def test_a_hinge_swings_to_its_limit(held_by, limits, angle):
    bench, bar, hinge = joined(fl.Hinge(TOP, (0, 1, 0), limits=limits), held_by=held_by)
    bench.run(20)
    assert (hinge.position, bar.rotation.y) == pytest.approx((angle, angle), abs=4)
    assert bar.distance_to(TOP) == pytest.approx(1, abs=0.02)


@pytest.mark.parametrize(("speed", "force", "angle"), [(-10, 30, -30), (20, 30, 60)])
def test_a_hinges_motor_keeps_its_speed(speed, force, angle):
    bench, bar, hinge = joined(fl.Hinge(TOP, (0, 1, 0)))
    bench.run(3, lambda world: hinge.motor(speed, force))
    assert (hinge.position, bar.rotation.y) == pytest.approx((angle, angle), abs=2)


@pytest.mark.parametrize(("force", "travel"), [(0, -1), (5, -1), (25, 2)])
def test_a_sliders_motor_lifts_what_its_force_can(force, travel):
    bench, bar, slider = joined(fl.Slider((0, 0, 1), limits=(-1, 2)))
    bench.do(lambda world: slider.motor(1, force)).run(4)
    assert (slider.position, *bar.position) == pytest.approx((travel, 1, 0, 10 + travel), abs=0.1)


@pytest.mark.parametrize(("limit", "drop"), [(None, 1), (30, 0.5)])
def test_a_ball_joint_hangs_within_its_cone(limit, drop):
    bench, bar, _ = joined(fl.Ball(TOP, limit=limit))
    bench.run(20)
    assert (bar.distance_to(TOP), 10 - bar.z) == pytest.approx((1, drop), abs=0.06)


def test_a_fixed_joint_goes_with_its_holder_and_ends_with_it():
    bench, bar, joint = joined(fl.Fixed(), held_by=fl.Kinematic())
    bench.run(3)
    bench.run(1, lambda world: world.post.turn(z=3))
    assert bar.position == pytest.approx((0, 1, 10), abs=0.1) and not joint.broken
    bench.do(lambda world: world.post.remove()).run(1)
    assert joint.broken and bar.z < 7


@pytest.mark.parametrize("stiffness", [20, 1e7])
def test_a_spring_stretches_by_its_load(stiffness):
    bench, _bar, spring = joined(fl.Spring(stiffness, 8, to=TOP + (1, 0, 3)))
    bench.run(8)
    assert spring.position == pytest.approx(3 + 2 * 9.81 / stiffness, abs=0.06)


@pytest.mark.parametrize(
    "kind", [fl.Fixed(), fl.Ball(TOP + (1, 0, 1)), fl.Spring(500, 60, to=(1, 0, 12))]
)
@pytest.mark.parametrize(("mass", "breaks"), [(5, False), (15, True)])
def test_a_joint_breaks_under_more_than_its_strength(kind, mass, breaks):
    bench, bar, joint = joined(kind, mass, breaks_at=100)
    bench.run(2)
    assert (joint.broken, bar.z < 5) == (breaks, breaks)


def test_a_chain_holds_together():
    def start(world):
        world.links, last = [], None
        for n in range(10):
            world.links.append(
                block(world, (0.5, 0.1, 0.1), TOP + (n / 2 + 0.25, 0), body=fl.Rigid())
            )
            world.join(world.links[-1], last, fl.Ball(TOP + (n / 2, 0)))
            last = world.links[-1]

    bench = Bench(start)
    reach = bench.run(10, watch=lambda world: world.links[-1].distance_to(TOP))
    assert np.max(reach) < 5.2
