"""A glTF file's textures."""

from weakref import WeakValueDictionary

import numpy as np
from panda3d.core import PNMImage, PNMImageHeader, StringStream, Texture

from fliperama.arrays import Array
from fliperama.errors import UserError
from fliperama.mesh.material import Bitmap

LARGEST_SIDE = 8192
MOST_PIXELS = 2 * LARGEST_SIDE**2
"""For all of a file's textures together. A few bytes of PNG can stand for very many."""
_SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg"}
_ENDINGS = {"png": b"IEND", "jpeg": b"\xff\xd9"}

_bitmaps: WeakValueDictionary[bytes, Bitmap] = WeakValueDictionary()


class TextureImage:
    """A PNG or JPEG image. Its header is checked at once, and its pixels later."""

    def __init__(self, name: str, data: bytes) -> None:
        self.data, self._name = data, name
        kind = next((kind for start, kind in _SIGNATURES.items() if data.startswith(start)), None)
        if kind is None:
            raise UserError(f"{self._name} is neither a PNG nor a JPEG picture")
        self.kind, header = kind, PNMImageHeader()
        if _ENDINGS[kind] not in data or not header.read_header(StringStream(data), f"x.{kind}"):
            raise UserError(f"{self._name} is truncated or damaged")
        if max(header.get_x_size(), header.get_y_size()) > LARGEST_SIDE:
            raise UserError(f"{self._name} is past the limit of {LARGEST_SIDE} pixels a side")
        self.area = header.get_x_size() * header.get_y_size()

    @property
    def bitmap(self) -> Bitmap:
        """The same one for every file that holds this picture, as a kit's pieces do."""
        return _bitmaps.setdefault(self.data, Bitmap(self._name, self.pixels))

    def pixels(self, square: int | None = None) -> Array:
        """RGBA bytes, top row first. With `square`, fitted in so many pixels a side."""
        image, texture = PNMImage(), Texture()
        if not image.read(StringStream(self.data), f"x.{self.kind}"):
            raise UserError(f"{self._name} is truncated or damaged")
        if not image.has_alpha():
            image.add_alpha()
            image.alpha_fill(1)
        image.make_rgb()
        image.set_maxval(255)
        image = _fitted(image, square) if square else image
        texture.set_auto_texture_scale(0)
        texture.load(image)
        rows = np.asarray(texture.get_ram_image(), np.uint8).reshape(image.get_y_size(), -1, 4)
        return rows[::-1, :, [2, 1, 0, 3]]


def _fitted(image: PNMImage, side: int) -> PNMImage:
    scale = side / max(image.get_x_size(), image.get_y_size())
    width, height = (max(1, round(each * scale)) for each in image.get_size())
    scaled, whole = PNMImage(width, height, 4), PNMImage(side, side, 4)
    scaled.quick_filter_from(image)
    whole.copy_sub_image(scaled, (side - width) // 2, (side - height) // 2)
    return whole
