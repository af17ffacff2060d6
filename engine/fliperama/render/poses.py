"""A model's clips as a texture that the vertex shader reads: a row for each frame."""

from dataclasses import dataclass
from functools import cached_property
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import NodePath, Texture

from fliperama.arrays import Floats, Ints
from fliperama.mesh.model import FRAMES_A_CLIP, Model
from fliperama.render.batch import checked_indices
from fliperama.render.textures import data_texture

_MOST_ROWS = 2048
_BAKES_A_FRAME = 1


@dataclass(eq=False)
class _Stored:
    matrices: Floats
    """Held, so that no other array takes its id."""
    texture: Texture


_shared: WeakValueDictionary[tuple[int, bool], _Stored] = WeakValueDictionary()


class Poses:
    """A rig's clips are baked when they are first shown. Until then another stands in."""

    def __init__(self, model: Model, node: NodePath, *, gles: bool) -> None:
        self._model, self._node, self._gles = model, node, gles
        count = len(model.clips)
        self._loops = np.array([clip.loops for clip in model.clips])
        self._first = np.arange(count) * FRAMES_A_CLIP
        self._span = np.full(count, FRAMES_A_CLIP - 1)
        self._baked: dict[int, Floats] = {}
        self._ready = np.full(count, model.rig is None)
        self._shown_before = False
        first = model.baked_poses() if model.rig is None else model.rig.bake(0)[:1]
        self._reach, self._unmeasured = model.shadow_radius, [first]
        self._store(first)

    @property
    def reach(self) -> float:
        """A radius about the model's origin that holds it in any pose that has been baked."""
        if self._unmeasured:
            middles, radii, used = self._joint_balls
            poses, self._unmeasured = np.concatenate(self._unmeasured)[:, used], []
            moved = (poses[..., :3, :3] @ middles[:, :, None])[..., 0] + poses[..., :3, 3]
            growth = np.linalg.norm(poses[..., :3, :3], axis=-2).max(axis=-1)
            far = np.linalg.norm(moved, axis=-1) + growth * radii
            self._reach = max(self._reach, float(far.max()))
        return self._reach

    @cached_property
    def _joint_balls(self) -> tuple[Floats, Floats, Ints]:
        """The middle and radius of each joint's vertices, and those joints."""
        points = self._model.mesh.positions
        used, joints = np.unique(np.rint(self._model.mesh.joints).astype(int), return_inverse=True)
        sums, radii = np.zeros((len(used), 3)), np.zeros(len(used))
        np.add.at(sums, joints, points)
        middles = sums / np.bincount(joints)[:, None]
        np.maximum.at(radii, joints, np.linalg.norm(points - middles[joints], axis=1))
        return middles, radii, used

    def indices(self, clip: ArrayLike) -> Ints:
        clips = np.asarray(clip)
        if clips.dtype.kind not in "iub":
            raise TypeError(f"a clip is a whole number from `model.clip_index`, not {clip!r}")
        return checked_indices(clips, len(self._loops), "clip")

    def prepare(self, *clips: ArrayLike) -> None:
        """Call it once a frame with all the clips in use, before `frame`."""
        rig = self._model.rig
        if rig is None or all(self._ready.take(self.indices(each)).all() for each in clips):
            return
        wanted = np.unique(np.concatenate([np.ravel(each) for each in clips])).astype(int).tolist()
        missing = [clip for clip in wanted if clip not in self._baked]
        new = missing[:_BAKES_A_FRAME] if self._shown_before else missing
        if sum(map(rig.frames, (*self._baked, *new))) > _MOST_ROWS:
            self._baked = {clip: self._baked[clip] for clip in wanted if clip in self._baked}
        self._baked |= {clip: rig.bake(clip).astype(np.float32) for clip in new}
        self._unmeasured = [*self._unmeasured, *(self._baked[clip] for clip in new)][
            -len(self._loops) - 1 :
        ]
        self._shown_before = True
        self._lay_out()

    def frame(self, clip: ArrayLike, phase: ArrayLike) -> Floats | float:
        """The row, with a fraction, for so many plays of a clip."""
        # For one instance, numpy would take far longer.
        if isinstance(clip, int) and isinstance(phase, float) and 0 <= clip < len(self._loops):
            share = phase % 1 if self._model.clips[clip].loops else max(0.0, min(phase, 1.0))
            return float(self._first.item(clip) + share * self._span.item(clip))
        clips, plays = self.indices(clip), np.asarray(phase)
        within = np.maximum(np.minimum(plays - np.floor(plays) * self._loops.take(clips), 1), 0)
        frames: Floats = self._first.take(clips) + within * self._span.take(clips)
        return frames

    def replace(self, matrices: Floats) -> None:
        """Show these poses in place of any clip, a row each, until a clip is next prepared."""
        self._baked, self._unmeasured = {}, [matrices]
        self._ready[:] = False
        self._store(matrices)

    def _lay_out(self) -> None:
        # Should even the clips in use be too many, each keeps every second or third frame.
        stride = -(-sum(map(len, self._baked.values())) // (_MOST_ROWS - 2 * len(self._baked)))
        self._first[:], self._span[:], self._ready[:], rows = 0, 0, False, []
        start = 0
        for clip, poses in self._baked.items():
            kept = np.linspace(0, len(poses) - 1, max(2, len(poses) // stride)).round().astype(int)
            self._first[clip], self._span[clip], self._ready[clip] = start, len(kept) - 1, True
            rows.append(poses[kept])
            start += len(kept)
        self._store(np.concatenate(rows))

    def _store(self, matrices: Floats) -> None:
        """Models that bake into the very same array, as a town's people may, share a texture."""
        key = id(matrices), self._gles
        if (shared := _shared.get(key)) is None:
            rows = matrices[:, :, :3].transpose(0, 2, 1, 3)
            texture = data_texture("poses", rows.reshape(len(rows), -1, 4), gles=self._gles)
            _shared[key] = shared = _Stored(matrices, texture)
        self._stored = shared
        self._node.set_shader_input("poses", shared.texture)
