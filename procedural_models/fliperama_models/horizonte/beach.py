"""The seafront. The ground comes in strips that run west from x = 0 and repeat along Y."""

import math

import numpy as np

from fliperama.mesh import (
    Clip,
    Color,
    Mesh,
    Model,
    Move,
    Pose,
    Skeleton,
    grid_triangles,
    join,
    mix,
    rgb,
    shapes,
    solids,
    wave,
)
from fliperama.sim import Floats
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    GREEN,
    ORANGE,
    RED,
    SLATE,
    TEAL,
    WOOD,
    YELLOW,
    Parts,
    all_round,
    ball,
    darker,
    laid,
    modelled,
    patch,
    post,
    repeated,
    slab,
    stripes,
)  # fmt: skip

STRIP = 24
PROMENADE_WIDTH, SAND_WIDTH = 12, 30
SEA_LEVEL = -0.12
SHELF, SEA_BED = 9, -1.3
"""How far out the sand slopes, and the level that it keeps from there on."""
SAND = rgb(0xF7D68A)


def _sheet(x: Floats, y: Floats, z: Floats | float, colors: list[Color]) -> Mesh:
    """Level ground from a grid whose rows run north and lie ever further west, a colour a row."""
    positions = np.stack(np.broadcast_arrays(x, y, z), axis=-1)
    rows, columns, _ = positions.shape
    paint, up = np.repeat(colors, columns, axis=0), np.tile([0.0, 0, 1], (rows * columns, 1))
    return Mesh.of(positions.reshape(-1, 3), up, paint, grid_triangles(rows, columns)).unlined()


@modelled
def promenade(fine: bool) -> Parts:
    """Black and white stone, laid in waves."""
    y = np.linspace(-STRIP / 2, STRIP / 2, 49 if fine else 17)
    swell = 0.55 * np.sin(y * math.tau / 6)
    edges = [np.array([[x], [x - 0.85]]) + swell for x in np.arange(-1.25, -11, -1.75).tolist()]
    waves = [_sheet(edge, y, 0.012, [rgb(0x434A60)] * 2) for edge in edges]
    floor = stripes(-PROMENADE_WIDTH / 2, 0, PROMENADE_WIDTH, STRIP, rgb(0xF5F1E6), 0)
    kerb = stripes(0, -0.075, STRIP, 0.15, darker(CHALK, 0.3), 0).placed(heading=math.pi / 2)
    return [laid(floor), kerb, *waves]


@modelled
def sand(fine: bool) -> Parts:
    x = -np.array([[0], [3], [SAND_WIDTH - 5], [SAND_WIDTH], [SAND_WIDTH + SHELF], [80]])
    z = np.array([[0], [0], [0], [0], [SEA_BED], [SEA_BED]])
    wet = rgb(0xD9B06E)
    colors = [rgb(0xF0C878), SAND, rgb(0xFBE2A2), wet, wet, wet]
    ground = _sheet(x, np.array([-STRIP / 2, STRIP / 2]), z, colors)
    spots = [(-2 - n * 7.3 % 22, (n * 5.9 % STRIP) - STRIP / 2) for n in range(16)]
    ripples = [patch(shapes.oval(spot, (0.12, 0.9), 6), mix(SAND, wet, 0.45)) for spot in spots]
    return [ground, *[laid(*ripples)] * fine]


def sea() -> Model:
    """From the shore to the horizon. Three breakers roll in, one after another."""
    skeleton = Skeleton()
    tide, *breakers = (
        skeleton.add(name, (0, 0, 0)) for name in ("tide", "inner", "middle", "outer")
    )

    def build(light: bool) -> Mesh:
        y = np.linspace(-240, 240, 121 if light else 241)
        lace = 0.5 * np.sin(y * 0.55) + 0.35 * np.sin(y * 0.21 + 1)
        shallows, open_water = rgb(0x63E0D2), rgb(0x1D8FD6)
        # Its landward edge stays under the sand at every tide.
        wash = np.array([[3.4], [0.9], [-0.3], [-0.9], [-1.6]]) + lace
        foam = _sheet(wash, y, SEA_LEVEL + 0.07, [CHALK, rgb(0xB4F0E2), CHALK, CHALK, shallows])
        depths = np.array([[0], [-9], [-34], [-120], [-900]])
        water = _sheet(
            depths,
            np.array([-900, 0, 900]),
            SEA_LEVEL,
            [shallows, rgb(0x2CC4D4), open_water, rgb(0x1A6CC4), rgb(0x1A6CC4)],
        )
        parts = [foam.on(tide), water.on(tide)]
        for n, joint in enumerate(breakers):
            breadth = np.maximum(0, np.sin(y * 0.13 + 2 * n) + 0.55)
            x = np.roll(lace, 9 * n) + np.array([[0.35], [0], [-1.3]]) * breadth
            z = np.array([[0.0], [0.3], [0.0]]) * breadth
            parts.append(_sheet(x, y, z, [CHALK, CHALK, rgb(0x58D4DC)]).on(joint))
        return join(*parts)

    def roll(phase: float) -> Pose:
        pose = {tide: Move(shift=(1.1 * wave(phase * 3), 0, 0))}
        for n, joint in enumerate(breakers):
            age = (phase + n / 3) % 1
            # It is under water at both ends of its run, when it goes back to the start.
            lift = min(0.02, 1.5 * math.sin(math.pi * age) - 0.62)
            pose[joint] = Move(shift=(26 * age - 26, 0, SEA_LEVEL + lift))
        return pose

    return Model(build, skeleton, (Clip("roll", 15, roll),))


