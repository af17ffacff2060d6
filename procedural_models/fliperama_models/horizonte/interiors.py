"""The rooms of the three places of work. Each shares the origin of its building.

A light mesh is seen only through the doorway, so it has little more than what one can walk into.
"""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import Color, Mesh, join, mix, rgb, shapes, solids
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
    WALL,
    WOOD,
    YELLOW,
    Parts,
    ball,
    darker,
    indoors,
    laid,
    modelled,
    on_wall,
    patch,
    post,
    repeated,
    slab,
    stripes,
)
from fliperama_models.horizonte.landmarks import (
    DOOR_HEIGHT,
    DOORWAY,
    ROOM_HEIGHT,
    crate,
    emblem,
    red_cross,
)
from fliperama_models.horizonte.plants import pot_plant

_HALF_WIDTH = 13 - WALL
_BACK, _WEST, _FRONT, _EAST = range(4)
_BEDS = -10, -6, -2, 2, 6, 10
_GOLD, _MAHOGANY, _SKY = rgb(0xF0BE48), rgb(0x8A4A2E), rgb(0xA8DCF5)


class _Room:
    def __init__(self, middle: float, depth: float) -> None:
        self.middle, self.half_depth = middle, depth / 2 - WALL

    def hung(self, side: int, *decals: Mesh) -> Mesh:
        distance = _HALF_WIDTH if side % 2 else self.half_depth
        return on_wall(join(*decals), side, -distance).placed((0, self.middle, 0))

    def lining(self, paint: Color, dado: Color, rail: Color) -> Parts:
        def wall(x: list[float], width: float) -> Mesh:
            return join(
                stripes(x, ROOM_HEIGHT / 2, width, ROOM_HEIGHT, paint, 0.3),
                stripes(x, 0.7, width, 1.4, dado, 0.6),
                stripes(
                    np.array(x)[:, None], [0.08, 1.4, ROOM_HEIGHT - 0.1], width, 0.2, rail, 0.9
                ),
            )

        jamb, lintel = _HALF_WIDTH - DOORWAY / 2, ROOM_HEIGHT - DOOR_HEIGHT
        ceiling = stripes(0, 0, 2 * _HALF_WIDTH, 2 * self.half_depth, mix(paint, CHALK, 0.6))
        return [
            self.hung(_BACK, wall([0], 2 * _HALF_WIDTH)),
            *(self.hung(side, wall([0], 2 * self.half_depth)) for side in (_WEST, _EAST)),
            self.hung(
                _FRONT,
                wall([jamb / 2 - _HALF_WIDTH, _HALF_WIDTH - jamb / 2], jamb),
                stripes(0, DOOR_HEIGHT + lintel / 2, DOORWAY, lintel, paint, 0.3),
            ),
            ceiling.placed((0, self.middle, ROOM_HEIGHT), pitch=math.pi / 2),
        ]

    def floor(self, color: Color, other: Color, columns: int) -> Mesh:
        """Chequered."""
        width, depth = 2 * _HALF_WIDTH, 2 * self.half_depth
        rows = round(columns * depth / width)
        column, row = np.nonzero(np.indices((columns, rows)).sum(axis=0) % 2)
        x, y = ((column + 0.5) / columns - 0.5) * width, ((row + 0.5) / rows - 0.5) * depth
        tiles = stripes(x, y, width / columns, depth / rows, other, 1.5)
        return laid(stripes(0, 0, width, depth, color), tiles).placed((0, self.middle, 0))

    def beams(self, color: Color) -> Mesh:
        beam = slab((0.35, 2 * self.half_depth, 0.35), color, 0, self.middle, ROOM_HEIGHT - 0.36)
        return repeated(beam, np.linspace(-10, 10, 6))


def picture(x: float, z: float, sky: Color, size: float = 1) -> Mesh:
    """The bay at some hour, in a gilt frame."""
    hills = shapes.polygon((-0.1, -0.3), (0.25, 0.2), (0.45, 0), (0.7, 0.5), (1, 0.1), (1, -0.3))
    return join(
        stripes(0, 0, 2.3, 1.7, _GOLD),
        stripes(0, 0, 2, 1.4, sky, 2),
        patch(shapes.oval((-0.45, 0.15), 0.24, 8), CREAM, 3),
        patch(hills, darker(GREEN), 3),
        stripes(0, -0.5, 2, 0.4, BLUE, 3),
    ).placed((x, 0, z), scale=(size, 1, size))


