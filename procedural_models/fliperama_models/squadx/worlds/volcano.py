"""Vulcão: a basalt causeway across a lake of lava."""

from dataclasses import replace
from functools import partial

import numpy as np

from fliperama.mesh import Drawing, Gradient, Mesh, Model, Move, join, rgb, shapes, solids, wave
from fliperama_models.squadx.kit import BONE, INK, Kit, patch, sticker
from fliperama_models.squadx.worlds import skyline
from fliperama_models.squadx.worlds.plot import EDGE, LENGTH, SIDES, Landscape, Plot

HAZE = rgb(0x9C3340)
_BASALT, _FIRE, _LAVA_LEVEL = rgb(0x453650), rgb(0xFFD23F), -1.3


def _columns(kit: Kit) -> Mesh:
    stacks = ((0, 0, 3.4), (1.2, 0.4, 2.3), (-1.0, -0.6, 1.6), (0.3, -1.2, 1.0))
    return join(
        *(
            solids.cylinder(0.75, tall, _BASALT, 6).placed((x, y, tall / 2))
            for x, y, tall in stacks[: 4 if kit.fine else 2]
        )
    )


def _cone(kit: Kit) -> Mesh:
    sides = 9 if kit.fine else 6
    flow = kit.limb((0, -1.1, 4.0), (0.5, -3.7, 0.2), 0.3, rgb(0xFF8A1F), 0.55).glowing().unlined()
    return join(
        solids.lathe([(4.4, 0), (2.3, 2.2), (1.3, 4.2)], _BASALT, sides),
        solids.lathe([(1.3, 4.2), (0, 4.4)], _FIRE, sides).glowing(),
        flow,
    )


def _skull(kit: Kit) -> Mesh:
    socket = sticker(
        (0.55, -1.42, 1.45), shapes.oval((0, 0), 0.34, 8), rgb(0xFF5A2B), pitch=-0.2
    ).glowing()
    return join(
        kit.ball((0, 0, 1.2), (1.5, 1.4, 1.3), BONE),
        kit.block((0, -0.8, 0.25), (1.5, 1.1, 0.8), BONE),
        join(
            socket, kit.horn([(1.1, 0, 1.9), (2.0, 0, 2.4), (2.1, 0, 3.5)], 0.42, _BASALT)
        ).symmetric(),
        *(
            sticker((x, -1.37, 0.25), shapes.polygon((-0.04, -0.3), (0.04, -0.3), (0, 0.3)), INK)
            for x in (-0.35, 0, 0.35)
        ),
    )


def _dead_tree(kit: Kit) -> Mesh:
    return join(
        kit.dome((0, 0, 0), (1.6, 1.6, 0.6), _BASALT),
        kit.horn([(0, 0, 0), (0.2, 0, 2), (-0.3, 0, 3.8)], 0.32, INK),
        kit.horn([(0.15, 0, 1.6), (1.1, 0, 2.3), (1.3, 0, 3.2)], 0.17, INK),
        kit.trim(kit.horn([(0.1, 0, 1.2), (-0.9, 0, 1.8), (-1.3, 0, 2.6)], 0.15, INK)),
    )


def _boil(lag: float, phase: float) -> Move:
    return Move(shift=(0, 0, 0.3 * wave(phase * 4, lag) - 0.25))


