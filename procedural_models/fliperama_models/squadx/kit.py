"""Parts that get only the sides their size needs, and vanish when too small to be seen."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from fliperama.mesh import WHITE, Color, Mesh, Point, Vector, join, normalized, rgb, solids
from fliperama.sim import Floats

INK = rgb(0x1A1428)
STEEL, GUNMETAL, GOLD, BONE = rgb(0xB9C4D6), rgb(0x3B4259), rgb(0xFFC933), rgb(0xFFF3D6)

NOTHING = Mesh.of(np.zeros((0, 3)), np.zeros((0, 3)), WHITE, np.zeros((0, 3), int))

Radii = float | Vector


@dataclass(frozen=True)
class Kit:
    tolerance: float
    """How far a facet may stray from the curve that it stands for."""
    fine: bool = False
    """Whether edges are bevelled and trimmings are worth their triangles."""
    coarse: bool = False
    """Whether only the silhouette counts."""
    far: bool = False
    """Whether trimmings are too small on screen for outlines, and limbs for round roots."""

    def scaled(self, times: float) -> "Kit":
        """For a model that is drawn this many times larger than it is built."""
        return replace(self, tolerance=self.tolerance / times)

    def sides(self, radius: float) -> int:
        turn = math.acos(max(0.0, 1 - self.tolerance / radius))
        return min(24, max(4, math.ceil(math.pi / turn)))

    def trim(self, *parts: Mesh) -> Mesh:
        """Small details, kept only on the full model."""
        if not self.fine:
            return NOTHING
        return join(*parts).unlined() if self.far else join(*parts)

    def gear(self, *parts: Mesh) -> Mesh:
        """Kept on all but the coarsest model."""
        return NOTHING if self.coarse else join(*parts)

    def ball(self, at: Vector, radii: Radii, color: Color, **turn: float) -> Mesh:
        return self._round(solids.sphere, radii, color).placed(at, **turn)

    def dome(self, at: Vector, radii: Radii, color: Color, **turn: float) -> Mesh:
        return self._round(solids.dome, radii, color).placed(at, **turn)

    def turned(self, at: Vector, profile: Sequence[Point], color: Color, **turn: float) -> Mesh:
        widest = max(radius for radius, _ in profile)
        return solids.lathe(profile, color, self.sides(widest)).placed(at, **turn)

    def block(self, at: Vector, size: Vector, color: Color, **turn: float) -> Mesh:
        if max(size) < 3 * self.tolerance:
            return NOTHING
        bevel = min(min(size) * 0.28, self.tolerance * 14) if self.fine else 0.0
        return solids.box(size, color, bevel * (bevel > self.tolerance)).placed(at, **turn)

    def slab(self, outline: Sequence[Point] | Floats, depth: float, color: Color) -> Mesh:
        bevel = min(depth * 0.25, self.tolerance * 8) if self.fine else 0.0
        return solids.extrusion(outline, depth, color, bevel)

    def limb(
        self, start: Vector, end: Vector, radius: float, color: Color, tip: float | None = None
    ) -> Mesh:
        """A rod with round ends, which may taper to the radius `tip`."""
        tip, length = radius if tip is None else tip, math.dist(start, end)
        if self.coarse:
            return _aimed(
                solids.lathe([(radius * 1.6, 0), (0, length + 2 * tip)], color, 3), start, end
            ).unlined()
        profile = [(radius, 0.0), (tip, length), (0.0, length + tip)]
        if self.fine and not self.far:
            profile[:0] = [(0.0, -radius), (radius * 0.7, -radius * 0.7)]
            profile.insert(-1, (tip * 0.7, length + tip * 0.7))
        return _aimed(solids.lathe(profile, color, self.sides(max(radius, tip))), start, end)

    def drum(
        self, start: Vector, end: Vector, radius: float, color: Color, tip: float | None = None
    ) -> Mesh:
        """A rod with flat ends."""
        length, sides = math.dist(start, end), self.sides(max(radius, tip or 0))
        rod = solids.cylinder(radius, length, color, sides, tip).placed((0, 0, length / 2))
        return _aimed(rod, start, end)

    def spike(self, base: Vector, tip: Vector, radius: float, color: Color) -> Mesh:
        profile = [(radius, 0.0), (0.0, math.dist(base, tip))]
        return _aimed(solids.lathe(profile, color, self.sides(radius)), base, tip)

    def horn(self, path: Sequence[Vector], radius: float, color: Color) -> Mesh:
        """Tapers to a point along a path."""
        radii = np.linspace(radius, radius * 0.12, len(path)).tolist()
        links = zip(path, path[1:], radii, radii[1:], strict=False)
        return join(*(self.limb(a, b, wide, color, thin) for a, b, wide, thin in links))

    def _round(
        self, solid: Callable[[Radii, Color, int], Mesh], radii: Radii, color: Color
    ) -> Mesh:
        largest = float(np.max(radii))
        if largest < 1.6 * self.tolerance:
            return NOTHING
        return solid(radii, color, self.sides(largest))


FULL, LIGHT, SPECK = Kit(0.005, fine=True), Kit(0.026), Kit(0.055, coarse=True)


def detailed(build: Callable[[Kit], Mesh], times: float = 1.0) -> Callable[[bool], Mesh]:
    """The two meshes of a `Model` that is seen `times` as large as a soldier's parts."""
    return lambda light: build((LIGHT if light else FULL).scaled(times))


def distant(build: Callable[[Kit], Mesh]) -> Callable[[bool], Mesh]:
    """The two meshes of a `Model` for the many that are far away or tightly packed."""
    return lambda light: build(SPECK if light else Kit(0.022, fine=True, far=True))


def painted(radii: Vector, *layers: tuple[Floats, Color]) -> Mesh:
    """Flat shapes wrapped on the front of an ellipsoid, later ones on top."""
    parts = []
    for number, (shape, color) in enumerate(layers, 1):
        patch = solids.decal(shape, color)
        unit = patch.positions / radii
        unit[:, 1] = -np.sqrt(np.maximum(0.02, 1 - unit[:, 0] ** 2 - unit[:, 2] ** 2))
        lifted = unit * radii * (1.035 + 0.012 * number)
        parts.append(replace(patch, positions=lifted, normals=normalized(unit)))
    return join(*parts)


def sticker(at: Vector, shape: Sequence[Point] | Floats, color: Color, **turn: float) -> Mesh:
    return solids.decal(shape, color).placed(at, **turn)


def patch(shape: Sequence[Point] | Floats, z: float, color: Color) -> Mesh:
    """An (x, y) outline that lies level."""
    return solids.decal(shape, color).placed((0, 0, z), pitch=-math.pi / 2)


def _aimed(rod: Mesh, start: Vector, end: Vector) -> Mesh:
    x, y, z = np.subtract(end, start).tolist()
    return rod.placed(start, pitch=math.atan2(math.hypot(x, y), z), heading=math.atan2(x, -y))
