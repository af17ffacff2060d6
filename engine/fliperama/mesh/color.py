"""Colors: red, green, blue and alpha from 0 to 1, as they appear on screen."""

import numpy as np
from numpy.typing import ArrayLike

from fliperama.arrays import Floats

Color = tuple[float, float, float, float]
"""Red, green, blue and alpha, each from 0 to 1."""

WHITE: Color = (1.0, 1.0, 1.0, 1.0)
"""Opaque white. As a tint it changes nothing."""
BLACK: Color = (0.0, 0.0, 0.0, 1.0)
"""Opaque black."""
CLEAR: Color = (0.0, 0.0, 0.0, 0.0)
"""Fully transparent."""


def rgb(code: int, alpha: float = 1.0) -> Color:
    """Make a color from a hex code: `rgb(0xFF8800)` is orange."""
    if isinstance(code, str):
        raise TypeError(f"rgb takes a number, as in rgb(0xFF8800), and not the text {code!r}")
    if not 0 <= code <= 0xFFFFFF:
        raise ValueError(f"a color code is 0xRRGGBB, with alpha given apart, not {code:#x}")
    return (code >> 16 & 255) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def mix(start: Color, end: Color, amount: float) -> Color:
    """Blend two colors: `amount` is 0 for `start` and 1 for `end`."""
    red, green, blue, alpha = (a + (b - a) * amount for a, b in zip(start, end, strict=True))
    return red, green, blue, alpha


def faded(color: Color, opacity: float) -> Color:
    """The color with its alpha multiplied by `opacity`."""
    return color[0], color[1], color[2], color[3] * opacity


def color_array(colors: ArrayLike) -> Floats:
    """One color, or rows of them, as an array. Refuses a bare code, which numpy would broadcast."""
    array: Floats = np.asarray(colors)
    if array.shape[-1:] != (4,):
        raise ValueError(f"a color is four numbers, as from rgb(0xFF8800), not {colors!r}")
    return array