def _lay_out(plot: Plot) -> None:
    kit, uniform = plot.kit, plot.random.uniform
    plot.flagstones(6, 13, (rgb(0x6B5A73), rgb(0x64546D), rgb(0x726079)))
    for x, y in plot.spots(5, 2.5, 4.2):
        crack = [(x + uniform(-0.4, 0.4), y + 0.7 * n - 1) for n in range(4)]
        plot.add(patch(shapes.stroke(crack, 0.02, 0.13, 0.02), 0.01, rgb(0xD9773B)).glowing())
    plot.craters(3, rgb(0x7D6B85), rgb(0x54435F))
    plot.stains(7, 0.3, rgb(0x584964))
    plot.litter(5, kit.spike((0.08, 0, 0), (0.22, 0, 0.65), 0.17, _BASALT).radial(3))
    plot.kerbs((0.55, 0.3), 8, (_BASALT, rgb(0x54435F)))
    plot.add(
        kit.block((EDGE + 0.3, LENGTH / 2, -0.7), (0.5, LENGTH, 1.4), _BASALT).unlined().symmetric()
    )
    first = len(plot.parts)
    plot.land(lambda x, y: 0 * x + _LAVA_LEVEL, (rgb(0xFF6A1A), rgb(0xFF7D1F), rgb(0xF85A18)))
    plot.parts[first:] = [
        replace(lava, glow=np.full(len(lava.glow), 0.9)) for lava in plot.parts[first:]
    ]
    for x, y in plot.spots(16, 7, 30):
        size = uniform(0.7, 1.0) * abs(x) / 9
        rim = patch(
            shapes.oval((x, y), (size * 1.25, size * 1.5), 6), _LAVA_LEVEL + 0.03, _FIRE
        ).glowing()
        plot.add(
            rim,
            patch(shapes.oval((x, y), (size, size * 1.25), 6), _LAVA_LEVEL + 0.08, rgb(0x5C2B3A)),
        )
    for lag in (0.0, 0.5):
        bubbles = join(
            *(
                kit.dome((x, y, _LAVA_LEVEL), 0.45, _FIRE).glowing().unlined()
                for x, y in plot.spots(3, 6.5, 13)
            )
        )
        plot.moving(bubbles, (0, 0, _LAVA_LEVEL), partial(_boil, lag))
    brazier = join(
        kit.turned((0, 0, 0), [(0.45, -1.3), (0.22, 1.1), (0.6, 1.6)], _BASALT),
        kit.trim(kit.drum((0, 0, 1.5), (0, 0, 1.64), 0.64, rgb(0xC98A3B))),
    )
    flame = (
        join(
            kit.turned((0, 0, 1.6), [(0.5, 0), (0.42, 0.4), (0, 1.2)], rgb(0xFF8A1F)),
            kit.turned((0, -0.3, 1.6), [(0.3, 0), (0.25, 0.3), (0, 0.8)], _FIRE),
        )
        .glowing()
        .unlined()
    )
    plot.add(brazier.placed((5.9, 6, 0)).symmetric())
    plot.moving(
        flame.placed((5.9, 6, 0)).symmetric(),
        (0, 6, 1.6),
        lambda phase: Move(scale=(1, 1, 1 + 0.2 * wave(phase * 12))),
    )
    for x, y in plot.spots(3, 8.5, 15):
        plot.stand(_columns(kit), (x, y, _LAVA_LEVEL), (0.7, 1.2))
    shards = join(
        *(
            kit.spike((x / 2, 0, 0), (x, 0, z), 0.45, rgb(0x8A4FD6))
            for x, z in ((0, 3.0), (1, 1.9), (-0.9, 1.6))
        )
    )
    for x, y in plot.spots(2, 6.8, 8):
        plot.stand(shards, (x, y, _LAVA_LEVEL), (0.8, 1.1))
    side = SIDES[plot.variant % 2]
    plot.stand(_cone(kit), (side * 20, 8, _LAVA_LEVEL), (1.0, 1.4))
    plot.stand((_skull if plot.variant == 0 else _dead_tree)(kit), (-side * 10, 18, _LAVA_LEVEL))


def _skyline() -> Model:
    drawing = Drawing()
    skyline.clouds(drawing, rgb(0x4A1E38))
    skyline.ridge(drawing, 11, 1.0, rgb(0x4A1E38), HAZE)
    for x, size in ((1.1, 1.0), (-4.6, 0.75)):
        peak = Drawing().fill(shapes.oval((0, 1.3), 0.55), rgb(0xFF8A1F, 0.25))
        mountain = shapes.polygon(
            (-2.2, 0), (2.2, 0), (0.9, 0.6), (0.3, 1.3), (-0.3, 1.3), (-0.9, 0.6)
        )
        peak.fill(mountain, Gradient.vertical(1.3, rgb(0x2E1430), 0, HAZE))
        lava = shapes.polygon(
            (-0.3, 1.3),
            (-0.45, 0.9),
            (-0.18, 1.1),
            (-0.05, 0.45),
            (0.1, 1.08),
            (0.4, 0.8),
            (0.3, 1.3),
        )
        drawing.stamp(
            peak.fill(lava, Gradient.vertical(1.3, _FIRE, 0.5, rgb(0xFF4A1F))), (x, 0), scale=size
        )
    return skyline.under_sky(drawing, HAZE, rgb(0xB8402E), rgb(0x3A1430))


LANDSCAPE = Landscape(_lay_out, HAZE, _skyline)
