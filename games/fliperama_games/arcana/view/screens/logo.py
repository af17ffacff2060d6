"""The title's name, as lettering."""

from fliperama import ui
from fliperama.mesh import faded, rgb
from fliperama_games.arcana.view.style import INK


class Logo(ui.Widget):
    def __init__(self, size: float) -> None:
        super().__init__()
        spaced = ui.TextStyle(ui.TITLE.face, size * 0.46, 1.1, tracking=0.3)
        self._lines = (
            (ui.TITLE.at(size).layout("ARCANA"), rgb(0xFFE27A), rgb(0xD9731A)),
            (spaced.layout("SURVIVORS"), rgb(0xF0E4FF), rgb(0x7A4BE0)),
        )
        self.sized(self._lines[0][0].width, size * 1.68)

    def paint(self, painter: ui.Painter) -> None:
        glow = faded(painter.theme.accent, 0.3)
        painter.box(self.rect.inset(10), glow, radius=ui.PILL, softness=self.rect.height * 0.8)
        y, lines = self.rect.y, []
        for text, face, side in self._lines:
            lines.append((text, self.rect.centre[0] - text.width / 2, y, face, side))
            y += text.height * 0.96
        painter.raised_text(lines, INK)

    def accessible_text(self) -> str:
        return "Arcana Survivors"
