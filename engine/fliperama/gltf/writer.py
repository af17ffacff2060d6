"""Builds a binary glTF file."""

import json
import re
import struct
import zlib
from collections import defaultdict
from typing import Any

import numpy as np

from fliperama.arrays import Array, Ints

Json = dict[str, Any]

_COMPONENTS = {"uint16": 5123, "uint32": 5125, "float32": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_PLACEHOLDER = b"Fliperama checksum"
_VERTICES, _INDICES = 34962, 34963


class GlbWriter:
    """Collects glTF objects and their binary data, and packs them as a .glb."""

    def __init__(self) -> None:
        self.lists: defaultdict[str, list[Any]] = defaultdict(list)
        self._data = bytearray()

    def add(self, kind: str, item: Json) -> int:
        self.lists[kind].append(item)
        return len(self.lists[kind]) - 1

    def view(self, data: bytes, target: int | None = None) -> int:
        view = {"buffer": 0, "byteOffset": len(self._data), "byteLength": len(data)}
        self._data += data + bytes(-len(data) % 4)
        return self.add("bufferViews", view | ({"target": target} if target else {}))

    def accessor(self, values: Array, target: int | None = None, *, bounded: bool = False) -> int:
        rows = values.reshape(len(values), -1)
        rows = rows.astype(np.float32) if rows.dtype.kind == "f" else rows
        accessor = {
            "bufferView": self.view(rows.tobytes(), target),
            "componentType": _COMPONENTS[rows.dtype.name],
            "count": len(rows),
            "type": _TYPES[rows.shape[1]],
        }
        if bounded:
            accessor |= {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        return self.add("accessors", accessor)

    def primitive(self, attributes: dict[str, Array], indices: Ints, material: int) -> Json:
        return {
            "attributes": {
                name: self.accessor(values, _VERTICES, bounded=name == "POSITION")
                for name, values in attributes.items()
            },
            "indices": self.accessor(indices.ravel().astype(np.uint32), _INDICES),
            "material": material,
        }

    def glb(self, roots: list[int]) -> bytes:
        content = {
            "asset": {"version": "2.0", "generator": _PLACEHOLDER.decode()},
            "scene": 0,
            "scenes": [{"nodes": roots}],
            "buffers": [{"byteLength": len(self._data)}],
            **{kind: items for kind, items in self.lists.items() if items},
        }
        text = json.dumps(content, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self._data), b"BIN\0") + self._data
        return _with_checksum(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def is_untouched(glb: bytes) -> bool:
    """Whether a .glb is exactly as we exported it, so that overwriting it loses nobody's work."""
    blank, found = re.subn(rb"Fliperama \w{8}", _PLACEHOLDER, glb, count=1)
    return bool(found) and glb == _with_checksum(blank)


def _with_checksum(glb: bytes) -> bytes:
    return glb.replace(_PLACEHOLDER, b"Fliperama %08x" % zlib.crc32(glb), 1)
