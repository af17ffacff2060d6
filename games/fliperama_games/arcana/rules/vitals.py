"""A hero's health, protection, charge and coins."""

from collections.abc import Iterable

from fliperama.sim import TICK_SECONDS, Events, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import CURSES, MODES
from fliperama_games.arcana.rules.events import (
    Blast,
    Downed,
    Healed,
    Hurt,
    Revived,
    Sighted,
    SpecialReady,
)
from fliperama_games.arcana.rules.state import Hero, World


def exposed(world: World, hero: Hero) -> bool:
    return hero.standing and not hero.body.dash_left and hero.protected_until <= world.tick


def hurt(
    world: World,
    hero: Hero,
    blows: Iterable[float],
    events: Events,
    cause: tuple[str, str] | None = None,
) -> None:
    """Damage a hero. Armour is subtracted from each blow. `cause` is for `Hero.felled_by`."""
    if not exposed(world, hero):
        return
    factor = world.curse("frailty") * (balance.SHRINE_DAMAGE if world.realm.cursed else 1)
    factor *= hero.cost("harm")
    amount = 0.0
    for blow in blows:  # `sum` rounds differently from one Python to the next
        amount += max(balance.LEAST_HIT, blow * factor - hero.stats.armour)
    if not amount:
        return
    if hero.use_relic("ward", world.tick, balance.WARD_REST):
        protect(world, hero, balance.WARD_PROTECTION)
        return
    hero.health, hero.hurt_at = max(0.0, hero.health - amount), world.tick
    events.append(Hurt(hero.seat, amount))
    if hero.health > 0:
        return
    if world.setup.siege:
        hero.health = hero.stats.max_health
    elif hero.use_relic("last_candle", world.tick, balance.CANDLE_REST):
        hero.health = 1.0
        protect(world, hero, balance.CANDLE_PROTECTION)
        events.append(Blast("phoenix", hero.x, hero.y, 4 * balance.HERO_RADIUS, hero.seat))
    elif (share := hero.loadout.bonus("phoenix")) and not hero.phoenix_used:
        hero.phoenix_used = True
        events.append(Blast("phoenix", hero.x, hero.y, 4 * balance.HERO_RADIUS, hero.seat))
        revive(world, hero, share, hero.seat, events)
    else:
        hero.downed, hero.felled_by = True, cause
        events.append(Downed(hero.seat))


def revive(world: World, hero: Hero, share: float, by: int, events: Events) -> None:
    hero.downed, hero.revival, hero.health = False, 0.0, share * hero.stats.max_health
    protect(world, hero, balance.REVIVE_PROTECTION)
    events.append(Revived(hero.seat, by))


def regenerate(world: World, hero: Hero, amount: float) -> float:
    """Heal with no event, and return how much."""
    if hero.downed:
        return 0.0
    before, factor = hero.health, world.curse("hunger") * hero.cost("healing")
    hero.health = min(hero.stats.max_health, before + amount * factor)
    return hero.health - before


def heal(world: World, hero: Hero, amount: float, events: Events) -> None:
    if gained := regenerate(world, hero, amount):
        events.append(Healed(hero.seat, gained))


def protect(world: World, hero: Hero, seconds: float) -> None:
    hero.protected_until = max(hero.protected_until, world.tick + ticks_in(seconds))


def add_charge(hero: Hero, amount: float, events: Events) -> None:
    if hero.charge < 1:
        hero.charge += amount
        if hero.charge > 1 - 1e-9:
            hero.charge = 1.0
            events.append(SpecialReady(hero.seat))


def earn(world: World, hero: Hero, coins: float) -> None:
    cursed = 1.0
    for key in world.setup.curses:
        cursed += CURSES[key].coins
    greed = (1 + hero.loadout.bonus("greed")) * hero.cost("coins")
    hero.earned += coins * MODES[world.setup.mode].coins * cursed * greed


def share_coins(world: World, coins: float) -> None:
    for hero in world.heroes.values():
        earn(world, hero, coins)


def console(world: World) -> None:
    """Top up a lost run's coins, so that even the weakest buys something."""
    least = min(balance.CONSOLATION_COINS, balance.CONSOLATION_RATE * world.tick * TICK_SECONDS)
    for hero in world.heroes.values():
        hero.earned = max(hero.earned, hero.spent + least)


def sight(world: World, key: str, events: Events) -> None:
    if key not in world.seen:
        world.seen.append(key)
        events.append(Sighted(key))
