"""Handles to entities that have a body."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, cast

from fliperama.mistakes import mistake, shown
from fliperama.world.bodies import Body, Character, Rigid, Vehicle
from fliperama.world.entity import Entity, as_switch, as_tag, own_entity
from fliperama.world.vector import Vec3, VectorLike, as_number, as_positive, as_vector

if TYPE_CHECKING:
    from fliperama.physics import character, vehicle
    from fliperama.world.member import Member
    from fliperama.world.physics import Physics

_LARGEST = 1e9
_DEGREES = math.degrees(1)


class BodyEntity(Entity):
    """An entity with a body. Between two such, `touches` and `touching` use their true shapes."""

    __slots__ = ()

    @property
    def fallen(self) -> bool:
        """Whether it has left the world, and is no longer simulated. A new position undoes that."""
        return self._member.body.home is None

    @property
    def forward(self) -> Vec3:
        if self._store.has_children and self.parent:
            return super().forward
        # A match with bodies is tied to one kind of machine, so it may use the quicker sine.
        pitch, _lean, heading = map(math.radians, self.rotation)
        level = math.cos(pitch)
        return Vec3(math.sin(heading) * level, -math.cos(heading) * level, -math.sin(pitch))

    def touches(self, other: Entity) -> bool:
        """Whether the two are in contact. If the other has no body, as `Entity.touches`."""
        if not isinstance(own_entity(self._store, other, "what it touches"), BodyEntity):
            return super().touches(other)
        return other.id in self._physics.touching(self._member)

    def touching(self, tag: str | None = None) -> list[Entity]:
        physics, store = self._physics, self._store
        bodies = (physics.members[number].entity for number in physics.touching(self._member))
        found = [each for each in bodies if as_tag(tag) is None or tag in each.tags]
        if any(store.handles[row].id not in physics.members for row in store.rows(tag).tolist()):
            found += [each for each in super().touching(tag) if not isinstance(each, BodyEntity)]
        return sorted(found, key=hash)

    @property
    def _physics(self) -> Physics:
        return cast("Physics", self._store.physics)

    @property
    def _member(self) -> Member:
        self._living()
        return self._physics.members[self._id]

    def _changing(self) -> Member:
        """With its body where the rules have last put it."""
        self._store.check_unlocked()
        self._physics.flush()
        return self._member

    def _writable(self) -> int:
        row = super()._writable()
        self._physics.dirty[self._id] = None
        return row

    def _write(self, column: str, value: tuple[float, float, float]) -> None:
        if column == "scale" and tuple(value) != self.scale:
            if isinstance(self, CharacterEntity | VehicleEntity):
                raise mistake("a Character or a Vehicle keeps its scale: give it one in add")
            if min(value) <= 0:
                raise mistake(f"a body's scale must be above 0, not {shown(tuple(value))}")
        self._writable()
        super()._write(column, value)

    def _check_parent(self, parent: Entity | None) -> None:
        check_parent(self._member.given, parent)


class RigidEntity(BodyEntity):
    """An entity with a `Rigid` body. Setting its position or rotation puts it there at once."""

    __slots__ = ()

    @property
    def velocity(self) -> Vec3:
        """Meters a second."""
        return Vec3(*self._member.body.node.get_linear_velocity())

    @velocity.setter
    def velocity(self, value: VectorLike) -> None:
        self._woken().set_linear_velocity(_bounded(value, "velocity"))

    @property
    def spin(self) -> Vec3:
        """Degrees a second about the world's axes."""
        return Vec3(*self._member.body.node.get_angular_velocity()) * _DEGREES

    @spin.setter
    def spin(self, value: VectorLike) -> None:
        self._woken().set_angular_velocity(_bounded(value, "spin") / _DEGREES)

    @property
    def speed(self) -> float:
        """Meters a second."""
        return self.velocity.length

    @property
    def asleep(self) -> bool:
        """Whether it has come to rest. Whatever touches or pushes it wakes it."""
        return not self._member.body.node.is_active()

    def impulse(self, impulse: VectorLike, at: VectorLike | None = None) -> None:
        """Strike it with so many newton-seconds, at its middle or at a point in the world."""
        blow = _bounded(impulse, "the impulse")
        self._woken().apply_impulse(blow, self._lever(at))

    def force(self, force: VectorLike, at: VectorLike | None = None) -> None:
        """Push it with so many newtons through this tick, at its middle or at a point."""
        push = _bounded(force, "the force")
        self._physics.push(self._changing(), push, self._lever(at).cross(push))

    def torque(self, torque: VectorLike) -> None:
        """Twist it through this tick, with so many newton-meters about the world's axes."""
        self._physics.push(self._changing(), Vec3(), _bounded(torque, "the torque"))

    def _lever(self, at: VectorLike | None) -> Vec3:
        return Vec3() if at is None else as_vector(at, "at") - tuple(self._changing().body.center)

    def _woken(self) -> Any:
        self._physics.space.wake(body := self._changing().body)
        return body.node


