"""Draws icons and letters ahead of time: their first use would stall a frame."""

import string
from collections.abc import Iterator

from engine.ui.painter import icon_quad
from engine.ui.text import BUTTON, SMALL, set_text
from procedural_models.arcana.icons import ICONS
from procedural_models.arcana.spells import pointer

_LETTERS = (
    string.digits + "+×%·.,:!/()",
    string.ascii_lowercase,
    string.ascii_uppercase,
    "áãâçéêíóõú",
)
_ONLY_IN_MENUS = "upgrade.", "special."
_ICONS_A_STEP = 8


def preload_interface() -> Iterator[None]:
    arts = [pointer, *(art for key, art in ICONS.items() if not key.startswith(_ONLY_IN_MENUS))]
    for count, art in enumerate(arts, 1):
        icon_quad(art)
        if count % _ICONS_A_STEP == 0:
            yield
    for style in (BUTTON, SMALL):
        for letters in _LETTERS:
            set_text(letters, style)
        yield


def preload_menus() -> Iterator[None]:
    for count, key in enumerate((key for key in ICONS if key.startswith(_ONLY_IN_MENUS)), 1):
        icon_quad(ICONS[key])
        if count % _ICONS_A_STEP == 0:
            yield
