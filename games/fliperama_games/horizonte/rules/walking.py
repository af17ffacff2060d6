"""How the player moves, jumps, and slides along whatever is solid."""

import math

import numpy as np

from fliperama.sim import TICK_SECONDS, Events
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.balance import BODY_RADIUS, STEP_HEIGHT
from fliperama_games.horizonte.rules.commands import FULL_TILT
from fliperama_games.horizonte.rules.events import Jumped, Landed
from fliperama_games.horizonte.rules.obstacles import Obstacle, obstacles_near
from fliperama_games.horizonte.rules.plan import KERB_HEIGHT, LIMITS, on_road
from fliperama_games.horizonte.rules.state import Body, Travellers, World

PERSON_RADIUS, HEAD_HEIGHT = 0.3, 1.5
_SKIN = 1e-6
# Being shoved out of a car must never carry a body as far as through a wall.
_LONGEST_SHOVE = 0.4


def jump(body: Body, events: Events) -> None:
    if body.grounded:
        body.rise, body.grounded = balance.JUMP_SPEED, False
        events.append(Jumped())


def walk(world: World, events: Events) -> None:
    body, intent = world.body, world.body.intent
    tilt = max(FULL_TILT, math.sqrt(intent.east * intent.east + intent.north * intent.north))
    stride = (balance.RUN_SPEED if intent.running else balance.WALK_SPEED) * TICK_SECONDS / tilt
    x, y = body.x + intent.east * stride, body.y + intent.north * stride
    if body.z < HEAD_HEIGHT:
        spine = balance.CAR_HALF_LENGTH - balance.CAR_HALF_WIDTH
        x, y = _clear_of(world.cars, x, y, spine, balance.CAR_HALF_WIDTH)
        x, y = _clear_of(world.pedestrians, x, y, 0, PERSON_RADIUS)
    nearby = obstacles_near(body.x, body.y)
    x, y = _slide(x, y, [box for box in nearby if box.top > body.z + STEP_HEIGHT]) or (
        body.x,
        body.y,
    )
    dx, dy = x - body.x, y - body.y
    body.x, body.y, body.speed = x, y, math.sqrt(dx * dx + dy * dy) / TICK_SECONDS
    _fall(body, nearby, events)


def _fall(body: Body, nearby: list[Obstacle], events: Events) -> None:
    floor = 0 - KERB_HEIGHT * on_road(body.x, body.y)
    for box in nearby:
        if _gap(box, body.x, body.y)[2] < BODY_RADIUS - _SKIN:
            floor = max(floor, box.top)
    if body.grounded and body.z - floor <= STEP_HEIGHT:
        body.z = floor
        return
    body.z += (body.rise - balance.GRAVITY * TICK_SECONDS / 2) * TICK_SECONDS
    body.rise -= balance.GRAVITY * TICK_SECONDS
    body.grounded = body.z <= floor and body.rise < 0
    body.z = max(body.z, floor)
    if body.grounded:
        body.rise = 0.0
        events.append(Landed())


def _gap(box: Obstacle, x: float, y: float) -> tuple[float, float, float]:
    """From the nearest point of a box to a place: east, north and how far."""
    dx, dy = x - min(max(x, box.west), box.east), y - min(max(y, box.south), box.north)
    return dx, dy, math.sqrt(dx * dx + dy * dy)


def _slide(x: float, y: float, walls: list[Obstacle]) -> tuple[float, float] | None:
    """The nearest free place, or None if the body does not fit there."""
    west, south, east, north = LIMITS
    for _ in range(4):
        x = min(max(x, west + BODY_RADIUS), east - BODY_RADIUS)
        y = min(max(y, south + BODY_RADIUS), north - BODY_RADIUS)
        # The deepest first, or the seam between two walls in line would catch.
        dx, dy, distance = min((_gap(box, x, y) for box in walls), key=_far, default=(0, 0, 9))
        if distance >= BODY_RADIUS - _SKIN:
            return x, y
        if distance == 0:
            return None
        x, y = x + dx * (BODY_RADIUS / distance - 1), y + dy * (BODY_RADIUS / distance - 1)
    return None


def _far(gap: tuple[float, float, float]) -> float:
    return gap[2]


def _clear_of(
    others: Travellers, x: float, y: float, half_spine: float, radius: float
) -> tuple[float, float]:
    """Step out of those that move, each a capsule along the way that it faces."""
    reach = half_spine + radius + BODY_RADIUS
    close = (np.abs(others.x - x) < reach) & (np.abs(others.y - y) < reach)
    for row in close.nonzero()[0].tolist():
        east, north = float(others.east[row]), float(others.north[row])
        dx, dy = x - float(others.x[row]), y - float(others.y[row])
        along = min(max(dx * east + dy * north, -half_spine), half_spine)
        dx, dy = dx - along * east, dy - along * north
        distance = math.sqrt(dx * dx + dy * dy)
        if distance == 0:
            dx, dy, distance = north * _SKIN, -east * _SKIN, _SKIN
        shove = min(max(0.0, radius + BODY_RADIUS - distance), _LONGEST_SHOVE) / distance
        x, y = x + dx * shove, y + dy * shove
    return x, y
