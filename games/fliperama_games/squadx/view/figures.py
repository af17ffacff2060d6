"""Batches a frame's instances from every view, so that each model is one crowd."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fliperama.mesh import WHITE, Color, Mesh, Model, Vector
from fliperama.render import Crowd, Stage
from fliperama.sim import Floats
from fliperama_models.squadx import MODELS

_COLUMNS = 15


def instances(
    at: tuple[Floats, ArrayLike, ArrayLike],
    size: tuple[ArrayLike, ArrayLike, ArrayLike],
    *,
    heading: ArrayLike = 0.0,
    clip: ArrayLike = 0,
    phase: ArrayLike = 0.0,
    flash: ArrayLike = 0.0,
    tint: ArrayLike = WHITE,
) -> Floats:
    """Instance rows, one for each x. Other arguments are one value, or one for each row."""
    rows = np.empty((len(at[0]), _COLUMNS), np.float32)
    for column, values in enumerate((*at, *size, heading, 0, clip, phase, flash)):
        rows[:, column] = values
    rows[:, 11:] = tint
    return rows


class Figures:
    """Draws what was put this frame and hides the rest. Contact shadows share one crowd."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._footings = Crowd(stage, MODELS.build("footing"))
        self._crowds: dict[Model, Crowd] = {}
        self._singles: dict[Model, list[tuple[float, ...]]] = {}
        self._blocks: dict[Model, list[Floats]] = {}
        self.shown: dict[Model, int] = {}
        """How many of each model the last frame had."""

    def crowd(self, model: Model) -> Crowd:
        """The model's crowd. Call early to avoid a stall. Flat art draws in first-call order."""
        if model not in self._crowds:

            def meshes(light: bool) -> Mesh:
                return model.light_mesh if light else model.mesh

            # Outside the sun's shadows, actors stay brighter than the scenery. A throng has its own
            # models, mostly heads, which take half the time of the engine's levels of detail.
            self._crowds[model] = Crowd(
                self._stage,
                replace(model, meshes=meshes, shadow_radius=0),
                sun_shadows=False,
                culling=False,
            )
        return self._crowds[model]

    def remove(self, model: Model) -> None:
        self.shown.pop(model, None)
        if crowd := self._crowds.pop(model, None):
            crowd.remove()

    def put(
        self,
        model: Model,
        at: Vector,
        size: float | Vector = 1.0,
        *,
        heading: float = 0.0,
        roll: float = 0.0,
        clip: int = 0,
        phase: float = 0.0,
        flash: float = 0.0,
        tint: Color = WHITE,
    ) -> None:
        scale = size if isinstance(size, tuple) else (size, size, size)
        row = *at, *scale, heading, roll, clip, phase, flash, *tint
        self._singles.setdefault(model, []).append(row)

    def put_many(self, model: Model, rows: Floats) -> None:
        if len(rows):
            self._blocks.setdefault(model, []).append(rows)

    def put_mixed(self, models: Sequence[Model], kinds: NDArray[np.integer], rows: Floats) -> None:
        """`kinds` picks each row's model. Within a model the rows keep their order."""
        rows, start = rows[np.argsort(kinds, kind="stable")], 0
        for model, end in zip(models, np.bincount(kinds).cumsum().tolist(), strict=False):
            self.put_many(model, rows[start:end])
            start = end

    def flush(self) -> None:
        for model, singles in self._singles.items():
            self._blocks.setdefault(model, []).append(np.array(singles, np.float32))
        for model in self.shown.keys() - self._blocks.keys():
            self._crowds[model].hide()
        self.shown, footings = {}, []
        for model, blocks in self._blocks.items():
            rows = blocks[0] if len(blocks) == 1 else np.concatenate(blocks)
            x, y, z, wide, deep, tall, heading, roll, clip, phase, flash = rows.T[:11]
            self.crowd(model).draw(
                x, y, z, heading=heading, roll=roll, stretch=(wide, deep, tall),
                clip=clip.astype(np.intp), phase=phase, flash=flash, tint=rows[:, 11:],
            )  # fmt: skip
            self.shown[model] = len(rows)
            if model.shadow_radius:
                footings.append(rows[:, :4] * (1, 1, 1, model.shadow_radius))
        if footings:
            x, y, z, radius = np.concatenate(footings).T
            self._footings.draw(x, y, 0, stretch=(radius * (z < 1.5), radius, 1))
        else:
            self._footings.hide()
        self._singles, self._blocks = {}, {}
