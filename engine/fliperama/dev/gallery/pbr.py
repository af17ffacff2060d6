"""A glTF asset lit by simplepbr, in a studio of its own that is copied over the scene."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy as np
import simplepbr
from panda3d.core import (
    AmbientLight,
    CPTA_uchar,
    DirectionalLight,
    LVecBase3f,
    NodePath,
    PTA_LVecBase3f,
    PTA_uchar,
    SamplerState,
    Texture,
)

from fliperama.arrays import Floats
from fliperama.dev.gallery.panda_asset import PandaAsset
from fliperama.dev.gallery.studio import Framing, Orbit, Studio
from fliperama.gltf.asset import Asset
from fliperama.mesh.transform import normalized
from fliperama.render.programs import Program
from fliperama.render.stage import Stage
from fliperama.render.target import RenderTarget, fullscreen_quad

_ORDER = -10
_SUN = (-0.45, -0.6, 0.75)


class PbrStudio:
    """Runs simplepbr, and supplies the task manager and the teardown that it lacks."""

    def __init__(self, over: Stage) -> None:
        self._display = over.display
        self.studio = Studio(over.display, _before_tone_mapping)
        self.lit = self.studio.stage.root.attach_new_node("lit")
        self.lit.set_depth_test(True)
        sun = DirectionalLight("sun")
        sun.set_color((3.2, 3.0, 2.7, 1))
        sun.set_direction(-LVecBase3f(*_SUN))
        self.lit.set_light(self.lit.attach_new_node(sun))
        self._surroundings = _surroundings()
        self._picture = fullscreen_quad(over.display, over.root, Program.COPY)
        self._picture.set_bin("fixed", 10**6)
        self._picture.set_depth_test(False)
        self._picture.hide()
        self._target: RenderTarget | None = None
        self._tasks: list[Callable[[Any], object]] = []

    def draw(self, orbit: Orbit, scale: float) -> None:
        size = round(self._display.size[0] * scale), round(self._display.size[1] * scale)
        orbit.aim(self.studio.stage)
        if self._target is None or self._target.size != size:
            self.close()
            self._open(size)
        for task in self._tasks:
            task(SimpleNamespace(DS_cont=1))

    def close(self) -> None:
        """Free its buffers. It opens again when it is next drawn."""
        if self._target is not None:
            self._display.make_current()
            self._pipeline._filtermgr.cleanup()
            self._pipeline._filtermgr.ignoreAll()
            self._target.close()
            self._picture.hide()
        self._target, self._tasks = None, []

    def _open(self, size: tuple[int, int]) -> None:
        stage = self.studio.stage
        self._target = target = RenderTarget(self._display, size, _ORDER, depth=True)
        target.show(stage, 1)
        stage.build(light_models=False)
        tasks: Any = SimpleNamespace(add=lambda task, name, sort: self._tasks.append(task))
        self._pipeline = simplepbr.init(
            render_node=self.lit,
            window=target.buffer,
            camera_node=stage.camera.node,
            taskmgr=tasks,
            env_map=self._surroundings,
            max_lights=1,  # more, with shadows, crash Mesa's software renderer
            enable_shadows=False,
            use_normal_maps=True,
            use_hardware_skinning=False,
        )
        self._pipeline._filtermgr.buffers[0].set_sort(target.buffer.get_sort() - 1)
        self._picture.set_shader_input("picture", target.texture)
        self._picture.show()


class PbrView:
    """A glTF asset on show in a `PbrStudio`."""

    def __init__(
        self,
        studio: PbrStudio,
        asset: Asset,
        framing: Framing,
        clips: list[str],
        *,
        wireframe: bool,
    ) -> None:
        self._asset, self._nodes = asset, PandaAsset(asset, framing)
        by_name = {animation.name: animation for animation in asset.animations}
        self._animations = [by_name.get(name) for name in clips]
        self._posed: object = None
        root = self._nodes.root
        root.reparent_to(studio.lit)
        if wireframe:
            root.set_render_mode_wireframe()
        for part, node in self._nodes.nodes.items():
            if "KHR_materials_unlit" in asset.material(part).get("extensions", {}):
                _unlight(node)

    def pose(self, clip: int, seconds: float) -> None:
        animation = self._animations[clip] if self._animations else None
        moment = seconds % animation.seconds if animation else 0.0
        if self._posed != (clip, moment):
            self._posed = clip, moment
            self._nodes.pose(self._asset.scene_pose(animation, moment))

    def remove(self) -> None:
        self._nodes.root.remove_node()


def _unlight(node: NodePath) -> None:
    even = AmbientLight("even")
    even.set_color((1.3, 1.3, 1.3, 1))
    node.set_light_off()
    node.set_light(NodePath(even))
    node.set_shader_input("sh_coeffs", PTA_LVecBase3f([LVecBase3f(0)] * 9))


def _before_tone_mapping(colors: Floats) -> Floats:
    """The light that simplepbr's filmic curve turns into these colors."""
    seen = colors[:, :3].clip(0, 0.98)
    a, b, c = 6.2 * (1 - seen), 0.5 - 1.7 * seen, -0.06 * seen
    return np.hstack([(np.sqrt(b * b - 4 * a * c) - b) / (2 * a) + 0.004, colors[:, 3:]])


def _surroundings() -> Any:
    """A sky, a dark floor and two lamps, for metals to mirror."""
    side = 32
    u, v = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    one = np.ones_like(u)
    faces = (one, -v, -u), (-one, -v, u), (u, one, v), (u, -one, -v), (u, -v, one), (-u, -v, -one)
    rays = normalized(np.array(faces).transpose(0, 2, 3, 1))
    light = np.interp(rays[..., 2:], (-0.3, 0.1, 1), (0.05, 0.3, 0.42)) * (1.1, 0.95, 0.9)  # BGR
    for lamp, strength in ((_SUN, 2.0), ((0.8, 0.5, 0.3), 1.2)):
        light += strength * (rays @ normalized(np.array(lamp)) > 0.92)[..., None]
    surroundings = simplepbr.EnvMap.create_empty()
    surroundings.sh_coefficients[0] = LVecBase3f(3.6, 3.7, 4.2)
    surroundings.sh_coefficients[2] = LVecBase3f(0.6, 0.6, 0.7)
    cube = surroundings.filtered_env_map
    cube.setup_cube_map(side, Texture.T_float, Texture.F_rgb16)
    for level in range(side.bit_length()):  # Panda3D cannot shrink a cube of floats itself
        shrunk = light.reshape(6, side >> level, 1 << level, side >> level, 1 << level, 3)
        texels = PTA_uchar()
        texels.set_data(shrunk.mean(axis=(2, 4), dtype=np.float32).tobytes())
        cube.set_ram_mipmap_image(level, CPTA_uchar(texels))
    cube.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    cube.set_magfilter(SamplerState.FT_linear)
    return surroundings
