"""The window as one view of the field, or split while the players at the screen are apart."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

from fliperama import ui
from fliperama_games.arcana.rules.balance import SIGHT

_LAG = 34.0
"""The furthest that a hero gets from the middle of a pane."""
_SPLIT_SIGHT = 540.0
_LEAST_ZOOM = 0.68
_FOLLOW_RATE = 9.0
_LEAN, _LEAN_RATE = 115.0, 2.2
_GUARDIAN_HEAD = 110.0
_MOST_APART = 200.0
"""From the middle of a shared view. Further, and that view could show enemies arriving."""
_MERGE_WITHIN, _MERGE_SECONDS = 0.7, 0.45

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
        self._lean_to(to_x, to_y, _LEAN_RATE, dt)

    def step_aside(self, dt: float) -> None:
        """Move the hero clear of the offer that a split screen shows at the pane's outer side."""
        across = min(_LEAN, self.size[0] / 6)
        self._lean_to(across if self.rect.x else -across, 0, _FOLLOW_RATE, dt)

    def _lean_to(self, x: float, y: float, rate: float, dt: float) -> None:
        self.lean = ui.approach(self.lean[0], x, rate, dt), ui.approach(self.lean[1], y, rate, dt)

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


class Cameras:
    """A pane for each local player. When they are near, the panes slide into one shared view."""

    def __init__(self, places: dict[int, Place]) -> None:
        self._own = [Pane(seat, *place) for seat, place in places.items()]
        self._shared = Pane(self._own[0].seat, *_middle(list(places.values())))
        self._together = len(places) > 1
        self._merged = float(self._together)

    def panes(
        self,
        window: ui.Size,
        places: dict[int, Place],
        guardian: Place | None,
        choosing: Collection[int],
        dt: float,
    ) -> list[Pane]:
        """`choosing` are the seats that have an offer."""
        lay_out(self._own, window)
        followed = [pane for pane in self._own if pane.seat in places]
        for pane in followed:
            if pane.seat in choosing and len(self._own) > 1:
                pane.step_aside(dt)
            else:
                pane.lean_toward(guardian, dt)
            pane.follow(*places[pane.seat], dt)
        if len(self._own) == 1 or not followed:
            return self._own
        self._watch(window, [places[pane.seat] for pane in followed], dt)
        if self._merged in (0, 1):
            return [self._shared] if self._merged else self._own
        share = self._merged * self._merged * (3 - 2 * self._merged)
        return [self._sliding(pane, share) for pane in self._own]

    def _watch(self, window: ui.Size, places: list[Place], dt: float) -> None:
        x, y = _middle(places)
        lay_out([self._shared], window)
        self._shared.follow(x, y, dt)
        across, up = (min(_MOST_APART, side / 4) for side in self._shared.size)
        spread = max(math.hypot((at_x - x) / across, (at_y - y) / up) for at_x, at_y in places)
        # They must come nearer to merge than to split, so that the view never flutters.
        self._together = spread < (1 if self._together else _MERGE_WITHIN)
        step = dt / _MERGE_SECONDS * (1 if self._together else -1)
        self._merged = min(1.0, max(0.0, self._merged + step))

    def _sliding(self, pane: Pane, share: float) -> Pane:
        """Part of the way to showing its own piece of the shared view."""
        x, y = self._shared.in_world(*pane.rect.centre)
        return replace(
            pane,
            x=pane.x + (x - pane.x) * share,
            y=pane.y + (y - pane.y) * share,
            zoom=pane.zoom + (self._shared.zoom - pane.zoom) * share,
        )


def _middle(places: list[Place]) -> Place:
    xs, ys = zip(*places, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)
