"""Levels, and the choice of a power."""

from collections.abc import Sequence

from fliperama.sim import Events, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import FILLERS, HEROES, MODES, POWERS
from fliperama_games.arcana.rules.events import Chosen, LevelUp, Offered, Refused
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.rules.stats import stats_of
from fliperama_games.arcana.rules.vitals import earn, heal, sight


def share_xp(world: World, xp: float, events: Events) -> None:
    for hero in world.heroes.values():
        factor = MODES[world.setup.mode].xp * (1 + hero.loadout.bonus("wisdom"))
        gain_xp(world, hero, xp * factor, events)


def gain_xp(world: World, hero: Hero, xp: float, events: Events) -> None:
    hero.xp += xp
    while hero.xp >= (cost := balance.level_cost(hero.level)):
        hero.xp -= cost
        hero.level += 1
        hero.queued += 1
        events.append(LevelUp(hero.seat, hero.level))
        heal(world, hero, balance.LEVEL_HEAL * hero.stats.max_health, events)


def xp_gathered(hero: Hero) -> float:
    total = hero.xp
    for level in range(1, hero.level):
        total += balance.level_cost(level)
    return total


def share_choice(world: World) -> None:
    for hero in world.heroes.values():
        hero.queued += 1


def available(hero: Hero, with_allies: bool) -> list[str]:
    """The powers that could be offered now, fillers aside."""

    def allowed(key: str) -> bool:
        power = POWERS[key]
        if power.category == "signature":
            return key == HEROES[hero.kind].signature and hero.level >= balance.SIGNATURE_LEVEL
        if power.category == "coop":
            return with_allies
        return all(hero.rank(need) >= rank for need, rank in power.needs.items())

    return [key for key, power in POWERS.items() if hero.rank(key) < power.ranks and allowed(key)]


def update_offers(world: World, events: Events) -> None:
    """Open each hero's next offer. In co-op, take the first option of one that timed out."""
    for hero in world.heroes.values():
        if hero.offer and world.coop and world.tick >= hero.offer_until:
            choose(world, hero, hero.offer[0], events)
        _offer_next(world, hero, events)


def choose(world: World, hero: Hero, power: str, events: Events) -> None:
    if power not in hero.offer:
        events.append(Refused(hero.seat, "not_offered"))
        return
    hero.offer = ()
    if power == "feast":
        heal(world, hero, balance.FEAST_HEAL * hero.stats.max_health, events)
    elif power == "purse":
        earn(world, hero, balance.PURSE_COINS)
    else:
        grant(hero, power)
        sight(world, power, events)
    events.append(Chosen(hero.seat, power, hero.rank(power)))
    _offer_next(world, hero, events)


def grant(hero: Hero, power: str) -> None:
    before = hero.stats.max_health
    hero.ranks[power] = hero.rank(power) + 1
    hero.stats = stats_of(hero.loadout, hero.ranks)
    if not hero.downed:
        hero.health += hero.stats.max_health - before


def reroll(world: World, hero: Hero, events: Events) -> None:
    if not hero.offer:
        return
    if not hero.rerolls:
        events.append(Refused(hero.seat, "no_rerolls"))
        return
    hero.rerolls -= 1
    hero.offer = _draw(world, hero, unwanted=hero.offer)
    events.append(Offered(hero.seat, hero.offer, rerolled=True))


def _offer_next(world: World, hero: Hero, events: Events) -> None:
    if hero.queued and not hero.offer and not world.setup.siege:
        hero.queued -= 1
        hero.offer = _draw(world, hero)
        hero.offer_until = world.tick + ticks_in(balance.CHOICE_SECONDS)
        events.append(Offered(hero.seat, hero.offer))


def _draw(world: World, hero: Hero, unwanted: Sequence[str] = ()) -> tuple[str, ...]:
    powers = available(hero, with_allies=len(world.heroes) > 1)
    offer = [key for key in powers if POWERS[key].category == "evolution"]
    others = [key for key in powers if key not in offer]
    for pool in (
        [key for key in others if key not in unwanted],
        [key for key in others if key in unwanted],
    ):
        while pool and len(offer) < balance.OFFER_SIZE:
            offer.append(pool.pop(world.chance.offers.weighted([_weight(hero, k) for k in pool])))
    return (*offer, *FILLERS)[: balance.OFFER_SIZE]


def _weight(hero: Hero, key: str) -> float:
    held = balance.OFFER_HELD_WEIGHT if hero.rank(key) else 1
    return balance.OFFER_WEIGHTS[POWERS[key].category] * held
