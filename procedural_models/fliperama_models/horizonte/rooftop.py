"""A house with a stair to its roof terrace, and the room up there that is for rent."""

import math

import numpy as np

from fliperama.mesh import Mesh, join, rgb, shapes, solids
from fliperama_models.horizonte.beach import surfboard
from fliperama_models.horizonte.buildings import HALF, SIDE
from fliperama_models.horizonte.garlands import string_lights
from fliperama_models.horizonte.interiors import picture
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    IRON,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WOOD,
    YELLOW,
    Parts,
    awning,
    darker,
    door,
    indoors,
    laid,
    modelled,
    on_wall,
    patch,
    post,
    repeated,
    slab,
    stripes,
    walls,
    windows,
)  # fmt: skip
from fliperama_models.horizonte.plants import CLAY, pot_plant

TERRACE = 4.2
STAIR_X, STAIR_FOOT, STAIR_HEAD = 5.4, -5.9, 3.3
FLAT_MIDDLE, FLAT_SIZE = (-2.7, 3.6), (8, 6.2, 3.9)

_STEPS, _STAIR_WIDTH, _OPENING = 21, 2.2, 4.2
_EDGE = STAIR_X - _STAIR_WIDTH / 2
_OCHRE, _CORAL = rgb(0xF9C85A), rgb(0xF58C78)


def _stair() -> Parts:
    run, rise = (STAIR_HEAD - STAIR_FOOT) / _STEPS, TERRACE / _STEPS
    n = np.arange(_STEPS)
    # Painted risers, in turn.
    risers = (
        repeated(stripes(STAIR_X, rise / 2, _STAIR_WIDTH, rise * 0.8, color, 0.4), 0, y, z)
        for start, color in enumerate((TEAL, YELLOW, RED))
        for y, z in [(STAIR_FOOT + run * n[start::3], rise * n[start::3])]
    )
    banister = shapes.polygon(
        (STAIR_FOOT, 0), (HALF, 0), (HALF, TERRACE + 1), (STAIR_HEAD, TERRACE + 1), (STAIR_FOOT, 1)
    )
    landing = HALF - STAIR_HEAD
    return [
        repeated(
            slab((_STAIR_WIDTH, run, rise), CREAM, STAIR_X),
            0,
            STAIR_FOOT + run * (n + 0.5),
            rise * n,
        ),
        *risers,
        slab((_STAIR_WIDTH, landing, TERRACE), CREAM, STAIR_X, HALF - landing / 2),
        solids.extrusion_x(banister, 0.2, _CORAL).placed((HALF - 0.1, 0, 0)),
    ]


def _mural() -> Mesh:
    """A sun and waves, for the wall of the stair."""
    x = np.linspace(-4.6, 6.2, 25)
    waves = (
        patch(shapes.stroke(np.stack([x, z + 0.16 * np.sin(x * 2.8)], 1), 0.26), color)
        for z, color in ((0.45, BLUE), (0.95, CHALK))
    )
    return join(
        *waves,
        patch(shapes.star((3.8, 3), 1.5, 1, 12), YELLOW),
        patch(shapes.oval((3.8, 3), 0.8, 14), CREAM, 2),
    )


def _flat(fine: bool) -> Mesh:
    width, depth, height = FLAT_SIZE
    return join(
        walls(FLAT_SIZE, rgb(0x8FD8D0), _OPENING, thickness=0.25),
        slab((_OPENING, 0.25, 0.45), rgb(0x8FD8D0), 0, 0.125 - depth / 2, height - 0.45),
        slab((width + 0.1, depth + 0.5, 0.25), CHALK, 0, -0.25, height),
        on_wall(stripes([-2.2, 2.2], 1.72, 0.2, 3.45, CHALK), 0, depth / 2),
        on_wall(windows([-1.3, 1.3], [2.1], 1.3, 1.3, fine, all_lit=True), 1, width / 2),
        post(1.05, 1.5, rgb(0x3F8FE0), 2, 1, height + 0.25, sides=12 if fine else 6, top=1.25),
        post(1.35, 0.35, rgb(0x2F74C4), 2, 1, height + 1.75, sides=12 if fine else 6, top=0.4),
    )


