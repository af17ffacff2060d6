"""A room before its run: the code, who is in, each one's hero, and the host's terms."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from fliperama import ui
from fliperama.app import App
from fliperama.net import Destination, Listener
from fliperama.render import Sheet
from fliperama.ui import _, icons
from fliperama_games.arcana.online.guest import Guest
from fliperama_games.arcana.online.host import Host
from fliperama_games.arcana.online.messages import Lobby, Player, Terms
from fliperama_games.arcana.progress import Choices
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.content import MAGES
from fliperama_games.arcana.view import explanations
from fliperama_games.arcana.view.names import MODE_NAMES, player_name
from fliperama_games.arcana.view.problems import explain, privacy_note
from fliperama_games.arcana.view.screens.copying import copy_button, copy_command_button
from fliperama_games.arcana.view.screens.parts import (
    NOTE,
    Figure,
    KeyedBox,
    described,
    heading,
    page,
    start_button,
)
from fliperama_games.arcana.view.screens.pickers import Pickers, curse_row
from fliperama_games.arcana.view.screens.seats import Seat
from fliperama_games.arcana.view.style import GOLD, HERO_COLORS
from fliperama_models.arcana.icons import ICONS

_NOBODY = Lobby((), Terms(), "waiting", closed=True)


@dataclass(frozen=True)
class Hosting:
    listener: Listener
    start: Callable[[], object]
    kick: Callable[[int], object]


class _RoomPickers(Pickers):
    """Pickers that show as chosen the hero that the host has granted."""

    def __init__(self, app: App, sheet: Sheet, party: Host | Guest) -> None:
        super().__init__(app, sheet, self._has_owner)
        self._party = party

    @property
    def choices(self) -> Choices:
        own = (self._party.lobby or _NOBODY).player(self._party.seat)
        granted = own and self.progress.has_hero(own.hero)
        return (
            replace(self.progress.choices, hero=own.hero)
            if own and granted
            else self.progress.choices
        )

    def choose(self, **changes: Any) -> None:
        super().choose(**changes)
        self._party.wish(self.progress.loadout())

    def _has_owner(self, hero: str) -> bool:
        players = (self._party.lobby or _NOBODY).players
        return any(each.hero == hero and each.seat != self._party.seat for each in players)


def lobby_screen(
    app: App,
    sheet: Sheet,
    party: Host | Guest,
    target: Destination,
    hosting: Hosting | None,
    on_back: Callable[[], object],
    *,
    bot: bool,
) -> ui.Screen:
    pickers = _RoomPickers(app, sheet, party)

    def lobby() -> Lobby:
        return party.lobby or _NOBODY

    def seats(size: ui.Size) -> ui.Widget:
        def cell(seat: int) -> ui.Widget:
            if not (player := lobby().player(seat)):
                return _empty(sheet, seat)
            return _taken(sheet, player, lobby, party.seat, hosting)

        def grid() -> ui.Widget:
            return ui.Grid(*map(cell, range(MAX_PLAYERS)), least=250, gap=6)

        return KeyedBox(lambda: [replace(it, ping=0) for it in lobby().players], grid)

    def build(size: ui.Size) -> ui.Widget:
        terms = [KeyedBox(lambda: lobby().terms, lambda: _terms(lobby().terms))]
        own = [pickers.modes(tide=False), pickers.curses()] if hosting and not bot else terms
        gear = [] if bot else [pickers.heroes(size), *own, pickers.abilities(), pickers.arsenal()]
        action = start_button(hosting.start) if hosting else _waiting(party, lobby)
        return page(
            app,
            size,
            _("Sala fechada") if lobby().closed else _("Sala aberta"),
            _invitation(app, target, hosting, 26 if size.low or size.width < 600 else 36),
            seats(size),
            *(gear or own),
            footer=ui.Column(pickers.status.label(), action, gap=4),
            on_back=on_back,
            width=1140,
        )

    return ui.Screen("lobby", build, on_back=on_back, dim=0.6)


def _invitation(app: App, target: Destination, hosting: Hosting | None, size: float) -> ui.Widget:
    def reach() -> str:
        if not hosting:
            return ""
        internet, lines = hosting.listener.internet, []
        if internet.problem:
            lines.append(" ".join(explain(internet.problem)))
        elif not target.address:
            lines.append(
                _("Na internet e na rede local.") if internet.ready else _("Chamando os trackers…")
            )
        if addresses := [str(it) for it in hosting.listener.addresses[:2] if it != target.address]:
            lines.append(_("Endereço: {address}").format(address=", ".join(addresses)))
        return ("\n" if internet.problem else " ").join(lines)

    words = ui.Column(
        heading(_("Endereço") if target.address else _("Código da sala")),
        ui.Label(str(target), ui.NUMBER.at(size), GOLD, align=ui.START, wrap=False),
        align=ui.START,
    )
    name = ui.Row(copy_button(app, str(target)), words, gap=12, justify=ui.START)
    notes = ui.Column(
        ui.Label(reach, NOTE, align=ui.START).when(lambda: bool(reach())),
        copy_command_button(app, lambda: hosting.listener.internet.problem if hosting else None),
        ui.Label(privacy_note(), NOTE, "muted", align=ui.START),
        align=ui.START,
    )
    return (
        ui.Row(name, notes.growing(), gap=24)
        if size > 30
        else ui.Grid(name, notes, least=280, gap=2)
    )


def _taken(
    sheet: Sheet, player: Player, lobby: Callable[[], Lobby], own: int, hosting: Hosting | None
) -> ui.Widget:
    def state() -> str:
        now = lobby().player(player.seat) or player
        ping = (
            _("Ping: {ms} ms").format(ms=now.ping)
            if lobby().phase != "running"
            else _("Em partida")
        )
        words = _("Anfitrião") if not now.seat else ping if now.present else _("reconectando")
        return _("Você · {state}").format(state=words) if now.seat == own else words

    name, color = player_name(player.seat, player.name), HERO_COLORS[player.hero]
    words = ui.Column(
        ui.Label(name, ui.BUTTON.at(17), color, align=ui.START, wrap=False),
        ui.Label(state, NOTE, "muted", align=ui.START, wrap=False),
        align=ui.STRETCH,
    )
    parts: list[ui.Widget] = [Figure(sheet, player.hero).sized(48, 54), words.growing()]
    if hosting and player.seat:
        text = _("Remover {name}").format(name=name)
        parts.append(ui.GlassButton(text, partial(hosting.kick, player.seat), icons.close))
    return Seat(ui.Row(*parts, gap=8), color=color, padding=6)


def _empty(sheet: Sheet, seat: int) -> ui.Widget:
    words = ui.Label(_("Lugar livre"), ui.SMALL, "muted", align=ui.START)
    figure = Figure(sheet, MAGES[seat], known=False).sized(48, 54)
    return Seat(ui.Row(figure, words.growing(), gap=8), padding=6)


def _terms(terms: Terms) -> ui.Widget:
    mode = described(
        ui.Icon(ICONS["hourglass"], 32), _(MODE_NAMES[terms.mode]), explanations.mode(terms.mode)
    )
    cells = ui.Grid(mode, *map(curse_row, terms.curses), least=300)
    return ui.Column(heading(_("Modo e maldições")), cells, gap=3, align=ui.STRETCH)


def _waiting(party: Host | Guest, lobby: Callable[[], Lobby]) -> ui.Widget:
    def left() -> float | None:
        return party.client.seconds_to_return if isinstance(party, Guest) else None

    def words() -> str:
        if (seconds := left()) is not None:
            return _("Reconectando… {seconds} s").format(seconds=math.ceil(seconds))
        return _("Esperando o anfitrião começar…")

    def open_to_enter() -> bool:
        return lobby().phase == "running" and left() is None

    def enter() -> None:
        if isinstance(party, Guest):
            party.enter()

    return ui.Column(
        ui.Button(_("Entrar na partida"), enter, icons.play, primary=True)
        .sized(height=52)
        .when(open_to_enter),
        ui.Label(words, ui.BUTTON, "highlight").when(lambda: not open_to_enter()),
    ).sized(height=52)
