"""Eclipse do Vazio: black glass, breaking apart."""

import numpy as np

from fliperama.mesh import Mesh, join, rgb, shapes
from fliperama.sim import Floats
from fliperama_models.arcana.kit import (
    ORIGIN,
    UPRIGHT,
    ball,
    block,
    crescent,
    cut,
    dome,
    hose,
    inlay,
    leaf,
    limb,
    lit,
    plate,
    ring,
    rock,
    shard,
)
from fliperama_models.arcana.realms.canvas import PIXELS, Canvas, over
from fliperama_models.arcana.realms.dabs import crack, fleck, glint
from fliperama_models.arcana.realms.realm import Realm, prop

_GLASS, _RIFT, _FLESH = (0x362A58, 0x7A68AC), (0x6A2A8A, 0xB85AC0), (0x42265A, 0x8A529A)


def _floor() -> Floats:
    canvas = Canvas(0x2C2446, seed=35)
    inset, tone = canvas.stones(4, 8, 0.36)
    _, facet = canvas.stones(8, 16, 0.36)
    open_wide = over(canvas.clouds(6, 12), 0.25, 0.6)
    canvas.shade(tone, 0.1)
    canvas.shade(facet, 0.06)
    sheen = (PIXELS + PIXELS[:, None] + tone * 200) % 128
    canvas.paint(over(-np.abs(sheen - 40), -9) + over(-np.abs(sheen - 58), -2), 0x5A4E8A, 0.09)
    inset -= open_wide * 2.5
    slabs = over(inset, 1.2, 1.2)
    canvas.pave(slabs, 0x171128, 0x62548E)
    canvas.paint(open_wide * over(-inset, -2, 12), 0x5A2478, 0.4)
    canvas.paint(open_wide**2 * over(-inset, 1.2, 1.6), 0x8A3A9A, 0.6)
    canvas.scatter(crack(0x171128), 30, 16)
    canvas.scatter(fleck(0x9A8AD8, 0.3), 4, 170)
    canvas.scatter(glint(0xB8A0F0, 0.35), 9, 28)
    return canvas.pixels()


def glass_splinters() -> Mesh:
    tips = ((0.1, 0.05, 0.8, 0.15), (0.48, 0, 0.4, 0.1), (-0.4, -0.08, 0.45, 0.12))
    return join(*(shard((x * 0.2, y, -0.08), (x, y, z), size, _GLASS, 4) for x, y, z, size in tips))


def drifting_stones() -> Mesh:
    isle = rock((0, 0, 0.6), (0.36, 0.28, 0.22), _GLASS, roll=0.3)
    return join(
        isle,
        rock((0.04, 0, 0.28), 0.11, _GLASS),
        rock((0.42, 0, 0.35), 0.09, _GLASS),
        rock((-0.36, -0.1, 0.22), 0.07, _GLASS),
    )


def moon_shards() -> Mesh:
    pale = (0x3A3458, 0x7A749A)
    return join(
        rock((0, 0, 0.1), (0.3, 0.26, 0.2), pale),
        rock((0.34, -0.16, 0.05), 0.12, pale),
        rock((-0.3, -0.14, 0.04), 0.09, pale),
    )


def tendrils() -> Mesh:
    arm = hose(
        _FLESH,
        (0.12, 0, 0, 0.1),
        (0.26, 0, 0.3, 0.08),
        (0.14, 0, 0.6, 0.055),
        (0.26, 0, 0.85, 0.035),
        (0.4, 0, 0.76, 0.012),
        steps=2,
    )
    return join(
        dome(ORIGIN, (0.36, 0.32, 0.08), 0x161024),
        arm,
        arm.placed(scale=0.75, heading=2.5),
        arm.placed(scale=0.55, heading=4.4),
    )


def open_rift() -> Mesh:
    tear = shapes.polygon(
        (-0.7, 0.1),
        (-0.3, -0.14),
        (-0.1, -0.06),
        (0.2, -0.24),
        (0.72, -0.05),
        (0.3, 0.04),
        (0.1, 0.22),
        (-0.2, 0.12),
    )
    lips = [
        shard((x, y, -0.05), (x * 1.2, y * 1.5, 0.28), 0.09, _GLASS, 4)
        for x, y in ((-0.3, 0.2), (0.2, 0.26), (0.48, 0.12))
    ]
    return join(
        lit(plate((0, 0, 0.01), tear, 0.02, _RIFT[0], pitch=-UPRIGHT)),
        inlay(plate((0, 0, 0.03), tear * 0.55, 0.02, _RIFT[1], pitch=-UPRIGHT)),
        *lips,
    )


def lost_sword() -> Mesh:
    steel = (0x443C64, 0x8480A8)
    sword = join(
        leaf((0, 0, 0.78), (0, 0, -0.1), 0.09, steel),
        limb((-0.18, 0, 0.68), (0.18, 0, 0.68), 0.035, steel[1]),
        limb((0, 0, 0.7), (0, 0, 0.95), 0.03, _FLESH[1], 0.045),
    )
    return join(sword.placed(roll=-0.22), rock((0, 0, 0.04), (0.26, 0.22, 0.14), _GLASS))


def split_obelisk() -> Mesh:
    return join(
        cut(ORIGIN, [(0.62, 0), (0.6, 0.16), (0.42, 0.18), (0.35, 1.15), (0, 1.25)], _GLASS, 4),
        cut((0, 0, 1.45), [(0, 0), (0.32, 0.14), (0.25, 1.0), (0, 1.4)], _GLASS, 4, heading=0.4),
        inlay(
            ball((0, 0, 1.34), 0.14, _RIFT),
            ring((0, -0.29, 0.72), 0.12, 0.022, _RIFT[1], pitch=UPRIGHT),
        ),
    )


def moon_gate() -> Mesh:
    return join(
        block((0, 0, 0.09), (1.3, 0.6, 0.2), _GLASS),
        plate((0, 0, 1.15), crescent(1.0, 0.36, 155), 0.28, _GLASS),
        inlay(plate((0, -0.15, 1.15), crescent(0.8, 0.06, 110), 0.02, _RIFT[1])),
        rock((0, 0, 2.2), 0.13, _GLASS),
    ).placed(heading=-0.3)


VOID = Realm(
    _floor,
    prop(glass_splinters, 4.5)
    | prop(drifting_stones, 2.5)
    | prop(moon_shards, 3.5)
    | prop(tendrils, 2)
    | prop(open_rift, 1.3, 0xC84AE8)
    | prop(lost_sword, 1.2)
    | prop(split_obelisk, 0.7, 0xC84AE8)
    | prop(moon_gate, 0.5, 0x9A4AE8),
    mote=rgb(0xD8A0FF),
    dusk=rgb(0x08030F),
)
