"""The vehicles that he buys or borrows, drives and parks."""

import math

import fliperama as fl
from fliperama.sim import TICK_SECONDS, Events, ticks_in
from fliperama_games.horizonte.rules import balance, plan
from fliperama_games.horizonte.rules.commands import FULL_TILT, Drive
from fliperama_games.horizonte.rules.conduct import judge, pay, record
from fliperama_games.horizonte.rules.events import Did, Honked, Reason, Refused, Struck
from fliperama_games.horizonte.rules.parking import place_ride, send_home, swap_body
from fliperama_games.horizonte.rules.recovery import unstick
from fliperama_games.horizonte.rules.state import Act, Citizen, Offer, Ride, World
from fliperama_games.horizonte.rules.verbs import Pose, Verb
from fliperama_games.horizonte.rules.walking import free_place_beside, put_on_foot, take_off_foot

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
    swap_body(world, ride, ride.entity.position, ride.entity.rotation, driven=True)
    world.driving, world.body.wheel, world.body.speed = ride, Drive(), 0.0
    ride.at_home, ride.leaving_ticks = False, 0
    events.append(Did(Verb.ENTER, offer.subject))


def leave(world: World, offer: Offer, events: Events) -> None:
    """It brakes by itself, and he gets out once it has stopped."""
    world.rides[offer.index].leaving_ticks += 1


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
    if x < plan.SHORE and body.z < balance.SEA_LEVEL - balance.DEEPEST_FORD:
        events.append(Did(Verb.SPLASH))
        unstick(world, events)
    elif ride.leaving_ticks:
        _get_out(world, ride, events)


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
    at_rest = car.grounded and upright and car.velocity.length < balance.GETTING_OUT_SPEED
    if (
        at_rest
        and (feet := free_place_beside(world, car.position, car.forward, ride.vehicle.size))
        is not None
    ):
        swap_body(world, ride, car.position, car.rotation, driven=False)
        world.driving, ride.leaving_ticks, ride.blocking_ticks = None, 0, 0
        put_on_foot(world, feet)
        events.append(Did(Verb.PARK, ride.vehicle.name))
    elif ride.leaving_ticks > balance.MOST_TICKS_TO_GET_OUT:
        ride.leaving_ticks = 1
        unstick(world, events)
