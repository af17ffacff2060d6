"""Deserto: a dirt road between dunes, mesas and cacti, late in the day."""

import math

from fliperama.mesh import WHITE, Drawing, Gradient, Mesh, Model, Move, join, rgb, shapes, solids
from fliperama_models.squadx.kit import BONE, GUNMETAL, INK, Kit, patch
from fliperama_models.squadx.worlds import skyline
from fliperama_models.squadx.worlds.plot import LENGTH, SIDES, Landscape, Plot, boulder, rolling

HAZE = rgb(0xFFDCA0)
_CACTUS, _WOOD, _ROCK = rgb(0x3FA862), rgb(0x96603A), rgb(0xD9693B)


def _saguaro(kit: Kit) -> Mesh:
    def arm(x: float, z: float) -> Mesh:
        return join(
            kit.limb((0, 0, z), (x, 0, z + 0.1), 0.2, _CACTUS),
            kit.limb((x, 0, z + 0.1), (x, 0, z + 0.9), 0.22, _CACTUS),
        )

    bloom = kit.trim(kit.ball((0.1, -0.1, 2.9), 0.16, rgb(0xFF6FA5)))
    return join(
        kit.limb((0, 0, 0), (0, 0, 2.6), 0.32, _CACTUS), arm(0.75, 1.3), arm(-0.7, 0.9), bloom
    )


def _mesa(kit: Kit) -> Mesh:
    strata = (
        ([(4.6, -1), (3.3, 1.6)], _ROCK),
        ([(3.3, 1.6), (3.1, 2.5)], rgb(0xF7B06B)),
        ([(3.1, 2.5), (2.8, 4.6)], rgb(0xC4522F)),
        ([(2.8, 4.6), (3.1, 4.8), (3.0, 5.4), (3.0, 5.4), (0, 5.5)], rgb(0xF09552)),
    )
    return join(*(solids.lathe(profile, color, 7 if kit.fine else 5) for profile, color in strata))


def _skeleton(kit: Kit) -> Mesh:
    ribs = [
        kit.horn([(0.5, y, 0), (0.75, y, 0.7), (0.2, y, 1.3)], 0.13, BONE)
        for y in (0.9, 1.5, 2.1)[: 3 if kit.fine else 1]
    ]
    return join(
        kit.ball((0, 0, 0.3), (0.45, 0.65, 0.38), BONE),
        join(
            kit.horn([(0.3, 0.2, 0.5), (0.9, 0.2, 0.6), (1.0, 0.1, 1.1)], 0.13, BONE), *ribs
        ).symmetric(),
        kit.trim(kit.ball((0.22, -0.3, 0.52), 0.13, INK).unlined().symmetric()),
    )


def _windpump(plot: Plot, x: float, y: float) -> None:
    kit = plot.kit
    legs = kit.limb((0.8, 0.8, 0), (0.1, 0.1, 4.6), 0.09, _WOOD).radial(4)
    tank = join(
        kit.drum((1.9, 0, 0), (1.9, 0, 1.3), 0.9, rgb(0x3FB5B0)),
        kit.spike((1.9, 0, 1.3), (1.9, 0, 1.9), 1.05, GUNMETAL),
    )
    plot.add(join(legs, tank, kit.block((0, 0, 2.4), (1.1, 1.1, 0.14), _WOOD)).placed((x, y, 0)))
    vane = kit.slab([(0.1, 0), (1.4, -0.3), (1.4, 0.3)], 0.05, WHITE).placed(pitch=math.pi / 2)
    hub = x, y - 0.35, 4.7
    wheel = vane.radial(7).placed(hub, pitch=math.pi / 2)
    plot.moving(wheel, hub, lambda phase: Move(roll=math.tau * 2 * phase))


def _tent(kit: Kit) -> Mesh:
    return join(
        kit.slab([(-1.7, 0), (1.7, 0), (1.4, 1.1), (0, 2.1), (-1.4, 1.1)], 3.0, rgb(0xF5EBD0)),
        kit.slab([(-0.6, 0), (0.6, 0), (0, 1.6)], 3.06, rgb(0x7A3B2E)).unlined(),
        kit.drum((2.3, -1.2, 0), (2.3, -1.2, 1.0), 0.42, rgb(0x3FB5B0)),
        kit.block((-2.4, -1.0, 0.4), (0.9, 0.9, 0.8), _WOOD, heading=0.4),
    )


