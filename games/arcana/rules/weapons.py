"""All that a hero does without being told: the spell, and the secondary weapons.

A weapon acts and returns the seconds until it may again, or None if it found no target.
"""

from collections.abc import Callable

import numpy as np

from engine.arrays import Floats
from engine.sim.clock import TICK_SECONDS, ticks_in
from games.arcana.rules import balance, orbits
from games.arcana.rules.content import HEROES, SHOTS, Element
from games.arcana.rules.coop import allies_within, link_factor
from games.arcana.rules.events import Beam, Cast, Lightning
from games.arcana.rules.fray import Fray
from games.arcana.rules.geometry import ring, turned, unit, units
from games.arcana.rules.lightning import arc
from games.arcana.rules.shots import loose
from games.arcana.rules.state import THIEF, Hero
from games.arcana.rules.vitals import mend
from games.arcana.rules.zones import lay

# The first shot flies true, and the others open out on either side.
_FAN = np.array([0, 1, -1, 2, -2, 3]) * balance.SHOT_SPREAD
_LOOK_AGAIN = 0.1


def wield(fray: Fray, hero: Hero) -> None:
    for key, weapon in _WEAPONS.items():
        if key == "spell" or key in hero.ranks or (key == "halo" and hero.kind == "aurora"):
            left = hero.cooldowns.get(key, 0.0) - TICK_SECONDS
            if left < 1e-9:
                left += weapon(fray, hero) or _LOOK_AGAIN
            hero.cooldowns[key] = left
    # Neither moves its own width in two ticks.
    if fray.world.tick % 2 == 0:
        if hero.rank("orbs"):
            _whirl_orbs(fray, hero)
        if hero.kind == "god":
            offsets = orbits.planet_offsets(hero, fray.world.tick)
            _graze(fray, hero, offsets, balance.PLANET_RADIUS, balance.PLANET_DAMAGE, "planets")


def _target(fray: Fray, hero: Hero) -> int | None:
    world, gaps = fray.world, fray.gaps(hero.x, hero.y)
    if not len(gaps) or gaps[nearest := int(gaps.argmin())] > balance.ATTACK_RANGE:
        return None
    if gaps[nearest] > balance.SELF_DEFENCE:
        prized = (world.enemies.rank == THIEF) | (world.enemies.id == world.realm.boss_id)
        for row in (prized & (gaps <= balance.ATTACK_RANGE)).nonzero()[0]:
            return int(row)
    return nearest


