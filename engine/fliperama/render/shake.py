"""A brief tremor for a camera."""

import math

from fliperama.mesh.transform import ORIGIN, Vector

_DECAY_RATE = 7.0


class Shake:
    """A camera shake that dies away within a second."""

    def __init__(self) -> None:
        self._strength = self._seconds = 0.0

    def hit(self, strength: float) -> None:
        """Start a shake whose first swing is `strength` world units. Hits do not add up."""
        self._strength = max(self._strength, strength)

    def advance(self, dt: float, *, reduce_motion: bool) -> Vector:
        """Return this frame's offset for the camera, which is zero if motion is reduced."""
        self._seconds += dt
        self._strength *= math.exp(-_DECAY_RATE * dt)
        if reduce_motion or self._strength < 1e-3:
            return ORIGIN
        x, y, z = (self._strength * math.sin(self._seconds * rate) for rate in (47, 31, 59))
        return x, y, z
