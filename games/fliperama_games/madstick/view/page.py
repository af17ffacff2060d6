"""The frame that every menu shares: a panel beside the tableau."""

from collections.abc import Callable

from fliperama.app.app import App
from fliperama.app.menus import settings_button
from fliperama.ui import icons
from fliperama.ui.controls import GlassButton
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.layout import CENTRE, END, START, STRETCH, Box, Column, Row
from fliperama.ui.panels import Panel
from fliperama.ui.scroll import Scroll
from fliperama.ui.widget import Widget


def panel_width(size: Size) -> float:
    """Of the panel at the right of the menus. An upright window has it at the bottom instead."""
    return min(430, size.width * 0.56) if size.width > size.height else 0


def page(app: App, size: Size, back: Callable[[], None], *rows: Widget) -> Widget:
    low = size.low
    content = Column(*rows, gap=7 if low else 12, padding=(14, 10) if low else 22, align=STRETCH)
    panel = Panel(Scroll(content), padding=(0, 2), radius=24)
    corner = Row(
        GlassButton(_("Voltar"), back, icons.back),
        settings_button(app),
        gap=8,
        justify=START,
    )
    if width := panel_width(size):
        return Box(
            Box(corner, align=(START, START)),
            Box(panel.sized(width), align=(END, CENTRE)),
            padding=8 if low else 20,
        )
    return Column(
        corner,
        Box(panel.sized(430), align=(CENTRE, END)).sized(height=0).growing(),
        gap=8,
        padding=8,
        align=STRETCH,
    )
