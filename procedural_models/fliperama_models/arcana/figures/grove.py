"""What lives in the Bosque Desperto."""

from fliperama.mesh import Model, join, shapes
from fliperama_models.arcana.faces import embers, eyes, maw, spot
from fliperama_models.arcana.figures.crawlers import scuttle, six_legs
from fliperama_models.arcana.kit import (
    BONE,
    ORIGIN,
    SNOW,
    ball,
    dome,
    hose,
    inlay,
    leaf,
    limb,
    lit,
    plate,
    rock,
    spike,
)
from fliperama_models.arcana.rig import (
    ARM,
    BODY,
    CREST,
    HEAD,
    LEG,
    ROOT,
    TAIL,
    WING,
    figure,
    head,
    keys,
    on,
    pair,
    steps,
    swing,
    twin,
)


def mushroom() -> Model:
    stem, cap = (0.28, 0.26, 0.32), (0.47, 0.45, 0.32)
    dots = [((-0.22, 0.13), 0.085), ((0.06, 0.2), 0.075), ((0.28, 0.1), 0.07), ((0, 0.06), 0.04)]
    freckles = join(*(spot(cap, at, (size, size * 0.7), 0xFFF3DA) for at, size in dots))
    hat = join(
        dome(ORIGIN, cap, (0xC8283C, 0xFF6A4A)),
        freckles.radial(3),
        ball(ORIGIN, (0.44, 0.42, 0.05), 0xC89A7A),
    )
    return figure(
        head(
            (0, 0, 0.38),
            ball(ORIGIN, stem, (0xD8B88A, 0xFFF3DA)),
            eyes(stem, (0.115, 0), 0.072, 0.8),
            maw(stem, -0.15, (0.1, 0.07), 2),
            on(CREST, hat, at=(0, 0.04, 0.24), pitch=-0.2),
            tilt=0.2,
        ),
        pair(ARM, limb((0.24, 0, 0.32), (0.36, -0.06, 0.22), 0.055, 0xEAD2A8)),
        pair(LEG, ball((0.14, -0.06, 0.06), (0.1, 0.14, 0.075), 0x8A5A3A)),
        pivots={BODY: (0, 0, 0.12), CREST: (0, 0, 0.6), ARM: (0.24, 0, 0.32), LEG: (0.14, 0, 0.25)},
        move=steps(0.7, 0.03, 0.17) | keys(CREST, roll=swing(0.16, 2)),
        attack=keys(BODY, pitch=(-0.4, 0.65, 0.4, 0.05)),
        interact=keys(CREST, lift=(0, 0.1, 0.16, 0.02)),
    )


def beetle() -> Model:
    shell, skull, dark = (0x3A4AE0, 0x7ADCFF), (0.26, 0.22, 0.22), 0xA8683A
    thorn = (0xF08A2A, 0xFFF0B0)
    case = join(
        ball((0.1, 0.14, 0.36), (0.27, 0.42, 0.27), shell),
        *(
            spike((0.16, y, z), (0.3, y + 0.08, z + 0.24), 0.07, thorn)
            for y, z in ((-0.04, 0.54), (0.2, 0.56), (0.4, 0.46))
        ),
    )
    horn = hose(
        thorn,
        (0, -0.06, 0.18, 0.07),
        (0, -0.22, 0.3, 0.065),
        (0, -0.3, 0.48, 0.05),
        (0, -0.24, 0.64, 0.01),
    )
    return figure(
        pair(WING, case),
        head(
            (0, -0.35, 0.31),
            ball(ORIGIN, skull, (0x7A6AD8, 0xB0A8FF)),
            eyes(skull, (0.125, 0.02), 0.08, 0.9, 0xFFE85A),
            horn,
            tilt=0.15,
        ),
        six_legs(0.24, 0.22, dark),
        pivots={
            BODY: (0, 0.1, 0.2),
            HEAD: (0, -0.2, 0.3),
            WING: (0.02, -0.2, 0.5),
            LEG: (0, 0.08, 0.2),
            ARM: (0, 0.08, 0.2),
        },
        move=scuttle(0.3) | keys(HEAD, roll=swing(0.12)),
        attack=keys(HEAD, pitch=(0.5, 0.3, -0.5, -0.1))
        | keys(BODY, pitch=(0.2, 0.1, -0.25, 0))
        | twin(WING, roll=(0.2, 0.6, 0.4, 0)),
        interact=twin(ARM, roll=0.1) | twin(WING, roll=(0, 0.5, 0.9, 0.3)),
    )


