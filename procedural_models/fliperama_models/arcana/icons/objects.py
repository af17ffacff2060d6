"""Everyday things: the interface's own icons, and parts for the others."""

import numpy as np

from fliperama.mesh import shapes
from fliperama_models.arcana.icons.elements import (
    BLOOD,
    GREEN,
    SKY,
    SPARK,
    VIOLET,
    arrowhead,
    shard,
    twinkle,
)
from fliperama_models.arcana.icons.icon import Icon, mirrored, spun
from fliperama_models.arcana.kit import BONE, FIRE, GILT, ICE, INK, SNOW, Paint

_PAPER: Paint = (0xE0C890, 0xFFF8E0)
_METAL: Paint = (0x7A88B0, 0xEEF4FF)
_LEATHER: Paint = (0x8A4A26, 0xD8904A)


def coin() -> Icon:
    icon = Icon().body(GILT, shapes.oval((0, 0), 1)).detail(0xE88A14, shapes.oval((0, 0), 0.74))
    return icon.detail(0xFFF6C2, shapes.star((0, 0), 0.62, 0.22, 4))


def heart(paint: Paint = BLOOD) -> Icon:
    half = np.vstack(
        [
            shapes.curve((0, -0.92), (0.62, -0.34), (0.94, 0.2), steps=3),
            shapes.arc((0.48, 0.4), 0.5, 0, 160, 8),
            [(0, 0.52)],
        ]
    )
    shape = np.vstack([half, half[-2:0:-1] * (-1, 1)])
    return (
        Icon()
        .body(paint, shape)
        .detail(0xFFE0E4, shapes.stroke(shapes.arc((-0.48, 0.38), 0.3, 95, 175, 4), 0.14))
    )


def crystal() -> Icon:
    stone = shard((0x0AA84A, 0x8AFF7A), 0xE4FFC8)
    return Icon().put(stone, (-0.45, -0.3), 0.68, 35).put(stone, (0.45, -0.3), 0.68, -35).put(stone)


def gem() -> Icon:
    icon = Icon().body((0x1A5AF0, 0x5AB8FF), shapes.polygon((0, -1), (0.72, 0), (0, 1), (-0.72, 0)))
    return icon.detail(0xC8F4FF, shapes.polygon((0, 0.84), (-0.58, 0), (0, -0.12)))


def skull(glow: int = INK) -> Icon:
    icon = Icon().body(
        (0xC8B898, 0xFFFAE8),
        shapes.oval((0, 0.2), (0.9, 0.78)),
        shapes.rectangle((0, -0.58), (1, 0.7), 0.18),
    )
    icon.detail(
        INK,
        *mirrored(shapes.oval((0.38, 0.05), 0.27, 14)),
        shapes.polygon((-0.12, -0.42), (0.12, -0.42), (0, -0.16)),
        *mirrored(shapes.rectangle((0.17, -0.78), (0.08, 0.32))),
    )
    return icon.detail(glow, *mirrored(shapes.oval((0.37, 0.04), 0.13, 10)))


def chest() -> Icon:
    icon = (
        Icon()
        .body(_LEATHER, shapes.rectangle((0, -0.38), (1.9, 0.85), 0.08))
        .body(
            _LEATHER,
            np.vstack(
                [
                    shapes.arc((0.5, 0.3), 0.45, 0, 90, 5),
                    shapes.arc((-0.5, 0.3), 0.45, 90, 180, 5),
                    [(-0.95, 0.08), (0.95, 0.08)],
                ]
            ),
        )
    )
    icon.detail(GILT, *mirrored(shapes.rectangle((0.58, -0.03), (0.24, 1.54))))
    return icon.body(GILT, shapes.rectangle((0, 0), (0.42, 0.52), 0.1)).detail(
        INK, shapes.oval((0, 0), (0.07, 0.13), 10)
    )


def lock() -> Icon:
    icon = (
        Icon()
        .body(_METAL, shapes.stroke(shapes.arc((0, 0.3), (0.46, 0.58), -25, 205), 0.22))
        .body(GILT, shapes.rectangle((0, -0.42), (1.55, 1.12), 0.22))
    )
    return icon.detail(
        INK,
        shapes.oval((0, -0.3), 0.17, 12),
        shapes.polygon((0, -0.3), (-0.12, -0.72), (0.12, -0.72)),
    )


