"""One tick's fighting: searches among the enemies, and the blows that weapons deal them.

Blows are only gathered here, and `damage.apply_blows` applies them together. So the enemies' rows
stay as they are for as long as a `Combat` lives.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import get_args

import numpy as np

from fliperama.sim import Events, Floats, Grid, Ints
from fliperama_games.arcana.rules.content import SOURCES, Element
from fliperama_games.arcana.rules.state import Hero, World

ELEMENT = {name: index for index, name in enumerate(get_args(Element))}
SOURCE = {name: index for index, name in enumerate(SOURCES)}

# Up to this many pairs, measuring them all is quicker than building a grid.
_MOST_DENSE_PAIRS = 24_000
_CELL = 64.0


@dataclass(frozen=True)
class Blows:
    """Hits on some rows of the enemies. Every other field has a value a row, or one for all."""

    rows: Ints
    amount: Floats | float
    source: Ints | int
    owner: Ints | int
    element: Ints | int = 0


class Combat:
    def __init__(self, world: World, events: Events) -> None:
        self.world, self.events = world, events
        self.blows: list[Blows] = []

    def deal(self, blows: Blows) -> None:
        if len(blows.rows):
            self.blows.append(blows)

    def strike(
        self, hero: Hero, rows: Ints, factor: float, source: str, element: Element = "none"
    ) -> None:
        """Deal `factor` times the hero's damage."""
        amount = factor * hero.stats.damage
        self.deal(Blows(rows, amount, SOURCE[source], hero.seat, ELEMENT[element]))

    def gaps(self, x: float, y: float) -> Floats:
        """The distance from a point to the edge of each enemy."""
        enemies = self.world.enemies
        dx, dy = enemies.x - x, enemies.y - y
        gaps: Floats = np.sqrt(dx * dx + dy * dy) - enemies.radius
        return gaps

    def within(self, x: float, y: float, radius: float) -> Ints:
        return (self.gaps(x, y) <= radius).nonzero()[0]

    def nearest(self, x: float, y: float, reach: float, count: int) -> Ints:
        gaps = self.gaps(x, y)
        rows = (gaps <= reach).nonzero()[0]
        return rows[gaps[rows].argsort(kind="stable")[:count]]

    def touching(self, x: Floats, y: Floats, radius: Floats) -> tuple[Ints, Ints]:
        """Pairs (circle, row) that overlap, in the order of the circles."""
        enemies = self.world.enemies
        if len(x) * len(enemies) <= _MOST_DENSE_PAIRS:
            dx, dy = x[:, None] - enemies.x, y[:, None] - enemies.y
            reach = radius[:, None] + enemies.radius
            pairs = (dx * dx + dy * dy <= reach * reach).ravel().nonzero()[0]
            return np.divmod(pairs, max(1, len(enemies)))
        circles, rows = self._grid.near(x, y, radius.max() + enemies.radius.max())
        dx, dy = x[circles] - enemies.x[rows], y[circles] - enemies.y[rows]
        reach = radius[circles] + enemies.radius[rows]
        close = dx * dx + dy * dy <= reach * reach
        return circles[close], rows[close]

    @cached_property
    def _grid(self) -> Grid:
        return Grid(self.world.enemies.x, self.world.enemies.y, _CELL)


def run_starts(ascending: Ints) -> Ints:
    """The indices at which each run of equal values begins."""
    starts = np.ones(len(ascending), np.bool_)
    starts[1:] = ascending[1:] != ascending[:-1]
    return starts.nonzero()[0]
