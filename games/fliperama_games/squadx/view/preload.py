"""The icons and letters that are drawn ahead of time."""

from collections.abc import Iterator

from fliperama import ui
from fliperama_games.squadx.view.horde_badge import LOOKS
from fliperama_games.squadx.view.style import BOSSES, CAUSES, MECHANICS, UPGRADES, VEHICLES, WEAPONS
from fliperama_models.squadx import icons


def preload_interface() -> Iterator[None]:
    entries = *WEAPONS, *VEHICLES, *CAUSES.values(), *UPGRADES.values(), *MECHANICS.values()
    arts = [*(each.icon for each in entries), icons.gate, icons.helmet, icons.flag]
    arts += [icon for icon, _color in LOOKS.values()]
    yield from ui.preload_glyphs(arts, [ui.NUMBER], "+−×÷».,:!")


def preload_bosses() -> Iterator[None]:
    """Render each boss's icon from its model, which is too slow for a frame of play."""
    return ui.preload_glyphs(boss.icon for boss in BOSSES.values())
