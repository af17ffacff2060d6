"""The bar under the boss arena, which changes the boss and who is in command."""

from collections.abc import Callable

from fliperama.mesh.color import faded
from fliperama.ui.controls import Control, Segment
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Icon
from fliperama.ui.layout import Column, Row
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Panel
from fliperama.ui.widget import Widget
from fliperama_games.squadx.rules.content import BossName
from fliperama_games.squadx.view.style import BOSSES


class _BossButton(Control):
    radius = 14.0

    def __init__(self, name: BossName, on_press: Callable[[], None], *, chosen: bool) -> None:
        super().__init__(Icon(BOSSES[name].icon, 42), on_press, name=_(BOSSES[name].name))
        self._chosen = chosen

    def paint_surface(self, painter: Painter) -> None:
        super().paint_surface(painter)
        if self._chosen:
            gold = painter.theme.highlight
            painter.box(
                self.rect, faded(gold, 0.3), radius=self.radius, border=gold, border_width=2
            )


def arena_bar(
    size: Size, boss: BossName, bot: bool, fight: Callable[[BossName, bool], None]
) -> Widget:
    def button(name: BossName) -> Widget:
        return _BossButton(name, lambda: fight(name, bot), chosen=name == boss)

    swap = Segment(
        _("Eu jogo") if bot else _("Bot joga"), lambda: False, lambda: fight(boss, not bot)
    )
    parts = [*map(button, BOSSES), swap]
    if size.height < size.width < 1100:  # it must fit in the corner beside the track
        return Panel(Column(Row(*parts[:3], gap=6), Row(*parts[3:])), 3, 18, 0.85)
    return Panel(Row(*parts, gap=1), 5, 18, 0.85)
