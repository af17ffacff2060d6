"""Flat drawings for sprites and icons."""

from fliperama.mesh import CLEAR, WHITE, Drawing, Gradient, rgb, shapes

_INK, _RED = rgb(0x15161D), rgb(0xFF2E3A)


def block() -> Drawing:
    return Drawing().fill(shapes.rectangle((0, 0), (2, 2)), WHITE)


def ray() -> Drawing:
    """A length of laser. Its dark edges show against the sky, and its core against the towers."""
    return (
        Drawing()
        .fill(shapes.rectangle((0, 0), (2, 2)), rgb(0x1F4FA8))
        .fill(shapes.rectangle((0, 0), (2, 1)), WHITE)
    )


def puff() -> Drawing:
    """Its lobes are shaded, so that a heap of them in one tint still has form."""
    art = Drawing()
    for x, y, radius in ((0.1, 0.45, 0.52), (-0.5, -0.2, 0.5), (0.5, -0.15, 0.5), (0, -0.1, 0.6)):
        art.fill(shapes.oval((x, y), radius), rgb(0xE0C4C4))
        art.fill(shapes.oval((x - 0.1 * radius, y + 0.14 * radius), radius * 0.82), WHITE)
    return art


def gull() -> Drawing:
    wing = shapes.stroke([(0, -0.3), (0.25, 0.15), (0.55, 0.3), (1, 0.05)], 0.24, 0.16, 0.03)
    return Drawing().fill(wing, WHITE).fill(shapes.moved(wing, scale=(-1, 1)), WHITE)


def flash() -> Drawing:
    return (
        Drawing()
        .fill(shapes.star((0, 0), 1, 0.42, 7), rgb(0xFFB43D))
        .fill(shapes.star((0, 0), 0.62, 0.3, 7), WHITE)
    )


def slug() -> Drawing:
    """The hero's bullet, flying to the right: pale and round-nosed."""
    return Drawing().fill(
        shapes.stroke([(-1, 0), (0.75, 0)], 0.04, 0.42),
        Gradient.vertical(0.2, rgb(0xFFFFFF), -0.2, rgb(0xFFE27A)),
    )


def dart() -> Drawing:
    """An enemy's bullet: red, inked and pointed, as nothing friendly is."""
    art = Drawing().outlined(
        [shapes.polygon((1, 0), (0.1, 0.48), (-1, 0), (0.1, -0.48))], _RED, _INK, 0.12
    )
    return art.fill(shapes.polygon((0.55, 0), (0.1, 0.2), (-0.4, 0), (0.1, -0.2)), WHITE)


def alert() -> Drawing:
    art = Drawing().outlined(
        [shapes.rounded(shapes.polygon((-1, -0.8), (1, -0.8), (0, 1)), 2, cut=0.1)], _RED, _INK, 0.1
    )
    return art.fill(shapes.stroke([(0, 0.38), (0, -0.15)], 0.26, 0.16), WHITE).fill(
        shapes.oval((0, -0.5), 0.13), WHITE
    )


def chevron() -> Drawing:
    return Drawing().outlined(
        [shapes.polygon((-0.7, 0.9), (0.8, 0), (-0.7, -0.9), (-0.25, 0))], WHITE, _INK, 0.12
    )


def heart() -> Drawing:
    red = rgb(0xFF4A4F)
    art = Drawing().fill(shapes.polygon((-0.9, 0.08), (0, -0.95), (0.9, 0.08), (0, 0.5)), red)
    return art.fill(shapes.oval((-0.46, 0.38), 0.53), red).fill(
        shapes.oval((0.46, 0.38), 0.53), red
    )


def hourglass() -> Drawing:
    cyan, art = rgb(0x5CE8FF), Drawing()
    for side in (-1, 1):
        art.fill(shapes.polygon((-0.58, 0.75 * side), (0.58, 0.75 * side), (0, -0.1 * side)), cyan)
        art.fill(shapes.rectangle((0, 0.86 * side), (1.5, 0.24), 0.08), WHITE)
    return art


