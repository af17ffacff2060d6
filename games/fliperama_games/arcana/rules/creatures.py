"""How enemies chase, bite, charge, shoot and explode."""

from dataclasses import dataclass

import numpy as np

from fliperama.sim import TICK_SECONDS, Events, Floats, Ints, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import ENEMIES, FIRST_GUARDIAN, HOSTILE_SHOT_KINDS
from fliperama_games.arcana.rules.crowding import spread
from fliperama_games.arcana.rules.events import Blast
from fliperama_games.arcana.rules.hazards import fire_hostile, wound
from fliperama_games.arcana.rules.spawning import out_of_sight
from fliperama_games.arcana.rules.state import CHARGING, FUSING, THIEF, WALKING, WINDING_UP, World
from fliperama_games.arcana.rules.vitals import exposed


def _by_kind(otherwise: float = 0, **by_behaviour: float) -> Floats:
    return np.array([by_behaviour.get(kind.behaviour, otherwise) for kind in ENEMIES.values()])


_TRIGGER = _by_kind(
    charger=balance.CHARGE_RANGE, shooter=balance.SHOOTER_RANGE, exploder=balance.FUSE_RANGE
)
_PREPARATION = _by_kind(
    charger=ticks_in(balance.CHARGE_WINDUP),
    shooter=ticks_in(balance.SHOOTER_WINDUP),
    exploder=ticks_in(balance.FUSE_SECONDS),
)
_REST = _by_kind(charger=ticks_in(balance.CHARGE_REST), shooter=ticks_in(balance.SHOOTER_REST))
_PREPARING = _by_kind(WINDING_UP, exploder=FUSING)
_STANDOFF = _by_kind(balance.HERO_RADIUS - 6, shooter=balance.SHOOTER_STANDOFF)
_SLOWED = _by_kind(1 - balance.SLOW, guardian=1 - balance.GUARDIAN_SLOW)
_CHARGE_SPEED = _by_kind(balance.CHARGE_SPEED, guardian=balance.GUARDIAN_CHARGE_SPEED)
_CHARGE_TICKS = _by_kind(
    charger=ticks_in(balance.CHARGE_SECONDS),
    guardian=ticks_in(balance.GUARDIAN_CHARGE_LENGTH / balance.GUARDIAN_CHARGE_SPEED),
)
_SHOT = np.array([HOSTILE_SHOT_KINDS.index(kind.shot or "ice") for kind in ENEMIES.values()])
_BITE_TICKS = ticks_in(balance.BITE_INTERVAL)


@dataclass(frozen=True)
class _NearestHeroes:
    """The direction and distance from each enemy to its nearest standing hero."""

    dx: Floats
    dy: Floats
    distance: Floats

    @classmethod
    def of(cls, world: World) -> "_NearestHeroes":
        enemies, (first, *others) = world.enemies, world.standing
        dx, dy = first.x - enemies.x, first.y - enemies.y
        squared = dx * dx + dy * dy
        for hero in others:
            other_x, other_y = hero.x - enemies.x, hero.y - enemies.y
            other = other_x * other_x + other_y * other_y
            nearer = other < squared
            dx, dy = np.where(nearer, other_x, dx), np.where(nearer, other_y, dy)
            squared = np.minimum(squared, other)
        return cls(dx, dy, np.sqrt(squared) + 1e-9)


def advance(world: World, events: Events) -> None:
    # Work that need not happen on every tick is spread over several.
    if world.tick % 2:
        spread(world)
    nearest_heroes = _NearestHeroes.of(world)
    _move(world, nearest_heroes)
    if not world.tick % 2:
        _begin_attacks(world, nearest_heroes)
    if world.tick % 10 == 4:
        _respawn_stragglers(world, nearest_heroes)
    _bite(world, nearest_heroes, events)
    _finish_attacks(world, nearest_heroes, events)


def _move(world: World, nearest_heroes: _NearestHeroes) -> None:
    enemies, tick, kind = world.enemies, world.tick, world.enemies.kind
    walking = enemies.state == WALKING
    free = np.maximum(enemies.frozen_until, enemies.rooted_until * (kind < FIRST_GUARDIAN)) <= tick
    turning = walking & (enemies.frozen_until <= tick)
    np.divide(nearest_heroes.dx, nearest_heroes.distance, out=enemies.facing_x, where=turning)
    np.divide(nearest_heroes.dy, nearest_heroes.distance, out=enemies.facing_y, where=turning)
    chasing = walking & (nearest_heroes.distance > enemies.radius + _STANDOFF[kind])
    speed = np.where(
        enemies.state == CHARGING, _CHARGE_SPEED[kind], enemies.speed * enemies.pace * chasing
    )
    stride = speed * np.where(enemies.slowed_until > tick, _SLOWED[kind], 1.0) * TICK_SECONDS
    enemies.x += (enemies.facing_x * stride + enemies.push_x * walking) * free
    enemies.y += (enemies.facing_y * stride + enemies.push_y * walking) * free


