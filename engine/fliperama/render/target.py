"""An offscreen picture that a stage, or a filter, is drawn into."""

from panda3d.core import (
    AntialiasAttrib,
    Camera,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    SamplerState,
    Texture,
)

from fliperama.render.batch import QUAD_CORNERS, QUAD_TRIANGLES, Batch
from fliperama.render.display import Display, Pixels
from fliperama.render.programs import Program
from fliperama.render.stage import Stage
from fliperama.render.textures import smooth_texture


class RenderTarget:
    """An offscreen `texture` that a stage is drawn into. Close it to free its buffer.

    Targets are drawn in `order`, before the window. `depth` gives it the depth buffer that solids
    need.
    """

    def __init__(
        self, display: Display, size: Pixels, order: int, *, depth: bool, multisamples: int = 0
    ) -> None:
        self.size = max(1, size[0]), max(1, size[1])
        self._display = display
        wanted = FrameBufferProperties()
        wanted.set_rgb_color(True)
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24 if depth else 0)
        wanted.set_multisamples(0 if display.gles else multisamples)
        self.buffer = display.make_buffer(self.size, wanted, order)
        self.texture = smooth_texture("target")
        self.buffer.add_render_texture(self.texture, GraphicsOutput.RTM_bind_or_copy)
        self.buffer.set_clear_depth_active(depth)
        self._region = self.buffer.make_display_region()

    def show(self, stage: Stage, pixels_a_dp: float) -> None:
        """Draw this stage from now on. `pixels_a_dp` scales its outlines."""
        stage.fit(self.size, pixels_a_dp)
        stage.root.set_antialias(AntialiasAttrib.M_multisample)
        self.buffer.set_clear_color_active(True)
        self.buffer.set_clear_color(stage.light.sky)
        self._region.set_camera(stage.camera.node)

    def keep_depths(self) -> Texture:
        """Return a texture that will hold its depth buffer. Call it once, before it is drawn."""
        depths = Texture("depths")
        depths.setup_2d_texture(*self.size, Texture.T_unsigned_int, Texture.F_depth_component)
        depths.set_minfilter(SamplerState.FT_nearest)
        depths.set_magfilter(SamplerState.FT_nearest)
        self.buffer.add_render_texture(
            depths, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth
        )
        return depths

    def blur(self, source: Texture, reach: float, *defines: str) -> None:
        """Show another picture, smeared by `reach` of this one's pixels."""
        root = overlay_root()
        quad = fullscreen_quad(self._display, root, Program.BLUR, *defines)
        quad.set_shader_inputs(picture=source, reach=(reach / self.size[0], reach / self.size[1]))
        self._region.set_camera(root.find("camera"))

    def close(self) -> None:
        """Free its buffer."""
        self._display.close_buffer(self.buffer)


def overlay_root() -> NodePath:
    """A scene with a child named "camera", for shaders that place their own vertices."""
    root = NodePath("overlay")
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.attach_new_node(Camera("camera"))
    return root


def fullscreen_quad(display: Display, root: NodePath, program: Program, *defines: str) -> NodePath:
    """A quad over the whole picture."""
    return Batch(root, {"vertex": QUAD_CORNERS}, ()).add_pass(
        QUAD_TRIANGLES, display.shader(program, *defines)
    )
