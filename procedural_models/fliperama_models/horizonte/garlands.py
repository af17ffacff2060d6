"""Flags and bulbs on cords. They have no outline, so nothing collides with them."""

import math

import numpy as np

from fliperama.mesh import Color, Mesh, Vector, join, rgb, shapes
from fliperama.sim import Floats
from fliperama_models.horizonte.kit import (
    BLUE,
    CREAM,
    GREEN,
    IRON,
    PINK,
    RED,
    YELLOW,
    ball,
    patch,
    repeated,
    swept,
    two_sided,
)

PARTY_COLORS = rgb(0xFF6B6B), rgb(0xFFE05A), rgb(0x6BF09A), rgb(0x6BC4FF)


def _cord(start: Vector, end: Vector, spacing: float) -> tuple[Mesh, Floats]:
    """A sagging cord, and the places along it."""
    length = math.dist(start, end)
    share = np.linspace(0, 1, round(length / spacing) + 1)[:, None]
    path = start + np.subtract(end, start) * share - (0, 0, 0.24 * length) * share * (1 - share)
    section = (-0.012, 0), (0, 0.02), (0.012, 0), (-0.012, 0)
    return swept(path, section, IRON).unlined(), path[1:-1]


def bunting(start: Vector, end: Vector) -> Mesh:
    cord, places = _cord(start, end, 0.62)
    outline = shapes.polygon((-0.22, 0), (-0.22, -0.56), (0, -0.38), (0.22, -0.56), (0.22, 0))
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    flag = two_sided(patch(outline, (1, 1, 1, 1), 0)).placed(heading=heading)
    colors = RED, YELLOW, BLUE, GREEN, PINK
    flags = (
        repeated(flag.tinted(color), *places[n :: len(colors)].T) for n, color in enumerate(colors)
    )
    return join(cord, *flags)


def string_lights(start: Vector, end: Vector, colors: tuple[Color, ...] = (CREAM,)) -> Mesh:
    cord, places = _cord(start, end, 0.7)
    bulbs = (
        repeated(ball(0.08, color, (0, 0, -0.07), 6), *places[n :: len(colors)].T)
        for n, color in enumerate(colors)
    )
    return join(cord, join(*bulbs).glowing().unlined())
