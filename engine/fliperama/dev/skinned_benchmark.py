"""`bench skinned`: a herd of one glTF file, beside the same as Panda3D Actors."""

from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import numpy as np
from panda3d.core import GeomNode, NodePath, SceneGraphReducer

from fliperama.app.app import App, SceneFactory
from fliperama.app.scene import Scene
from fliperama.dev.entity_benchmark import scene_of
from fliperama.errors import UserError
from fliperama.gltf.library import load_asset
from fliperama.gltf.models import model_of
from fliperama.mesh.model import Model
from fliperama.render.cameras import PerspectiveCamera
from fliperama.render.crowd import Crowd
from fliperama.render.stage import Stage
from fliperama.view.animation import Animator
from fliperama.view.view import View
from fliperama.world.player import Player
from fliperama.world.world import World

MOST_ACTORS = 1000
_SPACING = 1.5
_FADE = 0.3
_TURNS = 30
"""Each changes its clip once in this many frames, so a third of the herd is always fading."""


def read(file: Path) -> Model:
    asset = load_asset(file)
    if not (asset.skins and asset.animations):
        raise UserError(f"{file} has no skin with clips, so there is nothing to measure")
    return model_of(asset)


def one_triangle(model: Model) -> Model:
    """With all of its bones and clips, but next to nothing to draw."""
    mesh = replace(model.mesh, triangles=model.mesh.triangles[:1]).compacted()
    return replace(model, meshes=mesh)


def herd_scene(model: Model, count: int, scale: float) -> SceneFactory:
    """A maker's whole game, with its sky, ground and HUD."""
    names = [clip.name for clip in model.clips]

    class Herd(World):
        def start(self) -> None:
            self.herd = self.add_many(model, _places(count), scale=scale)

        def tick(self, player: Player) -> None:
            self.herd.turn(z=30 * self.dt)

    class Changing(View):
        def start(self, world: Herd) -> None:
            self.frame, self.teams = 0, [world.herd[n::_TURNS] for n in range(_TURNS)]
            self.camera.fixed(_eye(count), (0, 0, 0))

        def update(self, world: Herd) -> None:
            self.frame += 1
            clip = names[_clip(self.frame, len(names))]
            self.animate(self.teams[self.frame % _TURNS], clip, fade=_FADE)

    return scene_of(Herd, Changing)


class InstancedScene(Scene):
    """The herd alone on a stage, as the baseline is."""

    name = "instanced"

    def __init__(self, app: App, model: Model, count: int, scale: float) -> None:
        self.stage = _stage(app, count)
        self._crowd = Crowd(self.stage, model, blending=True, pitching=True)
        self._animator, self._ids, self._frame = Animator(), np.arange(count), 0
        self._places, self._scale = _places(count).T, scale

    def update(self, dt: float) -> None:
        self._frame += 1
        clips, team = self._crowd.model.clips, self._ids[self._frame % _TURNS :: _TURNS]
        self._animator.loop(team, clips, _clip(self._frame, len(clips)), 1, _FADE, stop=False)
        self._animator.advance(dt)
        clip, phase, before, earlier, share = self._animator.poses(self._ids, clips)
        self._crowd.draw(
            *self._places,
            heading=np.radians(self._frame),
            scale=self._scale,
            clip=clip.astype(np.intp),
            phase=phase,
            blend=(before.astype(np.intp), earlier, share),
        )


class ActorScene(Scene):
    """The baseline: an Actor each, with one triangle, which turns and fades as ours do."""

    name = "actors"

    def __init__(self, app: App, file: Path, count: int, scale: float) -> None:
        import gltf
        from direct.actor.Actor import Actor

        self.stage = _stage(app, count)
        original = NodePath(gltf.load_model(str(file)))
        _keep_one_triangle(original)
        self._actors: list[Any] = [Actor(original) for _ in range(count)]
        self._names = self._actors[0].get_anim_names()
        self._frame = 0
        self._fading: list[tuple[Any, str, str, int]] = []
        for actor, place in zip(self._actors, _places(count).tolist(), strict=True):
            actor.reparent_to(self.stage.root)
            actor.set_pos_hpr_scale(*place, 0, 0, 0, scale, scale, scale)
            actor.set_blend(animBlend=True, frameBlend=True)
            actor.set_control_effect(self._names[0], 1)
            actor.loop(self._names[0])
            actor.set_python_tag("clip", self._names[0])

    def update(self, dt: float) -> None:
        self._frame += 1
        clip = self._names[_clip(self._frame, len(self._names))]
        for actor in self._actors[self._frame % _TURNS :: _TURNS]:
            if (earlier := actor.get_python_tag("clip")) != clip:
                actor.loop(clip)
                actor.set_python_tag("clip", clip)
                self._fading.append((actor, earlier, clip, self._frame))
        for actor, earlier, later, began in self._fading:
            share = min(1.0, (self._frame - began) * dt / _FADE)
            actor.set_control_effect(earlier, 1 - share)
            actor.set_control_effect(later, share)
        self._fading = [each for each in self._fading if (self._frame - each[3]) * dt < _FADE]
        for actor in self._actors:
            actor.set_h(self._frame)

    def close(self) -> None:
        for actor in self._actors:
            actor.cleanup()


def _stage(app: App, count: int) -> Stage:
    camera = PerspectiveCamera(70, near=1, far=1e4)
    camera.node.set_pos(*_eye(count))
    camera.node.look_at(0, 0, 0)
    return Stage(app.display, camera)


def _keep_one_triangle(model: NodePath) -> None:
    first, *others = model.find_all_matches("**/+GeomNode")
    for each in others:
        each.remove_node()
    node = cast(GeomNode, first.node())
    while node.get_num_geoms() > 1:
        node.remove_geom(1)
    triangles = node.modify_geom(0).modify_primitive(0)
    triangles.make_indexed()
    triangles.modify_vertices().set_num_rows(3)
    SceneGraphReducer().remove_unused_vertices(model.node())


def _clip(frame: int, clips: int) -> int:
    """For the team whose turn it is: the clip after its last, and not its neighbour's."""
    return (frame // _TURNS + frame % _TURNS) % clips


def _places(count: int) -> Any:
    side = int(np.ceil(count**0.5))
    rows, columns = np.divmod(np.arange(count), side)
    return np.stack([columns - side / 2, rows - side / 2, 0 * rows], axis=1) * _SPACING


def _eye(count: int) -> tuple[float, float, float]:
    """From where all are in view, so that none is culled."""
    far = 1.3 * _SPACING * count**0.5 + 6
    return 0, -far, far
