"""Music written as text.

A `|` or a new line ends a bar, and a bar's steps share it equally: four are quarter notes, twelve
are triplets. In every notation `.` is a rest and `-` holds the step before, across bars too.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fliperama.audio.music.harmony import Chord
from fliperama.audio.synth.pitch import note_number

_DRUM_STRENGTHS = {"X": 1.0, "x": 0.7, "o": 0.4}


class Note(NamedTuple):
    """One note. `start` and `length` are in bars, and `pitch` is a MIDI number."""

    start: float
    length: float
    pitch: int
    strength: float


@dataclass(frozen=True)
class NoteSequence:
    """The notes that one instrument plays. `a + b` joins two, and `a * 4` repeats one."""

    bars: int
    notes: tuple[Note, ...] = ()

    def __add__(self, other: "NoteSequence") -> "NoteSequence":
        return NoteSequence(self.bars + other.bars, self.notes + other._later(self.bars))

    def __mul__(self, times: int) -> "NoteSequence":
        repeats = (self._later(turn * self.bars) for turn in range(times))
        return NoteSequence(self.bars * times, tuple(note for notes in repeats for note in notes))

    def _later(self, bars: int) -> tuple[Note, ...]:
        return tuple(Note(n.start + bars, n.length, n.pitch, n.strength) for n in self.notes)


def rest(bars: int) -> NoteSequence:
    """That many bars of silence."""
    return NoteSequence(bars)


def melody(text: str) -> NoteSequence:
    """Read notes by name: `E5 - G5 . | C5+E5 - - -`.

    `|` ends a bar, `.` rests, `-` holds, and `+` sounds notes together.
    """

    def sound(step: str, _start: float) -> Iterable[tuple[int, float]]:
        return [(note_number(name), 1.0) for name in step.split("+")]

    return _read([bar.split() for bar in _bars(text)], sound)


def beat(text: str) -> NoteSequence:
    """Read drum hits, a character a step: `X..o x...`. `X` is hard, `x` medium and `o` soft."""

    def sound(step: str, _start: float) -> Iterable[tuple[int, float]]:
        if step not in _DRUM_STRENGTHS:
            raise ValueError(f"{step!r} is not a drum hit; use X, x, o or .")
        return [(note_number("A4"), _DRUM_STRENGTHS[step])]

    return _read([list("".join(bar.split())) for bar in _bars(text)], sound)


def accompany(progression: str, pattern: str, *, lowest: str) -> NoteSequence:
    """Repeat a pattern over chord symbols such as `Dmaj7 | Em7 A7`, from the note `lowest` up.

    In the pattern `x` is the whole chord, and a number is one of its degrees: 1 is the root,
    5 the fifth, 8 the octave. So `x - - x` comps, `1 . 5 8` is a bass line or an arpeggio.
    """
    floor = note_number(lowest)
    harmony = [[Chord.parse(symbol) for symbol in bar.split()] for bar in _bars(progression)]
    figure = [bar.split() for bar in _bars(pattern)]
    if len(figure) > len(harmony):
        raise ValueError(f"The pattern has {len(figure)} bars, but the chords only {len(harmony)}")

    def sound(step: str, start: float) -> Iterable[tuple[int, float]]:
        bar = harmony[int(start)]
        chord = bar[int(start % 1 * len(bar) + 1e-6)]
        pitches = chord.voicing(floor) if step == "x" else [chord.degree(step, floor)]
        return [(pitch, 1.0) for pitch in pitches]

    return _read([figure[bar % len(figure)] for bar in range(len(harmony))], sound)


def _bars(text: str) -> list[str]:
    bars = [bar for bar in text.replace("\n", "|").split("|") if bar.strip()]
    if not bars:
        raise ValueError("The text has no bars")
    return bars


def _read(
    bars: Sequence[Sequence[str]], sound: Callable[[str, float], Iterable[tuple[int, float]]]
) -> NoteSequence:
    steps: list[tuple[str, float, float]] = []
    for number, bar in enumerate(bars):
        for index, step in enumerate(bar):
            start, end = number + index / len(bar), number + (index + 1) / len(bar)
            if step == "-" and steps:
                step, start, _ = steps.pop()
            steps.append((step, start, end))
    notes: list[Note] = []
    for step, start, end in steps:
        if step != ".":
            try:
                notes += [Note(start, end - start, *tone) for tone in sound(step, start)]
            except ValueError as error:
                raise ValueError(f"Bar {int(start) + 1}: {error}") from None
    return NoteSequence(len(bars), tuple(notes))