def _begin_attacks(world: World, nearest_heroes: _NearestHeroes) -> None:
    enemies, tick = world.enemies, world.tick
    ready = (nearest_heroes.distance < _TRIGGER[enemies.kind]) & (enemies.state == WALKING)
    rows = (ready & (np.maximum(enemies.ready_at, enemies.frozen_until) <= tick)).nonzero()[0]
    if len(rows):
        kind = enemies.kind[rows]
        enemies.state[rows] = _PREPARING[kind]
        enemies.state_until[rows] = tick + _PREPARATION[kind]
        # Uneven rests keep a pack from attacking as one.
        enemies.ready_at[rows] = tick + _REST[kind] + enemies.id[rows] % 5 * 6


def _finish_attacks(world: World, nearest_heroes: _NearestHeroes, events: Events) -> None:
    enemies, tick = world.enemies, world.tick
    rows = ((enemies.state != WALKING) & (enemies.state_until <= tick)).nonzero()[0]
    if not len(rows):
        return
    state, charge_ticks = enemies.state[rows], _CHARGE_TICKS[enemies.kind[rows]]
    enemies.state[rows] = WALKING
    charging = (state == WINDING_UP) & (charge_ticks > 0)
    enemies.state[rows[charging]] = CHARGING
    enemies.state_until[rows[charging]] = tick + charge_ticks[charging]
    if len(shooters := rows[(state == WINDING_UP) & ~charging]):
        _shoot(world, shooters, nearest_heroes, events)
    if len(exploders := rows[state == FUSING]):
        _explode(world, exploders, events)


def _shoot(world: World, rows: Ints, nearest_heroes: _NearestHeroes, events: Events) -> None:
    enemies = world.enemies
    rows = rows[: max(0, balance.HOSTILE_SHOT_LIMIT - len(world.hostile_shots))]
    if len(rows):
        enemies.attacked_at[rows] = world.tick
        way = (
            nearest_heroes.dx[rows] / nearest_heroes.distance[rows],
            nearest_heroes.dy[rows] / nearest_heroes.distance[rows],
        )
        kinds = _SHOT[enemies.kind[rows]]
        fire_hostile(world, rows, kinds, way, enemies.damage[rows], events)


def _explode(world: World, rows: Ints, events: Events) -> None:
    """An exploder that lives to explode drops no loot."""
    enemies = world.enemies
    x, y = enemies.x[rows], enemies.y[rows]
    places = zip(x.tolist(), y.tolist(), strict=True)
    events.extend(Blast("exploder", *place, balance.BLAST_RADIUS) for place in places)
    for hero in world.standing:
        dx, dy = x - hero.x, y - hero.y
        caught = rows[dx * dx + dy * dy <= balance.BLAST_RADIUS * balance.BLAST_RADIUS]
        blows = enemies.damage[caught] * balance.BLAST_DAMAGE
        wound(world, hero, blows, enemies.kind[caught], "blast", events)
    burst = np.zeros(len(enemies), np.bool_)
    burst[rows] = True
    enemies.remove(burst)


def _bite(world: World, nearest_heroes: _NearestHeroes, events: Events) -> None:
    enemies, tick = world.enemies, world.tick
    rows = (nearest_heroes.distance <= enemies.radius + balance.HERO_RADIUS).nonzero()[0]
    if not len(rows):
        return
    rested = (enemies.attacked_at[rows] <= tick - _BITE_TICKS) & (enemies.rank[rows] != THIEF)
    rows = rows[rested & (enemies.frozen_until[rows] <= tick)]
    for hero in world.standing:
        if len(rows) and exposed(world, hero):
            dx, dy = enemies.x[rows] - hero.x, enemies.y[rows] - hero.y
            reach = enemies.radius[rows] + balance.HERO_RADIUS
            biting = dx * dx + dy * dy <= reach * reach
            biters = rows[biting]
            enemies.attacked_at[biters] = tick
            wound(world, hero, enemies.damage[biters], enemies.kind[biters], "bite", events)
            rows = rows[~biting]


def _respawn_stragglers(world: World, nearest_heroes: _NearestHeroes) -> None:
    """Move enemies that were left far behind to the hero's opposite side."""
    enemies = world.enemies
    rows = (
        (nearest_heroes.distance > balance.STRAGGLER_DISTANCE) & (enemies.rank != THIEF)
    ).nonzero()[0]
    if len(rows):
        dx, dy, distance = (
            nearest_heroes.dx[rows],
            nearest_heroes.dy[rows],
            nearest_heroes.distance[rows],
        )
        enemies.x[rows], enemies.y[rows] = out_of_sight(
            world,
            enemies.x[rows] + dx,
            enemies.y[rows] + dy,
            (dx / distance, dy / distance),
            balance.SPAWN_DISTANCE + enemies.id[rows] % 8 * 10.0,
        )
