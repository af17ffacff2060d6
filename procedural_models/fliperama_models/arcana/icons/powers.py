"""Powers, their evolutions and the elemental combos."""

from fliperama.mesh import shapes
from fliperama_models.arcana.icons import objects
from fliperama_models.arcana.icons.elements import (
    BLOOD,
    GREEN,
    SKY,
    SPARK,
    VIOLET,
    arrowhead,
    bolt,
    cloud,
    flame,
    hoop,
    leaf,
    moon,
    orb,
    rune,
    shard,
    snowflake,
    sun,
    twinkle,
    vine,
)
from fliperama_models.arcana.icons.icon import Icon, mirrored, spun
from fliperama_models.arcana.kit import GILT, ICE, INK, SNOW


def might() -> Icon:
    icon = Icon().body((0xC81E6A, 0xFF7A4A), shapes.star((0, 0), 1.05, 0.62, 8))
    return icon.put(twinkle((0xFFE04A, SNOW)), scale=0.78)


def cadence() -> Icon:
    streaks = [shapes.stroke([(-1.05, y), (-0.5, y)], 0.06, 0.16) for y in (0.4, 0, -0.4)]
    return Icon().body(SPARK, *streaks).put(objects.hourglass(), (0.25, 0), 0.92, -15)


def vitality() -> Icon:
    return objects.heart().put(objects.cross(), (0.56, -0.5), 0.46)


def multishot() -> Icon:
    dart = Icon().body(
        SKY, shapes.stroke([(0, 0.3), (0, 1.5)], 0.06, 0.26), arrowhead((0, 1.5), 90, 0.36)
    )
    icon = Icon()
    for turn in (-13, -45, -77):
        icon.put(dart, (-0.8, -0.8), turn=turn)
    return icon


def armour() -> Icon:
    return objects.shield().detail(SNOW, shapes.star((0, 0.05), 0.52, 0.17, 4))


def orbs() -> Icon:
    return (
        Icon()
        .body(0xC8B0FF, *hoop(0.68, 0.09))
        .round_about(orb(), 3, 0.68, 0.36)
        .put(twinkle(), scale=0.3)
    )


def aura() -> Icon:
    icon = (
        Icon()
        .body(GILT, *hoop(0.92, 0.16))
        .body(SPARK, *spun(shapes.polygon((-0.12, 0.52), (0.12, 0.52), (0, 0.76)), 8))
    )
    return icon.body((0xFFE88A, SNOW), shapes.oval((0, 0), 0.34))


def chain() -> Icon:
    return (
        Icon()
        .put(orb(SKY), (0.6, 0.7), 0.3)
        .put(orb(SKY), (-0.62, -0.7), 0.3)
        .put(bolt(), turn=-18)
    )


def shards() -> Icon:
    return (
        Icon()
        .put(shard(), (-0.55, -0.3), 0.62, 40)
        .put(shard(), (0.55, -0.3), 0.62, -40)
        .put(shard(), (0, 0.1), 0.92)
    )


def burning_ground() -> Icon:
    icon = Icon().body((0x5A1E22, 0xB8381E), shapes.oval((0, -0.66), (1.05, 0.32)))
    return (
        icon.put(flame(), (-0.56, -0.22), 0.48)
        .put(flame(), (0.58, -0.26), 0.44)
        .put(flame(), (0, 0.06), 0.8)
    )


def ricochet() -> Icon:
    path = [
        shapes.stroke([(-0.9, 0.55), (-0.2, -0.62)], 0.08, 0.2),
        shapes.stroke([(-0.2, -0.62), (0.3, 0.1)], 0.2),
    ]
    return (
        Icon()
        .body(SPARK, shapes.star((-0.2, -0.64), 0.42, 0.2, 6))
        .body(GREEN, *path)
        .put(leaf(), (0.5, 0.4), 0.66, -35)
    )


def returning_moon() -> Icon:
    return moon().put(twinkle(SNOW), (0.42, 0.3), 0.4)


def link() -> Icon:
    icon = Icon()
    for paint, x in ((SKY, -0.34), (VIOLET, 0.34)):
        icon.put(Icon().body(paint, *hoop((0.56, 0.36), 0.22)), (x, x), turn=45)
    return icon.put(twinkle(), scale=0.36)


def bond() -> Icon:
    return (
        Icon()
        .put(objects.heart(GREEN), (0.4, 0.28), 0.68, -14)
        .put(objects.heart(), (-0.32, -0.26), 0.72, 14)
    )


