"""Containers. Alignments run from 0 (start) through 0.5 (centre) to 1 (end)."""

from fliperama.ui.geometry import Rect, Size
from fliperama.ui.widget import Widget

START = 0.0
"""Align to the left or the top."""
CENTRE = 0.5
"""Align to the middle."""
END = 1.0
"""Align to the right or the bottom."""
STRETCH = None
"""As a row's or a column's `align`: make each child fill its breadth."""

Padding = float | tuple[float, float]
"""Space inside a container, in dp: one value for all sides, or (horizontal, vertical)."""


class Spacer(Widget):
    """Empty space that takes the room left over in a row or a column."""

    def __init__(self) -> None:
        super().__init__()
        self.grow = 1


class Box(Widget):
    """A container that stacks its children over each other, inside some padding.

    Each child fills it, unless `align` gives a (horizontal, vertical) place such as (CENTRE, END).
    """

    def __init__(
        self, *children: Widget, padding: Padding = 0, align: tuple[float, float] | None = None
    ) -> None:
        super().__init__(children)
        self.padding = padding if isinstance(padding, tuple) else (padding, padding)
        self._align = align
        self._measured: tuple[float, Size] | None = None

    def measure(self, available: float) -> Size:
        """Return the size wanted. It is cached until the next update, since each parent asks."""
        if self._measured is None or self._measured[0] != available:
            self._measured = available, super().measure(available)
        return self._measured[1]

    def update(self, dt: float) -> bool:
        self._measured = None
        return super().update(dt)

    def content_size(self, available: float) -> Size:
        across, down = self.padding
        width, height = self.inner_size(max(0.0, available - 2 * across))
        return Size(width + 2 * across, height + 2 * down)

    def arrange(self, rect: Rect) -> None:
        self.rect = rect
        self.arrange_inside(rect.inset(*self.padding))

    def inner_size(self, available: float) -> Size:
        """The size that the children want, without the padding."""
        sizes = [child.measure(available) for child in self.children]
        widths, heights = zip(Size(0, 0), *sizes, strict=True)
        return Size(max(widths), max(heights))

    def arrange_inside(self, inner: Rect) -> None:
        """Place the children in the rectangle inside the padding."""
        for child in self.children:
            if self._align is None:
                child.arrange(inner)
                continue
            wanted = child.measure(inner.width)
            x, width = _place(inner.x, inner.width, wanted.width, self._align[0])
            y, height = _place(inner.y, inner.height, wanted.height, self._align[1])
            child.arrange(Rect(x, y, width, height))


def centred(child: Widget, padding: Padding = 0) -> Box:
    """A box that keeps its child in the middle."""
    return Box(child, padding=padding, align=(CENTRE, CENTRE))


class _Line(Box):
    """The base of rows and columns."""

    def __init__(
        self,
        *children: Widget,
        gap: float = 0,
        padding: Padding = 0,
        align: float | None = CENTRE,
        justify: float = CENTRE,
    ) -> None:
        super().__init__(*children, padding=padding)
        self.gap, self.align, self.justify = gap, align, justify

    def _gaps(self, count: int) -> float:
        return self.gap * max(0, count - 1)

    def _spread(
        self, children: list[Widget], lengths: list[float], start: float, room: float
    ) -> list[tuple[float, float]]:
        """Each child's start and length. Those that grow absorb what is over, or short."""
        spare = room - sum(lengths) - self._gaps(len(lengths))
        shares = sum(child.grow for child in children)
        start += 0 if shares else max(0.0, spare) * self.justify
        spans = []
        for child, wanted in zip(children, lengths, strict=True):
            length = max(0.0, wanted + (spare * child.grow / shares if shares else 0))
            spans.append((start, length))
            start += length + self.gap
        return spans

    def _arrange_row(self, children: list[Widget], sizes: list[Size], inner: Rect) -> None:
        spans = self._spread(children, [size.width for size in sizes], inner.x, inner.width)
        for child, size, (x, width) in zip(children, sizes, spans, strict=True):
            y, height = _place(inner.y, inner.height, size.height, self.align)
            child.arrange(Rect(x, y, width, height))

    def _row_size(self, sizes: list[Size]) -> Size:
        width = sum(size.width for size in sizes) + self._gaps(len(sizes))
        return Size(width, max((size.height for size in sizes), default=0))


