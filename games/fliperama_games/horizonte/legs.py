"""How the bot gets about. Each method yields the commands of one tick after another."""

import math
from collections.abc import Iterator
from itertools import pairwise

from fliperama.sim import ticks_in
from fliperama_games.horizonte.rules.balance import STUCK_TICKS
from fliperama_games.horizonte.rules.commands import (
    FULL_TILT,
    Command,
    Drive,
    Jump,
    Move,
    Unstick,
    Use,
)
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.rules.verbs import Verb

Script = Iterator[list[Command]]
Place = tuple[float, float]

_ARRIVED, _LOOK_AHEAD = 0.4, 4.0
_SLOWEST_PACE = 1.5  # it gives up on a place that it does not near even this fast
_TURNING_SPEED, _CAREFUL_SPEED, _BRAKING = 5.5, 4.5, 7.0


class Legs:
    world: World

    def __init__(self, *, hurried: bool) -> None:
        self._hurried = hurried

    def use(self, verb: Verb, seconds: float, patience: float = 1.0) -> Script:
        """Take up that offer if it comes, and then wait."""
        for _ in range(ticks_in(patience)):
            if self._offered(verb):
                yield [Use()]
                yield from ([] for _ in range(ticks_in(seconds)))
                return
            yield []

    def walk(self, *places: Place, until: tuple[Verb, ...] = ()) -> Script:
        for origin, goal in pairwise((self._here(), *places)):
            swerve = 0
            for _ in range(self._time_for(goal)):
                body, remaining = self.world.body, math.dist(self._here(), goal)
                if remaining < _ARRIVED or any(map(self._offered, until)):
                    break
                dx, dy = self._aim(origin, goal, _LOOK_AHEAD)
                held_up = body.intent != Move() and body.speed < 1.5 and not self.world.act
                swerve = 6 if held_up else max(0, swerve - 1)
                if swerve:  # bear right, round whatever is in the way
                    dx, dy = dx + 1.8 * dy, dy - 1.8 * dx
                east, north = (5 * round(20 * d / math.hypot(dx, dy)) for d in (dx, dy))
                move = Move(east, north, running=self._hurried and remaining > 12)
                hop: list[Command] = [Jump()] if held_up and body.speed < 0.3 else []
                yield hop if move == body.intent else [move, *hop]
        yield [Move()]

    def mount(self, ride: int) -> Script:
        """Go to a vehicle, buy it if it is not his yet, and get on."""
        x, y, _z = self.world.rides[ride].entity.position
        yield from self.walk((x, y), until=(Verb.BUY, Verb.ENTER))
        if self._offered(Verb.BUY):
            yield from self.use(Verb.BUY, 1)
        yield from self.use(Verb.ENTER, 0.2)

    def drive(self, *places: Place, stop: bool = True) -> Script:
        """With no vehicle under him, he walks."""
        if not self.world.driving:
            yield from self.walk(*places)
            return
        way = self._here(), *places
        for number, (origin, goal) in enumerate(pairwise(way)):
            last = number == len(places) - 1
            entry_speed = _TURNING_SPEED if last else _corner_speed(*way[number : number + 3])
            for _ in range(self._time_for(goal)):
                if _left(origin, goal, self._here()) < (1.5 if last else 3):
                    break
                yield self._steer(origin, goal, entry_speed)
        if stop:
            yield [Drive(), Use()]
            while self.world.driving:
                yield []

    def _steer(self, origin: Place, goal: Place, entry_speed: float) -> list[Command]:
        body = self.world.body
        if body.stuck_ticks > STUCK_TICKS:
            return [Unstick()]
        dx, dy = self._aim(origin, goal, _LOOK_AHEAD + body.speed * 0.35)
        error = math.remainder(body.heading - math.atan2(dx, -dy), math.tau)
        room = max(math.dist(self._here(), goal) - 4, 0)
        wanted = min(math.sqrt(entry_speed**2 + 2 * _BRAKING * room), 17 if self._hurried else 11)
        wanted = min(wanted, _TURNING_SPEED) if abs(error) > 0.6 else wanted
        wanted = min(wanted, _CAREFUL_SPEED) if self._people_ahead() else wanted
        excess = body.speed - wanted * (not self._car_ahead())
        throttle = FULL_TILT if excess < -0.5 else -FULL_TILT if excess > 1 else 0
        wheel = Drive(throttle, 10 * round(10 * min(max(error * 2.2, -1), 1)))
        return [] if wheel == body.wheel else [wheel]

    def _car_ahead(self) -> bool:
        """One that is moving, since one that has stopped is waiting for him."""
        body, cars = self.world.body, self.world.cars
        east, north = math.sin(body.heading), -math.cos(body.heading)
        dx, dy = cars.x - body.x, cars.y - body.y
        ahead, aside = dx * east + dy * north, abs(dx * north - dy * east)
        crossing = abs(cars.east * east + cars.north * north) < 0.8
        near = (ahead > 0) & (ahead < 6 + body.speed * 0.7) & (aside < 1.8 + 5 * crossing)
        return bool((near & cars.present & (cars.speed > 1)).any())

    def _people_ahead(self) -> bool:
        body, people = self.world.body, self.world.people
        east, north = math.sin(body.heading), -math.cos(body.heading)
        dx, dy = people.x - body.x, people.y - body.y
        ahead, aside = dx * east + dy * north, abs(dx * north - dy * east)
        near = (ahead > -3) & (ahead < 7 + body.speed) & (aside < 3.5)
        return bool((near & people.present).any())

    def _aim(self, origin: Place, goal: Place, look_ahead: float) -> Place:
        """Towards a point just ahead on the path, which brings it back after a detour."""
        x, y = here = self._here()
        share = max(0.0, math.dist(here, goal) - look_ahead) / max(math.dist(origin, goal), 1e-6)
        share = min(share, 1.0)
        return (
            goal[0] + (origin[0] - goal[0]) * share - x + 1e-6,
            goal[1] + (origin[1] - goal[1]) * share - y,
        )

    def _time_for(self, goal: Place) -> int:
        return ticks_in(3 + round(math.dist(self._here(), goal) / _SLOWEST_PACE))

    def _offered(self, verb: Verb) -> bool:
        offer = self.world.offers[0]
        return offer is not None and offer.verb is verb

    def _here(self) -> Place:
        return self.world.body.x, self.world.body.y


def _left(origin: Place, goal: Place, here: Place) -> float:
    """How far the goal still lies ahead, or more if he is well off the path."""
    length = max(math.dist(origin, goal), 1e-6)
    along = sum((g - h) * (g - o) for o, g, h in zip(origin, goal, here, strict=True)) / length
    return max(along, math.dist(here, goal) - 5)


def _corner_speed(before: Place, corner: Place, after: Place) -> float:
    first, second = (
        math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise((before, corner, after))
    )
    return max(_TURNING_SPEED, 17 - 16 * abs(math.remainder(second - first, math.tau)))
