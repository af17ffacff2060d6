"""The motifs of relics, each named after its relic."""

import numpy as np

from fliperama.mesh import shapes
from fliperama_models.arcana.icons import fortunes, objects
from fliperama_models.arcana.icons.elements import (
    BLOOD,
    GREEN,
    SKY,
    SPARK,
    VIOLET,
    flame,
    hoop,
    orb,
    rune,
    snowflake,
    twinkle,
    vine,
)
from fliperama_models.arcana.icons.icon import Icon, Motif, mirrored
from fliperama_models.arcana.kit import GILT, ICE, INK, SNOW, Paint, crescent

_STEEL: Paint = (0x7A88B0, 0xEEF4FF)
_OAK: Paint = (0x8A4A26, 0xD8904A)
_IVORY: Paint = (0xD8C8A0, 0xFFFCF0)


def rune_boots() -> Icon:
    return Icon().put(objects.boot(), (-0.15, 0.15), 0.85).put(rune(), (0.52, -0.5), 0.5)


def fang() -> Icon:
    tooth = shapes.stroke(shapes.curve((-0.35, 0.6), (0.1, 0.15), (0, -0.85)), 0.8, 0.5, 0.03)
    drop = shapes.blob((0.6, 0), (0.35, -0.7), (0.6, -0.95), (0.85, -0.7))
    return Icon().body(_IVORY, tooth).body(BLOOD, drop)


def thorn_cloak() -> Icon:
    cape = shapes.polygon((-0.3, 0.6), (0.3, 0.6), (0.9, -0.85), (0, -0.65), (-0.9, -0.85))
    icon = Icon().body((0x5A2A78, 0xA868D8), cape, shapes.oval((0, 0.6), 0.42))
    icon.detail(INK, shapes.oval((0, 0.56), (0.24, 0.27)))
    return icon.put(vine((-0.9, -0.4), (-0.3, -0.05), (0.3, -0.35), (0.9, -0.1)), scale=0.85)


def mirror() -> Icon:
    icon = Icon().body(
        GILT, shapes.oval((0, 0.3), (0.62, 0.72)), shapes.stroke([(0, -1), (0, 0)], 0.26)
    )
    icon.detail(ICE, shapes.oval((0, 0.3), (0.46, 0.56)))
    return Icon().put(icon.detail(SNOW, shapes.stroke([(-0.22, 0.2), (0.12, 0.6)], 0.12)), turn=-25)


def sandglass() -> Icon:
    return (
        Icon()
        .put(objects.hourglass(), (-0.15, 0.05), 0.92)
        .put(objects.crystal(), (0.55, -0.45), 0.55)
    )


def anchor() -> Icon:
    flukes = mirrored(shapes.polygon((0.5, -0.3), (0.98, -0.45), (0.9, 0.1)))
    shank, stock = (
        shapes.stroke([(0, -0.8), (0, 0.6)], 0.24),
        shapes.stroke([(-0.42, 0.34), (0.42, 0.34)], 0.2),
    )
    arms = shapes.stroke(shapes.arc((0, -0.1), 0.76, 195, 345), 0.24)
    icon = Icon().body(_STEEL, shank, stock, arms, *flukes, shapes.oval((0, 0.76), 0.26))
    return icon.detail(INK, shapes.oval((0, 0.76), 0.11))


def frost_spur() -> Icon:
    heel = shapes.stroke(shapes.arc((-0.85, -0.55), 0.5, -70, 130), 0.2)
    icon = Icon().body(GILT, heel, shapes.stroke([(-0.4, -0.3), (0.3, 0.2)], 0.2))
    return icon.put(snowflake(), (0.32, 0.26), 0.72)


def scythe() -> Icon:
    blade = np.vstack(
        [
            shapes.curve((0.45, 0.95), (-0.4, 0.85), (-1, 0.1)),
            shapes.curve((-0.35, 0.42), (0.4, 0.45)),
        ]
    )
    return (
        Icon()
        .body(_OAK, shapes.stroke([(0.05, -1), (0.5, 0.9)], 0.2))
        .body(_STEEL, shapes.moved(blade))
    )


