"""Spares a HUD the cost of panels in which nothing is happening."""

from collections.abc import Callable

from fliperama.ui.controls import Control
from fliperama.ui.geometry import Rect
from fliperama.ui.layout import Box
from fliperama.ui.painter import Painter, Recording
from fliperama.ui.widget import Widget

_SETTLE_SECONDS = 0.6


class Steady(Box):
    """A container that saves time by repeating its last painting while nothing changes.

    It updates and paints its content only for a moment after a change to its place, to the state of
    one of its controls, or to what `shows` returns.
    """

    def __init__(self, content: Widget, shows: Callable[[], object] = tuple) -> None:
        super().__init__(content)
        self._shows = shows
        self._controls: list[Control] = []
        self._seen: object = None
        self._awake = _SETTLE_SECONDS
        self._painted: tuple[object, Recording] | None = None

    def arrange(self, rect: Rect) -> None:
        if self._awake > 0 or rect != self.rect:
            super().arrange(rect)
            self._controls = [part for part, _ in self.walk(rect) if isinstance(part, Control)]
            self._painted = None

    def update(self, dt: float) -> bool:
        seen = self._shows(), [(each.hovered, each.held, each.focused) for each in self._controls]
        if seen != self._seen:
            self._seen, self._awake = seen, _SETTLE_SECONDS
        if self._awake <= 0:
            return False
        self._painted = None
        stale = super().update(dt)
        self._awake = _SETTLE_SECONDS if stale else self._awake - dt
        return stale

    def paint(self, painter: Painter) -> None:
        if self._awake > 0:
            super().paint(painter)
        elif self._painted and self._painted[0] == painter.state():
            painter.repeat(self._painted[1])
        else:
            self._painted = painter.state(), painter.record(super().paint)
