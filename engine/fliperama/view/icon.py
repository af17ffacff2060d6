"""A game's icon, from its file or else drawn in a color of its own."""

import colorsys
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from fliperama.arrays import Array
from fliperama.mesh.color import WHITE, Color, mix
from fliperama.mesh.drawing import Drawing, Gradient
from fliperama.mesh.shapes import polygon, rectangle


def icon_maker(file: Path | None, game_id: str) -> Callable[[int], Array]:
    """A function from a size to RGBA bytes, top row first."""
    return partial(_from_file, file) if file else lambda size: icon_pixels(cube(game_id), size)


def cube(game_id: str) -> Drawing:
    hue = zlib.crc32(game_id.encode()) / 2**32

    def shade(saturation: float, value: float) -> Color:
        return *colorsys.hsv_to_rgb(hue, saturation, value), 1.0

    art, dark = Drawing(), shade(0.8, 0.3)
    art.fill(rectangle((0, 0), (100, 100), 22), Gradient.vertical(50, shade(0.65, 0.95), -50, dark))
    top, left, right, middle, bottom = (0, 34), (-30, 17), (30, 17), (0, 0), (0, -34)
    art.outlined([polygon(top, left, (-30, -17), bottom, (30, -17), right)], WHITE, dark, 3)
    art.fill(polygon(left, (-30, -17), bottom, middle), mix(WHITE, shade(0.7, 0.9), 0.3))
    return art.fill(polygon(middle, bottom, (30, -17), right), mix(WHITE, shade(0.7, 0.7), 0.6))


def icon_pixels(art: Drawing, size: int) -> Array:
    picture = art.rasterize(size)[::-1]
    picture[..., :3] /= np.maximum(picture[..., 3:], 1e-4)  # an icon is not premultiplied
    return np.asarray(picture.clip(0, 1) * 255 + 0.5, np.uint8)


def _from_file(file: Path, size: int) -> Array:
    from fliperama.gltf.images import TextureImage

    return TextureImage(str(file), file.read_bytes()).pixels(square=size)
