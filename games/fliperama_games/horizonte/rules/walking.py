"""THALLISON on foot: walking, jumping, swimming, and going to where he is busy."""

import math
from itertools import pairwise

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
_ARRIVED, _TURNED, _SOFT_LANDING = 0.15, 0.3, 3.0
_MOST_TICKS_TO_ARRIVE, _MOST_TICKS_TO_WADE = 30, 75


def figure() -> fl.Capsule:
    return fl.Capsule(BODY_RADIUS, BODY_HEIGHT)


def put_on_foot(world: World, feet: Point) -> None:
    take_off_foot(world)
    character = fl.Character(
        acceleration=balance.WALK_ACCELERATION,
        air_acceleration=balance.WALK_ACCELERATION / 5,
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
        if act.stand and act.age == 1:
            act.via = _way_round(world, act.stand)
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


def _way_round(world: World, stand: tuple[float, float]) -> list[tuple[float, float]]:
    """Where to turn, if the straight way is blocked."""
    body, girth = world.body, fl.Sphere(BODY_RADIUS - 0.15)
    start, end = (fl.Vec3(x, y, body.z + 0.7) for x, y in ((body.x, body.y), stand))

    def is_free(one: fl.Vec3, other: fl.Vec3) -> bool:
        way = other - one
        return way.length < _ARRIVED or not world.space.sweep(
            girth, one, way, way.length, layer=("wall", "prop")
        )

    if is_free(start, end):
        return []
    across = fl.Vec3(end.y - start.y, start.x - end.x, 0).normalized()
    for offset in (1.2, -1.2, 2.0, -2.0, 2.8, -2.8):
        turns = start + across * offset, end + across * offset
        if all(is_free(*leg) for leg in pairwise((start, *turns, end))):
            return [(turn.x, turn.y) for turn in turns]
    return []


def _towards_stand(body: Body, act: Act) -> tuple[float, float]:
    if act.stand is None:
        return 0.0, 0.0
    if act.via and math.dist(act.via[0], (body.x, body.y)) < _TURNED:
        del act.via[0]
    x, y = act.via[0] if act.via else act.stand
    dx, dy = x - body.x, y - body.y
    distance = math.hypot(dx, dy)
    patience = _MOST_TICKS_TO_WADE if act.verb is Verb.SWIM else _MOST_TICKS_TO_ARRIVE
    if distance < _ARRIVED or act.age > patience:
        act.stand = None
        return 0.0, 0.0
    top = balance.RUN_SPEED if distance > 2 or act.via else balance.WALK_SPEED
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
