"""Draws entities: a crowd for each model, and one layer for all sprites."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from fliperama.arrays import Floats
from fliperama.mesh.model import STILL
from fliperama.render.crowd import Crowd
from fliperama.render.sheet import Cel, Sheet
from fliperama.render.sprites import Sprites
from fliperama.render.stage import Stage
from fliperama.render.textures import texels
from fliperama.view.blending import Instances
from fliperama.view.view import Requests
from fliperama.world.kinds import Kind

_SMALLEST_SCALE = 1e-6  # the shader divides normals by it


class Drawer:
    def __init__(self, stage: Stage, requests: Requests, game_id: str) -> None:
        self._stage, self._requests, self._game_id = stage, requests, game_id
        self._crowds: dict[Hashable, Crowd] = {}
        self._sprites = _SpriteLayer(stage)

    def draw(self, everything: Iterable[Instances]) -> None:
        solids: dict[Hashable, list[Instances]] = {}
        flat = []
        for each in everything:
            if each.kind.picture:
                flat.append(each)
            elif each.kind.model:
                solids.setdefault(each.kind.key, []).append(each)
        for key, crowd in self._crowds.items():
            if key not in solids:
                crowd.hide()
        for parts in solids.values():
            self._draw_solids(parts)
        self._sprites.draw(flat)

    def _draw_solids(self, parts: Sequence[Instances]) -> None:
        crowd = self._crowd(parts[0].kind)
        x, y, z, pitch, lean, heading = _joined([each.values for each in parts], axis=1)
        scale = _joined([each.sizes for each in parts], axis=1)
        if scale.min() < _SMALLEST_SCALE:
            scale = np.maximum(np.abs(scale), _SMALLEST_SCALE)
        pose: dict[str, Any] = {}
        if crowd.model.clips != (STILL,):
            poses = (self._requests.animator.poses(crowd.model, it.store, it.ids) for it in parts)
            clip, phase, before, *blend = _joined(list(poses), axis=1)
            pose = {"clip": clip.astype(int), "phase": phase, "blend": (before.astype(int), *blend)}
        colors = _joined([each.colors for each in parts], axis=0)
        crowd.draw(
            x, y, z, heading=heading, pitch=pitch, roll=-lean, scale=scale, tint=colors, **pose
        )

    def _crowd(self, kind: Kind) -> Crowd:
        if kind.key not in self._crowds and (model := self._requests.model_of(kind)):
            named = replace(model, key=(self._game_id, kind.name))
            jointed = model.clips != (STILL,)
            self._crowds[kind.key] = Crowd(self._stage, named, blending=jointed, pitching=True)
        return self._crowds[kind.key]


class _SpriteLayer:
    """The sheet is packed again whenever a new picture turns up."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._cels: dict[Hashable, Cel] = {}
        self._sprites: Sprites | None = None

    def draw(self, parts: Sequence[Instances]) -> None:
        if new := [each.kind for each in parts if each.kind.key not in self._cels]:
            self._pack(new)
        if self._sprites is None:
            return
        if not parts:
            self._sprites.draw((), (), (), picture=0, width=0)
            return
        numbers = {key: number for number, key in enumerate(self._cels)}
        pictures = _joined([np.full(len(it.ids), numbers[it.kind.key]) for it in parts], axis=0)
        values = _joined([each.values for each in parts], axis=1)
        # At one depth, the view's scenery lies under the world, and a newer entity on top.
        age = _joined([each.ids + each.store.locked * 2**40 for each in parts], axis=0)
        ahead = np.round(list(self._stage.camera.node.get_quat().get_forward()), 4)
        order = np.lexsort((age, -(ahead @ values[:3])))
        x, y, z, _pitch, _lean, roll = values[:, order]
        width, height, _depth = _joined([each.sizes for each in parts], axis=1)[:, order]
        colors = _joined([each.colors for each in parts], axis=0)[order]
        self._sprites.draw(
            x, y, z, picture=pictures[order], width=width, height=height, roll=roll, tint=colors
        )

    def _pack(self, kinds: Sequence[Kind]) -> None:
        for kind in kinds:
            if kind.picture:
                self._cels[kind.key] = Cel(texels(kind.picture()), (0, 0), 1)
        packed = Sheet.pack({str(n): [cel] for n, cel in enumerate(self._cels.values())})
        # A sheet leaves a clear rim round each picture, which would show between tiles.
        texel = 1 / np.array(packed["pixels"].shape[1::-1])
        packed["areas"] = packed["areas"] + np.concatenate([1.5 * texel, -3 * texel])
        if self._sprites:
            self._sprites.batch.node.remove_node()
        self._sprites = Sprites(self._stage, Sheet(packed))


def _joined(arrays: Sequence[Any], axis: int) -> Floats:
    joined: Floats = arrays[0] if len(arrays) == 1 else np.concatenate(arrays, axis=axis)
    return joined