def _windows(x: ArrayLike, z: float, width: float, height: float, frame: Color) -> Mesh:
    return join(
        stripes(x, z, width + 0.3, height + 0.3, frame),
        stripes(x, z, width, height, _SKY, 2),
        stripes(x, z, 0.08, height, frame, 3),
        stripes(x, z, width, 0.08, frame, 3.3),
    )


def _counter(length: float, color: Color, top: Color, fine: bool) -> Mesh:
    screen = join(slab((0.7, 0.08, 0.48), IRON, z=1.28), slab((0.14, 0.14, 0.2), STEEL, z=1.1))
    return join(
        slab((length, 1, 1.02), color),
        slab((length + 0.2, 1.2, 0.1), top, z=1.02, bevel=0.04 * fine),
        on_wall(stripes(0, 0.62, length, 0.2, top), 0, 0.5),
        *[repeated(screen, [-length / 4, length / 4], 0.1), slab((0.4, 0.5, 0.1), CHALK, z=1.12)]
        * fine,
    )


def _bookcase(fine: bool) -> Mesh:
    levels = np.array([[0.5], [1.25], [2], [2.75]])
    shelf, place = np.indices((len(levels), 13))
    books = [
        stripes(place[chosen] * 0.21 - 1.26, levels[shelf[chosen], 0], 0.17, 0.5, color, 2)
        for n, color in enumerate((RED, CREAM, TEAL, _GOLD))
        for chosen in [(place * (shelf % 2 * 2 + 1) + shelf) % 5 == n]
    ]
    recesses = stripes(0, levels + 0.05, 2.8, 0.62, darker(_MAHOGANY, 0.5))
    front = join(recesses, *books * fine)
    return join(slab((3, 0.6, 3.3), _MAHOGANY), on_wall(front, 0, 0.3))


def _city_model(fine: bool) -> Mesh:
    """The city in miniature, on a table."""
    blocks = [
        slab(
            (0.36, 0.36, 0.15 + n * 7 % 5 * 0.11),
            color,
            n % 4 * 0.52 - 0.3,
            n // 4 * 0.55 - 0.55,
            0.9,
        )
        for n, color in enumerate((CREAM, _SKY, PINK) * 4)
    ]
    chart = laid(
        stripes(0.45, 0, 2.3, 1.9, GREEN),
        stripes(-0.85, 0, 0.3, 1.9, YELLOW),
        stripes(-1.3, 0, 0.6, 1.9, BLUE),
        z=0.9,
    )
    return join(slab((3.4, 2.1, 0.9), _MAHOGANY, bevel=0.06 * fine), chart, *blocks * fine)


def _town_hall_trim(room: _Room) -> Parts:
    chandelier = join(
        post(0.04, 0.8, _GOLD, z=ROOM_HEIGHT - 0.8, sides=4),
        post(0.3, 0.2, _GOLD, z=5.5, sides=10, top=0.95),
        ball(0.18, CREAM, (0.85, 0, 5.84), 6).glowing().unlined().radial(6),
    )
    banners = [
        stripes([-3.3, 3.3], 4, 1.3, 3.8, GREEN, 1.3),
        repeated(patch(shapes.oval((0, 4.2), (0.55, 0.9), 4), YELLOW, 2), [-3.3, 3.3]),
        repeated(patch(shapes.oval((0, 4.2), 0.27, 10), BLUE, 3), [-3.3, 3.3]),
        emblem().placed((0, -0.03, 3.9), scale=1.25),
        picture(-7.5, 4.7, rgb(0xFFB27A)),
        picture(7.5, 4.7, _SKY),
    ]
    tall_windows = _windows([-5.5, 5.5], 3.5, 1.6, 3, CHALK)
    return [
        room.beams(CHALK),
        room.hung(_BACK, *banners),
        room.hung(_WEST, tall_windows),
        room.hung(_EAST, tall_windows, picture(0, 3.6, rgb(0xF79AB0), 1.8)),
        room.hung(_FRONT, _windows([-11, -8.2, 8.2, 11], 3.2, 1.5, 2.6, CHALK)),
        repeated(chandelier, [[-4], [4]], [0.5, 6.5]),
        slab((0.5, 0.6, 0.12), CHALK, -1, 8.1, 0.95),
        post(0.04, 0.45, _GOLD, 1.3, 8.1, 0.95, sides=4),
        post(0.28, 0.22, GREEN, 1.3, 8.1, 1.35, sides=10, top=0.14).glowing(),
    ]


