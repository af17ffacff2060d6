"""The window, or an offscreen stand-in for it, and its OpenGL context."""

import os
import sys
import time
from collections.abc import Collection
from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

from panda3d.core import (
    DisplayRegion,
    EventQueue,
    FrameBufferProperties,
    GeomNode,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    PandaNode,
    PNMImage,
    RenderState,
    Shader,
    StringStream,
    Texture,
    TransformState,
    WindowProperties,
    load_prc_file_data,
)

from fliperama import identity
from fliperama.errors import UserError
from fliperama.files import replace_file
from fliperama.gltf.replacements import Replacements
from fliperama.mesh.material import Bitmap, ShaderCode
from fliperama.render.compiling import compiled, makers_error
from fliperama.render.driver_memory import check_driver_memory
from fliperama.render.mesa import tune_software_rendering
from fliperama.render.programs import Program, Variant
from fliperama.render.window_manager import WindowManager, window_manager

Pixels = tuple[int, int]
"""A width and a height in pixels."""

DEFAULT_SIZE: Pixels = (1280, 720)

_CONFIG = """
gl-version 3 2
textures-power-2 none
# On ARM the cache's hash collides for negative coordinates, and moving a node costs far more.
transform-cache false
# Nothing is loaded from model files, so nothing belongs in the user's cache folder.
model-cache-dir
# A display that fails to open is explained in our own words.
notify-level-display fatal
notify-level-glgsg error
notify-level-device fatal
print-pipe-types false
"""

_CENTERED = -2, -2
_ICON_SIZE = 64
_CLOSE_REQUEST = "close-request"
_SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_NEEDS_NO_OPENGL = "`sim` and `replay --verify` still work"


