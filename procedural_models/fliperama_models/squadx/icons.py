"""The interface's small pictures."""

import numpy as np

from fliperama.mesh import WHITE, Color, Drawing, Gradient, Shape, rgb, shapes
from fliperama_models.squadx.kit import GOLD, GUNMETAL, INK, STEEL
from fliperama_models.squadx.soldier import BLUE, NAVY

_GILT = Gradient.vertical(1, rgb(0xFFE873), -1, rgb(0xFFA621))
_RED, _WOOD, _GREEN = rgb(0xF0414B), rgb(0xC0783E), rgb(0x5FDD6B)


def _inked(*layers: tuple[Color | Gradient, list[Shape]], width: float = 0.1) -> Drawing:
    drawing = Drawing()
    for paint, outlines in layers:
        drawing.outlined(outlines, paint, INK, width)
    return drawing


def _bar(x: float, y: float, width: float, height: float) -> Shape:
    return shapes.rectangle((x, y), (width, height), min(width, height) * 0.25)


def coin() -> Drawing:
    drawing = _inked((_GILT, [shapes.oval((0, 0), 1)])).fill(
        shapes.oval((0, 0), 0.72), rgb(0xF09A1A)
    )
    return drawing.fill(shapes.star((0, 0), 0.58, 0.27), rgb(0xFFF6C2))


def gold_star() -> Drawing:
    return _inked((_GILT, [shapes.rounded(shapes.star((0, 0), 1.1, 0.54), 2, cut=0.12)]))


def helmet() -> Drawing:
    shell = Gradient.vertical(1, rgb(0x6DB6FF), 0, BLUE)
    drawing = _inked(
        (rgb(0xFFC79B), [shapes.oval((0, -0.25), (0.7, 0.68))]),
        (shell, [shapes.arc((0, 0.05), (0.88, 0.9), 0, 180)]),
        (NAVY, [_bar(0, 0.03, 2.0, 0.24)]),
    )
    for x in (-0.27, 0.27):
        drawing.fill(shapes.oval((x, -0.42), (0.09, 0.13)), INK)
    return drawing.fill(shapes.star((0, 0.56), 0.27, 0.12), WHITE)


def padlock() -> Drawing:
    shackle = shapes.stroke(shapes.arc((0, 0.25), (0.45, 0.6), -20, 200), 0.22)
    return _inked((STEEL, [shackle]), (STEEL, [_bar(0, -0.4, 1.5, 1.1)])).fill(
        shapes.oval((0, -0.38), 0.18), INK
    )


def flag() -> Drawing:
    drawing = _inked(
        (STEEL, [_bar(-0.75, 0, 0.14, 2)]), (WHITE, [shapes.rectangle((0.1, 0.45), (1.5, 1))])
    )
    for x, y in ((-0.4, 0.7), (0.6, 0.7), (0.1, 0.2)):
        drawing.fill(shapes.rectangle((x, y), (0.5, 0.5)), INK)
    return drawing


def cart() -> Drawing:
    basket = shapes.rounded(
        shapes.polygon((-0.62, 0.55), (1, 0.55), (0.75, -0.35), (-0.4, -0.35)), 2, cut=0.1
    )
    wheels = [shapes.oval((x, -0.75), 0.2) for x in (-0.25, 0.6)]
    drawing = Drawing()
    for shape in (
        basket,
        *wheels,
        shapes.stroke([(-1, 0.85), (-0.7, 0.8)], 0.18),
        shapes.stroke([(-0.7, 0.8), (-0.55, 0.3)], 0.18),
    ):
        drawing.fill(shape, WHITE)
    return drawing


def damage() -> Drawing:
    bullet = _inked(
        (rgb(0xFF8A4D), [np.vstack([shapes.arc((0, 0.2), (0.28, 0.75), 0, 180)])]),
        (_GILT, [shapes.rectangle((0, -0.35), (0.6, 1.1))]),
        width=0.08,
    )
    burst = _inked((_RED, [shapes.star((0, 0), 1.15, 0.75, 9)]), width=0.08)
    return burst.stamp(bullet, turn=-35, scale=0.95)


