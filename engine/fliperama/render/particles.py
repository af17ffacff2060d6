"""Short-lived sprites that fly, slow down, change size and fade. Purely cosmetic."""

import math
from dataclasses import dataclass

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.color import WHITE, Color, color_array
from fliperama.mesh.transform import ORIGIN, Vector, normalized
from fliperama.render.sprites import Sprites
from fliperama.render.stage import Stage
from fliperama.render.textures import Atlas
from fliperama.sim.stream import Stream
from fliperama.sim.table import Column, Table

Range = tuple[float, float]

MAX_PARTICLES = 4000


@dataclass(frozen=True)
class Burst:
    """A kind of particle burst: its picture in the atlas, how many, and how they move.

    Each particle draws its life in `seconds`, its `size` in units and its `speed` in units a second
    from those (least, most) ranges.
    """

    picture: str
    count: int
    seconds: Range
    size: Range
    speed: Range = (0.0, 0.0)
    spread: Vector = (1.0, 1.0, 1.0)
    """Scales the random directions. (1, 0, 1) keeps them in the plane of flat art."""
    acceleration: Vector = ORIGIN
    drag: float = 0.0
    """How fast it slows down: its speed falls by a factor of e in 1 / `drag` seconds."""
    growth: float = 1.0
    """The size at the end of its life, relative to that at its birth."""
    spin: float = 0.0
    """The most turns a second that it makes, either way."""
    color: Color = WHITE
    additive: float = 0.0
    """0 covers what is behind it, and 1 adds light to it."""


class _ParticleTable(Table):
    position = Column(np.float32, width=3)
    velocity = Column(np.float32, width=3)
    acceleration = Column(np.float32, width=3)
    color = Column(np.float32, width=4)
    age = Column(np.float32)
    lifetime = Column(np.float32)
    drag = Column(np.float32)
    size = Column(np.float32)
    growth = Column(np.float32)
    spin = Column(np.float32)
    additive = Column(np.float32)
    picture = Column(np.int16)


class Particles:
    """Emits, moves and draws up to 4,000 particles from one atlas, in one draw call."""

    def __init__(self, stage: Stage, atlas: Atlas) -> None:
        self._sprites = Sprites(stage, atlas)
        self._table = _ParticleTable()
        self._random = Stream(0, "particles")
        self.node = self._sprites.batch.node

    def __len__(self) -> int:
        return len(self._table)

    def emit(self, burst: Burst, at: Vector | Floats, color: Color | Floats | None = None) -> None:
        """Start a burst at a point, or one at each row of `at`, with one color or one each."""
        several, pictures = np.ndim(at) == 2, self._sprites.atlas.indices
        places = len(at) if several else 1
        colors = color_array(burst.color if color is None else color)
        if colors.ndim == 2 and len(colors) != places:
            raise ValueError(f"{len(colors)} colors were given for {places} bursts")
        if burst.picture not in pictures:
            known = ", ".join(map(str, pictures))
            raise KeyError(f"the atlas has no picture {burst.picture!r}; it has {known}")
        count = min(burst.count * places, MAX_PARTICLES - len(self))
        source, randoms = np.arange(count) // burst.count, self._random.uniforms(7 * count)
        *aim, speed, seconds, size, spin = randoms.reshape(7, count)
        directions = normalized((np.transpose(aim) - 0.5) * burst.spread)
        self._table.add(
            count,
            position=np.asarray(at)[source] if several else at,
            velocity=directions * _within(burst.speed, speed)[:, None],
            acceleration=burst.acceleration,
            color=colors[source] if colors.ndim == 2 else colors,
            lifetime=_within(burst.seconds, seconds),
            drag=burst.drag,
            size=_within(burst.size, size),
            growth=burst.growth,
            spin=(spin - 0.5) * (2 * math.tau * burst.spin),
            additive=burst.additive,
            picture=pictures[burst.picture],
        )

    def update(self, dt: float, opacity: float = 1.0) -> None:
        """Advance the particles by `dt` seconds and draw them. Call it every frame."""
        table = self._table
        if not len(table):
            return
        table.age += dt
        table.remove(table.age >= table.lifetime)
        table.velocity *= np.exp(-dt * table.drag)[:, None]
        table.velocity += table.acceleration * dt
        table.position += table.velocity * dt
        left = 1 - table.age / table.lifetime
        self._sprites.draw(
            *table.position.T,
            picture=table.picture,
            width=table.size * (table.growth + (1 - table.growth) * left * left),
            roll=table.spin * table.age,
            tint=table.color,
            opacity=np.minimum(opacity, left * (1.6 * opacity)),
            additive=table.additive,
        )


def _within(limits: Range, shares: Floats) -> Floats:
    return limits[0] + (limits[1] - limits[0]) * shares
