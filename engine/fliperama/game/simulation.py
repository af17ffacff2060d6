"""A match with no window, for a maker's tests."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, repeat
from os import PathLike
from pathlib import Path
from typing import Any

from fliperama.mistakes import mistake, shown
from fliperama.runs.match import Match
from fliperama.runs.replay import Replay
from fliperama.sim.clock import ticks_in
from fliperama.sim.rules import Outcome, Summary
from fliperama.view.spec import Spec
from fliperama.world.player import Command, Input
from fliperama.world.rules import Bot, BotPlayer
from fliperama.world.state import Event, Setup
from fliperama.world.vector import as_positive


class Recording:
    """A simulated match's replay."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay

    def verify(self) -> bool:
        """Play it again in this process, and say whether every second comes out the same."""
        from fliperama.runs.headless import verify

        played, difference = verify(self._replay)
        return not (difference or played.error)

    def save(self, path: str | PathLike[str]) -> None:
        """Write it to a file, which `python main.py replay FILE` shows."""
        from fliperama.runs.replay_file import save_replay

        save_replay(self._replay, Path(path))


@dataclass(frozen=True)
class Run:
    """What `Game.simulate` returns: the match as it stood at its last tick."""

    world: Any
    """Your `World`, to read."""
    outcome: Outcome
    summary: Summary
    """The world's numbers and texts, and the results that it ended with."""
    ticks: int
    hash: str
    events: list[Event]
    """All that the world emitted, in order."""
    replay: Recording


def simulate(
    spec: Spec,
    setup: Setup,
    ticks: int,
    bot: Bot | None,
    script: Iterable[tuple[float, Input]] | None,
) -> Run:
    blueprint, events = spec.blueprint, []
    match = Match(blueprint.rules, setup)
    player = BotPlayer(bot or blueprint.bot, blueprint.actions)
    scripted = None if script is None else chain(_commands(script, blueprint.actions), repeat([]))
    while match.running and match.tick < ticks:
        commands = next(scripted) if scripted else player.commands(match.world)
        events += [each for each in match.advance(commands) if isinstance(each, Event)]
    replay = match.replay()
    result = replay.result
    if spec.best:  # so that a misspelt one fails a test, and not a player's win
        spec.best._figure(result.outcome, result.summary)
    return Run(
        match.world,
        result.outcome,
        result.summary,
        result.ticks,
        result.hash,
        events,
        Recording(replay),
    )


def _commands(
    script: Iterable[tuple[float, Input]], actions: tuple[str, ...]
) -> Iterator[list[Command]]:
    for step in script:
        if not (isinstance(step, tuple | list) and len(step) == 2 and isinstance(step[1], Input)):
            raise mistake(f"a script's step is like (0.5, fl.Input(jump=True)), not {shown(step)}")
        seconds, held = step
        yield [held._command(actions)]
        more = ticks_in(as_positive(seconds, "a step's seconds")) - 1
        yield from repeat([held._command(actions, press=False)], more)
