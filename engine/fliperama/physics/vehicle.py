"""A car: a rigid body that rays hold off the ground, with tires that favor feel over physics."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from panda3d.core import LPoint3f, TransformState, Vec3

from fliperama.mesh.transform import Vector
from fliperama.physics.bodies import Body, Touch
from fliperama.physics.space import SUBSTEP, Space

_UP = Vec3(0, 0, 1)
_SAG = 0.4  # of a wheel's radius
_SPRING_DAMPING = 0.45
_FULL_LOCK, _STEERING_RATE = 0.62, 7.0
_REVERSE_SHARE, _BRAKE_SHARE, _COASTING = 0.35, 2.0, 2.0
_REAR_GRIP, _DRIFT_GRIP, _WIDEST_DRIFT = 1.15, 0.45, 0.5
_ROLL_SHARE = 0.25
_SECONDS_STUCK = 1.5


@dataclass(frozen=True)
class Handling:
    top_speed: float
    acceleration: float
    grip: float
    """The most sideways acceleration, as a share of gravity."""


@dataclass
class Wheel:
    center: Vector
    """From the entity's origin, at rest."""
    radius: float
    nodes: tuple[int, ...] = ()
    """Those of its model's file that show it."""
    front: bool = False
    lift: float = 0.0
    """How far its spring has moved it up."""
    rolled: float = 0.0
    """Radians."""
    ground: Touch | None = None