@modelled
def town_hall_room(fine: bool) -> Parts:
    room = _Room(4, 17)
    desk = join(
        slab((3.4, 0.9, 0.85), _MAHOGANY),
        slab((3.7, 1.1, 0.1), darker(_MAHOGANY, 0.15), z=0.85, bevel=0.04 * fine),
        on_wall(stripes([-1.1, 0, 1.1], 0.45, 0.85, 0.5, WOOD), 0, 0.45),
    )
    carpet = laid(
        stripes(0, 1.2, 2.6, 10.2, RED, 3),
        stripes(0, 8.9, 8.4, 5.4, _GOLD, 3.5),
        stripes(0, 8.9, 8, 5, darker(RED, 0.15), 4),
    )
    parts = [
        *room.lining(rgb(0xF8DFAE), rgb(0x6F8FC8), CHALK),
        room.floor(rgb(0xF4E4C4), rgb(0xD0B088), 16 if fine else 8),
        carpet,
        room.hung(_BACK, stripes(0, 3.7, 4.6, 4.4, darker(BLUE, 0.3), 1.3)),
        desk.placed((0, 8.1, 0)),
        repeated(_bookcase(fine), [-9.1, -6, 6, 9.1], 11.6),
        _counter(7, rgb(0x3F62B0), CREAM, fine).placed((-9.6, 4, 0), heading=math.pi / 2),
        _city_model(fine).placed((7.2, 4, 0)),
        repeated(pot_plant(fine), [[-11.6], [11.6]], [-3.1, 11.1]),
        repeated(pot_plant(fine, CHALK), [-3.6, 3.6], 11.1),
        *(_town_hall_trim(room) if fine else ()),
    ]
    return [indoors(*parts)]


@modelled
def mayor_chair(fine: bool) -> Parts:
    back = np.vstack([shapes.arc((0, 1.5), 0.48, 0, 180, 6), [(-0.48, 0.4), (0.48, 0.4)]])
    parts = [
        slab((0.9, 0.7, 0.4), _MAHOGANY),
        slab((0.84, 0.7, 0.15), RED, z=0.4, bevel=0.05 * fine),
        solids.extrusion(back, 0.14, _GOLD).placed((0, 0.42, 0)),
        patch(back * 0.82 + (0, 0.22), RED).placed((0, 0.35, 0)),
        repeated(slab((0.12, 0.7, 0.42), _GOLD, bevel=0.04 * fine), [-0.51, 0.51], 0, 0.4),
    ]
    return [indoors(*parts)]


def _ward_bed(fine: bool) -> Mesh:
    locker = slab((0.7, 0.6, 0.9), CHALK, 1.2, 0.95)
    if not fine:
        return join(slab((1.3, 2.4, 0.74), TEAL), locker)
    trace = shapes.stroke([(-0.2, 0), (-0.06, 0), (0, 0.1), (0.06, -0.08), (0.2, 0)], 0.025)
    monitor = join(
        slab((0.55, 0.3, 0.42), SLATE, z=0.9),
        on_wall(patch(trace + (0, 1.1), rgb(0x6BF09A)).glowing(), 0, 0.15),
    )
    drip = join(post(0.025, 2.1, STEEL, sides=4), slab((0.2, 0.08, 0.32), _SKY, 0.12, 0, 1.7))
    return join(
        slab((1.2, 2.3, 0.5), STEEL),
        slab((1.3, 2.3, 0.22), CHALK, z=0.5, bevel=0.08),
        slab((1.36, 1.45, 0.28), TEAL, 0, -0.4, 0.48, bevel=0.08),
        slab((0.85, 0.45, 0.16), CHALK, 0, 0.8, 0.72, bevel=0.07),
        slab((1.4, 0.1, 1.25), BLUE, 0, 1.2),
        locker,
        monitor.placed((1.2, 0.95, 0)),
        drip.placed((-1.05, 0.9, 0)),
    )


def _curtain(fine: bool) -> Mesh:
    color = rgb(0xFFC8B0)
    folds = stripes(np.linspace(-1.2, 1.2, 7), 1.6, 0.16, 2.6, darker(color, 0.12), 2)
    rail = slab((3, 0.08, 0.08), STEEL, z=2.9), slab((0.07, 0.07, 2.9), STEEL, -1.47)
    return join(
        slab((2.8, 0.06, 2.6), color, z=0.3),
        *[*rail, folds, folds.placed(heading=math.pi)] * fine,
    ).placed(heading=math.pi / 2)


