"""A sprite sheet: named strips of pictures of any size, trimmed and packed into one texture."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from fliperama.arrays import Array, Floats
from fliperama.render.textures import byte_texture, texels
from fliperama.system import ANDROID

_WIDTH = 4096  # what every phone can hold
_GUTTER = 4  # clear texels round each picture, so that the smaller mipmaps do not bleed


@dataclass(frozen=True)
class Cel:
    """One picture for a `Sheet`. Its `pixels` are premultiplied BGRA bytes, bottom row first."""

    pixels: Array
    anchor: tuple[float, float]
    """The point that is placed when it is drawn, in pixels from its bottom left."""
    unit: float
    """How many of its pixels make one unit."""

    @staticmethod
    def centred(picture: Floats) -> "Cel":
        """Make a cel from premultiplied RGBA, anchored at its middle and two units high."""
        height, width, _ = picture.shape
        return Cel(texels(picture), (width / 2, height / 2), height / 2).trimmed()

    def trimmed(self) -> "Cel":
        """The same picture without its clear margins."""
        covered = self.pixels.view(np.uint32)[..., 0] != 0
        rows, columns = np.flatnonzero(covered.any(axis=1)), np.flatnonzero(covered.any(axis=0))
        bottom, top, left, right = (*rows[[0, -1]], *columns[[0, -1]]) if len(rows) else (0,) * 4
        pixels = self.pixels[bottom : top + 1, left : right + 1].copy()
        return Cel(pixels, (self.anchor[0] - left, self.anchor[1] - bottom), self.unit)


class Sheet:
    """A sprite sheet: named strips of pictures in one texture, made from `Sheet.pack`'s arrays."""

    def __init__(self, packed: Mapping[str, Array]) -> None:
        starts = np.cumsum(packed["lengths"]) - packed["lengths"]
        self.first: dict[str, int] = dict(
            zip(packed["names"].tolist(), starts.tolist(), strict=True)
        )
        """The number of each strip's first picture."""
        self._lengths = dict(zip(self.first, packed["lengths"].tolist(), strict=True))
        frames = ((name, n) for name, length in self._lengths.items() for n in range(length))
        self.indices: dict[Hashable, int] = {key: index for index, key in enumerate(frames)}
        """Each picture's number, by its strip's name and its place in the strip."""
        self.areas: Floats = packed["areas"].astype(np.float32)
        """For each picture, its place in the texture: left, bottom, width and height, 0 to 1."""
        self.boxes: Floats = packed["boxes"].astype(np.float32)
        """For each picture, in units: its middle, from its anchor, and its width and height."""
        self.texture = byte_texture("sheet", packed["pixels"])
        # A phone drops the OpenGL context in the background, and uploads everything again.
        self.texture.set_keep_ram_image(ANDROID)

    @staticmethod
    def pack(strips: Mapping[str, Sequence[Cel]]) -> dict[str, Array]:
        """Pack named strips of cels into the arrays that a `Sheet` takes, which can be cached."""
        cels = [cel for strip in strips.values() for cel in strip]
        sizes = np.array([cel.pixels.shape[1::-1] for cel in cels])
        if (widest := sizes[:, 0].max()) > (room := _WIDTH - 2 * _GUTTER):
            raise ValueError(f"a picture is {widest} pixels wide, and a sheet holds at most {room}")
        corners = np.zeros_like(sizes)
        x, y, shelf = _WIDTH, _GUTTER, 0
        for index in np.argsort(-sizes[:, 1], kind="stable"):
            width, height = sizes[index] + _GUTTER
            if x + width > _WIDTH:
                x, y, shelf = _GUTTER, y + shelf, height
            corners[index] = x, y
            x += width
        pixels = np.zeros((-(-(y + shelf) // 64) * 64, _WIDTH, 4), np.uint8)
        for cel, (x, y), (width, height) in zip(cels, corners, sizes, strict=True):
            pixels[y : y + height, x : x + width] = cel.pixels
        # A clear texel on each side lets the edge fade out rather than be cut.
        anchors = np.array([cel.anchor for cel in cels])
        units = np.array([[cel.unit] for cel in cels])
        return {
            "pixels": pixels,
            "names": np.array(list(strips)),
            "lengths": np.array([len(strip) for strip in strips.values()]),
            "areas": np.hstack([corners - 1, sizes + 2]) / np.tile(pixels.shape[1::-1], 2),
            "boxes": np.hstack([sizes / 2 - anchors, sizes + 2]) / units,
        }

    def bounds(self, name: str, frames: int = 1) -> tuple[float, float, float, float]:
        """Left, bottom, right and top of a strip's first frames, in units from its anchor."""
        if not 0 < frames <= self._lengths[name]:
            raise ValueError(f"{name!r} has {self._lengths[name]} frames, not {frames}")
        boxes = self.boxes[self.first[name] :][:frames]
        left, bottom = (boxes[:, :2] - boxes[:, 2:] / 2).min(axis=0).tolist()
        right, top = (boxes[:, :2] + boxes[:, 2:] / 2).max(axis=0).tolist()
        return left, bottom, right, top
