"""The screens before a solo run and before the daily challenge."""

from collections.abc import Callable

from engine.app.app import App
from engine.render.sheet import Sheet
from engine.ui import icons
from engine.ui.controls import Button
from engine.ui.geometry import Size
from engine.ui.i18n import _, clock, number
from engine.ui.labels import Icon, Label
from engine.ui.layout import Column, Grid, Row
from engine.ui.panels import Tile, dialog
from engine.ui.screen import Screen
from engine.ui.text import PARAGRAPH, TITLE
from engine.ui.widget import Widget
from games.arcana.progress import PROGRESS, Score
from games.arcana.rules.commands import Setup
from games.arcana.view import explanations
from games.arcana.view.lore import HERO_NAMES
from games.arcana.view.screens.parts import NOTE, Figure, described, page
from games.arcana.view.screens.pickers import Pickers, curse_row
from procedural_models.arcana.icons import ICONS

Act = Callable[[], object]


def score_in_words(score: Score) -> str:
    if score.won:
        return _("Vitória em {time}").format(time=clock(score.seconds))
    return _("Reino {realm} · Abates: {kills}").format(realm=score.realm, kills=number(score.kills))


def start_button(on_start: Act) -> Widget:
    return Button(_("Começar"), on_start, icons.play, primary=True).sized(260, 52)


def preparation_screen(app: App, sheet: Sheet, on_start: Act, on_back: Act) -> Screen:
    pickers = Pickers(app, sheet)

    def start() -> None:
        if app.profile.read(PROGRESS).suspended:
            app.ui.push(_replacing_screen(app, on_start))
        else:
            on_start()

    def build(size: Size) -> Widget:
        return page(
            app,
            size,
            _("Jogar solo"),
            pickers.heroes(size),
            pickers.abilities(),
            pickers.modes(),
            pickers.curses(),
            pickers.arsenal(),
            footer=Column(pickers.status.label(), start_button(start), gap=4),
            on_back=on_back,
            width=1140,
        )

    return Screen("preparation", build, on_back=on_back, dim=0.6)


def _replacing_screen(app: App, on_start: Act) -> Screen:
    def build(size: Size) -> Widget:
        warning = _("A partida suspensa será descartada. As moedas dela já estão no Grimório.")
        return dialog(
            Label(_("Começar outra?"), TITLE),
            Label(warning, PARAGRAPH, "muted"),
            Button(_("Voltar"), app.ui.pop, icons.back, primary=True),
            Button(_("Descartar e começar"), on_start, icons.play),
        )

    return Screen("replace", build, on_back=app.ui.pop, dim=0.9)


def daily_screen(
    app: App, sheet: Sheet, day: str, setup: Setup, on_start: Act, on_back: Act
) -> Screen:
    def build(size: Size) -> Widget:
        hero, best = setup.loadouts[0].hero, app.profile.read(PROGRESS).daily_best(day)
        record = score_in_words(best) if best else _("Você ainda não jogou hoje.")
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
