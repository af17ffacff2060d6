"""Changes of tone. The filters have the response of a two-pole analog filter.

They work on the spectrum, since numpy cannot run a feedback loop at array speed.
"""

import math

import numpy as np
from numpy.fft import irfft, rfft

from fliperama.audio.synth.samples import SAMPLE_RATE, Signal, frames

_FLAT = 0.707
_SWEEP_STAGES = 6


def low_pass(signal: Signal, cutoff: float, *, resonance: float = _FLAT) -> Signal:
    """Remove what is above `cutoff` hertz. A `resonance` over 0.7 adds a peak there."""
    return _two_pole(signal, cutoff, resonance, slope=0)


def band_pass(signal: Signal, centre: float, *, resonance: float = 1.0) -> Signal:
    """Keep what is near `centre` hertz. A higher `resonance` narrows the band."""
    return _two_pole(signal, centre, resonance, slope=1) / np.float32(resonance)


def high_pass(signal: Signal, cutoff: float, *, resonance: float = _FLAT) -> Signal:
    """Remove what is below `cutoff` hertz. A `resonance` over 0.7 adds a peak there."""
    return _two_pole(signal, cutoff, resonance, slope=2)


def sweep(signal: Signal, start: float, end: float, *, resonance: float = _FLAT) -> Signal:
    """A low-pass filter whose cutoff moves from `start` to `end` hertz along the signal."""
    position = np.linspace(0, _SWEEP_STAGES - 1, len(signal), dtype=np.float32)
    swept = np.zeros_like(signal)
    for stage, cutoff in enumerate(np.geomspace(start, end, _SWEEP_STAGES).tolist()):
        share = np.maximum(1 - np.abs(position - stage), 0)
        swept += share * low_pass(signal, cutoff, resonance=resonance)
    return swept


def saturate(signal: Signal, drive: float) -> Signal:
    """Round the peaks off: warmth at a drive near 1, distortion above 4."""
    rounded: Signal = np.tanh(signal * drive)
    return rounded / math.tanh(drive)


def fft_size(count: int) -> int:
    """The first length that holds `count` samples and transforms quickly."""
    power = 1 << (count - 1).bit_length()
    return next(size for size in (power * 5 // 8, power * 3 // 4, power) if size >= count)


def _two_pole(signal: Signal, corner: float, resonance: float, *, slope: int) -> Signal:
    # Room for the filter to stop ringing, or the end would leak round into the start.
    size = fft_size(len(signal) + frames(4 * max(resonance, 1.0) / corner))
    ratio = np.arange(size // 2 + 1, dtype=np.float32) * np.float32(SAMPLE_RATE / size / corner)
    s = ratio * np.complex64(1j)
    response = (1, s, s * s)[slope] / (s * s + s / resonance + 1)
    return irfft(rfft(signal, size) * response, size)[: len(signal)].astype(np.float32)
