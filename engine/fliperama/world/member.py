"""An entity with its body."""

from dataclasses import dataclass

from fliperama.physics import bodies
from fliperama.physics.character import Character
from fliperama.physics.vehicle import Vehicle
from fliperama.world.bodies import Body
from fliperama.world.entity import Entity
from fliperama.world.vector import Vec3

Pose = tuple[float, ...]
"""Position, rotation and scale in the world."""


@dataclass(eq=False)
class Member:
    entity: Entity
    given: Body
    body: bodies.Body
    pose: Pose | None
    """As the body last took it. A rigid body's is None: it keeps changing."""
    scale: Vec3
    character: Character | None = None
    vehicle: Vehicle | None = None
