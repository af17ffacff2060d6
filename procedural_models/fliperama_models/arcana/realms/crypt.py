"""Cripta Glacial: frosted flagstones among graves."""

import numpy as np

from fliperama.mesh import Mesh, Vector, join, rgb, shapes
from fliperama.sim import Floats
from fliperama_models.arcana.kit import (
    ORIGIN,
    UPRIGHT,
    block,
    cut,
    dome,
    drum,
    flame,
    limb,
    plate,
    robe,
    spike,
)
from fliperama_models.arcana.realms.canvas import Canvas, brow, over
from fliperama_models.arcana.realms.dabs import crack, fleck, glint, pebble
from fliperama_models.arcana.realms.realm import Realm, prop

_STONE, _FROST, _OLD_ICE, _IRON = (0x4A587C, 0x8496B4), 0x9AB0CC, (0x34588A, 0x7AA8CC), 0x2A3048


def _floor() -> Floats:
    canvas = Canvas(0x364766, seed=5)
    inset, tone = canvas.flagstones(8)
    grain = canvas.clouds(24, 64)
    canvas.shade(tone, 0.09)
    canvas.shade(over(grain, 0.2, 0.08), 0.045)
    slabs = over(inset + grain * 1.3, 1.6, 1.2)
    canvas.scatter(crack(0x232E4A), 34, 16)
    canvas.pave(slabs, 0x242F4C, 0x6A84A8)
    drift = canvas.clouds(7, 20, 56) - inset * 0.022
    canvas.paint(over(drift, 0.1, 0.6), 0x58759C, 0.35)
    snow = over(drift, 0.38, 0.04)
    canvas.paint(snow, 0x57719A, 0.5)
    canvas.paint(brow(snow, 2), 0x7A96BA, 0.4)
    canvas.scatter(fleck(0x8AA8CC, 0.25), 5, 220)
    canvas.scatter(glint(0xB8D8F8, 0.4), 9, 30)
    canvas.scatter(pebble(0x242F4C, 0x425476, 0x566A8C), 10, 24)
    return canvas.pixels()


def _drift(at: Vector, size: float) -> Mesh:
    return dome(at, (size, size * 0.75, size * 0.35), (0x6A84AC, _FROST))


def headstone() -> Mesh:
    slab = np.vstack(
        [
            [(-0.24, 0), (0.24, 0), (0.24, 0.42)],
            shapes.arc((0, 0.48), 0.17, 0, 180, 6),
            [(-0.24, 0.42)],
        ]
    )
    lines = [
        block((0, -0.07, z), (width, 0.02, 0.035), _IRON).unlined()
        for z, width in ((0.42, 0.2), (0.32, 0.28))
    ]
    return join(
        join(plate(ORIGIN, slab, 0.14, _STONE), *lines).placed(roll=0.12),
        _drift((0.05, -0.05, 0), 0.38),
    )


def ice_spikes() -> Mesh:
    tips = (
        (0, 0.05, 0.85, 0.15),
        (0.4, 0, 0.5, 0.11),
        (-0.38, -0.05, 0.42, 0.1),
        (0.05, -0.3, 0.32, 0.08),
    )
    return join(
        *(
            spike((x * 0.4, y * 0.4, 0), (x, y, z), size, _OLD_ICE).faceted()
            for x, y, z, size in tips
        ),
        _drift(ORIGIN, 0.42),
    )


def snowy_rubble() -> Mesh:
    return join(
        block((0, 0, 0.12), (0.46, 0.3, 0.26), _STONE, heading=0.3),
        block((0.34, -0.2, 0.08), (0.26, 0.2, 0.18), _STONE, heading=-0.5, roll=0.2),
        _drift((0, 0, 0.24), 0.22),
        _drift((-0.28, -0.1, 0), 0.26),
    )


def sarcophagus() -> Mesh:
    outline = shapes.polygon(
        (-0.18, -0.55), (0.18, -0.55), (0.32, 0.25), (0.2, 0.55), (-0.2, 0.55), (-0.32, 0.25)
    )
    lid = join(
        plate(ORIGIN, outline * 1.08, 0.1, _STONE[1]),
        plate((0, -0.06, 0.08), shapes.star((0, 0), 0.24, 0.07, 4), 0.03, _STONE[0]).unlined(),
    )
    return join(
        plate((0, 0, 0.15), outline, 0.3, _STONE[0], pitch=-UPRIGHT),
        lid.placed((0.06, 0, 0.35), pitch=-UPRIGHT, heading=0.2),
    ).placed(heading=0.4)


def cold_candles() -> Mesh:
    candles = ((0, 0.06, 0.42), (0.18, -0.08, 0.26), (-0.17, -0.06, 0.18))
    return join(
        *(
            join(
                drum((x, y, 0), 0.065, tall, (0x6A7898, 0xA8B4C8)),
                flame((x, y, tall), 0.19, (0x4A98D8, 0xC8F0FF)).unlined(),
            )
            for x, y, tall in candles
        ),
        _drift(ORIGIN, 0.3),
    )


def iron_railing() -> Mesh:
    bars = [
        join(
            limb((x, 0, 0), (x, 0, 0.6), 0.025, _STONE[0]),
            spike((x, 0, 0.6), (x, 0, 0.78), 0.05, _STONE[1]),
        )
        for x in (-0.25, -0.02, 0.21, 0.44)
    ]
    rail = limb((-0.5, 0, 0.48), (0.5, 0, 0.45), 0.025, _STONE[0])
    return join(
        *bars,
        rail,
        block((-0.52, 0, 0.38), (0.22, 0.22, 0.76), _STONE),
        _drift((-0.52, 0, 0.76), 0.16),
    )


def frozen_pillar() -> Mesh:
    shaft = cut(
        ORIGIN, [(0.36, 0.2), (0.28, 0.35), (0.26, 1.9), (0.36, 2.05), (0, 2.05)], _STONE, 10
    )
    icicles = [
        spike((x, y, 2.05), (x, y, 2.05 - long), 0.06, _OLD_ICE[::-1])
        for x, y, long in (
            (-0.3, -0.35, 0.5),
            (0, -0.36, 0.3),
            (0.28, -0.35, 0.62),
            (-0.36, 0.1, 0.4),
        )
    ]
    return join(
        block((0, 0, 0.11), (0.85, 0.85, 0.22), _STONE),
        shaft,
        block((0, 0, 2.12), (0.8, 0.8, 0.2), _STONE),
        *icicles,
        _drift((0, 0, 2.22), 0.42),
    )


def snowy_pine() -> Mesh:
    tiers = [
        join(
            robe(
                [(size, z), (size * 0.55, z + 0.35), (0.02, z + 0.95)],
                (0x1C3448, 0x5A84A0),
                folds=6,
                rags=0.07,
            ),
            robe(
                [(size * 0.62, z + 0.36), (size * 0.36, z + 0.62), (0.01, z + 1)],
                _FROST,
                folds=5,
                rags=0.06,
            ).unlined(),
        )
        for size, z in ((0.85, 0.45), (0.66, 1.1), (0.46, 1.75))
    ]
    return join(drum(ORIGIN, 0.13, 0.6, 0x3A3040), *tiers)


CRYPT = Realm(
    _floor,
    prop(headstone, 4)
    | prop(ice_spikes, 3)
    | prop(snowy_rubble, 4)
    | prop(sarcophagus, 1.2)
    | prop(cold_candles, 2, 0x6AC0FF)
    | prop(iron_railing, 1.5)
    | prop(frozen_pillar, 0.7)
    | prop(snowy_pine, 0.7),
    mote=rgb(0xF0F8FF),
    dusk=rgb(0x080E28),
)
