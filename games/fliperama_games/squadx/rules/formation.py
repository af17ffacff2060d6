"""How a squad of any size stands: in columns, which shrink and close up as it grows."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from fliperama.sim import Floats, Ints
from fliperama_games.squadx.rules.balance import (
    LOOSE_SPACING,
    MAX_COLUMNS,
    MAX_DRAWN,
    SMALLEST_SCALE,
    TIGHT_SPACING,
)


@dataclass(frozen=True)
class Formation:
    count: int
    drawn: int
    spacing: float
    """Between columns, and between rows."""
    scale: float
    """Of each soldier's model."""
    offsets: tuple[float, ...]
    """Each column's x from the squad's, left to right."""
    files: tuple[int, ...]
    """The true number of soldiers in each column."""
    half_width: float
    depth: float
    """From the front row to the last drawn one."""

    def places(self) -> tuple[Floats, Floats, Ints]:
        """For each drawn soldier: x and y from the squad's (y <= 0), and the column.

        Rows run from the front, and each fills from the middle outwards.
        """
        columns = len(self.offsets)
        row, place = np.divmod(np.arange(self.drawn), columns)
        column = np.array(_middle_first(columns))[place]
        return np.array(self.offsets)[column], -self.spacing * row, column

    def columns_within(self, left: float, right: float) -> list[int]:
        return [column for column, x in enumerate(self.offsets) if left <= x <= right]

    def soldiers_within(self, left: float, right: float) -> int:
        return sum(self.files[column] for column in self.columns_within(left, right))

    def soldiers_around(self, x: float, y: float, radius: float) -> float:
        """How many real soldiers are near a point. Each drawn one stands for an equal share."""
        across, along, _ = self.places()
        dx, dy = across - x, along - y
        inside = int(np.count_nonzero(dx * dx + dy * dy <= radius * radius))
        return self.count * inside / max(1, self.drawn)


def _middle_first(columns: int) -> list[int]:
    return sorted(range(columns), key=lambda column: abs(2 * column - columns + 1))


@lru_cache(maxsize=256)
def formation_of(count: int) -> Formation:
    drawn = min(count, MAX_DRAWN)
    columns = max(1, min(MAX_COLUMNS, math.ceil(math.sqrt(drawn))))
    crowding = (math.sqrt(max(1, drawn)) - 1) / (math.sqrt(MAX_DRAWN) - 1)
    spacing = LOOSE_SPACING + (TIGHT_SPACING - LOOSE_SPACING) * math.sqrt(crowding)
    each, extra = divmod(count, columns)
    longer = _middle_first(columns)[:extra]
    return Formation(
        count=count,
        drawn=drawn,
        spacing=spacing,
        scale=1 + (SMALLEST_SCALE - 1) * math.sqrt(crowding),
        offsets=tuple((column - (columns - 1) / 2) * spacing for column in range(columns)),
        files=tuple(each + (column in longer) for column in range(columns)),
        half_width=columns * spacing / 2,
        depth=max(0, (drawn - 1) // columns) * spacing,
    )
