"""Writes the replays that `--record` asks for, while they are played."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from copy import deepcopy
from pathlib import Path
from typing import Any

from fliperama.errors import UserError
from fliperama.files import FileSeries, replace_file
from fliperama.runs.match import Match
from fliperama.runs.replay_file import ReplayEncoder
from fliperama.sim.clock import TICK_RATE, ticks_in
from fliperama.sim.rules import Rules, Setup, World

# Half of the ten seconds that a sudden death may cost. The rest is for a slow disk.
_AUTOSAVE_TICKS = ticks_in(5)


class Recorder:
    """Each match gets a file of its own, so that playing again overwrites nothing."""

    def __init__(self, path: Path | None) -> None:
        self._files = None if path is None else FileSeries(path)
        self._recording: _Recording | None = None
        self.match: Match[Any] | None = None
        self.problems: list[UserError] = []
        """Why replays could not be written. None of them stops the game."""

    def begin(
        self, rules: Rules[World], setup: Setup, under_way: Match[World] | None = None
    ) -> Match[World]:
        """A match that is `under_way` must have been `recorded` from its start."""
        self.finish()
        self.match = match = under_way or Match(rules, setup, recorded=self._files is not None)
        if self._files:
            self._recording = _Recording(match, self._files, self.problems.append)
        return match

    def decline(self, reason: str) -> None:
        """Say why a match gets no replay, if one was asked for."""
        if self._files:
            self.problems.append(UserError(reason))

    def autosave(self) -> None:
        """Call it after each tick. Every few seconds it has the match so far written."""
        if self._recording:
            self._recording.autosave()

    def finish(self) -> None:
        """Write the match in hand, whether it ended or was left."""
        recording, self._recording, self.match = self._recording, None, None
        if recording:
            recording.finish()


class _Recording:
    """One match's file, which is a whole replay at every moment.

    The game's thread hands over only what is new, and another packs, compresses and writes.
    """

    def __init__(
        self, match: Match[Any], files: FileSeries, report: Callable[[UserError], None]
    ) -> None:
        self._match, self._files, self._report = match, files, report
        self._encoder = ReplayEncoder(match.rules, match.setup)
        self._path: Path | None = None
        self._thread = ThreadPoolExecutor(1, "recording")
        self._writing: Future[None] | None = None
        self._ticks_taken = self._hashes_taken = 0
        self._warned = False

    def autosave(self) -> None:
        tick = self._match.tick
        # On a whole second, the world's parts have just been hashed.
        if tick % TICK_RATE or (self._writing and not self._writing.done()):
            return
        self._check_last_write()
        if tick - self._ticks_taken >= _AUTOSAVE_TICKS:
            self._writing = self._thread.submit(self._next_write(self._match.hashes[-1]))

    def finish(self) -> None:
        if self._writing:
            wait([self._writing])
        self._thread.shutdown()
        try:
            self._next_write(self._match.final_hashes())()
        except UserError as error:
            self._report(error)

    def _check_last_write(self) -> None:
        written, self._writing = self._writing, None
        try:
            if written:
                written.result()
        except UserError as error:
            if not self._warned:
                self._report(error)
            self._warned = True

    def _next_write(self, final_hashes: dict[str, bytes]) -> Callable[[], None]:
        """Takes what is new. The job that it returns never reads the match."""
        match = self._match
        commands = match.commands_since(self._ticks_taken)
        hashes = match.hashes[self._hashes_taken :]
        result = deepcopy(match.result())  # a summary may hold the world's own lists
        self._ticks_taken, self._hashes_taken = match.tick, len(match.hashes)

        def write() -> None:
            self._encoder.extend(commands, hashes)
            content = self._encoder.encode(final_hashes, result)
            if self._path:
                replace_file(self._path, content, sync=True)
            else:
                self._path = self._files.write_next(content)

        return write
