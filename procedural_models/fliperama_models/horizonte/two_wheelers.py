"""The bodies of the bicycle and the scooter."""

import math

import numpy as np

from fliperama.mesh import Color, Mesh, Vector, join, rgb, shapes, solids
from fliperama_models.horizonte.kit import (
    CHALK,
    CREAM,
    SLATE,
    STEEL,
    WOOD,
    YELLOW,
    Parts,
    post,
    slab,
)
from fliperama_models.horizonte.postures import (
    BICYCLE_GRIP,
    CRANK_AXLE,
    CRANK_RADIUS,
    SCOOTER_GRIP,
    SEAT_TOP,
)
from fliperama_models.horizonte.running_gear import CRANKS, STEERING
from fliperama_models.horizonte.vehicles import TAIL_LIGHT, TYRE

BICYCLE_SEAT, SCOOTER_SEAT = (0.0, 0.28, 0.2), (0.0, 0.2, 0.25)
BOTTOM_BRACKET = (0.0, BICYCLE_SEAT[1] + CRANK_AXLE[1], BICYCLE_SEAT[2] + CRANK_AXLE[2])
BICYCLE_LAMP, SCOOTER_LAMP = (0.0, -0.8, 0.86), (0.0, -0.56, 1.14)


def _grip(seat: Vector, grip: Vector) -> Vector:
    return grip[0], seat[1] - grip[1], seat[2] + grip[2]


def spoked(radius: float, width: float, hub: Color, fine: bool) -> Mesh:
    def hoop(middle: float, thickness: float, color: Color) -> Mesh:
        section = shapes.arc((middle, 0), thickness, -90, 270, 4)
        return solids.lathe(section, color, 16 if fine else 10)

    spokes = solids.box((2 * radius - 0.1, 0.022, 0.022), STEEL).unlined().radial(3)
    reflector = solids.box((0.1, 0.05, 0.04), YELLOW).unlined().placed((radius * 0.55, 0, 0))
    rim = hoop(radius - width, width / 3, hub).unlined()
    return join(hoop(radius - width / 2, width / 2, TYRE), rim, spokes, reflector).placed(
        roll=math.pi / 2
    )


def bicycle(fine: bool) -> Parts:
    paint, sides = rgb(0xF2574B), 6 if fine else 4

    def bar(color: Color, *path: Vector, radius: float = 0.036) -> Mesh:
        return solids.tube(path, radius, color, sides)

    saddle, head, rear = (0, 0.28, 0.74), (0, -0.42, 0.82), (0.06, 0.6, 0.36)
    grip = _grip(BICYCLE_SEAT, BICYCLE_GRIP)
    crank = join(
        slab((0.03, 0.045, CRANK_RADIUS), STEEL, 0.07),
        solids.cylinder(0.035, 0.16, SLATE, 5).placed((0.15, 0, CRANK_RADIUS), roll=math.pi / 2),
    )
    chainring = solids.cylinder(0.1, 0.06, STEEL, 8).placed(roll=math.pi / 2)
    front = join(
        bar(paint, (0.06, -0.6, 0.36), (0.05, -0.45, 0.76), radius=0.026).symmetric(),
        bar(STEEL, head, (0, -0.4, 1.02), radius=0.028),
        bar(STEEL, (0, -0.4, 1.02), (0.17, -0.42, grip[2]), grip, radius=0.026).symmetric(),
        solids.sphere((0.07, 0.06, 0.045), CREAM, sides).placed(grip).symmetric(),
        solids.dome(0.055, YELLOW, 6).placed((-0.15, -0.42, grip[2] + 0.02)),
        post(0.16, 0.2, rgb(0xE0B070), 0, -0.61, 0.8, sides=8, top=0.19),
        post(0.16, 0.005, WOOD, 0, -0.61, 1, sides=8).unlined(),
        solids.sphere((0.07, 0.05, 0.07), CHALK, 6).placed(BICYCLE_LAMP).lamp(),
    )
    return [
        bar(paint, BOTTOM_BRACKET, saddle),
        bar(paint, BOTTOM_BRACKET, (0, -0.44, 0.74), radius=0.042),
        bar(paint, (0, 0.25, 0.64), (0, -0.1, 0.7), head),
        join(
            bar(paint, saddle, rear, radius=0.024), bar(paint, BOTTOM_BRACKET, rear, radius=0.024)
        ).symmetric(),
        solids.sphere((0.13, 0.18, 0.05), WOOD, 8).placed((0, 0.3, 0.77)),
        slab((0.16, 0.42, 0.035), CREAM, 0, 0.64, 0.75),
        slab((0.11, 0.05, 0.08), TAIL_LIGHT, 0, 0.87, 0.72).glowing(),
        join(crank.mirrored(), crank.placed(pitch=math.pi), chainring)
        .placed(BOTTOM_BRACKET)
        .on(CRANKS),
        front.on(STEERING),
    ]


def scooter(fine: bool) -> Parts:
    paint, sides = rgb(0xFF7FA0), 12 if fine else 6
    grip = _grip(SCOOTER_SEAT, SCOOTER_GRIP)
    shield = np.array(
        [(-0.3, 0.22), (-0.38, 0.5), (-0.38, 1.02), (-0.47, 1.02), (-0.56, 0.55), (-0.44, 0.22)]
    )
    mirror = join(
        solids.tube([(0.2, -0.42, 1.16), (0.33, -0.46, 1.32)], 0.014, STEEL, 3),
        solids.sphere((0.065, 0.025, 0.055), STEEL, 6).placed((0.34, -0.46, 1.33)),
    )
    front = join(
        solids.dome((0.18, 0.34, 0.27), paint, sides).placed((0, -0.7, 0.36), pitch=-0.1),
        solids.sphere((0.17, 0.14, 0.12), paint, sides).placed((0, -0.45, 1.13)),
        solids.tube([(0, -0.44, 1.14), grip], 0.04, [paint, SLATE], 5).symmetric(),
        solids.sphere((0.095, 0.06, 0.095), CHALK, 8).placed(SCOOTER_LAMP).lamp(),
        *[mirror.symmetric()] * fine,
    )
    return [
        solids.sphere((0.36, 0.5, 0.25), paint, sides).placed((0, 0.5, 0.46)),
        slab((0.34, 0.4, 0.42), paint, 0, 0.22, 0.26, 0.07 * fine),
        slab((0.54, 0.7, 0.09), paint, 0, -0.08, 0.2, 0.03 * fine),
        slab((0.44, 0.4, 0.02), SLATE, 0, -0.14, 0.29).unlined(),
        solids.extrusion_x(shield, 0.6, paint, 0.05 * fine),
        solids.tube([(0, -0.55, 0.58), (0, -0.47, 1.0)], 0.055, CREAM, 5),
        slab((0.38, 0.78, 0.14), CREAM, 0, 0.38, SCOOTER_SEAT[2] + SEAT_TOP - 0.14, 0.05 * fine),
        solids.tube([(0.2, 0.5, 0.2), (0.22, 0.92, 0.24)], 0.05, STEEL, 5),
        slab((0.2, 0.1, 0.1), TAIL_LIGHT, 0, 0.93, 0.55, 0.02 * fine).glowing(),
        slab((0.22, 0.02, 0.14), CHALK, 0, 1.0, 0.34),
        front.on(STEERING),
    ]
