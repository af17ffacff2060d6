"""One mesh drawn many times: the instanced path that everything on screen takes."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import (
    ColorBlendAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    Shader,
)

from fliperama.arrays import Array, Floats, Ints

QUAD_CORNERS = np.array([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)], np.float32)
QUAD_TRIANGLES = np.array([(0, 1, 2), (0, 2, 3)])

# Panda3D scales integers to fractions only in a column that it takes for a color.
_COLUMN_KINDS: dict[str, tuple[Any, Any]] = {
    "float32": (Geom.NT_float32, Geom.C_other),
    "uint8": (Geom.NT_uint8, Geom.C_color),
    "int8": (Geom.NT_int8, Geom.C_color),
}

_PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


class Batch:
    """One set of vertices, drawn once for each row of an array of instances.

    `instance_columns` names the shader's per-instance inputs, each a vec4. Vertex columns are
    floats, or bytes that the shader reads as fractions of their range.
    """

    def __init__(
        self, parent: NodePath, vertices: Mapping[str, Array], instance_columns: Sequence[str]
    ) -> None:
        layout = GeomVertexFormat()
        row = np.dtype(
            [
                (name, data.dtype if data.itemsize == 1 else np.float32, data.shape[1:])
                for name, data in vertices.items()
            ]
        )
        layout.add_array(_array_format(row))
        if instance_columns:
            per_instance = _array_format(np.dtype([(name, "f4", 4) for name in instance_columns]))
            per_instance.set_divisor(1)
            layout.add_array(per_instance)
        self._data = GeomVertexData(
            "batch", GeomVertexFormat.register_format(layout), Geom.UH_static
        )
        self._write(0, np.rec.fromarrays(list(vertices.values()), row).view(np.uint8))
        self.node = parent.attach_new_node(PandaNode("batch"))
        # The shader places the instances, so Panda3D cannot know where they are.
        self.node.node().set_bounds(OmniBoundingVolume())
        self.node.node().set_final(True)
        self.count = 0
        self._row_shape = (4 * len(instance_columns),)
        if instance_columns:
            self._data.modify_array(1).set_usage_hint(Geom.UH_stream)
            self.node.hide()

    def add_pass(self, triangles: Ints, shader: Shader) -> NodePath:
        """One draw call over these triangles. Its render state is set on the node returned."""
        geom = Geom(self._data)
        geom.add_primitive(_primitive(triangles))
        geom.set_bounds(OmniBoundingVolume())  # or each upload would have them computed again
        node = GeomNode("pass")
        node.add_geom(geom)
        path = self.node.attach_new_node(node)
        path.set_shader(shader)
        return path

    def upload(self, instances: Floats) -> None:
        """Replace the instances: float32, a row each."""
        count = len(instances)
        if count:
            if instances.dtype != np.float32 or instances.shape[1:] != self._row_shape:
                raise ValueError(
                    f"instances are rows of {self._row_shape[0]} float32 values, "
                    f"not {instances.dtype} of shape {instances.shape}"
                )
            self._write(1, instances)
        if count == self.count:
            return
        self.count = count
        if count:
            self.node.set_instance_count(count)
            self.node.show()
        else:
            self.node.hide()  # a count of 0 would draw one

    def _write(self, array: int, rows: Array) -> None:
        self._data.modify_array_handle(array).copy_data_from(np.ascontiguousarray(rows))


def checked_indices(values: ArrayLike, count: int, noun: str) -> Ints:
    """Numbers from 0 to `count` - 1, as indices. numpy would wrap -1, and mask by booleans."""
    indices: Ints = np.asarray(values, np.intp)
    # Read as unsigned, a negative number is huge, so one pass checks both ends. `max` is slower.
    if indices.size and (unsigned := indices.view(np.uintp)).item(unsigned.argmax()) >= count:
        wrong = indices[(indices < 0) | (indices >= count)][0]
        raise IndexError(f"there is no {noun} {wrong}: they run from 0 to {count - 1}")
    return indices


def set_triangles(drawn: NodePath, parts: Sequence[Ints]) -> None:
    """Change what a pass draws of its batch's vertices. The parts are 32-bit."""
    indices = cast(GeomNode, drawn.node()).modify_geom(0).modify_primitive(0).modify_vertices()
    indices.unclean_set_num_rows(3 * sum(map(len, parts)))
    if parts:
        np.concatenate(parts, out=np.frombuffer(cast(bytes, indices), np.uint32).reshape(-1, 3))


def _primitive(triangles: Ints) -> GeomTriangles:
    primitive = GeomTriangles(Geom.UH_static)
    primitive.set_index_type(Geom.NT_uint32)
    primitive.modify_vertices().modify_handle().copy_data_from(
        np.ascontiguousarray(triangles, np.uint32)
    )
    return primitive


def paint_in_order(node: NodePath, order: int) -> None:
    """Blend a pass over all that is solid, and over passes of a lower order."""
    node.set_attrib(_PREMULTIPLIED)
    node.set_bin("fixed", order)
    node.set_depth_write(False)
    node.set_two_sided(True)


def _array_format(row: np.dtype[np.void]) -> GeomVertexArrayFormat:
    array = GeomVertexArrayFormat()
    for name in row.names or ():
        number, contents = _COLUMN_KINDS[row[name].base.name]
        array.add_column(
            name, row[name].shape[0], number, Geom.C_point if name == "vertex" else contents
        )
    return array
