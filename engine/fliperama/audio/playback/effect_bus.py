"""Plays effects on a limited number of voices, and keeps their sum from clipping."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

from panda3d.core import AudioManager, AudioSound

from fliperama.audio.playback.clip import Clip
from fliperama.audio.sound import Effect

MAX_VOICES = 16

_SAME_MOMENT = 0.03  # Copies closer than this are heard as one, only louder.
_RECOVERY_PER_SECOND = 2.0
_DEVICE_LATENCY = 0.05  # A voice may be this far behind the frame's clock.
_WIDEST_ANGLE = math.radians(30)  # Where OpenAL puts a stereo pair of speakers.
_CENTRE_GAIN = 0.6  # What OpenAL gives each of them of a sound straight ahead.


@dataclass(slots=True, eq=False)
class _Voice:
    clip: Clip
    sound: AudioSound
    loudness: float  # In the louder speaker.
    rate: float
    age: float = 0.0

    @property
    def position(self) -> float:
        return max(self.age - _DEVICE_LATENCY, 0.0) * self.rate

    def peak(self) -> float:
        return self.loudness * self.clip.peak_after(self.position)


class EffectBus:
    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        # Clips live in this cache alone, so it must never drop one of its own accord.
        manager.set_cache_limit(1 << 16)
        self._clips: dict[Effect, Clip] = {}
        self._voices: list[_Voice] = []
        self._random = random.Random()
        self._gain = 1.0
        self._ceiling = 1.0
        self._squeeze = 1.0

    @property
    def sound_count(self) -> int:
        return sum(len(clip.sounds) for clip in self._clips.values())

    def add(self, effect: Effect) -> Iterator[None]:
        """Return the synthesis to run before `install`."""
        self._clips[effect] = Clip(effect)
        return self._clips[effect].synthesize()

    def install(self, effect: Effect) -> None:
        self._clips[effect].install(self._manager)

    def remove(self, effect: Effect) -> None:
        clip = self._clips.pop(effect)
        self._voices = [voice for voice in self._voices if voice.clip is not clip]
        clip.free(self._manager)

    def set_level(self, gain: float, *, ceiling: float) -> None:
        """`ceiling` is the most that all voices together may reach."""
        self._gain, self._ceiling = gain, ceiling
        self._limit(recovery=0.0)

    def play(self, effect: Effect, pitch: float, volume: float, pan: float) -> None:
        clip = self._clips.get(effect)
        if clip is None or not clip.sounds or volume <= 0 or self._gain == 0:
            return
        copies = [voice for voice in self._voices if voice.clip is clip]
        if copies and copies[-1].age < _SAME_MOMENT:
            return
        if len(copies) == effect.max_voices:
            self._stop(copies[0])
        elif len(self._voices) == MAX_VOICES:
            self._stop(min(self._voices, key=_Voice.peak))
        in_use = [voice.sound for voice in self._voices if voice.clip is clip]
        sound = next(sound for sound in clip.sounds if sound not in in_use)
        rate = pitch * 2 ** (self._random.uniform(-1, 1) * effect.pitch_spread / 12)
        gain, pan = min(effect.volume * volume, 1.0), min(max(pan, -1.0), 1.0)
        loudness = gain * (_CENTRE_GAIN + (1 - _CENTRE_GAIN) * abs(pan))
        self._voices.append(_Voice(clip, sound, loudness, rate))
        self._limit(recovery=0.0)
        # Panda3D's OpenAL has no balance, so a pan is a place in front of the listener.
        angle = pan * _WIDEST_ANGLE
        sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
        sound.set_volume(gain)
        sound.set_play_rate(rate)
        sound.play()

    def update(self, dt: float) -> None:
        self._manager.update()
        self._voices = [v for v in self._voices if v.sound.status() == AudioSound.PLAYING]
        for voice in self._voices:
            voice.age += dt
        self._limit(recovery=dt * _RECOVERY_PER_SECOND)

    def close(self) -> None:
        for effect in list(self._clips):
            self.remove(effect)

    def _stop(self, voice: _Voice) -> None:
        voice.sound.stop()
        self._voices.remove(voice)

    def _limit(self, *, recovery: float) -> None:
        """Turn the whole bus down so that it fits even if every voice peaks at the same instant."""
        worst = self._gain * sum(voice.peak() for voice in self._voices)
        self._squeeze = min(self._squeeze + recovery, self._ceiling / max(worst, self._ceiling))
        self._manager.set_volume(self._gain * self._squeeze)
