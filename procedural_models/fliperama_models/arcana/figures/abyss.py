"""What burns in the Abismo de Brasas."""

import math

from fliperama.mesh import Model, join, shapes
from fliperama_models.arcana.faces import embers, eyes, maw
from fliperama_models.arcana.figures.crawlers import scuttle, six_legs
from fliperama_models.arcana.kit import (
    BONE,
    GILT,
    LAVA,
    ORIGIN,
    ball,
    cut,
    flame,
    hose,
    leaf,
    limb,
    lit,
    plate,
    robe,
    rock,
    shard,
    spike,
)
from fliperama_models.arcana.rig import (
    ARM,
    AURA,
    BODY,
    CREST,
    HAND,
    HEAD,
    LEG,
    ROOT,
    TAIL,
    WING,
    figure,
    flap,
    head,
    hover,
    keys,
    on,
    pair,
    steps,
    swing,
    twin,
)

_BASALT, _HOT = (0x5A4054, 0xB08C90), 0xFFE04A
_BAT_WING = shapes.polygon(
    (0, 0.08),
    (0.22, 0.34),
    (0.62, 0.22),
    (0.5, 0.1),
    (0.52, -0.1),
    (0.36, -0.03),
    (0.27, -0.2),
    (0.17, -0.08),
    (0, -0.12),
)


def imp() -> Model:
    skin, skull = (0xE0286A, 0xFF8A98), (0.27, 0.23, 0.22)
    fork = join(
        limb((0, 0, -0.26), (0, 0, 0.42), 0.025, 0x4A3444),
        spike((0, 0, 0.4), (0, 0, 0.66), 0.04, GILT),
        hose(GILT, (0, 0, 0.38, 0.03), (0.11, 0, 0.44, 0.03), (0.11, 0, 0.6, 0.01)).symmetric(),
    )
    return figure(
        on(BODY, ball((0, 0, 0.34), (0.17, 0.15, 0.18), skin)),
        head(
            (0, -0.03, 0.66),
            ball(ORIGIN, skull, skin),
            eyes(skull, (0.11, 0.03), 0.066, 0.9, _HOT),
            maw(skull, -0.09, (0.15, 0.09), 3),
            join(
                leaf((0.2, 0, 0), (0.5, 0.06, 0.12), 0.075, skin),
                hose(
                    (0x4A2A3A, BONE),
                    (0.12, 0, 0.17, 0.06),
                    (0.2, 0, 0.3, 0.045),
                    (0.14, 0, 0.44, 0.01),
                ),
            ).symmetric(),
        ),
        on(
            TAIL,
            hose(skin, (0, 0.1, 0.25, 0.04), (0, 0.36, 0.2, 0.03), (-0.05, 0.48, 0.42, 0.025)),
            spike((-0.05, 0.48, 0.4), (-0.06, 0.52, 0.58), 0.075, GILT),
        ),
        pair(ARM, limb((0.13, 0, 0.42), (0.3, -0.14, 0.34), 0.042, skin)),
        on(HAND, fork, at=(0.33, -0.18, 0.34), pitch=0.25, roll=-0.15),
        pair(
            LEG,
            limb((0.08, 0, 0.22), (0.11, 0, 0.08), 0.05, skin),
            ball((0.11, -0.03, 0.05), 0.065, 0x3A2030),
        ),
        pivots={
            BODY: (0, 0, 0.22),
            HEAD: (0, 0, 0.48),
            TAIL: (0, 0.1, 0.25),
            ARM: (0.13, 0, 0.42),
            HAND: (0.33, -0.18, 0.34),
            LEG: (0.08, 0, 0.24),
        },
        move=steps(1.1)
        | keys(ROOT, lift=(0, 0.14, 0.06, 0))
        | keys(BODY, pitch=0.2)
        | keys(TAIL, heading=swing(0.5)),
        attack=keys(ARM, pitch=(0.7, -0.9, -0.6, 0)) | keys(HAND, pitch=(0.6, 1.8, 1.5, 0.3)),
    )


