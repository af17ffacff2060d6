"""Polygons as pixels, with smooth edges."""

import numpy as np

from fliperama.arrays import Floats

# Coverage is exact along a row; down a column it is sampled this many times a pixel.
_SCANLINES = 4


def coverage(corners: Floats, width: int, height: int) -> Floats:
    """How much of each pixel a polygon covers, from the winding of its edges along scanlines."""
    (x0, y0), (x1, y1) = corners.T, np.roll(corners, -1, axis=0).T
    heights = (np.arange(height * _SCANLINES) + 0.5) / _SCANLINES
    line, edge = np.nonzero((y0 <= heights[:, None]) != (y1 <= heights[:, None]))
    rise = (y1 - y0)[edge]
    x = np.clip(x0[edge] + (heights[line] - y0[edge]) / rise * (x1 - x0)[edge], 0, width)
    column = x.astype(int)
    cell, weight = line // _SCANLINES * (width + 2) + column, -np.sign(rise) / _SCANLINES
    steps = np.bincount(
        np.concatenate([cell, cell + 1]),
        np.concatenate([weight * (column + 1 - x), weight * (x - column)]),
        height * (width + 2),
    )
    covered: Floats = np.clip(steps.reshape(height, width + 2).cumsum(axis=1)[:, :width], 0, 1)
    return covered
