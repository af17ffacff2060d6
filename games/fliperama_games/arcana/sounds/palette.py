"""The timbres that Arcana's effects and music share. All that has a pitch is in D minor."""

from fliperama.audio.music import instruments
from fliperama.audio.synth import (
    Room,
    Signal,
    band_pass,
    decay,
    delay,
    fade,
    foley,
    glide,
    hertz,
    high_pass,
    layer,
    low_pass,
    noise,
    saw,
    sine,
    strike,
    sweep,
)

GLADE = Room(seconds=0.6, brightness=5200.0)
NAVE = Room(seconds=1.5, brightness=4200.0)


_SPARKS = ("D6", "F6", "G6", "A6", "C7", "D7")


def harp(frequency: float, held: float) -> Signal:
    ring = min(0.7 + held, 1.4)
    partials = ((1, 0.85), (2, 0.34), (3, 0.16), (4, 0.06))
    return layer(*(level * strike(sine(frequency * n, ring / n**0.6)) for n, level in partials))


def celesta(frequency: float, held: float) -> Signal:
    ring = min(0.35 + held, 1.3)
    glass = 1.1 * sine(frequency * 4, ring) * decay(ring, half_life=0.04)
    return 0.9 * strike(sine(frequency, ring, bend=glass))


def choir(frequency: float, held: float) -> Signal:
    """Two voices on an open vowel."""
    seconds = held + 0.4
    voices = saw(instruments.vibrato(frequency * 1.003, seconds, cents=14, rate=4.7), seconds)
    voices += saw(instruments.vibrato(frequency / 1.003, seconds, cents=11, rate=5.6), seconds)
    vowel = low_pass(voices, 850, resonance=3)
    return fade(0.36 * vowel, attack=0.2, release=0.45)


def strings(frequency: float, held: float) -> Signal:
    seconds = held + 0.07
    bows = saw(instruments.vibrato(frequency, seconds), seconds) + 0.7 * saw(
        frequency * 1.004, seconds
    )
    return fade(0.5 * low_pass(bows, min(3200, frequency * 5)), attack=0.018, release=0.08)


def organ(frequency: float, held: float) -> Signal:
    seconds = held + 0.08
    stops = ((1, 0.55), (2, 0.35), (3, 0.16), (4, 0.14), (6, 0.05))
    pipes = layer(*(level * sine(frequency * n, seconds) for n, level in stops))
    return fade(pipes, attack=0.02, release=0.1)


def war_drum() -> Signal:
    return layer(foley.thump(135, 62, 0.45), 0.6 * foley.crack(420, 0.06, seed=3))


def gong(frequency: float, seconds: float) -> Signal:
    return layer(
        foley.clang(frequency, seconds), 0.6 * foley.clang(frequency * 2.01, seconds * 0.7)
    )


def whoosh(start: float, end: float, seconds: float, *, peak: float = 0.4, seed: int = 1) -> Signal:
    """Rushing air, loudest at the share `peak` of its length."""
    air = high_pass(sweep(noise(seconds, seed=seed), start, end, resonance=1.6), 180)
    return fade(air, attack=seconds * peak, release=seconds * (1 - peak))


def chirp(start: float, end: float, seconds: float) -> Signal:
    return strike(sine(glide(start, end, seconds), seconds), attack=0.004)


def glitter(count: int, seconds: float, *, seed: int) -> Signal:
    """Tiny bells in no order, ever fainter."""
    picks = (noise(0.01, seed=seed)[:count] * 997).astype(int).tolist()
    return layer(
        *(
            delay(
                (1 - 0.7 * n / count) * strike(sine(hertz(_SPARKS[pick % 6]), 0.22)),
                seconds * n / count,
            )
            for n, pick in enumerate(picks)
        )
    )


def crackle(seconds: float, *, seed: int) -> Signal:
    """An electric arc."""
    buzz = saw(glide(190, 70, seconds), seconds) * (0.6 + 0.4 * sine(47, seconds))
    return strike(band_pass(buzz + 0.7 * noise(seconds, seed=seed), 2300, resonance=0.9))
