"""A drawing in the icons' style. Icons span about -1 to 1, and are painted in colour codes."""

from collections.abc import Callable

import numpy as np

from fliperama.mesh import Color, Drawing, Gradient, Point, Shape, rgb, shapes
from fliperama_models.arcana.kit import INK, Paint

Motif = Callable[[], Drawing]

_LINE = 0.085


def _spread(paint: Paint, outlines: tuple[Shape, ...]) -> Gradient | Color:
    if isinstance(paint, int):
        return rgb(paint)
    heights = np.concatenate([shape[:, 1] for shape in outlines])
    return Gradient.vertical(heights.max(), rgb(paint[1]), heights.min(), rgb(paint[0]))


class Icon(Drawing):
    def body(self, paint: Paint, *outlines: Shape) -> "Icon":
        """Shapes with one line of ink round them all."""
        self.outlined(outlines, _spread(paint, outlines), rgb(INK), _LINE)
        return self

    def detail(self, paint: Paint, *outlines: Shape) -> "Icon":
        colors = _spread(paint, outlines)
        for shape in outlines:
            self.fill(shape, colors)
        return self

    def put(
        self, other: Drawing, at: Point = (0, 0), scale: float | Point = 1, turn: float = 0
    ) -> "Icon":
        self.stamp(other, at, scale=scale, turn=turn)
        return self

    def round_about(
        self, other: Drawing, count: int, reach: float, scale: float, turn: float = 0
    ) -> "Icon":
        """Copies on a circle, each with its top outwards."""
        placed = Drawing().stamp(other, (0, reach), scale=scale)
        for number in range(count):
            self.put(placed, turn=turn + 360 * number / count)
        return self


def spun(shape: Shape, count: int, turn: float = 0) -> list[Shape]:
    return [shapes.moved(shape, turn=turn + 360 * number / count) for number in range(count)]


def mirrored(shape: Shape) -> list[Shape]:
    return [shape, shapes.moved(shape, scale=(-1, 1))]


def evolved(motif: Motif) -> Icon:
    """Before the gold burst that marks every evolution."""
    burst = Icon().body((0xE8860A, 0xFFD84A), shapes.star((0, 0), 1.42, 1.1, 12))
    return (
        burst.detail(0xFFF4B8, shapes.oval((0, 0), 1.04))
        .detail((0x2A1650, 0x5A3490), shapes.oval((0, 0), 0.96))
        .put(motif(), scale=1.12)
    )


def sealed(motif: Motif, field: Paint, rim: int) -> Icon:
    """On the medallion that marks every special."""
    return (
        Icon()
        .body(rim, shapes.oval((0, 0), 1.2))
        .detail(field, shapes.oval((0, 0), 1.08))
        .put(motif(), scale=0.94)
    )


def enshrined(motif: Motif) -> Icon:
    """On the hexagon that marks every relic."""
    hexagon = shapes.rounded(shapes.moved(shapes.oval((0, 0), 1.42, 6), turn=30), 1, 0.12)
    plaque = Icon().body((0x1A9A98, 0xA8FFF0), hexagon).detail((0x0A2434, 0x164A5A), hexagon * 0.88)
    return plaque.put(motif(), scale=0.92)


def cursed(motif: Motif) -> Icon:
    """On the thorned tablet that marks every curse."""
    tablet = Icon().body(
        (0x8A1440, 0xE83A6A),
        shapes.rectangle((0, 0), (2.1, 2.1), 0.4),
        shapes.moved(shapes.star((0, 0), 1.62, 0.9, 4), turn=45),
    )
    return tablet.detail((0x3A1038, 0x24102E), shapes.rectangle((0, 0), (1.88, 1.88), 0.32)).put(
        motif(), scale=0.92
    )
