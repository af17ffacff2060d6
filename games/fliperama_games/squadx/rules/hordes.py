"""Spawning hordes: how many enemies of each kind, and where they stand."""

import math

import numpy as np

from fliperama.sim import TICK_SECONDS, Floats, Ints
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import BRUTE, ENEMIES, RIOT, SHOOTER, Trait
from fliperama_games.squadx.rules.levels import Level
from fliperama_games.squadx.rules.pieces import HordePlan
from fliperama_games.squadx.rules.state import World

# Heads of each kind, in the order of ENEMIES.
_USUAL_MIX = (60, 18, 5, 4, 3, 3)
_MIXES: dict[Trait, tuple[int, ...]] = {
    "swarm": (75, 22, 1, 1, 2, 1),
    "elite": (40, 10, 16, 12, 4, 6),
    "rush": (45, 40, 4, 3, 4, 2),
}
_HEAVY_MIX = {BRUTE: 0.6, RIOT: 0.4}
_MOST_TRADED = 0.85
_HEALTH = np.array([enemy.health for enemy in ENEMIES], np.float64)
_STRIDE = np.array([enemy.speed * TICK_SECONDS for enemy in ENEMIES])
_EDGE = balance.HALF_TRACK - balance.ENEMY_RADIUS
_HEADS_A_SQUARE_UNIT = 2.6
_DEEPEST = 14.0


def headcounts(level: Level, soldiers: int, bulk: float) -> list[int]:
    """How many enemies of each kind it takes to absorb `bulk` damage.

    No enemy ever has more than its table's health. A horde that would pass the limit in number
    trades light kinds for heavy ones instead.
    """
    allowed = [
        enemy.first_world <= level.world_index + 1 and soldiers >= enemy.least_squad
        for enemy in ENEMIES
    ]
    mix = _shares([heads * ok for heads, ok in zip(_mix(level), allowed, strict=True)])
    heavy = [_HEAVY_MIX.get(kind, 0) * ok for kind, ok in enumerate(allowed)]
    needed, usual = bulk / balance.MAX_HORDE, _mean_bulk(mix)
    if needed > usual and any(heavy):
        heavy = _shares(heavy)
        trade = min(_MOST_TRADED, (needed - usual) / (_mean_bulk(heavy) - usual))
        mix = [light + (big - light) * trade for light, big in zip(mix, heavy, strict=True)]
    heads = max(1.0, min(balance.MAX_HORDE, bulk / _mean_bulk(mix)))
    counts = [int(heads * share) for share in mix]
    counts[0] += round(heads) - sum(counts)
    return counts


def _mix(level: Level) -> tuple[int, ...]:
    return _MIXES.get(level.trait, _USUAL_MIX)


def _shares(weights: list[float]) -> list[float]:
    return [weight / math.fsum(weights) for weight in weights]


def _mean_bulk(mix: list[float]) -> float:
    return math.fsum(share * enemy.bulk for share, enemy in zip(mix, ENEMIES, strict=True))


def place_horde(world: World, plan: HordePlan, y: float, counts: list[int]) -> None:
    kinds = np.repeat(np.arange(len(ENEMIES)), counts)
    across = world.crowding.uniforms(len(kinds), -1, 1)
    along = world.crowding.uniforms(len(kinds))
    along[kinds == SHOOTER] = 1.0
    # A handful stays together, so that it reads as a band.
    half_width = min(_EDGE, 1 + len(kinds) / 12)
    match plan.shape:
        case "wall":
            x = across * half_width
        case "wedge":
            along = np.sqrt(along)
            x = across * half_width * along
        case "flank":
            half_width = min(half_width, 2.2)
            x = plan.side * (_EDGE - half_width) + across * half_width
        case "pincer":
            half_width = min(half_width, 2.0)
            x = np.where(across < 0, -_EDGE, _EDGE) - across * half_width
        case "column":
            half_width = min(half_width, 1.7)
            x = plan.side + across * half_width
    depth = min(_DEEPEST, 1 + len(kinds) / (2 * half_width * _HEADS_A_SQUARE_UNIT))
    haste = balance.AMBUSH_HASTE if world.course.level.trait == "ambush" else 1.0
    spawn_enemies(world, kinds, x, y + plan.ahead + along * depth, haste)


def spawn_enemies(world: World, kinds: Ints, x: Floats, y: Floats, haste: float = 1.0) -> None:
    pace = world.crowding.uniforms(len(kinds), 0.92 * haste, 1.08 * haste)
    world.enemies.add(
        len(kinds),
        kind=kinds,
        x=x,
        y=y,
        health=_HEALTH[kinds],
        stride=_STRIDE[kinds] * pace,
        aim=0.7 * x / _EDGE + world.crowding.uniforms(len(kinds), -0.3, 0.3),
    )


def spawn_enemies_behind(
    world: World, kinds: Ints, y: float, depth: float, haste: float = 1.0
) -> None:
    """Spawn enemies across the whole track, from `y` back."""
    x = world.crowding.uniforms(len(kinds), -_EDGE, _EDGE)
    spawn_enemies(world, kinds, x, world.crowding.uniforms(len(kinds), y, y + depth), haste)