@modelled
def terrace_house(fine: bool) -> Parts:
    width, middle = HALF + _EDGE, (_EDGE - HALF) / 2
    front = join(
        door(0, 1.5, 2.7, BLUE),
        windows([-3.3, 3.3], [1.9], 2, 1.5, fine, all_lit=True),
        awning(9.6, TEAL, fine, z=3.1),
        stripes(0, 0.3, width, 0.6, darker(_OCHRE), 0.5),
    )
    grout = darker(CLAY, 0.12)
    tiles = laid(
        stripes(middle, 0, width, SIDE, rgb(0xE8956A)),
        stripes(np.arange(1 - HALF, _EDGE, 1), 0, 0.05, SIDE, grout, 1.5),
        stripes(middle, np.arange(1 - HALF, HALF, 1), width, 0.05, grout, 1.7),
        z=TERRACE,
    )
    return [
        slab((width, SIDE, TERRACE), _OCHRE, middle),
        on_wall(front, 0, HALF).placed((middle, 0, 0)),
        tiles,
        *_stair(),
        *[on_wall(_mural(), 1, HALF)] * fine,
        _flat(fine).placed((*FLAT_MIDDLE, TERRACE)),
    ]


def _parapet(length: float) -> Mesh:
    return join(slab((length, 0.22, 0.85), _OCHRE), slab((length, 0.34, 0.12), CHALK, z=0.85))


def _barbecue() -> Mesh:
    brick = rgb(0xC8583A)
    hearth = join(
        stripes(0, 1.3, 1.1, 0.6, IRON),
        stripes(0, 1.08, 1, 0.14, rgb(0xFF8A3A), 2).glowing(),
        stripes([-0.3, 0, 0.3], 1.3, 0.2, 0.12, rgb(0xB86A4A), 2),
        stripes(0, [0.25, 0.5, 0.75], 1.5, 0.03, CREAM),
    )
    return join(
        slab((1.5, 0.9, 1.8), brick),
        on_wall(hearth, 0, 0.45),
        post(1, 0.8, brick, z=1.8, sides=4, top=0.4).placed(scale=(1.05, 0.64, 1)),
        slab((0.5, 0.36, 1), brick, z=2.5),
        slab((0.75, 0.6, 0.1), SLATE, z=3.5),
    )


def _flat_furniture(fine: bool) -> Mesh:
    width, depth, height = FLAT_SIZE
    side = stripes(0, height / 2, depth - 0.5, height, rgb(0xF8D8A8), 0.4)
    shade = post(0.38, 0.45, CREAM, z=1.6, sides=9 if fine else 5, top=0.22).glowing()
    doors = join(
        stripes(0, 1.15, 0.04, 2.1, darker(WOOD)), stripes([-0.12, 0.12], 1.2, 0.06, 0.2, YELLOW)
    )
    wardrobe = join(slab((1.7, 0.7, 2.3), WOOD), on_wall(doors, 0, 0.35))
    fridge = join(
        slab((0.8, 0.7, 1.7), RED, bevel=0.08 * fine),
        on_wall(stripes(0, 1.15, 0.76, 0.04, CHALK), 0, 0.35),
    )
    back = join(
        stripes(0, 1.95, width - 0.5, 3.9, rgb(0xFDE9C8), 0.4), picture(-2.5, 2.3, PINK, 0.7)
    )
    return join(
        laid(
            stripes(0, 0, width - 0.5, depth - 0.5, rgb(0xC8945C), 3),
            stripes(np.arange(-3.25, 3.5, 0.5), 0, 0.03, depth - 0.5, WOOD, 4),
            *(
                patch(shapes.oval((0.3, -0.3), radius, 18), color, 5 + n)
                for n, (radius, color) in enumerate(((1.5, RED), (1.2, CREAM), (0.8, TEAL)))
            ),
        ),
        on_wall(back, 0, 0.25 - depth / 2),
        on_wall(picture(-1, 2.3, rgb(0xA8DCF5), 0.7), 1, 0.25 - width / 2),
        on_wall(windows([-1.3, 1.3], [2.1], 1.3, 1.3, fine, all_lit=True), 3, 0.27 - width / 2),
        surfboard(YELLOW, fine).placed((0.9, 2.65, 1.2), pitch=-0.12),
        *(on_wall(side, turns, 0.25 - width / 2) for turns in (1, 3)),
        stripes(0, 0, width - 0.5, depth - 0.5, CREAM).placed((0, 0, height), pitch=math.pi / 2),
        join(post(0.2, 1.6, IRON, top=0.02), shade).placed((-1.1, 2.45, 0)),
        wardrobe.placed((2.85, 2.48, 0)),
        fridge.placed((3.38, 0.2, 0), heading=-math.pi / 2),
    )


