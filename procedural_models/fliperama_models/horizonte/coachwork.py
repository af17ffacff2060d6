"""The bodies of the cars, vans and lorries that can be driven or ridden in."""

import math

from fliperama.mesh import Color, Mesh, Vector, join, rgb, shapes, solids
from fliperama_models.horizonte import people
from fliperama_models.horizonte.beach import surfboard
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    GREEN,
    ORANGE,
    RED,
    SLATE,
    STEEL,
    WOOD,
    YELLOW,
    Parts,
    darker,
    on_wall,
    patch,
    post,
    slab,
    stripes,
)
from fliperama_models.horizonte.postures import SEAT_TOP, WHEEL_GRIP
from fliperama_models.horizonte.vehicles import (
    TAIL_LIGHT,
    TYRE,
    WINDOW,
    hatchback,
    kombi,
    lights,
    on_sides,
)

JEEP_SEAT, JITNEY_SEAT = (0.42, 0.25, 0.3), (-0.45, 1.55, 0.48)
FLATBED_TOP = 1.15
_ALARM_RED, _ALARM_BLUE = rgb(0xFF3040), rgb(0x3080FF)
Beacon = tuple[float, float, float, Color]
PATROL_BEACONS: tuple[Beacon, ...] = (
    (-0.36, 0.3, 1.78, _ALARM_RED),
    (0.36, 0.3, 1.78, _ALARM_BLUE),
)
AMBULANCE_BEACONS: tuple[Beacon, ...] = tuple(
    (x, y, 2.6, _ALARM_RED) for y in (-0.6, 2.1) for x in (-0.75, 0.75)
)


def _beacons(beacons: tuple[Beacon, ...], width: float, fine: bool) -> Parts:
    return [
        solids.box((width, 0.28, 0.2), color, 0.05 * fine).placed((x, y, z)).glowing()
        for x, y, z, color in beacons
    ]


def _arches(ys: tuple[float, ...], radius: float, half_width: float) -> Mesh:
    """The dark wells behind the wheels."""
    wells = (patch(shapes.arc((y, radius), radius + 0.09, 0, 180, 8), TYRE, 1.8) for y in ys)
    return on_sides(join(*wells), half_width)


def _cross(x: float, z: float, size: float) -> Mesh:
    return join(stripes(x, z, size, size / 3, RED, 2), stripes(x, z, size / 3, size, RED, 2))


def _seat(origin: Vector, width: float, color: Color, fine: bool) -> Mesh:
    """For a figure whose origin is here."""
    cushion = slab((width, 0.5, 0.26), color, 0, 0, SEAT_TOP - 0.26, 0.05 * fine)
    back = slab((width, 0.14, 0.56), color, 0, 0.3, SEAT_TOP - 0.1, 0.05 * fine)
    return join(cushion, back).placed(origin)


def _steering_wheel(origin: Vector) -> Mesh:
    radius, ahead, up = WHEEL_GRIP
    rim = solids.lathe(shapes.arc((radius, 0), 0.03, -90, 270, 3), TYRE, 10)
    wheel = join(
        rim, solids.box((2 * radius, 0.06, 0.03), TYRE), post(0.03, 0.35, SLATE, z=-0.35, sides=4)
    )
    return wheel.placed((0, -ahead, up), pitch=-1.0).placed(origin)


def _at_the_wheel(origin: Vector, shirt: Color, fine: bool) -> Mesh:
    return join(people.driver(shirt, fine).placed(origin), _steering_wheel(origin))


def _pillars(x: float, ys: tuple[float, ...], bottom: float, top: float, color: Color) -> Mesh:
    return join(*(slab((0.09, 0.09, top - bottom), color, x, y, bottom) for y in ys)).symmetric()


def _mirrors(x: float, y: float, z: float) -> Mesh:
    return slab((0.13, 0.07, 0.24), SLATE, x, y, z).symmetric()


def own_van(fine: bool) -> Parts:
    wave = shapes.stroke(
        shapes.curve((-0.6, 0.85), (0, 1.08), (0.5, 0.95), (1.1, 1.12), (1.8, 1.05), steps=3),
        0.04,
        0.16,
        0.05,
    )
    badge = join(
        patch(shapes.oval((0, 1.05), 0.17, 10), STEEL, 1.4),
        patch(shapes.star((0, 1.05), 0.13, 0.06), RED, 2),
    )
    parts = [
        kombi(rgb(0xF2574B), fine),
        _arches((-1.3, 1.3), 0.42, 0.92),
        on_sides(join(patch(wave, YELLOW), stripes(0, 1.27, 3.9, 0.05, STEEL)), 0.95),
        on_wall(badge, 0, 2.05),
        on_wall(stripes(0, [0.98, 1.07, 1.16], 0.8, 0.035, SLATE), 2, 2.05),
        *(slab((1.5, 0.09, 0.12), WOOD, 0, y, 2.18) for y in (-0.6, 0.9)),
        surfboard(rgb(0x22B8B0), fine).placed((0.1, 0.1, 2.35), pitch=-math.pi / 2, scale=1.25),
        _mirrors(0.98, -1.7, 1.5),
    ]
    return [join(*parts).placed(scale=(1, 0.98, 1))]


