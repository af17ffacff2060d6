"""Enemies keep out of one another's way, at a cost that is linear however tightly they pack.

No pairs are searched. Each enemy is pushed from the centre of mass of its cell, and slows down
when the cell ahead is full, as traffic does. The cells shift on every pass, so no grid shows.
"""

import numpy as np

from fliperama.sim import Floats, Ints
from fliperama_games.arcana.rules.state import World

_CELL = 56.0
_SIDE = 64
"""Cells repeat after this many, which is further than a crowd reaches."""
_STANDARD_AREA = 16.0 * 16.0
_MOST_MASS = 2.5
_PUSH = 1.3
"""Units a tick, for each neighbour."""
_JAMMED = 3.8
"""The mass ahead at which an enemy stops."""
_MEMORY = 0.6


def spread(world: World) -> None:
    enemies = world.enemies
    x = enemies.x * (1 / _CELL) + world.tick * 0.37744 % 1
    y = enemies.y * (1 / _CELL) + world.tick * 0.28492 % 1
    column, row = np.floor(x), np.floor(y)
    cells = _cells(column, row)
    ahead = _cells(np.floor(x + enemies.facing_x), np.floor(y + enemies.facing_y))
    x, y = x - column, y - row
    mass = np.minimum(enemies.radius * enemies.radius * (1 / _STANDARD_AREA), _MOST_MASS)
    masses = np.bincount(cells, mass, _SIDE * _SIDE)
    together = masses[cells]
    # The id separates two enemies on exactly the same spot.
    away_x = x - np.bincount(cells, mass * x)[cells] / together + (enemies.id % 7 - 3) * 1e-4
    away_y = y - np.bincount(cells, mass * y)[cells] / together
    push = np.minimum(together - mass, 3.0) * (_PUSH * (1 - _MEMORY))
    push /= np.sqrt(away_x * away_x + away_y * away_y) + 1e-6
    enemies.push_x = enemies.push_x * _MEMORY + away_x * push
    enemies.push_y = enemies.push_y * _MEMORY + away_y * push
    free = np.minimum(np.maximum((_JAMMED - masses[ahead]) * 0.4, 0.0), 1.0)
    enemies.pace = enemies.pace * _MEMORY + free * (1 - _MEMORY)
    if (boss := world.boss_row) is not None:
        enemies.push_x[boss], enemies.push_y[boss], enemies.pace[boss] = 0, 0, 1


def _cells(column: Floats, row: Floats) -> Ints:
    cells: Ints = (column.astype(np.int64) & (_SIDE - 1)) * _SIDE
    return cells + (row.astype(np.int64) & (_SIDE - 1))
