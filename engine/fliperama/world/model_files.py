"""glTF files as entities."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fliperama.errors import complain
from fliperama.mesh.clip_names import idle_clip
from fliperama.mesh.model import Model
from fliperama.mistakes import choices, mistake, told_as_mistakes
from fliperama.project_files import check_case, find_asset
from fliperama.world.kinds import Kind, box_of, colorable
from fliperama.world.shapes import Shape
from fliperama.world.vector import Vec3

if TYPE_CHECKING:
    from fliperama.gltf.asset import Asset


class ModelFile(Shape):
    """A .glb or .gltf file in `assets`, without the parts that `hide` names.

    To show all of it, give `add` the file's name alone.
    """

    def __init__(self, name: str | PathLike[str], *, hide: str | Iterable[str] = ()) -> None:
        self.name, self.hide = name, (hide,) if isinstance(hide, str) else tuple(hide)

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        from fliperama.gltf.asset import as_user_errors  # it loads Panda3D
        from fliperama.gltf.library import load_asset

        path = find_asset(project, self.name)
        with told_as_mistakes(), as_user_errors(path):
            return _kind(load_asset(path), project, self.hide), Vec3(1, 1, 1)


def node_named(asset: Asset, name: object) -> int:
    from fliperama.gltf.rig import nodes_by_name

    known = nodes_by_name(asset)
    if not isinstance(name, str) or name not in known:
        names = choices(name, reversed(list(known)), "parts and bones")
        raise mistake(f"{asset.path.name} has no part or bone {name!r}. {names}")
    return known[name]


@lru_cache(maxsize=256)
def _kind(asset: Asset, project: Path, hide: tuple[str, ...]) -> Kind:
    from fliperama.gltf import level
    from fliperama.gltf.models import model_of
    from fliperama.gltf.rig import with_descendants

    for file in asset.files[1:]:
        check_case(project, file)
    hidden = with_descendants(asset, [node_named(asset, name) for name in hide])
    # A rig often rests in a T, so the box is that of its first idle frame.
    names = [animation.name for animation in asset.animations]
    pose = asset.scene_pose(asset.animations[idle_clip(names)] if names else None)
    drawn = [part for part in asset.parts if len(part.triangles) and part.node not in hidden]
    if not drawn:
        raise mistake(f"{asset.path.name} has no triangles{' left' * bool(hide)} to draw")
    points = np.concatenate([asset.placed(part, pose)[0] for part in drawn])
    if any(channel.path == "weights" for each in asset.animations for channel in each.channels):
        complain(f"{asset.path.name}: a game plays its bones and nodes, but not its shape keys")

    @cache
    def model() -> Model:
        return colorable(model_of(asset, hidden=hidden))

    return Kind(
        (asset, hide),
        asset.path.stem,
        *box_of(points.min(axis=0), points.max(axis=0)),
        model=model,
        asset=asset,
        places=tuple(level.places(asset)),
        lamps=tuple(level.lamps(asset)),
        sun=level.sun(asset),
    )
