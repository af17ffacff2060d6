"""The three places of work. Each fills a block, and has its forecourt to the south."""

import math

import numpy as np

from fliperama.mesh import Mesh, join, rgb, shapes, solids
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
    WOOD,
    YELLOW,
    Parts,
    all_round,
    darker,
    door,
    laid,
    modelled,
    on_wall,
    patch,
    post,
    roof_clutter,
    slab,
    stripes,
    windows,
)  # fmt: skip
from fliperama_models.horizonte.vehicles import ambulance, lorry


def _emblem() -> Mesh:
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
    hands = join(
        patch(shapes.stroke([(0, 0), (0, 0.85)], 0.14), SLATE, 3),
        patch(shapes.stroke([(0, 0), (-0.5, -0.3)], 0.16), SLATE, 3),
    )
    clock = join(
        patch(shapes.oval((0, 0), 1.45, 16), BLUE),
        patch(shapes.oval((0, 0), 1.2, 16), CHALK, 2).lamp(),
        hands,
    )
    body = join(
        slab((26, 17, 10.4), stone),
        slab((26.3, 17.3, 0.9), rgb(0x9AA6BC)),
        slab((26.3, 17.3, 0.3), CHALK, z=5),
        slab((26.8, 17.8, 0.7), CHALK, z=10.4, bevel=0.15),
        post(1, 2.2, rgb(0x5C7FB8), z=11.1, sides=4, top=0.6).placed(scale=(18, 11.6, 1)),
        on_wall(wings, 0, 8.5),
        on_wall(back, 2, 8.5),
        *(on_wall(flank, side, 13) for side in (1, 3)),
        slab((5, 5, 6.6), stone, z=12.4),
        *all_round(clock.placed((0, 0, 16.9)), 2.5),
        slab((5.7, 5.7, 0.5), CHALK, z=19),
        solids.dome((2.5, 2.5, 2.8), BLUE, sides).placed((0, 0, 19.5)),
        post(0.2, 1.8, YELLOW, z=22.2, top=0),
    )
    entrance = join(
        door(0, 2.8, 4, WOOD),
        windows([-3.6, 3.6], [2.9], 1.3, 2.6, fine, all_lit=True),
        windows([-3.6, 0, 3.6], [6.4], 1.3, 1.3, fine, all_lit=True),
    )
    pediment = shapes.polygon((-7.2, 0), (7.2, 0), (0, 4.4))
    columns = [
        post(0.52, 7.2, CHALK, x, -7, 0.5, sides=sides, top=0.44) for x in (-5.8, -2.2, 2.2, 5.8)
    ]
    feet = [
        slab((1.25, 1.2, 0.5), CHALK, x, -7, z) for x in (-5.8, -2.2, 2.2, 5.8) for z in (0, 7.4)
    ]
    flags = []
    for x, cloth, mark in (
        (-10.5, BLUE, CHALK),
        (-8, GREEN, YELLOW),
        (8, GREEN, YELLOW),
        (10.5, BLUE, CHALK),
    ):
        lozenge = patch(shapes.oval((0, 0.6), (0.7, 0.42), 4), mark, 2.2)
        flag = join(slab((1.9, 0.05, 1.2), cloth), lozenge, lozenge.placed(heading=math.pi))
        flags += [post(0.08, 9, STEEL, x, -11), flag.placed((x + 1, -11, 7.6))]
    return [
        body.placed((0, 4, 0)),
        slab((13, 2, 8), darker(stone, 0.12), 0, -5.5),
        on_wall(entrance, 0, 6.5),
        *columns,
        *feet,
        slab((13.8, 3.6, 1.7), CHALK, 0, -6, 7.9),
        solids.extrusion(pediment, 3.8, CHALK, 0.1).placed((0, -6, 9.6)),
        on_wall(patch(pediment * 0.84 + (0, 0.25), rgb(0xC9DDF7)), 0, 7.9).placed((0, 0, 9.6)),
        on_wall(_emblem().placed((0, -0.05, 11.35), scale=1.2), 0, 7.9),
        laid(stripes(0, -10.4, 9, 6, CREAM), stripes(0, -10, 2.6, 6.9, RED, 2)),
        *flags,
    ]


