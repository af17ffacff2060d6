"""Shapes of loudness over time. Each leaves its signal starting and ending in silence."""

import numpy as np

from fliperama.audio.synth.samples import SAMPLE_RATE, Signal, frames, timeline


def fade(signal: Signal, *, attack: float, release: float) -> Signal:
    """Ease the first `attack` seconds in and the last `release` seconds out."""
    faded = signal.copy()
    rise, fall = (min(frames(seconds), len(signal)) for seconds in (attack, release))
    faded[:rise] *= _ease(rise)
    faded[len(signal) - fall :] *= _ease(fall)[::-1]
    return faded


def strike(signal: Signal, *, attack: float = 0.002) -> Signal:
    """Make a signal rise at once and die away over its length, like something hit or plucked."""
    seconds = len(signal) / SAMPLE_RATE
    return fade(signal * decay(seconds, half_life=seconds / 7), attack=attack, release=seconds / 4)


def decay(seconds: float, *, half_life: float) -> Signal:
    """A curve that starts at 1 and halves every `half_life` seconds."""
    # The floor keeps values clear of denormal numbers, which are slow on x86.
    halvings: Signal = np.minimum(timeline(seconds) / half_life, 40)
    return np.exp2(-halvings)


def _ease(count: int) -> Signal:
    return np.sin(np.linspace(0, np.pi / 2, count, dtype=np.float32)) ** 2
