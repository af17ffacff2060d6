"""The shape of a row of the generated difficulty table."""

from dataclasses import dataclass
from typing import NamedTuple


class Sample(NamedTuple):
    """How one match of the good bot went, to tell when the row no longer fits the rules."""

    seed: int
    ticks: int
    soldiers: int
    soldiers_lost: int
    kills: int


@dataclass(frozen=True)
class Difficulty:
    pressure: float
    """Multiplies every horde on the track."""
    soldiers: tuple[int, ...]
    """The typical squad's size at each beat of the level, and last at the finish."""
    firepower: tuple[int, ...]
    """Its damage a second at the same places."""
    star_soldiers: tuple[int, int] = (1, 1)
    samples: tuple[Sample, ...] = ()
