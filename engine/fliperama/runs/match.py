"""One match: a world, stepped tick by tick."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from typing import Generic

from fliperama.runs.replay import Replay, Result
from fliperama.sim.clock import TICK_RATE
from fliperama.sim.events import Events
from fliperama.sim.rules import Rules, Setup, World
from fliperama.sim.statehash import part_hashes, world_hash


class Match(Generic[World]):
    """A world and its rules. It keeps its commands, so that any crash has a replay.

    Only a `recorded` one also hashes its world every second, which can cost milliseconds.
    """

    def __init__(self, rules: Rules[World], setup: Setup, *, recorded: bool = True) -> None:
        self._recorded = recorded
        self.rules = rules
        self.step = rules.step
        """A profiler may put its own in its place."""
        self.setup = setup
        self.world = rules.create(setup)
        self.tick = 0
        self._commands: list[object] = []
        self._command_ticks = array("L")
        self._mid_tick = False
        self.hashes = [part_hashes(self.world)] if recorded else []
        """Each part's hash at the start and after every whole second."""

    @property
    def running(self) -> bool:
        return self.rules.outcome(self.world) == "running"

    def advance(self, commands: Sequence[object]) -> Events:
        if commands:
            self._commands += commands
            self._command_ticks.extend([self.tick] * len(commands))
        self._mid_tick = True
        events = self.step(self.world, commands)
        self._mid_tick = False
        self.tick += 1
        if self._recorded and self.tick % TICK_RATE == 0:
            self.hashes.append(part_hashes(self.world))
        return events

    def close(self) -> None:
        """Release what the world holds outside Python. It cannot be stepped again."""
        if self.rules.release:
            self.rules.release(self.world)

    def result(self) -> Result:
        """A tick that raised counts as played, and leaves no world worth reading."""
        if self._mid_tick:
            return Result(self.tick + 1, hash="", outcome="running", summary={})
        return Result(
            ticks=self.tick,
            hash=world_hash(self.world),
            outcome=self.rules.outcome(self.world),
            summary=self.rules.summary(self.world),
        )

    def commands_since(self, first_tick: int) -> dict[int, tuple[object, ...]]:
        """By tick. Ticks with no command are left out."""
        start = bisect_left(self._command_ticks, first_tick)
        commands: dict[int, tuple[object, ...]] = {}
        for tick, command in zip(self._command_ticks[start:], self._commands[start:], strict=True):
            commands[tick] = (*commands.get(tick, ()), command)
        return commands

    def final_hashes(self) -> dict[str, bytes]:
        return {} if self._mid_tick else part_hashes(self.world)

    def replay(self) -> Replay:
        return Replay(
            rules=self.rules,
            setup=self.setup,
            commands=self.commands_since(0),
            hashes=list(self.hashes),
            final_hashes=self.final_hashes(),
            result=self.result(),
        )
