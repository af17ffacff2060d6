"""The camera that follows the player, or looks through his eyes."""

import math

import numpy as np

from fliperama import ui
from fliperama.mesh import Vector
from fliperama.render import Camera
from fliperama.sim import Floats
from fliperama_games.horizonte.rules.obstacles import obstacles

EYE_HEIGHT = 1.7
DISTANCE = 6.8
WALL_MARGIN = 0.42
"""Less than the body's radius, so the head is always clear; more than the near plane's reach."""

_LOWEST, _HIGHEST = -0.9, 1.25
_AIM_ABOVE = 0.16  # of the distance: he stands below the middle, and the city fills the view
_FLOOR = 0.4


class FollowCamera:
    """At `heading` 0 it looks north; `elevation` looks down."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.first_person = False
        self.heading, self.elevation = 0.0, 0.24
        self.distance = DISTANCE
        self.eye: Vector = (0, 0, 0)
        self._height = 0.0
        walls = np.array(
            [
                box
                for box in obstacles()
                if box.top > 2.5 and min(box.east - box.west, box.north - box.south) > 2
            ]
        )
        self._low = np.array([walls[:, 0], walls[:, 1], 0 * walls[:, 0] - 9]) - WALL_MARGIN
        self._high = walls[:, 2:].T + WALL_MARGIN

    def turn(self, right: float, down: float) -> None:
        self.heading -= right
        self.elevation = min(_HIGHEST, max(_LOWEST, self.elevation + down))

    def swap_view(self) -> None:
        self.first_person = not self.first_person
        self.elevation = 0.0 if self.first_person else 0.24

    def swing_behind(self, heading: float, rate: float, dt: float) -> None:
        """Ease round to look the way that a model with this heading faces."""
        turn = math.remainder(heading + math.pi - self.heading, math.tau)
        self.heading += turn - ui.approach(turn, 0, rate, dt)

    def to_world(self, right: float, forward: float) -> tuple[float, float]:
        cosine, sine = math.cos(self.heading), math.sin(self.heading)
        return right * cosine - forward * sine, right * sine + forward * cosine

    def update(self, feet: Vector, dt: float) -> None:
        self._height = ui.approach(self._height, feet[2], 25 if self.first_person else 9, dt)
        head = np.array([feet[0], feet[1], self._height + EYE_HEIGHT])
        back = np.array([*self.to_world(0, -math.cos(self.elevation)), math.sin(self.elevation)])
        # It backs away gently, but comes forward at once: it is never inside a wall.
        eased = ui.approach(self.distance, DISTANCE, 4, dt)
        self.distance = 0.0 if self.first_person else min(eased, self._room(head, back))
        self.eye = x, y, z = tuple((head + back * self.distance).tolist())
        aim = head - back * 0.1 + (0, 0, _AIM_ABOVE * self.distance)
        self._camera.look((x, y, z), tuple(aim.tolist()))

    def _room(self, head: Floats, back: Floats) -> float:
        """How far the camera can back away from the head before it meets a wall or the ground."""
        along = np.where(np.abs(back) < 1e-9, 1e-9, back)[:, None]
        first, second = (self._low - head[:, None]) / along, (self._high - head[:, None]) / along
        enters, leaves = (
            np.minimum(first, second).max(axis=0),
            np.maximum(first, second).min(axis=0),
        )
        to_wall = np.maximum(enters, 0)[(enters < leaves) & (leaves > 0)].min(initial=DISTANCE)
        return float(min(to_wall, (head[2] - _FLOOR) / max(-back[2], 1e-9)))
