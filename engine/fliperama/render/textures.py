"""Textures from numpy arrays, and the atlas that packs small pictures into one."""

from collections.abc import Hashable, Mapping

import numpy as np
from panda3d.core import SamplerState, Texture

from fliperama.arrays import Array, Floats

_BGRA = [2, 1, 0, 3]  # the order in which Panda3D keeps a texture's channels


def smooth_texture(name: str) -> Texture:
    texture = Texture(name)
    texture.set_minfilter(SamplerState.FT_linear)
    texture.set_magfilter(SamplerState.FT_linear)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture


def data_texture(name: str, values: Floats, *, gles: bool) -> Texture:
    """A texture of (row, column, 4) numbers for a shader to read.

    On GLES they are half floats, the widest that it can filter.
    """
    texture = smooth_texture(name)
    width = Texture.F_rgba16 if gles else Texture.F_rgba32  # which a CPU reads faster
    texture.setup_2d_texture(values.shape[1], values.shape[0], Texture.T_float, width)
    # On GLES, Panda3D sends a float texture's channels as they lie.
    texture.set_ram_image((values if gles else values[..., _BGRA]).astype(np.float32).tobytes())
    return texture


def texels(picture: Floats) -> Array:
    """Convert RGBA from 0 to 1 to the BGRA bytes that a texture holds."""
    return np.ascontiguousarray((picture[..., _BGRA].clip(0, 1) * 255 + 0.5).astype(np.uint8))


def byte_texture(name: str, pixels: Array) -> Texture:
    """Make a texture from texels, bottom row first.

    It shrinks to the nearest mipmap, which is cheap.
    """
    texture = smooth_texture(name)
    texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    height, width, _ = pixels.shape
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(pixels.reshape(-1))
    return texture


def picture_texture(picture: Floats) -> Texture:
    """Make a texture from an array of premultiplied RGBA, bottom row first."""
    texture = byte_texture("picture", texels(picture))
    texture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    return texture


class Atlas:
    """Up to `capacity` square pictures of one size in one texture, for sprites and particles.

    Pictures are arrays of premultiplied RGBA from 0 to 1, bottom row first.
    """

    # Clear space around each picture, so that the smaller mipmaps do not bleed.
    _GUTTER = 4

    def __init__(self, picture_size: int, capacity: int) -> None:
        self.picture_size = picture_size
        self._columns = int(np.ceil(np.sqrt(capacity)))
        self._side = self._columns * (picture_size + 2 * self._GUTTER)
        self.texture = smooth_texture("atlas")
        self.texture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
        self.texture.setup_2d_texture(
            self._side, self._side, Texture.T_unsigned_byte, Texture.F_rgba8
        )
        self.indices: dict[Hashable, int] = {}
        """Each picture's index, by its name."""
        self.areas = np.zeros((self._columns**2, 4), np.float32)
        """Each picture's place in the texture: left, bottom, width and height, from 0 to 1."""

    @staticmethod
    def of(pictures: Mapping[str, Floats]) -> "Atlas":
        """Make an atlas of these named pictures."""
        atlas = Atlas(len(next(iter(pictures.values()))), len(pictures))
        for name, picture in pictures.items():
            atlas.add(name, picture)
        return atlas

    @property
    def full(self) -> bool:
        return len(self.indices) == len(self.areas)

    def add(self, key: Hashable, picture: Floats) -> int:
        """Add a picture, and return its index."""
        if self.full:
            raise ValueError(f"the atlas holds only {len(self.areas)} pictures")
        if key in self.indices:
            raise ValueError(f"the atlas already has a picture named {key!r}")
        if picture.shape != (shape := (self.picture_size, self.picture_size, 4)):
            raise ValueError(f"{key!r} has the shape {picture.shape}, but the atlas takes {shape}")
        index = self.indices[key] = len(self.indices)
        size, cell = self.picture_size, self._side // self._columns
        bottom, left = (place * cell + self._GUTTER for place in divmod(index, self._columns))
        pixels = np.asarray(self.texture.modify_ram_image(), np.uint8)
        pixels = pixels.reshape(self._side, self._side, 4)
        pixels[bottom : bottom + size, left : left + size] = texels(picture)
        self.areas[index] = np.array([left, bottom, size, size]) / self._side
        return index
