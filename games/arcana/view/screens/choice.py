"""Choosing a power: a menu that stops a solo run, or a strip over a run that goes on."""

from collections.abc import Callable
from functools import partial

from engine.input.state import Input
from engine.mesh.colour import Colour, faded
from engine.sim.clock import TICK_RATE
from engine.ui import icons
from engine.ui.bars import Bar
from engine.ui.controls import Button, Card
from engine.ui.geometry import Rect, Size
from engine.ui.i18n import _
from engine.ui.labels import Icon, Label
from engine.ui.layout import START, STRETCH, Box, Column, Grid, Row, centred
from engine.ui.painter import IconArt, Painter
from engine.ui.panels import PILL, Chip, Panel
from engine.ui.screen import Screen
from engine.ui.scroll import Scroll
from engine.ui.text import BUTTON, SMALL, TITLE
from engine.ui.widget import Widget
from games.arcana.rules.balance import CHOICE_SECONDS
from games.arcana.rules.commands import Choose, Reroll
from games.arcana.rules.content import POWERS
from games.arcana.rules.state import Hero, World
from games.arcana.view import explanations
from games.arcana.view.controls import Hands
from games.arcana.view.lore import CATEGORY_NAMES, POWER_NAMES, power_icon, requirement
from games.arcana.view.screens.parts import NOTE, Caption, Pips, heading, is_low
from games.arcana.view.style import CATEGORY_COLOURS, GOLD, INK, WOUND

_GRACE_SECONDS = 0.35
"""A press meant for the fight must not choose."""


class _PowerCard(Card):
    radius = 20.0

    def __init__(
        self, content: Widget, on_press: Callable[[], object], padding: float, colour: Colour
    ) -> None:
        super().__init__(content, on_press, padding)
        self._colour, self.sound = colour, None

    def paint_surface(self, painter: Painter) -> None:
        super().paint_surface(painter)
        top, bottom = faded(self._colour, 0.22), faded(self._colour, 0.0)
        border = faded(self._colour, 0.75)
        painter.box(self.rect, top, bottom, radius=self.radius, border=border, border_width=2)


class _Medal(Icon):
    def __init__(self, key: str, size: float) -> None:
        super().__init__(power_icon(key), size)
        self._glow = faded(CATEGORY_COLOURS[POWERS[key].category], 0.45)

    def paint(self, painter: Painter) -> None:
        disc = Rect.around(*self.rect.centre, self._size, self._size)
        painter.box(disc, self._glow, radius=PILL, softness=self._size * 0.6)
        super().paint(painter)


def _key_cap(hands: Hands, keys: Input, index: int) -> Widget:
    label = Label(lambda: hands.legend(keys).choices[index], BUTTON.at(14))
    return Chip(label, padding=(9, 2)).when(lambda: keys.device != "touch")


def _evolutions(key: str, most: int) -> list[str]:
    """What this power asks for, or the evolutions that ask for it."""
    if POWERS[key].needs:
        return [requirement(key)]
    leads_to = [name for name, power in POWERS.items() if key in power.needs]
    leads_to.sort(key=lambda name: POWERS[next(iter(POWERS[name].needs))].category == "signature")
    return [f"{_(POWER_NAMES[name])}: {requirement(name)}" for name in leads_to[:most]]


def _card(
    hero: Hero, hands: Hands, keys: Input, index: int, *, upright: bool, roomy: bool
) -> Widget:
    key = hero.offer[index]
    power, rank = POWERS[key], hero.rank(key) + 1
    colour, align = CATEGORY_COLOURS[power.category], 0.5 if upright else START
    kind = _(CATEGORY_NAMES[power.category])
    tags = [heading(kind, colour), *([Pips(rank, power.ranks, colour)] if power.ranks > 1 else [])]
    words = Column(
        Label(_(POWER_NAMES[key]), BUTTON.at(23 if roomy else 17), align=align),
        Row(*tags, gap=8),
        Label(explanations.power(key, rank), SMALL.at(17) if roomy else NOTE, align=align),
        *(
            Label(
                line.replace(": ", ":\n") if roomy else line,
                NOTE.at(13 if roomy else 12),
                "highlight",
                align=align,
            )
            for line in _evolutions(key, 3 if roomy else 2)
        ),
        gap=7 if roomy else 2,
        align=align,
    )
    cap, medal = _key_cap(hands, keys, index), _Medal(key, 104 if roomy else 46)
    content: Widget
    if not upright:
        content = Row(Column(medal, cap, gap=6), words.growing(), gap=10)
    else:
        content = Box(
            Column(medal, words, gap=12 if roomy else 4, justify=START),
            Box(cap, align=(START, START)),
        )
    return _PowerCard(
        content, partial(hands.send, Choose(hero.seat, key)), 18 if roomy else 9, colour
    )


