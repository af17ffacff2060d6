"""The cars that circulate, give way and honk."""

import math

import numpy as np

import fliperama as fl
from fliperama.sim import TICK_SECONDS, Events, Floats
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.balance import (
    CAR_HALF_LENGTH,
    CAR_HALF_WIDTH,
    CARS_A_LOOP,
    GLANCE_TICKS,
)
from fliperama_games.horizonte.rules.events import Honked
from fliperama_games.horizonte.rules.footprints import LORRY_SIZE, Footprint, of_lorry, of_ride
from fliperama_games.horizonte.rules.minibus import BUS_LOOP, room_for_buses
from fliperama_games.horizonte.rules.plan import KERB_HEIGHT, SIGNALLED_JUNCTION, on_road
from fliperama_games.horizonte.rules.routes import LANE_OFFSET, Routes, car_routes
from fliperama_games.horizonte.rules.state import Lorry, Travellers, World

STOP_LINE = 10.2
"""How far from the middle of a junction cars stop."""
BUMPER, FLANK = CAR_HALF_LENGTH + 0.4, CAR_HALF_WIDTH + 0.3

_CAR_SIZE = 2 * CAR_HALF_WIDTH - 0.15, 2 * CAR_HALF_LENGTH, 1.7
_YIELD_WIDTH = CAR_HALF_WIDTH + 1.3
_SOLID_WITHIN = 8.0
_UNSEEN_BEYOND = 90.0
_FAR = 1e3


def add_cars(world: World) -> None:
    """Three of each ten stay out all night. On the square's loop, those are the minibuses."""
    chance, cars, order = world.space.random("cars"), world.cars, np.arange(CARS_A_LOOP)
    all_night = np.isin(order, (0, 3, 7))
    for loop, length in enumerate(car_routes().lengths.tolist()):
        cars.add(
            CARS_A_LOOP,
            loop=loop,
            distance=(order + chance.uniforms(CARS_A_LOOP, 0, 0.7)) * length / CARS_A_LOOP,
            leader=len(cars) + np.roll(order, -1),
            speed=balance.CAR_SPEED,
            look=chance.uniforms(CARS_A_LOOP, 0, 1000).astype(np.int64),
            opens=np.where(all_night, 0, chance.uniforms(CARS_A_LOOP, 4.5, 6.5)),
            closes=np.where(all_night, 24, chance.uniforms(CARS_A_LOOP, 22, 25) % 24),
            is_bus=all_night & (loop == BUS_LOOP),
        )
    advance(cars, car_routes())


def drive(world: World, events: Events) -> None:
    cars = world.cars
    if world.clock.tick % GLANCE_TICKS == 1:
        _look_ahead(world, events)
    cars.speed = eased(cars.speed, np.minimum(cars.room, room_for_buses(world)), balance.CAR_SPEED)
    cars.room -= cars.speed * TICK_SECONDS
    advance(cars, car_routes())


def _look_ahead(world: World, events: Events) -> None:
    cars, people, body = world.cars, world.people, world.body
    if world.clock.tick % 30 == 1:
        unseen = np.maximum(np.abs(cars.x - body.x), np.abs(cars.y - body.y)) > _UNSEEN_BEYOND
        cars.present[unseen] = world.clock.is_between(cars.opens, cars.closes)[unseen]
    crossing = on_road(people.x, people.y) & people.present
    him = [[body.x], [body.y]] if world.hero and body.z < 2 else [[_FAR], [_FAR]]
    x, y = np.concatenate([(people.x[crossing], people.y[crossing]), him], axis=1)
    ahead, aside = seen_from(cars, x, y)
    in_the_way = (aside < _YIELD_WIDTH) & (ahead >= np.where(aside < FLANK, 0, BUMPER + 1))
    gaps = np.where(in_the_way & cars.present[:, None], ahead - CAR_HALF_LENGTH, _FAR)
    to_him, room = gaps[:, -1], gaps.min(axis=1)
    for ride in world.rides:
        if not ride.at_home:
            to_it = _gaps_to(world, covered := of_ride(ride))
            room = np.minimum(room, to_it)
            gap = min(to_it.min(), gap_before_lorry(world.lorry, covered))
            ride.blocking_ticks = (ride.blocking_ticks + GLANCE_TICKS) * bool(
                gap < 2 * balance.CAR_STOPPING_GAP
            )
            to_him = to_it if ride is world.driving else to_him
    if world.lorry.away:
        room = np.minimum(room, _gaps_to(world, of_lorry(world.lorry)))
    behind_leader = gaps_ahead(cars, car_routes()) - 2 * CAR_HALF_LENGTH
    cars.room = (
        np.minimum(room, np.minimum(behind_leader, _gaps_to_signal(world)))
        - balance.CAR_STOPPING_GAP
    )
    _honk(world, to_him, events)


def eased(speed: Floats, room: Floats, top_speed: float) -> Floats:
    """The next tick's speed, for one that must be able to stop within `room`."""
    change = (
        np.minimum(np.sqrt(2 * balance.CAR_GENTLE_BRAKING * np.maximum(room, 0)), top_speed) - speed
    )
    hardest, briskest = balance.CAR_BRAKING * TICK_SECONDS, balance.CAR_ACCELERATION * TICK_SECONDS
    changed: Floats = speed + np.minimum(np.maximum(change, -hardest), briskest)
    return changed


