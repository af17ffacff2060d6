"""The screen before the daily challenge."""

from fliperama.app.app import App
from fliperama.render.sheet import Sheet
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _, format_time, number
from fliperama.ui.labels import Icon, Label
from fliperama.ui.layout import Grid, Row
from fliperama.ui.panels import Tile
from fliperama.ui.screen import Screen
from fliperama.ui.widget import Widget
from fliperama_games.arcana.progress import PROGRESS, Score
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.lore import HERO_NAMES
from fliperama_games.arcana.view.screens.parts import (
    NOTE,
    Act,
    Figure,
    described,
    page,
    start_button,
)
from fliperama_games.arcana.view.screens.pickers import curse_row
from fliperama_models.arcana.icons import ICONS


def _in_words(score: Score) -> str:
    if score.won:
        return _("Vitória em {time}").format(time=format_time(score.seconds))
    return _("Reino {realm} · Abates: {kills}").format(realm=score.realm, kills=number(score.kills))


def daily_screen(
    app: App, sheet: Sheet, day: str, setup: Setup, on_start: Act, on_back: Act
) -> Screen:
    def build(size: Size) -> Widget:
        hero, best = setup.loadouts[0].hero, app.profile.read(PROGRESS).daily_best(day)
        record = _in_words(best) if best else _("Você ainda não jogou hoje.")
        cells = (
            described(
                Figure(sheet, hero).sized(64, 72), _(HERO_NAMES[hero]), explanations.attack(hero)
            ),
            described(Icon(ICONS["crown"], 40), _("Seu melhor do dia"), record),
            *map(curse_row, setup.curses),
        )
        return page(
            app,
            size,
            _("Desafio diário"),
            Label(f"{day} (UTC) · {explanations.mode('daily')}", NOTE, "muted"),
            Grid(*(Tile(cell, padding=10) for cell in cells), least=270),
            footer=Row(start_button(on_start)),
            on_back=on_back,
            width=680,
        )

    return Screen("daily", build, on_back=on_back, dim=0.6)