def book() -> Icon:
    icon = (
        Icon()
        .body(_PAPER, shapes.rectangle((0.04, -0.72), (1.46, 0.5), 0.16))
        .body((0x5A24B8, 0xA86AF8), shapes.rectangle((0, 0.18), (1.56, 1.6), 0.14))
    )
    icon.detail(0x3E1A88, shapes.rectangle((-0.62, 0.18), (0.26, 1.56), 0.1)).detail(
        0xE83A5A, shapes.polygon((0.2, -0.7), (0.2, -1.1), (0.34, -1), (0.48, -1.1), (0.48, -0.7))
    )
    return icon.put(twinkle(), (0.12, 0.2), 0.56)


def codex() -> Icon:
    page = shapes.polygon(
        (0, -0.62), (0.3, -0.46), (0.92, -0.5), (0.92, 0.66), (0.3, 0.72), (0, 0.52)
    )
    icon = (
        Icon()
        .body((0x146A78, 0x2AB8B0), shapes.rectangle((0, -0.08), (2.14, 1.3), 0.1))
        .body(_PAPER, *mirrored(page))
    )
    lines = [shapes.stroke([(-0.74, y), (-0.22, y)], 0.09) for y in (0.38, 0.1, -0.18)]
    return icon.detail(0x9A7A4A, *lines, shapes.rectangle((0, -0.05), (0.06, 1.12))).detail(
        0xD83A5A, shapes.star((0.48, 0.1), 0.36, 0.16)
    )


def calendar() -> Icon:
    icon = (
        Icon()
        .body(_PAPER, shapes.rectangle((0, -0.1), (1.8, 1.7), 0.2))
        .detail(BLOOD, shapes.rectangle((0, 0.5), (1.8, 0.5), 0.18))
    )
    return icon.body(_METAL, *mirrored(shapes.stroke([(0.48, 0.62), (0.48, 0.92)], 0.16))).body(
        GILT, shapes.star((0, -0.36), 0.48, 0.22)
    )


def wave() -> Icon:
    back = shapes.curve((-1, -0.8), (-0.85, 0.1), (-0.3, 0.78), (0.4, 0.8), (0.82, 0.3), steps=4)
    hollow = shapes.curve((0.4, 0.34), (0.06, 0.1), (0.2, -0.36), (1, -0.5), steps=4)
    icon = Icon().body((0x1A4AC8, 0x3AD8F0), shapes.moved(np.vstack([back, hollow, [(1, -0.8)]])))
    foam = [
        shapes.oval(at, size, 12)
        for at, size in (
            ((-0.32, 0.64), 0.17),
            ((0, 0.72), 0.22),
            ((0.36, 0.66), 0.23),
            ((0.66, 0.44), 0.2),
        )
    ]
    return icon.detail(SNOW, *foam).detail(
        0xA8F0FF,
        shapes.stroke(
            shapes.curve((-0.6, -0.55), (-0.5, 0), (-0.25, 0.3), steps=3), 0.04, 0.13, 0.04
        ),
    )


def dash() -> Icon:
    chevron = shapes.polygon(
        (-0.42, 0.75), (0.06, 0), (-0.42, -0.75), (0.02, -0.75), (0.52, 0), (0.02, 0.75)
    )
    streaks = [
        shapes.stroke([(x, y), (-0.62, y)], 0.06, 0.14)
        for x, y in ((-0.95, 0.32), (-1.1, 0), (-0.95, -0.32))
    ]
    return (
        Icon()
        .body(SNOW, *streaks)
        .body(SKY, shapes.moved(chevron, (-0.14, 0)))
        .body(ICE, shapes.moved(chevron, (0.52, 0)))
    )


