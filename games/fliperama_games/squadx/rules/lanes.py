"""How enemies keep apart: each runs in one of the track's lanes, behind the one in front."""

import numpy as np
from numpy.typing import NDArray

from fliperama.sim import Floats, Ints
from fliperama_games.squadx.rules.balance import HALF_TRACK, LANE_WIDTH, LANES
from fliperama_games.squadx.rules.content import ENEMIES

_ROOM = np.array([enemy.room for enemy in ENEMIES])
_LANE_STRIDE = 10_000.0
"""Longer than any queue, so that all the lanes can be laid end to end and solved as one."""


def lane_of(x: Floats) -> Ints:
    lanes: Ints = np.minimum(np.maximum((x + HALF_TRACK) / LANE_WIDTH, 0), LANES - 1).astype(int)
    return lanes


def middle_of(lanes: Ints) -> Floats:
    return (lanes + 0.5) * LANE_WIDTH - HALF_TRACK


def queued(lanes: Ints, y: Floats, kinds: NDArray[np.integer]) -> Floats:
    """The nearest places at or beyond `y` at which each has its room in its lane."""
    in_line = y + lanes * _LANE_STRIDE
    order = in_line.argsort(kind="stable")
    room = _ROOM[kinds[order]]
    slack = in_line[order] - (room.cumsum() - room / 2)
    shoved = np.empty_like(y)
    shoved[order] = np.maximum.accumulate(slack) - slack
    return y + shoved
