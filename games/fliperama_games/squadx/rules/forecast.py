"""What each horde in sight would cost the squad as it is now, if it lined up and fought."""

from typing import Literal, NamedTuple

import numpy as np

from fliperama.sim import Ints
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.content import ENEMIES, WEAPONS
from fliperama_games.squadx.rules.state import World

Danger = Literal["safe", "costly", "deadly"]

SAFE_SHARE, DEADLY_SHARE = 0.05, 0.5

_SHIELD = np.array([enemy.shield for enemy in ENEMIES])
_BITE = np.array([enemy.bite for enemy in ENEMIES])
_ACCURACY = 0.7
"""The share of the fire that finds an enemy, fitted to the bots' matches."""
_CHARGE_SPEED = 2.3
_STEP_SECONDS = 0.25


class Forecast(NamedTuple):
    horde: int
    y: float
    """Of its front."""
    heads: int
    losses: int
    danger: Danger


def forecasts(world: World) -> list[Forecast]:
    """The nearest first."""
    enemies, found = world.enemies, []
    coming = (enemies.horde > 0) & (enemies.y > world.squad.y)
    for horde in np.unique(enemies.horde[coming]).tolist():
        rows = np.flatnonzero(coming & (enemies.horde == horde))
        rows = rows[enemies.y[rows].argsort(kind="stable")]
        losses = _losses(world, rows)
        danger = danger_of(losses, world.squad.count)
        found.append(Forecast(horde, float(enemies.y[rows[0]]), len(rows), losses, danger))
    return sorted(found, key=lambda forecast: forecast.y)


def danger_of(losses: int, soldiers: int) -> Danger:
    if losses >= DEADLY_SHARE * soldiers:
        return "deadly"
    return "costly" if losses > SAFE_SHARE * soldiers else "safe"


def _losses(world: World, rows: Ints) -> int:
    """Fire clears the front rows as they come. The rest, once one arrives, fight hand to hand."""
    enemies, squad = world.enemies, world.squad
    kinds, ahead = enemies.kind[rows], enemies.y[rows] - squad.y
    bulk = (enemies.health[rows] / _SHIELD[kinds]).cumsum()
    out_of_reach = max(0.0, ahead[0] - WEAPONS[squad.weapon].gun.reach)
    seconds = (ahead - out_of_reach) / (world.course.speed + _CHARGE_SPEED)
    dealt = _ACCURACY * world.firepower * seconds
    arriving = np.flatnonzero(bulk > dealt)
    if not len(arriving) or not squad.count:
        return 0
    first = arriving[0]
    left = float(bulk[-1] - dealt[first])
    bulk_a_bite = left / float(_BITE[kinds[first:]].sum())
    fire_a_soldier = balance.MELEE_FIRE * world.firepower / squad.count
    soldiers = float(squad.count)
    while left > 0 and soldiers > 0:
        bites = (balance.MELEE_SHARE * soldiers + balance.MELEE_LEAST) * _STEP_SECONDS
        bites = min(bites / world.upgrades.loss_factor, left / bulk_a_bite)
        left -= bites * bulk_a_bite + fire_a_soldier * soldiers * _STEP_SECONDS
        soldiers -= bites * world.upgrades.loss_factor
    return min(squad.count, round(squad.count - soldiers))
