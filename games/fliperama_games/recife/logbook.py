"""All that is kept of a player's rounds beside the record: the best five, the daily, the album."""

import zlib
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from fliperama.store import Document
from fliperama_games.recife.record import Record
from fliperama_games.recife.rewards import BACKDROPS, COLORS, Unlock

BEST_ROUNDS = 5
BACKDROP = "backdrop"
SHELVES = COLORS | {BACKDROP: BACKDROPS}
"""The album: a shelf for each species, and one of backdrops."""


def daily_seed(day: str) -> int:
    """The same for everyone on a UTC date, written as 2030-01-31."""
    return zlib.crc32(f"recife {day}".encode())


@dataclass(frozen=True)
class Round:
    score: int = 0
    best_combo: int = 0
    accuracy: int = 0
    day: str = ""
    """Empty for a record from before there was a logbook, of which only the score is known."""
    daily: bool = False

    def __post_init__(self) -> None:
        if self.day:
            date.fromisoformat(self.day)


@dataclass(frozen=True)
class Daily:
    """The latest daily dive."""

    day: str = ""
    best_score: int = 0
    streak: int = 0
    """Days in a row, up to this one."""

    def streak_on(self, day: str) -> int:
        """It holds until a whole day has gone by with no dive."""
        eve = date.fromisoformat(day) - timedelta(days=1)
        return self.streak if self.day in (day, eve.isoformat()) else 0

    def with_round(self, dive: Round) -> "Daily":
        if dive.day == self.day:
            return replace(self, best_score=max(self.best_score, dive.score))
        return Daily(dive.day, dive.score, self.streak_on(dive.day) + 1)


@dataclass(frozen=True)
class Logbook:
    rounds: tuple[Round, ...] = ()
    """The best first."""
    pace: tuple[int, ...] = ()
    """The best of those rounds' score at the end of each second."""
    daily: Daily = field(default_factory=Daily)
    catches: dict[str, int] = field(default_factory=dict)
    """By species, in all rounds."""
    chosen: dict[str, str] = field(default_factory=dict)
    """By shelf."""

    def with_round(self, dive: Round, catches: dict[str, int], pace: tuple[int, ...]) -> "Logbook":
        best = not self.rounds or dive.score > self.rounds[0].score
        return replace(
            self,
            rounds=_best((*self.rounds, dive)),
            pace=pace if best else self.pace,
            daily=self.daily.with_round(dive) if dive.daily else self.daily,
            catches=self.catches | {name: self.caught(name) + n for name, n in catches.items()},
        )

    def best_rounds(self, record: Record) -> tuple[Round, ...]:
        """With the record, if that is older than the logbook."""
        logged = any(dive.score == record.best_score for dive in self.rounds)
        return _best((*self.rounds, *[Round(record.best_score)] * (not logged)))

    def record_at(self, record: Record, second: int, seconds: int) -> int:
        """The record round's score after so many of the round's `seconds`."""
        if len(self.pace) == seconds and self.pace[-1] == record.best_score:
            return (0, *self.pace)[second]
        # Its pace was not kept. Points come evenly, and the combo's bonus with the square of time.
        share = second / seconds
        return round(record.best_score * share * (1 + 3 * share) / 4)

    def caught(self, shelf: str) -> int:
        return sum(self.catches.values()) if shelf == BACKDROP else self.catches.get(shelf, 0)

    def unlocked(self) -> list[tuple[str, Unlock]]:
        return [
            (shelf, unlock)
            for shelf, unlocks in SHELVES.items()
            for unlock in unlocks
            if self.caught(shelf) >= unlock.catches
        ]

    def choice(self, shelf: str) -> str:
        return self.chosen.get(shelf, "") if self._holds(shelf, self.chosen.get(shelf, "")) else ""

    def choosing(self, shelf: str, key: str) -> "Logbook":
        return replace(self, chosen=self.chosen | {shelf: key}) if self._holds(shelf, key) else self

    def _holds(self, shelf: str, key: str) -> bool:
        return any((where, unlock.key) == (shelf, key) for where, unlock in self.unlocked())


def _best(rounds: tuple[Round, ...]) -> tuple[Round, ...]:
    scored = (dive for dive in rounds if dive.score)
    return tuple(sorted(scored, key=lambda dive: -dive.score)[:BEST_ROUNDS])


LOGBOOK = Document("recife_logbook", Logbook)
