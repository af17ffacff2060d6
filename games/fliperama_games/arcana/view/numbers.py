"""Damage numbers."""

from typing import NamedTuple

import numpy as np

from fliperama import ui
from fliperama.mesh import WHITE, Color, faded
from fliperama.sim import Floats
from fliperama_games.arcana.rules.content import SOURCES
from fliperama_games.arcana.rules.events import Hits
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.style import GOLD, INK

_MOST_A_TICK = 2
_GRAND = {SOURCES.index(source) for source in ("special", "combo", "convergence")}
_SECONDS, _ALONE_SECONDS, _RISE = 0.6, 0.4, 24
_DIGIT, _SHOT_MARGIN = 0.65, 26.0
"""The widest digit, in ems; and how far a shot and its glow reach."""


class _Number(NamedTuple):
    text: str
    x: float
    y: float
    color: Color
    size: float
    born: float


class Numbers:
    def __init__(self, field: Field) -> None:
        self._field, self._seconds = field, 0.0
        self._shown: list[_Number] = []

    def show_hits(self, hits: Hits, seats: list[int]) -> None:
        """Show only a tick's biggest hits, with no overlap: more numbers would hide the horde."""
        amounts = hits.amount * (hits.owner[:, None] == seats).any(axis=1)
        for n in np.argsort(-amounts)[:_MOST_A_TICK]:
            x, y = float(hits.x[n]), float(hits.y[n]) + 34
            fresh = (each for each in self._shown if self._seconds - each.born < _ALONE_SECONDS)
            crowded = any(abs(x - each.x) < 48 and abs(y - each.y) < 32 for each in fresh)
            if amounts[n] >= 1 and not crowded:
                self.show(amounts[n], x, y, GOLD if hits.source[n] in _GRAND else WHITE)

    def show(self, amount: float, x: float, y: float, color: Color) -> None:
        text, size = ui.number(max(1, round(amount))), 19 if color == WHITE else 25
        self._shown.append(_Number(text, x, y, color, size, self._seconds))

    def draw(self, dt: float, window: ui.Size, shots: tuple[Floats, Floats]) -> None:
        """Text lies over the whole field, so a number gives way to the hostile `shots`."""
        self._seconds += dt
        self._shown = [each for each in self._shown if self._seconds - each.born < _SECONDS]
        signs = self._field.numbers
        for text, x, y, color, size, born in self._shown:
            life = (self._seconds - born) / _SECONDS
            eased, tint = ui.ease_out(life), faded(color, min(1.0, 2.2 * (1 - life)))
            up, size_now = y + _RISE * eased, size * (1.2 - 0.2 * eased)
            if len(shots[0]):
                beside = abs(shots[0] - x) < _DIGIT * size_now * len(text) / 2 + _SHOT_MARGIN
                if (beside & (abs(shots[1] - up) < size_now / 2 + _SHOT_MARGIN)).any():
                    continue
            for pane in self._field.panes:
                across, down = pane.on_screen(x, up)
                if pane.rect.contains(across, down):
                    at = (
                        (across - window.width / 2) / pane.zoom,
                        0,
                        (window.height / 2 - down) / pane.zoom,
                    )
                    signs.append(ui.Sign(text, at, size_now, tint, INK))
