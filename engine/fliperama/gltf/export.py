"""A model as a .glb: a named node a joint, vertex colours, and each clip as an animation."""

import numpy as np

from fliperama.arrays import Array, Floats, Ints, Mask
from fliperama.gltf.conventions import front_of, linear, part_names, to_gltf
from fliperama.gltf.writer import GlbWriter, Json
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import FRAMES_A_CLIP, Clip, Model, Move
from fliperama.mesh.transform import normalized

_UNLIT = "KHR_materials_unlit"
_THICKNESS = 0.02  # of flat art's size: its layers would flicker if they shared a plane


def export(model: Model) -> bytes:
    """A model as the bytes of a .glb. Rigid parts get a mesh each; one that bends is skinned."""
    mesh, joints, out = model.mesh, model.skeleton.joints, GlbWriter()
    pivots = to_gltf(np.array([joint.pivot for joint in joints], float))
    offsets = pivots.copy()
    nodes = out.lists["nodes"]
    for index, (joint, name) in enumerate(zip(joints, part_names(model.skeleton), strict=True)):
        if joint.parent is not None:
            offsets[index] -= pivots[joint.parent]
            nodes[joint.parent].setdefault("children", []).append(index)
        nodes.append({"name": name, "translation": offsets[index].tolist()})

    surfaces, roots = _Surfaces(out, mesh, flat=model.flat), [0]
    owners = mesh.joints[mesh.triangles]
    if (owners == np.rint(owners[:, :1])).all():
        for index in np.unique(owners).astype(int).tolist():
            part = nodes[index]
            part["mesh"] = surfaces.add(part["name"], owners[:, 0] == index, pivots[index])
    else:
        surfaces.skin()
        binds = np.tile(np.eye(4), (len(joints), 1, 1))
        binds[:, 3, :3] = -pivots
        skin = {"joints": list(range(len(joints))), "inverseBindMatrices": out.accessor(binds)}
        whole = surfaces.add("skin", np.ones(len(owners), bool), np.zeros(3))
        roots.append(
            out.add("nodes", {"name": "skin", "mesh": whole, "skin": out.add("skins", skin)})
        )
    for clip in model.clips:
        _animate(out, clip, offsets)
    return out.glb(roots)


