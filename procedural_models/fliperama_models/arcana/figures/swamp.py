"""What festers in the Pântano Espectral."""

import math

import numpy as np

from fliperama.mesh import Model, join
from fliperama_models.arcana.faces import embers, eyes, spot
from fliperama_models.arcana.kit import (
    BONE,
    INK,
    ORIGIN,
    WOOD,
    ball,
    dome,
    hose,
    leaf,
    limb,
    lit,
    robe,
    spike,
    turned,
    wheel,
)
from fliperama_models.arcana.rig import (
    ARM,
    BODY,
    CREST,
    FLARE,
    HAND,
    HEAD,
    LEG,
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

_LOTUS = (0xF05A9A, 0xFFE4F0)


def spore() -> Model:
    puff, bulb = (0x7A2A9A, 0xE08AE8), (0.34, 0.32, 0.33)
    thorn = spike((0, 0.04, 0.29), (0, 0.06, 0.52), 0.07, (0xB8D83A, 0xF8FFB0))
    snout = turned(
        ORIGIN, [(0.07, 0), (0.065, 0.12), (0.13, 0.22), (0.09, 0.22)], (0xC86AD0, 0xFFC0E8)
    )
    return figure(
        head(
            (0, 0, 0.58),
            ball(ORIGIN, bulb, puff),
            eyes(bulb, (0.15, 0.08), 0.078, 0.7, 0xF0FFA0),
            wheel(thorn, 5, spread=4.4),
            wheel(thorn, 3, spread=3).placed(pitch=-0.9),
            on(
                CREST,
                snout,
                ball((0, 0, 0.2), (0.095, 0.095, 0.02), INK),
                at=(0, -0.26, -0.1),
                pitch=1.75,
            ),
        ),
        on(BODY, leaf((0, 0, 0.32), (0, -0.42, 0.2), 0.13, (0x2A7A4A, 0x7AC84A)).radial(5)),
        pair(
            LEG,
            hose(0x8A9A4A, (0.08, 0, 0.3, 0.06), (0.15, 0, 0.1, 0.05), (0.2, -0.16, 0.04, 0.035)),
        ),
        pivots={
            BODY: (0, 0, 0.25),
            HEAD: (0, 0, 0.35),
            CREST: (0, -0.28, 0.55),
            LEG: (0.08, 0, 0.3),
        },
        move=steps(0.7, 0.06) | keys(HEAD, roll=swing(0.22, 1), stretch=(-0.1, 0.08, -0.1, 0.08)),
        attack=keys(HEAD, grow=(0.22, -0.14, -0.05, 0))
        | keys(CREST, grow=(-0.3, 0.6, 0.2, 0), pitch=0)
        | keys(BODY, pitch=(-0.25, 0.1, -0.15, 0)),
    )


def bog_soul() -> Model:
    """Nearly grey: it is the commonest creature of three realms, and each tints it in its way."""
    mist, skull = (0xA4BCD0, 0xF8FFFF), (0.28, 0.27, 0.28)
    lily = join(
        turned(ORIGIN, [(0, 0), (0.27, -0.03), (0.27, 0.01), (0, 0.08)], (0x3A8A5A, 0x7ABA7A)),
        leaf((0, 0, 0.06), (0, -0.13, 0.22), 0.06, (0xD88AB0, 0xFFE4F0)).radial(5),
    )
    trail = hose(
        (0xCCE0EC, 0x7894B8),
        (0, 0.05, 0.55, 0.22),
        (-0.12, 0.2, 0.3, 0.14),
        (-0.32, 0.32, 0.24, 0.08),
        (-0.48, 0.4, 0.42, 0.01),
    )
    return figure(
        head(
            (0, -0.05, 0.6),
            lit(ball(ORIGIN, skull, mist)),
            embers(skull, (0.11, 0.02), 0.05, 0xFFFFC0, -0.8),
            spot(skull, (0, -0.14), (0.05, 0.07), INK),
            on(CREST, lily, at=(0, 0.08, 0.25), pitch=-0.3, roll=0.2),
        ),
        on(TAIL, lit(trail)),
        pair(ARM, lit(limb((0.2, -0.05, 0.45), (0.3, -0.22, 0.36), 0.06, mist, 0.035))),
        pivots={BODY: (0, 0, 0.55), CREST: (0, 0, 0.82), ARM: (0.2, -0.05, 0.45)},
        move=keys(TAIL, heading=swing(0.5), pitch=swing(0.2, 1))
        | keys(BODY, pitch=0.2, side=swing(0.05, 1))
        | twin(ARM, pitch=1.0)
        | keys(CREST, pitch=swing(0.12, about=-0.3)),
        attack=keys(HEAD, stretch=(-0.15, 0.3, 0.15, 0))
        | twin(ARM, pitch=(0.6, -1.2, -0.8, 0))
        | keys(CREST, lift=(0, 0.1, 0.06, 0)),
        always=hover(0.05),
    )


def matriarch() -> Model:
    hide, skull, paunch, orb = (
        (0x3A9A6A, 0xC0E060),
        (1.0, 0.78, 0.58),
        (1.2, 1.0, 1.0),
        (0.3, 0.3, 0.3),
    )
    eye = join(
        ball(ORIGIN, orb, 0xFFD83A).glowing(),
        spot(orb, (0, -0.03), (0.19, 0.075), INK, 2),
        dome((0, 0, 0.02), 0.335, hide, pitch=-0.3, roll=0.35),
    )
    crown = join(
        leaf((0, -0.1, 0), (0, -0.62, 0.5), 0.2, _LOTUS).radial(7),
        leaf((0, 0.05, 0), (0, 0.28, 0.85), 0.17, _LOTUS).radial(5),
        lit(ball((0, 0, 0.75), 0.15, 0xFFF07A)),
    )
    lips = hose(
        0xB84A8A,
        (-0.85, -0.36, -0.16, 0.05),
        (-0.45, -0.7, -0.04, 0.08),
        (0, -0.8, -0.02, 0.09),
        (0.45, -0.7, -0.04, 0.08),
        (0.85, -0.36, -0.16, 0.05),
    )
    pearls = [
        ball(
            (0.98 * math.sin(turn), -0.98 * math.cos(turn), 1.75 - 0.42 * math.cos(turn)),
            0.11,
            BONE,
        )
        for turn in np.linspace(-1.1, 1.1, 9).tolist()
    ]
    warts = [ball(at, 0.1, (0x9A3AC8, 0xF0A0FF)) for at in ((0.94, -0.12, 0.12), (0.86, 0.1, 0.28))]
    grip = (1.42, -0.7, 1.25)
    staff = join(
        hose(
            WOOD,
            (0, 0, -1.15, 0.07),
            (0.06, 0, 0.4, 0.07),
            (0, 0, 1.7, 0.08),
            (0.2, -0.1, 2.1, 0.07),
            (0.45, -0.2, 1.85, 0.04),
        ),
        on(
            FLARE,
            lit(ball((0.45, -0.2, 1.5), (0.22, 0.22, 0.27), (0x2AD8B8, 0xE8FFF0))),
            dome((0.45, -0.2, 1.68), (0.24, 0.24, 0.15), 0x4A3A3A),
        ),
    )
    toes = [
        limb((1.0, -0.4, 0.12), (1.05 + x, -1.05, 0.09), 0.11, hide, 0.12)
        for x in (-0.28, 0.02, 0.32)
    ]
    return figure(
        on(
            BODY,
            ball((0, 0, 1.1), paunch, hide),
            ball((0, -0.36, 0.95), (0.88, 0.74, 0.78), (0xC8B86A, 0xF8F0B8)).unlined(),
            *pearls,
        ),
        on(
            TAIL,
            robe(
                [(1.42, 0.5), (1.34, 1.3), (0.95, 1.95), (0.2, 2.25)],
                (0x5A2A8A, 0xA85AC8),
                rags=0.2,
            ).placed((0, 0.42, 0), scale=(1, 0.62, 1)),
        ),
        head(
            (0, -0.25, 2.15),
            ball(ORIGIN, skull, hide),
            eye.placed((0.52, -0.36, 0.45)).symmetric(),
            lips,
            join(*warts).symmetric(),
            spike((0.4, -0.74, -0.05), (0.42, -0.82, 0.2), 0.07, BONE).symmetric(),
            on(CREST, crown, at=(0, 0.2, 0.52)),
            tilt=0.15,
        ),
        pair(ARM, hose(hide, (0.95, -0.2, 1.6, 0.24), (1.35, -0.3, 1.25, 0.18), (*grip, 0.2))),
        on(HAND, staff, at=grip),
        pair(LEG, ball((1.0, 0.05, 0.5), (0.45, 0.62, 0.48), hide), *toes),
        pivots={
            BODY: (0, 0, 0.5),
            HEAD: (0, 0, 1.9),
            CREST: (0, 0, 2.7),
            TAIL: (0, 0.4, 2),
            ARM: (0.95, -0.2, 1.6),
            HAND: grip,
            FLARE: (1.87, -0.9, 3),
            LEG: (1, 0, 0.7),
        },
        move=keys(ROOT, stretch=(-0.12, 0.08, 0.03, -0.05), lift=(0, 0.04, 0.09, 0.01))
        | twin(LEG, pitch=(0, 0.5, 0.25, -0.15))
        | keys(CREST, pitch=swing(0.15)),
        attack=keys(HEAD, grow=(0.12, 0, -0.04, 0), pitch=(-0.2, 0.05, 0, 0))
        | keys(BODY, pitch=(-0.15, 0.18, 0.1, 0))
        | keys(HAND, pitch=(-0.2, 0.3, 0.2, 0))
        | keys(ROOT, ahead=0)
        | keys(TAIL, pitch=0.1),
        interact=keys(ROOT, lift=0)
        | twin(ARM, roll=(0, 0.3, 0.5, 0.2))
        | keys(HAND, roll=(0, -0.2, -0.35, -0.1)),
    )
