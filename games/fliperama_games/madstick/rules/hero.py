"""Turns the player's commands into what the hero does."""

import math
from collections.abc import Sequence

import numpy as np

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance, motion
from fliperama_games.madstick.rules.anatomy import Slot
from fliperama_games.madstick.rules.ballistics import is_walled_off
from fliperama_games.madstick.rules.commands import (
    FULL_TILT,
    Aim,
    AutoRun,
    Command,
    Concentrate,
    Fire,
    Holster,
    Jump,
    Move,
    Roll,
)
from fliperama_games.madstick.rules.events import Struck
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.props import kick_prop
from fliperama_games.madstick.rules.shooting import fire
from fliperama_games.madstick.rules.state import Figure, World
from fliperama_games.madstick.rules.terrain import bounds, floor_under, obstacle_ahead, wall_beside

_GUN_STAYS_UP = 0.02
_LEAST_FLIP_HEIGHT = 1.5
_KICK_REACH = 1.15
_TURNING_ROOM = 2.5
_BURST_GAP = 0.06
_SLOW_ENOUGH_TO_KICK = 6.0


def take_commands(world: World, commands: Sequence[Command]) -> None:
    controls = world.controls
    for command in commands:
        match command:
            case Move():
                if _is_diving(command) and not _is_diving(controls.move):
                    controls.roll = balance.GRACE_SECONDS
                controls.move = command
            case Jump():
                controls.jump = balance.GRACE_SECONDS
            case Roll():
                controls.roll = balance.GRACE_SECONDS
            case Aim():
                controls.aim = command.radians
            case Fire():
                controls.aim, controls.shot = None, command.radians
            case Holster():
                controls.aim = None
            case Concentrate():
                controls.concentrating = command.held
            case AutoRun():
                controls.auto_run = command.on


def _is_diving(move: Move) -> bool:
    return move.crouch and abs(move.run) > FULL_TILT // 3


def control_hero(world: World, events: Events) -> None:
    hero, controls = world.hero, world.controls
    if hero.limp:
        controls.shot = None
    elif world.won is None:
        hero.pace = hero.kind.speed * controls.move.run / FULL_TILT
        hero.crouching = controls.move.crouch
        if controls.auto_run:
            _run_by_himself(world, hero, events)
        _leap_or_roll(world, hero, events)
        _use_gun(world, hero, events)
        _fight_up_close(world, hero, events)
    else:
        hero.pace, hero.aim = 0.0, None
    controls.jump = max(0.0, controls.jump - world.dt)
    controls.roll = max(0.0, controls.roll - world.dt)
    controls.melee_rest = max(0.0, controls.melee_rest - world.dt)


def _run_by_himself(world: World, hero: Figure, events: Events) -> None:
    controls = world.controls
    left, right = bounds(world, hero.x)
    if not world.arena or hero.x < left + _TURNING_ROOM:
        controls.heading = 1
    elif hero.x > right - _TURNING_ROOM:
        controls.heading = -1
    hero.pace = controls.heading * hero.kind.speed * (0.55 if world.arena else 0.8)
    if hero.grounded and (obstacle := obstacle_ahead(world, hero, controls.heading, 1.5)):
        if obstacle.look == "beam":
            hero.crouching = True
        else:
            motion.jump(world, hero, events)
    elif not hero.grounded and hero.vz < 2 and wall_beside(world, hero) == controls.heading:
        motion.wall_kick(world, hero, controls.heading, events)


def _leap_or_roll(world: World, hero: Figure, events: Events) -> None:
    controls = world.controls
    if controls.jump and motion.can_jump(hero):
        motion.jump(world, hero, events)
        controls.jump = 0.0
    elif controls.jump and hero.vz < _SLOW_ENOUGH_TO_KICK and (side := wall_beside(world, hero)):
        motion.wall_kick(world, hero, side, events)
        controls.jump = 0.0
    elif controls.jump and (
        # A press just before landing is meant as the next jump, and waits for it.
        hero.vz > 0 or hero.z - floor_under(world, hero.x, hero.z) > _LEAST_FLIP_HEIGHT
    ):
        motion.flip(world, hero, events)
        controls.jump = 0.0
    elif controls.roll and hero.grounded and not hero.dodge_rest:
        motion.roll(hero, events)
        controls.roll = 0.0


