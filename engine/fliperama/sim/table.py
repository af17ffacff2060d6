"""Entity tables: one table a kind of entity, one numpy column a component."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fliperama.arrays import Array, Ints, Mask

Scalar = TypeVar("Scalar", bound=np.generic)


class Column(Generic[Scalar]):
    """One component of a `Table`'s entities, declared as a class attribute.

    Reading gives a numpy view of the live rows, and assigning writes into them. With `width`, each
    row holds that many values.
    """

    def __init__(self, dtype: type[Scalar], default: float = 0, width: int | None = None) -> None:
        self.dtype = dtype
        self.default = default
        self.row_shape = () if width is None else (width,)
        self._whole = np.issubdtype(dtype, np.integer)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    if TYPE_CHECKING:  # at run time the views are the table's own attributes, which is quicker

        def __get__(self, table: "Table", owner: type) -> NDArray[Scalar]: ...

        def __set__(self, table: "Table", values: ArrayLike) -> None: ...

    def _write(self, live: Array, values: ArrayLike) -> None:
        if self._whole:
            self._check_whole(values)
        try:
            live[...] = values
        except ValueError as error:
            raise self._misfit(error) from error

    def _check_whole(self, values: ArrayLike) -> None:
        """Refuse fractions in a column of whole numbers: numpy would cut them off."""
        array = np.asarray(values)
        if array.dtype.kind == "f" and np.count_nonzero(array % 1):
            raise ValueError(f"column {self.name} holds whole numbers: round them first")

    def _misfit(self, error: ValueError) -> ValueError:
        return ValueError(f"column {self.name} cannot take these values: {error}")


class Table:
    """Entities of one kind, stored as numpy columns with a row for each.

    Subclass it and declare `Column`s. Ids are never reused, and rows stay in id order. A column's
    view is valid until the next `add` or `remove`. Assigning to an undeclared name raises.
    """

    id = Column(np.int64)
    _columns: ClassVar[dict[str, Column[Any]]] = {"id": id}

    def __init_subclass__(cls) -> None:
        declared = {name: item for name, item in vars(cls).items() if isinstance(item, Column)}
        cls._columns = cls._columns | declared

    def __init__(self) -> None:
        self._next_id = 0
        self._storage: dict[str, Array] = {
            name: np.empty((0, *column.row_shape), column.dtype)
            for name, column in self._columns.items()
        }
        self._resize(0)

    if not TYPE_CHECKING:  # a type checker that saw it would accept any attribute

        def __setattr__(self, name, value):
            if name in self._columns:
                if value is not (
                    live := self._live[name]
                ):  # `table.x += 1` has already written in place
                    self._columns[name]._write(live, value)
            elif name[0] == "_" or hasattr(type(self), name):
                object.__setattr__(self, name, value)
            else:
                raise AttributeError(
                    f"{type(self).__name__} has no column {name}. "
                    f"Its columns are {', '.join(self._columns)}"
                )

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._resize(self._count)  # a deep copy's columns are no longer views of its storage

    def __len__(self) -> int:
        return self._count

    def add(self, count: int = 1, /, **values: ArrayLike) -> Ints:
        """Append `count` entities and return their ids. Omitted columns take their default."""
        if unknown := values.keys() - (self._columns.keys() - {"id"}):
            raise TypeError(f"{type(self).__name__} cannot set {', '.join(sorted(unknown))}")
        if count < 0:
            raise ValueError(f"cannot add {count} rows to {type(self).__name__}")
        start, end = self._count, self._count + count
        if end > len(self._storage["id"]):
            self._reserve(2 * end)
        ids = np.arange(self._next_id, self._next_id + count)
        values["id"] = ids
        for name, column in self._columns.items():
            given = values.get(name, column.default)
            if column._whole and type(given) is not int:
                column._check_whole(given)
            try:
                self._storage[name][start:end] = given
            except ValueError as error:
                raise column._misfit(error) from error
        self._next_id += count
        self._resize(end)
        return ids

    def remove(self, rows: ArrayLike) -> None:
        """Remove rows, given as a mask with a value for each row or as row numbers from 0.

        A row number is not an id: `rows_of` turns ids into rows.
        """
        mask = np.asarray(rows)
        if mask.dtype.kind != "b" or mask.shape != (self._count,):
            mask = self._mask_of(mask)
        if not np.count_nonzero(mask):
            return
        kept = np.flatnonzero(~mask)
        for name, live in self._live.items():
            self._storage[name][: len(kept)] = live.take(kept, axis=0)
        self._resize(len(kept))

    @property
    def columns(self) -> Mapping[str, Array]:
        """Each column's live rows, by name."""
        return self._live

    def set_column(self, name: str, column: Column[Any]) -> None:
        """Give this table alone one more column, or a new one in place of that name's."""
        column.name = name
        vars(self)["_columns"] = self._columns | {name: column}
        shape = len(self._storage["id"]), *column.row_shape
        self._storage[name] = np.full(shape, column.default, column.dtype)
        self._resize(self._count)

    def rows_of(self, ids: ArrayLike) -> Ints:
        """The row of each id, or -1 where that entity is gone."""
        wanted = np.asarray(ids)
        if wanted.dtype.kind not in "iu" and wanted.size:
            raise TypeError(f"ids are whole numbers, not {wanted.dtype}")
        return find_sorted(self.id, wanted)

    def hashed_state(self) -> object:
        """What `world_hash` covers of it."""
        return self._next_id, self._live

    def _mask_of(self, rows: Array) -> Mask:
        table = f"{type(self).__name__} has {self._count} rows"
        if rows.dtype.kind == "b":
            raise ValueError(f"{table}, but the mask's shape is {rows.shape}")
        mask = np.zeros(self._count, np.bool_)
        if rows.size:
            if rows.dtype.kind not in "iu":
                raise TypeError(f"rows are a mask or whole numbers, not {rows.dtype}")
            # Negative numbers do not count from the end: -1 is how `rows_of` says "gone".
            if (outside := rows[(rows < 0) | (rows >= self._count)]).size:
                raise IndexError(f"{table}, and no row {outside[0]}")
            mask[rows] = True
        return mask

    def _reserve(self, capacity: int) -> None:
        for name, live in self._live.items():
            self._storage[name] = np.empty((capacity, *live.shape[1:]), live.dtype)
            self._storage[name][: len(live)] = live
        self._resize(self._count)  # or a failed `add` would leave views of the old storage

    def _resize(self, count: int) -> None:
        self._count = count
        self._live: dict[str, Array] = {name: data[:count] for name, data in self._storage.items()}
        vars(self).update(self._live)


def find_sorted(haystack: Ints, needles: Ints) -> Ints:
    """The index of each needle in an ascending array, or -1."""
    if not len(haystack):
        return np.full(np.shape(needles), -1)
    rows = np.minimum(np.searchsorted(haystack, needles), len(haystack) - 1)
    return np.where(haystack[rows] == needles, rows, -1)
