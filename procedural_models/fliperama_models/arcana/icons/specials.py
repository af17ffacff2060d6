"""The motifs of the specials, two for each hero."""

from fliperama.mesh import shapes
from fliperama_models.arcana.icons import objects
from fliperama_models.arcana.icons.elements import (
    SKY,
    SPARK,
    arrowhead,
    cloud,
    flame,
    flower,
    hoop,
    lance,
    leaf,
    moon,
    orb,
    shard,
    twinkle,
    vine,
)
from fliperama_models.arcana.icons.icon import Icon, mirrored
from fliperama_models.arcana.kit import GILT, ICE, SNOW, crescent


def hail() -> Icon:
    icon = Icon()
    for at in ((-0.52, -0.36), (-0.04, -0.58), (0.46, -0.36)):
        icon.put(shard(ICE, SNOW), at, 0.38, -15)
    return icon.put(cloud(), (0, 0.36), 0.84)


def meteor() -> Icon:
    icon = (
        Icon()
        .put(flame(), (0.1, 0.1), (0.85, 1.05), -45)
        .body((0x4A2A34, 0x9A6A62), shapes.oval((-0.24, -0.24), 0.42, 7))
    )
    return icon.detail(
        0x3A2028, shapes.oval((-0.36, -0.18), 0.11, 8), shapes.oval((-0.1, -0.38), 0.08, 8)
    )


def flame_aegis() -> Icon:
    return (
        Icon()
        .put(objects.shield((0x8A1420, 0xD8342A), GILT), scale=0.92)
        .put(flame(), (0, 0.04), 0.52)
    )


def thorn_garden() -> Icon:
    side = vine((0.35, -0.75), (0.62, -0.1), (0.55, 0.55))
    return (
        Icon()
        .put(side, scale=0.95)
        .put(side, scale=(-0.95, 0.95))
        .put(vine((0, -0.85), (-0.08, 0), (0.05, 0.9)))
    )


def bloom() -> Icon:
    return Icon().round_about(leaf(), 5, 0.62, 0.44, 36).put(flower(), scale=0.8)


def moon_step() -> Icon:
    echoes = (
        Icon()
        .detail(0x7A4AD0, shapes.moved(crescent(0.6, 0.4), (-0.38, 0), turn=-90))
        .detail(0xA87AF0, shapes.moved(crescent(0.68, 0.45), (-0.05, 0), turn=-90))
    )
    return echoes.put(moon((0xD8B0FF, SNOW)), (0.35, 0), 0.74, -35)


def rewrite() -> Icon:
    angle = shapes.polygon(
        (0.42, 0.5), (0.42, 0.24), (0.7, 0), (0.42, -0.24), (0.42, -0.5), (1.02, 0)
    )
    return (
        Icon()
        .body((0x3DF0F0, 0xD8FFFC), *mirrored(angle))
        .body(SNOW, shapes.stroke([(-0.16, -0.6), (0.16, 0.6)], 0.2))
    )


def restore() -> Icon:
    icon = Icon().body(
        (0xFF4AD8, 0xFFD0F8),
        shapes.stroke(shapes.arc((0, 0), 0.68, 120, 410, 18), 0.24),
        arrowhead((0.36, 0.58), 145, 0.36),
    )
    return icon.put(objects.cross(SNOW), scale=0.32)


def dawn() -> Icon:
    rays = [
        shapes.moved(shapes.polygon((-0.14, 0.62), (0.14, 0.62), (0, 1.12)), (0, -0.3), turn=turn)
        for turn in (-70, -35, 0, 35, 70)
    ]
    icon = Icon().body(SPARK, *rays).body((0xFFC83A, SNOW), shapes.arc((0, -0.36), 0.56, 0, 180))
    return icon.body(
        SNOW,
        shapes.stroke([(-0.82, -0.42), (0.82, -0.42)], 0.14),
        shapes.stroke([(-0.42, -0.72), (0.42, -0.72)], 0.1),
    )


def dawn_crown() -> Icon:
    return Icon().round_about(lance(), 8, 0.6, 0.44).put(orb(SPARK), scale=0.24)


def big_bang() -> Icon:
    icon = (
        Icon()
        .body((0xE83AC8, 0xFF9AE8), shapes.star((0, 0), 1.05, 0.42, 9))
        .detail(0x8AF0FF, shapes.moved(shapes.star((0, 0), 0.68, 0.3, 9), turn=20))
    )
    return icon.detail(SNOW, shapes.oval((0, 0), 0.26, 14))


def star_ring() -> Icon:
    return (
        Icon()
        .detail(0x8A8AF0, *hoop(0.72, 0.06))
        .round_about(orb(SKY), 8, 0.72, 0.18)
        .put(twinkle(), scale=0.48)
    )


def planet() -> Icon:
    far, near = (shapes.moved(half, turn=20) for half in hoop((1.05, 0.3), 0.15))
    return (
        Icon()
        .body(GILT, far)
        .put(orb((0x4A2AD8, 0xFF9AE8)), scale=0.62)
        .body(GILT, near)
        .put(twinkle(), (-0.66, 0.72), 0.28)
    )
