"""Keeps a camera that follows an entity out of the level, and its entity in sight."""

import math
from collections.abc import Callable

from fliperama.ui.easing import approach
from fliperama.world.vector import Vec3

Probe = Callable[[Vec3, Vec3], float]
"""The share of the way between two points that the camera could travel."""

# Degrees of rise and of swing, the mildest first.
_DODGES = (0, 0), (15, 0), (30, 0), (10, 35), (10, -35), (50, 0), (35, 45), (35, -45)
_STEEPEST = 85
_ENOUGH = 0.7
_DODGE_RATE, _RETURN_RATE = 5.0, 2.5


class Clearance:
    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._dodge = _DODGES[0]
        self._rise = self._swing = 0.0
        self._share = 1.0

    def focus(self, target: Vec3, eased: Vec3) -> Vec3:
        """The point looked at lags behind its entity, and must not cut a corner."""
        return target + (eased - target) * self._probe(target, eased)

    def shot(
        self, focus: Vec3, pitch: float, heading: float, distance: float, dt: float
    ) -> tuple[float, float, float]:
        """The pitch, heading and distance to use in place of those."""

        def room(rise: float, swing: float) -> float:
            back = _backward(max(pitch, min(pitch + rise, _STEEPEST)), heading + swing)
            return self._probe(focus, focus + back * distance)

        if room(0, 0) == 1:
            self._dodge = _DODGES[0]
        elif room(*self._dodge) < _ENOUGH:
            rooms = {dodge: room(*dodge) for dodge in _DODGES}
            self._dodge = max(rooms, key=lambda dodge: min(rooms[dodge], _ENOUGH))
        rate = _RETURN_RATE if self._dodge == _DODGES[0] else _DODGE_RATE
        self._rise = approach(self._rise, self._dodge[0], rate, dt)
        self._swing = approach(self._swing, self._dodge[1], rate, dt)
        self._share = min(room(self._rise, self._swing), approach(self._share, 1, _RETURN_RATE, dt))
        risen = max(pitch, min(pitch + self._rise, _STEEPEST))
        return risen, heading + self._swing, distance * self._share


def _backward(pitch: float, heading: float) -> Vec3:
    down, turn = math.radians(pitch), math.radians(heading)
    return Vec3(math.sin(turn) * math.cos(down), -math.cos(turn) * math.cos(down), math.sin(down))
