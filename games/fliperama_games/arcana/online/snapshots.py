"""A world as tables of bounded integers, sent as changes from the last that the guest confirmed.

Since every value has declared bounds, one comparison checks a whole table.
"""

import struct
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fliperama.net import ProtocolError, require
from fliperama.sim import Floats, Mask

Rows = NDArray[np.int32]
"""One line a field and one column an entity. Line 0 holds the ids, ascending."""

_HEADER = struct.Struct("<III")
_SIZES = struct.Struct("<II")
_KEPT = 48
"""Snapshots that either side remembers as baselines."""
_MOST_UNPACKED = 400_000
_UNCHANGED = np.array([-1], np.int32)
_ESCAPE = 255


@dataclass(frozen=True)
class Field:
    """The bounds and precision of one value in a snapshot."""

    low: float
    high: float
    scale: float = 1.0
    """How many integer steps make one unit."""


def one_of(options: Sequence[object] | Mapping[str, object]) -> Field:
    return Field(0, len(options) - 1)


FLAG, COUNT = Field(0, 1), Field(0, 2**31 - 1)


class Shape:
    """A table's fields, and the most entities that it may hold."""

    def __init__(self, most: int, /, **fields: Field) -> None:
        self.most, self.fields = most, {"id": COUNT} | fields
        low, high, scale = np.array([(f.low, f.high, f.scale) for f in self.fields.values()]).T
        self._scale = scale[:, None]
        self._low, self._high = np.ceil(low * scale)[:, None], np.floor(high * scale)[:, None]
        self.empty: Rows = np.empty((len(self.fields), 0), np.int32)

    def __repr__(self) -> str:
        # Part of the protocol version, as is the repr of `Field`.
        return f"Shape({self.most}, {self.fields})"

    def pack(self, lines: ArrayLike) -> Rows:
        """Quantise a line of ids and a line for each field, clamping what is out of bounds."""
        values: Floats = np.array(lines, np.float64)
        if values.ndim != 2 or len(values) != len(self.fields):
            raise ValueError(f"expected a line for each of {list(self.fields)}, not {values.shape}")
        values *= self._scale
        clamped: Floats = np.minimum(np.maximum(np.rint(values), self._low), self._high)
        return clamped.astype(np.int32)

    def pack_each(self, entities: Sequence[Sequence[float]]) -> Rows:
        return self.pack(np.array(entities).T) if entities else self.empty

    def unpack(self, rows: Rows) -> dict[str, Floats]:
        return dict(zip(self.fields, rows / self._scale, strict=True))

    def unpack_each(self, rows: Rows) -> list[dict[str, float]]:
        entities = (rows / self._scale).T.tolist()
        return [dict(zip(self.fields, entity, strict=True)) for entity in entities]

    def check(self, rows: Rows) -> None:
        require(rows.shape[1] <= self.most, "too many entities")
        require(((rows >= self._low) & (rows <= self._high)).all(), "a value out of bounds")
        require((rows[0, 1:] > rows[0, :-1]).all(), "an id given twice")


@dataclass(frozen=True)
class Snapshot:
    host_tick: int
    """The host's tick, counted from 1."""
    applied: int
    """The last of this guest's inputs that it shows."""
    tables: Mapping[str, Rows]


class SnapshotWriter:
    """Delta-encodes the snapshots for one guest."""

    def __init__(self, shapes: Mapping[str, Shape]) -> None:
        self._shapes = shapes
        self._sent: dict[int, Mapping[str, Rows]] = {}
        self._confirmed = 0

    def confirm(self, host_tick: int) -> None:
        if host_tick in self._sent:
            self._confirmed = max(self._confirmed, host_tick)

    def write(self, snapshot: Snapshot) -> bytes:
        base = self._confirmed if self._confirmed in self._sent else 0
        before, tables = self._sent.get(base), {}
        bits: list[Mask] = [np.empty(0, np.bool_)]
        numbers: list[Rows] = []
        for name, shape in self._shapes.items():
            tables[name] = rows = snapshot.tables[name][:, : shape.most]
            _write_changes(before[name] if before else shape.empty, rows, bits, numbers)
        _remember(self._sent, snapshot.host_tick, tables)
        body = _compress(np.concatenate(bits), np.concatenate(numbers))
        return _HEADER.pack(snapshot.host_tick, base, snapshot.applied) + body


