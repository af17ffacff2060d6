"""Lightning that jumps from enemy to enemy."""

import numpy as np

from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.combat import Combat
from fliperama_games.arcana.rules.events import Point
from fliperama_games.arcana.rules.state import Hero


def arc(
    combat: Combat, hero: Hero, start: Point, reach: float, targets: int, factor: float, source: str
) -> tuple[Point, ...]:
    """Strike the nearest enemy, and on from each to the next. Returns the path, or nothing."""
    enemies = combat.world.enemies
    rows = combat.within(*start, reach + balance.CHAIN_JUMP)
    x, y, radius = enemies.x[rows], enemies.y[rows], enemies.radius[rows]
    path: list[Point] = [start]
    struck: list[int] = []
    for _ in range(min(targets, len(rows))):
        dx, dy = x - path[-1][0], y - path[-1][1]
        gaps = np.sqrt(dx * dx + dy * dy) - radius
        nearest = int(gaps.argmin())
        if gaps[nearest] > (balance.CHAIN_JUMP if struck else reach):
            break
        struck.append(nearest)
        path.append((x.item(nearest), y.item(nearest)))
        radius[nearest] = -np.inf
    combat.strike(hero, rows[struck], factor, source, "lightning")
    return tuple(path) if struck else ()
