"""A stretch of a world in the making: its ground, its props, and those among them that move."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from fliperama.mesh import (
    Clip,
    Color,
    Mesh,
    Model,
    Move,
    Skeleton,
    Vector,
    grid_triangles,
    join,
    normalized,
    rgb,
    shapes,
    solids,
    wave,
)
from fliperama.sim import Floats, Stream
from fliperama_models.squadx.kit import Kit, patch

LENGTH = 24.0
VARIANTS = 3
EDGE = 5.0
"""Where the road ends, a little outside the track."""
SIDES = (-1, 1)

_FULL, _LIGHT = Kit(0.02, fine=True), Kit(0.11)
_CYCLE_SECONDS = 9.0

Heights = Callable[[Floats, Floats], Floats]


def _bob(phase: float) -> Move:
    return Move(shift=(0, 0, 0.14 * wave(phase * 3)))


def _flap(side: int, phase: float) -> Move:
    return Move(roll=side * 0.5 * wave(phase * 9))


class Plot:
    """Both levels of detail draw the same random numbers, so they lay out the same props."""

    def __init__(self, kit: Kit, variant: int) -> None:
        self.kit, self.variant = kit, variant
        self.random = Stream(variant, "scenery")
        self.parts: list[Mesh] = []
        self.skeleton = Skeleton()
        self.motions: dict[int, Callable[[float], Move]] = {}

    def add(self, *parts: Mesh) -> None:
        self.parts += parts

    def stand(self, prop: Mesh, at: Vector, size: tuple[float, float] = (1, 1)) -> None:
        """Put a prop down at a random size, turned a little."""
        uniform = self.random.uniform
        self.add(prop.placed(at, scale=uniform(*size), heading=uniform(-0.6, 0.6)))

    def spots(self, count: int, near: float, far: float) -> Iterator[tuple[float, float]]:
        """Places on alternate sides of the road, spread along it."""
        uniform, flip = self.random.uniform, self.random.below(2)
        for n in range(count):
            yield (
                SIDES[(n + flip) % 2] * uniform(near, far),
                (n + uniform(0.1, 0.9)) * LENGTH / count,
            )

    def moving(self, prop: Mesh, pivot: Vector, motion: Callable[[float], Move] = _bob) -> None:
        joint = self.skeleton.add("mover", pivot)
        self.motions[joint] = motion
        self.add(prop.on(joint))

    def bird(self, centre: Vector, body: Color, wings: Color, beak: Color) -> None:
        """It circles, beating its wings."""
        kit, (x, y, z) = self.kit, centre
        at = x + 2.2, y, z
        trunk = join(
            kit.ball((0, 0, 0), (0.2, 0.5, 0.18), body),
            kit.spike((0, -0.4, 0), (0, -0.75, 0), 0.09, beak),
        )
        self.moving(trunk.placed(at), centre, lambda phase: Move(heading=-math.tau * phase))
        flyer = len(self.skeleton.joints) - 1
        wing = kit.slab([(0, -0.22), (0.55, -0.28), (1.15, 0.2), (0, 0.2)], 0.05, wings)
        for side in SIDES:
            joint = self.skeleton.add("wing", at, flyer)
            self.motions[joint] = partial(_flap, side)
            self.add(wing.placed(at, pitch=-math.pi / 2, scale=(side, 1, 1)).on(joint))

    def paving(self, across: Sequence[float], rows: int, z: float, colors: Sequence[Color]) -> None:
        """Level tiles between the lines in `across`, each in one of the colours."""
        x, y = np.meshgrid(across, np.linspace(0, LENGTH, rows + 1))
        self._facets(np.stack([x, y, np.full_like(x, z)], axis=-1), colors, pairs=True)

    def flagstones(self, columns: int, rows: int, colors: Sequence[Color]) -> None:
        """A road of irregular facets."""
        x, y = np.meshgrid(np.linspace(-EDGE, EDGE, columns + 1), np.linspace(0, LENGTH, rows + 1))
        x[1:-1, 1:-1] += self._noise(x[1:-1, 1:-1], 3 / columns)
        y[1:-1] += self._noise(y[1:-1], 7 / rows)
        self._facets(np.stack([x, y, 0 * x], axis=-1), colors, pairs=True)

    def land(self, heights: Heights, colors: Sequence[Color], start: float = EDGE) -> None:
        """Faceted ground on both sides. `heights` must repeat every LENGTH along y."""
        reach = [0, 1.5, 3.5, 6, 9, 13, 18, 24, 32, 44, 70]
        for side in SIDES:
            x, y = np.meshgrid((side * np.add(reach, start))[::side], np.linspace(0, LENGTH, 8))
            x[1:-1, 1:-1] += self._noise(x[1:-1, 1:-1], 0.6)
            y[1:-1] += self._noise(y[1:-1], 1.0)
            self._facets(np.stack([x, y, heights(x, y)], axis=-1), colors, pairs=False)

    def dashes(self, x: float, size: tuple[float, float], count: int, color: Color) -> None:
        step = LENGTH / count
        self.add(
            *(
                patch(shapes.rectangle((x, (n + 0.5) * step), size), 0.012, color)
                for n in range(count)
            )
        )

    def stains(self, count: int, size: float, color: Color) -> None:
        uniform = self.random.uniform
        for x, y in self.spots(count, 0.3, 4.0):
            radii = size * uniform(0.6, 1.2), size * uniform(0.6, 1.2)
            self.add(patch(shapes.oval((x, y), radii, 12 if self.kit.fine else 6), 0.006, color))

    def skids(self, color: Color) -> None:
        """A pair of tyre marks that swerve across the road."""
        uniform = self.random.uniform
        x, y, swerve = uniform(-2.5, 2.5), uniform(1, 12), uniform(-1.6, 1.6)
        path = shapes.curve((x, y), (x + swerve / 4, y + 4), (x + swerve, y + 9), steps=3)
        for wheel in (-0.45, 0.45):
            self.add(patch(shapes.stroke(np.add(path, (wheel, 0)), 0.04, 0.24, 0.1), 0.008, color))

    def craters(self, count: int, rim: Color, hollow: Color) -> None:
        """Flat and dull, so that nobody steers round them."""
        for x, y in self.spots(count, 0.8, 3.8):
            size = self.random.uniform(0.5, 0.85)
            self.add(
                patch(shapes.star((x, y), size * 1.3, size * 0.75, 7), 0.014, rim),
                patch(shapes.oval((x, y), size * 0.55, 7), 0.02, hollow),
            )

    def covers(self, count: int, plate: Color, slots: Color) -> None:
        """Manhole covers."""
        for x, y in self.spots(count, 1.0, 3.6):
            self.add(
                patch(shapes.oval((x, y), 0.62, 12), 0.014, slots),
                patch(shapes.oval((x, y), 0.52, 12), 0.02, plate),
                *(
                    patch(shapes.rectangle((x, y + 0.24 * n), (0.66, 0.09)), 0.026, slots)
                    for n in (-1, 0, 1)
                ),
            )

    def arrows(self, places: Sequence[float], y: float, color: Color) -> None:
        half = (0.14, 0), (0.14, 1.7), (0.5, 1.7)
        arrow = shapes.polygon(*half, (0, 3), *((-x, along) for x, along in half[::-1]))
        self.add(*(patch(shapes.moved(arrow, (x, y)), 0.012, color) for x in places))

    def litter(self, count: int, *props: Mesh) -> None:
        """Small things on the road's shoulders, just outside the track."""
        for n, (x, y) in enumerate(self.spots(count, 4.65, 4.85)):
            self.stand(props[n % len(props)], (x, y, 0), (0.8, 1.15))

    def kerbs(self, size: tuple[float, float], count: int, colors: Sequence[Color]) -> None:
        """Blocks of this width and height along both edges, in each colour by turns."""
        step = LENGTH / count
        for n in range(count):
            at = EDGE + size[0] / 2, (n + 0.5) * step, size[1] / 2
            block = self.kit.block(at, (size[0], step, size[1]), colors[n % len(colors)])
            self.add((block if self.kit.fine else block.unlined()).symmetric())

    def _noise(self, like: Floats, reach: float) -> Floats:
        return self.random.uniforms(like.size, -reach, reach).reshape(like.shape)

    def _facets(self, grid: Floats, colors: Sequence[Color], *, pairs: bool) -> None:
        corners = grid.reshape(-1, 3)[grid_triangles(*grid.shape[:2])]
        normals = normalized(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
        picks = self.random.uniforms(len(corners), 0, len(colors)).astype(int)
        if pairs:
            picks[1::2] = picks[::2]
        paint = np.repeat(np.array(colors)[picks], 3, axis=0)
        triangles = np.arange(corners.size // 3).reshape(-1, 3)
        mesh = Mesh.of(corners.reshape(-1, 3), np.repeat(normals, 3, axis=0), paint, triangles)
        self.add(mesh.unlined())


def boulder(color: Color, size: Vector = (1.0, 0.85, 0.75)) -> Mesh:
    return solids.sphere(size, color, 5).placed((0, 0, size[2] * 0.3), roll=0.3, pitch=0.2)


def traffic_cone(kit: Kit) -> Mesh:
    return join(
        kit.spike((0, 0, 0), (0, 0, 0.65), 0.22, rgb(0xFF7A2B)),
        kit.trim(kit.drum((0, 0, 0.25), (0, 0, 0.38), 0.145, rgb(0xFFFFFF), 0.1).unlined()),
    )


def rolling(flat_until: float, rise: float) -> Heights:
    """Level beside the road, then hills."""

    def heights(x: Floats, y: Floats) -> Floats:
        away = np.clip((np.abs(x) - flat_until) / 16, 0, 1)
        hills: Floats = away * rise * (1 + 0.7 * np.sin(y * math.tau / LENGTH + x * 0.35))
        return hills

    return heights


@dataclass(frozen=True)
class Landscape:
    """Stretches of any variant join end to end."""

    lay_out: Callable[[Plot], None]
    haze: Color
    skyline: Callable[[], Model]
    """Flat art: 24 units wide, fading into the haze at z = 0."""

    def stretch(self, variant: int = 0) -> Model:
        def plotted(kit: Kit) -> Plot:
            plot = Plot(kit, variant)
            self.lay_out(plot)
            return plot

        light = plotted(_LIGHT)
        motions = light.motions
        alive = Clip(
            "alive",
            _CYCLE_SECONDS,
            lambda phase: {joint: move(phase) for joint, move in motions.items()},
        )
        return Model(
            lambda is_light: join(*light.parts) if is_light else join(*plotted(_FULL).parts),
            light.skeleton,
            (alive,),
        )
