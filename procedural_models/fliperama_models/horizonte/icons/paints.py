"""The colours that the icons share, and their lines."""

from itertools import pairwise

from fliperama.mesh import Color, Drawing, Point, rgb, shapes

INK, SKY, SEA = rgb(0x141A2E), rgb(0x9CC8FF), rgb(0x5CE0FF)
GOLD, AMBER, TIMBER = rgb(0xFFE57A), rgb(0xFFA826), rgb(0xE8A860)
CORAL, LEAF = rgb(0xFF6F61), rgb(0x7BE39A)


def lines(art: Drawing, color: Color, width: float, *paths: list[Point]) -> Drawing:
    """Paint straight strokes through each path's points."""
    for path in paths:
        for ends in pairwise(path):
            art.fill(shapes.stroke(ends, width), color)
    return art


def ring(art: Drawing, color: Color, centre: Point, radius: float, width: float) -> Drawing:
    for start in (0, 180):
        art.fill(shapes.stroke(shapes.arc(centre, radius, start, start + 180), width), color)
    return art


def ripple(art: Drawing, color: Color, y: float, width: float) -> Drawing:
    crests = ((-0.9 + 0.3 * n, y + 0.1 * (-1) ** n) for n in range(7))
    return art.fill(shapes.stroke(shapes.curve(*crests, steps=4), width), color)
