"""Crates and barrels: kicked, shot, thrown at enemies, and blown up."""

import math

import numpy as np

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import PropKind, Slot
from fliperama_games.madstick.rules.ballistics import Point, is_walled_off
from fliperama_games.madstick.rules.bodies import add_prop_velocity, apply_impulse, remove_prop
from fliperama_games.madstick.rules.events import Broke, Cause, Exploded, Ricochet
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World

_SHOT_SPEED = 7.5
_FLUNG_SECONDS = 1.8
_MOST_WEAR = 6
_TOUCHING = 0.62
_FLAILING = Slot.GUN_FOREARM, Slot.FREE_FOREARM, Slot.NEAR_SHIN, Slot.FAR_SHIN
_FLAIL_IMPULSE = 26.0
_SAFE_FROM_MISSILES = 0.6


def kick_prop(world: World, row: int, direction: int, events: Events) -> None:
    props = world.props
    gain = direction * balance.KICK_SPEED - props.vx[row]
    add_prop_velocity(world, row, gain, balance.KICK_LIFT + 2.0, -direction * 5.0)
    props.flung[row] = _FLUNG_SECONDS
    if props.kind[row] == PropKind.BARREL:
        light(world, row, balance.KICKED_FUSE)
    else:
        _wear(world, row, events)


def shoot_prop(
    world: World, row: int, at: Point, angle: float, hostile: bool, events: Events
) -> None:
    props = world.props
    barrel = props.kind[row] == PropKind.BARREL
    events.append(Ricochet(*at, angle, "barrel" if barrel else "crate"))
    speed = _SHOT_SPEED * (0.3 if hostile else 1.0)
    vx, vz = speed * math.cos(angle), speed * math.sin(angle)
    spin = 3 * ((at[0] - props.x[row]) * vz - (at[1] - props.z[row]) * vx)
    add_prop_velocity(world, row, vx, vz + 0.3 * speed, float(spin))
    if barrel:
        # An enemy's stray shot gives the hero time to get clear.
        light(world, row, balance.KICKED_FUSE if hostile else 0.0)
    else:
        props.flung[row] = 0.0 if hostile else _FLUNG_SECONDS
        _wear(world, row, events)


def light(world: World, row: int, seconds: float) -> None:
    fuse = world.props.fuse
    fuse[row] = seconds if fuse[row] < 0 else min(fuse[row], seconds)


def _wear(world: World, row: int, events: Events) -> None:
    props = world.props
    props.wear[row] += 1
    if props.wear[row] >= _MOST_WEAR:
        events.append(Broke(float(props.x[row]), float(props.z[row]), PropKind.CRATE))
        remove_prop(world, row)


def burn_fuses(world: World, events: Events) -> None:
    props = world.props
    lit = props.fuse >= 0
    props.fuse[lit] = np.maximum(0, props.fuse[lit] - world.dt)
    for row in np.flatnonzero(props.fuse == 0)[::-1].tolist():
        at = float(props.x[row]), float(props.z[row])
        remove_prop(world, row)
        explode(world, at, events)


def explode(world: World, at: Point, events: Events) -> None:
    events.append(Exploded(*at, balance.BLAST_RADIUS))
    for figure in world.figures.values():
        chest = figure.poses[Slot.CHEST]
        if figure.settled or not (power := _blast_power(world, at, (chest.x, chest.z))):
            continue
        most = balance.BLAST_DAMAGE_TO_HERO if figure.id == HERO_ID else balance.BLAST_DAMAGE
        angle = math.atan2(chest.z - at[1] + 0.8, chest.x - at[0])
        blow = Blow("barrel", most * power, angle, throw=balance.BLAST_SPEED * power, fells=1.6)
        flailing = () if figure.limp else _FLAILING  # in a chain, limbs would whip ever faster
        strike(world, figure, blow, events)
        for slot in flailing:
            limb = figure.poses[slot]
            outward = math.atan2(limb.z - at[1], limb.x - at[0]) + (0.9 if slot % 4 else -0.9)
            apply_impulse(world, figure, slot, outward, _FLAIL_IMPULSE * power)
    props = world.props
    for row, (x, z) in enumerate(zip(props.x.tolist(), props.z.tolist(), strict=True)):
        if power := _blast_power(world, at, (x, z)):
            angle, speed = math.atan2(z - at[1] + 1.2, x - at[0]), balance.BLAST_SPEED * power
            across = math.cos(angle)
            add_prop_velocity(world, row, speed * across, speed * math.sin(angle), -speed * across)
            props.flung[row] = _FLUNG_SECONDS
            if props.kind[row] == PropKind.BARREL:
                light(world, row, balance.CHAIN_FUSE)


def _blast_power(world: World, at: Point, target: Point) -> float:
    share = math.dist(at, target) / balance.BLAST_RADIUS
    return 0.0 if share > 1 or is_walled_off(world, at, target) else 1 - 0.6 * share


def knock_over_enemies(world: World, events: Events) -> None:
    """A flung prop or a flying body fells the enemies that it is about to reach."""
    props, dt = world.props, world.dt
    props.flung = np.maximum(0, props.flung - dt)
    fast = (props.flung > 0) & (np.hypot(props.vx, props.vz) > balance.MISSILE_SPEED)
    for row in np.flatnonzero(fast).tolist():
        vx, vz = float(props.vx[row]), float(props.vz[row])
        at = float(props.x[row]) + vx * dt, float(props.z[row]) + vz * dt
        cause: Cause = "barrel" if props.kind[row] == PropKind.BARREL else "crate"
        for enemy in _in_the_way(world, at):
            throw = 0.5 * math.hypot(vx, vz)
            blow = Blow(cause, balance.CRATE_DAMAGE, math.atan2(vz, vx), throw=throw, fells=1.4)
            strike(world, enemy, blow, events)
            if props.fuse[row] >= 0:
                light(world, row, 0.0)
    for body in world.figures.values():
        if body.limp and not body.settled and abs(body.vx) > balance.MISSILE_SPEED:
            for enemy in _in_the_way(world, (body.x + body.vx * dt, body.z + body.vz * dt)):
                angle = math.atan2(body.vz, body.vx)
                blow = Blow("body", balance.BODY_DAMAGE, angle, throw=0.4 * abs(body.vx), fells=1.0)
                strike(world, enemy, blow, events)


def _in_the_way(world: World, at: Point) -> list[Figure]:
    found = [
        enemy
        for enemy in world.enemies
        if not (enemy.mercy or enemy.limp)
        and any(math.dist(at, pose[:2]) < _TOUCHING for pose in enemy.poses)
    ]
    for enemy in found:
        enemy.mercy = _SAFE_FROM_MISSILES
    return found
