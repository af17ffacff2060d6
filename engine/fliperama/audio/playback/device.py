"""The audio device, and the sample format that it takes."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from panda3d.core import AudioManager

from fliperama import assets
from fliperama.audio.synth.samples import Signal, Stereo

_STDERR = 2


def open_device() -> tuple[AudioManager, AudioManager] | None:
    """One manager for effects and one for music, or None if nothing can play sound."""
    settings = assets.locate("fliperama.audio", "alsoft.conf").to_os_specific()
    os.environ.setdefault("ALSOFT_CONF", settings)
    with _stderr_hidden():
        effects = AudioManager.create_AudioManager()
        return (effects, AudioManager.create_AudioManager()) if effects.is_valid() else None


def pcm16(samples: Signal | Stereo) -> bytes:
    return np.rint(np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


@contextmanager
def _stderr_hidden() -> Iterator[None]:
    """ALSA and OpenAL write from C about every device that they try and cannot open."""
    if sys.__stderr__ is None:  # A windowed program has none.
        yield
        return
    original = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(original, _STDERR)
        os.close(original)
