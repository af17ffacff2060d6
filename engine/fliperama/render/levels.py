"""Which of a crowd's instances are drawn, and with how many triangles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import NodePath

from fliperama.arrays import Floats, Ints
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.simplify import simplified
from fliperama.mesh.visibility import visibility
from fliperama.render.stage import Stage

# Each level's cell, as a share of the model's radius.
_CELLS = 1 / 28, 1 / 12, 1 / 6, 1 / 3.4, 1 / 2
_FIRST_BLENDED = 4
_PIXELS_A_CELL = 2.4
"""A level is used while its cell is under this on screen. It moves a vertex by far less."""
_WITH_SHADOW = 1.4
_LEAST_GAIN = 0.7
_TRIANGLES_WORTH_A_CALL = 6000


class Sorted(NamedTuple):
    """The instances of one level of detail."""

    level: int
    mesh: Mesh
    rows: Floats


class Levels:
    """A mesh and its coarser forms, which are made when they are first needed, one in a frame."""

    def __init__(self, mesh: Mesh, *, textured: bool) -> None:
        low, high = mesh.bounds()
        self._cells = [share * float(np.linalg.norm(high - low)) / 2 for share in _CELLS]
        self._textured = textured
        if textured:  # unblended, so coarse a mesh would lose too much of its area
            del self._cells[-1]
        self._meshes: dict[int, Mesh | None] = {0: mesh}
        """None for a level that would save too little."""
        self._mesh = mesh
        self.thickness: dict[int, float] = {}
        """Of each level whose outline is so thin that its body is drawn darker in its place."""

    def split(self, rows: Floats, pixels_a_unit: Floats) -> list[Sorted]:
        """`pixels_a_unit` is how large a unit of the model is on screen, for each row."""
        least, most = float(pixels_a_unit.min()), float(pixels_a_unit.max())
        limits = [_PIXELS_A_CELL / cell for cell in self._cells]
        finest, coarsest = (sum(size < limit for limit in limits) for size in (most, least))
        self._make_one_of(range(coarsest, max(finest, 1) - 1, -1))
        level, mesh = next((n, it) for n in range(finest, -1, -1) if (it := self._meshes.get(n)))
        parts = []
        for coarser in range(finest + 1, coarsest + 1):
            if (lighter := self._meshes.get(coarser)) is None:
                continue
            small = pixels_a_unit < limits[coarser - 1]
            saved = np.count_nonzero(small) * (len(mesh.triangles) - len(lighter.triangles))
            if saved >= _TRIANGLES_WORTH_A_CALL:
                parts.append(Sorted(level, mesh, rows.compress(~small, axis=0)))
                rows, pixels_a_unit = rows.compress(small, axis=0), pixels_a_unit[small]
                level, mesh = coarser, lighter
        return [*parts, Sorted(level, mesh, rows)]

    def _make_one_of(self, levels: range) -> None:
        # A level that is of no use leaves its instances to the next finer one.
        while levels and self._meshes.get(levels[-1], self._mesh) is None and levels[-1] > 1:
            levels = range(levels[0], levels[-1] - 2, -1)
        for level in levels:
            if level not in self._meshes:
                seen = None
                if level >= _FIRST_BLENDED and not self._textured:
                    seen, thickness = visibility(self._mesh)
                    if self._mesh.outline.any():
                        self.thickness[level] = thickness
                mesh = simplified(self._mesh, self._cells[level - 1], seen=seen)
                gains = 4 <= len(mesh.triangles) <= _LEAST_GAIN * len(self._mesh.triangles)
                self._meshes[level] = mesh if gains else None
                return


def in_view(
    stage: Stage, rows: Floats, reach: float | Floats, sight: ArrayLike | None = None
) -> tuple[Ints | None, Floats]:
    """The rows that can be seen or can cast a shadow, and the pixels that a unit of each covers.

    None stands for all of them. Rows with a `sight` stand on the ground, near their shadows.
    """
    planes, zoom = stage.frustum
    columns = np.ascontiguousarray(rows[:, :7].T)
    distances = planes[:, :3] @ columns[:3]
    distances += planes[:, 3:]
    scale, depth = np.abs(columns[4:]).max(axis=0), distances[4]
    inside, sizes = distances[:4].min(axis=0), zoom * scale / np.maximum(np.abs(depth), 1e-3)
    if sight is None and inside.min() > 0:
        return None, sizes
    radii = reach * scale
    if sight is not None:
        away = np.sqrt(np.square(columns[:3] - stage.eye).sum(axis=0))
        seen = (inside > -_WITH_SHADOW * radii) & (away < sight) & (away > radii / 2)
    else:
        seen = inside > -radii
        if stage.sun is not None and stage.detail.sun_shadows and not seen.all():
            # A shadow never crosses a side of the view that the light leads away from.
            closed = planes[:4, :3] @ stage.light.towards_sun >= 0
            may_cross = distances[:4][closed].min(axis=0, initial=np.inf) > -radii
            seen |= may_cross & stage.sun.covers(rows[:, :3], radii)
    kept = seen.nonzero()[0]
    return kept, sizes.take(kept)


def farthest_first(stage: Stage, node: NodePath, points: Floats) -> tuple[Ints, float]:
    """The order in which to blend these points, and their mean distance ahead of the camera."""
    ahead = np.array(node.get_mat(stage.camera.node))[:, 1]
    distances = points @ ahead[:3] + ahead[3]
    return np.argsort(-distances, kind="stable"), float(distances.mean())
