"""Where a shot goes. The laser and the bullets share one arc and one test, so they agree."""

import math
from typing import NamedTuple

from fliperama.physics import WALLS
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import (
    GUN_REACH,
    Slot,
    shoulder,
)
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World

Point = tuple[float, float]

_LASER_STEP = 1.25
_ENEMY_LASER_STEP = 4.4  # their shots hardly drop
_SOLID = WALLS, balance.PROP_LAYER
_ENEMIES = balance.ENEMY_LAYER, balance.LIMP_LAYER, balance.SLIPPING_LAYER
KEY_AIM_SECONDS = 0.5
_KEY_AIM_RANGE = 11.0
_PAST = 0.05
"""How far into something that it ignores a ray starts again."""


class Hit(NamedTuple):
    """What a shot hit. With neither a figure nor a prop, it hit the level itself."""

    x: float
    z: float
    normal: Point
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
    weapon = figure.weapon
    x, z = shoulder(figure.poses, figure.kind.scale)
    vx, vz = weapon.speed * math.cos(angle), weapon.speed * math.sin(angle)
    points: list[Point] = []
    hostile, bounces = figure.id != HERO_ID, 0
    step, left = GUN_REACH * figure.kind.scale, balance.BULLET_RANGE
    while left > 0:
        time, left = step / weapon.speed, left - step
        end = x + vx * time, z + (vz - weapon.drop * time / 2) * time
        vz -= weapon.drop * time
        if hit := trace(world, (x, z), end, hostile=hostile):
            if hostile or weapon.explosive or not bounces_off(world, hit, bounces):
                return Laser([*(points or [(x, z)]), (hit.x, hit.z)], hit)
            end, (vx, vz) = rebound(hit, vx, vz)
            bounces += 1
        points.append(end)
        (x, z), step = end, min(_ENEMY_LASER_STEP if hostile else _LASER_STEP, left)
    return Laser(points, None)


def bounces_off(world: World, hit: Hit, bounces: int) -> bool:
    """Whether the hero's shot, having bounced so often, would do so again here."""
    return (
        hit.figure is None
        and hit.prop is None
        and bounces < balance.MOST_BOUNCES
        and any(
            plate.look == "steel"
            and plate.left - _PAST < hit.x < plate.right + _PAST
            and plate.bottom - _PAST < hit.z < plate.top + _PAST
            for plate in world.level.platforms
        )
    )


def rebound(hit: Hit, vx: float, vz: float) -> tuple[Point, Point]:
    """The place and the velocity with which a shot leaves a plate."""
    # Plates are square to the axes, and Bullet's normals are only nearly so.
    across, up = round(hit.normal[0]), round(hit.normal[1])
    place = hit.x + across * _PAST, hit.z + up * _PAST
    return place, (-vx if across else vx, -vz if up else vz)


def key_aim(world: World, held: float) -> float:
    """The aim of one who has no mouse, and has held the key for so many seconds.

    The gun swings from straight ahead to where the nearest enemy's chest is, with no lead.
    """
    hero = world.hero
    ahead = aim_at(hero, hero.x + 9 * math.copysign(1, hero.pace or hero.facing), hero.z)
    near = [each for each in world.enemies if abs(each.x - hero.x) < _KEY_AIM_RANGE]
    foe = min(near, key=lambda each: abs(each.x - hero.x), default=None)
    if foe is None:
        return ahead
    chest = aim_at(hero, foe.x, (foe.z + foe.poses[Slot.CHEST].z) / 2)
    left = max(0.0, 1 - held / KEY_AIM_SECONDS)
    return chest + math.remainder(ahead - chest, math.tau) * left


def aim_at(figure: Figure, x: float, z: float) -> float:
    """The angle at which a figure's shot falls on x, z: for a mouse pointer, or a bot."""
    weapon = figure.weapon
    from_x, from_z = shoulder(figure.poses, figure.kind.scale)
    dx, dz = x - from_x, z - from_z
    raised = dz
    for _ in range(3):
        time = min(math.hypot(dx, raised), balance.BULLET_RANGE) / weapon.speed
        raised = dz + weapon.drop * time * time / 2
    return math.atan2(raised, dx)


def trace(
    world: World, start: Point, end: Point, *, hostile: bool, passing: int = -1
) -> Hit | None:
    """The first thing on a segment. Shots pass their own side, and whoever is rolling."""
    physics = world.physics
    layers = (*_SOLID, balance.HERO_LAYER) if hostile else (*_SOLID, *_ENEMIES)
    while found := physics.world.ray(start, end, layers):
        x, z, normal = found.x, found.z, (found.normal_x, found.normal_z)
        if found.body is None:
            return Hit(x, z, normal)
        if (key := physics.figure_of(found.body)) is None:
            return Hit(x, z, normal, prop=world.row_of(found.body))
        if (key == HERO_ID) == hostile and key != passing and world.figures[key].action != "roll":
            return Hit(x, z, normal, key, found.part)
        if (left := math.dist((x, z), end)) <= _PAST:
            break
        start = x + (end[0] - x) * _PAST / left, z + (end[1] - z) * _PAST / left
    return None


def is_walled_off(world: World, start: Point, end: Point) -> bool:
    return world.physics.world.ray(start, end, (WALLS,)) is not None
