"""The sequencer: pure functions from a written score to a stereo loop."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.audio.music import drums, instruments, phrases
    from fliperama.audio.music.notation import accompany, beat, melody, rest
    from fliperama.audio.music.song import Song, Track
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "Song",
    "Track",
    "accompany",
    "beat",
    "drums",
    "instruments",
    "melody",
    "phrases",
    "rest",
]
