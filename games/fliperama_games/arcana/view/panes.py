"""The window as one view of the field, or split into one for each player at the screen."""

import math
from dataclasses import dataclass

from fliperama import ui
from fliperama_games.arcana.rules.balance import SIGHT

_LAG = 34.0
"""The furthest that a hero gets from the middle of a pane."""
_SPLIT_SIGHT = 540.0
_LEAST_ZOOM = 0.68
_FOLLOW_RATE = 9.0
_LEAN, _LEAN_RATE = 115.0, 2.2
_GUARDIAN_HEAD = 110.0

Place = tuple[float, float]


@dataclass
class Pane:
    seat: int
    x: float = 0.0
    y: float = 0.0
    """The place in the world at its middle."""
    rect: ui.Rect = ui.Rect(0, 0, 1, 1)  # noqa: RUF009 - a tuple
    """In the window, in dp."""
    zoom: float = 1.0
    """Dp to a unit."""
    lean: tuple[float, float] = (0.0, 0.0)

    @property
    def size(self) -> tuple[float, float]:
        """The width and height in field units."""
        return self.rect.width / self.zoom, self.rect.height / self.zoom

    def lean_toward(self, guardian: tuple[float, float] | None, dt: float) -> None:
        """Pan towards a guardian, on the shorter axis only, so enemy spawns stay off screen."""
        (width, height), (x, y) = self.size, self.lean
        to_x, to_y = 0.0, 0.0
        if guardian and width >= 1.6 * height:
            to_y = guardian[1] + _GUARDIAN_HEAD - (self.y - y)
        elif guardian and height >= 1.6 * width:
            to_x = guardian[0] - (self.x - x)
        most = min(_LEAN, min(width, height) / 5)
        to_x, to_y = (max(-most, min(most, 0.45 * part)) for part in (to_x, to_y))
        self.lean = ui.approach(x, to_x, _LEAN_RATE, dt), ui.approach(y, to_y, _LEAN_RATE, dt)

    def follow(self, x: float, y: float, dt: float) -> None:
        x, y = x + self.lean[0], y + self.lean[1]
        away = math.hypot(self.x - x, self.y - y)
        kept = math.exp(-_FOLLOW_RATE * dt) * (min(1, _LAG / away) if away else 1)
        self.x, self.y = x + (self.x - x) * kept, y + (self.y - y) * kept

    def on_screen(self, x: float, y: float) -> tuple[float, float]:
        across, down = self.rect.centre
        return across + (x - self.x) * self.zoom, down - (y - self.y) * self.zoom

    def in_world(self, across: float, down: float) -> tuple[float, float]:
        x, y = self.rect.centre
        return self.x + (across - x) / self.zoom, self.y - (down - y) / self.zoom


def pane_rects(window: ui.Size, count: int) -> list[ui.Rect]:
    """Halves along the longer side for two, and quarters for more."""
    wide = window.width >= window.height
    columns, rows = (1, 1) if count == 1 else (2, 2) if count > 2 else (2, 1) if wide else (1, 2)
    width, height = window.width / columns, window.height / rows
    return [
        ui.Rect(n % columns * width, n // columns * height, width, height) for n in range(count)
    ]


def lay_out(panes: list[Pane], window: ui.Size) -> None:
    sight = SIGHT - _LAG if len(panes) == 1 else _SPLIT_SIGHT
    for pane, rect in zip(panes, pane_rects(window, len(panes)), strict=True):
        pane.rect, pane.zoom = (
            rect,
            max(_LEAST_ZOOM, math.hypot(rect.width, rect.height) / 2 / sight),
        )
