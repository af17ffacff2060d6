"""Matches with no window: bots on every core, and the check of a replay."""

import pickle
import time
import traceback
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from fliperama.errors import UserError
from fliperama.mistakes import makers_traceback
from fliperama.runs.match import Match
from fliperama.runs.processes import worker_pool
from fliperama.runs.replay import Replay, ReplayPlayer
from fliperama.sim.clock import TICK_RATE
from fliperama.sim.rules import Rules, Setup, Skill
from fliperama.sim.statehash import part_hashes


@dataclass(frozen=True)
class RunResult:
    replay: Replay
    cpu_seconds: float
    error: str = ""
    """The traceback, if the rules raised in the last tick."""

    def report(self) -> dict[str, Any]:
        result = self.replay.result
        return {
            "title": self.replay.rules.title,
            "seed": self.replay.setup.seed,
            "ticks": result.ticks,
            "hash": result.hash,
            "outcome": result.outcome,
            "cpu_ms_per_tick": round(1000 * self.cpu_seconds / max(1, result.ticks), 4),
            "summary": result.summary,
        }


class CrashError(Exception):
    """Rules or a bot raised. Its text has the traceback, so that it can leave a worker process."""


def run_bot(rules: Rules[Any], skill: Skill, max_ticks: int | None, setup: Setup) -> RunResult:
    match, bot = Match(rules, setup), rules.bot(setup, skill)
    started = time.thread_time()
    while match.running and match.tick != max_ticks:
        try:
            match.advance(bot.commands(match.world))
        except UserError:
            raise
        except Exception as error:
            when = f"after tick {match.tick} of seed {setup.seed}"
            raise CrashError(f"the game failed {when}:\n{makers_traceback(error)}") from None
    run = RunResult(match.replay(), time.thread_time() - started)
    match.close()
    return run


def run_bots(
    rules: Rules[Any], skill: Skill, max_ticks: int | None, setups: Sequence[Setup]
) -> Generator[RunResult, None, None]:
    """One run a setup, in order."""
    play = partial(run_bot, rules, skill, max_ticks)
    if len(setups) == 1 or not _can_be_sent(play):
        yield from map(play, setups)
        return
    with worker_pool(len(setups)) as pool:
        yield from pool.map(play, setups)


def _can_be_sent(job: object) -> bool:
    """A lambda or a local class cannot, and the pool would hang over it."""
    try:
        pickle.dumps(job)
    except (pickle.PicklingError, AttributeError):
        return False
    return True


def verify(replay: Replay) -> tuple[RunResult, str | None]:
    """Re-simulate a replay. The text, if any, says where it first differs from the recording."""
    match, player = Match(replay.rules, replay.setup), ReplayPlayer(replay)
    started = time.thread_time()
    difference, error = _compare_second(replay, match), ""
    while not (difference or error) and match.running and match.tick < replay.result.ticks:
        try:
            match.advance(player.commands(match.world))
        except Exception:  # which is what a crash's replay is for
            error = traceback.format_exc()
        else:
            difference = _compare_second(replay, match)
    run = RunResult(match.replay(), time.thread_time() - started, error)
    match.close()
    if difference or error or not replay.final_hashes:
        return run, difference
    last_second = -(-match.tick // TICK_RATE)
    difference = _compare(last_second, replay.final_hashes, part_hashes(match.world))
    if difference is None and run.replay.result != replay.result:
        difference = f"second {last_second}, in the stored result"
    return run, difference


def _compare_second(replay: Replay, match: Match[Any]) -> str | None:
    second, rest = divmod(match.tick, TICK_RATE)
    if rest or second >= len(replay.hashes):
        return None
    return _compare(second, replay.hashes[second], match.hashes[second])


def _compare(second: int, recorded: dict[str, bytes], simulated: dict[str, bytes]) -> str | None:
    tables = [name for name in simulated if recorded.get(name) != simulated[name]]
    return f"second {second}, in table {', '.join(tables)}" if tables else None
