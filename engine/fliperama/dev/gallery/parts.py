"""The widgets that the gallery's panels are made of."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from fliperama.app.app import App
from fliperama.mesh.color import faded, rgb
from fliperama.ui import icons
from fliperama.ui.controls import GlassButton, Segment
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label
from fliperama.ui.layout import END, START, STRETCH, Box, Column, Grid, Row, Spacer
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Screen
from fliperama.ui.scroll import Scroll
from fliperama.ui.text import BUTTON, EYEBROW, SMALL
from fliperama.ui.widget import Live, Widget

Option = TypeVar("Option")

PANEL_WIDTH = 272
_ERROR_COLOR = rgb(0xFF5D73)


def roomy(size: Size) -> bool:
    """Whether both panels fit beside the model."""
    return size.width >= 960 and not size.low


def choice(
    options: Mapping[Option, str], get: Callable[[], Option], put: Callable[[Option], None]
) -> Widget:
    def button(option: Option) -> Widget:
        return Segment(options[option], lambda: get() == option, partial(put, option))

    longest = max(map(len, options.values()), default=0)
    return Grid(*map(button, options), least=min(max(74, 16 + 8 * longest), 118), gap=6)


def section(caption: str, *rows: Widget) -> Widget:
    heading = Label(caption.upper(), EYEBROW.at(12), "accent", align=START)
    return Column(Box(heading, padding=(4, 0)), *rows, gap=6, align=STRETCH)


def fact(name: str, value: Live[str]) -> Widget:
    figure = Label(value, BUTTON.at(15), align=END, wrap=False)
    return Row(Label(name, SMALL, "muted"), figure.growing(), gap=8, padding=(4, 0))


def scrolling(content: Widget) -> Widget:
    return Panel(Scroll(Box(content, padding=14)), padding=(0, 2), radius=22)


def details_screen(app: App, details: Widget) -> Screen:
    """The right-hand panel, for a window with no room for it. The model stays in sight."""

    def build(size: Size) -> Widget:
        back = GlassButton(_("Voltar"), app.ui.pop, icons.back, labeled=True)
        panel = Panel(
            Column(
                Box(back, padding=(14, 6)),
                Scroll(Box(details, padding=(14, 6))).growing(),
                align=STRETCH,
            ),
            padding=(0, 8),
            radius=22,
        )
        if size.width > size.height:
            return Row(Spacer(), panel.sized(PANEL_WIDTH), padding=10, align=STRETCH)
        return Column(Spacer(), panel.sized(height=size.height * 0.4), padding=10, align=STRETCH)

    return Screen("gallery_details", build, on_back=app.ui.pop)


class ErrorPanel(Panel):
    """Shows what went wrong, for as long as the text is not empty."""

    def __init__(self, heading: str, text: Callable[[], str]) -> None:
        lines = (
            Label(heading, BUTTON.at(16), _ERROR_COLOR, align=START),
            Label(text, SMALL, align=START),
        )
        super().__init__(Column(*lines, gap=4, align=STRETCH), padding=(18, 12), radius=18)
        self.when(lambda: bool(text()))

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        painter.box(
            self.rect, faded(_ERROR_COLOR, 0.08), radius=18, border=_ERROR_COLOR, border_width=2
        )
