"""Ground from a grid of heights."""

import hashlib
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh.color import WHITE
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import Model
from fliperama.mesh.transform import normalized
from fliperama.mistakes import mistake, shown
from fliperama.world.kinds import Kind, box_of
from fliperama.world.shapes import Shape
from fliperama.world.vector import Vec3

_MOST_A_SIDE = 1025


class Terrain(Shape):
    """Hills, x by y meters and centered on the position. `heights[row][column]` is in meters.

    Rows run along Y and columns along X, both from the lowest. As a body it is a height field.
    """

    def __init__(self, heights: ArrayLike, x: float = 100.0, y: float | None = None) -> None:
        self._size = x, x if y is None else y
        self._check(x=self._size[0], y=self._size[1])
        try:
            self._heights = np.array(heights, float)
        except (TypeError, ValueError):
            self._heights = np.empty(0)
        shape = self._heights.shape
        if len(shape) != 2 or not 2 <= min(shape) <= max(shape) <= _MOST_A_SIDE:
            raise mistake(
                f"heights is a grid of numbers, 2 to {_MOST_A_SIDE} a side, not {shown(heights)}"
            )
        if not np.isfinite(self._heights).all():
            raise mistake("a Terrain has a height that is NaN or infinite")

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        heights, (x, y) = self._heights, self._size
        key = hashlib.blake2b(heights.tobytes()).digest(), heights.shape, x, y
        low, high = np.array([(-x / 2, -y / 2, heights.min()), (x / 2, y / 2, heights.max())])
        box = box_of(low, high)
        kind = Kind(key, "terrain", *box, model=lambda: Model(self._mesh()), heights=heights)
        return kind, Vec3(1, 1, 1)

    def _mesh(self) -> Mesh:
        (rows, columns), (x, y) = self._heights.shape, self._size
        u, v = np.meshgrid(np.linspace(0, 1, columns), np.linspace(0, 1, rows))
        points = np.stack([(u - 0.5) * x, (v - 0.5) * y, self._heights], axis=-1).reshape(-1, 3)
        along, across = np.gradient(self._heights, y / (rows - 1), x / (columns - 1))
        normals = normalized(np.stack([-across, -along, np.ones_like(u)], axis=-1).reshape(-1, 3))
        # Each cell is split along the diagonal that Bullet uses.
        first = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
        triangles = (first + (0, 1, columns, 1, columns + 1, columns)).reshape(-1, 3)
        mesh = Mesh.of(points, normals, WHITE, triangles)
        return replace(mesh, uvs=np.column_stack([u.ravel(), 1 - v.ravel()])).dyed()
