"""A glTF asset as a model that a `Crowd` draws, with its textures, skin and clips."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np

from fliperama.arrays import Floats, Ints
from fliperama.errors import UserError
from fliperama.gltf.animation import Animation
from fliperama.gltf.asset import Asset, as_user_errors
from fliperama.gltf.conventions import AXES
from fliperama.gltf.materials import read_material, texture_coordinates, vertex_colors
from fliperama.gltf.primitives import Primitive
from fliperama.gltf.rig import MOST_JOINTS, FileRig, with_descendants
from fliperama.mesh.material import Material
from fliperama.mesh.mesh import Mesh, join
from fliperama.mesh.model import STILL, Clip, Model
from fliperama.mesh.transform import normalized

_WEIGHTS_KEPT = 4


def model_of(asset: Asset, *, hidden: Collection[int] = (), root: Floats = AXES) -> Model:
    """Without the `hidden` nodes and their children. `root` leads to the model's coordinates."""
    with as_user_errors(asset.path):
        return _Builder(asset, root).model(with_descendants(asset, list(hidden)))


def posed(mesh: Mesh, joints: Floats) -> Floats:
    """Where its vertices are under these joints' matrices, as the shader works it out."""
    if mesh.skin is None:
        matrices = joints[mesh.joints.astype(int)]
    else:
        chosen = joints[mesh.skin[:, :_WEIGHTS_KEPT].astype(int)]
        matrices = np.einsum("vi,vijk->vjk", mesh.skin[:, _WEIGHTS_KEPT:], chosen)
    moved: Floats = np.einsum("vjk,vk->vj", matrices[:, :3, :3], mesh.positions)
    return np.asarray(moved + matrices[:, :3, 3])


class _Builder:
    def __init__(self, asset: Asset, root: Floats) -> None:
        self._asset, self._root = asset, root
        self._rest = asset.scene_pose()
        self._joints: dict[tuple[int, int], tuple[int, Floats]] = {(-1, -1): (0, np.eye(4))}
        """By node and owner: its number and its bind matrix."""
        self._materials: dict[Material, int] = {}
        driven = [channel.node for each in asset.animations for channel in each.channels]
        self._animated = with_descendants(asset, driven)

    def model(self, hidden: Collection[int]) -> Model:
        asset = self._asset
        parts = [it for it in asset.parts if len(it.triangles) and it.node not in hidden]
        if not parts:
            raise UserError(f"{asset.path} has no triangles to draw")
        # Parts that move are served first, should the joints run out.
        parts.sort(key=lambda part: not self._moves(part))
        mesh = join(*map(self._mesh, parts))
        animations: list[Animation | None] = [*asset.animations] or [None]
        nodes, owners = zip(*self._joints, strict=True)
        binds = np.array([bind for _number, bind in self._joints.values()])
        rig = FileRig(asset, animations, nodes, owners, binds, self._root)
        clips = _clips(asset.animations) or (STILL,)
        return Model(mesh, clips=clips, materials=tuple(self._materials), rig=rig)

    def _moves(self, part: Primitive) -> bool:
        return part.skin is not None or part.node in self._animated

    def _mesh(self, part: Primitive) -> Mesh:
        asset, source = self._asset, self._asset.material(part)
        positions, normals = asset.morphed(part, self._rest)
        if part.skin is None:
            placing = self._placing(self._rest.matrices[part.node])
            joint = self._joint(part.node, part, np.linalg.inv(placing))
            joints, skin = np.full(len(positions), float(joint)), None
        else:
            placing, skin = self._skin(part, part.skin)
            joints = skin[:, 0]
        linear = placing[:3, :3]
        triangles = part.triangles[:, ::-1] if np.linalg.det(linear) < 0 else part.triangles
        mesh = Mesh.of(
            positions @ linear.T + placing[:3, 3],
            normalized(normals @ np.linalg.inv(linear)),
            vertex_colors(part, source),
            triangles,
        )
        slot = self._materials.setdefault(read_material(asset, source), len(self._materials))
        uvs, slots = texture_coordinates(part, source), np.full(len(positions), slot)
        return replace(mesh, joints=joints, uvs=uvs, skin=skin, slots=slots)

    def _placing(self, in_scene: Floats) -> Floats:
        """Vertices are stored about where they rest, unless they rest shrunk to nothing."""
        sides = np.linalg.svd(in_scene[:3, :3], compute_uv=False)
        placing: Floats = self._root @ in_scene if sides[2] > 1e-6 * sides[0] else self._root
        return placing

    def _skin(self, part: Primitive, number: int) -> tuple[Floats, Floats]:
        (nodes, binds), (bones, weights) = self._asset.skins[number], part.influences()
        strongest: Ints = np.argsort(-weights, axis=1, kind="stable")[:, :_WEIGHTS_KEPT]
        bones = np.take_along_axis(bones, strongest, axis=1)
        weights = np.take_along_axis(weights, strongest, axis=1)
        weights = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-9)
        bones = np.where(weights > 0, bones, bones[:, :1])
        main = np.bincount(bones[:, 0]).argmax()
        placing = self._placing(self._rest.matrices[nodes[main]] @ binds[main])
        joints, unplacing = np.zeros(len(nodes)), np.linalg.inv(placing)
        for bone in np.unique(bones).tolist():
            joints[bone] = self._joint(nodes[bone], part, binds[bone] @ unplacing)
        return placing, np.hstack([joints[bones], weights])

    def _joint(self, node: int, part: Primitive, bind: Floats) -> int:
        if (key := (node, part.node)) not in self._joints:
            if len(self._joints) < MOST_JOINTS:
                self._joints[key] = len(self._joints), bind
            elif self._moves(part):
                problem = f"is past the limit of {MOST_JOINTS} bones and moving parts"
                raise UserError(f"{self._asset.path} {problem}. Join some of its meshes")
            else:
                return 0
        return self._joints[key][0]


def _clips(animations: Sequence[Animation]) -> tuple[Clip, ...]:
    seen, clips = Counter[str](), []
    for animation in animations:
        seen[name := animation.name] += 1
        unique = name if seen[name] == 1 else f"{name}_{seen[name]}"
        clips.append(Clip(unique, animation.seconds, STILL.pose))
    return tuple(clips)
