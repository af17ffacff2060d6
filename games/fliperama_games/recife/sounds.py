"""Recife's effects and music, all in D major.

A catch chimes only on D and A, so it stays in key at every step of a major pentatonic combo.
"""

from fliperama.audio import Effect, Tune
from fliperama.audio.music import (
    Song,
    Track,
    accompany,
    beat,
    drums,
    instruments,
    melody,
    phrases,
    rest,
)
from fliperama.audio.synth import (
    Room,
    Signal,
    band_pass,
    delay,
    fade,
    glide,
    hertz,
    high_pass,
    layer,
    low_pass,
    noise,
    sine,
    strike,
    sweep,
    triangle,
)

_GROTTO = Room(seconds=0.9, brightness=3200.0)
DIVE_BPM = 120

_OPEN_WATER = Room(seconds=2.0, brightness=3600.0)


def _bubble(frequency: float, seconds: float = 0.09) -> Signal:
    """A bubble's pitch rises as it dies away."""
    return strike(sine(glide(frequency * 0.6, frequency * 1.9, seconds), seconds), attack=0.003)


def _bubbles(count: int, seconds: float, low: float, high: float, *, seed: int) -> Signal:
    """A stream that gets higher and fainter as it leaves."""
    chance = noise(0.01, seed=seed).tolist()
    stream = []
    for index in range(count):
        along = index / count
        frequency = low * (high / low) ** along * 1.35 ** chance[2 * index]
        start = seconds * (index + 0.4 * (1 + chance[2 * index + 1])) / count
        stream.append(delay((1 - 0.8 * along) * _bubble(frequency, 0.07), start))
    return layer(*stream)


def _pop(frequency: float) -> Signal:
    skin = strike(band_pass(noise(0.012, seed=21), frequency * 4), attack=0.001)
    return layer(_bubble(frequency), 0.5 * skin)


def _dive() -> Signal:
    splash = strike(sweep(high_pass(noise(1.1, seed=22), 300), 3800, 200), attack=0.015)
    plunge = strike(sine(glide(240, 60, 0.5, over=0.3), 0.5), attack=0.01)
    wash = fade(low_pass(band_pass(noise(1.2, seed=23), 420), 700), attack=0.2, release=0.9)
    bubbles = delay(_bubbles(18, 1.1, 320, 1300, seed=24), 0.12)
    return _GROTTO.around(layer(splash, 0.55 * plunge, 0.7 * wash, 0.55 * bubbles), 0.3)


def _catch_blue() -> Signal:
    chime = layer(
        0.6 * instruments.marimba(hertz("D5"), 0.0), 0.3 * instruments.bell(hertz("D5"), 0.0)
    )
    return _GROTTO.around(layer(_pop(520), delay(chime, 0.03)))


def _catch_turtle() -> Signal:
    gulp = layer(_pop(260), delay(0.6 * _bubble(340, 0.12), 0.06))
    return _GROTTO.around(
        layer(gulp, delay(0.7 * phrases.run(instruments.marimba, "D4 A4", 0.08), 0.025))
    )


def _catch_seahorse() -> Signal:
    chime = delay(0.6 * phrases.run(instruments.bell, "A5 D6", 0.06), 0.025)
    return _GROTTO.around(layer(_pop(700), chime, 0.3 * _bubbles(3, 0.16, 900, 1400, seed=25)))


def _catch_clownfish() -> Signal:
    chime = layer(
        0.6 * phrases.run(instruments.bell, "D5 A5 D6 A6", 0.055, last=0.4),
        0.4 * instruments.marimba(hertz("D4"), 0.2),
    )
    fizz = 0.25 * _bubbles(7, 0.4, 700, 1700, seed=26)
    return _GROTTO.around(layer(_pop(460), delay(chime, 0.025), fizz), 0.3)


def _miss() -> Signal:
    blub = strike(sine(glide(330, 170, 0.16, over=0.1), 0.16), attack=0.008)
    stir = strike(low_pass(noise(0.12, seed=27), 600), attack=0.01)
    return _GROTTO.around(layer(blub, 0.8 * stir, delay(0.35 * _bubble(280), 0.07)), 0.15)


def _combo_lost() -> Signal:
    sag = strike(triangle(glide(hertz("D4"), hertz("B3"), 0.55, over=0.2), 0.55), attack=0.01)
    sinking = 0.25 * _bubbles(4, 0.4, 520, 240, seed=28)
    return _GROTTO.around(
        layer(0.7 * phrases.run(instruments.marimba, "A4 F#4", 0.1), delay(sag, 0.2), sinking)
    )


def _combo_milestone() -> Signal:
    climb = phrases.run(instruments.bell, "D5 F#5 A5 B5 D6 F#6", 0.055, last=0.5)
    glow = 0.25 * phrases.chord(instruments.electric_piano, "D4 A4", 0.5)
    return _GROTTO.around(layer(climb, glow, 0.3 * _bubbles(8, 0.55, 600, 1800, seed=29)), 0.3)


