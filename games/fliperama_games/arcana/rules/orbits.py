"""What circles a hero. Offsets are from the hero, and a view may pass a fractional tick."""

import math

import numpy as np

from fliperama.sim import TICK_SECONDS, Floats
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.geometry import heading
from fliperama_games.arcana.rules.state import Hero


def orb_offsets(hero: Hero, tick: float) -> tuple[Floats, Floats]:
    count = hero.stats.weapons["orbs"].count if "orbs" in hero.ranks else 0
    return _ring(count, balance.ORB_ORBIT, balance.ORB_TURNS * tick * TICK_SECONDS)


def planet_offsets(hero: Hero, tick: float) -> tuple[Floats, Floats]:
    count = balance.PLANETS if hero.kind == "god" else 0
    return _ring(count, balance.PLANET_ORBIT, -balance.PLANET_TURNS * tick * TICK_SECONDS)


def familiar_offset(hero: Hero, tick: float) -> tuple[float, float] | None:
    if not hero.rank("familiar"):
        return None
    x, y = heading(math.tau * balance.FAMILIAR_TURNS * tick * TICK_SECONDS)
    return x * balance.FAMILIAR_ORBIT, y * balance.FAMILIAR_ORBIT


def aura_radius(hero: Hero) -> float:
    """0 without the aura."""
    return hero.stats.weapons["aura"].radius if "aura" in hero.ranks else 0.0


def _ring(count: int, radius: float, turns: float) -> tuple[Floats, Floats]:
    points = [heading(math.tau * (turns + index / count)) for index in range(count)]
    offsets = np.array(points).reshape(count, 2) * radius
    return offsets[:, 0], offsets[:, 1]
