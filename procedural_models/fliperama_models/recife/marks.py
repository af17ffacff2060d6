"""The aiming mark, and the icons of the cards."""

from collections.abc import Callable
from functools import cache

import numpy as np

from fliperama.mesh import BLACK, WHITE, Drawing, Gradient, Model, faded, mix, rgb, shapes
from fliperama_models.recife import backdrop, creatures


def reticle() -> Model:
    corners = [
        shapes.moved(shapes.stroke(shapes.arc((0, 0), 22, 18, 72, 6), 4), turn=90 * n)
        for n in range(4)
    ]
    art = Drawing().outlined([*corners, shapes.oval((0, 0), 3, 12)], WHITE, rgb(0x20304A), 2)
    return Model(art.mesh(), flat=True)


@cache
def creature_icon(species: str, color: str = "") -> Callable[[], Drawing]:
    return lambda: creatures.design(species, color).art


@cache
def backdrop_icon(name: str) -> Callable[[], Drawing]:
    def art() -> Drawing:
        waters, frame = backdrop.WATERS[name], shapes.rectangle((0, 0), (2, 2), 0.35)
        drawing = Drawing().outlined(
            [frame], Gradient.vertical(0.9, waters[0], -0.7, waters[4]), WHITE, 0.06
        )
        shaft = shapes.polygon((-0.6, 1), (-0.3, 1), (0.6, -0.6), (0, -0.6))
        drawing.fill(shapes.within(shaft, frame), faded(WHITE, 0.25))
        for at, size in (((-0.6, -1), (0.8, 0.6)), ((0.6, -1), (0.9, 0.4))):
            drawing.fill(shapes.within(shapes.oval(at, size), frame), mix(waters[5], BLACK, 0.4))
        return drawing

    return art


_METALS = (
    (0xF5B27A, 0xB5622B), (0xF7FAFF, 0x93A5C2), (0xFFF08A, 0xF0A01E),
    (0xFFF2FA, 0xF08FD0), (0xE6FFFF, 0x35C4F0),
)  # fmt: skip


@cache
def medal_icon(medal: int) -> Callable[[], Drawing]:
    """From 0, bronze. Each has a more ornate rim than the last, so colour is not all that tells."""

    def art() -> Drawing:
        light, dark = map(rgb, _METALS[medal])
        ink, drawing = mix(dark, BLACK, 0.45), Drawing()
        for side, color in ((-1, 0x2B7BFF), (1, 0xFF5D73)):
            ribbon = shapes.polygon((0, 0), (0.85, -1.1), (0.45, -1.05), (0.25, -1.4), (-0.3, -0.3))
            drawing.outlined([shapes.moved(ribbon, scale=(side, 1))], rgb(color), ink, 0.05)
        rim = shapes.star((0, 0), 0.95, 0.92 - 0.06 * medal, 12)
        drawing.outlined([rim], Gradient.vertical(0.9, light, -0.9, dark), ink, 0.06)
        drawing.fill(shapes.oval((0, 0), 0.58), Gradient.vertical(0.6, dark, -0.9, light))
        gem = shapes.polygon((-0.44, 0.1), (0, -0.46), (0.44, 0.1), (0.24, 0.34), (-0.24, 0.34))
        star = shapes.star((0, 0), 0.48, 0.22)
        emblem = (star, star, star, shapes.oval((0, 0), 0.34), gem)[medal]
        return drawing.outlined([emblem], WHITE, ink, 0.035)

    return art


def padlock_icon() -> Drawing:
    shackle = shapes.stroke(shapes.arc((0, 0.2), (0.42, 0.6), -10, 190), 0.22)
    return Drawing().fill(shackle, WHITE).fill(shapes.rectangle((0, -0.4), (1.4, 1.1), 0.2), WHITE)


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
