"""Which clip each entity plays, for any number at once."""

from collections.abc import Sequence

import numpy as np

from fliperama.arrays import Floats, Ints
from fliperama.mesh.clip_names import idle_clip
from fliperama.mesh.model import Clip
from fliperama.sim.table import find_sorted

_STAGGER = 0.37  # of a play from one entity to the next, so that a crowd is not in step
_LAST_PHASE = 1 - 1e-5

# A track's columns. What plays is four: its clip, its phase at time 0, plays a second, and whether
# it stops at its end. So a phase is worked out from the time, and nothing is stepped.
_CLIP, _START, _RATE, _STOPS = range(4)
_NOW, _BEFORE, _NEXT = slice(0, 4), slice(4, 8), slice(8, 12)
_FADE_END, _FADE, _RETURNS_AT = 12, 13, 14


class Animator:
    """For one store's entities. One that was never told otherwise loops its idle clip."""

    def __init__(self) -> None:
        self._ids: Ints = np.empty(0, np.int64)
        self._tracks: Floats = np.empty((0, 15))
        self._seconds = 0.0
        self._next_return = np.inf
        self._asked: dict[int, object] = {}
        """Each lone entity's last request, which a view may repeat in every frame."""

    def __len__(self) -> int:
        return len(self._ids)

    def is_repeat(self, number: int, request: object) -> bool:
        repeats, self._asked[number] = self._asked.get(number) == request, request
        return repeats

    def loop(
        self, ids: Ints, clips: Sequence[Clip], clip: int, speed: float, fade: float, *, stop: bool
    ) -> None:
        """While a one-shot plays, this is what follows it."""
        rows = self._rows(ids, clips)
        wanted = clip, 0, speed / clips[clip].seconds, stop or not clips[clip].loops
        self._tracks[rows, _NEXT] = wanted
        rows = rows[np.isinf(self._tracks[rows, _RETURNS_AT])]
        same = self._tracks[rows, _CLIP] == clip
        going_on = self._tracks[rows[same], _NOW]
        phases = going_on[:, _START] + going_on[:, _RATE] * self._seconds
        self._tracks[rows[same], _NOW] = wanted
        self._tracks[rows[same], _START] = phases - wanted[_RATE] * self._seconds
        self._change(rows[~same], np.array(wanted, float), fade)
        if len(ids) > 1:
            self._asked.clear()

    def once(self, ids: Ints, clips: Sequence[Clip], clip: int, speed: float, fade: float) -> None:
        rows, seconds = self._rows(ids, clips), clips[clip].seconds / speed
        self._change(rows, np.array((clip, 0, 1 / seconds, 1)), fade)
        returns_at = self._seconds + seconds - min(fade, seconds / 2)
        self._tracks[rows, _RETURNS_AT] = returns_at
        self._next_return = min(self._next_return, returns_at)

    def advance(self, dt: float) -> None:
        self._seconds += dt
        if self._seconds >= self._next_return:
            tracks = self._tracks
            due = np.flatnonzero(tracks[:, _RETURNS_AT] <= self._seconds)
            self._change(due, tracks[due, _NEXT], tracks[due, _FADE])
            tracks[due, _RETURNS_AT] = np.inf
            self._next_return = tracks[:, _RETURNS_AT].min(initial=np.inf)

    def keep(self, living: Ints) -> None:
        """Forget all others."""
        kept = find_sorted(living, self._ids) >= 0
        self._ids, self._tracks, self._asked = self._ids[kept], self._tracks[kept], {}

    def poses(self, ids: Ints, clips: Sequence[Clip]) -> Floats:
        """A row each of clips, phases, earlier clips, their phases and their shares."""
        if np.array_equal(ids, self._ids):
            tracks = self._tracks.T
        else:
            rows = find_sorted(self._ids, ids)
            tracks = _untold(ids, clips).T
            tracks[:, rows >= 0] = self._tracks[rows[rows >= 0]].T
        poses = np.empty((5, len(ids)))
        for first, (clip, start, rate, stops) in ((0, tracks[_NOW]), (2, tracks[_BEFORE])):
            phases = start + rate * self._seconds
            poses[first] = clip
            poses[first + 1] = np.where(
                stops, phases.clip(0, _LAST_PHASE), phases - np.floor(phases)
            )
        poses[4] = ((tracks[_FADE_END] - self._seconds) / np.maximum(tracks[_FADE], 1e-9)).clip(
            0, 1
        )
        return poses

    def _change(self, rows: Ints, playing: Floats, fade: float | Floats) -> None:
        tracks = self._tracks
        tracks[rows, _BEFORE], tracks[rows, _NOW] = tracks[rows, _NOW], playing
        # Played backward, it starts from its end.
        rates = tracks[rows, _RATE]
        tracks[rows, _START] = (rates < 0) * _LAST_PHASE - rates * self._seconds
        tracks[rows, _FADE], tracks[rows, _FADE_END] = fade, self._seconds + fade

    def _rows(self, ids: Ints, clips: Sequence[Clip]) -> Ints:
        rows = find_sorted(self._ids, ids)
        if len(new := ids[rows < 0]):
            places = np.searchsorted(self._ids, new)
            self._ids = np.insert(self._ids, places, new)
            self._tracks = np.insert(self._tracks, places, _untold(new, clips), axis=0)
            rows = find_sorted(self._ids, ids)
        return rows


def _untold(ids: Ints, clips: Sequence[Clip]) -> Floats:
    clip = idle_clip([each.name for each in clips])
    tracks, loops = np.zeros((len(ids), 15)), clips[clip].loops
    tracks[:, _NOW] = tracks[:, _NEXT] = clip, 0, 1 / clips[clip].seconds, not loops
    tracks[:, _START], tracks[:, _RETURNS_AT] = ids * _STAGGER * loops, np.inf
    return tracks
