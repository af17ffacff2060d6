"""How fast a match's time runs, for whoever studies it. The ticks themselves never change."""

from dataclasses import dataclass

from fliperama.sim.clock import TICK_SECONDS

SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)

# A frame of seeking counts as this long, or an easing camera would be left behind.
_CAMERA_CATCH_UP_SECONDS = 2.0


@dataclass
class Pace:
    speed: float = 1.0
    frozen: bool = False
    """Paused, with no menu in the way."""
    seeking: bool = False
    """Whether the replay player, and not the clock, plays this frame's ticks."""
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
        if self.seeking:
            return _CAMERA_CATCH_UP_SECONDS
        stepping, self._stepping = self._stepping, False
        return TICK_SECONDS * stepping if self.frozen else dt * self.speed
