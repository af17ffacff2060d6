"""The screen before the daily challenge."""

from fliperama import ui
from fliperama.app import App
from fliperama.render import Sheet
from fliperama.ui import _
from fliperama_games.arcana.progress import PROGRESS, Score
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.names import HERO_NAMES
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
        return _("Vitória em {time}").format(time=ui.format_time(score.seconds))
    return _("Reino {realm} · Abates: {kills}").format(
        realm=score.realm, kills=ui.number(score.kills)
    )


def daily_screen(
    app: App, sheet: Sheet, day: str, setup: Setup, on_start: Act, on_back: Act
) -> ui.Screen:
    def build(size: ui.Size) -> ui.Widget:
        hero, best = setup.loadouts[0].hero, app.profile.read(PROGRESS).daily_best(day)
        record = _in_words(best) if best else _("Você ainda não jogou hoje.")
        cells = (
            described(
                Figure(sheet, hero).sized(64, 72), _(HERO_NAMES[hero]), explanations.attack(hero)
            ),
            described(ui.Icon(ICONS["crown"], 40), _("Seu melhor do dia"), record),
            *map(curse_row, setup.curses),
        )
        return page(
            app,
            size,
            _("Desafio diário"),
            ui.Label(f"{day} (UTC) · {explanations.mode('daily')}", NOTE, "muted"),
            ui.Grid(*(ui.Tile(cell, padding=10) for cell in cells), least=270),
            footer=ui.Row(start_button(on_start)),
            on_back=on_back,
            width=680,
        )

    return ui.Screen("daily", build, on_back=on_back, dim=0.6)
