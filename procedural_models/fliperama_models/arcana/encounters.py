"""The altar, and the three strangers of which each realm has one."""

import math

from fliperama.mesh import Model, join, shapes
from fliperama_models.arcana.faces import beads, embers, eyes, maw, spot
from fliperama_models.arcana.kit import (
    BONE,
    GILT,
    GOLD,
    ORIGIN,
    SNOW,
    UPRIGHT,
    WOOD,
    ball,
    block,
    cut,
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
)
from fliperama_models.arcana.pickups import coffer
from fliperama_models.arcana.rig import (
    ARM,
    AURA,
    BODY,
    CREST,
    HEAD,
    LEG,
    TAIL,
    WING,
    head,
    keys,
    on,
    pair,
    steps,
    swing,
    thing,
    twin,
)


def altar() -> Model:
    stone, light = (0x7A82A8, 0xDCE0F4), (0x3AC8FF, SNOW)
    dais = [(0, 0), (1.05, 0), (1.05, 0.14), (0.8, 0.14), (0.8, 0.28), (0, 0.28)]
    font = [(0.42, 0.28), (0.26, 0.45), (0.26, 0.7), (0.5, 0.9), (0.5, 0.98), (0, 0.98)]
    horn = join(
        hose(stone, (0.86, 0, 0.15, 0.14), (0.94, 0, 0.65, 0.12), (0.76, 0, 1.2, 0.03)).faceted(),
        lit(ball((0.72, 0, 1.38), 0.07, GOLD)),
    )
    return thing(
        cut(ORIGIN, dais, stone, 8),
        cut(ORIGIN, font, stone, 8),
        ring((0, 0, 0.96), 0.46, 0.05, GOLD),
        inlay(ring((0, 0, 0.28), 0.62, 0.03, 0x6AE8FF), drum((0, 0, 0.98), 0.36, 0.02, 0x8AF0FF)),
        horn.radial(4).placed(heading=0.18),
        on(BODY, shard((0, 0, 1.2), (0, 0, 2.2), 0.27, light, 6)),
        on(AURA, lit(shard((0.48, 0, 1.6), (0.48, 0, 1.88), 0.06, light, 4).radial(3))),
        idle=keys(BODY, lift=swing(0.025), spin=math.tau / 6) | keys(AURA, spin=-math.pi),
    )


def shrine() -> Model:
    stone, curse, skull = (0x2E2440, 0x6A5680), (0xE81A5A, 0xFF9AE0), (0.42, 0.36, 0.38)
    idol = join(
        ball(ORIGIN, skull, (0xA898A0, BONE)),
        embers(skull, (0.17, 0), 0.09, 0xFF3A7A),
        *(block((x, -0.27, -0.35), (0.11, 0.1, 0.18), BONE) for x in (-0.13, 0, 0.13)),
        hose(
            (0x8A2A4A, 0x3A2440),
            (0.3, 0, 0.2, 0.13),
            (0.66, 0, 0.3, 0.11),
            (0.74, 0, 0.62, 0.07),
            (0.56, 0, 0.88, 0.01),
        ).symmetric(),
    )
    brazier = turned(
        (0.72, -0.3, 0.1), [(0.14, 0), (0.07, 0.12), (0.07, 0.36), (0.2, 0.52), (0, 0.52)], stone
    )
    return thing(
        cut(ORIGIN, [(0, 0), (1.0, 0), (0.94, 0.16), (0, 0.16)], stone, 6),
        cut(ORIGIN, [(0.6, 0.16), (0.42, 0.4), (0.34, 1.1), (0.48, 1.2), (0, 1.2)], stone, 4),
        inlay(
            plate((0, -0.3, 0.72), shapes.star((0, 0), 0.22, 0.08), 0.04, curse, roll=math.pi),
            ring((0, 0, 0.16), 0.74, 0.025, 0xFF3A7A),
        ),
        brazier.symmetric(),
        head((0, 0, 1.66), idol, tilt=0.2),
        pair(WING, flame((0.72, -0.3, 0.56), 0.55, curse)),
        idle=keys(HEAD, lift=swing(0.02))
        | twin(WING, lag=1, stretch=swing(0.2), roll=swing(0.12, 1)),
        pivots={WING: (0.72, -0.3, 0.6)},
    )


