"""Icons that every title shares. The white ones take their color from the widget."""

import numpy as np

from fliperama.mesh.color import CLEAR, WHITE, rgb
from fliperama.mesh.drawing import Drawing, Gradient
from fliperama.mesh.shapes import (
    Shape,
    arc,
    blob,
    moved,
    oval,
    polygon,
    rectangle,
    rounded,
    star,
    stroke,
)


def _white(*shapes: Shape) -> Drawing:
    drawing = Drawing().fill(rectangle((0, 0), (2, 2)), CLEAR)  # the same frame for all
    for shape in shapes:
        drawing.fill(shape, WHITE)
    return drawing


def play() -> Drawing:
    """A white triangle that points right."""
    return _white(rounded(polygon((-0.7, -1), (1.05, 0), (-0.7, 1)), 3, cut=0.14))


def pause() -> Drawing:
    """Two white bars."""
    return _white(*(rectangle((x, 0), (0.52, 1.7), 0.16) for x in (-0.45, 0.45)))


def back() -> Drawing:
    """A white arrow that points left."""
    strokes = [(-0.75, 0), (0.8, 0)], [(-0.78, 0), (-0.1, 0.68)], [(-0.78, 0), (-0.1, -0.68)]
    return _white(*(stroke(path, 0.34) for path in strokes))


def keys() -> Drawing:
    """Four white arrow keys."""
    places = (0, 0.35), (-0.69, -0.35), (0, -0.35), (0.69, -0.35)
    return _white(*(rectangle(place, (0.58, 0.58), 0.13) for place in places))


def copy() -> Drawing:
    """Two white sheets, one over the other."""
    behind = (
        stroke([(-0.78, -0.3), (-0.78, 0.84)], 0.24),
        stroke([(-0.78, 0.84), (0.2, 0.84)], 0.24),
    )
    return _white(rectangle((0.22, -0.22), (1.25, 1.45), 0.2), *behind)


def forward() -> Drawing:
    """A white arrow that points right."""
    return Drawing().stamp(back(), scale=(-1, 1))


def restart() -> Drawing:
    """A white circular arrow."""
    head = rounded(polygon((0.92, 0.98), (0.95, 0.14), (0.12, 0.22)), 2, cut=0.12)
    return _white(stroke(arc((0, 0), 0.72, 50, 335, 24), 0.32), head)


def gear() -> Drawing:
    """A white gear."""
    teeth = (moved(rectangle((0, 0.76), (0.4, 0.46), 0.1), turn=45 * n) for n in range(8))
    halves = (stroke(arc((0, 0), 0.54, start, start + 190), 0.42) for start in (0, 180))
    return _white(*teeth, *halves)


def power() -> Drawing:
    """A white power symbol."""
    ring = stroke(arc((0, -0.08), 0.74, 130, 410, 24), 0.3)
    return _white(ring, stroke([(0, 0.05), (0, 0.84)], 0.3))


def home() -> Drawing:
    """A white house."""
    roof = rounded(polygon((-1.12, 0.02), (0, 1.02), (1.12, 0.02)), 2, cut=0.08)
    walls = (rectangle((x, -0.38), (0.5, 1.04), 0.1) for x in (-0.45, 0.45))
    return _white(roof, *walls, rectangle((0, -0.08), (1, 0.4)))


def _speaker() -> Shape:
    corners = (-1, -0.36), (-0.58, -0.36), (0.02, -0.88), (0.02, 0.88), (-0.58, 0.36), (-1, 0.36)
    return rounded(polygon(*corners), 2, cut=0.1)


def sound_on() -> Drawing:
    """A white speaker with sound waves."""
    return _white(_speaker(), *(stroke(arc((0, 0), reach, -48, 48), 0.2) for reach in (0.48, 0.9)))


def sound_off() -> Drawing:
    """A white speaker with a cross."""
    return _white(_speaker(), *(stroke([(0.34, y), (0.9, -y)], 0.2) for y in (-0.28, 0.28)))


def close() -> Drawing:
    """A white cross."""
    return _white(*(stroke([(-0.62, y), (0.62, -y)], 0.34) for y in (-0.62, 0.62)))


def tick() -> Drawing:
    """A white check mark."""
    return _white(
        stroke([(-0.8, 0), (-0.25, -0.55)], 0.42), stroke([(-0.25, -0.55), (0.8, 0.6)], 0.42)
    )


def robot() -> Drawing:
    """A robot's head, in color."""
    dark = rgb(0x1B2440)
    drawing = Drawing().fill(stroke([(0, 0.4), (0, 0.8)], 0.12), rgb(0xB9C6E4))
    drawing.fill(oval((0, 0.85), 0.17), rgb(0xFF5D73))
    drawing.fill(rectangle((0, -0.2), (2, 0.5), 0.15), rgb(0x8494BE))
    metal = Gradient.vertical(0.5, rgb(0xF2F6FF), -0.9, rgb(0xB9C6E4))
    drawing.fill(rectangle((0, -0.2), (1.6, 1.35), 0.38), metal)
    drawing.fill(rectangle((0, -0.08), (1.24, 0.62), 0.28), dark)
    for x in (-0.3, 0.3):
        drawing.fill(oval((x, -0.08), 0.15), rgb(0x5CE8FF))
    return drawing.fill(stroke([(-0.22, -0.62), (0.22, -0.62)], 0.1), dark)


def trophy() -> Drawing:
    """A gold cup."""
    gold, deep = Gradient.vertical(0.9, rgb(0xFFE57A), -0.3, rgb(0xFFAB24)), rgb(0xE58A12)
    drawing = Drawing()
    for side in (-1, 1):
        handle = stroke(arc((0.56, 0.42), (0.34, 0.3), -100, 95), 0.15)
        drawing.fill(moved(handle, scale=(side, 1)), deep)
    drawing.fill(rectangle((0, -0.45), (0.26, 0.6)), deep)
    drawing.fill(rectangle((0, -0.8), (1, 0.3), 0.1), rgb(0xFFC53D))
    drawing.fill(
        np.vstack([arc((0, 0.55), (0.62, 0.86), 180, 360), [(0.62, 0.9), (-0.62, 0.9)]]), gold
    )
    return drawing.fill(star((0, 0.36), 0.33, 0.15), rgb(0xFFFBE6))


def flame() -> Drawing:
    """An orange flame."""
    outer = blob(
        (0.1, 1.3), (-0.2, 0.5), (-0.55, 0.72), (-0.95, -0.4), (-0.4, -1), (0.5, -1), (0.95, -0.1)
    )
    inner = blob((0.05, 0.4), (-0.55, -0.55), (0, -1.05), (0.55, -0.55))
    drawing = Drawing().fill(outer, Gradient.vertical(1, rgb(0xFF5A3C), -1, rgb(0xFF9A2E)))
    return drawing.fill(inner, rgb(0xFFE066))
