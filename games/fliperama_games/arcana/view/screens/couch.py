"""The screen before a split-screen run: the players and the run's options."""

from functools import partial

from fliperama import ui
from fliperama.app import App
from fliperama.input import KEYBOARD, Input, actions
from fliperama.render import Sheet
from fliperama.ui import _, icons
from fliperama_games.arcana.keys import SPECIAL
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.content import MAGES
from fliperama_games.arcana.view.art import IDLE, INTERACT
from fliperama_games.arcana.view.couch import Couch
from fliperama_games.arcana.view.names import HERO_NAMES, player_name
from fliperama_games.arcana.view.screens.parts import (
    NOTE,
    Act,
    Figure,
    KeyedBox,
    page,
    start_button,
)
from fliperama_games.arcana.view.screens.pickers import Pickers
from fliperama_games.arcana.view.screens.seats import Seat
from fliperama_games.arcana.view.style import HERO_COLORS, LIFE


def couch_screen(app: App, sheet: Sheet, couch: Couch, on_go: Act, on_back: Act) -> ui.Screen:
    keys = app.input

    def shown() -> object:
        return [(it.scheme, it.hero, it.ready) for it in couch.players], dict(keys.pad_layouts)

    def build(size: ui.Size) -> ui.Widget:
        tight = size.low or size.width < 600
        height = 62 if size.low else 84 if tight else 170

        def seats() -> ui.Widget:
            taken = [_taken(sheet, couch, keys, n, height) for n in range(len(couch.players))]
            empty = [_empty(sheet, couch, keys, n, height) for n in range(len(taken), MAX_PLAYERS)]
            return ui.Grid(*taken, *empty, least=140, gap=6 if tight else 12)

        go = ui.Button(_("Continuar"), on_go, icons.play, primary=True).sized(260, 52)
        waiting = ui.Label(_("Entrem pelo menos dois jogadores."), NOTE, "muted")
        return page(
            app,
            size,
            _("Nesta tela"),
            KeyedBox(shown, seats),
            footer=ui.Column(
                go.when(lambda: len(couch.players) > 1),
                waiting.when(lambda: len(couch.players) < 2),
            ).sized(height=52),
            on_back=on_back,
        )

    # Not a menu: each player's keys and pad act on their own seat, through `Couch.read`.
    return ui.Screen("couch", build, menu=False, dim=0.6)


def _taken(sheet: Sheet, couch: Couch, keys: Input, seat: int, height: float) -> ui.Widget:
    player = couch.players[seat]
    legend, source = player.scheme.legend(keys), player.scheme.source
    color = HERO_COLORS[player.hero]
    if source == KEYBOARD:
        device, leave = _(legend.move), "S" if legend.move == "WASD" else "↓"
    else:
        device = _("Controle {number}").format(number=source)
        leave = ui.action_name(keys, actions.BACK, pad=source)
    figure = Figure(sheet, player.hero, clip=INTERACT if player.ready else IDLE)
    hint = _("{ready}: pronto · {leave}: sair").format(ready=_(legend.special), leave=leave)
    return Seat(
        ui.Label(f"{player_name(seat)} · {device}", NOTE.at(13), "muted", wrap=False),
        figure.sized(height=height),
        ui.Row(
            ui.GlassButton(_("Herói anterior"), partial(couch.turn, player, -1), icons.back),
            ui.GlassButton(_("Próximo herói"), partial(couch.turn, player, 1), icons.forward),
            gap=12,
        ),
        ui.Label(_(HERO_NAMES[player.hero]), ui.BUTTON.at(17), color, wrap=False),
        ui.Label(_("Pronto!"), ui.BUTTON.at(14), LIFE)
        if player.ready
        else ui.Label(hint, NOTE.at(13), wrap=False),
        color=color,
        padding=6 if height < 100 else 12,
    )


def _empty(sheet: Sheet, couch: Couch, keys: Input, seat: int, height: float) -> ui.Widget:
    legends = [scheme.legend(keys) for scheme in couch.free_keyboards]
    ways = [f"{_(it.special)} ({_(it.move)})" for it in legends]
    free_pads = sorted(keys.pad_layouts.keys() - {it.scheme.source for it in couch.players})
    buttons = [ui.action_name(keys, SPECIAL, pad=pad) for pad in free_pads or [True]]
    ways.append(_("{button} (controle)").format(button=" / ".join(dict.fromkeys(buttons))))
    return Seat(
        Figure(sheet, MAGES[seat], known=False).sized(height=height),
        ui.Label(_("Aperte para entrar"), ui.BUTTON.at(15), wrap=False),
        ui.Label("\n".join(ways), NOTE, "muted"),
        padding=6 if height < 100 else 12,
    )


def terms_screen(app: App, sheet: Sheet, on_start: Act, on_back: Act) -> ui.Screen:
    pickers = Pickers(app, sheet)

    def build(size: ui.Size) -> ui.Widget:
        return page(
            app,
            size,
            _("Nesta tela"),
            pickers.modes(),
            pickers.curses(),
            pickers.arsenal(),
            footer=ui.Column(pickers.status.label(), start_button(on_start), gap=4),
            on_back=on_back,
            width=1040,
        )

    return ui.Screen("terms", build, on_back=on_back, dim=0.6)