def glass_heart() -> Icon:
    cracks = [
        shapes.stroke([(0.1, -0.1), end], 0.07, 0.02)
        for end in ((0.6, 0.4), (-0.3, 0.1), (0.05, -0.65))
    ]
    return objects.heart(ICE).detail(0x2A66C9, *cracks)


def war_drum() -> Icon:
    icon = Icon().body(
        BLOOD, shapes.rectangle((0, -0.35), (1.6, 0.8)), shapes.oval((0, -0.7), (0.8, 0.26))
    )
    icon.detail(
        GILT, *(shapes.stroke([(x, -0.05), (x + 0.26, -0.8)], 0.08) for x in (-0.62, -0.12, 0.38))
    )
    icon.body(_IVORY, shapes.oval((0, 0.08), (0.8, 0.28)))
    return icon.body(_OAK, *mirrored(shapes.stroke([(0.2, 0.3), (0.8, 0.9)], 0.22, 0.1)))


def ward() -> Icon:
    cord = shapes.stroke(shapes.arc((0, 0.4), (0.5, 0.55), -30, 210), 0.12)
    return (
        Icon()
        .body(_OAK, cord)
        .put(objects.shield(VIOLET, GILT), (0, -0.28), 0.72)
        .put(twinkle(SNOW), (0, -0.24), 0.3)
    )


def keg() -> Icon:
    barrel = shapes.rounded(
        shapes.polygon(
            (-0.55, -0.95), (0.55, -0.95), (0.8, -0.25), (0.55, 0.45), (-0.55, 0.45), (-0.8, -0.25)
        ),
        1,
        0.15,
    )
    icon = Icon().body(_IVORY, shapes.stroke([(0, 0.4), (0.3, 0.75)], 0.12)).body(_OAK, barrel)
    icon.detail(_STEEL, *(shapes.rectangle((0, y), (1.34, 0.15)) for y in (-0.62, 0.12)))
    return icon.put(twinkle(), (0.42, 0.78), 0.4)


def dagger() -> Icon:
    return Icon().put(objects.heart(), (0, -0.12), 0.72).put(objects.sword(), scale=0.92, turn=140)


def bell() -> Icon:
    side = shapes.curve((0.85, -0.55), (0.55, -0.1), (0.42, 0.5), (0, 0.8), steps=3)
    icon = Icon().body(_OAK, shapes.oval((0, -0.7), 0.24), shapes.oval((0, 0.86), 0.16))
    icon.body(GILT, np.vstack([side, side[-2::-1] * (-1, 1)]))
    return icon.detail(0xFFF6C2, shapes.stroke([(-0.38, -0.2), (-0.24, 0.42)], 0.12))


def lodestone() -> Icon:
    stone = shapes.rounded(shapes.star((-0.2, -0.2), 0.8, 0.66, 4), 1)
    icon = Icon().body((0x3A3A58, 0x8A8AB0), stone).put(objects.magnet(), (-0.2, -0.2), 0.42)
    return icon.put(objects.gem(), (0.65, 0.4), 0.4, -40).put(objects.gem(), (0.1, 0.75), 0.3, -15)


def midas() -> Icon:
    icon = Icon().body(GILT, *(shapes.moved(half, (0, -0.3)) for half in hoop(0.56, 0.26)))
    return icon.put(objects.coin(), (0, 0.46), 0.5).put(twinkle(SNOW), (0.66, 0.66), 0.3)


def loaded_die() -> Icon:
    return Icon().put(objects.chest(), (-0.2, 0.3), 0.72).put(fortunes.fate(), (0.4, -0.4), 0.66)


def spyglass() -> Icon:
    icon = Icon()
    for paint, x, size in ((_OAK, -0.7, 0.34), (GILT, -0.1, 0.52), (_OAK, 0.55, 0.72)):
        icon.body(paint, shapes.rectangle((x, 0), (0.75, size), 0.06))
    return Icon().put(icon.body(ICE, shapes.oval((0.95, 0), (0.15, 0.38))), turn=35)


