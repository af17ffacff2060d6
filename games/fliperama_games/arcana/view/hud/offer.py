"""Choosing a power in co-op, over a run that goes on. The first is taken if time runs out."""

from functools import partial

from fliperama import ui
from fliperama.input import Input
from fliperama.sim import TICK_RATE
from fliperama.ui import _, icons
from fliperama_games.arcana.rules.balance import CHOICE_SECONDS
from fliperama_games.arcana.rules.commands import Choose, Reroll
from fliperama_games.arcana.rules.content import POWERS
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.names import POWER_NAMES, power_icon
from fliperama_games.arcana.view.screens.parts import NOTE, name_label
from fliperama_games.arcana.view.screens.power_cards import (
    PowerCard,
    evolution_notes,
    key_cap,
    reroll_words,
)
from fliperama_games.arcana.view.style import CATEGORY_COLORS, GOLD, WOUND


def choice_strip(
    world: World, hero: Hero, controls: Controls, keys: Input, room: ui.Size
) -> ui.Widget:
    def card(index: int, key: str) -> ui.Widget:
        color = CATEGORY_COLORS[POWERS[key].category]
        rank = f" {hero.rank(key) + 1}" if POWERS[key].ranks > 1 else ""
        rows: list[ui.Widget] = [
            ui.Row(
                key_cap(keys, lambda: controls.legend(keys).choices[index]),
                ui.Icon(power_icon(key), 28),
                gap=6,
            ),
            name_label(_(POWER_NAMES[key]) + rank),
        ]
        if room.width >= 600 and room.height >= 340:
            rows.append(ui.Label(explanations.power(key, hero.rank(key) + 1), NOTE.at(13), "muted"))
        if room.width >= 600 and room.height >= 600:
            rows += evolution_notes(hero.kind, hero.ranks | {key: hero.rank(key) + 1}, key)[:1]
        choose = partial(controls.send, Choose(hero.seat, key))
        return PowerCard(ui.Column(*rows, gap=2, justify=ui.START), choose, 6, color)

    cards = ui.Grid(*(card(index, key) for index, key in enumerate(hero.offer)), least=70, gap=5)
    # Beside the cards, not over them, where it would hide the hero.
    words = ui.Label(reroll_words(hero), ui.BUTTON.at(13), wrap=False)
    cap = key_cap(keys, lambda: controls.legend(keys).reroll)
    face = ui.Column(ui.Icon(icons.restart, 18), words, cap, gap=3)
    reroll = PowerCard(face, partial(controls.send, Reroll(hero.seat)), 4, GOLD).sized(70)
    return ui.Column(
        ui.Row(cards.growing(), *([reroll] if hero.rerolls else []), gap=5, align=ui.STRETCH),
        _time_left(world, hero),
        gap=4,
        align=ui.STRETCH,
    ).sized(620)


def choice_list(world: World, hero: Hero, controls: Controls, keys: Input) -> ui.Widget:
    """For a pane too small for cards."""

    def line(cap: str, icon: ui.IconArt, text: str) -> ui.Widget:
        name = ui.Label(text, NOTE.at(13), align=ui.START, wrap=False)
        return ui.Row(
            ui.Label(cap, ui.BUTTON.at(13), GOLD, wrap=False).sized(18 if len(cap) < 3 else 44),
            ui.Icon(icon, 17),
            name.growing(),
            gap=3,
        )

    legend = controls.legend(keys)
    lines = [
        line(cap, power_icon(key), _(POWER_NAMES[key]))
        for cap, key in zip(legend.choices, hero.offer, strict=False)
    ]
    if hero.rerolls:
        lines.append(line(legend.reroll, icons.restart, reroll_words(hero)))
    return ui.Panel(
        ui.Column(*lines, _time_left(world, hero), gap=2, align=ui.STRETCH), 5, 12, 0.9
    ).sized(200)


def _time_left(world: World, hero: Hero) -> ui.Widget:
    def share() -> float:
        ticks = world.heroes.get(hero.seat, hero).offer_until - world.tick
        return ticks / (CHOICE_SECONDS * TICK_RATE)

    return ui.Bar(share, (WOUND, GOLD), 6)
