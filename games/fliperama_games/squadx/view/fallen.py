"""Death animations of figures that the rules have already removed."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import Model
from fliperama.sim import Column, Stream, Table
from fliperama_games.squadx.view.figures import Figures, instances


class _Bodies(Table):
    kind = Column(np.int8)
    x = Column(np.float32)
    y = Column(np.float32)
    size = Column(np.float32)
    turn = Column(np.float32)
    age = Column(np.float32)


class Fallen:
    def __init__(self, heading: float, seconds: float) -> None:
        self._heading, self._seconds = heading, seconds
        self.bodies = _Bodies()
        self._random = Stream(0, "fallen")

    def add(self, kinds: Sequence[int], x: ArrayLike, y: ArrayLike, size: float) -> None:
        turn = self._random.uniforms(len(kinds), -0.9, 0.9) + self._heading
        self.bodies.add(len(kinds), kind=kinds, x=x, y=y, size=size, turn=turn)

    def draw(
        self,
        figures: Figures,
        models: Sequence[Model],
        dt: float,
        most: int,
        *,
        reduce_motion: bool,
    ) -> None:
        """Draw at most `most` bodies, dropping the oldest first."""
        bodies = self.bodies
        if not len(bodies):
            return
        bodies.age += dt / self._seconds
        bodies.remove((bodies.age >= 1) | (np.arange(len(bodies)) < len(bodies) - most))
        poses = instances(
            (bodies.x, bodies.y, 0),
            (bodies.size,) * 3,
            heading=bodies.turn,
            clip=models[0].clip_index("die"),
            phase=bodies.age,
            flash=0 if reduce_motion else np.maximum(0, 0.8 - bodies.age * 6),
        )
        figures.put_mixed(models, bodies.kind, poses)
