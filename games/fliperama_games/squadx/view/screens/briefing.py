"""The screen before a level: its contents, star goals and rewards."""

from collections.abc import Callable

from fliperama import ui
from fliperama.app import App
from fliperama.ui import _
from fliperama_games.squadx.campaign import CAMPAIGN
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.view.double_speed import DoubleSpeed
from fliperama_games.squadx.view.screens.parts import camp_page, explained
from fliperama_games.squadx.view.style import (
    BOSSES,
    MECHANICS,
    SECOND_ATTACKS,
    STYLES,
    TRAITS,
    WORLD_NAMES,
)
from fliperama_models.squadx import icons


def star_goals(level: Level, earned: int) -> ui.Widget:
    goals = (
        _("Vencer"),
        *(_("{count} vivos").format(count=ui.number(n)) for n in level.star_soldiers),
    )
    tiles = (
        ui.Tile(
            ui.Column(
                ui.Row(*(ui.Icon(icons.gold_star, 20) for _star in range(stars))),
                ui.Label(
                    goal, ui.BUTTON.at(15), "highlight" if stars <= earned else "text", wrap=False
                ),
            ),
            padding=(4, 6),
        )
        .sized(92)
        .growing()
        for stars, goal in enumerate(goals, 1)
    )
    return ui.Row(*tiles, gap=6, align=ui.STRETCH)


def briefing_screen(
    app: App,
    level: Level,
    speed: DoubleSpeed | None,
    *,
    on_start: Callable[[], None],
    on_shop: Callable[[], None],
    on_back: Callable[[], None],
) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        campaign, title = app.profile.read(CAMPAIGN), _("Fase {level}").format(level=level.number)
        percent = campaign.percent_paid(level.number)
        if percent == 100:
            pay = _("A vitória paga {coins}, mais o saque e as estrelas")
        elif percent:
            pay = _("Vencer de novo paga {coins} e {percent}% do saque")
        else:
            pay = _("Esta fase só paga por estrelas novas")
        coins = ui.number(level.reward * percent // 100)
        heading = ui.Column(
            ui.Label(_(WORLD_NAMES[level.world]).upper(), ui.EYEBROW, "accent").when(
                lambda: not size.low
            ),
            ui.Label(title, ui.TITLE.at(26 if size.low else 36)),
        )
        entries = [
            *([BOSSES[level.boss]] if level.boss else []),
            *([SECOND_ATTACKS[level.boss]] if level.boss and level.closes_world else []),
            TRAITS[level.trait],
            *([MECHANICS[level.mechanic]] if level.mechanic else []),
            STYLES[level.style],
        ]
        footer = ui.Row(
            ui.Button(_("Loja"), on_shop, icons.cart),
            ui.Button(_("Começar"), on_start, primary=True).growing(),
            gap=10,
        )
        return camp_page(
            app,
            size,
            star_goals(level, campaign.stars(level.number)),
            *([speed.toggle()] if speed else []),
            *map(explained, entries),
            ui.Row(
                ui.Icon(icons.coin, 20),
                ui.Label(pay.format(coins=coins, percent=percent), ui.SMALL.at(14), "muted"),
                gap=6,
            ),
            heading=heading,
            footer=footer,
            on_back=on_back,
        )

    return ui.Screen("briefing", build, on_back=on_back)
