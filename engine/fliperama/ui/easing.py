"""Curves for motion."""

import math


def approach(value: float, goal: float, rate: float, dt: float) -> float:
    """Close in on a goal at any frame rate, and land on it. `rate` is about 3 over the seconds."""
    value = goal + (value - goal) * math.exp(-rate * dt)
    return goal if abs(value - goal) < 1e-3 else value


def ease_out(progress: float) -> float:
    return 1 - (1 - min(1.0, max(0.0, progress))) ** 3


def overshoot(progress: float) -> float:
    """Like `ease_out`, but goes a little past 1 and settles back."""
    left = min(1.0, max(0.0, progress)) - 1
    return 1 + 2.7 * left**3 + 1.7 * left**2
