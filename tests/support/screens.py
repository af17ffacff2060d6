"""What must hold of every screen, at every size and in every language."""

from itertools import combinations

import pytest

from fliperama.ui.fonts import glyph
from fliperama.ui.geometry import TOUCH_SIZE, Rect
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label

_PHONE, _PHONE_ON_ITS_SIDE = (360, 640), (640, 360)
_LARGER = (1280, 720), (2560, 1440)
ENLARGED = [(1024, 576), (853, 480)]
"""What 1280×720 is laid out as with text at 125% and 150%."""


def _slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


# The quick tests take the first of each list, and the slow tests the rest.
SIZES = [_PHONE, *map(_slow, (_PHONE_ON_ITS_SIDE, *_LARGER))]
WALKS = [
    (_PHONE, 1.0),
    *(_slow(size, 1.0) for size in (_PHONE_ON_ITS_SIDE, *_LARGER, *ENLARGED)),
    *(_slow(size, 1.5) for size in (_PHONE, _PHONE_ON_ITS_SIDE)),
]
"""The window sizes and text sizes at which each title's screens are walked."""


def assert_tidy(driver):
    state, ui = driver.state, driver.app.ui
    where = f"on {state['screen']}"
    window = Rect(0, 0, *state["size"])
    shown = [(widget["text"], Rect(*widget["rect"])) for widget in state["widgets"]]
    for (first, a), (second, b) in combinations(shown, 2):
        assert a.inset(1).overlap(b.inset(1)).empty, f"{first!r} overlaps {second!r} {where}"
    for text, rect in shown:
        assert rect.overlap(window) == rect, f"{text!r} leaves the window {where}"
    for control in ui.top.controls():
        # Ten keys share a row, across a window that may be only 360 dp wide.
        keys = state["screen"] == "keyboard"
        least = min(TOUCH_SIZE, (ui.size.width - 4) / 10) if keys else TOUCH_SIZE
        assert control.rect.width >= least - 0.01 and control.rect.height >= TOUCH_SIZE - 0.01, (
            f"{control.accessible_text()!r} is small {where}"
        )
    scrolling = {part for scroll in ui.top.scrolls() for part, _seen in scroll.walk(scroll.rect)}
    for control in ui.top.controls():
        if control.accessible_text() == _("Voltar"):
            assert control not in scrolling, f"the way back scrolls out of view {where}"
    for widget, seen in ui.top.widgets():
        if isinstance(widget, Label) and widget.accessible_text():
            text = widget.accessible_text()
            assert seen.width > widget.rect.width - 1, f"{text!r} is cut at the side {where}"
            assert widget in scrolling or seen.height > widget.rect.height - 1, f"{text!r} is cut"
            assert widget.rect.height >= 12, f"{text!r} has shrunk past reading {where}"
            style = widget.style.at(widget._layout.size)
            longest = max(style.layout(word).width for word in text.split() or [""])
            broken = widget.rect.height > 1.5 * style.size * style.leading
            assert not broken or longest <= widget.rect.width + 1, f"{text!r} breaks a word {where}"
            for character in "".join(text.split()):
                assert glyph(widget.style.face, character).page, f"no glyph for {character!r}"