@modelled
def terrace(fine: bool) -> Parts:
    """What stands on the roof. It shares the origin of the house."""
    west, east, front, doorway = 0.17 - HALF, _EDGE - 0.17, 0.17 - HALF, 0.5
    quarter, top = math.pi / 2, 3.7
    table = join(
        post(0.25, 0.75, CHALK, top=0.06),
        post(0.65, 0.07, YELLOW, z=0.75, sides=12 if fine else 6),
        post(0.07, 0.3, TEAL, 0.2, 0, 0.82),
        repeated(post(0.24, 0.48, YELLOW, sides=8 if fine else 4), 0, [-1.05, 1.05]),
    )
    spans = (west, west), (west, -1), (east, -2), (east, 1.2)
    parts = [
        _parapet(HALF + _EDGE).placed(((_EDGE - HALF) / 2, front, 0)),
        _parapet(6.85).placed((west, -2.93, 0), heading=quarter),
        _parapet(9.4).placed((east, -1.66, 0), heading=quarter),
        _parapet(5.2).placed((3.9, HALF - 0.17, 0)),
        _barbecue().placed((-5.9, -2, 0), heading=quarter),
        table.placed((2.6, -2.6, 0)),
        repeated(pot_plant(fine), [-5.8, -5.8, 2], [-5.8, -0.2, 5.8]),
        repeated(post(0.05, top, IRON, sides=4), [west, east], front),
        *(string_lights((a, front, top), (b, doorway, top)) for a, b in spans),
        indoors(_flat_furniture(fine)).placed((*FLAT_MIDDLE, 0)),
    ]
    return [join(*parts).placed((0, 0, TERRACE))]


@modelled
def bed(fine: bool) -> Parts:
    parts = [
        slab((1.6, 2.3, 0.33), WOOD),
        slab((1.5, 2.24, 0.2), CHALK, z=0.33, bevel=0.07 * fine),
        slab((1.56, 1.5, 0.27), BLUE, 0, -0.38, 0.28, bevel=0.07 * fine),
        slab((1.58, 0.25, 0.28), YELLOW, 0, 0.3, 0.28, bevel=0.05 * fine),
        slab((0.95, 0.42, 0.13), CREAM, 0, 0.85, 0.52, bevel=0.06 * fine),
        slab((1.7, 0.1, 1.15), WOOD, 0, 1.2, bevel=0.04 * fine),
    ]
    return [indoors(*parts)]


@modelled
def rent_sign(fine: bool) -> Parts:
    key = join(patch(shapes.oval((0, 1.16), 0.06, 6), YELLOW), stripes(0, 1.05, 0.04, 0.16, YELLOW))
    return [
        post(0.06, 1.6, STEEL),
        slab((1.4, 0.08, 0.7), YELLOW, z=1.5, bevel=0.03 * fine).lamp(0.5),
        slab((0.3, 0.2, 0.38), RED, z=0.9),
        on_wall(key, 0, 0.1),
    ]
