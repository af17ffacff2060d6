"""All that a view has asked for. It holds nothing of a window, so a view runs without one."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import numpy as np

from fliperama.arrays import Floats, Ints
from fliperama.audio.sound import Effect, Tune
from fliperama.mesh.color import Color, rgb
from fliperama.mesh.material import Bitmap, ShaderCode
from fliperama.mesh.model import STILL, Clip, Model
from fliperama.mistakes import Line, choices, mistake
from fliperama.view.animation import Animator
from fliperama.view.parts import Part, node_matrices, turn_wheels
from fliperama.view.speaker import Cue, Loop
from fliperama.world.body_entities import VehicleEntity
from fliperama.world.entity import Entity, as_entity
from fliperama.world.group import Group
from fliperama.world.kinds import Kind
from fliperama.world.store import Store
from fliperama.world.vector import Vec3

if TYPE_CHECKING:
    from panda3d.core import NodePath

    from fliperama.gltf.rig import FileRig

Corner = Literal["top-left", "top", "top-right", "center", "bottom-left", "bottom", "bottom-right"]


class Sunlight(NamedTuple):
    color: Vec3
    brightness: float
    direction: Vec3 | None
    shade: Vec3 | None


@dataclass
class Requests:
    hud: list[tuple[Corner, Any]] = field(default_factory=list)
    handlers: dict[str, list[Callable[..., object]]] = field(default_factory=dict)
    sounds: dict[str, Effect] = field(default_factory=dict)
    loops: list[Loop] = field(default_factory=list)
    music: Tune | None = None
    sky: Color | Bitmap | None = None
    horizon: Color | None = None
    fog: tuple[float, float] | None = None
    sun: Sunlight | None = None
    ground: Color | None = rgb(0x7CC260)
    asked_for_ground: bool = False
    ground_height: float | None = None
    effect: ShaderCode | None = None
    uniforms: dict[str, Any] = field(default_factory=dict)
    mounts: dict[tuple[Entity, int | None], Entity] = field(default_factory=dict)
    """For each entity or bone that carries some of the view's entities, their parent."""
    on_camera: Entity | None = None
    """Likewise for the camera."""
    animators: defaultdict[Store, Animator] = field(default_factory=lambda: defaultdict(Animator))
    parts: dict[Entity, dict[int, Part]] = field(default_factory=dict)
    """By node."""
    models: dict[object, Model] = field(default_factory=dict)
    root: NodePath | None = None
    drawn_at: Callable[[Entity], Vec3] = lambda entity: entity.world_position

    # These are taken each frame.
    cues: list[Cue] = field(default_factory=list)
    bursts: list[tuple[Vec3, Color, float]] = field(default_factory=list)
    popups: list[tuple[Vec3, str, Color]] = field(default_factory=list)
    presses: list[tuple[str, Line | None]] = field(default_factory=list)
    shake: float = 0.0

    @property
    def audio(self) -> list[Effect | Tune]:
        return [*self.sounds.values(), *([self.music] if self.music else [])]

    def model_of(self, kind: Kind) -> Model | None:
        if kind.model and kind.key not in self.models:
            self.models[kind.key] = kind.model()
        return self.models.get(kind.key)

    def clips_of(self, kind: Kind) -> Sequence[Clip]:
        model = self.model_of(kind)
        return model.clips if model else [clip for clip, _frames in kind.strips]

    def playing(
        self, target: Entity | Group, name: str
    ) -> Iterator[tuple[Animator, Ints, Sequence[Clip], int]]:
        """For each kind among them: its animator, their ids, its clips, and the named one."""
        if isinstance(target, Group):
            store, rows = target._store, target._rows
        else:
            store, rows = as_entity(target, "what is animated")._store, np.array([target._row])
        kinds = store.table.kind.take(rows)
        for number in np.flatnonzero(np.bincount(kinds)).tolist():
            clips = self.clips_of(kind := store.kinds[number])
            names = [] if clips == (STILL,) else [clip.name for clip in clips]
            if name not in names:
                known = choices(name, names, "clips", most=200)
                raise mistake(f"{kind.name} has no clip {name!r}. {known}")
            ids = store.table.id.take(rows[kinds == number])
            yield self.animators[store], ids, clips, names.index(name)

    def rig_of(self, entity: Entity) -> FileRig:
        from fliperama.gltf.rig import FileRig

        model = self.model_of(entity._kind)
        if model is None or not isinstance(model.rig, FileRig):
            raise mistake(f"{entity} has no parts or bones: only a model from a file has")
        return model.rig

    def nodes_of(self, entity: Entity) -> Floats:
        """Where each node of its file is in this frame, in the file's own coordinates."""
        store, clips = entity._store, self.clips_of(entity._kind)
        pose = self.animators[store].poses(np.array([entity.id]), clips)[:, 0]
        stretch = store.table.stretch.item(entity._row, 0)
        nodes = node_matrices(self.rig_of(entity), pose, self.parts.get(entity, {}), stretch)
        if isinstance(entity, VehicleEntity):
            turn_wheels(nodes, entity._car, stretch * entity.scale.x)
        return nodes

    def advance(self, dt: float) -> None:
        for store, animator in self.animators.items():
            animator.advance(dt)
            if len(animator) > 2 * store.living + 32:
                animator.keep(store.table.id.take(store.rows()))
        if not all(self.parts):
            self.parts = {entity: parts for entity, parts in self.parts.items() if entity}
