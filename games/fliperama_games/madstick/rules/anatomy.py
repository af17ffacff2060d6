"""The bodies: an eleven-part figure, a crate and a barrel.

Every part of a figure is a capsule, upright at angle 0: the figure stands with its arms hanging.
So a limb's far end (hand, foot) is at its local -Z, and the head's crown at its local +Z.
"""

import math
from enum import IntEnum
from functools import cache

from fliperama.physics import Box, Capsule, Part, Pose


class Slot(IntEnum):
    """A figure's parts. The gun arm and near leg are on the camera's side; all share one plane."""

    PELVIS = 0
    CHEST = 1
    HEAD = 2
    GUN_ARM = 3
    GUN_FOREARM = 4
    FREE_ARM = 5
    FREE_FOREARM = 6
    NEAR_THIGH = 7
    NEAR_SHIN = 8
    FAR_THIGH = 9
    FAR_SHIN = 10


class PropKind(IntEnum):
    CRATE = 0
    BARREL = 1


# Radius, length, mass, parent, pivot, offset, swing. A figure turns round without turning over, so
# each hinge swings equally both ways.
_ROWS = (
    (0.115, 0.20, 13.0, -1, 0.0, 0.0, None),
    (0.125, 0.26, 14.0, 0, 0.10, 0.13, 0.9),
    (0.19, 0.0, 5.0, 1, 0.15, 0.22, 0.7),
    (0.065, 0.29, 3.0, 1, 0.11, -0.145, None),
    (0.06, 0.29, 2.5, 3, -0.145, -0.145, 2.4),
    (0.065, 0.29, 3.0, 1, 0.11, -0.145, None),
    (0.06, 0.29, 2.5, 5, -0.145, -0.145, 2.4),
    (0.085, 0.42, 6.0, 0, -0.10, -0.21, 2.4),
    (0.075, 0.42, 4.0, 7, -0.21, -0.21, 2.5),
    (0.085, 0.42, 6.0, 0, -0.10, -0.21, 2.4),
    (0.075, 0.42, 4.0, 9, -0.21, -0.21, 2.5),
)
PART_SIZES = tuple(Capsule(row[0], row[1]) for row in _ROWS)
"""By slot, at scale 1."""
PELVIS_HEIGHT = 1.015
"""The height of the pelvis's centre, on straight legs, at scale 1."""
GUN_REACH = 0.8
"""From the shoulder to the muzzle, at scale 1."""

PROP_SIZES = {PropKind.CRATE: Box(0.8, 0.8), PropKind.BARREL: Box(0.66, 0.96)}
PROP_MASS = 16.0
PROP_PARTS = {kind: (Part(box, PROP_MASS),) for kind, box in PROP_SIZES.items()}


@cache
def figure_parts(scale: float) -> tuple[Part, ...]:
    return tuple(
        Part(
            Capsule(radius * scale, length * scale),
            mass * scale**2,
            parent,
            pivot * scale,
            offset * scale,
            swing,
        )
        for radius, length, mass, parent, pivot, offset, swing in _ROWS
    )


_MASS = sum(row[2] for row in _ROWS)
_SHARES = tuple(row[2] / _MASS for row in _ROWS)


def figure_mass(scale: float) -> float:
    return _MASS * scale**2


def mean_velocity(poses: list[Pose]) -> tuple[float, float]:
    """The velocity of a figure's centre of mass."""
    vx = vz = 0.0
    for pose, share in zip(poses, _SHARES, strict=True):
        vx += pose.vx * share
        vz += pose.vz * share
    return vx, vz


def shoulder(poses: list[Pose], scale: float) -> tuple[float, float]:
    chest, height = poses[Slot.CHEST], _ROWS[Slot.GUN_ARM][4] * scale
    return chest.x - height * math.sin(chest.angle), chest.z + height * math.cos(chest.angle)
