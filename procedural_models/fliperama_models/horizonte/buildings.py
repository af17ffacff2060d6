"""The ordinary buildings. Each fills a square lot."""

import math

import numpy as np

from fliperama.mesh import Color, join, mix, rgb, shapes, solids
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
    awning,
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

SIDE = 13.4
HALF = SIDE / 2
GROUND_FLOOR, FLOOR = 4.2, 3.1
FASCIA_HEIGHT = 4.45
TILES = rgb(0xD9673E)

_BAYS = np.array([-4.8, -1.6, 1.6, 4.8])


def _floors(count: int) -> np.ndarray:
    return GROUND_FLOOR + FLOOR * (np.arange(count) + 0.55)


def _shell(floors: int, wall: Color, base: Color, fine: bool, trim: Color = CHALK) -> Parts:
    top = GROUND_FLOOR + FLOOR * floors
    parts = [
        slab((SIDE, SIDE, top), wall),
        slab((SIDE + 0.5, SIDE + 0.5, 0.55), trim, z=top, bevel=0.1 * fine),
        laid(stripes(0, 0, SIDE - 0.6, SIDE - 0.6, darker(STEEL, 0.35), 2), z=top + 0.55),
        *all_round(stripes(0, GROUND_FLOOR / 2, SIDE, GROUND_FLOOR, base, 0.5), HALF),
        *roof_clutter(top + 0.55, fine),
    ]
    if fine:
        parts.append(slab((SIDE + 0.3, SIDE + 0.3, 0.3), trim, z=GROUND_FLOOR - 0.15))
        parts += all_round(stripes(0, 0.25, SIDE, 0.5, darker(base)), HALF)
    return parts


def _lobby(accent: Color, fine: bool) -> Parts:
    row = windows(_BAYS, [2.2], 1.8, 1.7, fine)
    front = join(windows([-4.4, 4.4], [2.1], 2.6, 1.9, fine), door(0, 2.2, 2.7, darker(accent)))
    return [
        on_wall(front, 0, HALF),
        *(on_wall(row, side, HALF) for side in (1, 2, 3)),
        slab((3.8, 1.2, 0.22), accent, 0, -HALF - 0.6, 3.1),
    ]


def _block_of_flats(floors: int, wall: Color, accent: Color, fine: bool) -> Parts:
    parts = _shell(floors, wall, darker(wall, 0.2), fine) + _lobby(accent, fine)
    parts += all_round(windows(_BAYS, _floors(floors), 1.7, 1.6, fine), HALF)
    for z in _floors(floors).tolist() if fine else ():
        parts += [slab((5.6, 0.9, 0.85), accent, x, -HALF - 0.45, z - 1.3) for x in (-3.2, 3.2)]
        parts.append(
            slab((0.6, 0.9, 0.55), CHALK, HALF + 0.3, 3.2 * math.copysign(1, math.sin(z)), z - 1)
        )
    if not fine:
        x, z = np.meshgrid((-3.2, 3.2), _floors(floors) - 0.9)
        parts.append(on_wall(stripes(x.ravel(), z.ravel(), 5.6, 0.85, accent, 4), 0, HALF))
    return parts


@modelled
def flats(fine: bool) -> Parts:
    return _block_of_flats(4, rgb(0xA9BDD6), rgb(0xF2A65A), fine)


@modelled
def tall_flats(fine: bool) -> Parts:
    return _block_of_flats(6, rgb(0x8699B8), CHALK, fine)


@modelled
def low_flats(fine: bool) -> Parts:
    return _block_of_flats(3, rgb(0xCBD3DE), TEAL, fine)


@modelled
def offices(fine: bool) -> Parts:
    wall = rgb(0xB9C4D2)
    ribbons = windows(
        np.linspace(-5.1, 5.1, 6), _floors(5), 1.94, 1.6, fine, frame=None, glass=rgb(0x3E7FA8)
    )
    parts = _shell(5, wall, SLATE, fine) + _lobby(BLUE, fine) + all_round(ribbons, HALF)
    visors = (slab((SIDE + 0.7, SIDE + 0.7, 0.16), CHALK, z=z + 0.9) for z in _floors(5).tolist())
    return parts + (list(visors) if fine else [])


def _curtain_tower(floors: int, glass: Color, fine: bool) -> Parts:
    bays = np.linspace(-5.1, 5.1, 5 if fine else 3)
    pane = (bays[1] - bays[0]) * 0.92 if fine else 3.2
    skin = windows(bays * (1 if fine else 0.75), _floors(floors), pane, 2.3, False, glass=glass)
    top = GROUND_FLOOR + FLOOR * floors
    corners = [slab((0.6, 0.6, top), CHALK, x, y) for x in (-6.5, 6.5) for y in (-6.5, 6.5)]
    parts = _shell(floors, darker(glass, 0.3), SLATE, fine) + _lobby(STEEL, fine)
    return parts + all_round(skin, HALF) + corners


