"""Fire, frost, thorns, moons and the rest of what spells are drawn with."""

import numpy as np

from fliperama.mesh import Point, Shape, normalized, shapes
from fliperama_models.arcana.icons.icon import Icon, spun
from fliperama_models.arcana.kit import ICE, INK, SNOW, Paint, crescent

SKY: Paint = (0x2A7AF0, 0xA8F0FF)
VIOLET: Paint = (0x8A3AF0, 0xF0D0FF)
GREEN: Paint = (0x1F9A44, 0xB8F55E)
BLOOD: Paint = (0xD8143C, 0xFF6A7A)
SPARK: Paint = (0xFFB81E, 0xFFFAB0)


def flame(outer: Paint = (0xF03A1A, 0xFF9A2A), inner: Paint = (0xFFF6C0, 0xFFC83A)) -> Icon:
    left = shapes.curve((0, -1), (-0.58, -0.76), (-0.74, -0.2), (-0.52, 0.42), steps=4)
    peak = shapes.curve((-0.3, 0.12), (-0.18, 0.6), (0.18, 1.05), steps=3)
    right = shapes.curve((0.24, 0.62), (0.62, 0.14), (0.73, -0.4), (0.48, -0.85), steps=4)
    shape = shapes.moved(np.vstack([left, peak, right]))
    return (
        Icon()
        .body(outer, shape)
        .detail(inner, shapes.moved(shape, (0, -0.38), scale=(-0.52, 0.52)))
    )


def bolt(paint: Paint = SPARK) -> Icon:
    return Icon().body(
        paint,
        shapes.polygon(
            (-0.1, 1),
            (-0.62, -0.12),
            (-0.1, -0.12),
            (-0.34, -1.05),
            (0.64, 0.26),
            (0.14, 0.26),
            (0.52, 1),
        ),
    )


def snowflake() -> Icon:
    arm = spun(shapes.stroke([(0, 0), (0, 0.92)], 0.17), 6)
    barbs = spun(
        shapes.polygon(
            (0, 0.42), (0.3, 0.68), (0.22, 0.78), (0, 0.62), (-0.22, 0.78), (-0.3, 0.68)
        ),
        6,
    )
    return Icon().body(ICE, *arm, *barbs).detail(SNOW, shapes.oval((0, 0), 0.27, 6))


def shard(paint: Paint = SKY, shine: int = 0xE8FCFF) -> Icon:
    icon = Icon().body(paint, shapes.polygon((0, 1), (-0.42, 0.3), (0, -1), (0.42, 0.3)))
    return icon.detail(shine, shapes.polygon((0, 0.92), (-0.36, 0.3), (0, -0.7), (-0.04, 0.26)))


def orb(paint: Paint = VIOLET) -> Icon:
    return (
        Icon()
        .body(paint, shapes.oval((0, 0), 1.04, 20))
        .detail(SNOW, shapes.oval((-0.34, 0.4), 0.27, 10))
    )


def moon(paint: Paint = VIOLET) -> Icon:
    return Icon().body(paint, shapes.moved(crescent(1, 0.62), turn=-55))


def sun(rays: int = 10) -> Icon:
    return (
        Icon()
        .body((0xFF7A1E, 0xFFC83A), shapes.star((0, 0), 1.08, 0.66, rays))
        .detail((0xFFD84A, 0xFFFCE0), shapes.oval((0, 0), 0.54))
    )


def eclipse(corona: Paint = (0xFF6A3A, 0xFFE8A0)) -> Icon:
    icon = (
        Icon()
        .body(corona, shapes.star((0, 0), 1.08, 0.78, 12))
        .detail(SNOW, shapes.oval((0, 0), 0.7))
    )
    return icon.detail(INK, shapes.oval((0.06, -0.05), 0.62)).detail(
        SNOW, shapes.star((-0.46, 0.46), 0.42, 0.1, 4)
    )


def twinkle(paint: Paint = SPARK) -> Icon:
    return Icon().body(paint, shapes.star((0, 0), 1, 0.36, 4))


def leaf(paint: Paint = GREEN) -> Icon:
    side = shapes.curve((0, -1), (0.48, -0.35), (0.4, 0.35), (0, 1), steps=3)
    return (
        Icon()
        .body(paint, np.vstack([side, side[-2:0:-1] * (-1, 1)]))
        .detail(0x1A7A3A, shapes.stroke([(0, -0.8), (0, 0.45)], 0.1, 0.03))
    )


def vine(*points: Point) -> Icon:
    path = shapes.curve(*points, steps=5)
    thorns = []
    for number in range(1, len(path) - 1, 2):
        along = normalized(path[number + 1] - path[number - 1])
        out = along[::-1] * (1, -1) * (1 if number % 4 == 1 else -1)
        thorns.append(
            shapes.moved(
                path[number] + np.array([along * 0.17, out * 0.4 + along * 0.1, along * -0.17])
            )
        )
    return Icon().body(0xF8F0B0, *thorns).body(GREEN, shapes.stroke(path, 0.3, 0.24, 0.12))


def flower() -> Icon:
    petals = spun(shapes.oval((0, 0.56), (0.36, 0.44), 14), 5)
    return Icon().body((0xF04A9A, 0xFFC8E4), *petals).body(SPARK, shapes.oval((0, 0), 0.27, 14))


def cloud(paint: Paint = (0x6A7AB8, 0xE4ECFF)) -> Icon:
    puffs = (
        shapes.oval((-0.58, -0.05), 0.38, 16),
        shapes.oval((-0.08, 0.2), 0.5, 18),
        shapes.oval((0.55, 0), 0.42, 16),
    )
    return Icon().body(paint, *puffs, shapes.rectangle((0, -0.22), (1.2, 0.42)))


def rune(glow: int = 0xFFB03A) -> Icon:
    icon = Icon().body(
        (0x4A4070, 0x9A90C0),
        shapes.rounded(shapes.moved(shapes.oval((0, 0), 1.05, 6), turn=30), 1, 0.14),
    )
    sides = spun(shapes.stroke([(0, 0.56), (0.56, 0)], 0.17), 4)
    return icon.body(glow, *sides, shapes.stroke([(0, -0.82), (0, 0.82)], 0.15))


def hoop(radii: float | Point, width: float) -> list[Shape]:
    """A ring, as two halves."""
    return [
        shapes.stroke(shapes.arc((0, 0), radii, start, start + 184, 14), width)
        for start in (0, 180)
    ]


def arrowhead(at: Point, turn: float, size: float = 0.34) -> Shape:
    """It points right before it is turned."""
    return shapes.moved(
        shapes.polygon((-0.6, 0.95), (-0.6, -0.95), (0.95, 0)), at, scale=size, turn=turn
    )


def lance() -> Icon:
    return (
        Icon()
        .body(SNOW, shapes.stroke([(0, -1), (0, 0)], 0.16))
        .body(SPARK, shapes.polygon((0, 1.05), (-0.32, 0), (0, -0.24), (0.32, 0)))
    )
