"""Thick lettering with an outline, for the names of games."""

from fliperama.mesh.color import Color
from fliperama.ui.painter import Painter
from fliperama.ui.text import TITLE
from fliperama.ui.widget import Widget


class RaisedText(Widget):
    """A title's name in thick, outlined letters, `size` dp high.

    Each of the `words` is its text and the colors of its face and its side. `name` is its
    accessible text.
    """

    def __init__(
        self, name: str, size: float, outline: Color, *words: tuple[str, Color, Color]
    ) -> None:
        super().__init__()
        self._name, self._outline = name, outline
        self._words = [(TITLE.at(size).layout(word), face, side) for word, face, side in words]
        self.sized(sum(text.width for text, *_colors in self._words), size * 1.2)

    def paint(self, painter: Painter) -> None:
        x, pieces = self.rect.x, []
        for text, face, side in self._words:
            pieces.append((text, x, self.rect.y, face, side))
            x += text.width
        painter.raised_text(pieces, self._outline)

    def accessible_text(self) -> str:
        return self._name
