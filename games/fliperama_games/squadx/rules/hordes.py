"""Spawning hordes: how many enemies of each kind, and where they stand."""

import math

import numpy as np
from numpy.typing import ArrayLike

from fliperama.sim import TICK_SECONDS, Floats, Ints
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import BRUTE, ENEMIES, RIOT, SHOOTER, SPRINTER, Trait
from fliperama_games.squadx.rules.lanes import lane_of, middle_of, queued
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
_HEAVY_MIX = {BRUTE: 0.35, RIOT: 0.65}
_MOST_TRADED = 0.7
_HEALTH = np.array([enemy.health for enemy in ENEMIES], np.float64)
_STRIDE = np.array([enemy.speed * TICK_SECONDS for enemy in ENEMIES])
_LOOSE_ROW = 1.0
"""The depth of a row in a horde that has yet to close ranks."""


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
    aim = _dealt(world, len(kinds))
    # A handful stays together, so that it reads as a band. A throng fills the track.
    breadth, middle = min(balance.HALF_TRACK, 0.6 * math.sqrt(len(kinds))), 0.0
    if plan.shape in ("flank", "column"):
        breadth *= 0.75
        middle = plan.side * (balance.HALF_TRACK - breadth) / (1 if plan.shape == "flank" else 2)
    x = middle + aim * breadth
    if plan.shape == "pincer":
        x += np.sign(aim) * (balance.HALF_TRACK - breadth)
    # The fast stand in front, or they would be held up by the slow.
    along = world.crowding.uniforms(len(kinds)) - 0.25 * (kinds == SPRINTER) + (kinds == SHOOTER)
    along *= _LOOSE_ROW * len(kinds) * balance.LANE_WIDTH / (2 * breadth)
    if plan.shape == "wedge":
        along += np.abs(aim) * breadth
    lurking = world.course.level.trait == "ambush"
    front = y + plan.ahead
    spawn_enemies(
        world,
        kinds,
        middle_of(lane_of(x)),
        front + along - along.min(),
        balance.AMBUSH_HASTE if lurking else 1.0,
        aim=aim,
        breadth=breadth,
        wake_y=front - (balance.AMBUSH_DISTANCE if lurking else balance.WAKE_DISTANCE),
        horde=world.new_id(),
    )


def _dealt(world: World, count: int) -> Floats:
    """Places from -1 to 1, evenly spaced and shuffled, so that no lane is left empty by chance."""
    return (2 * world.crowding.uniforms(count).argsort(kind="stable") + 1) / count - 1


def spawn_enemies(
    world: World, kinds: Ints, x: Floats, y: Floats, haste: float = 1.0, **columns: ArrayLike
) -> None:
    pace = world.crowding.uniforms(len(kinds), 0.92 * haste, 1.08 * haste)
    world.enemies.add(
        len(kinds),
        kind=kinds,
        x=x,
        y=queued(lane_of(x), y, kinds),
        health=_HEALTH[kinds],
        stride=_STRIDE[kinds] * pace,
        **columns,
    )


def spawn_enemies_behind(
    world: World, kinds: Ints, y: float, depth: float, haste: float = 1.0
) -> None:
    """Spawn enemies across the whole track, from `y` back."""
    aim, breadth = _dealt(world, len(kinds)), balance.HALF_TRACK
    x, along = middle_of(lane_of(aim * breadth)), world.crowding.uniforms(len(kinds), y, y + depth)
    spawn_enemies(world, kinds, x, along, haste, aim=aim, breadth=breadth)
