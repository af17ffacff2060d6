"""The interface that each backend of the planar physics offers. Pure.

The world is a plane: X is right and Z is up, in metres. Angles are radians, anticlockwise as seen
from -Y. The floor is all of z = 0.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

SUBSTEP_SECONDS = 1 / 90
"""The fixed time that one physics substep simulates."""
LAYERS = 8
"""How many collision layers there are."""
WALLS = 0
"""The layer of the floor and the walls. Every other layer collides with it."""

TOUCHING = 0.02
"""Parts this near are in contact."""

# Thin limbs have so little inertia that an iterative solver lets them flail.
_LEAST_GYRATION_SQUARED = 0.03
_MAX_SPEED_FROM_IMPULSE = 10.0


@dataclass(frozen=True)
class Box:
    """A rectangular collision shape."""

    width: float
    height: float


@dataclass(frozen=True)
class Capsule:
    """A collision shape with round ends, upright at angle 0.

    `length` lies between the centres of its caps: 0 makes a ball.
    """

    radius: float
    length: float


@dataclass(frozen=True)
class Part:
    """One rigid piece of a body: its shape, its mass, and the hinge that holds it."""

    shape: Box | Capsule
    mass: float
    parent: int = -1
    """The index of the earlier part to which this one is hinged. The first part has none."""
    pivot: float = 0.0
    """How far the hinge is above the parent's centre, at angle 0."""
    offset: float = 0.0
    """How far this part's centre is above the hinge, at angle 0."""
    swing: float | None = None
    """How far the hinge turns each way, or None for all the way round."""

    @property
    def inertia(self) -> float:
        """The moment of inertia about its centre."""
        if isinstance(self.shape, Box):
            return self.mass * (self.shape.width**2 + self.shape.height**2) / 12
        gyration_squared = self.shape.length**2 / 12 + self.shape.radius**2 / 2
        return self.mass * max(gyration_squared, _LEAST_GYRATION_SQUARED)


BodyDef = tuple[Part, ...]
"""What a body is built from: its parts, depth first."""


class Pose(NamedTuple):
    """The position, angle and velocity of a part's centre. The angle may be off by whole turns."""

    x: float
    z: float
    angle: float
    vx: float = 0.0
    vz: float = 0.0
    spin: float = 0.0


@dataclass(frozen=True)
class PhysicsConfig:
    """A physics world's gravity, and which collision layers collide."""

    gravity: float
    """Downward, in metres a second squared."""
    collisions: tuple[tuple[int, int], ...]
    """The pairs of layers, from 1 to 7, that collide. Pair no jointed body's layer with itself."""

    def __post_init__(self) -> None:
        for first, second in self.collisions:
            check_layer(first)
            check_layer(second)


class Body(ABC):
    """A simulated object: one rigid part, or a tree of hinged parts.

    The public methods check their arguments, and a backend implements the private ones.
    """

    def __init__(self, parts: BodyDef) -> None:
        self._parts = parts
        self.removed = False

    def poses(self) -> list[Pose]:
        """Each part's position and velocity. Reading them never changes the simulation."""
        self._check_present()
        return self._poses()

    def drive(self, speeds: Sequence[float], torques: Sequence[float]) -> None:
        """Set each part's motor, until the next call, to seek a speed with a bounded torque.

        Each turns its part against the parent, and the first against the world. A body of one
        part has no motors.
        """
        self._check_present()
        if (count := len(self._parts)) == 1:
            raise TypeError("a body of one part has no motors")
        if not len(speeds) == len(torques) == count:
            raise ValueError(f"a body of {count} parts needs {count} speeds and {count} torques")
        self._drive(speeds, torques)

    def add_velocity(self, vx: float, vz: float, spin: float = 0.0) -> None:
        """Add this velocity to the whole body. `spin` turns it about its first part."""
        self._check_present()
        self._add_velocity(vx, vz, spin)

    def apply_impulse(self, part: int, impulse_x: float, impulse_z: float) -> None:
        """Apply an impulse, in newton-seconds, at the centre of the part with this index."""
        self._check_present()
        if not 0 <= part < len(self._parts):
            raise IndexError(f"a body of {len(self._parts)} parts has no part {part}")
        self._apply_impulse(part, impulse_x, impulse_z)

    def set_layer(self, layer: int, friction: float) -> None:
        """Move it to another collision layer, from 1 to 7, and set its friction."""
        self._check_present()
        check_layer(layer)
        self._set_layer(layer, friction)

    def remove(self) -> None:
        """Stop simulating it. Any later use raises."""
        self._check_present()
        self._remove()
        self.removed = True

    def _check_present(self) -> None:
        # A backend may have given its handle to another body.
        if self.removed:
            raise RuntimeError("this body has been removed from its world")

    @abstractmethod
    def _poses(self) -> list[Pose]: ...

    def _drive(self, speeds: Sequence[float], torques: Sequence[float]) -> None:
        """Called only for a body of several parts."""
        raise NotImplementedError

    @abstractmethod
    def _add_velocity(self, vx: float, vz: float, spin: float) -> None: ...

    @abstractmethod
    def _apply_impulse(self, part: int, impulse_x: float, impulse_z: float) -> None: ...

    @abstractmethod
    def _set_layer(self, layer: int, friction: float) -> None: ...

    @abstractmethod
    def _remove(self) -> None: ...


