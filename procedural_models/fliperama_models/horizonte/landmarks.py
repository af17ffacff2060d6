"""The three places of work. Each fills a block, and has its forecourt to the south."""

import math

import numpy as np

from fliperama.mesh import Color, Mesh, Vector, join, rgb, shapes, solids
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    GLASS,
    GREEN,
    ORANGE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WALL,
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
    roof_clutter,
    slab,
    stripes,
    walls,
    windows,
)  # fmt: skip
from fliperama_models.horizonte.plants import flower_bed

ROOM_HEIGHT, DOORWAY, DOOR_HEIGHT = 6.4, 5, 4.8
CLOCK_MIDDLE, CLOCK_REACH = (0, 4, 16.9), 2.6
"""The middle of the town hall's clock tower, and how far from there its hands turn."""


def _hollow(size: Vector, color: Color) -> Mesh:
    """A block with a room at its foot, and a doorway in its front."""
    width, depth, height = size
    return join(
        walls((width, depth, ROOM_HEIGHT), color, DOORWAY),
        slab((DOORWAY, WALL, ROOM_HEIGHT - DOOR_HEIGHT), color, 0, (WALL - depth) / 2, DOOR_HEIGHT),
        slab((width, depth, height - ROOM_HEIGHT), color, z=ROOM_HEIGHT),
    )


def _porch(size: Vector, color: Color, y: float) -> Mesh:
    """A block that the doorway runs through."""
    width, depth, height = size
    jamb = slab(((width - DOORWAY) / 2, depth, DOOR_HEIGHT), color, (width + DOORWAY) / 4, y)
    return join(
        jamb.symmetric(), slab((width, depth, height - DOOR_HEIGHT), color, 0, y, DOOR_HEIGHT)
    )


def _door_frame(color: Color) -> Mesh:
    return join(
        stripes([-DOORWAY / 2 - 0.2, DOORWAY / 2 + 0.2], DOOR_HEIGHT / 2, 0.4, DOOR_HEIGHT, color),
        stripes(0, DOOR_HEIGHT + 0.2, DOORWAY + 0.8, 0.4, color),
    )


def emblem() -> Mesh:
    """The city's arms: a sun that rises over a wave, on a blue shield."""
    shield = np.vstack(
        [shapes.arc((0, 0), (1, 1.25), 180, 360, 10), [(1, 0.95), (0, 1.15), (-1, 0.95)]]
    )
    swell = np.stack(
        [np.linspace(-0.68, 0.68, 9), 0.08 * np.cos(np.arange(9) * math.pi / 2) - 0.3], 1
    )
    return join(
        patch(shield * 1.15, YELLOW),
        patch(shield, rgb(0x1657D8), 2),
        patch(shapes.star((0, 0.3), 0.56, 0.36, 9), YELLOW, 3),
        patch(shapes.stroke(swell, 0.17), CHALK, 4),
        patch(shapes.stroke(swell * (0.7, 1) - (0, 0.36), 0.14), CHALK, 4),
    ).glowing()


