"""Plays snapshots back a little in the past, so that there is nearly always one on either side."""

from dataclasses import dataclass

from fliperama.arrays import Floats
from fliperama.net.snapshots import Snapshot
from fliperama.sim.clock import ticks_in
from fliperama.sim.table import find_sorted

SNAPSHOT_TICKS = 2
DELAY_TICKS = ticks_in(0.1)

_MOST_GUESSED_TICKS = 2
_MOST_LAG_TICKS = 15
_SMOOTHING = 0.05


@dataclass(frozen=True)
class Moment:
    shown: Snapshot
    """The last at or before it."""
    other: Snapshot
    """The next, or for want of one, the one before: motion then carries on briefly."""
    ticks: int
    """Since `shown`."""
    reached: list[Snapshot]
    """Those passed since the last moment."""

    @property
    def share(self) -> float:
        """Of the way from `shown` to `other`. Negative when guessing."""
        return self.ticks / (self.other.beat - self.shown.beat or 1)


class Playback:
    def __init__(self, first: Snapshot) -> None:
        self.newest = self._shown = self._before = first
        self._waiting: list[Snapshot] = []
        self._beat = first.beat - DELAY_TICKS
        self._lead = float(DELAY_TICKS)

    @property
    def behind(self) -> int:
        """Ticks from the moment shown to the newest snapshot."""
        return self.newest.beat - self._beat

    def add(self, snapshot: Snapshot) -> None:
        self.newest = snapshot
        self._waiting = [*self._waiting[-_MOST_LAG_TICKS * 4 :], snapshot]

    def begin(self) -> Moment:
        return Moment(self._shown, self._shown, 0, [self._shown])

    def advance(self) -> Moment:
        """Once a tick. It skips or repeats one when the two clocks have drifted apart."""
        self._beat += 1
        if self.behind > _MOST_LAG_TICKS:
            self._beat, self._lead = self.newest.beat - DELAY_TICKS, DELAY_TICKS
        self._beat = min(self._beat, self.newest.beat + _MOST_GUESSED_TICKS)
        self._lead += (self.behind - self._lead) * _SMOOTHING
        drift = self._lead - (DELAY_TICKS - (SNAPSHOT_TICKS - 1) / 2)
        nudge = (drift > 0.9 and self.behind > DELAY_TICKS) - (drift < -0.9 and self.behind > -2)
        self._beat, self._lead = self._beat + nudge, self._lead - nudge
        return self._moment()

    def skip_to_end(self) -> Moment:
        self._beat = self.newest.beat
        return self._moment()

    def _moment(self) -> Moment:
        reached = [each for each in self._waiting if each.beat <= self._beat]
        del self._waiting[: len(reached)]
        for snapshot in reached:
            self._before, self._shown = self._shown, snapshot
        other = self._waiting[0] if self._waiting else self._before
        return Moment(self._shown, other, max(0, self._beat - self._shown.beat), reached)


def blended(
    shown: dict[str, Floats], other: dict[str, Floats], share: float, teleport: float
) -> tuple[Floats, Floats]:
    """Each entity's x and y. One that `other` lacks, or that leaps, stays where it is shown."""
    if not share or not len(other["id"]):
        return shown["x"], shown["y"]
    rows = find_sorted(other["id"].astype(int), shown["id"].astype(int))
    dx, dy = other["x"][rows] - shown["x"], other["y"][rows] - shown["y"]
    weight = share * ((rows >= 0) & (dx * dx + dy * dy < teleport * teleport))
    return shown["x"] + dx * weight, shown["y"] + dy * weight
