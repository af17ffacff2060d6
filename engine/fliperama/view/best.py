"""What a game saves by itself: its best results, and how far the player has come."""

import difflib
import sys
from dataclasses import dataclass, field, replace
from typing import ClassVar

from fliperama.mistakes import choices, makers_line, mistake, shown
from fliperama.sim.rules import Outcome, Summary
from fliperama.store.document import Document


@dataclass(frozen=True)
class Progress:
    levels_won: int = 0
    best: dict[str, float] = field(default_factory=dict)
    """By level and figure, as in "2/seconds"."""
    saved: str = "{}"
    """The world's `saved`, as JSON."""


PROGRESS = Document("progress", Progress)


class Best:
    """The base of `Highest` and `Lowest`."""

    _sign: ClassVar[int]
    _counts_after: ClassVar[tuple[Outcome, ...]]

    def __init__(self, name: str) -> None:
        if not isinstance(name, str):
            raise mistake(f'a best names a result, as in fl.Highest("score"), not {shown(name)}')
        self.name, self._line = name, makers_line(sys._getframe())

    def _stored(self, progress: Progress, level: int) -> float | None:
        return progress.best.get(f"{level}/{self.name}")

    def _figure(self, outcome: Outcome, summary: Summary) -> float | None:
        """A finished match's figure, if it counts."""
        if outcome not in self._counts_after:
            return None
        if isinstance(value := summary.get(self.name), int | float):
            return value
        # A loss need not have a result, but one with nearly that name was meant to be it.
        if outcome == "lost" and not difflib.get_close_matches(self.name, list(summary), 1):
            return None
        raise mistake(
            f"the match ended with no number named {self.name!r}. "
            f"{choices(self.name, summary, 'figures')} Give it as in self.win({self.name}=…)",
            self._line,
        )

    def _beats(self, progress: Progress, level: int, figure: float) -> bool:
        stored = self._stored(progress, level)
        return stored is None or self._sign * figure > self._sign * stored

    def _with_figure(self, progress: Progress, level: int, figure: float) -> Progress:
        if not self._beats(progress, level, figure):
            return progress
        return replace(progress, best=progress.best | {f"{level}/{self.name}": float(figure)})


class Highest(Best):
    """Saves the highest of a result or of a world's attribute, however the match ended."""

    _sign, _counts_after = 1, ("won", "lost", "over")


class Lowest(Best):
    """Saves the lowest of a result or of a world's attribute, in any match that was not lost."""

    _sign, _counts_after = -1, ("won", "over")
