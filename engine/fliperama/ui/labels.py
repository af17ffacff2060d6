"""Widgets that show something and take no input."""

import math
from collections.abc import Callable

from panda3d.core import Texture

from fliperama.mesh.color import CLEAR, WHITE, Color
from fliperama.ui.easing import approach
from fliperama.ui.geometry import Rect, Size
from fliperama.ui.i18n import number
from fliperama.ui.layout import CENTRE
from fliperama.ui.painter import IconArt, Painter
from fliperama.ui.text import NUMBER, PARAGRAPH, SetText, TextStyle, set_text
from fliperama.ui.theme import Role
from fliperama.ui.widget import Live, Widget, current

_WIDEST_DIGITS = str.maketrans("123456789", "0" * 9)


class Label(Widget):
    """A text that wraps, or with `wrap=False` shrinks, to fit its width.

    The text and the color may be functions, which are called every frame.
    """

    def __init__(
        self,
        text: Live[str],
        style: TextStyle = PARAGRAPH,
        color: Live[Role | Color] = "text",
        *,
        align: float = CENTRE,
        wrap: bool = True,
        outline: Color = CLEAR,
    ) -> None:
        super().__init__()
        self._source, self._text = text, current(text)
        self.style, self._color, self._outline = style, color, outline
        self._align, self._wrap, self._own_size = align, wrap, style.size
        self._set = set_text("", style)
        self._slot = Rect(0, 0, 0, 0)

    def enlarge(self, factor: float, scrolling: bool = False) -> None:
        if scrolling and self._wrap and self._own_size <= PARAGRAPH.size:
            self.style = self.style.at(self._own_size * factor)

    def _fitted(self, width: float) -> SetText:
        whole = set_text(self._text, self.style, math.inf, self._align)
        if whole.width <= width + 1e-6:
            return whole
        if self._wrap:
            style = self.style
            if style.size > self._own_size:  # it grew, but must not break a word for that
                longest = max(set_text(word, style).width for word in self._text.split(" "))
                style = style.at(self._own_size) if longest > width else style
            return set_text(self._text, style, width, self._align)
        smaller = self.style.at(max(1.0, self.style.size * width / whole.width))
        return set_text(self._text, smaller, math.inf, self._align)

    def content_size(self, available: float) -> Size:
        fitted = self._fitted(available)
        return Size(fitted.width, fitted.height)

    def arrange(self, rect: Rect) -> None:
        self._slot = rect
        self._set = fitted = self._fitted(rect.width)
        x = rect.x + (rect.width - fitted.width) * self._align
        self.rect = Rect(x, rect.centre[1] - fitted.height / 2, fitted.width, fitted.height)

    def update(self, dt: float) -> bool:
        before, self._text = self._text, current(self._source)
        if before == self._text:
            return False
        height = self._set.height
        self.arrange(self._slot)
        return height != self._set.height or not self._keeps_its_width(before)

    def _keeps_its_width(self, before: str) -> bool:
        """Then a change of text needs no new layout of the screen."""
        return self.width is not None

    def paint(self, painter: Painter) -> None:
        color = painter.theme.color(current(self._color))
        painter.text(self._set, self.rect.x, self.rect.y, color, self._outline)

    def wording(self) -> str:
        return self._text


class Counter(Label):
    """A label that counts its way to each new whole number from `value`, with a pop.

    It first counts from `start`, if given. `rate` is as in `approach`, and `pop` is the share by
    which it swells at a change.
    """

    def __init__(
        self,
        value: Callable[[], int],
        style: TextStyle = NUMBER,
        color: Live[Role | Color] = "text",
        *,
        start: int | None = None,
        rate: float = 14,
        pop: Live[float] = 0.3,
    ) -> None:
        self._value, self._goal = value, value()
        self._shown = float(self._goal if start is None else start)
        self._rate, self._pop, self._swell = rate, pop, 0.0
        super().__init__(lambda: number(round(self._shown)), style, color, wrap=False)

    def update(self, dt: float) -> bool:
        if (goal := self._value()) != self._goal:
            self._goal, self._swell = goal, current(self._pop)
        self._shown = approach(self._shown, goal, self._rate, dt)
        self._swell = approach(self._swell, 0, 9, dt)
        return super().update(dt)

    def _keeps_its_width(self, before: str) -> bool:
        return self.width is not None or len(before) == len(self._text)

    def content_size(self, available: float) -> Size:
        """As if every digit were the widest, so that counting moves nothing around it."""
        widest = set_text(self._text.translate(_WIDEST_DIGITS), self.style)
        return Size(min(widest.width, available), widest.height)

    def paint(self, painter: Painter) -> None:
        with painter.transformed(
            self.rect.centre, scale=1 if painter.reduce_motion else 1 + self._swell
        ):
            super().paint(painter)


class Icon(Widget):
    """An icon, `size` dp square and tinted by `color`."""

    def __init__(self, art: IconArt, size: float = 24, color: Role | Color = WHITE) -> None:
        super().__init__()
        self._art, self._size, self._color = art, size, color

    def content_size(self, available: float) -> Size:
        return Size(self._size, self._size)

    def paint(self, painter: Painter) -> None:
        place = Rect.around(*self.rect.centre, self._size, self._size)
        painter.icon(self._art, place, painter.theme.color(self._color))


class LiveIcon(Widget):
    """An icon that is asked for every frame."""

    def __init__(self, art: Callable[[], IconArt | None], size: float) -> None:
        super().__init__()
        self._art, self._size = art, size
        self.sized(size, size)

    def paint(self, painter: Painter) -> None:
        if art := self._art():
            painter.icon(art, Rect.around(*self.rect.centre, self._size, self._size))


class Picture(Widget):
    """A texture with rounded corners, as wide as there is room. `aspect` is width over height."""

    def __init__(
        self, texture: Callable[[], Texture | None], aspect: float, radius: float = 16
    ) -> None:
        super().__init__()
        self._texture, self._aspect, self._radius = texture, aspect, radius

    def content_size(self, available: float) -> Size:
        return Size(available, available / self._aspect)

    def paint(self, painter: Painter) -> None:
        theme, texture = painter.theme, self._texture()
        fill = CLEAR if texture else theme.chip
        painter.box(self.rect, fill, radius=self._radius, border=theme.border, picture=texture)
