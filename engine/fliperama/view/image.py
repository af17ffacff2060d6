"""A maker's picture in the interface."""

from os import PathLike
from pathlib import Path

from fliperama import identity
from fliperama.mesh.color import WHITE
from fliperama.render.sheet import Cel, Sheet
from fliperama.render.textures import texels
from fliperama.ui.geometry import Size
from fliperama.ui.painter import Painter
from fliperama.ui.widget import Widget
from fliperama.world.sprites import Sprite


class Image(Widget):
    """A picture from `assets` for `View.hud`, `height` dp high."""

    def __init__(
        self, name: str | PathLike[str], height: float = 40, *, pixelated: bool = False
    ) -> None:
        super().__init__()
        project = identity.current().folder or Path()
        kind, (width, height, _) = Sprite(name, height, pixelated=pixelated)._resolve(project)
        pixels = texels(kind.pictures()[0])
        rows, columns, _channels = pixels.shape
        self._sheet = Sheet(Sheet.pack({"": [Cel(pixels, (columns / 2, rows / 2), rows)]}))
        self._size = Size(width, height)

    def content_size(self, available: float) -> Size:
        share = min(1.0, available / self._size.width)
        return Size(self._size.width * share, self._size.height * share)

    def paint(self, painter: Painter) -> None:
        height = self.content_size(self.rect.width).height
        painter.cel(self._sheet, 0, *self.rect.centre, (height, height), WHITE)
