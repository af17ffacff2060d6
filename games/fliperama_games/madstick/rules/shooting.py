"""Firing, and bullets in flight."""

import math

import numpy as np

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import GUN_REACH, Slot, shoulder
from fliperama_games.madstick.rules.arsenal import spend_round
from fliperama_games.madstick.rules.ballistics import Hit, Point, bounces_off, rebound, trace
from fliperama_games.madstick.rules.bodies import add_velocity, apply_impulse
from fliperama_games.madstick.rules.events import Dodged, Fired, Ricochet
from fliperama_games.madstick.rules.fixtures import shoot_fixtures
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.props import explode, shoot_prop
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World

_PELLET_SPREAD = 0.09
_BULLET_THROW = 2.0
_NEAR_MISS = 1.7
_LIFTS_OFF = 4.5


def fire(world: World, figure: Figure, angle: float, events: Events) -> None:
    """A bullet starts at the shoulder, so that no muzzle can poke through a wall or a body."""
    weapon, hero = figure.weapon, figure.id == HERO_ID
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
            throw=weapon.throw,
            piercing=weapon.piercing,
            explosive=weapon.explosive,
        )
    across, up, reach = math.cos(angle), math.sin(angle), GUN_REACH * figure.kind.scale
    events.append(Fired(x + across * reach, z + up * reach, figure.id, angle, weapon.name))
    # The kick throws the gun hand up and the shoulders back.
    apply_impulse(
        world, figure, Slot.GUN_FOREARM, angle + 2.2 * figure.facing, balance.RECOIL_IMPULSE
    )
    apply_impulse(world, figure, Slot.CHEST, angle + math.pi, balance.RECOIL_IMPULSE)
    if hero:
        _recoil(world, figure, -across * weapon.recoil, -up * weapon.recoil)
        spend_round(figure)
    figure.poise = min(figure.poise, 1 - balance.RECOIL_POISE * (1.0 if hero else 0.6))


def _recoil(world: World, hero: Figure, vx: float, vz: float) -> None:
    """A kick that is strong enough to lift him is a jump, however fast he was falling."""
    if vz > _LIFTS_OFF:
        vz = max(0.0, vz - hero.vz)
        hero.grounded, hero.lift_off = False, 0.15
    add_velocity(world, hero, vx, vz)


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
        _sweep(world, row, starts[row], end, events)
    bullets.remove(bullets.life <= 0)


def _sweep(world: World, row: int, start: Point, end: Point, events: Events) -> None:
    bullets = world.bullets
    hostile, explosive = bool(bullets.hostile[row]), bullets.explosive[row]
    while hit := trace(world, start, end, hostile=hostile, passing=int(bullets.pierced[row])):
        if hit.figure is None or not bullets.piercing[row]:
            break
        shoot_fixtures(world, start, (hit.x, hit.z), events)
        _land(world, row, hit, events)
        start, bullets.pierced[row] = (hit.x, hit.z), hit.figure
    stop = (hit.x, hit.z) if hit else end
    if not hostile:
        shoot_fixtures(world, start, stop, events)
    elif not hit:
        _note_a_dodge(world, start, end, events)
    if explosive and (hit or bullets.life[row] <= 0):
        away = hit.normal if hit else (0.0, 0.0)
        bullets.life[row] = 0
        at = stop[0] + 0.2 * away[0], stop[1] + 0.2 * away[1]
        explode(world, at, events, radius=balance.GRENADE_RADIUS)
    elif hit and not hostile and bounces_off(world, hit, int(bullets.bounces[row])):
        _bounce(world, row, hit, events)
    elif hit:
        bullets.life[row] = 0
        _land(world, row, hit, events)


def _bounce(world: World, row: int, hit: Hit, events: Events) -> None:
    bullets = world.bullets
    vx, vz = float(bullets.vx[row]), float(bullets.vz[row])
    events.append(Ricochet(hit.x, hit.z, math.atan2(vz, vx), "steel"))
    (bullets.x[row], bullets.z[row]), (bullets.vx[row], bullets.vz[row]) = rebound(hit, vx, vz)
    bullets.bounces[row] += 1


def _note_a_dodge(world: World, start: Point, end: Point, events: Events) -> None:
    hero, tally = world.hero, world.tally
    passed = 0.3 < (end[0] - hero.x) * math.copysign(1, end[0] - start[0]) < 1.5
    evading = not hero.limp and (hero.action == "roll" or not hero.grounded)
    # A burst is one dodge.
    fresh = tally.daring_until < world.seconds + balance.DARING_SECONDS / 2
    if passed and evading and fresh and not hero.mercy and abs(end[1] - hero.z) < _NEAR_MISS:
        tally.daring_until = world.seconds + balance.DARING_SECONDS
        tally.count("dodge")
        events.append(Dodged(hero.x, hero.z))


def _land(world: World, row: int, hit: Hit, events: Events) -> None:
    bullets = world.bullets
    angle, bounced = math.atan2(bullets.vz[row], bullets.vx[row]), bool(bullets.bounces[row])
    if hit.figure is not None:
        blow = Blow(
            "bullet",
            float(bullets.damage[row]) * (balance.RICOCHET_FACTOR if bounced else 1.0),
            angle,
            hit.slot,
            balance.BULLET_IMPULSE * (1.0 if hit.slot <= Slot.HEAD else 0.5),
            _BULLET_THROW,
            aerial=bool(bullets.aerial[row]),
            at=(hit.x, hit.z),
            kill_throw=float(bullets.throw[row]),
            piercing=bool(bullets.piercing[row]),
            ricochet=bounced,
        )
        strike(world, world.figures[hit.figure], blow, events)
    elif hit.prop is not None:
        shoot_prop(world, hit.prop, (hit.x, hit.z), angle, bool(bullets.hostile[row]), events)
    else:
        events.append(Ricochet(hit.x, hit.z, angle, "concrete"))
