"""Entity tables: one table a kind of entity, one numpy column a component."""

from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fliperama.arrays import Array, Ints, Mask

Scalar = TypeVar("Scalar", bound=np.generic)


class Column(Generic[Scalar]):
    """A component. Reading gives a view of the live rows; assigning writes into them."""

    def __init__(self, dtype: type[Scalar], default: float = 0, width: int | None = None) -> None:
        self.dtype = dtype
        self.default = default
        self.row_shape = () if width is None else (width,)

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, table: "Table", owner: type) -> NDArray[Scalar]:
        return table._live[self.name]

    def __set__(self, table: "Table", values: ArrayLike) -> None:
        live = table._live[self.name]
        if values is not live:  # `table.x += 1` has already written in place
            live[...] = values


class Table:
    """Subclass it and declare columns. Ids are never reused, and rows stay in id order.

    A column's view is valid until the next `add` or `remove`.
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

    def __len__(self) -> int:
        return self._count

    def add(self, count: int = 1, /, **values: ArrayLike) -> Ints:
        """Append `count` entities and return their ids. Omitted columns take their default."""
        if unknown := values.keys() - (self._columns.keys() - {"id"}):
            raise TypeError(f"{type(self).__name__} cannot set {', '.join(sorted(unknown))}")
        start, end = self._count, self._count + count
        if end > len(self._storage["id"]):
            self._reserve(2 * end)
        ids = np.arange(self._next_id, self._next_id + count)
        values["id"] = ids
        for name, column in self._columns.items():
            self._storage[name][start:end] = values.get(name, column.default)
        self._next_id += count
        self._resize(end)
        return ids

    def remove(self, doomed: Mask) -> None:
        """Drop the rows where `doomed` is true."""
        if not doomed.any():
            return
        kept = np.flatnonzero(~doomed)
        for name, live in self._live.items():
            self._storage[name][: len(kept)] = live[kept]
        self._resize(len(kept))

    def rows_of(self, ids: Ints) -> Ints:
        """The row of each id, or -1 where that entity is gone."""
        return find_sorted(self.id, ids)

    def hashed_state(self) -> object:
        return self._next_id, self._live

    def _reserve(self, capacity: int) -> None:
        for name, live in self._live.items():
            self._storage[name] = np.empty((capacity, *live.shape[1:]), live.dtype)
            self._storage[name][: len(live)] = live

    def _resize(self, count: int) -> None:
        self._count = count
        self._live: dict[str, Array] = {name: data[:count] for name, data in self._storage.items()}


def find_sorted(haystack: Ints, needles: Ints) -> Ints:
    """The index of each needle in an ascending array, or -1."""
    if not len(haystack):
        return np.full(np.shape(needles), -1)
    rows = np.minimum(np.searchsorted(haystack, needles), len(haystack) - 1)
    return np.where(haystack[rows] == needles, rows, -1)