def slime() -> Model:
    jelly, body = (0x1FB890, 0xA8FF7A), (0.43, 0.39, 0.37)
    puddle = [
        ball((x, y, 0.07), (size, size, 0.09), 0x1FB890)
        for x, y, size in (
            (0.3, -0.18, 0.18),
            (-0.32, -0.14, 0.2),
            (-0.2, 0.3, 0.2),
            (0.3, 0.2, 0.17),
            (0, -0.3, 0.15),
        )
    ]
    swallowed = join(
        limb((0, 0, 0), (-0.14, 0.05, 0.24), 0.035, BONE),
        ball((-0.19, 0.05, 0.24), 0.055, BONE),
        ball((-0.11, 0.05, 0.29), 0.055, BONE),
    )
    return figure(
        on(BODY, *puddle),
        head(
            (0, 0, 0.35),
            ball(ORIGIN, body, jelly),
            eyes(body, (0.16, 0.07), 0.09, 0.55),
            maw(body, -0.11, (0.2, 0.13), 2, 0x0F4A4A),
            spot(body, (-0.26, 0.24), (0.06, 0.035), SNOW).glowing(),
            on(CREST, swallowed, at=(-0.1, 0.05, 0.3)),
            tilt=0.2,
        ),
        pivots={CREST: (-0.1, 0.1, 0.62)},
        move=keys(
            ROOT,
            stretch=(-0.28, 0.25, 0.08, -0.08),
            lift=(0, 0.06, 0.2, 0.04),
            pitch=(0, 0.15, 0, -0.12),
        ),
        attack=keys(ROOT, stretch=(-0.3, 0.35, -0.35, 0.05), lift=(0, 0.12, 0, 0)),
    )


def slimelet() -> Model:
    jelly, body = (0x6AC82A, 0xF0FF7A), (0.24, 0.23, 0.23)
    curl = hose(
        (0xC8F060, 0xF8FFB0),
        (0, 0.02, 0.1, 0.16),
        (0, 0.04, 0.28, 0.075),
        (0, -0.02, 0.42, 0.04),
        (0, -0.14, 0.42, 0.03),
    )
    return figure(
        head(
            (0, 0, 0.25),
            ball(ORIGIN, body, jelly),
            eyes(body, (0, 0.03), 0.1),
            maw(body, -0.13, (0.07, 0.05)),
            on(CREST, curl),
        ),
        pair(LEG, ball((0.14, -0.06, 0.04), (0.09, 0.1, 0.055), 0x6AC82A)),
        on(TAIL, ball((0, 0.3, 0.07), 0.07, jelly)),
        pivots={CREST: (0, 0.04, 0.4), LEG: (0.1, 0, 0.15)},
        move=keys(
            ROOT, lift=(0, 0.2, 0, 0.2), roll=(0, 0.3, 0, -0.3), stretch=(-0.2, 0.15, -0.2, 0.15)
        )
        | keys(CREST, roll=swing(0.4)),
        attack=keys(ROOT, lift=(0, 0.2, 0.05, 0)) | keys(BODY, pitch=(-0.4, 0.7, 0.3, 0)),
    )


