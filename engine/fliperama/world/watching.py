"""Gathers the contacts of the bodies that `on_contact` watches."""

from collections.abc import Mapping

from fliperama.physics.space import Space
from fliperama.world.contacts import Contact, Watch
from fliperama.world.member import Member
from fliperama.world.store import Store
from fliperama.world.vector import Vec3

Members = Mapping[int, Member]
"""By their entities' ids."""


def watched_members(watch: Watch, store: Store, members: Members) -> list[Member]:
    if isinstance(watch.who, str):
        numbers = store.table.id.take(store.rows(watch.who)).tolist()
    else:
        numbers = [watch.who.id]
    return [members[it] for it in numbers if it in members]


def contacts_of(
    watched: list[Member], space: Space, members: Members, driven: Members
) -> dict[tuple[int, int], Contact]:
    """Bullet has those of rigid bodies, and the rest are asked for."""
    wanted = {member.body: member for member in watched if member.body.home}
    touches = [(it, touch) for (it, _), touch in space.contacts.items() if it in wanted]
    for other in driven.values():
        for met, touch in other.character.touches.items() if other.character else ():
            seen = touch._replace(other=other.body, normal=-touch.normal)
            touches += [(other.body, touch), (met, seen)]
    triggers = space.groups.mask(lambda group: group.motion == "trigger")
    movers = space.groups.mask(lambda group: group.motion not in ("trigger", "static"))
    for body in wanted:
        mask = movers if body.motion == "trigger" else triggers
        if body.motion != "static" and not (mask := mask & body.meets).is_zero():
            found = space.around(body, mask, 0)
            touches += [(body, touch._replace(amount=0.0)) for touch in found]
    return {
        (body.number, other.number): Contact(
            wanted[body].entity,
            members[other.number].entity,
            Vec3(*point),
            Vec3(*normal),
            impulse,
        )
        for body, (other, point, normal, impulse) in reversed(touches)
        if body in wanted and other.home
    }
