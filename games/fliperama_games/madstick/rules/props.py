"""Crates and barrels: kicked, shot, broken and blown up."""

import math

import numpy as np

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import PropKind, Slot
from fliperama_games.madstick.rules.ballistics import Point, is_walled_off
from fliperama_games.madstick.rules.bodies import add_prop_velocity, apply_impulse, remove_prop
from fliperama_games.madstick.rules.events import Broke, Cause, Exploded, Ricochet
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.state import HERO_ID, World

_SHOT_SPEED = 13.0
FLUNG_SECONDS = 1.8
_MOST_WEAR = 6
_FLAILING = Slot.GUN_FOREARM, Slot.FREE_FOREARM, Slot.NEAR_SHIN, Slot.FAR_SHIN
_FLAIL_IMPULSE = 26.0


def kick_prop(world: World, row: int, direction: int, events: Events) -> None:
    props = world.props
    gain = direction * balance.KICK_SPEED - props.vx[row]
    add_prop_velocity(world, row, gain, balance.KICK_LIFT + 2.0, -direction * 5.0)
    props.flung[row] = FLUNG_SECONDS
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
    speed = _SHOT_SPEED * (0.18 if hostile else 1.0)
    vx, vz = speed * math.cos(angle), speed * math.sin(angle)
    spin = 3 * ((at[0] - props.x[row]) * vz - (at[1] - props.z[row]) * vx)
    add_prop_velocity(world, row, vx, vz + 0.3 * speed, float(spin))
    if barrel:
        # An enemy's stray shot gives the hero time to get clear.
        light(world, row, balance.KICKED_FUSE if hostile else 0.0)
    else:
        props.flung[row] = 0.0 if hostile else FLUNG_SECONDS
        _wear(world, row, events)


def light(world: World, row: int, seconds: float) -> None:
    fuse = world.props.fuse
    fuse[row] = seconds if fuse[row] < 0 else min(fuse[row], seconds)


def _wear(world: World, row: int, events: Events) -> None:
    props = world.props
    props.wear[row] += 1
    if props.wear[row] >= _MOST_WEAR:
        splinter(world, row, events)


def splinter(world: World, row: int, events: Events) -> None:
    events.append(Broke(float(world.props.x[row]), float(world.props.z[row]), PropKind.CRATE))
    remove_prop(world, row)


def burn_fuses(world: World, events: Events) -> None:
    props = world.props
    lit = props.fuse >= 0
    props.fuse[lit] = np.maximum(0, props.fuse[lit] - world.dt)
    for row in np.flatnonzero(props.fuse == 0)[::-1].tolist():
        at = float(props.x[row]), float(props.z[row])
        remove_prop(world, row)
        explode(world, at, events)


def explode(
    world: World,
    at: Point,
    events: Events,
    *,
    radius: float = balance.BLAST_RADIUS,
    cause: Cause = "barrel",
) -> None:
    events.append(Exploded(*at, radius))
    for figure in world.figures.values():
        chest = figure.poses[Slot.CHEST]
        if figure.settled or not (power := _blast_power(world, at, radius, (chest.x, chest.z))):
            continue
        most = balance.BLAST_DAMAGE_TO_HERO if figure.id == HERO_ID else balance.BLAST_DAMAGE
        angle = math.atan2(chest.z - at[1] + 0.8, chest.x - at[0])
        blow = Blow(cause, most * power, angle, throw=balance.BLAST_SPEED * power, fells=1.6)
        flailing = () if figure.limp else _FLAILING  # in a chain, limbs would whip ever faster
        strike(world, figure, blow, events)
        for slot in flailing:
            limb = figure.poses[slot]
            outward = math.atan2(limb.z - at[1], limb.x - at[0]) + (0.9 if slot % 4 else -0.9)
            apply_impulse(world, figure, slot, outward, _FLAIL_IMPULSE * power)
    props = world.props
    for row, (x, z) in enumerate(zip(props.x.tolist(), props.z.tolist(), strict=True)):
        if power := _blast_power(world, at, radius, (x, z)):
            angle, speed = math.atan2(z - at[1] + 1.2, x - at[0]), balance.BLAST_SPEED * power
            across = math.cos(angle)
            add_prop_velocity(world, row, speed * across, speed * math.sin(angle), -speed * across)
            props.flung[row] = FLUNG_SECONDS
            if props.kind[row] == PropKind.BARREL:
                light(world, row, balance.CHAIN_FUSE)


def _blast_power(world: World, at: Point, radius: float, target: Point) -> float:
    share = math.dist(at, target) / radius
    return 0.0 if share > 1 or is_walled_off(world, at, target) else 1 - 0.6 * share
