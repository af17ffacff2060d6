"""The seven heroes. They are brighter than any creature, and each has a headdress of its own."""

import math

from fliperama.mesh import Mesh, Model, Vector, join, shapes
from fliperama_models.arcana.faces import beads, embers, maw, spot
from fliperama_models.arcana.kit import (
    BONE,
    GILT,
    GOLD,
    ICE,
    ORIGIN,
    SNOW,
    UPRIGHT,
    WOOD,
    Paint,
    ball,
    block,
    crescent,
    dome,
    drum,
    flame,
    hose,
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
    FLARE,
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
    steps,
    swing,
    twin,
)

_SKULL: Vector = (0.3, 0.27, 0.27)
_HEAD_AT: Vector = (0, -0.02, 0.92)
_GRIP: Vector = (0.43, -0.16, 0.52)
_PIVOTS = {
    BODY: (0, 0, 0.2),
    HEAD: (0, 0, 0.72),
    CREST: (0, 0.08, 1.2),
    TAIL: (0, 0.12, 0.7),
    ARM: (0.18, 0, 0.64),
    LEG: (0.12, 0, 0.36),
    HAND: _GRIP,
    FLARE: (0.48, -0.16, 1.2),
    AURA: (0, 0.3, 1.1),
}
_RUN = (
    steps(0.95, 0.045)
    | keys(BODY, pitch=0.14, heading=swing(0.14))
    | keys(ARM, pitch=swing(0.15))
    | keys(HAND, pitch=0.1)
    | keys(TAIL, pitch=(0.45, 0.7, 0.45, 0.7), roll=swing(0.12))
)
_GLIDE = keys(BODY, pitch=0.25) | keys(TAIL, pitch=swing(0.15, about=0.5)) | hover(0.025)
_CAST = (
    keys(ARM, pitch=(-0.9, -0.8, -0.4, -0.1))
    | keys(HAND, pitch=(0.7, 1.25, 1.1, 0.25))
    | keys(OFF_ARM, pitch=(-0.8, 0.8, 0.6, 0.1))
    | keys(HEAD, pitch=(0.1, -0.25, -0.15, 0))
)


def _dressed(cloth: Paint, trim: int, cape: Paint, skin: int, boots: int = 0xA8643A) -> Mesh:
    """A robe with its cape, sleeves and boots."""
    sleeve = join(
        limb((0.17, 0, 0.63), (0.32, -0.09, 0.52), 0.075, cloth, 0.11), ball(_GRIP, 0.078, skin)
    )
    mantle = robe([(0.36, 0.16), (0.3, 0.42), (0.16, 0.74)], cape, folds=5, rags=0.03)
    return join(
        on(
            BODY,
            robe([(0.3, 0.23), (0.25, 0.38), (0.21, 0.55), (0.14, 0.74)], cloth),
            ring((0, 0, 0.24), 0.29, 0.042, trim).unlined(),
            ring((0, 0, 0.44), 0.225, 0.04, trim).unlined(),
        ),
        on(TAIL, mantle.placed((0, 0.17, 0), scale=(1, 0.7, 1))),
        pair(ARM, sleeve),
        pair(
            LEG,
            limb((0.12, 0, 0.3), (0.13, 0, 0.1), 0.06, boots),
            ball((0.13, -0.07, 0.07), (0.1, 0.16, 0.085), boots),
        ),
    )


def _face(skin: int, *, mouth: bool = True) -> Mesh:
    parts = [ball(ORIGIN, _SKULL, skin), beads(_SKULL, (0.115, 0), 0.05)]
    if mouth:
        parts += (
            spot(_SKULL, (0.2, -0.09), (0.045, 0.03), 0xFF8F8A).symmetric(),
            maw(_SKULL, -0.11, (0.05, 0.045), color=0x8A2A3A),
        )
    return join(*parts)


def _staff(shaft: Paint, *top: Mesh) -> Mesh:
    """`top` is built round the origin."""
    pole = limb((0.41, -0.16, 0.1), (0.48, -0.16, 1.1), 0.032, shaft)
    return on(HAND, pole, on(FLARE, *top, at=(0.48, -0.16, 1.2)))