def _wheelchair(fine: bool) -> Mesh:
    wheel = solids.cylinder(0.42, 0.07, IRON, 12 if fine else 5).placed(roll=math.pi / 2)
    return join(
        repeated(wheel, [-0.45, 0.45], 0.1, 0.42),
        slab((0.8, 0.75, 0.12), BLUE, z=0.48),
        slab((0.8, 0.1, 0.7), BLUE, 0, 0.35, 0.6),
        slab((0.6, 0.08, 0.5), STEEL, 0, -0.4),
    )


def _hospital_trim(room: _Room) -> Parts:
    panel = slab((2.4, 1, 0.1), CHALK, z=ROOM_HEIGHT - 0.14).glowing()
    beat = [(0, 0), (2.6, 0), (3, 0.45), (3.5, -0.4), (3.9, 0), (6.2, 0)]
    pulse = join(*(patch(shapes.stroke(pair, 0.12), CHALK, 2) for pair in pairwise(beat)))
    frieze = join(
        stripes(0, 5.6, 24.8, 1.15, TEAL, 1.2), repeated(pulse, [-12.4, -6.2, 0, 6.2], 0, 5.6)
    )
    signs = laid(
        stripes(-4.6, 3, 5, 0.22, TEAL, 2),
        stripes(4, 3, 4, 0.22, YELLOW, 2),
        stripes(0, 6.3, 0.22, 2.4, RED, 2),
        stripes(0, 7.6, 22, 0.22, RED, 2.2),
        patch(shapes.oval((0, 3), 2.3, 20), TEAL, 2.5),
        patch(shapes.oval((0, 3), 2.1, 20), CHALK, 3),
        stripes(0, 3, 3, 1, RED, 4),
        stripes(0, 3, 1, 3, RED, 4.5),
    )
    return [
        signs,
        room.hung(_BACK, _windows(_BEDS, 3.7, 2.2, 1.7, CHALK), frieze),
        room.hung(_WEST, red_cross(1.2).placed((-1.5, 0, 4))),
        room.hung(_EAST, picture(3.6, 3.3, _SKY, 1.2), picture(-1.2, 4, rgb(0xFFB27A))),
        room.hung(_FRONT, _windows([-11, -8.6, -6.2, 6.2, 8.6, 11], 3, 1.9, 1.6, CHALK)),
        repeated(panel, [[-8], [0], [8]], [0, 4, 8]),
    ]


@modelled
def hospital_room(fine: bool) -> Parts:
    room = _Room(4, 17)
    flasks = [
        stripes(np.linspace(-0.7, 0.7, 4) + 0.15 * n, [[1.2], [1.8]], 0.11, 0.3, color, 2)
        for n, color in ((-1, ORANGE), (0, CHALK), (1, BLUE))
    ]
    cabinet = join(
        slab((2.2, 0.6, 2.4), CHALK),
        on_wall(join(stripes(0, 1.55, 1.95, 1.35, rgb(0x7FC4CC)), *flasks * fine), 0, 0.3),
    )
    parts = [
        *room.lining(rgb(0xD4F2DC), rgb(0x4FBCB0), CHALK),
        room.floor(rgb(0xF4F0E0), rgb(0xB8DCD4), 20 if fine else 8),
        repeated(_ward_bed(fine), _BEDS, 10.6),
        repeated(_curtain(fine), [-8, -4, 0, 4, 8], 10.4),
        _counter(6, TEAL, CHALK, fine).placed((-8.6, 2.5, 0), heading=math.pi / 2),
        repeated(cabinet.placed(heading=math.pi / 2), -12.1, [1.3, 3.7]),
        cabinet.placed((12.1, 5.4, 0), heading=-math.pi / 2),
        _wheelchair(fine).placed((-6.4, 6.4, 0), heading=0.7),
        repeated(pot_plant(fine), [-11.6, -3.4, 3.4, 11.6, 7.6], [-3.1, -3.1, -3.1, -3.1, 5.2]),
        *(_hospital_trim(room) if fine else ()),
    ]
    return [indoors(*parts)]


