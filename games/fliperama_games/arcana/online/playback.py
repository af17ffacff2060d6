"""Plays snapshots back a little in the past, so that there is nearly always one on either side."""

from dataclasses import dataclass

from fliperama.sim import Floats, ticks_in
from fliperama_games.arcana.online.snapshots import Snapshot

SNAPSHOT_TICKS = 2
DELAY_TICKS = ticks_in(0.1)

_MOST_GUESSED_TICKS = 2
_MOST_LAG_TICKS = 15
_SMOOTHING = 0.05


@dataclass(frozen=True)
class PlaybackFrame:
    """What to show on one tick: a point between two snapshots."""

    shown: Snapshot
    """The last snapshot at or before this point."""
    other: Snapshot
    """The next snapshot or, if it has not come, the previous one, to extrapolate from."""
    ticks: int
    """Ticks since `shown`."""
    reached: list[Snapshot]
    """The snapshots passed since the last frame."""

    @property
    def share(self) -> float:
        """How far it is from `shown` to `other`. Negative when extrapolating."""
        return self.ticks / (self.other.host_tick - self.shown.host_tick or 1)


class Playback:
    def __init__(self, first: Snapshot) -> None:
        self.newest = self._shown = self._before = first
        self._waiting: list[Snapshot] = []
        self._host_tick = first.host_tick - DELAY_TICKS
        self._lead = float(DELAY_TICKS)

    @property
    def behind(self) -> int:
        """Ticks from the frame shown to the newest snapshot."""
        return self.newest.host_tick - self._host_tick

    def add(self, snapshot: Snapshot) -> None:
        self.newest = snapshot
        self._waiting = [*self._waiting[-_MOST_LAG_TICKS * 4 :], snapshot]

    def begin(self) -> PlaybackFrame:
        return PlaybackFrame(self._shown, self._shown, 0, [self._shown])

    def advance(self) -> PlaybackFrame:
        """Move on a tick. It skips or repeats one when the two clocks have drifted apart."""
        self._host_tick += 1
        if self.behind > _MOST_LAG_TICKS:
            self._host_tick, self._lead = self.newest.host_tick - DELAY_TICKS, DELAY_TICKS
        self._host_tick = min(self._host_tick, self.newest.host_tick + _MOST_GUESSED_TICKS)
        self._lead += (self.behind - self._lead) * _SMOOTHING
        drift = self._lead - (DELAY_TICKS - (SNAPSHOT_TICKS - 1) / 2)
        nudge = (drift > 0.9 and self.behind > DELAY_TICKS) - (drift < -0.9 and self.behind > -2)
        self._host_tick, self._lead = self._host_tick + nudge, self._lead - nudge
        return self._frame()

    def skip_to_end(self) -> PlaybackFrame:
        self._host_tick = self.newest.host_tick
        return self._frame()

    def _frame(self) -> PlaybackFrame:
        reached = [each for each in self._waiting if each.host_tick <= self._host_tick]
        del self._waiting[: len(reached)]
        for snapshot in reached:
            self._before, self._shown = self._shown, snapshot
        other = self._waiting[0] if self._waiting else self._before
        return PlaybackFrame(
            self._shown, other, max(0, self._host_tick - self._shown.host_tick), reached
        )


def blended(
    shown: dict[str, Floats], other: dict[str, Floats], share: float, teleport: float
) -> tuple[Floats, Floats]:
    """Each entity's x and y. One that `other` lacks, or that leaps, stays where it is shown."""
    if not share or not len(other["id"]):
        return shown["x"], shown["y"]
    rows = other["id"].searchsorted(shown["id"]).clip(max=len(other["id"]) - 1)
    dx, dy = other["x"][rows] - shown["x"], other["y"][rows] - shown["y"]
    weight = share * (
        (other["id"][rows] == shown["id"]) & (dx * dx + dy * dy < teleport * teleport)
    )
    return shown["x"] + dx * weight, shown["y"] + dy * weight
