"""Descriptions of sounds. Defining one renders nothing: the mixer does that when it loads it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar

from fliperama.audio.synth.envelopes import fade
from fliperama.audio.synth.filters import high_pass
from fliperama.audio.synth.samples import Signal, Stereo, normalize, trim

_LOWEST_HEARD = 25.0


@dataclass(frozen=True)
class Effect:
    """A short mono sound, and the function that renders it.

    `volume` is its peak, from 0 to 1, whatever level `render` returns. Each time it plays, its
    pitch is off by up to `pitch_spread` semitones either way. At most `max_voices` copies sound at
    once.
    """

    IN_TUNE: ClassVar[float] = 0.04
    """A `pitch_spread` too small to be heard as a wrong note."""

    name: str
    render: Callable[[], Signal]
    volume: float = 0.6
    pitch_spread: float = 0.5
    max_voices: int = 3
    recorded_at: int | None = None
    """The samples a second of one from a file, which is played just as `render` gives it."""
    loops: bool = False
    """Whether it is for `Mixer.hold`. Its ends are then kept as `render` gives them."""

    def __post_init__(self) -> None:
        _check_volume(self)
        if self.max_voices < 1:
            raise ValueError(f"{self.name}: max_voices must be at least 1")

    def samples(self) -> Signal:
        """Render it ready to play: centred on zero, silent at both ends and peaking at 1."""
        if self.recorded_at:
            return self.render()
        if self.loops:
            signal = self.render()
            return normalize(signal - signal.mean())
        centred = normalize(high_pass(self.render(), _LOWEST_HEARD))
        return normalize(fade(trim(centred), attack=0.0005, release=0.01))


@dataclass(frozen=True)
class Tune:
    """A stereo loop of music. `render` yields it in short blocks, as `Song.render` does.

    Blocks keep memory low, and let the mixer set a tune aside halfway through.
    """

    name: str
    render: Callable[[], Iterable[Stereo]]
    volume: float = 1.0
    file: str | None = None
    """A recording to stream, in place of what `render` yields."""

    def __post_init__(self) -> None:
        _check_volume(self)


def _check_volume(sound: Effect | Tune) -> None:
    if not 0 <= sound.volume <= 1:
        raise ValueError(f"{sound.name}: volume must be from 0 to 1, not {sound.volume}")
