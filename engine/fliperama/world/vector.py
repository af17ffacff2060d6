"""A point or a direction, and the checks on numbers that a maker hands in."""

from __future__ import annotations

import math
from collections.abc import Sequence
from numbers import Real
from typing import TYPE_CHECKING, Any, TypeAlias

from fliperama.arrays import Array
from fliperama.mistakes import mistake, shown

VectorLike: TypeAlias = Sequence[float] | Array
"""A `Vec3`, or two or three numbers. With two, z is 0."""

_new = tuple.__new__


class Vec3(tuple[float, float, float]):
    """Three numbers that add, subtract and scale. X is right, Y is away and Z is up.

    It is a tuple, so it never changes: each operation makes a new one.
    """

    __slots__ = ()

    def __new__(cls, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Vec3:
        try:
            return _new(cls, (x + 0.0, y + 0.0, z + 0.0))
        except TypeError:
            raise mistake(f"Vec3 takes three numbers, not {shown((x, y, z))}") from None

    @property
    def x(self) -> float:
        """To the right."""
        return self[0]

    @property
    def y(self) -> float:
        """Away from the default camera."""
        return self[1]

    @property
    def z(self) -> float:
        """Up."""
        return self[2]

    @property
    def length(self) -> float:
        """How long it is."""
        return math.sqrt(self.dot(self))

    def normalized(self) -> Vec3:
        """The same direction with length 1. Zero stays zero."""
        return self / length if (length := self.length) else self

    def dot(self, other: VectorLike) -> float:
        """The dot product."""
        x, y, z = as_vector(other, "the other vector")
        return self[0] * x + self[1] * y + self[2] * z

    def cross(self, other: VectorLike) -> Vec3:
        """The cross product."""
        (a, b, c), (x, y, z) = self, as_vector(other, "the other vector")
        return Vec3(b * z - c * y, c * x - a * z, a * y - b * x)

    def __add__(self, other: VectorLike) -> Vec3:  # type: ignore[override]
        a, b, c = self
        x, y, z = other if type(other) is Vec3 else as_vector(other, "what is added to a Vec3")
        return _new(Vec3, (a + x, b + y, c + z))

    __radd__ = __add__

    def __sub__(self, other: VectorLike) -> Vec3:
        a, b, c = self
        x, y, z = other if type(other) is Vec3 else as_vector(other, "what is taken from a Vec3")
        return _new(Vec3, (a - x, b - y, c - z))

    def __rsub__(self, other: VectorLike) -> Vec3:
        return -self + other

    def __mul__(self, factor: float | VectorLike) -> Vec3:  # type: ignore[override]
        a, b, c = self
        if type(factor) is float or type(factor) is int:
            return _new(Vec3, (a * factor, b * factor, c * factor))
        x, y, z = as_factors(factor, "what multiplies a Vec3")
        return _new(Vec3, (a * x, b * y, c * z))

    __rmul__ = __mul__  # type: ignore[assignment]

    def __truediv__(self, divisor: float) -> Vec3:
        if not as_number(divisor, "what divides a Vec3"):
            raise mistake("a Vec3 cannot be divided by 0. `normalized()` is safe on any length")
        return Vec3(self[0] / divisor, self[1] / divisor, self[2] / divisor)

    def __neg__(self) -> Vec3:
        return Vec3(-self[0], -self[1], -self[2])

    def __bool__(self) -> bool:
        return any(self)

    def __getnewargs__(self) -> tuple[float, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return "Vec3({:g}, {:g}, {:g})".format(*self)

    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            raise mistake(
                f"a Vec3 never changes, so its {name} cannot be set. Assign a new one, "
                "or to move an entity along one axis write `entity.x += 1`"
            )


def as_number(value: Any, what: str) -> float:
    """A finite number."""
    if type(value) is not float and not isinstance(value, Real):
        raise mistake(f"{what} must be a number, not {shown(value)}")
    if not math.isfinite(value):
        raise mistake(not_finite(what, value))
    return float(value)


def as_positive(value: Any, what: str) -> float:
    if (number := as_number(value, what)) <= 0:
        raise mistake(f"{what} must be above 0, not {number:g}")
    return number


def as_within(value: Any, what: str, least: float, most: float) -> float:
    if not least <= (number := as_number(value, what)) <= most:
        raise mistake(f"{what} runs from {least:g} to {most:g}, not {number:g}")
    return number


def as_share(value: Any, what: str) -> float:
    return as_within(value, what, 0, 1)


def as_vector(value: Any, what: str) -> Vec3:
    """Finite, from two or three numbers."""
    try:
        x, y, z = (*value, 0.0) if len(value) == 2 else value
        vector = _new(Vec3, (float(x + 0.0), float(y + 0.0), float(z + 0.0)))
    except (TypeError, ValueError):
        hint = ". Use its position" if hasattr(type(value), "position") else ""
        raise mistake(
            f"{what} must be two or three numbers, such as (1, 2, 0), not {shown(value)}{hint}"
        ) from None
    if not math.isfinite(vector[0] + vector[1] + vector[2]):
        raise mistake(not_finite(what, vector))
    return vector


def as_factors(value: Any, what: str) -> Vec3:
    """From one number for every axis, or one each. With two, z is 1."""
    if isinstance(value, Real):
        number = as_number(value, what)
        return Vec3(number, number, number)
    x, y, z = as_vector(value, what)
    return Vec3(x, y, 1.0 if len(value) == 2 else z)


def not_finite(what: str, value: object) -> str:
    return (
        f"{what} must be finite, not {shown(value)}. "
        "A NaN or an infinity usually comes from dividing by a length of 0"
    )
