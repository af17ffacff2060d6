"""The screen before the daily challenge."""

from engine.app.app import App
from engine.render.sheet import Sheet
from engine.ui.geometry import Size
from engine.ui.i18n import _, clock, number
from engine.ui.labels import Icon, Label
from engine.ui.layout import Grid, Row
from engine.ui.panels import Tile
from engine.ui.screen import Screen
from engine.ui.widget import Widget
from games.arcana.progress import PROGRESS, Score
from games.arcana.rules.commands import Setup
from games.arcana.view import explanations
from games.arcana.view.lore import HERO_NAMES
from games.arcana.view.screens.parts import NOTE, Act, Figure, described, page, start_button
from games.arcana.view.screens.pickers import curse_row
from procedural_models.arcana.icons import ICONS


def _in_words(score: Score) -> str:
    if score.won:
        return _("Vitória em {time}").format(time=clock(score.seconds))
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
