"""A line of text that the player types."""

from collections.abc import Callable

from fliperama.input import actions
from fliperama.input.actions import Action
from fliperama.input.state import KEYBOARD, Input
from fliperama.mesh.color import faded
from fliperama.ui.controls import Control
from fliperama.ui.geometry import Rect, Size
from fliperama.ui.painter import Painter
from fliperama.ui.text import PARAGRAPH
from fliperama.ui.widget import Live, Widget, current

_STYLE = PARAGRAPH.at(16)
_MARGIN = 12
_RECALLED_LINES = 50

_DELETE = Action("delete", ("delete",))
_LEFT, _RIGHT = Action("caret left", ("arrow_left",)), Action("caret right", ("arrow_right",))
_HOME, _END = Action("line start", ("home",)), Action("line end", ("end",))
_OLDER, _NEWER = Action("older", ("arrow_up",)), Action("newer", ("arrow_down",))


class TextEntry(Control):
    """A field for one line of text. Enter calls `on_send` and clears it; Escape calls `on_cancel`.

    While it is `typing` it takes every key. Up and down recall the lines sent before. `mask` turns
    the text into what is shown of it, a character for a character, as for a password.
    """

    radius = 12.0
    swell = 0.0

    def __init__(
        self,
        placeholder: Live[str],
        max_length: int,
        *,
        on_send: Callable[[str], None],
        on_cancel: Callable[[], None],
        mask: Callable[[str], str] = str,
    ) -> None:
        super().__init__(Widget(), self.begin)
        self._placeholder, self._max_length = placeholder, max_length
        self._on_send, self._on_cancel = on_send, on_cancel
        self._mask = mask
        self.text, self._caret = "", 0
        self.typing = False
        self.begun = False
        """Set by `begin`, and cleared once the interface has offered keys on the screen."""
        self._sent: list[str] = []
        self._recalled, self._draft = 0, ""
        self._blink = 0.0

    def begin(self, text: str | None = None) -> None:
        """Start taking the keyboard, with new text if any is given."""
        self.typing = self.begun = True
        if text is not None:
            self.text, self._caret = text, len(text)

    def end(self) -> None:
        """Stop taking the keyboard."""
        self.typing = False

    def type(self, characters: str) -> None:
        """Insert characters at the caret. Backspace deletes, and a line break sends."""
        for character in characters:
            if character == "\b":
                self._replace(self._caret - 1, self._caret, "")
            elif character in "\r\n":
                self._send()
            elif character.isprintable() and len(self.text) < self._max_length:
                self._replace(self._caret, self._caret, character)

    def edit(self, keys: Input) -> None:
        """Apply this frame's keys, and hide them from the game."""
        self.type(keys.typed)
        if keys.repeated(_DELETE):
            self._replace(self._caret, self._caret + 1, "")
        caret = self._caret + keys.repeated(_RIGHT) - keys.repeated(_LEFT)
        caret += self._max_length * (keys.pressed(_END) - keys.pressed(_HOME))
        self._caret = min(max(caret, 0), len(self.text))
        if step := keys.repeated(_OLDER) - keys.repeated(_NEWER):
            self._recall(step)
        if keys.pressed(actions.BACK):
            keys.swallow_presses()
            self._on_cancel()
        keys.ignore(KEYBOARD)

    def _replace(self, start: int, end: int, text: str) -> None:
        start = max(0, start)
        self.text = self.text[:start] + text + self.text[end:]
        self._caret, self._blink = start + len(text), 0.0

    def _send(self) -> None:
        line, self.text, self._caret, self._recalled = self.text.strip(), "", 0, 0
        if line and line not in self._sent[-1:]:
            self._sent = [*self._sent, line][-_RECALLED_LINES:]
        self._on_send(line)

    def _recall(self, step: int) -> None:
        if not self._recalled:
            self._draft = self.text
        self._recalled = min(max(self._recalled + step, 0), len(self._sent))
        self.begin(self._sent[-self._recalled] if self._recalled else self._draft)

    def content_size(self, available: float) -> Size:
        return Size(available, super().content_size(available).height)

    def blink(self, dt: float) -> None:
        """Advance the caret's blinking."""
        self._blink = (self._blink + dt) % 1

    def update(self, dt: float) -> bool:
        self.blink(dt)
        return super().update(dt)

    def paint_surface(self, painter: Painter) -> None:
        self.paint_field(painter, self.rect)

    def paint_field(self, painter: Painter, rect: Rect) -> None:
        """Paint the field in a rectangle, which an on-screen keyboard may choose."""
        theme, inner = painter.theme, rect.inset(_MARGIN, 0)
        border = theme.accent if self.typing else theme.border
        painter.box(rect, theme.shadow, radius=self.radius, border=border)
        shown = _STYLE.layout(self.accessible_text())
        caret = _STYLE.layout(self._mask(self.text)[: self._caret]).width
        x = inner.x - max(0.0, caret - inner.width + 2)
        with painter.clipped(inner.inset(-2)):
            color = theme.text if self.text else faded(theme.muted, 0.6)
            painter.text(shown, x, inner.centre[1] - shown.height / 2, color)
            if self.typing and self._blink < 0.6:
                painter.box(Rect.around(x + caret, inner.centre[1], 2, 20), theme.accent)

    def accessible_text(self) -> str:
        return self._mask(self.text) or current(self._placeholder)
