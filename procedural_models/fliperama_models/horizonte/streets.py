"""The ground of the city: pavements at z = 0, and roads a kerb lower."""

import math

import numpy as np

from fliperama.mesh import Color, Mesh, join, mix, rgb, shapes, solids
from fliperama_models.horizonte.garlands import bunting
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    SLATE,
    STEEL,
    YELLOW,
    Parts,
    darker,
    laid,
    modelled,
    patch,
    post,
    repeated,
    slab,
    stripes,
    two_sided,
)  # fmt: skip
from fliperama_models.horizonte.plants import flower_bed

BLOCK, STREET, KERB = 34, 12, 0.15
ASPHALT, PAVING, LAWN = rgb(0x484E63), rgb(0xD9D4C8), rgb(0x9BDB74)

SIGNAL_LIGHTS = (3.6, 6.5, 5.2)
"""Of a traffic light's amber lamp, from the junction: across the road, beyond it, and up."""


def _four_ways(decals: Mesh) -> Parts:
    return [decals.placed(heading=n * math.pi / 2) for n in range(4)]


@modelled
def pavement(fine: bool) -> Parts:
    """The ring round a block. What stands inside brings its own floor."""
    side = [stripes(-1.75, -15.25, BLOCK - 3.5, 3.5, PAVING, 0)]
    if fine:
        side += [
            stripes(np.arange(-13.5, 16, 1.8), -15.1, 0.05, 3.2, darker(PAVING, 0.14)),
            stripes(0, -15.1, BLOCK - 0.7, 0.05, darker(PAVING, 0.14), 1.5),
        ]
    top = laid(*side, stripes(-0.17, -16.83, BLOCK - 0.34, 0.34, CHALK, 2))
    face = stripes(0, -KERB / 2, BLOCK, KERB, darker(CHALK, 0.3), 0).placed((0, -BLOCK / 2, 0))
    return _four_ways(join(top, face))


@modelled
def forecourt(fine: bool) -> Parts:
    return [laid(stripes(0, 0, 27, 27, darker(PAVING, 0.06), 0))]


@modelled
def road(fine: bool) -> Parts:
    """One block's length, along X, with a crossing at each end."""
    rungs = np.linspace(-4.95, 4.95, 10)
    marks = [
        stripes(0, 0, BLOCK, STREET, ASPHALT, 0),
        stripes(np.linspace(-10, 10, 6), 0, 2, 0.24, YELLOW, 2),
        *(stripes(x, rungs, 2.8, 0.58, CHALK, 2) for x in (-15.2, 15.2)),
    ]
    if fine:
        marks += [
            stripes([-12.9, 12.9], [2.9, -2.9], 0.35, 5.2, CHALK, 2),
            stripes(0, [-5.75, 5.75], BLOCK, 0.5, mix(ASPHALT, PAVING, 0.2)),
            patch(shapes.oval((5, 2.6), 0.55, 10), darker(ASPHALT, 0.45)),
            stripes([-7, 7], [-5.7, 5.7], 1, 0.4, darker(ASPHALT, 0.7), 2),
        ]
    return [laid(*marks, z=-KERB)]


@modelled
def crossroads(fine: bool) -> Parts:
    return [laid(stripes(0, 0, STREET, STREET, ASPHALT, 0), z=-KERB)]


@modelled
def junction(fine: bool) -> Parts:
    """The yellow box and the traffic lights of the main crossroads."""
    offsets = np.linspace(-4.8, 4.8, 5)
    diagonals = [stripes(0, at, 2 * (7 - abs(at)), 0.16, YELLOW, 2) for at in offsets.tolist()]
    hatching = [join(*diagonals).placed(roll=turn * math.pi / 4) for turn in (-1, 1)]
    border = stripes(0, [-5, 5], 10.2, 0.22, YELLOW, 3), stripes([-5, 5], 0, 0.22, 10.2, YELLOW, 3)
    across, beyond, up = SIGNAL_LIGHTS
    lenses = join(
        *(patch(shapes.oval((0, up + z), 0.19, 8), darker(SLATE, 0.5)) for z in (-0.46, 0, 0.46))
    )
    signal = join(
        post(0.14, 6.2, SLATE, -beyond, -beyond),
        slab(
            (0.14, beyond - across + 0.4, 0.14), SLATE, -beyond, -(beyond + across) / 2 + 0.1, 5.95
        ),
        slab((0.44, 0.6, 1.55), YELLOW, -beyond, -across, up - 0.78, 0.06),
        lenses.placed((-beyond - 0.22, -across, 0), heading=-math.pi / 2),
    )
    return [laid(*hatching, *border, z=-KERB), signal, signal.placed(heading=math.pi)]


