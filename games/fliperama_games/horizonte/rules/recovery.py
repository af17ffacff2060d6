"""Gets him unstuck, and tows away a vehicle that he has left in the traffic."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import fliperama as fl
from fliperama.sim import Events
from fliperama_games.horizonte.rules import balance, plan
from fliperama_games.horizonte.rules.conduct import judge
from fliperama_games.horizonte.rules.events import Did
from fliperama_games.horizonte.rules.parking import place_ride, send_home, swap_body
from fliperama_games.horizonte.rules.state import Point, Ride, World
from fliperama_games.horizonte.rules.verbs import Verb
from fliperama_games.horizonte.rules.walking import put_on_foot

_ROOM_TO_PULL_OUT = 7.0


def unstick(world: World, events: Events) -> None:
    """To the nearest free piece of road."""
    body, ride = world.body, world.driving
    if world.trip and world.trip.bus is not None:
        return
    size = ride.vehicle.size if ride else (1.0, 1.0, 2.0)
    own, here = ride.entity if ride else world.hero, (body.x, body.y, body.z)
    for place, middle, heading in _free_road(world, size, own, here):
        if math.cos(math.radians(heading) - body.heading) < 0:
            heading += 180
        if ride:
            clear = (
                it for it in (heading, heading + 180) if _can_pull_out(world, ride, middle, it)
            )
            if (way := next(clear, None)) is None:
                continue
            heading = way
            swap_body(world, ride, middle, (0, 0, heading), driven=True)
            body.x, body.y, body.z = place
        else:
            put_on_foot(world, place)
        body.stuck_ticks, body.speed = 0, 0.0
        events.append(Did(Verb.RESCUE))
        return


def tow(world: World, events: Events) -> None:
    for ride in world.rides:
        if ride.blocking_ticks > balance.TOW_TICKS and ride is not world.driving:
            _tow_away(world, ride)
            events.append(Did(Verb.TOW, ride.vehicle.name))
            judge(world, "towed", events)


def _tow_away(world: World, ride: Ride) -> None:
    """To its bay or, if that is taken, to the middle of the nearest avenue."""
    (x, y, heading), size = ride.vehicle.bay, ride.vehicle.size
    middle, turn = (x, y, size[2] / 2), (0, 0, heading)
    there = world.space.overlap(fl.Box(*size), middle, rotation=turn, layer=("hero", "ride"))
    if all(it == ride.entity for it in there):
        send_home(world, ride)
        return
    ground = next(at for at, _, way in _free_road(world, size, None, (x, y, 0)) if way == 90)
    place_ride(world, ride, ground, 90, driven=False)
    ride.blocking_ticks = 0


def _can_pull_out(world: World, ride: Ride, middle: fl.Vec3, heading: float) -> bool:
    ahead = math.sin(math.radians(heading)), -math.cos(math.radians(heading)), 0
    width, length, _height = ride.vehicle.size
    bumper, blocking = fl.Box(width, 0.5, 0.5), ("ride", "prop")
    hit = world.space.sweep(
        bumper,
        middle,
        ahead,
        length / 2 + _ROOM_TO_PULL_OUT,
        rotation=(0, 0, heading),
        ignore=ride.entity,
        layer=blocking,
    )
    return hit is None


def _free_road(
    world: World, size: Point, own: object, near: Point
) -> Iterator[tuple[Point, fl.Vec3, float]]:
    """Nearest first: the ground, the middle of one that is dropped there, and the heading."""
    room = fl.Box(size[0] + 0.3, size[1] + 1, size[2])
    for place, heading in sorted(_road_places(), key=lambda it: math.dist(it[0], near)):
        middle = fl.Vec3(*place) + (0, 0, size[2] / 2 + 0.15 + size[1] / 10)
        if all(it == own for it in world.space.overlap(room, middle, rotation=(0, 0, heading))):
            yield place, middle, heading


@cache
def _road_places() -> list[tuple[Point, float]]:
    """On the centre lines, which no traffic uses, each with the road's heading in degrees."""
    places: list[tuple[Point, float]] = []
    for street in plan.STREETS:
        for along in (block + shift for block in plan.BLOCKS for shift in (-9, 0, 9)):
            places += [
                ((street, along, -plan.KERB_HEIGHT), 0),
                ((along, street, -plan.KERB_HEIGHT), 90),
            ]
    for here, ahead in pairwise(plan.HILL_ROAD):
        places.append((here, math.degrees(math.atan2(ahead[0] - here[0], here[1] - ahead[1]))))
    return places
