"""What becomes of enemies with no health left."""

import numpy as np

from fliperama.sim import TICK_RATE, Events, Mask
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import ENEMIES, ENEMY_KINDS
from fliperama_games.arcana.rules.drops import leave_loot
from fliperama_games.arcana.rules.events import Deaths, GuardianFell
from fliperama_games.arcana.rules.geometry import ring
from fliperama_games.arcana.rules.spawning import crowd_limit, spawn
from fliperama_games.arcana.rules.state import World

_SPLITS = np.array([kind.behaviour == "splitter" for kind in ENEMIES.values()])
_SLIMELET = ENEMY_KINDS.index("slimelet")
_SPLIT_X, _SPLIT_Y = ring(balance.SLIMELETS)


def remove_dead(world: World, events: Events) -> None:
    enemies, boss = world.enemies, world.boss_row
    dead: Mask = enemies.health <= 0
    routed = boss is not None and bool(dead[boss])
    if boss is not None and routed:
        dead[:] = True
        seconds = round(world.realm.clock / TICK_RATE, 1)
        world.boss_seconds.append(seconds)
        place = enemies.x.item(boss), enemies.y.item(boss)
        events.append(GuardianFell(ENEMY_KINDS[enemies.kind[boss]], *place, seconds))
    rows = dead.nonzero()[0]
    x, y, kind, rank = enemies.x[rows], enemies.y[rows], enemies.kind[rows], enemies.rank[rows]
    events.append(Deaths(x, y, kind, rank, enemies.radius[rows], enemies.facing_x[rows]))
    leave_loot(world, x, y, enemies.xp[rows], rank)
    enemies.remove(dead)
    splitting = _SPLITS[kind]
    if splitting.any() and not routed:
        room = max(0, crowd_limit(world) - len(enemies))
        x = (x[splitting, None] + 12 * _SPLIT_X).ravel()[:room]
        y = (y[splitting, None] + 12 * _SPLIT_Y).ravel()[:room]
        spawn(world, np.full(len(x), _SLIMELET), x, y, events)
