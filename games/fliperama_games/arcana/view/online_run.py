"""A room's runs in this window: the host leads each, and a guest follows it."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from fliperama import ui
from fliperama.app import Choice, Session
from fliperama.net import Destination
from fliperama.runs import MatchOptions
from fliperama.sim import Rules, Summary
from fliperama.ui import _, icons
from fliperama_games.arcana.bot import Bot
from fliperama_games.arcana.contract import RULES
from fliperama_games.arcana.online.guest import Guest, GuestRun
from fliperama_games.arcana.online.host import Host
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.view import names
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.problems import explain
from fliperama_games.arcana.view.run_scene import RunMenus, RunScene
from fliperama_games.arcana.view.saver import RunSaver
from fliperama_models.arcana.icons import ICONS


class OnlineRuns:
    def __init__(
        self,
        scene: RunScene,
        party: Host | Guest,
        target: Destination,
        on_lobby: Callable[[], None],
        on_exit: Callable[[], None],
    ) -> None:
        self._scene, self._party = scene, party
        self._target, self._on_lobby, self._on_exit = target, on_lobby, on_exit
        self._names: dict[tuple[int, str], str] = {}
        self._left = False

    def learn_names(self) -> None:
        """They are remembered for the results, which list those who have left too."""
        for player in self._party.lobby.players if self._party.lobby else ():
            self._names[player.seat, player.hero] = player.name

    def lead(self, host: Host, setup: Setup) -> None:
        saver = None if setup.checkpoint else RunSaver(self._scene.app.profile)
        self._begin(RULES, setup, saver, MatchOptions(shared=True, remote=host))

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
        saver = None if run.start.practice else RunSaver(self._scene.app.profile, run_id)
        self._begin(rules, run.world.setup, saver, MatchOptions(shared=True, replayable=False))

    def _begin(
        self, rules: Rules[World], setup: Setup, saver: RunSaver | None, options: MatchOptions
    ) -> None:
        seat = self._party.seat
        players = LocalPlayers([Controls(seat)], self._name_of, self._link, self._alert)
        menus = RunMenus(self._pause_rows, self._choices, self._notice)
        rules = replace(rules, bot=partial(Bot, seat=seat))
        self._scene.play_run(setup, players, saver, options, menus, rules)

    def _name_of(self, hero: Hero) -> str:
        name = self._names.get((hero.seat, hero.kind))
        return (
            _(names.HERO_NAMES[hero.kind]) if name is None else names.player_name(hero.seat, name)
        )

    def _link(self) -> str:
        return f"{self._target}\n" + _("Ping: {ms} ms").format(ms=self._party.ping)

    def _alert(self) -> str:
        left = self._party.client.seconds_to_return if isinstance(self._party, Guest) else None
        if left is None:
            return ""
        return _("Reconectando… {seconds} s").format(seconds=math.ceil(left))

    def _pause_rows(self, session: Session[World]) -> list[ui.Widget]:
        party = self._party

        def leave() -> None:
            self._left = True
            if isinstance(party, Host):
                party.close()
            else:
                party.client.leave()
            session.abandon()

        def kick(host: Host, seat: int) -> ui.Widget:
            text = _("Remover {name}").format(name=self._name_of(session.world.heroes[seat]))
            button = ui.Button(text, partial(host.room.kick, seat), ICONS["friends"])
            return button.when(lambda: seat in host.room.members)

        ask = partial(session.confirm, leave)
        if isinstance(party, Host):
            kicks = [kick(party, seat) for seat in session.world.heroes if seat != party.seat]
            own = [ui.Button(_("Fechar a sala"), ask, icons.close), *kicks]
        else:
            own = [ui.Button(_("Sair da sala"), ask, icons.close)]
        note = ui.Label(_("Online, a partida não para."), ui.SMALL, "muted")
        return [note, *own]

    def _choices(self, session: Session[World]) -> list[Choice]:
        return [
            Choice(
                _("Voltar à sala"), self._on_lobby, icons.restart, lambda: not self._party.problem
            ),
            Choice(_("Sair"), self._on_exit, icons.home),
        ]

    def _notice(self) -> str:
        problem = self._party.problem
        return " ".join(explain(problem)) if problem and not self._left else ""
