"""Drawings as pixels, for icons and sprites."""

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.drawing import Drawing

# Coverage is exact along a row; down a column it is sampled this many times a pixel.
_SCANLINES = 4


def rasterize(drawing: Drawing, size: int) -> Floats:
    """A square picture of the drawing, centred and fitted: premultiplied RGBA, bottom row first."""
    low, high = drawing.bounds()
    centre, scale = (low + high) / 2, (size - 2) / (high - low).max()
    picture = np.zeros((size, size, 4), np.float32)
    for fill in drawing.fills:
        corners = (fill.shape - centre) * scale + size / 2
        left, bottom = np.floor(corners.min(axis=0)).astype(int)
        right, top = np.ceil(corners.max(axis=0)).astype(int)
        covered = _coverage(corners - (left, bottom), right - left, top - bottom)
        pixels = np.stack(np.meshgrid(np.arange(left, right), np.arange(bottom, top)), axis=-1)
        colors = fill.colors_at((pixels + 0.5 - size / 2) / scale + centre)
        alpha = (colors[..., 3] * covered)[..., None]
        region = picture[bottom:top, left:right]
        region *= 1 - alpha
        region[..., :3] += colors[..., :3] * alpha
        region[..., 3:] += alpha
    return picture


def _coverage(corners: Floats, width: int, height: int) -> Floats:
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
