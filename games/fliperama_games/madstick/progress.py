"""What the player keeps: records, lifetime counts, and the wardrobe that they earn.

When a person's match ends or is left, store it once:
`result = Result.of(world); profile.update(PROGRESS, lambda kept: kept.with_result(result))`.
To store a long run as it goes, store `result.since(the last result stored)` each time.
What is new in the wardrobe is the difference between `earned` before and after.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Literal

from fliperama.store import Document
from fliperama_games.madstick.rules.commands import LAST_LEVEL
from fliperama_games.madstick.rules.grades import GRADES, challenges_of, grade, is_met
from fliperama_games.madstick.rules.state import World

Place = Literal["bandana", "vest", "colour", "hat", "mask"]
Feat = Literal[
    "levels_won",
    "kills",
    "headshots",
    "stunts",
    "prop_kills",
    "best_combo",
    "best_wave",
    "stars",
    "top_grades",
]


@dataclass(frozen=True)
class Item:
    place: Place
    name: str
    color: str | None
    """As "#rrggbb"; None is to wear nothing there. The place "colour" is the body's own."""
    feat: Feat = "levels_won"
    needed: int = 0
    """It is earned when `Progress.count(feat)` reaches this."""


WARDROBE = (
    Item("bandana", "red", "#e5322d"),
    Item("bandana", "none", None),
    Item("bandana", "white", "#f4f1e8", "levels_won", 1),
    Item("bandana", "cyan", "#27d3e6", "stunts", 25),
    Item("bandana", "pink", "#ff5fa8", "best_combo", 12),
    Item("bandana", "gold", "#ffc531", "levels_won", 12),
    Item("vest", "none", None),
    Item("vest", "red", "#c92a2a", "levels_won", 2),
    Item("vest", "orange", "#ff8a1f", "prop_kills", 30),
    Item("vest", "blue", "#2f6fe0", "levels_won", 8),
    Item("vest", "white", "#eceff3", "headshots", 100),
    Item("vest", "gold", "#e9b020", "best_wave", 10),
    Item("colour", "black", "#17181d"),
    Item("colour", "navy", "#1b2c63", "levels_won", 4),
    Item("colour", "wine", "#641426", "kills", 250),
    Item("colour", "purple", "#47217a", "best_wave", 5),
    Item("colour", "white", "#e8e8ee", "kills", 1000),
    Item("hat", "none", None),
    Item("hat", "top_hat", "#3b3f55", "stars", 2),
    Item("hat", "lampiao", "#a5642f", "stars", 9),
    Item("hat", "viking", "#9fb2cc", "top_grades", 4),
    Item("hat", "crown", "#ffc531", "stars", 30),
    Item("mask", "none", None),
    Item("mask", "beard", "#d9662b", "stars", 5),
    Item("mask", "fox", "#ff8a1f", "top_grades", 1),
    Item("mask", "beak", "#f4ebd0", "stars", 18),
)
"""For looks only. The first of each place is worn at the start."""


@dataclass(frozen=True)
class Result:
    level: int
    """0 for the endless mode."""
    won: bool
    score: int
    wave: int = 0
    kills: int = 0
    headshots: int = 0
    stunts: int = 0
    prop_kills: int = 0
    best_combo: int = 0
    grade: str = ""
    challenges: tuple[int, ...] = ()
    """Which of the level's were met, from 0. They are kept only after a win."""

    @staticmethod
    def of(world: World) -> Result:
        tally = world.tally
        return Result(
            level=world.level.number,
            won=bool(world.won),
            score=tally.score,
            wave=world.course.wave,
            kills=tally.kills,
            headshots=tally.headshots,
            stunts=tally.stunts,
            prop_kills=tally.prop_kills,
            best_combo=tally.best_combo,
            grade=grade(world),
            challenges=tuple(
                index
                for index, challenge in enumerate(challenges_of(world.level.number))
                if is_met(world, challenge)
            ),
        )

    def since(self, stored: Result) -> Result:
        """What is left to store, of a match whose result so far was `stored`."""
        return replace(
            self,
            kills=self.kills - stored.kills,
            headshots=self.headshots - stored.headshots,
            stunts=self.stunts - stored.stunts,
            prop_kills=self.prop_kills - stored.prop_kills,
        )


@dataclass(frozen=True)
class Progress:
    best_scores: dict[str, int] = field(default_factory=dict)
    """By the number of each level won."""
    endless_score: int = 0
    best_wave: int = 0
    kills: int = 0
    headshots: int = 0
    stunts: int = 0
    prop_kills: int = 0
    best_combo: int = 0
    outfit: dict[str, str] = field(default_factory=dict)
    """An item's name by its place."""
    blood: bool = True
    one_finger: bool | None = None
    """None leaves it to the screen: on for one that reports a single finger."""
    grades: dict[str, str] = field(default_factory=dict)
    """The best, by level. A level won before there were grades has none."""
    challenges: dict[str, list[int]] = field(default_factory=dict)
    """Those met, by level. Each is a star."""

    @property
    def stars(self) -> int:
        return sum(map(len, self.challenges.values()))

    @property
    def top_grades(self) -> int:
        return sum(each == GRADES[-1] for each in self.grades.values())

    @property
    def levels_won(self) -> int:
        return len(self.best_scores)

    @property
    def next_level(self) -> int:
        """The first not yet won, or the last."""
        return next((n for n in range(1, LAST_LEVEL) if self.best_score(n) is None), LAST_LEVEL)

    @property
    def earned(self) -> tuple[Item, ...]:
        return tuple(item for item in WARDROBE if self.count(item.feat) >= item.needed)

    def is_open(self, level: int) -> bool:
        """The endless mode is always open."""
        return level <= self.next_level or self.best_score(level) is not None

    def best_score(self, level: int) -> int | None:
        return self.best_scores.get(str(level))

    def count(self, feat: Feat) -> int:
        return int(getattr(self, feat))

    def worn(self, place: Place) -> Item:
        choices = [item for item in self.earned if item.place == place]
        return next((item for item in choices if item.name == self.outfit.get(place)), choices[0])

    def wearing(self, item: Item) -> Progress:
        if item not in self.earned:
            raise ValueError(f"the {item.name} {item.place} has not been earned")
        return replace(self, outfit=self.outfit | {item.place: item.name})

    def with_result(self, result: Result) -> Progress:
        counted = replace(
            self,
            kills=self.kills + result.kills,
            headshots=self.headshots + result.headshots,
            stunts=self.stunts + result.stunts,
            prop_kills=self.prop_kills + result.prop_kills,
            best_combo=max(self.best_combo, result.best_combo),
        )
        if not result.level:
            return replace(
                counted,
                endless_score=max(self.endless_score, result.score),
                best_wave=max(self.best_wave, result.wave),
            )
        if not result.won:
            return counted
        best = max(self.best_score(result.level) or 0, result.score)
        key = str(result.level)
        mark = max(self.grades.get(key, GRADES[0]), result.grade or GRADES[0], key=GRADES.index)
        met = sorted({*self.challenges.get(key, ()), *result.challenges})
        return replace(
            counted,
            best_scores=self.best_scores | {key: best},
            grades=self.grades | {key: mark},
            challenges=self.challenges | {key: met},
        )


# Version 2 only adds fields: grades and challenges.
PROGRESS = Document("madstick", Progress, migrations=(dict,))
