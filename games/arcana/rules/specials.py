"""The fourteen specials, and the Convergência of two."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.sim.clock import ticks_in
from games.arcana.rules import balance
from games.arcana.rules.content import FIRST_GUARDIAN, HEROES, SPECIALS, SpecialKind
from games.arcana.rules.coop import allies_within
from games.arcana.rules.events import Convergence, Point, Refused, SpecialCast
from games.arcana.rules.fray import SOURCE, Blows, Fray
from games.arcana.rules.geometry import ring
from games.arcana.rules.hazards import erase_shots
from games.arcana.rules.shots import loose
from games.arcana.rules.state import WALKING, Hero
from games.arcana.rules.vitals import heal, protect
from games.arcana.rules.zones import lay

_CANDIDATES = 32
_GUARDIAN_WORTH = 12


def cast_special(fray: Fray, hero: Hero) -> None:
    world, key = fray.world, hero.special
    if hero.charge < 1:
        fray.events.append(Refused(hero.seat, "not_charged"))
        return
    kind = SPECIALS[key]
    hero.charge, hero.special_at, hero.converged = 0.0, world.tick, False
    place = _EFFECTS[key](fray, hero, kind) or (hero.x, hero.y)
    fray.events.append(SpecialCast(hero.seat, key, *place, kind.radius))
    blessed = [hero]
    if key in ("bloom", "restore"):
        blessed += allies_within(world, hero, kind.radius)
    for each in blessed:
        heal(world, each, kind.heal * each.stats.max_health, fray.events)
        protect(world, each, kind.protection)
    _converge(fray, hero)


def _converge(fray: Fray, hero: Hero) -> None:
    since = fray.world.tick - ticks_in(balance.CONVERGENCE_SECONDS)
    for ally in allies_within(fray.world, hero, balance.CONVERGENCE_REACH):
        if ally.special_at >= since and not ally.converged:
            x, y, radius = (hero.x + ally.x) / 2, (hero.y + ally.y) / 2, balance.CONVERGENCE_RADIUS
            rows = fray.within(x, y, radius)
            for each in (ally, hero):
                each.converged = True
                fray.strike(each, rows, balance.CONVERGENCE_DAMAGE, "convergence")
            fray.events.append(Convergence((ally.seat, hero.seat), x, y, radius))
            return


def _frost_nova(fray: Fray, hero: Hero, kind: SpecialKind) -> None:
    """A guardian is only slowed. Others lose the attack that they were preparing."""
    enemies, rows = fray.world.enemies, fray.within(hero.x, hero.y, kind.radius)
    until = fray.world.tick + ticks_in(kind.seconds)
    fray.strike(hero, rows, kind.damage, "special", "frost")
    enemies.slowed_until[rows] = until
    rows = rows[enemies.kind[rows] < FIRST_GUARDIAN]
    enemies.frozen_until[rows], enemies.state[rows] = until, WALKING
    erase_shots(fray.world, hero.x, hero.y, kind.radius)


def _field(fray: Fray, hero: Hero, kind: SpecialKind) -> None:
    lay(fray.world, hero, hero.special, (hero.x, hero.y), kind.radius, kind.seconds, kind.damage)


def _aimed_field(fray: Fray, hero: Hero, kind: SpecialKind) -> Point:
    place = _thickest(fray, hero, kind.radius)
    lay(fray.world, hero, hero.special, place, kind.radius, kind.seconds, kind.damage)
    return place


def _thickest(fray: Fray, hero: Hero, radius: float) -> Point:
    """Where the crowd in range is densest, or else a little way ahead."""
    enemies, rows = fray.world.enemies, fray.within(hero.x, hero.y, balance.SPECIAL_AIM_RANGE)
    if not len(rows):
        return hero.x + hero.body.facing_x * radius, hero.y + hero.body.facing_y * radius
    guardian = enemies.kind[rows] >= FIRST_GUARDIAN
    tried = np.concatenate([rows[guardian], rows[:: 1 + len(rows) // _CANDIDATES]])
    dx, dy = enemies.x[tried, None] - enemies.x[rows], enemies.y[tried, None] - enemies.y[rows]
    worth = (dx * dx + dy * dy <= radius * radius) * np.where(guardian, _GUARDIAN_WORTH, 1)
    best = tried[worth.sum(axis=1).argmax()]
    return enemies.x.item(best), enemies.y.item(best)


def _burst(fray: Fray, hero: Hero, kind: SpecialKind, *, returns: bool = False) -> None:
    loose(
        fray.world,
        hero,
        HEROES[hero.kind].shot,
        "special",
        ring(kind.shots),
        kind.damage * hero.stats.damage,
        reach=balance.CRESCENT_REACH if returns else balance.SHOT_RANGE,
        returns=returns,
    )


def _moon_step(fray: Fray, hero: Hero, kind: SpecialKind) -> Point:
    body = hero.body
    x, y = body.x + body.facing_x * kind.radius, body.y + body.facing_y * kind.radius
    hero.body = replace(body, x=x, y=y)
    _burst(fray, hero, kind, returns=True)
    return body.x, body.y


def _wave(fray: Fray, hero: Hero, kind: SpecialKind) -> None:
    fray.strike(hero, fray.within(hero.x, hero.y, kind.radius), kind.damage, "special")
    erase_shots(fray.world, hero.x, hero.y, kind.radius)


def _restore(fray: Fray, hero: Hero, kind: SpecialKind) -> None:
    health = fray.world.enemies.health
    fray.deal(Blows(np.arange(len(health)), health.copy(), SOURCE["special"], hero.seat))


_EFFECTS: dict[str, Callable[[Fray, Hero, SpecialKind], Point | None]] = {
    "frost_nova": _frost_nova,
    "hail": _field,
    "meteor": _aimed_field,
    "flame_aegis": _field,
    "thorn_garden": _field,
    "bloom": _burst,
    "moon_step": _moon_step,
    "eclipse": _aimed_field,
    "rewrite": _wave,
    "restore": _restore,
    "dawn": _wave,
    "dawn_crown": _burst,
    "big_bang": _wave,
    "constellation": _burst,
}
