"""Flat art that lies on the road or stands on it, and the pictures of particles."""

import math
from dataclasses import replace

import numpy as np

from fliperama.mesh import WHITE, Drawing, Gradient, Mesh, Model, faded, glows, rgb, shapes
from fliperama.sim import Floats
from fliperama_models.squadx import icons

_PICTURE_SIZE = 96


def _laid_down(drawing: Drawing) -> Model:
    mesh = drawing.mesh()
    level = [0, 2, 1]
    return Model(
        replace(mesh, positions=mesh.positions[:, level], normals=mesh.normals[:, level]), flat=True
    )


def _tiling(drawing: Drawing) -> Model:
    """Smoothed only at its sides, so that no seam shows between one and the next along Y."""
    model = _laid_down(drawing)
    return replace(model, meshes=replace(model.mesh, normals=model.mesh.normals * (1, 0, 0)))


def danger_ring() -> Model:
    """The sights over a place where something will land. One unit in radius."""
    drawing = Drawing()
    for start in (0, 180):
        drawing.fill(shapes.stroke(shapes.arc((0, 0), 0.96, start, start + 180, 16), 0.09), WHITE)
    for turn in range(0, 360, 90):
        drawing.fill(
            shapes.moved(shapes.polygon((0.62, 0), (1.14, -0.16), (1.14, 0.16)), turn=turn), WHITE
        )
    return _laid_down(drawing)


def danger_strip() -> Model:
    """A unit square of a lane that will be hit, hatched. It tiles along Y."""
    square = shapes.rectangle((0, 0), (1, 1))
    drawing = Drawing().fill(square, rgb(0x505050, 0.4))
    for y in (-1.0, -0.5, 0.0, 0.5, 1.0):
        stripe = shapes.within(
            shapes.polygon((-0.5, y - 0.6), (0.5, y + 0.35), (0.5, y + 0.6), (-0.5, y - 0.35)),
            square,
        )
        if len(stripe) > 2:
            drawing.fill(stripe, faded(WHITE, 0.75))
    for x in (-0.48, 0.48):
        drawing.fill(shapes.rectangle((x, 0), (0.04, 1)), WHITE)
    return _tiling(drawing)


def safe_strip() -> Model:
    """A unit square of the way out: an arrow, never hatching."""
    arrow = shapes.polygon((-0.3, -0.2), (0, 0.02), (0.3, -0.2), (0.3, 0.0), (0, 0.22), (-0.3, 0.0))
    return _tiling(
        Drawing()
        .fill(shapes.rectangle((0, 0), (1, 1)), faded(WHITE, 0.28))
        .fill(arrow, faded(WHITE, 0.85))
    )


def ice_sheet() -> Model:
    """A unit square of glazed road, with glints. It tiles along Y."""
    drawing = Drawing().fill(shapes.rectangle((0, 0), (1, 1)), rgb(0x5FE6FF, 0.6))
    for x, y, width in (
        (-0.3, -0.2, 0.03),
        (-0.25, -0.15, 0.01),
        (0.05, 0.2, 0.02),
        (0.33, -0.1, 0.035),
    ):
        glint = shapes.polygon((0, 0), (width, 0), (width + 0.09, 0.5), (0.09, 0.5))
        drawing.fill(shapes.moved(glint, (x, y - 0.25)), faded(WHITE, 0.8))
    for x in (-0.49, 0.49):
        drawing.fill(shapes.rectangle((x, 0), (0.02, 1)), WHITE)
    return _tiling(drawing)


def sheet() -> Model:
    """A plain unit square."""
    return _laid_down(Drawing().fill(shapes.rectangle((0, 0), (1, 1)), WHITE))


def tracer() -> Model:
    """A unit long and wide, flying along +Y with its head at the origin."""
    dart, rim = shapes.polygon((0, 0), (-0.5, -0.12), (0, -1), (0.5, -0.12)), rgb(0xFF9E5C)
    drawing = Drawing().fill(
        shapes.moved(dart, (0, 0.03), scale=(1.6, 1.03)),
        Gradient.vertical(-0.3, rim, -1, faded(rim, 0.2)),
    )
    return _laid_down(drawing.fill(shapes.moved(dart, scale=(0.85, 0.8)), WHITE))


def pane() -> Model:
    """An upright unit sheet of light on z = 0, densest at its foot: a gate's, or a shield's."""
    points = np.array([[(x, z) for x in (-0.5, 0.5)] for z in (0, 0.45, 1)], float)
    colors = np.array([[(1, 1, 1, alpha)] * 2 for alpha in (0.92, 0.7, 0.5)])
    return Model(Mesh.color_grid(points, colors), flat=True)


def footing() -> Model:
    """Nothing but a contact shadow one unit in radius, for many kinds of figure to share."""
    corners = np.array([(0, 0, -1), (1e-3, 0, -1), (0, 1e-3, -1)], float)
    speck = Mesh.of(corners, corners, WHITE, np.array([(0, 1, 2)]))
    return Model(speck.unlined(), shadow_radius=1)


def pictures() -> dict[str, Floats]:
    size = _PICTURE_SIZE
    puff = Drawing()
    for shade, lift, shrink in ((rgb(0xC4C4CF), 0.0, 1.0), (WHITE, 0.08, 0.86)):
        for n in range(6):
            centre = 0.5 * math.cos(n * 1.05), 0.5 * math.sin(n * 1.05) + lift
            puff.fill(shapes.oval(centre, (0.42 + 0.07 * (n % 2)) * shrink), shade)
        puff.fill(shapes.oval((0, lift), 0.5), shade)
    flash = (
        Drawing()
        .fill(shapes.star((0, 0), 1, 0.42, 7), faded(WHITE, 0.8))
        .fill(shapes.oval((0, 0), 0.4), WHITE)
    )
    chip = Drawing().outlined(
        [shapes.polygon((-1, -0.3), (0.2, -0.6), (1, 0.2), (-0.4, 0.6))], WHITE, rgb(0x404050), 0.14
    )
    flame = Drawing().fill(
        shapes.blob((0.1, 1.5), (-0.9, -0.2), (-0.5, -1), (0.5, -1), (0.9, -0.1)),
        Gradient.vertical(1, rgb(0xFF4A2B), -1, rgb(0xFF9A2E)),
    )
    flame.fill(shapes.blob((0, 0.5), (-0.55, -0.6), (0, -1.05), (0.55, -0.6)), rgb(0xFFE866))
    bolt = (
        Drawing()
        .outlined([shapes.star((0, 0), 1, 0.55, 4)], rgb(0xFF2D4B), rgb(0x3A0A1A), 0.14)
        .fill(shapes.oval((0, 0), 0.32), WHITE)
    )
    drawn = {
        "puff": puff,
        "flash": flash,
        "chip": chip,
        "flame": flame,
        "alert": icons.alert(),
        "bolt": bolt,
        "spikes": icons.spikes(),
        "star": icons.gold_star(),
    }
    return {name: art.rasterize(size) for name, art in drawn.items()} | {
        "dot": glows.dot(size),
        "glow": glows.glow(size),
        "ring": glows.ring(size, 0.12),
        "sparkle": glows.sparkle(size),
    }