def canopy(radius: float, height: float, colors: tuple[Color, Color], gores: int) -> Mesh:
    cone = solids.lathe(
        [(0, 0), (radius, 0), (radius, 0), (radius * 0.6, height * 0.62), (0, height)],
        colors[0],
        gores,
    )
    corners = cone.positions[cone.triangles].reshape(-1, 3)
    middles = corners.reshape(-1, 3, 3).mean(axis=1)
    gore = np.rint(np.arctan2(middles[:, 1], middles[:, 0]) / math.tau * gores).astype(int) % 2
    normals, order = cone.normals[cone.triangles].reshape(-1, 3), np.arange(len(corners))
    return Mesh.of(
        corners, normals, np.repeat(np.array(colors)[gore], 3, axis=0), order.reshape(-1, 3)
    )


@modelled
def kiosk(fine: bool) -> Parts:
    hatch = join(
        stripes(0, 1.85, 3, 1.2, rgb(0x6A3A22)).lamp(0.9),
        stripes(np.linspace(-1.5, 1.5, 6), 0.55, 0.12, 1.1, darker(ORANGE, 0.2)),
    )
    parts = [
        slab((3.8, 3.8, 2.9), ORANGE, bevel=0.12 * fine),
        *all_round(hatch, 1.9),
        slab((4.3, 4.3, 0.12), CREAM, z=1.12),
        canopy(3.7, 1.7, (ORANGE, CREAM), 12).placed((0, 0, 2.9)),
        slab((3, 0.14, 0.75), GREEN, 0, -3.05, 3.15),
    ]
    nuts = [solids.sphere(0.17, rgb(0x7BC043), 6).placed((x, -2, 1.4)) for x in (-1.2, -0.85, 0.9)]
    return parts + nuts * fine


def _parasol(color: Color, towel: Color, fine: bool) -> Parts:
    shade = join(
        post(0.04, 2.5, CHALK, sides=4),
        canopy(1.6, 0.6, (color, CHALK), 10 if fine else 6).placed((0, 0, 2.35)),
    )
    cloth = laid(stripes(1.1, -0.5, 1, 2, towel, 3), stripes(1.1, [-1.2, 0.2], 1, 0.16, CHALK, 4))
    return [shade.placed(roll=0.08), cloth]


@modelled
def beach_chair(fine: bool) -> Parts:
    side = shapes.polygon((-1, 0.2), (0.4, 0.2), (1, 0.74), (0.93, 0.82), (0.36, 0.3), (-1, 0.3))
    legs = repeated(slab((0.76, 0.08, 0.22), WOOD), 0, [-0.8, 0.4])
    bands = repeated(solids.extrusion_x(side + (0, 0.008), 0.13, CHALK).unlined(), [-0.18, 0.18])
    return [solids.extrusion_x(side, 0.8, TEAL), legs, *[bands] * fine]


@modelled
def buoy(fine: bool) -> Parts:
    """A float, with six units of rope and corks to either side along Y."""
    corks = repeated(ball(0.17, YELLOW, (0, 0, 0), 5), 0, [-4, -2, 2, 4, 6])
    return [
        solids.dome((0.55, 0.55, 0.5), RED, 9 if fine else 5).placed((0, 0, -0.1)),
        post(0.24, 0.7, CHALK, z=0.3, sides=6 if fine else 4, top=0.1),
        ball(0.15, YELLOW, (0, 0, 1.08), 5).lamp(),
        *[corks] * fine,
        laid(stripes(0, 0, 0.06, 12, CHALK), z=0.03),
    ]


@modelled
def red_parasol(fine: bool) -> Parts:
    return _parasol(RED, TEAL, fine)


@modelled
def blue_parasol(fine: bool) -> Parts:
    return _parasol(BLUE, rgb(0xFF7FB0), fine)


