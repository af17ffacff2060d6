"""Pântano Espectral: mud, still water and drowned things."""

import numpy as np

from fliperama.mesh import Mesh, join, rgb, shapes
from fliperama.sim import Floats
from fliperama_models.arcana.kit import (
    ORIGIN,
    UPRIGHT,
    ball,
    block,
    cut,
    dome,
    hose,
    leaf,
    limb,
    plate,
    rock,
    spike,
    turned,
)
from fliperama_models.arcana.realms.canvas import Canvas, brow, dab, over
from fliperama_models.arcana.realms.dabs import fleck, pebble, tuft
from fliperama_models.arcana.realms.realm import Realm, prop

_REED, _ROT, _PAD, _WISP = (0x3A5A3E, 0x8A9A52), (0x443A42, 0x7E6E60), 0x3E6A48, 0x6AC8B0


def _floor() -> Floats:
    canvas = Canvas(0x3C4032, seed=12)
    depth, growth = canvas.clouds(7, 15, 36), canvas.clouds(10, 26, 64)
    canvas.paint(over(growth, 0.15, 0.05), 0x3A4730)
    canvas.paint(over(growth, 0.55, 0.05), 0x435232)
    canvas.paint(over(depth, 0.04, 0.06), 0x31332C, 0.85)
    canvas.scatter(fleck(0x24261F, 0.35), 8, 200)
    water = over(depth, 0.22, 0.025)
    canvas.paint(water, 0x28454A)
    canvas.paint(over(depth, 0.5, 0.08), 0x233C46)
    canvas.paint(brow(water, 5), 0x1C2A2E, 0.7)
    canvas.paint(brow(water, -2), 0x4E7A72, 0.55)
    deep, land = over(depth, 0.42, 0.01), over(-depth, -0.1, 0.01)
    ripple = dab(
        (shapes.stroke([(-1, 0), (0.5, 0)], 0.12), rgb(0x5A8A88, 0.35)),
        (shapes.stroke([(-0.2, -0.3), (1, -0.3)], 0.1), rgb(0x5A8A88, 0.25)),
    )
    canvas.scatter(ripple, 22, 130, deep)
    pad = np.vstack([shapes.arc((0, 0), (1, 0.65), 20, 340, 12), [(0, 0)]])
    canvas.scatter(
        dab((shapes.moved(pad, (0, -0.15)), rgb(0x1A2E34)), (pad, rgb(0x3C6244))), 16, 90, deep
    )
    canvas.scatter(fleck(0x5A7A42, 0.55), 4, 500, water)
    canvas.scatter(tuft(0x24261F, 0x525E36), 18, 110, land)
    canvas.scatter(pebble(0x24261F, 0x4A4A42, 0x5A5A4E), 10, 40, land)
    return canvas.pixels()


def cattails() -> Mesh:
    stems = [
        join(
            limb((x * 0.4, 0, 0), (x, 0, tall), 0.018, _REED),
            limb((x * 0.85, 0, tall - 0.24), (x * 0.96, 0, tall - 0.08), 0.05, 0x6A4632),
        )
        for x, tall in ((-0.22, 0.8), (0.02, 1.05), (0.25, 0.7))
    ]
    return join(*stems, sedge())


def sedge() -> Mesh:
    return join(
        leaf(ORIGIN, (0, -0.34, 0.36), 0.045, _REED).radial(5),
        leaf(ORIGIN, (0.1, -0.1, 0.58), 0.04, _REED).radial(3),
    )


def lily_pond() -> Mesh:
    pad = np.vstack([shapes.arc((0, 0), 1, 20, 340, 10), [(0, 0)]])
    pads = [
        plate((x, y, 0.04), pad * size, 0.02, _PAD, pitch=-UPRIGHT, heading=x * 9)
        for x, y, size in ((-0.2, 0.05, 0.24), (0.25, -0.1, 0.17))
    ]
    bloom = (
        leaf((0, 0, 0.05), (0, -0.15, 0.2), 0.05, (0x7A4A78, 0xB890B0))
        .radial(6)
        .placed((-0.18, 0.08, 0))
    )
    return join(dome(ORIGIN, (0.62, 0.5, 0.02), 0x26464E).unlined(), *pads, bloom)


