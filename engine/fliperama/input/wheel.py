"""How far a wheel event scrolls."""

import math

_SECONDS_A_NOTCH = 0.08


class WheelFilter:
    """Weighs wheel events by how far apart they come.

    On Windows and macOS, Panda3D drops an event's delta and reports a whole notch for any amount.
    A trackpad sends its small deltas at the screen's rate, far faster than a wheel's notches.
    """

    def __init__(self) -> None:
        self._last = -math.inf

    def notches(self, seconds: float) -> float:
        """The share of a notch for an event at this time."""
        gap, self._last = seconds - self._last, seconds
        return min(1.0, max(0.0, gap) / _SECONDS_A_NOTCH)
