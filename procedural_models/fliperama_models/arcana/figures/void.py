"""What crawls out of the Eclipse do Vazio."""

import math

from fliperama.mesh import Mesh, Model, join, shapes
from fliperama_models.arcana.faces import embers, eyes, maw
from fliperama_models.arcana.figures.crawlers import scuttle, six_legs
from fliperama_models.arcana.kit import (
    BONE,
    GILT,
    GOLD,
    INK,
    ORIGIN,
    UPRIGHT,
    ball,
    crescent,
    dome,
    hose,
    inlay,
    limb,
    lit,
    plate,
    ring,
    robe,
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
    WING,
    figure,
    head,
    hover,
    keys,
    on,
    pair,
    swing,
    twin,
)

_RIFT, _NIGHT = 0xFF5AD8, (0x3A2478, 0x8A68E0)


def _eclipse(radius: float, rays: int) -> Mesh:
    """A black sun in its corona, facing the front."""
    corona = plate(
        (0, 0.03, 0),
        shapes.star((0, 0), radius * 1.5, radius * 1.12, rays),
        0.02,
        (0xFF6A8A, 0xFFE8A0),
    )
    rim = ring(ORIGIN, radius, radius * 0.09, 0xFFF8E0, pitch=UPRIGHT)
    return lit(
        corona, rim.unlined(), ball(ORIGIN, (radius, radius * 0.3, radius), 0x120A24).unlined()
    )


def void_wing() -> Model:
    core = (0.2, 0.2, 0.22)
    upper = shapes.polygon(
        (0, 0), (0.3, -0.04), (0.52, 0.1), (0.46, 0.2), (0.62, 0.5), (0.22, 0.34)
    )
    lower = shapes.polygon((0, 0), (0.12, -0.28), (0.34, -0.5), (0.3, -0.26), (0.38, -0.12))
    wing = join(
        lit(plate(ORIGIN, upper, 0.03, (0x7A3AE8, 0xE0B8FF))),
        lit(plate((0, 0.02, 0), lower, 0.03, (_RIFT, 0x7A3AE8))),
        inlay(
            ball((0.32, -0.01, 0.17), (0.1, 0.025, 0.1), 0x8AF8FF),
            ball((0.32, -0.03, 0.17), (0.05, 0.02, 0.05), INK),
        ),
    )
    feeler = hose(_RIFT, (0.06, 0, 0.18, 0.025), (0.1, -0.04, 0.36, 0.025), (0.2, -0.1, 0.42, 0.04))
    return figure(
        head(
            (0, -0.04, 0.74),
            ball(ORIGIN, core, _NIGHT),
            eyes(core, (0, 0.01), 0.105, 0.0, 0xFFF0A8),
            on(CREST, lit(feeler.symmetric())),
        ),
        on(
            TAIL,
            lit(
                hose(
                    (0x6A3AD8, 0xFFB0F0),
                    (0, 0.04, 0.56, 0.1),
                    (0, 0.08, 0.4, 0.12),
                    (0, 0.04, 0.2, 0.01),
                )
            ),
        ),
        pair(WING, wing.placed((0.1, 0.08, 0.72))),
        pivots={BODY: (0, 0, 0.72), WING: (0.1, 0.08, 0.72)},
        move=twin(WING, heading=(-0.5, 0.2, 0.9, 0.3), roll=swing(0.15, 1))
        | keys(BODY, pitch=0.2, roll=swing(0.14)),
        attack=keys(TAIL, grow=(0, 0.35, 0.5, 0.1))
        | keys(HEAD, grow=(-0.1, 0.2, 0.35, 0))
        | twin(WING, heading=(-0.9, 0.3, 0.1, 0)),
        always=twin(WING, heading=swing(0.3)) | hover(0.04),
    )


def scarab() -> Model:
    shell, skull = (0x146A7A, 0x3AE0C0), (0.25, 0.2, 0.18)
    case = join(
        dome((0.12, 0.2, 0.2), (0.27, 0.38, 0.3), shell),
        hose(
            GILT, (0.2, -0.1, 0.3, 0.03), (0.23, 0.16, 0.47, 0.035), (0.18, 0.48, 0.35, 0.03)
        ).unlined(),
    )
    pincer = hose(GILT, (0.16, 0.02, 0.08, 0.06), (0.3, 0, 0.28, 0.045), (0.22, 0, 0.5, 0.015))
    return figure(
        pair(WING, case),
        on(BODY, ball((0, -0.1, 0.28), (0.33, 0.17, 0.19), shell)),
        head(
            (0, -0.32, 0.25),
            ball(ORIGIN, skull, GILT),
            embers(skull, (0.11, 0.01), 0.056, _RIFT),
            join(pincer, spike((0.1, -0.12, -0.07), (0.04, -0.32, -0.1), 0.045, BONE)).symmetric(),
            on(CREST, _eclipse(0.15, 8), at=(0, -0.02, 0.66), heading=-0.4),
            tilt=0.15,
        ),
        six_legs(0.24, 0.2, 0x2A9A9A),
        pivots={
            BODY: (0, 0.1, 0.2),
            HEAD: (0, -0.2, 0.25),
            CREST: (0, -0.25, 0.9),
            WING: (0.02, -0.1, 0.4),
            LEG: (0, 0.08, 0.2),
            ARM: (0, 0.08, 0.2),
        },
        move=scuttle(0.25) | twin(WING, roll=(0, 0.25, 0, 0.25)) | keys(CREST, lift=swing(0.03)),
        attack=keys(HEAD, pitch=(-0.3, 0.6, 0.4, 0))
        | keys(CREST, grow=(0.4, 0.2, 0, 0))
        | twin(WING, roll=(0.7, 0.9, 0.4, 0)),
        interact=twin(ARM, roll=0.1) | keys(BODY, pitch=(0, -0.3, -0.5, -0.15)),
    )


