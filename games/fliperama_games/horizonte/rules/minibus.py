"""The minibus line, which joins the square, the beach and the foot of the hill."""

import math

import numpy as np

import fliperama as fl
from fliperama.sim import Events, Floats
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.conduct import pay, record
from fliperama_games.horizonte.rules.events import Did, Reason, Refused
from fliperama_games.horizonte.rules.plan import BLOCKS, KERB_HEIGHT
from fliperama_games.horizonte.rules.routes import car_routes
from fliperama_games.horizonte.rules.spots import spots
from fliperama_games.horizonte.rules.state import Act, Offer, Trip, World
from fliperama_games.horizonte.rules.verbs import Pose, Verb
from fliperama_games.horizonte.rules.walking import free_place_beside, put_on_foot, take_off_foot

BUS_LOOP = BLOCKS.index(0)

_SIZE = (2.0, 4.6, 1.7)
_OPEN_ROAD = 1e3


def hail(world: World, offer: Offer, events: Events) -> None:
    """He pays when it comes."""
    if world.citizen.money < offer.price:
        events.append(Refused(Reason.NO_MONEY, offer.price))
        return
    heading = spots()[offer.index].thing.heading + 0.9  # up the road, where it comes from
    world.act, world.trip = Act(Pose.WAVE, heading=heading, verb=Verb.HAIL), Trip(offer.index)
    events.append(Did(Verb.HAIL))


def ring(world: World, offer: Offer, events: Events) -> None:
    if world.trip:
        world.trip.ending = True
        events.append(Did(Verb.RING))


def room_for_buses(world: World) -> Floats | float:
    """How far each car may go before it stops for him."""
    if not (trip := world.trip):
        return _OPEN_ROAD
    if trip.bus is None:
        return np.where(world.cars.is_bus, _to_stop(world, trip), _OPEN_ROAD)
    ends = (np.arange(len(world.cars)) == trip.bus) & trip.ending
    return np.where(ends, 0.0, _OPEN_ROAD)


def ride(world: World, events: Events) -> None:
    if not (trip := world.trip):
        return
    cars, body, bus = world.cars, world.body, trip.bus
    if bus is None:
        _wait(world, trip, events)
        return
    ahead = fl.Vec3(cars.east[bus], cars.north[bus], 0)
    body.x, body.y, body.z = float(cars.x[bus]), float(cars.y[bus]), -KERB_HEIGHT
    body.speed, body.heading = float(cars.speed[bus]), math.atan2(ahead.x, -ahead.y)
    if trip.ending and not body.speed and bus in world.car_bodies:
        feet = free_place_beside(world, world.car_bodies[bus].position, ahead, _SIZE)
        trip.ending = False
        if feet is not None:
            world.trip = None
            put_on_foot(world, feet)
            events.append(Did(Verb.ALIGHT))


def _wait(world: World, trip: Trip, events: Events) -> None:
    if not (world.act and world.act.verb is Verb.HAIL):
        world.trip = None
        return
    cars = world.cars
    there = np.flatnonzero(cars.is_bus & (cars.speed < 0.5) & (_to_stop(world, trip) < 5))
    if not len(there):
        return
    if not pay(world.citizen, balance.FARE, events):
        world.trip = world.act = None
        return
    trip.bus = int(there[0])
    take_off_foot(world)
    record(world, "minibus")
    events.append(Did(Verb.BOARD, amount=balance.FARE))


def _to_stop(world: World, trip: Trip) -> Floats:
    """Negative for one that has only just passed it."""
    routes, stop = car_routes(), spots()[trip.stop].thing
    left = (
        routes.distance_to(BUS_LOOP, stop.x, stop.y) - world.cars.distance + balance.BUS_DOOR_REACH
    )
    remaining: Floats = left % routes.lengths[BUS_LOOP] - balance.BUS_DOOR_REACH
    return remaining
