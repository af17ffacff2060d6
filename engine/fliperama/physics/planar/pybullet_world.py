"""The reference backend: pybullet, in DIRECT mode.

A jointed body is a multibody on a fixed base: a slider in X, a slider in the up axis, then hinges.
It can neither leave the plane nor come apart. A single part is a plain rigid body, at a quarter of
the cost. The plane is Bullet's XY, where angles have our sign.
"""

import math
import os
import weakref
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager

from fliperama.physics.planar.world import (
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
    layer_mask,
    split_impulse,
)


@contextmanager
def _silent_stderr() -> Iterator[None]:
    kept, sink = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(sink, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(sink)


with _silent_stderr():  # it prints a banner from C
    import pybullet as bullet

VERSION = f"pybullet {bullet.getAPIVersion()}"

_SLIDERS = 2
_HALF_DEPTH = 4.0  # so that overlapping boxes always part within the plane
_UPRIGHT = (0.0, 0.0, 0.0, 1.0)
_Z_TO_Y = (-math.sqrt(0.5), 0.0, 0.0, math.sqrt(0.5))
_PARKING_HEIGHT = 500.0
_MOST_JOINT_SPEED = 32.0  # a faster whip gains energy at this step
_MOST_DRIFT, _MOST_TILT = 0.05, 0.004
_TIPPING_INERTIA = 40.0  # for each kilogram; far more makes stacks creep


class _Client:
    """The connection. It is in no reference cycle, so it closes as soon as it is dropped."""

    def __init__(self, config: PhysicsConfig) -> None:
        self.id: int = bullet.connect(bullet.DIRECT)
        self.disconnect = weakref.finalize(self, bullet.disconnect, physicsClientId=self.id)
        # A ray counts as a wall, so the walls too must accept that layer.
        self.masks = defaultdict[int, int](lambda: 1 << WALLS, {WALLS: 0xFF})
        for first, second in config.collisions:
            self.masks[first] |= 1 << second
            self.masks[second] |= 1 << first
        # pybullet never frees all of a removed body or shape, so both are used again.
        self.parked = defaultdict[BodyDef, list[int]](list)
        self._shapes: dict[tuple[Box | Capsule, float], int] = {}

    def shape(self, shape: Box | Capsule, offset: float = 0.0) -> int:
        if (shape, offset) not in self._shapes:
            size: dict[str, object]
            if isinstance(shape, Box):
                kind = bullet.GEOM_BOX
                size = {"halfExtents": (shape.width / 2, shape.height / 2, _HALF_DEPTH)}
            else:
                kind = bullet.GEOM_CAPSULE if shape.length else bullet.GEOM_SPHERE
                size = {
                    "radius": shape.radius,
                    "height": shape.length,
                    "collisionFrameOrientation": _Z_TO_Y,
                }
            self._shapes[shape, offset] = bullet.createCollisionShape(
                kind, **size, collisionFramePosition=(0, offset, 0), physicsClientId=self.id
            )
        return self._shapes[shape, offset]

    def fix(self, shape: int, x: float, z: float) -> int:
        wall: int = bullet.createMultiBody(
            0, shape, basePosition=(x, z, 0), useMaximalCoordinates=True, physicsClientId=self.id
        )
        bullet.changeDynamics(wall, -1, lateralFriction=1.0, physicsClientId=self.id)
        bullet.setCollisionFilterGroupMask(wall, -1, 1 << WALLS, self.masks[WALLS], self.id)
        return wall

    def build(self, parts: BodyDef) -> int:
        count, origin = len(parts), (0.0, 0.0, 0.0)
        # A link's frame is at its hinge; its shape and its mass are offset from there.
        hinges = [
            (0.0, part.pivot + parts[part.parent].offset, 0.0) if part.parent >= 0 else origin
            for part in parts
        ]
        body: int = bullet.createMultiBody(
            baseMass=0,
            linkMasses=[0, 0, *(part.mass for part in parts)],
            linkCollisionShapeIndices=[-1, -1, *(self.shape(p.shape, p.offset) for p in parts)],
            linkVisualShapeIndices=[-1] * (_SLIDERS + count),
            linkPositions=[origin, origin, *hinges],
            linkOrientations=[_UPRIGHT] * (_SLIDERS + count),
            linkInertialFramePositions=[origin, origin, *((0, p.offset, 0) for p in parts)],
            linkInertialFrameOrientations=[_UPRIGHT] * (_SLIDERS + count),
            linkParentIndices=[0, 1, *(part.parent + _SLIDERS + 1 for part in parts)],
            linkJointTypes=[bullet.JOINT_PRISMATIC] * _SLIDERS + [bullet.JOINT_REVOLUTE] * count,
            linkJointAxis=[(1, 0, 0), (0, 1, 0), *[(0, 0, 1)] * count],
            physicsClientId=self.id,
        )
        bullet.changeDynamics(
            body,
            -1,
            linearDamping=0,
            angularDamping=0,
            maxJointVelocity=_MOST_JOINT_SPEED,
            physicsClientId=self.id,
        )
        for link, part in enumerate(parts, _SLIDERS):
            if bullet.getJointInfo(body, link, self.id)[12] != f"link{link + 1}".encode():
                raise ValueError("a body must list its parts depth first")
            limits = (
                {"jointLowerLimit": -part.swing, "jointUpperLimit": part.swing}
                if part.swing
                else {}
            )
            bullet.changeDynamics(
                body,
                link,
                localInertiaDiagonal=[part.inertia] * 3,
                **limits,
                physicsClientId=self.id,
            )
        return body


class _Wall:
    def __init__(self, client: _Client, x: float, z: float, box: Box) -> None:
        self._client = client
        self._id: int | None = client.fix(client.shape(box), x, z)

    def remove(self) -> None:
        if self._id is None:  # pybullet may have given the id to another
            raise RuntimeError("this wall has been removed from its world")
        bullet.removeBody(self._id, self._client.id)
        self._id = None


class _Jointed(Body):
    def __init__(self, client: _Client, parts: BodyDef, start: Pose) -> None:
        super().__init__(parts)
        self._client = client
        parked = client.parked[parts]
        self.id = parked.pop() if parked else client.build(parts)
        self._joints = list(range(_SLIDERS + len(parts)))
        self._hinges = self._joints[_SLIDERS:]
        self._place(start, holding=0.0)
        for state in (
            bullet.ACTIVATION_STATE_ENABLE_WAKEUP,
            bullet.ACTIVATION_STATE_WAKE_UP,
            bullet.ACTIVATION_STATE_DISABLE_SLEEPING,
        ):
            bullet.changeDynamics(self.id, -1, activationState=state, physicsClientId=client.id)

    def _poses(self) -> list[Pose]:
        across, up, turn, *bends = bullet.getJointStates(self.id, self._joints, self._client.id)
        root = Pose(across[0], up[0], turn[0], across[1], up[1], turn[1])
        return forward_kinematics(self._parts, root, [bend[:2] for bend in bends])

    def _drive(self, speeds: Sequence[float], torques: Sequence[float]) -> None:
        self._set_motors(self._hinges, speeds, torques)

    def _add_velocity(self, vx: float, vz: float, spin: float) -> None:
        joints = self._joints[:3]
        states = bullet.getJointStates(self.id, joints, self._client.id)
        bullet.resetJointStatesMultiDof(
            self.id,
            joints,
            [[state[0]] for state in states],
            [[state[1] + gain] for state, gain in zip(states, (vx, vz, spin), strict=True)],
            self._client.id,
        )

    def _apply_impulse(self, part: int, impulse_x: float, impulse_z: float) -> None:
        x, z, *_ = self.poses()[part]
        share, rest = split_impulse(self._parts, part, math.hypot(impulse_x, impulse_z))
        self.add_velocity(impulse_x * rest, impulse_z * rest)
        force = (share * impulse_x / SUBSTEP_SECONDS, share * impulse_z / SUBSTEP_SECONDS, 0)
        bullet.applyExternalForce(
            self.id, _SLIDERS + part, force, (x, z, 0), bullet.WORLD_FRAME, self._client.id
        )

    def _set_layer(self, layer: int, friction: float) -> None:
        client = self._client
        for link in self._hinges:
            bullet.setCollisionFilterGroupMask(
                self.id, link, 1 << layer, client.masks[layer], client.id
            )
            bullet.changeDynamics(
                self.id, link, lateralFriction=friction, physicsClientId=client.id
            )

    def _remove(self) -> None:
        client = self._client
        for link in self._hinges:
            bullet.setCollisionFilterGroupMask(self.id, link, 0, 0, client.id)
        self._place(Pose(10.0 * self.id, _PARKING_HEIGHT, 0.0), holding=1e6)
        for state in (
            bullet.ACTIVATION_STATE_ENABLE_SLEEPING,
            bullet.ACTIVATION_STATE_DISABLE_WAKEUP,
            bullet.ACTIVATION_STATE_SLEEP,
        ):
            bullet.changeDynamics(self.id, -1, activationState=state, physicsClientId=client.id)
        client.parked[self._parts].append(self.id)

    def _place(self, pose: Pose, holding: float) -> None:
        count = len(self._joints)
        values = [[pose.x], [pose.z], [pose.angle]] + [[0.0]] * (count - 3)
        bullet.resetJointStatesMultiDof(
            self.id, self._joints, values, [[0.0]] * count, self._client.id
        )
        self._set_motors(self._joints, [0.0] * count, [holding] * count)

    def _set_motors(
        self, joints: list[int], speeds: Sequence[float], forces: Sequence[float]
    ) -> None:
        bullet.setJointMotorControlArray(
            self.id,
            joints,
            bullet.VELOCITY_CONTROL,
            targetVelocities=speeds,
            forces=forces,
            physicsClientId=self._client.id,
        )


class _Rigid(Body):
    """Nothing holds it to the plane, so it is slow to tip, and put back if it drifts."""

    def __init__(self, client: _Client, parts: BodyDef, start: Pose) -> None:
        super().__init__(parts)
        self._client = client
        parked, (part,) = client.parked[parts], parts
        if parked:
            self.id = parked.pop()
        else:
            self.id = bullet.createMultiBody(
                part.mass,
                client.shape(part.shape),
                useMaximalCoordinates=True,
                physicsClientId=client.id,
            )
        self._place(start)
        self._pose = start
        bullet.changeDynamics(
            self.id,
            -1,
            mass=part.mass,  # without it, setting the inertia zeroes the mass
            localInertiaDiagonal=(*[_TIPPING_INERTIA * part.mass] * 2, part.inertia),
            linearDamping=0,
            angularDamping=0,
            activationState=bullet.ACTIVATION_STATE_DISABLE_SLEEPING,
            physicsClientId=client.id,
        )

    def after_step(self) -> None:
        """Read the new pose, and put the body back in the plane if it has drifted."""
        (x, z, depth), turn = bullet.getBasePositionAndOrientation(self.id, self._client.id)
        (vx, vz, _), (_, _, spin) = bullet.getBaseVelocity(self.id, self._client.id)
        self._pose = Pose(x, z, 2 * math.atan2(turn[2], turn[3]), vx, vz, spin)
        if abs(depth) > _MOST_DRIFT or max(abs(turn[0]), abs(turn[1])) > _MOST_TILT:
            self._place(self._pose)

    def _poses(self) -> list[Pose]:
        return [self._pose]

    def _add_velocity(self, vx: float, vz: float, spin: float) -> None:
        now = self._pose
        velocity = float(now.vx + vx), float(now.vz + vz), float(now.spin + spin)
        self._set_velocity(*velocity)
        self._pose = Pose(now.x, now.z, now.angle, *velocity)

    def _apply_impulse(self, part: int, impulse_x: float, impulse_z: float) -> None:
        mass = self._parts[part].mass
        self.add_velocity(impulse_x / mass, impulse_z / mass)

    def _set_layer(self, layer: int, friction: float) -> None:
        client = self._client
        bullet.setCollisionFilterGroupMask(self.id, -1, 1 << layer, client.masks[layer], client.id)
        bullet.changeDynamics(self.id, -1, lateralFriction=friction, physicsClientId=client.id)

    def _remove(self) -> None:
        client = self._client
        bullet.setCollisionFilterGroupMask(self.id, -1, 0, 0, client.id)
        self._place(Pose(10.0 * self.id, _PARKING_HEIGHT, 0.0))
        bullet.changeDynamics(
            self.id, -1, activationState=bullet.ACTIVATION_STATE_SLEEP, physicsClientId=client.id
        )
        client.parked[self._parts].append(self.id)

    def _place(self, pose: Pose) -> None:
        turn = (0, 0, math.sin(pose.angle / 2), math.cos(pose.angle / 2))
        bullet.resetBasePositionAndOrientation(self.id, (pose.x, pose.z, 0), turn, self._client.id)
        self._set_velocity(pose.vx, pose.vz, pose.spin)

    def _set_velocity(self, vx: float, vz: float, spin: float) -> None:
        bullet.resetBaseVelocity(self.id, (vx, vz, 0), (0, 0, spin), self._client.id)


class PybulletWorld:
    name = "pybullet"

    def __init__(self, config: PhysicsConfig) -> None:
        self._client = client = _Client(config)
        self._rigid: list[_Rigid] = []
        self._bodies: dict[int, Body] = {}
        """By pybullet's id, which stays with a body or its successors for good."""
        bullet.setGravity(0, -config.gravity, 0, client.id)
        bullet.setPhysicsEngineParameter(
            fixedTimeStep=SUBSTEP_SECONDS,
            numSolverIterations=10,
            useSplitImpulse=0,  # with it, hinges stick past their limits
            contactERP=0.3,
            deterministicOverlappingPairs=1,
            physicsClientId=client.id,
        )
        floor = bullet.createCollisionShape(
            bullet.GEOM_PLANE, planeNormal=(0, 1, 0), physicsClientId=client.id
        )
        client.fix(floor, 0, 0)

    def add_wall(self, x: float, z: float, box: Box) -> _Wall:
        return _Wall(self._client, x, z, box)

    def add_body(
        self, parts: BodyDef, x: float, z: float, angle: float, layer: int, friction: float
    ) -> Body:
        check_body(parts, layer)
        kind: type[_Jointed | _Rigid] = _Jointed if len(parts) > 1 else _Rigid
        body = kind(self._client, parts, Pose(x, z, angle))
        body.set_layer(layer, friction)
        self._bodies[body.id] = body
        if isinstance(body, _Rigid):
            self._rigid.append(body)
        return body

    def ray(
        self, start: tuple[float, float], end: tuple[float, float], layers: Collection[int]
    ) -> RayHit | None:
        ((found, link, share, point, normal),) = bullet.rayTest(
            (*start, 0),
            (*end, 0),
            collisionFilterMask=layer_mask(layers),
            physicsClientId=self._client.id,
        )
        if found < 0:
            return None
        body, part = self._bodies.get(found), max(0, link - _SLIDERS)
        return RayHit(share, point[0], point[1], normal[0], normal[1], body, part)

    def step(self, substeps: int, watched: Collection[Body] = ()) -> list[Contact]:
        check_substeps(substeps)
        keys = [key for key, body in self._bodies.items() if body in watched and not body.removed]
        contacts: dict[tuple[Body, Body | None], Contact] = {}
        for _ in range(substeps):
            bullet.stepSimulation(self._client.id)
            for key in keys:
                for contact in self._contacts_of(key):
                    contacts.setdefault((contact.body, contact.other), contact)
        self._rigid = [body for body in self._rigid if not body.removed]
        for body in self._rigid:
            body.after_step()
        return list(contacts.values())

    def _contacts_of(self, key: int) -> Iterator[Contact]:
        for point in bullet.getContactPoints(key, physicsClientId=self._client.id):
            _, _, other, link, _, _, place, normal, gap, force, *_ = point
            if gap < TOUCHING or force:
                part, met = max(0, link - _SLIDERS), self._bodies.get(other)
                yield Contact(self._bodies[key], part, met, *place[:2], *normal[:2])

    def close(self) -> None:
        self._client.disconnect()
        self._client.id = -1  # the next world takes the old id, and a stray call would reach it
