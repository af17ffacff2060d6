"""Layers that the city's sounds share, and the making of seamless loops."""

from collections.abc import Callable

import numpy as np

from fliperama.audio import Effect
from fliperama.audio.synth import (
    Room,
    Signal,
    band_pass,
    delay,
    fade,
    frames,
    glide,
    high_pass,
    layer,
    low_pass,
    noise,
    saw,
    sine,
    strike,
    sweep,
)

STREET = Room(seconds=1.1, brightness=3000.0)

_FORMANTS = {"a": (780, 1250), "e": (500, 1900), "i": (320, 2350), "o": (480, 860), "u": (340, 720)}
_SETTLING = 0.407  # for filters and echoes; no round number, so that the join is between beats
_OVERLAP = 0.03


def timed(*cues: tuple[float, Signal]) -> Signal:
    """Mix signals that each start at their own time."""
    return layer(*(delay(signal, start) for start, signal in cues))


def repeated(signal: Signal, count: int, gap: float) -> Signal:
    return timed(*((n * gap, signal) for n in range(count)))


def rush(start: float, end: float, seconds: float, *, seed: int) -> Signal:
    """Air or water that swells and dies as its brightness moves."""
    hiss = sweep(high_pass(noise(seconds, seed=seed), 250), start, end, resonance=1.5)
    return fade(hiss, attack=seconds * 0.35, release=seconds * 0.6)


def bubble(pitch: float, seconds: float = 0.09) -> Signal:
    return strike(sine(glide(pitch, pitch * 2.2, seconds), seconds), attack=0.004)


def syllable(vowel: str, start: float, end: float, seconds: float) -> Signal:
    """A voice whose pitch slides from `start` to `end`."""
    buzz = saw(glide(start, end, seconds), seconds)
    low, high = _FORMANTS[vowel]
    mouth = band_pass(buzz, low, resonance=4) + 0.9 * band_pass(buzz, high, resonance=6)
    return fade(mouth + 0.2 * low_pass(buzz, 300), attack=seconds / 5, release=seconds / 2.5)


def looped(
    name: str, source: Callable[[float], Signal], volume: float, seconds: float = 1
) -> Effect:
    """A loop cut from `source`, which renders at least the seconds that it is asked for.

    Its tones and rhythms must come round a whole number of times in `seconds`.
    """

    def render() -> Signal:
        steady = high_pass(source(_SETTLING + seconds + 2 * _OVERLAP), 25)[frames(_SETTLING) :]
        length, overlap = frames(seconds), frames(_OVERLAP)
        loop, share = steady[:length].copy(), np.linspace(0, 1, overlap, dtype=np.float32)
        loop[:overlap] = loop[:overlap] * share + steady[length : length + overlap] * (1 - share)
        return loop

    return Effect(name, render, volume, 0, max_voices=1, loops=True)
