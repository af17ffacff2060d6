"""The class with which a maker says how their world looks and sounds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, get_args

from fliperama.audio.sound import Effect, Tune
from fliperama.mesh.color import Color, rgb
from fliperama.mesh.model import Model
from fliperama.mistakes import choices, mistake, shown
from fliperama.view.animation import Animator
from fliperama.view.camera import Camera
from fliperama.world.colors import ColorLike, opaque
from fliperama.world.entity import Entity, as_entity, place_of
from fliperama.world.kinds import Kind
from fliperama.world.shapes import Empty
from fliperama.world.spawning import Art
from fliperama.world.state import Event
from fliperama.world.store import Store
from fliperama.world.vector import Vec3, VectorLike, as_number, as_positive
from fliperama.world.world import HasEntities

if TYPE_CHECKING:
    from panda3d.core import NodePath

    from fliperama.ui.widget import Widget

Corner = Literal["top-left", "top", "top-right", "center", "bottom-left", "bottom", "bottom-right"]

_MOST_HUD_ITEMS = 60


@dataclass
class Requests:
    """All that a view has asked for. It holds nothing of a window, so a view runs without one."""

    hud: list[tuple[Corner, Any]] = field(default_factory=list)
    handlers: dict[str, list[Callable[..., object]]] = field(default_factory=dict)
    sounds: dict[str, Effect] = field(default_factory=dict)
    music: Tune | None = None
    sky: Color | None = None
    ground: Color | None = rgb(0x7CC260)
    ground_height: float | None = None
    mounts: dict[Entity, Entity] = field(default_factory=dict)
    """For each of the world's entities that carries some of the view's, their parent."""
    animator: Animator = field(default_factory=Animator)
    models: dict[Kind, Model] = field(default_factory=dict)
    root: NodePath | None = None
    drawn_at: Callable[[Entity], Vec3] = lambda entity: entity.world_position

    # These are taken each frame.
    bursts: list[tuple[Vec3, Color, float]] = field(default_factory=list)
    popups: list[tuple[Vec3, str, Color]] = field(default_factory=list)
    shake: float = 0.0

    @property
    def audio(self) -> list[Effect | Tune]:
        return [*self.sounds.values(), *([self.music] if self.music else [])]

    def model_of(self, kind: Kind) -> Model | None:
        if kind.model and kind not in self.models:
            self.models[kind] = kind.model()
        return self.models.get(kind)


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
        on: Entity | None = None,
        **options: Any,
    ) -> Entity:
        """Add scenery, as `World.add` would. `on` is an entity of the world that carries it."""
        if on is not None:
            mounts = self._requests.mounts
            if as_entity(on, "on")._store is self._store:
                options["parent"] = on
            else:
                options["parent"] = mounts[on] = mounts.get(on) or super().add(Empty())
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

    def on(self, name: str, handler: Callable[[Event], object] | Callable[[], object]) -> None:
        """Call a function with each event of this name that the world emits."""
        if not isinstance(name, str) or not callable(handler):
            raise mistake('on takes a name and a function, as in on("coin", self.sparkle)')
        self._requests.handlers.setdefault(name, []).append(handler)

    def sounds(self, **effects: Effect) -> None:
        """Play an effect at each event of its name: `sounds(coin=fl.sounds.COIN)`."""
        for name, effect in effects.items():
            if not isinstance(effect, Effect):
                raise mistake(f"{name} must be an Effect, such as fl.sounds.COIN: {shown(effect)}")
        self._requests.sounds |= effects

    def music(self, tune: Tune | None) -> None:
        """Cross-fade to a tune, or to silence."""
        if tune is not None and not isinstance(tune, Tune):
            raise mistake(f"music takes an fl.audio.Tune or None, not {shown(tune)}")
        self._requests.music = tune

    def sky(self, color: ColorLike) -> None:
        """Color the sky, or a 2D game's background."""
        self._requests.sky = opaque(color)

    def ground(self, color: ColorLike | None, z: float | None = None) -> None:
        """Color the endless ground, or with None take it away.

        Unless `z` says, it lies at 0, or under whatever reaches lower when the match starts.
        """
        self._requests.ground = None if color is None else opaque(color)
        self._requests.ground_height = None if z is None else as_number(z, "z")

    def animate(self, entity: Entity, clip: str, *, speed: float = 1.0, fade: float = 0.15) -> None:
        """Have a jointed model play a clip. Asking again for the same one does not restart it."""
        store = as_entity(entity, "what is animated")._store
        model = self._requests.model_of(store.kinds[store.table.kind[entity._row]])
        if model is None:
            raise mistake(f"{entity} is a sprite, and has no clips")
        rate, seconds = as_number(speed, "speed"), as_number(fade, "fade")
        self._requests.animator.play(entity, model, clip, rate, seconds)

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

        def __setattr__(self, name, value):
            if name == "camera" or (name[0] != "_" and name in _METHODS):
                raise mistake(f"every View has a {name} of its own: call it, or use another name")
            object.__setattr__(self, name, value)


_METHODS = frozenset(dir(View))


def blank(kind: type[View], store: Store) -> View:
    """A view that has not started. A subclass needs no call to `super().__init__`."""
    view = object.__new__(kind)
    vars(view).update(_store=store, _requests=Requests(), camera=Camera(), dt=0.0, time=0.0)
    kind.__init__(view)
    return view


def _place(at: Entity | VectorLike | None) -> Vec3:
    if at is None:
        raise mistake('this needs a place. Give its event one, as in emit("coin", at=coin)')
    return place_of(at, "at")
