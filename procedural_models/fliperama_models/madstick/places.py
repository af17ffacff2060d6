"""Each level's own place: a tile of flat scenery just behind the street, in real metres."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import WHITE, Color, Mesh, Model, Point, join, mix, shapes, solids
from fliperama.sim import Stream
from fliperama_models.madstick.sky import LAMP, NEON, PALETTES, SHADE
from fliperama_models.madstick.skyline import TILE
from fliperama_models.madstick.street import BACK

INDOORS = ("warehouse", "pipeworks", "foundry")
"""Their walls hide the sky, the skyline and the street's furniture."""
_CEILING = 30.0


class _Flat:
    """A theatre flat. Each stroke lies over the last. Its tones stay paler than any figure."""

    def __init__(self, district: str, name: str) -> None:
        palette = PALETTES[district]
        self.dark, self.mid, self.soft, self.pale = (
            mix(palette.stone, palette.haze, share) for share in (0.08, 0.3, 0.5, 0.72)
        )
        self.warm, self.lit = mix(self.soft, NEON, 0.45), mix(self.pale, LAMP, 0.75)
        self.chance = Stream(1, name)
        self._strokes: list[Mesh] = []

    def add(self, mesh: Mesh) -> None:
        self._strokes.append(mesh)

    def boxes(self, x: ArrayLike, z: ArrayLike, width: float, height: float, color: Color) -> None:
        """One at each x and each z, which is that of its foot."""
        across, up = np.meshgrid(x, np.add(z, height / 2))
        self.add(solids.panes(across.ravel(), up.ravel(), width, height, color))

    def shape(self, color: Color, *corners: Point) -> None:
        self.add(solids.decal(shapes.polygon(*corners), color))

    def discs(self, xs: ArrayLike, z: float, radius: float | Point, color: Color) -> None:
        sides = 40 if np.max(radius) > 1 else 14
        self.add(
            join(*(solids.decal(shapes.oval((x, z), radius, sides), color) for x in np.ravel(xs)))
        )

    def line(self, color: Color, width: float, *points: Point) -> None:
        bars = (shapes.stroke(ends, width)[[0, 1, 7, 8]] for ends in pairwise(points))
        self.add(join(*(solids.decal(bar, color) for bar in bars)))

    def truss(self, z: float, height: float, left: float = 0, right: float = TILE) -> None:
        corners = enumerate(np.arange(left, right + 0.01, 1.0))
        self.line(self.dark, 0.09, *((x, z + height * (n % 2)) for n, x in corners))
        self.boxes((left + right) / 2, [z - 0.08, z + height - 0.08], right - left, 0.16, self.dark)

    def wall(self, foot: Color, top: Color) -> None:
        self.add(solids.panes(TILE / 2, 4.5, TILE, 9, WHITE).with_gradient(2, foot, top))
        self.boxes(TILE / 2, 9, TILE, _CEILING, top)

    def mesh(self, depth: float) -> Mesh:
        step = 0.5 / len(self._strokes)
        layers = (each.placed((0, depth - step * n, 0)) for n, each in enumerate(self._strokes))
        return join(*layers).glowing()


def _quay(flat: _Flat) -> None:
    flat.boxes(12.5, 2.4, 5, 1.3, flat.pale)
    flat.boxes(13, 3.7, 3.2, 1.1, flat.pale)
    flat.boxes(np.arange(10.6, 14.6, 0.75), 2.95, 0.42, 0.4, flat.mid)
    flat.boxes(np.arange(11.9, 14.4, 0.75), 4.05, 0.55, 0.45, flat.mid)
    flat.shape(flat.warm, (13.4, 4.8), (14.4, 4.8), (14.6, 6), (13.7, 6))
    flat.line(flat.mid, 0.1, (6, 2.4), (6, 6.2))
    flat.line(flat.mid, 0.04, (1.2, 3.1), (6, 6.2), (11.4, 4.8))
    flat.shape(flat.mid, (1, 3.1), (3.4, -1), (16, -1), (16.6, 2.4), (4.5, 2.4))
    flat.boxes(10, 1.85, 12.6, 0.16, flat.pale)
    flat.discs(np.arange(5, 15.5, 1.5), 1.3, 0.2, flat.pale)
    flat.shape(flat.pale, (26.6, -1), (29.4, -1), (28.6, 5.2), (27.4, 5.2))
    for z, half in ((1.2, 1.11), (3.3, 0.84)):
        flat.shape(
            flat.warm, (28 - half, z), (28 + half, z), (27.87 + half, z + 1), (28.13 - half, z + 1)
        )
    flat.boxes(28, 5.3, 1, 0.8, flat.lit)
    flat.boxes(28, 5.15, 1.8, 0.18, flat.mid)
    flat.shape(flat.mid, (27.2, 6.1), (28.8, 6.1), (28, 6.8))


