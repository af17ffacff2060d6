"""A uniform grid for neighbour searches over whole arrays."""

import math

import numpy as np

from fliperama.arrays import Floats, Ints

# Cells of one column have consecutive keys, so a search reads one run of points a column.
_COLUMN_STRIDE = 1 << 32


class Grid:
    """A spatial hash that finds the points near other points.

    Build one each tick. It is quickest with cells about as wide as the search radius.
    """

    def __init__(self, x: Floats, y: Floats, cell_size: float) -> None:
        if not cell_size > 0:
            raise ValueError(f"a grid's cell size must be above 0, not {cell_size}")
        self._cell_size = cell_size
        keys = self._keys_of(x, y)
        self._order = np.argsort(keys, kind="stable")
        self._keys, self._x, self._y = keys[self._order], x[self._order], y[self._order]

    def near(self, x: Floats, y: Floats, radius: float) -> tuple[Ints, Ints]:
        """Index arrays (query, point) of every point within `radius` of each query."""
        if radius < 0:
            raise ValueError(f"a radius cannot be negative: {radius}")
        reach = math.ceil(radius / self._cell_size)
        columns = np.arange(-reach, reach + 1) * _COLUMN_STRIDE
        middles = (self._keys_of(x, y)[:, None] + columns).ravel()
        starts = np.searchsorted(self._keys, middles - reach, "left")
        lengths = np.searchsorted(self._keys, middles + reach, "right") - starts
        queries = np.repeat(np.arange(len(middles)) // len(columns), lengths)
        slots = np.arange(len(queries)) + np.repeat(starts + lengths - lengths.cumsum(), lengths)
        dx, dy = self._x[slots] - x[queries], self._y[slots] - y[queries]
        close = dx * dx + dy * dy <= radius * radius
        return queries[close], self._order[slots[close]]

    def pairs(self, radius: float) -> tuple[Ints, Ints]:
        """Index arrays (a, b), a < b, of the grid's own points within `radius` of each other."""
        slots, others = self.near(self._x, self._y, radius)
        points = self._order[slots]
        once = points < others
        return points[once], others[once]

    def _keys_of(self, x: Floats, y: Floats) -> Ints:
        if x.ndim != 1 or x.shape != y.shape:
            raise ValueError(f"x and y need one value a point, not shapes {x.shape} and {y.shape}")
        column = np.floor(x / self._cell_size).astype(np.int64)
        keys: Ints = column * _COLUMN_STRIDE + np.floor(y / self._cell_size).astype(np.int64)
        return keys
