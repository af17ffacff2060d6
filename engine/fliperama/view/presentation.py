"""One world on one stage: its view, camera, entities and effects, frame by frame."""

from dataclasses import replace

import numpy as np

from fliperama.app.app import App
from fliperama.gltf.conventions import AXES
from fliperama.mesh import glows
from fliperama.mesh.color import rgb
from fliperama.mesh.material import Bitmap, Material
from fliperama.mesh.transform import normalized
from fliperama.render.cameras import PerspectiveCamera
from fliperama.render.materials import texture_of
from fliperama.render.particles import Burst, Particles
from fliperama.render.programs import Program
from fliperama.render.stage import Stage
from fliperama.render.textures import Atlas
from fliperama.ui.floaters import SECONDS, Floater, Floaters
from fliperama.ui.i18n import _
from fliperama.view.blending import Interpolated
from fliperama.view.camera import Shot
from fliperama.view.director import Director, default_shot
from fliperama.view.drawing import Drawer
from fliperama.view.lighting import lamps_near
from fliperama.view.runner import ViewRunner
from fliperama.view.sound_board import SoundBoard
from fliperama.view.speaker import Cue
from fliperama.view.surroundings import Surroundings
from fliperama.view.view import View
from fliperama.world import rotation
from fliperama.world.entity import Entity
from fliperama.world.state import Event
from fliperama.world.store import Placement
from fliperama.world.vector import Vec3
from fliperama.world.world import World

_SPARKS = Burst("spark", 14, seconds=(0.35, 0.6), size=(0.25, 0.5), drag=3.5, growth=0.2, spin=1)
_OVER_ALL_SPRITES = 1_000_000