def _lay_out(plot: Plot) -> None:
    kit = plot.kit
    plot.flagstones(5, 10, (rgb(0xD6A878), rgb(0xD2A272), rgb(0xDAAE7F)))
    for x in (-2.6, -1.5, 1.5, 2.6):
        plot.dashes(x, (0.34, 0.5), 24 if kit.fine else 8, rgb(0xC69667))
    plot.stains(8, 0.16, rgb(0xB9875B))
    plot.skids(rgb(0xBD8B5C))
    plot.craters(3, rgb(0xE4BC8C), rgb(0xB9875B))
    tuft = kit.spike((0.08, 0, 0), (0.3, 0, 0.55), 0.09, rgb(0x9DB04A)).radial(4)
    plot.litter(6, tuft, boulder(rgb(0xC77B52), (0.32, 0.28, 0.25)))
    plot.land(rolling(13, 2.0), (rgb(0xFBC56A), rgb(0xF8BD5F), rgb(0xFDCB75)))
    for side in SIDES:
        posts = [(side * 5.5, y, 0.0) for y in (2, 5, 8, 11)]
        fence = join(
            *(kit.limb(post, (post[0], post[1], 0.95), 0.11, _WOOD) for post in posts),
            kit.block((side * 5.5, 6.5, 0.68), (0.08, 9.6, 0.2), rgb(0xB87C4B)),
        )
        plot.add(fence.placed((0, LENGTH / 2 * (side > 0), 0)))
    saguaro = _saguaro(kit)
    for x, y in plot.spots(4, 6.6, 12):
        plot.stand(saguaro, (x, y, 0), (0.8, 1.25))
    for x, y in plot.spots(7, 5.9, 13):
        plot.stand(boulder(_ROCK), (x, y, 0), (0.35, 1.0))
    agave = kit.spike((0.05, 0, 0), (0.5, 0, 0.7), 0.15, rgb(0x8DBF5A)).radial(6 if kit.fine else 4)
    for x, y in plot.spots(6, 5.8, 12):
        plot.stand(agave, (x, y, 0), (0.7, 1.3))
    for x, y in plot.spots(10, 7, 12):
        plot.add(patch(shapes.oval((x, y), (1.3, 0.12), 6), 0.02, rgb(0xE9A84E)))
    for x, y in plot.spots(2, 17, 24):
        plot.stand(_mesa(kit), (x, y, 0.5), (0.8, 1.25))
    if plot.variant == 0:
        _windpump(plot, -9.5, 18)
    else:
        plot.stand(
            (_skeleton, _tent)[plot.variant - 1](kit),
            ((8.2, -10)[plot.variant - 1], 4, 0),
            (1.1, 1.2),
        )
    plot.bird((SIDES[plot.variant % 2] * -11, 10, 4.5), rgb(0x4A3340), rgb(0x3A2833), rgb(0xFF8F8F))


def _skyline() -> Model:
    drawing = Drawing()
    skyline.sun(drawing, (1.3, 0.85), 0.55, rgb(0xFFF6CF))
    skyline.ridge(drawing, 8, 0.7, rgb(0xF2A577), HAZE)
    for x, wide, tall in (
        (-7, 1.4, 0.9),
        (-3.9, 0.9, 1.1),
        (-1.2, 0.35, 0.95),
        (-0.5, 0.15, 0.7),
        (3.2, 1.1, 0.85),
        (6.4, 0.6, 1.2),
    ):
        half = [(wide + 0.6, 0), (wide + 0.08, tall * 0.45), (wide, tall)]
        corners = [(x + dx, z) for dx, z in half] + [(x - dx, z) for dx, z in half[::-1]]
        drawing.fill(shapes.polygon(*corners), Gradient.vertical(tall, rgb(0xDB7655), 0, HAZE))
    return skyline.under_sky(drawing, HAZE, rgb(0xFFC27A), rgb(0xF2836B))


LANDSCAPE = Landscape(_lay_out, HAZE, _skyline)
