"""What a glTF file shows: its parts, the nodes that place them, and how they move."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fliperama.arrays import Floats
from fliperama.errors import UserError
from fliperama.gltf.animation import Animation, matrices_of, read_animation, sampled
from fliperama.gltf.conventions import to_engine
from fliperama.gltf.document import EXTENSIONS, MAX_BYTES, GltfFile
from fliperama.gltf.images import MOST_PIXELS, TextureImage
from fliperama.gltf.primitives import Primitive, instanced, read_primitive
from fliperama.mesh.transform import normalized

MOST_TRIANGLES = 2_000_000
_AT_REST = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}


class ScenePose(NamedTuple):
    """Where every node is at one moment of an animation."""

    matrices: Floats
    """Each node's transform into the scene."""
    weights: dict[int, Floats]
    """The morph targets' weights, by node."""


@contextmanager
def as_user_errors(path: Path) -> Iterator[None]:
    """Turn the errors raised by JSON that breaks the specification into a `UserError`."""
    try:
        yield
    except KeyError as error:
        raise UserError(f"{path} is damaged glTF: {error} is missing or unknown") from error
    except (
        ValueError,
        TypeError,
        IndexError,
        AttributeError,
        OverflowError,
        RecursionError,
    ) as error:
        raise UserError(f"{path} is damaged glTF: {error}") from error


def read_asset(
    path: Path, data: bytes | None = None, most_triangles: int = MOST_TRIANGLES
) -> "Asset":
    """Read a .gltf or .glb file. With `data`, the path is only a name for messages."""
    with as_user_errors(path):
        return Asset(GltfFile(path, data), most_triangles)


class Asset:
    """A loaded glTF scene: its primitives, nodes, skins, animations and images."""

    def __init__(self, document: GltfFile, most_triangles: int) -> None:
        self.path, self.json = document.path, document.json
        self.ignored_extensions = sorted(set(self.json.get("extensionsUsed", ())) - EXTENSIONS)
        nodes = self.json.get("nodes", [])
        self.names = [str(node.get("name", "")) for node in nodes]
        self.parents = {
            child: n for n, node in enumerate(nodes) for child in node.get("children", ())
        }
        tops = [n for n in range(len(nodes)) if n not in self.parents]
        self.order = _walk(document, tops)
        """The nodes' indices, parents before their children."""
        if len(self.order) != len(nodes):
            raise ValueError("its nodes form a loop")
        if self.json.get("scenes"):
            tops = document.item("scenes", self.json.get("scene", 0)).get("nodes", [])
        self._rest = {
            path: np.array([node.get(path, rest) for node in nodes], float).reshape(-1, len(rest))
            for path, rest in _AT_REST.items()
        }
        self._fixed = {
            n: np.array(node["matrix"], float).reshape(4, 4).T
            for n, node in enumerate(nodes)
            if "matrix" in node
        }
        self._weights: dict[int, Floats] = {}
        self.triangles = 0
        self.shown = _walk(document, tops)
        """The nodes of its scene, parents first."""
        self._generations = _generations(self.order, self.parents)
        self.parts = list(self._read_parts(document, self.shown, most_triangles))
        if not self.parts:
            raise UserError(f"{self.path} has no mesh to show")
        self.skins = [_read_skin(document, skin) for skin in self.json.get("skins", ())]
        self.animations = [
            read_animation(document, each, n)
            for n, each in enumerate(self.json.get("animations", ()))
        ]
        self.textures = _texture_uses(self.json)
        """Each texture's image and sampler. Those that share both are loaded once."""
        self.pictures = _read_pictures(document, set(self.textures))
        self.files = document.files
        # Posing it now finds a bad joint or keyframe before any frame does.
        self.bounds = self.extent(self.scene_pose())
        for animation in self.animations:
            self.scene_pose(animation, animation.seconds / 2)

    def material(self, part: Primitive) -> dict[str, Any]:
        return {} if part.material is None else self.json["materials"][part.material]

    def scene_pose(self, animation: Animation | None = None, seconds: float = 0.0) -> ScenePose:
        """The nodes' transforms at this time of an animation, or at rest."""
        weights = dict(self._weights)
        for channel in animation.channels if animation else ():
            if channel.path == "weights" and channel.node in weights:
                weights[channel.node] = channel.at(seconds).reshape(weights[channel.node].shape)
        return ScenePose(
            self.in_scene(self.local_matrices(animation, np.array([seconds]))[0]), weights
        )

    def local_matrices(self, animation: Animation | None, times: Floats) -> Floats:
        """For each time and node, its transform within its parent."""
        values = {path: np.tile(rest, (len(times), 1, 1)) for path, rest in self._rest.items()}
        for group in animation.alike if animation else ():
            values[group[0].path][:, [channel.node for channel in group]] = sampled(group, times)
        flat = (each.reshape(-1, each.shape[2]) for each in values.values())
        matrices = matrices_of(*flat).reshape(len(times), -1, 4, 4)
        for node, matrix in self._fixed.items():
            matrices[:, node] = matrix
        return matrices

    def in_scene(self, local: Floats) -> Floats:
        """The nodes' transforms through all their parents. They are the third axis from the end."""
        matrices = local.copy()
        for children, parents in self._generations:
            matrices[..., children, :, :] = (
                matrices[..., parents, :, :] @ local[..., children, :, :]
            )
        return matrices

    def morphed(self, part: Primitive, scene_pose: ScenePose) -> tuple[Floats, Floats]:
        """A primitive's own positions and normals, with its morph targets applied."""
        positions, normals = part.attributes["POSITION"], part.attributes["NORMAL"]
        if part.morphs:
            weights = scene_pose.weights[part.node]
            positions = positions + np.tensordot(weights, part.morphs["POSITION"], 1)
            normals = normals + np.tensordot(weights, part.morphs["NORMAL"], 1)
        return positions, normals

    def placed(self, part: Primitive, scene_pose: ScenePose) -> tuple[Floats, Floats]:
        """A primitive's positions and normals in the scene, in the engine's axes."""
        positions, normals = self.morphed(part, scene_pose)
        if part.skin is None:
            matrix = scene_pose.matrices[part.node]
            positions = positions @ matrix[:3, :3].T + matrix[:3, 3]
            normals = normals @ np.linalg.pinv(matrix[:3, :3])
        else:
            (nodes, binds), (joints, shares) = self.skins[part.skin], part.influences()
            bones = (scene_pose.matrices[nodes] @ binds)[:, :3].astype(np.float32)
            blended = np.einsum("vi,vijk->vjk", shares, bones[joints])
            positions = np.einsum("vjk,vk->vj", blended[:, :, :3], positions) + blended[:, :, 3]
            normals = np.einsum("vjk,vk->vj", blended[:, :, :3], normals)
        return to_engine(positions), to_engine(normalized(normals))

    def extent(self, scene_pose: ScenePose) -> tuple[Floats, Floats]:
        """The lowest and the highest corner of the posed scene's bounding box."""
        points = np.concatenate([self.placed(part, scene_pose)[0] for part in self.parts])
        if not np.isfinite(points).all():
            raise ValueError("a node's transform is not finite")
        return points.min(axis=0), points.max(axis=0)

    def _read_parts(self, document: GltfFile, shown: list[int], most: int) -> Iterator[Primitive]:
        for index in shown:
            if "mesh" not in (node := document.item("nodes", index)):
                continue
            mesh, copies = document.item("meshes", node["mesh"]), _copies(document, node)
            for primitive in mesh["primitives"]:
                part = read_primitive(document, primitive, index)
                self.triangles += (
                    len(part.triangles) if copies is None else len(part.indices) * len(copies)
                )
                if self.triangles > most:
                    raise UserError(f"{self.path} is past the limit of {most:,} triangles")
                part = part if copies is None else instanced(part, copies)
                if part.morphs:
                    weights = node.get("weights", mesh.get("weights", 0))
                    self._weights[index] = np.zeros(len(part.morphs["POSITION"])) + weights
                if len(part.indices):
                    yield part