def patrol_car(fine: bool) -> Parts:
    navy = rgb(0x1F3580)
    doors = join(
        stripes(0.05, 0.7, 1.5, 0.56, navy),
        stripes(0, 0.9, 3.7, 0.1, navy),
        patch(shapes.star((0.05, 0.7), 0.22, 0.1), YELLOW, 2),
    )
    bonnet = stripes(0, 0, 1.1, 0.85, navy).placed((0, -1.5, 0.975), pitch=-1.429)
    boot = stripes([-0.3, 0.3], 0.88, 0.5, 0.07, navy)
    guard = join(
        slab((0.08, 0.12, 0.55), SLATE, 0.3, -2.17, 0.35).symmetric(),
        slab((0.7, 0.08, 0.07), SLATE, 0, -2.18, 0.8),
    )
    return [
        hatchback(CHALK, fine),
        _arches((-1.3, 1.3), 0.42, 0.92),
        on_sides(doors, 0.95),
        bonnet,
        on_wall(boot, 2, 2.05),
        guard,
        slab((1.4, 0.34, 0.06), SLATE, 0, 0.3, 1.7),
        slab((1.2, 0.7, 0.01), navy, 0, 0.9, 1.722).unlined(),
        *_beacons(PATROL_BEACONS, 0.6, fine),
        _mirrors(0.96, -0.65, 1.05),
    ]


def ambulance(fine: bool) -> Parts:
    cab = shapes.polygon(
        (-2.35, 0.35), (-0.6, 0.35), (-0.6, 2.1), (-1.3, 2.1), (-1.75, 1.3), (-2.35, 1.12)
    )
    window = shapes.polygon((-1.58, 1.38), (-0.95, 1.38), (-0.95, 1.95), (-1.27, 1.95))
    doors = join(
        stripes(0, 1.1, 2.05, 0.2, RED),
        stripes(0, 1.6, 0.03, 1.55, SLATE, 1.5),
        stripes([-0.5, 0.5], 1.85, 0.72, 0.72, WINDOW),
        _cross(0.5, 1.85, 0.5).symmetric(),
    )
    return [
        solids.extrusion_x(cab, 2.0, CHALK, 0.1 * fine),
        slab((2.2, 3.2, 2.15), CHALK, 0, 0.75, 0.37, 0.1 * fine),
        stripes(0, 0, 1.7, 0.7, WINDOW).placed((0, -1.525, 1.7), pitch=-0.512),
        on_sides(join(patch(window, WINDOW), stripes(-1.5, 1.05, 1.4, 0.14, RED)), 1.0),
        on_sides(join(stripes(0.75, 1.1, 3, 0.2, RED), _cross(0.75, 1.82, 0.9)), 1.1),
        _arches((-1.5,), 0.42, 0.97),
        _arches((1.4,), 0.42, 1.07),
        on_wall(doors, 2, 2.35),
        _cross(0, 0, 1.3).placed((0, 0.75, 2.49), pitch=-math.pi / 2),
        lights(2.35, 0.75, fine),
        *_beacons(AMBULANCE_BEACONS, 0.4, fine),
        _mirrors(1.06, -1.6, 1.4),
    ]


