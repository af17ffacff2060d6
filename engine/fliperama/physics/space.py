"""Bodies in three dimensions, on the Bullet inside Panda3D."""

from collections.abc import Callable, Collection, Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
from panda3d import bullet
from panda3d.core import BitMask32, PandaNode, PTA_LVecBase3f, Quat, TransformState, Vec3

from fliperama.arrays import Floats, Ints
from fliperama.physics.bodies import SETTLING_TICKS, Body, Matter, Touch
from fliperama.physics.bullet_world import new_world
from fliperama.physics.colliders import TOUCHING, Collider
from fliperama.physics.contacts import Contacts, collect, touching
from fliperama.physics.dormant import StaticGrid
from fliperama.physics.groups import Groups
from fliperama.sim.clock import TICK_RATE

SUBSTEPS = 2
SUBSTEP = float(np.float32(1 / 60))

_ITERATIONS = 10
_STATICS_ALWAYS_HELD, _MOST_STATICS_HELD = 64, 400
_NOTHING = BitMask32()


class Moved(NamedTuple):
    """The rigid bodies that a step has moved."""

    numbers: Ints
    positions: Floats
    degrees: Floats


class Space:
    """Only one of its Bullet worlds is stepped. The other holds what is merely asked about:
    triggers, and static bodies that no rigid one is near.
    """

    def __init__(self) -> None:
        self.world, self._aside = new_world(_ITERATIONS), new_world(1)
        self.world.set_force_update_all_aabbs(False)
        # Bullet reports poses from a step ago, less the time that it has in hand.
        self.world.do_physics(SUBSTEP * 0.999, 1, SUBSTEP)
        self.groups = Groups(self.world)
        self.gravity = 0.0
        self.rigid: list[Body] = []
        self.actors: list[Callable[[], object]] = []
        """Each is called before every substep."""
        self.springs: list[Callable[[], object]] = []
        """Likewise, but they do not keep the world from resting."""
        self.forces: list[tuple[Body, Vec3, Vec3]] = []
        """For the next step: a force and a torque."""
        self.watched: Collection[int] = ()
        """The numbers of the bodies whose contacts are collected."""
        self.contacts: Contacts = {}
        self.stirred = False
        """Whether anything was added or moved by hand since it was last set to False."""
        self._bodies: dict[PandaNode, Body] = {}
        self._grid, self._held, self._statics = StaticGrid(), dict[Body, None](), 0
        self._goals: dict[Body, TransformState] = {}
        self._awake: list[bool] = []
        self._restless, self._steps, self._hollows = False, 0, 0

    def add(self, number: int, collider: Collider, matter: Matter, at: TransformState) -> Body:
        body = Body(number, collider, matter)
        body.group, body.meets = self.groups.bits_of(matter)
        body.node.set_into_collide_mask(body.group)
        self.enter(body, at)
        return body

    def enter(self, body: Body, at: TransformState) -> None:
        """Put in one that is new, or has left."""
        kinematic = body.motion == "kinematic"
        body.node.set_kinematic(False)  # or it would take its place only in the next step
        body.node.set_transform(body.centered(at))
        body.node.set_kinematic(kinematic)
        self._bodies[body.node] = body
        self._statics += body.motion == "static"
        self._hollows += body.collider.is_hollow
        dormant = body.motion == "static" and self._statics > _STATICS_ALWAYS_HELD
        if dormant := dormant and self._grid.takes(body):
            self._grid.add(body)
        self._house(body, self._aside if dormant or body.motion == "trigger" else self.world)
        if body.motion == "rigid":
            body.node.set_gravity(Vec3(0, 0, -self.gravity * body.matter.gravity))
            self.rigid.append(body)
            self._awake.append(True)
            self.wake(body)
        elif body.motion != "trigger" and self._steps:
            self.wake_around(body)
        self.stirred |= body.motion != "trigger"

    def leave(self, body: Body) -> None:
        if body.home is None:
            return
        if body.motion != "trigger":
            self.wake_around(body)
            self.stirred = True
        if body.motion == "rigid":
            del self._awake[place := self.rigid.index(body)], self.rigid[place]
        self._statics -= body.motion == "static"
        self._hollows -= body.collider.is_hollow
        self._grid.discard(body)
        self._held.pop(body, None)
        self._goals.pop(body, None)
        self._house(body, None)
        del self._bodies[body.node]
        if self.contacts:
            self.contacts = {pair: it for pair, it in self.contacts.items() if body not in pair}

    def move(self, body: Body, at: TransformState) -> None:
        """A kinematic body goes there during the next step, and any other is there at once."""
        if body.motion == "kinematic" and body.home:
            self._goals[body] = body.centered(at)
        elif body.motion == "character" and body.home:
            body.node.set_transform(body.centered(at))
            self._house(body, self.world)  # a query would use its old bounds until the next step
        else:
            self.leave(body)
            self.enter(body, at)

    def set_gravity(self, gravity: float) -> None:
        if gravity != self.gravity:
            self.gravity = gravity
            for body in self.rigid:
                body.node.set_gravity(Vec3(0, 0, -gravity * body.matter.gravity))
                self.wake(body)

    def wake(self, body: Body) -> None:
        if body.motion == "rigid":
            body.wake()
            self._restless = True

    def wake_around(self, body: Body) -> None:
        """Bullet leaves a sleeper in mid-air when what it lay on goes."""
        if self.rigid and body.collider.is_hollow:
            for each in self.rigid:
                self.wake(each)
        elif self.rigid:
            for touch in self.around(body, body.meets & self.groups.rigid, 2 * TOUCHING):
                self.wake(touch.other)

    def step(self) -> Moved | None:
        """Simulate a tick. None if there was nothing to simulate."""
        if not (self._restless or self._goals or self.actors):
            return None
        self._hold_statics_near()
        starts = {body: body.node.get_transform() for body in self._goals}
        self.stirred |= bool(starts)
        fast = self._fast_compounds()
        runs = SUBSTEPS if starts or fast or self.actors or self.springs or self.watched else 1
        contacts: Contacts = {}
        awake = (body for body in self.rigid if body.node.is_active() and not body.collider.parts)
        centers = {body: body.node.get_transform() for body in awake} if self._hollows else {}
        for run in range(1, runs + 1):
            for body, goal in self._goals.items():
                body.node.set_transform(_between(starts[body], goal, run / runs))
            for body, force, torque in self.forces:
                body.node.apply_central_force(force)
                body.node.apply_torque(torque)
            for act in (*self.actors, *self.springs):
                act()
            for body in fast:
                self._stop_short(body)
            self.world.do_physics(SUBSTEP * SUBSTEPS / runs, SUBSTEPS // runs, SUBSTEP)
            if self.watched:
                collect(self.world, self._bodies, self.watched, contacts)
        for body, before in centers.items():
            self._undo_crossing(body, before)
        self.contacts, self.forces, self._goals = contacts, [], {}
        self._steps += 1
        moved = self._read()
        self._restless |= bool(starts)  # one more step, in which their speeds fall to 0
        TransformState.garbage_collect()  # with no window, nothing else would
        return moved

    def ray(self, start: Any, end: Any, mask: BitMask32) -> Touch | None:
        return self._nearest([it.ray_test_closest(start, end, mask) for it in self._worlds()])

    def sweep(
        self, shape: bullet.BulletShape, start: TransformState, end: TransformState, mask: BitMask32
    ) -> Touch | None:
        worlds = self._worlds()
        return self._nearest([it.sweep_test_closest(shape, start, end, mask) for it in worlds])

    def overlaps(self, node: Any, mask: BitMask32, gap: float = 0.0) -> list[Touch]:
        """The bodies that a node is in or within `gap` of, by their numbers."""
        found = (
            it for world in self._worlds() for it in touching(world, self._bodies, node, mask, gap)
        )
        return sorted(found, key=lambda touch: touch.other.number)

    def within(
        self, collider: Collider, at: TransformState, mask: BitMask32, gap: float = 0.0
    ) -> list[Touch]:
        collider.add_to(node := bullet.BulletRigidBodyNode(""))
        node.set_transform(at)
        return self.overlaps(node, mask, gap)

    def around(self, body: Body, mask: BitMask32, gap: float) -> list[Touch]:
        """The others that a body is in, or within `gap` of."""
        collider = body.collider
        if collider.form not in ("box", "compound"):
            return self.overlaps(body.node, mask, gap)
        # A copy stands in, also because Bullet does not compare two boxes that are both asleep.
        found = self.within(collider.padded if gap else collider, body.node.get_transform(), mask)
        return [touch for touch in found if touch.other is not body]

    def is_moving(self, body: Body) -> bool:
        """Whether a kinematic one has somewhere to go in the next step."""
        return body in self._goals

    @staticmethod
    def hide(bodies: Sequence[Body], *, hidden: bool = True) -> None:
        """From rays and sweeps. Show them again before the next step."""
        for body in bodies:
            body.node.set_into_collide_mask(_NOTHING if hidden else body.group)

    def _worlds(self) -> tuple[bullet.BulletWorld, ...]:
        return (self.world, self._aside) if self._aside.get_num_rigid_bodies() else (self.world,)

    def _house(self, body: Body, home: bullet.BulletWorld | None) -> None:
        if body.home:
            body.home.remove(body.node)
        body.home = home
        if home:
            home.attach(body.node)

    def _hold_statics_near(self) -> None:
        if not self._grid:
            return
        if len(self._held) > _MOST_STATICS_HELD and self._steps % TICK_RATE == 0:
            needed = self._grid.near(self.rigid, SUBSTEP * SUBSTEPS)
            for body in [each for each in self._held if each not in needed]:
                self._house(body, self._aside)
                del self._held[body]
        awake = (body for body in self.rigid if body.node.is_active())
        for body in self._grid.near(awake, SUBSTEP * SUBSTEPS):
            if body not in self._held:
                self._house(body, self.world)
                self._held[body] = None

    def _fast_compounds(self) -> list[Body]:
        """Bullet sweeps only a body of one shape."""
        compounds = (body for body in self.rigid if body.collider.parts)
        return [
            body
            for body in compounds
            if body.node.get_linear_velocity().length() * SUBSTEP > body.core / 2
        ]

    def _stop_short(self, body: Body) -> None:
        """Slow it so that this substep ends with it just touching what lies ahead."""
        node, solid = body.node, self.solid_mask(body)
        start, velocity = node.get_transform(), node.get_linear_velocity()
        self.hide([body])
        for part, place in body.collider.parts:
            at = start.compose(place)
            ahead = at.set_pos(at.get_pos() + velocity * SUBSTEP)
            if hit := self.sweep(part.shape, at, ahead, solid):
                excess = -velocity.dot(hit.normal) * (1 - hit.amount) - body.core / 2 / SUBSTEP
                velocity += hit.normal * max(excess, 0)
        self.hide([body], hidden=False)
        node.set_linear_velocity(velocity)

    def _undo_crossing(self, body: Body, before: TransformState) -> None:
        """A heavy blow can press a body through a mesh, which has no thickness to push back."""
        node = body.node
        at, mask = node.get_transform(), body.meets & self.groups.static
        if (hit := self.ray(before.get_pos(), at.get_pos(), mask)) and hit.other.collider.is_hollow:
            node.set_transform(at.set_pos(hit.point + hit.normal * body.core))
            velocity = node.get_linear_velocity()
            node.set_linear_velocity(velocity - hit.normal * min(velocity.dot(hit.normal), 0))

    def solid_mask(self, body: Body) -> BitMask32:
        """Of what stops this body."""
        return body.meets & self.groups.solid

    def _read(self) -> Moved:
        nodes = [body.node for body in self.rigid]
        awake = list(map(bullet.BulletRigidBodyNode.is_active, nodes))
        changed = awake if all(awake) else list(map(max, awake, self._awake))
        self._awake, self._restless = awake, any(awake)
        self._settle()
        bodies = list(compress(self.rigid, changed))
        places = [it.origin if it.to_origin else it.node.get_transform() for it in bodies]
        both = [*map(TransformState.get_pos, places), *map(TransformState.get_hpr, places)]
        values = np.array(PTA_LVecBase3f(both), float) if both else np.empty((0, 3))
        numbers = np.array([body.number for body in bodies], np.int64)
        return Moved(numbers, values[: len(bodies)], values[len(bodies) :, [1, 2, 0]])

    def _settle(self) -> None:
        turn = slice(self._steps % SETTLING_TICKS, None, SETTLING_TICKS)
        checked = list(compress(self.rigid[turn], self._awake[turn]))
        for body in checked:
            body.settle()
        # A pile sleeps only as a whole, and in a large one some crate is always creeping.
        if len(checked) > 3 and sum(body.settled for body in checked) > 0.85 * len(checked):
            for body in compress(self.rigid, self._awake):
                if not body.settled:
                    body.hurry()

    def _nearest(self, results: list[Any]) -> Touch | None:
        hit = results[0]
        if len(results) > 1:
            hit = min(results, key=lambda it: it.hit_fraction if it.has_hit() else 2)
        if not hit.has_hit():
            return None
        normal = hit.hit_normal.normalized()
        return Touch(self._bodies[hit.node], hit.hit_pos, normal, hit.hit_fraction)


def _between(start: TransformState, end: TransformState, share: float) -> TransformState:
    if share == 1:
        return end
    before, after = start.get_norm_quat(), end.get_norm_quat()
    turn = Quat(before * (1 - share) + after * (share if before.dot(after) > 0 else -share))
    turn.normalize()
    place = start.get_pos() * (1 - share) + end.get_pos() * share
    return TransformState.make_pos_quat_scale(place, turn, Vec3(1))
