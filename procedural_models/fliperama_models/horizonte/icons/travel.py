"""Icons for driving, and for the places on the minimap."""

from fliperama.mesh import WHITE, Drawing, shapes
from fliperama_models.horizonte.icons.hud import question
from fliperama_models.horizonte.icons.paints import CORAL, GOLD, INK, SKY, lines, ring, ripple


def bus() -> Drawing:
    art = Drawing().fill(shapes.rectangle((0, 0.1), (1.7, 1.7), 0.3), GOLD)
    art.fill(shapes.rectangle((0, 0.35), (1.34, 0.72), 0.12), INK)
    for x in (-0.52, 0.52):
        art.fill(shapes.oval((x, -0.38), 0.16), INK)
        art.fill(shapes.rectangle((x, -0.88), (0.36, 0.28), 0.06), WHITE)
    return art


def wheel() -> Drawing:
    art = ring(Drawing(), WHITE, (0, 0), 0.86, 0.26)
    lines(art, WHITE, 0.24, [(-0.8, 0.1), (0, 0), (0.8, 0.1)], [(0, 0), (0, -0.8)])
    return art.fill(shapes.oval((0, -0.04), 0.32), WHITE)


def bicycle() -> Drawing:
    art = ring(ring(Drawing(), WHITE, (-0.62, -0.3), 0.42, 0.14), WHITE, (0.62, -0.3), 0.42, 0.14)
    frame = [(-0.62, -0.3), (-0.28, 0.28), (0.42, 0.28), (0, -0.3), (-0.62, -0.3)]
    lines(art, CORAL, 0.13, frame, [(0, -0.3), (-0.36, 0.48)], [(0.62, -0.3), (0.32, 0.62)])
    return lines(art, WHITE, 0.14, [(-0.52, 0.52), (-0.2, 0.52)], [(0.32, 0.64), (0.6, 0.68)])


def horn() -> Drawing:
    flare = shapes.polygon(
        (-0.5, 0.12), (0.05, 0.2), (0.5, 0.62), (0.5, -0.62), (0.05, -0.2), (-0.5, -0.12)
    )
    art = Drawing().fill(flare, GOLD).fill(shapes.oval((-0.7, 0), (0.38, 0.33)), CORAL)
    return lines(art, WHITE, 0.13, *([(0.75, y), (1.02, y * 1.5)] for y in (-0.36, 0, 0.36)))


def tow() -> Drawing:
    hook = shapes.curve(
        (0, 0.35), (0.05, 0.05), (0.48, -0.4), (0.2, -0.88), (-0.35, -0.8), (-0.52, -0.3)
    )
    art = Drawing().fill(shapes.stroke(hook, 0.28, 0.32, 0.14), WHITE)
    lines(art, WHITE, 0.1, [(-0.2, 0.6), (-0.2, 1.05)], [(0.2, 0.6), (0.2, 1.05)])
    return art.fill(shapes.rectangle((0, 0.5), (0.84, 0.5), 0.14), GOLD)


def exit_door() -> Drawing:
    art = lines(Drawing(), SKY, 0.22, [(0.15, 0.85), (-0.85, 0.85), (-0.85, -0.85), (0.15, -0.85)])
    return lines(art, WHITE, 0.26, [(-0.25, 0), (0.9, 0)], [(0.48, 0.42), (0.9, 0), (0.48, -0.42)])


def pier() -> Drawing:
    art = Drawing().fill(shapes.rectangle((0, 0.3), (2, 0.32)), WHITE)
    lines(art, WHITE, 0.26, *([(x, 0.7), (x, -0.2)] for x in (-0.65, 0, 0.65)))
    return ripple(art, WHITE, -0.7, 0.22)


def stairs() -> Drawing:
    steps = (-1, -0.3), (-0.33, -0.3), (-0.33, 0.3), (0.33, 0.3), (0.33, 0.9), (1, 0.9)
    return Drawing().fill(shapes.polygon((-1, -0.9), *steps, (1, -0.9)), WHITE)


def mountain() -> Drawing:
    ridge = shapes.polygon((-1.1, -0.75), (-0.25, 0.95), (0.25, -0.05), (0.52, 0.38), (1.1, -0.75))
    return Drawing().fill(shapes.rounded(ridge, 2, cut=0.08), WHITE)


def basket() -> Drawing:
    art = Drawing().fill(shapes.stroke(shapes.arc((0, 0.15), (0.58, 0.72), 0, 180), 0.2), WHITE)
    art.fill(shapes.polygon((-0.85, 0), (0.85, 0), (0.62, -0.9), (-0.62, -0.9)), WHITE)
    lines(art, WHITE, 0.26, [(-0.9, 0.08), (0.9, 0.08)])
    return lines(art, INK, 0.13, *([(x, -0.25), (x * 0.85, -0.65)] for x in (-0.38, 0, 0.38)))


def place_unknown() -> Drawing:
    pin = shapes.polygon(*shapes.arc((0, 0.25), 0.75, -35, 215, 18).tolist(), (0, -1.05))
    art = Drawing().fill(pin, WHITE)
    for part in Drawing().stamp(question(), (0, 0.18), scale=0.55).fills:
        art.fill(part.shape, INK)
    return art
