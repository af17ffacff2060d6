"""The program's icon: a joystick and two buttons."""

import numpy as np

from fliperama.mesh.color import WHITE, faded, rgb
from fliperama.mesh.drawing import Drawing, Gradient
from fliperama.mesh.shapes import arc, oval, polygon, rectangle, rounded, star, stroke

_INK = rgb(0x1A0B3D)


def icon() -> Drawing:
    art = Drawing()
    corners = (27, 27), (-27, 27), (-27, -27), (27, -27)
    plate = np.vstack([arc(at, 23, 90 * n, 90 * n + 90, 24) for n, at in enumerate(corners)])
    art.fill(plate, Gradient.vertical(50, rgb(0x7A3CF0), -50, rgb(0x24105C)))
    for place, size in (((29, 30), 9), ((16, 11), 4.5), ((-38, 4), 4)):
        art.fill(star(place, size, size * 0.36, 4), rgb(0xFFE27A))
    deck = rounded(polygon((-33, -6), (33, -6), (42, -28), (-42, -28)), cut=0.1)
    art.outlined([deck, rectangle((0, -31), (82, 14), 6)], rgb(0x1290B8), _INK, 2.4)
    art.fill(deck, Gradient.vertical(-6, rgb(0x8AF0FF), -28, rgb(0x3CCBEA)))
    art.fill(oval((-16, -17), (11, 5), 48), _INK)
    art.outlined([stroke([(-16, -15), (-12, 14)], 6)], rgb(0xE8E4FF), _INK, 2.2)
    art.outlined(
        [oval((-11, 21), 17, 64)], Gradient.vertical(38, rgb(0xFF8AC4), 4, rgb(0xF0246E)), _INK, 2.4
    )
    art.fill(oval((-17, 28), (5.5, 4.5)), faded(WHITE, 0.85))
    for x, y, color in ((9, -18, 0xFFD23F), (25, -14, 0xFF7A3C)):
        art.outlined([oval((x, y), (6.5, 4.6), 40)], rgb(color), _INK, 1.8)
    return art