class Column(_Line):
    """Children from top to bottom, `gap` dp apart.

    `align` places each of them horizontally, and `justify` places them all vertically.
    """

    def inner_size(self, available: float) -> Size:
        sizes = [child.measure(available) for child in self.children]
        height = sum(size.height for size in sizes) + self._gaps(len(sizes))
        return Size(max((size.width for size in sizes), default=0), height)

    def arrange_inside(self, inner: Rect) -> None:
        sizes = [child.measure(inner.width) for child in self.children]
        spans = self._spread(self.children, [size.height for size in sizes], inner.y, inner.height)
        for child, size, (y, height) in zip(self.children, sizes, spans, strict=True):
            x, width = _place(inner.x, inner.width, size.width, self.align)
            child.arrange(Rect(x, y, width, height))


class Row(_Line):
    """Children from left to right, `gap` dp apart.

    `align` places each of them vertically, and `justify` places them all horizontally.
    """

    def inner_size(self, available: float) -> Size:
        return self._row_size(self._sizes(available))

    def arrange_inside(self, inner: Rect) -> None:
        self._arrange_row(self.children, self._sizes(inner.width), inner)

    def _sizes(self, available: float) -> list[Size]:
        """Measure the children. Those that grow get the width that the others leave."""
        left = available - self._gaps(len(self.children))
        sizes = {}
        for child in sorted(self.children, key=lambda child: child.grow > 0):
            sizes[child] = child.measure(max(0.0, left))
            left -= sizes[child].width
        return [sizes[child] for child in self.children]


class Wrap(_Line):
    """A row that continues on further rows when it runs out of width."""

    def inner_size(self, available: float) -> Size:
        rows = [self._row_size(sizes) for _, sizes in self._rows(available)]
        height = sum(row.height for row in rows) + self._gaps(len(rows))
        return Size(max((row.width for row in rows), default=0), height)

    def arrange_inside(self, inner: Rect) -> None:
        y = inner.y
        for children, sizes in self._rows(inner.width):
            height = self._row_size(sizes).height
            self._arrange_row(children, sizes, Rect(inner.x, y, inner.width, height))
            y += height + self.gap

    def _rows(self, available: float) -> list[tuple[list[Widget], list[Size]]]:
        rows: list[tuple[list[Widget], list[Size]]] = []
        for child in self.children:
            size = child.measure(available)
            if not rows or self._row_size([*rows[-1][1], size]).width > available + 1e-6:
                rows.append(([], []))
            rows[-1][0].append(child)
            rows[-1][1].append(size)
        return rows


class Grid(_Line):
    """Children in cells of equal width, as many in a row as can be `least` dp wide."""

    def __init__(self, *children: Widget, least: float, gap: float = 8) -> None:
        super().__init__(*children, gap=gap)
        self._least = least

    def inner_size(self, available: float) -> Size:
        _width, rows = self._rows(available)
        return Size(available, sum(height for _, height in rows) + self._gaps(len(rows)))

    def arrange_inside(self, inner: Rect) -> None:
        (width, rows), y = self._rows(inner.width), inner.y
        for children, height in rows:
            for column, child in enumerate(children):
                child.arrange(Rect(inner.x + column * (width + self.gap), y, width, height))
            y += height + self.gap

    def _rows(self, available: float) -> tuple[float, list[tuple[list[Widget], float]]]:
        """A cell's width; and each row's children and height."""
        fitting = int((available + self.gap) // (self._least + self.gap))
        columns = max(1, min(fitting, len(self.children)))
        width = (available - self._gaps(columns)) / columns
        rows = [self.children[n : n + columns] for n in range(0, len(self.children), columns)]
        return width, [(row, max(child.measure(width).height for child in row)) for row in rows]


def _place(start: float, room: float, wanted: float, align: float | None) -> tuple[float, float]:
    if align is None or wanted > room:
        return start, room
    return start + (room - wanted) * align, wanted
