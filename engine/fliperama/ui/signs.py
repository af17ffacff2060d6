"""Crisp text that stands in the 3D world: numbers on gates, names on buildings."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from panda3d.core import Texture

from fliperama.arrays import Floats
from fliperama.mesh.color import CLEAR, WHITE, Color
from fliperama.mesh.transform import Vector
from fliperama.render.batch import QUAD_CORNERS, QUAD_TRIANGLES, Batch, paint_in_order
from fliperama.render.programs import Program
from fliperama.render.stage import Stage
from fliperama.ui.text import NUMBER

_COLUMNS = ("i_rect", "i_area", "i_place", "i_color", "i_outline", "i_style")
_STYLE = NUMBER.at(1)


class Sign(NamedTuple):
    """One text for `Signs` to draw in the 3D world."""

    text: str
    at: Vector
    """Where its middle is."""
    size: float
    """The height of an em, in world units."""
    color: Color = WHITE
    outline: Color = CLEAR
    heading: float | None = None
    """Its turn about Z in radians, facing -Y at 0. With None it turns to the camera."""
    max_width: float = 1e9
    """The width, in world units, to which longer text shrinks."""


class Signs:
    """Draws text in the 3D world, in one draw call. Solids hide it, unless it is `on_top`."""

    def __init__(self, stage: Stage, *, on_top: bool = False) -> None:
        self._stage, self._on_top = stage, on_top
        self._order = stage.next_order()
        self._batches: dict[Texture, Batch] = {}

    def draw(self, signs: Iterable[Sign]) -> None:
        """Show these until the next call, later ones over earlier ones."""
        pages: dict[Texture, list[tuple[Floats, tuple[float, ...]]]] = {
            page: [] for page in self._batches
        }
        for sign in signs:
            text = _STYLE.layout(sign.text)
            size = min(sign.size, sign.max_width / max(text.width, 1e-6))
            place = size, text.width / 2, text.height / 2, *sign.at, sign.heading or 0
            row = *place, *sign.color, *sign.outline, sign.heading is None, self._on_top, 0, 0
            for page, quads in text.quads:
                pages.setdefault(page, []).append((quads, row))
        for page, entries in pages.items():
            self._batch(page).upload(_instances(entries))

    def _batch(self, page: Texture) -> Batch:
        if page not in self._batches:
            batch = self._batches[page] = Batch(
                self._stage.signs, {"vertex": QUAD_CORNERS}, _COLUMNS
            )
            glyphs = batch.add_pass(QUAD_TRIANGLES, self._stage.display.shader(Program.SIGN))
            glyphs.set_shader_input("picture", page)
            paint_in_order(glyphs, self._order)
            if self._on_top:
                glyphs.set_depth_test(False)
        return self._batches[page]


def _instances(entries: list[tuple[Floats, tuple[float, ...]]]) -> Floats:
    if not entries:
        return np.empty((0, 4 * len(_COLUMNS)), np.float32)
    quads, rows = zip(*entries, strict=True)
    shared = np.repeat(np.array(rows, np.float32), [len(each) for each in quads], axis=0)
    instances = np.hstack([np.concatenate(quads), shared[:, 3:]], dtype=np.float32)
    instances[:, :2] -= shared[:, 1:3]
    instances[:, :4] *= shared[:, :1]
    return instances