class Vehicle:
    def __init__(self, space: Space, body: Body, wheels: Sequence[Wheel], how: Handling) -> None:
        self.space, self.body, self.wheels, self._how = space, body, wheels, how
        along = [wheel.center[1] for wheel in wheels]
        self._wheelbase = max(max(along) - min(along), 0.1)
        for wheel in wheels:
            wheel.front = wheel.center[1] < (max(along) + min(along)) / 2
        x, y, z = body.collider.size
        # As hard to roll as to turn, or a narrow one would fall over.
        turning = body.matter.mass * (x * x + y * y + z * z) / 12
        body.node.set_inertia(Vec3(turning))
        self.throttle = self.steer = self.steering = self.speed = self.slip = 0.0
        """`steering` is the front wheels' angle to the left, and `slip` the speed sideways."""
        self.handbrake = False
        self._stick = self._stuck = self._sliding = 0.0

    def hashed_state(self) -> object:
        return self.speed, self.slip, self._stick, self._stuck, self._sliding

    @property
    def grounded(self) -> bool:
        return any(wheel.ground for wheel in self.wheels)

    @property
    def is_stuck(self) -> bool:
        """Whether it has lain on its side or its roof for a while."""
        return self._stuck > _SECONDS_STUCK

    def recover(self) -> None:
        """Put it on its wheels where it is, facing the same way."""
        node, size = self.body.node, self.body.collider.size
        ahead = -node.get_transform().get_quat().get_forward()
        heading = math.degrees(math.atan2(ahead.x, -ahead.y))
        place = self.body.center + _UP * max(size[0], size[2]) * 0.6
        self.space.move(self.body, TransformState.make_pos_hpr(place, Vec3(heading, 0, 0)))
        node.set_linear_velocity(Vec3())
        node.set_angular_velocity(Vec3())
        self._stuck = 0.0

    def act(self) -> None:
        """Call it before each substep."""
        if self.body.home is None:
            return
        node = self.body.node
        turn = node.get_transform().get_quat()
        up, ahead, left = turn.get_up(), -turn.get_forward(), turn.get_right()
        self._feel_for_ground(up)
        grounds = [wheel.ground for wheel in self.wheels if wheel.ground]
        velocity = node.get_linear_velocity()
        if grounds and grounds[0].other.motion == "kinematic":
            velocity -= grounds[0].other.velocity_at(grounds[0].point)
        self.speed, self.slip = velocity.dot(ahead), velocity.dot(left)
        self._turn_wheels()
        resting = up.z < 0.5 and velocity.length() < 2
        self._stuck = self._stuck + SUBSTEP if resting else 0.0
        if not grounds:
            self._level_out(up)
            return
        self._push(up, left, ahead)
        normal = sum((each.normal for each in grounds), Vec3()).normalized()
        way = (ahead - normal * ahead.dot(normal)).normalized()
        share = min(1.0, 2 * len(grounds) / len(self.wheels))
        node.apply_central_impulse(way * (self._gain(way) * share * self.body.matter.mass))
        self._hold_drift(up)

    @property
    def _gravity(self) -> float:
        return self.space.gravity * self.body.matter.gravity

    def _feel_for_ground(self, up: Vec3) -> None:
        space, placing = self.space, self.body.origin.get_mat()
        mask = space.solid_mask(self.body)
        space.hide([self.body])
        for wheel in self.wheels:
            rest, radius = placing.xform_point(LPoint3f(*wheel.center)), wheel.radius
            reach = radius * (2 + _SAG)
            hit = space.ray(rest + up * radius, rest + up * (radius - reach), mask)
            wheel.ground = hit if hit and hit.normal.dot(up) > 0.5 else None
            squeeze = (1 - hit.amount) * reach if hit and wheel.ground else 0.0
            wheel.lift = squeeze - _SAG * radius
        space.hide([self.body], hidden=False)

    def _turn_wheels(self) -> None:
        """The faster it goes, the less they turn: full lock is about all that the tires hold."""
        most = _STEERING_RATE * SUBSTEP
        self._stick += min(max(self.steer - self._stick, -most), most)
        held = self._wheelbase * self._how.grip * self._gravity / max(self.speed**2, 1e-6)
        lock = math.atan(held) * (1 + self._sliding) + 0.02
        self.steering = -self._stick * min(lock, _FULL_LOCK)
        easing = 8.0 if self.handbrake else 2.5
        self._sliding += (self.handbrake - self._sliding) * easing * SUBSTEP
        for wheel in self.wheels:
            if wheel.front or not self.handbrake:
                wheel.rolled += self.speed * SUBSTEP / wheel.radius

    def _push(self, up: Vec3, left: Vec3, ahead: Vec3) -> None:
        """Each wheel's spring, and its tire's pull sideways.

        All are summed before any is applied, or the first wheels would turn it aside.
        """
        node, center, gravity = self.body.node, self.body.center, self._gravity
        moving, spin = node.get_linear_velocity(), node.get_angular_velocity()
        steered = left * math.cos(self.steering) - ahead * math.sin(self.steering)
        hold = self._how.grip * gravity * SUBSTEP
        rear_hold = hold * (_REAR_GRIP + (_DRIFT_GRIP - _REAR_GRIP) * self._sliding)
        total, twist = Vec3(), Vec3()
        for wheel in self.wheels:
            if wheel.ground is None:
                continue
            other, point, normal, _ = wheel.ground
            lever = point - center
            velocity = moving + spin.cross(lever)
            if other.motion == "kinematic":
                velocity -= other.velocity_at(point)
            lifting = normal * (_support(wheel, velocity.dot(normal), gravity) * SUBSTEP)
            axle, most = (steered, hold) if wheel.front else (left, rear_hold)
            axle = (axle - normal * axle.dot(normal)).normalized()
            wanted = gravity * axle.z * SUBSTEP - 0.6 * velocity.dot(axle)
            sideways = axle * min(max(wanted, -most), most)
            raised = lever - up * (lever.dot(up) * (1 - _ROLL_SHARE))
            total += lifting + sideways
            twist += lever.cross(lifting) + raised.cross(sideways)
        load = self.body.matter.mass / len(self.wheels)
        node.apply_central_impulse(total * load)
        node.apply_torque_impulse(twist * load)

    def _gain(self, way: Vec3) -> float:
        """Of speed in this substep. Throttle against the way that it rolls is the brake."""
        how, speed, throttle = self._how, self.speed, self.throttle
        if throttle and speed * throttle > -0.5 and not (self.handbrake and abs(speed) < 3):
            top = how.top_speed * (1 if throttle > 0 else _REVERSE_SHARE)
            strength = max(1 - (speed / top) ** 4, -0.5) * (0.7 if self.handbrake else 1)
            return throttle * how.acceleration * strength * SUBSTEP
        braking = max(abs(throttle), 0.4 * self.handbrake) * _BRAKE_SHARE * how.acceleration
        parked = how.acceleration if abs(speed) < 0.5 else 0
        most = max(braking, parked, _COASTING) * SUBSTEP
        return min(max(self._gravity * way.z * SUBSTEP - speed, -most), most)

    def _hold_drift(self, up: Vec3) -> None:
        """Past a wide angle it stops turning away from its path, so a drift is not a spin."""
        angle, widest = math.atan2(self.slip, self.speed), _WIDEST_DRIFT * self._sliding
        if self.speed < 6 or abs(angle) < 0.08:
            return
        node = self.body.node
        spin, path = node.get_angular_velocity(), self._how.grip * self._gravity * 0.8
        # How fast it may turn, the way that widens the angle.
        allowed = path / math.hypot(self.speed, self.slip) + 6 * (widest - abs(angle))
        if (excess := -math.copysign(1, angle) * spin.dot(up) - allowed) > 0:
            node.set_angular_velocity(spin + up * math.copysign(0.4 * excess, angle))

    def _level_out(self, up: Vec3) -> None:
        """In the air it eases toward landing on its wheels."""
        if up.z > 0:
            node = self.body.node
            spin = node.get_angular_velocity() * (1 - 3 * SUBSTEP) + up.cross(_UP) * 6 * SUBSTEP
            node.set_angular_velocity(spin)


def _support(wheel: Wheel, rising: float, gravity: float) -> float:
    """The acceleration that a spring gives its share of the car."""
    sag = _SAG * wheel.radius
    rate, squeeze = min(math.sqrt(abs(gravity) / sag), 0.5 / SUBSTEP), 1 + wheel.lift / sag
    # It stiffens near the end of its travel, so that a landing does not strike the floor.
    spring = gravity * (squeeze + 3 * max(squeeze - 2, 0))
    return max(0.0, spring - 2 * _SPRING_DAMPING * rate * rising)
