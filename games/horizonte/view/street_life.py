"""Draws the cars, the townsfolk, and the lights that they and the lamps give at night."""

import math

import numpy as np

from engine.arrays import Floats, Ints
from engine.mesh.colour import faded, rgb
from engine.render.crowd import Crowd
from engine.render.sprites import Sprites
from engine.sim.interpolation import Interpolator
from games.horizonte.rules import plan
from games.horizonte.rules.plan import KERB_HEIGHT, on_road
from games.horizonte.rules.state import Travellers, World
from games.horizonte.view.city import City
from procedural_models.horizonte import MODELS, furniture, gaits, people, streets, vehicles

_PAINTS = np.array([rgb(0xE8393A), rgb(0x2C6FE8), rgb(0xC92A44), rgb(0x3C9BF0)])
_CLOTHES = np.array(
    [rgb(code) for code in (0xFF6F61, 0xFFD23F, 0x4FC3F7, 0x7ED957, 0xB388FF, 0xFFFFFF, 0xFF8FC7)]
)
# For people, cars and lamps: a radius that holds its shadow or glow, and how far off it shows.
_SIGHT = (2.5, 100.0), (4.0, 170.0), (7.0, 170.0)
_LAMPLIGHT = rgb(0xFFD98A)
_SIGNALS = {
    "green": (-0.46, rgb(0x3BFF7A)),
    "amber": (0, rgb(0xFFC02E)),
    "red": (0.46, rgb(0xFF3B3B)),
}

# Those who stand and talk, in pairs, on either side of each of these places.
_MEETINGS = (
    (-8.6, 4.6),
    (9.4, -1.4),
    (-7, 33.5),
    (39, 36),
    (-141.5, 12),
    (-141.5, -26),
    (-141.5, 58),
    (-161, -34),
    (-147, 44),
    (-160, -2),
    (44, -90),
)


class _Group:
    """One table of travellers, blended between ticks."""

    def __init__(self, table: Travellers) -> None:
        self.table = table
        self._motion = Interpolator(angles=(2,))
        self.capture()

    def capture(self) -> None:
        them = self.table
        heading = np.arctan2(them.east, -them.north)
        self._motion.capture(them.id, them.x, them.y, heading, them.distance)

    def blend(self, alpha: float) -> Floats:
        """Rows of x, y, heading and distance covered."""
        return self._motion.blend(alpha)


