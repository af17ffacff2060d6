"""Setups for this machine, and the worlds that they start. No `physics` means the default."""

from fliperama import UserError
from fliperama.physics import Backend, backend_build, default_backend, open_world
from fliperama_games.madstick.rules import step
from fliperama_games.madstick.rules.balance import PHYSICS
from fliperama_games.madstick.rules.commands import Mode, Setup
from fliperama_games.madstick.rules.state import World


def _setup(seed: int, level: int, mode: Mode, physics: Backend | None) -> Setup:
    backend = physics or default_backend()
    return Setup(seed, backend, backend_build(backend), level, mode)


def level_setup(seed: int, level: int, physics: Backend | None = None) -> Setup:
    return _setup(seed, level, "level", physics)


def endless_setup(seed: int, physics: Backend | None = None) -> Setup:
    return _setup(seed, 1, "endless", physics)


def benchmark_setup(seed: int = 1, physics: Backend | None = None) -> Setup:
    """12 ragdolls and 30 props, all simulated, from the first tick for a minute."""
    return _setup(seed, 1, "brawl", physics)


def create_world(setup: Setup) -> World:
    if setup.platform != (here := backend_build(setup.physics)):
        raise UserError(
            f"this match was recorded on {setup.platform}, and this is {here}. "
            "Bullet repeats a match only on the build that played it"
        )
    return step.create(setup, open_world(setup.physics, PHYSICS))
