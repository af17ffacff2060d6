"""Markers and glows, to be tinted."""

import math

import numpy as np

from fliperama.mesh import (
    CLEAR,
    WHITE,
    Clip,
    Drawing,
    Gradient,
    Mesh,
    Model,
    Move,
    Skeleton,
    grid_triangles,
    join,
    rgb,
    shapes,
    wave,
)


def _rings(opacity_by_radius: dict[float, float], sides: int) -> Mesh:
    radii, opacities = np.array(list(opacity_by_radius.items())).T
    colors = np.ones((len(radii), sides + 1, 4))
    colors[..., 3] = opacities[:, None]
    circles = shapes.arc((0, 0), 1, 0, 360, sides) * radii[:, None, None]
    return Mesh.color_grid(circles, colors).placed(pitch=-math.pi / 2)


def plate() -> Drawing:
    """The board of a work ring's sign, which points down at it."""
    parts = (
        shapes.rectangle((0, 0.03), (2, 0.66), 0.14),
        shapes.polygon((-0.14, -0.28), (0, -0.46), (0.14, -0.28)),
    )
    frame = Drawing().fill(shapes.rectangle((0, 0), (2.1, 1.05)), CLEAR)
    return frame.outlined(
        parts, Gradient.vertical(0.36, rgb(0xD0D0D0), -0.4, rgb(0x8C8C8C)), WHITE, 0.04
    )


def light_pool() -> Model:
    return Model(_rings({0: 1, 0.45: 0.6, 1: 0}, 12), flat=True)


def work_ring() -> Model:
    """A bright ring of radius 1, a wall of light that stands on it, and a pulse from its middle."""
    skeleton = Skeleton()
    pulse, wall = skeleton.add("pulse", (0, 0, 0)), skeleton.add("wall", (0, 0, 0))
    circle = shapes.arc((0, 0), 1, 0, 360, 20)
    corners = np.concatenate([np.insert(circle, 2, z, axis=1) for z in (0, 0.5)])
    colors = np.repeat([(*WHITE[:3], 0.8), (*WHITE[:3], 0)], len(circle), axis=0)
    mesh = join(
        _rings({0: 0.1, 0.86: 0.35, 0.88: 1, 1: 1, 1.02: 0.4, 1.2: 0}, 20),
        _rings({0.7: 0, 0.88: 0.7, 0.9: 0}, 20).on(pulse),
        Mesh.of(corners, 0 * corners, colors, grid_triangles(2, len(circle))).on(wall),
    )
    glow = Clip(
        "glow",
        1.8,
        lambda phase: {
            pulse: Move(scale=0.1 + phase),
            wall: Move(scale=(1, 1, 1 + 0.25 * wave(phase))),
        },
    )
    return Model(mesh, skeleton, (glow,), flat=True)
