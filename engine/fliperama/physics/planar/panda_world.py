"""The backend that every desktop has: the Bullet inside Panda3D.

Parts are rigid bodies held to the plane y = 0 and joined by hinge constraints. The world and the
shapes are those of the 3D physics; its `Space` is not used, since that steps at 60 Hz.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

import numpy as np
from panda3d import bullet
from panda3d.core import BitMask32, PandaNode, Point3, TransformState, Vec3

from fliperama.physics.bullet_world import new_world
from fliperama.physics.colliders import Collider, transform_of
from fliperama.physics.planar.world import (
    LAYERS,
    SUBSTEP_SECONDS,
    TOUCHING,
    WALLS,
    Body,
    BodyDef,
    Box,
    Capsule,
    Contact,
    PhysicsConfig,
    Pose,
    RayHit,
    check_body,
    check_substeps,
    forward_kinematics,
    hinge_gap,
    layer_mask,
    split_impulse,
)

_ITERATIONS = 16
_DEPTH = 8.0  # so that overlapping boxes always part within the plane
_AXIS = Vec3(0, -1, 0)
_MOST_GAP = 0.06


@lru_cache(maxsize=256)
def _shape(shape: Box | Capsule) -> bullet.BulletShape:
    if isinstance(shape, Box):
        return Collider("box", (shape.width, _DEPTH, shape.height)).shape
    across = 2 * shape.radius
    form = Collider(
        "capsule" if shape.length else "sphere", (across, across, across + shape.length)
    )
    return form.shape


def _transform(x: float, z: float, angle: float) -> TransformState:
    return transform_of((x, 0, z), (0, -math.degrees(angle), 0))


def _hinge_frame(height: float) -> TransformState:
    """A hinge turns about its frame's Z, which this lays along the axis."""
    return transform_of((0, 0, height), (90, 0, 0))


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
        self.nodes: list[bullet.BulletRigidBodyNode] = []
        self._hinges: list[bullet.BulletHingeConstraint] = []
        self._attached = False
        for part, pose in zip(parts, forward_kinematics(parts, start), strict=True):
            node = _node(_shape(part.shape), pose)
            node.set_mass(part.mass)
            node.set_inertia(Vec3(part.inertia))
            node.set_linear_factor(Vec3(1, 0, 1))
            node.set_angular_factor(Vec3(0, 1, 0))
            node.set_deactivation_enabled(False)
            self.nodes.append(node)
            if part.parent >= 0:
                hinge = bullet.BulletHingeConstraint(
                    node,
                    self.nodes[part.parent],
                    _hinge_frame(-part.offset),
                    _hinge_frame(part.pivot),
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
        for node, pose in zip(self.nodes, whole, strict=True):
            node.set_transform(_transform(pose.x + shift_x, pose.z + shift_z, pose.angle))

    def _read(self) -> list[Pose]:
        poses = []
        for node in self.nodes:
            matrix, velocity = node.get_transform().get_mat(), node.get_linear_velocity()
            cell = matrix.get_cell
            angle, spin = math.atan2(cell(0, 2), cell(0, 0)), -node.get_angular_velocity().y
            poses.append(Pose(cell(3, 0), cell(3, 2), angle, velocity.x, velocity.z, spin))
        return poses

    def _drive(self, speeds: Sequence[float], torques: Sequence[float]) -> None:
        if self._upright is None:
            self._upright = bullet.BulletHingeConstraint(self.nodes[0], Point3(), _AXIS)
            self._upright.set_angular_only(True)
            self._hinges.insert(0, self._upright)
            self._world.attach(self._upright)
        for hinge, speed, torque in zip(self._hinges, speeds, torques, strict=True):
            hinge.enable_angular_motor(torque > 0, speed, torque * SUBSTEP_SECONDS)

    def _add_velocity(self, vx: float, vz: float, spin: float) -> None:
        self._known = None
        gain = Vec3(vx, 0, vz)
        for node in self.nodes:
            node.set_linear_velocity(node.get_linear_velocity() + gain)
        if spin:
            center = self.nodes[0].get_transform().get_pos()
            for node in self.nodes:
                swirl = (_AXIS * spin).cross(node.get_transform().get_pos() - center)
                node.set_linear_velocity(node.get_linear_velocity() + swirl)
                node.set_angular_velocity(node.get_angular_velocity() + _AXIS * spin)

    def _apply_impulse(self, part: int, impulse_x: float, impulse_z: float) -> None:
        share, rest = split_impulse(self._parts, part, math.hypot(impulse_x, impulse_z))
        self.nodes[part].apply_central_impulse(Vec3(impulse_x, 0, impulse_z) * share)
        self.add_velocity(impulse_x * rest, impulse_z * rest)

    def _set_layer(self, layer: int, friction: float) -> None:
        # Layers are compared only when two parts first come near, so the parts enter anew.
        self._remove()
        for node in self.nodes:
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
            for node in self.nodes:
                self._world.remove(node)
        self._attached = False


class PandaWorld:
    name = "panda"

    def __init__(self, config: PhysicsConfig) -> None:
        self._world = world = new_world(_ITERATIONS)
        self._bodies: list[_Body] = []
        self._parts: dict[PandaNode, tuple[_Body, int]] = {}
        world.set_gravity(Vec3(0, 0, -config.gravity))
        for layer in range(LAYERS):
            world.set_group_collision_flag(layer, WALLS, layer != WALLS)
        for first, second in config.collisions:
            world.set_group_collision_flag(first, second, True)
        _Wall(world, bullet.BulletPlaneShape(Vec3(0, 0, 1), 0), 0, 0)

    def add_wall(self, x: float, z: float, box: Box) -> _Wall:
        return _Wall(self._world, _shape(box), x, z)

    def add_body(
        self, parts: BodyDef, x: float, z: float, angle: float, layer: int, friction: float
    ) -> _Body:
        check_body(parts, layer)
        body = _Body(self._world, parts, Pose(x, z, angle))
        self._bodies.append(body)
        self._parts |= {node: (body, part) for part, node in enumerate(body.nodes)}
        body.set_layer(layer, friction)
        return body

    def ray(
        self, start: tuple[float, float], end: tuple[float, float], layers: Collection[int]
    ) -> RayHit | None:
        ends = Point3(start[0], 0, start[1]), Point3(end[0], 0, end[1])
        hit = self._world.ray_test_closest(*ends, BitMask32(layer_mask(layers)))
        if not hit.has_hit():
            return None
        point, normal = hit.hit_pos, hit.hit_normal.normalized()
        body, part = self._parts.get(hit.node, (None, 0))
        return RayHit(hit.hit_fraction, point.x, point.z, normal.x, normal.z, body, part)

    def step(self, substeps: int, watched: Collection[Body] = ()) -> list[Contact]:
        check_substeps(substeps)
        contacts: dict[tuple[Body, Body | None], Contact] = {}
        for _ in range(substeps):
            self._world.do_physics(SUBSTEP_SECONDS, 0)
            for contact in self._contacts_of(watched) if watched else ():
                contacts.setdefault((contact.body, contact.other), contact)
        # With no window, nothing else frees the transforms that each step makes.
        TransformState.garbage_collect()
        if any(body.removed for body in self._bodies):
            self._bodies = [body for body in self._bodies if not body.removed]
            self._parts = {node: it for node, it in self._parts.items() if not it[0].removed}
        for body in self._bodies:
            body.after_step()
        return list(contacts.values())

    def _contacts_of(self, watched: Collection[Body]) -> Iterator[Contact]:
        """From the manifolds, since all the points of a `contact_test` are its last one."""
        for manifold in self._world.get_manifolds():
            if not manifold.get_num_manifold_points():
                continue
            first = self._parts.get(manifold.node0, (None, 0))
            second = self._parts.get(manifold.node1, (None, 0))
            for (body, part), (other, _), side in ((first, second, 1), (second, first, -1)):
                if body is None or body not in watched:
                    continue
                for point in manifold.manifold_points:
                    if point.distance < TOUCHING or point.applied_impulse:
                        place, normal = point.position_world_on_b, point.normal_world_on_b * side
                        yield Contact(body, part, other, place.x, place.z, normal.x, normal.z)
                        break

    def close(self) -> None:
        """It is small enough to wait for the garbage collector."""
