"""What the three jobs are done at."""

import numpy as np

from fliperama.mesh import join, rgb
from fliperama_models.horizonte.beach import canopy
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    IRON,
    RED,
    STEEL,
    TEAL,
    WOOD,
    Parts,
    darker,
    modelled,
    on_wall,
    post,
    repeated,
    slab,
    stripes,
)
from fliperama_models.horizonte.landmarks import emblem, red_cross


@modelled
def stamp_desk(fine: bool) -> Parts:
    """The clerk stands at its front, and the public comes to its back."""
    papers = [
        slab((0.34, 0.44, 0.16), CHALK, -0.6, 0, 0.95),
        slab((0.34, 0.44, 0.07), CREAM, 0.55, 0.1, 0.95),
        slab((0.3, 0.4, 0.015), CHALK, 0, -0.1, 0.95),
        slab((0.18, 0.14, 0.04), RED, 0.32, -0.3, 0.95),
    ]
    return [
        slab((1.66, 0.76, 0.87), darker(BLUE, 0.15)),
        slab((1.8, 0.9, 0.08), WOOD, z=0.87, bevel=0.03 * fine),
        on_wall(emblem().placed((0, 0, 0.48), scale=(0.26, 0.5, 0.26)), 2, 0.38),
        post(0.035, 2.3, CHALK, 0.82, 0, 0.95, sides=4),
        canopy(1.25, 0.5, (BLUE, CHALK), 10 if fine else 6).placed((0.82, 0, 3.15)),
        *papers[: 4 if fine else 1],
    ]


@modelled
def nurse_station(fine: bool) -> Parts:
    """A trolley before a folding screen, and the patient's stool 1.3 in front of them."""
    leaf = join(
        slab((0.9, 0.05, 1.6), rgb(0xA8E4DC), z=0.3),
        repeated(slab((0.06, 0.07, 2), STEEL), [-0.45, 0.45]),
    )
    screen = (
        leaf.placed((x, 0.62, 0), heading=turn)
        for x, turn in ((-0.86, 0.3), (0, -0.3), (0.86, 0.3))
    )
    case = join(
        slab((0.5, 0.3, 0.36), CHALK, bevel=0.04 * fine),
        on_wall(red_cross(0.17).placed((0, 0, 0.18), scale=(1, 0.3, 1)), 0, 0.15),
    )
    supplies = [post(0.07, 0.24, TEAL, 0.2, 0, 0.9), post(0.09, 0.12, CREAM, 0.4, -0.1, 0.9)]
    return [
        slab((1.1, 0.55, 0.72), CHALK, z=0.18, bevel=0.04 * fine),
        on_wall(stripes(0, [0.36, 0.56, 0.76], 0.94, 0.14, RED), 0, 0.275),
        repeated(slab((0.1, 0.5, 0.18), IRON), [-0.42, 0.42]),
        case.placed((-0.22, 0, 0.9)),
        *supplies * fine,
        *screen,
        post(0.2, 0.45, STEEL, 0, -1.3, top=0.06),
        post(0.3, 0.1, TEAL, 0, -1.3, 0.45, sides=10 if fine else 5),
    ]


@modelled
def pallet(fine: bool) -> Parts:
    pine = rgb(0xD9A566)
    if not fine:
        return [slab((1.4, 1.4, 0.15), pine)]
    return [
        repeated(slab((1.4, 0.14, 0.11), darker(pine)), 0, [-0.63, 0, 0.63]),
        repeated(slab((0.22, 1.4, 0.04), pine), np.linspace(-0.59, 0.59, 5), 0, 0.11),
    ]
