"""Keys on the screen, for typing by finger or pad."""

from collections.abc import Callable
from functools import partial

from fliperama.ui import icons
from fliperama.ui.controls import Button, Control, Segment
from fliperama.ui.entry import TextEntry
from fliperama.ui.geometry import TOUCH_SIZE, Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Icon, Label
from fliperama.ui.layout import CENTRE, END, STRETCH, Box, Column, Grid, Row
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Panel
from fliperama.ui.screen import Screen
from fliperama.ui.text import BUTTON
from fliperama.ui.widget import Live, Widget

# Ten keys a row are too narrow for a finger on an upright phone, which gets the alphabet's order.
_QWERTY, _ALPHABET = "qwertyuiopasdfghjklçzxcvbnm,./", "abcdefghijklmnopqrstuvwxyzç/"
_SIGNS = "1234567890.:-/$!?,áãâéêíóõôú_@"
_QWERTY_WIDTH, _GAP = 540, 2


class _Key(Control):
    radius = 9.0

    def __init__(
        self, face: Live[str] | Widget, press: Callable[[], object], name: str = ""
    ) -> None:
        content = face if isinstance(face, Widget) else Label(face, BUTTON.at(19), wrap=False)
        super().__init__(Box(content, align=(CENTRE, CENTRE)), press, name=name)

    def paint_surface(self, painter: Painter) -> None:
        fill = painter.theme.accent if self.held else painter.theme.shadow
        painter.box(self.rect, fill, radius=self.radius, border=painter.theme.border)


class _Echo(Widget):
    """The entry as it stands, which the keys may be covering."""

    def __init__(self, entry: TextEntry) -> None:
        super().__init__()
        self._entry = entry

    def update(self, dt: float) -> bool:
        self._entry.blink(dt)
        return super().update(dt)

    def paint(self, painter: Painter) -> None:
        self._entry.paint_field(painter, self.rect)

    def accessible_text(self) -> str:
        return self._entry.accessible_text()


def keyboard_screen(entry: TextEntry, close: Callable[[], None]) -> Screen:
    signs = capitals = False

    def send() -> None:
        close()
        entry.type("\r")

    def toggle_signs() -> None:
        nonlocal signs
        signs = not signs

    def toggle_capitals() -> None:
        nonlocal capitals
        capitals = not capitals

    def key(letter: str, sign: str) -> Widget:
        def face() -> str:
            character = sign if signs else letter
            return character.upper() if capitals else character

        made = _Key(face, lambda: entry.type(face()))
        made.preferred = letter == "a"
        return made

    def build(size: Size) -> Widget:
        wide = size.width >= _QWERTY_WIDTH
        columns, letters = (10, _QWERTY) if wide else (7, _ALPHABET)
        width = min(size.width, 76 * columns)
        keys = Grid(*map(key, letters, _SIGNS), least=(width - 10) / columns - _GAP, gap=_GAP)
        rows = Column(
            Row(
                _Echo(entry).sized(height=TOUCH_SIZE).growing(),
                _Key(Icon(icons.back, 20), partial(entry.type, "\b"), _("Apagar")).sized(60),
                _Key(Icon(icons.close, 16), close, _("Fechar o teclado")),
                gap=_GAP,
            ),
            keys,
            Row(
                Segment("123", lambda: signs, toggle_signs).sized(60).growing(0),
                Segment("Aa", lambda: capitals, toggle_capitals).sized(60).growing(0),
                _Key(_("espaço"), partial(entry.type, " ")).growing(),
                Button("OK", send, primary=True).sized(84),
                gap=_GAP,
            ),
            gap=6,
            align=STRETCH,
        )
        return Box(Panel(rows, padding=(5, 8), radius=14).sized(width), align=(CENTRE, END))

    return Screen("keyboard", build, on_back=close, dim=0.4)
