"""Sends what the painter collected to the GPU, as a few instanced batches."""

from dataclasses import dataclass, field

import numpy as np
from panda3d.core import NodePath, Texture

from fliperama.arrays import Floats
from fliperama.render.batch import QUAD_CORNERS, QUAD_TRIANGLES, Batch, paint_in_order
from fliperama.render.display import Display
from fliperama.render.programs import Program

_BOX_COLUMNS = ("i_rect", "i_clip", "i_style", "i_top", "i_bottom", "i_border", "i_picture")
_GLYPH_COLUMNS = ("i_rect", "i_area", "i_clip", "i_color", "i_outline", "i_style")


@dataclass
class DrawCall:
    """Boxes or glyphs that share a shader and a texture."""

    program: Program
    texture: Texture | None
    rows: list[tuple[float, ...]] = field(default_factory=list)
    """A row for each box. For text and icons: scale, x and y, then what all the glyphs share."""
    quads: list[Floats] = field(default_factory=list)

    def instances(self) -> Floats:
        rows = np.array(self.rows, np.float32)
        if not self.quads:
            return rows
        shared = np.repeat(rows, [len(quads) for quads in self.quads], axis=0)
        instances = np.hstack([np.concatenate(self.quads), shared[:, 3:]], dtype=np.float32)
        instances[:, :4] *= shared[:, :1]
        instances[:, :2] += shared[:, 1:3]
        return instances


class _Slot:
    def __init__(self, display: Display, parent: NodePath, program: Program) -> None:
        is_box = program in (Program.BOX, Program.PICTURE_BOX)
        columns = _BOX_COLUMNS if is_box else _GLYPH_COLUMNS
        self.batch = Batch(parent, {"vertex": QUAD_CORNERS}, columns)
        self._node = self.batch.add_pass(QUAD_TRIANGLES, display.shader(program))
        self._state: object = None
        self._call: DrawCall | None = None

    def rest(self) -> None:
        """Show nothing, and keep no closed scene's texture alive."""
        if self._call is not None:
            self._state = self._call = None
            self._node.clear_shader_input("picture")
            self.batch.upload(np.empty(0, np.float32))

    def show(self, call: DrawCall, order: int) -> None:
        if self._state != (order, call.texture):
            self._state = order, call.texture
            paint_in_order(self._node, order)
            if call.texture is not None:
                self._node.set_shader_input("picture", call.texture)
        last, self._call = self._call, call
        same_quads = last and list(map(id, last.quads)) == list(map(id, call.quads))
        if not (last and same_quads and last.rows == call.rows):
            self.batch.upload(call.instances())


class Canvas:
    """Shows a painter's draw calls in a display."""

    def __init__(self, display: Display, parent: NodePath) -> None:
        self._display = display
        self._root = parent.attach_new_node("interface")
        self._slots: dict[Program, list[_Slot]] = {}
        self._size = (0, 0)

    def show(self, calls: list[DrawCall]) -> None:
        if self._size != self._display.size:
            self._size = self._display.size
            self._root.set_shader_input("window_size", self._size)
        # Slots are kept, because making one costs more than a whole quiet frame's interface.
        used = dict.fromkeys(self._slots, 0)
        for order, call in enumerate(calls):
            pool, taken = self._slots.setdefault(call.program, []), used.get(call.program, 0)
            if taken == len(pool):
                pool.append(_Slot(self._display, self._root, call.program))
            pool[taken].show(call, order)
            used[call.program] = taken + 1
        for program, taken in used.items():
            for slot in self._slots[program][taken:]:
                slot.rest()
