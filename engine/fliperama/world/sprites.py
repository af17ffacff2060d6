"""Flat pictures for 2D games. In a 3D one they turn to face the camera."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import numpy as np

from fliperama.arrays import Floats
from fliperama.errors import UserError
from fliperama.mesh.color import WHITE
from fliperama.mesh.drawing import Drawing
from fliperama.mesh.shapes import oval
from fliperama.mistakes import mistake, shown
from fliperama.project_files import find_asset
from fliperama.world.kinds import Kind
from fliperama.world.shapes import Shape
from fliperama.world.vector import Vec3

LARGEST_SIDE = 4000
_DRAWN_SIDE = 384
_HALF = 0.5, 0.5, 0.0


class Sprite(Shape):
    """A picture: a PNG or JPEG file in `assets`, or a function that returns a `mesh.Drawing`.

    It is `height` units high, and as wide as its shape makes it. `pixelated` keeps pixel art sharp.
    """

    def __init__(
        self, picture: str | Callable[[], Drawing], height: float = 1.0, *, pixelated: bool = False
    ) -> None:
        self._check(height=height)
        self.picture, self.height, self.pixelated = picture, height, pixelated

    def resolve(self, project: Path) -> tuple[Kind, Vec3]:
        if callable(self.picture):
            kind, aspect = _drawn(self.picture)
        else:
            path = find_asset(project, self.picture)
            kind, aspect = _read(path, path.stat().st_mtime_ns, self.pixelated)
        return kind, Vec3(self.height * aspect, self.height, 1)


class Circle(Shape):
    """A flat disc."""

    def __init__(self, radius: float = 0.5) -> None:
        self._check(radius=radius)
        self.radius = radius

    def resolve(self, project: Path) -> tuple[Kind, Vec3]:
        return _CIRCLE, Vec3(2 * self.radius, 2 * self.radius, 1)


class Rectangle(Shape):
    """A flat square, or a rectangle of this width and height."""

    def __init__(self, width: float = 1.0, height: float | None = None) -> None:
        self.width, self.height = width, width if height is None else height
        self._check(width=self.width, height=self.height)

    def resolve(self, project: Path) -> tuple[Kind, Vec3]:
        return _RECTANGLE, Vec3(self.width, self.height, 1)


def _disc() -> Floats:
    return Drawing().fill(oval((0, 0), 1, 128), WHITE).rasterize(_DRAWN_SIDE)


_CIRCLE = Kind("circle", "circle", _HALF, rounded=True, picture=_disc)
_RECTANGLE = Kind("rectangle", "rectangle", _HALF, picture=lambda: np.ones((1, 1, 4)))


@lru_cache(maxsize=256)
def _drawn(draw: Callable[[], Drawing]) -> tuple[Kind, float]:
    name = getattr(draw, "__name__", "drawing")
    if not isinstance(drawing := draw(), Drawing) or not drawing.fills:
        raise mistake(f"{name}() must return a mesh.Drawing with a shape, not {shown(drawing)}")
    low, high = drawing.bounds()
    shares = (high - low) / (high - low).max()

    def picture() -> Floats:
        left, bottom = (_DRAWN_SIDE * (1 - shares) / 2).astype(int)
        square = drawing.rasterize(_DRAWN_SIDE)
        return square[bottom : _DRAWN_SIDE - bottom, left : _DRAWN_SIDE - left]

    return Kind(draw, name, _HALF, picture=picture), round(float(shares[0] / shares[1]), 4)


@lru_cache(maxsize=256)
def _read(path: Path, saved_at: int, pixelated: bool) -> tuple[Kind, float]:
    from fliperama.gltf.images import TextureImage  # it loads Panda3D

    try:
        pixels = TextureImage(path.name, path.read_bytes()).pixels()
    except UserError as error:
        raise mistake(str(error)) from None
    height, width, _ = pixels.shape
    if max(width, height) > LARGEST_SIDE:
        raise mistake(f"{path.name} is past a sprite's limit of {LARGEST_SIDE} pixels a side")

    def picture() -> Floats:
        colors = pixels[::-1] / np.float32(255)
        colors[..., :3] *= colors[..., 3:]
        times = max(1, _DRAWN_SIDE // max(width, height)) if pixelated else 1
        return np.repeat(np.repeat(colors, times, axis=0), times, axis=1)

    return Kind((path, saved_at, pixelated), path.stem, _HALF, picture=picture), width / height
