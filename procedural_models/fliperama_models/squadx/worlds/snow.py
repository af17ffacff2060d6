"""Neve: an icy pass through pines, cabins and snowmen."""

from fliperama.mesh import WHITE, Drawing, Mesh, Model, join, rgb, shapes
from fliperama_models.squadx.kit import INK, Kit, patch, sticker
from fliperama_models.squadx.worlds import skyline
from fliperama_models.squadx.worlds.plot import SIDES, Landscape, Plot, boulder, rolling

HAZE = rgb(0xDCE9FB)
_SNOW, _PINE, _LOG, _RED = rgb(0xF1F5FF), rgb(0x1F8577), rgb(0x9A5B3C), rgb(0xEF4352)


def _pine(kit: Kit) -> Mesh:
    tiers = ((0.6, 1.35), (1.6, 1.05), (2.5, 0.75)) if kit.fine else ((0.4, 1.35), (1.9, 0.95))
    parts = [kit.trim(kit.limb((0, 0, -1), (0, 0, 0.8), 0.22, _LOG))]
    for z, radius in tiers:
        tall = 1.6 if kit.fine else 2.2
        parts.append(kit.turned((0, 0, z), [(radius, 0), (radius * 0.62, tall * 0.38)], _PINE))
        parts.append(kit.spike((0, 0, z + tall * 0.36), (0, 0, z + tall), radius * 0.68, _SNOW))
    return join(*parts)


def _snowman(kit: Kit) -> Mesh:
    return join(
        kit.ball((0, 0, 0.55), 0.7, _SNOW),
        kit.ball((0, 0, 1.5), 0.48, _SNOW),
        kit.drum((0, 0, 1.08), (0, 0, 1.24), 0.46, _RED),
        kit.spike((0, -0.4, 1.52), (0, -0.95, 1.5), 0.1, rgb(0xFF8A2B)),
        kit.drum((0, 0, 1.88), (0, 0.05, 2.4), 0.3, INK),
        kit.trim(
            kit.drum((0, 0, 1.86), (0, 0, 1.92), 0.5, INK),
            join(
                kit.ball((0.17, -0.41, 1.68), 0.06, INK),
                kit.limb((0.6, 0, 0.85), (1.2, 0, 1.4), 0.045, _LOG),
            ).symmetric(),
        ),
    )


def _cabin(kit: Kit) -> Mesh:
    roof = [(-2.6, 1.7), (0, 3.5), (2.6, 1.7), (2.6, 2.2), (0, 4.05), (-2.6, 2.2)]
    logs = [kit.limb((-2.1, -1.7, z), (2.1, -1.7, z), 0.2, _LOG) for z in (0.2, 0.6, 1.0, 1.4, 1.8)]
    return join(
        kit.slab([(-2, 0), (2, 0), (2, 2.1), (0, 3.5), (-2, 2.1)], 3.4, rgb(0xB5714A)),
        kit.slab(roof, 4.2, _SNOW),
        kit.block((1.2, 0.5, 3.5), (0.6, 0.6, 1.4), rgb(0x8189A8)),
        sticker((-0.8, -1.93, 0.8), shapes.rectangle((0, 0), (0.9, 1.6)), _RED),
        sticker((0.9, -1.93, 1.2), shapes.rectangle((0, 0), (1.0, 0.8)), rgb(0xFFD76B)).glowing(),
        kit.trim(*logs),
    )


def _igloo(kit: Kit) -> Mesh:
    return join(
        kit.dome((0, 0, 0), (1.9, 1.9, 1.7), rgb(0xD3EBFF)),
        kit.drum((0, -1, 0.2), (0, -2.3, 0.2), 0.85, _SNOW),
        sticker((0, -2.32, 0.2), shapes.oval((0, 0), 0.55, 10), rgb(0x2B3F78)),
    )


def _lay_out(plot: Plot) -> None:
    kit = plot.kit
    plot.flagstones(5, 9, (rgb(0x9DBDE0), rgb(0x96B7DC), rgb(0xA4C4E5)))
    plot.stains(7, 0.75, rgb(0xC4D7F0))
    plot.skids(rgb(0x84A3CC))
    for x, y in plot.spots(2, 1.0, 3.4):  # the Yeti has been this way
        for step in range(4):
            paw = x + 0.6 * (step % 2), y + 1.1 * step - 2
            plot.add(patch(shapes.oval(paw, (0.2, 0.34), 7), 0.014, rgb(0x7C9BC6)))
    plot.litter(4, kit.spike((0.08, 0, 0), (0.24, 0, 0.7), 0.16, rgb(0xA5F0FF)).radial(3))
    plot.land(rolling(12, 2.6), (_SNOW, rgb(0xE6EDFD), rgb(0xECF1FE)))
    drift = kit.dome((0, 0, 0), (0.7, 1.9, 0.45), _SNOW)
    for x, y in plot.spots(14, 5.3, 5.5):
        plot.add((drift if kit.fine else drift.unlined()).placed((x, y, 0)))
    pole = join(
        kit.limb((0, 0, 0), (0, 0, 2.0), 0.07, _RED),
        kit.slab([(0, 1.4), (0.8, 1.7), (0, 2.0)], 0.05, rgb(0xFFC933)),
    )
    plot.add(pole.placed((5.6, 6, 0)).symmetric())
    pine = _pine(kit)
    for x, y in plot.spots(7, 7, 12):
        if abs(y - 12) > 3.5:
            plot.stand(pine, (x, y, 0), (0.8, 1.25))
    for x, y in plot.spots(8, 14, 25):
        plot.stand(pine, (x, y, (abs(x) - 12) * 0.12), (1.1, 1.7))
    shards = join(
        *(
            kit.spike((x / 3, 0, 0), (x, 0, z), 0.3, rgb(0x7FE3FF))
            for x, z in ((0, 1.6), (0.6, 1.0), (-0.55, 0.9))
        )
    )
    for x, y in plot.spots(3, 6.3, 8):
        plot.stand(shards, (x, y, 0), (0.7, 1.1))
    for x, y in plot.spots(3, 6.5, 12):
        plot.stand(boulder(rgb(0x8189A8)), (x, y, 0), (0.5, 0.9))
    side = SIDES[plot.variant % 2]
    plot.stand((_cabin if plot.variant < 2 else _igloo)(kit), (side * 10, 12, 0))
    plot.stand(_snowman(kit), (-side * 7, 12, 0))


def _skyline() -> Model:
    drawing = Drawing()
    skyline.clouds(drawing, rgb(0xF2F6FF))
    skyline.ridge(drawing, 8, 1.7, WHITE, rgb(0xC3D6F5))
    skyline.ridge(drawing, 13, 0.95, rgb(0x7F9BD6), HAZE)
    return skyline.under_sky(drawing, HAZE, rgb(0xB5CEF7), rgb(0x6F8FE0))


LANDSCAPE = Landscape(_lay_out, HAZE, _skyline)
