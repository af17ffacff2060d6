"""Attack warnings, all in one style: hatched ground under an alert, and what flies at it."""

import math

from fliperama.mesh import WHITE, Color, Model, faded, rgb
from fliperama.sim import TICK_SECONDS
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.state import World, Zone
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.effects import EXHAUST, Effects
from fliperama_games.squadx.view.figures import Figures
from fliperama_games.squadx.view.frame import Frame
from fliperama_games.squadx.view.style import FROST, HOSTILE, SAFE

_LIFT = 0.04
_TILE = 2.2
_PLANE_HEIGHT = 5.4
_PLANE_ID = -1
_LASER_SECONDS = 0.45
_FIRE, _RIME, _GLARE = rgb(0xFF5A1F), rgb(0x8FE8FF), rgb(0xFF9EB5)


def lay_strip(
    figures: Figures,
    model: Model,
    x: float,
    half_width: float,
    near: float,
    far: float,
    color: Color,
) -> None:
    tiles = max(1, round((far - near) / _TILE))
    length = (far - near) / tiles
    for tile in range(tiles):
        at = x, near + (tile + 0.5) * length, _LIFT
        figures.put(model, at, (2 * half_width, length, 1), tint=color)


class Warnings:
    def __init__(self, figures: Figures, effects: Effects) -> None:
        self._figures, self._effects = figures, effects
        self._flying: dict[int, float] = {}
        self._before = self._flying
        self._exhaust_due = self._laser_seconds = 0.0
        self._laser: Zone | None = None

    def fire_laser(self, zone: Zone) -> None:
        self._laser, self._laser_seconds = zone, _LASER_SECONDS

    def capture(self, world: World) -> None:
        self._before = self._flying
        self._flying = {thing.id: thing.y for thing in (*world.kegs, *world.missiles)}
        if world.plane:
            self._flying[_PLANE_ID] = world.plane.y

    def draw(self, frame: Frame) -> None:
        world = frame.world
        self._draw_laser(frame)
        if world.outcome != "running":
            return
        for zone in world.zones:
            progress = min(1.0, zone.progress + frame.alpha / zone.ticks)
            if zone.kind == "fire":
                self._draw_fire(frame, zone)
            else:
                self._draw_zone(frame, zone, progress)
        self._draw_plane(frame)
        self._draw_projectiles(frame)

    def _draw_zone(self, frame: Frame, zone: Zone, progress: float) -> None:
        figures, color = self._figures, FROST if zone.kind == "frost" else HOSTILE
        near, far = zone.y - zone.half_depth, zone.y + zone.half_depth
        # The second blow of a barrage is fainter at first: there is time to stand there.
        later = any(other.ticks_left < zone.ticks_left for other in frame.world.zones)
        hatching = faded(color, 0.3 if later and zone.kind == "barrage" else 0.85)
        if zone.kind == "frost":  # blue hatching would be lost on a blue squad and an icy road
            hatching = faded(_RIME, 0.8)
            whole = 2 * zone.half_width, far - near, 1
            figures.put(cast.SHEET, (zone.x, zone.y, _LIFT), whole, tint=faded(color, 0.6))
        lay_strip(figures, cast.DANGER_STRIP, zone.x, zone.half_width, near, far, hatching)
        filled = 2 * zone.half_width * progress, far - near, 1
        figures.put(cast.SHEET, (zone.x, zone.y, _LIFT), filled, tint=faded(color, 0.5))
        y = near + balance.ZONE_HALF_DEPTH
        pulse = 0 if frame.reduce_motion else 0.12 * math.sin(frame.seconds * 16)
        self._effects.warn("alert", (zone.x, y + 1.2, 1.0), 0.95 + pulse)
        left = 1 - progress
        if zone.kind in ("missile", "slam", "rift"):
            radius = zone.half_width * (0.9 + 0.7 * left)
            figures.put(cast.DANGER_RING, (zone.x, y, _LIFT), radius, heading=2 * left)
        elif zone.kind == "meteor" and left < 0.6:
            at = zone.x, zone.y + 26 * left, 0.5 + 17 * left
            figures.put(cast.METEOR, at, 1.1, phase=frame.seconds)
        elif zone.kind == "icicle" and left < 0.7:
            figures.put(cast.ICICLES, (zone.x, y, 14 * left), 1.3, heading=3 * left)
        elif zone.kind in ("bomb", "barrage") and left < 0.45:
            at = zone.x, zone.y + 24 * left, _PLANE_HEIGHT * (1 - (1 - left / 0.45) ** 2)
            figures.put(cast.BOMB, at, phase=frame.seconds)

    def _draw_laser(self, frame: Frame) -> None:
        self._laser_seconds -= frame.dt
        if (zone := self._laser) is None or self._laser_seconds <= 0:
            return
        strength = math.sqrt(self._laser_seconds / _LASER_SECONDS)
        muzzle, width = zone.y + zone.half_depth - 2, 2 * zone.half_width * strength
        length = 2 * zone.half_depth + 6
        for share, color in (
            (1.15, faded(HOSTILE, 0.45)),
            (0.8, HOSTILE),
            (0.5, _GLARE),
            (0.25, WHITE),
        ):
            at = zone.x, muzzle - length / 2, 0.6
            self._figures.put(cast.SHEET, at, (width * share, length, 1), tint=color)
        self._effects.warn("flash", (zone.x, muzzle, 0.9), 1.5 * width)

    def _draw_fire(self, frame: Frame, zone: Zone) -> None:
        near, far = zone.y - zone.half_depth, zone.y + zone.half_depth
        lay_strip(
            self._figures, cast.DANGER_STRIP, zone.x, zone.half_width, near, far, faded(_FIRE, 0.8)
        )
        strength = min(1.0, zone.ticks_left / 8)
        for n in range(8):
            x = zone.x + zone.half_width * 0.65 * math.sin(n * 2.4 + zone.id)
            size = strength * (0.95 + 0.25 * math.sin(frame.seconds * 13 + n * 2.4 + zone.id))
            self._effects.warn("flame", (x, far - (n + 0.5) * (far - near) / 8, size * 0.45), size)

    def _draw_plane(self, frame: Frame) -> None:
        if (plane := frame.world.plane) is None:
            return
        at = plane.x, self._blended(_PLANE_ID, plane.y, frame), _PLANE_HEIGHT
        self._figures.put(cast.PLANE, at, 1.1, phase=frame.seconds)
        if bombs := [zone for zone in frame.world.zones if zone.kind == "bomb"]:
            near, far = bombs[0].y - bombs[0].half_depth, bombs[0].y + bombs[0].half_depth
            lay_strip(
                self._figures,
                cast.SAFE_STRIP,
                plane.corridor_x,
                balance.CORRIDOR_HALF_WIDTH,
                near,
                far,
                SAFE,
            )

    def _draw_projectiles(self, frame: Frame) -> None:
        world, figures = frame.world, self._figures
        for keg in world.kegs:
            y, flash = self._blended(keg.id, keg.y, frame), 0.5 * frame.struck(keg.hit_tick)
            figures.put(
                cast.KEG,
                (keg.x, y, 0),
                keg.radius * 0.97,
                phase=frame.seconds * 1.3,
                flash=flash * (not frame.reduce_motion),
            )
            lane = y - balance.KEG_SPEED * 0.6, y - keg.radius
            lay_strip(figures, cast.DANGER_STRIP, keg.x, keg.radius, *lane, faded(HOSTILE, 0.7))
        puffing = frame.seconds >= self._exhaust_due
        if puffing:
            self._exhaust_due = frame.seconds + 2 * TICK_SECONDS
        for missile in world.missiles:
            y, flash = (
                self._blended(missile.id, missile.y, frame),
                0.6 * frame.struck(missile.hit_tick),
            )
            z = 0.8 + 2.6 * ((y - frame.y) / balance.BOSS_DISTANCE) ** 2
            figures.put(
                cast.MISSILE,
                (missile.x, y, z),
                1.35,
                phase=frame.seconds,
                flash=flash * (not frame.reduce_motion),
            )
            if puffing:
                self._effects.burst(EXHAUST, (missile.x, y + 1.8, z + 0.2))
        bullets, lag = world.bullets, frame.alpha - 1
        if len(bullets):
            place = bullets.x + bullets.vx * lag, bullets.y + bullets.vy * lag
            self._effects.warn_of_bullets(*place, frame.seconds * 9)

    def _blended(self, key: int, y: float, frame: Frame) -> float:
        before = self._before.get(key, y)
        return y if before < y else before + (y - before) * frame.alpha
