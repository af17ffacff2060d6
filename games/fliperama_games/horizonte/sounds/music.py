"""The city's bossa nova in F major, and the beach band's forró in D."""

from fliperama.audio import Tune
from fliperama.audio.music import Song, Track, accompany, beat, drums, instruments, melody, rest
from fliperama.audio.synth import Signal, fade, layer, low_pass, saw, sine, square, strike
from fliperama.audio.synth.foley import crack, thump
from fliperama_games.horizonte.sounds.kit import STREET


def _guitar(frequency: float, held: float) -> Signal:
    """Nylon strings: the higher partials die first."""
    seconds = min(held + 0.25, 1.4)
    partials = (
        strike(sine(frequency * n, seconds / n**0.6), attack=0.004) / n**1.3 for n in range(1, 6)
    )
    return layer(*partials)


def bossa() -> Song:
    verse = "Fmaj7 | Dm7 | Gm7 | C7 | Am7 | D7 | Gm7 | C7sus4 C7"
    bridge = "Bbmaj7 | Bbm7 | Am7 | Dm7 | G7 | Gm7 C7 | Fmaj7 | Gm7 C7"
    chords = f"{verse} | {bridge}"
    tune = melody("""
        . A5 - C6 - E6 - C6 | - - A5 - - - . . | . Bb5 - A5 - G5 - D5 | - - E5 - - - . .
        . E5 - G5 - C6 - A5 | - - F#5 - - A5 - . | Bb5 - A5 G5 - F5 - G5 | - - - - - - . .
        . D6 - - C6 - A5 F5 | - - Db6 - - C6 Bb5 . | . C6 - - A5 - G5 E5 | - - F5 - - A5 - .
        . B5 - A5 - G5 - D5 | F5 - - G5 - Bb5 - E5 | - F5 - - - - - - | . . . . . . . .
    """)

    return Song(
        bpm=122,
        tracks=[
            Track(instruments.flute, tune, 0.2, pan=0.15, echo=0.4),
            Track(
                _guitar, accompany(chords, "x - . x - . x -", lowest="A3"), 0.13, pan=-0.4, echo=0.2
            ),
            Track(
                instruments.electric_piano,
                rest(8) + accompany(bridge, ". x - - . . . .", lowest="F4"),
                0.05,
                pan=0.55,
                echo=0.45,
            ),
            Track(
                instruments.round_bass,
                accompany(chords, "1 - - 5 5 - - 1", lowest="F1"),
                0.28,
                echo=0.0,
            ),
            Track(drums.unpitched(drums.kick), beat("x..o x..o"), 0.24, echo=0.02),
            Track(
                drums.unpitched(drums.rim), beat("x..x ..x. | ..x. .x.."), 0.17, pan=-0.2, echo=0.3
            ),
            Track(drums.unpitched(drums.shaker), beat("xoxo Xoxo"), 0.1, pan=0.45, echo=0.1),
        ],
    )


def _accordion(frequency: float, held: float) -> Signal:
    """Two reeds, tuned a little apart so that they beat."""
    seconds = held + 0.03
    reeds = saw(frequency, seconds) + 0.7 * saw(frequency * 1.006, seconds)
    tone = low_pass(reeds + 0.4 * square(frequency / 2, seconds), 2800)
    return fade(0.55 * tone, attack=0.015, release=0.05)


def _zabumba() -> Signal:
    return layer(thump(115, 62, 0.4), 0.25 * crack(500, 0.04, seed=64))


def _open_triangle() -> Signal:
    return layer(*(0.4 * strike(sine(pitch, 0.3)) for pitch in (4700, 6350, 8900)))


def _muted_triangle() -> Signal:
    return layer(0.5 * strike(sine(6350, 0.04)), crack(7000, seed=65))


def forro() -> Song:
    """A baião, with the flat seventh of the north-east."""
    verse = "D7 | D7 | G | D | D7 | G | C A7 | D"
    chorus = "G | D | A7 | D7 | G | D Bm | C A7 | D"
    chords = f"{verse} | {chorus}"
    tune = melody("""
        . D5 F#5 A5 C6 - - A5 B5 - - G5 A5 - - - | . A5 A5 G5 F#5 - A5 F#5 E5 - F#5 E5 D5 - - .
        . D5 G5 B5 D6 - - B5 C6 - - A5 B5 - G5 - | A5 - - F#5 - - D5 - F#5 G5 A5 - - - . .
        . D5 F#5 A5 C6 - - A5 D6 - - C6 A5 - F#5 - | . G5 B5 G5 D6 - B5 G5 E6 - D6 B5 G5 - - .
        C6 - - G5 E5 - G5 - A5 - - G5 E5 - C#5 - | D5 - - D5 - - D5 - . . D5 E5 F#5 G5 A5 A#5
        B5+D6 - - B5+D6 - - G5+B5 - B5+D6 - - - . B5 C6 B5
        F#5+A5 - - F#5+A5 - - D5+F#5 - F#5+A5 - - - . A5 B5 A5
        G5 E5 C#5 E5 G5 E5 A5 - G5 E5 C#5 E5 G5 - A5 G5 | F#5 - - A5 - - C6 - D6 - - - . A5 B5 C6
        B5+D6 - - B5+D6 - - C6+E6 - B5+D6 - - - . B5 C6 B5
        A5 - F#5 A5 D6 - A5 - B5 - F#5 B5 D6 - B5 -
        C6 G5 E5 G5 C6 - G5 - A5 E5 C#5 E5 G5 - E5 -
        D5+F#5 - - D5+F#5 - - D5+F#5 - - - . . . . . .
    """)
    return Song(
        bpm=108,
        tracks=[
            Track(_accordion, tune, 0.24, pan=0.2, echo=0.25),
            Track(_guitar, accompany(chords, ". x . x . x . x", lowest="A3"), 0.15, pan=-0.55),
            Track(
                instruments.round_bass,
                accompany(chords, "1 - - 5 - - 8 . 1 - - 5 - - 3 .", lowest="A1"),
                0.25,
                echo=0.0,
            ),
            Track(drums.unpitched(_zabumba), beat("X..x .... X..x ..o."), 0.34, echo=0.05),
            Track(drums.unpitched(drums.rim), beat("..o. ..x. ..o. .xx."), 0.15, pan=-0.25),
            Track(drums.unpitched(_muted_triangle), beat("xo.o xo.o xo.o xo.o"), 0.12, pan=0.6),
            Track(drums.unpitched(_open_triangle), beat("..x. ..x. ..x. ..x."), 0.1, pan=0.6),
        ],
        swing=0.08,
        room=STREET,
    )


BOSSA = Tune("bossa", lambda: bossa().render(), volume=0.85)
FORRO = Tune("forro", lambda: forro().render(), volume=0.85)