def _yard(flat: _Flat) -> None:
    paints = flat.soft, flat.mid, mix(flat.soft, NEON, 0.25), flat.pale
    for column, high in enumerate((2, 3, 2, 0, 1, 3, 2, 1)):
        x = 2.25 + 4.5 * column
        for tier in range(high):
            paint = paints[flat.chance.below(len(paints))]
            flat.boxes(x, 1.65 * tier - 0.2, 4.36, 1.57, paint)
            ribs = x + np.linspace(-1.9, 1.9, 12)
            flat.boxes(ribs, 1.65 * tier - 0.05, 0.09, 1.27, mix(paint, SHADE, 0.14))
    flat.boxes([0.4, 15.7], -1, 0.55, 8, flat.dark)
    flat.truss(6.1, 0.9)


def _pier(flat: _Flat) -> None:
    for x in (5, 24):
        flat.boxes(x + np.array([-2.1, -0.8, 0.8, 2.1]), -1, 0.2, 4, flat.mid)
        flat.discs(x, 3.6, 2.6, flat.soft)
        flat.discs(x - 0.3, 3.85, 2.15, flat.pale)
        flat.boxes(x, 3.3, 5.3, 0.4, flat.warm)
    flat.boxes(14, -1, 7, 5.4, flat.soft)
    flat.boxes(12.9, -1, 4, 5.4, flat.pale)
    flat.shape(flat.mid, (10.3, 4.4), (17.7, 4.4), (14, 5.2))
    flat.line(flat.mid, 0.14, (10.6, 0.3), (17.4, 4.3))
    flat.add(solids.decal(shapes.oval((12.6, 3.1), 0.8, 4), flat.warm))
    flat.line(flat.mid, 0.26, (31.5, -1), (31.5, 5.6))
    flat.shape(NEON, (31.15, 5.6), (31.85, 5.6), (32.1, 6.4), (31.7, 6.2), (31.7, 7.1), (31.1, 6.3))
    flat.boxes(TILE / 2, [0.85, 1.25], TILE, 0.2, flat.mid)
    flat.boxes(np.arange(1, TILE, 3), -1, 0.16, 2.6, flat.mid)


def _warehouse(flat: _Flat) -> None:
    flat.wall(flat.pale, flat.mid)
    flat.boxes(np.arange(0.3, TILE, 0.6), 0, 0.05, 9, mix(flat.soft, flat.pale, 0.3))
    flat.boxes(np.arange(3, TILE, 6), 5.5, 4.1, 1.5, flat.dark)
    for x in np.arange(3, TILE, 6):
        flat.boxes(x + np.array([-1.33, 0, 1.33]), [5.6, 6.3], 1.2, 0.6, flat.lit)
    for left in (1, 20):
        for z in (0.1, 1.7, 3.3):
            for size, paint in ((1.1, mix(flat.pale, NEON, 0.3)), (0.75, flat.soft)):
                slots = [x for x in np.arange(0.75, 9, 1.5) if flat.chance.chance(0.55)]
                flat.boxes(np.add(slots, left), z, size, size, paint)
        flat.boxes(left + 4.5, [1.55, 3.15, 4.75], 9, 0.15, flat.warm)
        flat.boxes(left + np.arange(0, 9.1, 3), 0, 0.16, 4.9, flat.mid)
    flat.boxes(15, 0, 5.6, 4.4, flat.mid)
    flat.boxes(15, np.arange(0.05, 4, 0.4), 5, 0.33, flat.soft)
    flat.boxes([11.2, 32.5], 0, 0.6, _CEILING, flat.mid)
    flat.truss(7.6, 1.1)


