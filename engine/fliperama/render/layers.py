"""Layers of flat art that are filled piece by piece each frame, and drawn in one call each.

Pieces lie in the XZ plane, and their `y` is up the screen. Each argument of `add` is one value,
or one for each `x`. `flush` shows what was added since the last, and starts again.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import NodePath

from fliperama.arrays import Floats
from fliperama.mesh.color import CLEAR, WHITE, color_array
from fliperama.render.batch import (
    QUAD_CORNERS,
    QUAD_TRIANGLES,
    Batch,
    checked_indices,
    paint_in_order,
)
from fliperama.render.programs import Program
from fliperama.render.sheet import Sheet
from fliperama.render.stage import Stage


class _Layer:
    def __init__(
        self, stage: Stage, parent: NodePath, program: Program, inputs: tuple[str, ...], width: int
    ) -> None:
        self.batch = Batch(parent, {"vertex": QUAD_CORNERS}, inputs)
        self._quads = self.batch.add_pass(QUAD_TRIANGLES, stage.display.shader(program))
        paint_in_order(self._quads, stage.next_order())
        self._pieces = np.empty((256, width), np.float32)
        self._count = 0

    def _append(self, values: tuple[Any, ...], *colors: ArrayLike) -> None:
        """Add pieces, as many as the first value has entries."""
        first, start = values[0], self._count
        self._count += len(first) if isinstance(first, np.ndarray) else 1
        if self._count > len(self._pieces):
            self._pieces = np.resize(self._pieces, (2 * self._count, self._pieces.shape[1]))
        rows = self._pieces[start : self._count]
        if isinstance(first, np.ndarray):
            for column, value in zip(rows.T, values, strict=False):
                column[...] = value
        else:
            rows[0, : len(values)] = values
        for index, color in enumerate(colors):
            rows[:, len(values) + 4 * index :][:, :4] = color_array(color)

    def _take(self) -> Floats:
        count, self._count = self._count, 0
        return self._pieces[:count]


class Cels(_Layer):
    """A layer of 2D sprites from a `Sheet`, in one draw call.

    Each frame, `add` them and then `flush`. Later ones lie on top; if `standing`, those lower on
    the screen do.
    """

    def __init__(
        self, stage: Stage, parent: NodePath, sheet: Sheet, *, standing: bool = False
    ) -> None:
        super().__init__(stage, parent, Program.CEL, ("i_place", "i_box", "i_area", "i_tint"), 14)
        self._quads.set_shader_input("picture", sheet.texture)
        self._shapes, self._standing = np.hstack([sheet.boxes, sheet.areas]), standing

    def add(
        self,
        picture: ArrayLike,
        x: ArrayLike,
        y: ArrayLike,
        width: ArrayLike,
        height: ArrayLike | None = None,
        *,
        lift: ArrayLike = 0.0,
        roll: ArrayLike = 0.0,
        tint: ArrayLike = WHITE,
        wash: ArrayLike = 0.0,
        opacity: ArrayLike = 1.0,
        additive: ArrayLike = 0.0,
    ) -> None:
        """Add a sprite for each `x`, with `y` up the screen. The rest is one value, or one each.

        `picture` is its number in the sheet. `width` and `height` scale a unit of the picture, and
        a negative one mirrors it. `lift` raises it off the ground. `wash`, from 0 to 1, turns it
        into a silhouette in its tint.
        """
        height = width if height is None else height
        self._append((x, y, roll, wash, width, height, lift, picture, opacity, additive), tint)

    def flush(self) -> None:
        """Show what was added since the last flush, and start again."""
        pieces = self._take()
        if self._standing:
            pieces = pieces.take(np.argsort(-pieces[:, 1], kind="stable"), axis=0)
        rows = np.empty((len(pieces), 16), np.float32)
        if len(pieces):
            rows[:, :4] = pieces[:, :4]
            pictures = checked_indices(pieces[:, 7], len(self._shapes), "picture")
            rows[:, 4:12] = self._shapes.take(pictures, axis=0)
            given, made = pieces.T, rows.T
            made[1] += given[6]
            made[4:6] *= given[4:6]
            made[6:8] *= given[4:6]
            opacity = given[13] * given[8]
            made[12:15] = given[10:13] * opacity
            made[15] = opacity * (1 - given[9])
        self.batch.upload(rows)


class Strokes(_Layer):
    """A layer of discs, rings and capsules whose edges stay sharp at any size, in one draw call.

    Each frame, `add` them and then `flush`.
    """

    def __init__(self, stage: Stage, parent: NodePath) -> None:
        inputs = "i_ends", "i_form", "i_style", "i_fill", "i_rim"
        super().__init__(stage, parent, Program.STROKE, inputs, 20)

    def add(
        self,
        x: ArrayLike,
        y: ArrayLike,
        radius: ArrayLike,
        *,
        to: tuple[ArrayLike, ArrayLike] | None = None,
        fill: ArrayLike = CLEAR,
        filled: ArrayLike = 1.0,
        rim: ArrayLike = CLEAR,
        rim_width: ArrayLike = 0.0,
        glow: ArrayLike = 1e-3,
        softness: ArrayLike = 0.0,
        hatched: ArrayLike = 0.0,
        additive: ArrayLike = 0.0,
        opacity: ArrayLike = 1.0,
    ) -> None:
        """Add a disc for each `x`, or a capsule that reaches `to` another point.

        The fill covers the share `filled` of the radius; the rim's color glows `glow` units in.
        """
        form = radius, rim_width, glow, filled, additive, hatched, softness, opacity
        self._append((x, y, *(to or (x, y)), *form), fill, rim)

    def flush(self) -> None:
        """Show what was added since the last flush, and start again."""
        rows = self._take()
        rows[:, 15::4] *= rows[:, 11:12]
        self.batch.upload(rows)
