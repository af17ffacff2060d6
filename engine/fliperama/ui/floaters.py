"""Text that pops up over the scene, rises and fades: points, damage, pickups."""

from dataclasses import dataclass

from fliperama.mesh.color import Color
from fliperama.ui.easing import ease_out, overshoot
from fliperama.ui.painter import Painter
from fliperama.ui.text import NUMBER, TextStyle
from fliperama.ui.widget import Widget

SECONDS = 1.0
_RISE = 58
_EDGE = 6
_NEAR = 130


@dataclass
class Floater:
    x: float
    y: float
    text: str
    color: Color
    aside: tuple[str, ...]
    style: TextStyle
    age: float = 0.0

    @property
    def height(self) -> float:
        return self.y - _RISE * ease_out(0.8 * self.age / SECONDS)


class Floaters(Widget):
    """A HUD layer of texts that pop up, rise and fade, such as points and damage.

    Make it once, outside the screen's build function, so that a rebuild loses nothing.
    """

    def __init__(self, outline: Color) -> None:
        super().__init__()
        self._outline = outline
        self.alive: list[Floater] = []

    def add(
        self,
        x: float,
        y: float,
        text: str,
        color: Color,
        aside: tuple[str, ...] = (),
        style: TextStyle = NUMBER,
    ) -> Floater:
        """Show a text at a place in dp, or below any other that it would cover.

        `aside` holds smaller lines to show beside it.
        """
        floater = Floater(x, y, text, color, aside, style)
        for other in self.alive:
            gap = (floater.style.size + other.style.size) / 2
            if abs(other.x - floater.x) < _NEAR and abs(other.height - floater.y) < gap:
                floater.y = other.height + gap
        self.alive.append(floater)
        return floater

    def update(self, dt: float) -> bool:
        for floater in self.alive:
            floater.age += dt
        self.alive = [floater for floater in self.alive if floater.age < SECONDS]
        return False

    def paint(self, painter: Painter) -> None:
        for floater in self.alive:
            life = floater.age / SECONDS
            main = floater.style.layout(floater.text)
            aside_style = floater.style.at(floater.style.size * 0.47)
            aside = aside_style.layout("\n".join(floater.aside), align=0)
            width = main.width + (aside.width + 6 if floater.aside else 0)
            x = max(_EDGE, min(floater.x - main.width / 2, self.rect.width - width - _EDGE))
            y = max(main.height / 2, floater.height)
            scale = 1 if painter.reduce_motion else 0.4 + 0.6 * overshoot(life * 5)
            with painter.transformed((floater.x, y), scale=scale, opacity=min(1, 3 - 3 * life)):
                painter.text(main, x, y - main.height / 2, floater.color, self._outline)
                beside = x + main.width + 6, y - aside.height / 2
                painter.text(aside, *beside, painter.theme.text, self._outline)
        if self.alive:
            painter.end_layer()  # so that the rest of the HUD covers them
