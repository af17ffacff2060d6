"""Draws the HUD's icons and letters ahead of time: their first use would stall a frame of play."""

import string
from collections.abc import Iterator

from engine.ui.painter import icon_quad
from engine.ui.text import NUMBER, set_text
from games.squadx.view.style import CAUSES, VEHICLES, WEAPONS
from procedural_models.squadx import icons

_LETTERS = string.digits + "+−×÷».,:!", string.ascii_lowercase, string.ascii_uppercase, "áãâçéêíóõú"


def preload_interface() -> Iterator[None]:
    for entry in (*WEAPONS, *VEHICLES, *CAUSES.values()):
        icon_quad(entry.icon)
        yield
    icon_quad(icons.gate)
    for letters in _LETTERS:
        set_text(letters, NUMBER)
        yield
