"""The methods of a `World` that ask about its bodies, or join them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from fliperama.mistakes import check_takes, mistake, shown
from fliperama.world import spawning
from fliperama.world.contacts import Handler, Hit, Watch
from fliperama.world.entity import Entity, own_entity, place_of
from fliperama.world.joints import Joint, JointKind
from fliperama.world.snapshot import check_hashable
from fliperama.world.store import Store
from fliperama.world.vector import Vec3, VectorLike, as_positive, as_vector

if TYPE_CHECKING:
    from panda3d.core import BitMask32

    from fliperama.physics.bodies import Touch
    from fliperama.physics.colliders import Collider
    from fliperama.world.member import Member
    from fliperama.world.physics import Physics

Ignored = Entity | Iterable[Entity]
Layers = str | Iterable[str] | None


class HasBodies:
    """Rays, sweeps and overlaps meet solid bodies only, or with `layer` any body of that layer."""

    _store: Store

    def ray(
        self,
        origin: Entity | VectorLike,
        direction: VectorLike,
        distance: float = 1000.0,
        *,
        ignore: Ignored = (),
        layer: Layers = None,
    ) -> Hit | None:
        """The first body on a line, or None. One that starts from an entity passes through it."""
        start, far = place_of(origin, "the origin"), as_positive(distance, "distance")
        end = start + _direction(direction) * far
        with self._asking(origin, ignore, layer) as (physics, mask):
            return _hit(physics, physics.space.ray(start, end, mask), far)

    def sweep(
        self,
        shape: spawning.Art,
        origin: Entity | VectorLike,
        direction: VectorLike,
        distance: float = 100.0,
        *,
        rotation: VectorLike = (0, 0, 0),
        ignore: Ignored = (),
        layer: Layers = None,
    ) -> Hit | None:
        """Like `ray`, for a shape such as `fl.Sphere(0.5)`. Its distance is how far that got."""
        far = as_positive(distance, "distance")
        with self._asking(origin, ignore, layer) as (physics, mask):
            collider, start = _placed(physics, shape, origin, rotation)
            end = start.set_pos(Vec3(*start.get_pos()) + _direction(direction) * far)
            return _hit(physics, physics.space.sweep(collider.shape, start, end, mask), far)

    def overlap(
        self,
        shape: spawning.Art,
        at: Entity | VectorLike,
        *,
        rotation: VectorLike = (0, 0, 0),
        layer: Layers = None,
    ) -> list[Entity]:
        """The entities whose bodies reach into a shape, oldest first."""
        with self._asking(None, (), layer) as (physics, mask):
            found = physics.space.within(*_placed(physics, shape, at, rotation), mask)
            return [physics.members[touch.other.number].entity for touch in found]

    def on_contact(
        self, who: Entity | str, begin: Handler | None = None, end: Handler | None = None
    ) -> None:
        """Call a function with a `Contact` when an entity, or any of a tag, meets or leaves a body.

        They are called after the tick's physics, in the order of the entities' ids.
        """
        self._store.check_unlocked()
        if not isinstance(who, str):
            self._member_of(who, "who is watched")
        if not (begin or end) or not all(each is None or callable(each) for each in (begin, end)):
            raise mistake('on_contact takes functions, as in on_contact("coin", self.collect)')
        for handler in filter(None, (begin, end)):
            check_takes(handler, [1], "one Contact, which has `entity` and `other`")
        check_hashable(watch := Watch(who, begin, end), "a contact's function")
        spawning.physics_of(self._store).watches.append(watch)

    def join(
        self, entity: Entity, other: Entity | None, kind: JointKind, *, breaks_at: float = math.inf
    ) -> Joint:
        """Join a rigid body to another body, or with None to the world.

        It breaks under so many newtons. Unless it is a `Spring`, the two no longer collide.
        """
        from fliperama.physics.joints import Link

        self._store.check_unlocked()
        if not isinstance(kind, JointKind):
            raise mistake(f"a joint is like fl.Hinge(at=(0, 0, 1)), not {shown(kind)}")
        first = self._member_of(entity, "what is joined").body
        second = None if other is None else self._member_of(other, "what it is joined to").body
        if first.motion != "rigid" or first is second:
            raise mistake("join takes an entity with a Rigid body first, and then another or None")
        if second and second.motion in ("character", "trigger"):
            raise mistake("nothing can be joined to a Character or a Trigger: give it a parent")
        physics = spawning.physics_of(self._store)
        physics.flush(children=True)
        strength = breaks_at if breaks_at == math.inf else as_positive(breaks_at, "breaks_at")
        kind._build(link := Link(physics.space, first, second, strength))
        physics.links.append(link)
        physics.joints_made += 1
        return Joint(self._store, link, kind, physics.joints_made)

    def _member_of(self, entity: object, what: str) -> Member:
        own, physics = own_entity(self._store, entity, what), self._store.physics
        if physics is None or own.id not in physics.members:
            raise mistake(f"{what} needs a body, as in add(..., body=fl.Rigid())")
        member: Member = physics.members[own.id]
        return member

    @contextmanager
    def _asking(
        self, origin: object, ignore: Ignored, layer: Layers
    ) -> Iterator[tuple[Physics, BitMask32]]:
        if (physics := self._store.physics) is None:
            raise mistake("only bodies can be hit, and there is none: add(..., body=fl.Static())")
        physics.flush(children=True)
        groups = physics.space.groups
        names = [layer] if isinstance(layer, str) else list(layer or ())
        if not all(isinstance(name, str) for name in names):
            raise mistake(f'a layer is a name, such as "debris", not {shown(layer)}')
        mask = groups.solid if layer is None else groups.mask(lambda group: group.layer in names)
        passed = [origin, *([ignore] if isinstance(ignore, Entity) else ignore)]
        members = (physics.members.get(it.id) for it in passed if isinstance(it, Entity))
        hidden = [member.body for member in members if member]
        physics.space.hide(hidden)
        try:
            yield physics, mask
        finally:
            physics.space.hide(hidden, hidden=False)


def _direction(value: VectorLike) -> Vec3:
    if not (direction := as_vector(value, "the direction").normalized()):
        raise mistake("the direction cannot be 0")
    return direction


def _placed(physics: Physics, shape: Any, at: Any, degrees: VectorLike) -> tuple[Collider, Any]:
    from fliperama.physics.colliders import transform_of
    from fliperama.world.fitting import fitted

    kind, stretch = spawning.resolve(physics.store, shape)
    if (collider := fitted(kind, stretch, None, "rigid")).is_hollow:
        raise mistake("a Terrain cannot be swept or overlapped")
    origin = transform_of(place_of(at, "the place"), as_vector(degrees, "rotation"))
    return collider, origin.compose(transform_of(collider.center, (0, 0, 0)))


def _hit(physics: Physics, touch: Touch | None, far: float) -> Hit | None:
    if touch is None:
        return None
    entity = physics.members[touch.other.number].entity
    return Hit(entity, Vec3(*touch.point), Vec3(*touch.normal), touch.amount * far)
