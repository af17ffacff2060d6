"""The icons and letters that are drawn ahead of time."""

from collections.abc import Iterator

from fliperama import ui
from fliperama_models.arcana.icons import ICONS
from fliperama_models.arcana.spells import pointer

_LATER = "upgrade.", "special.", "relic."
"""A run needs few of these, so it does not wait for them."""
_ICONS_A_STEP = 8


def preload_interface() -> Iterator[None]:
    arts = [pointer, *(art for key, art in ICONS.items() if not key.startswith(_LATER))]
    yield from ui.preload_glyphs(
        arts, (ui.BUTTON, ui.SMALL), "+×%·.,:!/()", icons_a_step=_ICONS_A_STEP
    )


def preload_menus() -> Iterator[None]:
    arts = (art for key, art in ICONS.items() if key.startswith(_LATER))
    return ui.preload_glyphs(arts, icons_a_step=_ICONS_A_STEP)