def reinforcements() -> Drawing:
    plus = _inked((_GREEN, [_bar(0, 0, 0.9, 0.3), _bar(0, 0, 0.3, 0.9)]))
    return Drawing().stamp(helmet()).stamp(plus, (0.7, -0.55))


def toughness() -> Drawing:
    shield = shapes.rounded(
        shapes.polygon((-0.9, 0.8), (0, 1.08), (0.9, 0.8), (0.8, -0.4), (0, -1.1), (-0.8, -0.4)),
        2,
        cut=0.15,
    )
    drawing = _inked((STEEL, [shield])).fill(
        shapes.moved(shield, scale=0.76), Gradient.vertical(1, rgb(0x5CE0D0), -1, rgb(0x1F8FB0))
    )
    return drawing.fill(shapes.star((0, 0.04), 0.48, 0.22), WHITE)


def loot() -> Drawing:
    sack = shapes.blob(
        (-0.25, 0.6), (-1.15, -0.3), (-0.9, -1.05), (0.9, -1.05), (1.15, -0.3), (0.25, 0.6)
    )
    neck = shapes.polygon((-0.2, 0.45), (0.2, 0.45), (0.5, 1), (-0.5, 1))
    drawing = _inked((_WOOD, [sack, neck]), (_RED, [_bar(0, 0.52, 0.7, 0.16)]))
    return drawing.stamp(coin(), (0, -0.32), scale=0.45)


def gate() -> Drawing:
    drawing = _inked((Gradient.vertical(1, rgb(0x8FD8FF), -1, BLUE), [_bar(0, 0, 1.9, 1.6)]))
    return drawing.fill(_bar(0, 0, 1.0, 0.28), WHITE).fill(_bar(0, 0, 0.28, 1.0), WHITE)


def bad_gate() -> Drawing:
    return _inked((Gradient.vertical(1, rgb(0xFF8F8F), -1, _RED), [_bar(0, 0, 1.9, 1.6)])).fill(
        _bar(0, 0, 1.0, 0.28), WHITE
    )


def barrel() -> Drawing:
    body = shapes.rounded(
        shapes.polygon((-0.62, -1), (0.62, -1), (0.88, 0), (0.62, 1), (-0.62, 1)), 2, cut=0.15
    )
    return (
        _inked((_WOOD, [body]))
        .fill(_bar(0, 0.52, 1.54, 0.2), GUNMETAL)
        .fill(_bar(0, -0.52, 1.54, 0.2), GUNMETAL)
    )


def spikes() -> Drawing:
    points = [
        shapes.polygon((x - 0.28, -0.5), (x + 0.28, -0.5), (x, 0.75)) for x in (-0.62, 0, 0.62)
    ]
    return _inked((WHITE, points), (_RED, [_bar(0, -0.65, 2, 0.36)]), width=0.07)


def mine() -> Drawing:
    horns = [shapes.moved(_bar(0, 0.85, 0.18, 0.4), (0, -0.4), turn=turn) for turn in (-55, 55)]
    return _inked(
        (STEEL, horns),
        (_RED, [shapes.oval((0, 0.5), 0.24)]),
        (rgb(0x6B7494), [shapes.arc((0, -0.4), 0.82, 0, 180)]),
        (GOLD, [_bar(0, -0.5, 2, 0.28)]),
    )


def plane() -> Drawing:
    wings = shapes.polygon((-1.05, -0.15), (1.05, -0.15), (1.05, 0.1), (0, 0.45), (-1.05, 0.1))
    return _inked(
        (STEEL, [wings, _bar(0, -0.8, 0.9, 0.22)]),
        (_RED, [shapes.oval((0, 0.05), (0.22, 1))]),
        width=0.08,
    )


def alert() -> Drawing:
    drawing = Drawing().outlined(
        [shapes.polygon((-1, -0.8), (1, -0.8), (0, 0.95))], rgb(0xFF2D4B), WHITE, 0.13
    )
    return drawing.fill(shapes.stroke([(0, 0.35), (0, -0.2)], 0.24, 0.16), WHITE).fill(
        shapes.oval((0, -0.52), 0.13), WHITE
    )


