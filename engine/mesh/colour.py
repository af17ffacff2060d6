"""Colours: red, green, blue and alpha from 0 to 1, as they appear on screen."""

Colour = tuple[float, float, float, float]

WHITE: Colour = (1.0, 1.0, 1.0, 1.0)
BLACK: Colour = (0.0, 0.0, 0.0, 1.0)
CLEAR: Colour = (0.0, 0.0, 0.0, 0.0)


def rgb(code: int, alpha: float = 1.0) -> Colour:
    """`rgb(0xFF8800)` is orange."""
    return (code >> 16 & 255) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue, alpha = (a + (b - a) * amount for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * opacity
