"""Choosing a backend. Neither is imported until it is asked for."""

import platform
import sys
from importlib.util import find_spec
from typing import Literal, get_args

from fliperama.errors import UserError
from fliperama.physics.planar.world import PhysicsConfig, PhysicsWorld

Backend = Literal["pybullet", "panda"]
"""The name of a physics backend: pybullet, or the Bullet inside Panda3D."""
BACKENDS: tuple[Backend, ...] = get_args(Backend)
"""Every backend's name, installed or not."""


def is_installed(backend: Backend) -> bool:
    return backend == "panda" or find_spec("pybullet") is not None


def default_backend() -> Backend:
    """The backend to use when none is asked for: pybullet if it is installed."""
    return "pybullet" if is_installed("pybullet") else "panda"


def require_backend(backend: Backend) -> None:
    """Raise a `UserError` that says how to install the backend, if it is missing."""
    if not is_installed(backend):
        raise UserError(
            "pybullet is not installed. In the checkout, run: pip install '.[pybullet]' "
            "(it compiles once, for a few minutes). The backend 'panda' needs nothing more"
        )


def open_world(backend: Backend, config: PhysicsConfig) -> PhysicsWorld:
    """Create an empty physics world on this backend."""
    require_backend(backend)
    if backend == "pybullet":
        from fliperama.physics.planar.pybullet_world import PybulletWorld

        return PybulletWorld(config)
    from fliperama.physics.planar.panda_world import PandaWorld

    return PandaWorld(config)


def backend_build(backend: Backend) -> str:
    """The platform and library version of a backend. Bullet repeats itself only on one build."""
    require_backend(backend)
    if backend == "pybullet":
        from fliperama.physics.planar.pybullet_world import VERSION
    else:
        from fliperama.physics.bullet_world import VERSION
    return f"{sys.platform} {platform.machine()} {VERSION}"
