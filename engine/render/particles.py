"""Short-lived sprites that fly, slow down, change size and fade. Purely cosmetic."""

import math
from dataclasses import dataclass

import numpy as np

from engine.mesh.colour import WHITE, Colour
from engine.mesh.transform import ORIGIN, Vector, normalised
from engine.render.sprites import Sprites
from engine.render.stage import Stage
from engine.render.textures import Atlas
from engine.sim.stream import Stream
from engine.sim.table import Column, Table

Range = tuple[float, float]

MAX_PARTICLES = 4000


@dataclass(frozen=True)
class Burst:
    picture: str
    count: int
    seconds: Range
    size: Range
    speed: Range = (0.0, 0.0)
    spread: Vector = (1.0, 1.0, 1.0)
    """Scales the random directions. (1, 0, 1) keeps them in the plane of flat art."""
    acceleration: Vector = ORIGIN
    drag: float = 0.0
    growth: float = 1.0
    """The size at the end of its life, relative to that at its birth."""
    spin: float = 0.0
    colour: Colour = WHITE
    additive: float = 0.0


class _Motes(Table):
    position = Column(np.float32, width=3)
    velocity = Column(np.float32, width=3)
    acceleration = Column(np.float32, width=3)
    colour = Column(np.float32, width=4)
    age = Column(np.float32)
    lifetime = Column(np.float32)
    drag = Column(np.float32)
    size = Column(np.float32)
    growth = Column(np.float32)
    spin = Column(np.float32)
    additive = Column(np.float32)
    picture = Column(np.int16)


class Particles:
    def __init__(self, stage: Stage, atlas: Atlas) -> None:
        self._sprites = Sprites(stage, atlas)
        self._motes = _Motes()
        self._random = Stream(0, "particles")

    def __len__(self) -> int:
        return len(self._motes)

    def emit(self, burst: Burst, at: Vector, colour: Colour | None = None) -> None:
        count, random = min(burst.count, MAX_PARTICLES - len(self)), self._random.uniforms
        directions = normalised(random(3 * count, -1, 1).reshape(count, 3) * burst.spread)
        self._motes.add(
            count,
            position=at,
            velocity=directions * random(count, *burst.speed)[:, None],
            acceleration=burst.acceleration,
            colour=colour or burst.colour,
            lifetime=random(count, *burst.seconds),
            drag=burst.drag,
            size=random(count, *burst.size),
            growth=burst.growth,
            spin=random(count, -1, 1) * burst.spin * math.tau,
            additive=burst.additive,
            picture=self._sprites.atlas.indices[burst.picture],
        )

    def update(self, dt: float) -> None:
        motes = self._motes
        if not len(motes):
            return
        motes.age += dt
        motes.remove(motes.age >= motes.lifetime)
        motes.velocity *= np.exp(-dt * motes.drag)[:, None]
        motes.velocity += motes.acceleration * dt
        motes.position += motes.velocity * dt
        left = 1 - motes.age / motes.lifetime
        self._sprites.draw(
            *motes.position.T,
            picture=motes.picture,
            width=motes.size * (motes.growth + (1 - motes.growth) * left * left),
            roll=motes.spin * motes.age,
            tint=motes.colour,
            opacity=np.minimum(1, left * 1.6),
            additive=motes.additive,
        )
