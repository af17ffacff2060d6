"""Smooth motion between ticks, matched by entity id."""

import math

import numpy as np

from fliperama.arrays import Array, Floats, Ints
from fliperama.sim.table import find_sorted


class Interpolator:
    """Blends a table's columns between the last two ticks, for smooth motion at any frame rate.

    An entity that has just appeared is not blended. Nor is one whose first two columns moved more
    than `teleport` in a tick. The columns listed in `angles` turn the short way round.
    """

    def __init__(self, *, teleport: float | None = None, angles: tuple[int, ...] = ()) -> None:
        self._teleport = teleport
        self._angles = angles
        self._ids: Ints = np.empty(0, np.int64)
        self._latest: Floats = np.empty((0, 0), np.float32)
        self._motion: Floats = self._latest

    def capture(self, ids: Ints, *columns: Array) -> None:
        """Record the entities' ids and columns. Call it after each tick."""
        latest: Floats = np.array(columns, np.float32)
        if latest.shape[1:2] != ids.shape:
            raise ValueError(f"{len(ids)} ids need columns of as many values, not {latest.shape}")
        same = np.array_equal(ids, self._ids)
        if not same and (ids[1:] <= ids[:-1]).any():
            raise ValueError("ids must ascend, as a table's do")
        if not len(self._ids):
            motion = np.zeros_like(latest)
        elif same:
            motion = latest - self._latest
        else:
            rows = find_sorted(self._ids, ids)
            motion = (latest - self._latest[:, rows]) * (rows >= 0)
        for column in self._angles:
            motion[column] -= math.tau * np.rint(motion[column] / math.tau)
        if self._teleport is not None:
            motion[:, motion[0] ** 2 + motion[1] ** 2 > self._teleport**2] = 0
        self._ids, self._latest, self._motion = ids.copy(), latest, motion

    def blend(self, alpha: float) -> Floats:
        """The captured columns, a row each: the previous tick at alpha 0, the latest at 1."""
        return self._latest - self._motion * (1 - alpha)