class StreetLife:
    def __init__(self, city: City) -> None:
        stage, self._city = city.stage, city
        self._folk = [Crowd(stage, MODELS.build(each.__name__)) for each in people.TOWNSFOLK]
        self._vehicles = [Crowd(stage, MODELS.build("car")), Crowd(stage, MODELS.build("minibus"))]
        self._pools = Crowd(stage, MODELS.build("light_pool"))
        self._halos = Sprites(stage, city.atlas)
        y, z = furniture.LAMP_HEAD
        self._lamps = np.array([(*t.to_world(0, y), z) for t in plan.things() if t.kind == "lamp"])
        turn = np.repeat(np.arange(len(_MEETINGS)) * 1.9, 2) + np.tile([0, math.pi], len(_MEETINGS))
        x, y = np.repeat(_MEETINGS, 2, axis=0).T
        self._talkers = np.array([x - 0.65 * np.sin(turn), y + 0.65 * np.cos(turn), turn, turn])

    def follow(self, world: World) -> None:
        self._world = world
        self._cars, self._walkers = _Group(world.cars), _Group(world.pedestrians)
        self._looks = np.concatenate(
            [world.pedestrians.look, np.arange(self._talkers.shape[1]) * 5]
        )
        counts = len(self._looks), len(world.cars), len(self._lamps)
        self._radii, self._reaches = np.repeat(_SIGHT, counts, axis=0).T

    def capture(self) -> None:
        self._cars.capture()
        self._walkers.capture()

    def draw(self, alpha: float, seconds: float, *, short_view: bool) -> None:
        folk = np.hstack([self._walkers.blend(alpha), self._talkers])
        x, y, heading, distance = cars = self._cars.blend(alpha)
        places = np.vstack([folk[:3].T, cars[:3].T, self._lamps])
        places[:, 2] = 1
        away, in_view = self._city.stage.camera.sees(places, self._radii)
        in_view &= (away < self._reaches * (0.45 if short_view else 1)) & (away > 0.9)
        folk_end, cars_end = folk.shape[1], folk.shape[1] + len(x)
        self._draw_folk(folk, np.flatnonzero(in_view[:folk_end]), seconds)
        seen = in_view[folk_end:cars_end]
        looks = self._cars.table.look
        for kind, crowd in enumerate(self._vehicles):
            rows = np.flatnonzero(seen & ((looks % 5 == 0) == kind))
            turns = distance[rows] / (math.tau * vehicles.WHEEL_RADIUS)
            paint = _PAINTS[looks[rows] % len(_PAINTS)]
            crowd.draw(
                x[rows], y[rows], -KERB_HEIGHT, heading=heading[rows], phase=turns, tint=paint
            )
        self._draw_lights(self._lamps[in_view[cars_end:]], x[seen], y[seen], heading[seen])

    def _draw_folk(self, folk: Floats, seen: Ints, seconds: float) -> None:
        x, y, heading, distance = folk
        speed = self._walkers.table.speed
        clip = np.full(len(x), gaits.TALK)
        clip[: len(speed)] = np.where(speed > 0, gaits.STROLL, gaits.IDLE)
        phase = np.where(
            clip == gaits.STROLL, distance / gaits.STROLL_STRIDE, seconds / 4 + distance
        )
        z, kinds = -KERB_HEIGHT * on_road(x, y), self._looks[seen] % len(self._folk)
        for kind, crowd in enumerate(self._folk):
            rows = seen[kinds == kind]
            if not len(rows):
                crowd.hide()
                continue
            looks = self._looks[rows]
            crowd.draw(
                x[rows],
                y[rows],
                z[rows],
                heading=heading[rows],
                scale=0.88 + looks % 11 * 0.012,
                clip=clip[rows],
                phase=phase[rows],
                tint=_CLOTHES[looks % len(_CLOTHES)],
            )

    def _draw_lights(self, lamps: Floats, x: Floats, y: Floats, heading: Floats) -> None:
        night = self._city.daylight.mood.night
        lift, colour = _SIGNALS[self._world.clock.signal]
        across, beyond, up = streets.SIGNAL_LIGHTS
        offsets = np.array([[-1], [1]]) * (beyond + 0.34, across, 0)
        signals = offsets + (*plan.SIGNALLED_JUNCTION, up + lift)
        places, sizes, tints = [signals, signals], [0.44, 1.8], [colour, colour]
        if night:
            ahead = np.stack([np.sin(heading), -np.cos(heading), 0 * x], axis=1)
            cars, aside = (
                np.stack([x, y, 0 * x + 0.55], axis=1),
                ahead[:, [1, 0, 2]] * (0.6, -0.6, 0),
            )
            places += [lamps, cars + ahead * 2.4 + aside, cars + ahead * 2.4 - aside]
            sizes += [3.4, 1.5, 1.5]
            tints += [faded(_LAMPLIGHT, 0.85 * night)] * 3
            pools, beams = (
                np.vstack([lamps, cars + ahead * 5.6]),
                np.arange(len(lamps) + len(x)) >= len(lamps),
            )
            self._pools.draw(
                pools[:, 0],
                pools[:, 1],
                0.05,
                heading=np.append(np.zeros(len(lamps)), heading),
                stretch=(np.where(beams, 2.1, 5.4), np.where(beams, 4.2, 5.4), 1),
                tint=rgb(0xFFC25E, 0.48 * night),
            )
        else:
            self._pools.hide()
        counts, pictures = [len(each) for each in places], self._city.atlas.indices
        lens = np.arange(sum(counts)) < len(signals)
        self._halos.draw(
            *np.vstack(places).T,
            picture=np.where(lens, pictures["dot"], pictures["glow"]),
            width=np.repeat(sizes, counts),
            tint=np.repeat(tints, counts, axis=0),
            additive=~lens,
        )
