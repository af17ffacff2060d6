"""A glTF asset as Panda3D nodes.

panda3d-gltf makes the meshes, materials and textures. It plays no animation of plain nodes, reads
no sparse accessor or spline, and needs one root a skin. So it is handed a flat list of plain
meshes, and the asset poses them.
"""

import copy
import tempfile
from pathlib import Path
from typing import cast

import gltf
import numpy as np
from panda3d.core import ColorAttrib, CullFaceAttrib, GeomNode, LMatrix4f, NodePath

from fliperama.arrays import Array, Floats
from fliperama.dev.gallery.studio import Framing
from fliperama.gltf.asset import Asset, ScenePose, as_user_errors
from fliperama.gltf.conventions import AXES
from fliperama.gltf.primitives import Primitive
from fliperama.gltf.writer import GlbWriter, Json
from fliperama.mesh.transform import normalized

_MIPMAPPED = 9987
_LEAST_VOLUME = 1e-9  # Panda3D cannot invert a transform that shrinks things much more


class PandaAsset:
    """A glTF asset's meshes as Panda3D nodes, which `pose` places."""

    def __init__(self, asset: Asset, framing: Framing) -> None:
        self._asset, self._framing = asset, framing
        self._reshaped = {part for part in asset.parts if part.deforms}
        """The parts that are placed vertex by vertex."""
        with as_user_errors(asset.path), tempfile.TemporaryDirectory() as folder:
            plain = Path(folder, "plain.glb")
            plain.write_bytes(_flattened(asset))
            self.root = NodePath(gltf.load_model(str(plain)))
        self.root.set_attrib(ColorAttrib.make_vertex())
        self.nodes = dict(zip(asset.parts, self.root.get_children(), strict=True))

    def pose(self, scene_pose: ScenePose) -> None:
        scale, shift = self._framing.scale, self._framing.shift
        for part, node in self.nodes.items():
            matrix = AXES @ scene_pose.matrices[part.node] @ AXES.T
            matrix[:3] *= scale
            matrix[:3, 3] += shift
            volume = np.linalg.det(matrix)
            mirrored = volume < 0 and part.skin is None
            node.set_attrib(CullFaceAttrib.make_reverse() if mirrored else CullFaceAttrib.make())
            if not _LEAST_VOLUME < abs(volume) < 1 / _LEAST_VOLUME:
                self._reshaped.add(part)
            if part in self._reshaped:
                positions, normals = self._asset.placed(part, scene_pose)
                node.clear_transform()
                self._reshape(node, positions * scale + shift, normals)
            else:
                node.set_mat(LMatrix4f(*matrix.T.ravel().tolist()))

    def _reshape(self, node: NodePath, positions: Floats, normals: Floats) -> None:
        data = cast(GeomNode, node.get_child(0).node()).modify_geom(0).modify_vertex_data()
        layout = data.get_format().get_array(0)
        rows = np.frombuffer(cast(bytes, data.modify_array(0)), np.float32)
        for name, values in (("vertex", positions), ("normal", normals)):
            start = layout.get_column(name).get_start() // 4
            rows.reshape(len(values), -1)[:, start : start + 3] = values


def _flattened(asset: Asset) -> bytes:
    out = GlbWriter()
    images = {
        index: out.add(
            "images", {"bufferView": out.view(each.data), "mimeType": f"image/{each.kind}"}
        )
        for index, each in asset.pictures.items()
    }
    samplers: list[Json] = [*asset.json.get("samplers", ()), {}]
    out.lists["samplers"] = [{"minFilter": _MIPMAPPED} | sampler for sampler in samplers]
    uses = {use: index for index, use in enumerate(dict.fromkeys(asset.textures))}
    out.lists["textures"] = [
        {"source": images[source], "sampler": sampler} for source, sampler in uses
    ]
    textures = {index: uses[use] for index, use in enumerate(asset.textures)}
    materials: list[Json] = [*asset.json.get("materials", ()), {}]
    out.lists["materials"] = [_material(each, textures) for each in materials]
    for part in asset.parts:
        material = len(out.lists["materials"]) - 1 if part.material is None else part.material
        primitive = out.primitive(_attributes(asset, part), part.indices, material)
        out.add(
            "nodes", {"mesh": out.add("meshes", {"primitives": [primitive | {"mode": part.mode}]})}
        )
    return out.glb(list(range(len(asset.parts))))


def _material(source: Json, textures: dict[int, int]) -> Json:
    """`textures` gives the new index of each of the file's own."""
    material = copy.deepcopy(source)
    if "pbrMetallicRoughness" not in material:
        material["pbrMetallicRoughness"] = {"metallicFactor": 0, "roughnessFactor": 0.7}
    if material.get("alphaMode") == "MASK":  # OpenGL's core profile has no alpha test
        material["alphaMode"] = "BLEND"
    for holder in (material, material["pbrMetallicRoughness"]):
        for name in (name for name in holder if name.endswith("Texture")):
            holder[name]["texCoord"] = 0
            holder[name]["index"] = textures.get(holder[name].get("index"), len(textures))
    return material


def _attributes(asset: Asset, part: Primitive) -> dict[str, Array]:
    """A part's vertex attributes for simplepbr, which needs tangents and reads one UV set."""
    own, material = part.attributes, asset.material(part)
    use = material.get("pbrMetallicRoughness", {}).get("baseColorTexture", {})
    uv = own.get(f"TEXCOORD_{use.get('texCoord', 0)}", np.zeros((len(own["POSITION"]), 2)))
    normals = own["NORMAL"]
    along, across = np.cross(normals, (0.31, 0.83, 0.47)) * 1e-9, np.zeros(normals.shape)
    corners = part.triangles
    edges, steps = (each[corners[:, 1:]] - each[corners[:, :1]] for each in (own["POSITION"], uv))
    sign = np.sign(np.linalg.det(steps))[:, None]
    for corner in corners.T if "normalTexture" in material else ():
        np.add.at(
            along, corner, sign * (edges[:, 0] * steps[:, 1, 1:] - edges[:, 1] * steps[:, 0, 1:])
        )
        np.add.at(
            across, corner, sign * (edges[:, 0] * steps[:, 1, :1] - edges[:, 1] * steps[:, 0, :1])
        )
    handed = np.where((np.cross(normals, along) * across).sum(axis=1) < 0, -1, 1)
    along -= normals * (along * normals).sum(axis=1, keepdims=True)
    return {
        **{name: own[name] for name in ("POSITION", "NORMAL", "COLOR_0")},
        "TEXCOORD_0": uv,
        "TANGENT": own.get("TANGENT", np.column_stack([normalized(along * 1e6), handed])),
    }
