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
    LAYERS,
    SUBSTEP_SECONDS,
    WALLS,
    Body,
    BodyDef,
    Box,
    Capsule,
    PhysicsConfig,
    Pose,
    check_body,
    check_substeps,
    forward_kinematics,
    hinge_gap,
    split_impulse,
)

VERSION = f"panda3d {PandaSystem.get_version_string()}"

# Bullet's worlds take these two from the configuration alone.
load_prc_file_data("", "bullet-filter-algorithm groups-mask\nbullet-solver-iterations 16")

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
        self._removed = False

    def remove(self) -> None:
        if self._removed:
            raise RuntimeError("this wall has been removed from its world")
        self._world.remove(self._node)
        self._removed = True


class _Body(Body):
    def __init__(self, world: bullet.BulletWorld, parts: BodyDef, start: Pose) -> None:
        super().__init__(parts)
        self._world = world
        self._nodes: list[bullet.BulletRigidBodyNode] = []
        self._hinges: list[bullet.BulletHingeConstraint] = []
        self._attached = False
        for part, pose in zip(parts, forward_kinematics(parts, start), strict=True):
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
        self._known: list[Pose] | None = None
        """The poses, if nothing has changed since they were read: reading is slow."""

    def after_step(self) -> None:
        self._known = None
        if self._hinges and hinge_gap(self._parts, poses := self._poses()) > _MOST_GAP:
            self._close_hinges(poses)
            self._known = None

    def _poses(self) -> list[Pose]:
        self._known = self._known or self._read()
        return list(self._known)

    def _close_hinges(self, poses: list[Pose]) -> None:
        """Close the hinges that a crash has stretched, keeping the centre of mass where it is."""
        bends = [
            (pose.angle - poses[part.parent].angle, 0.0)
            for part, pose in zip(self._parts[1:], poses[1:], strict=True)
        ]
        whole = forward_kinematics(self._parts, poses[0], bends)
        masses = [part.mass for part in self._parts]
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

    def _drive(self, speeds: Sequence[float], torques: Sequence[float]) -> None:
        if self._upright is None:
            self._upright = bullet.BulletHingeConstraint(self._nodes[0], Point3(), _AXIS)
            self._upright.set_angular_only(True)
            self._hinges.insert(0, self._upright)
            self._world.attach(self._upright)
        for hinge, speed, torque in zip(self._hinges, speeds, torques, strict=True):
            hinge.enable_angular_motor(torque > 0, speed, torque * SUBSTEP_SECONDS)

    def _add_velocity(self, vx: float, vz: float, spin: float) -> None:
        self._known = None
        gain = Vec3(vx, vz, 0)
        for node in self._nodes:
            node.set_linear_velocity(node.get_linear_velocity() + gain)
        if spin:
            center = self._nodes[0].get_transform().get_pos()
            for node in self._nodes:
                swirl = (_AXIS * spin).cross(node.get_transform().get_pos() - center)
                node.set_linear_velocity(node.get_linear_velocity() + swirl)
                node.set_angular_velocity(node.get_angular_velocity() + _AXIS * spin)

    def _apply_impulse(self, part: int, impulse_x: float, impulse_z: float) -> None:
        share, rest = split_impulse(self._parts, part, math.hypot(impulse_x, impulse_z))
        self._nodes[part].apply_central_impulse(Vec3(impulse_x, impulse_z, 0) * share)
        self.add_velocity(impulse_x * rest, impulse_z * rest)

    def _set_layer(self, layer: int, friction: float) -> None:
        # Layers are compared only when two parts first come near, so the parts enter anew.
        self._remove()
        for node in self._nodes:
            node.set_into_collide_mask(BitMask32.bit(layer))
            node.set_friction(friction)
            self._world.attach(node)
        for hinge in self._hinges:
            self._world.attach(hinge)
        self._attached = True

    def _remove(self) -> None:
        if self._attached:
            for hinge in self._hinges:
                self._world.remove(hinge)
            for node in self._nodes:
                self._world.remove(node)
        self._attached = False


class PandaWorld:
    name = "panda"

    def __init__(self, config: PhysicsConfig) -> None:
        self._world = world = bullet.BulletWorld()
        self._bodies: list[_Body] = []
        world.set_gravity(Vec3(0, -config.gravity, 0))
        for layer in range(LAYERS):
            world.set_group_collision_flag(layer, layer, False)
            world.set_group_collision_flag(layer, WALLS, layer != WALLS)
        for first, second in config.collisions:
            world.set_group_collision_flag(first, second, True)
        _Wall(world, bullet.BulletPlaneShape(Vec3(0, 1, 0), 0), 0, 0)

    def add_wall(self, x: float, z: float, box: Box) -> _Wall:
        return _Wall(self._world, _shape(box), x, z)

    def add_body(
        self, parts: BodyDef, x: float, z: float, angle: float, layer: int, friction: float
    ) -> _Body:
        check_body(parts, layer)
        body = _Body(self._world, parts, Pose(x, z, angle))
        self._bodies.append(body)
        body.set_layer(layer, friction)
        return body

    def step(self, substeps: int) -> None:
        check_substeps(substeps)
        for _ in range(substeps):
            self._world.do_physics(SUBSTEP_SECONDS, 0)
        # With no window, nothing else frees the transforms that each step makes.
        TransformState.garbage_collect()
        self._bodies = [body for body in self._bodies if not body.removed]
        for body in self._bodies:
            body.after_step()

    def close(self) -> None:
        """It is small enough to wait for the garbage collector."""
