"""A match as it is played in a window: its clock, who commands it, and pausing."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic

from fliperama.app.menus import pause_screen
from fliperama.app.pace import Pace
from fliperama.app.title import Launch
from fliperama.runs.replay import ReplayPlayer
from fliperama.sim.clock import TickClock
from fliperama.sim.events import EventRouter, Events
from fliperama.sim.rules import Player, Rules, Setup, World
from fliperama.ui.screen import Screen
from fliperama.ui.widget import Widget

if TYPE_CHECKING:
    from fliperama.app.app import App

_SEEKING_SECONDS_A_FRAME = 0.2
# A frame of seeking counts as this long, or an easing camera would be left behind.
_CAMERA_CATCH_UP_SECONDS = 2.0


def seed_for(launch: Launch) -> int:
    return secrets.randbelow(10**9) if launch.seed is None else launch.seed


class Session(Generic[World]):
    """`person` is asked for commands each tick, unless a bot or a replay takes its place.

    `on_tick` runs after each tick and before its events; `on_finish` after the last.
    """

    def __init__(
        self,
        app: App,
        launch: Launch,
        rules: Rules[World],
        setup: Setup,
        *,
        person: Player[World] | None = None,
        on_tick: Callable[[], None],
        on_finish: Callable[[], None],
        on_restart: Callable[[], None],
    ) -> None:
        self._app, self.launch = app, launch
        self._on_tick, self._on_finish, self._on_restart = on_tick, on_finish, on_restart
        self.player = person
        if launch.replay is not None:
            setup, self.player = launch.replay.setup, ReplayPlayer(launch.replay)
        elif launch.bot:
            self.player = rules.bot(setup, "good")
        self.match = app.recorder.begin(rules, setup)
        self.events = EventRouter()
        self.shared = False
        """True for online play: the match never pauses, steps or changes speed."""
        self.ranked = False
        """True where results are compared: nothing changes the match's speed."""
        self.counts = not launch.spectating
        """Whether what happens from now on may be stored as the player's progress."""
        self._menu: Screen | None = None
        self.pace = Pace()
        self.sought: int | None = None
        """A later tick of a replay, to hurry on to."""
        self.pause_extras: Callable[[], Sequence[Widget]] = tuple
        """A title's own rows for the pause menu."""
        self._clock = TickClock()
        self._queued: list[object] = []

    @property
    def world(self) -> World:
        return self.match.world

    @property
    def menu_open(self) -> bool:
        return self._menu is not None

    @property
    def paused(self) -> bool:
        return self.menu_open and not self.shared

    @property
    def running(self) -> bool:
        replay = self.launch.replay
        return self.match.running and (replay is None or self.match.tick < replay.result.ticks)

    @property
    def alpha(self) -> float:
        """How far to blend from the previous tick to the latest."""
        return self._clock.alpha if self.running and not self.pace.frozen else 1.0

    def send(self, command: object) -> None:
        """Queue a command for the next tick. A replay takes none but its own."""
        if self.launch.replay is None and not self.paused:
            self._queued.append(command)

    def game_time(self, dt: float) -> float:
        """What a frame of this length lasts for the scene."""
        if self.shared or self.paused or not self.running:
            return dt
        if self.sought is not None:
            return _CAMERA_CATCH_UP_SECONDS
        fixed = self.ranked or self.launch.spectating
        return self.pace.scaled(dt if fixed else dt * self._app.settings.game_speed)

    def update(self, dt: float) -> None:
        if self.paused or not self.running:
            return
        ticks = self._clock.advance(dt) if self.sought is None else self._hurry(self.sought)
        for _ in range(ticks):
            events = self._advance()
            self._on_tick()
            self.events.dispatch(events)
            if not self.running:
                self._on_finish()
                self._app.recorder.finish()
                return

    def restart(self) -> None:
        """Have the scene open a new session in place of this one."""
        self._on_restart()

    def _advance(self) -> Events:
        commands = [*self._queued, *(self.player.commands(self.world) if self.player else ())]
        self._queued.clear()
        return self.match.advance(commands)

    def _hurry(self, goal: int) -> int:
        """Play unseen and unheard for a while. Returns the ticks left to play in the open."""
        deadline = time.perf_counter() + _SEEKING_SECONDS_A_FRAME
        while self.match.tick < goal - 1 and self.running and time.perf_counter() < deadline:
            self._advance()
        self._on_tick()
        if self.running and self.match.tick < goal - 1:
            return 0
        self.sought = None
        if not self.running:  # a replay that has gone astray may end early
            self._on_finish()
        return int(self.running and self.match.tick < goal)

    def pause(self) -> None:
        """Open the pause menu, under which a shared match runs on.

        Bot play and a replay that has ended have none: there, this leaves the title.
        """
        if self.launch.bot or (self.launch.replay and not self.running):
            self._app.leave()
        elif self.running and not self.menu_open:
            restart = None if self.shared else self._on_restart
            self._menu = pause_screen(self._app, self.resume, restart, self.pause_extras)
            self._app.ui.push(self._menu)

    def resume(self) -> None:
        menu, self._menu = self._menu, None
        if menu:
            self._app.ui.dismiss(menu)
