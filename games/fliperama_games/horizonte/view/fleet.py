"""Draws the vehicles that he can drive, the minibuses, and the lorry with its crates."""

import math
from dataclasses import dataclass

import numpy as np

import fliperama as fl
from fliperama import ui
from fliperama.render import Crowd
from fliperama_games.horizonte.rules import balance, plan
from fliperama_games.horizonte.rules.commands import FULL_TILT
from fliperama_games.horizonte.rules.state import Ride, World
from fliperama_games.horizonte.view.city import City
from fliperama_games.horizonte.view.placement import Placement, columns
from fliperama_models.horizonte import MODELS, rides

TWO_WHEELERS = "bicycle", "scooter"

_NAMES = *(vehicle.name for vehicle in balance.VEHICLES), "jitney", "flatbed"
_SIGHT, _PARKED_SIGHT, _RADIUS = 150.0, 70.0, 6.0
_MOST_LEAN, _ON_ITS_STAND = 24.0, 7.0
_PALLET_SLOTS = (0, 0, 0.15), (0.05, 0, 1.05), (1.25, 0.2, 0), (1.25, 0.15, 0.9)


@dataclass(frozen=True)
class Drawn:
    """A vehicle in one frame. Its `phase` counts plays of its clips."""

    name: str
    place: Placement
    phase: float
    steer: float = 0.0

    @property
    def fitting(self) -> rides.Fitting:
        return rides.FITTINGS[self.name]


class Fleet:
    def __init__(self, city: City) -> None:
        self._stage = stage = city.stage
        self._crowds = {
            name: Crowd(stage, MODELS.build(name), blending=True, pitching=True) for name in _NAMES
        }
        self._crates = Crowd(stage, MODELS.build("crate"))
        pallet = next(thing for thing in plan.things() if thing.kind == "pallet")
        self._pallet = [fl.Vec3(pallet.x, pallet.y, 0) + slot for slot in _PALLET_SLOTS]
        self._shown: set[Crowd] = set()
        self.his: Drawn | None = None
        """The one that he drives or rides in, as `blend` left it."""

    def follow(self, world: World) -> None:
        self._world, self._steer, self._lean = world, 0.0, 0.0
        self._buses = np.flatnonzero(world.cars.is_bus).tolist()
        self._parked: dict[int, tuple[object, Drawn]] = {}
        self._was = self._is = self._all()

    def capture(self) -> None:
        self._was, self._is = self._is, self._all()

    def blend(self, alpha: float, dt: float) -> None:
        world, self._alpha, self.his = self._world, alpha, None
        if ride := world.driving:
            self._steer = ui.approach(self._steer, world.body.wheel.steer / FULL_TILT, 9, dt)
            drawn = self._between(world.rides.index(ride))
            x, y, z = drawn.place.degrees
            if drawn.name in TWO_WHEELERS:
                wanted = -_MOST_LEAN * self._steer * min(1.0, world.body.speed / 10)
                y = self._lean = ui.approach(self._lean, wanted, 7, dt)
            self.his = Drawn(
                drawn.name, Placement(drawn.place.at, (x, y, z)), drawn.phase, self._steer
            )
        elif world.trip and world.trip.bus is not None:
            self.his = self._between(len(world.rides) + self._buses.index(world.trip.bus))

    def draw(self, sight: float) -> list[Drawn]:
        """Call once the camera is in place. It returns those that run, for their lights."""
        world = self._world
        away, seen = self._stage.camera.sees(np.array([it.place.at for it in self._is]), _RADIUS)
        driven = world.rides.index(world.driving) if world.driving else None
        groups: dict[Crowd, list[Drawn]] = {}
        running, crates = [], []
        away[: len(world.rides)] *= _SIGHT / _PARKED_SIGHT
        for number in np.flatnonzero(seen & (away < _SIGHT * sight)).tolist():
            drawn = self.his if number == driven and self.his else self._between(number)
            groups.setdefault(self._crowds[drawn.name], []).append(drawn)
            running += [drawn] * (number == driven or number >= len(world.rides))
            if drawn.name == "flatbed":
                slots = rides.FLATBED_SLOTS[: world.lorry.load]
                crates = [(*drawn.place.moved(slot).at, drawn.place.heading) for slot in slots]
        for crowd, group in groups.items():
            phases, shares = [it.phase for it in group], [(it.steer + 1) / 2 for it in group]
            crowd.draw(
                **columns([it.place for it in group]), phase=phases, blend=(1, phases, shares)
            )
        shown = set(groups)
        if crates := crates + [(*slot, 0.0) for slot in self._pallet[: world.lorry.waiting]]:
            x, y, z, heading = np.array(crates).T
            self._crates.draw(x, y, z, heading=heading)
            shown.add(self._crates)
        for crowd in self._shown - shown:
            crowd.hide()
        self._shown = shown
        return running

    def _between(self, number: int) -> Drawn:
        was, now = self._was[number], self._is[number]
        if was is now:
            return now
        phase = was.phase + (now.phase - was.phase) * self._alpha
        return Drawn(now.name, was.place.towards(now.place, self._alpha), phase)

    def _all(self) -> list[Drawn]:
        world, cars, lorry = self._world, self._world.cars, self._world.lorry
        found = [self._of_ride(number, ride) for number, ride in enumerate(world.rides)]
        for row in self._buses:
            where = cars.x[row], cars.y[row], cars.east[row], cars.north[row], cars.distance[row]
            found.append(_on_route("jitney", *map(float, where)))
        return [
            *found,
            _on_route("flatbed", lorry.x, lorry.y, lorry.east, lorry.north, lorry.distance),
        ]

    def _of_ride(self, number: int, ride: Ride) -> Drawn:
        """A parked one's is kept."""
        entity, vehicle, parked = ride.entity, ride.vehicle, ride is not self._world.driving
        if parked and number in self._parked and self._parked[number][0] is entity:
            return self._parked[number][1]
        place = Placement(entity.position, entity.rotation).moved((0, 0, -vehicle.size[2] / 2))
        if parked and vehicle.name in TWO_WHEELERS:
            place = place._replace(degrees=(place.degrees[0], _ON_ITS_STAND, place.degrees[2]))
        drawn = Drawn(vehicle.name, place, ride.rolled / rides.FITTINGS[vehicle.name].roll_metres)
        self._parked[number] = entity, drawn
        return drawn


def _on_route(name: str, x: float, y: float, east: float, north: float, distance: float) -> Drawn:
    place = Placement.level(
        (x, y, -plan.KERB_HEIGHT * plan.on_road(x, y)), math.atan2(east, -north)
    )
    return Drawn(name, place, distance / rides.FITTINGS[name].roll_metres)
