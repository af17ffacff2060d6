"""How a hero moves. The host and a predicting guest call the same function."""

import math
from dataclasses import dataclass

from fliperama.sim import TICK_SECONDS, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import MOVE_STEPS
from fliperama_games.arcana.rules.geometry import length
from fliperama_games.arcana.rules.ground import patch_under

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
    drift_x: float = 0.0
    drift_y: float = 0.0
    """The last step, which ice carries on. It is kept only in a realm of ice."""


def walk(
    body: Body,
    direction: tuple[int, int],
    dash: bool,
    speed: float,
    dash_cooldown: int = DASH_COOLDOWN_TICKS,
    ground: str = "",
) -> Body:
    """The body a tick later. `direction` is that of the last `Move`."""
    facing_x, facing_y = body.facing_x, body.facing_y
    left, wait = max(0, body.dash_left - 1), max(0, body.dash_wait - 1)
    steps = math.sqrt(direction[0] * direction[0] + direction[1] * direction[1])
    if steps and not left:
        facing_x, facing_y = direction[0] / steps, direction[1] / steps
    if dash and not wait:
        left, wait = DASH_TICKS, dash_cooldown
    stride = speed * TICK_SECONDS * min(1.0, steps / MOVE_STEPS)
    step = _over_ground(body, facing_x * stride, facing_y * stride, ground)
    drift = step if ground == "ice" else (0.0, 0.0)
    if left:
        step = facing_x * _DASH_STEP, facing_y * _DASH_STEP
    x, y = body.x + step[0], body.y + step[1]
    return Body(x, y, facing_x, facing_y, bool(left or stride), left, wait, *drift)


def _over_ground(body: Body, x: float, y: float, ground: str) -> tuple[float, float]:
    """What becomes of a step on ice, in mire or in a well."""
    if ground not in ("ice", "mire", "wells"):
        return x, y
    if (middle := patch_under(ground, body.x, body.y)) is None:
        return x, y
    if ground == "mire":
        return x * balance.MIRE_SPEED, y * balance.MIRE_SPEED
    if ground == "ice":
        grip, slip = balance.ICE_GRIP * balance.ICE_SPEED, 1 - balance.ICE_GRIP
        return x * grip + body.drift_x * slip, y * grip + body.drift_y * slip
    dx, dy = middle[0] - body.x, middle[1] - body.y
    pull = balance.WELL_PULL * TICK_SECONDS
    share = pull / max(pull, length(dx, dy))
    return x + dx * share, y + dy * share
