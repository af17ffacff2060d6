"""Curves for motion."""

import math


def approach(value: float, goal: float, rate: float, dt: float) -> float:
    """Move a value toward a goal, alike at any frame rate, and land on it.

    It is 95% there after 3 / `rate` seconds.
    """
    value = goal + (value - goal) * math.exp(-rate * dt)
    return goal if abs(value - goal) < 1e-3 else value


def ease_out(progress: float) -> float:
    """Map progress from 0 to 1 onto a curve that starts fast and slows to a stop."""
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3


def overshoot(progress: float) -> float:
    """Like `ease_out`, but goes a little past 1 and settles back."""
    left = min(1.0, max(0.0, progress)) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2
