"""Tracers, muzzle flashes and sparks. The rules' shots land at once; these catch up with them."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from fliperama.mesh import Color, rgb
from fliperama_games.squadx.rules.events import Shot
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.effects import Effects
from fliperama_games.squadx.view.figures import Figures, instances
from fliperama_games.squadx.view.frame import Frame


class Round(NamedTuple):
    color: Color
    width: float
    length: float
    height: float = 0.45
    """Of the muzzle."""
    pellets: tuple[float, ...] = (0.0,)
    """Where each lands, to the side of the shot."""


WEAPON_ROUNDS = (
    Round(rgb(0xFFFBD0), 0.15, 2.0),
    Round(rgb(0xFFF7A0), 0.15, 3.0),
    Round(rgb(0xFFE9A0), 0.14, 1.8, pellets=(-0.45, 0.0, 0.45)),
    Round(rgb(0xFFF27A), 0.13, 3.4),
    Round(rgb(0x7CFFFF), 0.24, 3.2),
)
VEHICLE_ROUNDS = (
    Round(rgb(0xFFE14D), 0.22, 3.0, 1.0),
    Round(rgb(0xFFF6D0), 0.65, 4.0, 1.1),
    Round(rgb(0xB5FF6B), 0.26, 3.0, 1.5),
)

_FLIGHT_SECONDS, _SPARK_SECONDS, _FLASH_SECONDS = 0.2, 0.1, 0.07
_ECHO_SECONDS = 0.11
_MUZZLE = 0.5
_SPARKS = {"nothing": 0.0, "barrel": 0.45, "gate": 0.45}
"""Small and low where there is a number to read."""


class Gunfire:
    def __init__(self, figures: Figures, effects: Effects) -> None:
        self._figures, self._effects = figures, effects
        self._fresh: list[tuple[float, ...]] = []
        self._rows = np.empty((0, 13), np.float32)

    def fire(
        self, shots: Sequence[Shot], kind: Round, squad_y: float, echoes: int = 0, weight: float = 1
    ) -> None:
        """Each echo is a later tracer from further down the column. `weight` thickens them all.

        The muzzle is kept relative to the squad, which marches on under its flash.
        """
        size = kind.width * weight, kind.length * math.sqrt(weight)
        for shot in shots:
            start = shot.x, shot.y - squad_y + _MUZZLE, kind.height
            spark = _SPARKS.get(shot.struck, weight)
            for aside, echo in product(kind.pellets, range(echoes + 1)):
                end, age = (shot.end_x + aside + 0.12 * echo, shot.end_y), -_ECHO_SECONDS * echo
                self._fresh.append((age, *start, *end, spark, *size, *kind.color))

    def draw(self, frame: Frame) -> None:
        rows = self._rows
        rows[:, 0] += frame.dt
        rows = rows[rows[:, 0] < _FLIGHT_SECONDS + _SPARK_SECONDS]
        if self._fresh:
            rows, self._fresh = np.concatenate([rows, np.array(self._fresh, np.float32)]), []
        self._rows = rows
        rows = rows[rows[:, 0] >= 0]
        if not len(rows):
            return
        age, x, y, z, end_x, end_y, spark, width, length = rows.T[:9]
        y, tint, lights = y + frame.y, rows[:, 9:], self._effects.lights
        across, along = end_x - x, end_y - y
        flown, flying = np.minimum(1, age / _FLIGHT_SECONDS + 0.08), age < _FLIGHT_SECONDS
        head = x + across * flown, y + along * flown, z + (0.4 - z) * flown
        size = width, np.minimum(length, np.abs(along) * flown), 1
        tracers = instances(head, size, heading=np.arctan2(-across, along), tint=tint)
        self._figures.put_many(cast.TRACER, tracers[flying])
        spin = end_y * 40 + age * 9
        if not frame.reduce_motion:
            new = age < _FLASH_SECONDS
            lights.add_many(
                "flash", (x[new], y[new], z[new]), 0.3 + 2 * width[new], spin[new], tint[new]
            )
        hit = ~flying & (spark > 0)
        swell = (0.5 + (age[hit] - _FLIGHT_SECONDS) * 7) * np.sqrt(spark[hit])
        lights.add_many(
            "sparkle",
            (end_x[hit], end_y[hit] - 0.9, np.minimum(0.8, 0.7 * spark[hit])),
            swell,
            spin[hit],
            tint[hit],
        )
