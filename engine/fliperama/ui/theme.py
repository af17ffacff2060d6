"""The colors that a title gives the toolkit."""

from dataclasses import dataclass
from typing import Literal

from fliperama.mesh.color import Color, rgb

Role = Literal["text", "muted", "accent", "highlight", "on_primary"]
"""The name of one of a theme's colors, which widgets take in place of a color."""


@dataclass(frozen=True)
class Theme:
    """The colors of a title's interface."""

    panel: Color = rgb(0x171034, 0.84)
    border: Color = rgb(0xFFFFFF, 0.2)
    shadow: Color = rgb(0x05020F, 0.5)
    chip: Color = rgb(0xFFFFFF, 0.09)
    """The faint fill of buttons, chips and tiles."""
    text: Color = rgb(0xFFFFFF)
    muted: Color = rgb(0xD3CBF0)
    accent: Color = rgb(0x5CE8FF)
    highlight: Color = rgb(0xFFD84A)
    primary: tuple[Color, Color] = (rgb(0xFFE066), rgb(0xFF9A2E))
    """The main button, from top to bottom."""
    on_primary: Color = rgb(0x3A1C00)
    """The color of text on the main button."""

    def color(self, choice: Role | Color) -> Color:
        """The color for a role, or the color itself if one is given."""
        color: Color = getattr(self, choice) if isinstance(choice, str) else choice
        return color
