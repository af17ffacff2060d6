"""4×4 transforms. X is right, Y is away and Z is up; solids face -Y. Angles are radians."""

import math

import numpy as np

from engine.arrays import Floats

Vector = tuple[float, float, float]
ORIGIN: Vector = (0.0, 0.0, 0.0)


def transform(
    shift: Vector = ORIGIN,
    *,
    scale: float | Vector = 1.0,
    pitch: float = 0.0,
    roll: float = 0.0,
    heading: float = 0.0,
    about: Vector = ORIGIN,
) -> Floats:
    """Scale, roll, pitch and turn about a point, in that order, then shift.

    Pitch bows forward (about X) and heading turns left (about Z). Roll is anticlockwise as a
    camera looking along Y sees it, which makes it the only turn that flat art needs.
    """
    linear = np.eye(3) * scale
    for angle, first, second in ((roll, 0, 2), (pitch, 1, 2), (heading, 0, 1)):
        if angle:
            turn = np.eye(3)
            turn[first, first] = turn[second, second] = math.cos(angle)
            turn[second, first], turn[first, second] = math.sin(angle), -math.sin(angle)
            linear = turn @ linear
    matrix = np.eye(4)
    matrix[:3, :3] = linear
    matrix[:3, 3] = np.add(shift, about) - linear @ about
    return matrix


def normalised(vectors: Floats) -> Floats:
    """Unit vectors along the last axis. Zero stays zero."""
    lengths: Floats = np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True))
    return vectors / np.maximum(lengths, 1e-12)
