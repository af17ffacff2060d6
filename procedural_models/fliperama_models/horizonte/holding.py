"""Models that go with a person: they have the people's clips, and follow a joint or a hand.

Each keeps only the joints that it needs, since every crowd uploads its own copy of its poses.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import (
    FRAMES_A_CLIP,
    Mesh,
    Model,
    Move,
    Pose,
    Skeleton,
    Vector,
    join,
    transforms,
)
from fliperama.sim import Floats
from fliperama_models.horizonte import gaits
from fliperama_models.horizonte.skeleton import ARM_X, ARMS, HAND

PHASES = np.linspace(0, 1, FRAMES_A_CLIP)
"""Those of a clip's frames."""


class Track(NamedTuple):
    """A row for every frame of every clip, as `transforms` takes them."""

    shifts: Floats
    scales: Floats
    turns: Floats


@dataclass(frozen=True)
class Piece:
    mesh: Mesh
    track: Callable[[], Track]
    pivot: Vector = (0, 0, 0)


def frames_of(clip: int) -> slice:
    return slice(clip * FRAMES_A_CLIP, (clip + 1) * FRAMES_A_CLIP)


def _palm(side: int) -> Vector:
    return ARM_X * (2 * side - 1), 0.0, HAND


def hand_path(side: int) -> Floats:
    """Where a hand is in every frame of every clip."""
    path: Floats = gaits.baked()[:, ARMS[side][1], :3] @ np.array((*_palm(side), 1), np.float32)
    return path


@cache
def _following(joint: int) -> Track:
    matrices = gaits.baked()[:, joint, :3]
    scales = np.linalg.norm(matrices[..., :3], axis=1)
    x, y, z = (matrices[..., :3] / scales[:, None]).T
    heading = np.arctan2(-y[0], y[1])
    # Roll is measured with the heading undone, which holds for a figure flat on its back too.
    cos, sin = np.cos(heading), np.sin(heading)
    roll = np.arctan2(-cos * z[0] - sin * z[1], cos * x[0] + sin * x[1])
    pitch = np.arctan2(y[2], np.hypot(y[0], y[1]))
    return Track(matrices[..., 3], scales, np.column_stack([pitch, roll, heading]))


def worn(mesh: Mesh, joint: int) -> Piece:
    """A mesh made in place on the standing figure."""
    return Piece(mesh, partial(_following, joint))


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

    def track() -> Track:
        shifts = hand_path(side) - palm
        turns = np.zeros_like(shifts)
        for clip, pitch in (pitches or {}).items():
            turns[frames_of(clip), 0] = pitch
        for clip, path in (paths or {}).items():
            shifts[frames_of(clip)] = path() - palm
        return Track(shifts, np.ones_like(shifts), turns)

    return Piece(mesh.placed(palm), track, palm)


@dataclass(frozen=True, eq=False)
class _Prop(Model):
    bake: Callable[[], Floats] = gaits.baked

    def baked_poses(self) -> Floats:
        return self.bake()


def prop(*pieces: Piece) -> Model:
    """Draw it with the place, clip and phase of whoever has it."""
    skeleton = Skeleton()
    mesh = join(*(it.mesh.on(skeleton.add(f"piece{n}", it.pivot)) for n, it in enumerate(pieces)))
    tracks = cache(lambda: [piece.track() for piece in pieces])

    def bake() -> Floats:
        moved = [transforms(*track, it.pivot) for it, track in zip(pieces, tracks(), strict=True)]
        root = np.broadcast_to(np.eye(4), moved[0].shape)
        return np.stack([root, *moved], axis=1, dtype=np.float32)

    def pose(clip: int, phase: float) -> Pose:
        """That of the nearest frame."""
        frame = clip * FRAMES_A_CLIP + round(phase * (FRAMES_A_CLIP - 1))
        moves = {}
        for joint, track in enumerate(tracks(), 1):
            shift, scale, (pitch, roll, heading) = (tuple(rows[frame].tolist()) for rows in track)
            moves[joint] = Move(pitch, roll, heading, shift, scale)
        return moves

    clips = (replace(clip, pose=partial(pose, n)) for n, clip in enumerate(gaits.CLIPS))
    return _Prop(mesh, skeleton, tuple(clips), bake=bake)
