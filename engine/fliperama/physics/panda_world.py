"""The backend that every desktop has: the Bullet inside Panda3D.

Parts are rigid bodies held to the plane and joined by hinge constraints. The plane is Bullet's XY,
where angles have our sign.
"""

import math
from collections.abc import Sequence

import numpy as np
from panda3d import bullet
from panda3d.core import (
    BitMask32,
    PandaSystem,
    Point3,
    TransformState,
    Vec3,
    load_prc_file_data,
)

from fliperama.physics.world import (
    SUBSTEP_SECONDS,
    WALLS,
    Blueprint,
    Box,
    Capsule,
    Laws,
    Pose,
    assemble,
    hinge_gap,
    split_push,
)

VERSION = f"panda3d {PandaSystem.get_version_string()}"

# Bullet's worlds take these two from the configuration alone.
load_prc_file_data("", "bullet-filter-algorithm groups-mask\nbullet-solver-iterations 16")

_LAYERS = 8
_HALF_DEPTH = 4.0  # so that overlapping boxes always part within the plane
_AXIS = Vec3(0, 0, 1)
_MOST_GAP = 0.06


def _shape(shape: Box | Capsule) -> bullet.BulletShape:
    if isinstance(shape, Box):
        return bullet.BulletBoxShape(Vec3(shape.width / 2, shape.height / 2, _HALF_DEPTH))
    if shape.length:
        return bullet.BulletCapsuleShape(shape.radius, shape.length, bullet.Y_up)
    return bullet.BulletSphereShape(shape.radius)


def _transform(x: float, z: float, angle: float) -> TransformState:
    return TransformState.make_pos_hpr(Vec3(x, z, 0), Vec3(math.degrees(angle), 0, 0))


def _node(shape: bullet.BulletShape, pose: Pose) -> bullet.BulletRigidBodyNode:
    node = bullet.BulletRigidBodyNode("")
    node.add_shape(shape)
    node.set_transform(_transform(pose.x, pose.z, pose.angle))
    return node


class _Wall:
    def __init__(
        self, world: bullet.BulletWorld, shape: bullet.BulletShape, x: float, z: float
    ) -> None:
        self._world, self._node = world, _node(shape, Pose(x, z, 0.0))
        self._node.set_friction(1.0)
        self._node.set_into_collide_mask(BitMask32.bit(WALLS))
        world.attach(self._node)

    def remove(self) -> None:
        self._world.remove(self._node)


