"""Thick lettering with an outline, for the names of games."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from fliperama.mesh.color import CLEAR, Color
from fliperama.ui.painter import Painter
from fliperama.ui.text import TITLE, SetText, set_text
from fliperama.ui.widget import Widget

_LAYERS, _LAYER_EMS = 4, 0.02


class Raised(NamedTuple):
    text: SetText
    x: float
    y: float
    face: Color
    side: Color


def paint_raised(painter: Painter, pieces: Sequence[Raised], outline: Color) -> None:
    # The ink goes down first, so that no letter's outline covers its neighbor.
    for inking, layer in product((True, False), range(_LAYERS, -1, -1)):
        for text, x, y, face, side in pieces:
            fill = outline if inking else side if layer else face
            painter.text(
                text, x, y + layer * _LAYER_EMS * text.size, fill, outline if inking else CLEAR
            )


class RaisedName(Widget):
    """A title's name in thick, outlined letters, `size` dp high.

    Each of the `words` is its text and the colors of its face and its side. `name` is its
    accessible text.
    """

    def __init__(
        self, name: str, size: float, outline: Color, *words: tuple[str, Color, Color]
    ) -> None:
        super().__init__()
        self._name, self._outline = name, outline
        self._words = [(set_text(word, TITLE.at(size)), face, side) for word, face, side in words]
        self.sized(sum(text.width for text, *_colors in self._words), size * 1.2)

    def paint(self, painter: Painter) -> None:
        x, pieces = self.rect.x, []
        for text, face, side in self._words:
            pieces.append(Raised(text, x, self.rect.y, face, side))
            x += text.width
        paint_raised(painter, pieces, self._outline)

    def wording(self) -> str:
        return self._name