def _scaffolds(flat: _Flat) -> None:
    for left, bays, floors in ((1, 4, 6), (22, 3, 4)):
        middle, levels = left + 1.75 * bays, 2.8 * np.arange(1, floors + 1)
        flat.boxes(left + 1.75, [0, 5.6], 3.5, 2.8, flat.pale)
        flat.boxes(left + 5.25, 2.8, 3.5, 2.8, mix(flat.pale, NEON, 0.3))
        flat.boxes(left + 3.5 * np.arange(bays + 1), -1, 0.45, levels[-1] + 2, flat.soft)
        flat.boxes(middle, levels, 3.5 * bays + 1, 0.35, flat.soft)
        poles = left + 0.8 + 1.75 * np.arange(2 * bays)
        flat.boxes(poles, -1, 0.07, levels[-1], flat.mid)
        flat.boxes(middle, np.arange(1.4, levels[-1] - 1, 1.4), 3.5 * bays - 1.4, 0.07, flat.mid)
        zigzag = ((poles[2 + n % 2], 1.4 * n) for n in range(2 * floors))
        flat.line(flat.warm, 0.12, *zigzag)
    flat.line(flat.dark, 0.1, *((18.2 + n % 2, n - 1.0) for n in range(20)))
    flat.boxes([18.2, 19.2], -1, 0.13, 19, flat.dark)


def _pipeworks(flat: _Flat) -> None:
    flat.wall(flat.pale, flat.dark)
    flat.boxes(np.arange(0, TILE, 2), 0, 0.05, 9, flat.soft)
    for z, bore, paint in ((6.2, 0.9, flat.soft), (5.3, 0.4, flat.warm), (2.9, 0.55, flat.soft)):
        flat.boxes(TILE / 2, z, TILE, bore, mix(paint, SHADE, 0.15))
        flat.boxes(TILE / 2, z + bore * 0.45, TILE, bore * 0.35, mix(paint, WHITE, 0.25))
        flat.boxes(np.arange(1 + z % 1, TILE, 4), z - 0.08, 0.22, bore + 0.16, flat.mid)
    for x in (6, 24):
        flat.boxes(x, 4, 0.8, _CEILING, flat.mid)
        flat.discs(x, 3.8, (2.2, 1.2), flat.mid)
        flat.boxes(x, 0, 4.4, 3.8, flat.mid)
        flat.boxes(x - 0.6, 0, 2.4, 3.8, flat.soft)
        flat.discs([x - 0.9, x + 0.9], 3.3, 0.5, flat.dark)
        flat.discs([x - 0.9, x + 0.9], 3.3, 0.4, flat.lit)
        for hub in (x - 0.9, x + 0.9):
            flat.line(NEON, 0.07, (hub, 3.3), (hub + 0.2, 3.55))
    flat.boxes([13, 14.2, 17, 32], 0, 0.45, 6.3, flat.soft)
    for radius, paint in ((0.55, flat.warm), (0.4, flat.soft), (0.14, flat.warm)):
        flat.discs([13, 17, 32], 4.2, radius, paint)


def _ruins(flat: _Flat) -> None:
    for left, tops in ((1, (7.5, 7.2, 6, 6.3, 4.1, 3.6, 1.5)), (19, (2, 3.9, 3.5, 6.4, 5.7, 6.8))):
        skyline = [(left + 1.5 * n + dx, top) for n, top in enumerate(tops) for dx in (0, 1.1)]
        flat.shape(flat.soft, (skyline[-1][0], -1), (left, -1), *skyline)
        for n, top in enumerate(tops):
            x, floors = left + 0.6 + 1.5 * n, np.arange(1, top - 1.4, 1.9)
            flat.boxes(x, floors, 0.7, 1.1, flat.mid if n % 3 else flat.pale)
            flat.line(flat.dark, 0.05, (x, top), (x + 0.1, top + 0.5), (x + 0.4, top + 0.7))
    for x in (12, 29.5):
        flat.shape(
            flat.mid,
            (x - 3, -1),
            (x + 3.4, -1),
            (x + 1.6, 1.2),
            (x + 0.6, 1.1),
            (x, 1.9),
            (x - 1.3, 1.2),
        )
    flat.line(flat.warm, 0.45, (15.6, 2), (13.8, 4.6), (11.6, 3.4))
    flat.shape(flat.mid, (11.9, 3.6), (10.8, 3.3), (11, 2.3), (11.9, 2.7))
    flat.shape(flat.warm, (14.6, 0.9), (18, 0.9), (18, 2), (16.6, 2), (16.5, 3), (15, 3))
    flat.boxes(15.7, 2.1, 1, 0.7, flat.pale)
    flat.boxes(16.3, 0, 4, 0.9, flat.dark)


