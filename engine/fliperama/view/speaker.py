"""A view's sounds: where each is heard, and how loud."""

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from fliperama.audio.sound import Effect, Tune
from fliperama.mistakes import choices, mistake, shown, told_as_mistakes
from fliperama.project_files import find_asset
from fliperama.world.entity import Entity
from fliperama.world.vector import Vec3, as_positive, as_share

SoundLike: TypeAlias = Effect | str | PathLike[str]
"""An `Effect`, or a WAV, Ogg or FLAC file in `assets`."""

REACH = 6.0
_LOOPS_OF_A_KIND = 6


@dataclass(frozen=True)
class Cue:
    effect: Effect
    at: Vec3 | None
    volume: float = 1.0
    pitch: float = 1.0
    reach: float = REACH


class Loop:
    """A sound that goes on, as `View.loop` returns it. Set its `volume` and `pitch` at any time."""

    volume: float
    pitch: float

    def __init__(self, effect: Effect, at: Entity | Vec3 | None, reach: float) -> None:
        looping = replace(effect, loops=True, max_voices=_LOOPS_OF_A_KIND)
        vars(self).update(_effect=looping, _at=at, _reach=reach, _stopped=False)

    def stop(self) -> None:
        """End it. It also ends when the entity that it comes from is removed."""
        vars(self)["_stopped"] = True

    def __setattr__(self, name: str, value: Any) -> None:
        checks = {"volume": as_share, "pitch": as_positive}
        if name not in checks:
            raise mistake(f"a loop has no {name}. {choices(name, checks, 'names')}")
        vars(self)[name] = checks[name](value, name)

    def _cue(self) -> Cue | None:
        """None once it has ended."""
        own = vars(self)
        at = own["_at"]
        if own["_stopped"] or (isinstance(at, Entity) and not at):
            return None
        place = at.world_position if isinstance(at, Entity) else at
        return Cue(own["_effect"], place, self.volume, self.pitch, own["_reach"])


def heard(cue: Cue, listener: Vec3, right: Vec3) -> tuple[float, float]:
    """Its volume, which halves with each doubling of the distance past its reach, and its pan."""
    if cue.at is None:
        return cue.volume, 0.0
    away = cue.at - listener
    far = max(away.length, cue.reach)
    return cue.volume * cue.reach / far, 0.8 * away.dot(right) / far


def as_effect(project: Path, sound: Any) -> Effect:
    if isinstance(sound, Effect):
        return sound
    from fliperama.audio.recordings import effect_from

    effect: Effect = _from_file(project, sound, effect_from, 'such as "jump.ogg" or fl.sounds.JUMP')
    return effect


def as_tune(project: Path, music: Any) -> Tune:
    if isinstance(music, Tune):
        return music
    from fliperama.audio.recordings import tune_from

    tune: Tune = _from_file(project, music, tune_from, 'such as "theme.ogg" or an fl.audio.Tune')
    return tune


def _from_file(project: Path, name: Any, read: Any, example: str) -> Any:
    if not isinstance(name, str | PathLike):
        raise mistake(f"this takes a sound, {example}, not {shown(name)}")
    path = find_asset(project, name)
    with told_as_mistakes():
        return read(path)
