"""The heroes' shots: their flight, piercing and splash, and the four signatures."""

import math

import numpy as np

from fliperama.sim import TICK_RATE, Floats, Ints, Mask
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.combat import ELEMENT, SOURCE, Blows, Combat, run_starts
from fliperama_games.arcana.rules.content import SHOT_KINDS, SHOTS
from fliperama_games.arcana.rules.events import Impacts
from fliperama_games.arcana.rules.geometry import headings, units
from fliperama_games.arcana.rules.hazards import fly
from fliperama_games.arcana.rules.state import MOST_STRUCK, Hero, World
from fliperama_games.arcana.rules.zones import lay_fire

_RADIUS, _SPLASH = np.array([(kind.radius, kind.splash) for kind in SHOTS.values()]).T
_ELEMENT = np.array([ELEMENT[kind.element] for kind in SHOTS.values()])


def launch_shots(
    world: World,
    hero: Hero,
    key: str,
    source: str,
    way: tuple[Floats, Floats],
    damage: Floats | float,
    *,
    start: tuple[Floats | float, Floats | float] | None = None,
    reach: Floats | float = balance.SHOT_RANGE,
    targets: int | None = None,
    returns: bool = False,
    sparing: Ints | None = None,
) -> None:
    """Fire one shot in each direction. `sparing` has, for each, an enemy's id to pass through."""
    kind, (x, y) = SHOTS[key], start or (hero.x, hero.y)
    world.shots.add(
        len(way[0]),
        kind=SHOT_KINDS.index(key),
        x=x,
        y=y,
        vx=way[0] * kind.speed,
        vy=way[1] * kind.speed,
        born=world.tick,
        ends_at=world.tick + np.ceil(reach * (TICK_RATE / kind.speed)),
        damage=damage,
        owner=hero.seat,
        source=SOURCE[source],
        targets=targets or kind.targets,
        returns=returns,
        struck=-1 if sparing is None else sparing[:, None],
    )


def fly_shots(combat: Combat) -> None:
    world, shots = combat.world, combat.world.shots
    fly(shots)
    hitting, rows = _collide(combat)
    if len(hitting):
        _land(combat, hitting, rows)
        for hero in world.heroes.values():
            own = (shots.owner[hitting] == hero.seat) & (shots.source[hitting] == SOURCE["spell"])
            if own.any():
                _apply_signatures(combat, hero, hitting[own], rows[own])
    spent: Mask = (shots.hits >= shots.targets) | (shots.ends_at <= world.tick)
    turning = (spent & shots.returns).nonzero()[0]
    if len(turning):
        _send_back(world, turning)
        spent = np.append(spent, np.zeros(len(shots) - len(spent), np.bool_))
    shots.remove(spent)


def _collide(combat: Combat) -> tuple[Ints, Ints]:
    """Pairs (shot, enemy row). A shot strikes one enemy a tick, and none twice."""
    shots = combat.world.shots
    hitting, rows = combat.touching(shots.x, shots.y, _RADIUS[shots.kind])
    if not len(rows):
        return hitting, rows
    fresh = (shots.struck[hitting] != combat.world.enemies.id[rows, None]).all(axis=1)
    hitting, rows = hitting[fresh], rows[fresh]
    first = run_starts(hitting)
    return hitting[first], rows[first]


def _land(combat: Combat, hitting: Ints, rows: Ints) -> None:
    shots, enemies = combat.world.shots, combat.world.enemies
    shots.struck[hitting, shots.hits[hitting] % MOST_STRUCK] = enemies.id[rows]
    shots.hits[hitting] += 1
    kind, owner, source = shots.kind[hitting], shots.owner[hitting], shots.source[hitting]
    x, y, damage = shots.x[hitting], shots.y[hitting], shots.damage[hitting]
    combat.deal(Blows(rows, damage, source, owner, _ELEMENT[kind]))
    combat.events.append(Impacts(x, y, kind, owner))
    bursting = _SPLASH[kind].nonzero()[0]
    if len(bursting):
        bursts, caught = combat.touching(x[bursting], y[bursting], _SPLASH[kind[bursting]])
        others = caught != rows[bursting[bursts]]
        by = bursting[bursts[others]]
        amount = damage[by] * balance.SPLASH_SHARE
        combat.deal(Blows(caught[others], amount, source[by], owner[by], _ELEMENT[kind[by]]))


def _apply_signatures(combat: Combat, hero: Hero, hitting: Ints, rows: Ints) -> None:
    """Apply a hero's signature power where its spell has hit."""
    world, shots = combat.world, combat.world.shots
    if hero.rank("shard"):
        _shatter(world, hero, hitting, rows)
    if fire := hero.stats.weapons.get("burning_ground"):
        x, y = shots.x.item(hitting[0]), shots.y.item(hitting[0])
        lay_fire(world, hero, "burning_ground", x, y, fire)
    if hero.rank("ricochet") and (first := shots.hits[hitting] == 1).any():
        _ricochet(combat, hero, hitting[first], rows[first])


def _shatter(world: World, hero: Hero, hitting: Ints, rows: Ints) -> None:
    count, factor = hero.stats.weapons["shard"].count, hero.stats.weapons["shard"].damage
    enemies, each = world.enemies, rows.repeat(count)
    angles = world.shots.id[hitting].repeat(count) + np.arange(len(each)) * (math.tau / count)
    launch_shots(
        world,
        hero,
        "shard",
        "shard",
        headings(angles),
        world.shots.damage[hitting].repeat(count) * factor,
        start=(enemies.x[each], enemies.y[each]),
        reach=balance.SHARD_RANGE,
        sparing=enemies.id[each],
    )


def _ricochet(combat: Combat, hero: Hero, hitting: Ints, rows: Ints) -> None:
    world, enemies = combat.world, combat.world.enemies
    x, y = enemies.x[rows], enemies.y[rows]
    dx, dy = enemies.x - x[:, None], enemies.y - y[:, None]
    squared, each = dx * dx + dy * dy, np.arange(len(rows))
    squared[each, rows] = np.inf
    nearest = squared.argmin(axis=1)
    found = squared[each, nearest] <= balance.RICOCHET_RANGE * balance.RICOCHET_RANGE
    launch_shots(
        world,
        hero,
        "thorn",
        "ricochet",
        units(dx[each, nearest][found], dy[each, nearest][found]),
        world.shots.damage[hitting[found]] * hero.stats.weapons["ricochet"].damage,
        start=(x[found], y[found]),
        reach=balance.RICOCHET_RANGE,
        targets=world.shots.targets.item(hitting[0]),
        sparing=enemies.id[rows[found]],
    )


def _send_back(world: World, turning: Ints) -> None:
    shots = world.shots
    for hero in world.heroes.values():
        for out, back in (("spell", "crescent"), ("special", "special")):
            own = (shots.owner[turning] == hero.seat) & (shots.source[turning] == SOURCE[out])
            if not len(blades := turning[own]):
                continue
            x, y = shots.x[blades], shots.y[blades]
            dx, dy = hero.x - x, hero.y - y
            crescent = hero.stats.weapons.get(back)
            launch_shots(
                world,
                hero,
                "moon_blade",
                back,
                units(dx, dy),
                shots.damage[blades] * (crescent.damage if crescent else 1),
                start=(x, y),
                reach=np.sqrt(dx * dx + dy * dy) + 1,
                targets=balance.CRESCENT_TARGETS,
            )
