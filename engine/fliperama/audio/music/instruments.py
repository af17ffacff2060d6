"""Pitched instruments: each turns a frequency, and the seconds it is held, into one note."""

import math
from collections.abc import Callable

import numpy as np

from fliperama.audio.synth.envelopes import decay, fade, strike
from fliperama.audio.synth.filters import low_pass
from fliperama.audio.synth.foley import crack
from fliperama.audio.synth.oscillators import glide, noise, saw, sine, square, triangle
from fliperama.audio.synth.samples import Signal, layer, timeline

Instrument = Callable[[float, float], Signal]
"""A function from a frequency in hertz, and the seconds held, to one note's samples."""


def vibrato(frequency: float, seconds: float, *, cents: float = 12.0, rate: float = 5.0) -> Signal:
    """A frequency for an oscillator that starts steady and then wavers.

    It swings by `cents` either way, `rate` times a second.
    """
    onset = np.minimum(timeline(seconds) / np.float32(0.35), np.float32(1))
    depth = frequency * (math.exp2(cents / 1200) - 1)
    pitch: Signal = frequency + depth * onset * sine(rate, seconds)
    return pitch


def marimba(frequency: float, held: float) -> Signal:
    """A soft wooden bar, struck."""
    return layer(
        strike(sine(frequency, min(0.5 + held, 1.1))),
        0.28 * strike(sine(frequency * 4, 0.2)),
        0.05 * strike(sine(frequency * 9.2, 0.05), attack=0.001),
    )


def bell(frequency: float, held: float) -> Signal:
    """A small bell that rings for up to two seconds."""
    ring = min(0.6 + held, 2.0)
    return layer(
        0.8 * strike(sine(frequency, ring)),
        0.24 * strike(sine(frequency * 2, ring * 0.6)),
        0.1 * strike(sine(frequency * 3, ring * 0.35)),
        0.05 * strike(sine(frequency * 5.4, 0.12), attack=0.001),
    )


def electric_piano(frequency: float, held: float) -> Signal:
    """A mellow electric piano."""
    seconds = held + 0.12
    bark = sine(frequency, seconds) * (0.35 + 1.3 * decay(seconds, half_life=0.16))
    body = sine(frequency, seconds, bend=bark) * decay(seconds, half_life=0.7)
    tine = 0.06 * strike(sine(frequency * 7, 0.1))
    return layer(fade(body, attack=0.004, release=0.12), tine)


def flute(frequency: float, held: float) -> Signal:
    """A breathy flute with vibrato."""
    seconds = held + 0.1
    pitch = vibrato(frequency, seconds)
    tone = 0.85 * triangle(pitch, seconds) + 0.16 * sine(pitch * 2, seconds)
    breath = 0.1 * strike(low_pass(noise(0.15, seed=5), frequency * 3), attack=0.02)
    return layer(fade(tone * decay(seconds, half_life=2.0), attack=0.045, release=0.14), breath)


def chip_lead(frequency: float, held: float) -> Signal:
    """An arcade cabinet's square wave, with the edge taken off."""
    seconds = held + 0.05
    tone = low_pass(square(vibrato(frequency, seconds, cents=16, rate=5.5), seconds), 2200)
    level = 0.45 + 0.35 * decay(seconds, half_life=0.15)
    return fade(tone * level, attack=0.008, release=0.08)


def pad(frequency: float, held: float) -> Signal:
    """A soft background: two slightly detuned saws that swell in and out."""
    seconds = held + 0.5
    tone = saw(frequency * 1.003, seconds) + saw(frequency / 1.003, seconds)
    return fade(0.5 * low_pass(tone, 900), attack=0.45, release=0.7)


def round_bass(frequency: float, held: float) -> Signal:
    """A deep bass, with enough overtones to be heard from a phone's speaker."""
    seconds = held + 0.04
    growl = sine(frequency, seconds) * (0.5 + 0.8 * decay(seconds, half_life=0.1))
    tone = 0.8 * sine(frequency, seconds, bend=growl) + 0.15 * sine(frequency * 3, seconds)
    return fade(tone * decay(seconds, half_life=0.8), attack=0.008, release=0.07)


def brass(frequency: float, held: float) -> Signal:
    """A brass section with a bright attack."""
    seconds = held + 0.09
    pitch = vibrato(frequency, seconds, cents=10, rate=5.5)
    tone = saw(pitch, seconds) + 0.6 * saw(pitch * 1.005, seconds)
    bite = decay(seconds, half_life=0.12)
    tone = layer(low_pass(tone, frequency * 3) * (1 - bite), low_pass(tone, frequency * 6) * bite)
    return fade(0.55 * tone, attack=0.02, release=0.1)


def timpani(frequency: float, held: float) -> Signal:
    """A tuned kettledrum. It rings for 0.7 s, however long it is held."""
    skin = strike(sine(glide(frequency * 1.25, frequency, 0.7, over=0.04), 0.7))
    return layer(skin, 0.4 * strike(sine(frequency * 1.5, 0.4)), 0.5 * crack(500, 0.05, seed=41))
