"""Where the side camera looks: ahead of the hero, and further back the faster he moves."""

import math

from fliperama import ui
from fliperama.render import Shake
from fliperama_games.madstick.rules.state import World

RESTING, FASTEST, IN_AN_ARENA = 5.0, 5.9, 5.9
"""Half the height of the view, in metres."""
_LEAST_HALF_WIDTH = 8.6
_FLOOR_SHARE = 0.5  # of the half height, from the middle of the view down to the floor


class SideCamera:
    def __init__(self, world: World) -> None:
        self._world = world
        self.shake = Shake()
        self.half_height, self._lead, self._lift = RESTING, 2.0, 0.0

    def follow(
        self, x: float, z: float, aspect: float, dt: float, *, reduce_motion: bool
    ) -> tuple[float, float, float]:
        """Follow the hero at (x, z). Returns the view's centre and half its height."""
        world, hero = self._world, self._world.hero
        speed = min(1.0, math.hypot(hero.vx, hero.vz) / hero.kind.speed)
        wanted = max(RESTING + (FASTEST - RESTING) * speed, IN_AN_ARENA * world.course.fighting)
        self.half_height = ui.approach(self.half_height, wanted, 1.6, dt)
        # The lead ignores the aim, or the world would slide under the pointer that is aiming.
        lead = 3.0
        if enemies := [each.x - x for each in world.enemies if abs(each.x - x) < 16]:
            lead = min(4.0, max(-4.0, (min(*enemies, 0) + max(*enemies, 0)) / 2))
        self._lead = ui.approach(self._lead, lead, 1.8, dt)
        self._lift = ui.approach(self._lift, max(0.0, z - 2.9), 4, dt)
        half = self.half_height * max(1.0, _LEAST_HALF_WIDTH / RESTING / aspect)
        dx, _, dz = self.shake.advance(dt, reduce_motion=reduce_motion)
        return x + self._lead + dx, half * _FLOOR_SHARE + self._lift + dz, half
