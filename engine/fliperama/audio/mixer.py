"""The one object through which a game makes sound."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fliperama.audio.playback.device import open_device
from fliperama.audio.playback.effect_bus import EffectBus
from fliperama.audio.playback.music_bus import MusicBus
from fliperama.audio.playback.synthesis import SynthesisThread
from fliperama.audio.sound import Effect, Tune

# Music takes up to its share of the output, and effects may fill the rest.
_MUSIC_SHARE = 0.45
_FULL_OUTPUT = 0.98
# A sound in one ear alone is tiring on headphones.
_WIDEST_PAN = 0.6


class _Buses(NamedTuple):
    effects: EffectBus
    music: MusicBus


class Mixer:
    """Plays effects and music, from the main thread only. With no device it does nothing."""

    def __init__(self, *, silent: bool = False) -> None:
        managers = None if silent else open_device()
        self._buses = managers and _Buses(EffectBus(managers[0]), MusicBus(managers[1]))
        self._synthesis = SynthesisThread()
        self._speed = 1.0
        self._loads: Counter[Effect | Tune] = Counter()
        self.set_volumes(music=1.0, effects=1.0)

    @property
    def available(self) -> bool:
        return self._buses is not None

    @property
    def busy(self) -> bool:
        """Whether any loaded sound is not ready yet. `update` is what makes sounds ready."""
        return self._synthesis.busy

    @property
    def sound_count(self) -> int:
        """How many Panda3D sounds are held."""
        return sum(bus.sound_count for bus in self._buses or ())

    def load(self, sounds: Iterable[Effect | Tune]) -> None:
        """Synthesise in the background. A sound stays until it is unloaded as often as loaded."""
        if self._buses is None:
            return
        effects, music = self._buses
        jobs: dict[Effect | Tune, Iterator[None]] = {}
        for sound in sounds:
            self._loads[sound] += 1
            if self._loads[sound] == 1:
                job = effects.add(sound) if isinstance(sound, Effect) else music.add(sound)
                if job is not None:
                    jobs[sound] = job
        self._synthesis.start(jobs)

    def unload(self, sounds: Iterable[Effect | Tune]) -> None:
        """Stop and free. A tune that is playing fades out first."""
        if self._buses is None:
            return
        for sound in sounds:
            if self._loads[sound] > 1:
                self._loads[sound] -= 1
            elif self._loads.pop(sound, 0):
                self._synthesis.cancel(sound)
                if isinstance(sound, Effect):
                    self._buses.effects.remove(sound)
                else:
                    self._buses.music.remove(sound)

    def play(
        self, effect: Effect, *, pitch: float = 1.0, volume: float = 1.0, pan: float = 0.0
    ) -> None:
        """Play an effect, if it is ready. A `pitch` of 2 is an octave up; a `pan` of -1 is left."""
        if not pitch > 0:
            raise ValueError(f"{effect.name}: pitch is a ratio and must be above 0, not {pitch}")
        if self._buses is not None:
            self._buses.effects.play(effect, pitch * self._speed, volume, pan)

    def hold(
        self,
        key: object,
        effect: Effect,
        *,
        pitch: float = 1.0,
        volume: float = 1.0,
        pan: float = 0.0,
    ) -> None:
        """Keep an effect that `loops` sounding through this frame. `key` tells its copies apart."""
        if not effect.loops:
            raise ValueError(f"{effect.name}: only an effect with loops=True can be held")
        if self._buses is not None:
            self._buses.effects.hold(key, effect, pitch * self._speed, volume, pan)

    def is_ready(self, effect: Effect) -> bool:
        """Whether a loaded effect would sound now."""
        return self._buses is not None and self._buses.effects.is_ready(effect)

    def play_at(
        self, effect: Effect, side: float, *, pitch: float = 1.0, volume: float = 1.0
    ) -> None:
        """Play an effect from a place: `side` is -1 at the view's left edge and 1 at its right.

        Beyond an edge it fades with the square of the distance.
        """
        pan = _WIDEST_PAN * min(1.0, max(-1.0, side))
        self.play(effect, pitch=pitch, volume=volume / max(1.0, side * side), pan=pan)

    def play_music(self, tune: Tune | None, *, fade: float = 1.0) -> None:
        """Cross-fade to a loaded tune, which starts when it is ready, or fade to silence."""
        if self._buses is not None:
            self._synthesis.awaited = tune
            self._buses.music.play(tune, fade)

    def set_volumes(self, *, music: float, effects: float) -> None:
        """Take slider positions from 0 to 1."""
        if self._buses is not None:
            music_gain = _MUSIC_SHARE * _slider_gain(music)
            self._buses.music.gain = music_gain
            self._buses.effects.set_level(_slider_gain(effects), ceiling=_FULL_OUTPUT - music_gain)

    def set_ducked(self, ducked: bool) -> None:
        """Ease the music down, as behind a pause menu, or back up."""
        if self._buses is not None:
            self._buses.music.ducked = ducked

    def set_speed(self, speed: float) -> None:
        """Slow motion: below 1, the music and each new effect play slower and lower."""
        self._speed = speed
        if self._buses is not None:
            self._buses.music.speed = speed

    def update(self, dt: float) -> None:
        """Call once a frame, paused or not, with the real seconds since the last call."""
        if self._buses is None:
            return
        # One sound a frame, so that no frame pays for many.
        ready = self._synthesis.collect()
        if isinstance(ready, Effect):
            self._buses.effects.install(ready)
        elif ready is not None:
            self._buses.music.install(ready)
        for bus in self._buses:
            bus.update(dt)

    def close(self) -> None:
        """Stop everything and let the device go. From then on the mixer is silent."""
        self._synthesis.close()
        for bus in self._buses or ():
            bus.close()
        self._buses = None


def _slider_gain(position: float) -> float:
    """Squared, so that loudness seems to follow the slider evenly."""
    return min(max(position, 0.0), 1.0) ** 2
