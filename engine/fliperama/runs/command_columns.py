"""A match's commands as columns, which compress to a fraction of what rows would.

There is a table for each kind of command. A column of whole numbers holds each one's difference
from the last, because a hand on a mouse or a stick moves little in a tick.
"""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from itertools import accumulate
from typing import Any, cast

import dacite
import msgpack

STRICT = dacite.Config(strict=True, cast=[tuple])

Commands = dict[int, tuple[object, ...]]


class CommandPacker:
    """Packs commands as they come, so that packing a long match again costs only a copy."""

    def __init__(self) -> None:
        self._ticks, self._kinds = _Column(), _Column(differences=False)
        self._tables: dict[type, dict[str, _Column]] = {}

    def extend(self, commands: Commands) -> None:
        """Add commands of later ticks than those before."""
        for tick, each in sorted(commands.items()):
            for command in each:
                kind = type(command)
                if kind not in self._tables:
                    self._tables[kind] = {f.name: _Column() for f in fields(cast(Any, kind))}
                self._ticks.append(tick)
                self._kinds.append(list(self._tables).index(kind))
                for name, column in self._tables[kind].items():
                    column.append(getattr(command, name))

    def packed(self) -> bytes:
        """The msgpack map that `from_columns` reads."""
        tables = {
            kind.__name__: packed_map({name: column.packed() for name, column in table.items()})
            for kind, table in self._tables.items()
        }
        return packed_map(
            {
                "ticks": self._ticks.packed(),
                "kinds": self._kinds.packed(),
                "tables": packed_map(tables),
            }
        )


class _Column:
    """Packs both ways, because any later value may turn out not to be a whole number."""

    def __init__(self, *, differences: bool = True) -> None:
        self._packer = msgpack.Packer(default=asdict)
        self._plain, self._differences = bytearray(), bytearray()
        self._whole, self._last, self._length = differences, 0, 0

    def append(self, value: Any) -> None:
        self._length += 1
        self._plain += self._packer.pack(value)
        self._whole &= type(value) is int
        if self._whole:
            self._differences += self._packer.pack(value - self._last)
            self._last = value

    def packed(self) -> bytes:
        values = self._differences if self._whole else self._plain
        return self._packer.pack_array_header(self._length) + values


def packed_map(packed_values: Mapping[str, bytes]) -> bytes:
    """A msgpack map of values that are packed already."""
    packer = msgpack.Packer()
    entries = (part for key, value in packed_values.items() for part in (packer.pack(key), value))
    return b"".join([packer.pack_map_header(len(packed_values)), *entries])


def from_columns(columns: Mapping[str, Any], known: Sequence[type], ticks: int) -> Commands:
    """Raises ValueError, or one of dacite's errors, for a command that nobody could give."""
    kinds, readers = {kind.__name__: kind for kind in known}, {}
    for number, (name, table) in enumerate(columns["tables"].items()):
        if name not in kinds:
            raise ValueError(f"command {name!r} does not belong to it")
        readers[number] = iter(_rows(kinds[name], table, columns["kinds"].count(number)))
    commands: Commands = {}
    for tick, number in zip(_sums(columns["ticks"]), columns["kinds"], strict=True):
        if not 0 <= tick < ticks:
            raise ValueError(f"a command at tick {tick} does not belong to it")
        commands[tick] = (*commands.get(tick, ()), next(readers[number]))
    return commands


def _rows(kind: type, table: Mapping[str, list[Any]], count: int) -> list[object]:
    made: dict[str, object] = {}  # checking one is slow, and most come many times
    commands = []
    for _, *row in zip(range(count), *map(_sums, table.values()), strict=True):
        if (key := repr(row)) not in made:
            made[key] = dacite.from_dict(kind, dict(zip(table, row, strict=True)), STRICT)
        commands.append(made[key])
    return commands


def _whole(column: list[Any]) -> bool:
    return all(type(value) is int for value in column)


def _sums(column: list[Any]) -> list[Any]:
    return list(accumulate(column)) if _whole(column) else column