def jeep(fine: bool) -> Parts:
    olive, canvas, bevel = rgb(0x5C7A3A), rgb(0xC2B280), 0.05 * fine
    flank = shapes.polygon(
        (-0.5, 0.5),
        (1.65, 0.5),
        (1.65, 1.15),
        (0.6, 1.15),
        (0.35, 0.85),
        (-0.25, 0.85),
        (-0.5, 1.2),
    )
    mudguard = shapes.polygon(
        (-0.6, 0.75),
        (-0.42, 1.05),
        (0.42, 1.05),
        (0.65, 0.6),
        (0.55, 0.6),
        (0.36, 0.96),
        (-0.36, 0.96),
    )
    face = join(
        stripes([-0.24, -0.12, 0, 0.12, 0.24], 0.88, 0.06, 0.42, TYRE),
        patch(shapes.oval((0.47, 0.95), 0.14, 8), CHALK).symmetric().lamp(),
    )
    star = patch(shapes.star((0, 0), 0.36, 0.15), CHALK, 0.4)
    spare = solids.cylinder(0.38, 0.24, TYRE, 12 if fine else 6)
    hoop = [(0.7, 0.85, 1.1), (0.68, 0.85, 1.62), (0.55, 0.85, 1.75), (0, 0.85, 1.75)]
    return [
        slab((1.5, 3.2, 0.2), darker(olive), 0, 0.05, 0.42),
        slab((1.34, 1.3, 0.65), olive, 0, -1.13, 0.55, 2 * bevel),
        slab((1.56, 0.2, 0.68), olive, 0, -0.52, 0.55, bevel),
        solids.extrusion_x(flank, 0.1, olive).placed((0.74, 0, 0)).symmetric(),
        slab((1.5, 0.1, 0.65), olive, 0, 1.6, 0.5),
        *(
            solids.extrusion_x(mudguard, 0.32, darker(olive, 0.15)).placed((0.8, y, 0)).symmetric()
            for y in (-1.15, 1.1)
        ),
        on_wall(face, 0, 1.78),
        slab((1.8, 0.14, 0.16), SLATE, 0, -1.85, 0.45),
        star.placed((0, -1.15, 1.2), pitch=-math.pi / 2),
        _pillars(0.72, (-0.55,), 1.2, 1.62, olive),
        slab((1.53, 0.07, 0.06), olive, 0, -0.55, 1.6),
        solids.tube(hoop, 0.045, SLATE, 5).symmetric(),
        _seat(JEEP_SEAT, 0.54, canvas, fine).symmetric(),
        _steering_wheel(JEEP_SEAT),
        slab((0.7, 0.5, 0.5), WOOD, -0.25, 1.25, 0.62, bevel),
        slab((0.2, 0.42, 0.6), RED, 0.42, 1.25, 0.62, bevel),
        join(spare, solids.cylinder(0.24, 0.26, olive, 8).unlined()).placed(
            (0, 1.78, 0.98), pitch=math.pi / 2
        ),
        star.placed((0, 1.91, 0.98), heading=math.pi, scale=0.55),
        on_wall(stripes([-0.6, 0.6], 0.8, 0.16, 0.22, TAIL_LIGHT).glowing(), 2, 1.65),
    ]


def truck(fine: bool) -> Parts:
    cab = shapes.polygon((-4.35, 0.55), (-2.3, 0.55), (-2.3, 3), (-4.05, 3), (-4.35, 1.8))
    spoiler = shapes.polygon((-3.8, 2.95), (-2.35, 2.95), (-2.35, 3.7), (-2.9, 3.6))
    arrow = shapes.polygon(
        (3.2, 2.1), (-0.2, 2.1), (-0.2, 1.7), (-1.5, 2.55), (-0.2, 3.4), (-0.2, 3), (3.8, 3)
    )
    doors = join(
        stripes(0, 1.35, 2.45, 0.3, ORANGE),
        stripes(0, 2.45, 0.04, 2.5, SLATE, 2),
        stripes([-0.25, 0.25], 2.45, 0.06, 2.4, STEEL, 2),
        patch(shapes.polygon((-0.9, 2.2), (0, 3.2), (0.9, 2.2), (0, 2.6)), ORANGE),
    )
    return [
        solids.extrusion_x(cab, 2.4, ORANGE, 0.12 * fine),
        solids.extrusion_x(spoiler, 2.1, ORANGE, 0.1 * fine),
        stripes(0, 0, 2, 0.9, WINDOW).placed((0, -4.205, 2.38), pitch=-0.245),
        on_wall(stripes(0, [1.25, 1.42, 1.59], 1.5, 0.09, SLATE), 0, 4.35),
        on_sides(
            join(stripes(-3.3, 2.35, 1.2, 0.8, WINDOW), stripes(-3.3, 1.6, 1.8, 0.16, CHALK)), 1.2
        ),
        _arches((-3.3,), 0.55, 1.17),
        slab((2.6, 6.5, 2.68), CHALK, 0, 1.1, 1.12, 0.08 * fine),
        on_sides(join(patch(arrow, ORANGE), stripes(1.1, 1.35, 6.3, 0.3, ORANGE)), 1.3),
        stripes(0, 0, 0.9, 6.3, ORANGE).placed((0, 1.1, 3.8), pitch=-math.pi / 2),
        on_wall(doors, 2, 4.35),
        slab((1.7, 8.66, 0.62), SLATE, z=0.5),
        solids.cylinder(0.3, 1.6, STEEL, 8)
        .placed((0.95, -0.9, 0.75), pitch=math.pi / 2)
        .symmetric(),
        lights(4.35, 0.85, fine),
        _mirrors(1.28, -4, 2.1),
    ]