def spell() -> Icon:
    icon = (
        Icon()
        .body(_LEATHER, shapes.stroke([(-0.85, -0.85), (0.15, 0.15)], 0.2, 0.26))
        .body(SPARK, shapes.moved(shapes.star((0, 0), 0.66, 0.32), (0.34, 0.34), turn=-15))
    )
    return icon.put(twinkle(SKY), (-0.6, 0.5), 0.34).put(twinkle(VIOLET), (0.62, -0.6), 0.34)


def convergence() -> Icon:
    tail = shapes.stroke(shapes.arc((0, 0), (0.74, 0.74), 170, 30), 0.06, 0.44)
    return (
        Icon()
        .body(SKY, tail)
        .body(FIRE, shapes.moved(tail, turn=180))
        .put(twinkle((0xFFF0A0, SNOW)), scale=0.62)
    )


def crown(metal: Paint = GILT) -> Icon:
    band = shapes.polygon(
        (-0.76, -0.62),
        (0.76, -0.62),
        (0.96, 0.42),
        (0.42, 0.02),
        (0, 0.66),
        (-0.42, 0.02),
        (-0.96, 0.42),
    )
    icon = Icon().body(
        metal,
        band,
        *mirrored(shapes.oval((0.92, 0.46), 0.15, 10)),
        shapes.oval((0, 0.68), 0.17, 10),
    )
    return icon.detail(0xE8244A, shapes.oval((0, -0.26), (0.19, 0.23), 4)).detail(
        0x2A8AF0, *mirrored(shapes.oval((0.48, -0.34), 0.11, 10))
    )


def mage(cloth: Paint) -> Icon:
    icon = (
        Icon()
        .body(cloth, shapes.arc((0, -1), (0.62, 0.5), 0, 180))
        .body(0xFFD9BC, shapes.oval((0, -0.24), (0.46, 0.42), 18))
    )
    icon.detail(INK, *mirrored(shapes.oval((0.18, -0.3), (0.06, 0.1), 8)))
    return icon.body(
        cloth,
        shapes.oval((0, 0.1), (0.72, 0.17), 16),
        shapes.polygon((-0.42, 0.12), (0.42, 0.12), (0.2, 0.66), (0.36, 1), (-0.14, 0.72)),
    )


def friends() -> Icon:
    return (
        Icon()
        .put(mage(BLOOD), (0.5, 0.08), (-0.86, 0.86))
        .put(mage((0x2458E0, 0x6AB8FF)), (-0.38, 0))
    )


def unknown() -> Icon:
    hook = np.vstack([shapes.arc((0, 0.42), 0.44, 170, -50, 10), [(0.06, -0.08), (0, -0.28)]])
    return Icon().body(
        (0x9A8AD8, 0xF0EAFF), shapes.stroke(hook, 0.32), shapes.oval((0, -0.8), 0.2, 14)
    )


def hourglass() -> Icon:
    half = np.array([(0.56, -0.8), (0.52, -0.42), (0.12, 0), (0.52, 0.42), (0.56, 0.8)])
    icon = Icon().body(ICE, np.vstack([half, half[::-1] * (-1, 1)]))
    icon.detail(
        (0xF08A1E, 0xFFC83A),
        shapes.polygon((-0.38, 0.38), (0, -0.04), (0.38, 0.38)),
        shapes.polygon((-0.52, -0.78), (0.52, -0.78), (0, -0.3)),
    )
    return icon.body(_LEATHER, *spun(shapes.rectangle((0, 0.86), (1.44, 0.22), 0.08), 2))


def shield(field: Paint = SKY, rim: Paint = _METAL) -> Icon:
    half = np.vstack(
        [shapes.curve((0, -1), (0.6, -0.52), (0.84, 0.1), (0.86, 0.72), steps=3), [(0, 0.98)]]
    )
    shape = np.vstack([half, half[-2:0:-1] * (-1, 1)])
    return Icon().body(rim, shape).detail(field, shape * 0.76)


def sword() -> Icon:
    icon = Icon().body(
        _METAL, shapes.polygon((-0.19, -0.4), (0.19, -0.4), (0.19, 0.85), (0, 1.2), (-0.19, 0.85))
    )
    return icon.body(_LEATHER, shapes.stroke([(0, -1.05), (0, -0.5)], 0.2)).body(
        GILT, shapes.stroke([(-0.4, -0.48), (0.4, -0.48)], 0.2)
    )


