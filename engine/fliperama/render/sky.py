"""A sky that runs from the fog's color at the horizon to its own overhead."""

from panda3d.core import Texture, Vec3

from fliperama.mesh.color import CLEAR, Color
from fliperama.mesh.transform import Vector
from fliperama.render.programs import Program
from fliperama.render.stage import Stage
from fliperama.render.target import fullscreen_quad


class Sky:
    """A sky for a perspective camera, from the fog's color at the horizon to `zenith` overhead."""

    def __init__(self, stage: Stage, zenith: Color) -> None:
        self.node = fullscreen_quad(stage.display, stage.root, Program.SKY)
        self.node.set_bin("fixed", -2)  # after the solids, which spare it their pixels
        self.node.set_depth_write(False)
        self._display = stage.display
        self.set(zenith)

    def set_panorama(self, texture: Texture | None) -> None:
        """Show a picture of all directions in its place, with +Y in the middle, or stop to."""
        self.node.set_shader(self._display.shader(Program.SKY, *["PANORAMA"] * bool(texture)))
        if texture:
            self.node.set_shader_input("panorama", texture)

    def set(
        self,
        zenith: Color,
        *,
        stars: float = 0.0,
        disc: Vector = (0, 0, -1),
        disc_radius: float = 0.045,
        disc_color: Color = CLEAR,
    ) -> None:
        """Change the sky's color, the brightness of its `stars`, and its sun or moon.

        `disc` points at the sun or the moon; its color's alpha is the strength of its halo.
        """
        self.node.set_shader_inputs(
            zenith=(*zenith[:3], stars),
            disc=(*Vec3(*disc).normalized(), disc_radius),
            disc_color=disc_color,
        )
