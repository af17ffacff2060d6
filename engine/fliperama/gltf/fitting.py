"""A glTF asset as one of the engine's models, fitted to the joints and clips of a built-in one."""

import math
import re
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from fliperama.arrays import Array, Floats
from fliperama.errors import UserError
from fliperama.gltf.asset import Asset, ScenePose, as_user_errors
from fliperama.gltf.conventions import AXES, front_of, linear, on_screen, part_names, to_engine
from fliperama.gltf.foreign import is_foreign, root_that_fits, stand_in
from fliperama.gltf.materials import texture_coordinates
from fliperama.gltf.primitives import Primitive
from fliperama.gltf.rig import base_name
from fliperama.mesh.mesh import Mesh, join
from fliperama.mesh.model import Model, Skeleton
from fliperama.mesh.transform import normalized

_TRIANGLES_FOR_TEXTURES = 12_000
_SUN = normalized(np.array([-0.45, -0.6, 0.75]))
_BANDS = np.array([(0.56, 0.58, 0.8, 1), (0.82, 0.82, 0.88, 1), (1, 1, 1, 1)])


def still_mesh(asset: Asset) -> Mesh:
    """The asset at rest, as one mesh with no joints."""
    with as_user_errors(asset.path):
        return _mesh(asset, np.zeros(len(asset.names)), flat=False)


def fitted(asset: Asset, original: Model, *, plain: bool = False) -> Model:
    """The asset as a stand-in for `original`.

    In one that was made from the export, a node with a joint's name moves as that joint, and so do
    the node's children. Any other keeps its textures and clips, unless it must be a `plain` mesh.
    """
    foreign = is_foreign(asset, original)
    if foreign and not (plain or original.flat):
        return stand_in(asset, original)
    parts = [] if foreign else part_names(original.skeleton)
    names = {name.casefold(): n for n, name in enumerate(parts)}
    joint_of = np.zeros(len(asset.names))
    named: dict[int, int] = {}
    for node in asset.order:
        joint = names.get(base_name(asset.names[node]).casefold())
        if joint is not None:
            named.setdefault(joint, node)
            joint_of[node] = joint
        elif node in asset.parents:
            joint_of[node] = joint_of[asset.parents[node]]
    with as_user_errors(asset.path):
        mesh = _mesh(asset, joint_of, flat=original.flat)

    skeleton = Skeleton()
    skeleton.joints = list(original.skeleton.joints)
    pivots = to_engine(asset.scene_pose().matrices[:, :3, 3].take(list(named.values()), axis=0))
    if pivots.any():  # all are at the origin once an editor has applied its transforms
        for joint, pivot in zip(named, pivots.tolist(), strict=True):
            skeleton.joints[joint] = replace(skeleton.joints[joint], pivot=tuple(pivot))
    if foreign:
        fit = root_that_fits(asset, original) @ AXES.T
        mesh = replace(mesh, positions=mesh.positions * fit[0, 0] + fit[:3, 3])
    if original.flat and (front := front_of(original.mesh)) is not None:
        mesh = _flattened(mesh, front, float(original.mesh.positions[0] @ front))
    return replace(original, meshes=mesh, skeleton=skeleton, key=None)


def _mesh(asset: Asset, joint_of: Floats, *, flat: bool) -> Mesh:
    if not asset.triangles:
        raise UserError(f"{asset.path} has no triangles")
    scene_pose, pixels = asset.scene_pose(), cache(lambda image: asset.pictures[image].pixels())
    splits = int(max(0, math.log(_TRIANGLES_FOR_TEXTURES / asset.triangles, 4)))
    meshes = []
    for part in (part for part in asset.parts if len(part.triangles)):
        material = asset.material(part)
        surface = material.get("pbrMetallicRoughness", {})
        mesh = _bare(asset, part, scene_pose, joint_of)
        if "source" in (texture := _texture(asset, surface)):
            uvs = texture_coordinates(part, material)
            mesh = _textured(replace(mesh, uvs=uvs), pixels(texture["source"]), splits)
        mesh = replace(mesh, colors=on_screen(mesh.colors * surface.get("baseColorFactor", 1)))
        mesh = _with_traits(mesh, material)
        if flat:
            meshes.append(_as_flat_art(mesh, part, material))
        else:
            meshes += [mesh, *([_turned_over(mesh)] if material.get("doubleSided") else [])]
    return join(*meshes)


