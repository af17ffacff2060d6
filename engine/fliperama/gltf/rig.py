"""A glTF file's nodes and skins as the joints that the vertex shader blends."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from fliperama.arrays import Floats
from fliperama.gltf.animation import Animation
from fliperama.gltf.asset import Asset

MOST_JOINTS = 680
"""Three texels each, across the 2,048 that every device allows."""
FRAMES_A_SECOND, MOST_FRAMES = 30, 360


@dataclass(frozen=True, eq=False)
class FileRig:
    """A joint is one node as one part of the mesh uses it, so that a part can be hidden alone."""

    asset: Asset
    animations: Sequence[Animation | None]
    """One for each of the model's clips. None is the rest pose."""
    nodes: Sequence[int]
    """What moves each joint, or -1 for nothing."""
    owners: Sequence[int]
    """The node whose mesh each joint moves."""
    binds: Floats
    """For each joint, from the model's vertices to its node's coordinates."""
    root: Floats
    """From the file's coordinates to the model's."""
    fixed_frames: int | None = None
    _baked: dict[int, Floats] = field(default_factory=dict, init=False)

    @property
    def joint_count(self) -> int:
        return len(self.nodes)

    def frames(self, clip: int) -> int:
        if self.fixed_frames:
            return self.fixed_frames
        animation = self.animations[clip]
        seconds = animation.seconds if animation else 0
        return min(max(2, math.ceil(seconds * FRAMES_A_SECOND - 1e-3) + 1), MOST_FRAMES)

    def can_move(self, node: int) -> bool:
        """False if it, or a mesh under it, was left with no joint when they ran out."""
        meshes = {part.node for part in self.asset.parts} & with_descendants(self.asset, [node])
        return self.joint_count < MOST_JOINTS or meshes <= set(self.owners)

    def bake(self, clip: int) -> Floats:
        return self.joint_matrices(self.asset.in_scene(self.local_matrices(clip)))

    def local_matrices(self, clip: int) -> Floats:
        """For each frame and node, its transform within its parent."""
        if clip not in self._baked:
            animation = self.animations[clip]
            times = np.linspace(0, animation.seconds if animation else 0, self.frames(clip))
            self._baked[clip] = self.asset.local_matrices(animation, times).astype(np.float32)
        return self._baked[clip]

    def local_at(self, clip: int, phase: float) -> Floats:
        """Between two frames, as the shader would blend them."""
        frames = self.local_matrices(clip)
        place = min(max(phase, 0), 1) * (len(frames) - 1)
        before = min(int(place), len(frames) - 2)
        between: Floats = frames[before] + (frames[before + 1] - frames[before]) * (place - before)
        return between

    def joint_matrices(self, in_scene: Floats) -> Floats:
        """From the nodes' transforms, with any axes before theirs."""
        nodes = np.asarray(self.nodes)
        matrices: Floats = self.root @ in_scene.take(nodes, axis=-3) @ self.binds
        matrices[..., nodes < 0, :, :] = np.eye(4)
        return matrices


def nodes_by_name(asset: Asset) -> Mapping[str, int]:
    """Those of its scene. Of two with one name, the outer."""
    return {asset.names[node]: node for node in reversed(asset.shown) if asset.names[node]}


def base_name(name: str) -> str:
    """Without the .001 by which Blender tells objects of one name apart."""
    return re.sub(r"\.\d+$", "", name)


def with_descendants(asset: Asset, nodes: Sequence[int]) -> set[int]:
    found = set(nodes)
    for node in asset.order:
        if asset.parents.get(node) in found:
            found.add(node)
    return found