class RayHit(NamedTuple):
    """Where a ray first enters something."""

    share: float
    """How far along the ray, from 0 to 1."""
    x: float
    z: float
    normal_x: float
    normal_z: float
    body: Body | None
    """None for a wall or the floor."""
    part: int


class Contact(NamedTuple):
    """A watched body's first touch of another thing during a step."""

    body: Body
    part: int
    other: Body | None
    """None for the walls and the floor."""
    x: float
    z: float
    normal_x: float
    """The normal points the way that the watched body is pushed."""
    normal_z: float


class Wall(Protocol):
    """An immovable box in a physics world."""

    def remove(self) -> None:
        """Take it out of the world."""


class PhysicsWorld(Protocol):
    """A 2D rigid-body simulation, with a floor at z = 0.

    It is released when the last reference to it and to its bodies goes.
    """

    name: str
    """The backend's name."""

    def add_wall(self, x: float, z: float, box: Box) -> Wall:
        """Add an immovable box, centred on x, z."""

    def add_body(
        self, parts: BodyDef, x: float, z: float, angle: float, layer: int, friction: float
    ) -> Body:
        """Add a body at rest, with its first part at x, z, straight hinges and motors off."""

    def close(self) -> None:
        """Free its memory now, which is 37 MB in pybullet. It must not be used again."""

    def ray(
        self, start: tuple[float, float], end: tuple[float, float], layers: Collection[int]
    ) -> RayHit | None:
        """The first thing on a segment, of those in these layers. WALLS is one of them.

        It leaves a shape that it starts in unseen, and never changes the simulation.
        """

    def step(self, substeps: int, watched: Collection[Body] = ()) -> list[Contact]:
        """Simulate `substeps` times SUBSTEP_SECONDS, and list what the watched bodies touched.

        The solver's drift (stretched hinges, a box off the plane) is corrected once, at the end.
        """


def check_layer(layer: int) -> None:
    if not WALLS < layer < LAYERS:
        raise ValueError(f"a collision layer is from 1 to {LAYERS - 1}, not {layer}")


def layer_mask(layers: Collection[int]) -> int:
    mask = 0
    for layer in layers:
        if not WALLS <= layer < LAYERS:
            raise ValueError(f"a ray's layer is from {WALLS} to {LAYERS - 1}, not {layer}")
        mask |= 1 << layer
    return mask


def check_body(parts: BodyDef, layer: int) -> None:
    """Refuse what the backends would each make something different of."""
    check_layer(layer)
    if not parts or parts[0].parent != -1:
        raise ValueError("a body starts with a part that has no parent")
    for index, part in enumerate(parts):
        if index and not 0 <= part.parent < index:
            raise ValueError(f"part {index} needs an earlier part as its parent, not {part.parent}")
        if not part.mass > 0:
            raise ValueError(f"part {index} needs a mass above 0, not {part.mass}")


def check_substeps(substeps: int) -> None:
    if substeps < 0:
        raise ValueError(f"cannot step back in time: {substeps} substeps")


def forward_kinematics(
    parts: BodyDef, root: Pose, bends: Sequence[tuple[float, float]] | None = None
) -> list[Pose]:
    """Every part's pose, from the first's and each hinge's angle and speed (default: straight)."""
    poses, turns = [root], [(math.sin(root.angle), math.cos(root.angle))]
    for part, (bend, rate) in zip(parts[1:], bends or [(0.0, 0.0)] * (len(parts) - 1), strict=True):
        parent, pivot, offset = part.parent, part.pivot, part.offset
        (x, z, above, vx, vz, above_spin), (sine, cosine) = poses[parent], turns[parent]
        pivot_x, pivot_z = -pivot * sine, pivot * cosine
        angle, spin = above + bend, above_spin + rate
        sine, cosine = math.sin(angle), math.cos(angle)
        arm_x, arm_z = -offset * sine, offset * cosine
        turns.append((sine, cosine))
        vx, vz = vx - above_spin * pivot_z - spin * arm_z, vz + above_spin * pivot_x + spin * arm_x
        poses.append(Pose(x + pivot_x + arm_x, z + pivot_z + arm_z, angle, vx, vz, spin))
    return poses


def split_impulse(parts: BodyDef, part: int, impulse: float) -> tuple[float, float]:
    """Divide an impulse between the struck part and the whole body.

    Returns the part's share, and the speed that each newton-second gives the body. Too much on one
    part stretches Panda3D's hinges, and gains energy in pybullet's.
    """
    most = parts[part].mass * _MAX_SPEED_FROM_IMPULSE
    share = most / max(most, impulse)
    return share, (1 - share) / sum(each.mass for each in parts)


def hinge_gap(parts: BodyDef, poses: Sequence[Pose]) -> float:
    """How far apart the most stretched hinge has been pulled."""
    gaps = [0.0]
    for part, pose in zip(parts[1:], poses[1:], strict=True):
        above = poses[part.parent]
        dx = above.x - part.pivot * math.sin(above.angle) - part.offset * math.sin(pose.angle)
        dz = above.z + part.pivot * math.cos(above.angle) + part.offset * math.cos(pose.angle)
        gaps.append(math.hypot(dx - pose.x, dz - pose.z))
    return max(gaps)