def gap_before_lorry(lorry: Lorry, other: Footprint) -> float:
    width, length, _ = LORRY_SIZE
    ahead, aside, deep, wide = other.seen_from(lorry.x, lorry.y, lorry.east, lorry.north)
    in_the_way = lorry.away and ahead > length / 2 and abs(aside) < wide + width / 2 + 0.3
    return float(ahead - deep - length / 2) if in_the_way else _FAR


def give_bodies(world: World) -> None:
    """Only the cars that he could touch are entities."""
    cars, body, lorry = world.cars, world.body, world.lorry
    reach = _SOLID_WITHIN + (world.driving.vehicle.size[1] / 2 if world.driving else -3)
    close = np.maximum(np.abs(cars.x - body.x), np.abs(cars.y - body.y)) < reach
    aboard = world.trip is not None and world.trip.bus is not None
    wanted = {
        row: (cars.x[row], cars.y[row], -KERB_HEIGHT, cars.east[row], cars.north[row], _CAR_SIZE)
        for row in np.flatnonzero(close & cars.present).tolist()
        if not aboard or cars.speed[row] < 1
    }
    if math.hypot(lorry.x - body.x, lorry.y - body.y) < reach + 5:
        wanted[-1] = lorry.x, lorry.y, 0.0, lorry.east, lorry.north, LORRY_SIZE
    for row in [row for row in world.car_bodies if row not in wanted]:
        world.car_bodies.pop(row).remove()
    for row, (x, y, z, east, north, size) in wanted.items():
        at, turn = (x, y, z + size[2] / 2), (0, 0, math.degrees(math.atan2(east, -north)))
        if entity := world.car_bodies.get(row):
            entity.position, entity.rotation = at, turn
        else:
            kinematic = fl.Kinematic(layer="traffic", friction=0.1)
            world.car_bodies[row] = world.space.add(
                fl.Box(*size), at, rotation=turn, body=kinematic
            )


def advance(travellers: Travellers, routes: Routes, rows: slice = slice(None)) -> None:
    travellers.distance[rows] += travellers.speed[rows] * TICK_SECONDS
    x, y, east, north = routes.at(travellers.loop[rows], travellers.distance[rows])
    travellers.x[rows], travellers.y[rows] = x, y
    travellers.east[rows], travellers.north[rows] = east, north


def seen_from(cars: Travellers, x: Floats, y: Floats) -> tuple[Floats, Floats]:
    """For each car and place: how far ahead it is, and how far to either side."""
    dx, dy = x - cars.x[:, None], y - cars.y[:, None]
    east, north = cars.east[:, None], cars.north[:, None]
    return dx * east + dy * north, np.abs(dx * north - dy * east)


def gaps_ahead(travellers: Travellers, routes: Routes, rows: slice = slice(None)) -> Floats:
    lead = travellers.distance[travellers.leader[rows]] - travellers.distance[rows]
    gaps: Floats = lead % routes.lengths[travellers.loop[rows]]
    return gaps


def _gaps_to(world: World, vehicle: Footprint) -> Floats:
    cars = world.cars
    ahead, aside, half_length, half_width = vehicle.seen_from(cars.x, cars.y, cars.east, cars.north)
    in_the_way = (ahead > 0) & (abs(aside) < FLANK + half_width) & cars.present & (vehicle.z < 2)
    return np.where(in_the_way, ahead - half_length - CAR_HALF_LENGTH, _FAR)


def _honk(world: World, gaps: Floats, events: Events) -> None:
    """At once if he has cut in, and then from time to time while he stays."""
    cars, body, nearest = world.cars, world.body, int(gaps.argmin())
    if world.citizen.invisible and not world.driving:
        return
    body.blocking_ticks = (body.blocking_ticks + GLANCE_TICKS) * bool(
        gaps[nearest] < 2 * balance.CAR_STOPPING_GAP
    )
    startled = gaps[nearest] < 5 and cars.speed[nearest] > 7.5
    impatient = body.blocking_ticks > balance.HONK_AFTER_TICKS
    if (startled or impatient) and world.clock.allows("honk", balance.HONK_PAUSE_TICKS):
        events.append(Honked(float(cars.x[nearest]), float(cars.y[nearest])))


def _gaps_to_signal(world: World) -> Floats | float:
    if world.clock.signal == "green":
        return _FAR
    cars, (x, y) = world.cars, SIGNALLED_JUNCTION
    to_line = (x - cars.x) * cars.east - STOP_LINE - CAR_HALF_LENGTH + balance.CAR_STOPPING_GAP
    can_stop = cars.speed * cars.speed < 4 * balance.CAR_GENTLE_BRAKING * to_line
    on_the_avenue = (np.abs(cars.y - y) < LANE_OFFSET + 0.1) & (np.abs(cars.east) > 0.9)
    return np.where(on_the_avenue & can_stop, to_line, _FAR)
