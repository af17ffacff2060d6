"""Icons for the HUD's panels, the jobs and the touch buttons."""

from fliperama.mesh import WHITE, Drawing, Gradient, rgb, shapes
from fliperama_models.horizonte.icons.paints import INK


def money() -> Drawing:
    note = Drawing().fill(shapes.rectangle((0, 0), (2, 1.2), 0.14), rgb(0x2FA85A))
    note.fill(shapes.rectangle((0, 0), (1.7, 0.9), 0.1), rgb(0x7BE39A)).fill(
        shapes.oval((0, 0), 0.32), rgb(0x2FA85A)
    )
    return Drawing().stamp(note, turn=12)


def bank() -> Drawing:
    art = Drawing().fill(shapes.polygon((-1, 0.35), (1, 0.35), (0, 1)), rgb(0x9CC8FF))
    for x in (-0.6, 0, 0.6):
        art.fill(shapes.rectangle((x, -0.2), (0.3, 0.9)), rgb(0xDDEBFF))
    return art.fill(shapes.rectangle((0, -0.82), (2, 0.26), 0.06), rgb(0x9CC8FF))


def town_hall() -> Drawing:
    art = Drawing().fill(shapes.polygon((-1, 0.25), (1, 0.25), (0, 1)), WHITE)
    for x in (-0.6, 0, 0.6):
        art.fill(shapes.rectangle((x, -0.25), (0.32, 1)), WHITE)
    return art.fill(shapes.rectangle((0, -0.78), (1.8, 0.3)), WHITE)


def cross() -> Drawing:
    return (
        Drawing()
        .fill(shapes.rectangle((0, 0), (2, 0.66)), WHITE)
        .fill(shapes.rectangle((0, 0), (0.66, 2)), WHITE)
    )


def lorry() -> Drawing:
    art = Drawing().fill(shapes.rectangle((-0.38, 0.18), (1.24, 1)), WHITE)
    art.fill(shapes.polygon((0.34, -0.32), (1, -0.32), (1, 0.05), (0.75, 0.4), (0.34, 0.4)), WHITE)
    return art.fill(shapes.oval((-0.55, -0.5), 0.26), WHITE).fill(
        shapes.oval((0.6, -0.5), 0.26), WHITE
    )


def level() -> Drawing:
    return Drawing().fill(
        shapes.rounded(shapes.star((0, 0), 1, 0.5), 2, cut=0.12),
        Gradient.vertical(1, rgb(0xFFE57A), -1, rgb(0xFFA826)),
    )


def briefcase() -> Drawing:
    art = Drawing().fill(
        shapes.stroke(shapes.arc((0, 0.5), (0.36, 0.32), 0, 180), 0.16), rgb(0xC98A4B)
    )
    art.fill(shapes.rectangle((0, -0.12), (2, 1.36), 0.2), rgb(0xE8A860)).fill(
        shapes.rectangle((0, 0), (2, 0.1)), rgb(0x9A6230)
    )
    return art.fill(shapes.rectangle((0, 0), (0.34, 0.36), 0.06), rgb(0xFFE57A))


def shield() -> Drawing:
    outline = shapes.rounded(
        shapes.polygon(
            (0, 1.05), (-0.85, 0.75), (-0.8, -0.35), (0, -1.1), (0.8, -0.35), (0.85, 0.75)
        ),
        2,
        cut=0.15,
    )
    return (
        Drawing()
        .fill(outline, Gradient.vertical(1, rgb(0xFFE57A), -1, rgb(0xFFA826)))
        .fill(shapes.star((0, 0.05), 0.5, 0.22), INK)
    )


def heart() -> Drawing:
    art = Drawing().fill(
        shapes.rounded(
            shapes.polygon((-0.92, 0.1), (0, -0.95), (0.92, 0.1), (0, 0.5)), 1, cut=0.06
        ),
        rgb(0xFF6F91),
    )
    return art.fill(shapes.oval((-0.46, 0.36), 0.53), rgb(0xFF6F91)).fill(
        shapes.oval((0.46, 0.36), 0.53), rgb(0xFF6F91)
    )


def clock() -> Drawing:
    art = (
        Drawing().fill(shapes.oval((0, 0), 1), rgb(0x5CE8FF)).fill(shapes.oval((0, 0), 0.8), WHITE)
    )
    return art.fill(shapes.stroke([(0, 0), (0, 0.55)], 0.16), INK).fill(
        shapes.stroke([(0, 0), (0.38, -0.2)], 0.16), INK
    )


def speech() -> Drawing:
    art = (
        Drawing()
        .fill(shapes.rectangle((0, 0.2), (2, 1.4), 0.4), WHITE)
        .fill(shapes.polygon((-0.55, -0.4), (-0.6, -1), (0.1, -0.4)), WHITE)
    )
    for x in (-0.48, 0, 0.48):
        art.fill(shapes.oval((x, 0.2), 0.14, 10), INK)
    return art


def shirt() -> Drawing:
    half = (0.3, 0.85), (0.62, 0.8), (1.05, 0.3), (0.72, 0), (0.55, 0.16), (0.55, -0.9)
    outline = shapes.polygon((0, 0.6), *half, *((-x, y) for x, y in half[::-1]))
    return Drawing().fill(shapes.rounded(outline, 1, cut=0.1), WHITE)


def question() -> Drawing:
    hook = shapes.stroke(
        [*shapes.arc((0, 0.45), 0.45, 170, -60).tolist(), (0, -0.12), (0, -0.3)], 0.3
    )
    return Drawing().fill(hook, WHITE).fill(shapes.oval((0, -0.82), 0.19), WHITE)


def eye() -> Drawing:
    lids = shapes.rounded(shapes.polygon((-1.15, 0), (0, -0.85), (1.15, 0), (0, 0.85)), 3)
    return Drawing().fill(lids, WHITE).fill(shapes.oval((0, 0), 0.36), INK)


def leap() -> Drawing:
    art = Drawing()
    for y in (0.75, -0.05):
        for side in (-1, 1):
            art.fill(shapes.stroke([(0, y), (side * 0.7, y - 0.62)], 0.32), WHITE)
    return art


def sprint() -> Drawing:
    return Drawing().stamp(leap(), turn=-90)


def arrow() -> Drawing:
    shape = shapes.rounded(
        shapes.polygon((0, 1), (-0.75, -0.8), (0, -0.4), (0.75, -0.8)), 1, cut=0.08
    )
    return Drawing().outlined([shape], WHITE, INK, 0.16)


def bolt() -> Drawing:
    corners = (0.35, 1), (-0.62, -0.14), (-0.05, -0.14), (-0.35, -1), (0.62, 0.22), (0.06, 0.22)
    return Drawing().fill(shapes.polygon(*corners), rgb(0x5CE0FF))
