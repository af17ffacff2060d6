"""Bringing enemies into the world: how strong, how many, and where."""

import math

import numpy as np

from fliperama.sim import Events, Floats, Ints
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import CREATURES, ENEMIES, ENEMY_KINDS, REALMS, Swarm
from fliperama_games.arcana.rules.events import EliteCame, SwarmCame
from fliperama_games.arcana.rules.geometry import headings
from fliperama_games.arcana.rules.state import COMMON, ELITE, World
from fliperama_games.arcana.rules.vitals import sight

_HEALTH, _SPEED, _DAMAGE, _RADIUS = np.array(
    [(kind.health, kind.speed, kind.damage, kind.radius) for kind in ENEMIES.values()]
).T
_NEW_CREATURE_EVERY = 0.1
"""As a share of the horde."""
_ROOM_EACH = 700.0
"""Square units for each enemy of a swarm."""
_DEEPEST = 260.0
"""A deeper swarm would have stragglers at once."""
_FORMATIONS = {"ring": (1, math.tau), "wall": (1, 1.7), "pincer": (2, 0.7), "pack": (1, 0.25)}
"""From how many sides each comes, and the radians that it spans on each."""


def crowd_limit(world: World) -> int:
    if world.setup.siege:
        return world.setup.siege
    if world.setup.tide:
        return balance.TIDE_CROWD
    return round(balance.CROWD * (balance.SWARM_CURSE_CROWD if world.curse("swarm") > 1 else 1))


def horde_share(world: World) -> float:
    """From 0 to 1 over the horde, and 1 after it."""
    realm = world.realm
    return min(1.0, realm.clock / world.horde_ticks) if realm.phase == "horde" else 1.0


def damage_factor(world: World) -> float:
    return balance.REALM_DAMAGE[world.realm.tier] * (1 + balance.LAP_DAMAGE * world.realm.lap)


def spawn(
    world: World, kinds: Ints, x: Floats, y: Floats, events: Events, rank: int = COMMON
) -> Ints:
    realm = world.realm
    toughness = balance.REALM_HEALTH[realm.tier]
    toughness *= 1 + balance.HEALTH_GROWTH[realm.tier] * horde_share(world)
    toughness *= 1 + balance.LAP_HEALTH * realm.lap
    toughness *= 1 + balance.PLAYER_ENEMIES * (len(world.heroes) - 1)
    harm, size, worth = damage_factor(world), 1.0, 1.0
    if rank != COMMON:
        toughness *= balance.ELITE_HEALTH
        harm, size, worth = harm * balance.ELITE_DAMAGE, balance.ELITE_SIZE, balance.ELITE_XP
    elif world.setup.tide:
        toughness *= balance.TIDE_HEALTH
        harm, worth = harm * balance.TIDE_DAMAGE, balance.TIDE_XP
    for kind in np.bincount(kinds).nonzero()[0].tolist():
        sight(world, ENEMY_KINDS[kind], events)
    health = _HEALTH[kinds] * toughness
    return world.enemies.add(
        len(kinds),
        kind=kinds,
        x=x,
        y=y,
        radius=_RADIUS[kinds] * size,
        health=health,
        max_health=health,
        rank=rank,
        speed=_SPEED[kinds] * world.curse("frenzy"),
        damage=_DAMAGE[kinds] * harm,
        xp=(balance.XP_BASE + balance.XP_FACTOR * np.sqrt(health)) * worth,
    )


def out_of_sight(
    world: World, x: Floats | float, y: Floats | float, way: tuple[Floats, Floats], distance: Floats
) -> tuple[Floats, Floats]:
    """Spawn points at this distance in each direction, or further if another hero would see."""
    while True:
        far_x, far_y = x + way[0] * distance, y + way[1] * distance
        seen = np.zeros(len(distance), np.bool_)
        for hero in world.heroes.values():
            dx, dy = far_x - hero.x, far_y - hero.y
            seen |= dx * dx + dy * dy < (balance.SIGHT + 30) * (balance.SIGHT + 30)
        if not seen.any():
            return far_x, far_y
        distance = distance + 100.0 * seen


def somewhere_unseen(world: World, count: int) -> tuple[Floats, Floats]:
    chance, heroes = world.chance.spawns, world.standing or list(world.heroes.values())
    hero = heroes[chance.below(len(heroes))]
    way = headings(chance.uniforms(count, 0, math.tau))
    distance = balance.SPAWN_DISTANCE + chance.uniforms(count, 0, 60)
    return out_of_sight(world, hero.x, hero.y, way, distance)


def draw_kinds(world: World, count: int) -> Ints:
    weights = REALMS[world.realm.key].creatures
    met = list(weights)[: 2 + int(horde_share(world) / _NEW_CREATURE_EVERY)]
    bounds = np.cumsum([weights[key] for key in met])
    picks = bounds.searchsorted(world.chance.spawns.uniforms(count, 0, bounds[-1]), "right")
    return np.array([ENEMY_KINDS.index(key) for key in met])[picks]


def room_for(world: World, wanted: int) -> int:
    return max(0, min(wanted, crowd_limit(world) - len(world.enemies)))


def cull_furthest(world: World, count: int) -> None:
    """At the crowd limit, remove the furthest common enemies to make room."""
    enemies = world.enemies
    if (surplus := len(enemies) + count - crowd_limit(world)) <= 0:
        return
    hero = world.leader
    dx, dy = enemies.x - hero.x, enemies.y - hero.y
    spare = (enemies.rank == COMMON) & (enemies.kind < len(CREATURES))
    furthest = np.argsort(-(dx * dx + dy * dy) * spare, kind="stable")[:surplus]
    enemies.remove(np.isin(enemies.id, enemies.id[furthest]) & spare)


def send_wave(world: World, wanted: int, events: Events) -> None:
    if count := room_for(world, wanted):
        spawn(world, draw_kinds(world, count), *somewhere_unseen(world, count), events)


def send_swarm(world: World, swarm: Swarm, events: Events) -> None:
    sizes, chance = (
        balance.TIDE_SWARM if world.setup.tide else balance.SWARM_SIZE,
        world.chance.spawns,
    )
    count = room_for(world, round(sizes[world.realm.tier] * swarm.size * world.curse("swarm")))
    if not count:
        return
    hero = world.standing[chance.below(len(world.standing))]
    sides, arc = _FORMATIONS[swarm.formation]
    each = np.arange(count)
    angles = chance.uniform(0, math.tau) + each * (arc / count) + each % sides * (math.tau / sides)
    depth = min(_DEEPEST, count * _ROOM_EACH / (sides * arc * balance.SPAWN_DISTANCE))
    distance = balance.SPAWN_DISTANCE + chance.uniforms(count, 0, depth)
    places = out_of_sight(world, hero.x, hero.y, headings(angles), distance)
    spawn(world, np.full(count, ENEMY_KINDS.index(swarm.creature)), *places, events)
    events.append(SwarmCame(count, swarm.formation))


def send_elites(world: World, count: int, events: Events) -> None:
    # An exploder would take its chest with it.
    keys = [k for k in REALMS[world.realm.key].creatures if CREATURES[k].behaviour != "exploder"]
    key = keys[world.chance.spawns.below(len(keys))]
    cull_furthest(world, count)
    kinds = np.full(count, ENEMY_KINDS.index(key))
    spawn(world, kinds, *somewhere_unseen(world, count), events, ELITE)
    events.append(EliteCame(key, count))
