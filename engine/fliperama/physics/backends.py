"""Choosing a backend. Neither is imported until it is asked for."""

import platform
import sys
from importlib.util import find_spec
from typing import Literal, get_args

from fliperama.errors import UserError
from fliperama.physics.world import Laws, PhysicsWorld

Backend = Literal["pybullet", "panda"]
BACKENDS: tuple[Backend, ...] = get_args(Backend)


def is_installed(backend: Backend) -> bool:
    return backend == "panda" or find_spec("pybullet") is not None


def default_backend() -> Backend:
    return "pybullet" if is_installed("pybullet") else "panda"


def require(backend: Backend) -> None:
    if not is_installed(backend):
        raise UserError(
            "pybullet is not installed. In the checkout, run: pip install '.[pybullet]' "
            "(it compiles once, for a few minutes). The backend 'panda' needs nothing more"
        )


def open_world(backend: Backend, laws: Laws) -> PhysicsWorld:
    require(backend)
    if backend == "pybullet":
        from fliperama.physics.pybullet_world import PybulletWorld

        return PybulletWorld(laws)
    from fliperama.physics.panda_world import PandaWorld

    return PandaWorld(laws)


def build_of(backend: Backend) -> str:
    """Names the platform and the library's version. Bullet repeats itself only on one build."""
    require(backend)
    if backend == "pybullet":
        from fliperama.physics.pybullet_world import VERSION
    else:
        from fliperama.physics.panda_world import VERSION
    return f"{sys.platform} {platform.machine()} {VERSION}"
