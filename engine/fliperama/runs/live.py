"""A match's life in real time, from its first tick to its close. It needs no window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, Protocol

from fliperama.runs.launch import Launch
from fliperama.runs.match import Match
from fliperama.runs.pace import Pace
from fliperama.runs.recorder import Recorder
from fliperama.runs.replay import ReplayPlayer
from fliperama.sim.clock import TickClock, ticks_in
from fliperama.sim.events import EventRouter, Events
from fliperama.sim.rules import Player, Rules, Setup, World

AUTOSAVE_TICKS = ticks_in(10)
_MOST_TICKS_LOST_UNASKED = ticks_in(60)


class Remote(Protocol):
    """Players on other machines, as their host sees them."""

    def commands(self, world: Any, /) -> Sequence[object]: ...

    def observe(self, world: Any, events: Events, /) -> None: ...


@dataclass(frozen=True)
class MatchOptions:
    """What sets a match apart from an ordinary one at this screen."""

    practice: bool = False
    """It never counts as progress, like a level that a flag opened."""
    ranked: bool = False
    """Its result is compared with other players', so nothing changes its speed."""
    shared: bool = False
    """It is played online, so it never pauses, restarts or changes speed."""
    resumable: bool = False
    """What it stores lets the player continue it, so leaving throws nothing away."""
    resumed: bool = False
    """It continues a stored match, so it holds more play than its own ticks."""
    replayable: bool = True
    """False where its commands alone would not play it again, as for an online guest."""
    pauses_itself: bool = True
    """Whether losing the window's focus or the pad opens the pause menu."""
    under_way: Match[Any] | None = None
    """A match to go on with, in place of a new one."""
    remote: Remote | None = None
    """Adds its commands to each tick, and then observes the world and the events."""


def nothing() -> None:
    pass


