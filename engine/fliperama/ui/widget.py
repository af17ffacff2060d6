"""The base of everything in an interface."""

from collections.abc import Callable, Iterator, Sequence
from typing import Self, TypeAlias, TypeVar

from fliperama.mistakes import mistake, shown
from fliperama.ui.geometry import Rect, Size
from fliperama.ui.painter import Painter

Value = TypeVar("Value")
Live: TypeAlias = Value | Callable[[], Value]
"""A value, or a function that is called for it every frame."""


def current(value: Live[Value]) -> Value:
    """The present value of something `Live`."""
    return value() if callable(value) else value


class Widget:
    """The base of everything in an interface. Lengths are in dp.

    Layout has two steps: `measure` tells the size wanted, and `arrange` hands out a place. A widget
    of your own usually overrides `content_size` and `paint`.
    """

    def __init__(self, children: Sequence["Widget"] = ()) -> None:
        for child in children:
            if not isinstance(child, Widget):
                raise mistake(
                    f"a {type(self).__name__} holds widgets, not {shown(child)}. "
                    "Put a text in a ui.Label"
                )
        self._children = list(children)
        self.children = list(children)
        """The children that are shown now."""
        self.rect = Rect(0, 0, 0, 0)
        self.width: float | None = None
        self.height: float | None = None
        self.grow = 0.0
        self._condition: Callable[[], bool] | None = None
        self._enlarged: tuple[float, bool] | None = None

    def sized(self, width: float | None = None, height: float | None = None) -> Self:
        """Ask for a size in place of the content's. The width yields to a narrower parent."""
        self.width, self.height = width, height
        return self

    def growing(self, share: float = 1.0) -> Self:
        """Take a share of the room that is left over in a row or a column."""
        self.grow = share
        return self

    def when(self, condition: Callable[[], bool]) -> Self:
        """Show it only while the condition holds. Hidden, it takes no room."""
        self._condition = condition
        return self

    def is_wanted(self) -> bool:
        """False while its condition hides it."""
        return not self._condition or self._condition()

    def set_children(self, children: Sequence["Widget"]) -> None:
        """Replace the children, from the next update on."""
        self._children = list(children)
        if self._enlarged:
            self.enlarge(*self._enlarged)

    def enlarge(self, factor: float, scrolling: bool = False) -> None:
        """Enlarge the small text that can wrap and scroll, when the whole layout cannot grow."""
        self._enlarged = factor, scrolling
        for child in self._children:
            child.enlarge(factor, scrolling)

    def measure(self, available: float) -> Size:
        """The size that it wants, given the width that is available."""
        width = available if self.width is None else min(self.width, available)
        if self.width is not None and self.height is not None:
            return Size(width, self.height)
        content = self.content_size(width)
        return Size(
            content.width if self.width is None else width,
            content.height if self.height is None else self.height,
        )

    def content_size(self, available: float) -> Size:
        """The size that its content needs, given the width that is available."""
        return Size(0, 0)

    def arrange(self, rect: Rect) -> None:
        """Take this place on the screen, and place any children in it."""
        self.rect = rect

    def update(self, dt: float) -> bool:
        """Advance by `dt` seconds. Returns whether the layout is out of date."""
        if not (self._children or self.children):
            return False
        shown = [child for child in self._children if not child._condition or child._condition()]
        stale, self.children = shown != self.children, shown
        for child in shown:
            stale |= child.update(dt)
        return stale

    def paint(self, painter: Painter) -> None:
        """Draw it in its `rect`."""
        for child in self.children:
            child.paint(painter)

    def accessible_text(self) -> str | None:
        """Its text for tools and tests, if it is read as one piece with its children."""
        return None

    def children_text(self) -> str:
        """Its children's accessible texts, joined by spaces."""
        parts = (child.accessible_text() or child.children_text() for child in self.children)
        return " ".join(filter(None, parts))

    def window(self, outer: Rect) -> Rect:
        """The part of the screen in which its children can be seen."""
        return outer

    def walk(self, window: Rect) -> Iterator[tuple["Widget", Rect]]:
        """Yield it and its descendants in painting order, each with its visible part."""
        yield self, self.rect.overlap(window)
        for child in self.children:
            yield from child.walk(self.window(window))
