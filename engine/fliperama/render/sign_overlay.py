"""Draws a stage's signs at the window's resolution, over a scene that was drawn smaller."""

from panda3d.core import Camera, NodePath, Texture

from fliperama.render.display import Display
from fliperama.render.programs import Program
from fliperama.render.stage import Stage


class SignOverlay:
    """Takes the signs out of a stage, and draws them straight into the window."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._region = display.output.make_display_region()
        self._region.set_active(False)
        self._taken: tuple[Stage, NodePath] | None = None

    def show(self, stage: Stage, depths: Texture | None) -> None:
        """Draw this stage's signs, hidden where the scene's `depths` are nearer.

        With None, the stage draws them itself.
        """
        self._restore()
        if depths is None:
            return
        signs, camera = stage.signs, Camera("signs", stage.camera.lens)
        signs.detach_node()
        signs.set_shader(self._display.shader(Program.SIGN_OVER_SCENE), 1)
        signs.set_shader_inputs(depths=depths, window=self._display.size)
        signs.set_depth_test(False)
        camera.set_scene(signs)
        self._taken = stage, stage.camera.node.attach_new_node(camera)
        self._region.set_camera(self._taken[1])
        self._region.set_active(True)

    def _restore(self) -> None:
        if self._taken is None:
            return
        (stage, camera), self._taken = self._taken, None
        self._region.set_active(False)
        self._region.set_camera(NodePath())
        camera.remove_node()
        stage.signs.clear_shader()
        stage.signs.clear_shader_input("depths")
        stage.signs.clear_depth_test()
        stage.signs.reparent_to(stage.root)
