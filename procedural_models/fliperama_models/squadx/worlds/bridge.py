"""Ponte: a red suspension bridge over a bright bay."""

from itertools import pairwise

import numpy as np

from fliperama.mesh import (
    WHITE,
    Color,
    Drawing,
    Mesh,
    Model,
    Move,
    join,
    mix,
    rgb,
    shapes,
    solids,
    wave,
)
from fliperama_models.squadx.kit import GOLD, GUNMETAL, INK, NOTHING, Kit, patch, sticker
from fliperama_models.squadx.worlds import skyline
from fliperama_models.squadx.worlds.plot import EDGE, LENGTH, Landscape, Plot, boulder, traffic_cone

HAZE = rgb(0xBDEFF7)
_RED, _SAND, _FOAM, _SEA_LEVEL = rgb(0xF0523C), rgb(0xFFE3A3), rgb(0xC8F7FF), -4.0


def _span(kit: Kit) -> Mesh:
    """One side's tower, cable and rail."""
    x = EDGE + 0.85
    along = np.linspace(0, LENGTH, 13 if kit.fine else 7).tolist()
    points = [(x, y, 1.3 + 4.6 * (2 * y / LENGTH - 1) ** 2) for y in along]
    return join(
        kit.block((x, 0, 1.2), (0.7, 0.9, 10.4), _RED),
        kit.block((x, 0, 6.4), (0.95, 1.15, 0.4), WHITE),
        kit.block((x, 0, -3.4), (1.8, 2.4, 1.6), rgb(0xD9D2CF)),
        kit.block((x, LENGTH / 2, -0.3), (0.7, LENGTH, 1.1), _RED),
        *(kit.limb(a, b, 0.1, _RED) for a, b in pairwise(points)),
        *(kit.limb((x, y, 0.2), (x, y, z), 0.035, WHITE).unlined() for _, y, z in points[1:-1]),
        kit.trim(
            kit.turned(
                (x, -0.5, 1.6),
                [(0.2, 0), (0.3, -0.08), (0.4, 0), (0.3, 0.08), (0.2, 0)],
                WHITE,
                pitch=1.571,
            ),
            kit.ball((x, 0, 6.8), 0.22, GOLD).glowing(),
        ),
    )


def _sailboat(kit: Kit) -> Mesh:
    return join(
        kit.slab([(-1.3, -0.1), (1.2, -0.1), (1.9, 0.7), (-1.6, 0.7)], 1.1, WHITE),
        kit.slab([(0, 1.0), (1.6, 1.0), (0, 3.9)], 0.08, GOLD),
        kit.slab([(-1.4, 1.0), (-0.2, 1.0), (-0.2, 3.2)], 0.08, _RED),
        patch(shapes.oval((0, 0), (2.4, 1.1), 10), 0.2, _FOAM),
    )


def _freighter(kit: Kit) -> Mesh:
    paints = (_RED, GOLD, rgb(0x2FBF71), rgb(0x3D8BFF), rgb(0xFF8A3D))

    def container(paint: Color) -> Mesh:
        rib = shapes.rectangle((0, 0), (0.09, 0.7))
        ribs = (sticker((0.3 * n, -1.12, 0), rib, mix(paint, INK, 0.3)) for n in range(-2, 3))
        return join(solids.box((1.6, 2.2, 0.95), paint), kit.trim(*ribs))

    portholes = (
        sticker((x, -1.42, 0.95), shapes.oval((0, 0), 0.13, 8), WHITE) for x in range(-4, 4)
    )
    cargo = [
        container(paints[(x + 2 * z) % 5]).placed((x * 1.7 - 1.4, 0, 1.9 + z))
        for x, z in ((0, 0), (1, 0), (2, 0), (0, 1), (1, 1))
    ]
    return join(
        kit.slab([(-4.4, -0.2), (3.6, -0.2), (5.0, 1.4), (-4.8, 1.4)], 2.8, rgb(0x2B3D6B)),
        kit.block((-3.4, 0, 2.4), (1.7, 2.3, 2.0), WHITE),
        kit.block((-3.4, 0, 2.9), (1.76, 2.36, 0.35), GUNMETAL).unlined(),
        kit.drum((-3.6, 0, 3.4), (-3.7, 0, 4.4), 0.4, _RED),
        patch(shapes.oval((0, 0), (5.8, 2.2), 12), 0.2, _FOAM),
        sticker((-0.45, -1.42, 0.35), shapes.rectangle((0, 0), (7.9, 0.35)), _RED),
        kit.trim(*portholes),
        *cargo,
    )


def _islet(kit: Kit) -> Mesh:
    return join(
        patch(shapes.oval((0, 0), 4.1, 14), 0.08, _FOAM),
        kit.dome((0, 0, 0), (3.3, 3.3, 0.9), _SAND),
    )


