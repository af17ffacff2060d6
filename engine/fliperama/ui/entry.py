"""A line of text that the player types."""

import math
from bisect import bisect
from collections.abc import Callable

from fliperama.input import actions
from fliperama.input.actions import Action
from fliperama.input.state import KEYBOARD, Input
from fliperama.mesh.color import faded
from fliperama.ui.clipboard import Clipboard
from fliperama.ui.controls import Control
from fliperama.ui.editing_keys import apply_character, apply_keys
from fliperama.ui.geometry import Rect, Size
from fliperama.ui.painter import Painter
from fliperama.ui.text import PARAGRAPH, caret_positions
from fliperama.ui.text_buffer import TextBuffer
from fliperama.ui.widget import Live, Widget, current

_STYLE = PARAGRAPH.at(16)
_MARGIN, _CARET_WIDTH = 12, 2
_RECALLED_LINES = 50
_DOUBLE_CLICK_SECONDS, _DOUBLE_CLICK_DP = 0.5, 4

_OLDER, _NEWER = Action("older", ("arrow_up",)), Action("newer", ("arrow_down",))


class TextEntry(Control):
    """A field for one line of text. Enter calls `on_send` and clears it; Escape calls `on_cancel`.

    While it is `typing` it takes every key, and selects, cuts, copies and pastes as the desktop's
    fields do. Up and down recall the lines sent before. `mask` turns the text into what is shown of
    it, a character for a character, as for a password. Masked text cannot be copied.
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
        self._placeholder = placeholder
        self._on_send, self._on_cancel = on_send, on_cancel
        self._line = TextBuffer(max_length, mask)
        self.typing = False
        self.begun = False
        """Set by `begin`, and cleared once the interface has offered keys on the screen."""
        self._sent: list[str] = []
        self._recalled, self._draft = 0, ""
        self._blink = self._scrolled = 0.0
        self._clicks, self._clicked_x, self._since_click = 0, 0.0, math.inf
        self._clicked_span = 0, 0
        self._shift_held = False

    @property
    def text(self) -> str:
        """What it holds. Setting it puts the caret at the end."""
        return self._line.text

    @text.setter
    def text(self, text: str) -> None:
        self._line.reset(text)

    def begin(self, text: str | None = None) -> None:
        """Start taking the keyboard, with new text if any is given."""
        self.typing = self.begun = True
        if text is not None:
            self.text = text

    def end(self) -> None:
        """Stop taking the keyboard."""
        self.typing = self._shift_held = False

    def type(self, characters: str) -> None:
        """Insert characters at the caret. Backspace deletes, and a line break sends."""
        for character in characters:
            self._blink = 0.0
            if character == "\b":
                self._line.delete_to(self._line.caret - 1)
            elif character in "\r\n":
                self._send()
            elif character.isprintable():
                self._line.insert(character)

    def paste(self, text: str) -> None:
        """Insert text at the caret, as one line. Nothing in it deletes or sends."""
        self._line.paste(text)

    def edit(self, keys: Input, clipboard: Clipboard) -> None:
        """Apply this frame's keys, and hide them from the game."""
        caret = self._line.caret
        self._shift_held = keys.modifier(actions.SHIFT)  # a click comes after keys are hidden
        for character in keys.typed:
            if not apply_character(self._line, character, keys, clipboard):
                self.type(character)
        apply_keys(self._line, keys, clipboard)
        if self._line.caret != caret:
            self._blink = 0.0
        if step := keys.repeated(_OLDER) - keys.repeated(_NEWER):
            self._recall(step)
        if keys.pressed(actions.BACK):
            keys.swallow_presses()
            self._on_cancel()
        keys.ignore(KEYBOARD)

    def click(self, x: float) -> None:
        """Place the caret. A second click selects a word, and a third everything."""
        extend = self._shift_held
        again = (
            self._since_click < _DOUBLE_CLICK_SECONDS
            and abs(x - self._clicked_x) <= _DOUBLE_CLICK_DP
        )
        self._clicks = self._clicks + 1 if again and not extend else 1
        self._clicked_x, self._since_click = x, 0.0
        self._clicked_span = (self._line.anchor,) * 2 if extend else self._span_at(x)
        self.drag_to(x, 0)

    def drag_to(self, x: float, y: float) -> None:
        """Select from the last click to here."""
        (first, last), (start, end) = self._clicked_span, self._span_at(x)
        anchor, caret = (last, start) if start < first else (first, end)
        self._line.move(anchor)
        self._line.move(caret, select=True)
        self._blink = 0.0

    def _span_at(self, x: float) -> tuple[int, int]:
        """The place, word or line under the pointer, by the number of clicks."""
        positions = caret_positions(self._line.shown, _STYLE)
        x += self._scrolled - self.rect.x - _MARGIN
        if self._clicks == 1:
            nearest = min(range(len(positions)), key=lambda index: abs(positions[index] - x))
            return nearest, nearest
        if self._clicks == 2:
            return self._line.word_at(bisect(positions, x) - 1)
        return 0, len(self.text)

    def _send(self) -> None:
        line, self.text, self._recalled = self.text.strip(), "", 0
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
        self._since_click += dt
        return super().update(dt)

    def paint_surface(self, painter: Painter) -> None:
        self.paint_field(painter, self.rect)

    def paint_field(self, painter: Painter, rect: Rect) -> None:
        """Paint the field in a rectangle, which an on-screen keyboard may choose."""
        theme, inner = painter.theme, rect.inset(_MARGIN, 0)
        border = theme.accent if self.typing else theme.border
        painter.box(rect, theme.shadow, radius=self.radius, border=border)
        shown = _STYLE.layout(self.accessible_text())
        positions = caret_positions(self._line.shown, _STYLE)
        caret = positions[self._line.caret] if self.typing else 0.0
        self._scroll_to(caret, positions[-1], inner.width - _CARET_WIDTH)
        x, y = inner.x - self._scrolled, inner.centre[1]
        start, end = (positions[index] for index in self._line.selection)
        with painter.clipped(inner.inset(-2)):
            if self.typing and start != end:
                selection = Rect(x + start, y - 12, end - start, 24)
                painter.box(selection, faded(theme.accent, 0.4), radius=3)
            color = theme.text if self.text else faded(theme.muted, 0.6)
            painter.text(shown, x, y - shown.height / 2, color)
            if self.typing and start == end and self._blink < 0.6:
                painter.box(Rect.around(x + caret, y, _CARET_WIDTH, 20), theme.accent)

    def _scroll_to(self, caret: float, length: float, room: float) -> None:
        """Scroll no further than brings the caret into view."""
        scrolled = min(max(self._scrolled, caret - room), caret)
        self._scrolled = max(0.0, min(scrolled, length - room))

    def accessible_text(self) -> str:
        return self._line.shown or current(self._placeholder)
