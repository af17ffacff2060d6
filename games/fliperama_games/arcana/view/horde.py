"""Creatures and guardians."""

from functools import cache

import numpy as np

from fliperama.mesh import WHITE, rgb
from fliperama.sim import TICK_SECONDS, Floats, Interpolator, Ints
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import ENEMIES, ENEMY_KINDS, FIRST_GUARDIAN
from fliperama_games.arcana.rules.state import (
    CASTING,
    CHARGING,
    ELITE,
    FUSING,
    THIEF,
    WINDING_UP,
    Enemies,
)
from fliperama_games.arcana.view.art import ATTACK, FRAMES, HURT, IDLE, INTERACT, MOVE, UNIT
from fliperama_games.arcana.view.dangers import warn, warn_of_charges
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.frame import Frame
from fliperama_games.arcana.view.style import GOLD, WOUND
from fliperama_models.arcana.spells import HOSTILE

_FRAMES_A_TICK = np.array([(4 + kind.speed / 22) * TICK_SECONDS for kind in ENEMIES.values()])
_BEHAVIOURS = np.array([kind.behaviour for kind in ENEMIES.values()])
_CHARGERS = _BEHAVIOURS == "charger"
_SCALES = UNIT * np.where(_BEHAVIOURS == "guardian", 1.25, 1.12)
_SOUL = ENEMY_KINDS.index("bog_soul")
_SCALES[_SOUL] = UNIT
_HURT_TICKS, _ATTACK_TICKS = 6, 12
_SHADOWS_WHEN_LIGHT = 400
_MOST_MARKS = 80

_PLAIN, _SLOWED, _BURNING, _GOLDEN, _FROZEN, _THREATENING = range(6)
_TINTS = np.array(
    [WHITE, rgb(0xC4E4FF), rgb(0xFFF0D8), rgb(0xFFE070), rgb(0x9FE4FF), rgb(0xFFB0B8)], np.float32
)
_WASHES = np.array([0, 0.04, 0.06, 0.22, 0.5, 0.3], np.float32)
# Bog souls fill three realms. Pale, and in each one's own light, they let rarer threats stand out.
_SOUL_TINTS = {"swamp": rgb(0xA4DCF4), "citadel": rgb(0xE8F0FF), "void": rgb(0xFFDCF4)}


def scales(kind: Ints, rank: Ints) -> Floats:
    """Field units per model unit, for each enemy."""
    sizes: Floats = _SCALES[kind] * np.where(rank == ELITE, balance.ELITE_SIZE, 1)
    return sizes


@cache
def _tints_in(realm: str) -> Floats:
    """The realm's tints: a row for each look of each enemy kind."""
    tints = np.tile(_TINTS, (len(ENEMY_KINDS), 1, 1))
    tints[_SOUL, [_PLAIN, _SLOWED, _BURNING]] *= _SOUL_TINTS.get(realm, WHITE)
    return tints.reshape(-1, 4)


