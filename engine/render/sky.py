"""A sky that runs from the fog's colour at the horizon to its own overhead."""

from panda3d.core import Vec3

from engine.mesh.colour import CLEAR, Colour
from engine.mesh.transform import Vector
from engine.render.programs import Program
from engine.render.stage import Stage
from engine.render.target import cover


class Sky:
    """For a perspective camera."""

    def __init__(self, stage: Stage, zenith: Colour) -> None:
        self._quad = cover(stage.display, stage.root, Program.SKY)
        self._quad.set_bin("fixed", -2)  # after the solids, which spare it their pixels
        self._quad.set_depth_write(False)
        self.set(zenith)

    def set(
        self,
        zenith: Colour,
        *,
        stars: float = 0.0,
        disc: Vector = (0, 0, -1),
        disc_radius: float = 0.045,
        disc_colour: Colour = CLEAR,
    ) -> None:
        """`disc` points at the sun or the moon; its colour's alpha is the strength of its halo."""
        self._quad.set_shader_inputs(
            zenith=(*zenith[:3], stars),
            disc=(*Vec3(*disc).normalized(), disc_radius),
            disc_colour=disc_colour,
        )