def _palm(kit: Kit) -> Mesh:
    frond = kit.ball((0.95, 0, -0.15), (1.1, 0.36, 0.12), rgb(0x35B85A), roll=-0.35)
    return join(
        kit.limb((0, 0, 0), (0.5, 0, 3.2), 0.24, rgb(0xB07A45), 0.15),
        frond.radial(6 if kit.fine else 4).placed((0.5, 0, 3.3)),
    )


def _lighthouse(kit: Kit) -> Mesh:
    bands = [
        kit.turned(
            (0, 0, 0),
            [(1.1 - 0.1 * n, 1.2 * n), (1.0 - 0.1 * n, 1.2 * n + 1.2)],
            (WHITE, _RED)[n % 2],
        )
        for n in range(4)
    ]
    return join(
        *bands,
        kit.drum((0, 0, 4.8), (0, 0, 5.0), 1.0, GUNMETAL),
        kit.drum((0, 0, 5.0), (0, 0, 5.7), 0.5, GOLD).glowing(),
        kit.spike((0, 0, 5.7), (0, 0, 6.5), 0.85, _RED),
    )


def _lay_out(plot: Plot) -> None:
    kit, uniform = plot.kit, plot.random.uniform
    plot.paving([-EDGE, -2.5, 0, 2.5, EDGE], 6, 0, (rgb(0x9A9BB0), rgb(0x9596AC), rgb(0x9FA0B4)))
    plot.dashes(0, (0.18, 2.0), 6, rgb(0xFFE9A8))
    for x in (-4.65, 4.65):
        plot.dashes(x, (0.12, LENGTH), 1, rgb(0xE9E9F2))
    for y in (0.2, 12.2):
        plot.add(patch(shapes.rectangle((0, y), (2 * EDGE, 0.4)), 0.016, rgb(0x767892)))
    plot.arrows((-2.3, 2.3), 5, rgb(0xC9CADA))
    plot.skids(rgb(0x7F8099))
    plot.covers(1, rgb(0x8688A3), rgb(0x6C6E89))
    plot.craters(2, rgb(0x8A8BA3), rgb(0x767892))
    plot.litter(4, traffic_cone(kit))
    plot.kerbs((0.5, 0.22), 8, (WHITE, rgb(0xFFC933)))
    plot.add(_span(kit).symmetric())
    plot.land(lambda x, y: 0 * x + _SEA_LEVEL, (rgb(0x1CB2E0), rgb(0x22BAE4), rgb(0x18AADB)), 4.5)
    crests = [
        patch(
            shapes.polygon((x - 1.1, y), (x, y - 0.14), (x + 1.1, y), (x, y + 0.3)),
            _SEA_LEVEL + 0.05,
            _FOAM,
        )
        for x, y in plot.spots(34, 8, 40)
    ]
    plot.moving(join(*crests), (0, 0, 0), lambda phase: Move(shift=(0.7 * wave(phase * 2), 0, 0)))
    buoy = join(
        kit.dome((0, 0, 0), (0.6, 0.6, 0.45), _RED),
        kit.spike((0, 0, 0.3), (0, 0, 1.5), 0.32, WHITE),
    )
    for x, y in plot.spots(2, 9.5, 12):
        plot.moving(buoy.placed((x, y, _SEA_LEVEL)), (x, y, 0))
    side = (-1, 1, -1)[plot.variant]
    x, y = -side * uniform(13, 16), uniform(4, 20)
    vessel = _freighter(kit).placed((-side * 5, 0, 0)) if plot.variant == 1 else _sailboat(kit)
    plot.moving(vessel.placed((x, y, _SEA_LEVEL), heading=0.4), (x, y, 0))
    x, y = side * uniform(15, 19), uniform(6, 18)
    landmark = _lighthouse(kit) if plot.variant == 0 else _palm(kit)
    second = _palm(kit).placed((-1.5, 0.6, 0), scale=0.75, heading=2.5) if kit.fine else NOTHING
    rock = boulder(rgb(0x8D93AD)).placed((2.6, -1.6, 0))
    plot.stand(join(_islet(kit), landmark.placed((0, 0, 0.6)), second, rock), (x, y, _SEA_LEVEL))
    plot.bird((-side * 10.5, 12, 2.0), WHITE, WHITE, GOLD)


def _skyline() -> Model:
    drawing = Drawing()
    skyline.clouds(drawing, WHITE)
    skyline.ridge(drawing, 9, 0.85, rgb(0x6CC5C9), HAZE)
    skyline.towers(drawing, 70, 0.55, rgb(0x7DB6E3), HAZE)
    return skyline.under_sky(drawing, HAZE, rgb(0x8FDAFA), rgb(0x3D9BF0))


LANDSCAPE = Landscape(_lay_out, HAZE, _skyline)
