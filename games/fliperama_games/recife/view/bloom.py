"""The reef's answer to the combo: it blooms as that grows, and a miss drains it."""

from fliperama import ui
from fliperama.audio import Tune
from fliperama_games.recife import sounds
from fliperama_games.recife.rewards import FULL_BLOOM_COMBO

_GROWING, _WILTING, _RECOVERING = 4.0, 3.0, 0.9
_BAR_SECONDS = 4 * 60 / sounds.DIVE_BPM
_TUNE_COMBOS = (12, 35)
"""The combos from which the second and third of the dive's tunes play."""


class Bloom:
    def __init__(self) -> None:
        self.level = 0.0
        """From 0, the reef as it is, to 1."""
        self.pallor = 0.0
        """How much colour the last miss has taken out of it, for a moment."""
        self._combo = self._band = 0
        self._bar_seconds = 0.0

    @property
    def tune(self) -> Tune:
        return sounds.DIVE_TUNES[self._band]

    def restart(self) -> None:
        """For a new round, whose tune starts now. What had opened closes, but does not pale."""
        self._combo, self._band, self._bar_seconds = 0, 0, 0.0

    def update(self, combo: int, dt: float) -> None:
        if combo < self._combo:
            self.pallor = min(1.0, 2 * self.level)
        self._combo, goal = combo, min(1.0, combo / FULL_BLOOM_COMBO)
        self.level = ui.approach(self.level, goal, _GROWING if goal > self.level else _WILTING, dt)
        self.pallor = ui.approach(self.pallor, 0, _RECOVERING, dt)
        band = sum(combo >= needed for needed in _TUNE_COMBOS)
        # A tune starts from its first bar, so more players join on a bar line. They leave at once.
        bars, self._bar_seconds = divmod(self._bar_seconds + dt, _BAR_SECONDS)
        if band < self._band or (band > self._band and bars):
            self._band, self._bar_seconds = band, 0.0