class VehicleEntity(RigidEntity):
    """An entity with a `Vehicle` body."""

    __slots__ = ()

    def drive(self, throttle: float, steer: float = 0.0, *, handbrake: bool = False) -> None:
        """For this tick, each from -1 to 1. A negative throttle brakes, and then reverses.

        A positive `steer` turns right. The `handbrake` lets its tail slide.
        """
        self._store.check_unlocked()
        car = self._car
        car.throttle = min(max(as_number(throttle, "throttle"), -1), 1)
        car.steer = min(max(as_number(steer, "steer"), -1), 1)
        car.handbrake = as_switch(handbrake, "handbrake")

    def recover(self) -> None:
        """Put it back on its wheels where it is."""
        self._physics.recover(self._changing())

    @property
    def speed(self) -> float:
        """Meters a second forward, and negative in reverse."""
        return self._car.speed

    @property
    def slip(self) -> float:
        """Meters a second sideways, for skid marks and their sound."""
        return abs(self._car.slip)

    @property
    def grounded(self) -> bool:
        """Whether any wheel is on something."""
        return self._car.grounded

    @property
    def _car(self) -> vehicle.Vehicle:
        return cast("vehicle.Vehicle", self._member.vehicle)


class CharacterEntity(BodyEntity):
    """An entity with a `Character` body. Setting its position puts it there at once."""

    __slots__ = ()

    def walk(self, velocity: VectorLike) -> None:
        """Seek this level velocity in this tick. With no call, it comes to a stop."""
        x, y, _ = _bounded(velocity, "the velocity")
        self._walker(changing=True).wish.set(x, y, 0)

    def jump(self, speed: float = 8.0) -> None:
        """Leave the ground at so many meters a second.

        It still works just after a ledge, and waits a moment for a landing, so call it at a press.
        """
        self._walker(changing=True).jump(as_positive(speed, "a jump's speed"))

    def cut_jump(self) -> None:
        """End a jump's rise early. Call it when the key is released."""
        self._walker(changing=True).cut_jump()

    @property
    def velocity(self) -> Vec3:
        """Meters a second, apart from what carries it. Set it for a spring pad or a blow."""
        return Vec3(*self._walker().velocity)

    @velocity.setter
    def velocity(self, value: VectorLike) -> None:
        self._walker(changing=True).throw(_bounded(value, "velocity"))

    @property
    def speed(self) -> float:
        """The meters a second that it really covered over the ground."""
        return self._walker().speed

    @property
    def grounded(self) -> bool:
        """Whether it stands on something."""
        return self._walker().ground is not None

    @property
    def ground(self) -> Entity | None:
        """What it stands on."""
        ground = self._walker().ground
        member = ground and self._physics.members.get(ground.other.number)
        return member.entity if member else None

    @property
    def blocked(self) -> bool:
        """Whether something stopped most of its last step."""
        return self._walker().blocked

    @property
    def jumped(self) -> bool:
        """Whether it left the ground by a jump in the last tick."""
        return self._walker().jumped

    @property
    def landed(self) -> float:
        """How fast it came down, if it landed in the last tick, or else 0."""
        return self._walker().landed

    def _walker(self, *, changing: bool = False) -> character.Character:
        member = self._changing() if changing else self._member
        return cast("character.Character", member.character)


def handle_for(body: Body | None) -> type[Entity]:
    kinds = {Vehicle: VehicleEntity, Character: CharacterEntity, Rigid: RigidEntity}
    found = (handle for kind, handle in kinds.items() if isinstance(body, kind))
    return Entity if body is None else next(found, BodyEntity)


def check_parent(body: Body, parent: object) -> None:
    if parent is not None and body._motion in ("rigid", "character"):
        raise mistake(
            f"a {type(body).__name__} moves by itself, so it cannot have a parent. "
            "Use `join`, or make it fl.Kinematic()"
        )


def _bounded(value: VectorLike, what: str) -> Vec3:
    """Bullet's numbers are small enough for a larger one to overflow."""
    if (vector := as_vector(value, what)).length > _LARGEST:
        raise mistake(f"{what} must be under {_LARGEST:g}, not {shown(value)}")
    return vector