def _reroll(hero: Hero, hands: Hands, keys: Input) -> Widget:
    cap = "" if keys.device == "touch" else f" · {hands.legend(keys).reroll}"
    text = _("Trocar ({left})").format(left=hero.rerolls) + cap
    button = Button(text, partial(hands.send, Reroll(hero.seat)), icons.restart)
    return button.when(lambda: hero.rerolls > 0)


def choice_screen(hero: Hero, hands: Hands, keys: Input) -> Screen:
    def build(size: Size) -> Widget:
        upright = size.width >= 600
        roomy = size.width >= 860 and not is_low(size)
        cards = (
            _card(hero, hands, keys, n, upright=upright, roomy=roomy)
            for n in range(len(hero.offer))
        )
        title = _("Escolha um poder") + (f" (+{hero.queued})" if hero.queued else "")
        content = Column(
            Label(title, TITLE.at(40 if roomy else 24), GOLD, outline=INK),
            Grid(*cards, least=170 if upright else 600, gap=16 if roomy else 8),
            Row(_reroll(hero, hands, keys)),
            gap=18 if roomy else 6,
            padding=10,
            align=STRETCH,
        )
        return centred(Scroll(content).sized(940))

    # B takes the third power, so it cannot also go back: the run pauses by `controls.MENU`.
    return Screen("choice", build, dim=1.0, grace=_GRACE_SECONDS)


def choice_strip(world: World, hero: Hero, hands: Hands, keys: Input, room: Size) -> Widget:
    """For co-op, where the first power is taken when the time runs out."""

    def card(index: int, key: str) -> Widget:
        colour = CATEGORY_COLOURS[POWERS[key].category]
        rank = f" {hero.rank(key) + 1}" if POWERS[key].ranks > 1 else ""
        rows: list[Widget] = [
            Row(_key_cap(hands, keys, index), Icon(power_icon(key), 28), gap=6),
            Caption(_(POWER_NAMES[key]) + rank),
        ]
        if room.width >= 600 and room.height >= 340:
            rows.append(Label(explanations.power(key, hero.rank(key) + 1), NOTE.at(13), "muted"))
        if room.width >= 600 and room.height >= 600:
            rows += [Label(line, NOTE.at(12), "highlight") for line in _evolutions(key, 1)]
        choose = partial(hands.send, Choose(hero.seat, key))
        return _PowerCard(Column(*rows, gap=2, justify=START), choose, 6, colour)

    cards = Grid(*(card(index, key) for index, key in enumerate(hero.offer)), least=70, gap=5)
    # Beside the cards, not over them, where it would hide the hero.
    words = Label(_("Trocar ({left})").format(left=hero.rerolls), BUTTON.at(13), wrap=False)
    cap = Chip(Label(lambda: hands.legend(keys).reroll, BUTTON.at(14)), padding=(9, 2))
    face = Column(Icon(icons.restart, 18), words, cap.when(lambda: keys.device != "touch"), gap=3)
    reroll = _PowerCard(face, partial(hands.send, Reroll(hero.seat)), 4, GOLD).sized(70)
    return Column(
        Row(cards.growing(), *([reroll] if hero.rerolls else []), gap=5, align=STRETCH),
        _time_left(world, hero),
        gap=4,
        align=STRETCH,
    ).sized(620)


def choice_list(world: World, hero: Hero, hands: Hands, keys: Input) -> Widget:
    """For a pane too small for cards."""

    def line(cap: str, icon: IconArt, text: str) -> Widget:
        name = Label(text, NOTE.at(13), align=START, wrap=False)
        return Row(Label(cap, BUTTON.at(13), GOLD).sized(18), Icon(icon, 17), name.growing(), gap=3)

    legend = hands.legend(keys)
    lines = [
        line(cap, power_icon(key), _(POWER_NAMES[key]))
        for cap, key in zip(legend.choices, hero.offer, strict=False)
    ]
    if hero.rerolls:
        lines.append(
            line(legend.reroll, icons.restart, _("Trocar ({left})").format(left=hero.rerolls))
        )
    return Panel(Column(*lines, _time_left(world, hero), gap=2, align=STRETCH), 5, 12, 0.9).sized(
        200
    )


def _time_left(world: World, hero: Hero) -> Widget:
    def share() -> float:
        ticks = world.heroes.get(hero.seat, hero).offer_until - world.tick
        return ticks / (CHOICE_SECONDS * TICK_RATE)

    return Bar(share, (WOUND, GOLD), 6)
