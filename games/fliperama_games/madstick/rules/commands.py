"""What a match starts from, and all that the player can do. See `setups.py`."""

import math
from dataclasses import dataclass
from typing import Literal

from fliperama.sim import MAX_SEED

FULL_TILT = 100
FULL_TURN = 3600
LAST_LEVEL = 12
MOST_ARENAS = 4

Mode = Literal["level", "endless", "brawl"]


@dataclass(frozen=True)
class Setup:
    seed: int
    physics: Literal["pybullet", "panda"]
    platform: str
    """The build of Bullet that plays the match. No other build can replay it."""
    level: int = 1
    """It matters only in the mode "level"."""
    mode: Mode = "level"
    """A "brawl" is the benchmark: 12 ragdolls and 30 props for a minute, which nobody can lose."""
    checkpoint: int = 0
    """How many of the level's arenas are already behind the hero."""
    score: int = 0
    """What he had scored by then."""

    def __post_init__(self) -> None:
        if not (0 <= self.seed <= MAX_SEED and 1 <= self.level <= LAST_LEVEL):
            raise ValueError(f"seed {self.seed} or level {self.level} is out of range")
        if not 0 <= self.checkpoint <= MOST_ARENAS or self.score < 0:
            raise ValueError(f"checkpoint {self.checkpoint} or score {self.score} is out of range")


@dataclass(frozen=True)
class Move:
    """Run and crouch, until the next `Move`. Crouching on the run starts a roll."""

    run: int = 0
    """To the right, in hundredths of full speed."""
    crouch: bool = False

    def __post_init__(self) -> None:
        if abs(self.run) > FULL_TILT:
            raise ValueError(f"nobody runs at {self.run}")


@dataclass(frozen=True)
class Jump:
    """On the ground, a jump. In the air, a flip, or a kick off a high wall."""


@dataclass(frozen=True)
class Roll:
    """For the one-finger scheme's button."""


@dataclass(frozen=True)
class _Pointing:
    direction: int
    """Tenths of a degree, anticlockwise from the right: see `direction_of`."""

    def __post_init__(self) -> None:
        if not 0 <= self.direction < FULL_TURN:
            raise ValueError(f"{self.direction} is not a direction")

    @property
    def radians(self) -> float:
        return math.tau * self.direction / FULL_TURN


@dataclass(frozen=True)
class Aim(_Pointing):
    """Raise the gun and show the laser, until Fire or Holster. In the air it spends Focus."""


@dataclass(frozen=True)
class Fire(_Pointing):
    """Shoot and stop aiming. If the gun is not ready, the shot leaves as soon as it is."""


@dataclass(frozen=True)
class Holster:
    """Stop aiming without a shot."""


@dataclass(frozen=True)
class Concentrate:
    """While held, Focus is spent on bullet time."""

    held: bool


@dataclass(frozen=True)
class AutoRun:
    """The one-finger scheme: the hero runs on, hops obstacles, and roams an arena, by himself."""

    on: bool


def direction_of(radians: float) -> int:
    return round(radians / math.tau * FULL_TURN) % FULL_TURN


Command = Move | Jump | Roll | Aim | Fire | Holster | Concentrate | AutoRun
