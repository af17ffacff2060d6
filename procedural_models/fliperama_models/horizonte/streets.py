"""The ground of the city: pavements at z = 0, and roads a kerb lower."""

import math

import numpy as np

from fliperama.mesh import Mesh, join, mix, rgb, shapes
from fliperama_models.horizonte.kit import (
    CHALK,
    CREAM,
    SLATE,
    YELLOW,
    Parts,
    darker,
    laid,
    modelled,
    patch,
    post,
    slab,
    stripes,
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
    goal = join(
        *(post(0.09, 2.4, CHALK, 12, y) for y in (-2.6, 2.6)),
        slab((0.16, 5.4, 0.16), CHALK, 12, 0, 2.35),
    )
    return [laid(*plan), goal.symmetric()]
