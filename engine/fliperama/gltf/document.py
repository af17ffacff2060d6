"""The container of a .gltf or .glb file: its JSON, and the arrays and pictures that it names."""

import base64
import json
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np

from fliperama.arrays import Array
from fliperama.errors import UserError

MAX_BYTES = 128 * 2**20
"""For a file together with those that it refers to."""
_MOST_NUMBERS = 100_000_000

EXTENSIONS = frozenset(
    {
        "EXT_mesh_gpu_instancing",
        "KHR_materials_unlit",
        "KHR_mesh_quantization",
        "KHR_texture_transform",
    }
)
# Blender requires it, and a game uses it, though the viewer does not.
_DISPENSABLE = {"KHR_lights_punctual"}

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}


class GltfFile:
    """A parsed .gltf or .glb file.

    JSON that breaks the specification raises Python's own errors, which `read_asset` turns into a
    `UserError`.
    """

    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self.path = path
        self._bytes_left, self._numbers_left = MAX_BYTES, _MOST_NUMBERS
        self._binary = b""
        self.files: list[Path] = []
        """Itself, and the buffers and textures that have been read beside it."""
        self.json: dict[str, Any] = self._parse(self._read(path, "") if data is None else data)
        if not (version := str(self.json["asset"]["version"])).startswith("2."):
            raise UserError(f"{path} is glTF {version}; only glTF 2 is read")
        if lacking := sorted(
            set(self.json.get("extensionsRequired", ())) - EXTENSIONS - _DISPENSABLE
        ):
            raise UserError(
                f"{path} requires the extension {', '.join(lacking)}, which the loader lacks. "
                "Export it again without that"
            )
        self._buffers = [self._buffer(buffer) for buffer in self.json.get("buffers", ())]

    def item(self, kind: str, index: int) -> dict[str, Any]:
        items = self.json.get(kind, ())
        if not 0 <= index < len(items):
            raise ValueError(f"it refers to number {index} of its {len(items)} {kind}")
        found: dict[str, Any] = items[index]
        return found

    def array(self, index: int) -> Array:
        """An accessor as (count, width): floats, or whole numbers if it is not normalised."""
        accessor = self.item("accessors", index)
        count, width = accessor["count"], _WIDTHS[accessor["type"]]
        kind = np.dtype(_COMPONENTS[accessor["componentType"]])
        if count < 1:
            raise ValueError(f"accessor {index} is empty")
        self._numbers_left -= count * width
        if self._numbers_left < 0:
            raise UserError(f"{self.path} is past the limit of {_MOST_NUMBERS:,} numbers")
        values = np.zeros((count, width), kind)
        if "bufferView" in accessor:
            values[:] = self._rows(accessor, count, width, kind)
        if sparse := accessor.get("sparse"):
            index_kind = np.dtype(_COMPONENTS[sparse["indices"]["componentType"]])
            rows = self._rows(sparse["indices"], sparse["count"], 1, index_kind)[:, 0]
            values[rows] = self._rows(sparse["values"], sparse["count"], width, kind)
        if kind.kind == "f" and not np.isfinite(values).all():
            raise ValueError(f"accessor {index} holds a number that is not finite")
        if accessor.get("normalized"):
            values = np.maximum(values / np.float32(np.iinfo(kind).max), -1)
        return values

    def image(self, index: int) -> tuple[str, bytes]:
        """An image's name, for messages, and its file's content."""
        image = self.item("images", index)
        name = image.get("name") or f"image {index}"
        if "uri" not in image:
            return name, bytes(self._view(image["bufferView"]))
        uri = image["uri"]
        return name if uri.startswith("data:") else unquote(uri), self._fetch(uri, "texture")

    def _rows(self, source: dict[str, Any], count: int, width: int, kind: np.dtype[Any]) -> Array:
        index, start = source["bufferView"], source.get("byteOffset", 0)
        data, row = self._view(index), width * kind.itemsize
        stride = self.item("bufferViews", index).get("byteStride", row)
        if start < 0 or stride < row or start + (count - 1) * stride + row > len(data):
            raise ValueError(f"an accessor reaches past the end of buffer view {index}")
        return np.ndarray((count, width), kind, data, start, (stride, kind.itemsize))

    def _view(self, index: int) -> memoryview:
        view = self.item("bufferViews", index)
        start = view.get("byteOffset", 0)
        return memoryview(self._buffers[view["buffer"]])[start : start + view["byteLength"]]

    def _buffer(self, buffer: dict[str, Any]) -> bytes:
        uri = buffer.get("uri", "")
        data = self._fetch(uri, "buffer") if uri else self._binary
        if len(data) < buffer["byteLength"]:
            name = "" if uri.startswith("data:") else f" {unquote(uri)}".rstrip()
            raise UserError(
                f"{self.path} is truncated: its buffer{name} has {len(data)} bytes "
                f"of {buffer['byteLength']}"
            )
        return data

    def _fetch(self, uri: str, role: str) -> bytes:
        if uri.startswith("data:"):
            return base64.b64decode(uri.partition(",")[2])
        if "://" in uri:
            raise UserError(f"{self.path} has its {role} at {uri}; only local files are read")
        return self._read(self.path.parent / unquote(uri).replace("\\", "/"), role)

    def _read(self, path: Path, role: str) -> bytes:
        name = f"{path}, a {role} of {self.path.name}" if role else path
        try:
            self._bytes_left -= path.stat().st_size
            if not path.is_file():
                raise UserError(f"cannot read {name}: it is not a regular file")
            if self._bytes_left < 0:
                raise UserError(f"{self.path} is past the size limit of {MAX_BYTES >> 20} MB")
            self.files.append(path)
            return path.read_bytes()
        except OSError as error:
            raise UserError(f"cannot read {name}: {error.strerror}") from error

    def _parse(self, data: bytes) -> dict[str, Any]:
        if not data:
            raise UserError(f"{self.path} is empty, not a glTF file")
        text = self._unpack(data) if b"glTF".startswith(data[:4]) else data
        try:
            content = json.loads(text)
        except ValueError as error:
            if b'"asset"' in text or b'"accessors"' in text:
                raise UserError(f"{self.path} is truncated or damaged JSON: {error}") from error
            content = None
        if not isinstance(content, dict) or "asset" not in content:
            raise UserError(f"{self.path} is not a glTF file")
        return content

    def _unpack(self, data: bytes) -> bytes:
        """Keeps a .glb's binary chunk, and returns its JSON."""
        version, length, text_length = struct.unpack_from("<III", data.ljust(20, b"\xff"), 4)
        if len(data) < max(20, length):
            raise UserError(f"{self.path} is truncated: it ends after {len(data)} bytes")
        if version != 2:
            raise UserError(f"{self.path} is glTF {version}; only glTF 2 is read")
        self._binary = data[28 + text_length : length]
        return data[20 : 20 + text_length]
