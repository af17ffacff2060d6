"""The marks on a PlayStation pad, as letters. No typeface of ours has all four."""

import math
from collections.abc import Callable

import numpy as np

from fliperama.arrays import Floats

CROSS, CIRCLE, SQUARE, TRIANGLE = "✕", "○", "□", "△"

ADVANCE = 0.92
"""In ems, as are all the measures here."""
_HALF_STROKE = 0.065


def _cross(x: Floats, y: Floats) -> Floats:
    along = np.minimum((abs(x) + abs(y)) / 2, 0.29)
    return np.hypot(abs(x) - along, abs(y) - along)


def _circle(x: Floats, y: Floats) -> Floats:
    return abs(np.hypot(x, y) - 0.33)


def _square(x: Floats, y: Floats) -> Floats:
    return abs(np.maximum(abs(x), abs(y)) - 0.29)


def _triangle(x: Floats, y: Floats) -> Floats:
    y = y + 0.11  # its centre lies below the middle of its height
    return abs(np.maximum(abs(x) * math.sqrt(3) / 2 + y / 2, -y) - 0.185)


# Each gives a point's distance from the middle of the stroke, with y upward.
SYMBOLS: dict[str, Callable[[Floats, Floats], Floats]] = {
    CROSS: _cross,
    CIRCLE: _circle,
    SQUARE: _square,
    TRIANGLE: _triangle,
}


def depth_inside(symbol: str, side: float, texels: int) -> Floats:
    """How far inside the stroke each texel of a square picture lies, from the bottom row up."""
    steps = ((np.arange(texels) + 0.5) / texels - 0.5) * side
    x, y = np.meshgrid(steps, steps)
    return _HALF_STROKE - SYMBOLS[symbol](x, y)
