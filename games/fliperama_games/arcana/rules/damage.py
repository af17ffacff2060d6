"""A tick's blows take effect: combos, statuses, health, and the credit for each."""

import math
from dataclasses import dataclass

import numpy as np

from fliperama.sim import Floats, Ints, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.combat import ELEMENT, SOURCE, Blows, Combat
from fliperama_games.arcana.rules.content import FIRST_GUARDIAN, SOURCES
from fliperama_games.arcana.rules.deaths import remove_dead
from fliperama_games.arcana.rules.events import Combo, Hits
from fliperama_games.arcana.rules.relics import weigh_blows
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.rules.vitals import add_charge, sight

_PULSE = ticks_in(balance.ZONE_PULSE)
_SLOWED, _ROOTED, _BURNT = range(3)
_STATUS_COLUMNS = ("slowed_until", "rooted_until", "burning_until")
_AFFLICTIONS = {
    ELEMENT["frost"]: (_SLOWED, ticks_in(balance.SLOW_SECONDS)),
    ELEMENT["thorn"]: (_ROOTED, ticks_in(balance.ROOT_SECONDS)),
    ELEMENT["fire"]: (_BURNT, ticks_in(balance.BURN_SECONDS)),
}
_FINISHERS = {
    ELEMENT["fire"]: ("thermal_shock", _SLOWED),
    ELEMENT["lightning"]: ("conduction", _ROOTED),
    ELEMENT["moon"]: ("eclipse", _BURNT),
}


@dataclass(frozen=True)
class _Batch:
    rows: Ints
    amount: Floats
    source: Ints
    owner: Ints
    element: Ints

    @classmethod
    def of(cls, gathered: list[Blows]) -> "_Batch":
        rows = np.concatenate([blows.rows for blows in gathered])
        source, owner, element = np.empty((3, len(rows)), np.int64)
        amount, start = np.empty(len(rows)), 0
        for blows in gathered:
            part = slice(start, start := start + len(blows.rows))
            amount[part], source[part] = blows.amount, blows.source
            owner[part], element[part] = blows.owner, blows.element
        return cls(rows, amount, source, owner, element)


def burn(combat: Combat) -> None:
    world, enemies = combat.world, combat.world.enemies
    # Half a period out of step with the zones' damage, to spread the work.
    if world.tick % _PULSE == _PULSE // 2:
        rows = (enemies.burning_until > world.tick).nonzero()[0]
        owners = enemies.afflicted_by[rows, _BURNT]
        amount = _damage_by_seat(world)[owners] * (balance.BURN_DAMAGE * balance.ZONE_PULSE)
        combat.deal(Blows(rows, amount, SOURCE["burn"], owners))


def apply_blows(combat: Combat) -> None:
    if not combat.blows:
        return
    world, enemies = combat.world, combat.world.enemies
    batch, dealt = _Batch.of(combat.blows), len(combat.blows)
    elements = np.bincount(batch.element).nonzero()[0].tolist()
    for element in elements:
        if element in _FINISHERS:
            _finish_combos(combat, batch, element)
    for element in elements:
        if element in _AFFLICTIONS:
            _afflict(world, batch, element)
    if len(combat.blows) > dealt:
        batch = _Batch.of(combat.blows)
    rows = batch.rows
    for hero in world.heroes.values():
        if hero.relics:
            factor = weigh_blows(world, hero, rows)
            np.multiply(batch.amount, factor, out=batch.amount, where=batch.owner == hero.seat)
    totals = np.bincount(rows, batch.amount, len(enemies))
    _credit(world, batch, np.minimum(1.0, enemies.health[rows] / (totals[rows] + 1e-9)))
    enemies.health -= totals
    enemies.hurt_at[rows] = world.tick
    places = enemies.x[rows], enemies.y[rows]
    combat.events.append(Hits(*places, batch.amount, batch.source, batch.owner, enemies.id[rows]))
    for hero in world.heroes.values():
        if "scythe" in hero.relics:
            _reap(world, hero, rows[batch.owner == hero.seat])
    fatal = enemies.health[rows] <= 0
    if fatal.any():
        _, first = np.unique(rows[fatal], return_index=True)
        for seat, kills in enumerate(np.bincount(batch.owner[fatal][first]).tolist()):
            if seat in world.heroes:
                world.heroes[seat].kills += kills
        remove_dead(world, combat.events)


def _reap(world: World, hero: Hero, struck: Ints) -> None:
    """The Foice finishes off the creatures that its holder leaves nearly dead."""
    enemies, rows = world.enemies, np.unique(struck)
    left = enemies.health[rows]
    dying = (left > 0) & (left <= balance.SCYTHE_SHARE * enemies.max_health[rows])
    rows = rows[dying & (enemies.kind[rows] < FIRST_GUARDIAN)]
    hero.damage[SOURCE["relic"]] += math.fsum(enemies.health[rows].tolist())
    enemies.health[rows] = 0


def _finish_combos(combat: Combat, batch: _Batch, element: int) -> None:
    world, enemies = combat.world, combat.world.enemies
    key, status = _FINISHERS[element]
    primed = getattr(enemies, _STATUS_COLUMNS[status])[batch.rows] > world.tick
    primed &= batch.element == element
    if not primed.any():
        return
    primed &= enemies.combo_at[batch.rows] <= world.tick - ticks_in(balance.COMBO_REST)
    rows, first = np.unique(batch.rows[primed], return_index=True)
    if not len(rows):
        return
    owners, primers = batch.owner[primed][first], enemies.afflicted_by[rows, status]
    team = owners != primers
    amount = _damage_by_seat(world)[owners] * balance.COMBO_DAMAGE[key]
    amount *= np.where(team, balance.TEAM_COMBO_DAMAGE, 1.0)
    combat.deal(Blows(rows, amount, SOURCE["combo"], owners))
    enemies.combo_at[rows] = world.tick
    for seat in np.union1d(owners[team], primers[team]).tolist() if team.any() else ():
        if seat in world.heroes:
            add_charge(world.heroes[seat], balance.TEAM_COMBO_CHARGE, combat.events)
    shown = team.argmax()
    x, y = enemies.x.item(rows[shown]), enemies.y.item(rows[shown])
    combat.events.append(Combo(key, int(owners[shown]), x, y, bool(team[shown]), len(rows)))
    sight(world, key, combat.events)


def _afflict(world: World, batch: _Batch, element: int) -> None:
    status, ticks = _AFFLICTIONS[element]
    chosen = batch.element == element
    rows, until = batch.rows[chosen], getattr(world.enemies, _STATUS_COLUMNS[status])
    until[rows] = np.maximum(until[rows], world.tick + ticks)
    world.enemies.afflicted_by[rows, status] = batch.owner[chosen]


def _credit(world: World, batch: _Batch, useful: Floats) -> None:
    """Damage beyond an enemy's health does not count."""
    totals = np.bincount(batch.owner * len(SOURCES) + batch.source, batch.amount * useful)
    for slot in totals.nonzero()[0].tolist():
        seat, source = divmod(slot, len(SOURCES))
        if seat in world.heroes:
            world.heroes[seat].damage[source] += totals.item(slot)


def _damage_by_seat(world: World) -> Floats:
    damage = np.zeros(balance.MAX_PLAYERS)
    for seat, hero in world.heroes.items():
        damage[seat] = hero.stats.damage
    return damage
