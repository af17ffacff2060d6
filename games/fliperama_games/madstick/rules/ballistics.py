"""Where a shot goes. The laser and the bullets share one arc and one test, so they agree."""

import math
from typing import NamedTuple

from fliperama.physics import WALLS
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import (
    GUN_REACH,
    shoulder,
)
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World

Point = tuple[float, float]

_LASER_STEP = 1.25
_SOLID = WALLS, balance.PROP_LAYER
_ENEMIES = balance.ENEMY_LAYER, balance.LIMP_LAYER, balance.SLIPPING_LAYER
_PAST = 0.05
"""How far into something that it ignores a ray starts again."""


class Hit(NamedTuple):
    """What a shot hit. With neither a figure nor a prop, it hit the level itself."""

    x: float
    z: float
    figure: int | None = None
    slot: int = 0
    prop: int | None = None
    """Its row."""


class Laser(NamedTuple):
    points: list[Point]
    """From the muzzle to where the shot ends."""
    hit: Hit | None


def laser(world: World, figure: Figure, angle: float) -> Laser:
    """The arc of the shot that `figure` would fire now."""
    weapon = figure.kind.weapon
    x, z = shoulder(figure.poses, figure.kind.scale)
    vx, vz = weapon.speed * math.cos(angle), weapon.speed * math.sin(angle)
    reach = GUN_REACH * figure.kind.scale
    points: list[Point] = []
    last, flown = (x, z), reach
    while True:
        time = flown / weapon.speed
        point = x + vx * time, z + vz * time - weapon.drop * time * time / 2
        if hit := trace(world, last, point, hostile=figure.id != HERO_ID):
            end = hit.x, hit.z
            return Laser([*points, end] if points else [last, end], hit)
        points.append(point)
        if flown >= balance.BULLET_RANGE:
            return Laser(points, None)
        last, flown = point, min(flown + _LASER_STEP, balance.BULLET_RANGE)


def aim_at(figure: Figure, x: float, z: float) -> float:
    """The angle at which a figure's shot falls on x, z: for a mouse pointer, or a bot."""
    weapon = figure.kind.weapon
    from_x, from_z = shoulder(figure.poses, figure.kind.scale)
    dx, dz = x - from_x, z - from_z
    raised = dz
    for _ in range(3):
        time = min(math.hypot(dx, raised), balance.BULLET_RANGE) / weapon.speed
        raised = dz + weapon.drop * time * time / 2
    return math.atan2(raised, dx)


def trace(world: World, start: Point, end: Point, *, hostile: bool) -> Hit | None:
    """The first thing on a segment. Shots pass their own side, and whoever is rolling."""
    physics = world.physics
    layers = (*_SOLID, balance.HERO_LAYER) if hostile else (*_SOLID, *_ENEMIES)
    while found := physics.world.ray(start, end, layers):
        x, z = found.x, found.z
        if found.body is None:
            return Hit(x, z)
        if (key := physics.figure_of(found.body)) is None:
            return Hit(x, z, prop=world.row_of(found.body))
        if (key == HERO_ID) == hostile and world.figures[key].action != "roll":
            return Hit(x, z, key, found.part)
        if (left := math.dist((x, z), end)) <= _PAST:
            break
        start = x + (end[0] - x) * _PAST / left, z + (end[1] - z) * _PAST / left
    return None


def is_walled_off(world: World, start: Point, end: Point) -> bool:
    return world.physics.world.ray(start, end, (WALLS,)) is not None