@modelled
def town_hall(fine: bool) -> Parts:
    stone, sides = rgb(0xF3E6C8), 12 if fine else 6
    wings = windows([-11, -8.2, 8.2, 11], [2.9, 7.4], 1.5, 2.6, fine, all_lit=True)
    flank = windows([-6, -2, 2, 6], [2.9, 7.4], 1.5, 2.6, fine, all_lit=True)
    back = windows(np.linspace(-10.5, 10.5, 7), [2.9, 7.4], 1.5, 2.6, fine, all_lit=True)
    hours = stripes(0, 1.02, 0.1, 0.22, SLATE, 3)
    clock = join(
        patch(shapes.oval((0, 0), 1.45, 16), BLUE),
        patch(shapes.oval((0, 0), 1.2, 16), CHALK, 2).lamp(),
        *(hours.placed(roll=n * math.tau / 12) for n in range(0, 12, 1 if fine else 3)),
    )
    body = join(
        _hollow((26, 17, 10.4), stone),
        walls((26.3, 17.3, 0.9), rgb(0x9AA6BC), 13, thickness=0.3),
        walls((26.3, 17.3, 0.3), CHALK, 13, z=5, thickness=0.3),
        slab((26.8, 17.8, 0.7), CHALK, z=10.4, bevel=0.15),
        post(1, 2.2, rgb(0x5C7FB8), z=11.1, sides=4, top=0.6).placed(scale=(18, 11.6, 1)),
        on_wall(wings, 0, 8.5),
        on_wall(back, 2, 8.5),
        *(on_wall(flank, side, 13) for side in (1, 3)),
        slab((5, 5, 6.6), stone, z=12.4),
        *all_round(clock.placed((0, 0, CLOCK_MIDDLE[2])), 2.5),
        slab((5.7, 5.7, 0.5), CHALK, z=19),
        solids.dome((2.5, 2.5, 2.8), BLUE, sides).placed((0, 0, 19.5)),
        post(0.2, 1.8, YELLOW, z=22.2, top=0),
    )
    entrance = join(
        _door_frame(WOOD),
        windows([-4.6, 4.6], [2.9], 1.1, 2.6, fine, all_lit=True),
        windows([-4.6, 0, 4.6], [6.4], 1.3, 1.3, fine, all_lit=True),
    )
    pediment = shapes.polygon((-7.2, 0), (7.2, 0), (0, 4.4))
    columns = [
        post(0.52, 7.2, CHALK, x, -7, 0.5, sides=sides, top=0.44) for x in (-6, -3.2, 3.2, 6)
    ]
    feet = [slab((1.25, 1.2, 0.5), CHALK, x, -7, z) for x in (-6, -3.2, 3.2, 6) for z in (0, 7.4)]
    flags = []
    for x, cloth, mark in (
        (-10.5, BLUE, CHALK),
        (-8, GREEN, YELLOW),
        (8, GREEN, YELLOW),
        (10.5, BLUE, CHALK),
    ):
        lozenge = patch(shapes.oval((0, 0.6), (0.7, 0.42), 4), mark, 2.2)
        flag = join(slab((1.9, 0.05, 1.2), cloth), lozenge, lozenge.placed(heading=math.pi))
        flags += [post(0.08, 9, STEEL, x, -8.5), flag.placed((x + 1, -8.5, 7.6))]
    return [
        body.placed((0, 4, 0)),
        _porch((13, 2, 8), darker(stone, 0.12), -5.5),
        on_wall(entrance, 0, 6.5),
        *columns,
        *feet,
        slab((13.8, 3.6, 1.7), CHALK, 0, -6, 7.9),
        solids.extrusion(pediment, 3.8, CHALK, 0.1).placed((0, -6, 9.6)),
        on_wall(patch(pediment * 0.84 + (0, 0.25), rgb(0xC9DDF7)), 0, 7.9).placed((0, 0, 9.6)),
        on_wall(emblem().placed((0, -0.05, 11.35), scale=1.2), 0, 7.9),
        laid(stripes(0, -8.65, 9, 9.5, CREAM), stripes(0, -8.65, 2.6, 9.5, RED, 2)),
        *flags,
    ]


@modelled
def clock_hand(fine: bool) -> Parts:
    """One unit long, up from its pivot."""
    outline = shapes.polygon((-0.05, -0.18), (0.05, -0.18), (0.085, 0.6), (0, 1), (-0.085, 0.6))
    return [patch(outline, SLATE, 0), patch(shapes.oval((0, 0), 0.12, 8), SLATE, 0)]


def red_cross(size: float) -> Mesh:
    arms = (
        stripes(0, 0, size * 1.3, size * 0.42, RED, 2),
        stripes(0, 0, size * 0.42, size * 1.3, RED, 2.5),
    )
    return join(patch(shapes.oval((0, 0), size, 18), CHALK), *arms).glowing()


@modelled
def hospital(fine: bool) -> Parts:
    glass, floors = rgb(0x5CC0C8), [2.4, 6, 9.2, 12.4]
    wings = windows(
        [-11, -8.6, -6.2, 6.2, 8.6, 11], floors, 1.9, 1.6, fine, glass=glass, frame=STEEL
    )
    flank = windows(np.linspace(-6.4, 6.4, 5), floors, 2.2, 1.6, fine, glass=glass, frame=STEEL)
    letter = stripes([-1.1, 1.1], 0, 0.55, 3.2, CHALK, 3), stripes(0, 0, 2.2, 0.55, CHALK, 3.5)
    ward = join(
        _hollow((26, 17, 14.4), CHALK),
        walls((26.3, 17.3, 0.5), RED, 9, z=4.1, thickness=0.3),
        slab((26.4, 17.4, 0.6), RED, z=14.4),
        laid(stripes(0, 0, 25.4, 16.4, darker(STEEL, 0.3)), z=15),
        laid(patch(shapes.oval((0, 0), 3.8, 14), TEAL, 2), *letter, z=15).placed((-8.5, 0, 0)),
        on_wall(wings, 0, 8.5),
        on_wall(join(wings, windows([-2.4, 0, 2.4], floors, 1.9, 1.6, fine, glass=glass)), 2, 8.5),
        *(on_wall(flank, side, 13) for side in (1, 3)),
        join(*roof_clutter(15, fine, 2.2)).placed((8.6, 0, 0)),
    )
    front = join(
        _door_frame(TEAL),
        windows([-2.4, 0, 2.4], [7.8, 10.6], 2.2, 2.2, fine, glass=glass, frame=None),
    )
    core = join(
        _porch((9, 1, 7), rgb(0xDCEBF2), -4),
        slab((9, 9, 13), rgb(0xDCEBF2), z=7),
        slab((9.5, 9.5, 0.5), RED, z=20),
        on_wall(front, 0, 4.5),
    )
    crosses = [
        on_wall(
            red_cross(3.1 - 0.9 * bool(side)).placed((0, 0, 15.8 + 1.8 * bool(side))), side, 4.5
        )
        for side in range(4)
    ]
    return [
        ward.placed((0, 4, 0)),
        on_wall(red_cross(1.25).placed((8.6, 0, 4.35)), 0, 4.75).symmetric(),
        join(core, *crosses).placed((0, -1, 0)),
        slab((9.4, 3.8, 1.2), RED, 0, -7.2, 4.9, bevel=0.12),
        *(post(0.2, 4.9, CHALK, x, -8.5) for x in (-4, 4)),
        laid(
            stripes(9.5, -9, 4.4, 8, SLATE),
            stripes([7.5, 11.5], -9, 0.15, 7.6, RED, 2),
            stripes(0, -8.65, 5, 9.5, rgb(0xBFE6E4)),
        ),
        flower_bed(7, 2.2, RED, fine).placed((-9, -6.2, 0)),
    ]


