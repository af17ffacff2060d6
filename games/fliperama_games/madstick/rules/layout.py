"""What a level is made of. The floor is z = 0, and has no gaps."""

from dataclasses import dataclass
from typing import Literal

from fliperama_games.madstick.rules.anatomy import PropKind

District = Literal["docks", "works", "downtown"]
Lesson = Literal["run", "jump", "shoot", "kick", "barrel", "roll", "flip", "focus", "melee"]
Look = Literal["block", "container", "deck", "beam", "steel"]
FixtureKind = Literal["load", "slick", "vent", "ball", "belt", "press", "glass", "mine", "chute"]
Place = Literal[
    "quay", "yard", "pier", "warehouse", "scaffolds", "pipeworks",
    "ruins", "foundry", "avenue", "rooftops", "roadblock", "square",
]  # fmt: skip

GATE_WIDTH, GATE_HEIGHT = 1.0, 40.0
"""A gate stands just outside the x that it bars. Nothing gets over it."""


@dataclass(frozen=True)
class Platform:
    """A solid box.

    A "deck" floats, to be stood on; a "beam" hangs low, to be rolled under; shots bounce off
    "steel".
    """

    left: float
    right: float
    bottom: float
    top: float
    look: Look


@dataclass(frozen=True)
class Fixture:
    """A machine or a trap that stands on the floor. `fixtures` runs them."""

    kind: FixtureKind
    x: float
    """Its centre."""
    width: float
    speed: float = 0.0
    """A belt's, to the right."""

    def spans(self, x: float, margin: float = 0.0) -> bool:
        return abs(x - self.x) < self.width / 2 + margin


@dataclass(frozen=True)
class Placed:
    kind: PropKind
    x: float
    z: float
    """Of its base."""


@dataclass(frozen=True)
class Post:
    """An enemy who waits along the way."""

    kind: str
    x: float
    z: float


@dataclass(frozen=True)
class Arena:
    """Its gates hold the hero until each wave, a tuple of kinds, is dead. Waves drop from above."""

    left: float
    right: float
    waves: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Cue:
    left: float
    right: float
    lesson: Lesson


@dataclass(frozen=True)
class Level:
    number: int
    """0 for the endless mode and the brawl."""
    district: District
    left: float
    right: float
    """A gate that never opens stands at each end. The hero starts at x = 0."""
    goal: float | None
    """The finishing line's x. None where a boss wave ends the level, or nothing does."""
    platforms: tuple[Platform, ...]
    props: tuple[Placed, ...]
    posts: tuple[Post, ...]
    arenas: tuple[Arena, ...]
    cues: tuple[Cue, ...]
    fixtures: tuple[Fixture, ...] = ()
    place: Place = "quay"

    def hashed_state(self) -> object:
        return self.number, self.right  # constant content, and too long to walk each second
