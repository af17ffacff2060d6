"""Cars that circulate and give way, and the people on the pavements."""

import numpy as np

from fliperama.sim import TICK_SECONDS, Events, Floats, Stream, ticks_in
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.balance import CAR_HALF_LENGTH, CAR_HALF_WIDTH, CARS_A_LOOP
from fliperama_games.horizonte.rules.events import Honked
from fliperama_games.horizonte.rules.plan import SIGNALLED_JUNCTION, STREET, on_road
from fliperama_games.horizonte.rules.routes import LANE_OFFSET, Routes, car_routes, walking_routes
from fliperama_games.horizonte.rules.state import Travellers, World

STOP_LINE = 10.2
"""How far from the middle of a junction cars stop."""

_YIELD_WIDTH = CAR_HALF_WIDTH + 1.3
_STOPPING_GAP = 1.6
_BUMPER, _FLANK = CAR_HALF_LENGTH + 0.4, CAR_HALF_WIDTH + 0.3
_PERSONAL_SPACE = 1.3
_GENTLE_BRAKING = 7.0
_PATIENCE_TICKS = ticks_in(3)
_METRES_A_PEDESTRIAN = 36
_FAR = 1e3


def populate(world: World, seed: int) -> None:
    chance = Stream(seed, "population")
    for loop, length in enumerate(car_routes().lengths.tolist()):
        places = np.arange(CARS_A_LOOP) + chance.uniforms(CARS_A_LOOP, 0, 0.7)
        world.cars.add(
            CARS_A_LOOP,
            loop=loop,
            distance=places * length / CARS_A_LOOP,
            leader=len(world.cars) + np.roll(np.arange(CARS_A_LOOP), -1),
            speed=balance.CAR_SPEED,
            look=chance.uniforms(CARS_A_LOOP, 0, 1000).astype(np.int64),
        )
    for loop, length in enumerate(walking_routes().lengths.tolist()):
        count = max(2, int(length / _METRES_A_PEDESTRIAN))
        world.pedestrians.add(
            count,
            loop=loop,
            distance=(np.arange(count) + chance.uniforms(count, 0, 0.55)) * length / count,
            leader=len(world.pedestrians) + np.roll(np.arange(count), -1),
            pace=chance.uniform(1.3, 1.9),  # one a loop, so that no queue forms
            look=chance.uniforms(count, 0, 1000).astype(np.int64),
        )
    _advance(world.cars, car_routes())
    people = world.pedestrians
    _advance(people, walking_routes())
    people.distance += STREET * on_road(people.x, people.y)  # nobody starts in front of a car
    _advance(people, walking_routes())


def drive(world: World, events: Events) -> None:
    cars, people, body = world.cars, world.pedestrians, world.body
    crossing = on_road(people.x, people.y)
    x, y = np.concatenate([(people.x[crossing], people.y[crossing]), [[body.x], [body.y]]], axis=1)
    ahead, aside = _seen_from(cars, x, y)
    in_the_way = (aside < _YIELD_WIDTH) & (ahead >= np.where(aside < _FLANK, 0, _BUMPER + 1))
    gaps = np.where(in_the_way, ahead - CAR_HALF_LENGTH, _FAR)
    room = np.minimum(
        gaps.min(axis=1),
        np.minimum(_gaps_ahead(cars, car_routes()) - 2 * CAR_HALF_LENGTH, _gaps_to_signal(world)),
    )
    safe = np.sqrt(2 * _GENTLE_BRAKING * np.maximum(room - _STOPPING_GAP, 0))
    change = np.minimum(safe, balance.CAR_SPEED) - cars.speed
    limits = -balance.CAR_BRAKING * TICK_SECONDS, balance.CAR_ACCELERATION * TICK_SECONDS
    cars.speed += np.minimum(np.maximum(change, limits[0]), limits[1])
    _advance(cars, car_routes())

    nearest = int(gaps[:, -1].argmin())
    waiting = gaps[nearest, -1] < 2 * _STOPPING_GAP and not world.citizen.invisible
    body.blocking_ticks = body.blocking_ticks + 1 if waiting else 0
    if body.blocking_ticks % (2 * _PATIENCE_TICKS) == _PATIENCE_TICKS // 2:
        events.append(Honked(float(cars.x[nearest]), float(cars.y[nearest])))


def stroll(world: World) -> None:
    """People wait for the player, for each other, and beside a car's path while it passes.

    Once in its path they never wait for it, or each would wait for the other for good.
    """
    people, cars, body = world.pedestrians, world.cars, world.body
    x, y = people.x + people.east * 0.8, people.y + people.north * 0.8
    dx, dy = x - body.x, y - body.y
    blocked = (dx * dx + dy * dy < 0.55) | (_gaps_ahead(people, walking_routes()) < _PERSONAL_SPACE)
    crossing = on_road(x, y).nonzero()[0]
    ahead, aside = _seen_from(cars, people.x[crossing], people.y[crossing])
    _, aside_next = _seen_from(cars, x[crossing], y[crossing])
    # A moving car is given the room that it needs to stop.
    alongside = (ahead > -_BUMPER) & (ahead < _BUMPER + 1 + cars.speed[:, None] * 0.45)
    blocked[crossing] |= (alongside & (aside >= _FLANK) & (aside_next < _FLANK)).any(axis=0)
    people.speed = people.pace * ~blocked
    _advance(people, walking_routes())


def _advance(travellers: Travellers, routes: Routes) -> None:
    travellers.distance += travellers.speed * TICK_SECONDS
    place = routes.at(travellers.loop, travellers.distance)
    travellers.x, travellers.y, travellers.east, travellers.north = place


def _seen_from(cars: Travellers, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """For each car and place: how far ahead it is, and how far to either side."""
    dx, dy = x - cars.x[:, None], y - cars.y[:, None]
    east, north = cars.east[:, None], cars.north[:, None]
    return dx * east + dy * north, np.abs(dx * north - dy * east)


def _gaps_ahead(travellers: Travellers, routes: Routes) -> Floats:
    lead = travellers.distance[travellers.leader] - travellers.distance
    gaps: Floats = lead % routes.lengths[travellers.loop]
    return gaps


def _gaps_to_signal(world: World) -> Floats | float:
    if world.clock.signal == "green":
        return _FAR
    cars, (x, y) = world.cars, SIGNALLED_JUNCTION
    to_line = (x - cars.x) * cars.east - STOP_LINE - CAR_HALF_LENGTH + _STOPPING_GAP
    can_stop = cars.speed * cars.speed < 4 * _GENTLE_BRAKING * to_line
    on_the_avenue = (np.abs(cars.y - y) < LANE_OFFSET + 0.1) & (np.abs(cars.east) > 0.9)
    return np.where(on_the_avenue & can_stop, to_line, _FAR)
