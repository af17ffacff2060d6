"""Particles, and the sprites that are posed anew each frame: flashes, glows and alerts."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import WHITE, Color, Vector, rgb
from fliperama.render import Atlas, Burst, Particles, Sprites, Stage
from fliperama.sim import Floats

Recipe = tuple[Burst, ...]

_FALL, _RISE, _LEVEL = (0.0, 0.0, -16.0), (0.0, 0.0, 3.5), (1.0, 1.0, 0.35)
_SMOKE = Burst(
    "puff", 5, (0.5, 0.9), (0.9, 1.4), (1.5, 4), _LEVEL, _RISE, 3, 1.5, 0.2, rgb(0x77707F, 0.8)
)
_FIREBALL = Burst(
    "puff", 7, (0.25, 0.5), (1.1, 1.7), (2.5, 7), (1, 1, 0.7), _RISE, 5, 0.3, 0.3, rgb(0xFF9A2B)
)
_FLASH = Burst(
    "flash", 1, (0.16, 0.16), (2.0, 2.2), growth=1.9, spin=0.5, color=rgb(0xFFF2A8), additive=0.3
)
_DEBRIS = Burst(
    "chip", 9, (0.5, 0.8), (0.22, 0.45), (5, 10), (1, 1, 1.4), _FALL, 1, 0.7, 2, rgb(0x6B5F73)
)
_SPARKLES = Burst(
    "sparkle", 14, (0.4, 0.8), (0.4, 0.8), (3, 8), (1, 0.5, 1), _RISE, 3, 0.2, 0.6, additive=0.4
)
_RING = Burst("ring", 1, (0.35, 0.35), (1.2, 1.2), growth=3.0, additive=0.4)

BLAST: Recipe = _SMOKE, _FIREBALL, _DEBRIS, _FLASH
SMALL_BLAST: Recipe = (
    replace(_FIREBALL, count=4, size=(0.7, 1.2), speed=(2, 5)),
    replace(_FLASH, size=(1.2, 1.4)),
)
SPLAT: Recipe = (Burst("dot", 5, (0.3, 0.5), (0.13, 0.28), (3, 6), (1, 1, 1.3), _FALL, 1, 0.5),)
SHATTER: Recipe = replace(_DEBRIS, count=16, size=(0.35, 0.7)), _RING
REWARD: Recipe = _SPARKLES, _RING
DUST: Recipe = (replace(_SMOKE, count=8, speed=(4, 8), color=rgb(0xF2F6FF, 0.9)),)
EXHAUST: Recipe = (
    replace(_SMOKE, count=1, size=(0.5, 0.7), speed=(0, 0.5), color=rgb(0xE8E4EE, 0.8)),
)
FURY: Recipe = (
    Burst(
        "flame", 1, (0.5, 0.8), (1.1, 1.8), acceleration=(0, 0, 9), growth=0.2, color=rgb(0xFF5A5A)
    ),
)
CONFETTI: Recipe = (
    Burst("chip", 22, (1.4, 2.4), (0.25, 0.42), (4, 11), acceleration=(0, 0, -6), drag=2, spin=2),
)

_MOST_A_FRAME = 12


class _Overlay:
    """Sprites gathered over a frame."""

    def __init__(self, stage: Stage, atlas: Atlas) -> None:
        self.sprites = Sprites(stage, atlas)
        self.rows: list[tuple[float, ...]] = []
        self.blocks: list[Floats] = []

    def add(self, picture: str, at: Vector, size: float, tint: Color) -> None:
        self.rows.append((*at, self.sprites.atlas.indices[picture], size, 0, *tint))

    def add_many(
        self,
        picture: str,
        at: tuple[Floats, Floats, ArrayLike],
        size: ArrayLike,
        roll: ArrayLike,
        tint: ArrayLike,
    ) -> None:
        rows = np.empty((len(at[0]), 10), np.float32)
        for column, values in enumerate((*at, self.sprites.atlas.indices[picture], size, roll)):
            rows[:, column] = values
        rows[:, 6:] = tint
        self.blocks.append(rows)

    def flush(self) -> None:
        if self.rows or self.blocks or self.sprites.batch.count:
            rows = np.concatenate([np.array(self.rows, np.float32).reshape(-1, 10), *self.blocks])
            x, y, z, picture, size, roll = rows.T[:6]
            self.sprites.draw(x, y, z, picture=picture, width=size, roll=roll, tint=rows[:, 6:])
            self.rows, self.blocks = [], []


class Effects:
    def __init__(self, stage: Stage, atlas: Atlas) -> None:
        self.lights = _Overlay(stage, atlas)
        self.particles = Particles(stage, atlas)
        self._alerts = _Overlay(stage, atlas)
        self._alerts.sprites.batch.node.set_depth_test(False)
        self._emitted = 0
        self._waiting: dict[Burst, list[tuple[float, ...]]] = {}
        self._reduce_motion = False

    def burst(self, recipe: Recipe, at: Vector, color: Color | None = None) -> None:
        """Emit particles, up to a cap per frame: in a chain of blasts the rest is not missed."""
        for burst in recipe:
            if self._emitted < _MOST_A_FRAME and not (
                self._reduce_motion and burst.picture == "flash"
            ):
                self._emitted += 1
                clearance = burst.size[1] * burst.growth * 0.45 * (burst.picture == "ring")
                row = at[0], at[1], max(at[2], clearance), *(color or burst.color)
                self._waiting.setdefault(burst, []).append(row)

    def shine(self, picture: str, at: Vector, size: float, tint: Color) -> None:
        self.lights.add(picture, at, size, tint)

    def warn(self, picture: str, at: Vector, size: float) -> None:
        self._alerts.add(picture, at, size, WHITE)

    def warn_of_bullets(self, x: Floats, y: Floats, roll: float) -> None:
        self._alerts.add_many("bolt", (x, y, 0.7), 0.7, roll, WHITE)

    def flush(self, dt: float, *, reduce_motion: bool) -> None:
        self._emitted, self._reduce_motion = 0, reduce_motion
        for burst, rows in self._waiting.items():  # one call a kind costs far less than one each
            places = np.array(rows)
            self.particles.emit(burst, places[:, :3], places[:, 3:])
        self._waiting.clear()
        self.particles.update(dt)
        self.lights.flush()
        self._alerts.flush()
