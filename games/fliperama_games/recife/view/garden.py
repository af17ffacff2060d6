"""What only a reef in bloom has: lilies and plumes that open one by one, and rising pollen."""

import math

import numpy as np

from fliperama.mesh import rgb
from fliperama.render import Atlas, Crowd, Sprites, Stage
from fliperama.sim import Stream
from fliperama_models.recife import MODELS, seabed
from fliperama_models.recife.terrain import height_at

_PETALS = np.array([rgb(code) for code in (0xFF7FC8, 0xC792FF, 0x7FF5E6, 0xFFE98A, 0xFF9AA0)])
_OPENING = 0.12
"""The share of the whole bloom over which one plant opens."""
_POLLEN_SPACING = 16


class Flowers:
    """All the plants of one kind, every `spacing` dp, with their feet `sunk` below the crest."""

    def __init__(self, stage: Stage, name: str, spacing: float, sunk: tuple[float, float]) -> None:
        self.crowd = Crowd(stage, MODELS.build(name))
        self._name, self._spacing, self._sunk = name, spacing, sunk
        self._plot = (0.0, 0.0)
        self._bloom: float | None = None

    def draw(self, scale: float, width: float, height: float, bloom: float) -> None:
        if self._plot != (width, height):
            self._plot, self._bloom = (width, height), None
            self._plant(scale, width, height)
        if bloom == self._bloom:
            return
        self._bloom = bloom
        shown = np.flatnonzero(bloom > self._opens_at)
        x, z, size, facing = self._plants[:, shown]
        self.crowd.draw(
            x,
            0,
            z,
            scale=size * np.minimum(1, (bloom - self._opens_at[shown]) / _OPENING),
            stretch=(facing, 1, 1),
            phase=x / -410,
            playing=True,
            tint=self._tints[shown],
        )

    def _plant(self, scale: float, width: float, height: float) -> None:
        count = math.ceil(width / scale / self._spacing)
        traits = Stream(1, self._name).uniforms(3 * count).reshape(count, 3)
        n = np.argsort(traits[:, 0])  # the higher stand behind
        depth, jitter, size = traits[n].T
        x = (n + jitter) * self._spacing
        # They are tallest at the sides, where they frame the water.
        size = 0.5 + 0.3 * size + 0.65 * (2 * x * scale / width - 1) ** 4
        crest = height_at(x, seabed.REEF_LEVEL, seabed.REEF_WAVES)
        z = crest - np.interp(depth, (0, 1), self._sunk)
        self._plants = np.array([x * scale, z * scale - height, size * scale, 1 - 2 * (n % 2)])
        self._opens_at = n * 0.618 % 1 * (1 - _OPENING)
        self._tints = _PETALS[n * 2 % len(_PETALS)]


class Pollen:
    def __init__(self, stage: Stage, atlas: Atlas) -> None:
        self._sprites, self._picture = Sprites(stage, atlas), atlas.indices["sparkle"]

    def draw(self, width: float, height: float, seconds: float, bloom: float) -> None:
        n = np.arange(round(width / _POLLEN_SPACING * bloom * bloom))
        if not (len(n) or self._sprites.batch.count):
            return
        risen = (n * 0.414 + seconds * (0.05 + 0.04 * (n * 0.29 % 1))) % 1
        self._sprites.draw(
            n * 0.618 % 1 * width + 16 * np.sin(seconds * 0.8 + n),
            0,
            (0.1 + 0.8 * risen - 1) * height,
            picture=self._picture,
            width=10 + 14 * (n * 0.73 % 1),
            tint=_PETALS[n % len(_PETALS)],
            opacity=0.9 * np.sin(risen * math.pi),
            additive=0.5,
        )
