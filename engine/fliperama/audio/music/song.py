"""Plays tracks together into a seamless stereo loop, a short block at a time."""

import heapq
import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.fft import irfft, rfft

from fliperama.audio.music.instruments import Instrument
from fliperama.audio.music.notation import NoteSequence
from fliperama.audio.synth.filters import fft_size
from fliperama.audio.synth.pitch import hertz
from fliperama.audio.synth.room import HALL, Room
from fliperama.audio.synth.samples import Signal, Stereo, frames

LONGEST_NOTE = 6.0
"""Seconds that one note may sound, its tail included."""

_BLOCK = 1 << 14
_REMEMBERED_NOTES = 12  # Enough for the drums and a repeated chord; each costs about 0.1 MB.
_LIMITER_KNEE = 0.7


@dataclass(frozen=True)
class Track:
    """One instrument and the notes that it plays in a `Song`.

    `pan` runs from -1 (left) to 1, and `echo` is how much is sent to the room.
    """

    instrument: Instrument
    part: NoteSequence
    volume: float
    pan: float = 0.0
    echo: float = 0.2

    def __post_init__(self) -> None:
        if not -1 <= self.pan <= 1:
            raise ValueError(f"Pan must be from -1 to 1, not {self.pan}")


class _Cue(NamedTuple):
    start: int
    held: int
    pitch: int
    strength: float
    track: Track


@dataclass(frozen=True)
class Song:
    """Tracks that play together as a seamless loop, four beats to the bar.

    Shorter parts repeat to fill the longest. `swing` delays every second sixteenth note by that
    fraction of its length.
    """

    bpm: float
    tracks: Sequence[Track]
    swing: float = 0.0
    room: Room = HALL

    def __post_init__(self) -> None:
        if not 0 <= self.swing <= 0.5:
            raise ValueError(f"Swing must be from 0 to 0.5, not {self.swing}")
        for number, track in enumerate(self.tracks, 1):
            if self.bars % track.part.bars:
                raise ValueError(
                    f"Track {number} has {track.part.bars} bars, "
                    f"which do not divide the song's {self.bars}"
                )

    @property
    def bars(self) -> int:
        """Its length in bars, which is that of the longest track."""
        return max(track.part.bars for track in self.tracks)

    def render(self) -> Iterator[Stereo]:
        """Yield the loop from its first beat. What rings past the end is heard at the start."""
        # Playing starts before the beginning, with the end of the previous time round.
        lead_in = math.ceil(frames(LONGEST_NOTE + self.room.seconds) / _BLOCK) * _BLOCK
        starts = range(-lead_in, self._frame(self.bars), _BLOCK)
        size = fft_size(_BLOCK + frames(self.room.seconds))
        ears = np.stack([rfft(self.room.impulse(seed), size) for seed in (1, 2)])
        echo = np.zeros((2, size), dtype=np.float32)
        for start, buses in zip(starts, self._perform(starts), strict=True):
            echo += irfft(ears * rfft(buses[2], size), size)
            if start >= 0:
                yield _limit(buses[:2] + echo[:, :_BLOCK]).T[: starts.stop - start]
            echo = np.pad(echo[:, _BLOCK:], ((0, 0), (0, _BLOCK)))

    def _perform(self, starts: range) -> Iterator[Signal]:
        """Yield three rows for each block: left, right, and what is sent to the room."""
        play = lru_cache(_REMEMBERED_NOTES)(_play)
        since = starts.start / self._frame(1)
        cues = heapq.merge(
            *(self._cues(track, since) for track in self.tracks), key=lambda cue: cue.start
        )
        cue = next(cues, None)
        ringing: list[tuple[_Cue, Signal]] = []
        for start in starts:
            end = start + _BLOCK
            while cue is not None and cue.start < end:
                ringing.append((cue, play(cue.track.instrument, cue.pitch, cue.held)))
                cue = next(cues, None)
            buses = np.zeros((3, _BLOCK), dtype=np.float32)
            for struck, note in ringing:
                heard = note[max(start - struck.start, 0) : end - struck.start]
                offset = max(struck.start - start, 0)
                buses[:, offset : offset + len(heard)] += _gains(struck) * heard
            ringing = [(struck, note) for struck, note in ringing if struck.start + len(note) > end]
            yield buses

    def _cues(self, track: Track, since: float) -> Iterator[_Cue]:
        """The track's notes from the bar `since`. Bars below 0 are the previous time round."""
        notes, bars = track.part.notes, track.part.bars
        for first_bar in range(math.floor(since / bars) * bars, self.bars, bars):
            lap, bar = divmod(first_bar, self.bars)
            for note in notes[bisect_left(notes, since - first_bar, key=lambda it: it.start) :]:
                start = lap * self._frame(self.bars) + self._frame(bar + self._swung(note.start))
                yield _Cue(start, self._frame(note.length), note.pitch, note.strength, track)

    def _swung(self, bars: float) -> float:
        return bars + self.swing / 16 if math.isclose(bars * 16 % 2, 1) else bars

    def _frame(self, bars: float) -> int:
        return frames(bars * 240 / self.bpm)


def _play(instrument: Instrument, pitch: int, held: int) -> Signal:
    note = instrument(hertz(pitch), held / frames(1))
    if len(note) > frames(LONGEST_NOTE):
        raise ValueError(
            f"A note sounds for {len(note) / frames(1):.1f} s; the limit is {LONGEST_NOTE:g} s"
        )
    return note


def _gains(cue: _Cue) -> Signal:
    angle = (cue.track.pan + 1) * math.pi / 4
    sends = [[math.cos(angle)], [math.sin(angle)], [cue.track.echo]]
    return np.array(sends, dtype=np.float32) * np.float32(cue.track.volume * cue.strength)


def _limit(block: Signal) -> Signal:
    """Leave all below the knee alone, and bend what is above so that it never passes 1."""
    clean = np.clip(block, -_LIMITER_KNEE, _LIMITER_KNEE)
    spare = 1 - _LIMITER_KNEE
    return (clean + spare * np.tanh((block - clean) / spare)).astype(np.float32)
