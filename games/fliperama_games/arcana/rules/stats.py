"""What a hero's kind, level, upgrades, powers and relics add up to."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from fliperama.sim import ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import Loadout
from fliperama_games.arcana.rules.content import HEROES, POWERS, WEAPONS
from fliperama_games.arcana.rules.state import Hero, Stats, Weapon, cost_of, mastery_in, rank_in


def stats_of(
    loadout: Loadout, ranks: dict[str, int], level: int = 1, relics: Sequence[str] = ()
) -> Stats:
    kind, bonus = HEROES[loadout.hero], loadout.bonus
    rank, cost = partial(rank_in, ranks), partial(cost_of, relics)

    def compounded(factor: float, power: str) -> float:
        return math.prod([factor] * rank(power))  # `**` is not portable

    def mastered(power: str) -> float:
        return balance.PASSIVE_MASTERY[power] * mastery_in(ranks, power)

    def added(step: float, power: str) -> float:
        return step * rank(power) + mastered(power)

    health = kind.health + bonus("vigour") + added(balance.VITALITY, "vitality")
    damage = kind.damage * (1 + bonus("potency")) * (1 + balance.LEVEL_DAMAGE * (level - 1))
    damage *= compounded(balance.MIGHT, "might") * (1 + mastered("might"))
    interval = kind.interval * (1 - bonus("celerity"))
    interval *= compounded(balance.CADENCE, "cadence") / (1 + mastered("cadence"))
    speed = kind.speed * (1 + bonus("agility"))
    speed *= compounded(balance.SWIFTNESS, "swiftness") * (1 + mastered("swiftness"))
    pickup = balance.PICKUP_RADIUS + bonus("reach") + added(balance.MAGNETISM, "magnetism")
    dash = balance.DASH_COOLDOWN * (balance.FEATHER_DASH if "feather" in relics else 1)
    dash *= compounded(balance.SWIFTNESS_DASH, "swiftness")
    spell = (1 + mastered("multishot")) * (balance.BRAMBLE_DAMAGE if rank("bramble") else 1)
    armed = (key for key in ranks if POWERS[key].category in ("weapon", "signature"))
    return Stats(
        max_health=round(health * cost("health")),
        damage=damage * cost("damage"),
        interval=interval * cost("interval"),
        speed=speed * cost("speed"),
        armour=kind.armour + bonus("aegis") + added(balance.ARMOUR, "armour"),
        shots=kind.shots + rank("multishot"),
        pickup=pickup * cost("pickup"),
        dash_cooldown=ticks_in(dash * cost("dash")),
        spell=spell * cost("spell"),
        weapons={key: weapon_of(key, ranks, relics) for key in armed},
    )


def refresh_stats(hero: Hero) -> None:
    """After a change to the hero's build. Health that it adds comes filled."""
    before = hero.stats.max_health
    hero.stats = stats_of(hero.loadout, hero.ranks, hero.level, hero.relics)
    if not hero.downed:
        most = hero.stats.max_health
        hero.health = hero.health + most - before if most >= before else min(hero.health, most)


def weapon_of(key: str, ranks: dict[str, int], relics: Sequence[str] = ()) -> Weapon:
    weapon = _evolved(key, ranks)
    factor = 1 + balance.WEAPON_MASTERY * mastery_in(ranks, key)
    if key in WEAPONS:
        factor *= cost_of(relics, "weapons") * (balance.VOW_WEAPONS if "vow" in relics else 1)
    haste = math.prod([balance.CADENCE_WEAPONS] * rank_in(ranks, "cadence"))
    return replace(weapon, damage=weapon.damage * factor, interval=weapon.interval * haste)


def _evolved(key: str, ranks: dict[str, int]) -> Weapon:
    b, n = balance, rank_in(ranks, key) - 1

    def times(evolution: str, factor: float) -> float:
        return factor if evolution in ranks else 1.0

    match key:
        case "orbs":
            damage = b.ORB_DAMAGE[n] * times("constellation", b.CONSTELLATION_DAMAGE)
            count = b.ORB_COUNT[n] + b.CONSTELLATION_ORBS * ("constellation" in ranks)
            return Weapon(damage * times("solar_crown", b.SOLAR_CROWN_DAMAGE), count)
        case "aura":
            radius = b.AURA_RADIUS[n] * times("sanctuary", b.SANCTUARY_RADIUS)
            return Weapon(b.AURA_DAMAGE[n], interval=b.AURA_INTERVAL, radius=radius)
        case "chain" if "storm" in ranks:
            return Weapon(b.CHAIN_DAMAGE[n], b.STORM_JUMPS, b.STORM_INTERVAL)
        case "chain":
            return Weapon(b.CHAIN_DAMAGE[n], b.CHAIN_TARGETS[n], b.CHAIN_INTERVAL[n])
        case "runes":
            count = b.MINEFIELD_RUNES if "minefield" in ranks else 1
            radius = b.RUNE_RADIUS[n] * times("minefield", b.MINEFIELD_RADIUS)
            return Weapon(b.RUNE_DAMAGE[n], count, b.RUNE_INTERVAL[n], radius, b.RUNE_SECONDS)
        case "familiar":
            return Weapon(
                b.FAMILIAR_DAMAGE[n] * times("pact", b.PACT_DAMAGE),
                b.FAMILIAR_TARGETS[n] + b.PACT_TARGETS * ("pact" in ranks),
                b.FAMILIAR_INTERVAL[n] * times("pact", b.PACT_INTERVAL),
            )
        case "shard":
            count = b.AVALANCHE_SHARDS if "avalanche" in ranks else b.SHARDS
            return Weapon(b.SHARD_DAMAGE[n], count)
        case "burning_ground" if "inferno" in ranks:
            return Weapon(b.FIRE_DAMAGE[n], radius=b.INFERNO_RADIUS, seconds=b.INFERNO_SECONDS)
        case "burning_ground":
            return Weapon(b.FIRE_DAMAGE[n], radius=b.FIRE_RADIUS, seconds=b.FIRE_SECONDS)
        case "ricochet":
            return Weapon(b.RICOCHET_DAMAGE[n])
        case _:
            return Weapon(b.CRESCENT_DAMAGE[n] * times("full_moon", b.FULL_MOON_DAMAGE))


def estimated_dps(hero: Hero) -> float:
    """Damage a second against one large, distant target, which close weapons seldom reach."""
    stats = hero.stats
    volley = stats.spell * (1 + 0.5 * (stats.shots - 1))
    if crescent := stats.weapons.get("crescent"):
        volley *= 1 + 0.9 * crescent.damage
    blows = 0.72 * volley / stats.interval
    for key, weapon in stats.weapons.items():
        count = weapon.count if key in ("orbs", "runes") else 1
        blows += (
            balance.REACHES_GUARDIAN.get(key, 0) * count * weapon.damage / (weapon.interval or 1)
        )
    if hero.kind == "aurora":
        blows += balance.HALO_DAMAGE / balance.HALO_INTERVAL
    return blows * stats.damage