def rotten_stump() -> Mesh:
    splinters = [
        spike((x, y, 0.3), (x * 1.1, y, z), 0.12, _ROT[1])
        for x, y, z in ((-0.14, 0.08, 0.85), (0.14, 0.1, 0.66), (0.02, -0.14, 0.55))
    ]
    shelves = [
        dome((x, -0.2, z), (0.15, 0.14, 0.05), 0x8A7A52) for x, z in ((-0.16, 0.3), (0.06, 0.18))
    ]
    return join(
        turned(ORIGIN, [(0.42, 0), (0.28, 0.14), (0.25, 0.38), (0, 0.36)], _ROT),
        *splinters,
        *shelves,
    )


def sunken_boat() -> Mesh:
    hull = turned(
        ORIGIN,
        [
            (0, 0),
            (0.24, 0.04),
            (0.34, 0.28),
            (0.34, 0.28),
            (0.28, 0.28),
            (0.28, 0.28),
            (0.2, 0.1),
            (0, 0.08),
        ],
        (0x2C2626, 0x6A5642),
    )
    seats = [block((x, 0, 0.24), (0.14, 0.55, 0.04), 0x6A5642) for x in (-0.25, 0.25)]
    oar = join(
        limb((0, 0, 0.2), (0.3, -0.3, 0.7), 0.025, 0x6A5642),
        leaf((0.24, -0.24, 0.6), (0.44, -0.44, 0.95), 0.07, 0x6A5642),
    )
    return join(
        join(hull.placed(scale=(2.2, 1, 1)), *seats, oar).placed(roll=0.12, heading=-0.3),
        sedge().placed((-0.62, -0.1, 0)),
    )


def bog_stones() -> Mesh:
    stone = (0x343A3C, 0x646C64)
    return join(
        rock((0, 0, 0.1), (0.34, 0.28, 0.22), stone),
        ball((0, 0, 0.26), (0.22, 0.19, 0.08), _PAD).unlined(),
        rock((0.36, -0.15, 0.05), 0.14, stone),
    )


def wisp_lantern() -> Mesh:
    return join(
        hose(
            _ROT, (0, 0, 0, 0.09), (-0.08, 0, 0.8, 0.06), (0, 0, 1.55, 0.05), (0.42, 0, 1.65, 0.03)
        ),
        limb((0.4, 0, 1.62), (0.4, 0, 1.4), 0.015, _ROT[1]),
        cut((0.4, 0, 1.3), [(0, 0), (0.2, 0), (0, 0.16)], _ROT, 4),
        cut((0.4, 0, 1.04), [(0, 0), (0.11, 0), (0.15, 0.26)], _WISP, 4).glowing(),
        sedge(),
    )


def weeping_willow() -> Mesh:
    shade = (0x2A5048, 0x5A8668)
    strands = [
        leaf((0, -reach, 2.25), (0, -reach - 0.14, low), 0.15, shade[::-1]).placed(heading=n * 0.57)
        for n, (reach, low) in enumerate([(0.75, 1.1), (0.82, 1.5), (0.7, 1.3)] * 4)
    ]
    return join(
        hose(_ROT, (0, 0, 0.3, 0.24), (0.16, 0, 0.9, 0.18), (0, 0, 2.0, 0.16), steps=2),
        hose(
            _ROT[0], (0, 0, 0.5, 0.11), (0, -0.4, 0.34, 0.09), (0, -0.58, 0, 0.05), steps=2
        ).radial(3),
        rock((0, 0, 2.2), (0.85, 0.85, 0.5), shade),
        *strands,
    )


SWAMP = Realm(
    _floor,
    prop(cattails, 4)
    | prop(sedge, 4)
    | prop(lily_pond, 2)
    | prop(rotten_stump, 2)
    | prop(sunken_boat, 0.6)
    | prop(bog_stones, 2.5)
    | prop(wisp_lantern, 1, 0x5AF0C8)
    | prop(weeping_willow, 0.8),
    mote=rgb(0x9AFFD8),
    dusk=rgb(0x0A1416),
)
