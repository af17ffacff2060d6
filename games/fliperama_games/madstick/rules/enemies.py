"""How enemies move and attack. Each shows its attack for the weapon's warning before it comes."""

import math
from itertools import combinations

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance, motion
from fliperama_games.madstick.rules.anatomy import Slot, shoulder
from fliperama_games.madstick.rules.ballistics import aim_at, is_walled_off
from fliperama_games.madstick.rules.bodies import add_velocity
from fliperama_games.madstick.rules.bosses import run_special_move
from fliperama_games.madstick.rules.events import Ricochet, Struck, Warned
from fliperama_games.madstick.rules.habits import foresee, is_predictable
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.shooting import fire
from fliperama_games.madstick.rules.state import Figure, World
from fliperama_games.madstick.rules.terrain import bounds, floor_under, obstacle_ahead

SIGHT = 15.0
AIM_LOCKS_AT = 0.65
"""From this share of the warning on the aim holds still, unless the hero is predictable."""
_MOST_AIMING = 3
_BURST_GAP, _SWEEP = 0.11, 0.035
_ELBOW_ROOM = 1.1
_PATIENCE = 0.8
_BODY_ROOM, _SIDESTEP = 0.95, 3.0
_SHIELD_TURN, _SHIELD_REACH, _SHOVE = 1.4, 1.0, 7.0


def control_enemies(world: World, events: Events) -> None:
    hero, enemies = world.hero, world.enemies
    left, right = bounds(world, hero.x)
    for enemy in enemies:
        if enemy.limp:
            continue
        enemy.crouching, enemy.pace = False, 0.0
        out_of_sight = abs(hero.x - enemy.x) > SIGHT and not world.arena
        if not hero.alive or out_of_sight or not left < enemy.x < right:
            enemy.aim, enemy.warning, enemy.shots_left = None, 0.0, 0
        elif not (enemy.kind.boss and run_special_move(world, enemy, events)):
            if enemy.shots_left:
                _burst(world, enemy, events)
            elif enemy.warning:
                _take_aim(world, enemy, events)
            else:
                _manoeuvre(world, enemy, enemies, events)
            if enemy.kind.tactic == "shield":
                _shove(world, enemy, events)
    _keep_apart([enemy for enemy in enemies if enemy.grounded and not enemy.limp])


def _keep_apart(standing: list[Figure]) -> None:
    """Nobody walks into another, and two who have landed together step apart."""
    for left, right in combinations(sorted(standing, key=lambda enemy: enemy.x), 2):
        room = _BODY_ROOM * max(left.kind.scale, right.kind.scale)
        if (gap := right.x - left.x) > 1.2 * room or abs(left.z - right.z) > 1.2:
            continue
        step = _SIDESTEP * (gap < 0.85 * room)
        if not left.kind.boss:
            left.pace = min(left.pace, -step)
        if not right.kind.boss:
            right.pace = max(right.pace, step)


def _shove(world: World, bearer: Figure, events: Events) -> None:
    """Nobody runs or rolls through a shield."""
    hero = world.hero
    ahead = (hero.x - bearer.x) * bearer.facing
    if 0.2 < ahead < _SHIELD_REACH and abs(hero.z - bearer.z) < 1 and not hero.limp:
        if hero.vx * bearer.facing < 0:
            events.append(Ricochet(hero.x, hero.z, 0.0, "steel"))
        add_velocity(world, hero, bearer.facing * _SHOVE - hero.vx, 0.0)
        hero.poise = min(hero.poise, 0.6)


def _lead(world: World, enemy: Figure, delay: float) -> float:
    """The angle for a shot that leaves after `delay` seconds."""
    x, z = foresee(world, delay)
    for _ in range(2):
        flight = math.hypot(x - enemy.x, z - enemy.z) / enemy.kind.weapon.speed
        x, z = foresee(world, delay + flight)
    return aim_at(enemy, x, z)


def _sees_hero(world: World, enemy: Figure) -> bool:
    chest = world.hero.poses[Slot.CHEST]
    return not is_walled_off(world, shoulder(enemy.poses, enemy.kind.scale), (chest.x, chest.z))