class _Surfaces:
    """Triangles are grouped into materials by what the toon shader knows about them."""

    def __init__(self, out: GlbWriter, mesh: Mesh, *, flat: bool) -> None:
        self._out, self._mesh, self._flat = out, mesh, flat
        positions, normals = mesh.positions, normalized(mesh.normals)
        front = front_of(mesh) if flat else None
        if front is not None:
            positions = positions + np.outer(_layers(mesh), front) * np.ptp(positions, axis=0).max()
        unfit = flat | (np.abs(normals).sum(axis=1, keepdims=True) < 0.5)
        self._attributes: dict[str, Array] = {
            "POSITION": to_gltf(positions),
            "NORMAL": to_gltf(np.where(unfit, (0, 0, 1) if front is None else front, normals)),
            "COLOR_0": linear(mesh.colors),
        }
        sheer = np.zeros(len(mesh.triangles), bool)
        if flat:
            # Not as an attribute of our own: editors drop those, and panda3d-gltf fails on one.
            self._attributes["TEXCOORD_0"] = mesh.normals[:, ::2]
            self._attributes["TEXCOORD_1"] = mesh.normals[:, 1:2] * (1, 0)
            alphas = mesh.colors[mesh.triangles, 3]
            fringe = (np.abs(mesh.normals).sum(axis=1) > 0)[mesh.triangles]
            sheer = ((alphas < 1) & ~fringe).any(axis=1)
        first = mesh.triangles[:, 0]
        traits = np.column_stack([mesh.dye[first], mesh.glow[first], mesh.outline[first], sheer])
        kinds, self._material_of = np.unique(traits, axis=0, return_inverse=True)
        for kind in kinds.tolist():
            out.add("materials", self._material(*kind))

    def skin(self) -> None:
        joints, zeros = self._mesh.joints, np.zeros((len(self._mesh.joints), 2))
        share = (joints % 1).astype(np.float32)
        weights = np.column_stack([1 - share, share, zeros])
        pairs = np.column_stack([np.floor(joints), np.ceil(joints), zeros]) * (weights > 0)
        self._attributes |= {"JOINTS_0": pairs.astype(np.uint16), "WEIGHTS_0": weights}

    def add(self, name: str, chosen: Mask, origin: Floats) -> int:
        primitives, materials = [], self._material_of.ravel()
        for material in np.unique(materials[chosen]).tolist():
            triangles: Ints = self._mesh.triangles[chosen & (materials == material)]
            used, indices = np.unique(triangles, return_inverse=True)
            attributes = {key: values[used] for key, values in self._attributes.items()}
            attributes["POSITION"] = attributes["POSITION"] - origin
            primitives.append(self._out.primitive(attributes, indices, material))
        return self._out.add("meshes", {"name": name, "primitives": primitives})

    def _material(self, dye: float, glow: float, outline: float, sheer: float) -> Json:
        words = {"dyed": dye > 0, "glow": glow > 0, "lamp": glow < 0, "unlined": outline == 0}
        material: Json = {
            "name": "_".join(["flat" if self._flat else "toon", *filter(words.get, words)]),
            "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.7},
            "doubleSided": self._flat,
            "alphaMode": "BLEND" if sheer else "OPAQUE",
            "extras": {"dye": dye, "glow": glow, "outline": outline},
        }
        if self._flat or glow > 0:
            self._out.lists["extensionsUsed"] = [_UNLIT]
            material["extensions"] = {_UNLIT: {}}
        return material


def _layers(art: Mesh) -> Floats:
    """How far in front each vertex lies. A shape is a run of vertices that triangles link."""
    reach = np.arange(len(art.positions))
    np.maximum.at(reach, art.triangles.min(axis=1), art.triangles.max(axis=1))
    ends = np.maximum.accumulate(reach) == np.arange(len(reach))
    depths: Floats = (np.cumsum(ends) - ends) / ends.sum() * _THICKNESS
    return depths


def _animate(out: GlbWriter, clip: Clip, offsets: Floats) -> None:
    phases = np.linspace(0, 1, FRAMES_A_CLIP)
    poses = [clip.pose(phase) for phase in phases.tolist()]
    moved = sorted({joint for pose in poses for joint in pose})
    if not moved:
        return
    times = out.accessor(phases * clip.seconds, bounded=True)
    samplers: list[Json] = []
    channels: list[Json] = []
    for joint in moved:
        moves = [pose.get(joint, Move()) for pose in poses]
        tracks = {
            "translation": offsets[joint] + to_gltf(np.array([move.shift for move in moves])),
            "rotation": _quaternions(np.array([(m.pitch, m.roll, m.heading) for m in moves])),
            "scale": np.array([np.ones(3) * move.scale for move in moves])[:, [0, 2, 1]],
        }
        for path, values in tracks.items():
            channels.append({"sampler": len(samplers), "target": {"node": joint, "path": path}})
            samplers.append({"input": times, "output": out.accessor(values)})
    out.add("animations", {"name": clip.name, "samplers": samplers, "channels": channels})


def _quaternions(turns: Floats) -> Floats:
    """Quaternions in glTF's axes, from rows of pitch, roll and heading."""
    (cp, cr, ch), (sp, sr, sh) = np.cos(turns / 2).T, np.sin(turns / 2).T
    axis = np.column_stack(
        [ch * sp * cr + sh * cp * sr, sh * sp * cr - ch * cp * sr, sh * cp * cr - ch * sp * sr]
    )
    return np.column_stack([to_gltf(axis), ch * cp * cr + sh * sp * sr])
