"""A group's column: a numpy array whose changes reach the entities."""

from collections.abc import Callable
from typing import Any

import numpy as np

from fliperama.arrays import Array, Ints
from fliperama.mistakes import mistake, shown
from fliperama.world.colors import outside_range
from fliperama.world.snapshot import check_hashable
from fliperama.world.store import Store
from fliperama.world.vector import not_finite


class Source:
    """A copy of some rows of a column, and the way back to them."""

    def __init__(self, store: Store, name: str, rows: Ints) -> None:
        self._store, self._name = store, name
        self._version, self._ids, self._rows = store.version, store.table.id.take(rows), rows
        self._living: Any = slice(None)
        gathered = self._gathered()
        self.values = gathered if gathered.base is None else gathered.copy()

    def change(self, apply: Callable[[], object]) -> None:
        """Run something that writes into `values`, and store the result if it is sound."""
        store = self._store
        store.check_unlocked()
        if self._version != store.version:
            rows = store.rows_of(self._ids)
            self._version, self._living, self._rows = store.version, rows >= 0, rows[rows >= 0]
        # A handle may have changed these entities since the copy was made.
        self.values[self._living] = self._gathered()
        apply()
        check_values(self._name, self.values)
        store.table.columns[self._name][span_of(self._rows)] = self.values[self._living]
        store.wrote(self._name, self._rows)

    def _gathered(self) -> Array:
        column, span = self._store.table.columns[self._name], span_of(self._rows)
        return column[span] if isinstance(span, slice) else column.take(span, axis=0)


class LiveColumn(np.ndarray[Any, Any]):
    """Assigning into it, `+=` and `out=` all change the entities, also through a slice of it.

    It is marked read-only, so any other way of writing fails instead of being lost. What is
    computed or copied from it is an ordinary array.
    """

    source: Source | None = None

    @staticmethod
    def of(source: Source) -> "LiveColumn":
        column = source.values.view(LiveColumn)
        column.flags.writeable, column.source = False, source
        return column

    def __array_finalize__(self, origin: Any) -> None:
        self.source = getattr(origin, "source", None)

    def __setitem__(self, key: Any, value: Any) -> None:
        if source := source_of(self):
            # `column[:, 0] += 1` has stored its change before it assigns the slice to itself.
            if source_of(value) is source and _same_cells(self[key], value):
                return
            fixed = np.array(value) if source_of(value) is source else value
            source.change(lambda: _writable(self).__setitem__(key, fixed))
        else:
            super().__setitem__(key, value)

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        targets = options.get("out", inputs[:1] if method == "at" else ())
        if "out" in options:
            options["out"] = tuple(map(_writable, targets))
        if "where" in options:
            options["where"] = _writable(options["where"])

        def apply() -> Any:
            return getattr(ufunc, method)(*map(_writable, inputs), **options)

        if source := next(filter(None, map(source_of, targets)), None):
            source.change(apply)
        else:
            result = apply()
            if "out" not in options:
                return result
        return None if method == "at" else targets[0] if len(targets) == 1 else targets

    def __repr__(self) -> str:
        return repr(np.asarray(self))


class UnknownColumn(np.ndarray[Any, Any]):
    """An empty group's column of a field that no entity has had yet, so that its width is unknown.

    It fits any sum or index, as a loop over no entities would.
    """

    def __new__(cls) -> "UnknownColumn":
        return np.empty(0, np.bool_).view(cls)

    def __getitem__(self, key: Any) -> Any:
        return self

    def __setitem__(self, key: Any, value: Any) -> None:
        pass

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        if method == "reduce":
            return ufunc.reduce(np.empty(0), dtype=options.get("dtype"))
        return options.get("out", [self])[0]


def assign(store: Store, name: str, rows: Ints, values: Any) -> None:
    """Replace these rows of a column."""
    store.check_unlocked()
    column = store.table.columns[name]
    new = fitted(values, column[: len(rows)], name.removeprefix("field "))
    check_values(name, new)
    column[span_of(rows)] = new
    store.wrote(name, rows)


def span_of(rows: Ints) -> slice | Ints:
    """Ascending rows with no gap between them are far quicker as a slice."""
    unbroken = len(rows) and rows[-1] - rows[0] + 1 == len(rows)
    return slice(rows[0], rows[-1] + 1) if unbroken else rows


def source_of(value: object) -> Source | None:
    """None for a copy, which numpy makes writable."""
    return value.source if isinstance(value, LiveColumn) and not value.flags.writeable else None


def check_values(column: str, values: Array) -> None:
    name = column.removeprefix("field ")
    if values.dtype.hasobject:
        check_hashable(values, name)
    elif values.dtype.kind == "f" and values.size:
        # As through a handle, a single number of the maker's may be infinite.
        sound = ~np.isnan(values) if values.ndim == 1 else np.isfinite(values)
        if np.count_nonzero(sound) < sound.size:
            row = int(np.argwhere(~sound)[0, 0])
            raise mistake(not_finite(f"{name} of entity {row} of the group", values[row].tolist()))
        if column == "color" and (values.min() < 0 or values.max() > 1):
            worst = values.min() if values.min() < 0 else values.max()
            raise mistake(outside_range("a color", float(worst)))


def fitted(values: Any, like: Array, name: str) -> Array:
    """One value for all or one each, in a column's shape and type."""
    try:
        given = np.asarray(values)
        if given.dtype.kind not in "fiub" and not like.dtype.hasobject:
            raise TypeError
        if like.ndim == 2 and given.ndim == 1 and name == "scale" and len(given) == len(like):
            given = given[:, None]
        elif like.ndim == 2 and given.shape[-1:] == (2,):
            given = np.insert(given, 2, name == "scale", axis=-1)
        elif like.ndim == 2 and given.ndim == 0 and name in ("position", "rotation"):
            raise TypeError
        return np.broadcast_to(given, like.shape).astype(like.dtype, copy=False)
    except (TypeError, ValueError):
        raise mistake(
            f"{name} takes one value for all, or one for each of the {len(like)} entities, in the "
            f"shape {like.shape}, not {shown(values)}"
        ) from None


def _writable(value: Any) -> Any:
    if not isinstance(value, LiveColumn):
        return value
    plain = value.view(np.ndarray)
    plain.flags.writeable = True
    return plain


def _same_cells(first: Any, second: Array) -> bool:
    return getattr(first, "__array_interface__", None) == second.__array_interface__
