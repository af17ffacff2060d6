"""What haunts the Cripta Glacial."""

import math

from fliperama.mesh import Model, join, shapes
from fliperama_models.arcana.faces import embers, mark, spot
from fliperama_models.arcana.kit import (
    BONE,
    ICE,
    INK,
    ORIGIN,
    SNOW,
    STEEL,
    UPRIGHT,
    ball,
    block,
    dome,
    drum,
    hose,
    leaf,
    limb,
    lit,
    ring,
    robe,
    rock,
    shard,
    spike,
    wheel,
)
from fliperama_models.arcana.rig import (
    ARM,
    AURA,
    BODY,
    CREST,
    HAND,
    HEAD,
    LEG,
    OFF_ARM,
    ROOT,
    TAIL,
    figure,
    head,
    hover,
    keys,
    on,
    pair,
    steps,
    swing,
    twin,
)

_COLD = 0x7AF0FF


def skeleton() -> Model:
    skull, bone = (0.27, 0.25, 0.24), (0xC8BC9E, 0xFFF8E4)
    ribs = [
        ball((0, 0, z), (size, size * 0.75, 0.05), BONE)
        for z, size in ((0.62, 0.17), (0.52, 0.15), (0.38, 0.13))
    ]
    helmet = join(
        dome(ORIGIN, (0.28, 0.27, 0.19), (0x8A5A3A, 0xE0A060)),
        hose(BONE, (-0.22, 0, 0.08, 0.06), (-0.38, 0, 0.16, 0.05), (-0.4, 0, 0.34, 0.01)),
        limb((0.22, 0, 0.08), (0.32, 0, 0.14), 0.06, BONE),
    )
    teeth = [block((x, -0.19, -0.2), (0.065, 0.07, 0.1), BONE) for x in (-0.075, 0, 0.075)]
    sword = join(
        leaf((0.33, -0.14, 0.45), (0.42, -0.26, 1.1), 0.085, (STEEL, SNOW)),
        limb((0.24, -0.15, 0.54), (0.44, -0.15, 0.52), 0.03, 0x9A6A4A),
    )
    shield = join(
        drum(ORIGIN, 0.18, 0.05, 0xC8443A, pitch=UPRIGHT), ball((0, -0.05, 0), 0.06, STEEL)
    )
    return figure(
        on(BODY, limb((0, 0, 0.36), (0, 0, 0.75), 0.045, INK), *ribs),
        head(
            (0, -0.02, 0.94),
            ball(ORIGIN, skull, bone),
            embers(skull, (0.115, -0.01), 0.058, _COLD, 0.4),
            *teeth,
            on(CREST, helmet, at=(0, 0.04, 0.11), pitch=-0.2, roll=0.15),
        ),
        pair(ARM, limb((0.17, 0, 0.64), (0.32, -0.12, 0.46), 0.04, BONE)),
        on(HAND, sword),
        on(OFF_ARM, shield, at=(-0.3, -0.16, 0.45), heading=-0.5),
        pair(
            LEG,
            limb((0.09, 0, 0.36), (0.11, 0, 0.08), 0.04, BONE),
            ball((0.11, -0.05, 0.05), (0.07, 0.12, 0.05), BONE),
        ),
        pivots={
            BODY: (0, 0, 0.36),
            HEAD: (0, 0, 0.74),
            CREST: (0, 0, 1.05),
            ARM: (0.17, 0, 0.64),
            HAND: (0.33, -0.14, 0.46),
            LEG: (0.09, 0, 0.36),
        },
        move=steps(0.8, 0.04) | keys(HEAD, roll=swing(0.2, 1), lift=(0.02, 0, 0.02, 0)),
        attack=keys(ARM, pitch=(-1.9, -0.9, 0, 0)) | keys(HAND, pitch=(1.3, 1.8, 1.3, 0.3)),
        interact=keys(HEAD, lift=(0, 0.08, 0.14, 0.03), heading=(0, 0.5, -0.6, 0)),
    )