@modelled
def glass_tower(fine: bool) -> Parts:
    return _curtain_tower(11, rgb(0x6CC0DC), fine)


@modelled
def needle_tower(fine: bool) -> Parts:
    top = GROUND_FLOOR + FLOOR * 14
    crown = post(6.4, 6, rgb(0x8FB8F0), z=top + 0.5, sides=4, top=1.2)
    beacon = slab((0.6, 0.6, 0.6), RED, z=top + 14).glowing()
    spire = post(0.3, 8, CHALK, z=top + 6, sides=4, top=0.08)
    return [*_curtain_tower(14, rgb(0x5E96E0), fine), crown, spire, beacon]


@modelled
def deco_tower(fine: bool) -> Parts:
    wall = rgb(0xD8D5CB)
    parts = _shell(5, wall, rgb(0x6F7C96), fine) + _lobby(YELLOW, fine)
    parts += all_round(windows(_BAYS, _floors(5), 1.3, 2.1, fine, frame=None), HALF)
    ribs = stripes([-6.3, -3.2, 0, 3.2, 6.3], 12, 0.6, 15, mix(wall, CHALK, 0.8))
    parts += all_round(ribs, HALF)
    for side, bottom, floors, bays in ((10.6, 20.2, 3, (-3.2, 0, 3.2)), (7, 30, 1, (-1.6, 1.6))):
        parts.append(slab((side, side, floors * FLOOR), wall, z=bottom))
        parts.append(slab((side + 0.5, side + 0.5, 0.5), CHALK, z=bottom + floors * FLOOR))
        levels = _floors(floors) - GROUND_FLOOR + bottom
        parts += all_round(windows(bays, levels, 1.3, 2, fine, frame=None), side / 2)
    return [*parts, post(3.6, 4.5, rgb(0x4FB39A), z=33.6, sides=4, top=0)]


def _seafront_hotel(floors: int, wall: Color, accent: Color, fine: bool) -> Parts:
    parts = _shell(floors, wall, accent, fine) + _lobby(CHALK, fine)
    parts += all_round(windows(_BAYS, _floors(floors), 2.2, 1.9, fine, glass=rgb(0x58A8CC)), HALF)
    terrace = np.vstack([shapes.arc((0, 0), (HALF, 1.4), 0, 180, 8 if fine else 3)])
    deck = solids.extrusion(terrace, 0.8, accent).placed(pitch=math.pi / 2)
    parts += [deck.placed((0, -HALF, z - 0.9)) for z in _floors(floors)[1:].tolist()]
    return [*parts, slab((9, 0.3, 1.2), darker(accent, 0.5), 0, -HALF - 0.15, FASCIA_HEIGHT - 0.6)]


@modelled
def hotel(fine: bool) -> Parts:
    return _seafront_hotel(6, CHALK, rgb(0x39B5C8), fine)


@modelled
def grand_hotel(fine: bool) -> Parts:
    return _seafront_hotel(8, CREAM, rgb(0xF08A72), fine)


@modelled
def townhouses(fine: bool) -> Parts:
    """Three colonial houses in a row, under clay tiles."""
    parts, width = [], SIDE / 3
    fronts = (
        (-width, 7.8, rgb(0xF7C65B), BLUE),
        (0, 8.8, rgb(0x7FB5E6), CREAM),
        (width, 7.4, rgb(0xF28E86), GREEN),
    )
    for x, height, wall, joinery in fronts:
        gable = shapes.polygon((-width / 2 - 0.2, 0), (width / 2 + 0.2, 0), (0, 1.9))
        face = join(
            windows([-1.05, 1.05], [5.6], 0.95, 1.7, fine),
            windows([1.05], [2], 1, 1.5, fine),
            door(-0.95, 1.2, 2.6, joinery),
            stripes([-width / 2 + 0.15, width / 2 - 0.15], height / 2, 0.3, height, CHALK),
        )
        parts += [
            slab((width, SIDE, height), wall, x),
            solids.extrusion(gable, SIDE + 0.7, TILES).placed((x, 0, height)),
            on_wall(patch(gable * 0.72 + (0, 0.2), wall), 0, HALF + 0.35).placed((x, 0, height)),
            *(on_wall(face, side, HALF).placed((x, 0, 0)) for side in (0, 2)),
        ]
        if fine:
            parts += [
                slab((3.5, 0.5, 0.5), SLATE, x, -HALF - 0.25, 4.3),
                slab((3.2, 0.4, 0.25), GREEN, x, -HALF - 0.3, 4.8),
            ]
    flank = windows(_BAYS, [2.1, 5.5], 1.1, 1.6, fine)
    return [*parts, on_wall(flank, 1, HALF), on_wall(flank, 3, HALF)]


