"""Pictures from one atlas on quads that face the camera, in one draw call."""

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh.color import WHITE, color_array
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
from fliperama.render.textures import Atlas


class Sprites:
    """Draws pictures from one atlas or sheet on quads that face the camera, in one draw call."""

    def __init__(self, stage: Stage, atlas: Atlas | Sheet) -> None:
        self.atlas = atlas
        columns = ("i_place", "i_shape", "i_area", "i_tint")
        self.batch = Batch(stage.root, {"vertex": QUAD_CORNERS}, columns)
        quads = self.batch.add_pass(QUAD_TRIANGLES, stage.display.shader(Program.SPRITE))
        quads.set_shader_input("picture", atlas.texture)
        paint_in_order(quads, stage.next_order())

    def draw(
        self,
        x: ArrayLike,
        y: ArrayLike,
        z: ArrayLike,
        *,
        picture: ArrayLike,
        width: ArrayLike,
        height: ArrayLike | None = None,
        roll: ArrayLike = 0.0,
        tint: ArrayLike = WHITE,
        opacity: ArrayLike = 1.0,
        additive: ArrayLike = 0.0,
    ) -> None:
        """Show one sprite for each `x`, later ones on top. The rest is one value, or one each.

        `picture` is an index from `Atlas.indices`. A negative width mirrors it, `roll` is in
        radians, and `additive` runs from 0 (it covers what is behind) to 1 (it adds light).
        """
        rows = np.zeros((np.size(x), 16), np.float32)
        columns = rows.T
        if len(rows):
            columns[0], columns[1], columns[2], columns[3] = x, y, z, roll
            columns[4], columns[5] = width, width if height is None else height
            columns[6] = additive
            pictures = checked_indices(picture, len(self.atlas.indices), "picture")
            rows[:, 8:12] = self.atlas.areas.take(pictures, axis=0)
            rows[:, 12:] = color_array(tint)
            columns[15] *= opacity
        self.batch.upload(rows)
