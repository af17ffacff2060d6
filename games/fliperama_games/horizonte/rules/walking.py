"""THALLISON on foot: walking, jumping, swimming, and going to where he is busy."""

import math

import fliperama as fl
from fliperama.sim import TICK_RATE, Events
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.balance import BODY_HEIGHT, BODY_RADIUS
from fliperama_games.horizonte.rules.commands import FULL_TILT
from fliperama_games.horizonte.rules.conduct import record
from fliperama_games.horizonte.rules.events import Did, Jumped, Landed
from fliperama_games.horizonte.rules.plan import SHORE
from fliperama_games.horizonte.rules.state import Act, Body, Point, World
from fliperama_games.horizonte.rules.verbs import Verb

_MIDDLE = fl.Vec3(0, 0, BODY_HEIGHT / 2)
_ACCELERATION = 130.0
_ARRIVED, _SOFT_LANDING = 0.15, 3.0
_MOST_TICKS_TO_ARRIVE, _MOST_TICKS_TO_WADE = 24, 75


def figure() -> fl.Capsule:
    return fl.Capsule(BODY_RADIUS, BODY_HEIGHT)


def put_on_foot(world: World, feet: Point) -> None:
    take_off_foot(world)
    character = fl.Character(
        acceleration=_ACCELERATION,
        air_acceleration=_ACCELERATION / 2,
        gravity=balance.GRAVITY / world.space.gravity,
        turns=False,
        layer="hero",
    )
    world.hero = world.space.add(figure(), _MIDDLE + feet, body=character)
    world.body.x, world.body.y, world.body.z = feet


def take_off_foot(world: World) -> None:
    if world.hero:
        world.hero.remove()
    body, world.hero, world.act = world.body, None, None
    body.grounded, body.swimming, body.stuck_ticks = True, False, 0


def free_place_beside(world: World, centre: fl.Vec3, ahead: fl.Vec3, size: Point) -> Point | None:
    """Where he can stand on leaving a vehicle: the kerb's side first, and its roof last."""
    space, (width, length, height) = world.space, size
    ahead = fl.Vec3(ahead.x, ahead.y, 0).normalized()
    right = fl.Vec3(ahead.y, -ahead.x, 0) * (width / 2 + BODY_RADIUS + 0.25)
    end, door = ahead * (length / 2 + BODY_RADIUS + 0.25), ahead * (length / 4)
    roof = fl.Vec3(0, 0, height / 2 + 0.6)
    for offset in (right + door, door - right, right - door, -right - door, -end, end, roof):
        above = centre + offset
        floor = space.ray(above + (0, 0, 0.4), (0, 0, -1), height / 2 + 2)
        if floor is None or space.ray(centre, offset, offset.length, layer=("wall", "limit")):
            continue
        if not space.overlap(figure(), floor.point + _MIDDLE + (0, 0, 0.2)):
            return floor.point
    return None


def jump(world: World) -> None:
    if world.hero and not world.body.swimming:
        world.hero.jump(balance.JUMP_SPEED)


def wants_to_move(body: Body) -> bool:
    return bool(body.intent.east or body.intent.north)


def walk(world: World) -> None:
    if not world.hero:
        return
    body, intent, act = world.body, world.body.intent, world.act
    if act:
        east, north = _towards_stand(body, act)
    else:
        tilt = max(FULL_TILT, math.hypot(intent.east, intent.north))
        speed = (balance.RUN_SPEED if intent.running else balance.WALK_SPEED) / tilt
        east, north = intent.east * speed, intent.north * speed
    share = balance.SWIMMING_SHARE if body.swimming else 1
    world.hero.walk((east * share, north * share))
    if east or north:
        body.heading = math.atan2(east, -north)
    elif act and act.heading is not None:
        body.heading = act.heading


def _towards_stand(body: Body, act: Act) -> tuple[float, float]:
    if act.stand is None:
        return 0.0, 0.0
    dx, dy = act.stand[0] - body.x, act.stand[1] - body.y
    distance = math.hypot(dx, dy)
    patience = _MOST_TICKS_TO_WADE if act.verb is Verb.SWIM else _MOST_TICKS_TO_ARRIVE
    if distance < _ARRIVED or act.age > patience:
        act.stand = None
        return 0.0, 0.0
    top = balance.RUN_SPEED if distance > 2 else balance.WALK_SPEED
    speed = min(top, distance * TICK_RATE / 2) / distance
    return dx * speed, dy * speed


def follow_hero(world: World, events: Events) -> None:
    """Call it after the physics."""
    if not (hero := world.hero):
        return
    body = world.body
    body.x, body.y, body.z = hero.position - _MIDDLE
    body.speed, body.grounded, body.rise = hero.speed, hero.grounded, hero.velocity.z
    swimming = body.x < SHORE and body.z < balance.SEA_LEVEL - balance.SWIMMING_DEPTH
    if swimming and not body.swimming:
        record(world, "swim")
        events.append(Did(Verb.SPLASH))
    body.swimming = swimming
    if hero.jumped:
        events.append(Jumped())
    if hero.landed > _SOFT_LANDING and not swimming:
        events.append(Landed())
    wedged = not body.grounded and abs(body.rise) < 1 and body.speed < 0.2
    body.stuck_ticks = body.stuck_ticks + 1 if wedged else 0
