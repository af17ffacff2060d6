"""Writes the replays that `--record` asks for."""

from pathlib import Path
from typing import Any

from fliperama.errors import UserError
from fliperama.files import numbered
from fliperama.runs.match import Match
from fliperama.runs.replay_file import save_replay
from fliperama.sim.rules import Rules, Setup, World


class Recorder:
    """Each match gets a file of its own, so that playing again overwrites nothing."""

    def __init__(self, path: Path | None) -> None:
        self._path = path
        self.match: Match[Any] | None = None
        self._written = 0
        self.problems: list[UserError] = []
        """Why replays could not be written. None of them stops the game."""

    def begin(self, rules: Rules[World], setup: Setup) -> Match[World]:
        self.finish()
        self.match = match = Match(rules, setup, recorded=self._path is not None)
        return match

    def finish(self) -> None:
        """Write the match in hand, whether it ended or was left."""
        match, self.match = self.match, None
        if self._path is not None and match is not None:
            self._written += 1
            try:
                save_replay(match.replay(), numbered(self._path, self._written))
            except UserError as error:
                self.problems.append(error)
