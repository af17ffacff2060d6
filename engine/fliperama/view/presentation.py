"""One world on one stage: its view, camera, entities and effects, frame by frame."""

from dataclasses import replace

from fliperama.app.app import App
from fliperama.audio.sound import Effect, Tune
from fliperama.mesh import glows
from fliperama.mesh.color import rgb
from fliperama.render.cameras import PerspectiveCamera
from fliperama.render.particles import Burst, Particles
from fliperama.render.stage import Stage
from fliperama.render.textures import Atlas
from fliperama.ui.floaters import Floaters
from fliperama.view.blending import Blender
from fliperama.view.camera import Shot
from fliperama.view.director import Director, default_shot
from fliperama.view.drawing import Drawer
from fliperama.view.surroundings import Surroundings
from fliperama.view.view import View
from fliperama.view.viewer import Viewer
from fliperama.world.entity import Entity
from fliperama.world.state import Event
from fliperama.world.vector import Vec3
from fliperama.world.world import World

_SPARKS = Burst("spark", 14, seconds=(0.35, 0.6), size=(0.25, 0.5), drag=3.5, growth=0.2, spin=1)
_OVER_ALL_SPRITES = 1_000_000


class Presentation:
    def __init__(self, app: App, game_id: str, view: type[View], world: World) -> None:
        self._app, self.world = app, world
        self.viewer = Viewer(view, world)
        self.requests = requests = self.viewer.requests
        self.stage = Stage(app.display, PerspectiveCamera())
        self.popups = Floaters(rgb(0x1A1433))
        self._default, self._default_is_final = default_shot(world._store), bool(world.all())
        self.director = Director(self.stage, self._shot())
        self._surroundings = Surroundings(self.stage, requests, world._store)
        self._drawer = Drawer(self.stage, requests, game_id)
        self._ticked, self._scenery = Blender(world._store), Blender(self.viewer.view._store)
        self._particles: Particles | None = None
        self._loaded: set[Effect | Tune] = set()
        self._music: Tune | None = None
        requests.drawn_at = self._drawn_at
        self.capture()

    def capture(self) -> None:
        """Call it after each tick."""
        shot = self._shot()
        eyes = shot.target if shot.first_person and isinstance(shot.target, Entity) else None
        self._ticked.capture(unseen=eyes)

    def hear(self, event: Event) -> None:
        if effect := self.requests.sounds.get(event.name):
            seen = event.at is not None and self.stage.camera.project(event.at)
            self._app.mixer.play_at(effect, 2 * seen[0] - 1 if seen else 0.0)
        self.viewer.hear(event)

    def draw(self, alpha: float, dt: float) -> None:
        self._ticked.blend(alpha)
        self.viewer.update(dt)
        self._place_scenery()
        self._move_camera(dt)
        self._surroundings.update(self.director)
        self._drawer.draw([*self._scenery.instances(), *self._ticked.instances()])
        self._show_effects(dt)
        self._follow_sounds()
        if (root := self.requests.root) is not None and not root.has_parent():
            root.reparent_to(self.stage.root)

    def close(self) -> None:
        self._app.mixer.unload(self._loaded)
        self._loaded = set()

    def _shot(self) -> Shot:
        if not self._default_is_final and self.world.all():
            self._default, self._default_is_final = default_shot(self.world._store), True
        return self.viewer.view.camera.shot or self._default

    def _drawn_at(self, entity: Entity) -> Vec3:
        placed = entity._store is self._ticked.store and self._ticked.placement(entity)
        return Vec3(*placed[0]) if placed else entity.world_position

    def _place_scenery(self) -> None:
        mounts, store = self.requests.mounts, self._scenery.store
        for carrier, mount in list(mounts.items()):
            if not (carrier and mount):
                mounts.pop(carrier).remove()
            elif placed := self._ticked.placement(carrier):
                mount.position, mount.rotation, mount.scale = placed
                mount.visible = carrier.visible
        if store.added:
            store.sweep()
            self._scenery.capture()
            self._scenery.blend(1)

    def _move_camera(self, dt: float) -> None:
        director, requests = self.director, self.requests
        if (shot := self._shot()) != director.shot:
            director.change(shot)
        director.shake.hit(requests.shake)
        requests.shake = 0.0
        target = shot.target
        if isinstance(target, Entity):
            goal = self._drawn_at(target) if target else None
        else:
            goal = target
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
                self.popups.add(seen[0] * size.width, seen[1] * size.height, text, color)
        requests.bursts.clear()
        requests.popups.clear()
        if self._particles is not None:
            self._particles.update(dt)

    def _follow_sounds(self) -> None:
        requests, mixer = self.requests, self._app.mixer
        if new := set(requests.audio) - self._loaded:
            mixer.load(new)
            self._loaded |= new
        if requests.music is not self._music:
            self._music = requests.music
            mixer.play_music(self._music)
