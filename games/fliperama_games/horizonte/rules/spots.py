"""The things in the plan that answer E, and where he stands to use each."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from fliperama.sim import Floats
from fliperama_games.horizonte.rules.plan import Thing, things
from fliperama_games.horizonte.rules.state import Body
from fliperama_games.horizonte.rules.verbs import Verb

_SAME_FLOOR = 1.5


@dataclass(frozen=True)
class Use:
    verb: Verb
    reach: float
    """From the thing's middle."""
    front: float | None = None
    """How far in front of it he stands. With None, he stays where he is."""
    subject: str = ""


USES = {
    "bench": Use(Verb.SIT, 2.0),
    "mayor_chair": Use(Verb.SIT, 2.4),
    "beach_chair": Use(Verb.SIT, 2.2),
    "kiosk": Use(Verb.SNACK, 4.4, subject="coconut"),
    "pastel_stall": Use(Verb.SNACK, 3.6, subject="pastel"),
    "popcorn_cart": Use(Verb.SNACK, 2.4, subject="popcorn"),
    "water_cooler": Use(Verb.SNACK, 1.9, subject="cup"),
    "cash_machine": Use(Verb.WITHDRAW, 2.2, 1.0),
    "fountain": Use(Verb.WISH, 5.0),
    "phone": Use(Verb.CALL, 1.8),
    "fishing_spot": Use(Verb.CAST, 2.4, 0.85),
    "telescope": Use(Verb.PEER, 2.0, 0.85),
    "kite_reel": Use(Verb.KITE, 2.2),
    "rent_sign": Use(Verb.RENT, 2.2),
    "bed": Use(Verb.SLEEP, 2.4),
    "bus_stop": Use(Verb.HAIL, 3.0),
    "bandstand": Use(Verb.DANCE, 9.0),
}


@dataclass(frozen=True)
class Spot:
    thing: Thing
    use: Use

    @property
    def place(self) -> tuple[float, float, float]:
        return self.thing.x, self.thing.y, self.thing.z

    @property
    def stand(self) -> tuple[float, float] | None:
        return None if self.use.front is None else self.thing.to_world(0, -self.use.front)

    @property
    def facing_it(self) -> float:
        """The heading of one who stands in front of it."""
        return self.thing.heading + math.pi

    def heading_from(self, body: Body) -> float:
        return math.atan2(self.thing.x - body.x, body.y - self.thing.y)


@cache
def spots() -> tuple[Spot, ...]:
    return tuple(Spot(thing, USES[thing.kind]) for thing in things() if thing.kind in USES)


def spots_near(body: Body) -> list[tuple[float, int]]:
    """Those within reach, each as the share of its reach at which he stands, and its index."""
    x, y, z, reach = _columns()
    shares = np.sqrt(np.square(x - body.x) + np.square(y - body.y)) / reach
    near = np.flatnonzero((shares < 1) & (np.abs(z - body.z) < _SAME_FLOOR))
    return list(zip(shares[near].tolist(), near.tolist(), strict=True))


@cache
def _columns() -> Floats:
    return np.array([(*spot.place, spot.use.reach) for spot in spots()]).T
