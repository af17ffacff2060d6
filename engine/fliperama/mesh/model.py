"""Models: a mesh, the joints that move it, and its animations."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.material import Material
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.transform import ORIGIN, Vector, transforms

FRAMES_A_CLIP = 37
"""Poses sampled from each clip, both ends included. The GPU blends between them."""


@dataclass(frozen=True)
class Joint:
    """A point of a skeleton that turns, in the model's coordinates at rest."""

    name: str
    pivot: Vector = ORIGIN
    parent: int | None = None


class Skeleton:
    """The tree of joints that animates a model. It starts with joint 0, the root."""

    def __init__(self) -> None:
        self.joints = [Joint("root")]

    def add(self, name: str, pivot: Vector, parent: int = 0) -> int:
        """Add a joint that turns about `pivot`. Returns the number that meshes and poses use."""
        if not 0 <= parent < len(self.joints):
            raise ValueError(f"{name}: its parent, joint {parent}, has not been added")
        self.joints.append(Joint(name, pivot, parent))
        return len(self.joints) - 1

    def chain(self, name: str, pivots: Sequence[Vector], parent: int = 0) -> list[int]:
        """Add joints that each hang from the one before, for `Mesh.bent`. Returns their numbers."""
        links = []
        for number, pivot in enumerate(pivots):
            parent = self.add(f"{name}{number}", pivot, parent)
            links.append(parent)
        return links


@dataclass(frozen=True)
class Move:
    """How one joint turns, shifts and scales about its pivot in a pose.

    Angles are radians, as in `Mesh.placed`.
    """

    pitch: float = 0.0
    roll: float = 0.0
    heading: float = 0.0
    shift: Vector = ORIGIN
    scale: float | Vector = 1.0


Pose = Mapping[int, Move]
"""The `Move` of each joint, by its number. Joints that are left out stay at rest."""

_REST = Move()


@dataclass(frozen=True)
class Clip:
    """A named animation that takes `seconds` to play once."""

    name: str
    seconds: float
    pose: Callable[[float], Pose]
    """A function from a phase between 0 and 1 to the pose at that moment."""
    loops: bool = True


STILL = Clip("still", 1.0, lambda phase: {})
"""The clip of a model that does not move."""


def wave(phase: float, lag: float = 0.0) -> float:
    """A sine from -1 to 1 with one cycle for each unit of phase, delayed by `lag` cycles."""
    return math.sin(math.tau * (phase - lag))


class Rig(Protocol):
    """Joints that a file animates, in place of a `Skeleton` and its clips' functions."""

    @property
    def joint_count(self) -> int: ...

    def frames(self, clip: int) -> int: ...

    def bake(self, clip: int) -> Floats:
        """(frame, joint, 4, 4), from the clip's start to its end."""


@dataclass(frozen=True, eq=False)
class Model:
    """A mesh with its skeleton and animation clips, ready for a `Crowd` to draw."""

    meshes: Mesh | Callable[[bool], Mesh]
    """One mesh, or a function that builds the full (False) or the light (True) one on demand."""
    skeleton: Skeleton = field(default_factory=Skeleton)
    clips: tuple[Clip, ...] = (STILL,)
    flat: bool = False
    """Whether it is flat art, unlit and painted in order. Solids get toon light and an outline."""
    shadow_radius: float = 0.0
    """The radius of the round shadow under a solid. 0 gives none."""
    key: tuple[str, str] | None = None
    """Its title and name, if a `Registry` built it."""
    materials: tuple[Material, ...] = ()
    """One for each of the mesh's `slots`. With none it is plain toon."""
    rig: Rig | None = None

    @cached_property
    def mesh(self) -> Mesh:
        """The mesh at full detail."""
        return self.meshes if isinstance(self.meshes, Mesh) else self.meshes(False)

    @cached_property
    def light_mesh(self) -> Mesh:
        """The mesh with fewer triangles, for low quality and for the distance."""
        return self.meshes if isinstance(self.meshes, Mesh) else self.meshes(True)

    def clip_index(self, name: str) -> int:
        """The number of the clip with this name, as `Crowd.draw` takes it."""
        names = [clip.name for clip in self.clips]
        if name not in names:
            raise ValueError(f"the model has no clip {name!r}; its clips are {', '.join(names)}")
        return names.index(name)

    def matrices(self, poses: Sequence[Pose]) -> Floats:
        """For each pose and joint, the 4×4 transform from the model at rest."""
        count = len(self.skeleton.joints)
        if unknown := set().union(*poses).difference(range(count)):
            raise ValueError(
                f"a pose moves joint {unknown.pop()!r}, but the skeleton has 0 to {count - 1}"
            )
        matrices = np.empty((len(poses), count, 4, 4))
        for index, joint in enumerate(self.skeleton.joints):
            moves = [pose.get(index, _REST) for pose in poses]
            own = transforms(
                [move.shift for move in moves],
                [
                    move.scale if isinstance(move.scale, tuple) else [move.scale] * 3
                    for move in moves
                ],
                [(move.pitch, move.roll, move.heading) for move in moves],
                about=joint.pivot,
            )
            matrices[:, index] = own if joint.parent is None else matrices[:, joint.parent] @ own
        return matrices

    def baked_poses(self) -> Floats:
        """Every clip's sampled poses, one after another: (frame, joint, 4, 4)."""
        phases = np.linspace(0, 1, FRAMES_A_CLIP).tolist()
        return self.matrices([clip.pose(phase) for clip in self.clips for phase in phases])
