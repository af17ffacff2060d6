"""A line of text with a caret and a selection."""

import re
import unicodedata
from collections.abc import Callable

_RUNS = re.compile(r"\w+|\s+|[^\w\s]+")
_LINE_BREAKS = re.compile(r"[\r\n\v\f\x85\u2028\u2029]+")
_MOST_PASTED = 64 * 1024


class TextBuffer:
    """The selection lies between `anchor` and `caret`.

    Words are found in what is `shown`, so that moving by them tells nothing of a password.
    """

    def __init__(self, max_length: int, mask: Callable[[str], str]) -> None:
        self._max_length, self._mask = max_length, mask
        self.text = ""
        self.caret = self.anchor = 0

    @property
    def shown(self) -> str:
        return self._mask(self.text)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def copyable(self) -> str:
        """The selected text, or nothing while any of the line is masked."""
        start, end = self.selection
        return self.text[start:end] if self.shown == self.text else ""

    def reset(self, text: str) -> None:
        self.text = text
        self.move(len(text))

    def move(self, place: int, *, select: bool = False) -> None:
        self.caret = min(max(place, 0), len(self.text))
        if not select:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def word_at(self, index: int) -> tuple[int, int]:
        """The span of the word, the spaces or the signs around a character."""
        index = min(index, len(self.text) - 1)
        spans = (run.span() for run in _RUNS.finditer(self.shown))
        return next((span for span in spans if index < span[1]), (0, 0))

    def next_word(self, step: int) -> int:
        """The start of the word before the caret (-1), or the end of the one after it (1)."""
        words = [word.span() for word in re.finditer(r"\w+", self.shown)]
        if step < 0:
            return max((start for start, _ in words if start < self.caret), default=0)
        return min((end for _, end in words if end > self.caret), default=len(self.text))

    def insert(self, text: str) -> None:
        """Replace the selection by as much of the text as fits."""
        start, end = self.selection
        text = text[: max(0, self._max_length - len(self.text) + end - start)]
        self.text = self.text[:start] + text + self.text[end:]
        self.move(start + len(text))

    def delete_to(self, place: int) -> None:
        """Delete the selection or, with none, from the caret to this place."""
        if self.anchor == self.caret:
            self.move(place, select=True)
        self.insert("")

    def paste(self, text: str) -> None:
        """Insert text as one line: line breaks and tabs become spaces, and controls are dropped."""
        lines = _LINE_BREAKS.split(unicodedata.normalize("NFC", text[:_MOST_PASTED]))
        spaced = re.sub(r"\s", " ", " ".join(filter(None, lines)))
        if printable := "".join(filter(str.isprintable, spaced)):
            self.insert(printable)
