"""Short-lived effects: sprites that swell and fade, rings that spread, and bolts."""

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import WHITE
from fliperama.render import Cels, Strokes
from fliperama.sim import Column, Table

_MOST = 900


class _Fading(Table):
    x = Column(np.float32)
    y = Column(np.float32)
    age = Column(np.float32)
    """Below 0 it has yet to show."""
    seconds = Column(np.float32, 0.4)
    size = Column(np.float32, width=2)
    """At its start and at its end."""
    color = Column(np.float32, 1, width=4)
    additive = Column(np.float32)

    def advance(self, dt: float) -> bool:
        """Age the effects. Returns whether any are left."""
        if len(self):
            self.age += dt
            self.remove(self.age >= self.seconds)
        return bool(len(self))

    def progress(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each effect's eased progress, size and opacity."""
        left = 1 - np.maximum(self.age, 0) / self.seconds
        eased = 1 - left * left * left
        size = self.size[:, 0] + (self.size[:, 1] - self.size[:, 0]) * eased
        return eased, size, np.minimum(1, 2.2 * left) * (self.age >= 0)


class _Stamps(_Fading):
    picture = Column(np.float32)
    facing = Column(np.float32, 1)
    squash = Column(np.float32)
    """The share of its height that it has lost by the end."""
    rise = Column(np.float32)
    roll = Column(np.float32)
    turn = Column(np.float32)
    wash = Column(np.float32)


class _Rings(_Fading):
    reach = Column(np.float32, width=2)
    """From one end of a capsule to the other."""
    rim = Column(np.float32)
    fill = Column(np.float32)


class Stamps:
    def __init__(self, layer: Cels) -> None:
        self._layer, self._stamps = layer, _Stamps()

    def __len__(self) -> int:
        return len(self._stamps)

    def add(
        self, picture: ArrayLike, x: ArrayLike, y: ArrayLike, size: ArrayLike, **traits: ArrayLike
    ) -> None:
        """`size` holds a start and an end. `traits` are the other columns of `_Stamps`."""
        if len(self._stamps) < _MOST:
            self._stamps.add(np.size(x), picture=picture, x=x, y=y, size=size, **traits)

    def draw(self, dt: float, opacity: float = 1.0) -> None:
        if (stamps := self._stamps).advance(dt):
            eased, size, fade = stamps.progress()
            self._layer.add(
                stamps.picture,
                stamps.x,
                stamps.y,
                size * stamps.facing,
                size * (1 - stamps.squash * eased),
                lift=stamps.rise * eased,
                roll=stamps.roll + stamps.turn * eased,
                tint=stamps.color,
                wash=stamps.wash,
                opacity=fade * opacity,
                additive=stamps.additive,
            )


class Rings:
    def __init__(self, layer: Strokes) -> None:
        self._layer, self._rings = layer, _Rings()

    def spread(
        self,
        x: ArrayLike,
        y: ArrayLike,
        radius: ArrayLike,
        color: ArrayLike,
        seconds: float = 0.45,
        *,
        rim: float = 5.0,
        fill: float = 0.05,
        delay: float = 0.0,
    ) -> None:
        size = np.multiply.outer(radius, (0.2, 1))
        self._add(x, y=y, size=size, color=color, seconds=seconds, rim=rim, fill=fill, age=-delay)

    def bolt(self, path: np.ndarray, width: float, color: ArrayLike, seconds: float = 0.22) -> None:
        """A white-hot line through some points, in a glow of its colour."""
        (x, y), reach = path[:-1].T, np.diff(path, axis=0)
        for radius, paint, fill in ((width * 2.6, color, 0.55), (width, WHITE, 1.0)):
            size = radius, radius * 0.3
            self._add(x, y=y, reach=reach, size=size, color=paint, seconds=seconds, fill=fill)

    def _add(self, x: ArrayLike, **traits: ArrayLike) -> None:
        if len(self._rings) < _MOST:
            self._rings.add(np.size(x), x=x, additive=0.45, **traits)

    def draw(self, dt: float, opacity: float = 1.0) -> None:
        if (rings := self._rings).advance(dt):
            eased, radius, fade = rings.progress()
            fill, rim = rings.color.copy(), rings.color.copy()
            fill[:, 3] *= rings.fill
            rim[:, 3] *= rings.rim > 0
            self._layer.add(
                rings.x,
                rings.y,
                radius,
                to=(rings.x + rings.reach[:, 0], rings.y + rings.reach[:, 1]),
                fill=fill,
                rim=rim,
                rim_width=rings.rim * (1.2 - eased),
                glow=np.minimum(radius * 0.3, 26) + 0.01,
                additive=rings.additive,
                opacity=fade * opacity,
            )
