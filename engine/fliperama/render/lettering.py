"""Draws a stage's signs at the window's resolution, over a scene that was drawn smaller."""

from panda3d.core import Camera, NodePath, Texture

from fliperama.render.display import Display
from fliperama.render.programs import Program
from fliperama.render.stage import Stage


class SharpLettering:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._region = display.output.make_display_region()
        self._region.set_active(False)
        self._lent: tuple[Stage, NodePath] | None = None

    def show(self, stage: Stage, depths: Texture | None) -> None:
        """`depths` are the small scene's, by which solids hide signs. With None, it draws none."""
        self._give_back()
        if depths is None:
            return
        lettering, camera = stage.lettering, Camera("lettering", stage.camera.lens)
        lettering.detach_node()
        lettering.set_shader(self._display.shader(Program.SIGN_OVER_SCENE), 1)
        lettering.set_shader_inputs(depths=depths, window=self._display.size)
        lettering.set_depth_test(False)
        camera.set_scene(lettering)
        self._lent = stage, stage.camera.node.attach_new_node(camera)
        self._region.set_camera(self._lent[1])
        self._region.set_active(True)

    def _give_back(self) -> None:
        if self._lent is None:
            return
        (stage, camera), self._lent = self._lent, None
        self._region.set_active(False)
        self._region.set_camera(NodePath())
        camera.remove_node()
        stage.lettering.clear_shader()
        stage.lettering.clear_shader_input("depths")
        stage.lettering.clear_depth_test()
        stage.lettering.reparent_to(stage.root)
