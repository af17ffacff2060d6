"""The hats and masks in outline, on the hero's head, for the wardrobe."""

from fliperama.mesh import WHITE, Drawing, rgb, shapes
from fliperama.mesh.shapes import Shape

_HEAD, _INK = rgb(0x8A8C98), rgb(0x15161D)


def _worn(*pieces: Shape) -> Drawing:
    """White pieces on a dim head, so that one tint colours both."""
    art = Drawing().fill(shapes.oval((0, 0), 0.23), _HEAD)
    for piece in pieces:
        art.fill(piece, WHITE)
    return art


def _masked(*pieces: Shape) -> Drawing:
    return _worn(*pieces).fill(shapes.oval((0.1, 0.05), 0.045), _INK)


def top_hat() -> Drawing:
    crown = shapes.polygon((-0.18, 0.15), (0.18, 0.15), (0.22, 0.6), (-0.22, 0.6))
    art = _worn(crown, shapes.rectangle((0, 0.14), (0.7, 0.08), 0.03))
    return art.fill(shapes.rectangle((0, 0.24), (0.38, 0.07)), _HEAD)


def lampiao() -> Drawing:
    art = _worn(shapes.polygon(*shapes.arc((0, 0.1), (0.48, 0.44), 0, 180).tolist()))
    for centre in ((-0.25, 0.23), (0, 0.35), (0.25, 0.23)):
        art.fill(shapes.star(centre, 0.1, 0.045), _INK)
    return art


def viking() -> Drawing:
    horn = shapes.stroke([(0.18, 0.16), (0.4, 0.26), (0.42, 0.56)], 0.16, 0.12, 0.02)
    cap = shapes.polygon(*shapes.arc((0, 0.06), 0.26, 0, 180).tolist())
    return _worn(cap, horn, shapes.moved(horn, scale=(-1, 1)))


def crown() -> Drawing:
    points = [(0.32 - 0.16 * n, 0.3 if n % 2 else 0.54) for n in range(5)]
    return _worn(shapes.polygon((-0.23, 0.1), (0.23, 0.1), *points))


def beard() -> Drawing:
    hair = shapes.polygon(
        (0.27, -0.05), (0.36, -0.3), (0.27, -0.28), (0.22, -0.56), (0.1, -0.4), (0, -0.46),
        (-0.12, -0.04),
    )  # fmt: skip
    return _masked(hair)


def fox() -> Drawing:
    ear = shapes.polygon((-0.1, 0.14), (0.12, 0.14), (0.03, 0.5))
    snout = shapes.polygon((0.12, 0.02), (0.52, -0.08), (0.5, -0.13), (0.08, -0.22))
    return _masked(shapes.moved(ear, (0.08, 0)), shapes.moved(ear, (-0.08, 0), turn=0.3), snout)


def beak() -> Drawing:
    return _masked(
        shapes.polygon((0.14, 0.04), (0.44, -0.02), (0.66, -0.28), (0.4, -0.18), (0.1, -0.2))
    )


ICONS = {art.__name__: art for art in (top_hat, lampiao, viking, crown, beard, fox, beak)}
