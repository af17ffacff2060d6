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
from fliperama.ui.text import NUMBER, PARAGRAPH, TextLayout, TextStyle
from fliperama.ui.theme import Role
from fliperama.ui.widget import Live, Widget, current

_WIDEST_DIGITS = str.maketrans("123456789", "0" * 9)


class Label(Widget):
    """A text that wraps, or with `wrap=False` shrinks, to fit its width.

    The text and the color may be functions, which are called every frame. Without
    `break_words`, it shrinks until its longest word fits on a line.
    """

    def __init__(
        self,
        text: Live[str],
        style: TextStyle = PARAGRAPH,
        color: Live[Role | Color] = "text",
        *,
        align: float = CENTRE,
        wrap: bool = True,
        break_words: bool = True,
        outline: Color = CLEAR,
    ) -> None:
        super().__init__()
        self._source, self._text = text, current(text)
        self.style, self._color, self._outline = style, color, outline
        self._align, self._wrap, self._own_size = align, wrap, style.size
        self._layout = style.layout("")
        self._slot, self._break_words = Rect(0, 0, 0, 0), break_words

    def restyle(self, style: TextStyle) -> None:
        """Change its typeface and size, before it is laid out."""
        self.style, self._own_size = style, style.size

    def enlarge(self, factor: float, scrolling: bool = False) -> None:
        if scrolling and self._wrap and self._own_size <= PARAGRAPH.size:
            self.style = self.style.at(self._own_size * factor)

    def _fitted(self, width: float) -> TextLayout:
        if not self._break_words:
            own = self.style.at(self._own_size)
            longest = max((own.layout(word).width for word in self._text.split()), default=1.0)
            self.style = own.at(own.size * min(1.0, max(1.0, width - 1) / longest))
        whole = self.style.layout(self._text, math.inf, self._align)
        if whole.width <= width + 1e-6:
            return whole
        if self._wrap:
            style = self.style
            if style.size > self._own_size:  # it grew, but must not break a word for that
                longest = max(style.layout(word).width for word in self._text.split(" "))
                style = style.at(self._own_size) if longest > width else style
            return style.layout(self._text, width, self._align)
        smaller = self.style.at(max(1.0, self.style.size * width / whole.width))
        return smaller.layout(self._text, math.inf, self._align)

    def content_size(self, available: float) -> Size:
        fitted = self._fitted(available)
        return Size(fitted.width, fitted.height)

    def arrange(self, rect: Rect) -> None:
        self._slot = rect
        self._layout = fitted = self._fitted(rect.width)
        x = rect.x + (rect.width - fitted.width) * self._align
        self.rect = Rect(x, rect.centre[1] - fitted.height / 2, fitted.width, fitted.height)

    def update(self, dt: float) -> bool:
        before, self._text = self._text, current(self._source)
        if before == self._text:
            return False
        height = self._layout.height
        self.arrange(self._slot)
        return height != self._layout.height or not self._keeps_its_width(before)

    def _keeps_its_width(self, before: str) -> bool:
        """Then a change of text needs no new layout of the screen."""
        return self.width is not None

    def paint(self, painter: Painter) -> None:
        color = painter.theme.color(current(self._color))
        painter.text(self._layout, self.rect.x, self.rect.y, color, self._outline)

    def accessible_text(self) -> str:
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
        widest = self.style.layout(self._text.translate(_WIDEST_DIGITS))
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

    @staticmethod
    def live(art: Callable[[], IconArt | None], size: float) -> Widget:
        """An icon that changes: `art` is called every frame, and may return None for no icon."""
        return _LiveIcon(art, size)

    def content_size(self, available: float) -> Size:
        return Size(self._size, self._size)

    def paint(self, painter: Painter) -> None:
        place = Rect.around(*self.rect.centre, self._size, self._size)
        painter.icon(self._art, place, painter.theme.color(self._color))


class _LiveIcon(Widget):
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
