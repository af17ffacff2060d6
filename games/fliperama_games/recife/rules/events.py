"""What a tick reports to the view."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Caught:
    species: int
    x: float
    y: float
    points: int
    bonus: int
    combo: int


@dataclass(frozen=True)
class Missed:
    x: float
    y: float
    lost_combo: int


@dataclass(frozen=True)
class SecondPassed:
    seconds_left: int
