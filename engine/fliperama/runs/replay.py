"""A recorded match, and the player that repeats its commands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from fliperama.sim.rules import Outcome, Rules, Setup


@dataclass(frozen=True)
class Result:
    ticks: int
    hash: str
    outcome: Outcome
    summary: dict[str, Any]


@dataclass(frozen=True)
class Replay:
    rules: Rules[Any]
    setup: Setup
    commands: dict[int, tuple[object, ...]]
    """By tick. Ticks with no command are left out."""
    hashes: list[dict[str, bytes]]
    """Each part of the world at the start and after every whole second. A crash may have none."""
    final_hashes: dict[str, bytes]
    """Empty if the last tick raised an error."""
    result: Result
    release: str = field(default="", compare=False)
    """The version of Fliperama that wrote its file, if it was read from one."""


class ReplayPlayer:
    def __init__(self, replay: Replay) -> None:
        self._commands = replay.commands
        self._tick = -1

    def commands(self, world: object) -> Sequence[object]:
        self._tick += 1
        return self._commands.get(self._tick, ())
