"""What lies on the floor to be picked up. All of it glows, and no two share a shape."""

import math
from dataclasses import replace

import numpy as np

from fliperama.mesh import Mesh, Model, join, rgb, shapes
from fliperama_models.arcana.kit import (
    GILT,
    GOLD,
    ORIGIN,
    SNOW,
    STEEL,
    UPRIGHT,
    Paint,
    ball,
    block,
    cut,
    drum,
    hose,
    inlay,
    lit,
    plate,
)
from fliperama_models.arcana.rig import BODY, CREST, ROOT, keys, on, swing, thing

_FACING = -0.6
"""The heading that turns a flat thing back towards the camera."""
_BOB = keys(ROOT, lift=swing(0.06, 0, 0.06))


def _gem(profile: list[tuple[float, float]], sides: int, dark: int, light: int) -> Mesh:
    """Its facets are painted, so that it shines in any light."""
    stone = cut(ORIGIN, profile, SNOW, sides)
    shine = np.clip(0.5 + 0.6 * stone.normals @ (-0.6, -0.35, 0.72), 0, 1)[:, None]
    return replace(
        stone, colors=np.array(rgb(dark)) * (1 - shine) + np.array(rgb(light)) * shine
    ).glowing()


def _turning(stone: Mesh, sides: int) -> Model:
    return thing(stone, idle=_BOB | keys(ROOT, heading=swing(1.2 / sides, 1)))


def gem_small() -> Model:
    return _turning(
        _gem([(0, 0.03), (0.13, 0.2), (0, 0.38)], 4, 0x2A72FF, 0xC0F2FF).placed(heading=0.2), 4
    )


def gem_medium() -> Model:
    profile = [(0, 0.03), (0.15, 0.17), (0.15, 0.33), (0, 0.47)]
    return _turning(_gem(profile, 6, 0x6A1AD8, 0xF0B8FF), 6)


def gem_large() -> Model:
    profile = [(0, 0.02), (0.26, 0.34), (0.16, 0.46), (0, 0.46)]
    return _turning(_gem(profile, 6, 0xE8780A, 0xFFF6A0), 6)


def gem_huge() -> Model:
    ruby = _gem([(0, -0.16), (0.29, 0), (0.16, 0.14)], 8, 0xA80030, 0xFF7A8A)
    table = _gem([(0.16, 0.14), (0, 0.19)], 8, 0xFF6A8A, SNOW).unlined()
    glint = inlay(plate((-0.16, -0.2, 0.16), shapes.star((0, 0), 0.15, 0.04, 4), 0.01, SNOW))
    jewel = join(join(ruby, table).placed(scale=(0.85, 1, 1), pitch=UPRIGHT), glint)
    return thing(
        on(BODY, jewel, at=(0, 0, 0.32), heading=_FACING, pitch=-0.4),
        idle=_BOB | keys(BODY, grow=swing(0.08)),
        pivots={BODY: (0, 0, 0.32)},
    )


def crystal() -> Model:
    prism = _gem([(0, 0), (0.07, 0.04), (0.1, 0.36), (0, 0.52)], 5, 0x0AD868, 0xE4FFD0)
    cluster = join(prism, prism.placed(scale=0.7, roll=0.7), prism.placed(scale=0.6, roll=-0.75))
    return thing(
        cluster.placed((0, 0, 0.03), heading=_FACING),
        idle=_BOB | keys(ROOT, stretch=swing(0.06, 1)),
    )


def coin() -> Model:
    disc = lit(
        drum((0, 0.035, 0), 0.19, 0.07, 0xFFD83A, pitch=UPRIGHT),
        drum((0, 0.04, 0), 0.135, 0.08, 0xF09A14, pitch=UPRIGHT).unlined(),
        plate(ORIGIN, shapes.star((0, 0), 0.115, 0.05), 0.09, 0xFFF8C8).unlined(),
    )
    return thing(disc.placed((0, 0, 0.24), heading=_FACING + 0.2), idle=keys(ROOT, spin=math.pi))


def heart() -> Model:
    lobe = hose(
        (0xFF5A78, 0xE8143C), (0.1, 0, 0.34, 0.135), (0.07, 0, 0.23, 0.11), (0, 0, 0.08, 0.025)
    )
    glint = inlay(ball((-0.13, -0.11, 0.4), (0.045, 0.03, 0.035), SNOW))
    return thing(
        on(BODY, lit(lobe.symmetric()), glint, heading=_FACING),
        idle=_BOB | keys(BODY, grow=(0.14, 0, 0.07, -0.05)),
        pivots={BODY: (0, 0, 0.28)},
    )


