"""Speech bubbles over people's heads."""

from collections.abc import Callable
from dataclasses import dataclass

from fliperama import ui
from fliperama.mesh import Vector, faded, rgb
from fliperama.render import Camera
from fliperama_games.horizonte.view.style import INK

HIMSELF = -1

_STYLE = ui.BUTTON.at(14)
_PAPER = rgb(0xFFFDF4, 0.96)
_WIDEST, _LONGEST, _MOST = 200, 90, 3
_FADE_SECONDS = 0.2


@dataclass
class Bubble:
    text: str
    age: float

    @property
    def seconds(self) -> float:
        return 2.2 + len(self.text) / 22


class Bubbles(ui.Widget):
    """`head_of` gives the place over a person's head, or over his own for `HIMSELF`."""

    def __init__(self, camera: Camera, head_of: Callable[[int], Vector]) -> None:
        super().__init__()
        self._camera, self._head_of = camera, head_of
        self.alive: dict[int, Bubble] = {}

    def say(self, person: int, text: str, delay: float = 0.0) -> None:
        short = text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
        others = [pair for pair in self.alive.items() if pair[0] != person]
        self.alive = dict([*others, (person, Bubble(short, -delay))][-_MOST:])

    def update(self, dt: float) -> bool:
        for bubble in self.alive.values():
            bubble.age += dt
        self.alive = {person: it for person, it in self.alive.items() if it.age < it.seconds}
        return False

    def paint(self, painter: ui.Painter) -> None:
        placed: list[ui.Rect] = []
        for person, bubble in self.alive.items():
            if bubble.age > 0 and (seen := self._camera.project(self._head_of(person))):
                tip = seen[0] * self.rect.width, seen[1] * self.rect.height
                placed.append(self._paint_one(painter, bubble, tip, placed))
        if placed:
            painter.end_layer()  # so that the rest of the HUD covers them

    def _paint_one(
        self, painter: ui.Painter, bubble: Bubble, tip: tuple[float, float], others: list[ui.Rect]
    ) -> ui.Rect:
        text = _STYLE.layout(bubble.text, _WIDEST)
        width, height = text.width + 22, text.height + 12
        x = min(max(tip[0], width / 2 + 4), self.rect.width - width / 2 - 4)
        rect = ui.Rect.around(x, tip[1] - height / 2 - 12, width, height)
        for other in others:
            if not rect.overlap(other).empty:
                rect = rect.moved(0, other.y - rect.y - height - 4)
        opacity = min(
            1.0, bubble.age / _FADE_SECONDS, (bubble.seconds - bubble.age) / _FADE_SECONDS
        )
        scale = 1 if painter.reduce_motion else 0.6 + 0.4 * ui.overshoot(bubble.age * 5)
        with painter.transformed(tip, scale=scale, opacity=opacity):
            rim = faded(INK, 0.75)
            dot = ui.Rect.around(tip[0], tip[1] - 6, 8, 8)
            painter.box(dot, _PAPER, radius=ui.PILL, border=rim, border_width=1.5)
            painter.box(rect, _PAPER, radius=14, border=rim, border_width=1.5)
            painter.text(text, rect.x + 11, rect.y + 6, INK)
        return rect
