"""How a hero moves. The host and a predicting guest call the same function."""

import math
from dataclasses import dataclass

from fliperama.sim import TICK_SECONDS, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import MOVE_STEPS

DASH_TICKS = math.ceil(balance.DASH_SECONDS / TICK_SECONDS)
DASH_COOLDOWN_TICKS = ticks_in(balance.DASH_COOLDOWN)
_DASH_STEP = balance.DASH_SPEED * balance.DASH_SECONDS / DASH_TICKS


@dataclass(frozen=True)
class Body:
    x: float = 0.0
    y: float = 0.0
    facing_x: float = 1.0
    facing_y: float = 0.0
    """A unit vector: the way last walked."""
    moving: bool = False
    dash_left: int = 0
    """Ticks of the dash, the one just played included."""
    dash_wait: int = 0
    """Ticks until the next dash."""


def walk(body: Body, direction: tuple[int, int], dash: bool, speed: float) -> Body:
    """The body a tick later. `direction` is that of the last `Move`."""
    facing_x, facing_y = body.facing_x, body.facing_y
    left, wait = max(0, body.dash_left - 1), max(0, body.dash_wait - 1)
    steps = math.sqrt(direction[0] * direction[0] + direction[1] * direction[1])
    if steps and not left:
        facing_x, facing_y = direction[0] / steps, direction[1] / steps
    if dash and not wait:
        left, wait = DASH_TICKS, DASH_COOLDOWN_TICKS
    stride = _DASH_STEP if left else speed * TICK_SECONDS * min(1.0, steps / MOVE_STEPS)
    x, y = body.x + facing_x * stride, body.y + facing_y * stride
    return Body(x, y, facing_x, facing_y, stride > 0, left, wait)
