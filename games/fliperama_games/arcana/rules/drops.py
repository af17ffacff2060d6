"""Loot: dropping it, merging XP gems when there are too many, and picking it up."""

import numpy as np

from fliperama.sim import TICK_SECONDS, Events, Floats, Ints, Mask, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import DROP_KINDS
from fliperama_games.arcana.rules.events import Picked
from fliperama_games.arcana.rules.powers import share_chest, share_xp
from fliperama_games.arcana.rules.state import ELITE, FOREVER, Drops, Hero, World
from fliperama_games.arcana.rules.vitals import add_charge, heal, share_coins

XP, HEART, CRYSTAL, COIN, CHEST, MAGNET = range(len(DROP_KINDS))

_EXTRAS = np.array([DROP_KINDS.index(key) for key in balance.DROP_ODDS])
_EXTRA_BOUNDS = np.cumsum(list(balance.DROP_ODDS.values()))
_PERISHES = np.isin(np.arange(len(DROP_KINDS)), _EXTRAS)
# Each kind lands a little aside, so that one enemy's loot does not hide itself.
_ASIDE_X, _ASIDE_Y = np.array([(0, 0), (14, 8), (-14, 8), (12, -10), (0, 26), (-30, -14)]).T


def leave_loot(world: World, x: Floats, y: Floats, xp: Floats, rank: Ints) -> None:
    odds = _EXTRA_BOUNDS * (balance.TIDE_DROPS if world.setup.tide else 1)
    rolls = odds.searchsorted(world.chance.drops.uniforms(len(x)), "right")
    lucky = (rolls < len(_EXTRAS)).nonzero()[0]
    rows, kinds = [np.arange(len(x)), lucky], [np.full(len(x), XP), _EXTRAS[rolls[lucky]]]
    if rank.any():
        for kind, leavers in ((CHEST, rank.nonzero()[0]), (MAGNET, (rank == ELITE).nonzero()[0])):
            rows.append(leavers)
            kinds.append(np.full(len(leavers), kind))
    row, dropped = np.concatenate(rows), np.concatenate(kinds)
    value = np.where(dropped == XP, xp[row], 1.0)
    scatter(world, dropped, x[row] + _ASIDE_X[dropped], y[row] + _ASIDE_Y[dropped], value)


def scatter(world: World, kind: Ints, x: Floats, y: Floats, value: Floats | float = 1.0) -> None:
    drops, old = world.drops, len(world.drops)
    ends_at = np.where(_PERISHES[kind], world.tick + ticks_in(balance.DROP_SECONDS), FOREVER)
    drops.add(len(kind), kind=kind, x=x, y=y, value=value, born=world.tick, ends_at=ends_at)
    if len(drops) > balance.DROP_LIMIT:
        _make_room(drops, old)


def _make_room(drops: Drops, old: int) -> None:
    """New gems join old ones close by. If that is not enough, the oldest join their nearest."""
    gone = np.zeros(len(drops), np.bool_)
    perishable = _PERISHES[drops.kind].nonzero()[0]
    gone[perishable[: -balance.PERISHABLE_LIMIT]] = True
    gems = (drops.kind == XP).nonzero()[0]
    settled = gems.searchsorted(old)
    if 0 < settled < len(gems):
        _merge(drops, gems[settled:], gems[:settled], balance.MERGE_DISTANCE, gone)
    gems = gems[~gone[gems]]
    surplus = min(len(drops) - int(gone.sum()) - balance.DROP_LIMIT, len(gems) - 1)
    if surplus > 0:
        _merge(drops, gems[:surplus], gems[surplus:], np.inf, gone)
    drops.remove(gone)


def _merge(drops: Drops, givers: Ints, takers: Ints, reach: float, gone: Mask) -> None:
    dx = drops.x[givers, None] - drops.x[takers]
    dy = drops.y[givers, None] - drops.y[takers]
    squared = dx * dx + dy * dy
    close = squared.min(axis=1) <= reach * reach
    givers, takers = givers[close], takers[squared.argmin(axis=1)[close]]
    drops.value += np.bincount(takers, drops.value[givers], len(drops))
    gone[givers] = True


def attract(world: World, hero: Hero, kinds: tuple[int, ...]) -> None:
    """Pull every loose drop of these kinds to the hero, from any distance."""
    drops = world.drops
    drops.pulled_by[np.isin(drops.kind, kinds) & (drops.pulled_by < 0)] = hero.seat


def gather(world: World, events: Events) -> None:
    drops = world.drops
    gone = (drops.ends_at <= world.tick) & (drops.pulled_by < 0)
    for hero in world.heroes.values():
        if not hero.standing:
            drops.pulled_by[drops.pulled_by == hero.seat] = -1
            continue
        dx, dy = hero.x - drops.x, hero.y - drops.y
        squared = dx * dx + dy * dy
        caught = (squared <= hero.stats.pickup * hero.stats.pickup) & (drops.pulled_by < 0)
        if world.tick - hero.special_at < ticks_in(balance.CRYSTAL_DELAY):
            caught &= drops.kind != CRYSTAL
        drops.pulled_by[caught] = hero.seat
        rows = (drops.pulled_by == hero.seat).nonzero()[0]
        if not len(rows):
            continue
        distance = np.sqrt(squared[rows]) + 1e-9
        stride = np.maximum(balance.PULL_SPEED, 2 * distance) * TICK_SECONDS
        drops.x[rows] += dx[rows] * stride / distance
        drops.y[rows] += dy[rows] * stride / distance
        taken = rows[distance - stride <= balance.HERO_RADIUS]
        if len(taken):
            gone[taken] = True
            _take(world, hero, taken, events)
    drops.remove(gone)


def _take(world: World, hero: Hero, rows: Ints, events: Events) -> None:
    kinds = world.drops.kind[rows]
    values = np.bincount(kinds, world.drops.value[rows]).tolist()
    for kind, count in enumerate(np.bincount(kinds).tolist()):
        if not count:
            continue
        events.append(Picked(hero.seat, DROP_KINDS[kind], count, values[kind]))
        if kind == XP:
            share_xp(world, values[kind], events)
        elif kind == HEART:
            heal(world, hero, count * balance.HEART_HEAL * hero.cost("hearts"), events)
        elif kind == CRYSTAL:
            add_charge(hero, count * balance.CRYSTAL_CHARGE * hero.cost("crystals"), events)
        elif kind == COIN:
            share_coins(world, values[kind])
        elif kind == CHEST:
            share_coins(world, count * balance.CHEST_COINS)
            for _ in range(count):
                share_chest(world, events)
        else:
            attract(world, hero, (XP,))
