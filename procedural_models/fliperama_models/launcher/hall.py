"""The room itself: carpet, wall, neon and bunting."""

import math

import numpy as np

from fliperama.mesh import WHITE, Color, Mesh, Model, Shape, join, mix, rgb, shapes
from fliperama.sim import Stream
from fliperama_models.launcher.machines import CYAN, GOLD, LIME, PINK, lit

WALL_Y = 4.0
HALF_WIDTH = 22.0
CEILING = rgb(0x100A2C)
WALL = rgb(0x3B2280)
CARPET = rgb(0x24185A)

NEON_SIGNS = ((-9.3, 4.6, PINK), (9.3, 4.6, CYAN), (-12.4, 3.8, GOLD), (12.4, 3.8, LIME))
"""Where each hangs (x, z), and its colour."""


def _carpet() -> Mesh:
    random = Stream(4, "carpet")
    zigzag = shapes.polygon(
        (-1.2, -0.3),
        (-0.4, 0.2),
        (0.2, -0.5),
        (1.2, 0.1),
        (1.2, 0.5),
        (0.25, -0.05),
        (-0.35, 0.65),
        (-1.2, 0.1),
    )
    motifs = [
        lit(shape, WHITE)
        for shape in (
            shapes.star((0, 0), 1, 0.45),
            shapes.oval((0, 0), 0.5, 10),
            shapes.oval((0, 0), 0.8, 3),
            zigzag,
        )
    ]
    pieces = [
        lit(shapes.rectangle((0, -4), (2 * HALF_WIDTH, 16)), WHITE).with_gradient(
            2, CEILING, mix(CARPET, WALL, 0.5)
        )
    ]
    for row, y in enumerate(np.arange(-3.7, WALL_Y - 0.5, 0.95)):
        half = 6.5 + (y + 6.5) * 0.6  # no wider than the camera sees
        for x in np.arange(-half, half, 1.15) + row % 2 * 0.5:
            color = mix((PINK, CYAN, GOLD)[random.below(3)], CARPET, 0.62)
            place = x + random.uniform(-0.2, 0.2), -0.006, y + random.uniform(-0.2, 0.2)
            motif = motifs[random.below(4)].tinted(color)
            pieces.append(motif.placed(place, scale=0.17, roll=random.uniform(0, 6)))
    return join(*pieces).placed(pitch=-math.pi / 2)


def _tube(outline: Shape, color: Color) -> Mesh:
    edges = zip(outline.tolist(), np.roll(outline, -1, axis=0).tolist(), strict=True)
    length = [shapes.stroke(edge, 0.07) for edge in edges]
    return join(*(lit(piece, mix(color, WHITE, 0.45), 3) for piece in length))


def _wall() -> Mesh:
    def band(bottom: float, top: float, low: Color, high: Color, layer: int) -> Mesh:
        strip = lit(
            shapes.rectangle((0, (bottom + top) / 2), (2 * HALF_WIDTH, top - bottom)), WHITE, layer
        )
        return strip.with_gradient(2, low, high)

    turn = np.linspace(0, math.tau, 24, endpoint=False)
    heart = (
        np.stack(
            [
                16 * np.sin(turn) ** 3,
                13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn),
            ],
            1,
        )
        / 34
    )
    bolt = shapes.polygon(
        (0.2, 0.6), (-0.34, -0.08), (-0.02, -0.08), (-0.2, -0.6), (0.34, 0.14), (0.04, 0.14)
    )
    outlines = heart, bolt, shapes.star((0, 0), 0.55, 0.25), shapes.oval((0, 0), 0.5, 4)
    signs = (
        _tube(shape, color).placed((x, 0, z))
        for shape, (x, z, color) in zip(outlines, NEON_SIGNS, strict=True)
    )
    bulbs = []
    for middle in np.arange(-12.8, 13, 3.2):
        wire = shapes.arc((middle, 8.9), (1.85, 0.85), 210, 330, 6)
        bulbs.append(lit(shapes.stroke(wire, 0.02), CEILING, 2))
        for n, (x, z) in enumerate(wire[:-1].tolist()):
            color = mix((PINK, GOLD, CYAN)[n % 3], WHITE, 0.25)
            bulbs.append(lit(shapes.oval((x, z - 0.06), (0.05, 0.065), 8), color, 3))
    return join(
        band(0, 2.55, rgb(0x1D1250), rgb(0x5A2A9C), 0),
        band(2.55, 3.0, rgb(0x7A34B0), WALL, 0),
        band(3.0, 9.0, WALL, CEILING, 0),
        band(2.52, 2.58, rgb(0xFF9BD0), rgb(0xFF9BD0), 1),
        band(0.14, 0.18, CYAN, CYAN, 1),
        *signs,
        *bulbs,
    ).placed((0, WALL_Y, 0))


def light_pool() -> Model:
    """The glow that a screen throws on the carpet, to be tinted."""
    reach = np.linspace(0, 1, 6)[:, None, None]
    colors = np.ones((6, 17, 4))
    colors[..., 3:] = (1 - reach) ** 1.5
    return Model(
        Mesh.color_grid(shapes.arc((0, 0), 1, 0, 360, 16) * reach, colors).placed(
            pitch=-math.pi / 2
        ),
        flat=True,
    )


def room() -> Model:
    return Model(join(_carpet(), _wall()))
