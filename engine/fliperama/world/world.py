"""The class that a maker's rules extend."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, Final

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh.material import Material
from fliperama.mistakes import MissingError, check_takes, choices, mistake, shown
from fliperama.sim.clock import TICK_RATE, TICK_SECONDS
from fliperama.sim.rules import Outcome
from fliperama.sim.stream import Stream
from fliperama.world import spawning
from fliperama.world.bodies import Body
from fliperama.world.colors import ColorLike
from fliperama.world.entity import Entity, as_tag, place_of
from fliperama.world.group import Group
from fliperama.world.player import Player
from fliperama.world.queries import HasBodies
from fliperama.world.snapshot import Snapshot, check_hashable
from fliperama.world.spawning import Art, Tags
from fliperama.world.state import Event, State
from fliperama.world.store import Store, only_rules_write
from fliperama.world.timers import Ease, Timer, Timers, Tween
from fliperama.world.vector import VectorLike, as_number


class HasEntities:
    """What a World and a View share: each has entities and timers of its own."""

    _store: Store
    _timers: Timers

    def add(
        self,
        art: Art,
        /,
        at: Entity | VectorLike = (0, 0, 0),
        *,
        color: ColorLike = "white",
        rotation: VectorLike = (0, 0, 0),
        scale: float | VectorLike = 1.0,
        height: float | None = None,
        parent: Entity | None = None,
        tag: Tags = (),
        visible: bool = True,
        material: Material | None = None,
        texture: str | None = None,
        shader: str | Sequence[str] | None = None,
        body: Body | None = None,
        **fields: Any,
    ) -> Entity:
        """Add a shape, a file from `assets`, a model or a model's function, and return its handle.

        `height` resizes it to so many meters. `tag` is one name or several, for `all`. `texture`
        and `shader` are short for a `material` that has those. A `body` gives it physics. Any other
        keyword is a field of your own: `add(fl.Box(1), health=3).health` is 3.
        """
        given = spawning.Given(
            at,
            color,
            rotation,
            scale,
            height,
            parent,
            tag,
            visible,
            material,
            texture,
            shader,
            body,
        )
        return spawning.add_one(self._store, art, given, fields)

    def add_many(
        self,
        art: Art,
        /,
        at: ArrayLike,
        *,
        color: ArrayLike = "white",
        rotation: ArrayLike = (0, 0, 0),
        scale: ArrayLike = 1.0,
        height: float | None = None,
        parent: Entity | None = None,
        tag: Tags = (),
        visible: bool = True,
        material: Material | None = None,
        texture: str | None = None,
        shader: str | Sequence[str] | None = None,
        body: Body | None = None,
        **fields: Any,
    ) -> Group:
        """Like `add`, with an entity for each row of `at`.

        Color, rotation, scale and your own fields are one value for all, or a list or an array
        with one each.
        """
        given = spawning.Given(
            at,
            color,
            rotation,
            scale,
            height,
            parent,
            tag,
            visible,
            material,
            texture,
            shader,
            body,
        )
        return spawning.add_many(self._store, art, given, fields)

    def all(self, tag: str | None = None) -> Group:
        """The entities with a tag, or every one: to loop over, or as numpy columns."""
        return Group(self._store, tag=as_tag(tag))

    def after(self, seconds: float, call: Callable[..., object], /, *arguments: Any) -> Timer:
        """Call a function once, this many seconds from now."""
        return self._start_timer(seconds, call, arguments, repeats=False)

    def every(self, seconds: float, call: Callable[..., object], /, *arguments: Any) -> Timer:
        """Call a function each time that this many seconds have passed."""
        return self._start_timer(seconds, call, arguments, repeats=True)

    def tween(
        self,
        target: object,
        seconds: float,
        /,
        *,
        ease: Ease = "smooth",
        then: Callable[[], object] | None = None,
        **values: Any,
    ) -> Timer:
        """Change an entity's numbers, vectors or color gradually: `tween(door, 0.5, z=3)`.

        `then` is called at its end. A newer tween of the same value takes over from it, and it
        stops if the entity is removed. The target may also be the world, or an object of yours.
        """
        return self._timers.start(Tween(self._store, target, seconds, ease, then, values))

    def _start_timer(
        self, seconds: float, call: Any, arguments: tuple[Any, ...], *, repeats: bool
    ) -> Timer:
        if callable(call):
            check_takes(call, [len(arguments)], shown(arguments) if arguments else "no arguments")
        bound = partial(call, *arguments) if arguments and callable(call) else call
        return self._timers.start(Timer(self._store, seconds, bound, repeats=repeats))


class World(HasEntities, HasBodies):
    """A game's rules. Subclass it, and write `start` and `tick`.

    It runs with no window, and the same seed and input always give the same match. For that, keep
    all of its state in attributes of `self`, and take chance from `random` and time from `time`.
    """

    dt: Final = TICK_SECONDS
    """The seconds that a tick lasts: 1/30."""
    gravity: float = 9.81
    """What bodies fall by, in meters a second squared. Set it at any time."""
    _state: State

    def start(self) -> None:
        """Set up the match. It is called once."""

    def tick(self, player: Player) -> None:
        """Advance the match by `dt`. It is called 30 times a second, after the timers."""

    @property
    def time(self) -> float:
        """The seconds since the match began."""
        return self._state.ticks / TICK_RATE

    @property
    def level(self) -> int:
        """Which of the game's levels this is, from 1."""
        return self._state.setup.level

    @property
    def outcome(self) -> Outcome:
        """How the match stands: "running", "won", "lost" or "over"."""
        return self._state.outcome

    @property
    def saved(self) -> dict[str, Any]:
        """A dict of plain values that lasts from one match to the next. It is empty at first."""
        return self._state.saved

    def random(self, purpose: str = "") -> Stream:
        """Seeded chance. Each purpose has its own stream, which no other's draws can shift."""
        state = self._state
        if state.store.locked:
            raise mistake(only_rules_write("drawing on its chance") + ". Or use Python's `random`")
        if not isinstance(purpose, str):
            raise mistake(f'a purpose is a name, as in random("loot"), not {shown(purpose)}')
        if purpose not in state.streams:
            state.streams[purpose] = Stream(state.setup.seed, purpose)
        return state.streams[purpose]

    def emit(self, name: str, /, at: Entity | VectorLike | None = None, **data: Any) -> None:
        """Tell the view that something happened, for a sound or an effect."""
        self._store.check_unlocked()
        if not isinstance(name, str):
            raise mistake(f'an event has a name, as in emit("jump"), not {shown(name)}')
        place = None if at is None else place_of(at, "at")
        self._state.events.append(Event(name, place, data))

    def win(self, **results: float | str) -> None:
        """End the match as won. The results are shown to the player: `win(seconds=self.time)`."""
        self._finish("won", results)

    def lose(self, **results: float | str) -> None:
        """End the match as lost. Of two endings in one tick, the first stands."""
        self._finish("lost", results)

    def end(self, **results: float | str) -> None:
        """End the match with neither a win nor a loss, as when its time runs out."""
        self._finish("over", results)

    def stands_for(self) -> object:
        """What a hash covers of a reference to it."""
        return "the world"

    def hashed_state(self) -> dict[str, object]:
        """All that the match's future depends on, by part."""
        state, snapshot = self._state, Snapshot()
        store = state.store
        columns = {
            name: snapshot.of(column, f"the entities' {name}") if column.dtype.hasobject else column
            for name, column in store.live_columns().items()
        }
        own = attributes(self)
        return {
            "clock": (state.setup, state.ticks, state.held, state.outcome, state.results),
            "entities": (store.kinds, store.tag_sets, store.field_sets, store.added, columns),
            "attributes": {name: snapshot.of(own[name], f"self.{name}") for name in own},
            "timers": snapshot.of(state.timers.running, "the timers"),
            "random": state.streams,
            "saved": snapshot.of(state.saved, "self.saved"),
        } | ({"physics": snapshot.of(store.physics, "the physics")} if store.physics else {})

    def _finish(self, outcome: Outcome, results: dict[str, Any]) -> None:
        self._store.check_unlocked()
        plain = {name: figure(value) for name, value in results.items()}
        for name, value in plain.items():
            if not isinstance(value, str):
                as_number(value, f"the result {name}, if it is not text,")
        if self._state.outcome == "running":
            self._state.outcome, self._state.results = outcome, plain

    if not TYPE_CHECKING:  # a type checker that saw these would accept any attribute

        def __new__(cls, *arguments, **options):
            raise mistake(f"a Game makes its own worlds: give it {cls.__name__}, with no ()")

        def __getattr__(self, name):
            if name.startswith("_"):
                raise AttributeError(name)
            known = choices(name, [*attributes(self), *_public(type(self))], "names")
            raise mistake(f"{type(self).__name__} has no {name}. {known}", kind=MissingError)

        def __setattr__(self, name, value):
            if self._store.locked:
                raise mistake(only_rules_write(f"setting {name}"))
            if name in _RESERVED:
                raise mistake(f"every World has a {name} of its own: give yours another name")
            if name == "gravity":
                as_number(value, "gravity")
            check_hashable(value, f"self.{name}")
            object.__setattr__(self, name, value)

        def __delattr__(self, name):
            self._store.check_unlocked()
            object.__delattr__(self, name)


def _public(kind: type) -> list[str]:
    return [name for name in dir(kind) if name[0] != "_" and name not in _INTERNAL]


_INTERNAL = "stands_for", "hashed_state", "_state", "_store", "_timers"
_RESERVED = frozenset((*_public(World), *_INTERNAL)) - {"gravity"}


def blank(kind: type[World], state: State) -> World:
    """A world that has not started. A subclass needs no call to `super().__init__`."""
    world = object.__new__(kind)
    vars(world).update(_state=state, _store=state.store, _timers=state.timers)
    return world


def attributes(world: World) -> dict[str, Any]:
    """The maker's own."""
    return {name: value for name, value in vars(world).items() if name not in _INTERNAL}


def figure(value: Any) -> Any:
    """numpy's scalars as Python's, which JSON and msgpack take."""
    return value.item() if isinstance(value, np.generic) else value
