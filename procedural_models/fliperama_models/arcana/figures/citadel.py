"""What keeps the Cidadela Astral."""

import math

from fliperama.mesh import Model, join, shapes
from fliperama_models.arcana.faces import embers, eyes, mark
from fliperama_models.arcana.kit import (
    GILT,
    GOLD,
    INK,
    ORIGIN,
    UPRIGHT,
    ball,
    block,
    crescent,
    dome,
    drum,
    inlay,
    leaf,
    limb,
    lit,
    plate,
    ring,
    robe,
    shard,
    spike,
    turned,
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

_BRONZE, _MARBLE, _SUN = (0xB8641E, 0xFFC058), (0xB0A8C8, 0xFFFAF0), (0xFF7A1E, 0xFFF0A0)
_VERDIGRIS = (0x16707E, 0x4AD0C0)


def sentinel() -> Model:
    visor = (0.25, 0.23, 0.24)
    plume = join(
        plate((0, 0.04, 0.1), shapes.arc((0, 0), 0.36, 0, 180, 8), 0.09, (0xD8243A, 0xFF6A4A)),
        lit(plate((0, -0.03, 0.25), shapes.star((0, 0), 0.13, 0.07, 8), 0.04, _SUN)),
    )
    helm = join(
        ball(ORIGIN, visor, _VERDIGRIS),
        mark(visor, shapes.rectangle((0, -0.1), (0.07, 0.16)), INK),
        embers(visor, (0.095, 0.01), 0.058, 0xFFF0A0, 1.0),
        on(CREST, plume),
    )
    shield = join(
        dome(ORIGIN, (0.3, 0.3, 0.08), (0x9A1A3A, 0xD8344A), pitch=UPRIGHT),
        ring(ORIGIN, 0.3, 0.035, _BRONZE, pitch=UPRIGHT),
        inlay(plate((0, -0.08, 0), shapes.star((0, 0), 0.22, 0.11, 8), 0.02, _SUN)),
    )
    spear = join(
        limb((0, 0, -0.4), (0, 0, 0.55), 0.028, 0x5A3A3A),
        lit(leaf((0, 0, 0.48), (0, 0, 0.88), 0.085, _SUN)),
    )
    return figure(
        on(
            BODY,
            ball((0, 0, 0.62), (0.28, 0.21, 0.23), _VERDIGRIS),
            robe([(0.26, 0.28), (0.17, 0.5)], 0xB81E3A, rags=0.03),
        ),
        head((0, -0.03, 0.96), helm),
        pair(
            ARM,
            dome((0.3, 0, 0.7), 0.16, GILT, roll=-0.5),
            limb((0.3, 0, 0.68), (0.38, -0.12, 0.48), 0.07, _MARBLE),
        ),
        on(OFF_ARM, shield, at=(-0.27, -0.27, 0.48), heading=-0.35),
        on(HAND, spear, at=(0.42, -0.16, 0.5)),
        pair(
            LEG,
            limb((0.12, 0, 0.32), (0.13, 0, 0.1), 0.07, _MARBLE),
            block((0.13, -0.04, 0.06), (0.17, 0.25, 0.12), _BRONZE),
        ),
        pivots={
            BODY: (0, 0, 0.35),
            HEAD: (0, 0, 0.8),
            CREST: (0, 0, 0.96),
            ARM: (0.28, 0, 0.7),
            HAND: (0.42, -0.16, 0.5),
            LEG: (0.12, 0, 0.36),
        },
        move=steps(0.5, 0.03)
        | twin(LEG, lag=2, pitch=(-1.2, -0.3, 0.35, 0.1))
        | twin(ARM, pitch=swing(0.08)),
        attack=keys(HAND, pitch=(1.3, 1.7, 1.6, 0.6))
        | keys(ARM, pitch=(0.6, -0.6, -0.4, 0))
        | twin(LEG, lag=2, pitch=(0.3, -0.6, -0.3, 0.6)),
    )


def oracle() -> Model:
    veil, mask = (0x8A2A7A, 0xF08AB8), (0.23, 0.16, 0.27)
    page = join(
        block((0.12, 0, 0), (0.24, 0.28, 0.04), 0x3A2A8A),
        lit(block((0.11, 0, 0.035), (0.2, 0.24, 0.04), 0xFFF4D0)),
    ).placed(roll=0.3)
    stars = wheel(plate((0, 0, 0.44), shapes.star((0, 0), 0.11, 0.045, 4), 0.03, 0xA8F0FF), 5)
    return figure(
        on(
            BODY,
            turned(ORIGIN, [(0, 0.14), (0.1, 0.34), (0.24, 0.62), (0.32, 0.72), (0.1, 0.84)], veil),
            ring((0, 0, 0.44), 0.19, 0.028, GOLD, roll=0.25),
        ),
        head(
            (0, -0.06, 1.0),
            ball((0, 0.1, 0), (0.29, 0.2, 0.31), veil),
            ball(ORIGIN, mask, _MARBLE),
            eyes(mask, (0, 0.03), 0.115, white=0x8AF0FF),
            mark(mask, shapes.polygon((-0.03, -0.14), (0, -0.25), (0.03, -0.14)), 0x3A5AE0),
            plate((0, 0.02, 0.42), crescent(0.16, 0.55), 0.05, GILT),
        ),
        on(AURA, lit(stars), at=(0, 0.2, 1.0)),
        pair(ARM, ball((0.4, -0.16, 0.62), (0.07, 0.07, 0.09), _MARBLE)),
        on(TAIL, page.symmetric(), at=(0, -0.42, 0.54), pitch=0.35),
        pivots={
            BODY: (0, 0, 0.6),
            HEAD: (0, 0, 0.8),
            AURA: (0, 0.2, 1),
            ARM: (0.15, 0, 0.75),
            TAIL: (0, -0.42, 0.54),
        },
        move=keys(BODY, pitch=0.18, roll=swing(0.12))
        | keys(HEAD, roll=swing(-0.12))
        | twin(ARM, pitch=0.6),
        attack=twin(ARM, roll=(1.3, 0.3, 0, 0), pitch=(0, -1.1, -0.8, 0))
        | keys(AURA, grow=(-0.3, 0.3, 0.15, 0))
        | keys(TAIL, grow=(0, 0.35, 0.2, 0)),
        always=hover(0.03) | keys(AURA, wheel=math.tau / 5),
    )


def archon() -> Model:
    mask = (0.42, 0.38, 0.48)
    tips = ((1.35, 1.45), (1.75, 0.95), (1.85, 0.4), (1.65, -0.15), (1.3, -0.6), (0.9, -0.95))
    wing = join(
        *(
            lit(leaf((0.1, 0.09 * n, 0), (x, 0.09 * n, z), 0.21, (0xFF9A2A, 0xFFFCE8)))
            for n, (x, z) in enumerate(tips)
        ),
        *(
            lit(leaf((0, -0.16, 0), (x * 0.58, -0.16, z * 0.58), 0.15, (0xD8481E, GOLD)))
            for x, z in tips[:4]
        ),
    )
    sun = lit(
        drum(ORIGIN, 0.72, 0.06, 0xE8501E, pitch=UPRIGHT),
        ring((0, -0.08, 0), 0.72, 0.06, 0xFFF0A0, pitch=UPRIGHT).unlined(),
        wheel(spike((0, 0, 0.74), (0, 0, 1.2), 0.13, _SUN), 12),
    )
    face = join(
        ball(ORIGIN, mask, _MARBLE),
        embers(mask, (0.18, 0.02), 0.1, 0x8AFFF0, 1.0),
        mark(mask, shapes.rectangle((0, -0.27), (0.18, 0.04)), INK),
        dome((0, 0.04, 0.2), (0.45, 0.42, 0.34), _VERDIGRIS),
        wheel(shard((0, -0.34, 0.2), (0, -0.36, 0.75), 0.09, GILT, 4), 3, spread=1.7),
    )
    grip = (1.1, -0.5, 1.65)
    sword = join(
        lit(leaf((0, 0, 0.15), (0, 0, 1.85), 0.19, _SUN)),
        plate((0, 0, 0.45), crescent(0.3, 0.5, 100), 0.12, GILT),
        limb((0, 0, -0.3), (0, 0, 0.2), 0.06, 0x5A3A3A),
    )
    return figure(
        on(
            BODY,
            turned(
                ORIGIN, [(0.32, 1.5), (0.42, 1.8), (0.62, 2.2), (0.5, 2.48), (0, 2.6)], _VERDIGRIS
            ),
            ring((0, 0, 1.58), 0.38, 0.09, GOLD),
            lit(plate((0, -0.6, 2.1), shapes.star((0, 0), 0.32, 0.17, 8), 0.08, _SUN)),
        ),
        on(
            TAIL,
            robe([(0.68, 0.6), (0.55, 1.1), (0.34, 1.6)], _MARBLE, folds=6, rags=0.25),
            leaf((0, -0.38, 1.6), (0, -0.75, 0.35), 0.22, (0xFF5A4A, 0xB81E3A)),
        ),
        head((0, -0.08, 2.92), face),
        on(AURA, sun, at=(0, 0.5, 3.1)),
        pair(WING, wing.placed((0.35, 0.4, 2.15))),
        pair(
            ARM,
            dome((0.72, 0, 2.3), (0.38, 0.36, 0.32), GILT, roll=-0.45),
            limb((0.75, 0, 2.2), (1.0, -0.3, 1.75), 0.15, _MARBLE, 0.18),
            ball(grip, 0.18, _BRONZE),
        ),
        on(HAND, sword, at=grip, roll=-0.2, pitch=0.2),
        pivots={
            BODY: (0, 0, 1.6),
            HEAD: (0, 0, 2.55),
            AURA: (0, 0.5, 3.1),
            WING: (0.35, 0.4, 2.15),
            ARM: (0.7, 0, 2.3),
            HAND: grip,
        },
        move=flap(0.3) | keys(BODY, pitch=0.18) | keys(TAIL, pitch=0.25),
        attack=keys(ARM, pitch=(-1.5, -0.7, 0.2, 0))
        | keys(HAND, pitch=(0.9, 1.3, 1.0, 0.2))
        | twin(WING, roll=(0.35, -0.3, -0.15, 0))
        | keys(ROOT, ahead=0),
        interact=keys(ROOT, lift=0) | keys(AURA, grow=(0, 0.08, 0.15, 0.05)),
        always=hover(0.015) | keys(AURA, wheel=math.tau / 12),
    )
