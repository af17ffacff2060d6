"""Note names and frequencies, in equal temperament with A4 at 440 Hz."""

import math
import re

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_NOTE = re.compile(r"([A-G])([#b]?)(\d)")


def note_number(name: str) -> int:
    """The MIDI number of a name such as `C4` (60), `F#5` or `Bb2`."""
    match = _NOTE.fullmatch(name)
    if match is None:
        raise ValueError(f"{name!r} is not a note; write it like C4, F#5 or Bb2")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _SEMITONES[letter] + (accidental == "#") - (accidental == "b")


def hertz(note: str | int) -> float:
    """The frequency of a note name or MIDI number."""
    number = note_number(note) if isinstance(note, str) else note
    return 440.0 * math.exp2((number - 69) / 12)
