"""A match's commands as columns, which compress to a fraction of what rows would.

There is a table for each kind of command. A column of whole numbers holds each one's difference
from the last, because a hand on a mouse or a stick moves little in a tick.
"""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from itertools import accumulate, pairwise
from typing import Any, cast

import dacite

STRICT = dacite.Config(strict=True, cast=[tuple])

Commands = dict[int, tuple[object, ...]]


def to_columns(commands: Commands) -> dict[str, Any]:
    flat = [(tick, command) for tick, each in sorted(commands.items()) for command in each]
    kinds = list(dict.fromkeys(type(command) for _, command in flat))
    tables = {}
    for kind in kinds:
        own = [command for _, command in flat if type(command) is kind]
        tables[kind.__name__] = {
            field.name: _differences([getattr(command, field.name) for command in own])
            for field in fields(cast(Any, kind))
        }
    return {
        "ticks": _differences([tick for tick, _ in flat]),
        "kinds": [kinds.index(type(command)) for _, command in flat],
        "tables": tables,
    }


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


def _differences(column: list[Any]) -> list[Any]:
    return [now - last for last, now in pairwise([0, *column])] if _whole(column) else column


def _sums(column: list[Any]) -> list[Any]:
    return list(accumulate(column)) if _whole(column) else column