def _countdown() -> Signal:
    sonar = layer(
        strike(sine(hertz("A5"), 0.3), attack=0.004), 0.4 * instruments.marimba(hertz("A4"), 0.0)
    )
    return _GROTTO.around(layer(sonar, 0.3 * drums.rim(), delay(0.18 * sonar, 0.17)), 0.3)


def _round_over() -> Signal:
    call = phrases.run(instruments.marimba, "A5 F#5 E5 D5", 0.13, last=0.6)
    home = layer(
        0.3 * phrases.chord(instruments.electric_piano, "D3 A3 F#4", 1.0),
        0.5 * instruments.bell(hertz("D5"), 1.0),
    )
    surfacing = 0.22 * _bubbles(10, 1.0, 350, 1200, seed=30)
    return _GROTTO.around(layer(call, delay(layer(home, surfacing), 0.39)), 0.35)


def _new_record() -> Signal:
    notes = "A4 D5 F#5 A5 F#5 A5 D6"
    fanfare = layer(
        phrases.run(instruments.marimba, notes, 0.1),
        0.5 * phrases.run(instruments.flute, notes, 0.1, last=0.6),
    )
    crown = layer(
        0.3 * phrases.chord(instruments.electric_piano, "D3 A3 F#4 A4", 1.0),
        0.4 * phrases.run(instruments.bell, "D6 F#6 A6 D7", 0.08, last=0.7),
        0.25 * _bubbles(12, 1.0, 600, 2000, seed=31),
    )
    return _GROTTO.around(layer(fanfare, delay(crown, 0.6)), 0.35)


def shallows_song() -> Song:
    """A slow bossa: a question and its answer, a higher middle, and the way home."""
    chords = """
        D6    | Bm7  | Gmaj7 | A7sus4 A7
        Dmaj7 | Bm7  | Em7   | A7sus4
        Gmaj7 | A6   | F#m7  | Bm7
        Em7   | F#m7 | Gmaj7 | A7sus4 A7
    """
    tune = melody("""
        F#5 - - A5 - - E5 - | F#5 - - - D5 - . . | . B4 D5 E5 F#5 - D5 - | E5 - - - - - . .
        F#5 - - A5 - - B5 - | A5 - - - F#5 - . . | . E5 F#5 G5 F#5 - D5 B4 | D5 - - - - - . .
        B5 - - A5 - - B5 D6 | C#6 - - A5 - - . . | A5 - - F#5 - - A5 C#6 | B5 - - F#5 - - . .
        G5 - - F#5 - - E5 - | A5 - - F#5 - - E5 - | D5 - B4 - D5 - F#5 - | E5 - - - - - . .
    """)
    glints = melody("""
        .         | . . . . . . A5 B5  | .         | . . . . . E6 C#6 A5
        .         | . . . . . . D6 B5  | .         | . . . . A5 B5 D6 E6
        .         | . . . . . . E6 F#6 | .         | . . . . . . D6 B5
        . B5 . E6 | . C#6 . F#6        | . D6 . B5 | . . . . . A5 C#6 E6
    """)
    ripples = accompany(chords, "1 . 5 8 . 5 10 .", lowest="G3")
    clave = rest(4) + beat("x..o..x. | ..x..o..") * 6
    return Song(
        bpm=88,
        room=_OPEN_WATER,
        tracks=[
            Track(instruments.flute, tune, 0.26, pan=0.1, echo=0.4),
            Track(instruments.bell, glints, 0.16, pan=0.6, echo=0.7),
            Track(
                instruments.pad, accompany(chords, "x x", lowest="G3"), 0.085, pan=0.35, echo=0.5
            ),
            Track(instruments.marimba, ripples, 0.14, pan=-0.55, echo=0.4),
            Track(
                instruments.round_bass,
                accompany(chords, "1 - - 1 5 - - .", lowest="G1"),
                0.25,
                echo=0.0,
            ),
            Track(drums.unpitched(drums.kick), beat("x..ox..."), 0.36, echo=0.03),
            Track(drums.unpitched(drums.rim), clave, 0.26, pan=-0.3, echo=0.4),
            Track(drums.unpitched(drums.shaker), beat("ooxo ooxo"), 0.13, pan=0.45),
        ],
    )