def _red_cross(size: float) -> Mesh:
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
        slab((26, 17, 14.4), CHALK),
        slab((26.3, 17.3, 0.5), RED, z=4.1),
        slab((26.4, 17.4, 0.6), RED, z=14.4),
        laid(stripes(0, 0, 25.4, 16.4, darker(STEEL, 0.3)), z=15),
        laid(patch(shapes.oval((0, 0), 3.8, 14), TEAL, 2), *letter, z=15).placed((-8.5, 0, 0)),
        on_wall(wings, 0, 8.5),
        on_wall(join(wings, windows([-2.4, 0, 2.4], floors, 1.9, 1.6, fine, glass=glass)), 2, 8.5),
        *(on_wall(flank, side, 13) for side in (1, 3)),
        join(*roof_clutter(15, fine, 2.2)).placed((8.6, 0, 0)),
    )
    front = join(
        door(0, 4, 3, TEAL),
        windows([-2.4, 0, 2.4], [7.2, 10.2], 2.2, 2.3, fine, glass=glass, frame=None),
    )
    core = join(
        slab((9, 9, 20), rgb(0xDCEBF2)), slab((9.5, 9.5, 0.5), RED, z=20), on_wall(front, 0, 4.5)
    )
    crosses = [
        on_wall(
            _red_cross(3.1 - 0.9 * bool(side)).placed((0, 0, 15.8 + 1.8 * bool(side))), side, 4.5
        )
        for side in range(4)
    ]
    return [
        ward.placed((0, 4, 0)),
        on_wall(_red_cross(1.25).placed((8.6, 0, 4.35)), 0, 4.75).symmetric(),
        join(core, *crosses).placed((0, -1, 0)),
        slab((9.4, 3.8, 1.2), RED, 0, -7.2, 3.7, bevel=0.12),
        *(post(0.2, 3.7, CHALK, x, -8.5) for x in (-4, 4)),
        laid(
            stripes(9.5, -9, 4.4, 8, SLATE),
            stripes([7.5, 11.5], -9, 0.15, 7.6, RED, 2),
            stripes(-9, -9, 7, 6, GREEN),
        ),
        ambulance(fine).placed((9.5, -9.5, 0)),
    ]


def _container(color: tuple[float, float, float, float], z: float, fine: bool) -> Mesh:
    ribs = stripes(np.linspace(-2.6, 2.6, 9), 1.3, 0.2, 2.2, darker(color))
    doors = stripes([-0.5, 0, 0.5], 1.3, 0.08, 2.3, CHALK)
    details = [on_wall(ribs, 1, 1.3), on_wall(ribs, 3, 1.3), on_wall(doors, 0, 3.1)] * fine
    return join(slab((2.6, 6.2, 2.6), color, bevel=0.06 * fine), *details).placed((-10.8, -6, z))


@modelled
def depot(fine: bool) -> Parts:
    sheet = rgb(0x9FB0C4)
    vault = np.vstack(
        [shapes.arc((0, 7), (13.4, 3.4), 0, 180, 12), shapes.arc((0, 7), (12.9, 2.9), 180, 0, 12)]
    )
    shed = np.vstack([shapes.arc((0, 7), (13, 3), 0, 180, 12), [(-13, 0), (13, 0)]])
    bays = np.array([-7.5, 0, 7.5])
    slats_x, slats_z = (each.ravel() for each in np.meshgrid(bays, np.linspace(0.6, 4.2, 7)))
    ribs = stripes(np.linspace(-12.5, 12.5, 21), 3.5, 0.12, 7, darker(sheet, 0.18), 0.5)
    front = join(
        ribs,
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
        solids.extrusion(shed, 14, sheet),
        solids.extrusion(vault, 15, ORANGE),
        on_wall(front, 0, 7),
        on_wall(ribs, 2, 7),
        *(on_wall(flank, side, 13) for side in (1, 3)),
        *(post(0.6, 1, STEEL, 0, y, 10.3, sides=8) for y in (-4, 0, 4)),
    )
    tape = stripes(0, 0.45, 0.2, 0.9, CREAM)
    crate = join(slab((0.95, 1.3, 0.9), rgb(0xD9A566)), on_wall(tape, 0, 0.65))
    return [
        hall.placed((0, 6, 0)),
        laid(
            stripes(0, -7.2, 27, 12.4, rgb(0x6B7384)),
            stripes([-3.7, 3.7, 11.4], -6.5, 0.2, 10, YELLOW, 2),
        ),
        lorry(fine).placed((8.5, -6.5, 0)),
        _container(BLUE, 0, fine),
        _container(RED, 2.6, fine),
        *(crate.placed((x, -2.5, z)) for x, z in ((-6.5, 0), (-5.5, 0), (-4.5, 0), (-6, 0.9))),
    ]
