"""The colours that a title gives the toolkit."""

from dataclasses import dataclass
from typing import Literal

from engine.mesh.colour import Colour, rgb

Role = Literal["text", "muted", "accent", "highlight", "on_primary"]


@dataclass(frozen=True)
class Theme:
    panel: Colour = rgb(0x171034, 0.84)
    border: Colour = rgb(0xFFFFFF, 0.2)
    shadow: Colour = rgb(0x05020F, 0.5)
    chip: Colour = rgb(0xFFFFFF, 0.09)
    text: Colour = rgb(0xFFFFFF)
    muted: Colour = rgb(0xD3CBF0)
    accent: Colour = rgb(0x5CE8FF)
    highlight: Colour = rgb(0xFFD84A)
    primary: tuple[Colour, Colour] = (rgb(0xFFE066), rgb(0xFF9A2E))
    """The main button, from top to bottom."""
    on_primary: Colour = rgb(0x3A1C00)

    def colour(self, choice: Role | Colour) -> Colour:
        colour: Colour = getattr(self, choice) if isinstance(choice, str) else choice
        return colour
