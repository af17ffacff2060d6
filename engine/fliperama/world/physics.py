"""Keeps a world's entities and their bodies in step."""

from __future__ import annotations

import math
from functools import partial
from typing import Any

import numpy as np
from panda3d.core import Vec3 as PandaVector

from fliperama.arrays import Ints
from fliperama.errors import complain
from fliperama.mistakes import told_as_mistakes
from fliperama.physics import bodies, character, vehicle
from fliperama.physics.colliders import TOUCHING, Collider, transform_of
from fliperama.physics.joints import Link
from fliperama.physics.space import Moved, Space
from fliperama.sim.clock import TICK_SECONDS
from fliperama.world import fitting, rotation
from fliperama.world.bodies import Body, Character, Vehicle
from fliperama.world.columns import span_of
from fliperama.world.contacts import Watch
from fliperama.world.entity import Entity
from fliperama.world.kinds import Kind
from fliperama.world.member import Member, Pose
from fliperama.world.store import NO_PARENT, Store
from fliperama.world.vector import Vec3
from fliperama.world.watching import contacts_of, watched_members

FALL = 100.0
"""Meters under the lowest place where a body was put, at which another has left the world."""

_FARTHEST = 1e5
_CAMERA = Collider("sphere", (0.7, 0.7, 0.7))  # it holds the corners of the near plane
_TURN_A_TICK = 0.45  # the share of the angle left by which a character turns


