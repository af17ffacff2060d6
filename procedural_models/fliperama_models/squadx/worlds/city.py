"""Cidade: an avenue of lit windows and neon signs, in the rain at dusk."""

from fliperama.mesh import WHITE, Color, Drawing, Mesh, Model, join, rgb, shapes
from fliperama_models.squadx.kit import GOLD, GUNMETAL, INK, STEEL, Kit, patch, sticker
from fliperama_models.squadx.worlds import skyline
from fliperama_models.squadx.worlds.plot import EDGE, LENGTH, SIDES, Landscape, Plot, traffic_cone

HAZE = rgb(0xB765B8)
_WALLS = (rgb(0x5A4BA8), rgb(0x9A4F8F), rgb(0x3B6BA8), rgb(0x7A5CC2), rgb(0x2F7F8F))
_NEONS = (rgb(0xFF5CB8), rgb(0x4DF0FF), rgb(0xB6FF5C), rgb(0xFFC94D))
_LIT, _DARK, _PAVEMENT = rgb(0xFFE08A), rgb(0x2A2457), 0.18


def _building(plot: Plot, floors: int, wall: Color, neon: Color) -> Mesh:
    """On the right of the road, with its front at x = 0."""
    kit, height = plot.kit, 2.4 + 1.5 * floors
    windows = []
    for floor in range(floors):
        z = 3.1 + 1.5 * floor
        for n in range(3):
            for at, heading in (
                ((-0.02, 2.1 * n - 2.1, z), -1.571),
                ((1.2 + 1.8 * n, -3.52, z), 0.0),
            ):
                color = _LIT if plot.random.chance(0.6) else _DARK
                windows.append(
                    sticker(
                        at, shapes.rectangle((0, 0), (1.1, 0.85)), color, heading=heading
                    ).glowing()
                )
    awning = [
        kit.block((-0.5, n - 2.0, 2.05), (1.2, 1.0, 0.12), (neon, WHITE)[n % 2], roll=0.35)
        for n in range(5)
    ]
    sign = join(
        kit.block((0, 0, 0), (1.3, 0.2, 2.2), INK),
        sticker((0, -0.12, 0.45), shapes.star((0, 0), 0.5, 0.22), neon).glowing(),
        *(
            sticker((0, -0.12, z), shapes.rectangle((0, 0), (0.9, 0.16)), neon).glowing()
            for z in (-0.35, -0.7)
        ),
    )
    tank = join(
        kit.drum((0, 0, 0), (0, 0, 1.3), 0.8, rgb(0xB9783C)),
        kit.spike((0, 0, 1.3), (0, 0, 1.9), 0.95, GUNMETAL),
    )
    return join(
        kit.block((3, 0, height / 2), (6, 7, height), wall),
        kit.block((3, 0, height), (6.4, 7.4, 0.35), rgb(0x403A75)),
        sticker(
            (-0.02, 0, 1.1), shapes.rectangle((0, 0), (4.6, 1.4)), rgb(0xFFF0BF), heading=-1.571
        ).glowing(),
        join(*awning)
        if kit.fine
        else kit.block((-0.5, 0, 2.05), (1.2, 5, 0.12), neon, roll=0.35).unlined(),
        sign.placed((-0.7, -3.1, 3.7)),
        kit.trim(
            tank.placed((3.5, 1, height)),
            kit.block((1.6, -1.8, height + 0.5), (1.3, 1.3, 0.8), STEEL),
        ),
        *windows,
    )


def _lamp(kit: Kit) -> Mesh:
    return join(
        kit.limb((0, 0, 0), (0, 0, 3.2), 0.1, GUNMETAL, 0.07),
        kit.ball((0, 0, 3.4), 0.32, rgb(0xFFF3C4)).glowing(),
        kit.trim(
            kit.spike((0, 0, 3.6), (0, 0, 3.95), 0.36, GUNMETAL),
            kit.drum((0, 0, 0), (0, 0, 0.5), 0.2, GUNMETAL),
        ),
        patch(shapes.oval((0.5, 0), (1.0, 1.5), 14 if kit.fine else 8), 0.012, rgb(0xB9A5C4)),
    )


