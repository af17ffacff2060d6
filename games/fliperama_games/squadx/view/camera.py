"""The camera behind the squad: low and wide in landscape, high and steep in portrait."""

import math

from fliperama import ui
from fliperama.render import PerspectiveCamera, Shake
from fliperama_games.squadx.rules.state import World

FIELD_OF_VIEW = 42.0

# Distance behind the squad's front, height, and pitch in degrees.
_WIDE, _TALL = (10.8, 6.6, 20.0), (10.0, 12.0, 33.5)
_DEEPEST_SQUAD = 4.5


class TrackCamera:
    def __init__(self) -> None:
        self.camera = PerspectiveCamera(FIELD_OF_VIEW, near=1.5, far=130)
        self.shake = Shake()
        self.reset()

    def reset(self) -> None:
        self._room: float | None = None
        self._x, self._depth = 0.0, _WIDE[0]

    def follow(self, world: World, x: float, y: float, dt: float, *, reduce_motion: bool) -> None:
        tall = min(1.0, max(0.0, (1.1 - self.camera.aspect) / 0.5))
        back, height, pitch = (a + (b - a) * tall for a, b in zip(_WIDE, _TALL, strict=True))
        depth = world.squad.formation.depth
        # It draws back as the squad lengthens, and for a boss, who needs headroom.
        room = max(min(1.0, depth / _DEEPEST_SQUAD), 1.0 * world.boss_in_view)
        self._room = room if self._room is None else ui.approach(self._room, room, 1.6, dt)
        back += (3.6 - 2.2 * tall) * self._room
        height += 1.7 * self._room
        pitch = math.radians(pitch)
        self._depth = back * math.cos(pitch) + height * math.sin(pitch)
        self._x = ui.approach(self._x, x * (0.22 - 0.1 * tall), 5, dt)
        dx, dy, dz = self.shake.advance(dt, reduce_motion=reduce_motion)
        x, y, z = self._x + dx, y - back + dy, height + dz
        self.camera.look((x, y, z), (x, y + 1, z - math.tan(pitch)))

    def track_units_across(self) -> float:
        """How much of the track the window's width spans, at the squad's front."""
        return (
            2 * self._depth * math.tan(math.radians(FIELD_OF_VIEW / 2)) * max(1, self.camera.aspect)
        )