def ember_sandals() -> Icon:
    return Icon().put(flame(), (-0.45, -0.1), 0.75, 25).put(objects.boot(), (0.15, 0), 0.82)


def _cup(metal: Paint, drink: Paint) -> Icon:
    stem = shapes.stroke([(0, -0.8), (0, 0)], 0.22)
    bowl = shapes.arc((0, 0.4), (0.68, 0.7), 180, 360)
    icon = Icon().body(metal, bowl, stem, shapes.oval((0, -0.85), (0.5, 0.16)))
    return icon.body(drink, shapes.oval((0, 0.4), (0.66, 0.18)))


def chalice() -> Icon:
    return _cup(_STEEL, GREEN).put(objects.crystal(), (0, 0.7), 0.4)


def grail() -> Icon:
    return _cup(GILT, BLOOD).put(objects.heart(), (0, 0.72), 0.42)


def prism() -> Icon:
    icon = Icon()
    for paint, y in ((BLOOD, 0.55), (GREEN, 0), (VIOLET, -0.55)):
        icon.body(paint, shapes.stroke([(0, 0), (0.9, y)], 0.1, 0.3))
    return icon.body(ICE, shapes.polygon((-1, -0.7), (0.4, -0.7), (-0.3, 0.85)))


def feather() -> Icon:
    vane = shapes.blob((0, -0.75), (0.62, -0.1), (0.4, 0.8), (0, 1.4), (-0.5, 0.6), (-0.5, -0.2))
    icon = (
        Icon()
        .body((0x6AB8FF, SNOW), vane)
        .body(_IVORY, shapes.stroke([(0, -1.1), (0, 0.6)], 0.1, 0.02))
    )
    return Icon().put(icon, turn=-38)


def horn() -> Icon:
    tube = shapes.stroke(shapes.curve((-0.85, 0.55), (-0.45, -0.45), (0.5, -0.1)), 0.12, 0.42, 0.8)
    mouth = shapes.moved(shapes.oval((0, 0), (0.22, 0.5)), (0.66, 0.02), turn=35)
    return Icon().body(_IVORY, tube).body(GILT, mouth).detail(INK, shapes.grown(mouth, -0.1))


def vow() -> Icon:
    seal = shapes.rounded(shapes.star((0.3, -0.35), 0.55, 0.44, 8), 1)
    icon = Icon().body(_IVORY, shapes.rectangle((-0.1, 0.1), (1.3, 1.65), 0.1))
    icon.detail(0x9A7A4A, *(shapes.stroke([(-0.5, y), (0.3, y)], 0.09) for y in (0.6, 0.3)))
    return icon.body(BLOOD, seal).put(objects.sword(), (0.3, -0.35), 0.3)


def sceptre() -> Icon:
    icon = Icon().body(
        GILT,
        shapes.stroke([(0, -1.2), (0, 0.3)], 0.2),
        shapes.moved(crescent(0.55, 0.4), (0, 0.6), turn=-90),
    )
    return Icon().put(icon.put(orb(), (0, 0.68), 0.34), turn=-35)


def comet() -> Icon:
    tails = [
        shapes.stroke([(-0.35, -0.35), end], 0.7, 0.03)
        for end in ((0.9, 0.9), (0.95, 0.3), (0.3, 0.95))
    ]
    return Icon().body(SKY, *tails).body(SPARK, shapes.star((-0.38, -0.38), 0.62, 0.32))


def last_candle() -> Icon:
    icon = Icon().body(_IVORY, shapes.rectangle((0, -0.35), (0.6, 0.9), 0.1))
    return icon.body(GILT, shapes.oval((0, -0.82), (0.75, 0.18))).put(flame(), (0, 0.55), 0.46)


MOTIFS: tuple[Motif, ...] = (
    *(rune_boots, fang, thorn_cloak, mirror, sandglass, anchor, frost_spur, scythe, glass_heart),
    *(war_drum, ward, keg, dagger, bell, lodestone, midas, loaded_die, spyglass, ember_sandals),
    *(chalice, prism, feather, horn, vow, sceptre, grail, comet, last_candle),
)
