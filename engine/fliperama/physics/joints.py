"""What holds two bodies together."""

import math
from typing import Any

from panda3d import bullet
from panda3d.core import LPoint3f, Quat, TransformState, Vec3, look_at

from fliperama.mesh.transform import Vector
from fliperama.physics.bodies import Body
from fliperama.physics.space import SUBSTEP, Space

_STILLNESS = 0.1


class Link:
    """A joint of a rigid body to another body, or to the world if that is None."""

    def __init__(self, space: Space, first: Body, second: Body | None, breaks_at: float) -> None:
        self._space, self.bodies = space, (first, *filter(None, [second]))
        self._nodes = first.node, second.node if second else bullet.BulletRigidBodyNode("")
        self._breaks_at = breaks_at
        self._constraint: Any = None
        self._spring: tuple[LPoint3f, LPoint3f, float, float, float] | None = None
        self._snapped = self._driven = False
        self.present = True
        for body in self.bodies:  # or a slow swing would be taken for rest
            body.stillness = _STILLNESS

    @property
    def broken(self) -> bool:
        return self._snapped or bool(self._constraint and not self._constraint.is_enabled())

    @property
    def position(self) -> float:
        """A hinge's degrees, a slider's meters, a spring's length, or else 0."""
        if self._spring:
            first, second = self._spring_ends()
            return (second - first).length()
        if isinstance(self._constraint, bullet.BulletHingeConstraint):
            return self._constraint.get_hinge_angle()
        if isinstance(joint := self._constraint, bullet.BulletSliderConstraint):
            first_frame, second_frame = (
                node.get_transform().compose(frame)
                for node, frame in zip(
                    self._nodes[::-1], (joint.frame_a, joint.frame_b), strict=True
                )
            )
            return first_frame.invert_compose(second_frame).get_pos().x
        return 0.0

    def hinge(self, at: Vector, axis: Vector, limits: tuple[float, float] | None) -> None:
        joint = bullet.BulletHingeConstraint(*self._nodes, *self._frames(at, axis, (0, -90, 0)))
        if limits:
            joint.set_limit(*limits)
        self._attach(joint)

    def slider(self, axis: Vector, limits: tuple[float, float] | None) -> None:
        frames = self._frames(tuple(self.bodies[0].center), axis, (90, 0, 0))
        joint = bullet.BulletSliderConstraint(*self._nodes[::-1], *frames[::-1], True)
        low, high = limits or (1, -1)  # Bullet takes crossed limits as none
        joint.set_lower_linear_limit(low)
        joint.set_upper_linear_limit(high)
        self._attach(joint)

    def ball(self, at: Vector, limit: float | None) -> None:
        arm = self.bodies[0].center - LPoint3f(*at)
        frames = self._frames(at, tuple(arm) if arm.length() > 1e-4 else (0, 0, -1), (90, 0, 0))
        if limit is None:
            self._attach(bullet.BulletSphericalConstraint(*self._nodes, *(it.pos for it in frames)))
        else:
            joint = bullet.BulletConeTwistConstraint(*self._nodes, *frames)
            joint.set_limit(limit, limit, limit)
            self._attach(joint)

    def fixed(self) -> None:
        self.slider((1, 0, 0), (0, 0))

    def spring(self, ends: tuple[Vector, Vector], length: float, stiff: float, damp: float) -> None:
        """Panda3D has none of its own."""
        first, second = (
            LPoint3f(node.get_transform().get_inverse().get_mat().xform_point(LPoint3f(*end)))
            for node, end in zip(self._nodes, ends, strict=True)
        )
        self._spring = first, second, length, stiff, damp
        self._space.springs.append(self._pull)
        self.wake()

    def motor(self, speed: float, force: float) -> None:
        """Degrees or meters a second, with at most this torque or force."""
        joint, self._driven = self._constraint, bool(speed and force)
        if isinstance(joint, bullet.BulletHingeConstraint):
            joint.enable_angular_motor(force > 0, math.radians(speed), force * SUBSTEP)
        else:
            joint.set_powered_linear_motor(force > 0)
            joint.set_target_linear_motor_velocity(speed)
            joint.set_max_linear_motor_force(force)
        self.wake()

    def keep_awake(self) -> None:
        """A slow motor's body would be taken for one at rest, and so would one on a lift."""
        if (self._driven or self._space.is_moving(self.bodies[-1])) and not self.broken:
            self.wake()

    def wake(self) -> None:
        for body in self.bodies:
            self._space.wake(body)

    def remove(self) -> None:
        if self.present:
            self.present = False
            self.wake()
            if self._spring:
                self._space.springs.remove(self._pull)
            else:
                self._space.world.remove(self._constraint)

    def _frames(self, at: Any, axis: Any, hpr: Vector) -> tuple[TransformState, TransformState]:
        """In each body. `hpr` turns the axis that Bullet uses for this joint onto Y."""
        aim = Quat()
        look_at(aim, Vec3(*axis), Vec3(1, 0, 0) if abs(axis[2]) > 0.9 else Vec3(0, 0, 1))
        frame = TransformState.make_pos_quat_scale(LPoint3f(*at), aim, Vec3(1))
        frame = frame.compose(TransformState.make_hpr(Vec3(*hpr)))
        first, second = (it.get_transform().set_scale(Vec3(1)) for it in self._nodes)
        return first.invert_compose(frame), second.invert_compose(frame)

    def _attach(self, constraint: bullet.BulletConstraint) -> None:
        self._constraint = constraint
        constraint.set_breaking_threshold(min(self._breaks_at * SUBSTEP, 1e30))
        self._space.world.attach_constraint(constraint, True)
        self.wake()

    def _spring_ends(self) -> tuple[LPoint3f, LPoint3f]:
        assert self._spring is not None
        first, second = (
            LPoint3f(node.get_transform().get_mat().xform_point(end))
            for node, end in zip(self._nodes, self._spring[:2], strict=True)
        )
        return first, second

    def _pull(self) -> None:
        """Solved for the end of the substep, so that no stiffness can make it blow up."""
        assert self._spring is not None
        moving = [body for body in self.bodies if body.motion != "static"]
        if self._snapped or not any(body.node.is_active() for body in moving):
            return
        ends, (*_, length, stiffness, damping) = self._spring_ends(), self._spring
        way = (ends[1] - ends[0]).normalized()
        parting = lightness = 0.0
        for body, end, side in zip(self.bodies, ends, (-1, 1), strict=False):
            node, arm = body.node, (end - body.center).cross(way)
            parting += side * (body.velocity_at(end) + node.get_gravity() * SUBSTEP).dot(way)
            lightness += node.inv_mass + node.inv_inertia_tensor_world.xform(arm).dot(arm)
        drag = damping + stiffness * SUBSTEP
        force = stiffness * ((ends[1] - ends[0]).length() - length) + drag * parting
        force /= 1 + SUBSTEP * lightness * drag
        self._snapped = abs(force) > self._breaks_at
        for body, end, side in zip(self.bodies, ends, (1, -1), strict=False):
            if body.motion == "rigid":
                body.node.apply_impulse(way * (side * force * SUBSTEP), LPoint3f(end - body.center))
                if not body.node.is_active():
                    self._space.wake(body)
