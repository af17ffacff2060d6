"""The street market."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from fliperama.mesh import Color, Mesh, Model, join, rgb, shapes, solids
from fliperama_models.horizonte.garlands import bunting
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    GREEN,
    IRON,
    ORANGE,
    PINK,
    RED,
    STEEL,
    WOOD,
    YELLOW,
    Parts,
    ball,
    darker,
    modelled,
    on_wall,
    patch,
    post,
    repeated,
    slab,
    stripes,
)

_COUNTER, _TRAYS = 0.9, (-0.98, 0, 0.98)


def _booth(color: Color, fine: bool) -> Parts:
    """A counter under a striped roof, which also covers the seller behind it."""
    roof = shapes.polygon((-1, 2.7), (-1, 2.95), (0.3, 3.45), (1.6, 2.95), (1.6, 2.7), (0.3, 3.3))
    band = solids.extrusion_x(roof, 3.4 / 7, color)
    cloth = stripes(np.linspace(-1.2, 1.2, 5), 0.45, 0.3, 0.7, CREAM)
    pale = solids.extrusion_x(shapes.grown(roof, 0.01), 3.4 / 7, CREAM).unlined()
    return [
        slab((3, 1.1, _COUNTER - 0.08), color),
        slab((3.15, 1.2, 0.08), WOOD, z=_COUNTER - 0.08),
        on_wall(cloth, 0, 0.55),
        repeated(slab((0.07, 0.07, 2.4), STEEL), [-1.5, 1.5], 0.3, _COUNTER),
        band.placed(scale=(7, 1, 1)),
        repeated(pale, np.array([-2, 0, 2]) * 3.4 / 7),
        *[ball(0.13, CREAM, (0, 0.3, 3.1)).lamp().unlined()] * fine,
    ]


def _heap(color: Color, fine: bool) -> Mesh:
    if not fine:
        return slab((0.72, 0.72, 0.16), color)
    fruit = ball(0.135, color, (0, 0, 0.08))
    low, high = np.array([-0.25, 0, 0.25]), np.array([-0.125, 0.125])
    return join(repeated(fruit, low, low[:, None]), repeated(fruit, high, high[:, None], 0.18))


def _catch(color: Color, fine: bool) -> Mesh:
    ice = slab((0.76, 0.8, 0.04), CHALK)
    outline = shapes.polygon(
        (-0.36, 0), (-0.2, -0.1), (0.05, -0.1), (0.22, -0.02), (0.36, -0.1),
        (0.36, 0.1), (0.22, 0.02), (0.05, 0.1), (-0.2, 0.1),
    )  # fmt: skip
    fish = join(
        solids.extrusion(outline, 0.07, color),
        patch(shapes.oval((-0.23, 0.02), 0.025, 5), IRON, 1.6),
    )
    return join(ice, *[repeated(fish.placed(pitch=-0.8), 0, [-0.25, 0, 0.25], 0.12)] * fine)


def _bouquets(color: Color, fine: bool) -> Mesh:
    if not fine:
        return slab((0.6, 0.6, 0.5), color)
    bunch = join(
        post(0.08, 0.4, GREEN, sides=5, top=0.19), ball(0.11, color, (0.1, 0, 0.46), 5).radial(3)
    )
    return repeated(bunch, [-0.2, 0.2, 0], [-0.2, -0.2, 0.2], [0, 0, 0.12])


def _stall(
    color: Color, goods: Callable[[Color, bool], Mesh], colors: tuple[int, ...], fine: bool
) -> Parts:
    return [
        *_booth(color, fine),
        repeated(slab((0.86, 0.9, 0.12), rgb(0xD9A566)), _TRAYS, 0, _COUNTER),
        *(
            goods(rgb(code), fine).placed((x, 0, _COUNTER + 0.12))
            for x, code in zip(_TRAYS, colors, strict=True)
        ),
    ]


STALLS: dict[str, Callable[[], Model]] = {
    f"stall.{name}": modelled(partial(_stall, color, goods, colors))
    for name, color, goods, colors in (
        ("fruit", ORANGE, _heap, (0xFF9A24, 0xE8413F, 0xFFD83A)),
        ("greens", GREEN, _heap, (0x7BC043, 0x8A4FB8, 0xF05A3A)),
        ("fish", BLUE, _catch, (0x8FA8C8, 0xF58C78, 0x6F8FB0)),
        ("flowers", PINK, _bouquets, (0xFFD83A, 0xFF5F8F, 0xB88AF5)),
    )
}


@modelled
def pastel_stall(fine: bool) -> Parts:
    pastry = solids.extrusion(shapes.arc((0, 0), (0.17, 0.2), 0, 180, 5), 0.07, rgb(0xF0B44A))
    return [
        *_booth(RED, fine),
        slab((2.2, 0.08, 0.62), YELLOW, 0, -1.05, 2.72).lamp(0.5),
        slab((1.4, 0.7, 0.06), CHALK, -0.65, 0, _COUNTER),
        *[repeated(pastry, [-1.05, -0.65, -0.25], [[-0.2], [0.1]], _COUNTER + 0.06)] * fine,
        post(0.3, 0.28, STEEL, 0.95, 0.1, _COUNTER, sides=10 if fine else 5, top=0.4),
        post(0.34, 0.02, rgb(0xD9902A), 0.95, 0.1, _COUNTER + 0.28, sides=10 if fine else 5),
        post(0.06, 0.28, RED, 0.25, -0.35, _COUNTER, top=0.03),
        post(0.06, 0.28, YELLOW, 0.42, -0.35, _COUNTER, top=0.03),
    ]


@modelled
def market_flags(fine: bool) -> Parts:
    """Poles on both kerbs of a street along Y, with flags between and a banner at each end."""
    rows, kerb, top = [-13, -6.75, 2.25, 13], 6.35, 6
    zigzag = (
        bunting((-kerb * side, start, top), (kerb * side, end, top))
        for start, end in pairwise(rows)
        for side in ((1, -1) if fine else (1,))
    )
    banner = join(
        slab((6, 0.08, 1.1), darker(GREEN, 0.2), z=4.7), slab((2 * kerb, 0.04, 0.04), IRON, z=5.8)
    )
    return [
        repeated(post(0.08, top + 0.1, CHALK, sides=5), [[-kerb], [kerb]], rows),
        *zigzag,
        repeated(banner, 0, [rows[0], rows[-1]]),
    ]
