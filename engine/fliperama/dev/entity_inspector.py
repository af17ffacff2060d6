"""What the F3 overlay shows of a maker's entities."""

from collections import Counter

import numpy as np

from fliperama.mesh.wires import Colliders
from fliperama.render.cameras import Camera
from fliperama.world.body_outlines import BOX_EDGES, body_outlines
from fliperama.world.entity import Entity
from fliperama.world.volumes import first_hit, volumes
from fliperama.world.world import World

_MOST_OUTLINED = 300


def counts(world: World) -> dict[str, int]:
    """By tag, or by shape for those that have none."""
    store = world._store
    rows, found = store.rows(), Counter[str]()
    pairs = np.column_stack([store.table.tags[rows], store.table.kind[rows]])
    for (tags, kind), count in zip(*np.unique(pairs, axis=0, return_counts=True), strict=True):
        found[", ".join(store.tag_sets[tags]) or store.kinds[kind].name] += int(count)
    return found


def outlines(world: World) -> Colliders:
    """The first few hundred: their bodies, or in a world with none their boxes."""
    if world._store.physics:
        return body_outlines(world._store.physics)
    if not len(rows := world._store.shown()[:_MOST_OUTLINED]):
        return []
    found = volumes(world._store, rows)
    local = BOX_EDGES.reshape(1, -1, 3) * found.half[:, None]
    corners = local @ found.turn.transpose(0, 2, 1) + found.center[:, None]
    return [("solid", corners.reshape(-1, 2, 3))]


def entity_at(world: World, camera: Camera, x: float, y: float) -> Entity | None:
    """`x` and `y` run from 0 to 1 across the window."""
    row = first_hit(world._store, *map(np.array, camera.ray(x, y)))
    entity: Entity | None = None if row is None else world._store.handles[row]
    return entity


def field_names(entity: Entity) -> tuple[str, ...]:
    return "position", "rotation", "scale", "color", "tags", "parent", *entity._names


def field_text(entity: Entity, name: str) -> str:
    return _text(getattr(entity, name))


def _text(value: object) -> str:
    if value is None:
        return "–"
    if isinstance(value, tuple):
        return ", ".join(map(_text, value)) or "–"
    text = f"{round(value, 2) + 0:g}" if isinstance(value, float) else str(value)
    return text if len(text) <= 40 else f"{text[:39]}…"
