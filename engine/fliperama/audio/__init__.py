"""Synthesiser and sequencer (pure), and the mixer that plays them."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.audio import interface_sounds, music, synth
    from fliperama.audio.mixer import Mixer
    from fliperama.audio.sound import Effect, Tune
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = ["Effect", "Mixer", "Tune", "interface_sounds", "music", "synth"]