@modelled
def chapel(fine: bool) -> Parts:
    def arch(x: float, z: float, width: float, height: float, color: Color, layer: int) -> Parts:
        crown = shapes.arc((x, z + height - width / 2), width / 2, 0, 180, 6)
        return [patch(np.vstack([crown, [(x - width / 2, z), (x + width / 2, z)]]), color, layer)]

    nave = shapes.polygon((-HALF, 0), (HALF, 0), (HALF, 6.5), (0, 10.5), (-HALF, 6.5))
    eaves = shapes.polygon(
        (-HALF - 0.5, 6.1),
        (0, 10.4),
        (HALF + 0.5, 6.1),
        (HALF + 0.5, 6.6),
        (0, 11),
        (-HALF - 0.5, 6.6),
    )
    lights = [
        part
        for x in (-4.4, 0, 4.4)
        for part in arch(x, 2, 1.9, 3.6, BLUE, 1) + [arch(x, 2.2, 1.4, 3.1, GLASS, 2)[0].lamp()]
    ]
    portal = join(
        *arch(0, 0, 3.2, 4.2, BLUE, 1),
        *arch(0, 0, 2.5, 3.8, WOOD, 2),
        patch(shapes.oval((0, 7), 1, 10), BLUE),
        patch(shapes.oval((0, 7), 0.72, 10), GLASS, 2).lamp(),
    )
    belfry = join(
        *arch(0, 11.6, 1.9, 2.8, SLATE, 1),
        patch(shapes.polygon((-0.6, 12.2), (0.6, 12.2), (0.3, 13.4), (-0.3, 13.4)), YELLOW, 2),
    )
    tower = join(
        slab((4.4, 4.4, 15), CHALK),
        slab((5, 5, 0.5), BLUE, z=15),
        post(3, 3.6, TILES, z=15.5, sides=4, top=0),
        slab((0.2, 0.2, 1.8), YELLOW, z=18.9),
        slab((1, 0.2, 0.2), YELLOW, z=19.9),
        on_wall(portal, 0, 2.2),
        *all_round(belfry, 2.2),
    )
    return [
        solids.extrusion(nave, SIDE - 0.4, CHALK),
        solids.extrusion(eaves, SIDE + 0.2, TILES),
        tower.placed((0, -HALF + 2.2, 0)),
        *(on_wall(join(*lights), side, HALF - 0.2 * (1 - side % 2)) for side in range(4)),
    ]


def _shop(floors: int, wall: Color, brand: Color, fine: bool) -> Parts:
    display = join(
        stripes([-4, 4], 1.75, 4.4, 2.3, darker(brand, 0.45)),
        stripes([-4, 4], 1.75, 4.1, 2, rgb(0x9AD4E8), 2).lamp(),
        door(0, 1.9, 2.7, brand),
    )
    if fine:
        shelves = np.array([-5.4, -4.5, -3.6, -2.7, 2.7, 3.6, 4.5, 5.4])
        goods = (
            stripes(shelves[n::3], z, 0.55, 0.45, color, 3).glowing()
            for z in (1.05, 1.85)
            for n, color in enumerate((brand, YELLOW, CREAM))
        )
        display = join(display, *goods, stripes([-4, 4], 1.58, 4.1, 0.07, WOOD, 3))
    front = join(
        display,
        awning(12.2, brand, fine, z=3.1),
        slab((9, 0.3, 1.2), darker(brand, 0.35), 0, -0.15, FASCIA_HEIGHT - 0.6),
    )
    parts = _shell(floors, wall, mix(wall, brand, 0.25), fine)
    parts += all_round(windows(_BAYS, _floors(floors) + 0.3, 1.6, 1.3, fine), HALF)
    return [*parts, on_wall(front, 0, HALF), *(on_wall(display, side, HALF) for side in (1, 3))]


@modelled
def bakery(fine: bool) -> Parts:
    return _shop(1, rgb(0xF6DFB2), rgb(0xC8662B), fine)


@modelled
def pharmacy(fine: bool) -> Parts:
    cross = join(slab((0.25, 1.5, 0.5), GREEN, z=0.5), slab((0.24, 0.5, 1.5), GREEN)).glowing()
    return [*_shop(2, rgb(0xC9D8E6), GREEN, fine), cross.placed((6.2, -HALF - 0.8, 4.6))]


@modelled
def market(fine: bool) -> Parts:
    return _shop(1, rgb(0xB4C3DA), RED, fine)


@modelled
def diner(fine: bool) -> Parts:
    return _shop(1, rgb(0xE8C9E0), rgb(0x8A3FB8), fine)


@modelled
def surf_shop(fine: bool) -> Parts:
    board = solids.extrusion_x(shapes.oval((0, 0), (0.7, 2.8), 12), 0.2, ORANGE).placed(
        (-3, -4, 10.2), heading=1.57, pitch=0.35
    )
    return [*_shop(1, rgb(0xBFE8E0), TEAL, fine), board]
