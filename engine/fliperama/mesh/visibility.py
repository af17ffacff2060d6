"""How much of a mesh is seen from outside it, found by splatting points into small pictures."""

import math
from typing import NamedTuple

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.transform import normalized

_PIXELS = 24
_POINTS = 8000
_VIEWS = 10
_GOLDEN = (math.sqrt(5) - 1) / 2


class Visibility(NamedTuple):
    shares: Floats
    """For each triangle, how many pixels it fills over all the views."""
    thickness: float
    """Its silhouette's area over its perimeter."""


def visibility(mesh: Mesh) -> Visibility:
    """From all round and from above, as a game's camera would see it."""
    a, b, c = mesh.positions[mesh.triangles].transpose(1, 0, 2)
    crossed = np.cross(b - a, c - a)
    areas = np.linalg.norm(crossed, axis=1).cumsum()
    steps = np.arange(_POINTS) + 0.5
    owners = np.searchsorted(areas, steps / _POINTS * areas[-1])
    u, v = (steps * _GOLDEN % 1)[:, None], (steps * math.sqrt(2) % 1)[:, None]
    points = a[owners] + np.sqrt(u) * ((b - a)[owners] + v * (c - b)[owners])
    low, high = mesh.bounds()
    pixel = max(float(np.linalg.norm(high - low)), 1e-9) / _PIXELS
    points = (points - (low + high) / 2) / pixel

    shares, area, perimeter, side = np.zeros(len(a)), 0, 0, _PIXELS + 3
    for view in range(_VIEWS):
        rise, turn = 0.9 * (view + 0.5) / _VIEWS, math.tau * view * _GOLDEN
        level = math.sqrt(1 - rise * rise)
        toward = np.array([level * math.cos(turn), level * math.sin(turn), rise])
        across = normalized(np.cross((0, 0, 1), toward))
        facing = np.flatnonzero((crossed @ toward)[owners] > 0)
        x, y, near = np.array([across, np.cross(toward, across), toward]) @ points[facing].T
        cells = (x + side / 2).astype(int) * side + (y + side / 2).astype(int)
        order, front = np.argsort(near), np.full(side * side, -1)
        front[cells[order]] = facing[order]
        shares += np.bincount(owners[front[front >= 0]], minlength=len(a))
        filled = (front >= 0).reshape(side, side)
        area += int(filled.sum())
        perimeter += int(np.diff(filled, axis=0).sum() + np.diff(filled, axis=1).sum())
    return Visibility(shares, pixel * area / max(perimeter, 1))
