"""The road up the hill and the lookout at its top, in the city's own coordinates."""

import math
from dataclasses import replace
from functools import cache

import numpy as np

from fliperama.mesh import Color, Mesh, join, rgb, shapes, solids
from fliperama.sim import Floats
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    STONE,
    WOOD,
    YELLOW,
    Parts,
    ball,
    darker,
    laid,
    modelled,
    patch,
    post,
    repeated,
    slab,
    swept,
)
from fliperama_models.horizonte.plants import CLAY
from fliperama_models.horizonte.streets import ASPHALT, KERB

START = (121, 23)
HALF_WIDTH = 4.5
LOOKOUT, LOOKOUT_RADIUS = (185, 55, 28), 13.5
GAZEBO = (0, 9.2)
"""From the middle of the lookout."""

# The length of each stretch, and the degrees that it turns to the left.
_STRETCHES = ((14, 0), (22, -90), (44, 0), (64.1, 180), (26, 0), (14, 20), (14, -20), (23.6, 0))
_EASING, _SPACING = 14, 2.5


@cache
def centre_line() -> Floats:
    """From the city's edge to the rim of the lookout. It is level at both ends."""
    ends, turned = np.cumsum([(0, 0), *_STRETCHES], axis=0).T
    along = np.linspace(0, ends[-1], round(ends[-1] / _SPACING) + 1)
    middles = (along[1:] + along[:-1]) / 2
    heading = np.radians(np.interp(middles, ends, turned))
    grade = np.clip(np.minimum(middles - 2, ends[-1] - 2 - middles) / _EASING, 0, 1)
    rise = grade / grade.sum() * (LOOKOUT[2] + KERB)
    steps = np.stack([np.cos(heading) * along[1], np.sin(heading) * along[1], rise], axis=1)
    return np.round(np.cumsum([(*START, -KERB), *steps], axis=0), 3)


def _parapet(path: Floats, offset: float, fine: bool) -> Mesh:
    """Its foot goes deep, to meet the slope."""
    left, right = offset - 0.25, offset + 0.25
    coping = (left - 0.06, 0.72), (left - 0.06, 0.9), (right + 0.06, 0.9), (right + 0.06, 0.72)
    ahead = np.gradient(path, axis=0)[:, :2]
    beside = np.stack([ahead[:, 1], -ahead[:, 0], 0 * path[:, 2]], axis=1)
    feet = path + offset * beside / np.linalg.norm(ahead, axis=1, keepdims=True)
    pillars = feet[[*range(0, len(feet) - 2, 4), -1] if fine else [0, -1]]
    if not fine:
        path = path[[*range(0, len(path) - 1, 2), -1]]
    return join(
        swept(path, [(left, -1.6), (left, 0.8)], STONE),
        swept(path, [(right, 0.8), (right, -1.6)], STONE),
        swept(path, coping if fine else [(left, 0.8), (right, 0.8)], CLAY),
        repeated(slab((0.75, 0.75, 2.7), CHALK, z=-1.6), *pillars.T),
    )


@modelled
def hill_road(fine: bool) -> Parts:
    path, edge = centre_line(), HALF_WIDTH + 0.3

    def paint(stretch: Floats, offset: float, width: float, color: Color) -> Mesh:
        line = (offset - width / 2, 0.03), (offset + width / 2, 0.03)
        return swept(stretch, line, color).unlined()

    dashes = paint(path, 0, 0.24, YELLOW)
    dashed = dashes.triangles.reshape(-1, 2, 3)[1::2].reshape(-1, 3)
    return [
        swept(path, [(-edge, -1.5), (-edge, 0), (edge, 0), (edge, -1.5)], ASPHALT),
        replace(dashes, triangles=dashed),
        *(paint(path, side * (HALF_WIDTH - 0.4), 0.14, CHALK) for side in (-1, 1)),
    ]


@modelled
def hill_parapets(fine: bool) -> Parts:
    mouth = math.degrees(math.asin((HALF_WIDTH + 0.25) / LOOKOUT_RADIUS))
    rim = shapes.arc((LOOKOUT[0], LOOKOUT[1]), LOOKOUT_RADIUS, mouth - 90, 270 - mouth, 32)
    return [
        *(_parapet(centre_line()[3:], side * (HALF_WIDTH + 0.25), fine) for side in (-1, 1)),
        _parapet(np.insert(rim, 2, LOOKOUT[2], axis=1), 0, fine),
    ]


def _gazebo(fine: bool) -> Mesh:
    sides = 6
    roof = [(0, 3.7), (3.3, 3.7), (3.3, 3.7), (3.3, 3.9), (3.3, 3.9), (1.4, 4.8), (0, 6)]
    column = join(
        post(0.16, 3.6, CHALK, z=0.15, sides=8 if fine else 4), slab((0.45, 0.45, 0.5), CHALK)
    )
    return join(
        post(3.1, 0.15, STONE, sides=sides),
        column.placed((0, 2.6, 0)).radial(sides),
        solids.lathe(roof, CLAY, sides).faceted(),
        ball(0.22, YELLOW, (0, 0, 6.05)),
        ball(0.3, CREAM, (0, 0, 3.55), 9).lamp().unlined(),
    )


@modelled
def lookout(fine: bool) -> Parts:
    """About its own middle. The road comes in from the south."""
    navy, sand = rgb(0x434A60), rgb(0xE0CBA4)
    rings = (13.4, sand), (10.2, navy), (9.8, CREAM), (5.4, navy), (5.1, sand)
    compass = laid(
        *(
            patch(shapes.oval((0, 0), radius, 32), color, 1 + n / 2)
            for n, (radius, color) in enumerate(rings)
        ),
        patch(shapes.moved(shapes.star((0, 0), 3.4, 1, 4), turn=45), CLAY, 4),
        patch(shapes.star((0, 0), 4.9, 1.1, 4), navy, 5),
        patch(shapes.oval((0, 0), 0.6, 12), YELLOW, 6),
    )
    gate = join(
        repeated(slab((0.4, 0.4, 5.8), WOOD), [-4.75, 4.75]),
        slab((10.6, 0.3, 0.3), WOOD, z=5.5),
        slab((5.4, 0.44, 1.3), darker(BLUE, 0.3), z=4.9, bevel=0.08 * fine),
    )
    return [
        post(LOOKOUT_RADIUS + 1.6, 10, rgb(0xB8B2A6), z=-10, sides=32, top=LOOKOUT_RADIUS + 0.2),
        compass,
        _gazebo(fine).placed((*GAZEBO, 0)),
        gate.placed((0, -12.7, 0)),
    ]
