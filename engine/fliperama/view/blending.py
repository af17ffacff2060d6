"""A store's entities between two ticks, sorted by how they are drawn."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fliperama.arrays import Floats, Ints, Mask
from fliperama.sim.interpolation import Interpolator
from fliperama.world.columns import span_of
from fliperama.world.entity import Entity
from fliperama.world.kinds import Kind
from fliperama.world.store import Placement, Store

TELEPORT = 4.0
"""Meters in a tick, past which a move is not blended."""

_ANGLES = 3, 4, 5
_RADIANS = math.pi / 180


class Instances(NamedTuple):
    """The entities of one kind."""

    kind: Kind
    store: Store
    ids: Ints
    values: Floats
    """A row each of x, y and z, and of radians about them."""
    sizes: Floats
    """A row each of the scale along them."""
    colors: Floats

    def part(self, rows: Mask) -> "Instances":
        columns = self.ids[rows], self.values[:, rows], self.sizes[:, rows], self.colors[rows]
        return Instances(self.kind, self.store, *columns)


class Interpolated:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._motion = Interpolator(teleport=TELEPORT, angles=_ANGLES)
        self._ids: Ints = np.empty(0, np.int64)
        self._values: Floats = np.empty((9, 0), np.float32)
        self._colors: Floats = np.empty((0, 4), np.float32)
        self._stretch: Floats = np.empty((3, 0), np.float32)
        self._parts: list[tuple[Kind, slice | Ints]] = []
        self._sorted_for: object = None

    def capture(self, unseen: Entity | None = None) -> None:
        """Call it after each tick. `unseen` is not drawn, though it has a place."""
        store, table = self.store, self.store.table
        rows = store.rows()
        if (state := (store.version, table.visible.tobytes(), unseen)) != self._sorted_for:
            self._sorted_for = state
            self._sort(rows, unseen)
        whole = len(rows) == len(table)
        if whole and not store.has_children:
            placed = Placement(table.position, table.rotation, table.scale)
        else:
            placed = store.placed(rows)
        turns = placed.rotation * _RADIANS
        self._motion.capture(self._ids, *placed.position.T, *turns.T, *placed.scale.T)
        colors = table.color if whole else table.color.take(rows, axis=0)
        for channel in range(3):  # numpy copies three long columns sooner than many short rows
            self._colors[:, channel] = colors[:, channel]

    def blend(self, alpha: float) -> None:
        self._values = self._motion.blend(alpha)

    def instances(self) -> Iterator[Instances]:
        values, sizes = self._values[:6], self._values[6:] * self._stretch
        for kind, part in self._parts:
            ids, colors = self._ids[part], self._colors[part]
            yield Instances(kind, self.store, ids, values[:, part], sizes[:, part], colors)

    def placement(self, entity: Entity) -> Placement | None:
        """Where it is drawn, as one row, if it was captured."""
        place = int(np.searchsorted(self._ids, entity.id))
        if place == len(self._ids) or self._ids[place] != entity.id:
            return None
        position, turn, scale = self._values[:, place].astype(float).reshape(3, 1, 3)
        return Placement(position, turn / _RADIANS, scale)

    def _sort(self, rows: Ints, unseen: Entity | None) -> None:
        store, table = self.store, self.store.table
        self._ids = table.id.take(rows)
        self._stretch = table.stretch.take(rows, axis=0).T.astype(np.float32, order="C")
        self._colors = np.ones((4, len(rows)), np.float32).T
        kinds = np.full(len(table), -1)
        drawn = store.shown()
        kinds[drawn] = table.kind.take(drawn)
        if unseen and unseen._store is store:
            kinds[unseen._row] = -1
        kinds = kinds.take(rows)
        self._parts = []
        for number in np.flatnonzero(np.bincount(kinds + 1)[1:]).tolist():
            self._parts.append((store.kinds[number], span_of(np.flatnonzero(kinds == number))))
