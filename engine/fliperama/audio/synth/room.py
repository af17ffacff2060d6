"""Reverberation, by convolution with the synthesized echo of a room."""

from dataclasses import dataclass

import numpy as np
from numpy.fft import irfft, rfft

from fliperama.audio.synth.envelopes import decay, fade
from fliperama.audio.synth.filters import fft_size, high_pass, low_pass
from fliperama.audio.synth.oscillators import noise
from fliperama.audio.synth.samples import Signal, layer

_TO_FIRST_WALL = 0.02
_LOWEST_ECHO = 220.0  # Bass in a reverb is only mud.


@dataclass(frozen=True)
class Room:
    """A reverb. `seconds` is how long its echo takes to fall by 60 dB.

    Above `brightness`, in hertz, the echo dies sooner.
    """

    seconds: float
    brightness: float

    def impulse(self, seed: int = 0) -> Signal:
        """The echo of one click, with the click's own energy. Each seed gives another pattern."""
        scatter = noise(self.seconds, seed=seed)
        early = low_pass(scatter, self.brightness) * self._fall(self.seconds / 2)
        late = low_pass(scatter, self.brightness / 2) * self._fall(self.seconds)
        echo = fade(high_pass(early + late, _LOWEST_ECHO), attack=_TO_FIRST_WALL, release=0.02)
        # Only the band below the brightness carries energy, so scale by the gain there.
        power = np.abs(rfft(echo)) ** 2
        passed = power[int(_LOWEST_ECHO * self.seconds) : int(self.brightness / 2 * self.seconds)]
        return echo / np.float32(np.sqrt(passed.mean()))

    def around(self, signal: Signal, wet: float = 0.2) -> Signal:
        """Add the room's echo to a signal, which makes it longer. `wet` is the echo's level."""
        impulse = self.impulse()
        count = len(signal) + len(impulse)
        size = fft_size(count)
        echo = irfft(rfft(signal, size) * rfft(impulse, size), size)[:count]
        return layer(signal, (echo * wet).astype(np.float32))

    def _fall(self, within: float) -> Signal:
        return decay(self.seconds, half_life=within / 10)


SMALL_ROOM = Room(seconds=0.35, brightness=5000.0)
"""A short reverb, for effects."""
HALL = Room(seconds=1.4, brightness=5000.0)
"""A long reverb, which songs have by default."""
