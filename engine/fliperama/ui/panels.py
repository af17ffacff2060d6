"""Surfaces that content sits on."""

from fliperama.mesh.color import Color, faded
from fliperama.ui.layout import STRETCH, Box, Column, Padding, Row, centred
from fliperama.ui.painter import Painter
from fliperama.ui.scroll import Scroll
from fliperama.ui.widget import Widget


class Panel(Box):
    """A translucent rounded container, with a border, a shadow and the scene blurred behind it."""

    def __init__(
        self, content: Widget, padding: Padding = 20, radius: float = 28, opacity: float = 1.0
    ) -> None:
        super().__init__(content, padding=padding)
        self._radius, self._opacity = radius, opacity

    def paint(self, painter: Painter) -> None:
        painter.panel(self.rect, self._radius, self._opacity)
        super().paint(painter)


class Tile(Box):
    """A faintly filled container, to group things inside a panel."""

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, painter.theme.chip, radius=16)
        super().paint(painter)


class Chip(Row):
    """A small rounded row, such as an icon and a number, that is read as one text."""

    def __init__(
        self, *children: Widget, padding: Padding = (12, 5), fill: Color | None = None
    ) -> None:
        super().__init__(*children, gap=6, padding=padding)
        self._fill = fill

    def paint(self, painter: Painter) -> None:
        theme = painter.theme
        fill = self._fill or theme.chip
        painter.box(self.rect, fill, radius=22, border=faded(theme.border, 0.5))
        super().paint(painter)

    def accessible_text(self) -> str:
        return self.children_text()


def dialog(
    *rows: Widget,
    footer: Widget | None = None,
    width: float = 440,
    gap: float = 14,
    padding: Padding = 24,
) -> Widget:
    """A panel of rows in the middle of the window. They scroll if the window is too short.

    The `footer` stays in view under them, so the way back belongs there.
    """
    content: Widget
    if footer is None:
        content = Scroll(Column(*rows, gap=gap, padding=padding, align=STRETCH))
    else:
        across, down = padding if isinstance(padding, tuple) else (padding, padding)
        inside = across, gap / 2
        content = Column(
            Scroll(Column(*rows, gap=gap, padding=inside, align=STRETCH)).growing(),
            Box(footer, padding=inside),
            padding=(0, max(0.0, down - gap / 2)),
            align=STRETCH,
        )
    return centred(Panel(content, padding=(0, 2)).sized(width), padding=12)
