"""All that a hero does without being told: the spell, and the secondary weapons.

A weapon acts and returns the seconds until it may again, or None if it found no target.
"""

from collections.abc import Callable

import numpy as np

from fliperama.sim import TICK_SECONDS, Floats, ticks_in
from fliperama_games.arcana.rules import balance, orbits
from fliperama_games.arcana.rules.combat import Combat
from fliperama_games.arcana.rules.content import HEROES, SHOTS, Element
from fliperama_games.arcana.rules.coop import allies_within, link_factor
from fliperama_games.arcana.rules.events import Beam, Cast, Lightning
from fliperama_games.arcana.rules.geometry import ring, turned, unit, units
from fliperama_games.arcana.rules.lightning import arc
from fliperama_games.arcana.rules.shots import launch_shots
from fliperama_games.arcana.rules.state import THIEF, Hero
from fliperama_games.arcana.rules.vitals import regenerate
from fliperama_games.arcana.rules.zones import lay

# The first shot flies true, and the others open out on either side.
_FAN = np.array([0, 1, -1, 2, -2, 3]) * balance.SHOT_SPREAD
_LOOK_AGAIN = 0.1


def fire_weapons(combat: Combat, hero: Hero) -> None:
    for key, weapon in _WEAPONS.items():
        if key == "spell" or key in hero.ranks or (key == "halo" and hero.kind == "aurora"):
            left = hero.cooldowns.get(key, 0.0) - TICK_SECONDS
            if left < 1e-9:
                left += weapon(combat, hero) or _LOOK_AGAIN
            hero.cooldowns[key] = left
    # Neither moves its own width in two ticks.
    if combat.world.tick % 2 == 0:
        if hero.rank("orbs"):
            _whirl_orbs(combat, hero)
        if hero.kind == "god":
            offsets = orbits.planet_offsets(hero, combat.world.tick)
            _graze(combat, hero, offsets, balance.PLANET_RADIUS, balance.PLANET_DAMAGE, "planets")


def _target(combat: Combat, hero: Hero) -> int | None:
    world, gaps = combat.world, combat.gaps(hero.x, hero.y)
    if not len(gaps) or gaps[nearest := int(gaps.argmin())] > balance.ATTACK_RANGE:
        return None
    if gaps[nearest] > balance.SELF_DEFENCE:
        prized = (world.enemies.rank == THIEF) | (world.enemies.id == world.realm.boss_id)
        for row in (prized & (gaps <= balance.ATTACK_RANGE)).nonzero()[0]:
            return int(row)
    return nearest


def _spell(combat: Combat, hero: Hero) -> float | None:
    world, enemies, key = combat.world, combat.world.enemies, HEROES[hero.kind].shot
    if (row := _target(combat, hero)) is None:
        return None
    aim = unit(enemies.x.item(row) - hero.x, enemies.y.item(row) - hero.y)
    bramble, returns = hero.rank("bramble"), bool(hero.rank("crescent"))
    launch_shots(
        world,
        hero,
        key,
        "spell",
        turned(*aim, _FAN[: hero.stats.shots]),
        hero.stats.damage * (balance.BRAMBLE_DAMAGE if bramble else 1),
        reach=balance.CRESCENT_REACH if returns else balance.SHOT_RANGE,
        targets=SHOTS[key].targets + balance.BRAMBLE_TARGETS * bramble,
        returns=returns,
    )
    hero.attacked_at = world.tick
    combat.events.append(Cast(hero.seat, "spell", hero.x, hero.y, *aim))
    return hero.stats.interval * link_factor(world, hero)


def _aura(combat: Combat, hero: Hero) -> float:
    radius, sanctuary = orbits.aura_radius(hero), hero.rank("sanctuary")
    rows, factor = combat.within(hero.x, hero.y, radius), balance.AURA_DAMAGE[hero.rank("aura") - 1]
    combat.strike(hero, rows, factor, "aura", "frost" if sanctuary else "none")
    if len(rows):
        combat.events.append(Cast(hero.seat, "aura", hero.x, hero.y))
    if sanctuary:
        for each in (hero, *allies_within(combat.world, hero, radius)):
            regenerate(combat.world, each, balance.SANCTUARY_HEAL * balance.AURA_INTERVAL)
    return balance.AURA_INTERVAL


