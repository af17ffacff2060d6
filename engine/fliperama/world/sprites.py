"""Flat pictures for 2D games. In a 3D one they turn to face the camera."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from os import PathLike
from pathlib import Path

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.color import WHITE
from fliperama.mesh.drawing import Drawing
from fliperama.mesh.material import Bitmap
from fliperama.mesh.model import STILL, Clip
from fliperama.mesh.shapes import oval
from fliperama.mistakes import mistake, shown, told_as_mistakes
from fliperama.world.kinds import Kind
from fliperama.world.pictures import bitmap
from fliperama.world.shapes import Shape
from fliperama.world.vector import Vec3

LARGEST_SIDE = 4000
_DRAWN_SIDE = 384
_HALF = 0.5, 0.5, 0.0


class Sprite(Shape):
    """A picture: a PNG or JPEG file in `assets`, or a function that returns a `mesh.Drawing`.

    It is `height` units high, and as wide as its shape makes it. `pixelated` keeps pixel art sharp.

    A sprite sheet has `frames`: so many in a row, or (columns, rows). It plays them all at `fps`,
    or else the `clips` that `View.animate` asks for, each a list of frames counted from 0.
    """

    def __init__(
        self,
        picture: str | PathLike[str] | Callable[[], Drawing],
        height: float = 1.0,
        *,
        pixelated: bool = False,
        frames: int | tuple[int, int] = 1,
        fps: float = 10.0,
        clips: Mapping[str, Iterable[int]] | None = None,
    ) -> None:
        self._check(height=height, fps=fps)
        self.picture, self.height, self.pixelated = picture, height, pixelated
        self._grid = (frames, 1) if isinstance(frames, int) else tuple(frames)
        if len(self._grid) != 2 or not all(type(n) is int and n > 0 for n in self._grid):
            raise mistake(f"frames is a count, or (columns, rows), not {shown(frames)}")
        count = self._grid[0] * self._grid[1]
        if callable(picture) and count > 1:
            raise mistake("only a sprite from a file can have frames")
        self._clips = tuple(
            (name, tuple(it)) for name, it in (clips or {"all": range(count)}).items()
        )
        self._fps = fps
        for name, numbers in self._clips:
            if not numbers or not all(n in range(count) for n in numbers):
                raise mistake(f"the clip {name!r} needs frames from 0 to {count - 1}: {numbers}")

    def _resolve(
        self, project: Path, drawn: Callable[..., tuple[Kind, float]] | None = None
    ) -> tuple[Kind, Vec3]:
        if callable(self.picture):
            kind, aspect = (drawn or drawn_kind)(self.picture)
        else:
            sheet = bitmap(project, self.picture)
            kind, aspect = _cut(sheet, self.pixelated, self._grid, self._clips, self._fps)
        return kind, Vec3(self.height * aspect, self.height, 1)


class Circle(Shape):
    """A flat disc."""

    def __init__(self, radius: float = 0.5) -> None:
        self._check(radius=radius)
        self.radius = radius

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        return _CIRCLE, Vec3(2 * self.radius, 2 * self.radius, 1)


class Rectangle(Shape):
    """A flat square, or a rectangle of this width and height."""

    def __init__(self, width: float = 1.0, height: float | None = None) -> None:
        self.width, self.height = width, width if height is None else height
        self._check(width=self.width, height=self.height)

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        return _RECTANGLE, Vec3(self.width, self.height, 1)


def _disc() -> Floats:
    return Drawing().fill(oval((0, 0), 1, 128), WHITE).rasterize(_DRAWN_SIDE)


_CIRCLE = Kind("circle", "circle", _HALF, rounded=True, flat=True, pictures=lambda: [_disc()])
_RECTANGLE = Kind("rectangle", "rectangle", _HALF, flat=True, pictures=lambda: [np.ones((1, 1, 4))])


def drawn_kind(draw: Callable[[], Drawing]) -> tuple[Kind, float]:
    """With its width over its height."""
    name = getattr(draw, "__name__", "drawing")
    if not isinstance(drawing := draw(), Drawing) or not drawing.fills:
        raise mistake(f"{name}() must return a mesh.Drawing with a shape, not {shown(drawing)}")
    low, high = drawing.bounds()
    shares = (high - low) / (high - low).max()

    def picture() -> Floats:
        left, bottom = (_DRAWN_SIDE * (1 - shares) / 2).astype(int)
        square = drawing.rasterize(_DRAWN_SIDE)
        return square[bottom : _DRAWN_SIDE - bottom, left : _DRAWN_SIDE - left]

    aspect = round(float(shares[0] / shares[1]), 4)
    return Kind(draw, name, _HALF, flat=True, pictures=lambda: [picture()]), aspect


@lru_cache(maxsize=256)
def _cut(
    sheet: Bitmap,
    pixelated: bool,
    grid: tuple[int, ...],
    clips: tuple[tuple[str, tuple[int, ...]], ...],
    fps: float,
) -> tuple[Kind, float]:
    with told_as_mistakes():
        pixels, (columns, rows) = sheet.decode(), grid
    (height, spare_rows), (width, spare_columns) = map(divmod, pixels.shape[:2], (rows, columns))
    if spare_rows or spare_columns:
        size = f"{pixels.shape[1]}x{pixels.shape[0]} pixels"
        raise mistake(f"{sheet.name} has {size}, which is not {columns} by {rows} equal frames")
    if max(width, height) > LARGEST_SIDE:
        raise mistake(f"{sheet.name} is past a sprite's limit of {LARGEST_SIDE} pixels a side")

    def pictures() -> list[Floats]:
        colors = pixels / np.float32(255)
        colors[..., :3] *= colors[..., 3:]
        cells = colors.reshape(rows, height, columns, width, 4).swapaxes(1, 2)[:, :, ::-1]
        # A large sheet of tiles would not fit a texture at the size of a lone picture.
        side = min(_DRAWN_SIDE, 1500 / (columns * rows) ** 0.5)
        times = max(1, int(side // max(width, height))) if pixelated else 1
        frames = cells.reshape(-1, height, width, 4)
        return list(np.repeat(np.repeat(frames, times, axis=1), times, axis=2))

    strips = tuple((Clip(name, len(it) / fps, STILL.pose), it) for name, it in clips)
    name = Path(sheet.name).stem
    key = sheet, pixelated, grid, clips, fps
    return Kind(key, name, _HALF, flat=True, pictures=pictures, strips=strips), width / height
