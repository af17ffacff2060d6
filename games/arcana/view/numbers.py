"""Damage numbers."""

import numpy as np

from engine.mesh.colour import WHITE, Colour
from games.arcana.rules.content import SOURCES
from games.arcana.rules.events import Hits
from games.arcana.view.field import Field
from games.arcana.view.flares import Stamps
from games.arcana.view.style import GOLD

_MOST_A_TICK = 2
_GRAND = {SOURCES.index(source) for source in ("special", "combo", "convergence")}


class Numbers:
    def __init__(self, field: Field) -> None:
        self._zero = field.art.first["digits"]
        self._digits = Stamps(field.magic)
        self._seconds = 0.0
        self._recent: list[tuple[float, float, float]] = []
        """Where each fresh number is, and until when it keeps others away."""

    def show_hits(self, hits: Hits, seats: list[int]) -> None:
        """Only a tick's heaviest blows, and none on top of another: more would hide the horde."""
        amounts = hits.amount * (hits.owner[:, None] == seats).any(axis=1)
        self._recent = [each for each in self._recent if each[2] > self._seconds]
        for n in np.argsort(-amounts)[:_MOST_A_TICK]:
            x, y = float(hits.x[n]), float(hits.y[n]) + 34
            crowded = any(abs(x - at[0]) < 48 and abs(y - at[1]) < 32 for at in self._recent)
            if amounts[n] >= 1 and not crowded:
                self._recent.append((x, y, self._seconds + 0.4))
                colour, size = (GOLD, 11.0) if hits.source[n] in _GRAND else (WHITE, 8.5)
                self.show(amounts[n], x, y, colour, size)

    def show(self, amount: float, x: float, y: float, colour: Colour, size: float) -> None:
        digits = np.array([int(digit) for digit in str(max(1, round(amount)))])
        across = x + (np.arange(len(digits)) - (len(digits) - 1) / 2) * size * 1.22
        self._digits.add(
            self._zero + digits, across, y, (size * 1.2, size), colour=colour, rise=24, seconds=0.6
        )

    def draw(self, dt: float) -> None:
        self._seconds += dt
        self._digits.draw(dt)
