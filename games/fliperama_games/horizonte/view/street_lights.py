"""The glow of the traffic lights, and at night that of the lamps and the headlights."""

import numpy as np

from fliperama.mesh import rgb
from fliperama.render import Crowd, Sprites
from fliperama.sim import Array, Floats
from fliperama_games.horizonte.rules import plan
from fliperama_games.horizonte.view.city import City
from fliperama_models.horizonte import MODELS, furniture, streets

CAR_SIGHT = 170.0
_LAMP_RADIUS, _LAMP_SIGHT = 7.0, 170.0
_SIGNALS = {
    "green": (-0.46, rgb(0x3BFF7A)),
    "amber": (0, rgb(0xFFC02E)),
    "red": (0.46, rgb(0xFF3B3B)),
}
# Ground positions are complex, x + yj, so that multiplying rotates an offset to a car's heading.
_HEADLIGHTS, _BEAM = np.array([[2.4 - 0.6j], [2.4 + 0.6j]]), 5.6
_POOL_SIZES = np.array([(5.4, 5.4), (2.1, 4.2)])
"""Under a lamp, and ahead of a car."""


class StreetLights:
    def __init__(self, city: City) -> None:
        self._city = city
        self._pools = Crowd(city.stage, MODELS.build("light_pool"))
        self._halos = Sprites(city.stage, city.atlas)
        y, _z = furniture.LAMP_HEAD
        self._lamps = np.array([(*t.to_world(0, y), 1) for t in plan.things() if t.kind == "lamp"])
        self._lamp_places = self._lamps[:, 0] + 1j * self._lamps[:, 1]
        across, beyond, _up = streets.SIGNAL_LIGHTS
        offsets = np.array([-1, 1, -1, 1]) * complex(beyond + 0.34, across)
        self._signal_places = complex(*plan.SIGNALLED_JUNCTION) + offsets
        self._lit_for: object = None

    def draw(self, signal: str, cars: Floats, sight: float) -> None:
        """`cars` has rows of x, y and heading. `sight` is the share of the full view's depth."""
        night = self._city.daylight.palette.night
        if self._lit_for != (signal, night):
            self._lit_for, self._looks = (signal, night), self._halo_looks(signal, night)
            if not night:
                self._pools.hide()
                self._draw_halos(self._lamp_places[:0], self._lamp_places[:0])
        if not night:
            return
        away, in_view = self._city.stage.camera.sees(self._lamps, _LAMP_RADIUS)
        lamps = self._lamp_places[in_view & (away < _LAMP_SIGHT * sight)]
        eye = self._city.stage.camera.node.get_pos()
        x, y, heading = cars[:, np.hypot(cars[0] - eye.x, cars[1] - eye.y) < sight * CAR_SIGHT]
        places, ahead = x + 1j * y, -1j * np.exp(1j * heading)
        self._draw_halos(lamps, (places + ahead * _HEADLIGHTS).ravel())
        pools = np.concatenate([lamps, places + ahead * _BEAM])
        wide, long = _POOL_SIZES.repeat((len(lamps), len(x)), axis=0).T
        self._pools.draw(
            pools.real,
            pools.imag,
            0.05,
            heading=np.concatenate([np.zeros(len(lamps)), heading]),
            stretch=(wide, long, 1),
            tint=rgb(0xFFC25E, 0.48 * night),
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

    def _draw_halos(self, lamps: Array, headlights: Array) -> None:
        at = np.concatenate([self._signal_places, lamps, headlights])
        looks = self._looks.repeat((2, 2, len(lamps), len(headlights)), axis=0)
        z, picture, width, additive = looks.T[:4]
        self._halos.draw(
            at.real, at.imag, z, picture=picture, width=width, tint=looks[:, 4:], additive=additive
        )
