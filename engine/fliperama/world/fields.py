"""The maker's own fields of entities: a column for each name.

Numbers, booleans and Vec3s lie in numpy columns. A field that is given anything else, or two of
these kinds, holds Python objects from then on.
"""

import difflib
from collections.abc import Collection
from functools import cache
from numbers import Integral, Real
from typing import Any

import numpy as np

from fliperama.arrays import Array, Ints
from fliperama.mistakes import mistake
from fliperama.sim.table import Column
from fliperama.world.snapshot import check_hashable
from fliperama.world.store import Store
from fliperama.world.vector import Vec3, as_number, as_vector

_LARGEST_EXACT = 2**53
_ARGUMENTS = (
    "at",
    "color",
    "scale",
    "rotation",
    "parent",
    "tag",
    "height",
    "visible",
    "material",
    "texture",
    "shader",
    "body",
)
_MEANT = {
    "collider": "body",
    "position": "at",
    "pos": "at",
    "size": "scale",
    "x": "at",
    "y": "at",
    "z": "at",
}


@cache
def column_name(field: str) -> str:
    return f"field {field}"


def check_name(name: str, taken: Collection[str]) -> None:
    """Any keyword of `add` makes a field, so a misspelt argument would pass for one."""
    near = difflib.get_close_matches(name, _ARGUMENTS, 1, 0.85)
    if meant := _MEANT.get(name) or "".join(near):
        raise mistake(
            f"add has no argument {name}. Did you mean {meant}? If it is a field of your own, "
            "give it another name"
        )
    if name in taken or name.startswith("_"):
        raise mistake(f"{name} cannot be a field of your own: an entity uses that name")


def declare(store: Store, name: str, sample: Any) -> None:
    """Make a field's column, from its first value."""
    columns: dict[str, Column[Any]] = {
        "bool": Column(np.bool_),
        "number": Column(np.float64),
        "vector": Column(np.float64, width=3),
        "object": Column(np.object_),
    }
    store.field_is_int[name] = isinstance(sample, Integral)
    store.table.set_column(column_name(name), columns[_kind_of_value(sample)])


def checked(name: str, value: Any) -> Any:
    kind = _kind_of_value(value)
    if kind == "number" and np.isnan(value):
        as_number(value, name)
    elif kind == "vector":
        as_vector(value, name)
    elif kind == "object":
        check_hashable(value, name)
    return value


def read(store: Store, name: str, row: int) -> Any:
    column = store.table.columns[column_name(name)]
    if column.ndim == 2:
        return tuple.__new__(Vec3, column[row].tolist())
    value = column.item(row)
    if column.dtype.kind == "f" and store.field_is_int[name] and value.is_integer():
        return int(value)
    return value


def write(store: Store, name: str, row: int, value: Any) -> None:
    """The value has been `checked`."""
    column = store.table.columns[column_name(name)]
    held = kind_of_column(column)
    if held == "vector" and isinstance(value, tuple):
        value = as_vector(value, name)
    elif held not in ("object", _kind_of_value(value)):
        column = _as_objects(store, name)
    column[row] = value


def rows_without(store: Store, name: str, rows: Ints) -> Ints:
    has = np.array([name in each for each in store.field_sets], np.bool_)
    return rows[:0] if has.all() else rows[~has.take(store.table.fields.take(rows))]


def kind_of_column(column: Array) -> str:
    return (
        "vector"
        if column.ndim == 2
        else {"b": "bool", "f": "number"}.get(column.dtype.kind, "object")
    )


def _kind_of_value(value: Any) -> str:
    if type(value) is float:
        return "number"
    if isinstance(value, bool | np.bool_):
        return "bool"
    if isinstance(value, Vec3):
        return "vector"
    if isinstance(value, np.number) and isinstance(value, Real):
        return "number"
    return "number" if type(value) is int and abs(value) <= _LARGEST_EXACT else "object"


def _as_objects(store: Store, name: str) -> Array:
    values = [read(store, name, row) for row in range(len(store.table))]
    store.table.set_column(column_name(name), Column(np.object_))
    column = store.table.columns[column_name(name)]
    for row, value in enumerate(values):
        column[row] = value
    store.resized()
    return column
