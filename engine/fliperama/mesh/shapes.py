"""Outlines for flat vector art, with x to the right and y up."""

import math
from collections.abc import Sequence

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.polygon import Point, clip, counterclockwise, miters
from fliperama.mesh.transform import normalized

Shape = Floats
"""A closed outline: an (n, 2) array of corners, counterclockwise."""


def polygon(*corners: Point) -> Shape:
    """A shape with these corners, listed in either direction."""
    return counterclockwise(np.array(corners, float))


def arc(centre: Point, radius: float | Point, start: float, end: float, steps: int = 12) -> Floats:
    """An open path along an ellipse, between angles in degrees."""
    angles = np.radians(np.linspace(start, end, steps + 1))
    path: Floats = np.stack([np.cos(angles), np.sin(angles)], axis=1) * radius + centre
    return path


def oval(centre: Point, radius: float | Point, sides: int = 28) -> Shape:
    """A circle, or with two radii an ellipse."""
    return arc(centre, radius, 0, 360, sides)[:-1]


def rectangle(centre: Point, size: Point, rounding: float = 0.0) -> Shape:
    """A rectangle of this width and height. `rounding` is the radius of its corners."""
    half = np.divide(size, 2) - rounding
    corners = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) * half + centre
    if not rounding:
        return np.array(corners)
    return np.vstack(
        [arc(corner, rounding, 90 * n, 90 * n + 90, 4) for n, corner in enumerate(corners)]
    )


def star(centre: Point, outer: float, inner: float, points: int = 5) -> Shape:
    """A star that points up, with its tips at the `outer` radius and its notches at the `inner`."""
    radii = np.tile([outer, inner], points)[:, None]
    corners: Shape = arc((0, 0), 1, 90, 450, 2 * points)[:-1] * radii + centre
    return corners


def rounded(shape: Shape, passes: int = 2, cut: float = 0.25) -> Shape:
    """Round a shape by cutting its corners `passes` times.

    A small first `cut`, a share of each side, keeps straight sides straight.
    """
    for _ in range(passes):
        step = (np.roll(shape, -1, axis=0) - shape) * cut
        shape = np.stack([shape + step, np.roll(shape, -1, axis=0) - step], axis=1).reshape(-1, 2)
        cut = 0.25
    return shape


def blob(*corners: Point) -> Shape:
    """A smooth shape inside a cage of corners."""
    return rounded(polygon(*corners), passes=3 if len(corners) < 6 else 2)


def curve(*points: Sequence[float], steps: int = 6) -> Floats:
    """An open path that passes smoothly through points of any dimension (Catmull-Rom)."""
    known = np.array(points, float)
    padded = np.vstack([2 * known[0] - known[1], known, 2 * known[-1] - known[-2]])
    a, b, c, d = (padded[n : n + len(known) - 1, None] for n in range(4))
    t = (np.arange(steps) / steps)[:, None]
    spans = b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * (b - c) + d - a))) / 2
    return np.vstack([spans.reshape(-1, known.shape[1]), known[-1]])


def stroke(path: Floats | Sequence[Point], *widths: float) -> Shape:
    """The outline of a line along a path, with round ends.

    Several widths are spread evenly along it.
    """
    points = np.array(path, float)
    stops = np.linspace(0, 1, len(widths))
    radii = np.interp(np.linspace(0, 1, len(points)), stops, widths) / 2
    forward = normalized(np.gradient(points, axis=0))
    right = forward[:, ::-1] * [1, -1] * radii[:, None]

    def cap(end: int, turn: float) -> Floats:
        heading = math.degrees(math.atan2(forward[end, 1], forward[end, 0])) + turn
        return arc(points[end], radii[end], heading - 90, heading + 90, 6)[1:-1]

    return np.vstack([points + right, cap(-1, 0), (points - right)[::-1], cap(0, 180)])


def grown(shape: Shape, distance: float) -> Shape:
    """Move a shape's edges outward by a distance, or inward by a negative one."""
    return shape + miters(shape) * distance


def within(shape: Shape, window: Shape) -> Shape:
    """The part of a shape that lies inside a convex window: a stripe on a body, say."""
    return clip(shape, window)


def moved(shape: Shape, by: Point = (0, 0), *, scale: float | Point = 1, turn: float = 0) -> Shape:
    """Scale and turn a shape about the origin, then shift it.

    `turn` is in degrees, counterclockwise.
    """
    cosine, sine = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return counterclockwise((shape * scale) @ np.array([[cosine, sine], [-sine, cosine]]) + by)