def _car(kit: Kit, paint: Color) -> Mesh:
    wheels = [kit.drum((0.55, y, 0.3), (0.82, y, 0.3), 0.32, INK) for y in (-0.9, 0.9)]
    return join(
        kit.block((0, 0, 0.6), (1.5, 3.0, 0.6), paint),
        kit.block((0, 0.1, 1.1), (1.3, 1.5, 0.5), rgb(0x9FE3FF)),
        kit.block((0, 0.1, 1.38), (1.36, 1.4, 0.1), paint),
        join(
            sticker((0.48, -1.51, 0.68), shapes.rectangle((0, 0), (0.3, 0.18)), _LIT).glowing(),
            kit.trim(*wheels),
        ).symmetric(),
    )


def _tree(kit: Kit) -> Mesh:
    blossom = rgb(0xFF8FC7)
    return join(
        kit.limb((0, 0, 0), (0, 0, 1.6), 0.14, rgb(0x5B3A4E)),
        kit.ball((0, 0, 2.2), 0.9, blossom),
        kit.trim(
            kit.ball((0.6, -0.2, 1.8), 0.55, blossom).symmetric(),
            kit.block((0, 0, 0.15), (1, 1, 0.3), STEEL),
        ),
    )


def _lay_out(plot: Plot) -> None:
    kit, below = plot.kit, plot.random.below
    plot.paving([-EDGE, -1.6, 1.6, EDGE], 6, 0, (rgb(0x625F8C), rgb(0x5E5B88), rgb(0x666390)))
    for x in (-1.6, 1.6):
        plot.dashes(x, (0.14, 1.5), 6, rgb(0xA9A5CF))
    plot.stains(4, 0.7, rgb(0x7773AB))
    plot.arrows((-3.2, 0, 3.2), 3, rgb(0x8885B5))
    plot.skids(rgb(0x4E4B76))
    plot.covers(2, rgb(0x7773AB), rgb(0x48456E))
    plot.litter(3, traffic_cone(kit))
    if plot.variant == 0:
        plot.add(
            *(
                patch(shapes.rectangle((1.1 * n - 3.85, 12), (0.6, 2.6)), 0.018, rgb(0x9E9AC6))
                for n in range(8)
            )
        )
    plot.kerbs((0.3, 0.24), 4, (rgb(0xC3BCE0),))
    slabs = (rgb(0x948BBD), rgb(0x8A81B5), rgb(0x9C93C4))
    hydrant = join(
        kit.limb((0, 0, 0), (0, 0, 0.55), 0.19, rgb(0xFF4F4F)),
        kit.limb((-0.26, 0, 0.42), (0.26, 0, 0.42), 0.09, GOLD),
    )
    for side in SIDES:
        plot.paving([side * x for x in (5.3, 6.8, 8.3, 9.8, 16, 70)][::side], 12, _PAVEMENT, slabs)
        row = [_lamp(kit).placed((5.7, y, _PAVEMENT)) for y in (4, 16)]
        for y in (4, 12, 20):
            building = _building(plot, 1 + below(3), _WALLS[below(5)], _NEONS[below(4)])
            row.append(building.placed((10, y, 0)))
        row.append(kit.block((22, LENGTH / 2, 5), (9, 15, 10 + 2 * below(3)), _WALLS[below(5)]))
        row.append(_tree(kit).placed((7.6, 14 + 8 * (side > 0), _PAVEMENT)))
        row.append(
            _car(kit, (GOLD, rgb(0xFF5C7A), rgb(0x4DD6C1))[below(3)]).placed(
                (7.2, 8.5, _PAVEMENT), heading=0.15
            )
        )
        row.append(
            kit.trim(
                hydrant.placed((5.9, 19, _PAVEMENT)),
                kit.drum((6.1, 1.5, 0), (6.1, 1.5, 1.0), 0.34, rgb(0x3FA877), 0.4),
            )
        )
        plot.add(join(*row).placed(scale=(side, 1, 1)))


def _skyline() -> Model:
    drawing = Drawing()
    skyline.sun(drawing, (-0.7, 1.45), 0.3, rgb(0xFFF2D9))
    skyline.towers(drawing, 45, 1.5, rgb(0x7A4AA8), HAZE)
    skyline.towers(drawing, 60, 0.95, rgb(0x54368F), HAZE)
    return skyline.under_sky(drawing, HAZE, rgb(0x8A4FB0), rgb(0x2B2370))


LANDSCAPE = Landscape(_lay_out, HAZE, _skyline)