class LiveMatch(Generic[World]):
    """A match that plays whole ticks from frames of any length, and decides when it is stored.

    `person` is asked for commands each tick, unless the launch puts the bot or a replay there.
    `on_tick` runs after each tick and before its events. `on_finish` runs once, when the match has
    ended and `ending_seconds(world)` have passed.

    `on_save` runs only while the match `counts`: every ten seconds, on `save` and `close`, and one
    last time when the match ends, is abandoned or stops counting.
    """

    def __init__(
        self,
        launch: Launch,
        rules: Rules[World],
        setup: Setup,
        *,
        person: Player[World] | None = None,
        options: MatchOptions | None = None,
        recorder: Recorder | None = None,
        on_tick: Callable[[], None] = nothing,
        on_save: Callable[[], None] = nothing,
        on_finish: Callable[[], None] = nothing,
        ending_seconds: Callable[[World], float] = lambda world: 0.0,
    ) -> None:
        self.launch: Final = launch
        self.options: Final = options or MatchOptions()
        self.player = person
        if launch.replay is not None:
            setup, self.player = launch.replay.setup, ReplayPlayer(launch.replay)
        elif launch.bot:
            self.player = rules.bot(setup, "good")
        self._recorder = recorder if self.options.replayable else None
        if recorder and not self._recorder:
            recorder.decline("only the host can record an online match")
        self.match: Final[Match[World]] = (
            self._recorder.begin(rules, setup, self.options.under_way)
            if self._recorder
            else self.options.under_way or Match(rules, setup, recorded=False)
        )
        self.events: Final = EventRouter()
        self.pace = Pace()
        self.paused = False
        self.abandoned = False
        """Whether the player gave it up before its end."""
        self.finished = False
        """Whether its ending has played out, and `on_finish` has run."""
        self._on_tick, self._on_save, self._on_finish = on_tick, on_save, on_finish
        self._ending_seconds = ending_seconds
        self._counts = not (launch.spectating or self.options.practice)
        self._clock = TickClock()
        self._queued: list[object] = []
        self._seconds_since_end = 0.0
        self._ended = self._closed = False

    @property
    def world(self) -> World:
        return self.match.world

    @property
    def running(self) -> bool:
        """Whether it has ticks left to play."""
        if self.abandoned or self._closed:
            return False
        replay = self.launch.replay
        return self.match.running and (replay is None or self.match.tick < replay.result.ticks)

    @property
    def alpha(self) -> float:
        """How far to blend from the previous tick to the latest."""
        return self._clock.alpha if self.running and not self.pace.frozen else 1.0

    @property
    def counts(self) -> bool:
        """Whether what happens from now on may be stored as the player's progress."""
        return self._counts

    @property
    def last_save(self) -> bool:
        """In `on_save`, whether the match has ended, been abandoned or stopped counting."""
        return self._ended

    @property
    def fixed_speed(self) -> bool:
        """Whether it ignores the speed setting and the developer's keys."""
        return self.options.shared or self.options.ranked

    def would_lose_play(self, *, leaving: bool) -> bool:
        """Whether giving it up now, or only `leaving` it, costs a person more than a minute."""
        if self.launch.spectating or not self.running:
            return False
        if leaving and self.options.resumable and self._counts:
            return False
        return self.options.resumed or self.match.tick > _MOST_TICKS_LOST_UNASKED

    def send(self, command: object, *, from_person: bool = True) -> None:
        """Queue a command for the next tick. The bot takes no person's, and a replay takes none."""
        ignored = self.launch.spectating if from_person else self.launch.replay is not None
        if not (ignored or self.paused):
            self._queued.append(command)

    def update(self, dt: float) -> None:
        """Let `dt` seconds of game time pass. Call it once a frame."""
        if self.paused or self.finished or self._closed:
            return
        for _ in range(self._clock.advance(dt) if self.running and not self.pace.seeking else 0):
            self.play_tick()
            if not self.running:
                break
        # A hook may have closed or abandoned it in the middle of a tick.
        if not (self.running or self.finished or self._closed):
            self._end()
            self._seconds_since_end += dt
            if self._seconds_since_end >= self._ending_seconds(self.world):
                self._finish()

    def play_tick(self) -> None:
        """Play one tick now, whatever the clock says."""
        events = self._advance()
        self._on_tick()
        self.events.dispatch(event for event in events if not self._closed)
        if self.running and self.match.tick % AUTOSAVE_TICKS == 0:
            self.save()

    def skip(self, done: Callable[[], bool]) -> None:
        """Play ticks until `done()`, and drop their events. `on_tick` runs once, after the last."""
        while self.running and not done():
            self._advance()
        self._on_tick()

    def save(self) -> None:
        """Store what has been earned so far, if the match counts."""
        if self._counts and not self._ended:
            self._ended = not self.running
            self._on_save()

    def stop_counting(self) -> None:
        """Store it one last time, as a match that will not be continued, and then no more."""
        if self._counts and not self._ended:
            self._ended = True
            self._on_save()
        self._counts = False

    def abandon(self) -> None:
        """Give the match up, and go straight to its result."""
        if not (self.finished or self._closed):
            self.abandoned = self.running
            self._end()
            self._finish()

    def close(self, *, abandon: bool = False) -> None:
        """Store it, write its recording and release its world. Closing again does nothing."""
        if self._closed:
            return
        self.abandoned |= abandon and self.running
        try:
            self._end()
        finally:
            self._closed = self._ended = True
            self.match.close()

    def _advance(self) -> Events:
        world, remote = self.world, self.options.remote
        commands, self._queued = self._queued, []
        for player in (self.player, remote):
            if player is not None:
                commands += player.commands(world)
        events = self.match.advance(commands)
        if self._recorder and self._recorder.match is self.match:
            self._recorder.autosave()
        if remote is not None:
            remote.observe(world, events)
        return events

    def _end(self) -> None:
        """At once, so that closing the window during the ending loses nothing."""
        try:
            self.save()
        finally:
            if self._recorder and self._recorder.match is self.match:
                self._recorder.finish()

    def _finish(self) -> None:
        self.finished = True
        self._on_finish()
