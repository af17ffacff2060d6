"""The vehicles that he buys or borrows, drives and parks."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import fliperama as fl
from fliperama.sim import TICK_SECONDS, Events, ticks_in
from fliperama_games.horizonte.rules import balance, plan
from fliperama_games.horizonte.rules.balance import Vehicle
from fliperama_games.horizonte.rules.commands import FULL_TILT, Drive
from fliperama_games.horizonte.rules.conduct import judge, pay, record
from fliperama_games.horizonte.rules.events import Did, Honked, Reason, Refused, Struck
from fliperama_games.horizonte.rules.state import Act, Citizen, Offer, Point, Ride, World
from fliperama_games.horizonte.rules.verbs import Pose, Verb
from fliperama_games.horizonte.rules.walking import free_place_beside, put_on_foot, take_off_foot

STUCK_TICKS = ticks_in(1.5)
"""After which the way out is shown."""

_SLOW_ENOUGH = 1.5
_MOST_TICKS_TO_LEAVE = ticks_in(4)
_ROOM_TO_PULL_OUT = 7.0
_DEEPEST_FORD = 0.6
_SEAFRONT = (plan.STREETS[0], -100.0, -plan.KERB_HEIGHT), 180.0


def fill_bays(world: World, start_in: str) -> None:
    for vehicle in balance.VEHICLES:
        world.rides.append(ride := Ride(vehicle, None))
        send_home(world, ride)
        if vehicle.name == start_in:
            ride.owned, ride.at_home, world.driving = True, False, ride
            take_off_foot(world)
            place_ride(world, ride, *_SEAFRONT, driven=True)
            world.body.x, world.body.y, world.body.z = _SEAFRONT[0]


def may_drive(citizen: Citizen, ride: Ride) -> bool:
    """The truck also goes to whoever last worked at the Transportadora."""
    vehicle = ride.vehicle
    hauls = vehicle.name == "truck" and citizen.job == balance.WORKPLACES[-1].job
    return ride.owned or hauls or (bool(vehicle.skin) and vehicle.skin == citizen.skin)


def buy(world: World, offer: Offer, events: Events) -> None:
    if pay(world.citizen, offer.price, events):
        world.rides[offer.index].owned = True
        world.act = Act(Pose.PAY, ticks_in(0.9), "keys")
        record(world, "buy")
        events.append(Did(Verb.BUY, offer.subject, offer.price))


def enter(world: World, offer: Offer, events: Events) -> None:
    ride = world.rides[offer.index]
    if not may_drive(world.citizen, ride):
        events.append(Refused(Reason.NO_UNIFORM, skin=ride.vehicle.skin))
        return
    take_off_foot(world)
    _swap(world, ride, ride.entity.position, ride.entity.rotation, driven=True)
    world.driving, world.body.wheel, world.body.speed = ride, Drive(), 0.0
    ride.at_home, ride.leaving_ticks = False, 0
    events.append(Did(Verb.ENTER, offer.subject))


def leave(world: World, offer: Offer, events: Events) -> None:
    """It brakes by itself, and he gets out once it has stopped."""
    world.rides[offer.index].leaving_ticks += 1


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
            _swap(world, ride, middle, (0, 0, heading), driven=True)
            body.x, body.y, body.z = place
        else:
            put_on_foot(world, place)
        body.stuck_ticks, body.speed = 0, 0.0
        events.append(Did(Verb.RESCUE))
        return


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


def steer(world: World) -> None:
    if not (ride := world.driving):
        return
    wheel, car = world.body.wheel, ride.entity
    if ride.leaving_ticks:
        car.drive(-math.copysign(1, car.speed) * (abs(car.speed) > 1), wheel.steer / FULL_TILT)
    else:
        car.drive(wheel.throttle / FULL_TILT, wheel.steer / FULL_TILT, handbrake=wheel.handbrake)


def follow_ride(world: World, events: Events) -> None:
    """Call it after the physics."""
    if not (ride := world.driving):
        return
    body, car = world.body, ride.entity
    speed, (x, y, z) = math.hypot(*car.velocity[:2]), car.position
    if body.speed - speed > balance.CRASH_SPEED:
        _crash(world, ride, events)
    body.x, body.y, body.z = x, y, z - ride.vehicle.size[2] / 2
    body.speed, body.heading = speed, math.radians(car.rotation.z)
    ride.rolled += car.speed * TICK_SECONDS
    world.visit.driven += speed * TICK_SECONDS
    if speed > 3:
        record(world, "drive")
    # The way out stays on offer when he lets go of the stick, as one finger must to take it.
    body.stuck_ticks = (body.stuck_ticks + bool(body.wheel.throttle)) * (speed < 1)
    if x < plan.SHORE and body.z < balance.SEA_LEVEL - _DEEPEST_FORD:
        events.append(Did(Verb.SPLASH))
        unstick(world, events)
    elif ride.leaving_ticks:
        _get_out(world, ride, events)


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


def _crash(world: World, ride: Ride, events: Events) -> None:
    car, (width, length, height) = ride.entity, ride.vehicle.size
    events.append(Struck("wall", *(car.position + car.forward * (length / 2))))
    around = fl.Box(width + 0.8, length + 0.8, height)
    if hit := world.space.overlap(around, car, rotation=car.rotation, layer="traffic"):
        events.append(Honked(hit[0].x, hit[0].y))
        judge(world, "crashed", events)


def _get_out(world: World, ride: Ride, events: Events) -> None:
    car = ride.entity
    ride.leaving_ticks += 1
    upright = max(abs(math.remainder(angle, 360)) for angle in car.rotation[:2]) < 35
    at_rest = car.grounded and upright and car.velocity.length < _SLOW_ENOUGH
    if (
        at_rest
        and (feet := free_place_beside(world, car.position, car.forward, ride.vehicle.size))
        is not None
    ):
        _swap(world, ride, car.position, car.rotation, driven=False)
        world.driving, ride.leaving_ticks, ride.blocking_ticks = None, 0, 0
        put_on_foot(world, feet)
        events.append(Did(Verb.PARK, ride.vehicle.name))
    elif ride.leaving_ticks > _MOST_TICKS_TO_LEAVE:
        ride.leaving_ticks = 1
        unstick(world, events)


def send_home(world: World, ride: Ride) -> None:
    x, y, heading = ride.vehicle.bay
    place_ride(world, ride, (x, y, -plan.KERB_HEIGHT * plan.on_road(x, y)), heading, driven=False)
    ride.at_home, ride.blocking_ticks = True, 0


def place_ride(world: World, ride: Ride, ground: Point, heading: float, *, driven: bool) -> None:
    middle = fl.Vec3(*ground) + (0, 0, ride.vehicle.size[2] / 2)
    _swap(world, ride, middle, (0, 0, heading), driven=driven)


def _swap(world: World, ride: Ride, middle: Point, rotation: Point, *, driven: bool) -> None:
    """A vehicle's springs cost time in every tick, so a parked one is a static box."""
    if ride.entity:
        ride.entity.remove()
    body = _sprung(ride.vehicle) if driven else fl.Static(layer="ride")
    ride.entity = world.space.add(fl.Box(*ride.vehicle.size), middle, rotation=rotation, body=body)


def _sprung(vehicle: Vehicle) -> fl.Vehicle:
    return fl.Vehicle(
        mass=vehicle.mass,
        top_speed=vehicle.top_speed,
        acceleration=vehicle.acceleration,
        grip=vehicle.grip,
        wheel_radius=balance.WHEEL_RADIUS,
        layer="ride",
    )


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