def _foundry(flat: _Flat) -> None:
    flat.wall(mix(flat.pale, NEON, 0.3), flat.dark)
    flat.boxes(np.arange(0, TILE, 4.5), 0, 0.4, _CEILING, flat.mid)
    flat.truss(6.4, 0.8)
    for x in (6.7, 24.7):
        flat.shape(
            flat.mid,
            (x - 3, 0),
            (x + 3, 0),
            (x + 2.4, 4.4),
            (x + 0.9, 5.6),
            (x + 0.9, 20),
            (x - 0.9, 20),
            (x - 0.9, 5.6),
            (x - 2.4, 4.4),
        )
        flat.boxes(x, [3.6, 4.1], 4.8, 0.1, flat.dark)
        for radius, paint in ((1.7, flat.dark), (1.45, NEON), (1.05, LAMP)):
            arch = shapes.arc((x, 1.5), radius, 0, 180, 8).tolist()
            flat.shape(paint, (x - radius, 0), (x + radius, 0), *arch)
    flat.line(flat.dark, 0.08, (14.6, 6.4), (14.9, 5), (16.6, 6.4))
    flat.boxes(16.55, 0.8, 0.26, 3.7, LAMP)
    flat.shape(flat.dark, (14, 4.2), (14.9, 3.3), (16.6, 4.4), (15.3, 5.7))
    flat.line(NEON, 0.2, (16.6, 4.4), (15.3, 5.7))
    flat.boxes(16.5, 0, 3, 0.8, flat.soft)
    flat.boxes(16.5, 0.7, 2.6, 0.18, NEON)
    for x, z, radius in ((31.6, 3.6, 1.7), (33.9, 2.1, 1.1)):
        flat.add(solids.decal(shapes.star((x, z), radius, radius * 0.8, 12), flat.mid))
        flat.discs(x, z, radius * 0.3, flat.soft)


def _avenue(flat: _Flat) -> None:
    for x, top, paint in ((5, 12, flat.mid), (14.5, 5.4, flat.soft), (28, 9, flat.mid)):
        flat.boxes(x, -1, 9, top + 1, paint)
        flat.boxes(x, top, 9.4, 0.25, flat.dark)
        panes, floors = x + np.arange(-3.3, 3.4, 1.65), np.arange(3.9, top - 1, 1.8)
        flat.boxes(panes, floors, 1.0, 1.15, flat.dark)
        flat.boxes(panes[flat.chance.below(2) :: 2], floors, 0.86, 1.0, flat.lit)
        flat.boxes(x + np.array([-2.9, 0, 2.9]), 0.3, 2.6, 2.3, flat.pale)
        flat.boxes(x, 2.6, 8.8, 0.6, flat.warm)
        flat.boxes(x + np.arange(-4, 4.1, 1.0), 2.5, 0.5, 0.7, flat.lit)
    flat.boxes([21.2, 34.3], -1, 0.22, 4, flat.dark)
    for dx, z, radius in ((-0.6, 3.4, 0.9), (0.6, 3.5, 0.85), (0, 4.3, 1.0)):
        flat.discs([21.2 + dx, 34.3 + dx], z, radius, flat.dark)


def _rooftops(flat: _Flat) -> None:
    flat.line(flat.mid, 0.13, (3.4, -1), (3.9, 2.8), (6.4, 0.6), (3.6, 0.6), (6.1, 2.8), (6.6, -1))
    flat.boxes(5, 2.8, 3.2, 2.5, flat.soft)
    flat.boxes(5, [3.2, 4, 4.8], 3.3, 0.09, flat.dark)
    flat.shape(flat.mid, (3.1, 5.3), (6.9, 5.3), (5, 6.4))
    flat.boxes([10, 12, 32], -0.2, 1.7, 1.7, flat.soft)
    flat.discs([10, 12, 32], 0.9, 0.5, flat.mid)
    flat.boxes([17, 20, 23], -1, 0.16, 4, flat.mid)
    flat.boxes(20, 2.7, 8, 3, flat.dark)
    flat.boxes(20, 2.9, 7.6, 2.6, flat.warm)
    flat.discs(18, 4.2, 1.1, flat.lit)
    flat.boxes(18, 3.3, 0.62, 1.15, flat.dark)
    flat.shape(
        flat.dark,
        (17.69, 4.45),
        (18.31, 4.45),
        (18.1, 4.85),
        (18.1, 5.2),
        (17.9, 5.2),
        (17.9, 4.85),
    )
    flat.line(flat.lit, 0.2, *((19.8 + 0.45 * n, 4.1 + 0.7 * (n % 2)) for n in range(9)))
    flat.boxes(21.6, 3.4, 3, 0.18, flat.pale)
    flat.shape(flat.soft, (26, -1), (29.6, -1), (29.6, 3), (26, 2.3))
    flat.boxes(28.4, 0, 1.1, 2.1, flat.lit)
    flat.line(flat.mid, 0.08, (34.5, -1), (34.5, 6))
    flat.boxes(34.5, [4.4, 5, 5.6], 1.5, 0.06, flat.mid)