def scorpion() -> Model:
    shell, skull = (0xC8641E, 0xFFC860), (0.24, 0.21, 0.18)
    links = [(0.42, 0.3, 0.13), (0.54, 0.47, 0.115), (0.54, 0.66, 0.105), (0.43, 0.82, 0.1)]
    tail = join(
        *(ball((0, y, z), size, shell) for y, z, size in links),
        lit(
            hose(
                (0xB83AFF, 0xFFD0FF),
                (0, 0.25, 0.9, 0.125),
                (0, 0.09, 0.88, 0.06),
                (0, -0.04, 0.74, 0.005),
            )
        ),
    )
    claw = join(
        limb((0.18, -0.2, 0.22), (0.4, -0.32, 0.24), 0.05, 0xA84A1A),
        hose(
            shell, (0.42, -0.38, 0.27, 0.12), (0.45, -0.54, 0.35, 0.09), (0.38, -0.72, 0.33, 0.01)
        ),
        spike((0.4, -0.44, 0.2), (0.36, -0.68, 0.16), 0.065, shell),
    )
    return figure(
        on(
            BODY,
            ball((0, 0.22, 0.24), (0.2, 0.18, 0.15), shell),
            ball((0, 0.04, 0.25), (0.26, 0.18, 0.17), shell),
        ),
        head(
            (0, -0.2, 0.29),
            ball(ORIGIN, skull, shell),
            eyes(skull, (0.1, 0.03), 0.062, 0.9),
            maw(skull, -0.09, (0.08, 0.05), 2),
        ),
        on(TAIL, tail),
        pair(WING, claw),
        six_legs(0.16, 0.14, 0x8A3A1A),
        pivots={
            BODY: (0, 0.1, 0.2),
            TAIL: (0, 0.34, 0.26),
            WING: (0.18, -0.2, 0.22),
            LEG: (0, 0.08, 0.2),
            ARM: (0, 0.08, 0.2),
        },
        move=scuttle(0.35) | keys(TAIL, roll=swing(0.2, 1)) | twin(WING, lag=2, pitch=swing(0.25)),
        attack=keys(TAIL, pitch=(-0.4, 0.8, 0.5, 0.1))
        | keys(BODY, pitch=(-0.1, 0.15, 0.1, 0))
        | twin(WING, heading=(0.5, -0.3, -0.2, 0)),
        interact=twin(ARM, roll=0.1) | twin(WING, lag=2, pitch=swing(0.5, about=-0.5)),
    )


def ember_bat() -> Model:
    fur, body = (0xFFC84A, 0xB8386A), (0.25, 0.23, 0.25)
    wing = join(
        lit(plate(ORIGIN, _BAT_WING, 0.03, (0xFFC83A, 0xE8402A))),
        hose(0x5A2448, (0, 0, 0.08, 0.04), (0.22, 0, 0.34, 0.04), (0.62, 0, 0.22, 0.02), steps=1),
    )
    return figure(
        head(
            (0, 0, 0.66),
            ball(ORIGIN, body, fur),
            embers(body, (0.1, 0.04), 0.06, _HOT),
            maw(body, -0.09, (0.11, 0.09), 2),
            leaf((0.1, 0, 0.14), (0.24, 0.02, 0.48), 0.085, (0xB8386A, 0xFF8A9A)).symmetric(),
        ),
        on(TAIL, flame(ORIGIN, 0.36), at=(0, 0.08, 0.52), pitch=-2.5),
        pair(WING, wing.placed((0.17, 0.06, 0.68), scale=0.85)),
        pivots={BODY: (0, 0, 0.66), WING: (0.17, 0.06, 0.68)},
        move=flap(0.75) | keys(BODY, pitch=0.2) | keys(ROOT, lift=swing(0.07, 2)),
        attack=keys(HEAD, grow=(-0.1, 0.3, 0.45, 0.1)) | twin(WING, roll=(-0.7, 0.5, 0.7, 0)),
        always=flap(0.4) | hover(0.04),
    )


def magma_golem() -> Model:
    skull = (0.27, 0.25, 0.23)
    arm = join(
        rock((0.58, 0, 1.42), 0.3, _BASALT),
        lit(limb((0.6, 0, 1.3), (0.74, -0.1, 0.8), 0.13, LAVA)),
        rock((0.72, -0.04, 1.0), 0.19, _BASALT),
        rock((0.76, -0.16, 0.58), (0.3, 0.3, 0.32), _BASALT),
        lit(shard((0.6, 0.03, 1.55), (0.78, 0.08, 1.98), 0.1, LAVA)),
    )
    chest = join(
        lit(ball((0, 0, 1.05), (0.44, 0.35, 0.48), LAVA)),
        join(
            rock((0.25, -0.15, 1.25), (0.25, 0.25, 0.22), _BASALT),
            rock((0.26, -0.1, 0.82), (0.21, 0.24, 0.19), _BASALT),
        ).symmetric(),
        rock((0, 0.2, 1.25), (0.5, 0.36, 0.46), _BASALT),
    )
    return figure(
        on(BODY, chest),
        head(
            (0, -0.2, 1.6),
            ball(ORIGIN, skull, _BASALT).faceted(),
            embers(skull, (0.11, 0.02), 0.062, _HOT),
            maw(skull, -0.1, (0.13, 0.06), color=0xFF8A2A),
            on(CREST, flame((0, 0.08, 0.12), 0.36)),
        ),
        pair(ARM, arm),
        pair(
            LEG,
            rock((0.27, 0, 0.48), 0.19, _BASALT),
            rock((0.3, -0.05, 0.18), (0.24, 0.28, 0.2), _BASALT),
        ),
        pivots={
            BODY: (0, 0, 0.65),
            HEAD: (0, -0.1, 1.45),
            CREST: (0, 0, 1.75),
            ARM: (0.55, 0, 1.4),
            LEG: (0.27, 0, 0.65),
        },
        move=steps(0.5, 0.02, 0.1) | keys(BODY, heading=swing(0.2)),
        attack=twin(ARM, pitch=(-2.5, -1.0, -0.5, -0.1)),
        interact=keys(ROOT, lift=0)
        | twin(ARM, lag=2, roll=0, pitch=swing(0.5, about=-1), heading=-0.6),
    )


