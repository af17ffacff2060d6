"""Arrows at a pane's edge that point to off-screen goals."""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fliperama import ui
from fliperama.mesh import WHITE, Color, faded
from fliperama.sim import TICK_RATE, Floats
from fliperama_games.arcana.rules.content import DROP_KINDS
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.loot import ENCOUNTER_COLORS
from fliperama_games.arcana.view.panes import Pane, Place
from fliperama_games.arcana.view.style import GOLD, HERO_COLORS, INK, PING_COLORS, WOUND
from fliperama_models.arcana.icons import ICONS
from fliperama_models.arcana.spells import pointer

_CHEST, _MOST_CHESTS = DROP_KINDS.index("chest"), 4
_SIDE, _BADGE = 44, 38
_STEP = 10.0


class Goal(NamedTuple):
    x: float
    y: float
    icon: str
    color: Color
    lift: float | None = None
    """How far above it the badge stays while it is on screen. With None, it then has no badge."""
    seconds: int | None = None
    """Until it is gone."""


def goals(world: World) -> Iterator[Goal]:
    for each in world.encounters:
        seconds = max(0, math.ceil((each.ends_at - world.tick) / TICK_RATE))
        icon, color = f"encounter.{each.kind}", ENCOUNTER_COLORS[each.kind]
        yield Goal(each.x, each.y, icon, color, 96 if each.kind == "thief" else 128, seconds)
    for row in np.flatnonzero(world.drops.kind == _CHEST)[:_MOST_CHESTS]:
        yield Goal(world.drops.x[row], world.drops.y[row], "chest", GOLD)
    if (boss := world.boss_row) is not None:
        yield Goal(world.enemies.x[boss], world.enemies.y[boss], "skull", WOUND)
    for hero in sorted(world.heroes.values(), key=lambda hero: hero.downed) if world.coop else ():
        yield Goal(
            hero.x, hero.y, "ping.help" if hero.downed else "friends", HERO_COLORS[hero.kind]
        )
    for marker in world.markers:
        yield Goal(marker.x, marker.y, f"ping.{marker.kind}", PING_COLORS[marker.kind], 96)


class Arrows(ui.Widget):
    """The goal markers. `covered` returns the rectangles of the HUD's panels."""

    def __init__(self, world: World, field: Field, covered: Callable[[], list[ui.Rect]]) -> None:
        super().__init__()
        self._world, self._field, self._covered = world, field, covered

    def badges(self, pane: Pane) -> list[tuple[Goal, Place, float | None]]:
        """Each goal, its place on screen, and its arrow's angle if it has an arrow."""
        placed: list[tuple[Goal, Place, float | None]] = []
        scale = _scale(pane)
        # The last goal matters most, so it wins a spot that two would share.
        for goal in list(goals(self._world))[::-1]:
            place, turn = pane.on_screen(goal.x, goal.y), None
            if not pane.rect.contains(*place):
                (x, y), place = place, self._uncovered(pane, _at_edge(pane, *place))
                turn = math.atan2(place[1] - y, x - place[0])
            elif goal.lift is not None:
                place = place[0], max(place[1] - goal.lift * pane.zoom, pane.rect.y + _BADGE / 2)
            else:
                continue
            if all(math.dist(place, other) > _BADGE * scale for _goal, other, _turn in placed):
                placed.append((goal, place, turn))
        return placed

    def paint(self, painter: ui.Painter) -> None:
        for pane in self._field.panes:
            if badges := self.badges(pane):
                heroes = [pane.on_screen(it.x, it.y + 30) for it in self._world.heroes.values()]
                for goal, place, turn in badges:
                    hiding = any(math.dist(place, hero) < 1.5 * _BADGE for hero in heroes)
                    with painter.transformed(opacity=0.3 if hiding and turn is None else 1):
                        _badge(painter, goal, place, turn, _scale(pane))
                painter.end_layer()  # or their icons would lie over the panels

    def _uncovered(self, pane: Pane, place: Place) -> Place:
        """The nearest place along the pane's edge that no panel covers."""
        panels = [rect.inset(-_BADGE * 0.8) for rect in self._covered()]
        if not any(panel.contains(*place) for panel in panels):
            return place
        x, y = _along_edge(pane.rect.inset(_SIDE * _scale(pane)))
        distance = np.hypot(x - place[0], y - place[1])
        for each in panels:
            distance[(x >= each.x) & (x <= each.right) & (y >= each.y) & (y <= each.bottom)] = (
                np.inf
            )
        nearest = int(distance.argmin())
        return x.item(nearest), y.item(nearest)


@lru_cache(maxsize=8)
def _along_edge(rect: ui.Rect) -> tuple[Floats, Floats]:
    across, down = np.arange(rect.x, rect.right, _STEP), np.arange(rect.y, rect.bottom, _STEP)
    x = [across, across, np.full_like(down, rect.x), np.full_like(down, rect.right)]
    y = [np.full_like(across, rect.y), np.full_like(across, rect.bottom), down, down]
    return np.concatenate(x), np.concatenate(y)


def _scale(pane: Pane) -> float:
    return min(1.0, max(0.65, min(pane.rect.width, pane.rect.height) / 360))


def _at_edge(pane: Pane, across: float, down: float) -> Place:
    rect, (x, y), side = pane.rect, pane.rect.centre, _SIDE * _scale(pane)
    dx, dy = across - x, down - y
    reach = 1 / max(abs(dx) / (rect.width / 2 - side), abs(dy) / (rect.height / 2 - side))
    return x + dx * reach, y + dy * reach


def _badge(painter: ui.Painter, goal: Goal, place: Place, turn: float | None, scale: float) -> None:
    (x, y), color = place, goal.color
    if turn is not None:
        tip = x + 28 * scale * math.cos(turn), y - 28 * scale * math.sin(turn)
        painter.icon(pointer, ui.Rect.around(*tip, 22 * scale, 22 * scale), color, turn)
    disc = ui.Rect.around(x, y, _BADGE * scale, _BADGE * scale)
    painter.box(disc, faded(INK, 0.8), radius=ui.PILL, border=color, border_width=2)
    painter.icon(ICONS[goal.icon], disc.inset(6 * scale))
    if goal.seconds is not None:
        text = ui.BUTTON.at(14 * scale).layout(f"{goal.seconds} s")
        points_down = turn is not None and math.sin(turn) < -0.3
        top = disc.y - text.height + 3 if points_down else disc.bottom - 3
        painter.text(text, x - text.width / 2, top, WHITE, INK)
