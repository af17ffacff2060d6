"""What stands on the pavements and in the square."""

import math

import numpy as np

from fliperama.mesh import join, rgb, shapes, solids
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    ORANGE,
    RED,
    SLATE,
    STEEL,
    WOOD,
    YELLOW,
    Parts,
    all_round,
    laid,
    modelled,
    patch,
    post,
    slab,
    stem,
    stripes,
)  # fmt: skip

LAMP_HEAD = (-1.0, 5.05)
"""The y and z of a street lamp's light."""

_IRON = rgb(0x27304A)


@modelled
def lamp(fine: bool) -> Parts:
    y, z = LAMP_HEAD
    parts = [
        stem(0.09, 5.5, _IRON, sides=6 if fine else 3, top=0.06),
        post(0.42, 0.3, _IRON, 0, y, z + 0.1, sides=8 if fine else 4, top=0.1),
        solids.sphere((0.28, 0.28, 0.22), CREAM, 7 if fine else 4)
        .lamp()
        .unlined()
        .placed((0, y, z)),
    ]
    arm, foot = (
        slab((0.08, 1.1, 0.08), _IRON, 0, y / 2, 5.42),
        stem(0.18, 0.8, _IRON, sides=6, top=0.08),
    )
    return [*parts, arm, *[foot] * fine]


@modelled
def bench(fine: bool) -> Parts:
    if not fine:
        return [slab((2.2, 0.6, 0.5), WOOD), slab((2.2, 0.1, 0.45), WOOD, 0, 0.3, 0.6)]
    seat = [slab((2.2, 0.19, 0.08), WOOD, 0, y, 0.47) for y in (-0.23, 0, 0.23)]
    back = [slab((2.2, 0.07, 0.18), WOOD, 0, 0.33, z) for z in (0.66, 0.9)]
    frame = join(slab((0.1, 0.6, 0.47), _IRON, 0.85), slab((0.1, 0.08, 1.08), _IRON, 0.85, 0.4))
    return [*seat, *back, frame.symmetric()]


@modelled
def litter_bin(fine: bool) -> Parts:
    sides = 9 if fine else 5
    return [
        post(0.22, 0.8, ORANGE, sides=sides, top=0.28),
        solids.dome((0.3, 0.3, 0.2), SLATE, sides).placed((0, 0, 0.8)),
    ]


@modelled
def hydrant(fine: bool) -> Parts:
    outlets = solids.cylinder(0.08, 0.52, YELLOW, 6).placed((0, 0, 0.45), roll=math.pi / 2)
    return [
        post(0.16, 0.62, RED, sides=7),
        solids.dome(0.2, RED, 7).placed((0, 0, 0.62)),
        *[outlets] * fine,
    ]


@modelled
def phone(fine: bool) -> Parts:
    """The egg-shaped hood of a Brazilian payphone."""
    hood = solids.dome((0.55, 0.75, 0.6), BLUE, 10 if fine else 6).placed(
        (0, 0.2, 1.85), pitch=math.pi / 2
    )
    inside = join(
        patch(shapes.oval((0, 1.85), (0.46, 0.64), 10), _IRON), stripes(0, 1.8, 0.3, 0.45, STEEL, 2)
    )
    return [
        post(0.06, 1.3, STEEL),
        hood,
        inside.placed((0, -0.2, 0), heading=math.pi).placed((0, 0.4, 0)),
    ]


@modelled
def fountain(fine: bool) -> Parts:
    sides, stone, water = 20 if fine else 9, rgb(0xE9E2D0), rgb(0x55CCEB)
    basin = [(3.3, 0), (3.3, 0.55), (3.2, 0.7), (2.9, 0.7), (2.8, 0.45)]
    stem = [(0.8, 0.4), (0.4, 0.9), (0.35, 1.5), (1.5, 1.9), (1.55, 2.05), (1.35, 2.05)]
    finial = [(0.3, 2), (0.16, 2.5), (0.36, 2.75), (0, 3.05)]
    pools = [
        laid(patch(shapes.oval((0, 0), radius, sides), water), z=z)
        for radius, z in ((2.9, 0.52), (1.42, 2.02))
    ]
    ripples = laid(
        patch(shapes.oval((0, 0), 1.9, sides), rgb(0xA8EAF8), 2),
        patch(shapes.oval((0, 0), 1.7, sides), water, 3),
        z=0.52,
    )
    return [
        *(solids.lathe(profile, stone, sides) for profile in (basin, stem, finial)),
        *pools,
        ripples,
    ]


@modelled
def popcorn_cart(fine: bool) -> Parts:
    wheel = solids.cylinder(0.36, 0.08, CREAM, 10).placed((0.4, 0.5, 0.36), pitch=math.pi / 2)
    corn = stripes(np.linspace(-0.3, 0.3, 4), 1.25, 0.16, 0.24, YELLOW)
    return [
        slab((1.6, 0.9, 0.7), RED, z=0.35, bevel=0.06 * fine),
        slab((0.9, 0.9, 0.8), rgb(0xD6F0F7), z=1.05).lamp(),
        *all_round(corn, 0.45),
        post(1.05, 0.4, CHALK, z=1.9, sides=8, top=0.1),
        wheel,
        wheel.placed((0, -1, 0)),
        slab((0.08, 0.6, 0.36), SLATE, -0.65),
    ]
