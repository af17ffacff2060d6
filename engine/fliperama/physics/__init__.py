"""Planar rigid bodies and ragdolls. Bodies in three dimensions are reached through `fl.World`."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.physics.backends import (
        BACKENDS,
        Backend,
        backend_build,
        default_backend,
        open_world,
        require_backend,
    )
    from fliperama.physics.planar.world import (
        WALLS,
        Body,
        Box,
        Capsule,
        Contact,
        Part,
        PhysicsConfig,
        PhysicsWorld,
        Pose,
        RayHit,
        Wall,
        forward_kinematics,
    )
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "BACKENDS",
    "WALLS",
    "Backend",
    "Body",
    "Box",
    "Capsule",
    "Contact",
    "Part",
    "PhysicsConfig",
    "PhysicsWorld",
    "Pose",
    "RayHit",
    "Wall",
    "backend_build",
    "default_backend",
    "forward_kinematics",
    "open_world",
    "require_backend",
]
