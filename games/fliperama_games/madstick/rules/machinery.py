"""Where each moving fixture is at a given moment. The rules, the view and the bots all ask here."""

import math

from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.layout import Fixture
from fliperama_games.madstick.rules.state import Device

LOAD_BOTTOM, LOAD_HEIGHT = 3.7, 1.4
GLASS_HEIGHT = 4.2
BALL_PIVOT, BALL_CHAIN, BALL_RADIUS = 9.3, 7.8, 0.85
PRESS_TOP = 3.6

_PERIODS = {"vent": 3.0, "press": 3.6, "chute": 6.0, "ball": 4.4}
_SWING = 0.7
_STROKE, _DWELL, _LIFT = 0.04, 0.14, 0.4
"""Shares of a press's cycle, by which it has fallen, has rested, and has risen."""
WARNING_SECONDS = 0.9


def cycle(fixture: Fixture, seconds: float) -> float:
    """From 0 to 1, and neighbours out of step. A vent, a press or a chute acts at 0."""
    return (seconds / _PERIODS[fixture.kind] + 0.137 * fixture.x) % 1


def seconds_to_go(fixture: Fixture, seconds: float) -> float:
    return (1 - cycle(fixture, seconds)) * _PERIODS[fixture.kind]


def press_height(fixture: Fixture, seconds: float) -> float:
    """Of its face."""
    share = cycle(fixture, seconds)
    raised = max(1 - share / _STROKE, min(1.0, (share - _DWELL) / (_LIFT - _DWELL)), 0.0)
    return 0.3 + (PRESS_TOP - 0.3) * raised


def ball_angle(fixture: Fixture, seconds: float) -> float:
    return _SWING * math.sin(math.tau * cycle(fixture, seconds))


def ball_place(fixture: Fixture, seconds: float) -> tuple[float, float]:
    angle = ball_angle(fixture, seconds)
    return fixture.x + BALL_CHAIN * math.sin(angle), BALL_PIVOT - BALL_CHAIN * math.cos(angle)


def load_height(device: Device) -> float:
    """Of its underside."""
    fallen = balance.GRAVITY * device.age**2 / 2 if device.state == "active" else 0.0
    return max(0.0, LOAD_BOTTOM - fallen)
