"""Basic 3D shapes, centred on the origin unless said otherwise. `sides` is their detail."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from fliperama.arrays import Floats, Ints
from fliperama.mesh.color import WHITE, Color, color_array
from fliperama.mesh.mesh import Mesh, grid_triangles, join
from fliperama.mesh.polygon import Point, counterclockwise, edge_normals, miters, triangulate
from fliperama.mesh.transform import Vector, normalized

_UNIT_BEVEL = 0.1


def lathe(profile: Sequence[Point] | Floats, color: Color, sides: int = 12) -> Mesh:
    """A solid of revolution about Z, from (radius, z) points listed from the bottom up.

    Repeat a point for a crease.
    """
    points = np.array(profile, float)
    along = normalized(np.diff(points, axis=0))
    tangents = np.vstack([along, [0, 0]]) + np.vstack([[0, 0], along])
    outward = normalized(tangents[:, ::-1] * [1, -1])
    on_axis = points[:, 0] < 1e-9
    outward[on_axis] = np.sign(outward[on_axis]) * [0, 1]
    angles = np.linspace(0, math.tau, sides + 1) + math.pi / sides

    def turned(pairs: Floats) -> Floats:
        radius, z = pairs[:, :1], pairs[:, 1:]
        rings = radius * np.cos(angles), radius * np.sin(angles), z + 0 * angles
        return np.stack(rings, axis=-1).reshape(-1, 3)

    return _solid(turned(points), turned(outward), color, grid_triangles(len(points), sides + 1))


def sphere(radius: float | Vector, color: Color, sides: int = 12) -> Mesh:
    """A ball, or with three radii an ellipsoid."""
    return _unit_sphere(sides).placed(scale=radius).tinted(color)


@cache
def _unit_sphere(sides: int) -> Mesh:
    return lathe(_arc(1, 0, -90, 90, max(2, (sides + 1) // 2)), WHITE, sides)


def dome(radius: float | Vector, color: Color, sides: int = 12) -> Mesh:
    """The upper half of a ball, closed at z = 0."""
    profile = [(0.0, 0.0), (1.0, 0.0), *_arc(1, 0, 0, 90, max(2, sides // 4))]
    return lathe(profile, color, sides).placed(scale=radius)


def capsule(radius: float, length: float, color: Color, sides: int = 10) -> Mesh:
    """A capsule along Z. `length` runs between the centres of its round ends."""
    steps = max(1, sides // 4)
    profile = _arc(radius, -length / 2, -90, 0, steps) + _arc(radius, length / 2, 0, 90, steps)
    return lathe(profile, color, sides)


def cylinder(
    radius: float, height: float, color: Color, sides: int = 12, top_radius: float | None = None
) -> Mesh:
    """A cylinder along Z. A smaller `top_radius` tapers it, down to a cone."""
    low, high = (radius, -height / 2), (radius if top_radius is None else top_radius, height / 2)
    return lathe([(0, low[1]), low, low, high, high, (0, high[1])], color, sides)


def tube(path: ArrayLike, radii: ArrayLike, colors: ArrayLike, sides: int = 8) -> Mesh:
    """A round-ended tube through points, with one radius and color in all or one for each."""
    points = np.array(path, float)
    widths = np.broadcast_to(np.asarray(radii, float), len(points))
    steps = np.arange(len(points))
    before, after = np.maximum(steps - 1, 0), np.minimum(steps + 1, len(points) - 1)
    spans = points[after] - points[before]
    taper = (widths[before] - widths[after]) / np.linalg.norm(spans, axis=1)
    rings = np.concatenate([[0, 0], steps, steps[-1:], steps[-1:]])
    # Each end gets two more rings, at these angles towards its pole.
    rise = np.concatenate([[-math.pi / 2, -0.7], 0 * steps, [0.7, math.pi / 2]])[:, None, None]
    ahead = normalized(spans)[rings]
    axis = np.abs(ahead).max(axis=0).argmin()  # the one that the path never runs along
    across = normalized(np.eye(3)[axis] - ahead * ahead[:, axis, None])
    angles = np.linspace(0, math.tau, sides + 1)[:, None]
    outward = across[:, None] * np.cos(angles) + np.cross(ahead, across)[:, None] * np.sin(angles)
    outward = outward * np.cos(rise) + ahead[:, None] * np.sin(rise)
    positions = points[rings, None] + outward * widths[rings, None, None]
    normals = normalized(outward + ahead[:, None] * taper[rings, None, None] * (rise == 0))
    paint = np.repeat(
        np.broadcast_to(color_array(colors), (len(points), 4))[rings], sides + 1, axis=0
    )
    cells = grid_triangles(len(rings), sides + 1).reshape(-1, sides, 2, 3)
    triangles = np.vstack([cells[0, :, 1], cells[1:-1].reshape(-1, 3), cells[-1, :, 0]])
    return Mesh.of(positions.reshape(-1, 3), normals.reshape(-1, 3), paint, triangles)


def box(size: Vector, color: Color, bevel: float = 0.0) -> Mesh:
    """A box of this (x, y, z) size, whose edges are rounded off by `bevel`."""
    unit = _unit_box(bevelled=bevel > 0)
    inward = (1 - np.abs(unit.positions)) / _UNIT_BEVEL * bevel
    positions = np.sign(unit.positions) * (np.divide(size, 2) - inward)
    return Mesh.of(positions, unit.normals, color, unit.triangles)


@cache
def _unit_box(*, bevelled: bool) -> Mesh:
    if not bevelled:
        return extrusion([(-1, -1), (1, -1), (1, 1), (-1, 1)], 2, WHITE)
    cut = 1 - _UNIT_BEVEL
    corners = [
        (-1, -cut),
        (-cut, -1),
        (cut, -1),
        (1, -cut),
        (1, cut),
        (cut, 1),
        (-cut, 1),
        (-1, cut),
    ]
    return extrusion(corners, 2, WHITE, _UNIT_BEVEL)


def extrusion(
    outline: Sequence[Point] | Floats, depth: float, color: Color, bevel: float = 0.0
) -> Mesh:
    """An (x, z) outline given thickness along Y, with its two rims beveled."""
    points = counterclockwise(np.array(outline, float))
    inset = points - miters(points) * bevel * 0.6
    facing = np.repeat(edge_normals(points), 2, axis=0)

    def lifted(pairs: Floats, y: float) -> Floats:
        return np.insert(pairs, 1, y, axis=1)

    def edge_ends(corners: Floats) -> Floats:  # each wall has its own vertices, to stay flat
        return np.stack([corners, np.roll(corners, -1, axis=0)], axis=1).reshape(-1, 2)

    half = depth / 2
    rings = [(points, half - bevel, 0.0), (points, bevel - half, 0.0)]
    if bevel:
        rings = [(inset, half, 1.0), *rings, (inset, -half, -1.0)]
    walls = grid_triangles(len(rings), len(facing))
    walls = walls[walls[:, 0] % 2 == 0]
    positions = np.vstack([lifted(edge_ends(ring), y) for ring, y, _ in rings])
    normals = np.vstack([lifted(facing * (1 - abs(tip)), tip) for _, _, tip in rings])
    cap = triangulate(inset)
    return join(
        _solid(positions, normals, color, walls),
        _solid(lifted(inset, -half), lifted(0 * inset, -1), color, cap),
        _solid(lifted(inset, half), lifted(0 * inset, 1), color, cap[:, ::-1]),
    )


def decal(outline: Sequence[Point] | Floats, color: Color) -> Mesh:
    """A flat (x, z) shape facing -Y, with no thickness or outline, to lay on a surface."""
    points = counterclockwise(np.array(outline, float))
    normals = np.tile([0.0, -1.0, 0.0], (len(points), 1))
    return Mesh.of(np.insert(points, 1, 0, axis=1), normals, color, triangulate(points)).unlined()


def panes(x: ArrayLike, z: ArrayLike, width: float, height: float, color: Color) -> Mesh:
    """A decal of equal rectangles, one centred on each (x, z): windows, stripes, tiles."""
    centres = np.stack(np.broadcast_arrays(x, 0.0, z), axis=-1).reshape(-1, 1, 3)
    corners = np.array([(-1, 0, -1), (1, 0, -1), (1, 0, 1), (-1, 0, 1)]) * (
        width / 2,
        0,
        height / 2,
    )
    positions = (centres + corners).reshape(-1, 3)
    triangles = (np.arange(0, len(positions), 4)[:, None] + np.array([0, 1, 2, 0, 2, 3])).reshape(
        -1, 3
    )
    return Mesh.of(
        positions, np.tile([0.0, -1, 0], (len(positions), 1)), color, triangles
    ).unlined()


def _arc(radius: float, z: float, start: float, end: float, steps: int) -> list[Point]:
    angles = np.radians(np.linspace(start, end, steps + 1))
    return [(radius * math.cos(angle), z + radius * math.sin(angle)) for angle in angles]


def _solid(positions: Floats, normals: Floats, color: Color, triangles: Ints) -> Mesh:
    """Drops the triangles that poles and creases collapse, and the vertices left unused."""
    a, b, c = positions[triangles].transpose(1, 0, 2)
    triangles = triangles[np.abs(np.cross(b - a, c - a)).sum(axis=1) > 1e-12]
    used, renumbered = np.unique(triangles, return_inverse=True)
    return Mesh.of(positions[used], normals[used], color, renumbered.reshape(-1, 3))


def extrusion_x(profile: Floats, width: float, color: Color, bevel: float = 0.0) -> Mesh:
    """A (y, z) outline given thickness along X, such as a car's side view."""
    return extrusion(profile, width, color, bevel).placed(heading=math.pi / 2)
