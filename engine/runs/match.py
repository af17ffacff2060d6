"""One match: a world, stepped tick by tick."""

from collections.abc import Sequence
from typing import Generic

from engine.runs.replay import Replay, Result
from engine.sim.clock import TICK_RATE
from engine.sim.events import Events
from engine.sim.rules import Rules, Setup, World
from engine.sim.statehash import part_hashes, world_hash


class Match(Generic[World]):
    """Only a `recorded` one has a replay. The others do not grow, however long they last."""

    def __init__(self, rules: Rules[World], setup: Setup, *, recorded: bool = True) -> None:
        self._recorded = recorded
        self.rules = rules
        self.setup = setup
        self.world = rules.create(setup)
        self.tick = 0
        self._commands: dict[int, tuple[object, ...]] = {}
        self.hashes = [part_hashes(self.world)] if recorded else []
        """Each part's hash at the start and after every whole second."""

    @property
    def running(self) -> bool:
        return self.rules.outcome(self.world) == "running"

    def advance(self, commands: Sequence[object]) -> Events:
        if self._recorded and commands:
            self._commands[self.tick] = tuple(commands)
        events = self.rules.step(self.world, commands)
        self.tick += 1
        if self._recorded and self.tick % TICK_RATE == 0:
            self.hashes.append(part_hashes(self.world))
        return events

    def result(self) -> Result:
        return Result(
            ticks=self.tick,
            hash=world_hash(self.world),
            outcome=self.rules.outcome(self.world),
            summary=self.rules.summary(self.world),
        )

    def replay(self) -> Replay:
        assert self._recorded
        return Replay(
            rules=self.rules,
            setup=self.setup,
            commands=dict(self._commands),
            hashes=list(self.hashes),
            final_hashes=part_hashes(self.world),
            result=self.result(),
        )
