"""A title's poster as a texture, which animates while its card is hovered."""

from panda3d.core import SamplerState, Texture

from fliperama import ui
from fliperama.app import Poster, Title
from fliperama.render import Display, RenderTarget

_ORDER = -10
_WIDTH = 624  # twice as wide as the widest card shows it, which smooths its edges


class LivePoster:
    def __init__(self, display: Display, title: Title) -> None:
        self._display, self.title = display, title
        self._poster: Poster | None = None
        self._target: RenderTarget | None = None
        self._seconds = 0.0
        self._drawn_by = 0
        self.card: ui.Card | None = None

    @property
    def texture(self) -> Texture | None:
        return self._target.texture if self._target else None

    def load(self) -> None:
        if self.title.poster:
            self._poster = self.title.poster(self._display)
            self._poster.stage.build(light_models=False)

    def update(self, dt: float, density: float) -> None:
        if self._poster is None:
            return
        width = round(_WIDTH * density)
        size = width, round(width / Poster.ASPECT)
        if self._target is None or self._target.size != size:
            self.close()
            self._target = RenderTarget(self._display, size, _ORDER, depth=True)
            self._target.texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
            self._target.show(self._poster.stage, density)
            self._drawn_by = self._display.frames_drawn + 1
        # With no GPU a second scene a frame would make the whole menu sluggish.
        alive = bool(dt and self.card and self.card.lit) and not self._display.software
        if needed := alive or self._display.frames_drawn < self._drawn_by:
            self._seconds += dt * alive
            self._poster.animate(self._seconds)
        self._target.buffer.set_active(needed)

    def close(self) -> None:
        if self._target is not None:
            self._target.close()
