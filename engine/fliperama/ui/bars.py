"""A bar that shows a share: progress, health, experience."""

from collections.abc import Callable

import numpy as np

from fliperama.mesh.color import WHITE, Color, faded
from fliperama.mistakes import mistake, shown
from fliperama.ui.easing import approach
from fliperama.ui.geometry import PILL, Rect, Size
from fliperama.ui.painter import Painter
from fliperama.ui.widget import Live, Widget, current

_TRAIL_WAIT, _TRAIL_SPEED = 0.35, 0.4


class Bar(Widget):
    """A progress or health bar that shows `share`, from 0 to 1. It eases up and drops at once.

    `colors` run from left to right, and `thickness` is in dp. With `trail`, a pale part lingers
    over what was just lost. `marks` are shares at which a notch is drawn.
    """

    def __init__(
        self,
        share: Callable[[], float],
        colors: Live[tuple[Color, Color]],
        thickness: float = 10,
        *,
        trail: bool = False,
        marks: tuple[float, ...] = (),
    ) -> None:
        super().__init__()
        if not callable(colors) and (isinstance(colors, str) or np.shape(colors) != (2, 4)):
            raise mistake(
                f"a Bar takes two colors, as in (rgb(0xFF6B6B), rgb(0xD62839)), not {shown(colors)}"
            )
        self._share, self._colors, self._thickness = share, colors, thickness
        self._has_trail, self._marks = trail, marks
        self.shown = self.trail = self._goal()
        self._waited = 0.0

    def _goal(self) -> float:
        return min(1.0, max(0.0, self._share()))

    def content_size(self, available: float) -> Size:
        return Size(0, self._thickness)

    def update(self, dt: float) -> bool:
        goal = self._goal()
        self.shown = min(goal, approach(self.shown, goal, 10, dt))
        self._waited = self._waited + dt if self.trail > self.shown else 0.0
        self.trail = max(self.shown, self.trail - _TRAIL_SPEED * dt * (self._waited > _TRAIL_WAIT))
        return False

    def paint(self, painter: Painter) -> None:
        rect = Rect.around(*self.rect.centre, self.rect.width, self._thickness)
        painter.box(rect, painter.theme.shadow, radius=PILL, border=painter.theme.border)
        if self._has_trail and self.trail > self.shown:
            painter.box(
                rect._replace(width=rect.width * self.trail), faded(WHITE, 0.8), radius=PILL
            )
        if self.shown:
            filled = rect._replace(width=rect.width * self.shown)
            painter.box(filled, *current(self._colors), radius=PILL, sideways=True)
        for mark in self._marks:
            notch = Rect.around(rect.x + rect.width * mark, rect.centre[1], 3, rect.height + 6)
            painter.box(notch, WHITE, radius=1.5)
