"""The glow of the traffic lights, and at night that of the lamps, the headlights and the rooms."""

import math
from collections.abc import Sequence

import numpy as np

import fliperama as fl
from fliperama.mesh import Color, Lamp, Vector, rgb
from fliperama.render import Crowd, Sprites
from fliperama.sim import Array, Floats
from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.view.city import City
from fliperama_games.horizonte.view.fleet import Drawn
from fliperama_models.horizonte import MODELS, furniture, streets

CAR_SIGHT = 170.0
_LAMP_SIGHT, _CELL = 170.0, 6
_SIGNALS = {
    "green": (-0.46, rgb(0x3BFF7A)),
    "amber": (0, rgb(0xFFC02E)),
    "red": (0.46, rgb(0xFF3B3B)),
}
# Ground positions are complex, x + yj, so that multiplying rotates an offset to a car's heading.
_HEADLIGHTS, _BEAM = np.array([[2.4 - 0.6j], [2.4 + 0.6j]]), 5.6
_POOL_SIZES = np.array([(5.4, 5.4), (2.1, 4.2)])
"""Under a lamp, and ahead of a car."""
_ROOM_SIGHT = 22.0  # each real light costs every pixel, so only those near him shine
_BRIGHTNESS = 0.55
_FLASHES_A_SECOND = 2.5


