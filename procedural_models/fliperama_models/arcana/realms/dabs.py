"""Small marks that several floors are strewn with."""

from fliperama.mesh import Drawing, rgb, shapes
from fliperama_models.arcana.realms.canvas import dab


def tuft(shadow: int, blade: int, opacity: float = 1.0) -> Drawing:
    blades = [
        (
            shapes.stroke(
                shapes.curve((x * 0.35, 0), (x * 0.55, top * 0.55), (x, top), steps=2),
                0.26,
                0.2,
                0.03,
            ),
            rgb(blade, opacity),
        )
        for x, top in ((-0.75, 0.75), (0.05, 1.2), (0.8, 0.85))
    ]
    return dab((shapes.oval((0.05, -0.05), (0.7, 0.2), 10), rgb(shadow, 0.6 * opacity)), *blades)


def pebble(shadow: int, stone: int, light: int) -> Drawing:
    shape = shapes.blob((-1, -0.4), (0.3, -0.7), (1.1, -0.2), (0.6, 0.7), (-0.6, 0.7))
    return dab(
        (shapes.moved(shape, (0.12, -0.25)), rgb(shadow, 0.8)),
        (shape, rgb(stone)),
        (shapes.moved(shape, (-0.15, 0.2), scale=0.55), rgb(light)),
    )


def crack(color: int, opacity: float = 0.7) -> Drawing:
    ink = rgb(color, opacity)
    return dab(
        (
            shapes.stroke(
                [(-1, 0.4), (-0.45, 0.1), (-0.1, 0.2), (0.3, -0.2), (1, -0.35)], 0.03, 0.13, 0.02
            ),
            ink,
        ),
        (shapes.stroke([(-0.1, 0.2), (0.2, 0.45), (0.5, 0.5)], 0.09, 0.02), ink),
    )


def glint(color: int, opacity: float) -> Drawing:
    return dab((shapes.star((0, 0), 1, 0.28, 4), rgb(color, opacity)))


def fleck(color: int, opacity: float) -> Drawing:
    return dab((shapes.oval((0, 0), (1, 0.55), 10), rgb(color, opacity)))