def merchant() -> Model:
    """A cat under a pack twice his size."""
    fur, skull, coat = (0xE8903A, 0xFFC878), (0.34, 0.29, 0.28), (0x1A7A7A, 0x2AB8A0)
    face = join(
        ball(ORIGIN, skull, fur),
        spot(skull, (0, -0.11), (0.15, 0.1), 0xFFF4E0),
        beads(skull, (0.14, 0.03), 0.05),
        spot(skull, (0, -0.06), (0.04, 0.028), 0xC83A5A, 1),
        maw(skull, -0.13, (0.06, 0.045), color=0x8A2A3A).placed((0, -0.01, 0)),
        leaf((0.17, 0, 0.12), (0.34, 0, 0.48), 0.12, fur).symmetric(),
        turned((0, 0, 0.24), [(0.17, 0), (0.13, 0.2), (0.13, 0.2), (0, 0.2)], 0xD82A4A),
    )
    potions = [
        join(lit(ball((x, 0.1, 1.62), 0.1, color)), limb((x, 0.1, 1.7), (x, 0.1, 1.8), 0.035, BONE))
        for x, color in ((-0.36, 0xFF5A9A), (0.36, 0x6AE8FF))
    ]
    pack = join(
        block((0, 0.45, 0.95), (1.0, 0.6, 1.1), (0x6A3E26, 0xB87A42)),
        block((0.54, 0.45, 0.8), (0.2, 0.4, 0.42), 0xD8A868).symmetric(),
        drum((-0.6, 0.5, 1.68), 0.2, 1.2, 0xD84A5A, roll=-UPRIGHT),
        drum((0.25, 0.5, 1.68), 0.215, 0.08, GOLD, roll=-UPRIGHT).symmetric(),
        *potions,
        hose(WOOD, (0.4, 0.5, 1.4, 0.035), (0.55, 0.3, 2.15, 0.035), (0.85, -0.05, 2.2, 0.03)),
    )
    lantern = join(
        lit(ball((0.85, -0.05, 1.88), (0.16, 0.16, 0.19), (0xFFA02A, 0xFFF8C0))),
        dome((0.85, -0.05, 2.02), (0.17, 0.17, 0.14), 0x8A2A3A),
    )
    return thing(
        drum(ORIGIN, 0.85, 0.03, 0x8A2A5A),
        ring((0, 0, 0.03), 0.74, 0.03, GOLD).unlined(),
        on(
            BODY,
            robe([(0.42, 0.05), (0.38, 0.4), (0.2, 0.8)], coat),
            ring((0, 0, 0.76), 0.2, 0.07, GOLD),
            pack,
        ),
        head((0, -0.1, 1.02), face),
        pair(
            ARM,
            limb((0.24, -0.05, 0.64), (0.42, -0.22, 0.52), 0.09, coat),
            ball((0.48, -0.28, 0.52), 0.09, fur),
        ),
        on(TAIL, lantern),
        lit(dome((0.3, -0.55, 0.03), (0.22, 0.2, 0.18), GILT)),
        idle=keys(ARM, roll=swing(0.4, 0, 0.9))
        | keys(HEAD, roll=swing(0.08, 1))
        | keys(BODY, stretch=swing(0.015))
        | keys(TAIL, roll=swing(0.16, 1)),
        pivots={HEAD: (0, 0, 0.8), ARM: (0.24, -0.05, 0.64), TAIL: (0.85, -0.05, 2.2)},
    )


def thief() -> Model:
    skin, skull = (0x6AA83A, 0xB8E86A), (0.26, 0.23, 0.22)
    face = join(
        ball(ORIGIN, skull, skin),
        join(
            spot(skull, (0.11, 0.04), (0.13, 0.09), 0x2A2040),
            leaf((0.2, 0, 0), (0.52, 0.16, 0.1), 0.08, skin),
        ).symmetric(),
        eyes(skull, (0.11, 0.04), 0.055, 0.5).placed((0, -0.01, 0)),
        maw(skull, -0.1, (0.14, 0.08), 4),
        spike((0, -0.2, -0.01), (0, -0.38, -0.04), 0.05, skin),
        dome((0, 0.02, 0.12), (0.24, 0.22, 0.15), 0xD82A4A),
    )
    return thing(
        on(
            BODY,
            ball((0, 0, 0.46), (0.19, 0.2, 0.21), 0x4A3A7A),
            coffer().placed((0, 0.26, 0.68), pitch=0.15, heading=0.2),
        ),
        head((0, -0.3, 0.7), face),
        pair(
            ARM,
            hose(skin, (0.17, -0.05, 0.55, 0.05), (0.36, 0, 0.56, 0.045), (0.42, 0.1, 0.78, 0.06)),
        ),
        pair(
            LEG,
            limb((0.1, 0, 0.36), (0.11, 0, 0.08), 0.05, skin),
            ball((0.11, -0.07, 0.06), (0.075, 0.16, 0.06), WOOD),
        ),
        on(
            TAIL,
            lit(
                ball((0, 0.7, 0.75), (0.08, 0.03, 0.08), GOLD),
                ball((0.1, 0.78, 0.45), (0.08, 0.03, 0.08), GOLD),
            ),
        ),
        idle=steps(1.2, 0.07)
        | twin(ARM, pitch=0)
        | keys(CREST, pitch=0, lift=(0.05, 0, 0.05, 0))
        | keys(BODY, roll=swing(0.07))
        | keys(TAIL, lift=(0.12, 0.04, -0.04, -0.12)),
        pivots={BODY: (0, 0, 0.36), LEG: (0.1, 0, 0.38)},
    )