def _copies(document: GltfFile, node: dict[str, Any]) -> Floats | None:
    """The matrices of a node's EXT_mesh_gpu_instancing, if it has that."""
    given = node.get("extensions", {}).get("EXT_mesh_gpu_instancing", {}).get("attributes", {})
    found = {
        path: document.array(given[path.upper()]) for path in _AT_REST if path.upper() in given
    }
    if not found:
        return None
    count = len(next(iter(found.values())))
    return matrices_of(
        *(found.get(path, np.tile(rest, (count, 1))) + 0.0 for path, rest in _AT_REST.items())
    )


def _generations(order: list[int], parents: dict[int, int]) -> list[tuple[list[int], list[int]]]:
    """The nodes of each depth but the first, with their parents."""
    depths: dict[int, int] = {}
    levels: dict[int, list[int]] = {}
    for node in order:
        depths[node] = depths[parents[node]] + 1 if node in parents else 0
        levels.setdefault(depths[node], []).append(node)
    return [(nodes, [parents[node] for node in nodes]) for depth, nodes in levels.items() if depth]


def _walk(document: GltfFile, tops: list[int]) -> list[int]:
    found = list(tops)
    for node in found:
        found += document.item("nodes", node).get("children", ())
        if len(found) > len(document.json["nodes"]):
            raise ValueError("its nodes do not form a tree")
    return found


def _texture_uses(content: dict[str, Any]) -> list[tuple[int, int]]:
    """One whose image lies only in an extension takes the first image."""
    textures = content.get("textures", ())
    sources = [texture["source"] for texture in textures if "source" in texture]
    if not sources:
        return []
    first = min(sources)
    return [(texture.get("source", first), texture.get("sampler", -1)) for texture in textures]


def _read_pictures(document: GltfFile, uses: set[tuple[int, int]]) -> dict[int, TextureImage]:
    """Checks the limits from the headers, before any picture is decoded."""
    pictures: dict[int, TextureImage] = {}
    pixels = size = 0
    for source, _sampler in sorted(uses):
        if source not in pictures:
            name, data = document.image(source)
            pictures[source] = TextureImage(f"{name}, a texture of {document.path},", data)
            size += len(pictures[source].data)  # many images may name the same bytes
        pixels += pictures[source].area
        if size > MAX_BYTES:
            raise UserError(f"{document.path} is past the size limit of {MAX_BYTES >> 20} MB")
        if pixels > MOST_PIXELS:
            raise UserError(
                f"{document.path} is past the limit of {MOST_PIXELS:,} pixels in all its textures "
                "together, which is eight of 4096x4096"
            )
    return pictures


def _read_skin(document: GltfFile, skin: dict[str, Any]) -> tuple[list[int], Floats]:
    """Its joints' nodes, and for each the matrix from the mesh to the joint."""
    joints, binds = skin["joints"], skin.get("inverseBindMatrices")
    if binds is None:
        return joints, np.tile(np.eye(4), (len(joints), 1, 1))
    return joints, document.array(binds)[: len(joints)].reshape(-1, 4, 4).transpose(0, 2, 1)
