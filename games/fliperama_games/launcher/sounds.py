"""The launcher's music and its coin, in G major."""

from fliperama.audio import Effect, Tune
from fliperama.audio.music import Song, Track, accompany, beat, drums, instruments, melody, rest
from fliperama.audio.synth import (
    SMALL_ROOM,
    Signal,
    band_pass,
    delay,
    glide,
    hertz,
    layer,
    low_pass,
    noise,
    sine,
    square,
    strike,
)


def _clink() -> Signal:
    """A coin's ring, made of inharmonic partials."""
    rings = (strike(sine(mode, 300 / mode), attack=0.0005) for mode in (2630, 4110, 6020))
    return layer(*rings, 2 * strike(band_pass(noise(0.012, seed=41), 4500), attack=0.0005))


def _credit(note: str, seconds: float) -> Signal:
    return strike(low_pass(square(hertz(note), seconds), 3600))


def _coin() -> Signal:
    """A coin rattles down the slot and lands, and the cabinet chimes."""
    slot = layer(0.22 * _clink(), delay(0.13 * _clink(), 0.05))
    landing = delay(0.5 * strike(sine(glide(190, 90, 0.1), 0.1)), 0.09)
    last = layer(_credit("D6", 0.6), 0.7 * instruments.bell(hertz("G6"), 0.1))
    answer = layer(_credit("G5", 0.2), delay(_credit("B5", 0.2), 0.06), delay(last, 0.12))
    return SMALL_ROOM.around(layer(slot, landing, delay(0.6 * answer, 0.1)), 0.3)


def lobby_song() -> Song:
    """A lazy, swung groove: two phrases that rhyme, a bridge, and a turn back to the top."""
    opening = "Cmaj7 | Bm7 | Am7 | Gmaj7 | Cmaj7 | Bm7 Em7 | Am7 | D7sus4 D7"
    bridge = "Em7 | A7 | Cmaj7 | Gmaj7 | Cmaj7 | Bm7 Em7 | Am7 D7 | G6 G7"
    chords = f"{opening} | {bridge}"
    tune = melody("""
        . E5 G5 B5 - - A5 G5 | F#5 - D5 - - - . . | . C5 E5 G5 - - E5 C5 | D5 - B4 - - - . .
        . E5 G5 B5 - - D6 B5 | A5 - F#5 - G5 - E5 - | . C5 E5 G5 A5 - G5 E5 | D5 - - - - - . .
        B5 - - G5 - E5 G5 B5 | A5 - - E5 - C#5 . . | G5 - - E5 - C5 E5 G5 | F#5 - - D5 - B4 . .
        . E5 G5 B5 - - D6 B5 | A5 - F#5 - G5 - B5 - | C6 - B5 G5 A5 - F#5 - | G5 - - - - - . .
    """)
    lights = rest(8) + accompany(bridge, ". 5 8 . 10 . 8 5", lowest="C4")
    keys = accompany(chords, "x - - - - - . . x - . x - - . .", lowest="G3")
    bass = accompany(chords, "1 - - . . . 1 . 1 - . 5 - . 8 .", lowest="G1")
    backbeat = beat(".... X... .... X..o") * 7 + beat(".... X..o .o.. X.xx")
    return Song(
        bpm=96,
        swing=0.25,
        tracks=[
            Track(instruments.chip_lead, tune, 0.21, pan=0.1, echo=0.35),
            Track(instruments.bell, lights, 0.1, pan=0.65, echo=0.5),
            Track(instruments.electric_piano, keys, 0.095, pan=-0.4, echo=0.3),
            Track(instruments.round_bass, bass, 0.32, echo=0.0),
            Track(
                drums.unpitched(drums.kick),
                beat("X... ..o. x... .... | X... ..o. x.x. ...."),
                0.36,
                echo=0.02,
            ),
            Track(drums.unpitched(drums.snare), backbeat, 0.24, pan=-0.1, echo=0.3),
            Track(
                drums.unpitched(drums.hi_hat), beat("x.oo x.o. x.oo x.ox"), 0.13, pan=0.4, echo=0.1
            ),
        ],
    )


COIN = Effect("coin", _coin, volume=0.75, pitch_spread=0.05, max_voices=2)
LOBBY = Tune("lobby", lambda: lobby_song().render(), volume=0.9)

SOUNDS: tuple[Effect | Tune, ...] = (COIN, LOBBY)
