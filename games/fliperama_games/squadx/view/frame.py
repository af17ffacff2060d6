"""What all parts of the picture need to know about the moment being drawn."""

from dataclasses import dataclass

import numpy as np

from fliperama.sim import Floats, Ints
from fliperama_games.squadx.rules.state import World

_FLASH_TICKS = 4
_HAZE_DEPTH = 9


@dataclass(frozen=True)
class Frame:
    world: World
    alpha: float
    """From the previous tick to the latest."""
    dt: float
    seconds: float
    x: float
    y: float
    """The squad's place, blended."""
    horizon: float
    """The y beyond which the haze hides everything."""
    light: bool
    """The quality asks for light models."""
    reduce_motion: bool

    def clearness(self, y: float) -> float:
        """Opacity by distance, for flat art, which takes no fog."""
        return max(0.0, min(1.0, (self.horizon - y) / _HAZE_DEPTH))

    def struck(self, hit_tick: int) -> float:
        """1 at a hit, and 0 a few ticks later."""
        return max(0.0, 1 - (self.world.tick + self.alpha - hit_tick) / _FLASH_TICKS)

    def each_struck(self, hit_ticks: Ints) -> Floats:
        left: Floats = np.maximum(0, 1 - (self.world.tick + self.alpha - hit_ticks) / _FLASH_TICKS)
        return left