def root() -> Model:
    bark, moss, sap, trunk = (0x70442A, 0xC88E52), (0x2F8A3A, 0xA8E04A), 0xFFD23A, (0.82, 0.7, 1.05)
    boughs = [
        (0, 0.3, 1.55, 0.7),
        (0.75, 0.25, 1.3, 0.55),
        (-0.78, 0.25, 1.32, 0.58),
        (0.38, -0.15, 1.25, 0.4),
        (-0.3, -0.18, 1.3, 0.42),
        (1.2, 0.3, 1.05, 0.33),
        (-1.25, 0.3, 1.05, 0.33),
    ]
    crown = join(
        *(
            rock((x, y - 0.05, z - 0.12), (size * 1.1, size, size * 0.8), moss)
            for x, y, z, size in boughs
        ),
        *(
            leaf(
                (x, -0.35 + abs(x) * 0.3, 1.1),
                (x * 1.1, -0.5 + abs(x) * 0.3, 0.62),
                0.12,
                moss[::-1],
            )
            for x in (-1.15, -0.8, -0.45, 0.5, 0.85, 1.2)
        ),
        lit(
            *(
                plate(at, shapes.star((0, 0), 0.15, 0.08), 0.04, 0xFFB0D8, pitch=-0.5)
                for at in (
                    (0.5, -0.62, 1.3),
                    (-0.42, -0.68, 1.3),
                    (-0.95, -0.3, 1.5),
                    (0.1, -0.35, 1.85),
                    (0.95, -0.3, 1.5),
                )
            )
        ),
        join(
            hose(
                bark, (0.4, 0.2, 1.5, 0.13), (0.7, 0.2, 1.95, 0.1), (0.6, 0.2, 2.3, 0.02), steps=2
            ),
            limb((0.7, 0.2, 1.92), (1.05, 0.2, 2.1), 0.07, bark, 0.02),
        ).symmetric(),
    )
    face = join(
        embers(trunk, (0.32, 0.22), 0.17, sap),
        maw(trunk, -0.3, (0.44, 0.36), 4),
        spot(trunk, (0, -0.54), (0.2, 0.08), 0xFF9A2A, 1).glowing(),
        hose(bark, (0, -0.66, 0.15, 0.1), (0, -0.86, 0.02, 0.1), (0, -0.92, -0.12, 0.04)),
        hose(
            moss, (0.1, -0.68, 0.36, 0.08), (0.38, -0.6, 0.55, 0.11), (0.75, -0.4, 0.66, 0.02)
        ).symmetric(),
    )
    arm = join(
        hose(bark, (0.65, 0, 2.0, 0.28), (1.2, -0.05, 1.85, 0.2), (1.42, -0.25, 1.25, 0.26)),
        *(
            hose(
                bark,
                (1.42, -0.25, 1.2, 0.14),
                (1.42 + x, -0.35 + y, 0.85, 0.11),
                (1.4 + x * 0.7, -0.45 + y, 0.52, 0.02),
                steps=2,
            )
            for x, y in ((-0.24, -0.1), (0.04, -0.2), (0.26, 0.05))
        ),
        ball((1.0, 0, 2.14), (0.34, 0.28, 0.15), moss),
        spike((1.2, -0.05, 1.95), (1.6, 0, 2.4), 0.11, bark),
        inlay(limb((1.36, -0.42, 1.55), (1.42, -0.5, 1.2), 0.025, sap, 0.045)),
    )
    foot = join(
        *(
            hose(
                bark,
                (0.35, 0, 0.9, 0.33),
                (0.45 + x * 0.35, y * 0.4, 0.35, 0.23),
                (0.45 + x, y, 0.07, 0.07),
                steps=2,
            )
            for x, y in ((0.05, -0.85), (0.7, -0.25), (0.4, 0.6))
        )
    )
    return figure(
        head((0, 0, 1.65), ball(ORIGIN, trunk, bark), face, on(CREST, crown), tilt=0.15),
        pair(ARM, arm),
        pair(LEG, foot),
        pivots={BODY: (0, 0, 0.7), CREST: (0, 0.1, 2.6), ARM: (0.7, 0, 2), LEG: (0.35, 0, 0.9)},
        move=steps(0.3, 0.015, 0.06) | keys(CREST, pitch=0, roll=swing(0.07, 2)),
        attack=twin(ARM, pitch=(-2.3, -0.9, -0.4, -0.1))
        | keys(CREST, pitch=(0.1, -0.15, 0.1, 0))
        | keys(ROOT, ahead=0),
        interact=keys(ROOT, lift=0) | twin(ARM, roll=(0, 0.3, 0.4, 0.2), pitch=(0, -1.2, -2, -0.8)),
    )
