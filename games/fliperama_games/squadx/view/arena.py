"""The bar under the boss arena, which changes the boss and who is in command."""

from collections.abc import Callable

from fliperama import ui
from fliperama.mesh import faded
from fliperama.ui import _
from fliperama_games.squadx.rules.content import BossName
from fliperama_games.squadx.view.style import BOSSES


class _BossButton(ui.Control):
    radius = 14.0

    def __init__(self, name: BossName, on_press: Callable[[], None], *, chosen: bool) -> None:
        super().__init__(ui.Icon(BOSSES[name].icon, 42), on_press, name=_(BOSSES[name].name))
        self._chosen = chosen

    def paint_surface(self, painter: ui.Painter) -> None:
        super().paint_surface(painter)
        if self._chosen:
            gold = painter.theme.highlight
            painter.box(
                self.rect, faded(gold, 0.3), radius=self.radius, border=gold, border_width=2
            )


def arena_bar(
    size: ui.Size, boss: BossName, bot: bool, fight: Callable[[BossName, bool], None]
) -> ui.Widget:
    def button(name: BossName) -> ui.Widget:
        return _BossButton(name, lambda: fight(name, bot), chosen=name == boss)

    swap = ui.Segment(
        _("Eu jogo") if bot else _("Bot joga"), lambda: False, lambda: fight(boss, not bot)
    )
    parts = [*map(button, BOSSES), swap]
    if size.height < size.width < 1100:  # it must fit in the corner beside the track
        return ui.Panel(ui.Column(ui.Row(*parts[:3], gap=6), ui.Row(*parts[3:])), 3, 18, 0.85)
    return ui.Panel(ui.Row(*parts, gap=1), 5, 18, 0.85)
