"""A room's runs in this window: the host leads each, and a guest follows it."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from fliperama.app.app import App
from fliperama.app.session import Session
from fliperama.app.title import Launch
from fliperama.net.addresses import Destination
from fliperama.sim.events import Events
from fliperama.sim.rules import Player, Rules, Summary
from fliperama.ui import icons
from fliperama.ui.controls import Button
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label
from fliperama.ui.text import SMALL
from fliperama.ui.widget import Widget
from fliperama_games.arcana.bot import Bot
from fliperama_games.arcana.contract import RULES
from fliperama_games.arcana.online.guest import Guest, GuestRun
from fliperama_games.arcana.online.host import Host
from fliperama_games.arcana.rules.commands import Command, Setup
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view import lore
from fliperama_games.arcana.view.bank import Bank
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.problems import explain
from fliperama_games.arcana.view.run import Run
from fliperama_games.arcana.view.screens.pause import extra_buttons
from fliperama_models.arcana.icons import ICONS

if TYPE_CHECKING:
    from fliperama_games.arcana.view.scene import ArcanaScene


class _Together:
    def __init__(self, *players: Player[World]) -> None:
        self._players = players

    def commands(self, world: World) -> list[object]:
        return [command for player in self._players for command in player.commands(world)]


class OnlineRuns:
    def __init__(
        self,
        app: App,
        launch: Launch,
        scene: ArcanaScene,
        party: Host | Guest,
        target: Destination,
        on_lobby: Callable[[], None],
        on_exit: Callable[[], None],
    ) -> None:
        self._app, self._launch, self._scene, self._party = app, launch, scene, party
        self._target, self._on_lobby, self._on_exit = target, on_lobby, on_exit
        self._names: dict[tuple[int, str], str] = {}
        self._left = False

    def learn_names(self) -> None:
        """They are remembered for the results, which list those who have left too."""
        for player in self._party.lobby.players if self._party.lobby else ():
            self._names[player.seat, player.hero] = player.name

    def lead(self, host: Host, setup: Setup) -> None:
        def step(world: World, commands: Sequence[Command]) -> Events:
            host.observe(world, happened := RULES.step(world, commands))
            return happened

        bank = None if setup.checkpoint else Bank(self._app.profile)
        self._begin(replace(RULES, step=step), setup, bank, host)

    def follow(self, guest: Guest, run: GuestRun) -> None:
        def summary(world: World) -> Summary:
            own = {"hero": run.hero.kind, "level": run.hero.level, "coins": run.hero.coins}
            return RULES.summary(world) | own

        rules = replace(
            RULES,
            create=lambda setup: run.world,
            step=lambda world, commands: run.step(commands),
            summary=summary,
        )
        run_id = f"room {guest.client.token} {run.start.round}"
        self._begin(
            rules, run.world.setup, None if run.start.practice else Bank(self._app.profile, run_id)
        )
        self._app.recorder.forget()

    def _begin(
        self, rules: Rules[World], setup: Setup, bank: Bank | None, *others: Player[World]
    ) -> None:
        party, bot = self._party, self._launch.bot

        def open_session(run: Run) -> Session[World]:
            session = Session(
                self._app,
                self._launch,
                rules,
                setup,
                on_tick=run.after_tick,
                on_finish=run.settle,
                on_restart=self._on_lobby,
            )
            session.player = _Together(Bot(setup, "good", party.seat) if bot else run, *others)
            session.shared, session.pause_extras = True, partial(self._pause_extras, run)
            return session

        self._scene.leave_run()
        players = LocalPlayers([Controls(party.seat)], self._name_of, self._link, self._alert)
        self._scene.begin(open_session, players, None if bot else bank, self._show_result)

    def _name_of(self, hero: Hero) -> str:
        name = self._names.get((hero.seat, hero.kind))
        return _(lore.HERO_NAMES[hero.kind]) if name is None else lore.player_name(hero.seat, name)

    def _link(self) -> str:
        return f"{self._target}\n" + _("Ping: {ms} ms").format(ms=self._party.ping)

    def _alert(self) -> str:
        left = self._party.client.seconds_to_return if isinstance(self._party, Guest) else None
        if left is None:
            return ""
        return _("Reconectando… {seconds} s").format(seconds=math.ceil(left))

    def _pause_extras(self, run: Run) -> list[Widget]:
        party = self._party

        def leave() -> None:
            self._left = True
            if isinstance(party, Host):
                party.close()
            else:
                party.client.leave()
            run.abandon()

        def kick(host: Host, seat: int) -> Widget:
            text = _("Remover {name}").format(name=self._name_of(run.world.heroes[seat]))
            button = Button(text, partial(host.room.kick, seat), ICONS["friends"])
            return button.when(lambda: seat in host.room.members)

        if isinstance(party, Host):
            kicks = [kick(party, seat) for seat in run.world.heroes if seat != party.seat]
            own = [Button(_("Fechar a sala"), leave, icons.close), *kicks]
        else:
            own = [Button(_("Sair da sala"), leave, icons.close)]
        note = Label(_("Online, a partida não para."), SMALL, "muted")
        return [note, *own, extra_buttons(self._app, run.world, run.players)]

    def _show_result(self) -> None:
        party = self._party
        if run := self._scene.run:
            run.settle()  # a guest may come back to a run that has already ended

        def buttons() -> list[Widget]:
            again = Button(_("Voltar à sala"), self._on_lobby, icons.restart, primary=True)
            return [
                again.sized(height=50).when(lambda: not party.problem),
                Button(_("Sair"), self._on_exit, icons.home),
            ]

        def notice() -> str:
            return " ".join(explain(party.problem)) if party.problem and not self._left else ""

        self._scene.show_result(buttons, self._on_exit, notice)
