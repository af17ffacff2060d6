"""What bodies meet, and what rays do."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from fliperama.world.entity import Entity
from fliperama.world.vector import Vec3


@dataclass(frozen=True)
class Hit:
    """The first body on a ray or a sweep. `normal` points out of it."""

    entity: Entity
    point: Vec3
    normal: Vec3
    distance: float


@dataclass(frozen=True)
class Contact:
    """`entity` has met `other`, or left it.

    `normal` points out of the other, and `impulse` is the blow in newton-seconds.
    """

    entity: Entity
    other: Entity
    point: Vec3
    normal: Vec3
    impulse: float


Handler = Callable[[Contact], object]


@dataclass
class Watch:
    """One call of `World.on_contact`."""

    who: Entity | str
    begin: Handler | None
    end: Handler | None
    current: dict[tuple[int, int], Contact] = field(default_factory=dict)

    def report(self, now: dict[tuple[int, int], Contact]) -> None:
        """Endings and then beginnings, each in the order of the entities' ids."""
        before, self.current = self.current, now
        for pair in sorted(before.keys() - now.keys()):
            if self.end and before[pair].entity:
                self.end(before[pair])
        for pair in sorted(now.keys() - before.keys()):
            if self.begin and now[pair].entity and now[pair].other:
                self.begin(now[pair])
