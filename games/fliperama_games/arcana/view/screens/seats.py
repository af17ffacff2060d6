"""A player's slot in a lobby, and the animation for an empty one."""

import math

from fliperama import ui
from fliperama.mesh import Color, faded


class Seat(ui.Box):
    """A player's slot, lit in the hero's colour. An empty slot has no colour."""

    def __init__(self, *rows: ui.Widget, color: Color | None = None, padding: float = 8) -> None:
        super().__init__(ui.Column(*rows, gap=3, align=ui.STRETCH), padding=padding)
        self._color = color

    def paint(self, painter: ui.Painter) -> None:
        theme = painter.theme
        if color := self._color:
            top, bottom, border = faded(color, 0.05), faded(color, 0.26), faded(color, 0.8)
            painter.box(self.rect, top, bottom, radius=18, border=border, border_width=2)
        else:
            painter.box(
                self.rect, faded(theme.shadow, 0.5), radius=18, border=faded(theme.border, 0.6)
            )
        super().paint(painter)


class Waiting(ui.Widget):
    """Three sparks that take turns to glow."""

    def __init__(self) -> None:
        super().__init__()
        self._seconds = 0.0
        self.sized(70, 22)

    def update(self, dt: float) -> bool:
        self._seconds += dt
        return False

    def paint(self, painter: ui.Painter) -> None:
        x, y = self.rect.centre
        for n in (-1, 0, 1):
            glow = 0.6 + 0.4 * math.sin(self._seconds * 5 - n)
            side = 12 if painter.reduce_motion else 7 + 7 * glow
            spark = ui.Rect.around(x + 22 * n, y, side, side)
            painter.box(spark, faded(painter.theme.accent, glow), radius=ui.PILL)