class StreetLights:
    def __init__(self, city: City) -> None:
        self._city = city
        self._pools = Crowd(city.stage, MODELS.build("light_pool"))
        self._halos, self._own_halos = (Sprites(city.stage, city.atlas) for _ in range(2))
        y, _z = furniture.LAMP_HEAD
        lamps = [(*it.to_world(0, y), it.z + 1) for it in plan.things() if it.kind == "lamp"]
        self._lamps = np.array(lamps)
        across, beyond, _up = streets.SIGNAL_LIGHTS
        offsets = np.array([-1, 1, -1, 1]) * complex(beyond + 0.34, across)
        self._signal_places = complex(*plan.SIGNALLED_JUNCTION) + offsets
        self._lit_for: object = None
        self._cell: object = None
        self._near = self._lamps
        city.stage.lamps_at_low = False
        # The first light changes the stage's shaders, which must not wait until play.
        city.stage.set_lamps([Lamp((0, 0, 0), (0, 0, 0), 1)], (0, 0, 0))

    def draw(self, signal: str, cars: Floats, sight: float, his: Drawn | None) -> None:
        """`cars` has rows of x, y and heading. `sight` is the share of the full view's depth."""
        night = self._city.daylight.palette.night
        if self._lit_for != (signal, night):
            self._lit_for, self._looks = (signal, night), self._halo_looks(signal, night)
            if not night:
                self._pools.hide()
                self._draw_halos(self._lamps[:0], self._signal_places[:0])
        if not night:
            return
        eye = self._city.stage.camera.node.get_pos()
        if (cell := (eye.x // _CELL, eye.y // _CELL, sight)) != self._cell:
            away = np.hypot(self._lamps[:, 0] - eye.x, self._lamps[:, 1] - eye.y)
            self._cell, self._near = cell, self._lamps[away < _LAMP_SIGHT * sight]
        lamps = self._near
        x, y, heading = cars[:, np.hypot(cars[0] - eye.x, cars[1] - eye.y) < sight * CAR_SIGHT]
        places, ahead = x + 1j * y, -1j * np.exp(1j * heading)
        self._draw_halos(lamps, (places + ahead * _HEADLIGHTS).ravel())
        if his and abs(his.place.at.z) < 0.3 and not self._city.stage.detail.lamps:
            forward, nose = -1j * np.exp(1j * his.place.heading), -his.fitting.headlights[0][1]
            place = complex(*his.place.at[:2]) + forward * (nose - 1.5)
            places, ahead = np.append(places, place), np.append(ahead, forward)
            heading = np.append(heading, his.place.heading)
        lamps = lamps[lamps[:, 2] < 1.1]  # a level pool would cut a slope, or hang over the sea
        pools = np.concatenate([lamps[:, 0] + 1j * lamps[:, 1], places + ahead * _BEAM])
        wide, long = _POOL_SIZES.repeat((len(lamps), len(places)), axis=0).T
        self._pools.draw(
            pools.real,
            pools.imag,
            0.05,
            heading=np.concatenate([np.zeros(len(lamps)), heading]),
            stretch=(wide, long, 1),
            tint=rgb(0xFFC25E, 0.48 * night),
        )

    def shine(self, here: Vector, his: Drawn | None, seconds: float) -> None:
        """The real lights: those of the places near him, and his own headlights and beacons."""
        night, lamps = self._city.daylight.palette.night, []
        for x, y, z, reach, code, always_on in plan.LIGHTS:
            nearness = min(1.0, (_ROOM_SIGHT + reach - math.dist((x, y, z), here)) / 8)
            if (strength := nearness * _BRIGHTNESS * max(night, 0.6 * always_on)) > 0:
                red, green, blue = (each * strength for each in rgb(code)[:3])
                lamps.append(Lamp((x, y, z), (red, green, blue), reach))
        if his and night:
            at, aim = his.place.moved((0, his.fitting.headlights[0][1], 1.3)).at, (0, -1, -0.1)
            beam = 1.5 * night, 1.3 * night, 0.8 * night
            lamps.append(Lamp(at, beam, 34, his.place.turned(aim), (0.3, 0.62)))
            lamps += [Lamp(at + (0, 0, 1), color[:3], 9) for at, color in _flash(his, seconds)]
        self._city.stage.set_lamps(lamps, here)

    def glow(self, his: Drawn | None, running: Sequence[Drawn], seconds: float) -> None:
        """The halos of the fleet's headlights, and of his beacons."""
        night = self._city.daylight.palette.night
        halos = [(*at, 2.2, *color) for at, color in (_flash(his, seconds) if his else ())]
        for each in running if night else ():
            glow = rgb(0xFFD98A, 0.85 * night)
            halos += [(*each.place.moved(at).at, 1.5, *glow) for at in each.fitting.headlights]
        if halos or self._own_halos.batch.count:
            rows, picture = np.array(halos).reshape(-1, 8), self._city.atlas.indices["glow"]
            self._own_halos.draw(
                *rows.T[:3], picture=picture, width=rows[:, 3], tint=rows[:, 4:], additive=1
            )

    def _halo_looks(self, signal: str, night: float) -> Floats:
        """A row for `_draw_halos` for each of: a signal's lens, its glow, a lamp, a headlight."""
        (lift, color), pictures = _SIGNALS[signal], self._city.atlas.indices
        up, lamplight = streets.SIGNAL_LIGHTS[2] + lift, rgb(0xFFD98A, 0.85 * night)
        return np.array(
            [
                (up, pictures["dot"], 0.44, 0, *color),
                (up, pictures["glow"], 1.8, 1, *color),
                (furniture.LAMP_HEAD[1], pictures["glow"], 3.4, 1, *lamplight),
                (0.55, pictures["glow"], 1.5, 1, *lamplight),
            ]
        )

    def _draw_halos(self, lamps: Floats, headlights: Array) -> None:
        at = np.concatenate([self._signal_places, lamps[:, 0] + 1j * lamps[:, 1], headlights])
        looks = self._looks.repeat((2, 2, len(lamps), len(headlights)), axis=0)
        z, picture, width, additive = looks.T[:4]
        z[len(self._signal_places) :][: len(lamps)] += lamps[:, 2] - 1
        self._halos.draw(
            at.real, at.imag, z, picture=picture, width=width, tint=looks[:, 4:], additive=additive
        )


def _flash(vehicle: Drawn, seconds: float) -> list[tuple[fl.Vec3, Color]]:
    """The beacon whose turn it is, if it has any."""
    if not (beacons := vehicle.fitting.beacons):
        return []
    x, y, z, color = beacons[int(2 * seconds * _FLASHES_A_SECOND) % len(beacons)]
    return [(vehicle.place.moved((x, y, z + 0.1)).at, color)]
