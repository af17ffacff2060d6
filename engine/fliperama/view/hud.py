"""What lies over a match: the view's labels, the pause button, and the controls for fingers."""

from collections.abc import Callable, Collection
from typing import Any

from fliperama.app.app import App
from fliperama.app.session import Session
from fliperama.mesh.color import BLACK, WHITE, faded
from fliperama.ui.geometry import PILL, Rect, Size
from fliperama.ui.i18n import _, number
from fliperama.ui.labels import Label
from fliperama.ui.layout import CENTRE, END, START, STRETCH, Box, Column, Row, Spacer, Wrap
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Layers
from fliperama.ui.text import NUMBER, PARAGRAPH
from fliperama.ui.widget import Widget
from fliperama.view.controls import Controls
from fliperama.view.presentation import Presentation
from fliperama.view.requests import Corner

_TEXT = NUMBER.at(22)
_MARGIN, _GAP = 14, 8
_NARROW = 620


def hud(
    size: Size,
    app: App,
    session: Session[Any],
    shown: Presentation,
    controls: Controls,
    used: Collection[str],
) -> Widget:
    def items(corner: Corner, align: float) -> Widget:
        panels = [_panel(item) for at, item in shown.requests.hud if at == corner]
        return Column(*panels, gap=6, align=align, justify=START)

    def by_finger() -> bool:
        return session.device == "touch"

    pause = Row(session.badge(), session.pause_button(), gap=8)
    top_right = Column(pause, items("top-right", END), gap=6, align=END)
    bottom_right = items("bottom-right", END)
    buttons = [controls.button(name) for name in used if name not in ("move", "pointer", "click")]
    thumbs = Row(
        *[controls.stick] * ("move" in used),
        Wrap(*buttons, gap=10, justify=END, align=END).growing(),
        gap=10,
        align=END,
    )
    page = Column(
        _band(size, items("top-left", START), items("top", CENTRE), top_right, START),
        Box(items("center", CENTRE), align=(CENTRE, CENTRE)).growing(),
        _band(size, items("bottom-left", START), items("bottom", CENTRE), bottom_right, END),
        thumbs.when(by_finger),
        gap=8,
        padding=_MARGIN,
        align=STRETCH,
    )
    return Layers(shown.popups, _Crosshair(controls), page)


def text_of(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return number(value)
    return "" if value is None else str(value)


def _band(size: Size, left: Widget, middle: Widget, right: Widget, align: float) -> Widget:
    """Three corners side by side, or in a narrow window the middle one apart."""
    if size.width < _NARROW or not middle.children:
        rows = Row(Row(left, Spacer()).growing(), right, gap=8, align=align), middle
        return Column(*(rows if align == START else rows[::-1]), gap=6, align=STRETCH)
    return _Band(left, middle, right, align)


class _Band(Widget):
    """The middle stays centered, and has all the width that the wider corner leaves."""

    def __init__(self, left: Widget, middle: Widget, right: Widget, align: float) -> None:
        super().__init__((left, middle, right))
        self._align = align

    def content_size(self, available: float) -> Size:
        return Size(available, max(size.height for size in self._sizes(available)))

    def arrange(self, rect: Rect) -> None:
        self.rect = rect
        sizes = self._sizes(rect.width)
        for child, (width, height), across in zip(self.children, sizes, (0, 0.5, 1), strict=True):
            x, y = (rect.width - width) * across, (rect.height - height) * self._align
            child.arrange(Rect(rect.x + x, rect.y + y, width, height))

    def _sizes(self, available: float) -> tuple[Size, Size, Size]:
        left, right = (self.children[n].measure(available / 3 - _GAP) for n in (0, 2))
        corner = max(left.width, right.width) + _GAP
        return left, self.children[1].measure(available - 2 * corner), right


def _panel(item: Widget | str | Callable[[], object]) -> Widget:
    if isinstance(item, str):
        return _backed(Label(lambda: _(item), _TEXT))
    if not isinstance(item, Widget):
        return _backed(Label(lambda: text_of(item()), _TEXT)).when(lambda: bool(text_of(item())))
    if isinstance(item, Label) and item.style is PARAGRAPH:
        item.restyle(_TEXT)
    return _backed(item).when(item.is_wanted) if isinstance(item, Label) else item


def _backed(label: Widget) -> Widget:
    """A panel keeps text readable over any scene."""
    return Panel(label, padding=(18, 11), radius=24)


class _Crosshair(Widget):
    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self._controls = controls

    def paint(self, painter: Painter) -> None:
        if place := self._controls.crosshair:
            x, y = place[0] * self.rect.width, place[1] * self.rect.height
            for side, width, color in ((20, 5, faded(BLACK, 0.5)), (18, 2.5, WHITE)):
                ring = Rect.around(x, y, side, side)
                painter.box(ring, radius=PILL, border=color, border_width=width)
