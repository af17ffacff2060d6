"""Adding entities, for a World and a View alike."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np

from fliperama.arrays import Array, Ints
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import Model
from fliperama.mistakes import mistake, shown
from fliperama.world import fields, materials
from fliperama.world.bodies import as_body, check_fields
from fliperama.world.body_entities import check_parent, handle_for
from fliperama.world.colors import as_color
from fliperama.world.columns import check_values, fitted
from fliperama.world.entity import Entity, as_switch, as_tags, own_entity, place_of
from fliperama.world.group import Group
from fliperama.world.kinds import Kind, kind_of_model
from fliperama.world.model_files import ModelFile
from fliperama.world.shapes import Shape
from fliperama.world.sprites import Sprite
from fliperama.world.store import NO_PARENT, Store, interned
from fliperama.world.vector import Vec3, as_factors, as_positive, as_vector

if TYPE_CHECKING:
    from fliperama.world.physics import Physics

Art: TypeAlias = Shape | str | PathLike[str] | Model | Mesh | Callable[[], Model | Mesh]
"""A shape, a file's name, a model, or a function that builds a model."""
Tags: TypeAlias = str | Iterable[str]

MOST_ENTITIES = 1_000_000
_MOST_REMEMBERED = 256


class Given(NamedTuple):
    """The arguments of `World.add`, before they are checked."""

    at: Any
    color: Any
    rotation: Any
    scale: Any
    height: Any
    parent: Any
    tag: Any
    visible: Any
    material: Any
    texture: Any
    shader: Any
    body: Any


def add_one(store: Store, art: Art, given: Given, own: Mapping[str, Any]) -> Entity:
    """`own` holds the maker's fields."""
    _check_room(store, 1)
    if isinstance(given.rotation, int | float):
        raise mistake(f"rotation is degrees about X, Y and Z: write (0, 0, {given.rotation})")
    columns = {
        "position": place_of(given.at, "at"),
        "rotation": as_vector(given.rotation, "rotation"),
        "scale": as_factors(given.scale, "scale"),
        "color": as_color(given.color),
    }
    values = {name: fields.checked(name, value) for name, value in own.items()}
    row = len(store.table)
    _append(store, art, 1, given, columns, values)
    for name, value in values.items():
        fields.write(store, name, row, value)
    entity: Entity = store.handles[row]
    return entity


def add_many(store: Store, art: Art, given: Given, own: Mapping[str, Any]) -> Group:
    """Like `add_one`, with a row of `at` for each entity."""
    try:
        count, _width = np.shape(given.at)
    except ValueError:
        raise mistake(
            f"add_many needs a row of x, y and z for each entity in at, not {shown(given.at)}"
        ) from None
    _check_room(store, count)
    like = np.empty((count, 3))
    columns = {
        "position": fitted(given.at, like, "position"),
        "rotation": fitted(given.rotation, like, "rotation"),
        "scale": fitted(given.scale, like, "scale"),
        "color": fitted(_colors(given.color), like, "color"),
    }
    for name, column in columns.items():
        check_values(name, column)
    each = {name: _one_each(name, value, count) for name, value in own.items()}
    samples = {name: values[0] if values else 0.0 for name, values in each.items()}
    start = len(store.table)
    ids = _append(store, art, count, given, columns, samples)
    for name, values in each.items():
        for row, value in enumerate(values, start):
            fields.write(store, name, row, value)
    return Group(store, ids=ids)


