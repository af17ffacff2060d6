"""Choosing a power or a relic: the menu that stops a solo run."""

from functools import partial

from fliperama import ui
from fliperama.input import Input
from fliperama.mesh import Color, faded
from fliperama.ui import _
from fliperama_games.arcana.rules.content import POWERS
from fliperama_games.arcana.rules.state import Hero
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.names import category_of, option_name, power_icon
from fliperama_games.arcana.view.screens.build import Build
from fliperama_games.arcana.view.screens.parts import NOTE, Option, Pips, heading
from fliperama_games.arcana.view.screens.power_cards import (
    Offer,
    PowerCard,
    Tool,
    evolution_notes,
    key_cap,
    tools,
)
from fliperama_games.arcana.view.style import CATEGORY_COLORS, GOLD, INK, RELIC, WOUND

_GRACE_SECONDS = 0.35
"""A press meant for the fight must not choose."""


class _Medal(ui.Icon):
    def __init__(self, key: str, size: float) -> None:
        super().__init__(power_icon(key), size)
        self._glow = faded(CATEGORY_COLORS[category_of(key)], 0.45)

    def paint(self, painter: ui.Painter) -> None:
        disc = ui.Rect.around(*self.rect.centre, self._size, self._size)
        painter.box(disc, self._glow, radius=ui.PILL, softness=self._size * 0.6)
        super().paint(painter)


def _card(
    hero: Hero, controls: Controls, keys: Input, index: int, *, upright: bool, roomy: bool
) -> ui.Widget:
    key = hero.offer[index]
    offer, align = Offer(hero, key), 0.5 if upright else ui.START
    color, tags = offer.color, [heading(offer.kind, offer.color)]
    pips = [Pips(offer.ranks[key], offer.most_ranks, color)] if offer.most_ranks > 1 else []
    style = ui.SMALL.at(17) if roomy else NOTE
    notes = evolution_notes(hero.kind, offer.ranks, key)
    if offer.cost:
        notes = [ui.Label(_("Custo: {cost}").format(cost=offer.cost), style, WOUND, align=align)]
    elif POWERS[key].needs:
        notes = [ui.Label(offer.recipe, NOTE.at(13), "highlight", align=align)]
    words = ui.Column(
        ui.Label(option_name(key), ui.BUTTON.at(23 if roomy else 17), align=align),
        ui.Wrap(*tags, *pips, gap=6, justify=align),
        ui.Label(offer.effect, style, align=align),
        ui.Column(*notes, gap=6 if roomy else 2, padding=(0, 6 if roomy else 2), align=ui.STRETCH),
        gap=7 if roomy else 2,
        align=ui.STRETCH,
    )
    cap, medal = (
        key_cap(keys, lambda: controls.legend(keys).choices[index]),
        _Medal(key, 96 if roomy else 46),
    )
    content: ui.Widget
    if not upright:
        content = ui.Row(ui.Column(medal, cap, gap=6), words.growing(), gap=10)
    else:
        content = ui.Box(
            ui.Column(medal, words, gap=12 if roomy else 4, align=ui.STRETCH, justify=ui.START),
            ui.Box(cap, align=(ui.START, ui.START)),
        )
    card = PowerCard(content, partial(controls.pick, hero, key), 18 if roomy else 9, color)
    card.preferred = index == 0
    return card


def _tools(hero: Hero, controls: Controls, keys: Input, *, roomy: bool) -> ui.Widget:
    def button(tool: Tool) -> ui.Widget:
        words = tool.words(keys)
        if roomy:
            return ui.Button(words, tool.use, tool.icon)
        return Option(ui.Label(words, ui.BUTTON.at(14), wrap=False), tool.use)

    return ui.Row(*map(button, tools(hero, controls, keys)), gap=12 if roomy else 5)


def choice_screen(hero: Hero, controls: Controls, keys: Input) -> ui.Screen:
    def title() -> str:
        if controls.banishing(hero):
            return _("Banir qual poder?")
        if hero.choosing_relic:
            return _("Escolha uma relíquia")
        return _("Escolha um poder") + (f" (+{hero.queued})" if hero.queued else "")

    def color() -> Color:
        return WOUND if controls.banishing(hero) else RELIC if hero.choosing_relic else GOLD

    def build(size: ui.Size) -> ui.Widget:
        upright = size.width >= 600
        roomy = size.width >= 860 and not size.low
        cards = (
            _card(hero, controls, keys, n, upright=upright, roomy=roomy)
            for n in range(len(hero.offer))
        )
        top: list[ui.Widget] = [
            ui.Label(title, ui.TITLE.at(40 if roomy else 24), color, outline=INK, wrap=False)
        ]
        bottom: list[ui.Widget] = []
        buttons = _tools(hero, controls, keys, roomy=roomy)
        if upright and size.low:
            top = [top[0].growing(), buttons]
        else:
            slots = Build(lambda: hero, 38 if roomy else 28)
            bottom = [buttons, ui.Panel(slots, 8, 16, 0.8)]
        content = ui.Column(
            ui.Row(*top, gap=16),
            ui.Grid(*cards, least=170 if upright else 600, gap=16 if roomy else 8),
            ui.Column(*bottom, gap=14 if roomy else 6),
            gap=18 if roomy else 6,
            padding=10,
            align=ui.STRETCH,
        )
        return ui.centred(ui.Scroll(content).sized(940))

    controls.rest.cards_opened()
    # B takes the third power, so it cannot also go back: the run pauses by `controls.MENU`.
    return ui.Screen("choice", build, dim=1.0, grace=_GRACE_SECONDS, on_keys=controls.rest.guard)
