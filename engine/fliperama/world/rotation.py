"""Rotations as degrees about X, Y and Z, and as matrices, with the same bits on every CPU.

A thing is turned about Y first, then X, then Z, each counterclockwise as seen from that axis's tip.
"""

import math

import numpy as np
from numpy.typing import ArrayLike

from fliperama.arrays import Floats
from fliperama.sim import portable

_RADIANS = math.pi / 180


def matrices(degrees: Floats) -> Floats:
    """A 3×3 matrix for each row of angles."""
    radians = degrees.T * _RADIANS
    sx, sy, sz, cx, cy, cz = portable.sin(np.concatenate([radians, radians + math.pi / 2]))
    rows = [
        [cz * cy - sz * sx * sy, -sz * cx, cz * sy + sz * sx * cy],
        [sz * cy + cz * sx * sy, cz * cx, sz * sy - cz * sx * cy],
        [-cx * sy, sx, cx * cy],
    ]
    return np.array(rows).transpose(2, 0, 1)


def angles(turns: Floats, near: Floats) -> Floats:
    """The angles of each matrix. Of the many that give it, these are the closest to `near`."""
    level = portable.hypot(turns[:, 0, 1], turns[:, 1, 1])
    z = portable.atan2(-turns[:, 0, 1], turns[:, 1, 1])
    z = np.where(level < 1e-6, near[:, 2] * _RADIANS, z)  # pointing straight up, any z will do
    unturned = portable.cos(z)[:, None] * turns[:, 0] + portable.sin(z)[:, None] * turns[:, 1]
    x = portable.atan2(turns[:, 2, 1], level)
    y = portable.atan2(unturned[:, 2], unturned[:, 0])
    return continued(np.column_stack([x, y, z]) / _RADIANS, near)


def continued(upright: Floats, near: Floats) -> Floats:
    """Of all the angles that give the same turns as these, the closest to `near`."""
    first, second = (nearest(each, near) for each in (upright, upright * (-1, 1, 1) + 180))
    closer = _sum(np.abs(first - near)) <= _sum(np.abs(second - near))
    return np.where(closer[:, None], first, second)


def nearest(degrees: Floats, near: ArrayLike) -> Floats:
    """The same angles, give or take whole turns."""
    unwound: Floats = degrees - 360 * np.rint(np.subtract(degrees, near) / 360)
    return unwound


def facing(directions: Floats) -> Floats:
    """The angles that turn a model's front, -Y, to each direction."""
    x, y, z = directions.T
    pitch, heading = portable.atan2(-z, portable.hypot(x, y)), portable.atan2(x, -y)
    return np.column_stack([pitch, 0 * pitch, heading]) / _RADIANS


def about(axis: Floats, degrees: float) -> Floats:
    """The matrix, in an array of one, that turns about an axis of length 1."""
    x, y, z = axis
    across = np.array([(0, -z, y), (z, 0, -x), (-y, x, 0)])
    sin, cos = portable.sin(degrees * _RADIANS), portable.cos(degrees * _RADIANS)
    turn: Floats = cos * np.eye(3) + sin * across + (1 - cos) * axis[:, None] * axis
    return turn[None]


def turned(turns: Floats, vectors: Floats) -> Floats:
    """Each vector, times its matrix."""
    return _sum(turns * vectors[:, None, :])


def combined(outer: Floats, inner: Floats) -> Floats:
    """Each pair's product: the inner turn, and then the outer."""
    return _sum(outer[:, :, None, :] * inverse(inner)[:, None, :, :])


def inverse(turns: Floats) -> Floats:
    return turns.transpose(0, 2, 1)


def _sum(triples: Floats) -> Floats:
    """numpy's own sums and products add in an order that varies with the CPU."""
    total: Floats = triples[..., 0] + triples[..., 1] + triples[..., 2]
    return total
