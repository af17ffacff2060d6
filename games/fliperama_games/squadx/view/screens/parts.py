"""Pieces that several screens share."""

from collections.abc import Callable

from fliperama.app.app import App
from fliperama.app.menus import settings_button
from fliperama.mesh.color import WHITE, rgb
from fliperama.ui import icons as shared_icons
from fliperama.ui.controls import GlassButton
from fliperama.ui.geometry import PILL, TOUCH_SIZE, Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Counter, Icon, Label
from fliperama.ui.layout import END, START, STRETCH, Box, Column, Row, Spacer
from fliperama.ui.panels import Panel, Tile
from fliperama.ui.raised_text import RaisedText
from fliperama.ui.scroll import Scroll
from fliperama.ui.text import BUTTON, NUMBER, SMALL
from fliperama.ui.widget import Widget
from fliperama_games.squadx.campaign import CAMPAIGN
from fliperama_games.squadx.view.style import GOLD, INK, Entry
from fliperama_models.squadx import icons

UNLIT = rgb(0x2B3F80, 0.9)
"""Tints a star that has not been earned."""


def logo(size: float) -> Widget:
    words = ("SQUAD-", WHITE, rgb(0x2F6FD6)), ("X", GOLD, rgb(0xD9631A))
    return RaisedText("Squad-X", size, INK, *words)


def side_panel_width(size: Size) -> float:
    """Of the panel beside the camp; 0 in portrait, where it goes underneath."""
    return 0 if size.width <= 1.2 * size.height else 380 if size.width < 900 else 480


def pill(*parts: Widget, height: float = TOUCH_SIZE) -> Widget:
    return Panel(Row(*parts, gap=6), (13, 0), PILL, 0.85).sized(height=height)


def explained(entry: Entry, size: float = 40) -> Widget:
    words = Column(
        Label(_(entry.name), BUTTON, align=START),
        Label(_(entry.note), SMALL.at(14), "muted", align=START),
        align=STRETCH,
    )
    return Tile(Row(Icon(entry.icon, size), words.growing(), gap=10), padding=(10, 6))


def camp_page(
    app: App,
    size: Size,
    *rows: Widget,
    footer: Widget,
    on_back: Callable[[], object],
    titled: bool = False,
) -> Widget:
    """A panel that leaves the camp in view: beside it in landscape, and under it in portrait.

    In portrait only a `titled` page makes room for the logo.
    """
    profile, low = app.profile, size.low
    purse = pill(
        Icon(icons.coin, 24),
        Counter(lambda: profile.read(CAMPAIGN).coins, NUMBER.at(20), "highlight"),
    )
    stars = pill(
        Icon(icons.gold_star, 22),
        Counter(lambda: profile.read(CAMPAIGN).total_stars, NUMBER.at(20)),
    )
    back = GlassButton(_("Voltar"), on_back, shared_icons.back)
    settings = settings_button(app)
    across, down = (22, 18) if size.width >= 700 and not low else (12, 10)
    content = Scroll(Column(*rows, gap=6 if low else 10, padding=(across, down), align=STRETCH))
    panel = Panel(
        Column(
            content.growing(),
            Box(footer, padding=(across, 0)),
            Widget().sized(0, down + 4),
            align=STRETCH,
        ),
        padding=(0, 2),
    )
    if not side_panel_width(size):
        bar = Row(back, Spacer(), purse, stars, settings, gap=6)
        stack = (
            Column(logo(46), panel.sized(520), gap=4)
            if titled and size.height >= 620
            else panel.sized(520)
        )
        holder = Box(stack, align=(0.5, END)).growing()
        return Column(bar, holder, gap=8, padding=10, align=STRETCH)
    margin = 8 if low else 20
    side = Column(
        Row(back, settings, gap=8, justify=START),
        Spacer(),
        Column(logo(min(96, size.width / 15)), Row(purse, stars, gap=6), gap=6),
        align=STRETCH,
    )
    holder = Box(panel.sized(side_panel_width(size)), align=(END, 0.5))
    return Row(side.growing(), holder, gap=margin, padding=margin, align=STRETCH)
