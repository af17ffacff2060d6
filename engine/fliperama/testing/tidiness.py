"""What must hold of every screen, at every size and in every language."""

from collections.abc import Iterator
from itertools import combinations

from fliperama.testing.driver import Driver
from fliperama.ui.fonts import glyph
from fliperama.ui.geometry import TOUCH_SIZE, Rect
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label
from fliperama.ui.screen import Screen


def assert_tidy(driver: Driver) -> None:
    """Fail on text that overlaps, is cut or lacks a glyph, and on a control too small to touch."""
    state, ui = driver.state, driver.app.ui
    if ui.top is None:
        raise AssertionError("there is no screen")
    shown = [(widget["text"], Rect(*widget["rect"])) for widget in state["widgets"]]
    faults = [
        *_misplaced(shown, Rect(0, 0, *state["size"])),
        *_awkward_controls(ui.top, ui.size.width),
        *_unreadable(ui.top),
    ]
    if faults:
        raise AssertionError(f"on {state['screen']} at {state['size']}: {'; '.join(faults)}")


def _misplaced(shown: list[tuple[str, Rect]], window: Rect) -> Iterator[str]:
    for (first, a), (second, b) in combinations(shown, 2):
        if not a.inset(1).overlap(b.inset(1)).empty:
            yield f"{first!r} overlaps {second!r}"
    for text, rect in shown:
        if rect.overlap(window) != rect:
            yield f"{text!r} leaves the window"


def _awkward_controls(screen: Screen, width: float) -> Iterator[str]:
    # Ten keys share a row, across a window that may be only 360 dp wide.
    least = min(TOUCH_SIZE, (width - 4) / 10) if screen.name == "keyboard" else TOUCH_SIZE
    scrolling = _scrolling(screen)
    for control in screen.controls():
        text = control.accessible_text()
        if control.rect.width < least - 0.01 or control.rect.height < TOUCH_SIZE - 0.01:
            yield f"{text!r} is small"
        if text == _("Voltar") and control in scrolling:
            yield "the way back scrolls out of view"


def _unreadable(screen: Screen) -> Iterator[str]:
    scrolling = _scrolling(screen)
    for widget, seen in screen.widgets():
        if not (isinstance(widget, Label) and (text := widget.accessible_text())):
            continue
        rect, style = widget.rect, widget.style.at(widget._layout.size)
        if seen.width <= rect.width - 1:
            yield f"{text!r} is cut at the side"
        if widget not in scrolling and seen.height <= rect.height - 1:
            yield f"{text!r} is cut"
        if rect.height < 12:
            yield f"{text!r} has shrunk past reading"
        longest = max(style.layout(word).width for word in text.split() or [""])
        if rect.height > 1.5 * style.size * style.leading and longest > rect.width + 1:
            yield f"{text!r} breaks a word"
        for character in "".join(text.split()):
            if not glyph(style.face, character).page:
                yield f"no glyph for {character!r}"


def _scrolling(screen: Screen) -> set[object]:
    return {part for scroll in screen.scrolls() for part, _seen in scroll.walk(scroll.rect)}
