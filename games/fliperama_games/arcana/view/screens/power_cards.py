"""The content of a power's card, shared by the screens that show one."""

from collections.abc import Callable

from fliperama import ui
from fliperama.input import Input
from fliperama.mesh import Color, faded
from fliperama.ui import _
from fliperama_games.arcana.rules.content import HEROES, POWERS
from fliperama_games.arcana.rules.state import Hero
from fliperama_games.arcana.view.names import POWER_NAMES, power_icon, requirement
from fliperama_games.arcana.view.screens.parts import NOTE


class PowerCard(ui.Card):
    radius = 20.0

    def __init__(
        self, content: ui.Widget, on_press: Callable[[], object], padding: float, color: Color
    ) -> None:
        super().__init__(content, on_press, padding)
        self._color, self.sound = color, None

    def paint_surface(self, painter: ui.Painter) -> None:
        super().paint_surface(painter)
        top, bottom = faded(self._color, 0.22), faded(self._color, 0.0)
        border = faded(self._color, 0.75)
        painter.box(self.rect, top, bottom, radius=self.radius, border=border, border_width=2)


def key_cap(keys: Input, name: Callable[[], str]) -> ui.Widget:
    return ui.Chip(ui.Label(name, ui.BUTTON.at(14)), padding=(9, 2)).when(
        lambda: keys.device != "touch"
    )


def reroll_words(hero: Hero) -> str:
    return _("Trocar ({left})").format(left=hero.rerolls)


def evolutions_ahead(hero: str, ranks: dict[str, int], power: str) -> list[str]:
    """The evolutions that need this power and that the hero can still reach, nearest first."""

    def reachable(key: str) -> bool:
        signatures = {need for need in POWERS[key].needs if POWERS[need].category == "signature"}
        return key not in ranks and signatures <= {HEROES[hero].signature}

    def missing(key: str) -> int:
        return sum(max(0, least - ranks.get(need, 0)) for need, least in POWERS[key].needs.items())

    asking = (key for key, each in POWERS.items() if power in each.needs)
    return sorted(filter(reachable, asking), key=missing)


def evolution_notes(hero: str, ranks: dict[str, int], power: str) -> list[ui.Widget]:
    """For each evolution ahead, its name and how near these ranks are to it."""

    def note(key: str) -> ui.Widget:
        name = _("Evolui: {name}").format(name=_(POWER_NAMES[key]))
        words = ui.Column(
            ui.Label(name, ui.BUTTON.at(13), "highlight", align=ui.START),
            ui.Label(requirement(key, ranks), NOTE.at(12), "muted", align=ui.START),
            align=ui.START,
        )
        return ui.Row(ui.Icon(power_icon(key), 24), words.growing(), gap=6)

    return [note(key) for key in evolutions_ahead(hero, ranks, power)]
