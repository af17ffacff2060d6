"""Icons for the things that can be used."""

from fliperama.mesh import WHITE, Drawing, Gradient, rgb, shapes
from fliperama_models.horizonte.icons.paints import (
    AMBER,
    CORAL,
    GOLD,
    INK,
    LEAF,
    SEA,
    SKY,
    TIMBER,
    lines,
    ring,
    ripple,
)

_GILT = Gradient.vertical(1, GOLD, -1, AMBER)


def seat() -> Drawing:
    art = lines(Drawing(), SKY, 0.2, [(-0.68, 0.6), (-0.68, -0.75)], [(0.68, 0.6), (0.68, -0.75)])
    for y, width in ((0.58, 1.8), (0.2, 1.8), (-0.28, 2.1)):
        art.fill(shapes.rectangle((0, y), (width, 0.3), 0.08), TIMBER)
    return art


def coconut() -> Drawing:
    art = Drawing().fill(
        shapes.oval((0, -0.25), 0.78), Gradient.vertical(0.5, LEAF, -1, rgb(0x2FA85A))
    )
    art.fill(shapes.oval((0, 0.34), (0.46, 0.2)), WHITE)
    return lines(art, CORAL, 0.15, [(0, 0.34), (0.18, 0.92), (0.62, 1)])


def pastel() -> Drawing:
    art = Drawing().fill(shapes.rounded(shapes.star((0, 0), 1, 0.86, 14), 1) * (1, 0.72), AMBER)
    art.fill(shapes.rectangle((0, 0), (1.36, 0.84), 0.3), GOLD)
    for spot in ((-0.3, 0.12), (0.05, -0.15), (0.35, 0.15)):
        art.fill(shapes.oval(spot, 0.08, 8), AMBER)
    return Drawing().stamp(art, turn=30)


def cup() -> Drawing:
    art = Drawing().fill(
        shapes.rounded(shapes.polygon((-0.75, 1), (0.75, 1), (0.5, -1), (-0.5, -1)), 2, cut=0.06),
        WHITE,
    )
    return art.fill(shapes.polygon((-0.53, 0.45), (0.53, 0.45), (0.37, -0.83), (-0.37, -0.83)), SEA)


def card() -> Drawing:
    art = Drawing().fill(shapes.rectangle((0, 0), (2, 1.36), 0.18), SKY)
    art.fill(shapes.rectangle((0, 0.3), (2, 0.28)), INK)
    art.fill(shapes.rectangle((-0.55, -0.25), (0.46, 0.34), 0.06), GOLD)
    return lines(art, WHITE, 0.14, [(0, -0.3), (0.7, -0.3)])


def ball() -> Drawing:
    outline = shapes.oval((0, 0), 1)
    panel = shapes.moved(shapes.oval((0, 0), 0.36, 5), turn=90)
    art = Drawing().fill(outline, WHITE).fill(panel, INK)
    for n in range(5):
        edge = shapes.moved(shapes.moved(panel, (0, 0.98), turn=180), turn=72 * n)
        art.fill(shapes.within(edge, outline * 0.92), INK)
        art.fill(shapes.moved(shapes.rectangle((0, 0.5), (0.07, 0.4)), turn=72 * n), INK)
    return art


def waves() -> Drawing:
    art = Drawing()
    for y, color in ((0.58, WHITE), (0, SEA), (-0.58, SEA)):
        ripple(art, color, y, 0.22)
    return art


def fish() -> Drawing:
    art = Drawing().fill(shapes.polygon((-0.3, 0), (-1, 0.5), (-0.85, 0), (-1, -0.5)), SKY)
    art.fill(shapes.polygon((0.4, 0.4), (-0.1, 0.72), (-0.2, 0), (0, -0.68), (0.35, -0.4)), SKY)
    return art.fill(shapes.oval((0.25, 0), (0.78, 0.5)), SEA).fill(
        shapes.oval((0.62, 0.12), 0.11), INK
    )