@modelled
def square(fine: bool) -> Parts:
    path, edging = CREAM, rgb(0xE0A878)
    plan = [
        stripes(0, 0, 27, 27, LAWN, 0),
        stripes(0, np.linspace(-12, 12, 9), 27, 1.5, mix(LAWN, CHALK, 0.1), 0.6),
        stripes(0, 0, 5.6, 27, edging),
        stripes(0, -5, 27, 4, edging, 1.3),
        patch(shapes.oval((0, -5), 6.4, 28), edging, 1.6),
        stripes(0, 0, 5, 27, path, 2),
        stripes(0, -5, 27, 3.4, path, 2.3),
        patch(shapes.oval((0, -5), 6.1, 28), path, 2.6),
    ]
    if fine:
        plan += [
            patch(shapes.oval((0, y), (0.9, 0.9), 4), mix(edging, path, 0.45), 3)
            for y in np.arange(3, 13, 2.2).tolist()
        ]
    beds = [
        flower_bed(2.4, 5.6, rgb(0xFF6F91), fine).placed((6.2, 8.4, 0)).symmetric(),
        flower_bed(3, 1.5, YELLOW, fine).placed((5.6, -12, 0)).symmetric(),
    ]
    return [laid(*plan), *beds]


@modelled
def pitch(fine: bool) -> Parts:
    grass = rgb(0x58BE5E)
    plan = [
        stripes(0, 0, 27, 27, LAWN, 0),
        patch(shapes.rectangle((0, 0), (24.3, 17.3)), CHALK),
        stripes(0, 0, 24, 17, grass, 2),
        stripes(np.linspace(-10.5, 7.5, 4), 0, 3, 17, darker(grass, 0.08), 3),
        patch(shapes.oval((0, 0), 2.8, 20), CHALK, 4),
        patch(shapes.oval((0, 0), 2.65, 20), grass, 5),
        stripes([-8.5, 0, 8.5], 0, 0.15, 9, CHALK, 6),
        stripes(0, 0, 0.15, 17, CHALK, 7),
        *(stripes([-10.25, 10.25], y, 3.5, 0.15, CHALK, 6) for y in (-4.5, 4.5)),
    ]
    boards = [
        slab((10.2, 0.2, 0.7), color, x, y)
        for x, y, color in ((7.1, 9.4, BLUE), (7.1, -9.4, YELLOW))
    ] + [slab((0.2, 6.6, 0.7), CHALK, 12.2, y) for y in (-6.05, 6.05)]
    return [laid(*plan), join(*boards).symmetric()]


@modelled
def goal(fine: bool) -> Parts:
    """Its mouth is at y = 0."""
    width, depth, height, gap = 5.2, 1.35, 2.4, 0.3 if fine else 0.6

    def net(wide: float, high: float) -> Mesh:
        across, up = np.arange(gap - wide / 2, wide / 2, gap), np.arange(gap, high, gap)
        cords = (
            stripes(across, high / 2, 0.03, high, CHALK, 0),
            stripes(0, up, wide, 0.03, CHALK, 0),
        )
        return two_sided(join(*cords))

    ends = [-width / 2, width / 2]
    return [
        repeated(post(0.09, height, CHALK), ends),
        repeated(slab((0.07, 0.07, height), STEEL), ends, depth),
        slab((width + 0.2, 0.16, 0.16), CHALK, z=height - 0.05),
        slab((width, 0.07, 0.07), STEEL, 0, depth, height - 0.05),
        net(width, height).placed((0, depth, 0)),
        net(width, depth).placed((0, 0, height), pitch=-math.pi / 2),
        repeated(net(depth, height).placed(heading=math.pi / 2), ends, depth / 2),
    ]


def _bay(length: float, color: Color) -> Mesh:
    return laid(
        stripes(0, 0, 2.9, length, mix(ASPHALT, color, 0.3), 3),
        stripes([-1.45, 1.45], 0, 0.14, length + 0.14, color, 4),
        stripes(0, [-length / 2, length / 2], 2.9, 0.14, color, 4),
        z=-KERB,
    )


@modelled
def police_bay(fine: bool) -> Parts:
    return [_bay(6.4, rgb(0x6FA8FF))]


@modelled
def army_bay(fine: bool) -> Parts:
    return [_bay(6.4, rgb(0x9CC46A))]


@modelled
def showroom(fine: bool) -> Parts:
    """Three bays along X, under a sign and flags that stand on the kerb behind them."""
    kerb, poles = 2.05, [-9.2, -1.5, 4.3, 10]
    bays = (
        _bay(length, YELLOW).placed((x, 0, 0), heading=math.pi / 2)
        for x, length in ((7, 4.6), (1.5, 5), (-5, 6.4))
    )
    board = join(
        slab((6.4, 0.24, 1.4), YELLOW, bevel=0.08 * fine).lamp(0.6),
        slab((6.1, 0.3, 1.1), darker(BLUE, 0.3), z=0.15),
    )
    return [
        *bays,
        repeated(post(0.09, 5.2, CHALK), poles, kerb),
        board.placed((1.4, kerb, 4)),
        bunting((poles[0], kerb, 5.1), (poles[1], kerb, 5.1)),
        bunting((poles[2], kerb, 5.1), (poles[3], kerb, 5.1)),
    ]


@modelled
def roadworks(fine: bool) -> Parts:
    earth = rgb(0x9A6B45)
    trench = laid(
        patch(shapes.rectangle((0, 0), (2, 3.8), 0.4), earth, 3),
        patch(shapes.rectangle((0, -0.3), (1.3, 2.4), 0.3), darker(earth, 0.55), 4),
    )
    return [trench, solids.dome((0.8, 0.6, 0.3), earth, 7).placed((0.1, 1.35, 0))]
