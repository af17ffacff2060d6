"""What entities look like. Those of one kind are drawn together."""

import hashlib
import struct
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.lamp import Lamp
from fliperama.mesh.material import Material
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import STILL, Clip, Model
from fliperama.mesh.transform import ORIGIN, Vector
from fliperama.mistakes import mistake


@dataclass(frozen=True, eq=False)
class Kind:
    """One model or picture, with the box that holds it."""

    key: Hashable
    """Equal for kinds that look the same."""
    name: str
    half: Vector
    """Half of the box's size."""
    center: Vector = ORIGIN
    rounded: bool = False
    """Whether the box's corners are cut off, as a ball's or a capsule's are."""
    primitive: str | None = None
    """The form of collider that a ready-made solid is."""
    heights: Floats | None = None
    """The grid of heights, if it is a terrain."""
    model: Callable[[], Model] | None = None
    unwrap: Callable[[Mesh, Material], Mesh] | None = None
    """Fits a shape's mesh for a material."""
    flat: bool = False
    """Whether it is a sprite, which has pictures in place of a model."""
    pictures: Callable[[], Sequence[Floats]] = tuple
    """Premultiplied RGBA, bottom row first."""
    strips: tuple[tuple[Clip, tuple[int, ...]], ...] = ()
    """A sprite sheet's clips, each with the numbers of its pictures."""
    lamps: tuple[Lamp, ...] = ()
    asset: Any = None
    """The glTF file that it comes from, if any. The rest is from that."""
    places: tuple[tuple[str, Floats, dict[str, Any]], ...] = ()
    sun: tuple[Vector, Vector] | None = None

    def hashed_state(self) -> object:
        return struct.pack("<6d2?", *self.half, *self.center, self.rounded, self.flat)


def kind_of_model(art: Model | Mesh, name: str) -> Kind:
    model = Model(art) if isinstance(art, Mesh) else art
    if model.flat:
        raise mistake("flat art is added as a sprite: give its Drawing to fl.Sprite")
    low, high = model.mesh.bounds()
    if not np.isfinite([low, high]).all():
        raise mistake(f"the model {name} has a vertex that is NaN or infinite")
    return Kind(_fingerprint(model), name, *box_of(low, high), model=lambda: colorable(model))


def box_of(low: Floats, high: Floats) -> tuple[Vector, Vector]:
    """Half its size, and its center. A mesh's last digits vary with the CPU, so they are cut."""
    half, center = (np.round([high - low, high + low], 4) / 2 + 0).tolist()
    return (half[0], half[1], half[2]), (center[0], center[1], center[2])


def _fingerprint(model: Model) -> bytes:
    """So that a model which is built again for each entity is still one draw call."""
    digest = hashlib.blake2b(repr((model.shadow_radius, hash(model.materials))).encode())
    for values in vars(model.mesh).values():
        digest.update(b"" if values is None else values.tobytes())
    if model.clips != (STILL,):
        digest.update(repr([(it.name, it.seconds, it.loops) for it in model.clips]).encode())
        digest.update(model.baked_poses().tobytes())
    return digest.digest()


def colorable(model: Model) -> Model:
    """An entity's color goes on the dyed parts, or on all of a model that has none."""
    if model.mesh.dye.any():
        return model
    return replace(model, meshes=lambda light: (model.light_mesh if light else model.mesh).dyed())