def key() -> Drawing:
    art = ring(Drawing(), GOLD, (-0.6, 0), 0.38, 0.28)
    lines(art, GOLD, 0.24, [(-0.2, 0), (1, 0), (1, -0.38)], [(0.58, 0), (0.58, -0.3)])
    return Drawing().stamp(art, turn=35)


def moon() -> Drawing:
    outer, inner = shapes.arc((0, 0), 1, 90, 360, 20), shapes.arc((0.5, 0.5), 0.707, 315, 135, 12)
    crescent = shapes.polygon(*outer.tolist(), *inner[1:-1].tolist())
    return Drawing().fill(crescent, _GILT).fill(shapes.star((0.55, 0.55), 0.32, 0.13, 4), WHITE)


def binoculars() -> Drawing:
    art = Drawing().fill(shapes.rectangle((0, 0.15), (0.6, 0.36)), SKY)
    for x in (-0.55, 0.55):
        art.fill(shapes.stroke([(x * 0.72, 0.55), (x, -0.35)], 0.45, 0.94), WHITE)
        art.fill(shapes.oval((x, -0.35), 0.33), INK).fill(shapes.oval((x, -0.35), 0.24), SEA)
    return art


def coin() -> Drawing:
    art = Drawing().fill(shapes.oval((0, 0), 1), AMBER).fill(shapes.oval((0, 0), 0.78), GOLD)
    return art.fill(shapes.star((0, 0), 0.55, 0.25), AMBER)


def kite() -> Drawing:
    middle, corners = (0.3, 0.42), ((0.68, 1), (0.85, 0.06), (-0.25, -0.42), (-0.25, 0.78))
    tail = shapes.curve(corners[2], (-0.3, -0.78), (-0.65, -0.72), (-0.9, -1))
    art = Drawing().fill(shapes.stroke(tail, 0.12), WHITE)
    for n, color in enumerate((CORAL, GOLD, SEA, LEAF)):
        art.fill(shapes.polygon(middle, corners[n - 1], corners[n]), color)
    return art


def phone() -> Drawing:
    art = Drawing().fill(shapes.stroke(shapes.arc((0, -0.25), (0.9, 0.65), 25, 155), 0.38), WHITE)
    for x in (-1, 1):
        art.fill(
            shapes.moved(
                shapes.rectangle((0, 0), (0.62, 0.5), 0.14), (0.72 * x, -0.08), turn=-20 * x
            ),
            WHITE,
        )
    return Drawing().stamp(art, turn=135)


def music() -> Drawing:
    art = lines(Drawing(), GOLD, 0.18, [(-0.3, -0.6), (-0.3, 0.62)], [(0.8, -0.4), (0.8, 0.85)])
    lines(art, GOLD, 0.34, [(-0.22, 0.62), (0.72, 0.84)])
    return art.fill(shapes.oval((-0.59, -0.65), (0.38, 0.3)), GOLD).fill(
        shapes.oval((0.51, -0.45), (0.38, 0.3)), GOLD
    )


def broom() -> Drawing:
    art = lines(Drawing(), TIMBER, 0.2, [(0, 1.2), (0, 0)])
    art.fill(shapes.polygon((-0.28, 0), (0.28, 0), (0.58, -1), (-0.58, -1)), GOLD)
    lines(art, AMBER, 0.07, [(-0.1, -0.5), (-0.2, -0.96)], [(0.1, -0.5), (0.2, -0.96)])
    return Drawing().stamp(lines(art, CORAL, 0.22, [(-0.26, -0.08), (0.26, -0.08)]), turn=-35)


def wave_hand() -> Drawing:
    art = Drawing().fill(shapes.rectangle((0, -0.42), (1.1, 1.05), 0.42), GOLD)
    fingers = (
        [(x, -0.2), (x * 1.3, top)]
        for x, top in ((-0.41, 0.65), (-0.14, 0.88), (0.14, 0.82), (0.41, 0.55))
    )
    lines(art, GOLD, 0.27, *fingers, [(-0.35, -0.65), (-0.88, -0.15)])
    art.fill(shapes.stroke(shapes.arc((0, 0), 1.05, -10, 35), 0.12), WHITE)
    return Drawing().stamp(art, turn=15)
