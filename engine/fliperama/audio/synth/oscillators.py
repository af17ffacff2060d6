"""Sources of raw sound. A frequency is in hertz: one number, or one for each sample."""

import math
from collections.abc import Callable

import numpy as np
from numpy.fft import irfft
from numpy.random import PCG64
from numpy.typing import NDArray

from fliperama.audio.synth.samples import SAMPLE_RATE, Signal, frames, timeline

Frequency = float | Signal

_TAU = np.float32(2 * np.pi)
_TABLE_SIZE = 1 << 14
_NYQUIST = SAMPLE_RATE / 2


def glide(start: float, end: float, seconds: float, *, over: float | None = None) -> Signal:
    """A frequency for an oscillator that slides evenly in pitch from `start` to `end` hertz.

    It arrives after `over` seconds, or at the end.
    """
    progress = np.minimum(timeline(seconds) / np.float32(over or seconds), np.float32(1))
    pitch: Signal = start * np.exp(progress * math.log(end / start))
    return pitch


def sine(frequency: Frequency, seconds: float, *, bend: Signal | None = None) -> Signal:
    """A pure tone. `bend` is added to its phase in radians, which is FM synthesis."""
    if np.max(frequency) >= _NYQUIST:
        return np.zeros(frames(seconds), dtype=np.float32)
    angle = _phase(frequency, seconds) * _TAU
    return np.sin(angle if bend is None else angle + bend)


def saw(frequency: Frequency, seconds: float) -> Signal:
    """A sawtooth wave: bright and buzzy."""
    return _band_limited(frequency, seconds, lambda n: 2 / np.pi / n)


def square(frequency: Frequency, seconds: float) -> Signal:
    """A square wave: hollow, like an old console."""
    return _band_limited(frequency, seconds, lambda n: 4 / np.pi * (n % 2) / n)


def triangle(frequency: Frequency, seconds: float) -> Signal:
    """A triangle wave: soft, a little brighter than a sine."""
    return _band_limited(frequency, seconds, lambda n: 8 / np.pi**2 * np.sin(n * np.pi / 2) / n**2)


def noise(seconds: float, *, seed: int) -> Signal:
    """White noise, the same for the same seed."""
    bits = PCG64(seed).random_raw(frames(seconds))
    return bits.astype(np.int32).astype(np.float32) / np.float32(2**31)


def _phase(frequency: Frequency, seconds: float) -> Signal:
    """How far through its cycle a wave is. Counted in double precision, or long notes drift."""
    if isinstance(frequency, np.ndarray):
        if len(frequency) < frames(seconds):
            given = len(frequency) / SAMPLE_RATE
            raise ValueError(f"The frequency lasts {given:g} s, but the sound {seconds:g} s")
        cycles = np.cumsum(frequency[: frames(seconds)], dtype=np.float64)
        cycles /= SAMPLE_RATE
    else:
        cycles = np.arange(frames(seconds), dtype=np.float64)
        cycles *= frequency / SAMPLE_RATE
    cycles -= np.floor(cycles)
    return cycles.astype(np.float32)


def _band_limited(
    frequency: Frequency,
    seconds: float,
    strength: Callable[[NDArray[np.float64]], NDArray[np.floating]],
) -> Signal:
    """Read a wave from a table that holds only the harmonics too low to alias."""
    count = min(int(_NYQUIST / np.max(frequency)), _TABLE_SIZE // 4)
    spectrum = np.zeros(count + 1, dtype=np.complex64)
    spectrum[1:] = -0.5j * _TABLE_SIZE * strength(np.arange(1, count + 1, dtype=np.float64))
    table = irfft(spectrum, _TABLE_SIZE).astype(np.float32)
    return table.take((_phase(frequency, seconds) * _TABLE_SIZE).astype(np.intp), mode="wrap")
