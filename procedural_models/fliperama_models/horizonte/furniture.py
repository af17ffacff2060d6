"""What stands on the pavements and in the square."""

import math

import numpy as np

from fliperama.mesh import join, rgb, shapes, solids
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    GREEN,
    IRON,
    ORANGE,
    PINK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WOOD,
    YELLOW,
    Parts,
    all_round,
    darker,
    laid,
    modelled,
    on_wall,
    patch,
    post,
    repeated,
    slab,
    stem,
    stripes,
    two_sided,
)  # fmt: skip

LAMP_HEAD = (-1.0, 5.05)
"""The y and z of a street lamp's light."""


@modelled
def lamp(fine: bool) -> Parts:
    y, z = LAMP_HEAD
    parts = [
        stem(0.09, 5.5, IRON, sides=6 if fine else 3, top=0.06),
        post(0.42, 0.3, IRON, 0, y, z + 0.1, sides=8 if fine else 4, top=0.1),
        solids.sphere((0.28, 0.28, 0.22), CREAM, 7 if fine else 4)
        .lamp()
        .unlined()
        .placed((0, y, z)),
    ]
    arm, foot = (
        slab((0.08, 1.1, 0.08), IRON, 0, y / 2, 5.42),
        stem(0.18, 0.8, IRON, sides=6, top=0.08),
    )
    return [*parts, arm, *[foot] * fine]


@modelled
def bench(fine: bool) -> Parts:
    if not fine:
        return [
            slab((2.2, 0.65, 0.1), WOOD, z=0.45),
            slab((2.2, 0.1, 0.42), WOOD, 0, 0.33, 0.66),
            repeated(slab((0.1, 0.6, 0.54), IRON), [-0.95, 0.95]),
        ]
    seat = [slab((2.2, 0.19, 0.08), WOOD, 0, y, 0.47) for y in (-0.23, 0, 0.23)]
    back = [slab((2.2, 0.07, 0.18), WOOD, 0, 0.33, z) for z in (0.66, 0.9)]
    frame = join(slab((0.1, 0.6, 0.47), IRON, 0.85), slab((0.1, 0.08, 1.08), IRON, 0.85, 0.4))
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
        patch(shapes.oval((0, 1.85), (0.46, 0.64), 10), IRON), stripes(0, 1.8, 0.3, 0.45, STEEL, 2)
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


@modelled
def cone(fine: bool) -> Parts:
    sides = 9 if fine else 5
    bands = ((0.2, 0.15, 0.06, 0.26, ORANGE), (0.15, 0.115, 0.32, 0.18, CHALK))
    return [
        slab((0.52, 0.52, 0.06), darker(ORANGE)),
        *(
            stem(radius, height, color, sides=sides, top=top).placed((0, 0, z))
            for radius, top, z, height, color in bands
        ),
        post(0.115, 0.28, ORANGE, z=0.5, sides=sides, top=0.05),
    ]


@modelled
def cash_machine(fine: bool) -> Parts:
    face = join(
        stripes(0, 1.42, 0.86, 0.86, IRON),
        stripes(0, 1.56, 0.66, 0.42, rgb(0x8FE8F0), 2).glowing(),
        stripes(0, 0.72, 0.6, 0.09, IRON),
    )
    keys = repeated(stripes(0, 0, 0.1, 0.06, CHALK, 2), [-0.15, 0, 0.15], 0, [[1.12], [1.22]])
    return [
        slab((1.1, 0.7, 2), RED, bevel=0.08 * fine),
        slab((1.2, 0.8, 0.42), CHALK, z=2, bevel=0.06 * fine).lamp(),
        slab((0.9, 0.16, 0.07), STEEL, 0, -0.42, 0.93),
        on_wall(join(face, *[keys] * fine), 0, 0.35),
    ]


@modelled
def water_cooler(fine: bool) -> Parts:
    sides = 10 if fine else 5
    taps = join(
        stripes(0, 0.8, 0.36, 0.34, SLATE),
        stripes(-0.09, 0.88, 0.07, 0.1, BLUE, 2),
        stripes(0.09, 0.88, 0.07, 0.1, RED, 2),
    )
    bottle = [(0.08, 1.1), (0.24, 1.22), (0.24, 1.62), (0.18, 1.7), (0, 1.7)]
    return [
        slab((0.55, 0.5, 1.1), CHALK, bevel=0.05 * fine),
        on_wall(taps, 0, 0.25),
        solids.lathe(bottle, rgb(0x6CC8F5), sides),
    ]


@modelled
def telescope(fine: bool) -> Parts:
    """The eyepiece is at its front."""
    profile = [(0, 0), (0.06, 0), (0.06, 0.14), (0.13, 0.2), (0.18, 0.9), (0.21, 0.9), (0.21, 1.02)]
    sides = 10 if fine else 5
    lens = post(0.2, 0.02, rgb(0x8FD8F5), z=0.99, sides=sides)
    barrel = join(solids.lathe(profile, YELLOW, sides), lens)
    return [
        post(0.24, 0.12, IRON, sides=sides),
        post(0.08, 1.3, TEAL, z=0.1),
        slab((0.36, 0.3, 0.34), TEAL, z=1.2, bevel=0.05 * fine),
        barrel.placed((0, -0.42, 1.55), pitch=0.06 - math.pi / 2),
    ]


@modelled
def kite_reel(fine: bool) -> Parts:
    """A crate, with a reel of line on it and a spare kite against its back."""
    corners = (0, 0), (0.42, 0.72), (0, 1.1), (-0.42, 0.72)
    quarters = (
        patch(shapes.polygon((0, 0.72), corners[n], corners[n - 1]), color, 0)
        for n, color in enumerate((PINK, YELLOW, PINK, YELLOW))
    )
    spool = join(
        post(0.11, 0.24, CHALK, z=0.5), repeated(post(0.18, 0.04, RED, sides=8), z=[0.5, 0.74])
    )
    slats = stripes(0, [0.17, 0.34], 0.7, 0.03, darker(WOOD, 0.4))
    return [
        slab((0.7, 0.7, 0.5), WOOD),
        *all_round(slats, 0.35) * fine,
        spool.placed((0, -0.1, 0)),
        two_sided(join(*quarters)).placed((0, 0.2, 0.5), pitch=-0.2),
    ]


@modelled
def bus_stop(fine: bool) -> Parts:
    """Only its posts reach the ground, so that people can pass behind it."""
    timetable = join(
        stripes(0, 1.75, 0.5, 0.8, CHALK).lamp(),
        stripes(0, np.linspace(1.5, 2, 4), 0.36, 0.05, BLUE, 2),
    )
    roof = shapes.polygon((-0.5, 0.2), (1.4, 0), (1.4, 0.12), (-0.5, 0.34))
    return [
        repeated(post(0.08, 3.2, IRON), [-1.6, 1.6]),
        solids.extrusion_x(roof, 3.9, GREEN).placed((0, 0, 3)),
        slab((3, 0.1, 0.62), BLUE, 0, -0.5, 3.05),
        slab((2.2, 0.2, 0.06), CREAM, 0, 0.3, 3.02).lamp(),
        join(slab((0.62, 0.2, 0.95), BLUE, z=1.28), on_wall(timetable, 0, 0.1)).placed((1.6, 0, 0)),
    ]
