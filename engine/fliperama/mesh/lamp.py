"""A point or a spot light."""

from dataclasses import dataclass

from fliperama.mesh.transform import Vector


@dataclass(frozen=True)
class Lamp:
    """A light that fades to nothing at `range` units. With a `direction` it is a spot."""

    position: Vector
    color: Vector
    """Red, green and blue, which may pass 1."""
    range: float
    direction: Vector | None = None
    angles: tuple[float, float] = (0.5, 0.6)
    """From a spot's axis, in radians: where it starts to fade, and where it ends."""
