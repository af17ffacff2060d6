"""Which clip each entity of a jointed model plays."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from fliperama.arrays import Ints
from fliperama.mesh.model import Model
from fliperama.mistakes import choices, mistake
from fliperama.world.entity import Entity

_STAGGER = 0.37  # of a play from one entity to the next, so that a crowd is not in step


@dataclass
class _Playing:
    clip: int
    rate: float
    """Plays a second."""
    phase: float


@dataclass
class _Track:
    now: _Playing
    before: _Playing
    share_before: float = 0.0
    fade: float = 0.0


class Animator:
    """An entity that was never told otherwise loops its model's first clip."""

    def __init__(self) -> None:
        self._tracks: dict[Entity, _Track] = {}
        self._seconds = 0.0

    def play(self, entity: Entity, model: Model, name: str, speed: float, fade: float) -> None:
        names = [clip.name for clip in model.clips]
        if name not in names:
            raise mistake(f"{entity} has no clip {name!r}. {choices(name, names, 'clips')}")
        if (track := self._tracks.get(entity)) is None:
            first = _Playing(0, 1 / model.clips[0].seconds, self._untold(model, entity.id))
            track = self._tracks[entity] = _Track(first, first)
        clip = names.index(name)
        if clip != track.now.clip:
            track.before, track.now = track.now, _Playing(clip, 0, 0)
            track.share_before, track.fade = float(fade > 0), fade
        track.now.rate = speed / model.clips[clip].seconds

    def advance(self, dt: float) -> None:
        self._seconds += dt
        self._tracks = {entity: track for entity, track in self._tracks.items() if entity.alive}
        for track in self._tracks.values():
            track.now.phase += track.now.rate * dt
            if track.share_before:
                track.before.phase += track.before.rate * dt
                track.share_before = max(0.0, track.share_before - dt / track.fade)

    def poses(self, model: Model, store: object, ids: Ints) -> Any:
        """A row each of clips, phases, earlier clips, their phases and their shares."""
        poses = np.zeros((5, len(ids)))
        poses[1] = self._untold(model, ids)
        for entity, track in self._tracks.items():
            place = int(np.searchsorted(ids, entity.id))
            if entity._store is store and place < len(ids) and ids[place] == entity.id:
                now, before = track.now, track.before
                poses[:, place] = now.clip, now.phase, before.clip, before.phase, track.share_before
        return poses

    def _untold(self, model: Model, ids: Any) -> Any:
        first = model.clips[0]
        return self._seconds / first.seconds + ids * _STAGGER * first.loops