def _use_gun(world: World, hero: Figure, events: Events) -> None:
    controls = world.controls
    pointing = controls.aim if controls.shot is None else controls.shot
    if pointing is None and (hero.shots_left or hero.rest > _GUN_STAYS_UP):
        pointing = controls.last_shot
    hero.aim = pointing
    if hero.action == "none" and (toward := hero.pace if pointing is None else math.cos(pointing)):
        hero.facing = 1 if toward > 0 else -1
    if hero.rest:
        return
    if controls.shot is not None and not hero.shots_left:
        hero.shots_left, controls.last_shot, controls.shot = hero.weapon.burst, controls.shot, None
    if hero.shots_left:
        weapon = hero.weapon
        hero.shots_left -= 1
        fire(world, hero, controls.last_shot, events)
        hero.rest = _BURST_GAP if hero.shots_left else weapon.rest


def _fight_up_close(world: World, hero: Figure, events: Events) -> None:
    controls = world.controls
    if not controls.melee_rest and hero.action != "roll":
        for enemy in world.enemies:
            near = math.dist(hero.poses[0][:2], enemy.poses[0][:2])
            in_reach = near < balance.MELEE_REACH * enemy.kind.scale and not enemy.limp
            if in_reach and not is_walled_off(world, (hero.x, hero.z), (enemy.x, enemy.z)):
                _beat(world, hero, enemy, events)
                return
    if hero.pace:
        _kick_what_is_ahead(world, hero, events)


def _beat(world: World, hero: Figure, enemy: Figure, events: Events) -> None:
    controls, direction = world.controls, 1 if enemy.x > hero.x else -1
    kick = controls.blows % 2 == 0 or not hero.grounded
    controls.blows += 1
    controls.melee_rest = balance.MELEE_REST
    if hero.action != "flip":
        hero.action, hero.action_left = "kick" if kick else "whip", balance.STRIKE_SECONDS
        hero.facing = direction
    events.append(Struck(enemy.x, enemy.z, hero.id, "kick" if kick else "whip"))
    blow = Blow(
        "melee",
        balance.MELEE_DAMAGE,
        0.0 if direction > 0 else math.pi,
        Slot.PELVIS if kick else Slot.HEAD,
        impulse=60.0,
        throw=8.0 if kick else 4.0,
        fells=1.0,
        aerial=not hero.grounded,
    )
    strike(world, enemy, blow, events)


def _kick_what_is_ahead(world: World, hero: Figure, events: Events) -> None:
    props, direction = world.props, 1 if hero.pace > 0 else -1
    if hero.action == "kick":
        return
    ahead, above = (props.x - hero.x) * direction, props.z - hero.z
    leaving = props.vx * direction > hero.kind.speed
    behind, below = 0.2, 0.9
    wall = obstacle_ahead(world, hero, direction, 0.5) if abs(hero.vx) < 1 else None
    if wall and wall.look == "beam":
        behind, below = -0.6, 1.5  # what he stands on holds him too high to pass under it
    in_reach = (ahead > behind) & (ahead < _KICK_REACH) & (above < 0.9) & (above > -below)
    rows = np.flatnonzero(in_reach & ~leaving)
    for row in rows[::-1].tolist():
        events.append(Struck(float(props.x[row]), float(props.z[row]), hero.id, "kick"))
        kick_prop(world, row, direction, events)
    if len(rows) and hero.action == "none":
        hero.action, hero.action_left, hero.facing = "kick", balance.STRIKE_SECONDS, direction
