"""The timbres that Squad-X's effects and music share."""

from engine.audio.music.instruments import Instrument
from engine.audio.synth.envelopes import decay, fade, strike
from engine.audio.synth.filters import band_pass, high_pass, low_pass, saturate, sweep
from engine.audio.synth.oscillators import glide, noise, saw, sine, square, vibrato
from engine.audio.synth.pitch import hertz
from engine.audio.synth.room import Room
from engine.audio.synth.samples import Signal, delay, layer

STREET = Room(seconds=0.5, brightness=4200.0)
CANYON = Room(seconds=1.2, brightness=3000.0)

IN_TUNE = 0.04
"""Semitones of pitch spread: too little to hear as a wrong note."""


def crack(centre: float, seconds: float = 0.02, *, seed: int) -> Signal:
    return strike(band_pass(noise(seconds, seed=seed), centre, resonance=0.8), attack=0.0005)


def thump(high: float, low: float, seconds: float) -> Signal:
    return strike(sine(glide(high, low, seconds, over=seconds / 3), seconds))


def rumble(bright: float, dull: float, seconds: float, *, seed: int) -> Signal:
    return strike(sweep(noise(seconds, seed=seed), bright, dull), attack=0.003)


def clang(frequency: float, seconds: float) -> Signal:
    """Struck metal: its overtones are no multiples of one another."""
    partials = ((1.0, 1.0), (1.59, 0.6), (2.31, 0.45), (3.67, 0.25))
    return layer(
        *(level * strike(sine(frequency * ratio, seconds / ratio)) for ratio, level in partials)
    )


def debris(count: int, seconds: float, centre: float, *, seed: int) -> Signal:
    """Bits that land one after another, ever fainter."""
    chance = noise(0.01, seed=seed).tolist()
    bits = []
    for index in range(count):
        bit = crack(centre * 1.7 ** chance[2 * index], 0.03, seed=seed + index)
        start = seconds * (index + 0.45 * (1 + chance[2 * index + 1])) / count
        bits.append(delay((1 - 0.8 * index / count) * bit, start))
    return layer(*bits)


def boom(seconds: float, *, seed: int) -> Signal:
    body = layer(thump(150, 36, 0.7 * seconds), 1.8 * rumble(3200, 110, seconds, seed=seed))
    return saturate(layer(crack(1800, 0.03, seed=seed + 1), body), 2.2)


def throat(high: float, low: float, seconds: float, vowel: float, *, rasp: float) -> Signal:
    """A voice: a falling buzz, roughened `rasp` times a second, through two formants."""
    pitch = glide(high, low, seconds) * (1 + 0.07 * sine(rasp, seconds))
    buzz = saw(pitch, seconds) * (0.7 + 0.3 * sine(rasp * 1.37, seconds))
    buzz += 0.35 * noise(seconds, seed=40)
    mouth = band_pass(buzz, vowel, resonance=3) + 0.6 * band_pass(buzz, vowel * 2.1, resonance=4)
    return fade(layer(mouth, 0.3 * low_pass(buzz, 220)), attack=seconds / 8, release=seconds / 2)


def brass(frequency: float, held: float) -> Signal:
    seconds = held + 0.09
    pitch = vibrato(frequency, seconds, cents=10, rate=5.5)
    tone = saw(pitch, seconds) + 0.6 * saw(pitch * 1.005, seconds)
    bite = decay(seconds, half_life=0.12)
    tone = layer(low_pass(tone, frequency * 3) * (1 - bite), low_pass(tone, frequency * 6) * bite)
    return fade(0.55 * tone, attack=0.02, release=0.1)


def guitar(frequency: float, held: float) -> Signal:
    """A palm-muted power chord."""
    seconds = held + 0.03
    strings = saw(frequency, seconds) + 0.8 * saw(frequency * 1.498, seconds)
    driven = saturate(strings * decay(seconds, half_life=0.1), 3.5)
    return fade(0.6 * high_pass(low_pass(driven, 2400), 110), attack=0.003, release=0.05)


def pluck(frequency: float, held: float) -> Signal:
    seconds = min(0.45, held + 0.2)
    return strike(sweep(square(frequency, seconds), frequency * 7, frequency))


def timpani(frequency: float, held: float) -> Signal:
    skin = strike(sine(glide(frequency * 1.25, frequency, 0.7, over=0.04), 0.7))
    return layer(skin, 0.4 * strike(sine(frequency * 1.5, 0.4)), 0.5 * crack(500, 0.05, seed=41))


def cymbal() -> Signal:
    return strike(high_pass(noise(1.3, seed=42), 5000), attack=0.002)


def run(instrument: Instrument, notes: str, gap: float, *, last: float = 0.0) -> Signal:
    """Notes `gap` seconds apart, the final one held for `last` seconds more."""
    *leading, final = notes.split()
    return layer(
        *(delay(0.8 * instrument(hertz(note), gap), i * gap) for i, note in enumerate(leading)),
        delay(instrument(hertz(final), gap + last), len(leading) * gap),
    )


def chord(instrument: Instrument, notes: str, held: float) -> Signal:
    return layer(*(instrument(hertz(note), held) for note in notes.split()))
