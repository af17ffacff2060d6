"""Draws icons and letters ahead of time: their first use would stall a frame."""

import string
from collections.abc import Iterator

from engine.ui.painter import icon_quad
from engine.ui.text import NUMBER, set_text
from games.squadx.view.style import BOSSES, CAUSES, UPGRADES, VEHICLES, WEAPONS
from procedural_models.squadx import icons

_LETTERS = string.digits + "+−×÷».,:!", string.ascii_lowercase, string.ascii_uppercase, "áãâçéêíóõú"


def preload_interface() -> Iterator[None]:
    for entry in (*WEAPONS, *VEHICLES, *CAUSES.values(), *UPGRADES.values()):
        icon_quad(entry.icon)
        yield
    for art in (icons.gate, icons.helmet, icons.flag):
        icon_quad(art)
    for letters in _LETTERS:
        set_text(letters, NUMBER)
        yield


def preload_bosses() -> Iterator[None]:
    """Each is rendered from its model, which takes too long for any frame but a loading one."""
    for boss in BOSSES.values():
        icon_quad(boss.icon)
        yield