def skull() -> Drawing:
    art = (
        Drawing()
        .fill(shapes.oval((0, 0.2), (0.9, 0.8)), WHITE)
        .fill(shapes.rectangle((0, -0.62), (1, 0.7), 0.15), WHITE)
    )
    for x in (-0.38, 0.38):
        art.fill(shapes.oval((x, 0.1), 0.25), _INK)
    return art.fill(shapes.polygon((0, -0.15), (-0.12, -0.42), (0.12, -0.42)), _INK)


def padlock() -> Drawing:
    shackle = shapes.stroke(
        [(-0.45, 0), *shapes.arc((0, 0.4), 0.45, 180, 0).tolist(), (0.45, 0)], 0.24
    )
    return Drawing().fill(shackle, WHITE).fill(shapes.rectangle((0, -0.4), (1.5, 1.15), 0.2), WHITE)


def leap() -> Drawing:
    art = Drawing().fill(shapes.rectangle((0, 0), (2, 2)), CLEAR)
    return art.fill(
        shapes.polygon(
            (0, 0.95), (-0.85, 0), (-0.3, 0), (-0.3, -0.9), (0.3, -0.9), (0.3, 0), (0.85, 0)
        ),
        WHITE,
    )


def roll() -> Drawing:
    """A figure tucked into a ball, with the wind behind it."""
    art = Drawing().fill(shapes.stroke(shapes.arc((0.3, 0), 0.52, 75, 320), 0.3, 0.34, 0.2), WHITE)
    art.fill(shapes.oval((0.72, 0.16), 0.27), WHITE).fill(
        shapes.rectangle((0, -0.88), (2, 0.12), 0.05), WHITE
    )
    for y, left in ((0.4, -0.85), (0.05, -1), (-0.3, -0.85)):
        art.fill(shapes.stroke([(left, y), (-0.58, y)], 0.12), WHITE)
    return art


def hanger() -> Drawing:
    art = Drawing().fill(
        shapes.stroke([(0, 0.15), *shapes.arc((0, 0.55), 0.26, -60, 180).tolist()], 0.16), WHITE
    )
    for side in (-1, 1):
        art.fill(
            shapes.moved(shapes.stroke([(0, 0.15), (0.92, -0.5)], 0.17), scale=(side, 1)), WHITE
        )
    return art.fill(shapes.stroke([(-0.92, -0.52), (0.92, -0.52)], 0.17), WHITE)


def _gun(*parts: tuple[float, float, float, float]) -> Drawing:
    """From each part's centre and size."""
    art = Drawing()
    for x, y, width, height in parts:
        art.fill(shapes.rectangle((x, y), (width, height), 0.04), WHITE)
    return art


def shotgun() -> Drawing:
    return _gun((0.25, 0.2, 1.5, 0.2), (0.3, -0.04, 0.6, 0.2), (-0.68, -0.02, 0.64, 0.42))


def submachine_gun() -> Drawing:
    one = (0, 0.2, 0.9, 0.32), (0.6, 0.24, 0.36, 0.13), (-0.1, -0.15, 0.2, 0.6)
    return _gun(*((x + by, y + by * 1.9, w, h) for by in (-0.22, 0.22) for x, y, w, h in one))


def sniper() -> Drawing:
    return _gun(
        (0.4, 0.06, 1.2, 0.12),
        (-0.35, 0, 0.9, 0.26),
        (-0.1, 0.34, 0.6, 0.2),
        (-0.82, -0.12, 0.36, 0.46),
    )


def launcher() -> Drawing:
    return _gun(
        (0.35, 0.2, 1.3, 0.4), (0, 0, 0.55, 0.8), (-0.65, 0.05, 0.7, 0.3), (-0.45, -0.3, 0.2, 0.5)
    )


def star() -> Drawing:
    return Drawing().fill(shapes.star((0, 0), 1, 0.48), WHITE)
