"""Draws the cars and the townsfolk. They share one set of arrays, which costs less than several."""

import math

import numpy as np

from fliperama.mesh import rgb
from fliperama.render import Crowd, MixedCrowd
from fliperama.sim import Interpolator
from fliperama_games.horizonte.rules.plan import KERB_HEIGHT, on_road
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.view.city import City
from fliperama_games.horizonte.view.street_lights import CAR_SIGHT, StreetLights
from fliperama_models.horizonte import MODELS, gaits, people, vehicles

_PAINTS = np.array([rgb(0xE8393A), rgb(0x2C6FE8), rgb(0xC92A44), rgb(0x3C9BF0)])
_CLOTHES = np.array(
    [rgb(code) for code in (0xFF6F61, 0xFFD23F, 0x4FC3F7, 0x7ED957, 0xB388FF, 0xFFFFFF, 0xFF8FC7)]
)
_FOLK = tuple(each.__name__ for each in people.TOWNSFOLK)
_VEHICLES = "car", "minibus"
# Draw distance, and distance moved per animation cycle.
_PERSON, _CAR = (100.0, gaits.STROLL_STRIDE), (CAR_SIGHT, math.tau * vehicles.WHEEL_RADIUS)
_SHORT_SIGHT = 0.45
# Those who stand and talk, in pairs, on either side of each of these places.
_MEETINGS = (
    (-8.6, 4.6), (9.4, -1.4), (-7, 33.5), (39, 36), (-141.5, 12), (-141.5, -26), (-141.5, 58),
    (-161, -34), (-147, 44), (-160, -2), (44, -90),
)  # fmt: skip


class StreetLife:
    def __init__(self, city: City) -> None:
        self._crowd = MixedCrowd(city.stage, [MODELS.build(name) for name in _FOLK + _VEHICLES])
        self._lights = StreetLights(city)
        turn = np.repeat(np.arange(len(_MEETINGS)) * 1.9, 2) + np.tile([0, math.pi], len(_MEETINGS))
        (x, y), east, north = np.repeat(_MEETINGS, 2, axis=0).T, np.sin(turn), -np.cos(turn)
        self._talkers = np.array([x - 0.65 * east, y - 0.65 * north, east, north, turn, 0 * x])

    def follow(self, world: World) -> None:
        """Take a new world, and sort its walkers, talkers and cars by the crowd that draws each."""
        self._world, talkers, cars = world, self._talkers.shape[1], world.cars.look
        folk = np.concatenate([world.pedestrians.look, np.arange(talkers) * 5])
        kinds = np.concatenate([folk % len(_FOLK), len(_FOLK) + (cars % 5 == 0)])
        self._order = order = np.argsort(kinds, kind="stable")
        self._kinds = kinds[order]
        counts = len(world.pedestrians), talkers, len(cars)
        self._sights, strides = np.repeat([_PERSON, _PERSON, _CAR], counts, 0)[order].T
        moving, resting = np.repeat(
            [(gaits.STROLL, gaits.IDLE), (gaits.TALK, gaits.TALK), (0, 0)], counts, 0
        )[order].T
        self._strides, self._clips = strides, np.array([resting, moving])
        self._on_foot = kinds[order] < len(_FOLK)
        self._sizes = np.concatenate([0.88 + folk % 11 * 0.012, np.ones(len(cars))])[order]
        self._tints = np.vstack([_CLOTHES[folk % len(_CLOTHES)], _PAINTS[cars % len(_PAINTS)]])[
            order
        ]
        self._ids, self._motion = np.arange(len(order)), Interpolator(angles=(2,))
        self.capture()

    def capture(self) -> None:
        walkers, cars = (
            (them.x, them.y, them.east, them.north, them.distance, them.speed)
            for them in (self._world.pedestrians, self._world.cars)
        )
        everyone = np.concatenate([walkers, self._talkers, cars], axis=1)
        x, y, east, north, distance, speed = everyone.take(self._order, axis=1)
        self._motion.capture(self._ids, x, y, np.arctan2(east, -north), distance)
        self._moving = speed > 0

    def draw(self, alpha: float, seconds: float, *, short_view: bool) -> None:
        x, y, heading, distance = shown = self._motion.blend(alpha)
        sight = _SHORT_SIGHT if short_view else 1
        clip = self._clips[self._moving.astype(int), self._ids]
        resting = self._on_foot & ~self._moving
        phase = np.where(resting, seconds / 4 + distance, distance / self._strides)
        z = -KERB_HEIGHT * on_road(x, y)
        rows = Crowd.rows(x, y, z, heading, scale=self._sizes, tint=self._tints)
        self._crowd.show(rows, self._kinds, clip, phase, self._sights * sight)
        self._lights.draw(self._world.clock.signal, shown[:3, ~self._on_foot], sight)
