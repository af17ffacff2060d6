"""The launcher's logo."""

import math

from fliperama import ui
from fliperama.mesh import faded, mix, rgb

_NAME = "FLIPERAMA"
_INK = rgb(0x1A0B3C)
_WARM, _HOT = rgb(0xFFE566), rgb(0xFF6FB5)
_SIDE = rgb(0x7A1C7E)


class Logo(ui.Widget):
    def __init__(self, size: float) -> None:
        super().__init__()
        self._size = size
        self._letters = [ui.TITLE.at(size).layout(letter) for letter in _NAME]
        self._gap = size * 0.045
        self._seconds = 0.0

    def content_size(self, available: float) -> ui.Size:
        width = sum(letter.width + self._gap for letter in self._letters) - self._gap
        return ui.Size(width, self._size * 1.2)

    def update(self, dt: float) -> bool:
        self._seconds += dt
        return False

    def paint(self, painter: ui.Painter) -> None:
        halo = self.rect.inset(0, self._size * 0.22)
        painter.box(halo, faded(_HOT, 0.22), radius=ui.PILL, softness=self._size * 1.3)
        x, letters = self.rect.x, []
        for n, letter in enumerate(self._letters):
            hop = (
                0
                if painter.reduce_motion
                else max(0.0, math.sin(self._seconds * 1.7 - n * 0.3)) ** 12
            )
            y, face = self.rect.y - self._size * 0.07 * hop, mix(_WARM, _HOT, n / (len(_NAME) - 1))
            letters.append((letter, x, y, face, mix(face, _SIDE, 0.7)))
            x += letter.width + self._gap
        painter.raised_text(letters, _INK)

    def accessible_text(self) -> str:
        return _NAME