def caldera() -> Model:
    heart = (0.78, 0.55, 0.66)
    core = join(
        lit(
            ball((0.36, 0.04, 0.32), (0.5, 0.46, 0.48), (0xFF5A1E, 0xFFB83A)).symmetric(),
            ball(ORIGIN, heart, (0xE82A2A, 0xFF8A2A)),
            spike((0, 0, -0.25), (0, -0.05, -1.05), 0.6, (0xF03A24, 0xC81E3A)),
        ).unlined(),
        eyes(heart, (0.3, 0.1), 0.17, 1.0, 0xFFF8C0).placed((0, -0.03, 0)),
        maw(heart, -0.26, (0.36, 0.24), 4).placed((0, -0.05, 0)),
    )
    rib = join(
        hose(
            _BASALT,
            (0.4, 0.3, 1.0, 0.26),
            (1.0, 0.1, 1.5, 0.22),
            (1.1, 0, 2.3, 0.18),
            (0.85, -0.1, 2.9, 0.03),
        ).faceted(),
        hose(
            _BASALT, (0.3, -0.2, 0.9, 0.2), (0.66, -0.5, 1.2, 0.15), (0.72, -0.6, 1.65, 0.02)
        ).faceted(),
    )
    volcano = join(
        cut(
            (0, 0.4, 2.3),
            [(0, 0), (0.95, 0), (0.6, 0.6), (0.46, 1.0), (0.36, 1.0), (0, 0.8)],
            _BASALT,
            8,
        ),
        lit(
            robe(
                [(0.53, 3.2), (0.5, 3.3), (0.34, 3.4)], (0xFFB82A, 0xFFF08A), folds=5, rags=0.1
            ).placed((0, 0.4, 0))
        ).unlined(),
        on(CREST, flame((0, 0.4, 3.1), 1.15)),
    )
    fist = join(
        rock((1.6, -0.3, 1.35), (0.42, 0.42, 0.46), _BASALT),
        lit(ball((1.55, -0.15, 1.75), 0.22, LAVA)),
        rock((1.42, 0, 2.1), 0.24, _BASALT),
        *(
            lit(shard((1.6 + x, -0.55, 1.25), (1.6 + x * 1.3, -0.85, 0.9), 0.1, LAVA))
            for x in (-0.2, 0, 0.2)
        ),
    )
    return figure(
        on(
            BODY,
            rib.symmetric(),
            volcano,
            rock((0, 0.45, 1.8), (0.95, 0.5, 0.9), _BASALT),
            rock((0, 0.1, 0.8), (0.7, 0.6, 0.42), _BASALT),
            lit(spike((0, 0.1, 0.6), (0, 0.1, 0.1), 0.35, LAVA)),
        ),
        head((0, -0.25, 2.0), core, tilt=0.2),
        pair(ARM, fist),
        on(AURA, rock((0.95, 0, 0.4), 0.17, _BASALT).radial(4)),
        pivots={
            BODY: (0, 0, 1.2),
            HEAD: (0, -0.25, 2),
            CREST: (0, 0.4, 3.2),
            ARM: (1.2, 0, 2.3),
            AURA: ORIGIN,
        },
        move=keys(BODY, pitch=0.1, roll=swing(0.05)) | twin(ARM, lag=2, pitch=swing(0.35)),
        attack=twin(ARM, pitch=(-2.2, -0.8, -0.2, 0))
        | keys(CREST, grow=(-0.4, 0.25, 0.1, 0))
        | keys(ROOT, ahead=0),
        interact=keys(ROOT, lift=0) | twin(ARM, roll=0.1, pitch=(0, -1, -1.8, -0.7)),
        always=hover(0.012)
        | keys(HEAD, grow=(0.1, -0.02, 0.05, -0.05))
        | keys(AURA, spin=math.pi / 2)
        | keys(CREST, stretch=(0.1, -0.1, 0.05, -0.05)),
    )
