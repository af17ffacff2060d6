"""The world of one round."""

from dataclasses import dataclass, field

import numpy as np

from fliperama.sim import TICK_RATE, Column, Mask, Stream, Table
from fliperama_games.recife.rules.balance import BOTTOM_MARGIN, ROUND_TICKS, TOP_MARGIN


class Creatures(Table):
    species = Column(np.int8)
    x = Column(np.float64)
    y = Column(np.float64)
    lane = Column(np.float64)
    """The height that it bobs around: 0 at the top of the swimming water, 1 at the bottom."""
    velocity = Column(np.float64)
    size = Column(np.float64)
    reach_x = Column(np.float64)
    reach_y = Column(np.float64)
    bob_angle = Column(np.float64)
    bob_rate = Column(np.float64)
    bob_height = Column(np.float64)
    caught = Column(np.bool_)
    fade_ticks = Column(np.int16)

    @property
    def free(self) -> Mask:
        return ~self.caught


@dataclass(slots=True)
class Ocean:
    width: int
    height: int

    @property
    def lanes(self) -> tuple[float, float]:
        """The highest and the lowest y at which a creature swims."""
        return TOP_MARGIN, max(TOP_MARGIN, self.height - BOTTOM_MARGIN)


@dataclass(slots=True)
class Clock:
    tick: int = 0
    spawn_attempts: int = 0

    @property
    def over(self) -> bool:
        return self.tick >= ROUND_TICKS

    @property
    def seconds_left(self) -> int:
        return -((self.tick - ROUND_TICKS) // TICK_RATE)


@dataclass(slots=True)
class Tally:
    score: int = 0
    combo: int = 0
    best_combo: int = 0


@dataclass(slots=True)
class World:
    ocean: Ocean
    spawning: Stream
    clock: Clock = field(default_factory=Clock)
    tally: Tally = field(default_factory=Tally)
    creatures: Creatures = field(default_factory=Creatures)

    def in_view(self) -> Mask:
        """The free creatures whose centre is on screen."""
        x = self.creatures.x
        return self.creatures.free & (x >= 0) & (x < self.ocean.width)
