"""Client-side prediction: a guest moves its hero at once, and each snapshot corrects it."""

import math
import struct
from collections import deque
from dataclasses import replace

from fliperama.net import require
from fliperama.sim import ticks_in
from fliperama_games.arcana.online.inputs import InputLog
from fliperama_games.arcana.rules.commands import MOVE_STEPS
from fliperama_games.arcana.rules.motion import Body, walk
from fliperama_games.arcana.rules.state import Hero

INPUT = struct.Struct("bb?")
"""A `Move`'s two steps, and whether to dash."""

_EASING = 0.7
_LEAP = 120.0
"""A correction this long is a blink, and is not eased."""


def check_input(entry: bytes) -> None:
    x, y, _dash = INPUT.unpack(entry)
    require(max(abs(x), abs(y)) <= MOVE_STEPS, "a walk faster than any stick")


class Prediction:
    def __init__(self, hero: Hero) -> None:
        self.log = InputLog()
        self.corrections: deque[float] = deque(maxlen=ticks_in(60))
        """How far each of the latest snapshots moved the hero."""
        self._body = hero.body
        self._gait: tuple[float, int, str] | None = None
        """The speed, the dash's cooldown and the ground, for as long as the hero stands."""
        self._easing = 0.0, 0.0

    @property
    def body(self) -> Body:
        return replace(
            self._body, x=self._body.x + self._easing[0], y=self._body.y + self._easing[1]
        )

    def advance(self, direction: tuple[int, int], dash: bool) -> None:
        """Apply one tick's input. If the host has been silent too long, the hero stands still."""
        self._easing = self._easing[0] * _EASING, self._easing[1] * _EASING
        if self.log.full:
            self._body = replace(self._body, moving=False, dash_left=0)
        else:
            self.log.pending.append(entry := INPUT.pack(*direction, dash))
            self._body = self._after(self._body, entry)

    def correct(self, hero: Hero, applied: int, ground: str) -> None:
        self.log.confirm(applied)
        self._gait = (hero.stats.speed, hero.stats.dash_cooldown, ground) if hero.standing else None
        body = hero.body
        for entry in self.log.pending:
            body = self._after(body, entry)
        dx, dy = self._body.x - body.x, self._body.y - body.y
        self.corrections.append(distance := math.hypot(dx, dy))
        eased = distance < _LEAP
        self._body, self._easing = (
            body,
            (eased * (self._easing[0] + dx), eased * (self._easing[1] + dy)),
        )

    def _after(self, body: Body, entry: bytes) -> Body:
        x, y, dash = INPUT.unpack(entry)
        return walk(body, (x, y), dash, *self._gait) if self._gait else body
