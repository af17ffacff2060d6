"""What entities look like. Those of one kind are drawn together."""

import hashlib
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import STILL, Model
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
    model: Callable[[], Model] | None = None
    picture: Callable[[], Floats] | None = None
    """A sprite has this in place of a model: premultiplied RGBA, bottom row first."""

    def hashed_state(self) -> object:
        return self.half, self.center, self.rounded, self.picture is None


def kind_of_model(art: Model | Mesh, name: str) -> Kind:
    model = Model(art) if isinstance(art, Mesh) else art
    if model.flat:
        raise mistake("flat art is added as a sprite: give its Drawing to fl.Sprite")
    low, high = model.mesh.bounds()
    if not np.isfinite([low, high]).all():
        raise mistake(f"the model {name} has a vertex that is NaN or infinite")
    # A mesh is made with the CPU's own sine, whose last digits must not reach the rules.
    half, center = (
        tuple((np.round(each / 2, 4) + 0).tolist()) for each in (high - low, high + low)
    )
    return Kind(_fingerprint(model), name, half, center, model=lambda: _colorable(model))


def _fingerprint(model: Model) -> bytes:
    """So that a model which is built again for each entity is still one draw call."""
    digest = hashlib.blake2b(repr(model.shadow_radius).encode())
    for values in vars(model.mesh).values():
        digest.update(values.tobytes())
    if model.clips != (STILL,):
        digest.update(repr([(it.name, it.seconds, it.loops) for it in model.clips]).encode())
        digest.update(model.baked_poses().tobytes())
    return digest.digest()


def _colorable(model: Model) -> Model:
    """An entity's color goes on the dyed parts, or on all of a model that has none."""
    if model.mesh.dye.any():
        return model
    return replace(model, meshes=lambda light: (model.light_mesh if light else model.mesh).dyed())