def _roadblock(flat: _Flat) -> None:
    for x in (3, 21):
        flat.shape(mix(flat.soft, LAMP, 0.4), (x + 1, 5.2), (x + 4, -1), (x + 9, -1))
        flat.line(
            flat.mid,
            0.14,
            (x - 1.2, -1),
            (x - 0.9, 4),
            (x + 1.1, 1.5),
            (x - 1.1, 1.5),
            (x + 0.9, 4),
            (x + 1.2, -1),
        )
        flat.boxes(x, 4, 2.6, 0.9, flat.mid)
        flat.boxes([x - 1.1, x + 1.1], 4.9, 0.1, 1, flat.mid)
        flat.shape(flat.dark, (x - 1.7, 5.9), (x + 1.7, 5.9), (x, 6.6))
        flat.discs(x + 1, 5.2, 0.3, LAMP)
        van = x + 8.5
        flat.shape(
            flat.pale, (van, 0.3), (van + 5.6, 0.3), (van + 5.6, 1.5), (van + 4.6, 2.8), (van, 2.8)
        )
        flat.boxes(van + 2.8, 1.1, 5.6, 0.35, flat.mid)
        flat.boxes(van + np.array([1, 2.4, 3.9]), 1.8, 1.05, 0.65, flat.dark)
        flat.boxes(van + 3.2, 2.8, 0.6, 0.26, NEON)
        flat.boxes(van + 3.9, 2.8, 0.6, 0.26, WHITE)
        flat.discs([van + 1.1, van + 4.4], 0.4, 0.55, flat.dark)
    flat.line(flat.dark, 0.04, *((0.25 * n, 0.6 + 0.55 * (n % 2)) for n in range(4 * TILE + 1)))


def _square(flat: _Flat) -> None:
    flat.discs(11, 5.6, (2.7, 2.5), flat.mid)
    flat.boxes(11, -1, 16, 5.6, flat.mid)
    flat.boxes(np.arange(4.9, 17.5, 1.75), 1.2, 0.7, 2.3, flat.lit)
    flat.boxes(np.arange(4, 18.1, 1.75), 0.6, 0.6, 3.6, flat.pale)
    flat.boxes(11, [0.1, 4.1], 16.6, 0.55, flat.soft)
    flat.shape(flat.soft, (5.5, 4.6), (16.5, 4.6), (11, 6.5))
    flat.discs(11, 5.35, 0.6, flat.lit)
    flat.line(flat.dark, 0.08, (11, 5.8), (11, 5.35), (11.3, 5.2))
    for side in (-1, 1):
        jet = shapes.arc((28 + 1.3 * side, 1), (1.3, 3), 0, 180, 8).tolist()
        flat.line(flat.pale, 0.1, *jet)
    flat.boxes(28, 0, 0.5, 2.6, flat.soft)
    flat.shape(flat.soft, (26.6, 2.7), (27.5, 2.1), (28.5, 2.1), (29.4, 2.7))
    flat.boxes(28, -1, 6.4, 2.1, flat.soft)
    for n, x in enumerate(np.arange(19.4, TILE + 2.6, 0.8)):
        z = 5.9 - np.sin(np.pi * n / 23)
        flat.shape(
            (flat.warm, flat.lit, flat.pale)[n % 3], (x - 0.3, z), (x + 0.3, z), (x, z - 0.6)
        )


PLACES: dict[str, tuple[str, Callable[[_Flat], None]]] = {
    paint.__name__[1:]: (district, paint)
    for district, painters in (
        ("docks", (_quay, _yard, _pier, _warehouse)),
        ("works", (_scaffolds, _pipeworks, _ruins, _foundry)),
        ("downtown", (_avenue, _rooftops, _roadblock, _square)),
    )
    for paint in painters
}


def place(name: str) -> Model:
    district, paint = PLACES[name]
    paint(flat := _Flat(district, name))
    return Model(flat.mesh(BACK - 1.3 if name in INDOORS else BACK + 1.5))
