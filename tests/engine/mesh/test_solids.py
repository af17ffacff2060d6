import math

import numpy as np
import pytest

from fliperama.mesh.color import WHITE
from fliperama.mesh.mesh import join
from fliperama.mesh.model import Clip, Model, Move, Skeleton
from fliperama.mesh.shapes import arc
from fliperama.mesh.solids import box, capsule, cylinder, dome, extrusion, sphere, tube

L_SHAPE = [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)]
SOLIDS = {
    "box": (box((1, 2, 3), WHITE), 6),
    "bevelled box": (box((1, 2, 3), WHITE, 0.03), 6),
    "sphere": (sphere(2, WHITE, 64), 32 / 3 * math.pi),
    "ellipsoid": (sphere((1, 2, 3), WHITE, 64), 8 * math.pi),
    "dome": (dome(1, WHITE, 64), 2 / 3 * math.pi),
    "capsule": (capsule(1, 2, WHITE, 64), 10 / 3 * math.pi),
    "cone": (cylinder(1, 3, WHITE, 64, top_radius=0), math.pi),
    "tube": (tube([(0, 0, 0), (6, 0, 8)], 0.1, WHITE, 64), 0.101 * math.pi),
    "bent tube": (
        tube(np.pad(arc((0, 0), 10, 0, 180, 32), ((0, 0), (0, 1))), 0.1, WHITE, 64),
        0.1 * math.pi**2,
    ),
    "faceted": (sphere(2, WHITE, 64).faceted(), 32 / 3 * math.pi),
    "concave": (extrusion(L_SHAPE, 2, WHITE), 6),
    "clockwise": (extrusion(L_SHAPE[::-1], 2, WHITE), 6),
    "mirrored": (extrusion(L_SHAPE, 2, WHITE).placed((3, 1, 2), pitch=1, roll=2).mirrored(), 6),
}


@pytest.mark.parametrize(("mesh", "volume"), SOLIDS.values(), ids=SOLIDS)
def test_solids_are_closed_and_face_outward(mesh, volume):
    a, b, c = mesh.positions[mesh.triangles].transpose(1, 0, 2)
    assert (a * np.cross(b, c)).sum() / 6 == pytest.approx(volume, rel=0.01)
    facing = np.cross(b - a, c - a)[:, None] * mesh.normals[mesh.triangles]
    assert (facing.sum(axis=2) > 0).all()
    assert np.linalg.norm(mesh.normals, axis=1) == pytest.approx(1)


def test_an_outline_has_no_gap_at_a_corner():
    cube = box((2, 2, 2), WHITE)
    assert cube.hull_directions() == pytest.approx(cube.positions / math.sqrt(3))


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (Move(heading=math.pi / 2), (-2, 1, 3)),
        (Move(pitch=math.pi / 2), (1, -3, 2)),
        (Move(roll=math.pi / 2), (-3, 2, 1)),
        (Move(roll=math.pi / 2, pitch=math.pi / 2, heading=math.pi / 2), (1, -3, 2)),
        (Move(scale=(2, 1, 1), roll=math.pi / 2, shift=(0, 0, 5)), (-3, 2, 7)),
    ],
)
def test_the_axes_and_order_of_a_move(move, expected):
    [[matrix]] = Model(box((1, 1, 1), WHITE)).matrices([{0: move}])
    assert (matrix @ (1, 2, 3, 1))[:3] == pytest.approx(expected)


def test_a_joint_turns_about_its_pivot_and_follows_its_parent():
    skeleton = Skeleton()
    shoulder, elbow = skeleton.chain("arm", [(1, 0, 0), (2, 0, 0)])
    bend = Clip("bend", 1, lambda phase: {n: Move(roll=phase * math.pi / 2) for n in (1, 2)})
    poses = Model(box((1, 1, 1), WHITE), skeleton, (bend,)).baked_poses()
    assert poses[0, elbow] == pytest.approx(np.eye(4))
    assert (poses[-1, shoulder] @ (2, 0, 0, 1))[:3] == pytest.approx((1, 0, 1))
    assert (poses[-1, elbow] @ (3, 0, 0, 1))[:3] == pytest.approx((0, 0, 1))


def test_joining_keeps_each_part_its_joint_and_its_triangles():
    left, right = box((1, 1, 1), WHITE).on(1), sphere(1, WHITE).placed((5, 0, 0)).on(2)
    both = join(left, right)
    joints, x = both.joints[both.triangles], both.positions[both.triangles][..., 0]
    assert ((joints == 2) == (x > 2)).all()
    assert len(both.triangles) == len(left.triangles) + len(right.triangles)