class Physics:
    def __init__(self, store: Store, resolve: fitting.Resolve) -> None:
        self.store, self.space, self._resolve = store, Space(), resolve
        self.members: dict[int, Member] = {}
        self.dirty: dict[int, None] = {}
        """The ids of those that the rules have written to."""
        self.links: list[Link] = []
        self.joints_made = 0
        self.watches: list[Watch] = []
        self.files: dict[Any, None] = {}
        """The assets that have shaped a collider."""
        self._children: dict[int, None] = {}
        self._driven: dict[int, Member] = {}
        self._lowest, self._has_reported = 0.0, False

    def collider(self, given: Body, kind: Kind, stretch: Vec3, scale: Vec3) -> Collider:
        """It raises for a body that cannot be made, before any entity is."""
        self._note(kind)
        if isinstance(given, Vehicle):
            fitting.collider_for(given, kind, stretch, scale, self.resolve)
            return fitting.chassis(kind, stretch * scale, given.wheel_radius)[0]
        return fitting.collider_for(given, kind, stretch, scale, self.resolve)

    def resolve(self, art: Any) -> tuple[Kind, Vec3]:
        self._note((found := self._resolve(art))[0])
        return found

    def add(self, entity: Entity, given: Body) -> None:
        pose, space = self._pose_of(entity), self.space
        scale, stretch = Vec3(*pose[6:]), self._stretch_of(entity)
        collider = self.collider(given, entity._kind, stretch, scale)
        upright = isinstance(given, Character)
        at = transform_of(pose[:3], (0, 0, 0) if upright else pose[3:6])
        with told_as_mistakes():
            body = space.add(entity.id, collider, bodies.Matter(**given._matter), at)
        self.members[entity.id] = member = Member(entity, given, body, pose, scale)
        self._lowest = min(self._lowest, pose[2] - max(collider.size))
        if entity.parent:
            self._children[entity.id] = None
        if isinstance(given, Character):
            gait = character.Gait(*given._gait)
            member.character = character.Character(space, body, gait, TICK_SECONDS)
            self._driven[entity.id] = member
        elif isinstance(given, Vehicle):
            wheels = fitting.chassis(entity._kind, stretch * scale, given.wheel_radius)[1]
            member.vehicle = vehicle.Vehicle(
                space, body, wheels, vehicle.Handling(*given._handling)
            )
            space.actors.append(member.vehicle.act)
            self._driven[entity.id] = member

    def remove(self, number: int) -> None:
        if member := self.members.pop(number, None):
            self._take_out(member)
            self._children.pop(number, None)
            self._driven.pop(number, None)
            if member.vehicle:
                self.space.actors.remove(member.vehicle.act)

    def wrote(self, rows: Ints) -> None:
        """A group's column has changed."""
        self.dirty |= dict.fromkeys(self.store.table.id.take(rows).tolist())

    def flush(self, *, children: bool = False) -> None:
        """Move the bodies whose entities the rules have moved."""
        if self.store.locked or not (self.dirty or (children and self._children)):
            return
        dirty, self.dirty = self.dirty | self._children, {}
        members = [self.members[number] for number in dirty if number in self.members]
        rows = np.array([member.entity._row for member in members], np.intp)
        poses = np.hstack(self.store.placed(rows)).tolist()
        parents = self.store.table.parent.take(rows).tolist()
        for member, pose, parent in zip(members, map(tuple, poses), parents, strict=True):
            if parent == NO_PARENT:
                self._children.pop(member.entity.id, None)
            else:
                self._children[member.entity.id] = None
            self._place(member, pose)

    def step(self, gravity: float) -> None:
        space = self.space
        space.set_gravity(gravity)
        self.flush(children=True)
        watched = [watched_members(it, self.store, self.members) for it in self.watches]
        space.watched = {it.entity.id for members in watched for it in members}
        self.links = [link for link in self.links if link.present]
        for link in self.links:
            link.keep_awake()
        if moved := space.step():
            self._copy(moved)
        for member in self._driven.values():
            if member.body.home:
                (self._walk if member.character else self._after_driving)(member)
        space.stirred = False
        self.flush(children=True)
        found = [contacts_of(some, space, self.members, self._driven) for some in watched]
        for watch, contacts in zip(self.watches.copy(), found, strict=True):
            watch.report(contacts)
        self.watches = [watch for watch in self.watches if watch.who]
        self.flush()

    def push(self, member: Member, force: Vec3, torque: Vec3) -> None:
        self.space.wake(member.body)
        self.space.forces.append((member.body, PandaVector(*force), PandaVector(*torque)))

    def recover(self, member: Member) -> None:
        if member.vehicle:
            member.vehicle.recover()
            at = member.body.origin
            self._write(member, at.get_pos(), (0, 0, at.get_hpr().x))

    def touching(self, member: Member) -> dict[int, bodies.Touch]:
        """By their ids. A character keeps a gap, so it adds what it has just run into."""
        self.flush(children=True)
        body = member.body
        gap = 0.0 if body.motion == "trigger" else TOUCHING / 2
        found = {it.other.number: it for it in self.space.around(body, body.meets, gap)}
        for other in self._driven.values():
            met = other.character.touches if other.character else {}
            if other is member:
                found |= {it.number: touch for it, touch in met.items() if it.home}
            elif touch := met.get(body):
                found[other.entity.id] = touch._replace(other=other.body, normal=-touch.normal)
        return found

    def wheeled(self) -> list[Entity]:
        """The vehicles whose models have wheels to turn."""
        driven = self._driven.values()
        return [it.entity for it in driven if it.vehicle and it.vehicle.wheels[0].nodes]

    def room(self, start: Vec3, end: Vec3) -> float:
        """The share of the way that a camera could travel through the level."""
        if (end - start).length < 1e-3:
            return 1.0
        level = self.space.groups.mask(
            lambda it: it.motion in ("static", "kinematic") and "camera" not in it.ignores
        )
        ends = (transform_of(each, (0, 0, 0)) for each in (start, end))
        hit = self.space.sweep(_CAMERA.shape, next(ends), next(ends), level)
        return hit.amount if hit else 1.0

    def hashed_state(self) -> object:
        """The entities' own columns hold where every body is, but not how it moves."""
        nodes = [body.node for body in self.space.rigid if body.node.active]
        motion = np.array([(*it.linear_velocity, *it.angular_velocity) for it in nodes])
        drivers = [it.character or it.vehicle for it in self._driven.values()]
        joints = [link.broken for link in self.links]
        return len(self.members), len(self.space.rigid), motion, drivers, joints, self.watches

    def _note(self, kind: Kind) -> None:
        if kind.asset is not None:
            self.files[kind.asset] = None

    def _pose_of(self, entity: Entity) -> Pose:
        if entity.parent:
            return tuple(np.hstack(entity._placed())[0].tolist())
        return *entity.position, *entity.rotation, *entity.scale

    def _stretch_of(self, entity: Entity) -> Vec3:
        return Vec3(*self.store.table.stretch[entity._row].tolist())

    def _place(self, member: Member, pose: Pose) -> None:
        body, space, walker = member.body, self.space, member.character
        known = member.pose if body.motion != "rigid" else self._rigid_pose(member, pose)
        if body.home and known and (pose[:3] == known[:3] if walker else pose == known):
            return
        member.pose, at = pose, transform_of(pose[:3], (0, 0, 0) if walker else pose[3:6])
        if (scale := Vec3(*pose[6:])) != member.scale and not (walker or member.vehicle):
            space.leave(body)
            entity, member.scale = member.entity, scale
            body.reshape(self.collider(member.given, entity._kind, self._stretch_of(entity), scale))
        if body.home is None and body.motion == "rigid":
            body.node.set_linear_velocity(PandaVector())
        if walker and body.home:
            space.wake_around(body)
        space.move(body, at)
        if walker:
            walker.placed()

    def _rigid_pose(self, member: Member, pose: Pose) -> Pose | None:
        """The same pose if its body is there already, as after a change of color."""
        wanted = transform_of(pose[:3], pose[3:6]).get_mat()
        there = wanted.almost_equal(member.body.origin.get_mat(), 1e-4)
        return pose if there and pose[6:] == member.scale else None

    def _copy(self, moved: Moved) -> None:
        table, (numbers, positions, degrees) = self.store.table, moved
        inside = (np.abs(positions) < _FARTHEST).all(axis=1) & (positions[:, 2] > self._floor)
        if not inside.all():
            for number in numbers[~inside].tolist():
                self._lose(self.members[number])
            numbers, positions, degrees = numbers[inside], positions[inside], degrees[inside]
        rows: Any = table.rows_of(numbers)
        if (np.diff(rows) == 1).all():
            rows = span_of(rows)
        table.position[rows] = positions
        table.rotation[rows] = rotation.continued(degrees, table.rotation[rows])

    @property
    def _floor(self) -> float:
        return self._lowest - FALL

    def _walk(self, member: Member) -> None:
        walker, given = member.character, member.given
        assert walker is not None and isinstance(given, Character)
        wish = walker.wish.x, walker.wish.y
        walker.advance()
        x, y, heading = member.entity.rotation
        heading += walker.turned
        if given.turns and any(wish):
            wanted = math.degrees(math.atan2(wish[0], -wish[1]))
            heading += round(math.remainder(wanted - heading, 360) * _TURN_A_TICK, 4)
        self._write(member, member.body.origin.get_pos(), (x, y, heading))
        if member.entity.z < self._floor:
            walker.throw((0, 0, 0))
            self._lose(member)

    def _after_driving(self, member: Member) -> None:
        car, given = member.vehicle, member.given
        assert car is not None and isinstance(given, Vehicle)
        car.throttle, car.steer, car.handbrake = 0.0, 0.0, False
        if car.is_stuck and given.recovers:
            self.recover(member)

    def _write(self, member: Member, position: Any, degrees: Any) -> None:
        write = partial(Entity._write, member.entity)
        write("position", tuple(position))
        write("rotation", degrees)
        member.pose = *position, *degrees, *member.scale

    def _lose(self, member: Member) -> None:
        self._take_out(member)
        if not self._has_reported:
            self._has_reported = True
            complain(
                f"{member.entity} fell out of the world, and is no longer simulated. Give it a "
                "floor with body=fl.Static(), or move or remove it sooner"
            )

    def _take_out(self, member: Member) -> None:
        for link in self.links:
            if member.body in link.bodies:
                link.remove()
        self.space.leave(member.body)