def _spell(fray: Fray, hero: Hero) -> float | None:
    world, enemies, key = fray.world, fray.world.enemies, HEROES[hero.kind].shot
    if (row := _target(fray, hero)) is None:
        return None
    aim = unit(enemies.x.item(row) - hero.x, enemies.y.item(row) - hero.y)
    bramble, returns = hero.rank("bramble"), bool(hero.rank("crescent"))
    loose(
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
    fray.events.append(Cast(hero.seat, "spell", hero.x, hero.y, *aim))
    return hero.stats.interval * link_factor(world, hero)


def _aura(fray: Fray, hero: Hero) -> float:
    radius, sanctuary = orbits.aura_radius(hero), hero.rank("sanctuary")
    rows, factor = fray.within(hero.x, hero.y, radius), balance.AURA_DAMAGE[hero.rank("aura") - 1]
    fray.strike(hero, rows, factor, "aura", "frost" if sanctuary else "none")
    if len(rows):
        fray.events.append(Cast(hero.seat, "aura", hero.x, hero.y))
    if sanctuary:
        for each in (hero, *allies_within(fray.world, hero, radius)):
            mend(fray.world, each, balance.SANCTUARY_HEAL * balance.AURA_INTERVAL)
    return balance.AURA_INTERVAL


def _chain(fray: Fray, hero: Hero) -> float | None:
    level, storm = hero.rank("chain") - 1, hero.rank("storm")
    targets = balance.STORM_JUMPS if storm else balance.CHAIN_TARGETS[level]
    factor = balance.CHAIN_DAMAGE[level]
    if not (
        path := arc(fray, hero, (hero.x, hero.y), balance.CHAIN_RANGE, targets, factor, "chain")
    ):
        return None
    fray.events.append(Lightning(hero.seat, "storm" if storm else "chain", path))
    return balance.STORM_INTERVAL if storm else balance.CHAIN_INTERVAL[level]


def _runes(fray: Fray, hero: Hero) -> float:
    level, minefield = hero.rank("runes") - 1, hero.rank("minefield")
    way = ring(balance.MINEFIELD_RUNES if minefield else 1, fray.world.tick)
    spread = balance.MINEFIELD_SPREAD * minefield
    place = hero.x + way[0] * spread, hero.y + way[1] * spread
    radius = balance.RUNE_RADIUS[level] * (balance.MINEFIELD_RADIUS if minefield else 1)
    lay(fray.world, hero, "rune", place, radius, balance.RUNE_SECONDS, balance.RUNE_DAMAGE[level])
    fray.events.append(Cast(hero.seat, "runes", hero.x, hero.y))
    return balance.RUNE_INTERVAL[level]


def _familiar(fray: Fray, hero: Hero) -> float | None:
    world, level, pact = fray.world, hero.rank("familiar") - 1, hero.rank("pact")
    offset_x, offset_y = orbits.familiar_offset(hero, world.tick) or (0, 0)
    x, y = hero.x + offset_x, hero.y + offset_y
    targets = balance.FAMILIAR_TARGETS[level] + balance.PACT_TARGETS * pact
    if not len(rows := fray.nearest(x, y, balance.FAMILIAR_RANGE, targets)):
        return None
    way = units(world.enemies.x[rows] - x, world.enemies.y[rows] - y)
    factor = balance.FAMILIAR_DAMAGE[level] * (balance.PACT_DAMAGE if pact else 1)
    loose(world, hero, "spirit", "familiar", way, factor * hero.stats.damage, start=(x, y))
    fray.events.append(Cast(hero.seat, "familiar", x, y, way[0].item(0), way[1].item(0)))
    return balance.FAMILIAR_INTERVAL[level] * (balance.PACT_INTERVAL if pact else 1)


def _halo(fray: Fray, hero: Hero) -> float | None:
    if not len(rows := fray.nearest(hero.x, hero.y, balance.HALO_RANGE, 1)):
        return None
    fray.strike(hero, rows, balance.HALO_DAMAGE, "halo")
    end = fray.world.enemies.x.item(rows[0]), fray.world.enemies.y.item(rows[0])
    fray.events.append(Beam(hero.seat, (hero.x, hero.y), end))
    return balance.HALO_INTERVAL


def _whirl_orbs(fray: Fray, hero: Hero) -> None:
    crown, factor = hero.rank("solar_crown"), balance.ORB_DAMAGE[hero.rank("orbs") - 1]
    factor *= balance.CONSTELLATION_DAMAGE if hero.rank("constellation") else 1
    factor *= balance.SOLAR_CROWN_DAMAGE if crown else 1
    offsets = orbits.orb_offsets(hero, fray.world.tick)
    _graze(fray, hero, offsets, balance.ORB_RADIUS, factor, "orbs", "fire" if crown else "none")


def _graze(
    fray: Fray,
    hero: Hero,
    offsets: tuple[Floats, Floats],
    radius: float,
    factor: float,
    source: str,
    element: Element = "none",
) -> None:
    enemies, tick = fray.world.enemies, fray.world.tick
    _, rows = fray.touching(
        hero.x + offsets[0], hero.y + offsets[1], np.full(len(offsets[0]), radius)
    )
    if len(rows):
        grazed_at = enemies.grazed_at[:, int(source == "planets")]
        rows = np.unique(rows[grazed_at[rows] <= tick - ticks_in(balance.ORB_REST)])
        grazed_at[rows] = tick
        fray.strike(hero, rows, factor, source, element)


_WEAPONS: dict[str, Callable[[Fray, Hero], float | None]] = {
    "spell": _spell,
    "aura": _aura,
    "chain": _chain,
    "runes": _runes,
    "familiar": _familiar,
    "halo": _halo,
}
