"""Who is where at each hour: the market, the beach, the sunset, the band and the queues."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

import fliperama as fl
from fliperama.sim import Stream
from fliperama_games.horizonte.rules import balance, plan
from fliperama_games.horizonte.rules.plan import Thing
from fliperama_games.horizonte.rules.routes import walking_routes
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import SEATED, Pose

Hours = tuple[float, float]
Place = tuple[float, float]

QUEUE_GAP = 1.25

_DAYTIME, _ALWAYS = (7.0, 21.5), (0.0, 24.0)
_WEST = -math.pi / 2
_METRES_A_STROLLER = 36
_WALK_IN = 11.0
_MEETINGS = (
    (-8.6, 4.6),
    (9.4, -1.4),
    (7, 33.5),
    (-141.5, 12),
    (-141.5, 58),
    (44, -102),
    (-5, 50),
    (5.5, 51),
    (42, 48),
    (51, 49),
    (-50, -42),
    (40, -82.5),
    (52, -82.5),
)
# For each queue: its spot, the pose there, and the corner and end of the way out.
_QUEUES = (
    ((-3.4, 34.0), Pose.TALK, (-3.4, 31.0), (-15.0, 31.0)),
    ((43.6, 34.0), Pose.SIT, (43.6, 31.0), (32.0, 31.0)),
)
_IN_A_QUEUE, _ALL_NIGHT = 7, 3
_CLIENTS = 10
"""Of each queue: enough to fill it while those who were served walk out."""
_GIRTH = 0.25


@dataclass(frozen=True)
class Guest:
    x: float
    y: float
    z: float
    heading: float
    pose: Pose
    hours: Hours


def add_people(world: World) -> None:
    chance = world.space.random("people")
    _add_strollers(world, chance)
    world.strollers = len(world.people)
    for guest in guests(chance):
        if entry := clear_way(world, guest):
            late, early = chance.uniforms(2, 0, 0.5) * (guest.pose is not Pose.VEND)
            hours = guest.hours[0] + late, guest.hours[1] - early
            way = entry, (guest.x, guest.y), entry, entry
            _add_guest(world, chance, way, guest, hours, chance.uniform(1.5, 1.9))
    for number, (spot, pose, corner, out) in enumerate(_QUEUES):
        way = (spot[0] - _IN_A_QUEUE * QUEUE_GAP - 0.5, spot[1]), spot, corner, out
        for rank in range(_CLIENTS):
            hours = _ALWAYS if rank < _ALL_NIGHT else (6 + rank / 10, 22)
            _add_guest(world, chance, way, Guest(*spot, 0, -_WEST, pose, hours), hours, 2.3)
            world.people.queue[-1] = number
    settle(world)


def guests(chance: Stream) -> list[Guest]:
    return [*_market(chance), *_beach(chance), *_sunset(chance), *_band(chance), *_idlers()]


def settle(world: World) -> None:
    """Put everybody where the hour has them, as at the start and after a night's sleep."""
    cars, people, guests = world.cars, world.people, slice(world.strollers, None)
    cars.present = world.clock.is_between(cars.opens, cars.closes)
    people.present = world.clock.is_between(people.opens, people.closes)
    people.leaving = False
    people.distance[guests] = (people.legs[:, 0] * people.present)[guests]
    for number in range(len(_QUEUES)):
        waiting = np.flatnonzero((people.queue == number) & people.present)
        waiting, later = waiting[:_IN_A_QUEUE], waiting[_IN_A_QUEUE:]
        people.distance[waiting] -= QUEUE_GAP * np.arange(len(waiting))
        people.present[later], people.distance[later] = False, 0


def _add_strollers(world: World, chance: Stream) -> None:
    people, routes = world.people, walking_routes()
    for loop, length in enumerate(routes.lengths.tolist()):
        count = max(2, int(length / _METRES_A_STROLLER))
        people.add(
            count,
            loop=loop,
            distance=(np.arange(count) + chance.uniforms(count, 0, 0.55)) * length / count,
            leader=len(people) + np.roll(np.arange(count), -1),
            pace=chance.uniform(1.3, 1.9),  # one a loop, so that no queue forms
            look=chance.uniforms(count, 0, 1000).astype(np.int64),
            opens=chance.uniforms(count, 4.5, 7.5),
            closes=chance.uniforms(count, 20, 26) % 24,
        )
    x, y, _east, _north = routes.at(people.loop, people.distance)
    people.distance += plan.STREET * plan.on_road(x, y)  # nobody starts in front of a car


def _add_guest(
    world: World, chance: Stream, way: tuple[Place, ...], guest: Guest, hours: Hours, pace: float
) -> None:
    x, y = zip(*way, strict=True)
    world.people.add(
        way_x=x,
        way_y=y,
        legs=[max(math.dist(*way[n : n + 2]), 1e-3) for n in range(3)],
        z=guest.z,
        heading=guest.heading,
        pose=int(guest.pose),
        opens=hours[0],
        closes=hours[1],
        pace=pace,
        look=chance.below(1000),
    )


