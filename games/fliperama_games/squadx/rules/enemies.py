"""What enemies do: run at the squad, shoot, blow up and fall."""

import numpy as np

from fliperama.sim import TICK_SECONDS, Events, Floats, Mask
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import BOMBER, ENEMIES, SHOOTER
from fliperama_games.squadx.rules.events import EnemiesFell, EnemiesFired, Exploded
from fliperama_games.squadx.rules.lanes import lane_of, middle_of, queued
from fliperama_games.squadx.rules.losses import wound
from fliperama_games.squadx.rules.state import Gait, World

_BULLET_STEP = balance.BULLET_SPEED * TICK_SECONDS
_RETREAT_STEP = balance.SHOOTER_RETREAT_SPEED * TICK_SECONDS
_MOST_SHOVE = 0.3
"""A tick, so that making room never looks like a jump."""
_LUNGE = balance.HOMING * balance.LUNGE
_ARMS_LENGTH = balance.ENEMY_RADIUS + 0.05


def advance_enemies(world: World, events: Events) -> float:
    """Returns how far ahead the nearest one was, so that idle systems can be skipped."""
    enemies, squad = world.enemies, world.squad
    x, y = enemies.x, enemies.y
    ahead = y - squad.y
    nearest = float(ahead.min())
    running = enemies.wake_y <= squad.y
    if not running.any():
        return nearest
    enemies.gait[:] = running
    if (shooters := running & (enemies.kind == SHOOTER)).any():
        holding = shooters & (ahead <= balance.SHOOTER_DISTANCE)
        running &= ~holding
        _stand_off(world, holding, holding & (ahead < balance.SHOOTER_TOO_CLOSE), events)
    step = enemies.stride * running
    if not (world.marching or world.boss):
        step *= balance.LAST_CHARGE
    if nearest < balance.HOMING_DISTANCE:
        _close_in(world, ahead, step * (ahead < balance.HOMING_DISTANCE))
    wanted = y - step
    if nearest < 1:
        facing = _facing_squad(world, ahead)
        wanted[facing] = np.maximum(wanted[facing], squad.y + balance.ENEMY_RADIUS)
    np.minimum(queued(lane_of(x), wanted, enemies.kind), y + _MOST_SHOVE, out=y)
    if nearest < 1:
        _fight_hand_to_hand(world, facing & (y < squad.y + _ARMS_LENGTH), events)
    return nearest


def _close_in(world: World, ahead: Floats, step: Floats) -> None:
    """A horde is a funnel: as wide as it stood from afar, and as the squad where they meet."""
    enemies, squad = world.enemies, world.squad
    breadth = np.minimum(enemies.breadth, squad.formation.half_width + balance.FUNNEL * ahead)
    wanted = middle_of(lane_of(squad.x + enemies.aim * breadth)) - enemies.x
    most = step * np.where(np.abs(ahead) < balance.LUNGE_DISTANCE, _LUNGE, balance.HOMING)
    enemies.x += np.minimum(np.maximum(wanted, -most), most)


def _facing_squad(world: World, ahead: Floats) -> Mask:
    """Those that cannot get past it."""
    squad, reach = world.squad, balance.ENEMY_RADIUS
    in_line: Mask = np.abs(world.enemies.x - squad.x) < squad.formation.half_width + reach
    return in_line & (ahead > -squad.formation.depth - reach)


def _stand_off(world: World, holding: Mask, retreating: Mask, events: Events) -> None:
    enemies, squad = world.enemies, world.squad
    enemies.gait[holding] = Gait.AIMING
    enemies.gait[retreating] = Gait.RETREATING
    enemies.y[retreating] += _RETREAT_STEP
    turn = (enemies.id * 7 + world.tick) % balance.SHOOTER_RELOAD_TICKS == 0
    if (firing := holding & turn & (enemies.y > squad.y + 1)).any():
        x, y = enemies.x[firing], enemies.y[firing]
        closing = _BULLET_STEP + world.speed * TICK_SECONDS
        world.bullets.add(
            len(x), x=x, y=y, vx=(squad.x - x) * closing / (y - squad.y), vy=-_BULLET_STEP
        )
        events.append(EnemiesFired(tuple(x.tolist()), tuple(y.tolist())))


def _fight_hand_to_hand(world: World, touching: Mask, events: Events) -> None:
    """They strike by turns, so that even the largest horde takes seconds to wear a squad down."""
    enemies, squad = world.enemies, world.squad
    rows = np.flatnonzero(touching)
    squad.next_bite_tick = max(squad.next_bite_tick, world.tick)
    a_tick = (balance.MELEE_SHARE * squad.count + balance.MELEE_LEAST) * TICK_SECONDS
    biting = np.zeros(len(enemies), bool)
    for row in rows[enemies.y[rows].argsort(kind="stable")].tolist():
        if squad.next_bite_tick >= world.tick + 1:
            squad.in_melee = True
            break
        biting[row] = True
        squad.next_bite_tick += (
            ENEMIES[enemies.kind[row]].bite * world.upgrades.loss_factor / a_tick
        )
    if biting.any():
        fallen = _fallen(world, biting, by_contact=True)
        events.append(fallen)
        for kind, x, y in zip(fallen.kinds, fallen.x, fallen.y, strict=True):
            if kind == BOMBER:
                events.append(Exploded("bomber", x, y, balance.BOMBER_RADIUS))
            wound(world, ENEMIES[kind].bite, ENEMIES[kind].name, x, events)
    enemies.remove(biting | (enemies.y < squad.y - balance.LEFT_BEHIND))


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


def rout(world: World, events: Events) -> None:
    """A win takes all that are left, harmlessly."""
    if len(world.enemies):
        everyone = np.ones(len(world.enemies), bool)
        events.append(_fallen(world, everyone, by_contact=False))
        world.enemies.remove(everyone)


def _detonate(world: World, x: float, y: float, events: Events) -> None:
    squad, radius = world.squad, balance.BOMBER_RADIUS
    events.append(Exploded("bomber", x, y, radius))
    blast(world, x, y, radius, balance.BOMBER_DAMAGE)
    if 0 < y - squad.y < radius and abs(x - squad.x) < squad.formation.half_width + radius:
        wound(world, ENEMIES[BOMBER].bite, "bomber", x, events)


def _fallen(world: World, which: Mask, *, by_contact: bool) -> EnemiesFell:
    enemies = world.enemies
    kinds, x, y = (tuple(part[which].tolist()) for part in (enemies.kind, enemies.x, enemies.y))
    return EnemiesFell(kinds, x, y, by_contact)
