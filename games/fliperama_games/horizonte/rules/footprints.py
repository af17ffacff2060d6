"""The ground that he or a vehicle covers, for cars and people to keep clear of."""

import math
from typing import Any, NamedTuple

from fliperama_games.horizonte.rules.balance import BODY_RADIUS
from fliperama_games.horizonte.rules.state import Body, Lorry, Ride

LORRY_SIZE = (2.4, 7.0, 2.8)


class Footprint(NamedTuple):
    x: float
    y: float
    z: float
    east: float
    north: float
    """With `east`, the way that it faces."""
    half_length: float
    half_width: float
    velocity: tuple[float, float] = (0.0, 0.0)

    def seen_from(self, x: Any, y: Any, east: Any, north: Any) -> tuple[Any, Any, Any, Any]:
        """From places and directions: how far ahead and right it is, and its half size so."""
        dx, dy = self.x - x, self.y - y
        along = abs(self.east * east + self.north * north)
        across = abs(self.east * north - self.north * east)
        return (
            dx * east + dy * north,
            dx * north - dy * east,
            along * self.half_length + across * self.half_width,
            across * self.half_length + along * self.half_width,
        )


def of_ride(ride: Ride, *, driven: bool = False) -> Footprint:
    (x, y, z), (width, length, height) = ride.entity.position, ride.vehicle.size
    heading = math.radians(ride.entity.rotation.z)
    velocity = ride.entity.velocity[:2] if driven else (0.0, 0.0)
    ahead = math.sin(heading), -math.cos(heading)
    return Footprint(x, y, z - height / 2, *ahead, length / 2, width / 2, velocity)


def of_lorry(lorry: Lorry) -> Footprint:
    width, length, _ = LORRY_SIZE
    velocity = lorry.east * lorry.speed, lorry.north * lorry.speed
    return Footprint(lorry.x, lorry.y, 0, lorry.east, lorry.north, length / 2, width / 2, velocity)


def of_walker(body: Body) -> Footprint:
    east, north = math.sin(body.heading), -math.cos(body.heading)
    velocity, half = (east * body.speed, north * body.speed), BODY_RADIUS * 0.7
    return Footprint(body.x, body.y, body.z, east, north, half, half, velocity)
