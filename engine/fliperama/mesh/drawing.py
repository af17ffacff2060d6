"""Flat vector art: painted shapes that become a mesh for the world or pixels for an icon."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.color import Color, color_array
from fliperama.mesh.mesh import Mesh, grid_triangles, join
from fliperama.mesh.polygon import Point, miters, simplified, triangulate
from fliperama.mesh.raster import coverage
from fliperama.mesh.shapes import Shape, grown, moved

# In dp. The light mesh is drawn at half resolution, where this is a third of a pixel.
_TOLERANCE, _LIGHT_TOLERANCE = 0.04, 0.7


@dataclass(frozen=True)
class Gradient:
    """A linear gradient between two points, to fill a shape with."""

    start: Point
    start_color: Color
    end: Point
    end_color: Color

    @staticmethod
    def vertical(top: float, top_color: Color, bottom: float, bottom_color: Color) -> "Gradient":
        """A gradient between two heights."""
        return Gradient((0, top), top_color, (0, bottom), bottom_color)

    def at(self, points: Floats) -> Floats:
        """The color at each of these points."""
        direction = np.subtract(self.end, self.start)
        amount = np.clip((points - self.start) @ direction / (direction @ direction), 0, 1)
        change = np.subtract(self.end_color, self.start_color)
        colors: Floats = self.start_color + amount[..., None] * change
        return colors


Paint = Color | Gradient


@dataclass(frozen=True, eq=False)
class Fill:
    """One painted shape of a drawing, and the joint that moves it."""

    shape: Shape
    paint: Paint
    joint: int = 0

    def colors_at(self, points: Floats) -> Floats:
        if isinstance(self.paint, Gradient):
            return self.paint.at(points)
        return np.broadcast_to(color_array(self.paint), (*points.shape[:-1], 4))


class Drawing:
    """Flat vector art: shapes that are painted in order, for a flat model or an icon.

    The methods that paint return the drawing, so that calls can be chained.
    """

    def __init__(self) -> None:
        self.fills: list[Fill] = []

    def fill(self, shape: Shape, paint: Paint, joint: int = 0) -> "Drawing":
        """Paint a shape over those so far. `joint` moves it when the model is animated."""
        self.fills.append(Fill(shape, paint, joint))
        return self

    def outlined(
        self, shapes: Iterable[Shape], paint: Paint, outline: Color, width: float, joint: int = 0
    ) -> "Drawing":
        """Paint shapes as one body, with one outline of this color and width around them all."""
        shapes = list(shapes)
        self.fills += [Fill(grown(shape, width), outline, joint) for shape in shapes]
        self.fills += [Fill(shape, paint, joint) for shape in shapes]
        return self

    def stamp(
        self, other: "Drawing", at: Point = (0, 0), *, scale: float | Point = 1, turn: float = 0
    ) -> "Drawing":
        """Paint another drawing into this one. `turn` is in degrees, counterclockwise."""
        for fill in other.fills:
            paint = fill.paint
            if isinstance(paint, Gradient):
                start, end = (
                    moved(np.array([point]), at, scale=scale, turn=turn)[0].tolist()
                    for point in (paint.start, paint.end)
                )
                paint = replace(paint, start=tuple(start), end=tuple(end))
            self.fill(moved(fill.shape, at, scale=scale, turn=turn), paint, fill.joint)
        return self

    def bounds(self) -> tuple[Floats, Floats]:
        """The lowest and the highest (x, y) of all its shapes."""
        corners = np.vstack([fill.shape for fill in self.fills])
        return corners.min(axis=0), corners.max(axis=0)

    def rasterize(self, size: int) -> Floats:
        """Render it centred and fitted in a square: premultiplied RGBA, bottom row first."""
        low, high = self.bounds()
        centre, scale = (low + high) / 2, (size - 2) / (high - low).max()
        picture = np.zeros((size, size, 4), np.float32)
        for fill in self.fills:
            corners = (fill.shape - centre) * scale + size / 2
            left, bottom = np.floor(corners.min(axis=0)).astype(int)
            right, top = np.ceil(corners.max(axis=0)).astype(int)
            covered = coverage(corners - (left, bottom), right - left, top - bottom)
            pixels = np.stack(np.meshgrid(np.arange(left, right), np.arange(bottom, top)), axis=-1)
            colors = fill.colors_at((pixels + 0.5 - size / 2) / scale + centre)
            alpha = (colors[..., 3] * covered)[..., None]
            region = picture[bottom:top, left:right]
            region *= 1 - alpha
            region[..., :3] += colors[..., :3] * alpha
            region[..., 3:] += alpha
        return picture

    def mesh(self, tolerance: float = 0.0) -> Mesh:
        """Triangulate it, upright in the XZ plane and facing a camera that looks along Y.

        Outlines may stray by `tolerance`, and whatever is thinner than that is left out.
        """
        fills = (replace(fill, shape=simplified(fill.shape, tolerance)) for fill in self.fills)
        return join(*(_feathered(fill) for fill in fills if len(fill.shape) > 2))

    def meshes(self, dp_a_unit: float = 1.0) -> Callable[[bool], Mesh]:
        """The full and the light mesh for a `Model`, given how many dp a unit covers on screen."""
        return lambda light: self.mesh((_LIGHT_TOLERANCE if light else _TOLERANCE) / dp_a_unit)


def _feathered(fill: Fill) -> Mesh:
    """A fill with a clear fringe of no width, which the shader spreads over one pixel.

    That keeps edges smooth at any size with no multisampling.
    """
    count = len(fill.shape)
    upright = np.zeros((2, count, 3))
    upright[..., ::2] = fill.shape
    spread = np.zeros((2, count, 3))
    spread[1, :, ::2] = miters(fill.shape)
    colors = fill.colors_at(fill.shape) * np.array([[[1, 1, 1, 1]], [[1, 1, 1, 0]]])
    row, column = np.divmod(grid_triangles(2, count + 1), count + 1)
    triangles = np.vstack([triangulate(fill.shape), (row * count + column % count)[:, ::-1]])
    mesh = Mesh.of(upright.reshape(-1, 3), spread.reshape(-1, 3), colors.reshape(-1, 4), triangles)
    return mesh.on(fill.joint)
