"""Shapes for the flat horizon behind each world."""

import numpy as np

from fliperama.mesh import Color, Drawing, Gradient, Mesh, Model, faded, join, shapes
from fliperama.sim import Stream

HALF_WIDTH = 12.0


def ridge(drawing: Drawing, peaks: int, height: float, color: Color, haze: Color) -> None:
    """A jagged range that fades into the haze at its foot."""
    random = Stream(peaks, "ridge").uniforms
    count = 2 * peaks + 1
    x = np.linspace(-HALF_WIDTH, HALF_WIDTH, count) + random(count, -4, 4) / peaks
    z = height * np.where(np.arange(count) % 2, random(count, 0.6, 1), random(count, 0.15, 0.4))
    outline = shapes.polygon((x[0], 0), *zip(x.tolist(), z.tolist(), strict=True), (x[-1], 0))
    drawing.fill(outline, Gradient.vertical(height, color, 0, haze))


def towers(drawing: Drawing, count: int, height: float, color: Color, haze: Color) -> None:
    random = Stream(count, "towers").uniform
    for x in np.linspace(-HALF_WIDTH, HALF_WIDTH, count).tolist():
        tall, wide = height * random(0.3, 1), random(0.6, 1.1) * 2 * HALF_WIDTH / count
        drawing.fill(
            shapes.rectangle((x, tall / 2), (wide, tall)), Gradient.vertical(tall, color, 0, haze)
        )


def clouds(drawing: Drawing, color: Color) -> None:
    for x, z, size in (
        (-6.2, 1.1, 1.0),
        (-3.3, 1.45, 0.8),
        (-0.9, 1.9, 0.7),
        (1.5, 2.6, 0.9),
        (4.4, 1.3, 1.1),
        (8, 1.0, 0.8),
    ):
        puff = Drawing().fill(shapes.rectangle((0, 0), (1.5, 0.22), 0.1), color)
        for across, radius in ((-0.35, 0.2), (0.0, 0.29), (0.36, 0.18)):
            puff.fill(shapes.oval((across, radius - 0.1), radius, 20), color)
        drawing.stamp(puff, (x, z), scale=size)


def sun(drawing: Drawing, at: tuple[float, float], radius: float, color: Color) -> None:
    drawing.fill(shapes.oval(at, radius * 1.5), faded(color, 0.2)).fill(
        shapes.oval(at, radius), color
    )


def under_sky(drawing: Drawing, haze: Color, middle: Color, zenith: Color) -> Model:
    """The track's camera looks down, so its sky has to start well below the true horizon."""
    heights = (0, 0.9, 2.6, 30)
    points = np.array([[(x, z) for x in (-HALF_WIDTH, HALF_WIDTH)] for z in heights], float)
    colors = np.array([[color] * 2 for color in (haze, middle, zenith, zenith)])
    return Model(
        lambda light: join(Mesh.color_grid(points, colors), drawing.mesh(0.015 * light)), flat=True
    )