class SnapshotReader:
    def __init__(self, shapes: Mapping[str, Shape]) -> None:
        self._shapes = shapes
        self._read: dict[int, Mapping[str, Rows]] = {}
        self.latest = 0
        """The host tick of the last snapshot read, for the guest to confirm."""

    def read(self, data: bytes) -> Snapshot | None:
        """Decode a snapshot. None if a newer one came first, or its baseline is forgotten."""
        require(len(data) > _HEADER.size, "a snapshot cut short")
        host_tick, base, applied = _HEADER.unpack_from(data)
        before = self._read.get(base)
        if host_tick <= self.latest or (base and not before):
            return None
        source, tables = _Decoder(data[_HEADER.size :]), {}
        for name, shape in self._shapes.items():
            tables[name] = _read_changes(before[name] if before else shape.empty, source, shape)
        require(source.spent, "a snapshot too long")
        _remember(self._read, host_tick, tables)
        self.latest = host_tick
        return Snapshot(host_tick, applied, tables)


def _remember(
    kept: dict[int, Mapping[str, Rows]], host_tick: int, tables: Mapping[str, Rows]
) -> None:
    kept[host_tick] = tables
    if len(kept) > _KEPT:
        del kept[next(iter(kept))]


def _write_changes(old: Rows, new: Rows, bits: list[Mask], numbers: list[Rows]) -> None:
    """Which entities stay, which of their values changed and by how much, and the newcomers."""
    if old.shape == new.shape and old.tobytes() == new.tobytes():
        numbers.append(_UNCHANGED)
        return
    stays, fresh, differences = np.zeros(old.shape[1], np.bool_), new, new[1:, :0]
    if len(stays):
        place = old[0].searchsorted(new[0])
        known = old[0].take(place, mode="clip") == new[0]
        stays[place := place[known]] = True
        differences = (new.compress(known, axis=1) - old.take(place, axis=1))[1:]
        fresh = new.compress(~known, axis=1)
    changed, steps = differences != 0, fresh.copy()
    steps[:, 1:] -= fresh[:, :-1]  # newcomers resemble one another
    bits += stays, changed.ravel()
    numbers += np.array([fresh.shape[1]], np.int32), differences[changed], steps.ravel()


def _read_changes(old: Rows, source: "_Decoder", shape: Shape) -> Rows:
    if (count := int(source.numbers(1)[0])) == _UNCHANGED[0]:
        return old
    require(0 <= count <= shape.most, "too many entities")
    kept = old[:, source.bits(old.shape[1])]
    changed = source.bits(kept[1:].size).reshape(kept[1:].shape)
    kept[1:][changed] += source.numbers(int(changed.sum()))
    fresh = source.numbers(len(old) * count).reshape(len(old), count).cumsum(1, np.int32)
    rows: Rows = np.concatenate([kept, fresh], axis=1)
    rows = rows[:, rows[0].argsort(kind="stable")]
    shape.check(rows)
    return rows


def _compress(bits: Mask, numbers: Rows) -> bytes:
    """A byte a number, with the large ones apart, and all deflated."""
    folded = ((numbers << 1) ^ (numbers >> 31)).view(np.uint32)
    small = np.minimum(folded, _ESCAPE).astype(np.uint8)
    large = folded[small == _ESCAPE].astype("<u4").view(np.uint8).reshape(-1, 4).T
    flags = np.packbits(bits).tobytes()
    packer = zlib.compressobj(1, zlib.DEFLATED, -12, 4)
    body = _SIZES.pack(len(flags), len(small)) + flags + small.tobytes() + large.tobytes()
    return packer.compress(body) + packer.flush()


class _Decoder:
    def __init__(self, compressed: bytes) -> None:
        try:
            body = zlib.decompressobj(-15).decompress(compressed, _MOST_UNPACKED)
            flags, count = _SIZES.unpack_from(body)
            data = np.frombuffer(body, np.uint8, offset=_SIZES.size)
        except (zlib.error, struct.error, ValueError) as error:
            raise ProtocolError(f"a damaged snapshot: {error}") from error
        folded, large = data[flags : flags + count].astype(np.uint32), data[flags + count :]
        escaped = folded == _ESCAPE
        require(len(folded) == count and len(large) == 4 * escaped.sum(), "a snapshot's sizes")
        folded[escaped] = np.ascontiguousarray(large.reshape(4, -1).T).ravel().view("<u4")
        self._numbers: Rows = (folded >> 1).astype(np.int32) ^ -(folded & 1).astype(np.int32)
        self._bits: Mask = np.unpackbits(data[:flags]).view(np.bool_)

    @property
    def spent(self) -> bool:
        return not len(self._numbers) and len(self._bits) < 8

    def bits(self, count: int) -> Mask:
        taken, self._bits = self._bits[:count], self._bits[count:]
        require(len(taken) == count, "a snapshot cut short")
        return taken

    def numbers(self, count: int) -> Rows:
        taken, self._numbers = self._numbers[:count], self._numbers[count:]
        require(len(taken) == count, "a snapshot cut short")
        return taken
