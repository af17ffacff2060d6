"""Soft shadows from the sun, over a square of ground that follows the action."""

import numpy as np
from panda3d.core import (
    BitMask32,
    Camera,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    Point3,
    PTA_LMatrix4f,
    SamplerState,
    Texture,
    Vec3,
)

from fliperama.arrays import Floats, Mask
from fliperama.mesh.transform import Vector
from fliperama.render.display import Display
from fliperama.render.textures import smooth_texture

SEEN_BY_SUN = BitMask32.bit(1)
MAP_SIZE = 2048

_DEPTH = 300


class Sun:
    """The camera of the shadow map. `reach` is half the side of the square that it covers."""

    def __init__(self, root: NodePath, reach: float) -> None:
        self._root, self.reach = root, reach
        self._lens = OrthographicLens()
        self._lens.set_film_size(2 * reach, 2 * reach)
        self._lens.set_near_far(-_DEPTH / 2, _DEPTH / 2)
        camera = Camera("sun", self._lens)
        camera.set_camera_mask(SEEN_BY_SUN)
        self.node = root.attach_new_node(camera)
        self._matrix = PTA_LMatrix4f.empty_array(1)
        root.hide(SEEN_BY_SUN)
        root.set_shader_inputs(sun_matrix=self._matrix, shadow_texel=2 * reach / MAP_SIZE)

    def aim(self, centre: Vector, towards_sun: Vector) -> None:
        """Centre the square of shadows on a point, with the sun in the direction `towards_sun`."""
        self.node.set_pos(0, 0, 0)
        self.node.look_at(Point3(-Vec3(*towards_sun)))
        # Moving by whole texels keeps the edges of shadows from crawling.
        texel = 2 * self.reach / MAP_SIZE
        x, y, z = self.node.get_relative_point(self._root, Point3(*centre))
        self.node.set_pos(self.node, round(x / texel) * texel, y, round(z / texel) * texel)
        self._matrix[0] = self._root.get_mat(self.node) * self._lens.get_projection_mat()

    def covers(self, centres: Floats, radii: Floats) -> Mask:
        """Which of these spheres can throw a shadow into the square."""
        local = np.array(self._root.get_mat(self.node), np.float32)
        aside = np.abs(centres @ local[:3, ::2] + local[3, ::2])
        within: Mask = np.maximum(aside[:, 0], aside[:, 1]) < self.reach + radii
        return within


class ShadowMap:
    """The depth picture that the sun sees. Panda3D's own shadow buffers fail on GLES."""

    def __init__(self, display: Display, root: NodePath, sun: Sun) -> None:
        self._display = display
        wanted = FrameBufferProperties()
        wanted.set_depth_bits(16)
        self._buffer = display.make_buffer((MAP_SIZE, MAP_SIZE), wanted, order=-1)
        self._depths = depths = smooth_texture("shadows")
        depths.setup_2d_texture(
            MAP_SIZE, MAP_SIZE, Texture.T_unsigned_int, Texture.F_depth_component
        )
        depths.set_minfilter(SamplerState.FT_shadow)
        depths.set_magfilter(SamplerState.FT_shadow)
        self._buffer.add_render_texture(
            depths, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth
        )
        self._buffer.set_clear_depth_active(True)
        self._buffer.make_display_region().set_camera(sun.node)
        root.set_shader_input("shadow_map", depths)

    def close(self) -> None:
        self._display.close_buffer(self._buffer)
        self._depths.release_all()  # its stage may linger, and it is the largest thing there
