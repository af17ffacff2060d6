"""Damage numbers."""

import numpy as np

from engine.mesh.colour import WHITE, Colour
from games.arcana.rules.content import SOURCES
from games.arcana.rules.events import Hits
from games.arcana.view.field import Field
from games.arcana.view.flares import Stamps
from games.arcana.view.style import GOLD

_MOST_A_TICK, _MOST_DIGITS = 3, 70
_GRAND = {SOURCES.index(source) for source in ("special", "combo", "convergence")}


class Numbers:
    def __init__(self, field: Field) -> None:
        self._zero = field.art.first["digits"]
        self._digits = Stamps(field.magic)

    def show_hits(self, hits: Hits, seats: list[int]) -> None:
        """Only a tick's heaviest blows: a number for each would hide the horde."""
        amounts = hits.amount * np.isin(hits.owner, seats)
        for n in np.argsort(amounts)[-_MOST_A_TICK:]:
            if amounts[n] >= 1 and len(self._digits) < _MOST_DIGITS:
                grand = hits.source[n] in _GRAND
                x = (
                    hits.x[n]
                    + (hits.enemy_id[n] * 7 + int(amounts[n]) + len(self._digits)) % 23
                    - 11
                )
                self.show(
                    amounts[n], x, hits.y[n] + 34, GOLD if grand else WHITE, 11.5 if grand else 8.5
                )

    def show(self, amount: float, x: float, y: float, colour: Colour, size: float) -> None:
        digits = np.array([int(digit) for digit in str(max(1, round(amount)))])
        across = x + (np.arange(len(digits)) - (len(digits) - 1) / 2) * size * 1.22
        self._digits.add(
            self._zero + digits, across, y, (size * 1.5, size), colour=colour, rise=24, seconds=0.6
        )

    def draw(self, dt: float) -> None:
        self._digits.draw(dt)
