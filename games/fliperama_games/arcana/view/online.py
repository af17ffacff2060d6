"""Online play from the player's side: opening or finding a room, its lobby, and its runs."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from fliperama import ui
from fliperama.net import (
    Address,
    Destination,
    Listener,
    NetError,
    Network,
    Problem,
    Servers,
    new_code,
)
from fliperama_games.arcana.contract import RULES, started_at
from fliperama_games.arcana.online.guest import Guest, GuestRun
from fliperama_games.arcana.online.host import Host
from fliperama_games.arcana.online.messages import Terms
from fliperama_games.arcana.online.settings import ONLINE, Ticket
from fliperama_games.arcana.progress import PROGRESS
from fliperama_games.arcana.rules.commands import Loadout
from fliperama_games.arcana.setups import bot_setup
from fliperama_games.arcana.view.online_run import OnlineRuns
from fliperama_games.arcana.view.run_scene import RunScene
from fliperama_games.arcana.view.screens.lobby import Hosting, lobby_screen
from fliperama_games.arcana.view.screens.rooms import calling_screen, problem_screen, rooms_screen

_TICKET_RENEWAL_SECONDS = 5.0
_WORTH_RETRYING = "not_found", "no_answer", "tracker", "nat", "relay", "full", "lost"


def servers_for(stored: Servers, flags: Mapping[str, Any]) -> Servers:
    """Flags hold for this visit only."""
    given = {
        name: flags.get(name.replace("_", "-"))
        for name in ("stun", "turn", "turn_user", "turn_cred")
    }
    if flags.get("tracker"):
        given["trackers"] = tuple(dict.fromkeys(url for urls in flags["tracker"] for url in urls))
    changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    return replace(stored, **changes)


class Online:
    """`on_exit` leads back to the co-op menu, which closes this."""

    def __init__(self, scene: RunScene, on_exit: Callable[[], None]) -> None:
        self._app, self._launch = scene.app, scene.launch
        self._scene, self._on_exit = scene, on_exit
        self._calling: ui.Screen | None = None
        self._lobby: ui.Screen | None = None
        self._network: Network | None = None
        self._party: Host | Guest | None = None
        self._runs: OnlineRuns | None = None
        self._listener: Listener | None = None
        self._target = Destination()
        self._played: GuestRun | None = None
        self._renewed_at = 0.0
        self._wanted: int = self._launch.flags.get("players") or self._launch.bot
        self._retry: Callable[[Destination], None] | None = None

    def open_room(self, *, closed: bool, address: Address | None = None) -> bool:
        network, code = self._new_network(), new_code()
        try:
            self._listener = (
                network.open_at(address)
                if address
                else network.open_by_code(code, listed=not closed)
            )
        except NetError:
            return False
        self._target = Destination(address=address) if address else Destination(code)
        name = self._app.profile.read(ONLINE).name
        self._enter(Host(code, name, self._loadout(), closed=closed))
        if self._launch.flags.get("host") and not address:
            print(f"room code: {Destination(code)}", flush=True)
        return True

    def host(self, *, closed: bool) -> None:
        if self.open_room(closed=closed):
            self.show_lobby()
        else:
            self._show_problem("cannot_listen")

    def browse(self) -> None:
        directory = self._new_network().browse()
        self._app.ui.show(rooms_screen(self._app, directory, self.join, self._on_exit))

    def join(self, target: Destination, *, enter: bool = False, returning: bool = False) -> None:
        """With `enter`, straight into a run that has begun, as whichever hero is free."""
        network, settings = self._new_network(), self._app.profile.read(ONLINE)
        ticket = settings.ticket if settings.ticket and settings.ticket.is_for(target) else None
        self._target, self._retry = target, partial(self.join, enter=enter)
        guest = Guest(
            partial(network.dial, target),
            settings.name,
            self._loadout(),
            code=target.code,
            ticket=ticket,
            returning=returning,
            enter=enter,
        )
        self._enter(guest)
        self._calling = calling_screen(target, self._on_exit, returning=returning)
        self._app.ui.show(self._calling)

    def show_lobby(self) -> None:
        party, listener, hosting = self._party, self._listener, None
        if party is None:
            return
        self._scene.close_match()
        if isinstance(party, Host) and listener:
            party.reopen()
            hosting = Hosting(listener, self._start, party.room.kick)
        sheet, bot = self._scene.field.art.sheet, self._launch.bot
        self._lobby = lobby_screen(
            self._app, sheet, party, self._target, hosting, self._on_exit, bot=bot
        )
        self._app.ui.show(self._lobby)

    def update(self) -> None:
        party, top = self._party, self._app.ui.top
        if party is None or self._runs is None or top is None:
            return
        if isinstance(party, Host):
            self._keep_house(party)
        party.poll()
        self._runs.learn_names()
        if isinstance(party, Guest):
            self._follow(party, self._runs)
        if party.problem and not self._scene.session:
            self._show_problem(party.problem)
        elif party.problem:
            self._hang_up()
        elif top is self._calling and party.lobby and party.lobby.player(party.seat):
            if not self._scene.session:
                self.show_lobby()
        elif top is self._lobby and party.lobby and 0 < self._wanted <= party.lobby.present:
            self._start()

    def close(self) -> None:
        party, self._party, self._runs = self._party, None, None
        if isinstance(party, Host):
            party.close()
        elif party and self._app.finished and party.run and party.run.world.outcome == "running":
            self._keep_ticket(party, held=not party.problem)  # the program may be back at once
            party.client.end("lost")
        elif party:
            party.client.leave()
            self._keep_ticket(party, held=False)
        self._hang_up()

    def _new_network(self) -> Network:
        self.close()
        servers = servers_for(self._app.profile.read(ONLINE).servers, self._launch.flags)
        self._network = Network(RULES.title, servers)
        return self._network

    def _hang_up(self) -> None:
        if self._network:
            self._network.close()
        self._network = None

    def _enter(self, party: Host | Guest) -> None:
        self._party, self._renewed_at = party, 0.0
        self._runs = OnlineRuns(self._scene, party, self._target, self.show_lobby, self._on_exit)

    def _loadout(self) -> Loadout:
        if self._launch.bot:
            return bot_setup(self._scene.new_seed()).loadouts[0]
        return self._app.profile.read(PROGRESS).loadout()

    def _keep_house(self, host: Host) -> None:
        if not self._launch.bot and host.lobby.phase == "waiting":
            chosen = self._app.profile.read(PROGRESS).choices
            host.terms = Terms(chosen.mode, chosen.curses)
        if listener := self._listener:
            listener.listing = host.listing
            while listener.arrivals:
                host.room.answer(listener.arrivals.popleft())

    def _start(self) -> None:
        if isinstance(host := self._party, Host) and self._runs:
            self._wanted = 0
            self._keep_house(host)
            adapt = partial(started_at, flags=self._launch.flags)
            self._runs.lead(host, host.start(self._scene.new_seed(), adapt))

    def _follow(self, guest: Guest, runs: OnlineRuns) -> None:
        if guest.run and guest.run is not self._played:
            self._played = guest.run
            runs.follow(guest, guest.run)
        due = time.monotonic() - self._renewed_at > _TICKET_RENEWAL_SECONDS
        if due and guest.client.inside:
            self._renewed_at = time.monotonic()
            self._keep_ticket(guest, held=True)

    def _keep_ticket(self, guest: Guest, *, held: bool) -> None:
        """One that is no longer held is kept too: a host knows by it whom it has put out."""
        if guest.client.token:
            earned = int(guest.run.hero.earned) if guest.run else 0
            target = replace(self._target, code=guest.code)
            ticket = Ticket(target, guest.client.token, time.time() * held, earned)
            self._app.profile.update(ONLINE, lambda settings: replace(settings, ticket=ticket))

    def _show_problem(self, problem: Problem) -> None:
        retry, target = self._retry, self._target
        self.close()
        asks = target.address is not None and problem in ("needs_code", "wrong_code")
        screen = problem_screen(
            self._app,
            problem,
            self._on_exit,
            on_retry=partial(retry, target) if retry and problem in _WORTH_RETRYING else None,
            on_code=(lambda code: retry(replace(target, code=code))) if retry and asks else None,
        )
        self._app.ui.show(screen)
