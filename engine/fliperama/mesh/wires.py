"""Collider outlines for the debug view, as line segments of shape (segment, end, xyz).

Each argument is one value, or one for each outline. Angles are radians.
"""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from fliperama.arrays import Floats

ColliderKind = Literal["player", "hostile", "prize", "solid"]
"""What a collider belongs to, which sets its color in the debug view."""
Colliders = Iterable[tuple[ColliderKind, Floats]]
"""A world's colliders: pairs of a kind and its line segments."""

_TURNS = np.linspace(0, 2 * np.pi, 16, endpoint=False)
_HALF_TURN = np.linspace(-np.pi / 2, np.pi / 2, 7)
_CAPS = np.concatenate([_HALF_TURN, _HALF_TURN + np.pi])
_CORNERS = np.array([(-1, 1, 1, -1), (-1, -1, 1, 1)])


def ovals(x: ArrayLike, z: ArrayLike, radius: ArrayLike, height: ArrayLike | None = None) -> Floats:
    """Circles upright in the XZ plane, or ellipses if `height` gives a second radius."""
    x, z, wide, high = _columns(x, z, radius, radius if height is None else height)
    return _loops(x, z, wide * np.cos(_TURNS), high * np.sin(_TURNS), 0)


def capsules(
    x: ArrayLike, z: ArrayLike, radius: ArrayLike, length: ArrayLike, angle: ArrayLike
) -> Floats:
    """Capsules upright in the XZ plane.

    `length` lies between the centres of the caps, along X at angle 0.
    """
    x, z, radius, length, angle = _columns(x, z, radius, length, angle)
    along = radius * np.cos(_CAPS) + length * np.repeat([0.5, -0.5], len(_HALF_TURN))
    return _loops(x, z, along, radius * np.sin(_CAPS), angle)


def rectangles(
    x: ArrayLike, z: ArrayLike, width: ArrayLike, height: ArrayLike, angle: ArrayLike = 0
) -> Floats:
    """Rectangles upright in the XZ plane, centred on each (x, z)."""
    x, z, width, height, angle = _columns(x, z, width, height, angle)
    return _loops(x, z, width * _CORNERS[0] / 2, height * _CORNERS[1] / 2, angle)


def on_ground(outlines: Floats, height: ArrayLike = 0.0) -> Floats:
    """Lay upright outlines flat at a height: what was Z becomes Y."""
    lying = outlines[..., [0, 2, 1]]
    lying[..., 2] = height
    return lying


def prisms(outlines: Floats, top: ArrayLike, bottom: float = 0.0) -> Floats:
    """Lay outlines on the ground and extrude them to `top`: one height, or one for each segment."""
    low, high = on_ground(outlines, bottom), on_ground(outlines, np.reshape(top, (-1, 1)))
    return np.concatenate([low, high, np.stack([low[:, 0], high[:, 0]], axis=1)])


def _columns(*values: ArrayLike) -> list[Floats]:
    return list(np.broadcast_arrays(*(np.reshape(value, (-1, 1)) for value in values)))


def _loops(x: Floats, z: Floats, along: Floats, across: Floats, angle: ArrayLike) -> Floats:
    cosine, sine = np.cos(angle), np.sin(angle)
    x, z = x + along * cosine - across * sine, z + along * sine + across * cosine
    points = np.stack([x, np.zeros_like(x), z], axis=-1)
    return np.stack([points, np.roll(points, -1, axis=1)], axis=2).reshape(-1, 2, 3)
