"""A visit in which a test puts him where it needs him."""

import math

import numpy as np
import pytest

import fliperama as fl
from fliperama.sim import ticks_in
from fliperama_games.horizonte.legs import Legs
from fliperama_games.horizonte.rules import balance, driving, parking, plan, timetable, walking
from fliperama_games.horizonte.rules.commands import Drive, Move, Setup, Use
from fliperama_games.horizonte.rules.events import Did, Refused
from fliperama_games.horizonte.rules.footprints import of_ride
from fliperama_games.horizonte.rules.state import Body, Citizen, Clock, Offer, Visit
from fliperama_games.horizonte.rules.step import create, step
from fliperama_games.horizonte.rules.verbs import Verb

VEHICLES = [vehicle.name for vehicle in balance.VEHICLES]
EXTREMES_FIRST = [
    pytest.param(name, marks=[pytest.mark.slow] * (name not in ("bicycle", "patrol_car", "truck")))
    for name in VEHICLES
]
"""The lightest, the fastest and the largest run in the quick suite, and the rest in the slow."""
SOUTH, EAST, NORTH, WEST = 0, 90, 180, 270


class Outing:
    def __init__(self, hour=8, seed=1, *, cars=True, people=True):
        self.world = world = create(Setup(seed, round(hour * 60)))
        self.body, self.citizen, self.events = world.body, world.citizen, []
        self.legs = Legs(hurried=True)
        self.legs.world = world
        self.check = lambda: None
        for table, wanted in ((world.cars, cars), (world.people, people)):
            if not wanted:
                table.present, table.opens, table.closes = False, 0, 0

    def reset(self, hour=10):
        """Start again in the same city, which is quicker than building another."""
        world, self.check = self.world, lambda: None
        self._drop_vehicle()
        world.clock, world.visit = Clock(round(hour * 60)), Visit()
        world.citizen = self.citizen = Citizen()
        world.body = self.body = Body()
        for ride in world.rides:
            parking.send_home(world, ride)
            ride.owned = False
        people = world.people
        people.aside_x, people.aside_y, people.gesture_ticks, people.greeted_at = 0, 0, 0, -9999
        timetable.settle(world)
        self.stand(0, -23, -0.15)
        self.events.clear()
        return self

    def tick(self, *commands):
        happened = step(self.world, commands)
        self.events += happened
        self.check()
        return happened

    def wait(self, seconds, until=lambda: False):
        """Whether `until` came true."""
        for _ in range(ticks_in(seconds)):
            self.tick()
            if until():
                return True
        return False

    def follow(self, script):
        for commands in script:
            self.tick(*commands)

    def stand(self, x, y, z=0):
        self._drop_vehicle()
        walking.put_on_foot(self.world, (x, y, z))
        self.tick(Move())
        self.tick()
        return self

    def stand_beside(self, name):
        ride = self.ride(name)
        car, size = ride.entity, ride.vehicle.size
        return self.stand(*walking.free_place_beside(self.world, car.position, car.forward, size))

    def stand_near(self, place, verb):
        for east, north in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            x, y = place[0] + east, place[1] + north
            if self.stand(x, y, self.floor_at(x, y)).offer is verb:
                return self
        raise AssertionError(f"{verb} is not offered round {place}")

    def floor_at(self, x, y):
        return self.world.space.ray((x, y, 40 if x > 125 else 2), (0, 0, -1), layer="wall").point.z

    def gap_in_lane(self, y):
        """The x on that avenue that is farthest from any car."""
        cars = self.world.cars
        return max(range(-80, 80), key=lambda x: np.hypot(cars.x - x, cars.y - y).min())

    def ride(self, name):
        return self.world.rides[VEHICLES.index(name)]

    def park(self, name, x, y, heading):
        ride = self.ride(name)
        parking.place_ride(self.world, ride, (x, y, self.floor_at(x, y)), heading, driven=False)
        ride.owned, ride.at_home = True, False
        return ride

    def board(self, name, x, y, heading):
        self._drop_vehicle()
        ride = self.park(name, x, y, heading)
        offer = Offer(Verb.ENTER, name, index=VEHICLES.index(name))
        driving.enter(self.world, offer, [])
        self.tick(Move(), Drive())
        return ride.entity

    def _drop_vehicle(self):
        if self.world.driving:
            parking.send_home(self.world, self.world.driving)
        self.world.driving = self.world.trip = None

    def get_out(self):
        self.tick(Use())
        assert self.wait(10, lambda: self.world.hero), self.here
        self.wait(0.3)

    def did(self, verb):
        return [it for it in self.events if isinstance(it, Did) and it.verb is verb]

    def all(self, kind):
        return [it for it in self.events if isinstance(it, kind)]

    def refusals(self):
        return [it.reason for it in self.all(Refused)]

    @property
    def here(self):
        return self.body.x, self.body.y, self.body.z

    @property
    def offer(self):
        return self.world.offers[0] and self.world.offers[0].verb

    @property
    def tilt(self):
        """Of his vehicle, in degrees."""
        return max(abs(math.remainder(it, 360)) for it in self.world.driving.entity.rotation[:2])

    def stands_free(self):
        slim = fl.Capsule(balance.BODY_RADIUS - 0.1, balance.BODY_HEIGHT - 0.3)
        touching = self.world.space.overlap(slim, self.world.hero, layer=SOLID)
        return not touching and not is_indoors(self.world.space, *self.here)

    def run_over(self):
        """The people who are inside his vehicle."""
        people, car = self.world.people, of_ride(self.world.driving)
        ahead, aside, _, _ = car.seen_from(people.x, people.y, car.east, car.north)
        inside = (abs(ahead) < car.half_length) & (abs(aside) < car.half_width)
        return np.flatnonzero(inside & people.present & (abs(people.z - car.z) < 1.5)).tolist()


SOLID = "wall", "prop", "ride", "traffic", "limit"
_OPEN = {*plan.LANDMARKS.values(), "terrace_house"}
_CLOSED = np.array([(it.x, it.y) for it in plan.buildings() if it.kind not in _OPEN])


def is_indoors(space, x, y, z):
    """Within a building that has no way in. Its triangles are hollow, so no overlap tells."""
    if z > 3 or np.abs(_CLOSED - (x, y)).max(axis=1).min() > plan.LOT / 2:
        return False
    ways = (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)
    return all(space.ray((x, y, z + 1.2), way, plan.LOT, layer="wall") for way in ways) and bool(
        space.ray((x, y, z + 1.2), (0, 0, 1), layer="wall")
    )


def nobody_is_in_a_wall(out):
    people, space = out.world.people, out.world.space
    for row in np.flatnonzero(people.present & (np.hypot(people.aside_x, people.aside_y) > 0.3)):
        x, y, z = people.x[row], people.y[row], people.z[row]
        aside = -people.aside_x[row], -people.aside_y[row], 0
        assert not is_indoors(space, x, y, z), (x, y)
        assert not space.ray((x, y, z + 1), aside, math.hypot(*aside) - 0.2, layer="wall"), (x, y)
