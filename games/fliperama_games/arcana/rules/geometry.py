"""Directions and distances that are the same on every CPU."""

import math

import numpy as np

from fliperama.sim import Floats, portable

_STEPS = 4096
"""Angles are rounded to this many steps a turn: a look-up is far quicker than the series."""
_COS = portable.cos(np.arange(_STEPS) * (math.tau / _STEPS))
_SIN = portable.sin(np.arange(_STEPS) * (math.tau / _STEPS))
TINY = 1e-9


def heading(radians: float) -> tuple[float, float]:
    step = round(radians * (_STEPS / math.tau)) % _STEPS
    return _COS.item(step), _SIN.item(step)


def headings(radians: Floats) -> tuple[Floats, Floats]:
    steps = np.rint(radians * (_STEPS / math.tau)).astype(np.int64) % _STEPS
    return _COS[steps], _SIN[steps]


def ring(count: int, start: float = 0.0) -> tuple[Floats, Floats]:
    """Evenly spread unit vectors."""
    return headings(start + np.arange(count) * (math.tau / count))


def turned(x: float, y: float, radians: Floats) -> tuple[Floats, Floats]:
    cos, sin = headings(radians)
    return x * cos - y * sin, x * sin + y * cos


def length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)


def unit(x: float, y: float) -> tuple[float, float]:
    """The unit vector. For a vector of no length, it points right."""
    size = length(x, y)
    return (x / size, y / size) if size > TINY else (1.0, 0.0)


def units(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    size = np.sqrt(x * x + y * y)
    some = size > TINY
    size = np.where(some, size, 1.0)
    return np.where(some, x / size, 1.0), y / size


def segment_distance(
    x: Floats | float, y: Floats | float, x0: Floats, y0: Floats, x1: Floats, y1: Floats
) -> Floats:
    run, rise, dx, dy = x1 - x0, y1 - y0, x - x0, y - y0
    along = (dx * run + dy * rise) / (run * run + rise * rise + TINY)
    along = np.minimum(np.maximum(along, 0.0), 1.0)
    dx, dy = dx - along * run, dy - along * rise
    distance: Floats = np.sqrt(dx * dx + dy * dy)
    return distance
