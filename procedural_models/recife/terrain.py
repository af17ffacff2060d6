"""Wavy ground that repeats from side to side."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats
from engine.mesh.shapes import Shape

TILE_WIDTH = 1440

Waves = Sequence[tuple[int, float, float]]
"""For each sine: how many fit in a tile, its height, and its phase."""


def height_at(x: ArrayLike, level: float, waves: Waves) -> Floats:
    angle = np.asarray(x) * math.tau / TILE_WIDTH
    swells = [height * np.sin(angle * count + lag) for count, height, lag in waves]
    heights: Floats = level + np.sum(swells, axis=0)
    return heights


def ground(level: float, waves: Waves, points: int = 96) -> Shape:
    """One tile, from x = 0 and from just below y = 0."""
    x = np.linspace(TILE_WIDTH, 0, points + 1)
    crest = np.stack([x, height_at(x, level, waves)], axis=1)
    floor = np.stack([x[::-4], np.full(len(x[::-4]), -4.0)], axis=1)
    return np.vstack([crest, floor])