def sovereign() -> Model:
    mask, silver = (0.4, 0.36, 0.46), (0x9A8AD0, 0xF4EEFF)
    face = join(
        ball((0, 0.14, 0.04), (0.52, 0.42, 0.56), _NIGHT),
        ball(ORIGIN, mask, silver),
        embers(mask, (0.17, 0.03), 0.1, _RIFT, 1.0),
        maw(mask, -0.22, (0.2, 0.13), 4),
        hose(
            silver,
            (0.34, 0, 0.28, 0.14),
            (0.72, 0, 0.5, 0.12),
            (0.8, 0, 0.9, 0.08),
            (0.58, 0, 1.25, 0.01),
        ).symmetric(),
        wheel(shard((0, -0.22, 0.32), (0, -0.24, 0.82), 0.08, GILT, 4), 3, spread=1.2),
    )
    pauldron = join(
        ball((0.68, 0, 2.25), (0.42, 0.36, 0.24), _NIGHT, roll=0.2),
        hose((0x6A4AB8, _RIFT), (0.8, 0, 2.3, 0.17), (1.2, 0, 2.42, 0.11), (1.42, 0, 2.8, 0.01)),
    )
    grip = (1.15, -0.5, 1.55)
    scythe = join(
        limb((0, 0, -1.1), (0, 0, 1.6), 0.055, silver),
        lit(
            plate(
                (0.22, 0, 1.15),
                crescent(0.7, 0.55, 85),
                0.07,
                (_RIFT, 0xFFE0FA),
                roll=2.5,
                heading=-0.4,
            )
        ),
    )
    claws = [
        spike((1.15 + x, -0.55, 1.55), (1.15 + x * 1.8, -0.8, 1.3), 0.055, silver)
        for x in (-0.1, 0, 0.1)
    ]
    return figure(
        on(
            BODY,
            robe(
                [(0.62, 0.55), (0.5, 1.1), (0.38, 1.6), (0.56, 2.1), (0.25, 2.5)],
                (0x7A2AA8, 0x2A1A58),
                rags=0.3,
            ),
            ring((0, 0, 1.55), 0.4, 0.06, GOLD),
            _eclipse(0.15, 8).placed((0, -0.56, 2.0)),
            pauldron.symmetric(),
        ),
        on(
            TAIL,
            robe(
                [(1.25, 0.6), (1.0, 1.4), (0.6, 2.3)], (0xE83AA8, 0x3A1A68), folds=8, rags=0.3
            ).placed((0, 0.4, 0), scale=(1, 0.5, 1)),
        ),
        head((0, -0.12, 2.78), face),
        on(AURA, _eclipse(0.85, 14), at=(0, 0.6, 3.05)),
        pair(
            ARM,
            limb((0.7, 0, 2.1), (1.02, -0.3, 1.65), 0.15, _NIGHT, 0.22),
            ball(grip, 0.15, silver),
            *claws,
        ),
        on(HAND, scythe, at=grip, roll=-0.12),
        pivots={
            BODY: (0, 0, 1.5),
            HEAD: (0, 0, 2.4),
            TAIL: (0, 0.3, 2.3),
            AURA: (0, 0.6, 3.05),
            ARM: (0.7, 0, 2.1),
            HAND: grip,
        },
        move=keys(BODY, pitch=0.16)
        | keys(TAIL, pitch=swing(0.1, about=0.25), roll=swing(0.1, 1))
        | keys(OFF_ARM, pitch=swing(0.2, about=0.4)),
        attack=keys(ARM, pitch=(-1.3, -0.6, 0.1, 0))
        | keys(HAND, pitch=(0.9, 1.2, 1.1, 0.2))
        | keys(BODY, heading=(0.3, -0.3, -0.5, -0.1))
        | keys(ROOT, ahead=0),
        interact=keys(ROOT, lift=0) | keys(AURA, grow=(0, 0.08, 0.15, 0.05)),
        always=hover(0.015) | keys(TAIL, roll=swing(0.05, 1.5)) | keys(AURA, wheel=math.tau / 14),
    )
