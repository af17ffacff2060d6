"""The content of a power's or a relic's card, shared by the screens that show one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from fliperama import ui
from fliperama.input import Input
from fliperama.mesh import Color, faded
from fliperama.ui import _, icons
from fliperama_games.arcana.rules.balance import SLOTS
from fliperama_games.arcana.rules.commands import Reroll, Skip
from fliperama_games.arcana.rules.content import HEROES, POWERS, RELICS
from fliperama_games.arcana.rules.powers import held
from fliperama_games.arcana.rules.state import Hero, mastery_in
from fliperama_games.arcana.view import explanations, relic_words
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.names import (
    CATEGORY_NAMES,
    POWER_NAMES,
    category_of,
    option_name,
    power_icon,
    requirement,
)
from fliperama_games.arcana.view.screens.parts import NOTE
from fliperama_games.arcana.view.style import CATEGORY_COLORS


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


@dataclass(frozen=True)
class Offer:
    """What one card says, were the hero to take it."""

    hero: Hero
    key: str

    @property
    def color(self) -> Color:
        return CATEGORY_COLORS[category_of(self.key)]

    @property
    def ranks(self) -> dict[str, int]:
        """The build after it."""
        taken = {self.key: self.hero.ranks.get(self.key, 0) + 1} if self.key in POWERS else {}
        return self.hero.ranks | taken

    @property
    def mastery(self) -> int:
        return mastery_in(self.ranks, self.key) if self.most_ranks > 1 else 0

    @property
    def most_ranks(self) -> int:
        return POWERS[self.key].ranks if self.key in POWERS else 1

    @property
    def title(self) -> str:
        """Its name, with the rank or the mastery that it gives."""
        if self.mastery:
            return f"{option_name(self.key)} +{self.mastery}"
        return option_name(self.key) + (f" {self.ranks[self.key]}" if self.most_ranks > 1 else "")

    @property
    def kind(self) -> str:
        """Its category, with the slot that it has or would fill."""
        if self.mastery:
            return _("Maestria {rank}").format(rank=self.mastery)
        category = category_of(self.key)
        if category not in SLOTS:
            return _(CATEGORY_NAMES[category])
        filled = held(self.ranks, category)
        text = (
            _("{kind} {slot}/{slots}")
            if self.key in self.hero.ranks
            else _("Ocupa: {kind} {slot}/{slots}")
        )
        slot, slots = filled.index(self.key) + 1, max(SLOTS[category], len(filled))
        return text.format(kind=_(CATEGORY_NAMES[category]), slot=slot, slots=slots)

    @property
    def effect(self) -> str:
        if self.key in RELICS:
            return relic_words.rule(self.key)
        if self.mastery:
            return explanations.mastery(self.key)
        return explanations.power(self.key, self.ranks, self.hero.relics)

    @property
    def cost(self) -> str:
        return relic_words.cost(self.key) if self.key in RELICS else ""

    @property
    def recipe(self) -> str:
        """In one line, the nearest evolution that it leads to, or what this one was made of."""
        if self.key in POWERS and POWERS[self.key].needs:
            return requirement(self.key)
        for key in evolutions_ahead(self.hero.kind, self.ranks, self.key):
            return f"{option_name(key)}: {requirement(key, self.ranks)}"
        return ""


class Tool(NamedTuple):
    """Another answer to an offer than taking a card."""

    name: str
    icon: ui.IconArt
    key: str
    use: Callable[[], object]

    def words(self, keys: Input) -> str:
        return self.name + ("" if keys.device == "touch" else f" · {self.key}")


def tools(hero: Hero, controls: Controls, keys: Input) -> list[Tool]:
    """Those that the hero can use on the offer in hand."""
    legend = controls.legend(keys)
    reroll, skip = (partial(controls.send, order(hero.seat)) for order in (Reroll, Skip))
    found = []
    if hero.rerolls:
        name = _("Trocar ({left})").format(left=hero.rerolls)
        found.append(Tool(name, icons.restart, legend.reroll, reroll))
    if hero.choosing_relic:
        return [*found, Tool(_("Recusar"), icons.forward, legend.skip, skip)]
    if hero.skips:
        name = _("Pular ({left})").format(left=hero.skips)
        found.append(Tool(name, icons.forward, legend.skip, skip))
    if hero.banishments:
        name = _("Banir ({left})").format(left=hero.banishments)
        found.append(
            Tool(name, icons.close, legend.banish, partial(controls.toggle_banishing, hero))
        )
    return found


def offer_state(hero: Hero) -> object:
    """It changes whenever the cards must be built again."""
    return hero.offer, hero.rerolls, hero.skips, hero.banishments, sum(hero.ranks.values())


def evolutions_ahead(hero: str, ranks: dict[str, int], power: str) -> list[str]:
    """The evolutions that need this power and that the hero's slots still allow, nearest first."""

    def reachable(key: str) -> bool:
        signatures = {need for need in POWERS[key].needs if POWERS[need].category == "signature"}
        build = ranks | POWERS[key].needs
        fits = all(
            len(held(build, kind)) <= max(slots, len(held(ranks, kind)))
            for kind, slots in SLOTS.items()
        )
        return fits and key not in ranks and signatures <= {HEROES[hero].signature}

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
