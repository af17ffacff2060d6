"""The table behind a world's entities, or a view's."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np

from fliperama.arrays import Array, Floats, Ints
from fliperama.mistakes import Line, mistake
from fliperama.sim.table import Column, Table
from fliperama.world import rotation
from fliperama.world.kinds import Kind
from fliperama.world.sprites import drawn_kind

Item = TypeVar("Item")

NO_PARENT = -1
_VECTORS = "position", "rotation", "scale", "color"
_FEWEST_DEAD_TO_SWEEP = 32


class EntityTable(Table):
    alive = Column(np.bool_, True)
    visible = Column(np.bool_, True)
    position = Column(np.float64, width=3)
    rotation = Column(np.float64, width=3)
    scale = Column(np.float64, 1, width=3)
    color = Column(np.float64, 1, width=3)
    kind = Column(np.int32)
    stretch = Column(np.float64, 1, width=3)
    """From its kind's size to its shape's."""
    parent = Column(np.int64, NO_PARENT)
    tags = Column(np.int32)
    """An index into `Store.tag_sets`."""
    fields = Column(np.int32)
    """An index into `Store.field_sets`."""


class Placement(NamedTuple):
    """A row for each entity."""

    position: Floats
    rotation: Floats
    scale: Floats

    def take(self, rows: Ints) -> "Placement":
        return Placement(*(column.take(rows, axis=0) for column in self))

    def within(self, parent: "Placement") -> "Placement":
        """Where these are, if they were measured from those parents."""
        outer = rotation.matrices(parent.rotation)
        turns = rotation.combined(outer, rotation.matrices(self.rotation))
        return Placement(
            parent.position + rotation.turned(outer, self.position * parent.scale),
            rotation.angles(turns, parent.rotation + self.rotation),
            parent.scale * self.scale,
        )


class Store:
    """Entities as rows. A removed one keeps its row for a while, so that a loop is never upset."""

    def __init__(self, project: Path) -> None:
        self.project = project
        self.table = EntityTable()
        self.handles: list[Any] = []
        """The `Entity` of each row."""
        self.kinds: list[Kind] = []
        self.models: dict[Hashable, Kind] = {}
        """By the function or the model that the maker gave."""
        self.drawn_kind = lru_cache(maxsize=256)(drawn_kind)
        """Its own cache, since a maker's function may hold on to the whole match."""
        self.tag_sets: list[tuple[str, ...]] = []
        self.field_sets: list[tuple[str, ...]] = []
        self.field_is_int: dict[str, bool] = {}
        """Whether each of the maker's fields began as an int."""
        self.cells: dict[str, Any] = {}
        """Each column of vectors as a flat memoryview, which is far quicker for one value."""
        self.locked = False
        self.is_scenery = False
        """Whether it belongs to a view, and so is no part of the match."""
        self.physics: Any = None
        """Its `Physics`, once an entity has a body."""
        self.version = 0
        """It changes when entities come or go, or change their tags or parents."""
        self.added = 0
        self.has_children = False
        self._kind_numbers: dict[Hashable, int] = {}
        self._tagged: dict[str | None, Ints] = {}
        self._dead = 0

    @property
    def living(self) -> int:
        return len(self.table) - self._dead

    def check_unlocked(self) -> None:
        if self.locked:
            raise mistake(only_rules_write("this"))

    def changed(self) -> None:
        self.version += 1
        self._tagged.clear()

    def wrote(self, column: str, rows: Ints) -> None:
        """Call it after writing to many rows of a column."""
        if self.physics and column in _VECTORS[:3]:
            self.physics.wrote(rows)

    def resized(self) -> None:
        """Call it after the table's rows or columns have moved."""
        self.changed()
        columns = self.table.columns
        self.cells = {name: columns[name].reshape(-1).data for name in _VECTORS}

    def kind_number(self, kind: Kind) -> int:
        if kind.key not in self._kind_numbers:
            self._kind_numbers[kind.key] = len(self.kinds)
            self.kinds.append(kind)
        return self._kind_numbers[kind.key]

    def rows(self, tag: str | None = None) -> Ints:
        """Those of the living entities, or of the ones with a tag."""
        if tag not in self._tagged:
            chosen = self.table.alive
            if tag is not None:
                wanted = np.array([tag in each for each in self.tag_sets], np.bool_)
                chosen = chosen & wanted.take(self.table.tags)
            self._tagged[tag] = np.flatnonzero(chosen)
        return self._tagged[tag]

    def rows_of(self, ids: Ints) -> Ints:
        """The row of each id, or -1 if that entity has been removed."""
        rows = self.table.rows_of(ids)
        return np.where(self.table.alive[rows], rows, -1) if len(self.table) else rows

    def children_of(self, row: int) -> Ints:
        table = self.table
        return np.flatnonzero((table.parent == table.id[row]) & table.alive)

    def remove(self, rows: Iterable[int], line: Line | None) -> None:
        """Remove these entities and their children."""
        self.check_unlocked()
        for row in rows:
            if self.table.alive[row]:
                self.table.alive[row] = False
                if self.physics:
                    self.physics.remove(self.handles[row].id)
                self.handles[row]._die(line)
                self._dead += 1
                if self.has_children:
                    self.remove(self.children_of(row).tolist(), line)
        self.changed()

    def sweep(self) -> None:
        """Drop removed rows once they are many: every handle after them has to be told."""
        if self._dead < max(_FEWEST_DEAD_TO_SWEEP, len(self.table) // 4):
            return
        self.handles = [self.handles[row] for row in self.rows().tolist()]
        self.table.remove(~self.table.alive)
        for row, handle in enumerate(self.handles):
            handle._move_to(row)
        self._dead = 0
        self.resized()

    def placed(self, rows: Ints) -> Placement:
        """Where these entities are in the world, through all their parents."""
        table = self.table
        placement = Placement(table.position, table.rotation, table.scale).take(rows)
        if self.has_children and (inside := np.flatnonzero(table.parent[rows] != NO_PARENT)).size:
            parents = self.placed(table.rows_of(table.parent[rows[inside]]))
            moved = placement.take(inside).within(parents)
            for column, values in zip(placement, moved, strict=True):
                column[inside] = values
        return placement

    def shown(self) -> Ints:
        """The rows that are drawn. A hidden entity hides its children."""
        table = self.table
        seen = table.alive & table.visible
        if self.has_children and not table.visible.all():
            parents = table.rows_of(table.parent)
            while (lost := seen & (parents >= 0) & ~seen[parents]).any():
                seen &= ~lost
        return np.flatnonzero(seen)

    def live_columns(self) -> dict[str, Array]:
        rows = self.rows()
        return {name: column.take(rows, axis=0) for name, column in self.table.columns.items()}


def interned(known: list[Item], item: Item) -> int:
    """The item's place in a list, to which it is added if it is new."""
    if item not in known:
        known.append(item)
    return known.index(item)


def only_rules_write(what: str) -> str:
    return (
        f"{what} changes the world from outside its rules, which would break replays. A view or a "
        "bot only reads it: make the change in the World's start or tick"
    )
