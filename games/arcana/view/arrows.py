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
_SIDE, _TOP, _BADGE = 44, 124, 38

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
    for hero in sorted(world.heroes.values(), key=lambda hero: hero.downed) if world.coop else ():
        yield hero.x, hero.y, "ping.help" if hero.downed else "friends", HERO_COLOURS[hero.kind]
    for marker in world.markers:
        yield marker.x, marker.y, f"ping.{marker.kind}", PING_COLOURS[marker.kind]


class Arrows(Widget):
    def __init__(self, world: World, field: Field) -> None:
        super().__init__()
        self._world, self._field = world, field

    def paint(self, painter: Painter) -> None:
        # The last goal matters most, so it wins a spot that two would share.
        wanted = list(goals(self._world))[::-1]
        for pane in self._field.panes:
            scale = min(1.0, max(0.65, min(pane.rect.width, pane.rect.height) / 360))
            taken: list[tuple[float, float]] = []
            for x, y, icon, colour in wanted:
                across, down = pane.on_screen(x, y)
                if not pane.rect.contains(across, down):
                    across, down, turn = _at_edge(pane, across, down, scale)
                elif icon.startswith("ping"):
                    down, turn = down - 96 * pane.zoom, None
                else:
                    continue
                if all(math.dist((across, down), spot) > _BADGE * scale for spot in taken):
                    taken.append((across, down))
                    _badge(painter, taken[-1], turn, ICONS[icon], colour, scale)
            if taken:  # or their icons would lie over the panels
                painter.end_layer()


def _at_edge(
    pane: Pane, across: float, down: float, scale: float
) -> tuple[float, float, float | None]:
    """Where the badge goes, and the way that its arrow points."""
    rect, (x, y), side = pane.rect, pane.rect.centre, _SIDE * scale
    dx, dy = across - x, down - y
    above = min(_TOP, rect.height * 0.27) if dy < 0 else side
    reach = 1 / max(abs(dx) / (rect.width / 2 - side), abs(dy) / (rect.height / 2 - above))
    return x + dx * reach, y + dy * reach, math.atan2(-dy, dx)


def _badge(
    painter: Painter,
    place: tuple[float, float],
    turn: float | None,
    icon: IconArt,
    colour: Colour,
    scale: float,
) -> None:
    x, y = place
    if turn is not None:
        tip = x + 28 * scale * math.cos(turn), y - 28 * scale * math.sin(turn)
        painter.icon(pointer, Rect.around(*tip, 22 * scale, 22 * scale), colour, turn)
    disc = Rect.around(x, y, _BADGE * scale, _BADGE * scale)
    painter.box(disc, faded(INK, 0.8), radius=PILL, border=colour, border_width=2)
    painter.icon(icon, disc.inset(6 * scale))
