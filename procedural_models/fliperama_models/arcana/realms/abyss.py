"""Abismo de Brasas: basalt over a slow fire."""

import math

import numpy as np

from fliperama.mesh import Mesh, join, rgb
from fliperama.sim import Floats
from fliperama_models.arcana.kit import (
    ORIGIN,
    cut,
    dome,
    drum,
    flame,
    hose,
    inlay,
    limb,
    ring,
    rock,
    shard,
    spike,
)
from fliperama_models.arcana.realms.canvas import Canvas, over
from fliperama_models.arcana.realms.dabs import crack, fleck, pebble
from fliperama_models.arcana.realms.realm import Realm, prop

_BASALT, _EMBER, _ASH = (0x3E2E38, 0x7A626A), (0xA82E14, 0xE8782A), (0x6A5C5A, 0xB0A090)


def _floor() -> Floats:
    canvas = Canvas(0x392A32, seed=8)
    inset, tone = canvas.stones(8, 8, 0.3)
    grain = canvas.clouds(20, 56)
    heat = over(canvas.clouds(6, 14), 0.22, 0.6)
    inset += grain * 1.5
    canvas.shade(tone, 0.1)
    canvas.shade(over(inset + grain * 6, 13, 1.5), 0.07)
    canvas.scatter(crack(0x221620), 28, 26)
    canvas.pave(over(inset, 1.8, 1.3), 0x23161E, 0x6A5054)
    canvas.paint(heat * over(-inset, -4, 12), 0x8A2E1A, 0.5)
    canvas.paint(heat**2 * over(-inset, -1.2, 1.5), 0xB8481A, 0.6)
    canvas.scatter(fleck(0x1E141C, 0.4), 6, 180)
    canvas.scatter(fleck(0x7A6460, 0.25), 5, 140)
    canvas.scatter(pebble(0x1E141C, 0x46363E, 0x5A484E), 11, 34)
    return canvas.pixels()


def basalt_columns() -> Mesh:
    columns = ((0, 0.12, 0.75), (0.3, 0, 0.48), (-0.28, 0.02, 0.36), (0.02, -0.2, 0.22))
    return join(
        *(
            cut(
                (x, y, 0),
                [(0.19, 0), (0.19, tall), (0.15, tall + 0.03), (0, tall + 0.03)],
                _BASALT,
                6,
            )
            for x, y, tall in columns
        )
    )


def cinders() -> Mesh:
    return join(
        rock((0, 0, 0.13), (0.3, 0.25, 0.22), _BASALT),
        rock((0.34, -0.12, 0.07), 0.14, _BASALT),
        rock((-0.26, -0.2, 0.05), 0.1, _BASALT),
    )


def lava_vent() -> Mesh:
    return join(
        cut(
            ORIGIN, [(0.52, 0), (0.34, 0.18), (0.25, 0.42), (0.18, 0.42), (0.16, 0.34)], _BASALT, 7
        ),
        inlay(
            drum((0, 0, 0.37), 0.18, 0.02, _EMBER[1]),
            hose(
                _EMBER[::-1],
                (-0.08, -0.2, 0.42, 0.04),
                (-0.1, -0.31, 0.2, 0.045),
                (-0.2, -0.48, 0.02, 0.06),
            ),
        ),
    )


def lava_pool() -> Mesh:
    rim = [
        rock((0.52 * math.cos(turn), 0.44 * math.sin(turn), 0.03), (0.19, 0.16, 0.1), _BASALT)
        for turn in np.linspace(0, math.tau, 10)[1:].tolist()
    ]
    return join(
        inlay(dome(ORIGIN, (0.5, 0.42, 0.04), (0x8A2410, 0xD8621E))),
        rock((0.1, 0.04, 0.03), (0.12, 0.1, 0.05), _BASALT),
        *rim,
    )


def dragon_ribs() -> Mesh:
    rib = hose(_ASH, (0, 0.32, 0, 0.06), (0, 0.34, 0.4, 0.055), (0, 0.08, 0.72, 0.02), steps=2)
    cage = join(rib, rib.placed(heading=math.pi))
    return join(
        *(
            cage.placed((x, 0, 0), scale=size)
            for x, size in ((-0.45, 0.7), (-0.1, 1.0), (0.28, 1.1))
        ),
        limb((-0.7, 0, 0.04), (0.6, 0, 0.04), 0.05, _ASH[0]),
    )


def charred_tree() -> Mesh:
    return join(
        hose(
            _BASALT,
            (0, 0, 0.05, 0.15),
            (0.06, 0, 0.45, 0.09),
            (-0.1, 0, 0.85, 0.06),
            (0, 0, 1.2, 0.01),
        ),
        hose(_BASALT, (0.05, 0, 0.45, 0.06), (0.32, 0, 0.62, 0.045), (0.38, 0, 0.92, 0.01)),
        limb((-0.06, 0, 0.72), (-0.38, 0, 0.9), 0.045, _BASALT[1], 0.012),
        inlay(limb((-0.03, -0.13, 0.08), (0.02, -0.09, 0.42), 0.025, _EMBER, 0.012)),
    )


def obsidian_fang() -> Mesh:
    return join(
        hose(
            _BASALT,
            (0, 0, 0.1, 0.45),
            (0.08, 0, 1.0, 0.33),
            (0, 0, 1.9, 0.18),
            (-0.3, 0, 2.6, 0.01),
            steps=1,
        ).faceted(),
        shard((0.3, -0.1, -0.1), (0.75, -0.15, 1.1), 0.2, _BASALT),
        inlay(
            hose(
                _EMBER[::-1],
                (-0.14, -0.42, 0.1, 0.045),
                (-0.16, -0.32, 0.6, 0.035),
                (0, -0.33, 0.95, 0.03),
                (-0.06, -0.24, 1.5, 0.01),
                steps=1,
            )
        ),
        cinders().placed((-0.45, -0.25, 0)),
    )


def great_brazier() -> Mesh:
    stand = cut(
        ORIGIN,
        [(0.46, 0), (0.44, 0.16), (0.24, 0.3), (0.19, 1.0), (0.46, 1.3), (0.46, 1.4), (0, 1.36)],
        _BASALT,
        6,
    )
    horns = spike((0, -0.4, 1.3), (0, -0.58, 1.72), 0.08, _ASH).radial(6)
    return join(
        stand, horns, ring((0, 0, 0.66), 0.22, 0.04, 0x8A5A32), flame((0, 0, 1.25), 0.85, _EMBER)
    )


ABYSS = Realm(
    _floor,
    prop(basalt_columns, 3.5)
    | prop(cinders, 5)
    | prop(lava_vent, 2, 0xFF6A24)
    | prop(lava_pool, 1, 0xFF5A1A)
    | prop(dragon_ribs, 1.2)
    | prop(charred_tree, 2)
    | prop(obsidian_fang, 0.8)
    | prop(great_brazier, 0.6, 0xFF8A2A),
    mote=rgb(0xFFA040),
    dusk=rgb(0x200608),
)
