"""What a hero's kind, upgrades and powers add up to."""

import math

from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import Loadout
from fliperama_games.arcana.rules.content import HEROES
from fliperama_games.arcana.rules.orbits import orb_count
from fliperama_games.arcana.rules.state import Hero, Stats


def stats_of(loadout: Loadout, ranks: dict[str, int]) -> Stats:
    kind, bonus = HEROES[loadout.hero], loadout.bonus

    def compounded(factor: float, power: str) -> float:
        return math.prod([factor] * ranks.get(power, 0))  # `**` is not portable

    return Stats(
        max_health=kind.health + bonus("vigour") + balance.VITALITY * ranks.get("vitality", 0),
        damage=kind.damage * (1 + bonus("potency")) * compounded(balance.MIGHT, "might"),
        interval=kind.interval * (1 - bonus("celerity")) * compounded(balance.CADENCE, "cadence"),
        speed=kind.speed * (1 + bonus("agility")) * compounded(balance.SWIFTNESS, "swiftness"),
        armour=kind.armour + bonus("aegis") + balance.ARMOUR * ranks.get("armour", 0),
        shots=kind.shots + ranks.get("multishot", 0),
        pickup=balance.PICKUP_RADIUS
        + bonus("reach")
        + balance.MAGNETISM * ranks.get("magnetism", 0),
    )


def estimated_dps(hero: Hero) -> float:
    """Damage a second against one large, distant target, which close weapons seldom reach."""
    rank = hero.rank
    volley = 1 + 0.75 * (hero.stats.shots - 1)
    if rank("crescent"):
        volley *= 1 + 0.9 * (balance.FULL_MOON_DAMAGE if rank("full_moon") else 1)
    blows = 0.85 * volley / hero.stats.interval
    blows += 0.5 * rank("burning_ground") + 0.03 * orb_count(hero) + 0.03 * rank("aura")
    if level := rank("chain"):
        interval = balance.STORM_INTERVAL if rank("storm") else balance.CHAIN_INTERVAL[level - 1]
        blows += 0.7 * balance.CHAIN_DAMAGE[level - 1] / interval
    if level := rank("runes"):
        runes = balance.MINEFIELD_RUNES if rank("minefield") else 1
        blows += 0.4 * runes * balance.RUNE_DAMAGE[level - 1] / balance.RUNE_INTERVAL[level - 1]
    if level := rank("familiar"):
        pact = balance.PACT_DAMAGE / balance.PACT_INTERVAL if rank("pact") else 1
        blows += pact * balance.FAMILIAR_DAMAGE[level - 1] / balance.FAMILIAR_INTERVAL[level - 1]
    if hero.kind == "aurora":
        blows += balance.HALO_DAMAGE / balance.HALO_INTERVAL
    return blows * hero.stats.damage * balance.SPECIALS_AND_COMBOS
