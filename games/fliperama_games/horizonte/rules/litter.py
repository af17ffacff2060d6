"""Bins and cones, which fly when they are hit and can be set upright again."""

import math
from functools import cache

import fliperama as fl
from fliperama.mesh import Mesh
from fliperama.sim import TICK_SECONDS, Events, ticks_in
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.conduct import judge, record
from fliperama_games.horizonte.rules.events import Did, Struck
from fliperama_games.horizonte.rules.footprints import of_ride
from fliperama_games.horizonte.rules.plan import loose_things
from fliperama_games.horizonte.rules.state import Act, Litter, Offer, World
from fliperama_games.horizonte.rules.verbs import Pose, Verb
from fliperama_models.horizonte import MODELS

_NEAR, _FAR = 16.0, 30.0
_SURVEY_TICKS = 6
_BUMPER_REACH = 0.45
_ON_ITS_SIDE = (0.0, 0.0, 0.3), (88.0, 0.0, 40.0)


def scatter(world: World) -> None:
    chance = world.space.random("litter")
    for thing in loose_things():
        home = thing.x, thing.y, thing.z
        world.litter.append(litter := Litter(thing.kind, home, home))
        if chance.chance(balance.LITTER_FALLEN_SHARE):
            lift, litter.rotation = _ON_ITS_SIDE
            litter.position, litter.fallen = fl.Vec3(*home) + lift, True


def fling(world: World, events: Events) -> None:
    """Throw what he is about to hit: a bumper would only shove it, or roll over it."""
    near = [it for it in world.litter if it.entity] if world.driving else []
    if not (near and world.driving) or world.body.speed < balance.LITTER_FLYING_SPEED:
        return
    car, chance = of_ride(world.driving, driven=True), world.space.random("litter")
    velocity = fl.Vec3(*car.velocity, 0)
    speed = velocity.length
    for litter in near:
        x, y, z = litter.position
        behind, left, deep, wide = car.seen_from(x, y, *velocity.normalized()[:2])
        reach = deep + _BUMPER_REACH + speed * TICK_SECONDS
        in_path = 0 < -behind < reach and abs(left) < wide + _BUMPER_REACH / 2
        if in_path and abs(z - car.z) < 1 and litter.entity.speed < speed:
            aside = fl.Vec3(-velocity.y, velocity.x, 0) * math.copysign(0.25, left)
            litter.entity.velocity = velocity * 1.15 + aside + (0, 0, 3 + speed / 4)
            litter.entity.spin = chance.uniforms(3, -600, 600)
            _knock(world, litter, events)


def tumble(world: World, events: Events) -> None:
    """Call it after the physics."""
    if world.clock.tick % _SURVEY_TICKS == 0:
        _give_bodies(world)
    for litter in world.litter:
        if (entity := litter.entity) and not entity.asleep:
            litter.position, litter.rotation = entity.position, entity.rotation
            lean = max(abs(math.remainder(angle, 360)) for angle in litter.rotation[:2])
            if lean > balance.LITTER_TIPPED_DEGREES and not litter.fallen:
                _knock(world, litter, events)


def tidy(world: World, offer: Offer, events: Events) -> None:
    litter, body = world.litter[offer.index], world.body
    if litter.entity:
        litter.entity.remove()
    x, y, z = litter.position
    floor = world.space.ray((x, y, z + 0.5), (0, 0, -1), 3, layer="wall")
    litter.position, litter.rotation = floor.point if floor else litter.home, (0.0, 0.0, 0.0)
    litter.entity, litter.fallen = None, False
    world.act = Act(Pose.STOOP, ticks_in(1), heading=math.atan2(x - body.x, body.y - y))
    record(world, "tidy")
    events.append(Did(Verb.TIDY, litter.kind))
    judge(world, "tidied", events)


@cache
def _shape(kind: str) -> Mesh:
    return MODELS.build(kind).light_mesh


def _give_bodies(world: World) -> None:
    here = world.body.x, world.body.y, world.body.z
    for litter in world.litter:
        distance = math.dist(litter.position, here)
        if not litter.entity and distance < _NEAR:
            rigid = fl.Rigid(
                mass=balance.LITTER_MASSES[litter.kind], spin_damping=0.5, layer="litter"
            )
            art = _shape(litter.kind)
            litter.entity = world.space.add(
                art, litter.position, rotation=litter.rotation, body=rigid
            )
        elif litter.entity and distance > _FAR and litter.entity.speed < 1:
            litter.entity.remove()
            litter.entity = None


def _knock(world: World, litter: Litter, events: Events) -> None:
    events.append(Struck(litter.kind, *litter.position))
    if not litter.fallen:
        judge(world, "knocked", events)
    litter.fallen = True
