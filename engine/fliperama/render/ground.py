"""An endless tiled floor under flat art."""

import numpy as np
from panda3d.core import NodePath, SamplerState, Texture

from fliperama.arrays import Array, Floats
from fliperama.mesh.color import Color
from fliperama.mesh.mesh import grid_triangles
from fliperama.render.batch import Batch
from fliperama.render.programs import Program
from fliperama.render.stage import Stage
from fliperama.render.textures import byte_texture, texels

_POINTS = 17  # a side: the light is worked out at these, which spares every pixel


class Ground:
    """An endless floor of one repeating picture, under flat art."""

    def __init__(self, stage: Stage, parent: NodePath) -> None:
        steps = np.linspace(-0.5, 0.5, _POINTS)
        points = np.stack(np.meshgrid(steps, steps, [0]), axis=-1).reshape(-1, 3)
        self._batch = Batch(parent, {"vertex": points}, ("i_view", "i_dusk", "i_tile"))
        shader = stage.display.shader(Program.GROUND)
        self._node = self._batch.add_pass(grid_triangles(_POINTS, _POINTS), shader)
        self._node.set_bin("background", 1)
        self._node.set_two_sided(True)
        self._floor: Texture | None = None

    @staticmethod
    def pack(picture: Floats) -> Array:
        """Turn a seamless RGBA picture into the bytes that `texture` takes, which can be cached."""
        return texels(picture)

    @staticmethod
    def texture(packed: Array) -> Texture:
        """Make a floor for `draw`."""
        texture = byte_texture("floor", packed)
        texture.set_wrap_u(SamplerState.WM_repeat)
        texture.set_wrap_v(SamplerState.WM_repeat)
        return texture

    def draw(
        self, floor: Texture, side: float, view: tuple[float, float, float, float], dusk: Color
    ) -> None:
        """Cover a `view`, given as its middle and size, with tiles that are `side` units wide.

        `dusk` darkens the view's edges, by its alpha.
        """
        if floor is not self._floor:
            self._floor = floor
            self._node.set_shader_input("picture", floor)
        self._batch.upload(np.array([(*view, *dusk, side, 0, 0, 0)], np.float32))
