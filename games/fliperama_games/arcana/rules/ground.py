"""Where a realm's patches lie: ice, mire, vents and the rest.

They follow from the place alone, so a guest needs no word of them to predict its hero. The plane
is cut into cells, and each cell holds one round patch wholly inside it.
"""

import math

import numpy as np

from fliperama.sim import Floats, Ints, Mask, Stream
from fliperama_games.arcana.rules import balance

CELL = 480.0

_SIDE = 16
"""The pattern repeats after this many cells."""
_draws = Stream(0, "ground").uniforms(4 * _SIDE * _SIDE).reshape(4, _SIDE * _SIDE)
_SIZE, _PHASE = 0.85 + 0.25 * _draws[2], _draws[3]
_ROOM = CELL / 2 - max(balance.PATCH_RADIUS.values()) * 1.1
_X, _Y = CELL / 2 + (2 * _draws[:2] - 1) * _ROOM


def patch_under(ground: str, x: float, y: float) -> tuple[float, float] | None:
    """The middle of the patch that a point is on."""
    column, row = math.floor(x / CELL), math.floor(y / CELL)
    cell = column % _SIDE * _SIDE + row % _SIDE
    middle = column * CELL + _X.item(cell), row * CELL + _Y.item(cell)
    dx, dy, radius = x - middle[0], y - middle[1], balance.PATCH_RADIUS[ground] * _SIZE.item(cell)
    return middle if dx * dx + dy * dy <= radius * radius else None


def on_patches(ground: str, x: Floats, y: Floats) -> Mask:
    middle_x, middle_y, radius, _phase = _patches(ground, _cell_of(x), _cell_of(y))
    dx, dy = x - middle_x, y - middle_y
    inside: Mask = dx * dx + dy * dy <= radius * radius
    return inside


def patches_near(
    ground: str, places: list[tuple[float, float]], reach: float
) -> tuple[Floats, Floats, Floats, Floats]:
    """The x, y, radius and phase, from 0 to 1, of the patch in each cell near these places."""

    def span(at: float) -> range:
        return range(math.floor((at - reach) / CELL), math.floor((at + reach) / CELL) + 1)

    cells = {(column, row) for x, y in places for column in span(x) for row in span(y)}
    return _patches(ground, *np.array(sorted(cells)).T)


def _cell_of(places: Floats) -> Ints:
    cells: Ints = np.floor(places / CELL).astype(np.int64)
    return cells


def _patches(ground: str, column: Ints, row: Ints) -> tuple[Floats, Floats, Floats, Floats]:
    cell = column % _SIDE * _SIDE + row % _SIDE
    radius = balance.PATCH_RADIUS[ground] * _SIZE[cell]
    return column * CELL + _X[cell], row * CELL + _Y[cell], radius, _PHASE[cell]
