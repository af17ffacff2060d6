"""A handle to one row of the entity table."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import Any, ClassVar

import numpy as np

from fliperama.mistakes import GameError, Line, MissingError, choices, makers_line, mistake, shown
from fliperama.world import fields, markers, rotation
from fliperama.world.colors import ColorLike, as_color
from fliperama.world.kinds import Kind
from fliperama.world.markers import Marker
from fliperama.world.store import NO_PARENT, Placement, Store, interned
from fliperama.world.vector import Vec3, VectorLike, as_factors, as_number, as_vector
from fliperama.world.volumes import overlapping

_new, _set = tuple.__new__, object.__setattr__
_OF_BODIES = {
    **dict.fromkeys(("velocity", "impulse", "force", "torque"), "Rigid"),
    **dict.fromkeys(("walk", "jump", "grounded"), "Character"),
    "drive": "Vehicle",
}


class Entity:
    """One thing in a world, as `World.add` returns it. Its own fields are attributes too.

    Lengths are meters and angles degrees. Position, rotation and scale are measured from its
    parent, if it has one. Once it is removed it is false, and using it is an error.
    """

    __slots__ = ("_id", "_names", "_removed_at", "_row", "_store")
    _id: int
    _names: tuple[str, ...]
    _removed_at: Line | None
    _row: int
    _store: Store
    _setters: ClassVar[dict[str, Any]]
    _public: ClassVar[frozenset[str]]

    def __init_subclass__(cls) -> None:
        _list_members(cls)

    def __init__(self, store: Store, number: int, row: int, names: tuple[str, ...]) -> None:
        _set(self, "_store", store)
        _set(self, "_id", number)
        _set(self, "_row", row)
        _set(self, "_names", names)

    @property
    def id(self) -> int:
        """A number that no other entity of this world ever has."""
        return self._id

    @property
    def alive(self) -> bool:
        """False once it has been removed."""
        return self._row >= 0

    @property
    def position(self) -> Vec3:
        """Where it is. A jump of over 4 m in a tick is drawn as a jump, not as motion."""
        return self._read("position")

    @position.setter
    def position(self, value: VectorLike) -> None:
        self._write("position", value if type(value) is Vec3 else as_vector(value, "position"))

    @property
    def x(self) -> float:
        """Its position to the right."""
        return self._read("position")[0]

    @x.setter
    def x(self, value: float) -> None:
        self._store.cells["position"][3 * self._writable()] = as_number(value, "x")

    @property
    def y(self) -> float:
        """Its position away from the camera, or in 2D up the screen."""
        return self._read("position")[1]

    @y.setter
    def y(self, value: float) -> None:
        self._store.cells["position"][3 * self._writable() + 1] = as_number(value, "y")

    @property
    def z(self) -> float:
        """Its height. In 2D, a higher one is drawn in front."""
        return self._read("position")[2]

    @z.setter
    def z(self, value: float) -> None:
        self._store.cells["position"][3 * self._writable() + 2] = as_number(value, "z")

    @property
    def rotation(self) -> Vec3:
        """Degrees about X (nodding), Y (leaning) and Z (turning left). Sprites use only Z."""
        return self._read("rotation")

    @rotation.setter
    def rotation(self, value: VectorLike) -> None:
        self._write("rotation", as_vector(value, "rotation"))

    @property
    def scale(self) -> Vec3:
        """How many times its shape's size it is. One number sets all three axes."""
        return self._read("scale")

    @scale.setter
    def scale(self, value: float | VectorLike) -> None:
        self._write("scale", as_factors(value, "scale"))

    @property
    def color(self) -> Vec3:
        """Red, green and blue from 0 to 1. It may be set by a name or a code."""
        return self._read("color")

    @color.setter
    def color(self, value: ColorLike) -> None:
        self._write("color", as_color(value))

    @property
    def visible(self) -> bool:
        """Whether it and its children are drawn, and can be pointed at."""
        return bool(self._store.table.visible[self._living()])

    @visible.setter
    def visible(self, value: bool) -> None:
        self._store.table.visible[self._writable()] = as_switch(value, "visible")

    @property
    def tags(self) -> tuple[str, ...]:
        """The names under which `World.all` finds it."""
        return self._store.tag_sets[self._store.table.tags.item(self._living())]

    @tags.setter
    def tags(self, value: str | Iterable[str]) -> None:
        store = self._store
        store.table.tags[self._writable()] = interned(store.tag_sets, as_tags(value))
        store.changed()

    @property
    def parent(self) -> Entity | None:
        """The entity that it moves and is removed with. A new one leaves it where it is."""
        table = self._store.table
        row = int(table.rows_of(table.parent[self._living()]))
        return None if row < 0 else self._handles([row])[0]

    @parent.setter
    def parent(self, parent: Entity | None) -> None:
        store, row, placed = self._store, self._writable(), self._placed()
        self._check_parent(parent)
        above = parent = None if parent is None else own_entity(store, parent, "a parent")
        while above is not None:
            if above is self:
                raise mistake(f"{self} cannot be its own parent, or its child's child")
            above = above.parent
        position, angles, scale = _outside(placed, parent._placed()) if parent else placed
        self.position, self.rotation, self.scale = position[0], angles[0], scale[0]
        store.table.parent[row] = parent.id if parent else NO_PARENT
        store.has_children |= parent is not None
        store.changed()

    @property
    def children(self) -> list[Entity]:
        """The entities whose parent it is."""
        return self._handles(self._store.children_of(self._living()).tolist())

    @property
    def world_position(self) -> Vec3:
        """Where it is in the world, through all its parents."""
        if self._store.table.parent[self._living()] == NO_PARENT:
            return self.position
        return Vec3(*self._placed().position[0].tolist())

    @property
    def forward(self) -> Vec3:
        """The direction that its front faces. Unturned, that is -Y: toward the camera."""
        return -Vec3(*rotation.matrices(self._placed().rotation)[0, :, 1].tolist())

    def turn(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> None:
        """Add these degrees to its rotation."""
        a, b, c = self._read("rotation")
        try:
            self._write("rotation", (a + x, b + y, c + z))
        except TypeError:
            raise mistake(f"turn takes degrees, as in turn(z=90), not {shown((x, y, z))}") from None

    def rotate(self, axis: VectorLike, degrees: float) -> None:
        """Turn it about any axis, whichever way it already lies: a ball rolls so."""
        if direction := as_vector(axis, "the axis").normalized():
            now = np.array([self.rotation])
            turn = rotation.about(np.array(direction), as_number(degrees, "the angle"))
            self.rotation = rotation.angles(rotation.combined(turn, rotation.matrices(now)), now)[0]

    def face(self, direction: VectorLike) -> None:
        """Turn its front to a direction. A zero one, as from an idle stick, changes nothing."""
        if way := as_vector(direction, "the direction"):
            ahead = np.array([way])
            if parent := self.parent:
                ahead = rotation.turned(_unturning(parent._placed()), ahead)
            self.rotation = rotation.nearest(rotation.facing(ahead)[0], self.rotation)

    def look_at(self, target: Entity | VectorLike) -> None:
        """Turn its front to an entity or a point."""
        self.face(place_of(target, "the target") - self.world_position)

    def toward(self, target: Entity | VectorLike) -> Vec3:
        """The level direction to an entity or a point, with length 1, or 0 if it is there."""
        x, y, _ = place_of(target, "the target") - self.world_position
        return Vec3(x, y).normalized()

    def distance_to(self, target: Entity | VectorLike) -> float:
        """How far its position is from another's, or from a point."""
        return (place_of(target, "the target") - self.world_position).length

    def touches(self, other: Entity) -> bool:
        """Whether the two overlap. Balls and capsules are round, and all else is a box."""
        others = np.array([own_entity(self._store, other, "what it touches")._row])
        return bool(len(overlapping(self._store, self._living(), others)))

    def touching(self, tag: str | None = None) -> list[Entity]:
        """The entities with this tag, or of any, that it `touches`."""
        others = self._store.rows(as_tag(tag))
        return self._handles(overlapping(self._store, self._living(), others).tolist())

    def marker(self, name: str) -> Marker:
        """Where an object of its file stands in the world, such as an Empty from Blender."""
        return markers.marker(self._store, self._living(), name)

    def markers(self, name: str | None = None) -> list[Marker]:
        """Every object of its file with this name and any number, as in coin.001, or all."""
        return markers.markers(self._store, self._living(), name)

    def remove(self) -> None:
        """Take it and its children out of the world. It is safe in mid-loop, and a second time."""
        if self._row >= 0:
            self._store.remove([self._row], makers_line(sys._getframe(1)))

    def stands_for(self) -> object:
        """What a hash covers of a reference to it."""
        return "entity", self._id

    hashed_state = stands_for

    def __bool__(self) -> bool:
        return self._row >= 0

    def __hash__(self) -> int:
        return self._id  # not its address, which would order a set differently in each run

    def __repr__(self) -> str:
        if not self:
            return f"<entity {self._id}, removed>"
        return f"<entity {self._id}: {', '.join(self.tags) or self._kind.name}>"

    def __getattr__(self, name: str) -> Any:
        if name[0] == "_" or name not in self._names:
            raise self._no_field(name)
        return fields.read(self._store, name, self._living())

    def __setattr__(self, name: str, value: Any) -> None:
        if setter := self._setters.get(name):
            setter(self, value)
        elif name in self._names:
            fields.write(self._store, name, self._writable(), fields.checked(name, value))
        elif name in self._public:
            raise mistake(f"an entity's {name} cannot be set")
        else:
            raise self._no_field(name)

    def _check_parent(self, parent: Entity | None) -> None:
        """Any parent will do here. An entity with a body overrides this, to refuse some."""

    def _no_field(self, name: str) -> AttributeError | GameError:
        if name.startswith("_"):  # as copy and numpy ask for
            return AttributeError(name)
        known = choices(name, (*self._names, *sorted(self._public)), "names")
        remedy = f"A field of your own starts in add, as in `add(..., {name}=0)`"
        if body := _OF_BODIES.get(name):
            remedy = f"An entity with `body=fl.{body}()` has one. {remedy}"
        elif name in ("mass", "friction", "bounce"):
            remedy = f"A body's is given once, as in `body=fl.Rigid({name}=…)`"
        elif name in ("play", "animate", "animation"):
            remedy = 'A view plays its clips, as in `self.animate(world.hero, "run")`'
        return mistake(f"{self} has no {name}. {known} {remedy}", kind=MissingError)

    def _read(self, column: str) -> Vec3:
        first = 3 * (self._row if self._row >= 0 else self._living())
        cells = self._store.cells[column]
        return _new(Vec3, (cells[first], cells[first + 1], cells[first + 2]))

    def _write(self, column: str, value: tuple[float, float, float]) -> None:
        x, y, z = value
        if (x + y + z) * 0 != 0:
            as_vector(value, column)
        store = self._store
        first = 3 * (self._row if self._row >= 0 and not store.locked else self._writable())
        cells = store.cells[column]
        cells[first], cells[first + 1], cells[first + 2] = x, y, z

    def _living(self) -> int:
        if self._row < 0:
            where = f" at {self._removed_at}" if self._removed_at else ""
            raise mistake(f"entity {self._id} was removed{where}. Ask `if entity.alive` first")
        return self._row

    def _writable(self) -> int:
        self._store.check_unlocked()
        return self._living()

    @property
    def _kind(self) -> Kind:
        kind: Kind = self._store.kinds[self._store.table.kind[self._living()]]
        return kind

    def _placed(self) -> Placement:
        return self._store.placed(np.array([self._living()]))

    def _handles(self, rows: list[int]) -> list[Entity]:
        return [self._store.handles[row] for row in rows]

    def _move_to(self, row: int) -> None:
        _set(self, "_row", row)

    def _die(self, line: Line | None) -> None:
        _set(self, "_row", -1)
        _set(self, "_removed_at", line)


def _list_members(kind: type[Entity]) -> None:
    members = {name: getattr(kind, name) for name in dir(kind) if name[0] != "_"}
    kind._public = frozenset(members) - {"stands_for", "hashed_state"}
    kind._setters = {name: it.fset for name, it in members.items() if isinstance(it, property)}


_list_members(Entity)


def place_of(target: Entity | VectorLike, what: str) -> Vec3:
    return target.world_position if isinstance(target, Entity) else as_vector(target, what)


def as_entity(value: object, what: str) -> Entity:
    if not isinstance(value, Entity):
        raise mistake(f"{what} must be an entity, as add returns, not {shown(value)}")
    value._living()
    return value


def own_entity(store: Store, value: object, what: str) -> Entity:
    if (entity := as_entity(value, what))._store is not store:
        raise mistake(f"{what} must be of the same World or View. For the world's, use on=")
    return entity


def as_switch(value: object, what: str) -> bool:
    if not isinstance(value, int | np.bool_):
        raise mistake(f"{what} is True or False, not {shown(value)}")
    return bool(value)


def as_tag(value: object) -> str | None:
    if value is not None and not isinstance(value, str):
        raise mistake(f'a tag is a string, such as "coin", not {shown(value)}')
    return value


def as_tags(value: Any) -> tuple[str, ...]:
    several = isinstance(value, tuple | list | set | frozenset)
    return tuple(sorted(set(filter(None, map(as_tag, value if several else [value])))))


def _unturning(placed: Placement) -> Any:
    return rotation.inverse(rotation.matrices(placed.rotation))


def _outside(placed: Placement, parent: Placement) -> Placement:
    """The opposite of `Placement.within`."""
    if not parent.scale.all():
        raise mistake("an entity whose scale is 0 cannot become a parent")
    back = _unturning(parent)
    turns = rotation.combined(back, rotation.matrices(placed.rotation))
    return Placement(
        rotation.turned(back, placed.position - parent.position) / parent.scale,
        rotation.angles(turns, placed.rotation - parent.rotation),
        placed.scale / parent.scale,
    )