def _container(color: Color, z: float, fine: bool) -> Mesh:
    ribs = stripes(np.linspace(-2.6, 2.6, 9), 1.3, 0.2, 2.2, darker(color))
    doors = stripes([-0.5, 0, 0.5], 1.3, 0.08, 2.3, CHALK)
    details = [on_wall(ribs, 1, 1.3), on_wall(ribs, 3, 1.3), on_wall(doors, 0, 3.1)] * fine
    box = join(slab((2.6, 6.2, 2.6), color, bevel=0.06 * fine), *details)
    return box.placed((-9.8, -11, z), heading=math.pi / 2)


def crate() -> Mesh:
    tape = stripes(0, 0.45, 0.2, 0.9, CREAM)
    return join(slab((0.95, 1.3, 0.9), rgb(0xD9A566)), on_wall(tape, 0, 0.65))


@modelled
def depot(fine: bool) -> Parts:
    sheet = rgb(0x9FB0C4)
    vault = np.vstack(
        [shapes.arc((0, 7), (13.4, 3.4), 0, 180, 12), shapes.arc((0, 7), (12.9, 2.9), 180, 0, 12)]
    )
    gable = shapes.arc((0, 7), (13, 3), 0, 180, 12)
    bays = np.array([-7.5, 7.5])
    slats_x, slats_z = (each.ravel() for each in np.meshgrid(bays, np.linspace(0.6, 4.2, 7)))
    ribs = stripes(np.linspace(3.75, 12.5, 8), 3.5, 0.12, 7, darker(sheet, 0.18), 0.5).symmetric()
    front = join(
        ribs,
        _door_frame(YELLOW),
        stripes(bays, 2.5, 5.8, 5, YELLOW),
        stripes(bays, 2.35, 5.2, 4.7, ORANGE, 2),
        stripes(slats_x, slats_z, 5.2, 0.08, darker(ORANGE), 3),
        stripes(bays, 5.4, 1.2, 0.3, CHALK, 2).lamp(),
        patch(shapes.rectangle((0, 7.3), (16.5, 2.2), 0.4), SLATE, 2),
    )
    flank = join(
        windows([-4.5, -1.5, 1.5, 4.5], [5.2], 2.2, 1.2, fine, glass=GLASS),
        stripes(0, 1, 14, 2, ORANGE),
    )
    hall = join(
        _hollow((26, 14, 7), sheet),
        solids.extrusion(gable, 14, sheet),
        solids.extrusion(vault, 15, ORANGE),
        on_wall(front, 0, 7),
        on_wall(ribs, 2, 7),
        *(on_wall(flank, side, 13) for side in (1, 3)),
        *(post(0.6, 1, STEEL, 0, y, 10.3, sides=8) for y in (-4, 0, 4)),
    )
    return [
        hall.placed((0, 6, 0)),
        laid(
            stripes(0, -7.2, 27, 12.4, rgb(0x6B7384)),
            stripes(np.linspace(-12, 12, 9), [[-7.4], [-3.6]], 1.6, 0.16, CHALK, 2),
            stripes(7.5, [-12.4, -9.2], 9.4, 0.18, YELLOW, 2),
            stripes(2.9, -10.8, 0.18, 3.2, YELLOW, 3),
        ),
        _container(BLUE, 0, fine),
        _container(RED, 2.6, fine),
        repeated(crate(), [-12.4, -11.4, -10.4, -11.9], -1.7, [0, 0, 0, 0.9]),
    ]
