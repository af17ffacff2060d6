"""Taps, points and the combo."""

from bisect import bisect_right

import numpy as np

from fliperama.sim import Events, Mask
from fliperama_games.recife.rules import balance
from fliperama_games.recife.rules.commands import Tap
from fliperama_games.recife.rules.events import Caught, Missed
from fliperama_games.recife.rules.state import Creatures, World


def touched(creatures: Creatures, x: float, y: float) -> Mask:
    across, down = (creatures.x - x) / creatures.reach_x, (creatures.y - y) / creatures.reach_y
    return across * across + down * down <= 1


def tap(world: World, at: Tap, events: Events) -> None:
    creatures, tally = world.creatures, world.tally
    under = touched(creatures, at.x, at.y)
    if not under.any():
        events.append(Missed(at.x, at.y, lost_combo=tally.combo))
        tally.combo = 0
        return
    rows = np.flatnonzero(under & creatures.free).tolist()
    if not rows:
        return  # a fading creature: neither a hit nor a miss
    row = max(rows, key=lambda row: (creatures.species[row], row))  # the one drawn in front
    creatures.caught[row] = True
    species = int(creatures.species[row])
    tally.combo += 1
    tally.best_combo = max(tally.best_combo, tally.combo)
    points, bonus = balance.SPECIES[species].points, (tally.combo - 1) * balance.COMBO_BONUS
    tally.score += points + bonus
    x, y = float(creatures.x[row]), float(creatures.y[row])
    events.append(Caught(species, x, y, points, bonus, tally.combo))


def rank_of(score: int) -> int:
    """Which of the four closing titles a score earns, from 0 to 3."""
    return bisect_right(balance.RANK_SCORES, score)
