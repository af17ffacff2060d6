"""The boss: its moves in step with the rules' phases, its shield, and its fall."""

import math

from fliperama import ui
from fliperama.mesh import Model, faded, rgb
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.state import Boss
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.effects import FURY, SMALL_BLAST, Effects
from fliperama_games.squadx.view.figures import Figures
from fliperama_games.squadx.view.frame import Frame
from fliperama_games.squadx.view.style import HOSTILE, SAFE
from fliperama_games.squadx.view.warnings import lay_strip
from fliperama_models.squadx.bosses import SCALE

_SHIELD, _SHIELD_HEIGHT = rgb(0xC45CFF), 3.2
_FALL_SECONDS = 2.0
_EMBER_SECONDS = 0.09


class BossView:
    def __init__(self, figures: Figures, effects: Effects, boss: Boss, model: Model) -> None:
        self._figures, self._effects, self._boss, self._model = figures, effects, boss, model
        figures.crowd(model)
        self._dead_seconds = self._idle_seconds = self._ember_due = self._gap_x = self._shield = 0.0

    def draw(self, frame: Frame) -> None:
        boss = self._boss
        if boss.y - 3 > frame.horizon:
            return
        move, phase = self._move(frame)
        clip = self._model.clip_index(move)
        # Under steady fire a flash for each hit would leave it white, so it throbs instead.
        throb = (
            frame.struck(boss.hit_tick) * (0.5 + 0.5 * math.sin(frame.seconds * 19)) * boss.awake
        )
        size = SCALE * (1 + 0.012 * throb), SCALE, SCALE * (1 - 0.015 * throb)
        flash = 0 if frame.reduce_motion else 0.16 * throb
        self._figures.put(
            self._model, (boss.x, boss.y, 0), size, clip=clip, phase=phase, flash=flash
        )
        self._smoulder(frame)
        if boss.gap_x is not None:
            self._draw_shield(frame, boss.gap_x)

    def _move(self, frame: Frame) -> tuple[str, float]:
        boss = self._boss
        progress = min(1.0, boss.phase_progress + frame.alpha / boss.phase_ticks)
        self._idle_seconds += frame.dt * (1.5 if boss.furious else 1)
        if boss.phase == "dead":
            self._dead_seconds += frame.dt
            return "die", self._dead_seconds / _FALL_SECONDS
        if boss.phase in ("waiting", "resting") or frame.world.outcome != "running":
            idle = self._model.clips[self._model.clip_index("idle")]
            return idle.name, self._idle_seconds / idle.seconds
        self._idle_seconds = 0.0
        if boss.phase == "roaring":
            return "roar", progress
        return "attack", (progress + (boss.phase == "striking")) / 2

    def _smoulder(self, frame: Frame) -> None:
        boss, dying = self._boss, 0 < self._dead_seconds < _FALL_SECONDS * 0.7
        raging = boss.furious and boss.awake
        if raging:
            self._effects.shine("glow", (boss.x, boss.y + 1.6, 3), 15, faded(HOSTILE, 0.95))
        if (raging or dying) and frame.seconds >= self._ember_due:
            self._ember_due = frame.seconds + _EMBER_SECONDS * (2 if dying else 1)
            x, lift = (
                boss.x + 2.6 * math.sin(frame.seconds * 37),
                0.5 + 0.5 * math.sin(frame.seconds * 23),
            )
            if dying:
                self._effects.burst(SMALL_BLAST, (x * 0.7, boss.y - 1.5, 1 + 4 * lift))
            else:
                self._effects.burst(FURY, (x, boss.y + 0.6, 3 * lift))

    def _draw_shield(self, frame: Frame, gap_x: float) -> None:
        self._gap_x = ui.approach(self._gap_x, gap_x, 14, frame.dt)
        self._shield = ui.approach(self._shield, 1, 5, frame.dt)
        y, half = self._boss.y - balance.SHIELD_DISTANCE, balance.GAP_HALF_WIDTH
        height, edge = _SHIELD_HEIGHT * self._shield, balance.HALF_TRACK + 0.4
        for left, right in ((-edge, self._gap_x - half), (self._gap_x + half, edge)):
            middle = (left + right) / 2
            self._figures.put(
                cast.PANE, (middle, y, 0), (right - left, 1, height), tint=faded(_SHIELD, 0.8)
            )
            for x in (left, right):
                self._figures.put(cast.PANE, (x, y, 0), (0.14, 1, height * 1.1))
            for band in range(3):
                z = (frame.seconds * 0.4 + band / 3) % 1 * height
                self._figures.put(cast.PANE, (middle, y, z), (right - left, 1, 0.08))
        if not frame.world.zones:
            lay_strip(self._figures, cast.SAFE_STRIP, self._gap_x, half, frame.y + 0.5, y, SAFE)
