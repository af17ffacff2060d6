"""Choosing in co-op, over a run that goes on. The first is taken if time runs out."""

from dataclasses import replace
from functools import partial

from fliperama import ui
from fliperama.input import Input
from fliperama.sim import TICK_RATE
from fliperama.ui import _
from fliperama_games.arcana.rules.balance import CHOICE_SECONDS
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.names import power_icon
from fliperama_games.arcana.view.screens.parts import NOTE, name_label
from fliperama_games.arcana.view.screens.power_cards import (
    Offer,
    PowerCard,
    Tool,
    key_cap,
    tools,
)
from fliperama_games.arcana.view.style import GOLD, INK, WOUND


def choice_strip(
    world: World, hero: Hero, controls: Controls, keys: Input, room: ui.Size
) -> ui.Widget:
    def card(index: int, key: str) -> ui.Widget:
        offer = Offer(hero, key)
        cap = key_cap(keys, lambda: controls.legend(keys).choices[index])
        rows: list[ui.Widget] = [
            ui.Row(cap, ui.Icon(power_icon(key), 28), gap=6),
            name_label(offer.title),
        ]
        if room.width >= 600 and room.height >= 500:
            rows += _details(offer, 13, ui.CENTRE)
        elif offer.cost:  # a relic cannot be told by its name
            rows += _details(offer, 11, ui.CENTRE)[1:]
        choose = partial(controls.pick, hero, key)
        return PowerCard(ui.Column(*rows, gap=2, justify=ui.START), choose, 6, offer.color)

    def button(tool: Tool) -> ui.Widget:
        words = tool.words(keys)
        return PowerCard(ui.Label(words, ui.BUTTON.at(13), wrap=False), tool.use, 6, GOLD)

    return ui.Column(
        _banishing(hero, controls),
        ui.Grid(*(card(index, key) for index, key in enumerate(hero.offer)), least=70, gap=5),
        _time_left(world, hero),
        ui.Row(*map(button, tools(hero, controls, keys)), gap=5),
        gap=4,
        align=ui.STRETCH,
    ).sized(620)


def choice_list(
    world: World, hero: Hero, controls: Controls, keys: Input, *, detailed: bool
) -> ui.Widget:
    """For a split screen, where it keeps to a pane's side."""

    def cap(name: str) -> ui.Widget:
        return ui.Label(name, ui.BUTTON.at(13), GOLD, wrap=False).sized(14 if len(name) < 3 else 44)

    def entry(name: str, key: str) -> ui.Widget:
        offer = Offer(hero, key)
        title = ui.Label(offer.title, ui.BUTTON.at(13), align=ui.START, wrap=False)
        top = ui.Row(cap(name), ui.Icon(power_icon(key), 17), title.growing(), gap=3)
        if not detailed:
            return top
        kind, *rest = _details(offer, 11, ui.START)
        return ui.Column(ui.Row(top.growing(), kind, gap=3), *rest, align=ui.STRETCH)

    entries = map(entry, controls.legend(keys).choices, hero.offer)
    others = "  ".join(  # with no room for their counts
        f"{tool.key}\N{NO-BREAK SPACE}{tool.name.split()[0]}"
        for tool in tools(hero, controls, keys)
    )
    rows = ui.Column(
        *entries,
        _banishing(hero, controls),
        ui.Label(others, NOTE.at(11), "muted").when(
            lambda: bool(others) and not controls.banishing(hero)
        ),
        _time_left(world, hero),
        gap=3 if detailed else 2,
        align=ui.STRETCH,
    )
    return ui.Panel(rows, 5, 12, 0.9)


def _details(offer: Offer, size: float, align: float) -> list[ui.Widget]:
    """Its category and slot, its effect, and its cost or its recipe."""
    style = replace(NOTE.at(size), leading=1.15)
    rows: list[ui.Widget] = [
        ui.Label(offer.kind, NOTE.at(size - 1), offer.color, wrap=False),
        ui.Label(offer.effect, style, align=align),
    ]
    if last := offer.cost or offer.recipe:
        rows.append(ui.Label(last, style, WOUND if offer.cost else "highlight", align=align))
    return rows


def _banishing(hero: Hero, controls: Controls) -> ui.Widget:
    label = ui.Label(_("Banir qual poder?"), ui.BUTTON.at(14), WOUND, outline=INK)
    return label.when(lambda: controls.banishing(hero))


def _time_left(world: World, hero: Hero) -> ui.Widget:
    def share() -> float:
        ticks = world.heroes.get(hero.seat, hero).offer_until - world.tick
        return ticks / (CHOICE_SECONDS * TICK_RATE)

    return ui.Bar(share, (WOUND, GOLD), 6)
