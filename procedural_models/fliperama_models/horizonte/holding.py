"""Models that go with a person: they have the people's clips, and follow a joint or a hand.

Each keeps only the joints that it needs, since every crowd uploads its own copy of its poses.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import Mesh, Model, Move, Pose, Skeleton, Vector, join
from fliperama.mesh.model import FRAMES_A_CLIP
from fliperama.mesh.transform import transforms
from fliperama.sim import Floats
from fliperama_models.horizonte import gaits
from fliperama_models.horizonte.skeleton import ARM_X, ARMS, HAND

PHASES = np.linspace(0, 1, FRAMES_A_CLIP)
"""Those of a clip's frames."""


@dataclass(frozen=True)
class Piece:
    mesh: Mesh
    track: Callable[[], Floats]
    """Its matrix in every frame of every clip."""


def frames_of(clip: int) -> slice:
    return slice(clip * FRAMES_A_CLIP, (clip + 1) * FRAMES_A_CLIP)


def _palm(side: int) -> Vector:
    return ARM_X * (2 * side - 1), 0.0, HAND


def hand_path(side: int) -> Floats:
    """Where a hand is in every frame of every clip."""
    path: Floats = gaits.baked()[:, ARMS[side][1], :3] @ np.array((*_palm(side), 1), np.float32)
    return path


def worn(mesh: Mesh, joint: int) -> Piece:
    """A mesh made in place on the standing figure."""
    return Piece(mesh, lambda: gaits.baked()[:, joint])


def held(
    mesh: Mesh,
    side: int,
    *,
    pitches: Mapping[int, ArrayLike] | None = None,
    paths: Mapping[int, Callable[[], Floats]] | None = None,
) -> Piece:
    """A mesh made about the palm, which stays upright as the arm moves.

    By clip, `pitches` tips it, and `paths` takes it out of the hand. Both go frame by frame.
    """
    palm = _palm(side)

    def track() -> Floats:
        shifts = hand_path(side) - palm
        turns = np.zeros_like(shifts)
        for clip, pitch in (pitches or {}).items():
            turns[frames_of(clip), 0] = pitch
        for clip, path in (paths or {}).items():
            shifts[frames_of(clip)] = path() - palm
        return transforms(shifts, np.ones_like(shifts), turns, about=palm)

    return Piece(mesh.placed(palm), track)


@dataclass(frozen=True, eq=False)
class _Prop(Model):
    bake: Callable[[], Floats] = gaits.baked

    def baked_poses(self) -> Floats:
        return self.bake()


class _Tracks:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._pieces = pieces

    @cached_property
    def _matrices(self) -> Floats:
        tracks = [piece.track() for piece in self._pieces]
        root = np.broadcast_to(np.eye(4), tracks[0].shape)
        return np.stack([root, *tracks], axis=1, dtype=np.float32)

    def bake(self) -> Floats:
        return self._matrices

    def pose(self, clip: int, phase: float) -> Pose:
        """That of the nearest frame."""
        frame = self._matrices[frames_of(clip)][round(phase * (FRAMES_A_CLIP - 1))]
        return {joint: _as_move(matrix) for joint, matrix in enumerate(frame)}


def _as_move(matrix: Floats) -> Move:
    sizes = np.linalg.norm(matrix[:3, :3], axis=0)
    x, y, z = (matrix[:3, :3] / sizes).T.tolist()
    return Move(
        math.atan2(y[2], math.hypot(y[0], y[1])),
        math.atan2(x[2], z[2]),
        math.atan2(-y[0], y[1]),
        tuple(matrix[:3, 3].tolist()),
        tuple(sizes.tolist()),
    )


def prop(*pieces: Piece) -> Model:
    """Draw it with the place, clip and phase of whoever has it."""
    skeleton, tracks = Skeleton(), _Tracks(pieces)
    mesh = join(*(it.mesh.on(skeleton.add(f"piece{n}", (0, 0, 0))) for n, it in enumerate(pieces)))
    clips = (replace(clip, pose=partial(tracks.pose, n)) for n, clip in enumerate(gaits.CLIPS))
    return _Prop(mesh, skeleton, tuple(clips), bake=tracks.bake)