def _chain(combat: Combat, hero: Hero) -> float | None:
    level, storm = hero.rank("chain") - 1, hero.rank("storm")
    targets = balance.STORM_JUMPS if storm else balance.CHAIN_TARGETS[level]
    factor = balance.CHAIN_DAMAGE[level]
    if not (
        path := arc(combat, hero, (hero.x, hero.y), balance.CHAIN_RANGE, targets, factor, "chain")
    ):
        return None
    combat.events.append(Lightning(hero.seat, "storm" if storm else "chain", path))
    return balance.STORM_INTERVAL if storm else balance.CHAIN_INTERVAL[level]


def _runes(combat: Combat, hero: Hero) -> float:
    level, minefield = hero.rank("runes") - 1, hero.rank("minefield")
    way = ring(balance.MINEFIELD_RUNES if minefield else 1, combat.world.tick)
    spread = balance.MINEFIELD_SPREAD * minefield
    place = hero.x + way[0] * spread, hero.y + way[1] * spread
    radius = balance.RUNE_RADIUS[level] * (balance.MINEFIELD_RADIUS if minefield else 1)
    lay(combat.world, hero, "rune", place, radius, balance.RUNE_SECONDS, balance.RUNE_DAMAGE[level])
    combat.events.append(Cast(hero.seat, "runes", hero.x, hero.y))
    return balance.RUNE_INTERVAL[level]


def _familiar(combat: Combat, hero: Hero) -> float | None:
    world, level, pact = combat.world, hero.rank("familiar") - 1, hero.rank("pact")
    offset_x, offset_y = orbits.familiar_offset(hero, world.tick) or (0, 0)
    x, y = hero.x + offset_x, hero.y + offset_y
    targets = balance.FAMILIAR_TARGETS[level] + balance.PACT_TARGETS * pact
    if not len(rows := combat.nearest(x, y, balance.FAMILIAR_RANGE, targets)):
        return None
    way = units(world.enemies.x[rows] - x, world.enemies.y[rows] - y)
    factor = balance.FAMILIAR_DAMAGE[level] * (balance.PACT_DAMAGE if pact else 1)
    launch_shots(world, hero, "spirit", "familiar", way, factor * hero.stats.damage, start=(x, y))
    combat.events.append(Cast(hero.seat, "familiar", x, y, way[0].item(0), way[1].item(0)))
    return balance.FAMILIAR_INTERVAL[level] * (balance.PACT_INTERVAL if pact else 1)


def _halo(combat: Combat, hero: Hero) -> float | None:
    if not len(rows := combat.nearest(hero.x, hero.y, balance.HALO_RANGE, 1)):
        return None
    combat.strike(hero, rows, balance.HALO_DAMAGE, "halo")
    end = combat.world.enemies.x.item(rows[0]), combat.world.enemies.y.item(rows[0])
    combat.events.append(Beam(hero.seat, (hero.x, hero.y), end))
    return balance.HALO_INTERVAL


def _whirl_orbs(combat: Combat, hero: Hero) -> None:
    crown, factor = hero.rank("solar_crown"), balance.ORB_DAMAGE[hero.rank("orbs") - 1]
    factor *= balance.CONSTELLATION_DAMAGE if hero.rank("constellation") else 1
    factor *= balance.SOLAR_CROWN_DAMAGE if crown else 1
    offsets = orbits.orb_offsets(hero, combat.world.tick)
    _graze(combat, hero, offsets, balance.ORB_RADIUS, factor, "orbs", "fire" if crown else "none")


def _graze(
    combat: Combat,
    hero: Hero,
    offsets: tuple[Floats, Floats],
    radius: float,
    factor: float,
    source: str,
    element: Element = "none",
) -> None:
    enemies, tick = combat.world.enemies, combat.world.tick
    _, rows = combat.touching(
        hero.x + offsets[0], hero.y + offsets[1], np.full(len(offsets[0]), radius)
    )
    if len(rows):
        grazed_at = enemies.grazed_at[:, int(source == "planets")]
        rows = np.unique(rows[grazed_at[rows] <= tick - ticks_in(balance.ORB_REST)])
        grazed_at[rows] = tick
        combat.strike(hero, rows, factor, source, element)


_WEAPONS: dict[str, Callable[[Combat, Hero], float | None]] = {
    "spell": _spell,
    "aura": _aura,
    "chain": _chain,
    "runes": _runes,
    "familiar": _familiar,
    "halo": _halo,
}
