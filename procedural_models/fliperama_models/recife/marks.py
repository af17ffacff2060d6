"""The aiming mark, and the icons of the cards."""

import numpy as np

from fliperama.mesh import WHITE, Drawing, Gradient, Model, rgb, shapes
from fliperama_models.recife import creatures


def reticle() -> Model:
    corners = [
        shapes.moved(shapes.stroke(shapes.arc((0, 0), 22, 18, 72, 6), 4), turn=90 * n)
        for n in range(4)
    ]
    art = Drawing().outlined([*corners, shapes.oval((0, 0), 3, 12)], WHITE, rgb(0x20304A), 2)
    return Model(art.mesh(), flat=True)


def bluefish_icon() -> Drawing:
    return creatures.bluefish_design().art


def clownfish_icon() -> Drawing:
    return creatures.clownfish_design().art


def turtle_icon() -> Drawing:
    return creatures.turtle_design().art


def seahorse_icon() -> Drawing:
    return creatures.seahorse_design().art


def wave_icon() -> Drawing:
    back = shapes.curve(
        (1, -0.8), (0.98, -0.45), (0.5, -0.4), (0.15, -0.05), (0.3, 0.3), (0.72, 0.28)
    )
    crest = shapes.curve(
        (0.72, 0.28), (0.5, 0.72), (-0.05, 0.84), (-0.6, 0.45), (-0.92, -0.25), (-1, -0.8)
    )
    art = Drawing().fill(
        np.vstack([back, crest[1:]]), Gradient.vertical(0.8, rgb(0x6FE6FF), -0.8, rgb(0x1E78E8))
    )
    art.fill(shapes.stroke(crest[:21], 0.26, 0.24, 0.14, 0.04), WHITE)
    for spot, radius in (((0.82, 0.12), 0.12), ((0.55, 0.2), 0.12), ((0.95, 0.5), 0.07)):
        art.fill(shapes.oval(spot, radius, 12), WHITE)
    return art.fill(
        shapes.stroke(shapes.curve((-0.55, -0.55), (-0.35, -0.05), (-0.1, 0.25)), 0.1, 0.03),
        rgb(0xC9F6FF),
    )


def star_icon() -> Drawing:
    shape = shapes.rounded(shapes.star((0, 0), 1, 0.52), 2, cut=0.12)
    art = Drawing().outlined(
        [shape], Gradient.vertical(0.9, rgb(0xFFF08A), -0.8, rgb(0xFFA826)), rgb(0xD9770F), 0.06
    )
    return art.fill(
        shapes.moved(shapes.oval((-0.2, 0.2), (0.17, 0.09), 12), turn=15), rgb(0xFFFFFF, 0.75)
    )