def _manoeuvre(world: World, enemy: Figure, enemies: list[Figure], events: Events) -> None:
    hero, kind = world.hero, enemy.kind
    gap, sees = abs(hero.x - enemy.x), _sees_hero(world, enemy)
    behind = (hero.x - enemy.x) * enemy.facing < 0
    enemy.turning = enemy.turning + world.dt if behind else 0.0
    if kind.tactic == "shield" and behind and enemy.turning < _SHIELD_TURN:
        return
    enemy.facing = 1 if hero.x > enemy.x else -1
    if is_predictable(world):  # there is no need to size him up again
        enemy.rest = max(0.0, enemy.rest - 2 * world.dt)
    if not enemy.rest:
        enemy.aim = None
    in_reach = sees and math.hypot(gap, hero.z - enemy.z) < kind.weapon.reach
    if in_reach and enemy.grounded and not enemy.rest and enemy.poise > 0.65:
        aiming = sum(other.warning > 0 and other.aim is not None for other in enemies)
        if aiming < _MOST_AIMING or kind.boss or not kind.weapon.speed:
            enemy.warning = 1e-3
            events.append(Warned(enemy.x, enemy.z, enemy.id))
            return
    if kind.tactic == "hold":
        return
    if kind.tactic in ("dodge", "bomber"):
        _dodge(world, enemy, events)

    direction = 0
    too_high_to_strike = not kind.weapon.speed and enemy.z > hero.z + 0.7 * kind.scale
    if gap > kind.distance + 0.3 or not sees or too_high_to_strike:
        direction = enemy.facing
    elif gap < kind.distance - 1.5 and kind.tactic not in ("close", "shield"):
        direction = -enemy.facing
    left, right = bounds(world, enemy.x)
    crowded = any(
        0 < (other.x - enemy.x) * direction < _ELBOW_ROOM and not other.limp and other.pace == 0
        for other in enemies
        if other.kind.distance <= kind.distance
    )
    advancing = direction == enemy.facing
    cornered = not advancing and not left + 0.6 < enemy.x + direction < right - 0.6
    if not direction or crowded or cornered:
        return
    # No two neighbours keep quite the same pace, or they would merge into one figure.
    enemy.pace = direction * kind.speed * (1.0 if advancing else 0.7) * (1 - 0.07 * (enemy.id % 4))
    stalled = advancing and enemy.vx * direction < 0.25 * kind.speed
    enemy.held_up = enemy.held_up + world.dt if stalled else 0.0
    if enemy.held_up > _PATIENCE and motion.can_jump(enemy):
        enemy.held_up = 0.0
        motion.jump(world, enemy, events)  # over a heap of crates or bodies
    elif obstacle := obstacle_ahead(world, enemy, direction, 1.1):
        if obstacle.look == "beam":
            enemy.crouching = True
        elif not advancing:
            enemy.pace = 0.0
        elif motion.can_jump(enemy):
            motion.jump(world, enemy, events)
    elif not advancing and floor_under(world, enemy.x + direction, enemy.z) < enemy.z - 2:
        enemy.pace = 0.0  # it will not back off a ledge


def _dodge(world: World, enemy: Figure, events: Events) -> None:
    hero = world.hero
    if enemy.action == "none" and 2 < enemy.vz < 8 and not enemy.grounded and not enemy.turn_goal:
        motion.flip(world, enemy, events)
    if hero.aim is None or enemy.dodge_rest or not enemy.grounded:
        return
    bearing = math.atan2(enemy.z - hero.z, enemy.x - hero.x)
    if abs(math.remainder(hero.aim - bearing, math.tau)) < 0.25:
        if world.tactics.chance(0.5) and not enemy.kind.boss:
            motion.roll(enemy, events)
        else:
            motion.jump(world, enemy, events, 0.85 * balance.JUMP_SPEED)
        enemy.dodge_rest = world.tactics.uniform(2.4, 3.6)


def _take_aim(world: World, enemy: Figure, events: Events) -> None:
    hero, weapon = world.hero, enemy.kind.weapon
    if weapon.speed and (
        enemy.warning < AIM_LOCKS_AT or enemy.aim is None or is_predictable(world)
    ):
        enemy.aim = _lead(world, enemy, (1 - enemy.warning) * weapon.warning)
        enemy.facing = 1 if math.cos(enemy.aim) > 0 else -1
    enemy.warning += world.dt / weapon.warning
    if enemy.warning < 1:
        return
    enemy.warning, enemy.rest = 0.0, 0.0
    if weapon.speed:
        enemy.shots_left = weapon.burst
        _burst(world, enemy, events)
        return
    enemy.action, enemy.action_left, enemy.rest = "swing", balance.STRIKE_SECONDS, weapon.rest
    events.append(Struck(enemy.x + enemy.facing * 0.8, enemy.z, enemy.id, "swing"))
    ahead = (hero.x - enemy.x) * enemy.facing
    if -0.3 < ahead < weapon.reach + 0.2 and abs(hero.z - enemy.z) < 1.2 and hero.action != "roll":
        angle = 0.0 if enemy.facing > 0 else math.pi
        throw = 9.0 if enemy.kind.boss else 4.0
        strike(world, hero, Blow("melee", weapon.damage, angle, impulse=50, throw=throw), events)


def _burst(world: World, enemy: Figure, events: Events) -> None:
    if enemy.rest or enemy.aim is None:
        return
    if is_predictable(world):
        enemy.aim = _lead(world, enemy, 0.0)
    fire(world, enemy, enemy.aim, events)
    enemy.shots_left -= 1
    weapon = enemy.kind.weapon
    enemy.rest = _BURST_GAP if enemy.shots_left else weapon.rest * world.tactics.uniform(0.8, 1.2)
    if enemy.kind.tactic == "gunner":
        wanted = aim_at(enemy, *world.hero.poses[Slot.CHEST][:2])
        enemy.aim += min(max(math.remainder(wanted - enemy.aim, math.tau), -_SWEEP), _SWEEP)
