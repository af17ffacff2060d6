"""Several models that are culled together."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from fliperama.arrays import Floats, Ints
from fliperama.mesh.model import Model
from fliperama.render.crowd import Crowd
from fliperama.render.levels import in_view
from fliperama.render.stage import Stage


class MixedCrowd:
    """Solids of several models that stand on the ground, shown from one set of rows.

    For a few dozen of each, that costs far less than a `Crowd` each, which culls on its own.
    """

    def __init__(self, stage: Stage, models: Sequence[Model]) -> None:
        self._stage, self._crowds = stage, [Crowd(stage, model) for model in models]
        self._shown: tuple[Floats, Ints, Ints, Floats, ArrayLike] | None = None
        stage.cullers.append(self._cull)

    def show(
        self, rows: Floats, model: Ints, clip: Ints, phase: Floats, sight: ArrayLike = np.inf
    ) -> None:
        """`rows` are from `Crowd.rows`, sorted by `model`. None is drawn beyond its `sight`."""
        self._shown = rows, model, clip, phase, sight

    def _cull(self) -> None:
        if self._shown is None:
            return
        rows, model, clip, phase, sight = self._shown
        reaches = np.array([crowd.reach for crowd in self._crowds]).take(model)
        seen, sizes = in_view(self._stage, rows, reaches, sight)
        if seen is not None:
            rows, model, clip, phase = rows.take(seen, axis=0), model[seen], clip[seen], phase[seen]
        bounds = model.searchsorted(np.arange(len(self._crowds) + 1)).tolist()
        for crowd, (start, end) in zip(self._crowds, pairwise(bounds), strict=True):
            if start == end:
                crowd.hide()
            else:
                part = slice(start, end)
                crowd.show(rows[part], clip[part], phase[part], sizes=sizes[part])