class Horde:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._motion = Interpolator(teleport=120)
        self.first = np.array([field.art.first[kind] for kind in ENEMY_KINDS])
        self._heights = np.array([field.art.sheet.bounds(kind)[3] for kind in ENEMY_KINDS])

    def capture(self, enemies: Enemies) -> None:
        self._motion.capture(enemies.id, enemies.x, enemies.y)

    def draw(self, frame: Frame) -> None:
        field, enemies, now = self._field, frame.world.enemies, frame.now
        if not len(enemies):
            return
        x, y = self._motion.blend(frame.alpha)
        rows = np.flatnonzero(field.sees(x, y + 40, 110))
        x, y = x[rows], y[rows]
        kind, state, rank = enemies.kind[rows], enemies.state[rows], enemies.rank[rows]
        guardian, frozen = kind >= FIRST_GUARDIAN, enemies.frozen_until[rows] > now
        rooted, burning = enemies.rooted_until[rows] > now, enemies.burning_until[rows] > now
        hurt, attacked = now - enemies.hurt_at[rows], now - enemies.attacked_at[rows]
        threatening = (state == WINDING_UP) | (state == FUSING)

        stride = (now * _FRAMES_A_TICK[kind] + enemies.id[rows] * 1.37).astype(int) % FRAMES
        cel = np.where(rooted, IDLE, MOVE) + stride
        _play(cel, ATTACK, attacked, _ATTACK_TICKS)
        _play(cel, HURT, hurt + _HURT_TICKS * guardian, _HURT_TICKS)
        np.putmask(cel, state == CASTING, INTERACT + stride)
        cel[threatening], cel[state == CHARGING], cel[frozen] = ATTACK, ATTACK + 1, HURT
        picture = self.first[kind] + cel
        np.putmask(picture, rank == THIEF, field.art.first["thief"] + int(now / 2.5) % FRAMES)

        slowed = enemies.slowed_until[rows] > now
        look = slowed * _SLOWED
        look[burning], look[rank == ELITE], look[frozen] = _BURNING, _GOLDEN, _FROZEN
        look[guardian], look[threatening] = _PLAIN, _THREATENING
        blow = np.clip(1 - hurt / 4, 0, 1) * np.where(guardian, 0.22, 1) * (not frame.reduce_motion)
        scale = scales(kind, rank)
        width = np.copysign(scale, enemies.facing_x[rows]) * (1 + 0.14 * blow)
        wash = np.maximum(_WASHES[look], 0.62 * blow)
        radius = enemies.radius[rows]
        if not frame.light or len(rows) < _SHADOWS_WHEN_LIGHT:
            field.shadow(x, y, radius)
        height = scale * (1 - 0.1 * blow)
        tint = _tints_in(frame.world.realm.key).take(kind * len(_TINTS) + look, axis=0)
        field.standing.add(picture, x, y, width, height, tint=tint, wash=wash)

        self._mark(frame, "flame", x, y, radius, np.flatnonzero(burning))
        self._mark(frame, "bramble", x, y, radius, np.flatnonzero(rooted))
        self._mark(frame, "icicles", x, y, radius, np.flatnonzero(frozen))
        if len(marked := np.flatnonzero(slowed)[:_MOST_MARKS]):
            flake = field.spell["snowflake"]
            field.standing.add(flake, x[marked] + 13, y[marked] - 2, 7, lift=6, opacity=frame.own)
        if len(marked := np.flatnonzero(threatening)):
            self._warn(frame, rows[marked], x[marked], y[marked])
        for n in np.flatnonzero((rank > 0) | guardian):
            top = float(self._heights[kind[n]] * scale[n])
            if guardian[n]:  # again, above the crowd and the trees that would hide it
                size = width[n], height[n]
                field.top.add(picture[n], x[n], y[n], *size, tint=tint[n], wash=wash[n])
            self._distinguish(frame, rows[n], float(x[n]), float(y[n]), top)

    def _mark(
        self, frame: Frame, picture: str, x: Floats, y: Floats, radius: Floats, marked: Ints
    ) -> None:
        if len(marked := marked[:_MOST_MARKS]):
            size = np.minimum(radius[marked], 26) * (0.7 if picture == "flame" else 1.35)
            flicker = 1 + 0.14 * np.sin(frame.spin * 15 + marked) * (picture == "flame")
            self._field.standing.add(
                self._field.spell[picture],
                x[marked] - 5,
                y[marked] - 3,
                size,
                size * flicker,
                opacity=frame.own,
            )

    def _warn(self, frame: Frame, rows: Ints, x: Floats, y: Floats) -> None:
        enemies = frame.world.enemies
        left = (enemies.state_until[rows] - frame.now) * TICK_SECONDS
        fusing, charging = enemies.state[rows] == FUSING, _CHARGERS[enemies.kind[rows]]
        if fusing.any():
            share = 1 - left[fusing] / balance.FUSE_SECONDS
            warn(self._field, x[fusing], y[fusing], balance.BLAST_RADIUS, share, opacity=0.8)
        if charging.any():
            rows, x, y = rows[charging], x[charging], y[charging]
            reach = balance.CHARGE_SPEED * balance.CHARGE_SECONDS
            path = enemies.facing_x[rows] * reach, enemies.facing_y[rows] * reach
            share = 1 - left[charging] / balance.CHARGE_WINDUP
            warn_of_charges(self._field, x, y, path, share)

    def _distinguish(self, frame: Frame, row: int, x: float, y: float, top: float) -> None:
        field, enemies = self._field, frame.world.enemies
        radius = float(enemies.radius[row])
        if enemies.kind[row] >= FIRST_GUARDIAN:
            fury = frame.world.realm.fury
            field.glow(field.floor, x, y + 10, radius * 3, HOSTILE, 0.25 + 0.3 * fury)
            return
        field.glow(field.floor, x, y, radius * 3.2, GOLD, 0.8)
        field.floor.add(
            field.spell["rays"], x, y, radius * 3, roll=frame.spin, tint=GOLD, additive=1
        )
        if enemies.rank[row] == ELITE:
            field.top.add(field.spell["crown"], x, y + top + 2, 14)
        field.gauge(x, y - 14, 44, float(enemies.health[row] / enemies.max_health[row]), WOUND)


def _play(cel: Ints, clip: int, since: Floats, ticks: int) -> None:
    """Set `cel` to the clip's frame for each enemy that began it less than `ticks` ago."""
    rows = (since < ticks).nonzero()[0]
    cel[rows] = clip + (np.maximum(since[rows], 0) * (FRAMES / ticks)).astype(int)
