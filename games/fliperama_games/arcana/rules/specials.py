"""The fourteen specials, and the Convergência of two."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from fliperama.sim import Ints, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.combat import SOURCE, Blows, Combat
from fliperama_games.arcana.rules.content import FIRST_GUARDIAN, HEROES, SPECIALS, SpecialKind
from fliperama_games.arcana.rules.coop import allies_within
from fliperama_games.arcana.rules.events import Convergence, Hurt, Point, Refused, SpecialCast
from fliperama_games.arcana.rules.geometry import ring
from fliperama_games.arcana.rules.hazards import erase_shots
from fliperama_games.arcana.rules.shots import launch_shots
from fliperama_games.arcana.rules.state import WALKING, Hero, World
from fliperama_games.arcana.rules.vitals import heal, protect
from fliperama_games.arcana.rules.zones import lay

_CANDIDATES = 32
_GUARDIAN_WORTH = 12

_Effect = Callable[[Combat, Hero, SpecialKind], Point | None]


def cast_special(combat: Combat, hero: Hero) -> None:
    world, key = combat.world, hero.special
    if hero.charge >= 1:
        hero.charge = 0.0
    elif not _pay_in_blood(combat, hero):
        combat.events.append(Refused(hero.seat, "not_charged"))
        return
    kind = SPECIALS[key]
    hero.special_at, hero.converged = world.tick, False
    _unleash(combat, hero, _EFFECTS[key])
    blessed = [hero]
    if key in ("bloom", "restore"):
        blessed += allies_within(world, hero, kind.radius)
    for each in blessed:
        heal(world, each, kind.heal * each.stats.max_health, combat.events)
        protect(world, each, kind.protection)
    _converge(combat, hero)


def echo_special(combat: Combat, hero: Hero) -> None:
    """The Sino's repeat. It neither heals, protects nor blinks."""
    _unleash(combat, hero, _ECHOES[hero.special])


def _unleash(combat: Combat, hero: Hero, effect: _Effect) -> None:
    kind = SPECIALS[hero.special]
    kind = replace(kind, damage=kind.damage * hero.cost("special"))
    place = effect(combat, hero, kind) or (hero.x, hero.y)
    combat.events.append(SpecialCast(hero.seat, hero.special, *place, kind.radius))


def _pay_in_blood(combat: Combat, hero: Hero) -> bool:
    price = balance.DAGGER_SHARE * hero.stats.max_health
    if hero.health <= price or not hero.use_relic("dagger", combat.world.tick, balance.DAGGER_REST):
        return False
    hero.health -= price
    combat.events.append(Hurt(hero.seat, price))
    return True


def _converge(combat: Combat, hero: Hero) -> None:
    since = combat.world.tick - ticks_in(balance.CONVERGENCE_SECONDS)
    for ally in allies_within(combat.world, hero, balance.CONVERGENCE_REACH):
        if ally.special_at >= since and not ally.converged:
            x, y, radius = (hero.x + ally.x) / 2, (hero.y + ally.y) / 2, balance.CONVERGENCE_RADIUS
            rows = combat.within(x, y, radius)
            for each in (ally, hero):
                each.converged = True
                combat.strike(each, rows, balance.CONVERGENCE_DAMAGE, "convergence")
            combat.events.append(Convergence((ally.seat, hero.seat), x, y, radius))
            return


def freeze(world: World, rows: Ints, seconds: float) -> None:
    """A guardian is only slowed. Others lose the attack that they were preparing."""
    enemies, until = world.enemies, world.tick + ticks_in(seconds)
    enemies.slowed_until[rows] = until
    rows = rows[enemies.kind[rows] < FIRST_GUARDIAN]
    enemies.frozen_until[rows], enemies.state[rows] = until, WALKING


def _frost_nova(combat: Combat, hero: Hero, kind: SpecialKind) -> None:
    rows = combat.within(hero.x, hero.y, kind.radius)
    combat.strike(hero, rows, kind.damage, "special", "frost")
    freeze(combat.world, rows, kind.seconds)
    erase_shots(combat.world, hero.x, hero.y, kind.radius)


def _field(combat: Combat, hero: Hero, kind: SpecialKind) -> None:
    lay(
        combat.world,
        hero,
        hero.special,
        "special",
        (hero.x, hero.y),
        kind.radius,
        kind.seconds,
        kind.damage,
    )


def _aimed_field(combat: Combat, hero: Hero, kind: SpecialKind) -> Point:
    place = thickest(combat, hero, kind.radius)
    lay(combat.world, hero, hero.special, "special", place, kind.radius, kind.seconds, kind.damage)
    return place


def thickest(combat: Combat, hero: Hero, radius: float) -> Point:
    """Where the crowd in range is densest, or else a little way ahead."""
    enemies, rows = combat.world.enemies, combat.within(hero.x, hero.y, balance.SPECIAL_AIM_RANGE)
    if not len(rows):
        return hero.x + hero.body.facing_x * radius, hero.y + hero.body.facing_y * radius
    guardian = enemies.kind[rows] >= FIRST_GUARDIAN
    tried = np.concatenate([rows[guardian], rows[:: 1 + len(rows) // _CANDIDATES]])
    dx, dy = enemies.x[tried, None] - enemies.x[rows], enemies.y[tried, None] - enemies.y[rows]
    worth = (dx * dx + dy * dy <= radius * radius) * np.where(guardian, _GUARDIAN_WORTH, 1)
    best = tried[worth.sum(axis=1).argmax()]
    return enemies.x.item(best), enemies.y.item(best)


def _burst(combat: Combat, hero: Hero, kind: SpecialKind, *, returns: bool = False) -> None:
    launch_shots(
        combat.world,
        hero,
        HEROES[hero.kind].shot,
        "special",
        ring(kind.shots),
        kind.damage * hero.stats.damage,
        reach=balance.CRESCENT_REACH if returns else balance.SHOT_RANGE,
        returns=returns,
    )


def _moon_step(combat: Combat, hero: Hero, kind: SpecialKind) -> Point:
    body = hero.body
    x, y = body.x + body.facing_x * kind.radius, body.y + body.facing_y * kind.radius
    hero.body = replace(body, x=x, y=y)
    _burst(combat, hero, kind, returns=True)
    return body.x, body.y


def _wave(combat: Combat, hero: Hero, kind: SpecialKind) -> None:
    combat.strike(hero, combat.within(hero.x, hero.y, kind.radius), kind.damage, "special")
    erase_shots(combat.world, hero.x, hero.y, kind.radius)


def _restore(combat: Combat, hero: Hero, kind: SpecialKind) -> None:
    health = combat.world.enemies.health
    enough = 2 * health  # whatever relics take off a blow
    combat.deal(Blows(np.arange(len(health)), enough, SOURCE["special"], hero.seat))


_EFFECTS: dict[str, _Effect] = {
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
_ECHOES = _EFFECTS | {"moon_step": partial(_burst, returns=True)}
