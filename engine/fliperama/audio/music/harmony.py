"""Chord symbols, and the notes that they stand for."""

from dataclasses import dataclass

from fliperama.audio.synth.pitch import note_number

# Semitones above the root, third and fifth first. A power chord has its fifth for a third.
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "5": (0, 7, 7),
    "dim": (0, 3, 6),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "7sus4": (0, 5, 7, 10),
}
# A degree's place in the chord, and its octave.
_DEGREES = {"1": (0, 0), "3": (1, 0), "5": (2, 0), "8": (0, 1), "10": (1, 1), "12": (2, 1)}


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    @staticmethod
    def parse(symbol: str) -> "Chord":
        split = 2 if symbol[1:2] in ("#", "b") else 1
        root, quality = symbol[:split], symbol[split:]
        if root[0] not in "ABCDEFG" or quality not in _QUALITIES:
            known = ", ".join(f"C{quality}" for quality in _QUALITIES)
            raise ValueError(f"{symbol!r} is not a chord; the kinds are {known}")
        return Chord(note_number(f"{root}0") % 12, _QUALITIES[quality])

    def voicing(self, lowest: int) -> list[int]:
        """Every note, folded into the octave from `lowest`, so that chords follow smoothly."""
        return sorted({lowest + (self.root + step - lowest) % 12 for step in self.intervals})

    def degree(self, name: str, lowest: int) -> int:
        """One note, counted from the first root at or above `lowest`."""
        if name not in _DEGREES:
            raise ValueError(f"{name!r} is not a chord degree; use x, {', '.join(_DEGREES)}")
        place, octave = _DEGREES[name]
        return lowest + (self.root - lowest) % 12 + self.intervals[place] + 12 * octave
