"""A stage: what is drawn, the camera that sees it, and the light."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from panda3d.core import BitMask32, NodePath, PTA_float, Vec3

from fliperama.arrays import Floats
from fliperama.mesh.color import BLACK, Color, rgb
from fliperama.mesh.lamp import Lamp
from fliperama.mesh.material import ShaderCode
from fliperama.mesh.transform import Vector
from fliperama.render.cameras import Camera
from fliperama.render.display import Display, Pixels
from fliperama.render.lamps import LampInputs
from fliperama.render.shadows import Sun

SEEN_BY_CAMERA = BitMask32.bit(0)


@dataclass(frozen=True)
class Light:
    """A stage's lighting, outlines, background and fog."""

    towards_sun: Vector = (-0.45, -0.6, 0.75)
    """The direction from the ground to the sun."""
    sun: Color = (1.06, 1.02, 0.95, 1)
    """The color of the light on faces that the sun reaches."""
    shade: Color = (0.56, 0.58, 0.8, 1)
    """The color of the light on faces in the shade."""
    rim: Color = (0.2, 0.14, 0.06, 1)
    """The color of the glow along a solid's edges."""
    outline: Color = rgb(0x120E24)
    """The color of outlines."""
    outline_width: float = 1.8
    """The width of outlines, in dp."""
    lamps: Color = (1.0, 0.86, 0.5, 0.0)
    """The color of a mesh's lamps. Its alpha is how far they are on."""
    sky: Color = BLACK
    """The background, and the color of the fog."""
    fog: tuple[float, float] = (1e5, 2e5)
    """The distances at which fog begins and at which it hides everything."""


class Detail(NamedTuple):
    """The level of detail at which a stage's members are built."""

    light_models: bool
    sun_shadows: bool
    lamps: bool = False
    bloom: bool = False


class Drawable(Protocol):
    """A member of a stage, whose geometry depends on the level of detail."""

    def build(self, detail: Detail) -> None: ...


class Stage:
    """A 3D or 2D scene to draw: its camera, its light, and the crowds and sprites put on it.

    Flat art and sprites are painted in the order in which they were put on the stage.
    """

    def __init__(self, display: Display, camera: Camera, light: Light | None = None) -> None:
        self.display = display
        self.root = NodePath("stage")
        """The Panda3D node that holds everything on the stage."""
        self.anchor = self.root
        """The node in whose coordinates the rules' world is drawn."""
        self.root.set_depth_test(False)  # until a solid comes: flat art alone is cheaper without
        self._attach(camera)
        self.signs = self.root.attach_new_node("signs")
        """The parent of all signs. They are drawn apart when the scene is at a low resolution."""
        self._last_order = 0
        self._built: dict[Drawable, Detail | None] = {}
        self.sun: Sun | None = None
        self.detail = Detail(light_models=False, sun_shadows=False)
        self.pixels_high = 1
        self.cullers: list[Callable[[], None]] = []
        """Each chooses what a member draws, once the camera is in place."""
        self.culls = False
        """Whether `cull` is called before each frame."""
        self.frustum: tuple[Floats, float] = np.zeros((5, 4)), 0.0
        """For cullers: planes of the four sides and of depth, and pixels a unit at depth 1."""
        self.eye: Floats = np.zeros((3, 1))
        self._measured_for: object = None
        self.glows = False
        """Whether anything on it has an emission, which blooms at high quality."""
        self.effect: ShaderCode | None = None
        """A function of the finished picture."""
        self.lamps_at_low = True
        """Whether lamps shine at low quality. With no GPU, even one slows every pixel."""
        self._lamps: LampInputs | None = None
        self._seconds = PTA_float.empty_array(1)
        self.root.set_shader_input("stage_seconds", self._seconds)
        self.root.set_shader_inputs(
            floor_height=0.0, fliperama_emission=(0, 0, 0, 0), fliperama_finish=(1, 1, 1, 0)
        )
        self.set_light(light or Light())

    @property
    def has_solids(self) -> bool:
        """Whether anything on it needs the depth test."""
        return self.root.get_depth_test()

    def set_camera(self, camera: Camera) -> None:
        """See it through another camera from now on."""
        camera.fit(self.camera.aspect)
        self.camera.node.detach_node()
        self._attach(camera)

    def _attach(self, camera: Camera) -> None:
        self.camera = camera
        camera.node.reparent_to(self.root)
        camera.node.node().set_camera_mask(SEEN_BY_CAMERA)

    def set_time(self, seconds: float) -> None:
        """Set the clock that animates instances drawn as `playing`."""
        self._seconds[0] = seconds

    def set_light(self, light: Light) -> None:
        """Change the lighting, outlines, background and fog."""
        self.light = light
        self.root.set_shader_inputs(
            sun_direction=Vec3(*light.towards_sun).normalized(),
            sun_color=light.sun[:3],
            shade_color=light.shade[:3],
            rim_color=light.rim[:3],
            ink=(*light.outline[:3], light.outline_width),
            fog_color=light.sky[:3],
            fog_range=light.fog,
            lamp_color=light.lamps,
        )
        self.signs.set_shader_input("fog_range", light.fog)

    def fit(self, size: Pixels, pixels_a_dp: float) -> None:
        """Prepare to be drawn into a picture of this size."""
        self.camera.fit(size[0] / size[1])
        self.pixels_high = size[1]
        self.root.set_shader_input("pixel", (2 / size[0], 2 / size[1], pixels_a_dp))

    def add(self, member: Drawable) -> None:
        """Register a member, for `build` to give it its geometry."""
        self._built[member] = None

    def remove(self, member: Drawable) -> None:
        del self._built[member]

    def build(self, *, light_models: bool, sun_shadows: bool = False, bloom: bool = False) -> None:
        """Give each member its geometry, unless it has that level of detail already."""
        lamps = self._lamps is not None and (self.lamps_at_low or not light_models)
        self.detail = detail = Detail(light_models, sun_shadows, lamps, bloom)
        for member, built in self._built.items():
            if built != detail:
                member.build(detail)
                self._built[member] = detail

    def cull(self) -> None:
        """Have large crowds leave out what the camera cannot see, and lighten what is small."""
        self.culls = True
        if self.cullers:
            self._measure_view()
        for cull in self.cullers:
            cull()

    def _measure_view(self) -> None:
        camera = self.camera
        view = self.root.get_mat(camera.node) * camera.lens.get_projection_mat()
        if (view, self.pixels_high) == self._measured_for:
            return
        self._measured_for, to_film = (view, self.pixels_high), np.array(view).T
        sides = to_film[3] + np.concatenate([to_film[:2], -to_film[:2]])
        sides /= np.sqrt(np.square(sides[:, :3]).sum(axis=1, keepdims=True))
        zoom = math.hypot(*to_film[1, :3].tolist()) * self.pixels_high / 2
        self.frustum = np.concatenate([sides, to_film[3:]]).astype(np.float32), zoom
        self.eye = np.array(camera.node.get_pos(self.root))[:, None]

    def set_lamps(self, lamps: Sequence[Lamp], near: Vector) -> None:
        """Light solids with the eight of these that are nearest to a point."""
        if lamps and self._lamps is None:
            self._lamps = LampInputs(self.root)
        if self._lamps:
            self._lamps.choose(lamps, near)

    def cast_shadows(self, reach: float) -> Sun:
        """Turn on the sun's shadows, if the quality has them, within `reach` units of a point.

        Aim the result at that point every frame.
        """
        self.sun = Sun(self.root, reach)
        return self.sun

    def next_order(self) -> int:
        """A painting order that lies over all that were given out before."""
        self._last_order += 1
        return self._last_order
