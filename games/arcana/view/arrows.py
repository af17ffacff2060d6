"""Arrows at a pane's edge, towards what is worth going to."""

import math
from collections.abc import Iterator

import numpy as np

from engine.mesh.colour import Colour, faded
from engine.ui.geometry import Rect
from engine.ui.painter import IconArt, Painter
from engine.ui.panels import PILL
from engine.ui.widget import Widget
from games.arcana.rules.content import DROP_KINDS
from games.arcana.rules.state import World
from games.arcana.view.field import Field
from games.arcana.view.loot import ENCOUNTER_COLOURS
from games.arcana.view.panes import Pane
from games.arcana.view.style import GOLD, HERO_COLOURS, INK, PING_COLOURS, WOUND
from procedural_models.arcana.icons import ICONS
from procedural_models.arcana.spells import pointer

_CHEST, _MOST_CHESTS = DROP_KINDS.index("chest"), 4
_SIDE, _TOP = 44, 124

Goal = tuple[float, float, str, Colour]


def goals(world: World) -> Iterator[Goal]:
    """Each one's place, icon and colour."""
    for encounter in world.encounters:
        yield (
            encounter.x,
            encounter.y,
            f"encounter.{encounter.kind}",
            ENCOUNTER_COLOURS[encounter.kind],
        )
    for row in np.flatnonzero(world.drops.kind == _CHEST)[:_MOST_CHESTS]:
        yield world.drops.x[row], world.drops.y[row], "chest", GOLD
    if (boss := world.boss_row) is not None:
        yield world.enemies.x[boss], world.enemies.y[boss], "skull", WOUND
    for hero in world.heroes.values() if world.coop else ():
        yield hero.x, hero.y, "ping.help" if hero.downed else "friends", HERO_COLOURS[hero.kind]
    for marker in world.markers:
        yield marker.x, marker.y, f"ping.{marker.kind}", PING_COLOURS[marker.kind]


class Arrows(Widget):
    def __init__(self, world: World, field: Field) -> None:
        super().__init__()
        self._world, self._field = world, field

    def paint(self, painter: Painter) -> None:
        for x, y, icon, colour in goals(self._world):
            for pane in self._field.panes:
                across, down = pane.on_screen(x, y)
                if not pane.rect.contains(across, down):
                    _point(painter, pane, across, down, ICONS[icon], colour)
                elif icon.startswith("ping"):
                    _badge(painter, across, down - 96 * pane.zoom, ICONS[icon], colour)


def _point(
    painter: Painter, pane: Pane, across: float, down: float, icon: IconArt, colour: Colour
) -> None:
    rect, (x, y) = pane.rect, pane.rect.centre
    dx, dy = across - x, down - y
    above = min(_TOP, rect.height * 0.27) if dy < 0 else _SIDE
    reach = 1 / max(abs(dx) / (rect.width / 2 - _SIDE), abs(dy) / (rect.height / 2 - above))
    x, y, turn = x + dx * reach, y + dy * reach, math.atan2(-dy, dx)
    painter.icon(
        pointer, Rect.around(x + 28 * math.cos(turn), y - 28 * math.sin(turn), 22, 22), colour, turn
    )
    _badge(painter, x, y, icon, colour)


def _badge(painter: Painter, x: float, y: float, icon: IconArt, colour: Colour) -> None:
    disc = Rect.around(x, y, 38, 38)
    painter.box(disc, faded(INK, 0.8), radius=PILL, border=colour, border_width=2)
    painter.icon(icon, disc.inset(6))
