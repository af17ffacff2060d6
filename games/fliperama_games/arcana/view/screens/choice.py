"""Choosing a power: the menu that stops a solo run."""

from functools import partial

from fliperama.input.state import Input
from fliperama.mesh.color import faded
from fliperama.ui import icons
from fliperama.ui.controls import Button
from fliperama.ui.geometry import PILL, Rect, Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Icon, Label
from fliperama.ui.layout import START, STRETCH, Box, Column, Grid, Row, centred
from fliperama.ui.painter import Painter
from fliperama.ui.screen import Screen
from fliperama.ui.scroll import Scroll
from fliperama.ui.text import BUTTON, SMALL, TITLE
from fliperama.ui.widget import Widget
from fliperama_games.arcana.rules.commands import Choose, Reroll
from fliperama_games.arcana.rules.content import POWERS
from fliperama_games.arcana.rules.state import Hero
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.lore import CATEGORY_NAMES, POWER_NAMES, power_icon, requirement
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


class _Medal(Icon):
    def __init__(self, key: str, size: float) -> None:
        super().__init__(power_icon(key), size)
        self._glow = faded(CATEGORY_COLORS[POWERS[key].category], 0.45)

    def paint(self, painter: Painter) -> None:
        disc = Rect.around(*self.rect.centre, self._size, self._size)
        painter.box(disc, self._glow, radius=PILL, softness=self._size * 0.6)
        super().paint(painter)


def _card(
    hero: Hero, controls: Controls, keys: Input, index: int, *, upright: bool, roomy: bool
) -> Widget:
    key = hero.offer[index]
    power, rank = POWERS[key], hero.rank(key) + 1
    color, align = CATEGORY_COLORS[power.category], 0.5 if upright else START
    kind = _(CATEGORY_NAMES[power.category])
    tags = [heading(kind, color), *([Pips(rank, power.ranks, color)] if power.ranks > 1 else [])]
    ahead = evolution_notes(hero.kind, hero.ranks | {key: rank}, key)
    words = Column(
        Label(_(POWER_NAMES[key]), BUTTON.at(23 if roomy else 17), align=align),
        Row(*tags, gap=8, justify=align),
        Label(explanations.power(key, rank), SMALL.at(17) if roomy else NOTE, align=align),
        *([Label(requirement(key), NOTE.at(13), "highlight", align=align)] if power.needs else []),
        Column(*ahead, gap=6 if roomy else 2, padding=(0, 6 if roomy else 2), align=STRETCH),
        gap=7 if roomy else 2,
        align=STRETCH,
    )
    cap, medal = (
        key_cap(keys, lambda: controls.legend(keys).choices[index]),
        _Medal(key, 96 if roomy else 46),
    )
    content: Widget
    if not upright:
        content = Row(Column(medal, cap, gap=6), words.growing(), gap=10)
    else:
        content = Box(
            Column(medal, words, gap=12 if roomy else 4, align=STRETCH, justify=START),
            Box(cap, align=(START, START)),
        )
    card = PowerCard(
        content, partial(controls.send, Choose(hero.seat, key)), 18 if roomy else 9, color
    )
    card.preferred = index == 0
    return card


def _reroll(hero: Hero, controls: Controls, keys: Input) -> Widget:
    cap = "" if keys.device == "touch" else f" · {controls.legend(keys).reroll}"
    text = reroll_words(hero) + cap
    button = Button(text, partial(controls.send, Reroll(hero.seat)), icons.restart)
    return button.when(lambda: hero.rerolls > 0)


def choice_screen(hero: Hero, controls: Controls, keys: Input) -> Screen:
    def build(size: Size) -> Widget:
        upright = size.width >= 600
        roomy = size.width >= 860 and not size.low
        cards = (
            _card(hero, controls, keys, n, upright=upright, roomy=roomy)
            for n in range(len(hero.offer))
        )
        title = _("Escolha um poder") + (f" (+{hero.queued})" if hero.queued else "")
        top: list[Widget] = [Label(title, TITLE.at(40 if roomy else 24), GOLD, outline=INK)]
        bottom: list[Widget] = []
        (top if upright and size.low else bottom).append(_reroll(hero, controls, keys))
        content = Column(
            Row(*top, gap=16),
            Grid(*cards, least=170 if upright else 600, gap=16 if roomy else 8),
            Row(*bottom),
            gap=18 if roomy else 6,
            padding=10,
            align=STRETCH,
        )
        return centred(Scroll(content).sized(940))

    # B takes the third power, so it cannot also go back: the run pauses by `controls.MENU`.
    return Screen("choice", build, dim=1.0, grace=_GRACE_SECONDS)
