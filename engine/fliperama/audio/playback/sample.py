"""One effect's samples, and the Panda3D sounds that play them."""

import io
import itertools
import wave
from collections.abc import Iterator
from functools import cache

import numpy as np
from panda3d.core import (
    AudioManager,
    AudioSound,
    Filename,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
)

from fliperama.audio.playback.device import pcm16
from fliperama.audio.sound import Effect
from fliperama.audio.synth.samples import SAMPLE_RATE

_PEAK_STEP = 0.02
_serial_numbers = itertools.count()


class Sample:
    """An effect's rendered audio, and one Panda3D sound for each of its voices."""

    def __init__(self, effect: Effect) -> None:
        self.effect = effect
        self.sounds: list[AudioSound] = []
        self.seconds = 0.0
        self._wav = b""
        self._peaks: list[float] = []
        self._path = Filename(f"{_memory_folder()}/{next(_serial_numbers)}.wav")

    def synthesize(self) -> Iterator[None]:
        """Render it in steps. This runs on the synthesis thread."""
        samples = self.effect.samples()
        yield
        still_to_come = np.maximum.accumulate(np.abs(samples)[::-1])[::-1]
        rate = self.effect.recorded_at or SAMPLE_RATE
        steps = still_to_come[:: max(1, round(_PEAK_STEP * rate))]
        self._peaks = steps[:1].tolist() if self.effect.loops else steps.tolist()
        self.seconds = len(samples) / rate
        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, 2, rate, len(samples), "NONE", ""))
            writer.writeframes(pcm16(samples))
        self._wav = file.getvalue()

    def install(self, manager: AudioManager) -> None:
        # Panda3D shares one preloaded buffer between sounds only if they come from a file.
        files = VirtualFileSystem.get_global_ptr()
        files.write_file(self._path, self._wav, False)
        self._wav = b""
        self.sounds = [
            manager.get_sound(self._path, True, AudioManager.SM_sample)
            for _ in range(self.effect.max_voices)
        ]
        for sound in self.sounds:
            sound.set_loop(self.effect.loops)
        files.delete_file(self._path)

    def peak_after(self, seconds: float) -> float:
        """The loudest sample that is still to come, that far in."""
        return self._peaks[min(int(seconds / _PEAK_STEP), len(self._peaks) - 1)]

    def free(self, manager: AudioManager) -> None:
        while self.sounds:
            self.sounds.pop().stop()
        manager.uncache_sound(self._path)


@cache
def _memory_folder() -> str:
    folder = "/synthesized-audio"
    VirtualFileSystem.get_global_ptr().mount(VirtualFileMountRamdisk(), folder, 0)
    return folder
