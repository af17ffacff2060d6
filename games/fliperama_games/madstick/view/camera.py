"""Where the side camera looks: at the hero, the ground under him and the enemies near him."""

import math
from typing import NamedTuple

from fliperama import ui
from fliperama.render import Shake
from fliperama_games.madstick.rules.state import Figure, World
from fliperama_games.madstick.rules.terrain import floor_under

CLOSEST, RESTING, FASTEST, WIDEST, CLOSE_UP = 4.1, 4.7, 5.3, 5.6, 2.9
"""Half the height of the view, in metres."""
_TALLEST, _UNDER_THE_HUD = 6.3, 0.6
"""For enemies on a top floor: the most half height, and the share of it that the HUD leaves."""
_LEAST_ASPECT = 1.72
_FIGHTING_RANGE, _MARGIN = 14.0, 2.2
_WATCHED_SECONDS = 1.0
"""For how long a thrown body is kept in the picture."""
_FLOOR, _FLOOR_OVER_THUMBS = 0.56, 0.3
"""Of the half height, from the middle of the view down to the floor."""
_HEADROOM, _LEEWAY = 0.52, 0.62
"""The shares of the half height and half width within which the hero's head is kept."""


class Framing(NamedTuple):
    """What the picture must leave room for."""

    aspect: float
    thumbs: bool = False
    """Touch controls cover the bottom of the window."""
    card: bool = False
    """The result covers the right of the window, or in portrait its top."""
    subject: Figure | None = None
    """The body in close-up."""


class SideCamera:
    def __init__(self, world: World) -> None:
        self._world = world
        self.shake = Shake()
        self.half_height, self._lead, self._ground = RESTING, 2.0, 0.0
        self._floor, self._focus, self._spot = _FLOOR, 0.0, (0.0, 0.0)

    def follow(
        self, x: float, z: float, framing: Framing, dt: float, *, reduce_motion: bool
    ) -> tuple[float, float, float]:
        """Follow the hero at (x, z). Returns the view's centre and half its height."""
        world, aspect = self._world, framing.aspect
        stretch = max(1.0, _LEAST_ASPECT / aspect)
        fighting = () if framing.card else world.enemies
        near = [each for each in fighting if abs(each.x - x) < _FIGHTING_RANGE or each.kind.boss]
        thrown = [
            each
            for each in world.figures.values()
            if 0 < each.dead_for < _WATCHED_SECONDS and abs(each.x - x) < _FIGHTING_RANGE + 4
        ]
        wanted, lead = self._width_for(x, near + thrown, aspect * stretch)
        floor = _FLOOR_OVER_THUMBS if framing.thumbs else _FLOOR
        if framing.card:
            wanted, lead = CLOSEST, 0.66 * CLOSEST * aspect * (aspect > 1)
            floor = _FLOOR if aspect > 1 else 0.88
        self._floor = ui.approach(self._floor, floor, 4, dt)

        # The higher he is over the fight, the further back the camera goes to hold both.
        ground = min([floor_under(world, x, z), *(e.z - 1 for e in near if e.grounded)])
        self._ground = min(ui.approach(self._ground, max(0.0, ground), 3, dt), max(0.0, z - 0.5))
        needed = (z + 0.9 - self._ground) / (self._floor + _HEADROOM) / stretch
        highest = max((each.z + 1 for each in near if each.grounded), default=0.0)
        holds_them = (highest - self._ground) / (self._floor + _UNDER_THE_HUD) / stretch
        wanted = max(wanted, min(_TALLEST, holds_them))
        self.half_height = ui.approach(self.half_height, max(wanted, needed), 2.2, dt)
        if needed > self.half_height:
            self.half_height = ui.approach(self.half_height, needed, 9, dt)
        half = self.half_height * stretch
        # The lead ignores the aim, or the world would slide under the pointer that is aiming.
        most = math.inf if framing.card else _LEEWAY * half * aspect
        self._lead = min(max(ui.approach(self._lead, lead, 2.8, dt), -most), most)
        across = x + self._lead
        up = max(self._ground + half * self._floor, z + 0.9 - half * _HEADROOM)

        if subject := framing.subject:
            self._spot = subject.x, max(subject.z, self._ground + 1.2)
        self._focus = ui.approach(self._focus, subject is not None, 7 if subject else 5, dt)
        across += (self._spot[0] - across) * self._focus
        up += (self._spot[1] - up) * self._focus
        half += (CLOSE_UP * stretch - half) * self._focus
        dx, _, dz = self.shake.advance(dt, reduce_motion=reduce_motion)
        return across + dx, up + dz, half

    def _width_for(self, x: float, near: list[Figure], aspect: float) -> tuple[float, float]:
        """The half height that holds the fight, and how far its middle is from the hero."""
        if not near:
            hero = self._world.hero
            speed = min(1.0, math.hypot(hero.vx, hero.vz) / hero.kind.speed)
            return RESTING + (FASTEST - RESTING) * speed, 0.0 if self._world.arena else 3.0
        offsets = [0.0, *(each.x - x for each in near)]
        left, right = min(offsets), max(offsets)
        return min(WIDEST, max(CLOSEST, ((right - left) / 2 + _MARGIN) / aspect)), (
            left + right
        ) / 2
