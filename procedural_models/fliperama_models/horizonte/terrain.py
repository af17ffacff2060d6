"""The land round the city, in the city's own coordinates: slopes, a hill, cliffs and headlands."""

import math
from dataclasses import replace
from functools import cache

import numpy as np

from fliperama.mesh import Mesh, grid_triangles, join, normalized, rgb
from fliperama.sim import Floats
from fliperama_models.horizonte import beach
from fliperama_models.horizonte.hill_road import (
    HALF_WIDTH,
    LOOKOUT,
    LOOKOUT_RADIUS,
    START,
    centre_line,
)  # fmt: skip
from fliperama_models.horizonte.kit import CHALK, Parts, darker, laid, modelled, slab, stripes
from fliperama_models.horizonte.streets import PAVING

STREET_EDGE, VERGE_EDGE, BEACH_END = 121, 124, 132
_SHORE = -STREET_EDGE - beach.PROMENADE_WIDTH - beach.SAND_WIDTH

# The grid is fine where people can go, and has a line on each edge of the flat ground.
_FAR = np.array([8, 18, 32, 50, 75, 110, 160, 240, 360])
_XS = np.concatenate([
    np.arange(-236, -171, 4), [-167.5, _SHORE], np.linspace(-158, -STREET_EDGE, 9),
    np.linspace(-116, 120, 48), np.arange(VERGE_EDGE, 229, 4), 228 + _FAR,
])  # fmt: skip
_NORTH = np.concatenate([np.arange(0, 161, 4), 160 + _FAR])
_YS = np.concatenate([-_NORTH[:0:-1], _NORTH])
_CHUNK = 16


def _ease(value: Floats, start: float, end: float) -> Floats:
    share = np.clip((value - start) / (end - start), 0, 1)
    eased: Floats = share * share * (3 - 2 * share)
    return eased


def _swell(x: Floats, y: Floats, size: float) -> Floats:
    """Smooth noise from -1 to 1, with humps about `size` apart."""
    u, v = x * (6.28 / size), y * (6.28 / size)
    noise: Floats = (np.sin(u + 1.7 * np.sin(0.6 * v)) + np.sin(v + 1.3 * np.sin(0.7 * u + 2))) / 2
    return noise


def past_town(x: Floats, y: Floats) -> Floats:
    """How far a place lies beyond the pavements and the beach."""
    toe = BEACH_END - (BEACH_END - VERGE_EDGE) * _ease(x, -STREET_EDGE, -100)
    return np.hypot(np.maximum(np.abs(y) - toe, 0), np.maximum(x - VERGE_EDGE, 0))


def past_cliff(x: Floats, y: Floats) -> Floats:
    """How far a place lies beyond the foot of the cliffs. It is negative below them."""
    foot = 135 + 9 * _ease(x, -160, -115)
    corner = 0.707 * (x + np.abs(y - 5) - 282)
    beyond: Floats = np.maximum.reduce([np.abs(y) - foot, x - 209, corner]) + 2 * _swell(x, y, 47)
    return beyond