def flatbed(fine: bool) -> Parts:
    paint, bevel = rgb(0x2B7FE0), 0.1 * fine
    rails = [slab((0.08, 4.3, 0.13), WOOD, 1.15, 1.3, FLATBED_TOP + z) for z in (0.05, 0.27)]
    mudguard = shapes.stroke(shapes.arc((-2.6, 0.48), 0.62, 10, 170, 6), 0.12)
    boards = stripes([-0.75, -0.25, 0.25, 0.75], 0, 0.03, 4.2, darker(WOOD), 0.3)
    return [
        slab((2.2, 1.6, 1.1), paint, 0, -1.75, 0.55, bevel),
        slab((1.7, 1.1, 1.0), paint, 0, -2.9, 0.55, 2 * bevel),
        solids.extrusion_x(mudguard, 0.42, CREAM, bevel / 3).placed((0.99, 0, 0)).symmetric(),
        on_wall(stripes(0, [1.1, 1.25], 0.9, 0.08, STEEL), 0, 3.45),
        _pillars(1.0, (-2.45, -1.05), 1.6, 2.65, paint),
        slab((2.0, 0.08, 1.0), paint, 0, -1.02, 1.6),
        on_wall(stripes(0, 2.2, 1.2, 0.45, WINDOW), 2, -0.98),
        slab((2.25, 1.75, 0.18), CREAM, 0, -1.78, 2.62, 0.6 * bevel),
        slab((1.85, 1.25, 0.01), SLATE, 0, -1.72, 1.65).unlined(),
        _at_the_wheel((0.5, -1.65, 0.68), ORANGE, fine),
        slab((1.6, 6.86, 0.5), SLATE, z=0.5),
        slab((2.4, 4.35, 0.16), rgb(0xC98A4B), 0, 1.3, FLATBED_TOP - 0.16),
        boards.placed((0, 1.3, FLATBED_TOP), pitch=-math.pi / 2),
        slab((2.4, 0.1, 0.8), WOOD, 0, -0.85, FLATBED_TOP),
        join(*rails).symmetric(),
        _pillars(1.17, (0.6, 2.0, 3.4), FLATBED_TOP, FLATBED_TOP + 0.45, darker(WOOD)),
        lights(3.45, 0.8, fine),
    ]


def jitney(fine: bool) -> Parts:
    """The roof stops short of the last row, so that a camera above sees who sits there."""
    bevel, (x, back, z) = 0.08 * fine, JITNEY_SEAT
    rail = [(0.93, 0.7, 1.4), (0.93, 2.05, 1.4), (0.85, 2.17, 1.4), (0.8, 2.17, 1.15)]
    valance = stripes([-1.75 + 0.55 * n for n in range(5)], 2.53, 0.27, 0.12, CHALK)
    band = join(stripes(0, 1.02, 4.3, 0.1, GREEN), stripes(0, 0.9, 4.3, 0.05, BLUE))
    return [
        slab((2.0, 4.5, 0.42), YELLOW, z=0.35, bevel=bevel),
        slab((2.0, 0.6, 0.95), YELLOW, 0, -1.95, 0.45, 2 * bevel),
        slab((2.0, 0.16, 0.6), YELLOW, 0, 2.17, 0.6, bevel / 2),
        slab((0.1, 4.3, 0.42), YELLOW, 0.95, 0, 0.7).symmetric(),
        slab((1.8, 3.7, 0.01), SLATE, 0, 0.22, 0.77).unlined(),
        on_sides(band, 1.0),
        _arches((-1.4, 1.4), 0.38, 0.98),
        on_wall(stripes(0, 1.1, 1.7, 0.1, GREEN), 0, 2.25),
        _pillars(0.93, (-1.85, -0.6, 0.7), 1.1, 2.5, CHALK),
        slab((2.04, 2.95, 0.14), GREEN, 0, -0.62, 2.46, bevel / 3),
        on_sides(valance, 1.02),
        solids.tube(rail, 0.04, CHALK, 4).symmetric(),
        stripes([-0.62, 0, 0.62], 0, 0.3, 2.85, CHALK, 0.3).placed(
            (0, -0.62, 2.6), pitch=-math.pi / 2
        ),
        slab((1.1, 0.08, 0.22), CREAM, 0, -2.12, 2.42).lamp(),
        *(_seat((0, y, z), 1.7, RED, fine) for y in (-1.1, 0.25, back)),
        _at_the_wheel((-x, -1.1, z), BLUE, fine),
        lights(2.25, 0.75, fine),
    ]
