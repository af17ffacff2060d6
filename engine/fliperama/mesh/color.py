"""Colours: red, green, blue and alpha from 0 to 1, as they appear on screen."""

Color = tuple[float, float, float, float]

WHITE: Color = (1.0, 1.0, 1.0, 1.0)
BLACK: Color = (0.0, 0.0, 0.0, 1.0)
CLEAR: Color = (0.0, 0.0, 0.0, 0.0)


def rgb(code: int, alpha: float = 1.0) -> Color:
    """`rgb(0xFF8800)` is orange."""
    return (code >> 16 & 255) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def mix(start: Color, end: Color, amount: float) -> Color:
    red, green, blue, alpha = (a + (b - a) * amount for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha


def faded(color: Color, opacity: float) -> Color:
    return color[0], color[1], color[2], color[3] * opacity
