"""The closed loops that cars and pedestrians follow."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from fliperama.sim import Floats, Ints, portable
from fliperama_games.horizonte.rules.plan import BLOCK, BLOCKS, PITCH, STREET, STREETS

LANE_OFFSET = STREET / 4 - 0.3
_SAMPLES = 1024


@dataclass(frozen=True)
class Loop:
    """A rectangle with round corners. It runs clockwise, as driving on the right does."""

    x: float
    y: float
    half_width: float
    half_depth: float
    corner: float
    clockwise: bool = True


class Routes:
    def __init__(self, loops: Sequence[Loop]) -> None:
        self.loops = loops
        traced = [_trace(loop) for loop in loops]
        self.lengths = np.array([length for length, _ in traced])
        self._samples = np.concatenate([samples for _, samples in traced])
        self._steps = np.diff(self._samples, axis=0)

    def at(self, loop: Ints, distance: Floats) -> Floats:
        """Rows of x, y, and the east and north of the way ahead."""
        place = distance / self.lengths[loop] % 1 * _SAMPLES
        whole = np.floor(place)
        index = loop * (_SAMPLES + 1) + whole.astype(np.int64)
        here, step = self._samples.take(index, axis=0), self._steps.take(index, axis=0)
        found: Floats = (here + step * (place - whole)[:, None]).T
        return found

    def distance_to(self, loop: int, x: float, y: float) -> float:
        """How far along a loop it comes nearest to a place."""
        own = self._samples[loop * (_SAMPLES + 1) :][:_SAMPLES]
        nearest = (np.square(own[:, 0] - x) + np.square(own[:, 1] - y)).argmin()
        return float(nearest * self.lengths[loop] / _SAMPLES)


def _trace(loop: Loop) -> tuple[float, Floats]:
    across, along = 2 * (loop.half_width - loop.corner), 2 * (loop.half_depth - loop.corner)
    bend = loop.corner * math.pi / 2
    length = 2 * (across + along) + 4 * bend
    left = np.arange(_SAMPLES + 1) * (length / _SAMPLES)
    x, y, angle = 0 * left - across / 2, 0 * left + along / 2, 0 * left
    # The centre of the corners' circle runs round a plain rectangle, from its north-west.
    for east, north in ((across, 0), (0, -along), (-across, 0), (0, along)):
        straight = abs(east + north)
        share = np.clip(left / straight, 0, 1)
        x, y = x + east * share, y + north * share
        angle = angle + np.clip((left - straight) / bend, 0, 1) * (math.pi / 2)
        left = left - straight - bend
    sine, cosine = portable.sin(angle), portable.cos(angle)
    flip = 1 if loop.clockwise else -1
    columns = loop.x + flip * (x + loop.corner * sine), loop.y + y + loop.corner * cosine
    return length, np.stack([*columns, flip * cosine, -sine], axis=1)


@cache
def car_routes() -> Routes:
    """Round each row of blocks. Cars only ever turn right, so no two loops cross."""
    return Routes(
        [Loop(0, y, STREETS[-1] - LANE_OFFSET, PITCH / 2 - LANE_OFFSET, 5) for y in BLOCKS]
    )


@cache
def lorry_route() -> Routes:
    """Out of the depot's yard, along the avenue behind it, and in again."""
    return Routes([Loop(-PITCH, -38.6, 21.2, 12.9, 5)])


@cache
def walking_routes() -> Routes:
    """The two ways round keep to their own side of the pavement."""
    inner, outer = BLOCK / 2 - 2.65, BLOCK / 2 - 1.6
    loops = [Loop(x, y, inner, inner, 0.8) for x in BLOCKS for y in BLOCKS]
    # These go round two blocks, and so cross the avenue between them.
    loops += [
        Loop(x, y, outer, outer + PITCH / 2, 1.2, clockwise=False)
        for column, x in enumerate(BLOCKS)
        for y in STREETS[1 + column % 2 : -1 : 2]
    ]
    loops += [Loop(-126.8, y, 3.2 - n, 44, 1.5, n == 0) for y in (-80, 0, 80) for n in (0, 1.4)]
    return Routes([*loops, Loop(-161, 60, 1, 50, 0.9), Loop(0, -5, 4.5, 4.5, 4.4)])
