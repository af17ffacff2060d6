"""Models: a mesh, the joints that move it, and its animations."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from engine.arrays import Floats
from engine.mesh.mesh import Mesh
from engine.mesh.transform import ORIGIN, Vector, transform

FRAMES_A_CLIP = 37
"""Poses sampled from each clip, both ends included. The GPU blends between them."""


@dataclass(frozen=True)
class Joint:
    name: str
    pivot: Vector = ORIGIN
    parent: int | None = None


class Skeleton:
    """Joint 0 is the root. `add` returns the number that meshes and poses refer to."""

    def __init__(self) -> None:
        self.joints = [Joint("root")]

    def add(self, name: str, pivot: Vector, parent: int = 0) -> int:
        self.joints.append(Joint(name, pivot, parent))
        return len(self.joints) - 1

    def chain(self, name: str, pivots: Sequence[Vector], parent: int = 0) -> list[int]:
        """Joints that each hang from the one before, for `Mesh.bent`."""
        links = []
        for number, pivot in enumerate(pivots):
            parent = self.add(f"{name}{number}", pivot, parent)
            links.append(parent)
        return links


@dataclass(frozen=True)
class Move:
    """What one joint does about its pivot. The turns are those of `transform`."""

    pitch: float = 0.0
    roll: float = 0.0
    heading: float = 0.0
    shift: Vector = ORIGIN
    scale: float | Vector = 1.0


Pose = Mapping[int, Move]


@dataclass(frozen=True)
class Clip:
    name: str
    seconds: float
    pose: Callable[[float], Pose]
    """From a phase between 0 and 1 to the joints that have left their rest."""
    loops: bool = True


STILL = Clip("still", 1.0, lambda phase: {})


def wave(phase: float, lag: float = 0.0) -> float:
    """One swing from -1 to 1 and back for each unit of phase."""
    return math.sin(math.tau * (phase - lag))


@dataclass(frozen=True, eq=False)
class Model:
    mesh: Mesh
    skeleton: Skeleton = field(default_factory=Skeleton)
    clips: tuple[Clip, ...] = (STILL,)
    flat: bool = False
    """Flat art is unlit and painted in order; solids get toon light and an outline."""
    shadow_radius: float = 0.0
    """The contact shadow under a solid that stands."""

    def clip_index(self, name: str) -> int:
        return [clip.name for clip in self.clips].index(name)

    def matrices(self, pose: Pose) -> Floats:
        """For each joint, the 4×4 transform from the model at rest to this pose."""
        matrices = np.tile(np.eye(4), (len(self.skeleton.joints), 1, 1))
        for index, joint in enumerate(self.skeleton.joints):
            if joint.parent is not None:
                matrices[index] = matrices[joint.parent]
            if index in pose:
                matrices[index] @= transform(**vars(pose[index]), about=joint.pivot)
        return matrices

    def baked_poses(self) -> Floats:
        """Every clip's sampled poses, one after another: (frame, joint, 4, 4)."""
        phases = np.linspace(0, 1, FRAMES_A_CLIP).tolist()
        return np.array([self.matrices(clip.pose(at)) for clip in self.clips for at in phases])
