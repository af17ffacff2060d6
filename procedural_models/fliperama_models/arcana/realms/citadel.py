"""Cidadela Astral: an observatory's courts, inlaid with stars."""

import numpy as np

from fliperama.mesh import Mesh, join, rgb, shapes
from fliperama.sim import Floats
from fliperama_models.arcana.kit import (
    ORIGIN,
    UPRIGHT,
    ball,
    block,
    crescent,
    cut,
    dome,
    limb,
    lit,
    plate,
    ring,
    rock,
    turned,
)
from fliperama_models.arcana.realms.canvas import PIXELS, Canvas, over
from fliperama_models.arcana.realms.dabs import crack, glint
from fliperama_models.arcana.realms.realm import Realm, prop

_MARBLE, _BRASS, _LAPIS = (0x565488, 0x9A96BC), (0x7A5E38, 0xB8985A), (0x282E68, 0x46549A)


def _floor() -> Floats:
    canvas = Canvas(0x383A68, seed=21)
    tile = np.abs(PIXELS % 128 - 64)
    x, y = tile, tile[:, None]
    square, diamond = np.maximum(x, y), (x + y) * 0.7071
    eight_points = np.minimum(square, diamond)
    corner = (128 - x - y) * 0.7071
    tones = np.sin(np.arange(64, dtype=np.float32) ** 2).reshape(8, 8)
    canvas.shade(tones.repeat(64, axis=0).repeat(64, axis=1), 0.05)
    canvas.paint(over(-eight_points, -36), 0x2E3160)
    canvas.paint(over(-corner, -17), 0x44447A)
    veins = canvas.clouds(6, 16, 40)
    canvas.shade(veins, 0.06)
    canvas.paint(over(-np.abs(veins), -0.012, 0.03), 0x6A68A0, 0.16)
    spokes = np.where(eight_points > 36, np.minimum(x, y), 9)
    joints = np.minimum(
        np.minimum(np.abs(eight_points - 36), np.abs(corner - 17)),
        np.minimum(spokes, np.where(corner > 17, 64 - square, 9)),
    )
    canvas.pave(over(joints, 1.0), 0x282850, 0x7A78B0, 0.22)
    wear = over(canvas.clouds(10, 30), -0.35, 0.6)
    canvas.paint(over(-np.abs(eight_points - 30), -0.8) * wear, 0x9A8458, 0.45)
    canvas.paint(over(-(x**0.62 + y**0.62), -6.4, 0.4) * wear, 0x9A8458, 0.42)
    canvas.paint(over(-corner, -4) * wear, 0x9A8458, 0.4)
    canvas.scatter(crack(0x24244A, 0.6), 30, 12)
    canvas.scatter(glint(0xC8C8FF, 0.25), 7, 40)
    return canvas.pixels()


def _shaft(height: float) -> Mesh:
    fluted = cut(
        ORIGIN, [(0.32, 0.14), (0.24, 0.26), (0.22, height), (0, height + 0.04)], _MARBLE, 10
    )
    return join(block((0, 0, 0.07), (0.68, 0.68, 0.15), _MARBLE), fluted)


def broken_column() -> Mesh:
    return join(
        _shaft(0.62),
        rock((-0.05, 0.04, 0.66), (0.17, 0.16, 0.16), _MARBLE[1]),
        rock((0.46, -0.3, 0.07), 0.12, _MARBLE),
    )


def marble_rubble() -> Mesh:
    fallen = cut(
        (0.3, 0, 0.17), [(0, 0), (0.2, 0), (0.2, 0.55), (0, 0.55)], 0x7E7AA6, 10, roll=UPRIGHT
    )
    return join(
        fallen, rock((0.42, -0.22, 0.06), 0.12, _MARBLE), rock((-0.4, -0.2, 0.05), 0.09, _MARBLE)
    )


