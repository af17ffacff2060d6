"""The layout that every menu shares: a panel beside the backdrop."""

from collections.abc import Callable

from fliperama import ui
from fliperama.app import App, settings_button
from fliperama.ui import _, icons


def panel_width(size: ui.Size) -> float:
    """The width of the menus' right-hand panel. In portrait it goes at the bottom instead."""
    return min(430, size.width * 0.56) if size.width > size.height else 0


def page(app: App, size: ui.Size, back: Callable[[], None], *rows: ui.Widget) -> ui.Widget:
    low = size.low
    content = ui.Column(
        *rows, gap=7 if low else 12, padding=(14, 10) if low else 22, align=ui.STRETCH
    )
    panel = ui.Panel(ui.Scroll(content), padding=(0, 2), radius=24)
    corner = ui.Row(
        ui.GlassButton(_("Voltar"), back, icons.back), settings_button(app), gap=8, justify=ui.START
    )
    if width := panel_width(size):
        return ui.Box(
            ui.Box(corner, align=(ui.START, ui.START)),
            ui.Box(panel.sized(width), align=(ui.END, ui.CENTRE)),
            padding=8 if low else 20,
        )
    return ui.Column(
        corner,
        ui.Box(panel.sized(430), align=(ui.CENTRE, ui.END)).sized(height=0).growing(),
        gap=8,
        padding=8,
        align=ui.STRETCH,
    )