class _Body:
    def __init__(self, world: bullet.BulletWorld, blueprint: Blueprint, start: Pose) -> None:
        self._world, self._blueprint = world, blueprint
        self._nodes: list[bullet.BulletRigidBodyNode] = []
        self._hinges: list[bullet.BulletHingeConstraint] = []
        self._attached = False
        for part, pose in zip(blueprint, assemble(blueprint, start), strict=True):
            node = _node(_shape(part.shape), pose)
            node.set_mass(part.mass)
            node.set_inertia(Vec3(part.inertia))
            node.set_linear_factor(Vec3(1, 1, 0))
            node.set_angular_factor(_AXIS)
            node.set_deactivation_enabled(False)
            self._nodes.append(node)
            if part.parent >= 0:
                hinge = bullet.BulletHingeConstraint(
                    node,
                    self._nodes[part.parent],
                    TransformState.make_pos(Vec3(0, -part.offset, 0)),
                    TransformState.make_pos(Vec3(0, part.pivot, 0)),
                )
                if part.swing:
                    hinge.set_limit(-math.degrees(part.swing), math.degrees(part.swing))
                self._hinges.append(hinge)
        self._upright: bullet.BulletHingeConstraint | None = None

    def poses(self) -> list[Pose]:
        poses = self._read()
        if self._hinges and hinge_gap(self._blueprint, poses) > _MOST_GAP:
            self._mend(poses)
            return self._read()
        return poses

    def _mend(self, poses: list[Pose]) -> None:
        """Close the hinges that a crash has stretched, keeping the centre of mass where it is."""
        bends = [
            (pose.angle - poses[part.parent].angle, 0.0)
            for part, pose in zip(self._blueprint[1:], poses[1:], strict=True)
        ]
        whole = assemble(self._blueprint, poses[0], bends)
        masses = [part.mass for part in self._blueprint]
        shift_x, shift_z = np.average(np.subtract(poses, whole)[:, :2], axis=0, weights=masses)
        shift_z = max(shift_z, -min(pose.z for pose in whole))  # and none of it under the floor
        for node, pose in zip(self._nodes, whole, strict=True):
            node.set_transform(_transform(pose.x + shift_x, pose.z + shift_z, pose.angle))

    def _read(self) -> list[Pose]:
        poses = []
        for node in self._nodes:
            matrix, velocity = node.get_transform().get_mat(), node.get_linear_velocity()
            cell = matrix.get_cell
            angle, spin = math.atan2(cell(0, 1), cell(0, 0)), node.get_angular_velocity().z
            poses.append(Pose(cell(3, 0), cell(3, 1), angle, velocity.x, velocity.y, spin))
        return poses

    def drive(self, speeds: Sequence[float], torques: Sequence[float]) -> None:
        if not self._hinges:
            raise TypeError("a body of one part has no motors")
        if self._upright is None:
            self._upright = bullet.BulletHingeConstraint(self._nodes[0], Point3(), _AXIS)
            self._upright.set_angular_only(True)
            self._hinges.insert(0, self._upright)
            self._world.attach(self._upright)
        for hinge, speed, torque in zip(self._hinges, speeds, torques, strict=True):
            hinge.enable_angular_motor(torque > 0, speed, torque * SUBSTEP_SECONDS)

    def shove(self, vx: float, vz: float, spin: float = 0.0) -> None:
        gain = Vec3(vx, vz, 0)
        for node in self._nodes:
            node.set_linear_velocity(node.get_linear_velocity() + gain)
        if spin:
            centre = self._nodes[0].get_transform().get_pos()
            for node in self._nodes:
                swirl = (_AXIS * spin).cross(node.get_transform().get_pos() - centre)
                node.set_linear_velocity(node.get_linear_velocity() + swirl)
                node.set_angular_velocity(node.get_angular_velocity() + _AXIS * spin)

    def push(self, part: int, impulse_x: float, impulse_z: float) -> None:
        share, rest = split_push(self._blueprint, part, math.hypot(impulse_x, impulse_z))
        self._nodes[part].apply_central_impulse(Vec3(impulse_x, impulse_z, 0) * share)
        self.shove(impulse_x * rest, impulse_z * rest)

    def set_layer(self, layer: int, friction: float) -> None:
        # Layers are compared only when two parts first come near, so the parts enter anew.
        self.remove()
        for node in self._nodes:
            node.set_into_collide_mask(BitMask32.bit(layer))
            node.set_friction(friction)
            self._world.attach(node)
        for hinge in self._hinges:
            self._world.attach(hinge)
        self._attached = True

    def remove(self) -> None:
        if self._attached:
            for hinge in self._hinges:
                self._world.remove(hinge)
            for node in self._nodes:
                self._world.remove(node)
        self._attached = False


class PandaWorld:
    name = "panda"

    def __init__(self, laws: Laws) -> None:
        self._world = world = bullet.BulletWorld()
        world.set_gravity(Vec3(0, -laws.gravity, 0))
        for layer in range(_LAYERS):
            world.set_group_collision_flag(layer, layer, False)
            world.set_group_collision_flag(layer, WALLS, layer != WALLS)
        for first, second in laws.collisions:
            world.set_group_collision_flag(first, second, True)
        _Wall(world, bullet.BulletPlaneShape(Vec3(0, 1, 0), 0), 0, 0)

    def add_wall(self, x: float, z: float, box: Box) -> _Wall:
        return _Wall(self._world, _shape(box), x, z)

    def add_body(
        self, blueprint: Blueprint, x: float, z: float, angle: float, layer: int, friction: float
    ) -> _Body:
        body = _Body(self._world, blueprint, Pose(x, z, angle))
        body.set_layer(layer, friction)
        return body

    def step(self, substeps: int) -> None:
        for _ in range(substeps):
            self._world.do_physics(SUBSTEP_SECONDS, 0)
        # With no window, nothing else frees the transforms that each step makes.
        TransformState.garbage_collect()

    def close(self) -> None:
        """It is small enough to wait for the garbage collector."""