def blue() -> Model:
    cloth, skin = (0x2458E0, 0x4A9BFF), 0xFFD9BC
    hat = join(
        ring((0, 0.03, 0.19), 0.27, 0.075, SNOW),
        on(
            CREST,
            hose(
                cloth,
                (0, 0.04, 0.24, 0.25),
                (0, 0.04, 0.48, 0.16),
                (-0.04, 0.1, 0.7, 0.09),
                (-0.2, 0.22, 0.72, 0.035),
            ),
            lit(shard((-0.22, 0.24, 0.72), (-0.26, 0.28, 0.48), 0.06, ICE)),
            inlay(
                plate(
                    (0, -0.18, 0.42), shapes.star((0, 0), 0.1, 0.04, 4), 0.03, 0xE8FBFF, pitch=-0.35
                )
            ),
        ),
    )
    beard = join(
        hose(
            (SNOW, 0xCFE6FF),
            (0, -0.13, -0.22, 0.16),
            (0, -0.2, -0.34, 0.12),
            (0.02, -0.24, -0.53, 0.01),
        ),
        hose(
            SNOW,
            (0.03, -0.27, -0.11, 0.045),
            (0.12, -0.25, -0.14, 0.05),
            (0.23, -0.2, -0.1, 0.01),
        )
        .symmetric()
        .unlined(),
        ball((0, -0.28, -0.06), 0.045, 0xFFA89A).unlined(),
    )
    return figure(
        _dressed(cloth, SNOW, (0x1A3A9E, 0x2458E0), skin),
        head(_HEAD_AT, _face(skin, mouth=False), beard, hat),
        _staff(
            0xB8D8F5,
            lit(
                shard((0, 0, -0.14), (0.02, 0, 0.36), 0.105, ICE),
                shard((0.02, 0, -0.14), (0.19, 0, 0.1), 0.05, ICE).symmetric(),
            ),
        ),
        pivots=_PIVOTS,
        move=_RUN,
        attack=_CAST,
    )


def red() -> Model:
    cloth, skin = (0xD81E34, 0xFF5240), 0xF8C49A
    turban = join(
        ball((0, 0.09, 0.25), (0.37, 0.32, 0.17), (0xFF7A1E, 0xFFC84A), roll=0.15, pitch=-0.2),
        ball((0, 0.1, 0.34), (0.31, 0.28, 0.17), cloth, roll=-0.25),
        ball((0, -0.23, 0.28), (0.085, 0.05, 0.1), 0x3AE0D8),
        on(CREST, flame((0, -0.02, 0.38), 0.5, lean=0.1)),
    )
    hair = hose(0x3A1A2A, (0.24, 0.08, 0.1, 0.1), (0.29, 0.1, -0.1, 0.09), (0.37, 0.14, -0.2, 0.02))
    return figure(
        _dressed(cloth, GOLD, (0xFF9A2A, 0xA01432), skin),
        on(BODY, spike((0.16, 0, 0.66), (0.42, 0.04, 0.8), 0.1, GILT).symmetric()),
        head(_HEAD_AT, _face(skin), turban, hair.symmetric()),
        _staff(
            0x5A2A26,
            turned(ORIGIN, [(0, -0.18), (0.1, -0.13), (0.15, -0.03), (0, -0.03)], GILT),
            flame((0, 0, -0.08), 0.46),
        ),
        pivots=_PIVOTS,
        move=_RUN | keys(CREST, pitch=(-0.3, -0.5, -0.3, -0.5)),
        attack=_CAST,
        always=keys(CREST, stretch=(0.12, -0.06, 0.06, -0.12)),
    )


