"""The named places of a level."""

import re
from copy import deepcopy
from typing import Any

import numpy as np

from fliperama.mistakes import choices, mistake
from fliperama.world import rotation
from fliperama.world.store import Placement, Store
from fliperama.world.vector import Vec3


class Marker(Vec3):
    """Where an object of a model's file stands in the world. It is a `Vec3`, and has these too."""

    name: str
    rotation: Vec3
    scale: Vec3
    properties: dict[str, Any]
    """Its custom properties, which Blender exports as extras."""


def markers(store: Store, row: int, name: str | None) -> list[Marker]:
    """Those of this name, with or without a number after it such as Blender's .001."""
    kind = store.kinds[store.table.kind[row]]
    if kind.asset is None:
        raise mistake(f"a {kind.name} has no markers: only a model from a file has")
    pattern = ".*" if name is None else re.escape(str(name)) + r"([._ -]?\d+)?"
    found = sorted((it for it in kind.places if re.fullmatch(pattern, it[0])), key=_natural)
    if not found:
        return []
    matrices = np.array([matrix for _name, matrix, _properties in found])
    scales = np.linalg.norm(matrices[:, :3, :3], axis=1)
    # A file's matrices are multiplied by the CPU's own routines, whose last digits vary.
    turns = np.round(matrices[:, :3, :3] / np.maximum(scales[:, None], 1e-12), 6)
    stretch, rows = store.table.stretch[row], np.full(len(found), row)
    local = Placement(
        np.round(matrices[:, :3, 3], 4) * stretch,
        rotation.angles(turns, np.zeros((len(found), 3))),
        np.round(scales, 4) * stretch,
    )
    made = []
    for (own, _matrix, properties), *placed in zip(
        found, *local.within(store.placed(rows)), strict=True
    ):
        position, angles, scale = (Vec3(*np.round(each, 6).tolist()) for each in placed)
        made.append(marker := tuple.__new__(Marker, position))
        vars(marker).update(name=own, rotation=angles, scale=scale, properties=deepcopy(properties))
    return made


def marker(store: Store, row: int, name: str) -> Marker:
    every = markers(store, row, None)
    for each in every:
        if each.name == name:
            return each
    file = store.kinds[store.table.kind[row]].name
    known = choices(name, (each.name for each in every), "objects")
    raise mistake(f"the model {file} has no object {name!r}. {known}")


def _natural(place: tuple[str, Any, Any]) -> list[object]:
    """So that point2 comes before point10."""
    return [int(it) if n % 2 else it for n, it in enumerate(re.split(r"(\d+)", place[0]))]
