"""Named layers as Bullet's 32 collision groups."""

from collections.abc import Callable
from typing import NamedTuple

from panda3d import bullet
from panda3d.core import BitMask32

from fliperama.errors import UserError
from fliperama.physics.bodies import Matter, Motion

_MOST = 32


class Group(NamedTuple):
    motion: Motion
    layer: str
    ignores: tuple[str, ...]

    def meets(self, other: "Group") -> bool:
        return self.layer not in other.ignores and other.layer not in self.ignores


class Groups:
    """Bodies that move alike and meet the same others share a group."""

    def __init__(self, world: bullet.BulletWorld) -> None:
        self._world = world
        self._groups: list[Group] = []
        self._met: list[BitMask32] = []
        self.solid = BitMask32()
        """All but triggers."""
        self.rigid = self.static = BitMask32()

    def bits_of(self, matter: Matter) -> tuple[BitMask32, BitMask32]:
        """Its group's bit, and a mask of the groups that it meets, which stays current."""
        group = Group(matter.motion, matter.layer, matter.ignores)
        if group not in self._groups:
            self._add(group)
        number = self._groups.index(group)
        return BitMask32.bit(number), self._met[number]

    def mask(self, wanted: Callable[[Group], bool]) -> BitMask32:
        return BitMask32(sum(1 << n for n, group in enumerate(self._groups) if wanted(group)))

    def _add(self, group: Group) -> None:
        if (number := len(self._groups)) == _MOST:
            raise UserError(f"a world has at most {_MOST} mixes of body, layer and ignored layers")
        self._groups.append(group)
        self._met.append(BitMask32())
        self.solid = self.mask(lambda each: each.motion != "trigger")
        self.rigid = self.mask(lambda each: each.motion == "rigid")
        self.static = self.mask(lambda each: each.motion == "static")
        for other_number, other in enumerate(self._groups):
            if group.meets(other):
                self._met[number].set_bit(other_number)
                self._met[other_number].set_bit(number)
                simulated = "rigid" in (group.motion, other.motion)
                self._world.set_group_collision_flag(number, other_number, simulated)