def _rack(fine: bool) -> Mesh:
    if not fine:
        shelves = stripes(0, [0.18, 1.83, 3.48], 5.3, 0.3, ORANGE)
        return join(slab((5.4, 1.5, 4.6), rgb(0xB8905C)), on_wall(shelves, 0, 0.75))
    drum = post(0.45, 1.1, BLUE, sides=9)
    return join(
        repeated(slab((0.14, 0.14, 5.2), BLUE), [[-2.6], [2.6]], [-0.7, 0.7]),
        repeated(slab((5.3, 1.5, 0.16), ORANGE), z=[0.1, 1.75, 3.4]),
        repeated(crate(), [-2, -1, 0, 1, 2], 0, 0.26),
        repeated(crate(), [-1.9, -0.8, 0.6, 1.7], 0, [1.91, 1.91, 3.56, 3.56]),
        repeated(drum, [0.7, 1.8], 0, 1.91),
        slab((2, 1.2, 1.2), rgb(0xC8DCE8), -1.3, 0, 3.56, bevel=0.1),
    )


def _forklift(fine: bool) -> Mesh:
    wheel = solids.cylinder(0.38, 0.3, IRON, 10 if fine else 5).placed(roll=math.pi / 2)
    return join(
        slab((1.3, 2.1, 0.75), YELLOW, z=0.25, bevel=0.12 * fine),
        slab((1.3, 0.6, 0.45), SLATE, 0, 0.75, 1, bevel=0.1 * fine),
        slab((0.6, 0.16, 0.7), IRON, 0, 0.35, 1),
        repeated(wheel, [[-0.62], [0.62]], [-0.6, 0.65], 0.38),
        repeated(slab((0.08, 0.08, 1.4), IRON), [[-0.56], [0.56]], [-0.7, 0.6], 1),
        slab((1.3, 1.5, 0.1), YELLOW, 0, -0.05, 2.4),
        ball(0.12, ORANGE, (0, 0.5, 2.58)).glowing(),
        repeated(slab((0.12, 0.14, 2.9), SLATE), [-0.4, 0.4], -1.14, 0.1),
        repeated(slab((0.14, 1.3, 0.07), STEEL), [-0.3, 0.3], -1.8, 0.15),
        crate().placed((0, -1.87, 0.22)),
    )


def _depot_trim(room: _Room) -> Parts:
    shade = join(
        post(0.6, 0.4, GREEN, z=5.6, sides=8, top=0.1),
        ball(0.24, CREAM, (0, 0, 5.6)).glowing(),
        slab((0.05, 0.05, 0.4), IRON, z=6),
    )
    board = join(
        stripes(0, 2.7, 3.6, 1.9, WOOD),
        stripes([-1.2, -0.4, 1.1], [2.9, 2.5, 2.4], 0.6, 0.8, CHALK, 2),
        stripes([0.4, 1.2], 3.2, 0.45, 0.45, YELLOW, 2),
    )
    shutters = join(
        stripes([-7.5, 7.5], 2.35, 5.2, 4.7, ORANGE, 1.3),
        stripes([[-7.5], [7.5]], np.linspace(0.6, 4.2, 7), 5.2, 0.08, darker(ORANGE), 2),
    )
    high_windows = _windows([-4.5, -1.5, 1.5, 4.5], 5.2, 2.2, 1.2, STEEL)
    lines = laid(
        stripes([-2.5, 2.5], 4.7, 0.16, 10.2, YELLOW, 3), stripes(0, 9.9, 24, 0.16, YELLOW, 3.5)
    )
    return [
        room.beams(ORANGE),
        lines,
        room.hung(_FRONT, shutters),
        room.hung(_WEST, high_windows),
        room.hung(_EAST, high_windows, board.placed((1.5, 0, 0)), picture(-2.6, 2.8, _SKY)),
        repeated(shade, [[-8], [0], [8]], [3, 8]),
    ]


@modelled
def depot_room(fine: bool) -> Parts:
    room, rack = _Room(6, 14), _rack(fine)
    parts = [
        *room.lining(rgb(0xC9D3E0), rgb(0x5F7596), YELLOW),
        room.floor(rgb(0xAEB4BE), rgb(0xA0A7B4), 8),
        repeated(rack, [-8.25, -2.75, 2.75, 8.25], 11.62),
        rack.placed((-11.6, 4.5, 0), heading=math.pi / 2),
        _forklift(fine).placed((-6.4, 6, 0), heading=0.9),
        repeated(crate(), [5.4, 6.4, 7.4, 5.9, 6.9, 6.4], 7.2, [0, 0, 0, 0.9, 0.9, 1.8]),
        _counter(3.4, SLATE, WOOD, fine).placed((9.8, 4, 0), heading=-math.pi / 2),
        pot_plant(fine).placed((11.6, 0.4, 0)),
        *(_depot_trim(room) if fine else ()),
    ]
    return [indoors(*parts)]