def snowflake() -> Drawing:
    arms = [shapes.moved(_bar(0, 0, 0.2, 2), turn=turn) for turn in (0, 60, 120)]
    return _inked((rgb(0xA5F0FF), [*arms, shapes.star((0, 0), 0.7, 0.36, 6)]), width=0.07)


def lightning() -> Drawing:
    return _inked(
        (
            _GILT,
            [
                shapes.polygon(
                    (0.35, 1), (-0.65, -0.15), (-0.08, -0.15), (-0.35, -1), (0.65, 0.2), (0.08, 0.2)
                )
            ],
        ),
        width=0.08,
    )


def safe_horde() -> Drawing:
    drawing = Drawing().outlined([shapes.oval((0, 0), 1)], rgb(0x27B857), WHITE, 0.13)
    return drawing.fill(shapes.stroke([(-0.5, 0), (-0.12, -0.38), (0.52, 0.4)], 0.26), WHITE)


def costly_horde() -> Drawing:
    diamond = shapes.polygon((0, 1.1), (-1.1, 0), (0, -1.1), (1.1, 0))
    drawing = Drawing().outlined([diamond], rgb(0xFFB01F), WHITE, 0.13)
    drawing.fill(shapes.stroke([(0, 0.5), (0, -0.1)], 0.28, 0.18), INK)
    return drawing.fill(shapes.oval((0, -0.48), 0.15), INK)


def deadly_horde() -> Drawing:
    red = rgb(0xE5183C)
    drawing = Drawing().outlined([shapes.star((0, 0), 1.15, 0.85, 10)], red, WHITE, 0.1)
    drawing.fill(shapes.oval((0, 0.12), (0.56, 0.5)), WHITE).fill(_bar(0, -0.38, 0.6, 0.42), WHITE)
    for side in (-1, 1):
        drawing.fill(shapes.oval((0.23 * side, 0.06), 0.16), red)
        drawing.fill(shapes.rectangle((0.1 * side, -0.5), (0.06, 0.22)), red)
    return drawing


def wind() -> Drawing:
    gusts = (
        shapes.curve((-1, 0.3), (0.3, 0.3), (0.62, 0.55), (0.4, 0.85), (0.12, 0.68)),
        shapes.curve((-0.8, -0.1), (0.6, -0.1), (1, -0.4), (0.75, -0.75), (0.48, -0.55)),
        shapes.curve((-1, -0.5), (-0.5, -0.5), (0, -0.5)),
    )
    return _inked((WHITE, [shapes.stroke(gust, 0.2) for gust in gusts]), width=0.07)


def _arrow(turn: float) -> Shape:
    """From the origin, one unit long."""
    half = (0.14, 0), (0.14, 0.55), (0.4, 0.55)
    return shapes.moved(shapes.polygon(*half, (0, 1), *((-x, y) for x, y in half[::-1])), turn=turn)


def moving_gate() -> Drawing:
    arrows = _inked((GOLD, [_arrow(90), _arrow(-90)]), width=0.08)
    return Drawing().stamp(gate(), (0, 0.35), scale=0.7).stamp(arrows, (0, -0.7))


def fork() -> Drawing:
    arms = [shapes.moved(_arrow(turn), (0, -0.15), scale=1.2) for turn in (-38, 38)]
    return _inked((GOLD, [*arms, _bar(0, -0.55, 0.36, 1.0)]), width=0.08)


def crack() -> Drawing:
    split = shapes.polygon(
        (0.1, 0.8), (-0.4, 0.2), (0, 0), (-0.35, -0.8), (0.5, 0.1), (0.1, 0.3), (0.45, 0.8)
    )
    return _inked((rgb(0x6B5A73), [_bar(0, 0, 1.9, 1.6)])).fill(split, rgb(0xFFA621))


def fast_forward() -> Drawing:
    drawing = Drawing()
    for x in (-1.0, 0.0):
        drawing.fill(shapes.polygon((x, -0.7), (x + 1, 0), (x, 0.7)), WHITE)
    return drawing