def green() -> Model:
    cloth, skin, leaves = (0x2FA84A, 0x7BE05A), 0xE8AC78, (0x3DB84A, 0xC4F55E)
    antler = join(
        hose(
            BONE,
            (0.16, 0.05, 0.22, 0.05),
            (0.33, 0.05, 0.38, 0.045),
            (0.36, 0.05, 0.56, 0.04),
            (0.27, 0.05, 0.74, 0.02),
        ),
        limb((0.33, 0.05, 0.4), (0.52, 0.05, 0.52), 0.04, BONE, 0.02),
        limb((0.3, 0.05, 0.38), (0.16, 0.03, 0.52), 0.035, BONE, 0.02),
    )
    hood = join(
        ball((0, 0.1, 0.05), (0.36, 0.31, 0.33), cloth),
        wheel(leaf((0, -0.1, 0.33), (0, -0.28, 0.17), 0.08, leaves), 3, spread=1.9),
        ball((-0.27, -0.14, 0.18), 0.07, 0xFF7AB0),
        antler.symmetric(),
    )
    crook = hose(
        WOOD,
        (0, 0, -0.14, 0.04),
        (0.14, 0, 0, 0.045),
        (0.12, 0, 0.2, 0.04),
        (-0.06, 0, 0.24, 0.025),
    )
    return figure(
        _dressed((0xE8DCA8, 0xFFF6D0), 0x8A5A36, (0x1F7A40, 0x3DB84A), skin, WOOD),
        on(BODY, leaf((0, -0.1, 0.76), (0, -0.35, 0.38), 0.11, leaves).radial(8)),
        head(_HEAD_AT, _face(skin), hood),
        _staff(
            WOOD,
            crook,
            lit(ball((0, 0, 0.06), 0.09, (0x7BFF5A, 0xF4FFB0))),
            leaf((0.14, 0, 0.1), (0.34, 0, 0.24), 0.06, leaves),
        ),
        pivots=_PIVOTS,
        move=_RUN | keys(ROOT, lift=(0, 0.07, 0, 0.07)),
        attack=_CAST,
    )


def purple() -> Model:
    cloth, skin, silver = (0x7A2AE0, 0xB86BFF), 0xFFE2DA, (0xC9C2FF, 0xFFFFFF)
    hat = join(
        turned(ORIGIN, [(0, 0), (0.5, -0.03), (0.52, 0), (0.24, 0.07), (0, 0.08)], cloth),
        ring((0, 0, 0.1), 0.22, 0.045, 0xFFE9A0).unlined(),
        on(
            CREST,
            hose(
                cloth,
                (0, 0, 0.1, 0.21),
                (-0.04, 0, 0.3, 0.13),
                (0, 0, 0.48, 0.07),
                (0.16, -0.04, 0.56, 0.015),
            ),
        ),
    ).placed((0, 0.06, 0.2), pitch=-0.22, roll=0.1)
    lock = hose(
        silver,
        (0.22, -0.04, 0.12, 0.09),
        (0.29, 0, -0.1, 0.085),
        (0.27, 0.04, -0.3, 0.07),
        (0.36, 0.1, -0.42, 0.01),
    )
    return figure(
        _dressed(cloth, 0xE8E0FF, (0x3A1A8A, 0x5A2AC0), skin),
        head(
            _HEAD_AT,
            _face(skin),
            ball((0, 0.1, 0), (0.32, 0.26, 0.3), silver),
            lock.symmetric(),
            hat,
        ),
        on(
            HAND,
            limb((0.4, -0.16, 0.24), (0.5, -0.2, 0.72), 0.03, 0x3A2A6A),
            on(
                FLARE,
                lit(
                    plate(
                        (0.62, -0.24, 0.88),
                        crescent(0.25, 0.62),
                        0.05,
                        (0xD9A8FF, SNOW),
                        roll=-0.5,
                        heading=-0.4,
                    )
                ),
            ),
        ),
        pivots=_PIVOTS | {FLARE: (0.55, -0.2, 0.75)},
        move=_RUN,
        attack=_CAST | keys(BODY, heading=(0.7, -0.6, -0.9, -0.2)),
    )


