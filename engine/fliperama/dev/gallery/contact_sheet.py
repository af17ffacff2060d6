"""Every model in one picture, each with its name."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fliperama.app.app import App
from fliperama.app.scene import Scene
from fliperama.dev.gallery.libraries import GROUPS, Library
from fliperama.dev.gallery.studio import DYE, Framing
from fliperama.mesh.color import WHITE, rgb
from fliperama.mesh.drawing import Drawing, Gradient
from fliperama.mesh.model import Model
from fliperama.mesh.shapes import rectangle
from fliperama.render.cameras import OrthographicCamera
from fliperama.render.crowd import Crowd
from fliperama.render.display import Pixels
from fliperama.render.stage import Light, Stage
from fliperama.ui.fonts import BOLD
from fliperama.ui.geometry import Rect, Size
from fliperama.ui.i18n import _
from fliperama.ui.labels import Label
from fliperama.ui.layout import START
from fliperama.ui.screen import Screen
from fliperama.ui.text import TITLE, TextStyle
from fliperama.ui.widget import Widget

# In cells, which are one wide.
_CELL_HEIGHT, _HEADING_HEIGHT, _MARGIN = 1.12, 0.42, 0.12
_CELL_PIXELS, _WIDEST = 170, 3400
_ASPECT = 1.3


def natural_size(libraries: Sequence[Library]) -> Pixels:
    """The picture size at which every name can be read."""
    width, height = _extent(libraries, _columns(libraries, _ASPECT))
    scale = min(_CELL_PIXELS, _WIDEST / width)
    return round(width * scale), round(height * scale)


class ContactSheet(Scene):
    """A scene that shows every model in a grid, with its name."""

    name = "gallery"

    def __init__(self, app: App, libraries: Sequence[Library]) -> None:
        aspect = app.display.size[0] / app.display.size[1]
        columns = _columns(libraries, aspect)
        self._extent = width, height = _extent(libraries, columns)
        camera = OrthographicCamera()
        camera.frame(width / 2, -height / 2, width, height)
        width_dp = min(1.6, app.display.size[0] / width / 110) / app.ui.density
        light = Light(towards_sun=(-0.5, -0.6, 0.65), sky=rgb(0x1A1638), outline_width=width_dp)
        self.stage = Stage(app.display, camera, light)
        tiles = Crowd(self.stage, _tile())
        self._labels: list[tuple[str, Rect, bool]] = []
        centres, top = [], _MARGIN
        for library in libraries:
            models = library.models
            heading = _("{title} · {count} modelos").format(title=library.name, count=len(models))
            self._labels.append(
                (heading, Rect(_MARGIN + 0.05, top, columns, _HEADING_HEIGHT), True)
            )
            top += _HEADING_HEIGHT
            names = sorted(models, key=lambda name: list(GROUPS).index(models.categories[name]))
            for index, name in enumerate(names):
                x, y = _MARGIN + index % columns, top + index // columns * _CELL_HEIGHT
                centres.append((x + 0.5, -y - _CELL_HEIGHT / 2))
                self._labels.append((name, Rect(x + 0.06, y + 0.93, 0.88, 0.14), False))
                model = _pictured(app.display.replacements.of(models.build(name), plain=True))
                Crowd(self.stage, model).draw(
                    x + 0.5, 0, -y - 0.49, tint=WHITE if model.flat else DYE
                )
            top += math.ceil(len(names) / columns) * _CELL_HEIGHT
        across, up = np.array(centres).T
        tiles.draw(across, 10, up)
        app.ui.show(Screen("contact_sheet", self._build, menu=False))

    def _build(self, size: Size) -> Widget:
        width, height = self._extent
        scale = min(size.width / width, size.height / height)
        left, top = (size.width - width * scale) / 2, (size.height - height * scale) / 2
        places: dict[Widget, Rect] = {}
        for text, rect, heading in self._labels:
            label = (
                Label(text, TITLE.at(0.22 * scale), "highlight", align=START, wrap=False)
                if heading
                else Label(text, TextStyle(BOLD, 0.105 * scale), wrap=False)
            )
            places[label] = Rect(*(side * scale for side in rect)).moved(left, top)
        return _FixedLayout(places)


class _FixedLayout(Widget):
    """Places each child at a fixed rectangle, over its cell of the picture."""

    def __init__(self, places: dict[Widget, Rect]) -> None:
        super().__init__(list(places))
        self._places = places

    def arrange(self, rect: Rect) -> None:
        self.rect = rect
        for child, place in self._places.items():
            child.arrange(place)


def _extent(libraries: Sequence[Library], columns: int) -> tuple[float, float]:
    rows = sum(math.ceil(len(library.models) / columns) for library in libraries)
    return columns + 2 * _MARGIN, rows * _CELL_HEIGHT + len(
        libraries
    ) * _HEADING_HEIGHT + 2 * _MARGIN


def _columns(libraries: Sequence[Library], aspect: float) -> int:
    """The number of columns that gives the largest cells in a picture of this shape."""

    def height_needed(columns: int) -> float:
        width, height = _extent(libraries, columns)
        return max(width / aspect, height)

    return min(range(3, 100), key=height_needed)


def _tile() -> Model:
    shape = rectangle((0, 0), (0.95, _CELL_HEIGHT - 0.05), 0.07)
    return Model(
        Drawing().fill(shape, Gradient.vertical(-0.5, rgb(0x33346E), 0.5, rgb(0x6E7FC4))).mesh(),
        flat=True,
    )


def _pictured(model: Model) -> Model:
    """The model turned as the gallery would show it, and scaled to fill a cell."""
    heading, elevation = Framing.of(model.mesh).view
    mesh = model.mesh.placed(heading=-heading).placed(pitch=elevation)
    low, high = Framing.of(mesh)
    scale = 0.8 / max(float((high - low)[[0, 2]].max()), 1e-9)
    return Model(
        replace(
            mesh, positions=(mesh.positions - (low + high) / 2) * scale, joints=0 * mesh.joints
        ),
        flat=model.flat,
    )
