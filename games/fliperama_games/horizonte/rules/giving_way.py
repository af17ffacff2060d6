"""People step aside for him, walk round what is parked, and leap clear of what is driven."""

import math

import numpy as np

from fliperama.sim import TICK_SECONDS, Events, ticks_in
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.conduct import judge
from fliperama_games.horizonte.rules.events import Remarked
from fliperama_games.horizonte.rules.footprints import Footprint, of_lorry, of_ride, of_walker
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import SEATED, Pose

_ELBOW_ROOM, _GIRTH = 0.65, 0.3
_MOVING = 1.0
_IN_SIGHT = 70.0


def give_way(world: World, events: Events) -> None:
    """Call it once all have moved. It adds each one's step aside to their place."""
    people, body = world.people, world.body
    parked = (it for it in world.rides if not it.at_home and it is not world.driving)
    others = [*map(of_ride, parked), *[of_lorry(world.lorry)] * world.lorry.away]
    stepped: list[int] = []
    if world.driving:
        stepped += _clear(world, of_ride(world.driving, driven=True), stepped, events)
    for other in others:
        if math.hypot(other.x - body.x, other.y - body.y) < _IN_SIGHT:
            stepped += _clear(world, other, stepped, None)
    if world.hero:
        stepped += _clear(world, of_walker(body), stepped, None)
    for row in np.flatnonzero((people.aside_x != 0) | (people.aside_y != 0)).tolist():
        if row not in stepped:
            _step(world, row, 0.0, 0.0, balance.STEP_BACK_SPEED)
    people.x += people.aside_x
    people.y += people.aside_y


def _clear(world: World, thing: Footprint, skipped: list[int], events: Events | None) -> list[int]:
    """Move whoever is in its way, and return them. With `events`, he answers for their fright."""
    people, speed = world.people, math.hypot(*thing.velocity)
    warning = balance.DODGE_LEAD_IN + speed * balance.DODGE_WARNING_SECONDS
    reach = thing.half_length + thing.half_width + warning + 1
    x, y = people.x + people.aside_x, people.y + people.aside_y
    near = (np.abs(x - thing.x) < reach) & (np.abs(y - thing.y) < reach) & people.present
    is_vehicle, moved = thing.half_length > 0.5, []
    for row in np.flatnonzero(near & (np.abs(people.z - thing.z) < 2)).tolist():
        is_seated = int(people.pose[row]) in SEATED and not people.speed[row]
        if row in skipped or (is_seated and not is_vehicle):
            continue
        if speed > _MOVING:
            way = thing.velocity[0] / speed, thing.velocity[1] / speed
        elif people.speed[row]:
            way = people.east[row], people.north[row]
        else:
            way = thing.east, thing.north
        if _sidestep(world, row, thing, way, warning, is_vehicle=is_vehicle):
            moved.append(row)
            if events is not None and speed > balance.FRIGHTENING_SPEED:
                _frighten(world, row, events)
    return moved


def _sidestep(
    world: World,
    row: int,
    thing: Footprint,
    way: tuple[float, float],
    warning: float,
    *,
    is_vehicle: bool,
) -> bool:
    """Across `way`, to the side that they are already on, unless a wall is there."""
    people, (east, north) = world.people, way
    x, y, aside_x, aside_y = people.x[row], people.y[row], people.aside_x[row], people.aside_y[row]
    # `right` is how far the thing lies to the right of their own path, and `off` how far they do.
    ahead, right, half_length, half_width = thing.seen_from(x, y, east, north)
    ahead, off = ahead - aside_x * east - aside_y * north, aside_x * north - aside_y * east
    room, behind = half_width + _ELBOW_ROOM, balance.DODGE_LEAD_IN
    in_path = min(abs(right), abs(right - off)) < room
    if not (in_path and -half_length - warning < ahead < half_length + behind):
        return False
    side = 1 if off > right else -1
    goal = right + side * room
    across = north * side, -east * side, 0
    if world.space.ray((x, y, people.z[row] + 1), across, abs(goal) + _GIRTH, layer="wall"):
        side, goal = -side, right - side * room
    kept = aside_x * east + aside_y * north
    overrun = abs(ahead) < half_length + _GIRTH and abs(right - off) < half_width + _GIRTH
    speed = balance.STEP_ASIDE_SPEED
    if is_vehicle:
        speed = math.inf if overrun else balance.LEAP_ASIDE_SPEED
    _step(world, row, goal * north + kept * east, kept * north - goal * east, speed)
    return True


def _step(world: World, row: int, x: float, y: float, speed: float) -> None:
    people = world.people
    dx, dy = x - people.aside_x[row], y - people.aside_y[row]
    if (distance := math.hypot(dx, dy)) > speed * TICK_SECONDS:
        short = 1 - speed * TICK_SECONDS / distance
        x, y = x - dx * short, y - dy * short
    people.aside_x[row], people.aside_y[row] = x, y


def _frighten(world: World, row: int, events: Events) -> None:
    people = world.people
    if int(people.gesture[row]) != Pose.DODGE or not people.gesture_ticks[row]:
        people.gesture[row], people.gesture_ticks[row] = Pose.DODGE, ticks_in(0.8)
        judge(world, "scared", events)
        if world.clock.allows("outcry", ticks_in(1.5)):
            events.append(Remarked(row, "scared"))
