"""Bosque Desperto: a mossy wood at twilight."""

import numpy as np

from fliperama.mesh import Mesh, join, rgb, shapes
from fliperama.sim import Floats
from fliperama_models.arcana.kit import (
    ORIGIN,
    UPRIGHT,
    ball,
    cut,
    dome,
    drum,
    hose,
    inlay,
    leaf,
    limb,
    ring,
    rock,
    spike,
)
from fliperama_models.arcana.realms.canvas import Canvas, brow, dab, over
from fliperama_models.arcana.realms.dabs import fleck, pebble, tuft
from fliperama_models.arcana.realms.realm import Realm, prop

_LEAF, _BARK, _STONE, _MOSS = (
    (0x24563C, 0x569850),
    (0x3E2C26, 0x6E4E36),
    (0x4A5660, 0x84908E),
    0x4E8044,
)


def _floor() -> Floats:
    canvas = Canvas(0x2C5238, seed=3)
    lush, bare = canvas.clouds(7, 18, 60), canvas.clouds(9, 22, 70)
    canvas.paint(over(-lush, 0.22, 0.05), 0x264834)
    moss = over(lush, 0.18, 0.04)
    canvas.paint(np.roll(moss, -3, axis=0), 0x234230, 0.6)
    canvas.paint(moss, 0x335C3A)
    canvas.paint(over(lush, 0.55, 0.05), 0x3A653C)
    earth = over(bare, 0.62, 0.04)
    canvas.paint(earth, 0x40503A, 0.9)
    canvas.paint(brow(earth, 3), 0x203A2C, 0.6)
    canvas.scatter(fleck(0x5A8A4A, 0.25), 7, 260)
    canvas.scatter(tuft(0x1E3C2C, 0x21422F, 0.8), 13, 130, 1 - earth)
    canvas.scatter(tuft(0x1E3C2C, 0x427244), 17, 110, 1 - earth)
    canvas.scatter(tuft(0x1E3C2C, 0x4E8048), 22, 50, moss)
    canvas.scatter(pebble(0x203A2C, 0x55645A, 0x687868), 11, 170, earth)
    petals = shapes.rounded(shapes.star((0, 0), 1.3, 0.4), 2)
    canvas.scatter(
        dab((petals, rgb(0x8AA898, 0.7)), (shapes.oval((0, 0), 0.3, 8), rgb(0xB8A858))), 9, 40, moss
    )
    canvas.scatter(
        dab((shapes.blob((-1, -0.4), (0.4, -0.5), (1.2, 0.5), (-0.3, 0.5)), rgb(0x7A7038, 0.6))),
        10,
        26,
    )
    return canvas.pixels()


def fern() -> Mesh:
    low = leaf(ORIGIN, (0, -0.5, 0.24), 0.1, _LEAF).radial(6)
    return join(low, leaf(ORIGIN, (0.12, -0.2, 0.55), 0.08, _LEAF).radial(4))


def bush() -> Mesh:
    clumps = (
        (0, 0.05, 0.3, 0.36),
        (0.34, -0.08, 0.18, 0.25),
        (-0.33, -0.02, 0.2, 0.27),
        (0, -0.25, 0.15, 0.22),
    )
    sprigs = leaf((0, 0, 0.1), (0.1, -0.62, 0.16), 0.09, _LEAF).radial(7)
    return join(
        *(rock((x, y, z), (size, size, size * 0.85), _LEAF) for x, y, z, size in clumps), sprigs
    )


def mossy_boulder() -> Mesh:
    return join(
        rock((0, 0, 0.2), (0.46, 0.38, 0.34), _STONE),
        ball((-0.04, 0, 0.44), (0.3, 0.26, 0.13), _MOSS).unlined(),
        rock((0.44, -0.22, 0.08), 0.15, _STONE),
    )


def stump() -> Mesh:
    return join(
        drum(ORIGIN, 0.28, 0.4, _BARK),
        limb((0, -0.2, 0.14), (0, -0.46, 0.03), 0.11, _BARK[0], 0.04).radial(5),
        join(
            drum((0, 0, 0.4), 0.23, 0.01, 0x9A7A52), ring((0, 0, 0.41), 0.12, 0.016, 0x6E4E36)
        ).unlined(),
        leaf((0.22, 0, 0.35), (0.44, 0, 0.62), 0.06, _LEAF),
    )


def fallen_log() -> Mesh:
    log = join(
        drum(ORIGIN, 0.2, 1.2, 0x5E4230),
        drum((0, 0, 1.2), 0.17, 0.01, 0x9A7A52).unlined(),
        drum((0, 0, 1.21), 0.1, 0.01, 0x2A1E1E).unlined(),
    )
    return join(
        log.placed((0.6, 0, 0.18), roll=UPRIGHT),
        ball((0.12, 0, 0.33), (0.32, 0.17, 0.09), _MOSS).unlined(),
        limb((-0.25, 0, 0.3), (-0.36, 0.05, 0.55), 0.06, _BARK, 0.04),
    )


def bellflowers() -> Mesh:
    flower = join(
        hose(_LEAF, (0, 0, 0, 0.025), (0.06, 0, 0.45, 0.02), (0.22, 0, 0.56, 0.018)),
        dome((0.25, 0, 0.4), (0.09, 0.09, 0.15), (0xB8D8C8, 0x5A8AA0)).glowing(),
        leaf(ORIGIN, (0.3, -0.1, 0.16), 0.06, _LEAF),
    )
    return join(
        flower, flower.placed(scale=0.8, heading=2.4), flower.placed(scale=0.6, heading=4.4)
    )


def menhir() -> Mesh:
    rune = [
        limb((a, -0.29, b), (c, -0.27, d), 0.024, 0x6AC8A8)
        for a, b, c, d in (
            (0, 0.5, 0, 1.15),
            (0, 1.1, 0.15, 0.92),
            (0, 0.72, 0.15, 0.92),
            (0, 0.85, -0.14, 0.7),
        )
    ]
    stone = cut(
        ORIGIN, [(0, 0), (0.46, 0), (0.44, 0.6), (0.36, 1.35), (0.2, 1.6), (0, 1.66)], _STONE, 4
    )
    return join(
        stone, inlay(*rune).placed((0, -0.025, 0)), fern().placed((-0.3, -0.25, 0), scale=0.7)
    )


def old_oak() -> Mesh:
    boughs = (
        (0, 0.1, 2.35, 0.72),
        (0.68, 0, 1.95, 0.52),
        (-0.66, 0.1, 2.0, 0.56),
        (-0.1, -0.45, 1.85, 0.48),
    )
    return join(
        hose(_BARK, (0, 0, 0.1, 0.3), (0.08, 0, 0.7, 0.2), (-0.04, 0, 1.7, 0.2), steps=2),
        spike((0, -0.1, 0.2), (0, -0.68, 0), 0.16, _BARK[0]).radial(4),
        *(rock((x, y, z), (size, size, size * 0.75), _LEAF) for x, y, z, size in boughs),
        limb((0.05, 0, 1.0), (0.6, 0, 1.7), 0.11, _BARK, 0.07),
    )


GROVE = Realm(
    _floor,
    prop(fern, 5)
    | prop(bush, 3)
    | prop(mossy_boulder, 2.5)
    | prop(stump, 1.5)
    | prop(fallen_log, 1.2)
    | prop(bellflowers, 2.5, 0x8AE8D0)
    | prop(menhir, 0.6, 0x5AE8B0)
    | prop(old_oak, 0.9),
    mote=rgb(0xE4FF8A),
    dusk=rgb(0x061A18),
)
