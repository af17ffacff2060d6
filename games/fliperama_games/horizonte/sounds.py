"""The city's sounds, and its bossa nova in F major."""

import numpy as np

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
    SMALL_ROOM,
    Room,
    Signal,
    band_pass,
    delay,
    fade,
    glide,
    high_pass,
    layer,
    low_pass,
    noise,
    saturate,
    saw,
    sine,
    square,
    strike,
    sweep,
    triangle,
)

_STREET = Room(seconds=1.1, brightness=3000.0)


def _step() -> Signal:
    heel = strike(band_pass(noise(0.03, seed=1), 1900), attack=0.0005)
    return SMALL_ROOM.around(layer(heel, 0.7 * strike(sine(glide(170, 80, 0.07), 0.07))), 0.12)


def _sand_step() -> Signal:
    crunch = strike(band_pass(noise(0.16, seed=2), 3200, resonance=0.6), attack=0.02)
    return SMALL_ROOM.around(layer(crunch, 0.4 * strike(sine(glide(110, 60, 0.08), 0.08))), 0.15)


def _jump() -> Signal:
    rush = fade(sweep(noise(0.2, seed=3), 700, 3500), attack=0.05, release=0.12)
    return SMALL_ROOM.around(layer(0.5 * rush, strike(triangle(glide(220, 480, 0.16), 0.16))), 0.2)


def _land() -> Signal:
    thud = strike(sine(glide(140, 50, 0.16, over=0.06), 0.16))
    return SMALL_ROOM.around(layer(thud, 0.5 * strike(low_pass(noise(0.09, seed=4), 1500))), 0.15)


def _till() -> Signal:
    """The keys clack, the bell rings, and the drawer slides out over loose change."""
    keys = layer(
        *(delay(strike(band_pass(noise(0.025, seed=n), 2400)), 0.05 * n) for n in range(2))
    )
    drawer = delay(0.3 * fade(band_pass(noise(0.22, seed=5), 900), attack=0.03, release=0.1), 0.14)
    change = layer(
        *(delay(0.12 * strike(sine(4100 + 730 * n, 0.07)), 0.3 + 0.04 * n) for n in range(4))
    )
    return SMALL_ROOM.around(
        layer(
            keys, delay(0.8 * phrases.chimes(instruments.bell, "C7 F7", 0.05), 0.1), drawer, change
        ),
        0.25,
    )


def _payday() -> Signal:
    return SMALL_ROOM.around(
        layer(phrases.chimes(instruments.marimba, "F5 A5 C6 F6", 0.09), delay(0.8 * _till(), 0.36)),
        0.2,
    )


def _level_up() -> Signal:
    held = phrases.chord(instruments.electric_piano, "F4 A4 C5 E5 G5", 0.7)
    return _STREET.around(
        layer(phrases.chimes(instruments.bell, "C5 F5 A5 C6 F6", 0.08), delay(0.4 * held, 0.34)),
        0.3,
    )


def _change_of_clothes() -> Signal:
    swish = fade(sweep(high_pass(noise(0.26, seed=6), 600), 1200, 9000), attack=0.12, release=0.1)
    return SMALL_ROOM.around(
        layer(swish, delay(0.5 * phrases.chimes(instruments.bell, "A5 F6", 0.06), 0.16)), 0.25
    )


def _horn() -> Signal:
    blare = saturate(band_pass(layer(square(415, 0.5), square(523, 0.5)), 1300), 2)
    short, long = blare[: len(blare) // 4], blare[: len(blare) * 2 // 3]
    toots = (fade(toot, attack=0.01, release=0.03) for toot in (short, long))
    return _STREET.around(layer(next(toots), delay(next(toots), 0.2)), 0.25)


def _passing_car() -> Signal:
    """Its pitch falls as it goes by."""
    seconds = 2.6
    tyres = band_pass(noise(seconds, seed=7), 750, resonance=0.5)
    times = np.linspace(0, seconds, len(tyres), endpoint=False, dtype=np.float32)
    nearness = 1 / (1 + ((times - 1.1) * 2.4) ** 2)
    engine = low_pass(saw(82 - 9 * np.tanh((times - 1.1) * 3), seconds), 420)
    return _STREET.around(
        fade(layer(engine, 0.9 * tyres) * nearness, attack=0.4, release=0.7), 0.15
    )


def _surf() -> Signal:
    swell = fade(sweep(noise(1.9, seed=8), 200, 1500), attack=1.6, release=0.3)
    crash = fade(sweep(noise(4.2, seed=9), 4200, 700), attack=0.35, release=3.7)
    fizz = 0.1 * fade(high_pass(noise(3.2, seed=10), 4500), attack=0.9, release=2.2)
    return _STREET.around(layer(swell, delay(crash, 1.4), delay(fizz, 2.2)), 0.2)


def _gull() -> Signal:
    def cry(pitch: float, seconds: float) -> Signal:
        voice = band_pass(saw(glide(pitch, pitch * 0.68, seconds), seconds), 2300, resonance=2)
        return fade(voice, attack=0.03, release=seconds / 2)

    return _STREET.around(
        layer(cry(1500, 0.34), delay(cry(1380, 0.16), 0.42), delay(cry(1320, 0.16), 0.64)), 0.4
    )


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


STEP = Effect("step", _step, 0.3, pitch_spread=2)
SAND_STEP = Effect("sand step", _sand_step, 0.25, pitch_spread=2)
JUMP = Effect("jump", _jump, 0.4, pitch_spread=1)
LAND = Effect("land", _land, 0.5, pitch_spread=1)
TILL = Effect("till", _till, 0.75, Effect.IN_TUNE, max_voices=2)
PAYDAY = Effect("payday", _payday, 0.8, Effect.IN_TUNE, max_voices=1)
LEVEL_UP = Effect("level up", _level_up, 0.85, Effect.IN_TUNE, max_voices=1)
CHANGE_OF_CLOTHES = Effect(
    "change of clothes", _change_of_clothes, 0.55, Effect.IN_TUNE, max_voices=2
)
HORN = Effect("horn", _horn, 0.55, pitch_spread=1.5, max_voices=1)
PASSING_CAR = Effect("passing car", _passing_car, 0.5, pitch_spread=2)
SURF = Effect("surf", _surf, 0.6, pitch_spread=1.5, max_voices=2)
GULL = Effect("gull", _gull, 0.22, pitch_spread=2, max_voices=1)
BOSSA = Tune("bossa", lambda: bossa().render(), volume=0.85)

SOUNDS: tuple[Effect | Tune, ...] = (
    STEP, SAND_STEP, JUMP, LAND, TILL, PAYDAY, LEVEL_UP, CHANGE_OF_CLOTHES, HORN, PASSING_CAR,
    SURF, GULL, BOSSA,
)  # fmt: skip
