"""Lights that are entities. They cast no shadows."""

import math
from pathlib import Path

from fliperama.mesh.lamp import Lamp
from fliperama.mistakes import mistake
from fliperama.world.colors import ColorLike, as_color
from fliperama.world.kinds import Kind
from fliperama.world.shapes import Shape
from fliperama.world.vector import Vec3


class PointLight(Shape):
    """A light that shines all round, and fades to nothing at `range` meters.

    Its entity's `color` tints it, and its `scale` scales the range.
    """

    def __init__(self, color: ColorLike = "white", range: float = 8.0, brightness: float = 1.0):
        self._check(range=range, brightness=brightness)
        self._lamp = Lamp((0, 0, 0), as_color(color) * brightness, 1.0)
        self._range = range

    def _resolve(self, project: Path) -> tuple[Kind, Vec3]:
        kind = Kind(self._lamp, "light", (0, 0, 0), lamps=(self._lamp,))
        return kind, Vec3(self._range, self._range, self._range)


class SpotLight(PointLight):
    """A cone of light, `angle` degrees wide, along its entity's `forward`. `look_at` aims it."""

    def __init__(
        self,
        color: ColorLike = "white",
        range: float = 12.0,
        brightness: float = 1.0,
        angle: float = 50.0,
    ) -> None:
        super().__init__(color, range, brightness)
        self._check(angle=angle)
        if angle > 180:
            raise mistake(f"a SpotLight's angle is at most 180 degrees, not {angle:g}")
        half = math.radians(angle) / 2
        self._lamp = Lamp((0, 0, 0), self._lamp.color, 1.0, (0, -1, 0), (0.75 * half, half))
