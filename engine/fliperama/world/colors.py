"""Colors as a maker writes them."""

import re
from collections.abc import Sequence
from typing import Any, TypeAlias

from fliperama.mesh.color import Color, rgb
from fliperama.mistakes import choices, mistake, shown
from fliperama.world.vector import Vec3, as_vector

ColorLike: TypeAlias = str | Sequence[float]
"""A name such as "orange", a code such as "#ff8800", or red, green and blue from 0 to 1."""

# Softer than the web's colors of the same names, so that any two sit well together.
_NAMED = {
    "red": 0xF0443E, "orange": 0xFF9A2E, "yellow": 0xFFE04A, "gold": 0xFFC233, "lime": 0xA5E048,
    "green": 0x4CBB56, "olive": 0x8A9440, "teal": 0x1FAFA0, "cyan": 0x4FDDF0, "azure": 0x58B4FF,
    "blue": 0x3C7CF5, "navy": 0x26357A, "purple": 0x8B50E0, "violet": 0xB98AF5,
    "magenta": 0xEE4BC8, "pink": 0xFF96BE, "salmon": 0xFF8A72, "peach": 0xFFD2A8,
    "beige": 0xEBDAB0, "brown": 0x96603A, "white": 0xFFFFFF, "silver": 0xC6CCD8, "gray": 0x878EA0,
    "black": 0x1D1B29,
}  # fmt: skip


def as_color(value: Any, what: str = "a color") -> Vec3:
    """Red, green and blue from 0 to 1."""
    if isinstance(value, str):
        return Vec3(*rgb(_code(value))[:3])
    if not hasattr(value, "__len__") or len(value) not in (3, 4):
        raise mistake(
            f'{what} is a name such as "orange", a code such as "#ff8800", or three numbers '
            f"from 0 to 1, not {shown(value)}"
        )
    if len(value) == 4 and value[3] != 1:
        raise mistake(f"{what} cannot be translucent, but its fourth number is {shown(value[3])}")
    color = as_vector(value[:3], what)
    if min(color) < 0 or max(color) > 1:
        raise mistake(outside_range(what, value))
    return color


def opaque(value: Any) -> Color:
    """As the lower layers take it."""
    return *as_color(value), 1.0


def outside_range(what: str, value: object) -> str:
    return f"{what} has numbers from 0 to 1, not {shown(value)}. Divide any up to 255 by 255"


def _code(text: str) -> int:
    name = text.strip().lower().replace("grey", "gray")
    if name in _NAMED:
        return _NAMED[name]
    if found := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", name):
        return int(found[1] or "".join(digit * 2 for digit in found[2]), 16)
    raise mistake(
        f"there is no color {text!r}. {choices(name, _NAMED, 'colors')} "
        'Any other is a code, such as "#ff8800"'
    )
