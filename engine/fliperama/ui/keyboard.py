"""Keys on the screen, for typing by finger or pad."""

from collections.abc import Callable
from functools import partial

from fliperama.mesh.color import faded
from fliperama.ui import icons
from fliperama.ui.clipboard import Clipboard
from fliperama.ui.controls import Button, Control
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

_LETTERS = "1234567890", "qwertyuiop", "asdfghjklç", "zxcvbnm,./"
_SIGNS = "áàãâéêíóôõ", "ú:-_@?!=$%", "&#+*()[]'\"", ";<>{}\\|^~`"
_MOST_WIDTH = 680
# Only painted: an upright phone has 35 dp for each of ten keys, and a finger needs all of it.
_GAP = 3


class _Key(Control):
    radius = 9.0

    def __init__(
        self,
        face: Live[str] | Widget,
        press: Callable[[], object],
        name: str = "",
        on: Callable[[], bool] = lambda: False,
    ) -> None:
        content = face if isinstance(face, Widget) else Label(face, BUTTON.at(19), wrap=False)
        super().__init__(Box(content, align=(CENTRE, CENTRE)), press, name=name)
        self._on = on

    def paint_surface(self, painter: Painter) -> None:
        theme, face = painter.theme, self.rect.inset(_GAP / 2)
        fill = faded(theme.accent, 0.45) if self.held or self._on() else theme.chip
        border = theme.accent if self._on() else faded(theme.border, 0.6)
        painter.box(face, fill, radius=self.radius, border=border)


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


def keyboard_screen(entry: TextEntry, clipboard: Clipboard, close: Callable[[], None]) -> Screen:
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
        field = Row(
            Box(_Echo(entry).sized(height=TOUCH_SIZE), padding=_GAP / 2).growing(),
            _Key(Icon(icons.back, 20), partial(entry.type, "\b"), _("Apagar")).sized(60),
            _Key(Icon(icons.close, 16), close, _("Fechar o teclado")),
            align=STRETCH,
        )
        keys = [
            Grid(*map(key, letters, others), least=1, gap=0)
            for letters, others in zip(_LETTERS, _SIGNS, strict=True)
        ]
        wide = size.width >= 540
        side = 84 if wide else 52
        paste = _Key(Label(_("Colar"), BUTTON.at(15)), lambda: entry.paste(clipboard.paste()))
        bottom = Row(
            _Key(Label("á:@", BUTTON.at(15)), toggle_signs, on=lambda: signs).sized(side),
            _Key(Label("Aa", BUTTON.at(15)), toggle_capitals, on=lambda: capitals).sized(side),
            _Key(Label(_("espaço"), BUTTON.at(15)), partial(entry.type, " ")).growing(),
            *([paste.sized(side + 8)] if clipboard.available else []),
            Box(Button("OK", send, primary=True).sized(88, TOUCH_SIZE), padding=(3, 0)),
        )
        rows = Column(field, Column(*keys, align=STRETCH), bottom, gap=5, align=STRETCH)
        panel = Panel(rows, padding=(8 if wide else 2, 8), radius=14)
        return Box(panel.sized(_MOST_WIDTH), align=(CENTRE, END))

    return Screen("keyboard", build, on_back=close, dim=0.4)