def magnet() -> Model:
    bend = [(x, 0.0, z, 0.08) for x, z in shapes.arc((0, 0.27), 0.17, 180, 360, 6).tolist()]
    shoe = lit(
        hose((0xFF3A3A, 0x3A7AFF), *bend, steps=1),
        block((0.17, 0, 0.43), (0.17, 0.17, 0.2), (STEEL, SNOW)).symmetric(),
    )
    return thing(
        on(BODY, shoe, heading=_FACING, pitch=-0.3),
        idle=_BOB | keys(BODY, roll=swing(0.2, 1)),
        pivots={BODY: (0, 0, 0.28)},
    )


def coffer() -> Mesh:
    """A chest whose lid is on `CREST`."""
    planks = (0x8A3A22, 0xC8682E)
    lid = join(
        drum((-0.36, 0, 0.34), 0.25, 0.72, 0xC8682E, roll=-UPRIGHT),
        drum((0.2, 0, 0.34), 0.275, 0.1, GOLD, roll=-UPRIGHT).symmetric().unlined(),
        block((0, -0.27, 0.36), (0.17, 0.08, 0.2), GILT),
        inlay(ball((0, -0.31, 0.36), 0.045, 0x5AF0FF)),
    )
    return join(
        block((0, 0, 0.18), (0.76, 0.54, 0.36), planks),
        block((0.25, 0, 0.17), (0.11, 0.58, 0.35), GILT).symmetric().unlined(),
        inlay(block((0, 0, 0.34), (0.79, 0.57, 0.05), 0xFFF0A0)),
        on(CREST, lid),
    )


def chest() -> Model:
    rattle = keys(ROOT, stretch=(0, -0.1, 0.1, 0.02), roll=(0, 0, 0.05, -0.04)) | keys(
        CREST, lift=(0, 0, 0.1, 0.05)
    )
    return thing(coffer().placed(heading=-0.25), idle=rattle)


def _loose_coin(number: int) -> Mesh:
    """One of a heap, which is highest in its middle."""
    turn, reach = number * 2.39996, math.sqrt(number / 22)
    place = 0.27 * reach * math.cos(turn), 0.16 * reach * math.sin(turn), 0.47 - 0.09 * reach
    paint = (0xFFE37A, 0xF0A01E, 0xFFCB3D)[number % 3]
    return drum(place, 0.07, 0.02, paint, pitch=0.4 * math.sin(turn), roll=0.4 * math.cos(number))


def opening_chest() -> Model:
    """Its four frames run from shut to wide open, over a heap of gold."""
    planks, hinge = (0x8A3A22, 0xC8682E), (0, 0.27, 0.37)
    vault = shapes.arc((0, 0), (0.27, 0.24), 0, 180, 8)

    def hoop(x: float, width: float, paint: Paint, grown: float = 1) -> Mesh:
        return plate(ORIGIN, vault * grown, width, paint).placed((x, 0, 0.37), heading=UPRIGHT)

    lid = join(
        hoop(0, 0.74, planks),
        hoop(0.25, 0.11, GILT, 1.08).placed((0, 0, -0.012)).symmetric().unlined(),
        block((0, -0.28, 0.38), (0.17, 0.06, 0.18), GILT),
        inlay(ball((0, -0.31, 0.38), 0.045, 0x5AF0FF)),
    )
    box = join(
        block((0, 0, 0.18), (0.76, 0.54, 0.36), planks),
        block((0.25, 0, 0.17), (0.11, 0.58, 0.35), GILT).symmetric().unlined(),
        block((0, 0, 0.34), (0.79, 0.57, 0.05), (0x9A5A14, 0xC8821E)),
        inlay(block((0, 0, 0.345), (0.68, 0.46, 0.05), 0x4A1E14)),
        inlay(*(_loose_coin(n) for n in range(22))),
        inlay(
            ball((-0.14, -0.1, 0.46), 0.055, 0xFF4A6A), ball((0.17, -0.04, 0.47), 0.05, 0x5AF0FF)
        ),
    )
    swung = keys(CREST, pitch=(0, -0.35, -1.2, -1.9))
    return thing(box, on(CREST, lid), idle=swung, pivots={CREST: hinge})
