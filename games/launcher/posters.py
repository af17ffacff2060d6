"""A title's poster as a texture, which comes alive while its card is pointed at."""

from panda3d.core import Texture

from engine.app.title import POSTER_ASPECT, Title
from engine.render.display import Display
from engine.render.target import Target
from engine.ui.controls import Card

_POSTER_ORDER = -10


class LivePoster:
    def __init__(self, display: Display, title: Title) -> None:
        self._display, self.title = display, title
        self._poster = title.poster(display)
        self._target: Target | None = None
        self._seconds = 0.0
        self.card: Card | None = None

    @property
    def texture(self) -> Texture:
        assert self._target is not None
        return self._target.texture

    def update(self, dt: float, density: float, multisamples: int) -> None:
        width = round(400 * density)
        size = width, round(width / POSTER_ASPECT)
        alive = bool(dt and self.card and self.card.lit)
        if self._target is None or self._target.size != size:
            self.close()
            self._target = Target(
                self._display, size, _POSTER_ORDER, depth=True, multisamples=multisamples
            )
            self._target.show(self._poster.stage, density)
            self._drawn_by = self._display.frames_drawn + 1
        if needed := alive or self._display.frames_drawn < self._drawn_by:
            self._seconds += dt * alive
            self._poster.animate(self._seconds)
        self._target.buffer.set_active(needed)

    def close(self) -> None:
        if self._target is not None:
            self._target.close()
