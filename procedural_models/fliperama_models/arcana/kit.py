"""The parts that Arcana's solids are made of. A unit is about 42 pixels, so all of them are bold.

Colours are written as codes, and a pair of codes is a gradient: upwards, or along a path.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from fliperama.mesh import WHITE, Mesh, Point, Vector, grid_triangles, join, rgb, shapes, solids
from fliperama.sim import Floats

Paint = int | tuple[int, int]
Radii = float | Vector
Knot = tuple[float, float, float, float]
"""A point on a path, and the radius there."""

INK, SNOW, BONE, STEEL, WOOD = 0x1A1230, 0xFFFFFF, 0xF4EBD2, 0xC3CEE0, 0x8A5A36
GOLD, GILT = 0xFFCB3D, (0xF09A1E, 0xFFE37A)
FIRE, ICE, LAVA = (0xFF5A1E, 0xFFD84A), (0x58B8FF, 0xF0FCFF), (0xFF4A14, 0xFFC23A)

ORIGIN: Vector = (0.0, 0.0, 0.0)
UPRIGHT = math.pi / 2
"""The pitch that makes a level part face the front."""


def _sides(radius: float) -> int:
    return min(22, 5 + round(radius * 30))


def _painted(mesh: Mesh, paint: Paint) -> Mesh:
    if isinstance(paint, int):
        return mesh.tinted(rgb(paint))
    return mesh.with_gradient(2, rgb(paint[0]), rgb(paint[1]))


def _widest(radii: Radii) -> float:
    return max(radii) if isinstance(radii, tuple) else radii


@cache
def _unit_ball(sides: int) -> Mesh:
    return solids.sphere(1, WHITE, sides)


@cache
def _unit_dome(sides: int) -> Mesh:
    return solids.dome(1, WHITE, sides)


@cache
def _unit_cone(sides: int) -> Mesh:
    return solids.lathe([(0, -0.1), (1, 0), (0.62, 0.5), (0, 1)], WHITE, sides)


@cache
def _unit_shard(sides: int) -> Mesh:
    return solids.lathe([(0, 0), (0.8, 0.2), (1, 0.62), (0, 1)], WHITE, sides).faceted()


@cache
def _unit_rock(seed: int) -> Mesh:
    smooth = solids.sphere(1, WHITE, 7)
    lumps = np.sin(smooth.positions @ np.sin(np.arange(9).reshape(3, 3) * (seed + 1.7)) * 4)
    return replace(smooth, positions=smooth.positions + 0.13 * lumps).faceted()


def ball(at: Vector, radii: Radii, paint: Paint, **turn: float) -> Mesh:
    return _painted(_unit_ball(_sides(_widest(radii))), paint).placed(at, scale=radii, **turn)


def dome(at: Vector, radii: Radii, paint: Paint, **turn: float) -> Mesh:
    return _painted(_unit_dome(_sides(_widest(radii))), paint).placed(at, scale=radii, **turn)


def rock(at: Vector, radii: Radii, paint: Paint, **turn: float) -> Mesh:
    """A faceted lump, whose shape depends on where it lies."""
    seed = round(at[0] * 37 + at[1] * 53 + at[2] * 71) % 5
    return _painted(_unit_rock(seed), paint).placed(at, scale=radii, **turn)


def block(at: Vector, size: Vector, paint: Paint, **turn: float) -> Mesh:
    return _painted(solids.box(size, WHITE, min(size) * 0.16), paint).placed(at, **turn)


def _aimed(unit: Mesh, base: Vector, tip: Vector, radius: float, depth: float) -> Mesh:
    x, y, z = (end - start for start, end in zip(base, tip, strict=True))
    level = math.hypot(y, z)
    scale = (radius, radius * depth, math.hypot(x, level))
    return unit.placed(base, scale=scale, roll=-math.atan2(x, level), pitch=math.atan2(-y, z))


def spike(base: Vector, tip: Vector, radius: float, paint: Paint) -> Mesh:
    return _aimed(_painted(_unit_cone(_sides(radius)), paint), base, tip, radius, 1)


def shard(base: Vector, tip: Vector, radius: float, paint: Paint, sides: int = 5) -> Mesh:
    """A crystal, pointed at both ends."""
    return _aimed(_painted(_unit_shard(sides), paint), base, tip, radius, 1)


def leaf(base: Vector, tip: Vector, width: float, paint: Paint) -> Mesh:
    """A flat pointed blade: a leaf, feather, petal or ear."""
    return _aimed(_painted(_unit_shard(4), paint), base, tip, width * 1.3, 0.35)


def hose(paint: Paint, *knots: Knot, steps: int = 3) -> Mesh:
    """A smooth curve of changing thickness: a horn, tail, branch or hat."""
    path = shapes.curve(*knots, steps=steps) if len(knots) > 2 else np.array(knots)
    start, end = (paint, paint) if isinstance(paint, int) else paint
    along = np.arange(len(path))[:, None] / (len(path) - 1)
    colors = np.array(rgb(start)) * (1 - along) + np.array(rgb(end)) * along
    radii = np.maximum(path[:, 3], 0.004)
    return solids.tube(path[:, :3], radii, colors, min(14, _sides(radii.max())))


def limb(start: Vector, end: Vector, radius: float, paint: Paint, tip: float | None = None) -> Mesh:
    return hose(paint, (*start, radius), (*end, radius if tip is None else tip))


def turned(at: Vector, profile: Sequence[Point], paint: Paint, **turn: float) -> Mesh:
    sides = _sides(max(radius for radius, _ in profile))
    return _painted(solids.lathe(profile, WHITE, sides), paint).placed(at, **turn)


def drum(at: Vector, radius: float, height: float, paint: Paint, **turn: float) -> Mesh:
    """A cylinder that stands on `at`."""
    low, high = (radius, 0.0), (radius, height)
    return turned(at, [(0, 0), low, low, high, high, (0, height)], paint, **turn)


def cut(at: Vector, profile: Sequence[Point], paint: Paint, sides: int, **turn: float) -> Mesh:
    """Like `turned`, with flat faces."""
    return _painted(solids.lathe(profile, WHITE, sides), paint).faceted().placed(at, **turn)


def ring(at: Vector, radius: float, thickness: float, paint: Paint, **turn: float) -> Mesh:
    """A level hoop."""
    profile = shapes.arc((radius, 0), thickness, -180, 180, 5)
    return _painted(solids.lathe(profile, WHITE, _sides(radius) + 2), paint).placed(at, **turn)


def plate(
    at: Vector, outline: Sequence[Point] | Floats, depth: float, paint: Paint, **turn: float
) -> Mesh:
    """An (x, z) outline that faces the front."""
    return _painted(solids.extrusion(outline, depth, WHITE), paint).placed(at, **turn)


def robe(profile: Sequence[Point], paint: Paint, *, folds: int = 7, rags: float = 0.0) -> Mesh:
    """Cloth hung in folds round Z, from the hem up. `rags` is how far the hem's points hang."""
    radius, z = np.array(profile).T[..., None]
    angles = np.linspace(0, math.tau, folds * 4 + 1)
    looseness = np.linspace(1, 0, len(profile))[:, None]
    fold = np.resize([1, 0, -1, 0], len(angles))
    radius = radius * (1 + 0.07 * fold * looseness)
    height = z - rags * fold * (looseness == 1)
    positions = np.stack([radius * np.cos(angles), radius * np.sin(angles), height], axis=-1)
    facing = angles + 0.45 * looseness * np.resize([0, 1, 0, -1], len(angles))
    slope = np.arctan2(-np.gradient(radius[:, 1]), np.gradient(z[:, 0]))[:, None]
    outward = (
        np.cos(facing) * np.cos(slope),
        np.sin(facing) * np.cos(slope),
        np.sin(slope) + 0 * facing,
    )
    triangles = grid_triangles(*positions.shape[:2])
    cloth = Mesh.of(
        positions.reshape(-1, 3), np.stack(outward, -1).reshape(-1, 3), WHITE, triangles
    )
    return _painted(cloth, paint)


