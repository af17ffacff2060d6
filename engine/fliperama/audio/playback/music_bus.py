"""Loops tunes and fades between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from panda3d.core import AudioManager, AudioSound, Filename, UserDataAudio

from fliperama.audio.playback.device import pcm16
from fliperama.audio.sound import Tune
from fliperama.audio.synth.samples import SAMPLE_RATE

_DEFAULT_FADE = 1.0
_DUCKED_GAIN = 0.3
_DUCK_PER_SECOND = 2.5
_APPEND_FRAMES = 4096  # Appending holds the GIL: this much takes about 0.05 ms.


@dataclass(eq=False)
class _TuneStream:
    audio: UserDataAudio = field(default_factory=lambda: UserDataAudio(SAMPLE_RATE, 2, False))
    sound: AudioSound | None = None
    name: Filename = field(default_factory=Filename)
    level: float = 0.0
    loaded: bool = True

    def synthesize(self, tune: Tune) -> Iterator[None]:
        for block in () if tune.file else tune.render():
            for start in range(0, len(block), _APPEND_FRAMES):
                piece = pcm16(block[start : start + _APPEND_FRAMES])
                self.audio.append(piece)  # type: ignore[call-overload]  # The stubs say str.
            yield
        self.audio.done()


class MusicBus:
    """Holds the loaded tunes and cross-fades to the chosen one."""

    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        self.gain = self.speed = 1.0
        self.ducked = False
        self._streams: dict[Tune, _TuneStream] = {}
        self._chosen: Tune | None = None
        self._fade = _DEFAULT_FADE
        self._duck = 1.0

    @property
    def sound_count(self) -> int:
        return sum(stream.sound is not None for stream in self._streams.values())

    def add(self, tune: Tune) -> Iterator[None] | None:
        """Return the synthesis to run before `install`, or None if it is still fading out."""
        if tune in self._streams:
            self._streams[tune].loaded = True
            return None
        self._streams[tune] = _TuneStream()
        return self._streams[tune].synthesize(tune)

    def install(self, tune: Tune) -> None:
        stream = self._streams[tune]
        if tune.file:
            stream.name = Filename.from_os_specific(tune.file)
            stream.sound = self._manager.get_sound(stream.name, False, AudioManager.SM_stream)
        else:
            stream.sound = self._manager.get_sound(stream.audio, False, AudioManager.SM_stream)
        stream.sound.set_loop(True)

    def remove(self, tune: Tune) -> None:
        if tune == self._chosen:
            self.play(None, _DEFAULT_FADE)
        self._streams[tune].loaded = False
        if self._streams[tune].level == 0:
            self._free(tune)

    def play(self, tune: Tune | None, fade: float) -> None:
        if tune != self._chosen:
            self._chosen, self._fade = tune, fade

    def update(self, dt: float) -> None:
        duck_target = _DUCKED_GAIN if self.ducked else 1.0
        self._duck = _towards(self._duck, duck_target, dt * _DUCK_PER_SECOND)
        step = dt / self._fade if self._fade > 0 else 1.0
        # Levels move at one speed and only one rises, so they never add up to more than 1.
        for tune, stream in list(self._streams.items()):
            if stream.sound is None:
                continue
            was_playing = stream.level > 0
            stream.level = _towards(
                stream.level, float(stream.loaded and tune == self._chosen), step
            )
            stream.sound.set_volume(stream.level * tune.volume * self._duck * self.gain)
            if stream.sound.get_play_rate() != self.speed:
                stream.sound.set_play_rate(self.speed)
            if stream.level > 0 and not was_playing:
                stream.sound.play()
            elif stream.level == 0 and was_playing:
                stream.sound.stop()
                if not stream.loaded:
                    self._free(tune)
        self._manager.update()

    def close(self) -> None:
        for tune in list(self._streams):
            self._free(tune)

    def _free(self, tune: Tune) -> None:
        stream = self._streams.pop(tune)
        if stream.sound is not None:
            stream.sound.stop()
            stream.sound = None
            # Panda3D keeps its last five streams, samples and all. A synthesized one has no name.
            self._manager.uncache_sound(stream.name)


def _towards(value: float, target: float, step: float) -> float:
    return min(max(target, value - step), value + step)
