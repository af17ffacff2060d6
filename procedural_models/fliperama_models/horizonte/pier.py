"""The pier. It runs west from the origin, which is on the edge of the promenade."""

import math
from itertools import pairwise

import numpy as np

from fliperama.mesh import Mesh, join, mix, rgb, shapes, solids
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    IRON,
    RED,
    STEEL,
    WOOD,
    Parts,
    darker,
    laid,
    modelled,
    patch,
    post,
    repeated,
    slab,
    stem,
    stripes,
    swept,
)

DECK = 1.2
HALF_WIDTH, RAMP = 3, 10
NECK, TIP, HALF_HEAD = -56, -66, 11
"""Where the head begins and ends, and half its length along the shore."""

BEACON = (-61, -8)
_PLANK, _THICKNESS = rgb(0xD2A068), 0.22


def _beacon(fine: bool) -> Mesh:
    sides = 12 if fine else 6
    bands = (
        stem(1.2 - 0.1 * n, 1.3, color, sides=sides, top=1.1 - 0.1 * n).placed((0, 0, 1.3 * n))
        for n, color in enumerate((CHALK, RED, CHALK, RED))
    )
    return join(
        *bands,
        post(1.25, 0.2, IRON, z=5.2, sides=sides),
        post(0.6, 1, CREAM, z=5.4, sides=sides).lamp(),
        post(0.95, 0.8, RED, z=6.4, sides=sides, top=0),
    )


@modelled
def pier(fine: bool) -> Parts:
    under, head = DECK - _THICKNESS, (NECK + TIP) / 2
    ramp = shapes.polygon((0, 0), (-RAMP, DECK), (-RAMP, -0.2), (0, -0.2))
    pile = stem(0.24, under + 1.5, darker(WOOD, 0.3), sides=7 if fine else 4, top=0.22)
    pile = pile.placed((0, 0, -1.5))
    gap = 0.7 if fine else 1.4

    def planks(west: float, east: float, width: float) -> Mesh:
        x = np.arange(east - gap, west, -gap)
        return laid(
            stripes(x[::3] + gap / 2, 0, gap, width, mix(_PLANK, CREAM, 0.2)),
            stripes(x, 0, 0.05, width, darker(_PLANK, 0.3), 2),
        )

    return [
        solids.extrusion(ramp, 2 * HALF_WIDTH, _PLANK),
        slab((-NECK - RAMP, 2 * HALF_WIDTH, _THICKNESS), _PLANK, (NECK - RAMP) / 2, 0, under),
        slab((NECK - TIP, 2 * HALF_HEAD, _THICKNESS), _PLANK, head, 0, under),
        # Over the dry sand it is boarded in, so that nobody wedges himself under it.
        slab((29, 2 * HALF_WIDTH - 0.7, under + 1.5), darker(WOOD, 0.45), -RAMP - 14.5, 0, -1.5),
        repeated(pile, np.arange(-RAMP - 1, NECK, -4.4), [[-2.75], [2.75]]),
        repeated(pile, [[NECK - 0.3], [TIP + 0.3]], np.linspace(-10.7, 10.7, 6)),
        planks(-RAMP, 0, 2 * HALF_WIDTH).placed(roll=-math.atan2(DECK, RAMP)),
        planks(NECK, -RAMP, 2 * HALF_WIDTH).placed((0, 0, DECK)),
        planks(TIP, NECK, 2 * HALF_HEAD).placed((0, 0, DECK)),
        _beacon(fine).placed((*BEACON, DECK)),
    ]


@modelled
def pier_railing(fine: bool) -> Parts:
    side, neck, tip, end = HALF_WIDTH - 0.12, NECK - 0.12, TIP + 0.12, HALF_HEAD - 0.12
    north = [(-1, side, DECK / RAMP), (-RAMP, side, DECK), (neck, side, DECK), (neck, end, DECK)]
    north.append((tip, end, DECK))
    corners = np.array(north + [(x, -y, z) for x, y, z in north[::-1]])
    rail = np.array([(-1, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)])
    parts = [repeated(slab((0.16, 0.16, 1.12), CHALK), *corners[-1])]
    for start, stop in pairwise(corners):
        feet = np.linspace(start, stop, round(math.dist(start, stop) / (2.2 if fine else 4.4)) + 1)
        parts += [
            repeated(slab((0.16, 0.16, 1.12), CHALK), *feet[:-1].T),
            swept(feet[[0, -1]], rail * (0.1, 0.05) + (0, 1), BLUE),
            swept(feet[[0, -1]], rail * 0.04 + (0, 0.55), CHALK),
        ]
    arch = join(
        repeated(slab((0.3, 0.3, 5.2), CHALK), [-side, side]),
        slab((6.6, 0.36, 1), darker(BLUE, 0.2), z=4.3, bevel=0.08 * fine),
        slab((6.9, 0.6, 0.14), CREAM, z=5.3).lamp(),
    )
    return [*parts, arch.placed((-1, 0, 0), heading=math.pi / 2)]


@modelled
def fishing_spot(fine: bool) -> Parts:
    """A spare rod in its rest, which leans out backwards over the water."""
    sides = 9 if fine else 5
    rod = join(stem(0.03, 2.8, IRON, sides=4, top=0.012), post(0.045, 0.6, RED, sides=5)).placed(
        (-0.55, 0, 0.3), pitch=-0.5
    )
    return [
        slab((0.5, 0.34, 0.34), RED, -0.55, bevel=0.04 * fine),
        rod,
        post(0.18, 0.4, STEEL, 0.55, sides=sides, top=0.24),
        laid(patch(shapes.oval((0.55, 0), 0.2, sides), rgb(0x55CCEB)), z=0.4),
        laid(patch(shapes.rectangle((0, -0.75), (1.5, 1), 0.15), rgb(0x3F9FB8), 4)),
    ]