def boot() -> Icon:
    feathers = [
        shapes.moved(shapes.oval((-0.42, 0), (0.46, 0.14), 12), (-0.2, 0.2), turn=turn)
        for turn in (-55, -25, 5)
    ]
    shape = shapes.rounded(
        shapes.polygon(
            (-0.36, 0.75), (0.36, 0.75), (0.32, -0.12), (1, -0.36), (1.02, -0.85), (-0.4, -0.85)
        ),
        2,
        0.18,
    )
    return (
        Icon()
        .body((0x14987A, 0x6AF0B8), shape)
        .body(GILT, shapes.rectangle((0, 0.66), (0.9, 0.26), 0.08))
        .body(SNOW, *feathers)
    )


def magnet() -> Icon:
    outer, inner = shapes.arc((0, -0.05), 0.85, 180, 360), shapes.arc((0, -0.05), 0.33, 360, 180)
    icon = Icon().body(
        BLOOD,
        np.vstack([[(-0.85, 0.85)], outer, [(0.85, 0.85), (0.33, 0.85)], inner, [(-0.33, 0.85)]]),
    )
    return Icon().put(
        icon.body(_METAL, *mirrored(shapes.rectangle((0.59, 0.65), (0.52, 0.4)))), turn=-30
    )


def purse() -> Icon:
    icon = Icon().body(
        _LEATHER,
        shapes.blob((-1.1, -1), (1.1, -1), (0.85, 0.1), (0, 0.7), (-0.85, 0.1)),
        shapes.polygon(
            (-0.2, 0.4), (0.2, 0.4), (0.5, 0.9), (0.15, 0.8), (0, 0.95), (-0.15, 0.8), (-0.5, 0.9)
        ),
    )
    return icon.body(BLOOD, shapes.stroke([(-0.3, 0.46), (0.3, 0.46)], 0.14)).put(
        coin(), (0, -0.36), 0.44
    )


def roast() -> Icon:
    icon = Icon().body(
        BONE,
        shapes.stroke([(-0.7, -0.7), (0, 0)], 0.22),
        shapes.oval((-0.86, -0.62), 0.17, 10),
        shapes.oval((-0.62, -0.86), 0.17, 10),
    )
    icon.body(
        (0xA83A1E, 0xF09A4A),
        shapes.blob((-0.55, -0.3), (-0.3, -0.55), (1.1, -0.05), (1.05, 1.05), (-0.05, 1.1)),
    )
    return icon.detail(0xFFE0A8, shapes.stroke(shapes.arc((0.35, 0.35), 0.38, 70, 150, 4), 0.12))


def owl(down: Paint = (0x5A7AF0, 0xB8E8FF)) -> Icon:
    wings = [
        part
        for turn in (20, -15)
        for part in mirrored(
            shapes.moved(shapes.oval((0.3, 0), (0.36, 0.16), 12), (0.45, -0.15), turn=turn)
        )
    ]
    icon = (
        Icon()
        .body(ICE, *wings)
        .body(
            down,
            shapes.oval((0, -0.1), (0.7, 0.74)),
            *mirrored(shapes.polygon((0.15, 0.5), (0.62, 0.2), (0.64, 0.9))),
        )
    )
    icon.detail(SNOW, *mirrored(shapes.oval((0.29, 0.08), 0.3, 16))).detail(
        INK, *mirrored(shapes.oval((0.27, 0.08), 0.16, 12))
    )
    return icon.detail(0xFFB01E, shapes.polygon((-0.13, -0.14), (0, -0.44), (0.13, -0.14)))


def eye(iris: Paint = SKY) -> Icon:
    lid = shapes.curve((1, 0), (0.5, 0.46), (0, 0.58), (-0.5, 0.46), (-1, 0), steps=2)[:-1]
    icon = Icon().body(SNOW, np.vstack([lid, -lid])).detail(iris, shapes.oval((0, 0), 0.47, 18))
    return icon.detail(INK, shapes.oval((0, 0), 0.24, 12)).detail(
        SNOW, shapes.oval((-0.17, 0.18), 0.11, 8)
    )


