"""Text set in lines. Every character is drawn as itself: there is no markup."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from panda3d.core import Texture

from fliperama.arrays import Floats
from fliperama.ui.fonts import BODY, BOLD, DISPLAY, Typeface, cap_height, glyph, kerning, use_font


@dataclass(frozen=True)
class TextStyle:
    """A typeface with its size in dp, and its line spacing (`leading`) in ems."""

    face: Typeface
    size: float
    leading: float = 1.3
    tracking: float = 0.0
    """Extra space between letters, in ems."""

    def at(self, size: float) -> "TextStyle":
        """The same style at another size."""
        return replace(self, size=size)

    def layout(self, text: str, max_width: float = math.inf, align: float = 0.5) -> "TextLayout":
        """Lay text out in lines, to measure or paint. `align` runs from 0 (left) to 1 (right)."""
        return _layout(text, self, max_width, align)


TITLE = TextStyle(DISPLAY, 34, leading=1.12)
"""The text style of headings."""
NUMBER = TextStyle(DISPLAY, 28, leading=1.1)
"""The text style of scores and counters."""
BUTTON = TextStyle(DISPLAY, 18, leading=1.2)
"""The text style of buttons."""
PARAGRAPH = TextStyle(BODY, 18, leading=1.36)
"""The text style of running text."""
SMALL = TextStyle(BODY, 15)
"""The text style of notes and hints."""
EYEBROW = TextStyle(BOLD, 13, tracking=0.16)
"""The text style of small, widely spaced capitals over a heading."""


@dataclass(frozen=True)
class TextLayout:
    """Text that is laid out and ready to paint. It measures in dp from its top left."""

    width: float
    height: float
    size: float
    quads: tuple[tuple[Texture, Floats], ...]
    """For each font page, a row a glyph: its rectangle and its area on the page."""


def set_font(path: Path | None) -> None:
    """Set all text in a maker's font file from now on, or with None in the engine's typefaces."""
    if use_font(path):
        _layout.cache_clear()


@lru_cache(maxsize=2048)
def _layout(text: str, style: TextStyle, max_width: float, align: float) -> TextLayout:
    limit = max_width / style.size + 1e-6
    lines = [
        line
        for paragraph in text.split("\n")
        for line in _wrap(paragraph, style, limit, even=align > 0)
    ]
    pens = [_pen_positions(line, style) for line in lines]
    width = max(positions[-1] for positions in pens)
    pages: dict[Texture, list[tuple[float, ...]]] = {}
    for number, (line, positions) in enumerate(zip(lines, pens, strict=True)):
        indent = (width - positions[-1]) * align
        baseline = (number + 0.5) * style.leading + cap_height(style.face) / 2
        for character, pen in zip(line, positions, strict=False):
            found = glyph(style.face, character)
            if found.page is not None:
                x, y, *size = found.rect
                row = (indent + pen + x, baseline + y, *size, *found.area)
                pages.setdefault(found.page, []).append(row)
    scale = [style.size] * 4 + [1] * 4
    quads = tuple((page, np.array(rows) * scale) for page, rows in pages.items())
    return TextLayout(
        width * style.size, len(lines) * style.leading * style.size, style.size, quads
    )


def caret_positions(line: str, style: TextStyle) -> list[float]:
    """Where a caret stands before each character and after the last, in dp."""
    return [position * style.size for position in _pen_positions(line, style)]


@lru_cache(maxsize=256)  # a label is measured at several widths
def _pen_positions(line: str, style: TextStyle) -> Sequence[float]:
    """Where each character starts, in ems, and then where the line ends."""
    positions = [0.0]
    for index, character in enumerate(line):
        advance = glyph(style.face, character).advance
        if index + 1 < len(line):
            advance += style.tracking + kerning(style.face, character, line[index + 1])
        positions.append(positions[-1] + advance)
    return positions


def _wrap(paragraph: str, style: TextStyle, limit: float, *, even: bool) -> list[str]:
    """`even` makes the lines about equally long, so that no word is left alone on the last."""
    lines = list(_fill(paragraph, style, limit))
    if even and len(lines) > 1:
        longest_word = max(_pen_positions(word, style)[-1] for word in paragraph.split(" "))
        while (limit := limit * 0.95) >= longest_word:
            narrower = list(_fill(paragraph, style, limit))
            if len(narrower) > len(lines):
                break
            lines = narrower
    return lines


def _fill(paragraph: str, style: TextStyle, limit: float) -> Iterator[str]:
    positions = _pen_positions(paragraph, style)
    start = 0
    for end in range(1, len(paragraph)):
        if paragraph[end] != " " and positions[end + 1] - positions[start] > limit:
            space = paragraph.rfind(" ", start, end)
            yield paragraph[start : space if space > start else end]
            start = space + 1 if space > start else end
    yield paragraph[start:]
