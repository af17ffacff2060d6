"""The grid of streets, and how a thing stands on it."""

import math
from dataclasses import dataclass
from typing import Any

BLOCK, STREET, PAVEMENT = 34, 12, 3.5
PITCH = BLOCK + STREET
BLOCKS = tuple(PITCH * n for n in range(-2, 3))
"""The middle of each block, on either axis."""
STREETS = tuple(PITCH * n + PITCH // 2 for n in range(-3, 3))
CITY_EDGE = STREETS[-1] + STREET // 2
KERB_HEIGHT = 0.15
LOT = BLOCK / 2 - PAVEMENT

PROMENADE_EDGE, SHORE = -133, -163
BUOYS = -203
LIMITS = (BUOYS - 1.5, -154, 220, 154)
"""The unseen walls to the west, south, east and north: past the buoys, and inside the cliffs."""

SIGNALLED_JUNCTION = (23, 23)

SOUTH, EAST, NORTH, WEST = range(4)
"""The way that a thing faces, in quarter turns."""

Point = tuple[float, float, float]


@dataclass(frozen=True)
class Thing:
    kind: str
    x: float
    y: float
    facing: int = SOUTH
    z: float = 0
    scale: float = 1

    @property
    def heading(self) -> float:
        return self.facing * math.pi / 2

    def to_world(self, right: float, back: float) -> tuple[float, float]:
        for _ in range(self.facing):
            right, back = -back, right
        return self.x + right, self.y + back

    def point(self, right: float, back: float, up: float = 0) -> Point:
        """A place in its model, in the world."""
        x, y = self.to_world(right, back)
        return round(x, 3), round(y, 3), round(self.z + up, 3)

    def holding(
        self, kind: str, right: float = 0, back: float = 0, facing: int = SOUTH, up: float = 0
    ) -> "Thing":
        """Another thing, placed and turned as in this one's model."""
        x, y, z = self.point(right, back, up)
        return Thing(kind, x, y, (self.facing + facing) % 4, z)


LANDMARKS = {
    (0, 0): "square",
    (0, PITCH): "town_hall",
    (PITCH, PITCH): "hospital",
    (-PITCH, -PITCH): "depot",
    (PITCH, -2 * PITCH): "pitch",
}


def on_road(x: Any, y: Any) -> Any:
    """Whether a place is on a road. It takes numbers or arrays."""
    between = ((x + BLOCK / 2) % PITCH > BLOCK) | ((y + BLOCK / 2) % PITCH > BLOCK)
    return between & (abs(x) < CITY_EDGE) & (abs(y) < CITY_EDGE)
