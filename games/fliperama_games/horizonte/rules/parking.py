"""Puts a vehicle in a place, parked or ready to drive."""

import fliperama as fl
from fliperama_games.horizonte.rules import balance, plan
from fliperama_games.horizonte.rules.balance import Vehicle
from fliperama_games.horizonte.rules.state import Point, Ride, World


def send_home(world: World, ride: Ride) -> None:
    x, y, heading = ride.vehicle.bay
    place_ride(world, ride, (x, y, -plan.KERB_HEIGHT * plan.on_road(x, y)), heading, driven=False)
    ride.at_home, ride.blocking_ticks = True, 0


def place_ride(world: World, ride: Ride, ground: Point, heading: float, *, driven: bool) -> None:
    middle = fl.Vec3(*ground) + (0, 0, ride.vehicle.size[2] / 2)
    swap_body(world, ride, middle, (0, 0, heading), driven=driven)


def swap_body(world: World, ride: Ride, middle: Point, rotation: Point, *, driven: bool) -> None:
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
