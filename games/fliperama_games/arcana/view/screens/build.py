"""A hero's slots, and what else the hero holds."""

from collections.abc import Callable

from fliperama import ui
from fliperama.mesh import WHITE, faded
from fliperama_games.arcana.rules.balance import SLOTS
from fliperama_games.arcana.rules.content import POWERS
from fliperama_games.arcana.rules.powers import held
from fliperama_games.arcana.rules.state import Hero
from fliperama_games.arcana.view.names import evolutions_of, power_icon
from fliperama_games.arcana.view.style import CATEGORY_COLORS, GOLD, INK

_GAP = 0.25
"""Between groups, in cells."""


def build_state(hero: Hero) -> object:
    """It changes whenever the picture of the build does."""
    return sum(hero.ranks.values()), len(hero.relics)


class Build(ui.Widget):
    """The weapons' slots, the passives', and then all that takes none, in as many rows as needed.

    An evolution takes the place of the power that it changed.
    """

    def __init__(self, hero: Callable[[], Hero], side: float) -> None:
        super().__init__()
        self._hero, self._side = hero, side
        self._state: object = None

    def cells(self, width: float) -> list[tuple[str, str, ui.Rect]]:
        """Each one's slot or "", what it holds or "", and its place from the top left."""
        hero, side = self._hero(), self._side
        groups = {kind: held(hero.ranks, kind) for kind in SLOTS}
        for kind, slots in SLOTS.items():
            groups[kind] += [""] * (slots - len(groups[kind]))
        groups[""] = [*held(hero.ranks, "signature"), *held(hero.ranks, "coop"), *hero.relics]
        cells, x, y = [], 0.0, 0.0
        for slot, keys in groups.items():
            for key in keys:
                if x and x + side > width + 0.5:
                    x, y = 0.0, y + side + 2
                cells.append((slot, key, ui.Rect(x, y, side, side)))
                x += side
            x += side * _GAP
        return cells

    def content_size(self, available: float) -> ui.Size:
        rects = [rect for _slot, _key, rect in self.cells(available)]
        return ui.Size(max(rect.right for rect in rects), rects[-1].bottom)

    def update(self, dt: float) -> bool:
        before, self._state = self._state, build_state(self._hero())
        return before != self._state

    def paint(self, painter: ui.Painter) -> None:
        hero = self._hero()
        for slot, key, place in self.cells(self.rect.width):
            cell = place.moved(self.rect.x, self.rect.y).inset(1)
            if slot:
                border = faded(CATEGORY_COLORS[slot], 0.7)
                painter.box(cell, faded(INK, 0.6), radius=cell.width / 5, border=border)
            if not key:
                continue
            shown = [key, *evolutions_of(key, hero.ranks)][-1]
            painter.icon(
                power_icon(shown),
                cell.inset(cell.width * (0.1 if slot and shown == key else -0.03)).moved(0, -1),
            )
            if key in POWERS:
                share = hero.rank(key) / POWERS[key].ranks
                bar = ui.Rect(cell.x + 1, cell.bottom - 2, cell.width - 2, 2.5)
                painter.box(bar, INK)
                painter.box(bar._replace(width=bar.width * share), GOLD if share == 1 else WHITE)
