"""WAV, Ogg Vorbis and FLAC files as effects and music."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from panda3d.core import Datagram, Filename, MovieAudio, MovieAudioCursor, load_prc_file_data

from fliperama.audio.sound import Effect, Tune
from fliperama.errors import UserError

LONGEST_EFFECT_SECONDS = 60

_HEADROOM = 0.8
_SUFFIXES = ".wav", ".ogg", ".oga", ".flac"


def effect_from(path: Path) -> Effect:
    """Mixed to mono, and as loud as it was recorded."""
    return _effect(path, path.stat().st_mtime_ns)


def tune_from(path: Path) -> Tune:
    """It is read as it plays."""
    _open(path)
    return Tune(f"{path.name} {path.stat().st_mtime_ns}", tuple, file=str(path))


@lru_cache(maxsize=256)
def _effect(path: Path, saved_at: int) -> Effect:
    cursor = _open(path)
    rate, channels = cursor.audio_rate(), cursor.audio_channels()
    if cursor.length() > LONGEST_EFFECT_SECONDS:
        raise UserError(
            f"{path.name} is past an effect's limit of {LONGEST_EFFECT_SECONDS} s. Play it as music"
        )
    data = Datagram()
    cursor.read_samples(round(cursor.length() * rate), data)
    samples = np.frombuffer(bytes(data), "<i2").reshape(-1, channels).mean(axis=1) / 32768
    if not len(samples):
        raise UserError(f"{path.name} holds no sound")
    peak = float(np.abs(samples).max())
    scaled = (samples / max(peak, 1e-6)).astype(np.float32)
    return Effect(path.name, lambda: scaled, _HEADROOM * peak, pitch_spread=0, recorded_at=rate)


def _open(path: Path) -> MovieAudioCursor:
    if path.suffix.lower() not in _SUFFIXES:
        raise UserError(f"{path.name} is not a WAV, Ogg or FLAC file. Convert it to one of those")
    _quieten()
    cursor: MovieAudioCursor | None = MovieAudio.get(Filename.from_os_specific(str(path))).open()
    if cursor is None or not 0 < cursor.length() < 1e6:
        kind = "Ogg Vorbis" if path.suffix.lower().startswith(".og") else path.suffix[1:].upper()
        raise UserError(f"{path.name} is damaged, or is not really {kind}")
    return cursor


@lru_cache
def _quieten() -> None:
    """A file that fails is explained in our own words."""
    load_prc_file_data("fliperama", "notify-level-movies fatal")
