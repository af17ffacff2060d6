"""A file from elsewhere as a stand-in for one of a title's models."""

from dataclasses import replace

import numpy as np

from fliperama.arrays import Floats
from fliperama.gltf.asset import Asset
from fliperama.gltf.conventions import AXES, part_names
from fliperama.gltf.models import model_of
from fliperama.gltf.rig import FileRig, base_name
from fliperama.mesh.clip_names import closest_clip
from fliperama.mesh.material import Material
from fliperama.mesh.model import FRAMES_A_CLIP, Model

_MOST_MISFIT = 5.0
_LIKE_THE_GAME = Material(shading="toon")


def is_foreign(asset: Asset, original: Model) -> bool:
    """Whether it was not made from the export of that model. An editor may have saved it again."""
    ours = {name.casefold() for name in part_names(original.skeleton)}
    names = [base_name(name).casefold() for name in asset.names]
    bones = {node for nodes, _binds in asset.skins for node in nodes}
    bones |= {channel.node for each in asset.animations for channel in each.channels}
    if 2 * sum(names[node] in ours for node in bones) < len(bones):
        return True
    shared = ours.intersection(names)
    if shared - {"root"}:
        return False
    if shared and str(asset.json["asset"].get("generator")).startswith("Fliperama"):
        return False
    # Many packs have a node of that name, so it counts only at about the exported size.
    ratio = np.ptp(asset.bounds, axis=0).max() / np.ptp(original.mesh.positions, axis=0).max()
    return not (shared and 1 / _MOST_MISFIT < ratio < _MOST_MISFIT)


def root_that_fits(asset: Asset, original: Model) -> Floats:
    """As large as the original, and standing where it does. A rest pose may be a T, so it idles."""
    idle = None
    if asset.animations:
        idle = asset.animations[closest_clip("idle", [it.name for it in asset.animations])]
    (low, high), (least, most) = asset.extent(asset.scene_pose(idle)), original.mesh.bounds()
    factor = (most - least).max() / max((high - low).max(), 1e-9)
    foot = np.append((low + high)[:2] / 2, low[2])
    fit = np.diag([factor, factor, factor, 1.0])
    fit[:3, 3] = np.append((least + most)[:2] / 2, least[2]) - foot * factor
    root: Floats = fit @ AXES
    return root


def stand_in(asset: Asset, original: Model) -> Model:
    """It has the original's clips by number, each played by the file's closest."""
    own = model_of(asset, root=root_that_fits(asset, original))
    rig = own.rig
    if isinstance(rig, FileRig):
        names = [clip.name for clip in own.clips]
        chosen = [rig.animations[closest_clip(clip.name, names)] for clip in original.clips]
        rig = replace(rig, animations=chosen, fixed_frames=FRAMES_A_CLIP)
    materials = tuple(_LIKE_THE_GAME.over(material) for material in own.materials)
    return replace(original, meshes=own.mesh, materials=materials, rig=rig, key=None)
