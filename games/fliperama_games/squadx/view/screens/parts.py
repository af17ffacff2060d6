"""Pieces that several screens share."""

from collections.abc import Callable

from fliperama import ui
from fliperama.app import App, settings_button
from fliperama.mesh import WHITE, rgb
from fliperama.ui import _
from fliperama.ui import icons as shared_icons
from fliperama_games.squadx.campaign import CAMPAIGN
from fliperama_games.squadx.view.style import GOLD, INK, Entry
from fliperama_models.squadx import icons

UNLIT = rgb(0x2B3F80, 0.9)
"""Tints a star that has not been earned."""


def logo(size: float) -> ui.Widget:
    words = ("SQUAD-", WHITE, rgb(0x2F6FD6)), ("X", GOLD, rgb(0xD9631A))
    return ui.RaisedText("Squad-X", size, INK, *words)


def side_panel_width(size: ui.Size) -> float:
    """The width of the panel beside the camp; 0 in portrait, where it goes underneath."""
    return 0 if size.width <= 1.2 * size.height else 380 if size.width < 900 else 480


def pill(*parts: ui.Widget, height: float = ui.TOUCH_SIZE) -> ui.Widget:
    return ui.Panel(ui.Row(*parts, gap=6), (13, 0), ui.PILL, 0.85).sized(height=height)


def explained(entry: Entry, size: float = 40) -> ui.Widget:
    words = ui.Column(
        ui.Label(_(entry.name), ui.BUTTON, align=ui.START),
        ui.Label(_(entry.note), ui.SMALL.at(14), "muted", align=ui.START),
        align=ui.STRETCH,
    )
    return ui.Tile(ui.Row(ui.Icon(entry.icon, size), words.growing(), gap=10), padding=(10, 6))


def camp_page(
    app: App,
    size: ui.Size,
    *rows: ui.Widget,
    heading: ui.Widget | None = None,
    footer: ui.Widget,
    on_back: Callable[[], object],
    titled: bool = False,
) -> ui.Widget:
    """A panel that leaves the camp in view: beside it in landscape, and under it in portrait.

    Its rows scroll between the heading and the footer. In portrait only a `titled` page
    makes room for the logo.
    """
    profile, low = app.profile, size.low
    purse = pill(
        ui.Icon(icons.coin, 24),
        ui.Counter(lambda: profile.read(CAMPAIGN).coins, ui.NUMBER.at(20), "highlight"),
    )
    stars = pill(
        ui.Icon(icons.gold_star, 22),
        ui.Counter(lambda: profile.read(CAMPAIGN).total_stars, ui.NUMBER.at(20)),
    )
    back = ui.GlassButton(_("Voltar"), on_back, shared_icons.back)
    settings = settings_button(app)
    across, down = (22, 18) if size.width >= 700 and not low else (12, 10)
    content = ui.Scroll(
        ui.Column(
            *rows, gap=6 if low else 10, padding=(across, 4 if heading else down), align=ui.STRETCH
        )
    )
    head = [ui.Widget().sized(0, down - 4), ui.Box(heading, padding=(0, 4))] if heading else []
    panel = ui.Panel(
        ui.Column(
            *head,
            content.growing(),
            ui.Box(footer, padding=(across, 0)),
            ui.Widget().sized(0, down + 4),
            align=ui.STRETCH,
        ),
        padding=(0, 2),
    )
    if not side_panel_width(size):
        bar = ui.Row(back, ui.Spacer(), purse, stars, settings, gap=6)
        stack = (
            ui.Column(logo(46), panel.sized(520), gap=4)
            if titled and size.height >= 620
            else panel.sized(520)
        )
        holder = ui.Box(stack, align=(0.5, ui.END)).growing()
        return ui.Column(bar, holder, gap=8, padding=10, align=ui.STRETCH)
    margin = 8 if low else 20
    side = ui.Column(
        ui.Row(back, settings, gap=8, justify=ui.START),
        ui.Spacer(),
        ui.Column(logo(min(96, size.width / 15)), ui.Row(purse, stars, gap=6), gap=6),
        align=ui.STRETCH,
    )
    holder = ui.Box(panel.sized(side_panel_width(size)), align=(ui.END, 0.5))
    return ui.Row(side.growing(), holder, gap=margin, padding=margin, align=ui.STRETCH)
