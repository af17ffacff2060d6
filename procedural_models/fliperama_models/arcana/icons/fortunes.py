"""The motifs of curses, and of what the Grimório sells."""

import math

import numpy as np

from fliperama.mesh import shapes
from fliperama_models.arcana.icons import objects
from fliperama_models.arcana.icons.elements import SKY, SPARK, VIOLET, flame, orb, twinkle
from fliperama_models.arcana.icons.icon import Icon, mirrored, spun
from fliperama_models.arcana.kit import BONE, GILT, INK, SNOW, WOOD


def swarm() -> Icon:
    wing = shapes.polygon((0.2, 0.2), (0.6, 0.6), (1.15, 0.3), (0.85, -0.1), (0.6, 0), (0.3, -0.3))
    bat = Icon().body(
        VIOLET,
        *mirrored(wing),
        shapes.oval((0, 0), 0.42, 14),
        *mirrored(shapes.polygon((0.05, 0.3), (0.35, 0.2), (0.3, 0.7))),
    )
    bat.detail(INK, *mirrored(shapes.oval((0.17, 0.02), 0.1, 8)))
    return (
        Icon()
        .put(bat, (-0.5, 0.5), 0.5, 12)
        .put(bat, (0.52, 0.42), 0.48, -12)
        .put(bat, (0, -0.42), 0.78)
    )


def frenzy() -> Icon:
    slash = shapes.stroke(
        shapes.curve((-0.35, -0.85), (-0.1, 0.1), (0.35, 0.85), steps=4), 0.03, 0.32, 0.03
    )
    return Icon().body(
        (0xFF4A2A, 0xFFD06A), *(shapes.moved(slash, (x, -x * 0.15)) for x in (-0.55, 0, 0.55))
    )


def frailty() -> Icon:
    split = shapes.polygon(
        (0.16, 1),
        (-0.12, 0.96),
        (-0.3, 0.3),
        (0.06, 0),
        (-0.18, -0.4),
        (0, -1),
        (0.02, -0.42),
        (0.34, 0.04),
        (-0.02, 0.38),
    )
    return objects.shield((0x5A6A9A, 0x9AB0D8)).detail(INK, split)


def hunger() -> Icon:
    ribs = [
        shapes.stroke(shapes.arc((x + 0.4, 0), (0.4, tall), 115, 245, 5), 0.13)
        for x, tall in ((-0.05, 0.55), (-0.36, 0.44))
    ]
    icon = Icon().body(
        BONE,
        shapes.stroke([(-0.7, 0), (0.4, 0)], 0.14),
        *ribs,
        shapes.polygon((-0.62, 0), (-1.05, 0.4), (-1.05, -0.4)),
        shapes.arc((0.36, 0), (0.7, 0.5), -90, 90),
    )
    return Icon().put(icon.detail(INK, shapes.oval((0.64, 0.12), 0.11, 8)), turn=25)


def tyranny() -> Icon:
    return Icon().put(objects.skull(0xFF3A3A), (0, -0.3), 0.76).put(objects.crown(), (0, 0.6), 0.6)


def nobility() -> Icon:
    half = np.vstack(
        [
            shapes.curve((0, -0.2), (0.5, -0.52), (0.92, -0.15), (1.05, 0.55), steps=3),
            [(0.5, 0.38), (0.22, 0.42), (0, 0.75)],
        ]
    )
    mask = Icon().body(GILT, np.vstack([half, half[-2:0:-1] * (-1, 1)]))
    return mask.detail(
        INK, *mirrored(shapes.polygon((0.2, -0.06), (0.55, -0.24), (0.8, 0.18)))
    ).detail(0xE8244A, shapes.oval((0, 0.28), (0.12, 0.2), 4))


def wisdom() -> Icon:
    icon = Icon().body((0xE0C890, 0xFFF8E0), shapes.rectangle((0, 0), (1.36, 1.5)))
    return icon.body(
        (0xB8884A, 0xF0D8A0), *spun(shapes.rectangle((0, 0.8), (1.75, 0.32), 0.15), 2)
    ).put(objects.eye(), scale=0.56)


def channelling() -> Icon:
    return (
        Icon()
        .body(SKY, shapes.stroke(shapes.arc((0, 0), 0.92, 100, 400, 20), 0.05, 0.22))
        .put(objects.crystal(), (0, 0.04), 0.68)
    )


def fate() -> Icon:
    die = (
        Icon()
        .body((0xC8C0E8, SNOW), shapes.rectangle((0, 0), (1.55, 1.55), 0.3))
        .detail(0x6A2AD8, *spun(shapes.oval((0.42, 0.42), 0.16, 12), 4))
    )
    return Icon().put(die.detail(0xE8244A, shapes.oval((0, 0), 0.18, 12)), turn=18)


def phoenix() -> Icon:
    feathers = [
        part
        for turn in (58, 28, -2)
        for part in mirrored(
            shapes.moved(
                shapes.stroke([(0, 0), (0.45, -0.08), (0.95, 0.05)], 0.2, 0.32, 0.04),
                (0.12, -0.05),
                turn=turn,
            )
        )
    ]
    icon = Icon().put(flame(), (0, -0.6), 0.48, 180).body((0xF03A1A, 0xFFC83A), *feathers)
    icon.body(
        SPARK,
        shapes.oval((0, -0.05), (0.24, 0.42), 14),
        shapes.oval((0, 0.48), 0.22, 14),
        shapes.polygon((0.15, 0.58), (0.15, 0.38), (0.44, 0.42)),
        shapes.polygon((-0.18, 0.55), (0.1, 0.66), (-0.26, 0.98)),
    )
    return icon.detail(INK, shapes.oval((0.05, 0.5), 0.055, 8))


def arsenal() -> Icon:
    staff = Icon().body(WOOD, shapes.stroke([(0, -1.1), (0, 0.6)], 0.2)).put(orb(), (0, 0.82), 0.34)
    return Icon().put(staff, turn=42).put(objects.sword(), turn=-42)


def second_spell() -> Icon:
    card = shapes.rectangle((0, 0), (1.1, 1.6), 0.16)
    icon = (
        Icon()
        .body((0x2458E0, 0x6AB8FF), shapes.moved(card, (-0.34, 0.04), turn=18))
        .body((0x6A24C8, 0xC88AFF), shapes.moved(card, (0.32, -0.04), turn=-12))
    )
    return icon.put(twinkle(), (0.32, -0.04), 0.5, -12)


def endless() -> Icon:
    turns = np.linspace(0, math.pi, 17)
    lobe = np.stack([np.sin(turns) * 0.9, np.sin(2 * turns) * 0.42], axis=1)
    halves = [shapes.stroke(part * side, 0.26) for side in (1, -1) for part in (lobe[:9], lobe[8:])]
    return Icon().body((0x8A3AF0, 0x7AF0FF), *halves)
