"""What a signal is, and how signals are put together."""

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 32_000
"""Samples a second. It keeps everything up to 16 kHz, and a minute of stereo in under 8 MB."""

Signal = NDArray[np.float32]
"""Mono samples, shape (frames,), with full scale at ±1."""

Stereo = NDArray[np.float32]
"""Left and right samples, shape (frames, 2)."""

_INAUDIBLE = 10 ** (-54 / 20)


def frames(seconds: float) -> int:
    """How many samples last that long."""
    return round(seconds * SAMPLE_RATE)


def timeline(seconds: float) -> Signal:
    """The time of each sample, in seconds."""
    return np.arange(frames(seconds), dtype=np.float32) / np.float32(SAMPLE_RATE)


def delay(signal: Signal, seconds: float) -> Signal:
    """Put that many seconds of silence before a signal."""
    return np.pad(signal, (frames(seconds), 0))


def layer(*signals: Signal) -> Signal:
    """Mix signals of any lengths, all starting together."""
    total = np.zeros(max(len(signal) for signal in signals), dtype=np.float32)
    for signal in signals:
        total[: len(signal)] += signal
    return total


def normalize(signal: Signal, peak: float = 1.0) -> Signal:
    """Scale a signal so that its loudest sample is `peak`."""
    loudest = float(np.abs(signal).max(initial=0.0))
    if not 0.0 < loudest < np.inf:
        raise ValueError("The signal is silent or not finite")
    return signal * np.float32(peak / loudest)


def trim(signal: Signal) -> Signal:
    """Drop the end of a tail that has faded from hearing."""
    level = np.abs(signal)
    return signal[: np.flatnonzero(level >= level.max() * _INAUDIBLE)[-1] + 1]
