"""The timbres that Squad-X's effects and music share."""

from fliperama.audio.synth import (
    Room,
    Signal,
    decay,
    fade,
    high_pass,
    low_pass,
    saturate,
    saw,
    square,
    strike,
    sweep,
)

STREET = Room(seconds=0.5, brightness=4200.0)
CANYON = Room(seconds=1.2, brightness=3000.0)


def guitar(frequency: float, held: float) -> Signal:
    """A palm-muted power chord."""
    seconds = held + 0.03
    strings = saw(frequency, seconds) + 0.8 * saw(frequency * 1.498, seconds)
    driven = saturate(strings * decay(seconds, half_life=0.1), 3.5)
    return fade(0.6 * high_pass(low_pass(driven, 2400), 110), attack=0.003, release=0.05)


def pluck(frequency: float, held: float) -> Signal:
    seconds = min(0.45, held + 0.2)
    return strike(sweep(square(frequency, seconds), frequency * 7, frequency))