def developer() -> Model:
    cloth, skin, neon = (0x0FA8C8, 0x3DF0F0), 0xFFD4B0, 0xB8FFFA
    angle = plate(
        ORIGIN,
        [(0.17, 0.19), (0.17, 0.07), (0.27, 0), (0.17, -0.07), (0.17, -0.19), (0.43, 0)],
        0.04,
        neon,
    )
    slash = plate(ORIGIN, [(-0.11, -0.2), (-0.02, -0.2), (0.11, 0.2), (0.02, 0.2)], 0.04, SNOW)

    hood = join(
        ball((0, 0.1, 0.05), (0.34, 0.31, 0.33), cloth),
        join(
            drum((0.3, 0, 0), 0.13, 0.11, SNOW, roll=-UPRIGHT),
            inlay(ball((0.41, 0, 0), (0.02, 0.08, 0.08), 0xFF5AE0)),
        ).symmetric(),
        ring((0, 0.08, 0.06), 0.34, 0.04, SNOW, pitch=UPRIGHT),
        wheel(spike((0, -0.14, 0.24), (0.03, -0.3, 0.27), 0.07, 0x8A4A2A), 3, spread=1.2),
        join(spot(_SKULL, (0.12, 0), 0.11, 0x1E2A50), spot(_SKULL, (0.12, 0), 0.082, neon, 1))
        .symmetric()
        .glowing(),
        beads(_SKULL, (0.115, 0), 0.036).placed((0, -0.012, 0)),
        maw(_SKULL, -0.13, (0.07, 0.05), color=0x8A2A3A),
        on(CREST, lit(angle.symmetric(), slash).placed((0, 0.1, 0.66), heading=-0.6)),
    )
    cube = lit(block(ORIGIN, (0.2, 0.2, 0.2), (0x19C8F0, SNOW), pitch=0.6, roll=0.78))
    sigil = inlay(limb((0.42, -0.24, 0.1), (0.42, 0.24, 0.1), 0.02, 0x3DF0F0).radial(6))
    return figure(
        _dressed(cloth, neon, (0x1E2A50, 0x1A5A88), skin, SNOW),
        head(_HEAD_AT, ball(ORIGIN, _SKULL, skin), hood),
        on(FLARE, cube, at=(0.52, -0.2, 0.8)),
        on(AURA, sigil),
        pivots=_PIVOTS | {FLARE: (0.52, -0.2, 0.8), AURA: ORIGIN},
        move=_RUN,
        attack=_CAST | keys(AURA, pitch=(0.28, -0.3, -0.2, 0)),
        always=keys(AURA, spin=math.tau / 6) | keys(FLARE, spin=math.pi),
    )


def aurora() -> Model:
    skin = 0xCC8A54
    helm = join(
        dome((0, 0.05, 0.1), (0.33, 0.31, 0.27), GILT, pitch=-0.42),
        ball((0, 0.1, -0.04), (0.32, 0.25, 0.26), SNOW),
        lit(shard((0, -0.26, 0.19), (0, -0.19, 0.5), 0.06, (0xFF6A2A, 0xFFF0A0))),
        join(
            *(
                leaf((0.28, 0, 0.08), tip, 0.06, SNOW)
                for tip in ((0.44, 0.05, 0.4), (0.52, 0.1, 0.22))
            )
        ).symmetric(),
    )
    halo = lit(
        ring(ORIGIN, 0.44, 0.04, 0xFFF0A0, pitch=UPRIGHT),
        wheel(spike((0, 0, 0.47), (0, 0, 0.66), 0.06, (0xFFB02A, 0xFFF6C0)), 10),
    )
    lance = join(
        limb((0.42, -0.16, 0.12), (0.45, -0.16, 0.7), 0.032, SNOW),
        on(
            FLARE,
            turned(
                (0.45, -0.16, 0.66),
                [(0, 0), (0.14, 0), (0.075, 0.12), (0, 0.95)],
                (GOLD, SNOW),
                roll=-0.1,
            ),
        ),
    )
    return figure(
        _dressed(GILT, SNOW, (0xFFE8C8, SNOW), skin, 0xD8862A),
        on(BODY, dome((0.24, 0, 0.64), (0.15, 0.14, 0.12), SNOW, roll=-0.5).symmetric()),
        head(_HEAD_AT, _face(skin), helm),
        on(AURA, halo, at=(0, 0.3, 1.1)),
        on(HAND, lance),
        pivots=_PIVOTS | {FLARE: (0.45, -0.16, 0.66)},
        move=_RUN,
        attack=_CAST | keys(HAND, pitch=(1.5, 1.8, 1.4, 0.5)) | keys(FLARE, grow=0),
        always=keys(AURA, wheel=math.tau / 10),
    )


