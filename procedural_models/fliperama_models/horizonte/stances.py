"""Key poses that say where the hands go, and the easing between them."""

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from fliperama.mesh import Move, Pose, Vector
from fliperama_models.horizonte.skeleton import (
    ARM_X,
    ARMS,
    BODY,
    ELBOW,
    FOOT,
    HAND,
    HEAD,
    HIP,
    LEFT,
    LEGS,
    RIGHT,
    SHOULDER,
)

_UPPER_ARM, _FOREARM, LEG = SHOULDER - ELBOW, ELBOW - HAND, HIP - FOOT
_MOST_STRETCH = 0.12  # the arms are too short for the head, so their joints may part a little
_ZERO = (0.0, 0.0, 0.0)
HANGING = (0.38, 0.06, 0.71)


class Stance(NamedTuple):
    """Turns are (pitch, roll, heading).

    A hand is (out, ahead, up) on the upright figure, and goes with the body. A leg is the thigh's
    swing ahead, its spread, and the knee's bend.
    """

    hips: Vector = _ZERO
    turn: Vector = _ZERO
    body: Vector = _ZERO
    head: Vector = _ZERO
    right: Vector = HANGING
    left: Vector = HANGING
    right_leg: Vector = _ZERO
    left_leg: Vector = _ZERO
    crouch: float = 0.0
    """How far the hips sink while the feet stay put."""


STANDING = Stance()


def leaning(pitch: float, hand: Vector) -> Vector:
    """The hand that is at this place once the body has bowed by `pitch`."""
    out, ahead, up = hand[0], hand[1], hand[2] - HIP
    cos, sin = math.cos(pitch), math.sin(pitch)
    return out, ahead * cos - up * sin, HIP + ahead * sin + up * cos


def reach(side: int, hand: Vector) -> dict[int, Move]:
    """Two-bone inverse kinematics, with the elbow out, back and down."""
    sign = 2 * side - 1
    x, y, z = (hand[0] - ARM_X) * sign, -hand[1], hand[2] - SHOULDER
    length = math.hypot(x, y, z)
    x, y, z = x / length, y / length, z / length
    span = min(length, _UPPER_ARM + _FOREARM - 1e-4)
    slack = min(length - span, _MOST_STRETCH) / 2
    along = 0.75 * sign * x + 0.3 * y - 0.6 * z
    px, py, pz = 0.75 * sign - along * x, 0.3 - along * y, -0.6 - along * z
    size = math.hypot(px, py, pz)
    cos = (_UPPER_ARM**2 + span**2 - _FOREARM**2) / (2 * _UPPER_ARM * span)
    sin = math.sqrt(1 - cos * cos)
    px, py, pz = px / size, py / size, pz / size
    down = x * cos + px * sin, y * cos + py * sin, z * cos + pz * sin
    back = px * cos - x * sin, py * cos - y * sin, pz * cos - z * sin
    bend = math.acos((span**2 - _UPPER_ARM**2 - _FOREARM**2) / (2 * _UPPER_ARM * _FOREARM))
    shoulder, forearm = ARMS[side]
    return {
        shoulder: Move(
            math.asin(back[2]),
            math.atan2(back[1] * down[0] - back[0] * down[1], -down[2]),
            math.atan2(-back[0], back[1]),
            (x * slack, y * slack, z * slack),
        ),
        forearm: Move(-bend, shift=(0, 0, -slack)),
    }


def posed(stance: Stance) -> Pose:
    pitch, roll, heading = stance.turn
    # The root's pivot is on the ground, but a figure turns about its hips.
    ahead, aside = math.sin(pitch) * math.cos(roll) * HIP, math.sin(roll) * HIP
    cos, sin = math.cos(heading), math.sin(heading)
    shift = (
        stance.hips[0] - sin * ahead + cos * aside,
        stance.hips[1] + cos * ahead + sin * aside,
        stance.hips[2] + HIP * (1 - math.cos(pitch) * math.cos(roll)) - stance.crouch,
    )
    pose = {
        0: Move(pitch, roll, heading, shift),
        BODY: Move(*stance.body),
        HEAD: Move(*stance.head),
        **reach(RIGHT, stance.right),
        **reach(LEFT, stance.left),
    }
    fold = math.acos(1 - stance.crouch / LEG)
    for sign, (thigh, shin), (swing, spread, knee) in zip(
        (-1, 1), LEGS, (stance.right_leg, stance.left_leg), strict=True
    ):
        pose[thigh], pose[shin] = Move(-swing - fold, sign * spread), Move(knee + 2 * fold)
    return pose


def _between(start: Stance, end: Stance, share: float) -> Stance:
    def mixed(a: Vector, b: Vector) -> Vector:
        if a == b:
            return a
        (x, y, z), (u, v, w) = a, b
        return x + (u - x) * share, y + (v - y) * share, z + (w - z) * share

    return Stance._make(
        (*map(mixed, start[:-1], end[:-1]), start.crouch + (end.crouch - start.crouch) * share)
    )


def keyed(keys: dict[float, Stance]) -> Callable[[float], Pose]:
    """Ease through stances by phase. It starts and ends standing, unless 0 and 1 are given."""
    phases, stances = zip(*sorted(({0: STANDING, 1: STANDING} | keys).items()), strict=True)

    def pose(phase: float) -> Pose:
        end = min(bisect_right(phases, phase), len(phases) - 1)
        share = (phase - phases[end - 1]) / (phases[end] - phases[end - 1])
        return posed(_between(stances[end - 1], stances[end], share * share * (3 - 2 * share)))

    return pose


def cycle(*stances: Stance) -> Callable[[float], Pose]:
    """Go round the stances at an even pace."""
    return keyed({n / len(stances): it for n, it in enumerate((*stances, stances[0]))})
