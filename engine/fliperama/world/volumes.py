"""The room that entities take up: whether two overlap, and which one a ray meets first.

Each is a turned box. A ball or a capsule is a smaller box, grown by a radius on all sides.
"""

from typing import NamedTuple

import numpy as np

from fliperama.arrays import Floats, Ints, Mask
from fliperama.world import rotation
from fliperama.world.store import Store

_FAR = 1e9
_RAY_STEPS = 24


class Volumes(NamedTuple):
    center: Floats
    turn: Floats
    core: Floats
    """Half of the inner box's size."""
    radius: Floats
    flat: Mask

    @property
    def half(self) -> Floats:
        half: Floats = self.core + self.radius[:, None]
        half[self.flat, 2] = 0
        return half

    def part(self, rows: slice) -> "Volumes":
        return Volumes._make(column[rows] for column in self)

    def bounds(self) -> tuple[Floats, Floats]:
        """Each one's lowest and highest x, y and z."""
        reach = rotation.turned(np.abs(self.turn), self.core) + self.radius[:, None]
        return self.center - reach, self.center + reach


def volumes(store: Store, rows: Ints) -> Volumes:
    placed, kinds = store.placed(rows), store.table.kind.take(rows)
    facts = [(*it.half, *it.center, it.rounded, it.flat) for it in store.kinds]
    own = np.array(facts).reshape(-1, 8).take(kinds, axis=0)
    scale = placed.scale * store.table.stretch.take(rows, axis=0)
    half, flat = own[:, :3] * np.abs(scale), own[:, 7] > 0
    turn = rotation.matrices(np.where(flat[:, None], placed.rotation * (0, 0, 1), placed.rotation))
    radius = own[:, 6] * np.where(flat, half[:, :2].min(axis=1), half.min(axis=1))
    center = placed.position + rotation.turned(turn, own[:, 3:6] * scale)
    return Volumes(center, turn, np.maximum(half - radius[:, None], 0), radius, flat)


def overlapping(store: Store, row: int, others: Ints) -> Ints:
    """Those of the other rows that touch this one."""
    others = _within_reach(store, row, others[others != row])
    if not len(others):
        return others
    both = volumes(store, np.append(row, others))
    own, rest = both.part(slice(1)), both.part(slice(1, None))
    apart = rest.center - own.center
    apart[rest.flat & own.flat, 2] = 0  # between sprites, z only says which is in front
    touching: Ints = others[_close(own, rest, apart) & _close(rest, own, apart)]
    return touching


def first_hit(store: Store, origin: Floats, direction: Floats) -> int | None:
    """The row of the nearest drawn entity on a ray, whose direction has length 1."""
    rows = store.shown()
    if not store.has_children:
        away = store.table.position.take(rows, axis=0) - origin
        aside = _squared(np.cross(away, direction))
        rows = rows[aside <= _reach(store, rows) ** 2]
    if not len(rows):
        return None
    found = volumes(store, rows)
    back = rotation.inverse(found.turn)
    start = rotation.turned(back, origin - found.center)
    way = rotation.turned(back, direction[None])
    distance = np.where(
        found.flat, _to_sprite(found, origin, direction), _to_solid(found, start, way)
    )
    # Of two at one distance, the later is drawn on top.
    nearest = len(rows) - 1 - int(distance[::-1].argmin())
    return int(rows[nearest]) if distance[nearest] < _FAR else None


def _to_solid(found: Volumes, start: Floats, way: Floats) -> Floats:
    safe = np.where(np.abs(way) < 1e-12, 1e-12, way)
    ends = np.array([(side * found.half - start) / safe for side in (-1, 1)])
    enters, leaves = ends.min(axis=0).max(axis=1), ends.max(axis=0).min(axis=1)
    # From inside a thing, as in first person, the ray is for what lies beyond it.
    hit, distance = (enters <= leaves) & (enters > 0), np.maximum(enters, 0)
    if (found.radius > 0).any():
        for _ in range(_RAY_STEPS):  # each step goes as far as is surely clear
            gap = _gap(start + way * distance[:, None], found.core) - found.radius
            distance = np.minimum(distance + np.maximum(gap, 0), _FAR)
        hit &= gap <= 0.01 * found.radius + 1e-6
    return np.where(hit, distance, _FAR)


def _to_sprite(found: Volumes, origin: Floats, direction: Floats) -> Floats:
    """A sprite faces the camera, which looks about where the ray does."""
    right = np.array([direction[1], -direction[0], 0.0])
    level = np.sqrt(_squared(right[None]))[0]
    right = right / level if level > 1e-3 else np.array([1.0, 0, 0])
    axes = np.array([[right, np.cross(right, direction), direction]])
    seen = rotation.turned(axes, found.center - origin)
    local = rotation.turned(rotation.inverse(found.turn), seen * (1, 1, 0))
    hit = (_gap(local, found.core) <= found.radius + 1e-9) & (seen[:, 2] > 0)
    return np.where(hit, seen[:, 2], _FAR)


def _within_reach(store: Store, row: int, others: Ints) -> Ints:
    """A quick first pass on the ground plan, which spares most entities the turning of boxes."""
    table = store.table
    if store.has_children and (table.parent[row] >= 0 or (table.parent[others] >= 0).any()):
        return others
    x, y, _ = (table.position.take(others, axis=0) - table.position[row]).T
    reach = _reach(store, np.append(row, others))
    near: Ints = others[x * x + y * y <= (reach[1:] + reach[0]) ** 2]
    return near


def _reach(store: Store, rows: Ints) -> Floats:
    """A radius about each one's position that surely holds it."""
    table = store.table
    corners = np.array([np.abs(kind.center) + kind.half for kind in store.kinds]).reshape(-1, 3)
    scale = table.scale.take(rows, axis=0) * table.stretch.take(rows, axis=0)
    return np.sqrt(_squared(corners.take(table.kind.take(rows), axis=0) * scale)) + 1e-6


def _close(frame: Volumes, other: Volumes, apart: Floats) -> Mask:
    """Whether they touch, as far as the first one's axes can tell."""
    back = rotation.inverse(frame.turn)
    spread = rotation.turned(np.abs(rotation.combined(back, other.turn)), other.core)
    gap = _gap(rotation.turned(back, apart), frame.core + spread)
    close: Mask = gap <= frame.radius + other.radius + 1e-7
    return close


def _gap(points: Floats, half: Floats) -> Floats:
    """From each point to a box about the origin."""
    return np.sqrt(_squared(np.maximum(np.abs(points) - half, 0)))


def _squared(vectors: Floats) -> Floats:
    x, y, z = vectors.T
    squared: Floats = x * x + y * y + z * z
    return squared
