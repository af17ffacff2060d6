"""Rectangles in density-independent units (dp), measured from the top left."""

from typing import NamedTuple

TOUCH_SIZE = 48
"""The least width and height of a control, in dp, so that a finger can hit it."""
PILL = 1000.0
"""A radius that rounds a box's ends fully."""


class Size(NamedTuple):
    """A width and a height in dp."""

    width: float
    height: float

    @property
    def low(self) -> bool:
        """Whether it is as short as a phone on its side, so that a screen must save height."""
        return self.height < 520


class Rect(NamedTuple):
    """A rectangle in dp, from its top left corner, with y downward."""

    x: float
    y: float
    width: float
    height: float

    @staticmethod
    def around(x: float, y: float, width: float, height: float) -> "Rect":
        """The rectangle of this size that is centred on a point."""
        return Rect(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def empty(self) -> bool:
        return self.width <= 0 or self.height <= 0

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        """Move each edge inward, or outward by a negative distance."""
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def overlap(self, other: "Rect") -> "Rect":
        """The part that both rectangles cover, which may be `empty`."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)


def density_for(width: int, height: int, enlarged: float = 1.0) -> float:
    """How many pixels make a dp in a window of this size.

    Large windows show the 1280×720 layout larger, tall ones a phone's. The shorter side never
    measures under 360 dp, which every screen is laid out to fit.
    """
    return min(enlarged * max(1.0, min(width / 400, height / 720)), min(width, height) / 360)
