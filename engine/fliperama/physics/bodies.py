"""One body of a `Space`."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from panda3d import bullet
from panda3d.core import BitMask32, LPoint3f, TransformState, Vec3

from fliperama.physics.colliders import Collider
from fliperama.sim.clock import TICK_RATE

Motion = Literal["static", "kinematic", "rigid", "trigger", "character"]

SETTLING_TICKS = 15

_STILL_SPEED, _STILL_SPIN = 0.25, 0.4
_JITTER = 6.0  # how many times those a settled body may seem to reach, in a pile that trembles
_BULLETS_WAIT, _TOP_OF_A_THROW = 2.0, 0.2
# Bullet finds these shapes' contacts one point a step, and a small one would rock off its base.
_LEAST_GYRATION = {"cylinder": 0.2, "hull": 0.15}


@dataclass(frozen=True)
class Matter:
    """How a body moves and meets others."""

    motion: Motion
    friction: float = 0.6
    layer: str = "default"
    ignores: tuple[str, ...] = ()
    mass: float = 0.0
    bounce: float = 1.0
    """Two bodies' are multiplied, so one that cannot move leaves it to the other."""
    damping: tuple[float, float] = (0.0, 0.0)
    gravity: float = 1.0
    sleeps: bool = True
    upright: bool = False


class Body:
    """Its node stands at its collider's center, and `origin` is where its entity does."""

    def __init__(self, number: int, collider: Collider, matter: Matter) -> None:
        self.number, self.matter, self.motion = number, matter, matter.motion
        self.node = node = bullet.BulletRigidBodyNode("")
        self.home: bullet.BulletWorld | None = None
        self.group = self.meets = BitMask32()
        """Its own bit, and those of the solid bodies that stop it."""
        self.stillness = 1.0
        """The share of the usual speeds under which it counts as at rest."""
        self.settled = False
        self._was: TransformState | None = None
        self.reshape(collider)
        node.set_friction(math.sqrt(matter.friction))  # Bullet multiplies the two
        node.set_restitution(matter.bounce)
        if self.motion == "kinematic":
            node.set_kinematic(True)
            node.set_static(False)
        elif self.motion == "rigid":
            node.set_linear_damping(matter.damping[0])
            node.set_angular_damping(matter.damping[1])
            self._sleep_under(1)
            node.set_deactivation_enabled(matter.sleeps)
            if matter.upright:
                node.set_angular_factor(Vec3(0, 0, 1))

    def reshape(self, collider: Collider) -> None:
        """Only while it is in no world."""
        self.collider, node = collider, self.node
        for shape in node.get_shapes():
            node.remove_shape(shape)
        collider.add_to(node)
        self.to_origin = (
            TransformState.make_pos(-Vec3(*collider.center)) if any(collider.center) else None
        )
        self.radius, self.core = math.hypot(*collider.size) / 2, collider.core
        if self.motion == "rigid":
            node.set_mass(self.matter.mass)
            least = self.matter.mass * _LEAST_GYRATION.get(collider.form, 0) ** 2
            node.set_inertia(node.get_inertia().fmax(Vec3(least)))
            # A ball that fits inside it is swept ahead whenever it would move by more than that.
            node.set_ccd_motion_threshold(self.core)
            node.set_ccd_swept_sphere_radius(self.core)

    @property
    def center(self) -> LPoint3f:
        return self.node.get_transform().get_pos()

    @property
    def origin(self) -> TransformState:
        at = self.node.get_transform()
        at = at.set_scale(Vec3(1)) if self.collider.form == "heights" else at
        return at.compose(self.to_origin) if self.to_origin else at

    def centered(self, origin: TransformState) -> TransformState:
        """Its node's transform, for an entity's."""
        if self.to_origin:
            origin = origin.compose(TransformState.make_pos(Vec3(*self.collider.center)))
        heights = self.collider.form == "heights"
        return origin.set_scale(Vec3(*self.collider.stretch)) if heights else origin

    def settle(self) -> None:
        """Call it every `SETTLING_TICKS`. One that has got nowhere since is ready to sleep.

        Bullet alone would wait for two seconds in which no body of a pile twitches.
        """
        now, was = self.node.get_transform(), self._was
        self._was, span = now, self.stillness * SETTLING_TICKS / TICK_RATE
        self.settled = still = (
            was is not None
            and (now.get_pos() - was.get_pos()).length() < min(_STILL_SPEED / 2, self.radius) * span
            and abs(now.get_norm_quat().dot(was.get_norm_quat())) > math.cos(_STILL_SPIN * span / 2)
        )
        self._sleep_under(self.stillness * (_JITTER if still else 1))
        if still:
            self.node.set_deactivation_time(_BULLETS_WAIT)

    def hurry(self) -> None:
        """Have it sleep once it has been slow for longer than the top of a throw lasts."""
        self._sleep_under(self.stillness * _JITTER / 2)
        if self.node.get_deactivation_time() > _TOP_OF_A_THROW:
            self.node.set_deactivation_time(_BULLETS_WAIT)

    def wake(self) -> None:
        self.node.set_active(True, True)
        self.node.set_deactivation_time(0)
        self._was, self.settled = None, False

    def _sleep_under(self, share: float) -> None:
        self.node.set_linear_sleep_threshold(_STILL_SPEED * share)
        self.node.set_angular_sleep_threshold(_STILL_SPIN * share)

    def velocity_at(self, point: Vec3 | LPoint3f) -> Vec3:
        node = self.node
        return node.get_linear_velocity() + node.get_angular_velocity().cross(point - self.center)


class Touch(NamedTuple):
    """Where a body meets another, or where a ray or a sweep does."""

    other: Body
    point: LPoint3f
    normal: Vec3
    """Out of the other."""
    amount: float
    """A cast's share of the way, an overlap's depth, or a contact's impulse."""
