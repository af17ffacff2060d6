"""The enemies. The more there are, the fewer of them get the finer model."""

import math

import numpy as np

from fliperama.sim import Interpolator
from fliperama_games.squadx.rules.balance import SHOOTER_RELOAD_TICKS
from fliperama_games.squadx.rules.content import BRUTE, SHOOTER
from fliperama_games.squadx.rules.events import EnemiesFell
from fliperama_games.squadx.rules.state import Gait, World
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.fallen import Fallen
from fliperama_games.squadx.view.figures import Figures, instances
from fliperama_games.squadx.view.frame import Frame

_SIZE = 1.12
_GIRTH = np.array([0.8 if kind == BRUTE else 1.0 for kind in range(len(cast.ENEMIES))])
"""A brute is drawn narrower than he is built, or he would hide the lanes beside his own."""
_THRONG = 130
_MODELS = *cast.ENEMIES, *cast.FAR_ENEMIES, *cast.BURIED_ENEMIES
# By (light models, a throng in sight): how many of the nearest have the full model, and how many
# at least the far one. No row uses all three, which would take too many draw calls.
_DETAIL = {
    (False, False): (math.inf, math.inf),
    (False, True): (0, math.inf),
    (True, False): (36, math.inf),
    (True, True): (0, 36),
}
_STRIDES_A_SECOND = np.array([1 / model.clips[0].seconds for model in cast.ENEMIES])
_SHOOT = cast.ENEMIES[SHOOTER].clip_index("shoot")


class HordeView:
    def __init__(self, figures: Figures, world: World) -> None:
        self._figures, self._enemies = figures, world.enemies
        self._motion = Interpolator()
        self._fallen = Fallen(0.0, 0.9)
        self.capture()

    def capture(self) -> None:
        self._motion.capture(self._enemies.id, self._enemies.x, self._enemies.y)

    def fell(self, event: EnemiesFell) -> None:
        self._fallen.add(event.kinds, event.x, event.y, _SIZE)

    def draw(self, frame: Frame) -> None:
        enemies = self._enemies
        x, y = self._motion.blend(frame.alpha)
        rows = np.flatnonzero(y < frame.horizon)
        throng = len(rows) > _THRONG
        models = cast.FAR_ENEMIES if throng or frame.light else cast.ENEMIES
        self._fallen.draw(
            self._figures,
            models,
            frame.dt,
            30 if frame.light else 90,
            reduce_motion=frame.reduce_motion,
        )
        if not len(rows):
            return
        rows = rows[np.argsort(y[rows], kind="stable")]  # near ones first, to hide the rest
        detail = np.searchsorted(_DETAIL[frame.light, throng], np.arange(len(rows)), side="right")
        group = enemies.kind[rows] + len(cast.ENEMIES) * detail

        ids, gait = enemies.id[rows], enemies.gait[rows]
        quirk = ids * 0.618 % 1
        waiting, aiming = gait == Gait.WAITING, gait == Gait.AIMING
        pace = _STRIDES_A_SECOND[enemies.kind[rows]] * np.where(waiting, 0.4, 1)
        reloading = (ids * 7 + frame.world.tick + frame.alpha) / SHOOTER_RELOAD_TICKS
        phase = np.where(aiming, reloading, frame.seconds * pace + quirk) % 1
        struck = frame.each_struck(enemies.hit_tick[rows])
        size = _SIZE * (0.95 + 0.1 * quirk)
        crouch = 0.35 * waiting * (frame.world.course.level.trait == "ambush")
        wide, tall = (
            size * _GIRTH[enemies.kind[rows]] * (1 + 0.2 * struck),
            size * (1 - 0.18 * struck - crouch),
        )
        x, y = x[rows] + 0.3 * (quirk - 0.5), y[rows]  # out of file, so that they read as a mob
        heading = np.clip((frame.x - x) / np.maximum(y - frame.y, 3), -0.6, 0.6) + 0.4 * (
            quirk - 0.5
        )
        clip, flash = _SHOOT * aiming, struck * (0 if frame.reduce_motion else 0.8)
        poses = instances(
            (x, y, 0), (wide, wide, tall), heading=heading, clip=clip, phase=phase, flash=flash
        )
        self._figures.put_mixed(_MODELS, group, poses)
