"""The class with which a maker says how their world looks and sounds."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, get_args

import numpy as np

from fliperama.audio.sound import Tune
from fliperama.mistakes import MissingError, check_takes, choices, makers_line, mistake, shown
from fliperama.view import speaker
from fliperama.view.camera import Camera
from fliperama.view.parts import Part
from fliperama.view.requests import Corner, Requests, Sunlight
from fliperama.view.speaker import REACH, Cue, Loop, SoundLike
from fliperama.world.colors import ColorLike, as_color, opaque
from fliperama.world.entity import Entity, as_entity, place_of
from fliperama.world.group import Group
from fliperama.world.model_files import node_named
from fliperama.world.pictures import bitmap, shader_code
from fliperama.world.shapes import Empty
from fliperama.world.spawning import Art
from fliperama.world.state import Event
from fliperama.world.store import Store
from fliperama.world.timers import Timers
from fliperama.world.vector import Vec3, VectorLike, as_number, as_positive, as_share, as_vector
from fliperama.world.world import HasEntities

if TYPE_CHECKING:
    from panda3d.core import NodePath

    from fliperama.ui.widget import Widget

_MOST_HUD_ITEMS, _MOST_LOOPS = 60, 2000


class View(HasEntities):
    """How a world looks and sounds. Subclass it, and write `start` and perhaps `update`.

    The world's entities are drawn with no help from it. It reads the world and never changes it.
    What it adds is only seen: it is no part of the match, and may change in any frame.
    """

    camera: Camera
    """With none of its methods called, it follows a lone entity or shows them all."""
    dt: float
    """The seconds since the last frame."""
    time: float
    """The seconds that it has been on screen."""
    _requests: Requests

    def start(self, world: Any) -> None:
        """Set up the camera, the HUD and the scenery. It is called once, after the world's."""

    def update(self, world: Any) -> None:
        """It is called before each frame is drawn."""

    def add(
        self,
        art: Art,
        /,
        at: Entity | VectorLike = (0, 0, 0),
        *,
        on: Entity | Camera | None = None,
        bone: str | None = None,
        **options: Any,
    ) -> Entity:
        """Add scenery, as `World.add` would. The entity `on` carries it, or its `bone` does.

        On the view's `camera`, X is right, Y is ahead and Z is up: that is how a gun is held.
        """
        if not isinstance(on, Entity) and bone is not None:
            raise mistake("bone needs an entity to be a bone of: add on=")
        if isinstance(on, Camera):
            held = self._requests.on_camera or super().add(Empty())
            self._requests.on_camera = options["parent"] = held
        elif on is not None:
            mounts, carrier = self._requests.mounts, as_entity(on, "on")
            node = None if bone is None else node_named(self._requests.rig_of(carrier).asset, bone)
            if carrier._store is self._store and node is None:
                options["parent"] = carrier
            else:
                mounts[on, node] = options["parent"] = mounts.get((on, node)) or super().add(
                    Empty()
                )
        return super().add(art, at, **options)

    def hud(self, *items: Widget | str | Callable[[], object], at: Corner = "top-left") -> None:
        """Show texts or widgets over the game, or what a function gives: `lambda: world.score`."""
        from fliperama.ui.widget import Widget

        if at not in get_args(Corner):
            raise mistake(f"there is no place {at!r}. {choices(at, get_args(Corner), 'places')}")
        for item in items:
            if not (isinstance(item, Widget | str) or callable(item)):
                raise mistake(
                    f"hud takes a text, a widget, or a function such as `lambda: world.score`, "
                    f"not {shown(item)}"
                )
        self._requests.hud += [(at, item) for item in items]
        if len(self._requests.hud) > _MOST_HUD_ITEMS:
            raise mistake(f"a HUD holds {_MOST_HUD_ITEMS} items. Call hud in start, not in update")

    def press(self, action: str) -> None:
        """Press an action for the player, from a button: `Button("Go", lambda: press("use"))`."""
        self._requests.presses.append((action, makers_line(sys._getframe(1))))

    def on(self, name: str, handler: Callable[[Event], object] | Callable[[], object]) -> None:
        """Call a function with each event of this name that the world emits."""
        if not isinstance(name, str) or not callable(handler):
            raise mistake('on takes a name and a function, as in on("coin", self.sparkle)')
        check_takes(handler, (0, 1), "the event, or nothing")
        self._requests.handlers.setdefault(name, []).append(handler)

    def sounds(self, **effects: SoundLike) -> None:
        """Play a sound at each event of its name, from its place: `sounds(coin="coin.ogg")`."""
        project = self._store.project
        self._requests.sounds |= {
            name: speaker.as_effect(project, it) for name, it in effects.items()
        }

    def play(
        self,
        sound: SoundLike,
        at: Entity | VectorLike | None = None,
        *,
        volume: float = 1.0,
        pitch: float = 1.0,
        reach: float = REACH,
    ) -> None:
        """Play a sound once. From a place, it grows fainter past `reach` meters."""
        effect = speaker.as_effect(self._store.project, sound)
        levels = as_share(volume, "volume"), as_positive(pitch, "pitch")
        place = None if at is None else place_of(at, "at")
        self._requests.cues.append(Cue(effect, place, *levels, as_positive(reach, "reach")))

    def loop(
        self,
        sound: SoundLike,
        at: Entity | VectorLike | None = None,
        *,
        volume: float = 1.0,
        pitch: float = 1.0,
        reach: float = REACH,
    ) -> Loop:
        """Like `play`, but over and over. It follows the entity that it comes from."""
        source = at if at is None or isinstance(at, Entity) else as_vector(at, "at")
        loop = Loop(
            speaker.as_effect(self._store.project, sound), source, as_positive(reach, "reach")
        )
        loop.volume, loop.pitch = volume, pitch
        self._requests.loops.append(loop)
        if len(self._requests.loops) > _MOST_LOOPS:
            raise mistake("there are too many loops. Call loop once, and keep what it returns")
        return loop

    def music(self, tune: Tune | str | None, *, volume: float = 1.0) -> None:
        """Cross-fade to a WAV, Ogg or FLAC file, which is streamed and looped, or to silence."""
        chosen = None if tune is None else speaker.as_tune(self._store.project, tune)
        share = as_share(volume, "volume")
        self._requests.music = chosen and replace(chosen, volume=chosen.volume * share)

    def sky(self, color: ColorLike, horizon: ColorLike | None = None) -> None:
        """Color the sky, or a 2D game's background. A dark one has stars.

        In place of a color it takes a picture's name: a panorama twice as wide as it is high.
        """
        is_file = isinstance(color, str) and "." in color
        self._requests.sky = bitmap(self._store.project, color) if is_file else opaque(color)
        self._requests.horizon = None if horizon is None else opaque(horizon)

    def sun(
        self,
        color: ColorLike = "white",
        brightness: float = 1.0,
        *,
        direction: VectorLike | None = None,
        shade: ColorLike | None = None,
    ) -> None:
        """Set the sunlight, which shines along `direction`. A brightness of 0.2 is moonlight.

        `shade` is the color of the light in its shadows.
        """
        way = None if direction is None else as_vector(direction, "direction").normalized()
        if as_number(brightness, "brightness") < 0 or (way is not None and not way):
            raise mistake("the sun needs a brightness of 0 or more, and a direction that is not 0")
        rest = None if shade is None else as_color(shade, "shade")
        self._requests.sun = Sunlight(as_color(color), brightness, way, rest)

    def fog(self, start: float, end: float) -> None:
        """Have things fade into the horizon's color between these distances from the camera."""
        if as_number(start, "start") >= as_positive(end, "end"):
            raise mistake(f"fog must start nearer than it ends, not at {start} and {end}")
        self._requests.fog = start, end

    def effect(self, shader: str | None) -> None:
        """Pass the picture, under the HUD, through a GLSL file's `vec3 effect(vec2 uv)`."""
        project = self._store.project
        self._requests.effect = None if shader is None else shader_code(project, shader, "effect")

    def uniforms(self, **values: float | VectorLike | str) -> None:
        """Set uniforms that your shaders declare: numbers, vectors, colors, or pictures by name."""
        for name, value in values.items():
            if isinstance(value, str):
                given: Any = bitmap(self._store.project, value) if "." in value else as_color(value)
            else:
                given = tuple(as_number(each, name) for each in np.ravel(value).tolist())
                if not 0 < len(given) <= 4:
                    raise mistake(f"the uniform {name} takes one to four numbers, not {len(given)}")
            self._requests.uniforms[name] = given

    def ground(self, color: ColorLike | None, z: float | None = None) -> None:
        """Color the endless ground, or with None take it away.

        It is only seen, so a world with bodies has none until this is called.
        Unless `z` says, it lies at 0, or under whatever reaches lower when the match starts.
        """
        self._requests.ground = None if color is None else opaque(color)
        self._requests.asked_for_ground = True
        self._requests.ground_height = None if z is None else as_number(z, "z")

    def animate(
        self,
        entity: Entity | Group,
        clip: str,
        *,
        speed: float = 1.0,
        fade: float = 0.15,
        loop: bool = True,
    ) -> None:
        """Have an entity or a group fade to a clip. Asking again for it does not restart it.

        Without `loop` it stays on its last frame, as a death should.
        """
        if isinstance(entity, Entity):
            animator = self._requests.animators[entity._store]
            if entity and animator.is_repeat(entity.id, (clip, speed, loop)):
                return
        rate, seconds = as_number(speed, "speed"), max(0.0, as_number(fade, "fade"))
        for animator, ids, clips, number in self._requests.playing(entity, clip):
            animator.loop(ids, clips, number, rate, seconds, stop=not loop)

    def animate_once(
        self, entity: Entity | Group, clip: str, *, speed: float = 1.0, fade: float = 0.1
    ) -> None:
        """Play a clip from its start, and then go back to whichever `animate` last asked for."""
        rate, seconds = as_positive(speed, "speed"), max(0.0, as_number(fade, "fade"))
        for animator, ids, clips, number in self._requests.playing(entity, clip):
            animator.once(ids, clips, number, rate, seconds)

    def part(self, entity: Entity, name: str) -> Part:
        """A part or a bone of one entity, to hide or move: `part(car, "wheel").turn(x=9)`."""
        rig = self._requests.rig_of(as_entity(entity, "entity"))
        node, parts = node_named(rig.asset, name), self._requests.parts.setdefault(entity, {})
        if node not in parts:
            if not rig.can_move(node):
                raise mistake(
                    f"{rig.asset.path.name} has too many objects for {name!r} to move alone"
                )
            parts[node] = Part()
        return parts[node]

    def burst(
        self, at: Entity | VectorLike | None, color: ColorLike = "white", size: float = 1.0
    ) -> None:
        """Throw sparks from a point, about `size` meters far."""
        self._requests.bursts.append((_place(at), opaque(color), as_positive(size, "size")))

    def popup(
        self, at: Entity | VectorLike | None, text: object, color: ColorLike = "white"
    ) -> None:
        """Show a short text that rises from a point and fades."""
        self._requests.popups.append((_place(at), str(text), opaque(color)))

    def shake(self, strength: float = 0.2) -> None:
        """Shake the camera by so many meters, unless the player has reduced motion."""
        self._requests.shake = max(self._requests.shake, as_number(strength, "strength"))

    def position_of(self, entity: Entity) -> Vec3:
        """Where an entity is drawn in this frame, which is between its last two ticks."""
        return self._requests.drawn_at(as_entity(entity, "entity"))

    @property
    def root(self) -> NodePath:
        """A Panda3D node in the world's coordinates, under which to put nodes of your own."""
        from panda3d.core import NodePath

        if self._requests.root is None:
            self._requests.root = NodePath("view")
        return self._requests.root

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name.startswith("_"):
                raise AttributeError(name)
            names = [each for each in (*vars(self), *dir(type(self))) if each[0] != "_"]
            known = choices(name, names, "names")
            raise mistake(f"{type(self).__name__} has no {name}. {known}", kind=MissingError)

        def __setattr__(self, name, value):
            if name == "camera" or (name[0] != "_" and name in _METHODS):
                raise mistake(f"every View has a {name} of its own: call it, or use another name")
            object.__setattr__(self, name, value)


_METHODS = frozenset(dir(View))


def blank(kind: type[View], store: Store) -> View:
    """A view that has not started. A subclass needs no call to `super().__init__`."""
    view, store.is_scenery = object.__new__(kind), True
    vars(view).update(
        _store=store, _timers=Timers(), _requests=Requests(), camera=Camera(), dt=0.0, time=0.0
    )
    kind.__init__(view)
    return view


def _place(at: Entity | VectorLike | None) -> Vec3:
    if at is None:
        raise mistake('this needs a place. Give its event one, as in emit("coin", at=coin)')
    return place_of(at, "at")
