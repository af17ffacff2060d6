"""What follows a hero, and what marks where one fell."""

import math

import numpy as np

from fliperama.mesh import Model, join, shapes
from fliperama_models.arcana.faces import spot
from fliperama_models.arcana.kit import (
    BONE,
    GOLD,
    INK,
    ORIGIN,
    SNOW,
    ball,
    block,
    dome,
    drum,
    flame,
    hose,
    inlay,
    leaf,
    lit,
    plate,
    ring,
    spike,
    turned,
)
from fliperama_models.arcana.rig import (
    AURA,
    BODY,
    FLARE,
    ROOT,
    TAIL,
    WING,
    flap,
    head,
    hover,
    keys,
    on,
    pair,
    swing,
    thing,
)


def familiar() -> Model:
    """An owlet."""
    down, body = (0x5A7AF0, 0xB8E8FF), (0.22, 0.2, 0.21)
    wing = join(
        *(
            leaf((0.15, 0.04, 0.36), tip, 0.07, (0x7A9AFF, SNOW))
            for tip in ((0.5, 0.08, 0.5), (0.46, 0.06, 0.33))
        )
    )
    return thing(
        head(
            (0, 0, 0.36),
            lit(
                ball(ORIGIN, body, down),
                leaf((0.08, 0, 0.12), (0.21, 0, 0.33), 0.055, down).symmetric(),
            ),
            join(
                spot(body, (0.09, 0.02), 0.095, SNOW),
                spot(body, (0.085, 0.02), 0.055, INK, 2),
                spot(body, (0.07, 0.045), 0.02, SNOW, 3),
            )
            .symmetric()
            .glowing(),
            spike((0, -0.19, -0.04), (0, -0.27, -0.1), 0.04, GOLD).unlined(),
        ),
        pair(WING, lit(wing)),
        on(TAIL, lit(leaf((0, 0.1, 0.24), (0, 0.26, 0.02), 0.08, (0x7A9AFF, 0xFFB0F0)))),
        idle=flap(0.65) | hover(0.05),
        pivots={BODY: (0, 0, 0.3), WING: (0.15, 0.04, 0.36)},
    )


def planet_ringed() -> Model:
    bands = [
        ring((0, 0, z), radius, 0.025, 0xC8582A).unlined()
        for z, radius in ((0.1, 0.205), (0.18, 0.13))
    ]
    rings = turned(ORIGIN, [(0.3, 0), (0.44, 0), (0.44, 0.02), (0.3, 0.02), (0.3, 0)], 0xFFF0C0)
    globe = on(
        BODY, ball(ORIGIN, 0.24, (0xF07A2A, 0xFFD88A)), *bands, lit(rings), at=(0, 0, 0.3), roll=0.3
    )
    return thing(
        globe, idle=keys(BODY, roll=swing(0.1), pitch=swing(0.08, 1)), pivots={BODY: (0, 0, 0.3)}
    )


def planet_blue() -> Model:
    globe = (0.26, 0.26, 0.26)
    land = join(
        spot(globe, (-0.05, 0.09), (0.1, 0.07), 0x5AE07A),
        spot(globe, (0.04, -0.02), (0.06, 0.1), 0x5AE07A),
    )
    world = join(
        ball(ORIGIN, globe, (0x1A5AE8, 0x5AC8FF)),
        land.radial(3),
        dome((0, 0, 0.22), (0.13, 0.13, 0.055), SNOW).unlined(),
    )
    return thing(world.placed((0, 0, 0.3)), idle=keys(ROOT, spin=math.tau / 3))


def tombstone() -> Model:
    stone = (0x7A80A8, 0xD0D4EC)
    slab = np.vstack([[(-0.3, 0), (0.3, 0)], shapes.arc((0, 0.55), 0.3, 0, 180, 8)])
    hat = join(
        ball(ORIGIN, (0.27, 0.25, 0.035), 0x6A4AC8),
        hose(0x6A4AC8, (0, 0, 0.06, 0.13), (0, 0, 0.22, 0.07), (-0.14, 0, 0.32, 0.015)),
    )
    return thing(
        block((0, 0, 0.06), (0.8, 0.42, 0.14), 0x6A7098),
        plate((0, 0, 0.05), slab, 0.2, stone),
        on(FLARE, inlay(plate((0, -0.1, 0.48), shapes.star((0, 0), 0.2, 0.07, 4), 0.03, 0x8AF8FF))),
        hat.placed((-0.13, 0, 0.88), roll=0.4),
        drum((0.33, -0.24, 0.05), 0.05, 0.16, BONE).symmetric(),
        on(AURA, flame((0.33, -0.24, 0.2), 0.2).symmetric()),
        idle=keys(FLARE, grow=swing(0.15)) | keys(AURA, side=swing(0.012), lift=swing(0.01, 1)),
        pivots={FLARE: (0, -0.1, 0.48)},
    )