class Display:
    """A window, or an offscreen picture, with its own OpenGL context.

    `origin` places the window, which is otherwise centered. `gles` asks for OpenGL ES. `data_dir`
    is where a player's replacement models are sought. Several displays can be open at once, if
    they use the same renderer.
    """

    def __init__(
        self,
        size: Pixels | None = None,
        *,
        origin: Pixels | None = None,
        fullscreen: bool = False,
        offscreen: bool = False,
        gles: bool = False,
        data_dir: Path | None = None,
    ) -> None:
        load_prc_file_data("fliperama", _CONFIG)
        # Unless told, Panda3D would take an unset DISPLAY for ":0", which may be someone else's.
        load_prc_file_data("fliperama", f"display {os.environ.get('DISPLAY') or 'none'}")
        tune_software_rendering()
        check_driver_memory()
        self.gles = gles
        self.replacements = Replacements(data_dir)
        self.frames_drawn = 0
        self._probe: DisplayRegion | None = None
        # An engine draws and closes all of its outputs together, so each display has its own.
        self.engine = GraphicsEngine()
        self.shaders: dict[Variant, Shader] = {}
        self.textures: WeakKeyDictionary[Bitmap, dict[object, Texture]] = WeakKeyDictionary()
        self._windowed_size, self._windowed_origin = size or DEFAULT_SIZE, origin or _CENTERED
        self._wants_fullscreen = fullscreen and not offscreen
        self.output = self._open_offscreen() if offscreen else self._open_window(size, fullscreen)
        self.window = self.output if isinstance(self.output, GraphicsWindow) else None
        self.manager: WindowManager | None = None
        if self.window is not None:
            self.window.set_close_request_event(_CLOSE_REQUEST)
            self.manager = window_manager(self.window)
            if icon := identity.current().icon:
                self.manager.set_icon(icon(_ICON_SIZE))
            if not self.manager.is_on_screen():  # its monitor has been unplugged
                self._windowed_origin = _CENTERED
                self.window.request_properties(self._shape(self.window.get_pipe(), self.fullscreen))
        self.output.disable_clears()  # the scene is copied over all of it
        self.renderer = self.output.get_gsg().get_driver_renderer()

    @property
    def size(self) -> Pixels:
        """Its width and height in pixels."""
        return max(1, self.output.get_x_size()), max(1, self.output.get_y_size())

    @property
    def software(self) -> bool:
        """Whether the CPU does the drawing."""
        return any(name in self.renderer.lower() for name in _SOFTWARE_RENDERERS)

    @property
    def closed(self) -> bool:
        """Whether the system or `close` has closed it."""
        return self.engine.is_empty() or (self.window is not None and self.window.is_closed())

    @property
    def focused(self) -> bool:
        active = self.window is None or self.window.get_properties().get_foreground()
        return active and not self.minimized

    @property
    def minimized(self) -> bool:
        return self.window is not None and self.window.get_properties().get_minimized()

    def take_close_request(self) -> bool:
        """Whether the player has asked to close the window since the last call."""
        queue, asked = EventQueue.get_global_event_queue(), False
        while self.window is not None and not queue.is_queue_empty():
            asked |= queue.dequeue_event().get_name() == _CLOSE_REQUEST
        return asked

    @property
    def fullscreen(self) -> bool:
        return self.window is not None and self.window.is_fullscreen()

    @property
    def shape(self) -> WindowProperties | None:
        """The window's properties as Panda3D knows them, to tell when they change."""
        return None if self.window is None else self.window.get_properties()

    def shader(self, program: Program, *defines: str, codes: tuple[ShaderCode, ...] = ()) -> Shader:
        """A program's shader, made on first use. `defines` are names beyond its own.

        With a maker's `codes` it is compiled now, and a fault in them raises `GameError`.
        """
        if (variant := Variant(program, defines, codes)) in self.shaders:
            return self.shaders[variant]
        sources = variant.sources(gles=self.gles)
        if codes:
            self.make_current()
            shader, complaint = compiled(self.output, *sources)
            if complaint:
                raise makers_error(codes, complaint)
        else:
            shader = Shader.make(Shader.SL_GLSL, *sources)
        self.shaders[variant] = shader
        return shader

    def make_buffer(
        self, size: Pixels, wanted: FrameBufferProperties, order: int
    ) -> GraphicsOutput:
        """Make an offscreen buffer. Buffers are drawn in `order`, all before the window."""
        shape = WindowProperties()
        shape.set_size(*size)
        host, flags = self.output, GraphicsPipe.BF_refuse_window
        buffer = self.engine.make_output(
            host.get_pipe(), "buffer", order - 100, wanted, shape, flags, host.get_gsg(), host
        )
        if buffer is None:
            raise UserError(f"OpenGL cannot draw a picture of {size[0]}x{size[1]} pixels")
        buffer.disable_clears()
        return buffer

    def close_buffer(self, buffer: GraphicsOutput) -> None:
        """Free a buffer from `make_buffer`."""
        self.make_current()
        self.engine.remove_window(buffer)

    def make_current(self) -> None:
        """Select this display's OpenGL context. Do so before removing any of its buffers.

        Panda3D deletes a buffer's objects, by number, from whichever context was used last.
        """
        if not self.closed:
            self.finish_drawing()  # Python has no other way to begin a frame

    def set_fullscreen(self, fullscreen: bool) -> None:
        if self.window is None or fullscreen == self._wants_fullscreen:
            return
        if fullscreen and self.manager:
            self._windowed_size, self._windowed_origin = self.size, self.manager.origin()
        self._wants_fullscreen = fullscreen
        self.window.request_properties(self._shape(self.window.get_pipe(), fullscreen))

    def fullscreen_failed(self) -> bool:
        """Whether fullscreen was asked for, and the system has left it a window."""
        if self.window is None or not self._wants_fullscreen or self.fullscreen or self.minimized:
            return False
        return not self.window.get_requested_properties().has_fullscreen()

    def time_swap(self) -> float:
        """Show the last frame, and return the seconds that this waited for the screen's refresh."""
        self.finish_drawing()  # or a slow GPU would pass for waiting
        started, started_cpu = time.perf_counter(), time.thread_time()
        self.engine.flip_frame()
        return max(0.0, time.perf_counter() - started - (time.thread_time() - started_cpu))

    def draw(self) -> None:
        """Draw one frame: every active buffer, then the window."""
        self.engine.render_frame()
        check_driver_memory()
        self.frames_drawn += 1
        RenderState.garbage_collect()
        TransformState.garbage_collect()

    def draw_alone(self, buffer: GraphicsOutput | None) -> None:
        """Draw one buffer now, and leave the window as it is. With None, only take its events."""
        others = [each for each in self.engine.get_windows() if each != buffer and each.is_active()]
        for output in others:
            output.set_active(False)
        self.engine.render_frame()
        for output in others:
            output.set_active(True)
        RenderState.garbage_collect()
        TransformState.garbage_collect()

    def free_unused(self) -> None:
        """Free a discarded stage's textures, which Panda3D's cache of render states keeps alive."""
        RenderState.clear_cache()

    def finish_drawing(self) -> None:
        """Wait until OpenGL has finished drawing the last frame."""
        self._probe = self._probe or self.output.make_display_region(0, 0, 0, 0)
        self._probe.set_active(False)
        self._probe.set_dimensions(0, 1.5 / self.size[0], 0, 1.5 / self.size[1])
        self._probe.get_screenshot()

    def draw_calls(self, apart_from: Collection[DisplayRegion] = ()) -> int:
        """Count the last frame's draw calls after culling, over every active buffer."""
        graphs = (
            region.make_cull_result_graph()
            for output in self.engine.get_windows()
            if output.is_active()
            for region in output.get_active_display_regions()
            if region not in apart_from
        )
        return sum(_count_geoms(graph) for graph in graphs if graph is not None)

    def save_screenshot(self, path: Path) -> None:
        """Write the last frame to a PNG file."""
        image, png = PNMImage(), StringStream()
        self.output.get_screenshot(image)
        image.remove_alpha()
        image.write(png, "screenshot.png")
        replace_file(path, png.get_data())

    def close(self) -> None:
        """Close the window and its buffers. Other displays are not affected."""
        self.make_current()
        manager, self.manager = self.manager, None
        if manager:
            manager.close()
        self.engine.remove_all_windows()

    def _shape(self, pipe: GraphicsPipe, fullscreen: bool) -> WindowProperties:
        desktop = pipe.get_display_width(), pipe.get_display_height()
        shape = WindowProperties()
        shape.set_fullscreen(fullscreen)
        shape.set_size(*(desktop if fullscreen else self._windowed_size))
        if not fullscreen:
            shape.set_origin(*self._windowed_origin)
        return shape

    def _open_window(self, size: Pixels | None, fullscreen: bool) -> GraphicsOutput:
        pipe = self._pipe("pandagles2" if self.gles else "pandagl")
        if pipe is None or not pipe.get_supported_types() & GraphicsPipe.OT_window:
            raise self._no_window()
        self._windowed_size = size or _comfortable_size(pipe)
        for attempt in dict.fromkeys((fullscreen, False)):
            shape = self._shape(pipe, attempt)
            shape.set_title(identity.current().name)
            if window := self._open(pipe, shape, GraphicsPipe.BF_require_window):
                return window
        raise self._no_opengl()

    def _open_offscreen(self) -> GraphicsOutput:
        shape = WindowProperties()
        shape.set_size(*self._windowed_size)
        for module in ("pandagles2",) if self.gles else ("p3headlessgl", "pandagl"):
            pipe = self._pipe(module)
            if pipe and (buffer := self._open(pipe, shape, GraphicsPipe.BF_refuse_window)):
                return buffer
        raise self._no_opengl()

    def _pipe(self, module: str) -> GraphicsPipe | None:
        pipe = _make_pipe(module) if module == "pandagl" else _shared_pipe(module)
        if pipe is None and self.gles:
            raise UserError(
                "--gles needs Panda3D's pandagles2 renderer and the system's OpenGL ES library "
                "(Debian: libgles2 libegl1), and they did not load. Play without --gles"
            )
        return pipe if pipe is not None and pipe.is_valid() else None

    def _open(
        self, pipe: GraphicsPipe, shape: WindowProperties, flags: int
    ) -> GraphicsOutput | None:
        wanted = FrameBufferProperties()
        wanted.set_rgb_color(True)
        on_screen = flags == GraphicsPipe.BF_require_window
        wanted.set_rgba_bits(8, 8, 8, 0 if on_screen else 8)  # GLES reads back only with alpha
        wanted.set_back_buffers(int(on_screen))
        flags |= GraphicsPipe.BF_fb_props_optional
        output = self.engine.make_output(pipe, "main", 0, wanted, shape, flags)
        if output is None:
            return None
        self.engine.open_windows()
        if output.is_valid() and (gsg := output.get_gsg()):
            version = gsg.get_driver_version_major(), gsg.get_driver_version_minor()
            if version >= ((3, 0) if self.gles else (3, 2)):
                return output
        self.engine.remove_window(output)
        return None

    def _no_window(self) -> UserError:
        if sys.platform != "linux":
            return self._no_opengl()
        return UserError(
            "no display to open a window on: DISPLAY must name a running X11 or XWayland server, "
            "and libGL must be installed (Debian: libgl1). `--screenshot FILE`, `bench`, "
            f"{_NEEDS_NO_OPENGL}"
        )

    def _no_opengl(self) -> UserError:
        return UserError(
            f"no usable {'OpenGL ES 3.0' if self.gles else 'OpenGL 3.2'} was found. Update the "
            "graphics driver; with no GPU, install Mesa (Debian: libgl1 libegl1 libgl1-mesa-dri "
            f"libegl-mesa0). {_NEEDS_NO_OPENGL}"
        )


def _make_pipe(module: str) -> GraphicsPipe | None:
    return GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)


# Freeing an EGL pipe ends EGL for every display of the process, so these are kept and shared.
_shared_pipe = cache(_make_pipe)


def _comfortable_size(pipe: GraphicsPipe) -> Pixels:
    """The default size, grown on a dense desktop and shrunk on a small one."""
    width, height = pipe.get_display_width(), pipe.get_display_height()
    scale = min(max(1, height / 1080), width / DEFAULT_SIZE[0], height / DEFAULT_SIZE[1]) or 1
    return round(DEFAULT_SIZE[0] * scale), round(DEFAULT_SIZE[1] * scale)


def _count_geoms(node: PandaNode) -> int:
    own = node.get_num_geoms() if isinstance(node, GeomNode) else 0
    return own + sum(map(_count_geoms, node.get_children()))
