"""The heroes' areas: runes, burning ground, and the specials that last."""

import numpy as np
from numpy.typing import ArrayLike

from fliperama.sim import TICK_SECONDS, Ints, Mask, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.combat import ELEMENT, SOURCE, Blows, Combat
from fliperama_games.arcana.rules.content import FIRST_GUARDIAN, SOURCES, ZONE_KINDS, Element
from fliperama_games.arcana.rules.events import Blast, Lightning
from fliperama_games.arcana.rules.hazards import erase_shots
from fliperama_games.arcana.rules.lightning import arc
from fliperama_games.arcana.rules.state import Hero, Weapon, World

RUNE, FIRE = ZONE_KINDS.index("rune"), ZONE_KINDS.index("fire")

_PULSE = ticks_in(balance.ZONE_PULSE)
_PULSING: dict[str, Element] = {
    "embers": "fire",
    "hail": "frost",
    "flame_aegis": "fire",
    "thorn_garden": "thorn",
}


def lay(
    world: World,
    hero: Hero,
    key: str,
    source: str,
    place: tuple[ArrayLike, ArrayLike],
    radius: float,
    seconds: float,
    factor: float,
) -> None:
    world.zones.add(
        np.size(place[0]),
        kind=ZONE_KINDS.index(key),
        owner=hero.seat,
        x=place[0],
        y=place[1],
        radius=radius,
        born=world.tick,
        ends_at=world.tick + ticks_in(seconds),
        damage=factor * hero.stats.damage,
        source=SOURCE[source],
    )


def lay_fire(world: World, hero: Hero, source: str, x: float, y: float, fire: Weapon) -> None:
    """Leave a burning patch, unless the ground there already burns."""
    zones = world.zones
    dx, dy = zones.x - x, zones.y - y
    if not ((zones.kind == FIRE) & (dx * dx + dy * dy < fire.radius * fire.radius / 2)).any():
        lay(world, hero, "fire", source, (x, y), fire.radius, fire.seconds, fire.damage)


def update_zones(combat: Combat) -> None:
    zones, tick = combat.world.zones, combat.world.tick
    for row in (zones.kind > FIRE).nonzero()[0].tolist():
        _work_area(combat, row)
    ended: Mask = zones.ends_at <= tick
    if tick % _PULSE == 0:
        _scorch(combat, ((zones.kind == FIRE) & ~ended).nonzero()[0])
    if tick % 3 == 1:
        armed = (zones.kind == RUNE) & (zones.born <= tick - ticks_in(balance.RUNE_ARMING))
        ended[_trip_runes(combat, armed.nonzero()[0])] = True
    zones.remove(ended)


def _scorch(combat: Combat, fires: Ints) -> None:
    zones = combat.world.zones
    if len(fires):
        circles, rows = combat.touching(zones.x[fires], zones.y[fires], zones.radius[fires])
        rows, first = np.unique(rows, return_index=True)
        by = fires[circles[first]]
        amount = zones.damage[by] * balance.ZONE_PULSE
        combat.deal(Blows(rows, amount, zones.source[by], zones.owner[by], ELEMENT["fire"]))


def _trip_runes(combat: Combat, runes: Ints) -> Ints:
    zones = combat.world.zones
    if not len(runes):
        return runes
    trigger = np.full(len(runes), balance.RUNE_TRIGGER)
    tripped = runes[np.unique(combat.touching(zones.x[runes], zones.y[runes], trigger)[0])]
    for row in tripped.tolist():
        hero, place = combat.world.heroes[zones.owner.item(row)], _place(combat, row)
        _strike(combat, row, 1, "fire")
        combat.events.append(Blast("rune", *place, zones.radius.item(row), hero.seat))
        if hero.rank("storm_runes"):
            targets, factor = balance.STORM_RUNE_TARGETS, balance.STORM_RUNE_DAMAGE
            path = arc(combat, hero, place, balance.CHAIN_JUMP, targets, factor, "runes")
            combat.events.append(Lightning(hero.seat, "storm_runes", path))
    return tripped


def _work_area(combat: Combat, row: int) -> None:
    world, zones = combat.world, combat.world.zones
    key, hero = ZONE_KINDS[zones.kind[row]], world.heroes[zones.owner.item(row)]
    radius, ending = zones.radius.item(row), zones.ends_at[row] <= world.tick
    if key == "flame_aegis":
        zones.x[row], zones.y[row] = hero.x, hero.y
        erase_shots(world, hero.x, hero.y, radius)
    if key in _PULSING:
        if not ending and (world.tick - zones.born[row]) % _PULSE == 0:
            rows = _strike(combat, row, balance.ZONE_PULSE, _PULSING[key])
            if key == "thorn_garden":
                world.enemies.rooted_until[rows] = world.tick + _PULSE + 1
    elif key == "eclipse" and not ending:
        _pull(combat, row)
    elif key == "eclipse":
        _strike(combat, row, 1, "moon")
        combat.events.append(Blast("eclipse", *_place(combat, row), radius, hero.seat))
    elif key == "burst" and ending:
        _strike(combat, row, 1, "none")
        combat.events.append(Blast("burst", *_place(combat, row), radius, hero.seat))
    elif ending:
        place = _place(combat, row)
        _strike(combat, row, 1, "fire")
        combat.events.append(Blast("meteor", *place, radius, hero.seat))
        source = SOURCES[zones.source[row]]
        seconds, factor = balance.EMBER_SECONDS, balance.EMBER_DAMAGE
        lay(world, hero, "embers", source, place, radius, seconds, factor)


def _pull(combat: Combat, row: int) -> None:
    enemies, (x, y) = combat.world.enemies, _place(combat, row)
    rows = combat.within(x, y, combat.world.zones.radius.item(row))
    rows = rows[enemies.kind[rows] < FIRST_GUARDIAN]
    dx, dy = x - enemies.x[rows], y - enemies.y[rows]
    share = balance.ECLIPSE_PULL * TICK_SECONDS / np.maximum(np.sqrt(dx * dx + dy * dy), 40.0)
    enemies.x[rows] += dx * share
    enemies.y[rows] += dy * share


def _strike(combat: Combat, row: int, share: float, element: Element) -> Ints:
    zones = combat.world.zones
    rows = combat.within(*_place(combat, row), zones.radius.item(row))
    amount, source = zones.damage.item(row) * share, zones.source.item(row)
    combat.deal(Blows(rows, amount, source, zones.owner.item(row), ELEMENT[element]))
    return rows


def _place(combat: Combat, row: int) -> tuple[float, float]:
    return combat.world.zones.x.item(row), combat.world.zones.y.item(row)