def dive_song(bloom: int = 0) -> Song:
    """A calypso: the marimba sings a verse, and the flute a chorus.

    Each step of `bloom`, up to 2, adds players to the same sixteen bars.
    """
    verse = "D | G | Bm7 | A | D | G | Em7 A | D"
    chorus = "Gmaj7 | A | F#m7 | Bm7 | Gmaj7 | A | Em7 | A7sus4 A7"
    chords = f"{verse} | {chorus}"
    call = melody("""
        A4 . D5 F#5 . A5 . F#5 | G5 . B5 . A5 G5 . D5 | F#5 . D5 B4 . D5 F#5 . | E5 - . C#5 A4 - . .
        A4 . D5 F#5 . A5 . D6  | B5 . G5 . A5 B5 . G5 | E5 . G5 B5 A5 . E5 C#5 | D5 - - - . . . .
    """)
    answer = melody("""
        B5 - - A5 - - F#5 - | E5 - - F#5 A5 - . . | A5 - - F#5 - - E5 - | D5 - - E5 F#5 - . .
        B5 - - A5 - - B5 D6 | C#6 - - B5 A5 - . . | G5 - - F#5 E5 - B4 - | D5 - E5 - E5 - . .
    """)
    descant = melody("""
        F#4 - - A4 | B4 - - - | D5 - B4 - | C#5 - - .
        D5 - - F#5 | G5 - D5 - | B4 - C#5 A4 | F#4 - - .
    """)
    ripples = accompany(chords, "1 5 8 5 10 8 5 8", lowest="G3")
    offbeats = accompany(chords, ". x . x . . x -", lowest="G3")
    congas = beat("..o. ..xx") * 7 + beat("..o. ..x. x.ox .xxX")
    bass = accompany(chords, "1 - . 1 5 - 8 .", lowest="G1")
    sparkle = accompany(chords, "8 10 12 10 8 12 10 12", lowest="G4")
    bare = [
        Track(instruments.marimba, call + rest(8), 0.4, pan=-0.15, echo=0.3),
        Track(instruments.flute, rest(8) + answer, 0.22, pan=0.1, echo=0.35),
        Track(instruments.electric_piano, offbeats, 0.085, pan=0.45),
        Track(instruments.round_bass, bass, 0.3, echo=0.0),
        Track(drums.unpitched(drums.kick), beat("X..ox..."), 0.34, echo=0.03),
        Track(drums.unpitched(drums.rim), beat("...x ..x. ...x ..x."), 0.26, pan=-0.3, echo=0.3),
    ]
    budding = [
        Track(instruments.marimba, ripples, 0.14, pan=-0.6, echo=0.35),
        Track(drums.unpitched(drums.conga), congas, 0.24, pan=0.35),
        Track(drums.unpitched(drums.shaker), beat("xoXo xoXo xoXo xoXo"), 0.085, pan=-0.45),
    ]
    blooming = [
        Track(instruments.flute, descant + rest(8), 0.15, pan=0.45, echo=0.4),
        Track(instruments.brass, accompany(chords, "x . . x . . x .", lowest="G3"), 0.05, pan=-0.3),
        Track(instruments.bell, sparkle, 0.08, pan=0.6, echo=0.6),
        Track(drums.unpitched(drums.cymbal), beat("x...") + rest(3), 0.12, pan=0.2),
    ]
    return Song(
        bpm=DIVE_BPM,
        swing=0.12,
        room=Room(seconds=1.3, brightness=4200.0),
        tracks=[track for band in (bare, budding, blooming)[: bloom + 1] for track in band],
    )


DIVE = Effect("dive", _dive, volume=0.9, max_voices=1)
CATCH_BLUE = Effect("catch blue", _catch_blue, 0.7, Effect.IN_TUNE, max_voices=4)
CATCH_TURTLE = Effect("catch turtle", _catch_turtle, 0.8, Effect.IN_TUNE)
CATCH_SEAHORSE = Effect("catch seahorse", _catch_seahorse, 0.7, Effect.IN_TUNE)
CATCH_CLOWNFISH = Effect("catch clownfish", _catch_clownfish, 0.85, Effect.IN_TUNE)
MISS = Effect("miss", _miss, volume=0.5, pitch_spread=1.5)
COMBO_LOST = Effect("combo lost", _combo_lost, 0.6, Effect.IN_TUNE, max_voices=2)
COMBO_MILESTONE = Effect("combo milestone", _combo_milestone, 0.7, Effect.IN_TUNE, max_voices=2)
COUNTDOWN = Effect("countdown", _countdown, 0.55, Effect.IN_TUNE, max_voices=2)
ROUND_OVER = Effect("round over", _round_over, 0.85, Effect.IN_TUNE, max_voices=1)
NEW_RECORD = Effect("new record", _new_record, 0.9, Effect.IN_TUNE, max_voices=1)

SHALLOWS = Tune("shallows", lambda: shallows_song().render(), volume=0.9)
DIVE_TUNES = (
    Tune("dive tune", lambda: dive_song().render()),
    Tune("dive tune, budding", lambda: dive_song(1).render()),
    Tune("dive tune, in bloom", lambda: dive_song(2).render()),
)

SOUNDS: tuple[Effect | Tune, ...] = (
    DIVE,
    CATCH_BLUE,
    CATCH_TURTLE,
    CATCH_SEAHORSE,
    CATCH_CLOWNFISH,
    MISS,
    COMBO_LOST,
    COMBO_MILESTONE,
    COUNTDOWN,
    ROUND_OVER,
    NEW_RECORD,
    SHALLOWS,
    *DIVE_TUNES,
)
