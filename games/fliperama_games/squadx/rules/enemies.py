"""What enemies do: run at the squad, shoot, blow up and fall."""

import math

import numpy as np

from fliperama.sim import TICK_SECONDS, Events, Mask
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import BOMBER, ENEMIES, SHOOTER
from fliperama_games.squadx.rules.events import EnemiesFell, EnemiesFired, Exploded
from fliperama_games.squadx.rules.losses import wound
from fliperama_games.squadx.rules.state import Gait, World

_BULLET_STEP = balance.BULLET_SPEED * TICK_SECONDS
_RETREAT_STEP = balance.SHOOTER_RETREAT_SPEED * TICK_SECONDS


def advance_enemies(world: World, events: Events) -> float:
    """Returns how far ahead the nearest one was, so that idle systems can be skipped."""
    enemies, squad = world.enemies, world.squad
    x, y, stride = enemies.x, enemies.y, enemies.stride
    ahead = y - squad.y
    nearest = float(ahead.min())
    wake = _wake_distance(world)
    if nearest >= wake:
        return nearest
    running = ahead < wake
    enemies.gait[:] = running
    if (shooters := running & (enemies.kind == SHOOTER)).any():
        holding = shooters & (ahead <= balance.SHOOTER_DISTANCE)
        running &= ~holding
        _stand_off(world, holding, holding & (ahead < balance.SHOOTER_TOO_CLOSE), events)
    y -= stride * running
    if nearest < (homing := _homing_distance(world)):
        most = stride * balance.HOMING * (running & (ahead < homing))
        wanted = enemies.aim * squad.formation.half_width + squad.x - x
        x += np.minimum(np.maximum(wanted, -most), most)
    if nearest < 1:
        _meet_squad(world, events)
    return nearest


def _wake_distance(world: World) -> float:
    if not world.marching:
        return math.inf
    lurking = world.course.level.trait == "ambush"
    return balance.AMBUSH_DISTANCE if lurking else balance.WAKE_DISTANCE


def _homing_distance(world: World) -> float:
    """Hastened minions keep out of the line of fire until the last moment."""
    haste = balance.overtime_haste(world.boss.fight_ticks) if world.boss else 1.0
    return max(balance.FLANKING_DISTANCE, balance.HOMING_DISTANCE / (haste * haste))


def _stand_off(world: World, holding: Mask, retreating: Mask, events: Events) -> None:
    enemies, squad = world.enemies, world.squad
    enemies.gait[holding] = Gait.AIMING
    enemies.gait[retreating] = Gait.RETREATING
    enemies.y[retreating] += _RETREAT_STEP
    turn = (enemies.id * 7 + world.tick) % balance.SHOOTER_RELOAD_TICKS == 0
    if (firing := holding & turn & (enemies.y > squad.y + 1)).any():
        x, y = enemies.x[firing], enemies.y[firing]
        closing = _BULLET_STEP + world.marching * world.course.speed * TICK_SECONDS
        world.bullets.add(
            len(x), x=x, y=y, vx=(squad.x - x) * closing / (y - squad.y), vy=-_BULLET_STEP
        )
        events.append(EnemiesFired(tuple(x.tolist()), tuple(y.tolist())))


def _meet_squad(world: World, events: Events) -> None:
    enemies, squad, formation = world.enemies, world.squad, world.squad.formation
    ahead, reach = enemies.y - squad.y, balance.ENEMY_RADIUS
    touching = (ahead < reach) & (ahead > -formation.depth - 2 * reach)
    touching &= np.abs(enemies.x - squad.x) < formation.half_width + reach
    if touching.any():
        fallen = _fallen(world, touching, by_contact=True)
        events.append(fallen)
        for kind, x, y in zip(fallen.kinds, fallen.x, fallen.y, strict=True):
            if kind == BOMBER:
                events.append(Exploded("bomber", x, y, balance.BOMBER_RADIUS))
        for kind in dict.fromkeys(fallen.kinds):
            bites = ENEMIES[kind].bite * fallen.kinds.count(kind)
            wound(world, bites, ENEMIES[kind].name, fallen.x[fallen.kinds.index(kind)], events)
    enemies.remove(touching | (ahead < -balance.LEFT_BEHIND))


def fly_bullets(world: World, events: Events) -> None:
    bullets, squad = world.bullets, world.squad
    bullets.x += bullets.vx
    bullets.y += bullets.vy
    if (arrived := bullets.y <= squad.y).any():
        for x in bullets.x[arrived].tolist():
            if abs(x - squad.x) < squad.formation.half_width:
                wound(world, balance.BULLET_BITE, "shooter", x, events)
        bullets.remove(arrived)


def blast(world: World, x: float, y: float, radius: float, damage: float) -> None:
    enemies = world.enemies
    dx, dy = enemies.x - x, enemies.y - y
    caught = dx * dx + dy * dy <= radius * radius
    enemies.health[caught] -= damage
    enemies.hit_tick[caught] = world.tick


def remove_dead_enemies(world: World, events: Events) -> None:
    """Remove the dead. A bomber takes its neighbours along, and bombers among them do likewise."""
    enemies = world.enemies
    while (dead := enemies.health <= 0).any():
        fallen = _fallen(world, dead, by_contact=False)
        events.append(fallen)
        world.tally.kills += len(fallen.kinds)
        enemies.remove(dead)
        if BOMBER not in fallen.kinds:
            return
        for kind, x, y in zip(fallen.kinds, fallen.x, fallen.y, strict=True):
            if kind == BOMBER:
                _detonate(world, x, y, events)


def _detonate(world: World, x: float, y: float, events: Events) -> None:
    squad, radius = world.squad, balance.BOMBER_RADIUS
    events.append(Exploded("bomber", x, y, radius))
    blast(world, x, y, radius, balance.BOMBER_DAMAGE)
    too_close = 0 < y - squad.y < radius and abs(x - squad.x) < squad.formation.half_width + radius
    if too_close and not (world.boss and world.boss.phase == "dead"):
        wound(world, ENEMIES[BOMBER].bite, "bomber", x, events)


def _fallen(world: World, which: Mask, *, by_contact: bool) -> EnemiesFell:
    enemies = world.enemies
    kinds, x, y = (tuple(part[which].tolist()) for part in (enemies.kind, enemies.x, enemies.y))
    return EnemiesFell(kinds, x, y, by_contact)