def clear_way(world: World, guest: Guest) -> Place | None:
    """The far end of a straight, level and free way to the spot, off the avenues."""
    if guest.pose is Pose.TREAD:  # a bather swims in along the shore
        return guest.x, guest.y + _WALK_IN
    space, waist, girth = world.space, fl.Vec3(guest.x, guest.y, guest.z + 0.6), fl.Sphere(_GIRTH)
    seat_length = 0.9 * (guest.pose in SEATED)
    if not seat_length and space.overlap(girth, waist):
        return None
    for length in (_WALK_IN, _WALK_IN / 2.5):
        for eighth in (4, 2, 6, 3, 5, 1, 7, 0):
            turn = guest.heading + eighth * math.pi / 4
            way = fl.Vec3(math.sin(turn), -math.cos(turn), 0)
            x, y = guest.x + way.x * length, guest.y + way.y * length
            start = waist + way * seat_length
            if space.sweep(girth, start, way, length) or space.overlap(girth, start):
                continue
            floor = space.ray((x, y, guest.z + 0.7), (0, 0, -1), 2)
            on_an_avenue = plan.on_road(0, y) and plan.on_road(x, y)
            if floor and abs(floor.point.z - guest.z) < 0.35 and not on_an_avenue:
                return x, y
    return None


def _of_kind(*kinds: str) -> list[Thing]:
    return [thing for thing in plan.things() if thing.kind.partition(".")[0] in kinds]


def _at(
    thing: Thing, right: float, back: float, pose: Pose, hours: Hours, *, turned: bool
) -> Guest:
    heading = thing.heading + math.pi * turned
    return Guest(*thing.to_world(right, back), max(thing.z, 0), heading, pose, hours)


def _market(chance: Stream) -> Iterator[Guest]:
    for stall in _of_kind("stall"):
        yield _at(stall, 0, 1.25, Pose.VEND, balance.MARKET_HOURS, turned=False)
        for right in (-0.7, 0.7)[: 1 + chance.chance(0.7)]:
            pose = chance.choice((Pose.TALK, Pose.IDLE))
            yield _at(
                stall, right, -chance.uniform(1.3, 1.8), pose, balance.MARKET_HOURS, turned=True
            )
    for stall in _of_kind("pastel_stall"):
        yield _at(stall, 0, 1.25, Pose.VEND, balance.STALL_HOURS, turned=False)


def _beach(chance: Stream) -> Iterator[Guest]:
    for chair in _of_kind("beach_chair"):
        if chair.x < plan.PROMENADE_EDGE and chance.chance(0.7):
            yield _at(chair, 0, 0, Pose.LOUNGE, balance.BEACH_HOURS, turned=False)
    for net in _of_kind("beach_net"):
        for right, back in ((-2.0, 3.5), (2.0, 5.0), (-2.0, -5.0), (2.0, -3.5)):
            yield _at(net, right, back, Pose.CHEER, balance.BEACH_HOURS, turned=back < 0)
    for y in range(-70, 111, 6):
        x = -158.5 if y % 12 == 2 else -143.0
        pose = chance.choice((Pose.TALK, Pose.TALK, Pose.SIT_DOWN))
        yield from _pair(x, y + chance.uniform(-3, 3), pose, balance.BEACH_HOURS)
    for y in range(-50, 80, 13):
        x, heading = plan.SHORE - chance.uniform(8, 13), chance.uniform(0, math.pi)
        yield Guest(x, y, balance.SEA_LEVEL, heading, Pose.TREAD, balance.BEACH_HOURS)


def _sunset(chance: Stream) -> Iterator[Guest]:
    def watcher(x: float, y: float, z: float, pose: Pose) -> Guest:
        return Guest(x, y, z, _WEST + chance.uniform(-0.3, 0.3), pose, balance.SUNSET_HOURS)

    for y in range(-76, -14, 4):
        yield watcher(chance.uniform(-159.3, -157), y + chance.uniform(-1, 1), 0, Pose.SIT_DOWN)
    for name, count in (("pier", 10), ("lookout", 6)):
        place = fl.Vec3(*plan.PLACES[name])
        for n in range(count):
            pose = chance.choice((Pose.CHEER, Pose.IDLE, Pose.TALK))
            east, north = 1.5 + n // 2 * 1.7, (n % 2 * 2 - 1) * chance.uniform(1.2, 2)
            yield watcher(place.x + east, place.y + north, place.z, pose)


def _band(chance: Stream) -> Iterator[Guest]:
    for stage in _of_kind("bandstand"):
        for right, pose in ((-1.7, Pose.GUITAR), (0, Pose.VEND), (1.7, Pose.DRUM)):
            yield Guest(*stage.to_world(right, 0), 0.3, stage.heading, pose, balance.BAND_HOURS)
        for n in range(18):
            right, back = n % 6 * 2.1 - 5.25, -4.4 - n // 6 * 2.0
            right, back = right + chance.uniform(-0.4, 0.4), back + chance.uniform(-0.4, 0.4)
            yield _at(stage, right, back, Pose.DANCE, balance.BAND_HOURS, turned=True)


def _idlers() -> Iterator[Guest]:
    for x, y in _MEETINGS:
        yield from _pair(x, y, Pose.TALK, _DAYTIME)
    for bench in _of_kind("bench")[4::5]:
        yield _at(bench, 0, 0, Pose.SIT, _DAYTIME, turned=False)


def _pair(x: float, y: float, pose: Pose, hours: Hours) -> Iterator[Guest]:
    for side in (-1, 1):
        yield Guest(x, y + 0.7 * side, 0, math.pi * (side < 0), pose, hours)
