"""The models and files that can be previewed, each in a toon and a PBR form."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from fliperama.dev.gallery.studio import DYE, Framing
from fliperama.gltf.asset import Asset, read_asset
from fliperama.gltf.export import export
from fliperama.gltf.models import model_of
from fliperama.mesh.model import STILL, Model
from fliperama.ui.i18n import _, number


class ModelSubject:
    """A model to show. It is built in full at once, so that any fault in its source shows now."""

    has_levels = toon_moves = True

    def __init__(self, model: Model) -> None:
        self._model = replace(model, shadow_radius=0, key=None)
        self._meshes = model.mesh, model.light_mesh
        poses = model.baked_poses()
        joints = model.rig.joint_count if model.rig else poses.shape[1]
        if max(mesh.joints.max() for mesh in self._meshes) > joints - 1:
            raise ValueError("a part hangs from a joint that the skeleton lacks")
        self.framing = Framing.of(model.mesh)
        self.clips = [] if model.clips == (STILL,) else [clip.name for clip in model.clips]

    def model(self, light: bool) -> Model:
        return replace(self._model, meshes=self._meshes[light])

    def asset(self, light: bool) -> Asset:
        """The model exported to glTF and read back, as another program would get it."""
        mesh = self._meshes[light]
        dyed = replace(mesh, colors=mesh.colors * (1 + np.outer(mesh.dye, np.subtract(DYE, 1))))
        return read_asset(Path("model.glb"), export(replace(self._model, meshes=dyed)))

    def facts(self, light: bool) -> dict[str, str]:
        return {
            _("Triângulos"): number(len(self._meshes[light].triangles)),
            _("Articulações"): number(len(self._model.skeleton.joints)),
            _("Tamanho"): _size(self.framing),
        }


class FileSubject:
    """A glTF file to show."""

    has_levels, toon_moves = False, True

    def __init__(self, asset: Asset) -> None:
        self._asset = asset
        self.clips = [animation.name for animation in asset.animations]
        # Framed by its first animated pose: a rig's rest pose may be a very different size.
        scene_poses = [
            asset.scene_pose(first, first.seconds * share)
            for first in asset.animations[:1]
            for share in np.linspace(0, 1, 9)
        ]
        extents = np.array(
            [asset.extent(scene_pose) for scene_pose in scene_poses] or [asset.bounds]
        )
        self.framing = Framing(extents[:, 0].min(axis=0), extents[:, 1].max(axis=0))

    @cached_property
    def _as_in_a_game(self) -> Model:
        return model_of(self._asset)

    def model(self, light: bool) -> Model:
        return self._as_in_a_game

    def asset(self, light: bool) -> Asset:
        return self._asset

    def facts(self, light: bool) -> dict[str, str]:
        asset = self._asset
        return {
            _("Triângulos"): number(asset.triangles),
            _("Articulações"): number(
                len({node for nodes, _binds in asset.skins for node in nodes})
            ),
            _("Materiais"): number(len(asset.json.get("materials", ()))),
            _("Texturas"): number(len(asset.pictures)),
            _("Tamanho"): _size(Framing(*asset.bounds)),
        }


Subject = ModelSubject | FileSubject


def _size(framing: Framing) -> str:
    sides = (framing.high - framing.low).tolist()
    return " × ".join(number(round(side, 2 if max(sides) < 20 else None)) for side in sides)
