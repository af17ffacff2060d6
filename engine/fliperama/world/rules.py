"""A maker's World classes and bot, as the `Rules` that the rest of the engine plays."""

import inspect
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from fliperama.errors import UserError
from fliperama.mistakes import Line, mistake, shown
from fliperama.sim.clock import TICK_RATE
from fliperama.sim.events import Events
from fliperama.sim.rules import Outcome, Rules, Skill, Summary
from fliperama.world.player import NO_INPUT, Command, Input, Player
from fliperama.world.provenance import mismatch, provenance
from fliperama.world.saved import encoded
from fliperama.world.snapshot import SIMPLE, UnhashableError
from fliperama.world.state import Setup, State
from fliperama.world.store import Store
from fliperama.world.tracing import first_line_that
from fliperama.world.world import World, attributes, blank, figure

# Weak, or a handler's closure would keep its whole match alive.
_parameter_counts: WeakKeyDictionary[Callable[..., object], int] = WeakKeyDictionary()

Bot = Callable[[Any], Input | None]
"""A function from the world to what the player does in the next tick."""


@dataclass(frozen=True)
class Blueprint:
    """All of a game that a match with no window needs."""

    id: str
    levels: tuple[type[World], ...]
    actions: tuple[str, ...]
    project: Path
    bot: Bot | None

    @property
    def rules(self) -> Rules[World]:
        played = self.create, self.step, outcome, summary, self.make_bot
        return Rules(
            self.id, 1, Setup, (Command,), *played, mismatch=partial(mismatch, self.project)
        )

    def create(self, setup: Setup) -> World:
        if not 1 <= setup.level <= len(self.levels):
            raise UserError(f"there is no level {setup.level}: the last is {len(self.levels)}")
        world = self._blank(setup)
        _start(world)
        self._check_hashable(world)
        return world

    def step(self, world: World, commands: Sequence[Command]) -> Events:
        state = world._state
        self._tick(world, commands[-1] if commands else NO_INPUT)
        if state.ticks % TICK_RATE == 0 or state.outcome != "running":
            self._check_hashable(world)
        events, state.events = state.events, []
        return list(events)

    def make_bot(self, setup: Setup, skill: Skill) -> "BotPlayer":
        return BotPlayer(None if skill == "idle" else self.bot, self.actions)

    def _blank(self, setup: Setup) -> World:
        return blank(self.levels[setup.level - 1], State(setup, Store(self.project)))

    def _tick(self, world: World, command: Command) -> None:
        state = world._state
        player = Player(command, state.held, state.store, self.actions, state.used)
        state.history.append(command)
        state.ticks, state.held = state.ticks + 1, command.held
        with _unlocked(world):
            state.timers.advance()
            if state.outcome == "running":
                call_with_optional(world.tick, player)
            if state.store.physics:
                state.store.physics.step(world.gravity)
        state.store.sweep()

    def _check_hashable(self, world: World) -> None:
        """What was put into a list or a dict is seen only now, so the match is played again."""
        if not (problem := _unhashable(world)):
            return
        setup, history = world._state.setup, world._state.history

        def replay(copy: World) -> list[Callable[[], None]]:
            return [partial(_start, copy), *(partial(self._tick, copy, each) for each in history)]

        # Tracing is slow, so one replay finds the tick, and another the line in it.
        first, second, sound = self._blank(setup), self._blank(setup), 0
        for step in replay(first)[:-1]:
            step()
            if _unhashable(first):
                break
            sound += 1
        *before, guilty = replay(second)[: sound + 1]
        for step in before:
            step()
        raise mistake(problem, first_line_that(lambda: bool(_unhashable(second)), guilty))


@dataclass(frozen=True)
class BotPlayer:
    bot: Bot | None
    actions: tuple[str, ...]

    def commands(self, world: World) -> list[Command]:
        if self.bot is None or (wanted := self.bot(world)) is None:
            return []
        if not isinstance(wanted, Input):
            problem = f"a bot returns an fl.Input or None, not {shown(wanted)}"
            raise mistake(problem, line_of(self.bot))
        return [wanted._command(self.actions)]


def outcome(world: World) -> Outcome:
    return world._state.outcome


def summary(world: World) -> Summary:
    """The world's own numbers and texts, under the results that it ended with."""
    own = {name: figure(value) for name, value in attributes(world).items() if name[0] != "_"}
    figures = {
        name: value
        for name, value in own.items()
        if type(value) in SIMPLE and value is not None and _is_finite(value)
    }
    return figures | provenance(world._store) | world._state.results


def call_with_optional(method: Callable[..., object], argument: object) -> None:
    """A hook that has no use for its argument may leave it out."""
    if _takes_one(getattr(method, "__func__", method), inspect.ismethod(method)):
        method(argument)
    else:
        method()


def line_of(function: object) -> Line | None:
    code = getattr(function, "__code__", None)
    return code and Line.of(code)


def _takes_one(function: Callable[..., object], bound: bool) -> bool:
    if function not in _parameter_counts:
        _parameter_counts[function] = len(inspect.signature(function).parameters)
    return _parameter_counts[function] > bound


def _is_finite(value: object) -> bool:
    return not isinstance(value, float) or math.isfinite(value)


def _start(world: World) -> None:
    with _unlocked(world):
        type(world).__init__(world)
        world.start()
        if world._store.physics:
            world._store.physics.flush(children=True)


def _unhashable(world: World) -> str:
    try:
        world.hashed_state()
        encoded(world.saved)
    except (UnhashableError, ValueError) as error:
        return str(error)
    return ""


@contextmanager
def _unlocked(world: World) -> Iterator[None]:
    world._store.locked = False
    try:
        yield
    finally:
        world._store.locked = True
