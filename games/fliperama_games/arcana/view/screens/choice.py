"""Choosing a power: the menu that stops a solo run."""

from functools import partial

from fliperama import ui
from fliperama.input import Input
from fliperama.mesh import faded
from fliperama.ui import _, icons
from fliperama_games.arcana.rules.commands import Choose, Reroll
from fliperama_games.arcana.rules.content import POWERS
from fliperama_games.arcana.rules.state import Hero
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.names import CATEGORY_NAMES, POWER_NAMES, power_icon, requirement
from fliperama_games.arcana.view.screens.parts import NOTE, Pips, heading
from fliperama_games.arcana.view.screens.power_cards import (
    PowerCard,
    evolution_notes,
    key_cap,
    reroll_words,
)
from fliperama_games.arcana.view.style import CATEGORY_COLORS, GOLD, INK

_GRACE_SECONDS = 0.35
"""A press meant for the fight must not choose."""


class _Medal(ui.Icon):
    def __init__(self, key: str, size: float) -> None:
        super().__init__(power_icon(key), size)
        self._glow = faded(CATEGORY_COLORS[POWERS[key].category], 0.45)

    def paint(self, painter: ui.Painter) -> None:
        disc = ui.Rect.around(*self.rect.centre, self._size, self._size)
        painter.box(disc, self._glow, radius=ui.PILL, softness=self._size * 0.6)
        super().paint(painter)


def _card(
    hero: Hero, controls: Controls, keys: Input, index: int, *, upright: bool, roomy: bool
) -> ui.Widget:
    key = hero.offer[index]
    power, rank = POWERS[key], hero.rank(key) + 1
    color, align = CATEGORY_COLORS[power.category], 0.5 if upright else ui.START
    kind = _(CATEGORY_NAMES[power.category])
    tags = [heading(kind, color), *([Pips(rank, power.ranks, color)] if power.ranks > 1 else [])]
    ahead = evolution_notes(hero.kind, hero.ranks | {key: rank}, key)
    words = ui.Column(
        ui.Label(_(POWER_NAMES[key]), ui.BUTTON.at(23 if roomy else 17), align=align),
        ui.Row(*tags, gap=8, justify=align),
        ui.Label(explanations.power(key, rank), ui.SMALL.at(17) if roomy else NOTE, align=align),
        *(
            [ui.Label(requirement(key), NOTE.at(13), "highlight", align=align)]
            if power.needs
            else []
        ),
        ui.Column(*ahead, gap=6 if roomy else 2, padding=(0, 6 if roomy else 2), align=ui.STRETCH),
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
    card = PowerCard(
        content, partial(controls.send, Choose(hero.seat, key)), 18 if roomy else 9, color
    )
    card.preferred = index == 0
    return card


def _reroll(hero: Hero, controls: Controls, keys: Input) -> ui.Widget:
    cap = "" if keys.device == "touch" else f" · {controls.legend(keys).reroll}"
    text = reroll_words(hero) + cap
    button = ui.Button(text, partial(controls.send, Reroll(hero.seat)), icons.restart)
    return button.when(lambda: hero.rerolls > 0)


def choice_screen(hero: Hero, controls: Controls, keys: Input) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        upright = size.width >= 600
        roomy = size.width >= 860 and not size.low
        cards = (
            _card(hero, controls, keys, n, upright=upright, roomy=roomy)
            for n in range(len(hero.offer))
        )
        title = _("Escolha um poder") + (f" (+{hero.queued})" if hero.queued else "")
        top: list[ui.Widget] = [
            ui.Label(title, ui.TITLE.at(40 if roomy else 24), GOLD, outline=INK)
        ]
        bottom: list[ui.Widget] = []
        (top if upright and size.low else bottom).append(_reroll(hero, controls, keys))
        content = ui.Column(
            ui.Row(*top, gap=16),
            ui.Grid(*cards, least=170 if upright else 600, gap=16 if roomy else 8),
            ui.Row(*bottom),
            gap=18 if roomy else 6,
            padding=10,
            align=ui.STRETCH,
        )
        return ui.centred(ui.Scroll(content).sized(940))

    # B takes the third power, so it cannot also go back: the run pauses by `controls.MENU`.
    return ui.Screen("choice", build, dim=1.0, grace=_GRACE_SECONDS)