class Presentation:
    def __init__(self, app: App, game_id: str, view: type[View], world: World) -> None:
        self._app, self.world = app, world
        self.runner = ViewRunner(view, world)
        self.requests = requests = self.runner.requests
        self.stage = Stage(app.display, PerspectiveCamera())
        self.popups = Floaters(rgb(0x1A1433))
        self._anchored: list[tuple[Floater, Vec3, float]] = []
        self._default, self._default_is_final = default_shot(world._store), bool(world.all())
        self.director = Director(self.stage, self._shot())
        self._surroundings = Surroundings(self.stage, requests, world._store)
        self._drawer = Drawer(self.stage, requests, game_id)
        self._ticked, self._scenery = (
            Interpolated(world._store),
            Interpolated(self.runner.view._store),
        )
        self.follows_aim = False
        """Whether a first-person camera turns as a bot or a replay aims."""
        self._particles: Particles | None = None
        self._sounds = SoundBoard(app.mixer, requests)
        requests.drawn_at = self._drawn_at
        self.capture()

    def capture(self) -> None:
        """Call it after each tick."""
        shot = self._shot()
        eyes = shot.target if shot.first_person and isinstance(shot.target, Entity) else None
        self._ticked.capture(unseen=eyes)
        if physics := self.world._store.physics:
            self.director.avoid(physics.room)
            for car in physics.wheeled():
                self.requests.parts.setdefault(car, {})

    def hear(self, event: Event) -> None:
        if effect := self.requests.sounds.get(event.name):
            self.requests.cues.append(Cue(effect, event.at))
        self.runner.hear(event)

    def draw(self, alpha: float, dt: float) -> None:
        self._ticked.blend(alpha)
        self.runner.update(dt)
        self._carry_mounts()
        self._move_camera(dt)
        self._place_scenery()
        everything = [*self._scenery.instances(), *self._ticked.instances()]
        self._drawer.draw(everything)
        self._surroundings.update(self.director)
        self.stage.set_lamps(lamps_near(everything, self.director.focus), self.director.focus)
        self._feed_shaders()
        self._show_effects(dt)
        self._sounds.update(self.director, dt)
        if (root := self.requests.root) is not None and not root.has_parent():
            root.reparent_to(self.stage.root)

    def compile(self) -> None:
        """Raise now for a fault in a maker's shader, and not when the frame is composed."""
        quality = self._app.quality
        shadows, blooms = (
            quality.sun_shadows and bool(self.stage.sun),
            quality.bloom and self.stage.glows,
        )
        self.stage.build(light_models=quality.light_models, sun_shadows=shadows, bloom=blooms)
        if effect := self.stage.effect:
            self.stage.display.shader(Program.COPY, codes=(effect,))

    def close(self) -> None:
        self._sounds.close()

    def _shot(self) -> Shot:
        if not self._default_is_final and self.world.all():
            self._default, self._default_is_final = default_shot(self.world._store), True
        return self.runner.view.camera._shot or self._default

    def _drawn_at(self, entity: Entity) -> Vec3:
        placed = entity._store is self._ticked.store and self._ticked.placement(entity)
        return Vec3(*placed.position[0].tolist()) if placed else entity.world_position

    def _carry_mounts(self) -> None:
        mounts, store = self.requests.mounts, self._scenery.store
        for (carrier, node), mount in list(mounts.items()):
            if not (carrier and mount):
                mounts.pop((carrier, node)).remove()
                continue
            own = carrier._store is store
            if placed := carrier._placed() if own else self._ticked.placement(carrier):
                if node is not None:
                    placed = self._bone(carrier, node).within(placed)
                mount.position, mount.rotation, mount.scale = (each[0] for each in placed)
                mount.visible = carrier.visible

    def _place_scenery(self) -> None:
        store, camera, node = self._scenery.store, self.runner.view.camera, self.stage.camera.node
        camera._moved(Vec3(*node.get_pos()), Vec3(*node.get_quat().get_forward()))
        if held := self.requests.on_camera:
            heading, pitch, _roll = node.get_hpr()
            held.position, held.rotation = camera.position, (pitch, 0, heading)
        if store.added:
            store.sweep()
            self._scenery.capture()
            self._scenery.blend(1)

    def _bone(self, carrier: Entity, node: int) -> Placement:
        """Within its entity. What it carries keeps its own size, whatever the file's units."""
        matrix = AXES @ self.requests.nodes_of(carrier)[node] @ AXES.T
        turn = normalized(matrix[:3, :3].T).T
        position = matrix[:3, 3] * carrier._store.table.stretch[carrier._row]
        return Placement(
            position[None], rotation.angles(turn[None], np.zeros((1, 3))), np.ones((1, 3))
        )

    def _move_camera(self, dt: float) -> None:
        director, requests = self.director, self.requests
        if (shot := self._shot()) != director.shot:
            director.change(shot)
        director.widen(self.runner.view.camera.fov)
        if self.follows_aim and (history := self.world._state.history):
            director.look_along(Vec3(history[-1].aim_x, history[-1].aim_y, history[-1].aim_z), dt)
        director.shake.hit(requests.shake)
        requests.shake = 0.0
        target = shot.target
        if isinstance(target, Entity):
            goal = self._drawn_at(target) if target else None
        else:
            goal = target
        if shot.chases and isinstance(target, Entity) and target:
            director.swing_behind(target.forward, dt)
        director.update(goal, dt, reduce_motion=self._app.settings.reduce_motion)

    def _show_effects(self, dt: float) -> None:
        requests, size = self.requests, self._app.ui.size
        for at, color, reach in requests.bursts:
            if self._particles is None:
                self._particles = Particles(self.stage, Atlas.of({"spark": glows.sparkle(64)}))
                self._particles.node.set_bin("fixed", _OVER_ALL_SPRITES, 1)
            sizes = _SPARKS.size[0] * reach, _SPARKS.size[1] * reach
            self._particles.emit(
                replace(_SPARKS, size=sizes, speed=(2 * reach, 5 * reach)), at, color
            )
        for at, text, color in requests.popups:
            if seen := self.stage.camera.project(at):
                floater = self.popups.add(
                    seen[0] * size.width, seen[1] * size.height, _(text), color
                )
                self._anchored.append((floater, at, floater.y - seen[1] * size.height))
        self._anchored = [each for each in self._anchored if each[0].age < SECONDS]
        for floater, at, below in self._anchored:
            if seen := self.stage.camera.project(at):
                floater.x, floater.y = seen[0] * size.width, seen[1] * size.height + below
        requests.bursts.clear()
        requests.popups.clear()
        if self._particles is not None:
            self._particles.update(dt)

    def _feed_shaders(self) -> None:
        asked, stage = self.requests, self.stage
        stage.effect = asked.effect
        stage.set_time(self.runner.view.time)
        for name, value in asked.uniforms.items():
            if isinstance(value, Bitmap):
                stage.root.set_shader_input(name, texture_of(value, Material(), stage.display))
            else:
                stage.root.set_shader_input(name, (*value, 0, 0, 0)[:3] + (value[3:] or (1,)))
        asked.uniforms.clear()
