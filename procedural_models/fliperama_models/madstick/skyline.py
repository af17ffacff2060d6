"""Three depths of skyline: two of towers, and in front of them what each district is known by."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import (
    Color,
    Drawing,
    Gradient,
    Mesh,
    Model,
    Point,
    Shape,
    join,
    mix,
    shapes,
    solids,
)
from fliperama.sim import Stream
from fliperama_models.madstick.sky import LAMP, NEON, PALETTES, SHADE

TILE = 36
_FOOT, _MIST = -14.0, -1.9


class _Cutout:
    """One layer of card, dark at the top and misty at the street. A light one has no trim."""

    def __init__(self, district: str, depth: int, light: bool) -> None:
        self.palette, self.light = PALETTES[district], light
        self.chance = Stream(depth, district)
        self.color = mix(self.palette.stone, self.palette.haze, (0.0, 0.36, 0.62)[depth])
        self._mist = mix(self.color, self.palette.haze, 0.62)
        self._clear_at = 1.6 + 1.4 * depth
        self.body = self._tone(self.color, 0)
        self.sunny, self.shaded = self._tone(self.palette.haze, 0.2), self._tone(SHADE, 0.18)
        self._glass = mix(self.color, LAMP, 0.62 - 0.16 * depth)
        if not self.palette.night:
            self._glass = mix(self.color, mix(self.palette.haze, self.palette.sun, 0.4), 0.62)
        self._art, self._struts, self._lights = Drawing(), list[Mesh](), list[Mesh]()

    def _tone(self, towards: Color, amount: float) -> Color | Gradient:
        top, foot = mix(self.color, towards, amount), mix(self._mist, towards, amount / 2)
        return Gradient.vertical(self._clear_at, top, _MIST, foot)

    def fill(self, shape: Shape, paint: Color | Gradient | None = None) -> None:
        self._art.fill(shape, paint or self.body)

    def trim(self, shape: Shape, paint: Color | Gradient | None = None) -> None:
        if not self.light:
            self.fill(shape, paint)

    def mass(self, *roof: Point, paint: Color | Gradient | None = None) -> None:
        """A roof line from left to right, and all that is under it."""
        (left, _), (right, _) = roof[0], roof[-1]
        self.fill(shapes.polygon((right, _MIST), (left, _MIST), *roof), paint)

    def line(self, start: Point, end: Point, width: float = 0.07) -> None:
        quad = shapes.polygon(*shapes.stroke([start, end], width)[[0, 1, 7, 8]])
        if self.light:  # a soft edge would make two triangles ten
            self._struts.append(solids.decal(quad, self.color))
        else:
            self.fill(quad)

    def lattice(self, start: Point, end: Point, width: float, bays: int) -> None:
        a, b = np.array(start), np.array(end)
        side = (b - a)[::-1] * (1, -1) / np.linalg.norm(b - a) * width / 2
        zigzag = [a + (b - a) * n / bays + side * (-1) ** n for n in range(bays + 1)]
        for first, second in ((a + side, b + side), (a - side, b - side), *pairwise(zigzag)):
            self.line(tuple(first), tuple(second))

    def lamps(
        self, x: ArrayLike, z: ArrayLike, width: float, height: float, color: Color | None = None
    ) -> None:
        self._lights.append(solids.panes(x, z, width, height, color or self._glass))

    def tower(self, left: float, width: float, top: float, windows: float) -> None:
        right, middle, roof = left + width, left + width / 2, self.chance.below(4)
        step, side = width * 0.18, right - width * 0.24
        crown: list[Point] = [
            [(left, top), (right, top)],
            [
                (left, top - 0.6), (left + step, top - 0.6), (left + step, top),
                (right - step, top), (right - step, top - 0.6), (right, top - 0.6),
            ],
            [(left, top + 0.3), (right, top - 0.6)],
            [(left, top - 0.6), (middle - 0.1, top), (middle, top + 1.3), (middle + 0.1, top),
             (right, top - 0.6)],
        ][roof]  # fmt: skip
        self.mass(*crown)
        eaves = top - 0.6 * bool(roof)
        if not self.light:
            self.mass((side, eaves), (right, eaves), paint=self.sunny)
        if roof == 0:
            self.trim(shapes.rectangle((middle, top), (width + 0.16, 0.1)))
            self.trim(shapes.rectangle((left + 0.55, top + 0.48), (0.5, 0.46), 0.06))
            self.trim(
                shapes.polygon(
                    (left + 0.24, top + 0.7), (left + 0.86, top + 0.7), (left + 0.55, top + 0.92)
                )
            )
            for x in (left + 0.38, left + 0.72):
                self.trim(shapes.rectangle((x, top + 0.15), (0.05, 0.3)))
        elif roof == 1:
            self.trim(shapes.rectangle((middle, top + 0.5), (0.05, 1)))
            self.trim(shapes.oval((middle, top + 1), 0.06, 8), NEON)
        across, up = np.meshgrid(
            np.arange(left + 0.3, side - 0.15, 0.36), np.arange(eaves - 0.45, -0.9, -0.48)
        )
        lit = self.chance.uniforms(across.size) < windows * (0.4 if self.light else 1)
        self.lamps(across.ravel()[lit], up.ravel()[lit], 0.19, 0.25)

    def mesh(self) -> Mesh:
        mist = solids.panes(TILE / 2, (_FOOT + _MIST) / 2, TILE, _MIST - _FOOT, self._mist)
        hard = join(mist, *self._struts, *self._lights)
        return join(self._art.mesh(), replace(hard, normals=np.zeros_like(hard.positions)))


def _crane(cut: _Cutout, x: float, top: float) -> None:
    for leg in (x - 0.9, x + 0.9):
        cut.mass((leg - 0.12, top), (leg + 0.12, top))
    for low in (top - 3.4, top - 1.7):
        cut.line((x - 0.9, low), (x + 0.9, low + 1.7), 0.1)
        cut.line((x - 0.9, low), (x + 0.9, low), 0.14)
    cut.lattice((x - 5, top), (x + 2.4, top), 0.36, 14)
    for foot in (x - 4.6, x - 0.9, x + 0.9, x + 2.3):
        cut.line((foot, top + 0.15), (x - 0.2, top + 1.6), 0.06 + 0.06 * (abs(foot - x) < 1))
    cut.fill(shapes.rectangle((x + 1.3, top + 0.5), (1.4, 0.66)))
    cut.lamps(x + np.array([0.9, 1.25]), top + 0.55, 0.24, 0.24)
    for end in (x - 4.1, x - 3.1):
        cut.line((x - 3.6, top), (end, top - 1.1), 0.04)
    cut.fill(shapes.rectangle((x - 3.6, top - 1.4), (1.6, 0.62)), mix(cut.color, NEON, 0.55))
    cut.lamps(x - 3.6 + np.linspace(-0.6, 0.6, 6), top - 1.4, 0.05, 0.46, cut.color)


def _docks(cut: _Cutout) -> None:
    for column, high in enumerate((2, 3, 3, 2, 3, 1)):
        for tier in range(high):
            paint = (cut.sunny, cut.body, cut.shaded)[(column + 2 * tier + tier // 2) % 3]
            cut.fill(shapes.rectangle((5.2 + 1.3 * column, 0.27 + 0.54 * tier), (1.24, 0.5)), paint)
    cut.mass((12.8, 2.2), (14.6, 2.2), (14.6, 1.2), (15.2, 1.2))
    cut.fill(shapes.rectangle((13.5, 2.4), (2.2, 0.5)), cut.shaded)
    cut.fill(shapes.polygon((14.7, 1.2), (15.2, 1.2), (15.35, 2.3), (14.85, 2.3)), cut.shaded)
    cut.line((13.3, 2.6), (13.3, 3.6))
    cut.lamps(np.linspace(12.7, 14.3, 5), 2.43, 0.28, 0.2)
    cut.lamps(np.tile([13.2, 13.7, 14.2], 2), np.repeat([1.6, 0.9], 3), 0.18, 0.24)
    cut.fill(
        shapes.polygon((1.6, 0.6), (3.6, _MIST), (15.6, _MIST), (16, 0), (4.4, 0), (4, 0.5)),
        cut.shaded,
    )
    cut.lamps(np.arange(5, 15, 1.1), -0.4, 0.14, 0.14)
    _crane(cut, 18.4, 3.9)
    for left in (21, 24.2):
        cut.mass((left, 0.3), (left + 1.6, 1.1), (left + 3.2, 0.3))
        cut.trim(shapes.oval((left + 1.6, 0.45), 0.24), cut.sunny)
        cut.trim(shapes.rectangle((left + 1.6, -1), (1.7, 1.7)), cut.shaded)
    _crane(cut, 33.2, 3.2)


def _works(cut: _Cutout) -> None:
    for x, top in ((3.2, 4.4), (4.6, 3.5), (22.5, 4.0)):
        for n in range(7):
            smoke = mix(cut.color, cut.palette.haze, 0.25 + 0.035 * n)
            place = x - 0.09 * n * n - 0.1 * n, top + 0.2 + 0.36 * n
            cut.trim(shapes.oval(place, 0.26 + 0.1 * n), (*smoke[:3], 0.8 - 0.1 * n))
        cut.mass((x - 0.42, -1), (x - 0.24, top), (x + 0.24, top), (x + 0.42, -1))
        cut.lamps(x, [top - 0.35, top - 0.95], 0.53, 0.26, mix(cut.color, NEON, 0.55))
    teeth = [(0.6 + 1.5 * n + dx, z) for n in range(6) for dx, z in ((0, 0.5), (1.45, 1.3))]
    cut.mass(*teeth)
    cut.lamps(np.arange(1.2, 9.2, 0.75), -0.1, 0.5, 0.5, mix(cut.color, LAMP, 0.6))
    waist = [(1.9, -1.5), (1.3, 0.3), (1.05, 1.5), (1.05, 2.1), (1.15, 2.7)]
    cut.mass(*((13 - r, z) for r, z in waist), *((13 + r, z) for r, z in waist[::-1]))
    cut.trim(
        shapes.polygon(
            *((13 + r, z) for r, z in waist), *((13 + r * 0.55, z) for r, z in waist[::-1])
        ),
        cut.sunny,
    )
    for x in (17.2, 18.9, 20.6):
        cut.mass(*map(tuple, shapes.arc((x, 1.3), (0.75, 0.5), 180, 0, 6)))
        cut.trim(shapes.rectangle((x + 0.45, -0.3), (0.2, 3.2)), cut.sunny)
    cut.lattice((17, 2), (21, 2), 0.3, 10)
    cut.lattice((21, 2), (27, -0.4), 0.3, 12)
    cut.lattice((29, 0), (29, 2.2), 1.3, 3)
    cut.fill(shapes.oval((29, 2.9), (1.2, 0.95), 18))
    cut.trim(shapes.oval((29.4, 3.15), (0.5, 0.36)), cut.sunny)
    cut.mass((26, 0.1), (31.5, 0.1), (31.5, 1), (35, 1))
    cut.lamps(np.arange(32, 35, 0.6), 0.4, 0.3, 0.4)


def _downtown(cut: _Cutout) -> None:
    blocks = (0.4, 3, 3.4), (4, 2.6, 1.5), (8.6, 3.2, 2.4), (14, 2.4, 4.2), (17, 3.4, 1.1)
    for left, width, top in (*blocks, (23, 3, 3), (27.5, 2.4, 1.9), (32, 3, 1.2)):
        cut.tower(left, width, top, 0.6)
    for x, z in ((3.55, 1.6), (13.8, 2.1), (26.2, 1.3)):
        cut.trim(shapes.rectangle((x, z), (0.86, 2.26), 0.4), (*NEON[:3], 0.22))
        cut.lamps(x, z, 0.5, 1.9, mix(cut.color, NEON, 0.7))
        cut.lamps(x, z, 0.38, 1.78, mix(cut.color, SHADE, 0.6))
        cut.lamps(x, z + np.linspace(-0.6, 0.6, 4), 0.2, 0.26)
    for x in (19.2, 33.4):
        cut.lattice((x, 0.4), (x, 2.1), 1.5, 3)
        cut.fill(shapes.rectangle((x, 2.7), (3, 1.4)), cut.shaded)
        cut.fill(shapes.rectangle((x, 2.7), (2.8, 1.2)), mix(cut.color, cut.palette.haze, 0.6))
        cut.fill(shapes.oval((x - 0.8, 2.7), 0.42, 12), mix(cut.color, NEON, 0.6))
        cut.lamps(x + 0.5, [2.95, 2.68], 1.3, 0.15, cut.color)
        cut.lamps(x + 0.2, 2.41, 0.7, 0.15, cut.color)


_LANDMARKS: dict[str, Callable[[_Cutout], None]] = {
    "docks": _docks,
    "works": _works,
    "downtown": _downtown,
}


def skyline(district: str = "docks", depth: int = 0) -> Model:
    """One tile, in the metres that it covers on screen, with the horizon at z = 0."""

    def build(light: bool) -> Mesh:
        cut, x = _Cutout(district, depth, light), 0.0
        if depth == 0:
            _LANDMARKS[district](cut)
        tallest = (2.2 + 1.1 * depth) * (1.05 if cut.palette.night else 1)
        while depth and x < TILE - 1.3:
            width = min(cut.chance.uniform(1.3, 2.6), TILE - x)
            cut.tower(x, width, tallest * cut.chance.uniform(0.2, 1), 0.7 - 0.2 * depth)
            x += width + cut.chance.uniform(0, 0.9) * (depth < 2)
        return cut.mesh()

    return Model(build, flat=True)
