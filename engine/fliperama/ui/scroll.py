"""A window onto content that may be taller than the room for it."""

from fliperama.mesh.color import faded
from fliperama.ui.easing import approach
from fliperama.ui.geometry import Rect
from fliperama.ui.layout import Box
from fliperama.ui.painter import Painter
from fliperama.ui.widget import Widget

_REVEAL_MARGIN = 24


class Scroll(Box):
    """A container that scrolls its content vertically when that is too tall for it."""

    def __init__(self, content: Widget) -> None:
        super().__init__(content)
        self.overflow = 0.0
        """How many dp of the content do not fit."""
        self._offset = self._goal = self._arranged_at = 0.0

    def scroll_by(self, distance: float, *, at_once: bool = False) -> None:
        """Scroll down by a distance in dp, smoothly unless `at_once`."""
        self._goal = min(max(0.0, self._goal + distance), self.overflow)
        if at_once:
            self._offset = self._goal

    def scroll_to_end(self) -> None:
        """Jump to the end of the content, as it will be at the next layout."""
        self._goal = self._offset = 1e9

    def reveal(self, rect: Rect) -> None:
        """Scroll until a rectangle of the content is in view."""
        settled = rect.moved(0, self._arranged_at - self._goal).inset(-_REVEAL_MARGIN)
        below, above = settled.bottom - self.rect.bottom, self.rect.y - settled.y
        self.scroll_by(-above if above > 0 else max(0.0, below))

    def enlarge(self, factor: float, scrolling: bool = False) -> None:
        super().enlarge(factor, scrolling=True)

    def arrange_inside(self, inner: Rect) -> None:
        height = max(inner.height, self.inner_size(inner.width).height)
        self.overflow = height - inner.height if height - inner.height > 0.5 else 0.0
        self._goal, self._offset = min(self._goal, self.overflow), min(self._offset, self.overflow)
        self._arranged_at = self._offset
        super().arrange_inside(Rect(inner.x, inner.y - self._offset, inner.width, height))

    def update(self, dt: float) -> bool:
        self._offset = approach(self._offset, self._goal, 18, dt)
        return super().update(dt) or self._offset != self._arranged_at

    def window(self, outer: Rect) -> Rect:
        return self.rect.overlap(outer)

    def paint(self, painter: Painter) -> None:
        if not self.overflow:
            super().paint(painter)
            return
        with painter.clipped(self.rect):
            super().paint(painter)
        track = Rect(self.rect.right - 9, self.rect.y + 22, 4, self.rect.height - 44)
        length = track.height * self.rect.height / (self.rect.height + self.overflow)
        top = track.y + (track.height - length) * self._offset / self.overflow
        painter.box(Rect(track.x, top, 4, length), faded(painter.theme.text, 0.4), radius=2)
