"""Geometry of simple polygons, each an (n, 2) array of corners."""

import math

import numpy as np

from fliperama.arrays import Floats, Ints
from fliperama.mesh.transform import normalized

Point = tuple[float, float]
"""An (x, y) position in a plane."""

# At a sharp corner a true miter would shoot far out.
_LONGEST_MITER = 2.0


def _next(values: Floats) -> Floats:
    return np.concatenate([values[1:], values[:1]])  # np.roll is several times slower


def _previous(values: Floats) -> Floats:
    return np.concatenate([values[-1:], values[:-1]])


def _cross(a: Floats, b: Floats) -> Floats:
    return a[..., 0] * b[..., 1] - a[..., 1] * b[..., 0]


def signed_area(points: Floats) -> float:
    return float(_cross(points, _next(points)).sum()) / 2


def counterclockwise(points: Floats) -> Floats:
    return points if signed_area(points) >= 0 else points[::-1]


def edge_normals(points: Floats) -> Floats:
    """The outward normal of the edge that leaves each corner of an counterclockwise polygon."""
    return normalized((_next(points) - points)[:, ::-1] * [1, -1])


def miters(points: Floats) -> Floats:
    """Where each corner goes when every edge moves out by one unit."""
    leaving = edge_normals(points)
    middle = normalized(leaving + _previous(leaving))
    closeness: Floats = (middle * leaving).sum(axis=1, keepdims=True)
    return middle / np.maximum(closeness, 1 / _LONGEST_MITER)


def clip(points: Floats, window: Floats) -> Floats:
    """The part of a polygon inside a convex, counterclockwise window."""
    for start, end in zip(window, _next(window), strict=True):
        side = _cross(end - start, points - start)
        inside = side >= 0
        if inside.all():
            continue
        next_side = _next(side)
        crosses = inside != (next_side >= 0)
        share = side / np.where(crosses, side - next_side, 1)
        crossings = points + (_next(points) - points) * share[:, None]
        points = np.stack([points, crossings], axis=1)[np.stack([inside, crosses], axis=1)]
    distinct: Floats = points[np.abs(_next(points) - points).sum(axis=1) > 1e-9]
    return distinct


def simplified(points: Floats, tolerance: float) -> Floats:
    """Fewer corners, straying at most `tolerance` from the outline (Douglas-Peucker)."""
    far = int(((points - points.mean(axis=0)) ** 2).sum(axis=1).argmax())
    ring = np.concatenate([points[far:], points[: far + 1]])
    opposite = int(((ring - ring[0]) ** 2).sum(axis=1).argmax())
    corners, kept = ring.tolist(), [0, opposite]
    spans = [(0, opposite), (opposite, len(points))]
    while spans:
        first, last = spans.pop()
        (ax, ay), (bx, by) = corners[first], corners[last]
        dx, dy = bx - ax, by - ay
        strays = [abs(dx * (y - ay) - dy * (x - ax)) for x, y in corners[first + 1 : last]]
        if strays and (worst := max(strays)) > tolerance * math.hypot(dx, dy):
            middle = first + 1 + strays.index(worst)
            kept.append(middle)
            spans += (first, middle), (middle, last)
    return ring[sorted(kept)]


def triangulate(points: Floats) -> Ints:
    """Triangles that exactly cover an counterclockwise polygon.

    The ear with the shortest diagonal goes first, which lays rungs across long shapes so that
    they bend well.
    """
    count = len(points)
    edges = _next(points) - points
    reflex = set(np.flatnonzero(_cross(_previous(edges), edges) < -1e-12).tolist())
    corners = points.tolist()
    before = [count - 1, *range(count - 1)]
    after = [*range(1, count), 0]

    def ear_cost(corner: int) -> float:
        a, c = before[corner], after[corner]
        (ax, ay), (bx, by), (cx, cy) = corners[a], corners[corner], corners[c]
        if (bx - ax) * (cy - by) - (by - ay) * (cx - bx) < -1e-12:
            return np.inf
        reflex.discard(corner)
        for other in reflex:
            x, y = corners[other]
            if (
                (ax - cx) * (y - cy) - (ay - cy) * (x - cx) >= 0
                and (bx - ax) * (y - ay) - (by - ay) * (x - ax) >= 0
                and (cx - bx) * (y - by) - (cy - by) * (x - bx) >= 0
                and other not in (a, c)
            ):
                return np.inf
        return float((cx - ax) ** 2 + (cy - ay) ** 2)

    costs = {corner: ear_cost(corner) for corner in range(count)}
    triangles = []
    while len(costs) > 2:
        ear = min(costs, key=costs.__getitem__)
        if costs[ear] == np.inf:  # an ear may have been freed by a cut elsewhere
            costs = {corner: ear_cost(corner) for corner in costs}
            ear = min(costs, key=costs.__getitem__)
        a, c = before[ear], after[ear]
        triangles.append((a, ear, c))
        del costs[ear]
        reflex.discard(ear)
        after[a], before[c] = c, a
        costs[a], costs[c] = ear_cost(a), ear_cost(c)
    return np.array(triangles, np.int64).reshape(-1, 3)