def surfboard(color: Color, fine: bool = True) -> Mesh:
    """Upright, about its middle."""
    line = stripes(0, 0, 0.08, 2.1, CHALK, 2.2)
    return join(
        solids.extrusion(shapes.oval((0, 0), (0.3, 1.2), 12 if fine else 6), 0.08, color),
        line,
        line.placed(heading=math.pi),
    )


@modelled
def surfboards(fine: bool) -> Parts:
    return [
        surfboard(color, fine).placed((x, 0, 1), roll=-x * 0.15)
        for x, color in ((-0.7, YELLOW), (0, RED), (0.7, TEAL))
    ]


@modelled
def sandcastle(fine: bool) -> Parts:
    wet = rgb(0xE0B468)
    towers = [post(0.22, 0.6, wet, x, y, top=0.16) for x in (-0.5, 0.5) for y in (-0.5, 0.5)]
    return [
        slab((1, 1, 0.35), wet),
        *towers,
        post(0.3, 0.9, wet, top=0.12),
        slab((0.25, 0.02, 0.15), BLUE, 0.12, 0, 0.95),
        ball(0.28, RED, (1.4, 0.4, 0.28), 8),
    ]


@modelled
def beach_net(fine: bool) -> Parts:
    cords = join(
        stripes(0, np.linspace(1.5, 2.4, 4), 8.8, 0.04, CHALK, 0),
        stripes(np.linspace(-4.2, 4.2, 22), 1.95, 0.03, 0.9, CHALK, 0),
    )
    court = laid(
        stripes([-4.4, 4.4], 0, 0.12, 15, BLUE, 3), stripes(0, [-7.5, 7.5], 8.9, 0.12, BLUE, 3)
    )
    return [post(0.08, 2.6, RED, 4.4).symmetric(), cords, cords.placed(heading=math.pi), court]


@modelled
def lifeguard(fine: bool) -> Parts:
    ring = join(
        patch(shapes.oval((0, 2.75), 0.36, 10), CHALK),
        patch(shapes.oval((0, 2.75), 0.18, 8), RED, 2),
    )
    return [
        *(slab((0.18, 0.18, 2.2), CHALK, x, y) for x in (-1, 1) for y in (-1, 1)),
        slab((3, 3, 0.16), WOOD, z=2.2),
        slab((2.2, 2.2, 2), RED, z=2.3),
        *all_round(join(stripes(0, 3.7, 1.7, 0.8, SLATE).lamp(), ring), 1.1),
        post(2.1, 0.9, YELLOW, z=4.3, sides=4, top=0),
        *(slab((2, 0.08, 0.08), CHALK, 0, 1, z) for z in (0.5, 1.1, 1.7)),
    ]


def sailing_boat() -> Model:
    hull = solids.extrusion_x(
        shapes.polygon((-3.6, 1), (-2.4, -0.3), (2.6, -0.3), (3, 0.9)), 1.9, CHALK, 0.25
    )
    sails = (
        solids.extrusion_x(shapes.polygon((0, 1.6), (2.8, 1.7), (0, 8)), 0.06, CREAM),
        solids.extrusion_x(shapes.polygon((-0.3, 1.4), (-0.3, 7), (-3.3, 1.4)), 0.06, ORANGE),
    )
    rock = Clip(
        "rock", 5, lambda phase: {0: Move(roll=0.07 * wave(phase), pitch=0.04 * wave(phase, 0.3))}
    )
    return Model(
        join(hull, *sails, solids.cylinder(0.08, 8, WOOD, 4).placed((0, -0.15, 4.4))), clips=(rock,)
    )


def gull() -> Model:
    """It wheels round the origin, ten units out."""
    skeleton = Skeleton()
    wings = [skeleton.add(name, (10, 0, 0)) for name in ("wing_in", "wing_out")]
    wing = solids.extrusion(
        shapes.polygon((0, -0.16), (0.5, -0.24), (1.05, 0.14), (0, 0.2)), 0.04, CHALK
    ).placed(pitch=-math.pi / 2)
    body = join(
        solids.capsule(0.13, 0.5, CHALK, 5),
        solids.cylinder(0.05, 0.2, ORANGE, 4, 0).placed((0, 0, 0.45)),
    )
    bird = join(body.placed(pitch=math.pi / 2), wing.mirrored().on(wings[0]), wing.on(wings[1]))

    def wheel(phase: float) -> Pose:
        flap = 0.15 + 0.45 * wave(phase * 9)
        return {
            0: Move(heading=-math.tau * phase),
            wings[0]: Move(roll=-flap),
            wings[1]: Move(roll=flap),
        }

    return Model(bird.placed((10, 0, 0)), skeleton, (Clip("wheel", 9, wheel),))