def _append(
    store: Store,
    art: Art,
    count: int,
    given: Given,
    columns: Mapping[str, Any],
    samples: Mapping[str, Any],
) -> Ints:
    store.check_unlocked()
    kind, stretch = resolve(store, art)
    if material := materials.resolved(store.project, given.material, given.texture, given.shader):
        kind = materials.dressed(kind, material)
    if given.height is not None:
        stretch *= as_positive(given.height, "height") / _height(kind, stretch)
    parent = given.parent
    parent_id = NO_PARENT if parent is None else own_entity(store, parent, "a parent").id
    visible, tags = as_switch(given.visible, "visible"), as_tags(given.tag)
    new = [name for name in samples if name not in store.field_is_int]
    body = None if given.body is None else as_body(given.body)
    handle = handle_for(body)
    if body:
        check_fields(body, samples)
    for name in samples if body else new:
        fields.check_name(name, handle._public | vars(Group).keys())
    if body:
        check_parent(body, parent)
        for scale in np.unique(np.reshape(columns["scale"], (-1, 3)), axis=0).tolist():
            physics_of(store).collider(body, kind, stretch, Vec3(*scale))
    for name in new:
        fields.declare(store, name, samples[name])
    names, start = tuple(samples), len(store.table)
    ids = store.table.add(
        count,
        **columns,
        visible=visible,
        kind=store.kind_number(kind),
        stretch=stretch,
        parent=parent_id,
        tags=interned(store.tag_sets, tags),
        fields=interned(store.field_sets, names),
    )
    store.handles += [handle(store, id_, row, names) for row, id_ in enumerate(ids.tolist(), start)]
    store.added += count
    store.has_children |= parent is not None
    store.resized()
    for entity in store.handles[start:] if body else ():
        store.physics.add(entity, body)
    return ids


def physics_of(store: Store) -> "Physics":
    if store.is_scenery:
        raise mistake("what a View adds is only seen. Add an entity with a body in the World")
    if store.physics is None:
        from fliperama.world.physics import Physics  # it loads Bullet

        store.physics = Physics(store, partial(resolve, store))
    physics: Physics = store.physics
    return physics


def _check_room(store: Store, count: int) -> None:
    if store.living + count > MOST_ENTITIES:
        raise mistake(f"a world holds at most {MOST_ENTITIES:,} entities")


def resolve(store: Store, art: Any) -> tuple[Kind, Vec3]:
    if isinstance(art, str | PathLike) and (suffix := Path(art).suffix.lower()):
        art = Sprite(art) if suffix in (".png", ".jpg", ".jpeg") else ModelFile(art)
    if isinstance(art, Sprite):
        return art._resolve(store.project, store.drawn_kind)
    if isinstance(art, Shape):
        return art._resolve(store.project)
    if isinstance(art, type) and issubclass(art, Shape):
        raise mistake(f"add takes a shape, not its class: write fl.{art.__name__}()")
    if not (isinstance(art, Model | Mesh) or callable(art)):
        raise mistake(
            f'add takes a shape such as fl.Box(1), a file such as "hero.glb", a model, or a '
            f"function that builds one, not {shown(art)}"
        )
    if art not in store.models:
        name, model = getattr(art, "__name__", "model"), art() if callable(art) else art
        if not isinstance(model, Model | Mesh):
            raise mistake(f"{name}() must return a Model or a Mesh, not {shown(model)}")
        if len(store.models) >= _MOST_REMEMBERED:
            store.models.clear()
        store.models[art] = kind_of_model(model, name if name.isidentifier() else "model")
    return store.models[art], Vec3(1, 1, 1)


def _height(kind: Kind, stretch: Vec3) -> float:
    axis = 1 if kind.flat else 2
    if not kind.half[axis]:
        raise mistake(f"a {kind.name} is flat, so it cannot be given a height")
    return 2 * kind.half[axis] * stretch[axis]


def _colors(value: Any) -> Any:
    if isinstance(value, str):
        return as_color(value)
    several = isinstance(value, list | tuple) and any(isinstance(each, str) for each in value)
    return [as_color(each) for each in value] if several else value


def _one_each(name: str, value: Any, count: int) -> list[Any]:
    """A list or an array has a value for each entity. Anything else is shared."""
    if not isinstance(value, list | np.ndarray):
        return [fields.checked(name, value)] * count
    if len(value) != count:
        raise mistake(f"{name} has {len(value)} values, but at has {count} rows")
    if isinstance(value, np.ndarray):
        rows: Array = value
        value = [as_vector(row, name) for row in rows.tolist()] if rows.ndim == 2 else rows.tolist()
    return [fields.checked(name, each) for each in value]