def flame(at: Vector, height: float, paint: Paint = FIRE, lean: float = 0.0) -> Mesh:
    """Three tongues of fire."""
    tongues = join(
        hose(
            paint,
            (0, 0, 0.25, 0.27),
            (0.03, 0, 0.5, 0.2),
            (-0.05, 0, 0.76, 0.1),
            (0.06, 0, 1, 0),
            steps=2,
        ),
        spike((0.14, 0, 0.26), (0.36, 0.08, 0.72), 0.15, paint),
        spike((-0.14, 0, 0.24), (-0.36, 0.05, 0.62), 0.15, paint),
    )
    return tongues.placed(at, scale=height, pitch=-lean).glowing()


def crescent(radius: float, thickness: float = 0.45, reach: float = 140) -> Floats:
    """The outline of a moon whose horns point up."""
    outer = shapes.arc((0, 0), radius, -90 - reach, -90 + reach, 14)
    swell = np.sin(np.linspace(0, math.pi, len(outer)))[:, None] ** 0.8
    return np.vstack([outer, (outer * (1 - thickness * swell))[-2:0:-1]])


def wheel(part: Mesh, count: int, at: Vector = ORIGIN, spread: float = math.tau) -> Mesh:
    """Copies fanned about Y, evenly either side of the part: rays, petals, a ruff."""
    turns = ((number - (count - 1) / 2) * spread / count for number in range(count))
    return join(*(part.placed(at, roll=turn) for turn in turns))


def lit(*parts: Mesh) -> Mesh:
    return join(*parts).glowing()


def inlay(*parts: Mesh) -> Mesh:
    """Glowing details with no outline."""
    return join(*parts).glowing().unlined()
