"""The stage on the beach."""

import numpy as np

from fliperama.mesh import join, rgb, shapes, solids
from fliperama_models.horizonte.garlands import PARTY_COLORS, string_lights
from fliperama_models.horizonte.kit import (
    CHALK,
    CREAM,
    IRON,
    ORANGE,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WOOD,
    YELLOW,
    Parts,
    darker,
    laid,
    modelled,
    on_wall,
    patch,
    post,
    repeated,
    slab,
    stripes,
)

FLOOR = 0.3


@modelled
def bandstand(fine: bool) -> Parts:
    plum, back = rgb(0x5A3A9A), 2.1
    sunset = join(
        *(
            patch(shapes.arc((0, 1.3), radius, 0, 180, 14), color, n + 1)
            for n, (radius, color) in enumerate(((2.7, RED), (2, ORANGE), (1.3, YELLOW)))
        ),
        stripes(0, 0.8, 6.6, 1, TEAL),
        stripes([-1.6, 0, 1.6], [0.7, 1.05, 0.7], 1.3, 0.09, CREAM, 2),
    )
    cones = (
        patch(shapes.oval((0, z), radius * share, 10), color, layer)
        for z, radius in ((0.55, 0.36), (1.35, 0.24))
        for share, color, layer in ((1, STEEL, 1), (0.8, SLATE, 2), (0.3, STEEL, 3))
    )
    speaker = join(slab((0.95, 0.8, 1.8), IRON, bevel=0.06 * fine), on_wall(join(*cones), 0, 0.4))
    roof = shapes.polygon((-3.9, 4.3), (3.9, 4.3), (3.9, 4.55), (0, 5.5), (-3.9, 4.55))
    corners = [(side * 3.2, -2.1, 4.2) for side in (-1, 1)]
    masts = [(side * 5.5, -10, 4.6) for side in (-1, 1)]
    return [
        slab((6.8, 4.6, FLOOR), WOOD),
        laid(stripes(np.linspace(-2.9, 2.9, 12), 0, 0.04, 4.6, darker(WOOD)), z=FLOOR),
        slab((6.6, 0.2, 4), plum, 0, back + 0.1, FLOOR),
        on_wall(sunset, 0, -back).glowing(),
        on_wall(sunset, 2, back + 0.2),
        repeated(post(0.12, 4, CHALK), [-3.2, 3.2], -2.1, FLOOR),
        solids.extrusion(roof, 5, plum),
        repeated(speaker, [-3.95, 3.95], -1.5),
        repeated(post(0.07, 4.7, CHALK, sides=5), [-5.5, 5.5], -10),
        string_lights((-3.9, -2.6, 4.35), (3.9, -2.6, 4.35), PARTY_COLORS),
        *(string_lights(a, b, PARTY_COLORS) for a, b in zip(corners, masts, strict=True)),
        string_lights(masts[0], masts[1], PARTY_COLORS),
    ]
