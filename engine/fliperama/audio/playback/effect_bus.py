"""Plays effects on a limited number of voices, and keeps their sum from clipping."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

from panda3d.core import AudioManager, AudioSound

from fliperama.audio.playback.sample import Sample
from fliperama.audio.sound import Effect

MAX_VOICES = 16

_SAME_MOMENT = 0.03  # Copies closer than this are heard as one, only louder.
_RECOVERY_PER_SECOND = 2.0
_DEVICE_LATENCY = 0.05  # A voice may be this far behind the frame's clock.
_WIDEST_ANGLE = math.radians(30)  # Where OpenAL puts a stereo pair of speakers.
_CENTRE_GAIN = 0.6  # What OpenAL gives each of them of a sound straight ahead.


@dataclass(slots=True, eq=False)
class _Voice:
    sample: Sample
    sound: AudioSound
    loudness: float  # In the louder speaker.
    rate: float
    age: float = 0.0

    @property
    def position(self) -> float:
        return max(self.age - _DEVICE_LATENCY, 0.0) * self.rate

    def peak(self) -> float:
        return self.loudness * self.sample.peak_after(self.position)


class EffectBus:
    """Holds the loaded effects and plays them."""

    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        # Samples live in this cache alone, so it must never drop one of its own accord.
        manager.set_cache_limit(1 << 16)
        self._samples: dict[Effect, Sample] = {}
        self._voices: list[_Voice] = []
        self._held: dict[object, _Voice] = {}
        self._held_now: set[object] = set()
        self._random = random.Random()
        self._gain = 1.0
        self._ceiling = 1.0
        self._limiter_gain = 1.0

    @property
    def sound_count(self) -> int:
        return sum(len(sample.sounds) for sample in self._samples.values())

    def add(self, effect: Effect) -> Iterator[None]:
        """Return the synthesis to run before `install`."""
        self._samples[effect] = Sample(effect)
        return self._samples[effect].synthesize()

    def install(self, effect: Effect) -> None:
        self._samples[effect].install(self._manager)

    def remove(self, effect: Effect) -> None:
        sample = self._samples.pop(effect)
        self._voices = [voice for voice in self._voices if voice.sample is not sample]
        sample.free(self._manager)

    def set_level(self, gain: float, *, ceiling: float) -> None:
        """`ceiling` is the most that all voices together may reach."""
        self._gain, self._ceiling = gain, ceiling
        self._limit(recovery=0.0)

    def play(self, effect: Effect, pitch: float, volume: float, pan: float) -> None:
        sample = self._samples.get(effect)
        if sample is None or not sample.sounds or volume <= 0 or self._gain == 0:
            return
        copies = [voice for voice in self._voices if voice.sample is sample]
        if copies and copies[-1].age < _SAME_MOMENT:
            return
        if len(copies) == effect.max_voices:
            self._stop(copies[0])
        elif len(self._voices) == MAX_VOICES:
            self._stop(min(self._voices, key=_Voice.peak))
        rate = pitch * 2 ** (self._random.uniform(-1, 1) * effect.pitch_spread / 12)
        self._start(sample, rate, volume, pan)

    def hold(self, key: object, effect: Effect, pitch: float, volume: float, pan: float) -> None:
        sample, voice = self._samples.get(effect), self._held.get(key)
        if voice is not None and voice in self._voices:
            self._tune(voice, pitch, volume, pan)
        elif sample and len(self._voices) < MAX_VOICES and self._free_sounds(sample):
            self._held[key] = self._start(sample, pitch, volume, pan)
        else:
            return
        self._held_now.add(key)

    def is_ready(self, effect: Effect) -> bool:
        return effect in self._samples and bool(self._samples[effect].sounds)

    def update(self, dt: float) -> None:
        for key in self._held.keys() - self._held_now:
            if (voice := self._held.pop(key)) in self._voices:
                self._stop(voice)
        self._held_now.clear()
        self._manager.update()
        self._voices = [v for v in self._voices if v.sound.status() == AudioSound.PLAYING]
        for voice in self._voices:
            voice.age += dt
        self._limit(recovery=dt * _RECOVERY_PER_SECOND)

    def close(self) -> None:
        for effect in list(self._samples):
            self.remove(effect)

    def _free_sounds(self, sample: Sample) -> list[AudioSound]:
        in_use = [voice.sound for voice in self._voices if voice.sample is sample]
        return [sound for sound in sample.sounds if sound not in in_use]

    def _start(self, sample: Sample, rate: float, volume: float, pan: float) -> _Voice:
        self._voices.append(voice := _Voice(sample, self._free_sounds(sample)[0], 0.0, rate))
        self._tune(voice, rate, volume, pan)
        voice.sound.play()
        return voice

    def _tune(self, voice: _Voice, rate: float, volume: float, pan: float) -> None:
        gain, pan = min(voice.sample.effect.volume * volume, 1.0), min(max(pan, -1.0), 1.0)
        voice.loudness, voice.rate = gain * (_CENTRE_GAIN + (1 - _CENTRE_GAIN) * abs(pan)), rate
        self._limit(recovery=0.0)
        # Panda3D's OpenAL has no balance, so a pan is a place in front of the listener.
        angle = pan * _WIDEST_ANGLE
        voice.sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
        voice.sound.set_volume(gain)
        voice.sound.set_play_rate(rate)

    def _stop(self, voice: _Voice) -> None:
        voice.sound.stop()
        self._voices.remove(voice)

    def _limit(self, *, recovery: float) -> None:
        """Turn the whole bus down so that it fits even if every voice peaks at the same instant."""
        worst = self._gain * sum(voice.peak() for voice in self._voices)
        self._limiter_gain = min(
            self._limiter_gain + recovery, self._ceiling / max(worst, self._ceiling)
        )
        self._manager.set_volume(self._gain * self._limiter_gain)
