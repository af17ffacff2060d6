"""The synthesiser: pure functions from numbers to samples."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.audio.synth import foley
    from fliperama.audio.synth.envelopes import decay, fade, strike
    from fliperama.audio.synth.filters import band_pass, high_pass, low_pass, saturate, sweep
    from fliperama.audio.synth.oscillators import glide, noise, saw, sine, square, triangle
    from fliperama.audio.synth.pitch import hertz
    from fliperama.audio.synth.room import SMALL_ROOM, Room
    from fliperama.audio.synth.samples import Signal, delay, frames, layer
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "SMALL_ROOM",
    "Room",
    "Signal",
    "band_pass",
    "decay",
    "delay",
    "fade",
    "foley",
    "frames",
    "glide",
    "hertz",
    "high_pass",
    "layer",
    "low_pass",
    "noise",
    "saturate",
    "saw",
    "sine",
    "square",
    "strike",
    "sweep",
    "triangle",
]
