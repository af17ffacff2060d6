"""Firing, and bullets in flight."""

import math

import numpy as np

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import GUN_REACH, Slot, shoulder
from fliperama_games.madstick.rules.ballistics import Hit, trace
from fliperama_games.madstick.rules.bodies import add_velocity, apply_impulse
from fliperama_games.madstick.rules.events import Fired, Ricochet
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.props import shoot_prop
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World

_PELLET_SPREAD = 0.09
_BULLET_THROW = 1.3


def fire(world: World, figure: Figure, angle: float, events: Events) -> None:
    """A bullet starts at the shoulder, so that no muzzle can poke through a wall or a body."""
    weapon, hero = figure.kind.weapon, figure.id == HERO_ID
    x, z = shoulder(figure.poses, figure.kind.scale)
    for pellet in range(weapon.pellets):
        heading = angle + _PELLET_SPREAD * (pellet - (weapon.pellets - 1) / 2)
        world.bullets.add(
            x=x,
            z=z,
            vx=weapon.speed * math.cos(heading),
            vz=weapon.speed * math.sin(heading),
            drop=weapon.drop,
            damage=weapon.damage,
            life=balance.BULLET_RANGE / weapon.speed,
            hostile=not hero,
            aerial=hero and not figure.grounded,
        )
    across, up, reach = math.cos(angle), math.sin(angle), GUN_REACH * figure.kind.scale
    events.append(Fired(x + across * reach, z + up * reach, figure.id, angle, weapon.name))
    # The kick throws the gun hand up and the shoulders back.
    apply_impulse(
        world, figure, Slot.GUN_FOREARM, angle + 2.2 * figure.facing, balance.RECOIL_IMPULSE
    )
    apply_impulse(world, figure, Slot.CHEST, angle + math.pi, balance.RECOIL_IMPULSE)
    if hero:
        add_velocity(world, figure, -across * balance.RECOIL_SPEED, -up * balance.RECOIL_SPEED)
    figure.poise = min(figure.poise, 1 - balance.RECOIL_POISE * (1.0 if hero else 0.6))


def fly_bullets(world: World, events: Events) -> None:
    """Each is swept along its whole step, so none passes through anything."""
    bullets = world.bullets
    if not len(bullets):
        return
    time = np.minimum(world.dt, bullets.life)
    starts = list(zip(bullets.x.tolist(), bullets.z.tolist(), strict=True))
    bullets.x += bullets.vx * time
    bullets.z += (bullets.vz - bullets.drop * time / 2) * time
    bullets.vz -= bullets.drop * time
    bullets.life -= time
    for row, end in enumerate(zip(bullets.x.tolist(), bullets.z.tolist(), strict=True)):
        if hit := trace(world, starts[row], end, hostile=bool(bullets.hostile[row])):
            bullets.life[row] = 0
            _land(world, row, hit, events)
    bullets.remove(bullets.life <= 0)


def _land(world: World, row: int, hit: Hit, events: Events) -> None:
    bullets = world.bullets
    angle = math.atan2(bullets.vz[row], bullets.vx[row])
    if hit.figure is not None:
        blow = Blow(
            "bullet",
            float(bullets.damage[row]),
            angle,
            hit.slot,
            balance.BULLET_IMPULSE * (1.0 if hit.slot <= Slot.HEAD else 0.5),
            _BULLET_THROW,
            aerial=bool(bullets.aerial[row]),
            at=(hit.x, hit.z),
        )
        strike(world, world.figures[hit.figure], blow, events)
    elif hit.prop is not None:
        shoot_prop(world, hit.prop, (hit.x, hit.z), angle, bool(bullets.hostile[row]), events)
    else:
        events.append(Ricochet(hit.x, hit.z, angle, "concrete"))
