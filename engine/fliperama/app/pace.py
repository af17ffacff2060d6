"""How fast a match's time runs, for whoever studies it. The ticks themselves never change."""

from dataclasses import dataclass

from fliperama.sim.clock import TICK_SECONDS

SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


@dataclass
class Pace:
    speed: float = 1.0
    frozen: bool = False
    """Paused, with no menu in the way."""
    _stepping: bool = False

    def toggle(self) -> None:
        self.frozen = not self.frozen

    def step(self) -> None:
        """Freeze, and let exactly one tick pass."""
        self.frozen = self._stepping = True

    def shift(self, by: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]

    def scaled(self, dt: float) -> float:
        """Call once a frame."""
        stepping, self._stepping = self._stepping, False
        return TICK_SECONDS * stepping if self.frozen else dt * self.speed