def lapis_urn() -> Mesh:
    belly = [
        (0.15, 0),
        (0.1, 0.07),
        (0.25, 0.3),
        (0.24, 0.45),
        (0.11, 0.57),
        (0.17, 0.68),
        (0.1, 0.66),
        (0, 0.6),
    ]
    return join(
        turned(ORIGIN, belly, _LAPIS),
        ring((0, 0, 0.38), 0.245, 0.025, _BRASS[1]).unlined(),
        ring((0.23, 0, 0.53), 0.09, 0.02, _BRASS, pitch=UPRIGHT).symmetric(),
    )


def old_tomes() -> Mesh:
    def tome(z: float, cover: int, heading: float) -> Mesh:
        pages = block((-0.015, -0.02, 0), (0.45, 0.33, 0.06), 0xA8A090).unlined()
        return join(block(ORIGIN, (0.46, 0.34, 0.12), cover), pages).placed(
            (0, 0, z), heading=heading
        )

    return join(tome(0.06, 0x5A3458, 0), tome(0.18, 0x2E5468, 0.5), tome(0.3, 0x6A4A3A, -0.2))


def telescope() -> Mesh:
    barrel = turned(
        (-0.3, 0, 0.55),
        [
            (0, 0),
            (0.05, 0),
            (0.06, 0.25),
            (0.09, 0.25),
            (0.11, 0.75),
            (0.14, 0.75),
            (0.14, 0.88),
            (0, 0.86),
        ],
        _BRASS,
        roll=-1.0,
    )
    return join(limb((0, 0, 0.66), (0, -0.32, 0), 0.028, 0x54405A).radial(3), barrel)


def star_lamp() -> Mesh:
    post = turned(
        ORIGIN, [(0.2, 0), (0.18, 0.08), (0.05, 0.18), (0.04, 0.7), (0.14, 0.8), (0, 0.8)], _MARBLE
    )
    return join(
        post,
        lit(ball((0, 0, 0.94), 0.12, (0xB89858, 0xF0E0B0))),
        plate((0, 0, 0.98), crescent(0.22, 0.3), 0.05, _BRASS, heading=-0.5),
    )


def armillary() -> Mesh:
    hoops = [
        ring((0, 0, 1.55), size, 0.035, _BRASS, pitch=pitch, roll=roll)
        for size, pitch, roll in ((0.68, UPRIGHT, 0), (0.62, 0.2, 0.45), (0.48, -0.3, -0.8))
    ]
    return join(
        _shaft(0.82),
        *hoops,
        lit(ball((0, 0, 1.55), 0.19, (0x4A6AB8, 0xA8C8F0))),
        limb((-0.4, 0, 0.85), (0.42, 0, 2.3), 0.022, _BRASS),
    )


def banner_column() -> Mesh:
    cloth = shapes.polygon((-0.24, 0), (-0.24, -1.25), (0, -1.02), (0.24, -1.25), (0.24, 0))
    return join(
        _shaft(2.3),
        block((0, 0, 2.36), (0.64, 0.64, 0.16), _MARBLE),
        dome((0, 0, 2.44), (0.24, 0.24, 0.26), _BRASS),
        plate((0, -0.3, 2.2), cloth, 0.03, _LAPIS),
        plate((0, -0.33, 1.7), shapes.star((0, 0), 0.19, 0.08, 8), 0.02, _BRASS[1]).unlined(),
        limb((-0.34, -0.3, 2.2), (0.34, -0.3, 2.2), 0.03, _BRASS[1]),
    )


CITADEL = Realm(
    _floor,
    prop(broken_column, 3)
    | prop(marble_rubble, 4)
    | prop(lapis_urn, 2.5)
    | prop(old_tomes, 2)
    | prop(telescope, 1)
    | prop(star_lamp, 2, 0xFFD88A)
    | prop(armillary, 0.6, 0x8AB0FF)
    | prop(banner_column, 0.8),
    mote=rgb(0xFFF0C0),
    dusk=rgb(0x0C0A2A),
)