def wraith() -> Model:
    shroud, void = (0x6A78C8, 0xE4EEFF), (0.21, 0.19, 0.2)
    hood = join(
        ball((0, 0.07, 0.02), (0.29, 0.26, 0.29), shroud),
        on(
            CREST,
            hose(
                (0xD0DCFA, 0x8A9AE0),
                (0, 0.1, 0.14, 0.19),
                (0, 0.26, 0.32, 0.1),
                (0, 0.5, 0.28, 0.01),
            ),
        ),
        join(ball(ORIGIN, void, INK), embers(void, (0.09, 0.01), 0.055, _COLD)).placed(
            (0, -0.08, -0.01)
        ),
    )
    arm = join(
        limb((0.17, 0, 0.76), (0.3, -0.22, 0.7), 0.07, shroud, 0.1),
        spike((0.3, -0.18, 0.68), (0.32, -0.08, 0.36), 0.09, shroud[::-1]),
        *(
            spike((0.3 + x, -0.3, 0.72), (0.3 + 2 * x, -0.5, 0.6), 0.035, _COLD).glowing()
            for x in (-0.05, 0, 0.05)
        ),
    )
    return figure(
        on(BODY, robe([(0.29, 0.4), (0.25, 0.58), (0.15, 0.86)], shroud, folds=6, rags=0.1)),
        on(
            TAIL,
            hose(
                (0x6A78C8, 0x3A3A8A),
                (0, 0.03, 0.45, 0.19),
                (0, 0.14, 0.24, 0.11),
                (0, 0.4, 0.2, 0.01),
            ),
        ),
        head((0, -0.04, 1.0), hood),
        pair(ARM, arm),
        pivots={
            BODY: (0, 0, 0.6),
            HEAD: (0, 0, 0.82),
            CREST: (0, 0.12, 1.12),
            ARM: (0.17, 0, 0.76),
            TAIL: (0, 0, 0.5),
        },
        move=keys(BODY, pitch=0.35, roll=swing(0.1))
        | keys(HEAD, pitch=-0.3)
        | twin(ARM, lag=2, pitch=swing(0.25, about=-0.4)),
        attack=twin(ARM, pitch=(-1.5, -0.4, 0.4, 0.1), heading=(0.5, -0.3, -0.5, 0)),
        always=hover(0.04),
    )


def frost_eye() -> Model:
    globe = (0.32, 0.32, 0.32)
    iris = join(
        spot(globe, (0, 0), 0.2, 0x1A4AB8, 1),
        spot(globe, (0, -0.02), 0.155, 0x3AC8FF, 3),
        spot(globe, (0, 0), (0.05, 0.13), INK, 5),
        spot(globe, (-0.08, 0.08), 0.04, SNOW, 6),
    )
    lid = dome((0, 0, 0.02), 0.36, (0x3A6AD0, 0x8AC8FF), pitch=-0.6)
    return figure(
        head((0, 0, 0.72), ball(ORIGIN, globe, (0xC0D0F0, SNOW)), iris.glowing(), on(CREST, lid)),
        on(AURA, wheel(shard((0, 0, 0.26), (0, 0, 0.6), 0.085, ICE), 6), at=(0, 0.1, 0.72)),
        on(TAIL, shard((0, 0, 0.5), (0, 0, 0.1), 0.08, ICE)),
        pivots={BODY: (0, 0, 0.72), AURA: (0, 0.1, 0.72)},
        move=keys(HEAD, heading=swing(0.25))
        | keys(BODY, pitch=0.1)
        | keys(AURA, wheel=-math.tau / 6),
        attack=keys(CREST, pitch=(0.7, -0.4, -0.2, 0)) | keys(AURA, grow=(-0.25, 0.25, 0.1, 0)),
        interact=keys(CREST, pitch=(0, 0.5, 1.2, 0.3)) | keys(AURA, wheel=math.tau / 6),
        always=hover(0.04),
    )


