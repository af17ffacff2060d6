"""Many entities at once."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike

from fliperama.arrays import Array, Floats, Ints
from fliperama.mistakes import MissingError, choices, makers_line, mistake, shown
from fliperama.world import fields, rotation
from fliperama.world.colors import as_color
from fliperama.world.columns import LiveColumn, Source, UnknownColumn, assign, fitted
from fliperama.world.entity import Entity, place_of
from fliperama.world.store import Store
from fliperama.world.vector import VectorLike

_COLUMNS = "position", "rotation", "scale", "color", "visible"
_AXES = {"x": 0, "y": 1, "z": 2}


class Group:
    """Entities to loop over, or to change all at once as numpy columns.

    `position`, `rotation`, `scale` and `color` have a row of three for each entity. `x`, `y`, `z`,
    `visible` and your own fields have a value for each. Assigning to a column, or into it, changes
    the entities: `crates.z += 1`. `group[mask]` is a smaller group, and `group[0]` an entity.

    A group stays current: one of a tag gains new entities, and any loses the removed.
    """

    __slots__ = ("_found", "_ids", "_store", "_tag")
    _found: tuple[int, Ints]
    _ids: Ints | None
    _store: Store
    _tag: str | None

    def __init__(self, store: Store, *, tag: str | None = None, ids: Ints | None = None) -> None:
        for name, value in {"_store": store, "_tag": tag, "_ids": ids, "_found": (-1, ids)}.items():
            object.__setattr__(self, name, value)

    def remove(self) -> None:
        """Remove them all from the world. `group[group.z < 0].remove()` removes some."""
        self._store.remove(self._rows.tolist(), makers_line(sys._getframe(1)))

    def turn(self, x: ArrayLike = 0.0, y: ArrayLike = 0.0, z: ArrayLike = 0.0) -> None:
        """Add degrees to their rotations: one number for all, or one each."""
        source = Source(self._store, "rotation", self._rows)

        def add() -> None:
            for column, degrees in zip(source.values.T, (x, y, z), strict=True):
                if not (isinstance(degrees, float) and degrees == 0):
                    column += fitted(degrees, column, "turn")

        source.change(add)

    def face(self, directions: ArrayLike) -> None:
        """Turn their fronts to a direction, or to one each. A zero one changes nothing."""
        now = self._store.table.rotation.take(self._rows, axis=0)
        ways = fitted(directions, now, "the directions") + np.zeros_like(now)
        turned = rotation.nearest(rotation.facing(ways), now)
        self.rotation = np.where(ways.any(axis=1, keepdims=True), turned, now)

    def distance_to(self, target: Entity | VectorLike) -> Floats:
        """How far each one is from an entity or a point."""
        x, y, z = (self._store.placed(self._rows).position - place_of(target, "the target")).T
        distances: Floats = np.sqrt(x * x + y * y + z * z)
        return distances

    def nearest(self, target: Entity | VectorLike) -> Entity | None:
        """The one that is closest to an entity or a point, or None if there is none."""
        return self[int(self.distance_to(target).argmin())] if self else None

    def stands_for(self) -> object:
        """What a hash covers of a reference to it."""
        return "group", self._tag, None if self._ids is None else self._ids.tobytes()

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[Entity]:
        """Those that are removed during the loop are passed over, and those added are not met."""
        handles = self._store.handles
        return filter(None, [handles[row] for row in self._rows.tolist()])

    def __contains__(self, entity: object) -> bool:
        if not isinstance(entity, Entity) or entity._store is not self._store:
            return False
        return bool((self._rows == entity._row).any())

    @overload
    def __getitem__(self, which: int | np.integer[Any]) -> Entity: ...

    @overload
    def __getitem__(self, which: slice | Array | list[int] | list[bool]) -> Group: ...

    def __getitem__(self, which: Any) -> Entity | Group:
        try:
            rows = self._rows[which]
        except (IndexError, TypeError):
            raise mistake(
                f"a group of {len(self)} takes a number below that, a slice, or a mask with a "
                f"value for each entity, not {shown(which)}"
            ) from None
        if np.ndim(rows) == 0:
            entity: Entity = self._store.handles[rows]
            return entity
        return Group(self._store, ids=self._store.table.id.take(np.unique(rows)))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in _AXES:
            return self.position[:, _AXES[name]]
        column = self._column_of(name)
        return LiveColumn.of(Source(self._store, column, self._rows)) if column else UnknownColumn()

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _AXES:
            position = self.position
            position[:, _AXES[name]] = fitted(value, position[:, 0], name)
        elif (column := self._column_of(name)) and self:
            given = as_color(value) if name == "color" and isinstance(value, str) else value
            assign(self._store, column, self._rows, given)

    def __repr__(self) -> str:
        return f"<group of {len(self)}{f' tagged {self._tag}' if self._tag else ''}>"

    @property
    def _rows(self) -> Ints:
        store = self._store
        if self._ids is None:
            return store.rows(self._tag)
        if self._found[0] != store.version:
            rows = store.rows_of(self._ids)
            object.__setattr__(self, "_found", (store.version, rows[rows >= 0]))
        return self._found[1]

    def _column_of(self, name: str) -> str | None:
        """None for a field that no entity has had yet, which an empty group is allowed."""
        store, rows = self._store, self._rows
        if name in _COLUMNS:
            return name
        if name not in store.field_is_int and not len(rows):
            return None
        if len(lacking := fields.rows_without(store, name, rows)):
            entity = store.handles[lacking[0]]
            known = choices(name, (*entity._names, *_COLUMNS, *_AXES), "columns")
            raise mistake(f"{entity} of this group has no {name}. {known}", kind=MissingError)
        return fields.column_name(name)
