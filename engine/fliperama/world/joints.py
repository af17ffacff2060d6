"""What `World.join` takes, and what it returns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fliperama.mistakes import mistake, shown
from fliperama.world.store import Store
from fliperama.world.vector import Vec3, VectorLike, as_number, as_positive, as_vector

if TYPE_CHECKING:
    from fliperama.physics.joints import Link

Limits = tuple[float, float]


class JointKind:
    """The base of the kinds of joint. Their points and axes are the world's, as things stand."""

    def _build(self, link: Link) -> None:
        raise NotImplementedError


class Hinge(JointKind):
    """It turns about an `axis` through the point `at`, within `limits` in degrees."""

    def __init__(
        self, at: VectorLike, axis: VectorLike = (0, 0, 1), *, limits: Limits | None = None
    ) -> None:
        self._at, self._axis, self._limits = as_vector(at, "at"), _axis(axis), _limits(limits, 180)

    def _build(self, link: Link) -> None:
        link.hinge(self._at, self._axis, self._limits)


class Slider(JointKind):
    """It slides along an `axis`, within `limits` in meters from where it is."""

    def __init__(self, axis: VectorLike, *, limits: Limits | None = None) -> None:
        self._axis, self._limits = _axis(axis), _limits(limits, 1e5)

    def _build(self, link: Link) -> None:
        link.slider(self._axis, self._limits)


class Ball(JointKind):
    """It swings every way about the point `at`, by at most `limit` degrees."""

    def __init__(self, at: VectorLike, *, limit: float | None = None) -> None:
        self._at = as_vector(at, "at")
        self._limit = None if limit is None else as_positive(limit, "limit")

    def _build(self, link: Link) -> None:
        link.ball(self._at, self._limit)


class Fixed(JointKind):
    """It holds the two just as they are."""

    def _build(self, link: Link) -> None:
        link.fixed()


class Spring(JointKind):
    """It draws the first body's middle toward `length` from the point `to`, which is on the other.

    They default to the other's middle, and to the distance now. `stiffness` is in newtons a meter,
    and `damping` in newtons for each meter a second.
    """

    def __init__(
        self,
        stiffness: float = 100.0,
        damping: float = 2.0,
        *,
        to: VectorLike | None = None,
        length: float | None = None,
    ) -> None:
        self._to = None if to is None else as_vector(to, "to")
        self._length = None if length is None else as_number(length, "length")
        self._strengths = as_positive(stiffness, "stiffness"), as_number(damping, "damping")
        if damping < 0 or (self._length or 0) < 0:
            raise mistake("a Spring's damping and length cannot be negative")

    def _build(self, link: Link) -> None:
        first, *other = (Vec3(*body.center) for body in link.bodies)
        if self._to is None and not other:
            raise mistake("a Spring to the world needs a point: fl.Spring(to=(0, 0, 5))")
        to = other[0] if self._to is None else self._to
        length = (to - first).length if self._length is None else self._length
        link.spring((first, to), length, *self._strengths)


class Joint:
    """A joint, as `World.join` returns it. It goes when either of its entities does."""

    def __init__(self, store: Store, link: Link, kind: JointKind, number: int) -> None:
        self._store, self._link, self._kind, self._number = store, link, kind, number

    @property
    def broken(self) -> bool:
        """Whether it has given way, or been removed."""
        return self._link.broken or not self._link.present

    @property
    def position(self) -> float:
        """A hinge's degrees or a slider's meters from where it began, or a spring's length."""
        return self._link.position

    def motor(self, speed: float, force: float = 1000.0) -> None:
        """Drive a hinge or a slider at degrees or meters a second. A `force` of 0 lets it go."""
        self._store.check_unlocked()
        if not isinstance(self._kind, Hinge | Slider):
            raise mistake(
                f"only a Hinge or a Slider has a motor, not a {type(self._kind).__name__}"
            )
        if as_number(force, "force") < 0:
            raise mistake("a motor's force cannot be negative: its speed gives the direction")
        self._link.motor(as_number(speed, "speed"), force)

    def remove(self) -> None:
        """Let its bodies go."""
        self._store.check_unlocked()
        self._link.remove()

    def stands_for(self) -> object:
        """What a hash covers of a reference to it."""
        return "joint", self._number, self.broken


def _axis(value: VectorLike) -> Vec3:
    if not (axis := as_vector(value, "axis").normalized()):
        raise mistake("a joint's axis cannot be 0")
    return axis


def _limits(value: Limits | None, most: float) -> Limits | None:
    if value is None:
        return None
    low, high, _ = as_vector(value, "limits")
    if len(value) != 2 or not -most <= low <= high <= most:
        raise mistake(f"limits are the least and the most, within ±{most:g}, not {shown(value)}")
    return low, high