def _bare(asset: Asset, part: Primitive, scene_pose: ScenePose, joint_of: Floats) -> Mesh:
    mesh = Mesh.of(*asset.placed(part, scene_pose), part.attributes["COLOR_0"], part.triangles)
    if part.skin is None:
        if np.linalg.det(scene_pose.matrices[part.node]) < 0:
            mesh = replace(mesh, triangles=mesh.triangles[:, ::-1])
        return mesh.on(int(joint_of[part.node]))
    # The shader blends a joint only with the next one: any other mix follows its strongest.
    bones, weights = part.influences()
    joints = joint_of[np.array(asset.skins[part.skin][0])[bones]]
    strongest = np.take_along_axis(joints, weights.argmax(axis=1)[:, None], axis=1)
    away = joints - strongest
    return replace(mesh, joints=strongest[:, 0] + (away * weights * (abs(away) == 1)).sum(axis=1))


def _texture(asset: Asset, surface: dict[str, Any]) -> dict[str, Any]:
    use = surface.get("baseColorTexture")
    return asset.json["textures"][use["index"]] if use else {}


def _textured(mesh: Mesh, pixels: Array, splits: int) -> Mesh:
    """A plain mesh has no texture: its triangles are split, and each takes the colour under it."""
    uvs = np.zeros((len(mesh.joints), 2)) if mesh.uvs is None else mesh.uvs
    faces = np.column_stack([mesh.positions, mesh.normals, mesh.colors, mesh.joints, uvs])
    faces = faces[mesh.triangles]
    texels = np.ptp(faces[:, :, 11:] * pixels.shape[1::-1], axis=1).max()
    for _ in range(min(splits, int(math.log2(max(1, texels))))):
        middles = (faces + np.roll(faces, -1, axis=1)) / 2
        middles[:, :, 10] = faces[:, :, 10]
        six = np.concatenate([faces, middles], axis=1)
        faces = six[:, [0, 3, 5, 3, 1, 4, 5, 4, 2, 3, 4, 5]].reshape(-1, 3, faces.shape[2])
    column, row = (faces[:, :, 11:].mean(axis=1) % 1 * pixels.shape[1::-1]).astype(int).T
    under = linear(pixels[row % pixels.shape[0], column % pixels.shape[1]] / 255)
    rows = faces.reshape(-1, faces.shape[2])
    colors = rows[:, 6:10] * np.repeat(under, 3, axis=0)
    corners = np.arange(len(rows)).reshape(-1, 3)
    return replace(
        Mesh.of(rows[:, :3], normalized(rows[:, 3:6]), colors, corners), joints=rows[:, 10]
    )


def _with_traits(mesh: Mesh, material: dict[str, Any]) -> Mesh:
    """Set dye, glow and outline from the material's extras or, failing those, from its name."""
    words = re.findall("[a-z]+", str(material.get("name", "")).lower())
    traits = {
        "dye": float("dyed" in words),
        "glow": float("glow" in words) - ("lamp" in words and "toon" in words),
        "outline": float("unlined" not in words),
    }
    extras = material["extras"] if isinstance(material.get("extras"), dict) else {}
    dye, glow, outline = (
        np.full(len(mesh.positions), float(extras.get(name, value)))
        for name, value in traits.items()
    )
    return replace(mesh, dye=dye, glow=glow, outline=outline)


def _turned_over(mesh: Mesh) -> Mesh:
    return replace(mesh, normals=-mesh.normals, triangles=mesh.triangles[:, ::-1]).unlined()


def _as_flat_art(mesh: Mesh, part: Primitive, material: dict[str, Any]) -> Mesh:
    """Flat art is unlit, so a solid has the toon's bands painted on."""
    across, away = (part.attributes.get(f"TEXCOORD_{n}") for n in (0, 1))
    ours = str(material.get("name")).startswith("flat") and "baseColorTexture" not in str(material)
    if ours and across is not None and away is not None:  # the soft edge, as `export` stores it
        spread = np.column_stack([across[:, 0], away[:, 0], across[:, 1]])
        return replace(mesh, normals=spread * (mesh.colors[:, 3:] == 0))
    colors = mesh.colors
    if "KHR_materials_unlit" not in material.get("extensions", {}):
        colors = colors * _BANDS[np.digitize(mesh.normals @ _SUN, (-0.05, 0.45))]
    return replace(mesh, colors=colors, normals=np.zeros_like(mesh.normals))


def _flattened(mesh: Mesh, front: Floats, plane: float) -> Mesh:
    """Pressed into the plane, and painted from back to front."""
    depths = mesh.positions @ front
    return replace(
        mesh,
        positions=mesh.positions + np.outer(plane - depths, front),
        triangles=mesh.triangles[np.argsort(depths[mesh.triangles].sum(axis=1), kind="stable")],
    )
