"""Draws entities: a crowd for each model, and one layer for all sprites."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from fliperama.arrays import Array, Floats, Ints
from fliperama.mesh.model import STILL, Model
from fliperama.render.crowd import Crowd
from fliperama.render.sheet import Cel, Sheet
from fliperama.render.sprites import Sprites
from fliperama.render.stage import Stage
from fliperama.render.textures import texels
from fliperama.view.blending import Instances
from fliperama.view.parts import joint_matrices
from fliperama.view.requests import Requests
from fliperama.world.kinds import Kind

_RIM = 32
_SMALLEST_SCALE = 1e-6  # the shader divides normals by it


class Drawer:
    def __init__(self, stage: Stage, requests: Requests, game_id: str) -> None:
        self._stage, self._requests, self._game_id = stage, requests, game_id
        self._crowds: dict[tuple[Hashable, bool], Crowd] = {}
        self._sprites = _SpriteLayer(stage, requests)

    def draw(self, everything: Iterable[Instances]) -> None:
        solids: dict[tuple[Hashable, bool], list[Instances]] = {}
        flat = []
        for each in everything:
            if each.kind.flat:
                flat.append(each)
            elif each.kind.model:
                for apart, some in self._by_own_pose(each):
                    solids.setdefault((each.kind.key, apart), []).append(some)
        for key, crowd in self._crowds.items():
            if key not in solids:
                crowd.hide()
        for (_key, apart), parts in solids.items():
            self._draw_solids(parts, apart=apart)
        self._sprites.draw(flat)

    def _by_own_pose(self, each: Instances) -> list[tuple[bool, Instances]]:
        """Those with a part that has been moved or hidden are posed one by one."""
        moved = [it.id for it in self._requests.parts if it._store is each.store]
        if not (moved and each.kind.asset):
            return [(False, each)]
        apart = np.isin(each.ids, moved)
        return [
            (which, each.part(rows)) for which in (False, True) if (rows := apart == which).any()
        ]

    def _draw_solids(self, parts: Sequence[Instances], *, apart: bool) -> None:
        crowd = self._crowd(parts[0].kind, apart=apart)
        x, y, z, pitch, lean, heading = _joined([each.values for each in parts], axis=1)
        scale = _joined([each.sizes for each in parts], axis=1)
        if scale.min() < _SMALLEST_SCALE:
            scale = np.maximum(np.abs(scale), _SMALLEST_SCALE)
        pose = self._own_poses(parts) if apart else self._clips(crowd.model, parts)
        colors = _joined([each.colors for each in parts], axis=0)
        crowd.draw(
            x, y, z, heading=heading, pitch=pitch, roll=-lean, scale=scale, tint=colors, **pose
        )

    def _clips(self, model: Model, parts: Sequence[Instances]) -> dict[str, Any]:
        if model.clips == (STILL,):
            return {}
        poses = [self._requests.animators[it.store].poses(it.ids, model.clips) for it in parts]
        clip, phase, before, earlier, share = _joined(poses, axis=1)
        # A clip that has faded out need not be baked.
        blend = np.where(share, before, clip).astype(np.intp), earlier, share
        return {"clip": clip.astype(np.intp), "phase": phase, "blend": blend}

    def _own_poses(self, parts: Sequence[Instances]) -> dict[str, Any]:
        asked = self._requests
        entities = [it.store.handles[row] for it in parts for row in it.store.table.rows_of(it.ids)]
        poses = [
            joint_matrices(asked.rig_of(it), asked.nodes_of(it), asked.parts[it]) for it in entities
        ]
        return {"poses": np.array(poses)}

    def _crowd(self, kind: Kind, *, apart: bool) -> Crowd:
        if (kind.key, apart) not in self._crowds and (model := self._requests.model_of(kind)):
            named = replace(model, key=None if model.materials else (self._game_id, kind.name))
            blending = apart or model.clips != (STILL,)
            crowd = Crowd(self._stage, named, blending=blending, pitching=True)
            self._crowds[kind.key, apart] = crowd
        return self._crowds[kind.key, apart]


class _SpriteLayer:
    """The sheet is packed again whenever a new picture turns up."""

    def __init__(self, stage: Stage, requests: Requests) -> None:
        self._stage, self._requests = stage, requests
        self._cels: dict[Hashable, list[Cel]] = {}
        self._firsts: dict[Hashable, int] = {}
        self._sprites: Sprites | None = None

    def draw(self, parts: Sequence[Instances]) -> None:
        if new := [each.kind for each in parts if each.kind.key not in self._cels]:
            self._pack(new)
        if self._sprites is None:
            return
        if not parts:
            self._sprites.draw((), (), (), picture=0, width=0)
            return
        pictures = _joined([self._pictures(each) for each in parts], axis=0)
        values = _joined([each.values for each in parts], axis=1)
        # At one depth, the view's scenery lies under the world, and a newer entity on top.
        age = _joined([each.ids - each.store.is_scenery * 2**40 for each in parts], axis=0)
        ahead = np.round(list(self._stage.camera.node.get_quat().get_forward()), 4)
        order = np.lexsort((age, -(ahead @ values[:3])))
        x, y, z, _pitch, _lean, roll = values[:, order]
        width, height, _depth = _joined([each.sizes for each in parts], axis=1)[:, order]
        colors = _joined([each.colors for each in parts], axis=0)[order]
        self._sprites.draw(
            x, y, z, picture=pictures[order], width=width, height=height, roll=roll, tint=colors
        )

    def _pictures(self, each: Instances) -> Ints:
        kind = each.kind
        pictures = np.full(len(each.ids), self._firsts[kind.key])
        if len(self._cels[kind.key]) > 1:
            clips = self._requests.clips_of(kind)
            clip, phase, *_ = self._requests.animators[each.store].poses(each.ids, clips)
            for number, (_clip, frames) in enumerate(kind.strips):
                playing = clip == number
                pictures[playing] += np.take(
                    frames, (phase[playing] * len(frames)).astype(int), mode="clip"
                )
        return pictures

    def _pack(self, kinds: Sequence[Kind]) -> None:
        for kind in kinds:
            self._cels[kind.key] = [Cel(_rimmed(texels(it)), (0, 0), 1) for it in kind.pictures()]
        packed = Sheet.pack({str(n): cels for n, cels in enumerate(self._cels.values())})
        texel = 1 / np.array(packed["pixels"].shape[1::-1])
        packed["areas"] = packed["areas"] + (_RIM + 1) * np.concatenate([texel, -2 * texel])
        if self._sprites:
            self._sprites.batch.node.remove_node()
        sheet = Sheet(packed)
        self._firsts = dict(zip(self._cels, sheet.first.values(), strict=True))
        self._sprites = Sprites(self._stage, sheet)


def _rimmed(pixels: Array) -> Array:
    """Its edges are repeated, or the sheet's clear gutters would show between tiles."""
    return np.pad(pixels, ((_RIM, _RIM), (_RIM, _RIM), (0, 0)), "edge")


def _joined(arrays: Sequence[Any], axis: int) -> Floats:
    joined: Floats = arrays[0] if len(arrays) == 1 else np.concatenate(arrays, axis=axis)
    return joined
