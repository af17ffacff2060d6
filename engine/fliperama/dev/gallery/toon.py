"""A model as the games draw it."""

from dataclasses import replace

import numpy as np
from panda3d.core import DepthTestAttrib

from fliperama.dev.gallery.studio import DYE, Framing
from fliperama.mesh.color import WHITE, rgb
from fliperama.mesh.model import Model
from fliperama.render.crowd import Crowd
from fliperama.render.stage import Stage

_DARK_WIRE, _LIGHT_WIRE = rgb(0x120E24), rgb(0x9FE8FF)


class ToonView:
    """A model on show with toon shading, and perhaps its wireframe."""

    def __init__(self, stage: Stage, model: Model, framing: Framing, *, wireframe: bool) -> None:
        self._model, self._framing = model, framing
        self._crowds = [Crowd(stage, model)]
        if wireframe:
            dark = model.mesh.colors[:, :3].max(axis=1, keepdims=True) < 0.35
            colors = np.where(dark, _LIGHT_WIRE, _DARK_WIRE)
            bare = replace(model.mesh, colors=colors, dye=np.zeros(len(colors)))
            wires = Crowd(stage, replace(model, meshes=bare.unlined().glowing(), materials=()))
            wires.node.set_render_mode_wireframe()
            wires.node.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))
            self._crowds[0].node.set_depth_offset(-1)
            self._crowds.append(wires)

    def pose(self, clip: int, seconds: float) -> None:
        for crowd in self._crowds:
            crowd.draw(
                *self._framing.shift,
                scale=self._framing.scale,
                clip=clip,
                phase=seconds / self._model.clips[clip].seconds % 1,
                tint=WHITE if self._model.flat else DYE,
            )

    def remove(self) -> None:
        for crowd in self._crowds:
            crowd.remove()
