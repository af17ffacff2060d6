"""Wavy ground that repeats from side to side."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import Shape
from fliperama.sim import Floats

TILE_WIDTH = 1440

Waves = Sequence[tuple[int, float, float]]
"""For each sine: how many fit in a tile, its height, and its phase."""


def height_at(x: ArrayLike, level: float, waves: Waves) -> Floats:
    angle = np.asarray(x) * math.tau / TILE_WIDTH
    swells = [height * np.sin(angle * count + lag) for count, height, lag in waves]
    heights: Floats = level + np.sum(swells, axis=0)
    return heights


def ground(level: float, waves: Waves, floor: float, points: int = 96) -> Shape:
    """One tile, from x = 0. It ends at `floor`, below which something nearer must cover it."""
    x = np.linspace(TILE_WIDTH, 0, points + 1)
    crest = np.stack([x, height_at(x, level, waves)], axis=1)
    return np.vstack([crest, [(0, floor), (TILE_WIDTH, floor)]])


def rim(level: float, waves: Waves, thickness: float, points: int = 96) -> Shape:
    """A line of light along the top of the same ground."""
    upper, lower = (ground(level + lift, waves, 0, points)[:-2] for lift in (thickness, -2))
    return np.vstack([upper, lower[::-1]])