def winter_king() -> Model:
    skull, velvet, fur = (0.52, 0.47, 0.5), (0x2A34A0, 0x5A80F0), (0xB8CCF0, SNOW)
    crown = join(
        ring((0, 0, 0.32), 0.44, 0.08, 0x8AC8FF),
        shard((0, -0.42, 0.26), (0, -0.54, 0.95), 0.12, ICE).radial(7),
        lit(shard((0, 0, 0.4), (0, 0, 1.35), 0.17, ICE)),
    )
    beard = [
        shard(
            (x, -0.36 + abs(x) * 0.4, -0.2), (x * 0.9, -0.5, -1.25 + abs(x) * 1.5), 0.12, ICE[::-1]
        )
        for x in (-0.36, -0.18, 0, 0.18, 0.36)
    ]
    pauldron = join(
        ball((0.72, 0, 2.2), (0.42, 0.42, 0.3), fur),
        ball((0.35, 0.3, 2.35), 0.36, fur),
        shard((0.8, 0, 2.3), (1.15, 0.05, 3.0), 0.14, ICE),
        shard((0.9, 0, 2.2), (1.42, 0, 2.55), 0.11, ICE),
    )
    sword = join(
        lit(leaf((0, 0, 0.1), (0, 0, 2.2), 0.24, (0x3AA8FF, SNOW))),
        shard((0, 0, 0.22), (0.45, 0, 0.36), 0.1, STEEL).symmetric(),
        limb((0, 0, -0.35), (0, 0, 0.3), 0.07, 0x2A3058),
    )
    grip = (1.2, -0.45, 1.4)
    return figure(
        on(
            BODY,
            robe([(0.9, 0.2), (0.68, 0.9), (0.56, 1.5), (0.62, 2.0), (0.3, 2.4)], velvet, folds=8),
            ring((0, 0, 0.24), 0.86, 0.13, fur),
            ring((0, 0, 1.25), 0.6, 0.08, STEEL),
            lit(shard((0, -0.68, 1.0), (0, -0.66, 1.45), 0.15, ICE, 4)),
            pauldron.symmetric(),
        ),
        on(
            TAIL,
            robe([(1.15, 0.25), (0.95, 1.2), (0.6, 2.3)], (0x5A2A78, 0x8A3A98), rags=0.14).placed(
                (0, 0.42, 0), scale=(1, 0.65, 1)
            ),
        ),
        head(
            (0, -0.12, 2.72),
            ball(ORIGIN, skull, (0x8AA8D8, 0xE8F4FF)),
            embers(skull, (0.21, 0.02), 0.11, _COLD),
            mark(skull, shapes.polygon((-0.06, -0.2), (0.06, -0.2), (0, -0.06)), INK),
            *beard,
            crown,
        ),
        pair(
            ARM,
            limb((0.75, 0, 2.0), (1.05, -0.25, 1.5), 0.2, velvet, 0.26),
            rock(grip, 0.22, 0xB8D0F0),
        ),
        on(HAND, sword, at=grip, roll=-0.15),
        pair(LEG, ball((0.35, -0.62, 0.14), (0.24, 0.4, 0.17), 0x6A7AA8)),
        pivots={
            BODY: (0, 0, 0.5),
            HEAD: (0, 0, 2.3),
            TAIL: (0, 0.3, 2.3),
            ARM: (0.75, 0, 2.0),
            HAND: grip,
            LEG: (0.35, 0, 1.2),
        },
        move=steps(0.25, 0.012, 0.03) | keys(TAIL, pitch=swing(0.06, 1, 0.15)),
        attack=keys(ARM, pitch=(-1.2, -0.6, 0.2, 0))
        | keys(HAND, pitch=(0.8, 1.2, 0.9, 0.2))
        | keys(BODY, pitch=(-0.15, 0.18, 0.14, 0))
        | keys(ROOT, ahead=0)
        | keys(TAIL, pitch=0.1),
        interact=keys(ROOT, lift=0),
    )