def cross(paint: Paint = GREEN) -> Icon:
    return Icon().body(
        paint,
        shapes.rectangle((0, 0), (1.9, 0.7), 0.16),
        shapes.rectangle((0, 0), (0.7, 1.9), 0.16),
    )


def altar() -> Icon:
    font = shapes.polygon(
        (-0.8, -1),
        (0.8, -1),
        (0.8, -0.78),
        (0.32, -0.7),
        (0.32, -0.48),
        (0.7, -0.2),
        (-0.7, -0.2),
        (-0.32, -0.48),
        (-0.32, -0.7),
        (-0.8, -0.78),
    )
    icon = Icon().body(_METAL, font).body(GILT, shapes.rectangle((0, -0.2), (1.5, 0.14)))
    return (
        icon.put(shard(), (0, 0.48), (0.85, 0.58))
        .put(twinkle(), (-0.66, 0.42), 0.26)
        .put(twinkle(), (0.66, 0.62), 0.26)
    )


def merchant() -> Icon:
    icon = Icon().body(
        (0xE8903A, 0xFFC878),
        shapes.oval((0, -0.2), (0.92, 0.74)),
        *mirrored(shapes.polygon((0.3, 0.4), (0.88, 0), (0.9, 0.85))),
    )
    icon.detail(0xFFF4E0, shapes.oval((0, -0.55), (0.42, 0.3))).detail(
        INK, *mirrored(shapes.oval((0.38, -0.15), (0.11, 0.16), 12))
    ).detail(0xC83A5A, shapes.polygon((-0.12, -0.38), (0, -0.54), (0.12, -0.38)))
    return icon.body(
        BLOOD, shapes.polygon((-0.36, 0.4), (0.36, 0.4), (0.27, 0.88), (-0.27, 0.88))
    ).put(coin(), (0.7, -0.68), 0.38)


def shrine() -> Icon:
    horns = mirrored(
        shapes.stroke(shapes.curve((0.4, 0.25), (0.85, 0.45), (0.78, 1), steps=4), 0.36, 0.05)
    )
    icon = (
        Icon()
        .body((0x3A2A58, 0x7A6098), shapes.rectangle((0, -0.78), (1.5, 0.42), 0.08))
        .body((0x8A1A4A, 0xE84A8A), *horns)
    )
    return icon.put(skull(0xFF3A7A), (0, 0), 0.7)


def thief() -> Icon:
    icon = Icon().body(
        (0x6AA83A, 0xB8E86A),
        shapes.oval((0, -0.1), (0.72, 0.7)),
        *mirrored(shapes.polygon((0.5, -0.3), (1.15, 0.3), (0.5, 0.2))),
    )
    icon.body(BLOOD, shapes.arc((0, 0.3), (0.64, 0.5), 0, 180)).detail(
        0x2A2040, *mirrored(shapes.oval((0.33, 0), (0.38, 0.24), 14))
    )
    return icon.detail(
        SNOW,
        *mirrored(shapes.oval((0.3, 0), (0.16, 0.1), 10)),
        shapes.arc((0, -0.38), (0.34, 0.22), 180, 360, 8),
    )


def come() -> Icon:
    icon = Icon().body(ICE, shapes.oval((0, -0.78), (0.75, 0.22), 18))
    return icon.body(
        GREEN, shapes.rectangle((0, 0.5), (0.56, 0.95), 0.08), arrowhead((0, -0.2), -90, 0.68)
    )


def call_for_help() -> Icon:
    return Icon().put(heart((0x2A7AF0, 0x8AD8FF))).put(cross(SNOW), (0, 0.02), 0.44)


def danger() -> Icon:
    icon = Icon().body(
        (0xFF7A1E, 0xFFE04A),
        shapes.rounded(shapes.polygon((-1.15, -0.85), (1.15, -0.85), (0, 1.15)), 2, 0.1),
    )
    return icon.detail(
        INK, shapes.stroke([(0, -0.14), (0, 0.45)], 0.16, 0.26), shapes.oval((0, -0.52), 0.14, 12)
    )