def guardian() -> Icon:
    feathers = [
        part
        for turn in (40, 10, -20)
        for part in mirrored(
            shapes.moved(shapes.oval((0.35, 0), (0.42, 0.15), 12), (0.36, 0.1), turn=turn)
        )
    ]
    return (
        Icon()
        .body(SNOW, *feathers)
        .put(objects.shield((0x14987A, 0x6AF0B8), GILT), (0, -0.1), 0.72)
        .put(objects.cross(SNOW), (0, -0.06), 0.3)
    )


def constellation() -> Icon:
    points = [(-0.62, -0.45), (-0.4, 0.42), (0.14, -0.1), (0.52, 0.56), (0.6, -0.55)]
    icon = Icon().detail(0xC8E8FF, *(shapes.stroke(points[n : n + 2], 0.08) for n in range(4)))
    for point in points:
        icon.put(twinkle(ICE), point, 0.38)
    return icon


def sanctuary() -> Icon:
    pillars = [shapes.rectangle((x, -0.2), (0.24, 0.8)) for x in (-0.52, 0, 0.52)]
    icon = (
        Icon()
        .body((0xC8C0E8, SNOW), *pillars)
        .body(
            SNOW,
            shapes.rectangle((0, -0.66), (1.6, 0.2)),
            shapes.polygon((-0.88, 0.22), (0.88, 0.22), (0, 0.9)),
        )
    )
    return icon.detail(0x2AB85A, shapes.star((0, 0.48), 0.24, 0.1, 4))


def storm() -> Icon:
    return (
        Icon()
        .put(bolt(SKY), (-0.5, -0.35), 0.45)
        .put(bolt(SKY), (0.52, -0.35), 0.45)
        .put(bolt(), (0, -0.38), 0.66)
        .put(cloud(), (0, 0.42), 0.9)
    )


def minefield() -> Icon:
    return (
        Icon()
        .put(rune(), (0, 0.45), 0.52)
        .put(rune(), (-0.48, -0.36), 0.52)
        .put(rune(), (0.48, -0.36), 0.52)
    )


def pact() -> Icon:
    return (
        Icon()
        .put(objects.owl((0xB84AE8, 0xFFD0F8)), (0, -0.15), 0.95)
        .put(objects.crown(), (0, 0.68), 0.42)
    )


def avalanche() -> Icon:
    return Icon().round_about(shard(), 8, 0.58, 0.46).put(orb(ICE), scale=0.24)


def inferno() -> Icon:
    icon = (
        Icon()
        .put(flame(), (-0.5, -0.15), 0.62, 20)
        .put(flame(), (0.5, -0.15), (-0.62, 0.62), -20)
        .put(flame(), (0, 0.08))
    )
    return icon.detail(INK, *mirrored(shapes.polygon((0.08, -0.3), (0.42, -0.02), (0.34, -0.36))))


def bramble() -> Icon:
    stem = vine((-0.7, -0.7), (-0.5, 0.2), (0.2, 0.35), (0.6, 0.8))
    return Icon().put(stem).put(stem, turn=180).put(orb(BLOOD), (0, 0), 0.2)


def full_moon() -> Icon:
    craters = (
        shapes.oval((-0.3, 0.25), 0.22, 12),
        shapes.oval((0.3, -0.28), 0.17, 12),
        shapes.oval((0.3, 0.36), 0.1, 10),
        shapes.oval((-0.22, -0.42), 0.1, 10),
    )
    return Icon().body((0xC8A8FF, SNOW), shapes.oval((0, 0), 0.78)).detail(0xB094EA, *craters)


def storm_runes() -> Icon:
    return Icon().put(rune(0x6AE8FF), (-0.2, 0), 0.76).put(bolt(), (0.48, 0), 0.85)


def solar_crown() -> Icon:
    return Icon().round_about(flame(), 6, 0.68, 0.34).put(sun(), scale=0.56)


def thermal_shock() -> Icon:
    return Icon().put(snowflake(), (-0.36, 0.26), 0.76).put(flame(), (0.42, -0.2), 0.78)


def conduction() -> Icon:
    return Icon().put(vine((-0.95, -0.6), (-0.45, 0.1), (0.4, -0.3), (0.95, 0.45))).put(bolt())


def burning_moon() -> Icon:
    return Icon().put(flame(), (0.32, 0.26), 0.72).put(moon())