def god() -> Model:
    night, glow = (0x3A2AC8, 0x8A6AFF), 0xA8F4FF
    cloud = [
        (0, -0.2, -0.22, 0.14),
        (0.15, -0.14, -0.19, 0.11),
        (0.26, -0.04, -0.1, 0.1),
        (0.08, -0.2, -0.35, 0.1),
    ]
    beard = join(*(ball((x, y, z), size, (0xD8C8FF, SNOW)) for x, y, z, size in cloud)).symmetric()
    crown = wheel(shard((0, 0.04, 0.3), (0, 0.04, 0.62), 0.06, (GOLD, SNOW), 4), 5, spread=2.5)
    nebula = wheel(
        hose(
            (0x6A3AF0, 0xFF8AE8),
            (0, 0, 0.2, 0.13),
            (0.26, 0, 0.42, 0.1),
            (0.54, 0, 0.32, 0.01),
            steps=2,
        ),
        5,
    )
    twinkle = shapes.star((0, 0), 0.075, 0.028, 4)
    stars = [plate(at, twinkle, 0.02, 0xFFF0A0) for at in ((-0.12, -0.23, 0.5), (0.1, -0.18, 0.36))]
    sleeve = join(
        limb((0.17, 0, 0.8), (0.4, -0.08, 0.68), 0.09, (0xD8C8FF, SNOW), 0.14),
        ball((0.54, -0.14, 0.72), 0.085, 0x6A5AF0),
    )
    return figure(
        on(BODY, ball((0, 0, 0.68), (0.29, 0.25, 0.34), night), inlay(*stars)),
        on(
            TAIL,
            hose(
                (0x4A2AC8, 0xFF7AE0),
                (0, 0, 0.5, 0.22),
                (0, 0.04, 0.3, 0.15),
                (-0.12, 0.05, 0.12, 0.09),
                (-0.4, 0.1, 0.12, 0.01),
            ),
        ),
        on(
            AURA,
            lit(ring(ORIGIN, 0.46, 0.03, glow), ball((0.46, 0, 0), 0.055, SNOW).radial(3)),
            at=(0, 0, 0.45),
        ),
        pair(ARM, sleeve),
        on(FLARE, lit(ball((0.58, -0.16, 0.98), 0.13, (0xFF6AE0, glow)))),
        on(WING, lit(nebula), at=(0, 0.42, 1.2), heading=-0.3),
        head(
            (0, -0.02, 1.2),
            ball(ORIGIN, _SKULL, (0x8AC8FF, 0xD8F4FF)),
            ball((0, 0.13, 0), (0.37, 0.26, 0.33), (0xD8C8FF, SNOW)),
            embers(_SKULL, (0.12, 0.03), 0.052, 0xFFF0A0, 0.3),
            beard,
            lit(crown),
        ),
        pivots={
            BODY: (0, 0, 0.5),
            HEAD: (0, 0, 1.0),
            WING: (0, 0.42, 1.2),
            ARM: (0.17, 0, 0.8),
            HAND: (0.54, -0.14, 0.72),
            FLARE: (0.58, -0.16, 0.98),
            AURA: (0, 0, 0.45),
        },
        move=_GLIDE | twin(ARM, pitch=swing(0.15, 1, 0.4)),
        attack=_CAST,
        always=hover(0.025) | keys(AURA, spin=math.tau / 3) | keys(WING, roll=swing(0.15)),
    )
