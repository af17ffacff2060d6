"""The world of one visit."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from fliperama.sim import Column, Table
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.commands import Move


class Travellers(Table):
    loop = Column(np.int64)
    distance = Column(np.float64)
    leader = Column(np.int64)
    """The row of the next one ahead on its loop. Nobody overtakes, and nobody is removed."""
    speed = Column(np.float64)
    x = Column(np.float64)
    y = Column(np.float64)
    east = Column(np.float64)
    north = Column(np.float64)
    """With `east`, the way that it faces."""
    look = Column(np.int64)


class Pedestrians(Travellers):
    pace = Column(np.float64)


@dataclass(slots=True)
class Body:
    x: float = balance.START[0]
    y: float = balance.START[1]
    z: float = 0.0
    rise: float = 0.0
    grounded: bool = True
    speed: float = 0.0
    """Over the ground, as it really moved in the last tick."""
    intent: Move = field(default_factory=Move)
    work_ticks: int = 0
    blocking_ticks: int = 0
    """For how long a car has been waiting for it."""


@dataclass(slots=True)
class Citizen:
    money: int = balance.START_MONEY
    bank: int = balance.START_BANK
    level: int = 1
    xp: int = 0
    karma: int = balance.START_KARMA
    job: str = balance.CIVILIAN
    organisation: str = balance.NO_ORGANISATION
    rank: str = ""
    skin: str | None = None
    """None is the dark and gold uniform that he arrives in."""
    god: bool = False
    invisible: bool = False


@dataclass(slots=True)
class Clock:
    first_minute: int
    tick: int = 0

    @property
    def hour(self) -> float:
        return (self.first_minute / 60 + self.tick / balance.TICKS_AN_HOUR) % 24

    @property
    def time_of_day(self) -> str:
        minute = self.first_minute + self.tick * 60 // balance.TICKS_AN_HOUR
        return f"{minute // 60 % 24:02}:{minute % 60:02}"

    @property
    def signal(self) -> Literal["green", "amber", "red"]:
        """The traffic lights on the avenue at the square's corner."""
        after_green = self.tick % balance.SIGNAL_CYCLE_TICKS - balance.SIGNAL_GREEN_TICKS
        if after_green < 0:
            return "green"
        return "amber" if after_green < balance.SIGNAL_AMBER_TICKS else "red"


@dataclass(slots=True)
class World:
    clock: Clock
    body: Body = field(default_factory=Body)
    citizen: Citizen = field(default_factory=Citizen)
    cars: Travellers = field(default_factory=Travellers)
    pedestrians: Pedestrians = field(default_factory=Pedestrians)
