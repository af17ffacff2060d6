"""The Transportadora's lorry: he loads it, and it drives off."""

from functools import cache

import numpy as np

from fliperama.sim import TICK_SECONDS, Events
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.career import SERVED_AT
from fliperama_games.horizonte.rules.events import Did
from fliperama_games.horizonte.rules.footprints import Footprint, of_ride, of_walker
from fliperama_games.horizonte.rules.routes import lorry_route
from fliperama_games.horizonte.rules.state import Lorry, World
from fliperama_games.horizonte.rules.traffic import eased, gap_before_lorry
from fliperama_games.horizonte.rules.verbs import Verb

MOST_WAITING = 4

_DEPOT = len(balance.WORKPLACES) - 1
_BAY, _GIVE_WAY = (-48.0, -51.5), (-67.2, -34.0)
_AVENUE_Y, _MERGING = -25.7, (-84.0, -57.0)
_FAR = 1e3


def parked_lorry() -> Lorry:
    _place(lorry := Lorry(_marks()[0]))
    return lorry


def haul(world: World, events: Events) -> None:
    lorry, (bay, give_way, lap) = world.lorry, _marks()
    if world.unserved[_DEPOT] and world.body.work_ticks <= SERVED_AT:
        world.unserved[_DEPOT], lorry.waiting = False, min(lorry.waiting + 1, MOST_WAITING)
    if not lorry.away:
        taken = min(lorry.waiting, balance.CRATES_A_LOAD - lorry.load)
        lorry.waiting, lorry.load = lorry.waiting - taken, lorry.load + taken
        if lorry.load == balance.CRATES_A_LOAD:
            lorry.away = True
            events.append(Did(Verb.DISPATCH))
        return
    room = min(bay + lap - lorry.distance, _room_ahead(world))
    if lorry.distance < give_way + 1 and _avenue_is_busy(world):
        room = min(room, give_way - lorry.distance)
    lorry.speed = float(eased(np.array(lorry.speed), np.array(room), balance.LORRY_SPEED))
    lorry.distance += lorry.speed * TICK_SECONDS
    if lorry.distance > bay + lap / 2:  # behind the shed, where it delivers
        lorry.load = 0
    if lorry.distance >= bay + lap:
        lorry.distance, lorry.speed, lorry.away = bay, 0.0, False
    _place(lorry)


def _place(lorry: Lorry) -> None:
    there = lorry_route().at(np.zeros(1, np.int64), np.array([lorry.distance]))
    lorry.x, lorry.y, lorry.east, lorry.north = there[:, 0].tolist()


def _avenue_is_busy(world: World) -> bool:
    cars, (west, east) = world.cars, _MERGING
    coming = (np.abs(cars.y - _AVENUE_Y) < 1) & (cars.x > west) & (cars.x < east)
    return bool(np.any(coming & cars.present))


def _room_ahead(world: World) -> float:
    lorry, cars = world.lorry, world.cars
    others = [of_ride(ride) for ride in world.rides if not ride.at_home]
    others += [of_walker(world.body)] if world.hero else []
    same_lane = (np.abs(cars.y - _AVENUE_Y) < 1) & cars.present & (lorry.east > 0.7)
    half = balance.CAR_HALF_LENGTH, balance.CAR_HALF_WIDTH
    others += [Footprint(x, _AVENUE_Y, 0, 1, 0, *half) for x in cars.x[same_lane].tolist()]
    return min(
        (gap_before_lorry(lorry, other) - balance.LORRY_STOPPING_GAP for other in others),
        default=_FAR,
    )


@cache
def _marks() -> tuple[float, float, float]:
    """Along its route: the bay, the line at which it gives way, and a whole lap."""
    route = lorry_route()
    return route.distance_to(0, *_BAY), route.distance_to(0, *_GIVE_WAY), float(route.lengths[0])
