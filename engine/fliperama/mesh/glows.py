"""Soft white pictures for sprites and particles to tint: premultiplied RGBA, bottom row first."""

import numpy as np

from fliperama.arrays import Floats


def _coordinates(size: int) -> tuple[Floats, Floats]:
    """The x and y of every pixel, from -1 to 1."""
    x, y = np.meshgrid(np.linspace(-1, 1, size), np.linspace(-1, 1, size))
    return x, y


def _white(opacity: Floats) -> Floats:
    return np.repeat(np.clip(opacity, 0, 1)[..., None], 4, axis=2)


def glow(size: int) -> Floats:
    """A round glow that fades from the middle to the edge, `size` pixels square."""
    return _white(np.clip(1 - np.hypot(*_coordinates(size)), 0, 1) ** 2)


def dot(size: int) -> Floats:
    """A solid disc with a soft edge, `size` pixels square."""
    return _white((1 - np.hypot(*_coordinates(size))) * 5)


def ring(size: int, thickness: float = 0.07) -> Floats:
    """A thin circle, `size` pixels square. `thickness` is a share of its radius."""
    away = np.abs(np.hypot(*_coordinates(size)) - (0.97 - thickness / 2))
    return _white((thickness / 2 - away) * size / 2 + 0.5)


def sparkle(size: int) -> Floats:
    """A four-pointed glint, `size` pixels square."""
    x, y = _coordinates(size)
    return _white((1 - np.abs(x) ** 0.6 - np.abs(y) ** 0.6) * size / 10)
