"""The city's trees, palms and flowers."""

import math

import numpy as np

from fliperama.mesh import Color, Mesh, join, mix, rgb, shapes, solids
from fliperama_models.horizonte.kit import (
    CHALK,
    Parts,
    darker,
    laid,
    modelled,
    patch,
    post,
    slab,
    stem,
    stripes,
)

BARK, LEAF, CLAY = rgb(0x8A5A3A), rgb(0x52B84E), rgb(0xD9673E)

_PUFFS = (
    (0, 0, 4.7, 1.65),
    (1.15, 0.3, 3.95, 1.15),
    (-1.05, 0.55, 4.05, 1.2),
    (-0.1, -1.1, 3.9, 1.1),
)


def foliage(radius: float, color: Color, sides: int) -> Mesh:
    ball = solids.sphere((radius, radius, radius * 0.85), color, sides)
    return ball.with_gradient(2, darker(color, 0.12), mix(color, rgb(0xFFF6B0), 0.22))


def _tree(color: Color, fine: bool) -> Parts:
    trunk = stem(0.27, 3.6, BARK, sides=7 if fine else 4, top=0.17)
    if not fine:
        return [trunk, foliage(2.1, color, 7).placed((0, 0, 4.45))]
    bough = stem(0.12, 1.5, BARK, sides=5, top=0.08).placed((0, 0, 2.3), roll=-0.7)
    crown = [foliage(radius, color, 9).placed((x, y, z)) for x, y, z, radius in _PUFFS]
    return [trunk, bough, *crown, laid(stripes(0, 0, 1.1, 1.1, darker(BARK, 0.3), 4))]


@modelled
def tree(fine: bool) -> Parts:
    return _tree(LEAF, fine)


@modelled
def yellow_ipe(fine: bool) -> Parts:
    return _tree(rgb(0xFFCB2E), fine)


@modelled
def pink_ipe(fine: bool) -> Parts:
    return _tree(rgb(0xF585BE), fine)


@modelled
def palm(fine: bool) -> Parts:
    rings, parts = 6 if fine else 2, []
    heights = np.linspace(0, 6.6, rings + 1)
    leans = 0.9 * (heights / 6.6) ** 2
    for n in range(rings):
        rise, run = heights[n + 1] - heights[n], leans[n + 1] - leans[n]
        ring = post(
            0.2,
            math.hypot(rise, run) + 0.05,
            mix(rgb(0xC79A62), BARK, n % 2 * 0.35),
            sides=7 if fine else 4,
            top=0.26,
        )
        parts.append(ring.placed((leans[n], 0, heights[n]), roll=-math.atan2(run, rise)))
    halves = (
        ((0, 0.08), (1.2, 0.58), (3, 0.0))
        if not fine
        else ((0, 0.08), (0.7, 0.46), (1.5, 0.58), (2.3, 0.4), (3.1, 0.01))
    )
    outline = shapes.polygon(*halves, *((x, -half) for x, half in halves[::-1] if half))
    blade = solids.extrusion(outline, 0.07, LEAF).placed(pitch=math.pi / 2)
    blade.positions[:, 2] += blade.positions[:, 0] * (0.75 - 0.33 * blade.positions[:, 0])
    blade = blade.with_gradient(0, rgb(0x2F9A48), rgb(0x7AD65A))
    count = 8 if fine else 5
    parts += [
        blade.placed((0.9, 0, 6.6), heading=n * math.tau / count, roll=0.25 * (n % 2) - 0.1)
        for n in range(count)
    ]
    nuts = [
        solids.sphere(0.2, rgb(0x7BA83A), 5).placed((0.9 + x, y, 6.35))
        for x, y in ((0.3, 0), (-0.2, 0.25), (-0.1, -0.3))
    ]
    return parts + nuts * fine


def pot_plant(fine: bool, pot: Color = CLAY) -> Mesh:
    sides = 8 if fine else 4
    puffs = ((0, 0, 1.1, 0.58), (0.08, 0, 1.75, 0.42)) if fine else ((0, 0, 1.3, 0.65),)
    return join(
        post(0.3, 0.65, pot, sides=sides, top=0.42),
        *(foliage(radius, LEAF, sides).placed((x, y, z)) for x, y, z, radius in puffs),
    )


def flower_bed(width: float, depth: float, blossom: Color, fine: bool) -> Mesh:
    x, y = (
        each.ravel()
        for each in np.meshgrid(
            np.arange(0.4 - width / 2, width / 2, 0.75), np.arange(0.4 - depth / 2, depth / 2, 0.7)
        )
    )
    leaves = laid(patch(shapes.star((0, 0), 0.42, 0.14, 5), LEAF), z=0.16)
    flowers = [
        join(
            patch(shapes.rounded(shapes.star((0, 0), 0.27, 0.09, 5), 1, cut=0.3), color),
            patch(shapes.oval((0, 0), 0.06, 5), rgb(0xF59A1E), 2),
        )
        for color in (blossom, mix(blossom, CHALK, 0.4), blossom, CHALK)
    ]
    blooms = [
        join(leaves, flowers[n * 7 % 11 % 4].placed((0, 0, 0.3), pitch=-1.15))
        .placed((a + 0.12 * math.sin(b * 9), b + 0.12 * math.sin(a * 7), 0), heading=math.sin(n))
        .unlined()
        for n, (a, b) in enumerate(zip(x, y, strict=True))
        if fine
    ]
    bed = slab((width, depth, 0.15), rgb(0x2F8A48) if fine else mix(LEAF, blossom, 0.5))
    return join(bed, *blooms)
