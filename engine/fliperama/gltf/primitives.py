"""A glTF primitive, with its arrays in one plain form whatever the file chose."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from fliperama.arrays import Array, Floats, Ints
from fliperama.gltf.document import GltfFile
from fliperama.mesh.transform import normalized

POINTS, LINES, _LINE_LOOP, _LINE_STRIP, TRIANGLES, _STRIP, _FAN = range(7)


@dataclass(frozen=True, eq=False)
class Primitive:
    """A glTF primitive, in glTF's axes. It always has POSITION, NORMAL and a COLOR_0 with alpha."""

    node: int
    attributes: dict[str, Array]
    mode: int
    indices: Ints
    """One row for each point, line or triangle."""
    material: int | None
    skin: int | None
    morphs: dict[str, Floats]
    """For POSITION and NORMAL, what each target adds: (target, vertex, 3)."""

    @property
    def triangles(self) -> Ints:
        return self.indices if self.mode == TRIANGLES else np.zeros((0, 3), int)

    @property
    def deforms(self) -> bool:
        return self.skin is not None or bool(self.morphs)

    def influences(self) -> tuple[Ints, Floats]:
        """Each vertex's joints in its skin, and their weights."""
        sets = [name[-1] for name in self.attributes if name.startswith("JOINTS_")]
        joints = np.hstack([self.attributes[f"JOINTS_{n}"] for n in sets]).astype(int)
        weights = np.hstack([self.attributes[f"WEIGHTS_{n}"] for n in sets])
        return joints, weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)


def read_primitive(document: GltfFile, primitive: dict[str, Any], node: int) -> Primitive:
    attributes = {
        name: document.array(index).astype(np.float32)
        for name, index in primitive["attributes"].items()
    }
    count = len(attributes["POSITION"])
    order = np.arange(count)
    if "indices" in primitive:
        order = document.array(primitive["indices"]).ravel().astype(int)
    if any(len(values) != count for values in attributes.values()):
        raise ValueError("a mesh's attributes differ in length")
    if not 0 <= order.min() <= order.max() < count:
        raise ValueError(f"a mesh refers to vertex {order.max()} of its {count}")
    mode, indices = _listed(primitive.get("mode", TRIANGLES), order)
    colors = np.ones((count, 4), np.float32)
    if (given := attributes.get("COLOR_0")) is not None:
        colors[:, : given.shape[1]] = given
    attributes["COLOR_0"] = colors
    targets, nothing = primitive.get("targets", ()), np.zeros((count, 3), np.float32)
    morphs = {
        name: np.stack([nothing + (document.array(t[name]) if name in t else 0) for t in targets])
        for name in ("POSITION", "NORMAL")
        if targets
    }
    if "NORMAL" not in attributes:  # the specification then asks for flat faces
        corners = indices.ravel()
        attributes = {name: values[corners] for name, values in attributes.items()}
        morphs = {name: values[:, corners] for name, values in morphs.items()}
        indices = np.arange(len(corners)).reshape(indices.shape)
        attributes["NORMAL"] = _face_normals(attributes["POSITION"][indices])
    skin = document.item("nodes", node).get("skin") if "JOINTS_0" in attributes else None
    if (material := primitive.get("material")) is not None:
        document.item("materials", material)
    return Primitive(node, attributes, mode, indices, material, skin, morphs)


def instanced(part: Primitive, copies: Floats) -> Primitive:
    """One primitive that holds a copy for each matrix."""
    part = _compacted(part)
    own, linear = part.attributes, copies[:, :3, :3]
    attributes = {name: np.tile(values, (len(copies), 1)) for name, values in own.items()}
    positions = own["POSITION"] @ linear.transpose(0, 2, 1) + copies[:, None, :3, 3]
    attributes["POSITION"] = positions.reshape(-1, 3)
    attributes["NORMAL"] = normalized(own["NORMAL"] @ np.linalg.pinv(linear)).reshape(-1, 3)
    attributes.pop("TANGENT", None)
    indices = part.indices + (np.arange(len(copies)) * len(own["POSITION"]))[:, None, None]
    indices = np.where((np.linalg.det(linear) < 0)[:, None, None], indices[..., ::-1], indices)
    return replace(
        part, attributes=attributes, indices=indices.reshape(-1, indices.shape[2]), morphs={}
    )


def _compacted(part: Primitive) -> Primitive:
    """So that the limit on triangles bounds the copies' vertices too."""
    used, indices = np.unique(part.indices, return_inverse=True)
    attributes = {name: values[used] for name, values in part.attributes.items()}
    return replace(part, attributes=attributes, indices=indices.reshape(part.indices.shape))


def _listed(mode: int, order: Ints) -> tuple[int, Ints]:
    """Strips, fans and loops as plain lists."""
    if mode in (_LINE_LOOP, _LINE_STRIP):
        return LINES, np.column_stack([order, np.roll(order, -1)])[: len(order) - mode + _LINE_LOOP]
    if mode in (_STRIP, _FAN):
        n = np.arange(len(order) - 2)
        corners = (n, n + 1 + n % 2, n + 2 - n % 2) if mode == _STRIP else (0 * n, n + 1, n + 2)
        return TRIANGLES, order[np.column_stack(corners)]
    width = {POINTS: 1, LINES: 2, TRIANGLES: 3}[mode]
    return mode, order[: len(order) // width * width].reshape(-1, width)


def _face_normals(faces: Floats) -> Floats:
    if faces.shape[1] < 3:
        return np.tile([0.0, 1, 0], (faces.shape[0] * faces.shape[1], 1))
    a, b, c = faces.transpose(1, 0, 2)
    return np.repeat(normalized(np.cross(b - a, c - a)), 3, axis=0)
