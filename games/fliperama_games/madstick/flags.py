"""Readers for the values of Mad Stick's flags."""

from fliperama.app.flags import level_range, one_level
from fliperama.physics.backends import BACKENDS, Backend, require
from fliperama_games.madstick.rules.commands import LAST_LEVEL

parse_level, parse_levels = one_level(LAST_LEVEL), level_range(LAST_LEVEL)


def parse_backend(text: str) -> Backend:
    for backend in BACKENDS:
        if text.strip().lower() in (backend, f"{backend}3d"):
            require(backend)
            return backend
    raise ValueError(f"{text!r} is not a physics backend. Valid choices: {', '.join(BACKENDS)}")
