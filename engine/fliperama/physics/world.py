"""The interface that every physics backend offers. Pure.

The world is a plane: X is right and Z is up, in metres. Angles are radians, anticlockwise as seen
from -Y. The floor is all of z = 0.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

SUBSTEP_SECONDS = 1 / 90
WALLS = 0
"""The layer of the floor and the walls. Every other layer collides with it."""

# Thin limbs have so little inertia that an iterative solver lets them flail.
_LEAST_GYRATION_SQUARED = 0.03
_MOST_SPEED_FROM_A_PUSH = 10.0


@dataclass(frozen=True)
class Box:
    width: float
    height: float


@dataclass(frozen=True)
class Capsule:
    """Upright at angle 0. `length` lies between the centres of its caps: 0 makes a ball."""

    radius: float
    length: float


@dataclass(frozen=True)
class Part:
    shape: Box | Capsule
    mass: float
    parent: int = -1
    """An earlier part, to which this one is hinged. The first part has none."""
    pivot: float = 0.0
    """How far the hinge is above the parent's centre, at angle 0."""
    offset: float = 0.0
    """How far this part's centre is above the hinge, at angle 0."""
    swing: float | None = None
    """How far the hinge turns each way, or None for all the way round."""

    @property
    def inertia(self) -> float:
        if isinstance(self.shape, Box):
            return self.mass * (self.shape.width**2 + self.shape.height**2) / 12
        gyration_squared = self.shape.length**2 / 12 + self.shape.radius**2 / 2
        return self.mass * max(gyration_squared, _LEAST_GYRATION_SQUARED)


Blueprint = tuple[Part, ...]


class Pose(NamedTuple):
    """Of a part's centre. The angle may be off by whole turns."""

    x: float
    z: float
    angle: float
    vx: float = 0.0
    vz: float = 0.0
    spin: float = 0.0


@dataclass(frozen=True)
class Laws:
    gravity: float
    collisions: tuple[tuple[int, int], ...]
    """The pairs of layers, from 1 to 7, that collide. Pair no jointed body's layer with itself."""


class Body(Protocol):
    """One part, or a tree of hinged parts."""

    def poses(self) -> list[Pose]:
        """One a part, as of the last step."""

    def drive(self, speeds: Sequence[float], torques: Sequence[float]) -> None:
        """Set a motor a part, until the next call: it seeks a turning speed with a bounded torque.

        Each turns its part against the parent, and the first against the world. A body of one
        part has no motors.
        """

    def shove(self, vx: float, vz: float, spin: float = 0.0) -> None:
        """Add this velocity to the whole body, turning it about its first part."""

    def push(self, part: int, impulse_x: float, impulse_z: float) -> None:
        """Strike one part at its centre, in newton-seconds."""

    def set_layer(self, layer: int, friction: float) -> None: ...

    def remove(self) -> None:
        """Stop simulating it. It must not be used again."""


class Wall(Protocol):
    def remove(self) -> None: ...


class PhysicsWorld(Protocol):
    """It is released when the last reference to it and to its bodies goes."""

    name: str

    def add_wall(self, x: float, z: float, box: Box) -> Wall:
        """An immovable box, centred on x, z."""

    def add_body(
        self, blueprint: Blueprint, x: float, z: float, angle: float, layer: int, friction: float
    ) -> Body:
        """At rest, with its first part at x, z, its hinges straight and its motors off."""

    def close(self) -> None:
        """Free its memory now, which is 37 MB in pybullet. It must not be used again."""

    def step(self, substeps: int) -> None:
        """Let this many times SUBSTEP_SECONDS pass."""


def assemble(
    blueprint: Blueprint, root: Pose, bends: Sequence[tuple[float, float]] | None = None
) -> list[Pose]:
    """Every part's pose, from the first's and each hinge's angle and speed (default: straight)."""
    poses, turns = [root], [(math.sin(root.angle), math.cos(root.angle))]
    for part, (bend, rate) in zip(
        blueprint[1:], bends or [(0.0, 0.0)] * (len(blueprint) - 1), strict=True
    ):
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


def split_push(blueprint: Blueprint, part: int, impulse: float) -> tuple[float, float]:
    """The share that the part takes, and the speed that each newton-second gives the whole body.

    Too much on one part stretches Panda3D's hinges, and gains energy in pybullet's.
    """
    most = blueprint[part].mass * _MOST_SPEED_FROM_A_PUSH
    share = most / max(most, impulse)
    return share, (1 - share) / sum(each.mass for each in blueprint)


def hinge_gap(blueprint: Blueprint, poses: Sequence[Pose]) -> float:
    """How far apart the most stretched hinge has been pulled."""
    gaps = [0.0]
    for part, pose in zip(blueprint[1:], poses[1:], strict=True):
        above = poses[part.parent]
        dx = above.x - part.pivot * math.sin(above.angle) - part.offset * math.sin(pose.angle)
        dz = above.z + part.pivot * math.cos(above.angle) + part.offset * math.cos(pose.angle)
        gaps.append(math.hypot(dx - pose.x, dz - pose.z))
    return max(gaps)