def from_road(x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """The distance to the middle of the hill road, and the road's height there."""
    distance, level = np.full(x.shape, 99.0), np.zeros(x.shape)
    near, line = (x > STREET_EDGE) & (x < 220) & (np.abs(y) < 85), centre_line()
    squares = (x[near, None] - line[:, 0]) ** 2 + (y[near, None] - line[:, 1]) ** 2
    weights = 1 / (squares + 4) ** 2
    weights *= weights
    distance[near] = np.sqrt(squares.min(axis=1))
    level[near] = weights @ line[:, 2] / weights.sum(axis=1)
    return distance, level


def from_lookout(x: Floats, y: Floats) -> Floats:
    return np.hypot(x - LOOKOUT[0], y - LOOKOUT[1]) - LOOKOUT_RADIUS


def height(x: Floats, y: Floats) -> Floats:
    out, cliff = past_town(x, y), past_cliff(x, y)
    slopes = _ease(out, 0, 26) * (4.5 + 1.3 * _swell(x, y, 38))
    hill = 22 * _ease(x, VERGE_EDGE, 190) * (1 - 0.75 * _ease(np.abs(y - 50), 15, 160))
    rock = _ease(cliff, 0, 10) * (17 + 4 * _swell(x, y, 90))
    uplands = _ease(cliff, 10, 110) * (20 + 12 * _swell(x, y, 210))
    shelf = beach.SEA_BED * np.clip((_SHORE - x) / beach.SHELF, 0, 1)
    land = shelf + (slopes + hill + rock + uplands) * _ease(x, -234, -198)
    distance, level = from_road(x, y)
    land += (level - 0.4 - land) * (1 - _ease(distance, HALF_WIDTH + 3, 20))
    ceiling = LOOKOUT[2] - 0.4 + 3 * np.maximum(from_lookout(x, y) - 5, 0)
    heights: Floats = np.round(np.minimum(land, ceiling), 2)
    return heights


def _colors(x: Floats, y: Floats, z: Floats, upness: Floats) -> Floats:
    colors = np.zeros((*x.shape, 4)) + rgb(0x9BD672)
    for code, share in (
        (0x62B45C, _ease(past_town(x, y) + 7 * _swell(x, y, 23), 2, 18)),
        (0x86C866, _ease(_swell(y, x, 31), 0.1, 0.6) * 0.8),
        (0x449A50, 1 - _ease(upness, 0.7, 0.86)),
        (0x3C8C50, _ease(past_cliff(x, y), 0, 12)),
        (0xF0D08A, (1 - _ease(x, -136, -124)) * (1 - _ease(z, 0.2, 2))),
        (0x8C8A98, (1 - _ease(upness, 0.55, 0.72)) * _ease(past_cliff(x, y), -4, 0)),
    ):
        colors += (rgb(code) - colors) * share[..., None]
    return colors


@cache
def chunks() -> tuple[Mesh, ...]:
    """The land in squares, so that those out of sight are not drawn."""
    x, y = np.meshgrid(_XS, _YS)
    z = height(x, y)
    north, east = np.gradient(z, _YS, _XS)
    normals = normalized(np.stack([-east, -north, np.ones_like(z)], axis=-1))
    land = Mesh.of(
        np.stack([x, y, z], axis=-1).reshape(-1, 3),
        normals.reshape(-1, 3),
        _colors(x, y, z, normals[..., 2]).reshape(-1, 4),
        grid_triangles(*z.shape),
    ).unlined()
    cells = land.triangles.reshape(len(_YS) - 1, len(_XS) - 1, 2, 3)
    middle_x, middle_y = np.meshgrid((_XS[1:] + _XS[:-1]) / 2, np.abs(_YS[1:] + _YS[:-1]) / 2)
    edge = np.where(middle_x < -STREET_EDGE, BEACH_END, VERGE_EDGE)
    wild = (middle_x > VERGE_EDGE) | (middle_y > edge)
    squares = (
        np.s_[row : row + _CHUNK, column : column + _CHUNK]
        for row in range(0, len(_YS), _CHUNK)
        for column in range(0, len(_XS), _CHUNK)
    )
    return tuple(
        replace(land, triangles=cells[square][wild[square]].reshape(-1, 3)).compacted()
        for square in squares
        if wild[square].any()
    )


@modelled
def verge(fine: bool) -> Parts:
    """The pavement outside the outer streets, with a gap for the hill road."""
    width, middle = VERGE_EDGE - STREET_EDGE, (STREET_EDGE + VERGE_EDGE) / 2
    mouth = START[1] - HALF_WIDTH, START[1] + HALF_WIDTH
    # Where each starts and ends, and its quarter turns from the south side.
    strips = (
        (-STREET_EDGE, VERGE_EDGE, 0), (-STREET_EDGE, mouth[0], 1),
        (mouth[1], STREET_EDGE, 1), (-VERGE_EDGE, STREET_EDGE, 2),
    )  # fmt: skip
    parts = []
    for start, end, turns in strips:
        length, along = end - start, (start + end) / 2
        marks = laid(
            stripes(along, width / 2 - 0.17, length, 0.34, CHALK, 2),
            stripes(
                np.arange(start + 1, end, 1.8 if fine else 7.2),
                0,
                0.05,
                width,
                darker(PAVING, 0.14),
            ),
        )
        strip = join(slab((length, width, 1), PAVING, along, 0, -1), marks)
        parts.append(strip.placed((0, -middle, 0)).placed(heading=turns * math.pi / 2))
    return parts
