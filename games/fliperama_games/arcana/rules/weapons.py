"""All that a hero does without being told: the spell, and the secondary weapons.

A weapon acts and returns the seconds until it may again, or None if it found no target.
"""

import math
from collections.abc import Callable

import numpy as np

from fliperama.sim import TICK_SECONDS, Floats, ticks_in
from fliperama_games.arcana.rules import balance, orbits
from fliperama_games.arcana.rules.combat import Combat
from fliperama_games.arcana.rules.content import HEROES, MAGES, SHOTS, Element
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
_PRISM = [HEROES[key].shot for key in MAGES]


def fire_weapons(combat: Combat, hero: Hero) -> None:
    drumming = "war_drum" in hero.relics and hero.health_share < balance.DRUM_SHARE
    passed = TICK_SECONDS * (balance.DRUM_PACE if drumming else 1)
    for key, weapon in _WEAPONS.items():
        if key == "spell" or key in hero.ranks or (key == "halo" and hero.kind == "aurora"):
            left = hero.cooldowns.get(key, 0.0) - passed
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
    world, enemies, stats = combat.world, combat.world.enemies, hero.stats
    if not stats.spell or (row := _target(combat, hero)) is None:
        return None
    hero.casts += 1
    key = _PRISM[hero.casts % len(_PRISM)] if "prism" in hero.relics else HEROES[hero.kind].shot
    aim = unit(enemies.x.item(row) - hero.x, enemies.y.item(row) - hero.y)
    fan = _FAN[: stats.shots]
    if "mirror" in hero.relics:
        fan = np.concatenate([fan, fan + math.pi])
    targets = SHOTS[key].targets + balance.BRAMBLE_TARGETS * hero.rank("bramble")
    returns = "crescent" in hero.ranks
    launch_shots(
        world,
        hero,
        key,
        "spell",
        turned(*aim, fan),
        stats.damage * stats.spell,
        reach=balance.CRESCENT_REACH if returns else balance.SHOT_RANGE,
        targets=targets + balance.SPYGLASS_TARGETS * ("spyglass" in hero.relics),
        returns=returns,
    )
    if "sceptre" in hero.relics and hero.casts % balance.SCEPTRE_EVERY == 0:
        way = ring(balance.SCEPTRE_SHOTS, world.tick)
        launch_shots(world, hero, key, "relic", way, balance.SCEPTRE_DAMAGE * stats.damage)
    hero.attacked_at = world.tick
    combat.events.append(Cast(hero.seat, "spell", hero.x, hero.y, *aim))
    return stats.interval * link_factor(world, hero)


def _aura(combat: Combat, hero: Hero) -> float:
    aura, sanctuary = hero.stats.weapons["aura"], hero.rank("sanctuary")
    rows = combat.within(hero.x, hero.y, aura.radius)
    combat.strike(hero, rows, aura.damage, "aura", "frost" if sanctuary else "none")
    if len(rows):
        combat.events.append(Cast(hero.seat, "aura", hero.x, hero.y))
    if sanctuary:
        for each in (hero, *allies_within(combat.world, hero, aura.radius)):
            regenerate(combat.world, each, balance.SANCTUARY_HEAL * aura.interval)
    return aura.interval


def _chain(combat: Combat, hero: Hero) -> float | None:
    chain, start = hero.stats.weapons["chain"], (hero.x, hero.y)
    path = arc(combat, hero, start, balance.CHAIN_RANGE, chain.count, chain.damage, "chain")
    if not path:
        return None
    combat.events.append(Lightning(hero.seat, "storm" if hero.rank("storm") else "chain", path))
    return chain.interval


def _runes(combat: Combat, hero: Hero) -> float:
    runes = hero.stats.weapons["runes"]
    way = ring(runes.count, combat.world.tick)
    spread = balance.MINEFIELD_SPREAD * hero.rank("minefield")
    place = hero.x + way[0] * spread, hero.y + way[1] * spread
    lay(combat.world, hero, "rune", "runes", place, runes.radius, runes.seconds, runes.damage)
    combat.events.append(Cast(hero.seat, "runes", hero.x, hero.y))
    return runes.interval


def _familiar(combat: Combat, hero: Hero) -> float | None:
    world, familiar = combat.world, hero.stats.weapons["familiar"]
    offset_x, offset_y = orbits.familiar_offset(hero, world.tick) or (0, 0)
    x, y = hero.x + offset_x, hero.y + offset_y
    if not len(rows := combat.nearest(x, y, balance.FAMILIAR_RANGE, familiar.count)):
        return None
    way = units(world.enemies.x[rows] - x, world.enemies.y[rows] - y)
    damage = familiar.damage * hero.stats.damage
    launch_shots(world, hero, "spirit", "familiar", way, damage, start=(x, y))
    combat.events.append(Cast(hero.seat, "familiar", x, y, way[0].item(0), way[1].item(0)))
    return familiar.interval


def _halo(combat: Combat, hero: Hero) -> float | None:
    if not len(rows := combat.nearest(hero.x, hero.y, balance.HALO_RANGE, 1)):
        return None
    combat.strike(hero, rows, balance.HALO_DAMAGE, "halo")
    end = combat.world.enemies.x.item(rows[0]), combat.world.enemies.y.item(rows[0])
    combat.events.append(Beam(hero.seat, (hero.x, hero.y), end))
    return balance.HALO_INTERVAL


def _whirl_orbs(combat: Combat, hero: Hero) -> None:
    crown, factor = hero.rank("solar_crown"), hero.stats.weapons["orbs"].damage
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
