"""Levels, chests, and the choice of a power or a relic."""

from collections.abc import Collection, Sequence

from fliperama.sim import Events, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.challenges import relics_unlocked
from fliperama_games.arcana.rules.commands import most_taken
from fliperama_games.arcana.rules.content import FILLERS, HEROES, MODES, POWERS, RELICS
from fliperama_games.arcana.rules.events import ChestOpened, Chosen, LevelUp, Offered, Refused
from fliperama_games.arcana.rules.state import Hero, World
from fliperama_games.arcana.rules.stats import refresh_stats
from fliperama_games.arcana.rules.vitals import earn, heal, sight


def share_xp(world: World, xp: float, events: Events) -> None:
    for hero in world.heroes.values():
        factor = MODES[world.setup.mode].xp * (1 + hero.loadout.bonus("wisdom")) * hero.cost("xp")
        gain_xp(world, hero, xp * factor, events)


def gain_xp(world: World, hero: Hero, xp: float, events: Events) -> None:
    hero.xp += xp
    while hero.xp >= (cost := balance.level_cost(hero.level)):
        hero.xp -= cost
        hero.level += 1
        hero.queued += 1
        refresh_stats(hero)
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


def share_chest(world: World, events: Events) -> None:
    """One of a chest's ranks is chosen. Any others go to powers that the hero holds."""
    chance = world.chance.chests
    size = balance.CHEST_RANKS[chance.weighted(balance.CHEST_ODDS[world.realm.tier])]
    share_choice(world)
    for hero in world.heroes.values():
        given: list[str] = []
        for _ in range(max(size, balance.DIE_RANKS * ("loaded_die" in hero.relics)) - 1):
            growing = [key for key in available(hero, with_allies=True) if key in hero.ranks]
            if pool := growing or masterable(hero):
                given.append(pool[chance.below(len(pool))])
                grant(hero, given[-1])
        events.append(ChestOpened(hero.seat, tuple(given)))
        if given and hero.offer and not hero.choosing_relic:
            hero.offer = _draw(world, hero, kept=hero.offer)  # the ranks may allow an evolution


def held(ranks: Collection[str], category: str) -> list[str]:
    return [key for key in ranks if POWERS[key].category == category]


def available(hero: Hero, with_allies: bool) -> list[str]:
    """The powers that could be offered now, mastery and fillers aside."""

    def allowed(key: str) -> bool:
        power = POWERS[key]
        if power.category == "signature":
            return key == HEROES[hero.kind].signature and hero.level >= balance.SIGNATURE_LEVEL
        if power.category == "coop":
            return with_allies
        if slots := balance.SLOTS.get(power.category):
            return key in hero.ranks or len(held(hero.ranks, power.category)) < slots
        return all(hero.rank(need) >= rank for need, rank in power.needs.items())

    growing = (key for key, power in POWERS.items() if hero.rank(key) < power.ranks)
    return [key for key in growing if key not in hero.banished and allowed(key)]


def masterable(hero: Hero) -> list[str]:
    """The powers at their top rank that can be taken again."""
    return [
        key
        for key, taken in hero.ranks.items()
        if POWERS[key].ranks <= taken < most_taken(key) and key not in hero.banished
    ]


def can_banish(key: str) -> bool:
    """An evolution is offered whenever it is available, and fillers are what is always left."""
    return key in POWERS and POWERS[key].category not in ("evolution", "filler")


def update_offers(world: World, events: Events) -> None:
    """Open each hero's next offer. In co-op, take the first option of one that timed out."""
    for hero in world.heroes.values():
        if hero.offer and world.coop and world.tick >= hero.offer_until:
            choose(world, hero, hero.offer[0], events)
        _offer_next(world, hero, events)


def choose(world: World, hero: Hero, option: str, events: Events) -> None:
    if option not in hero.offer:
        events.append(Refused(hero.seat, "not_offered"))
        return
    hero.offer = ()
    if option == "feast":
        heal(world, hero, balance.FEAST_HEAL * hero.stats.max_health, events)
    elif option == "purse":
        earn(world, hero, balance.PURSE_COINS)
    else:
        grant(hero, option)
        if option in POWERS:
            sight(world, option, events)
    events.append(Chosen(hero.seat, option, hero.rank(option)))
    _offer_next(world, hero, events)


def grant(hero: Hero, option: str) -> None:
    if option in RELICS:
        hero.relics.append(option)
    else:
        hero.ranks[option] = hero.ranks.get(option, 0) + 1
    refresh_stats(hero)


def reroll(world: World, hero: Hero, events: Events) -> None:
    if not hero.offer:
        return
    if not hero.rerolls:
        events.append(Refused(hero.seat, "no_rerolls"))
        return
    hero.rerolls -= 1
    hero.offer = (_draw_relics if hero.choosing_relic else _draw)(world, hero, hero.offer)
    events.append(Offered(hero.seat, hero.offer, rerolled=True))


def skip(world: World, hero: Hero, events: Events) -> None:
    """Take nothing. Every relic has a cost, so turning them down spends no skip."""
    if not hero.offer:
        return
    if not hero.choosing_relic:
        if not hero.skips:
            events.append(Refused(hero.seat, "no_skips"))
            return
        hero.skips -= 1
        earn(world, hero, balance.SKIP_COINS)
    hero.offer = ()
    _offer_next(world, hero, events)


def banish(world: World, hero: Hero, power: str, events: Events) -> None:
    """Put another card in this one's place, and never offer the power again."""
    if power not in hero.offer:
        events.append(Refused(hero.seat, "not_offered"))
    elif not hero.banishments:
        events.append(Refused(hero.seat, "no_banishments"))
    elif not can_banish(power):
        events.append(Refused(hero.seat, "cannot_banish"))
    else:
        hero.banishments -= 1
        hero.banished.append(power)
        hero.offer = _draw(world, hero, kept=[key for key in hero.offer if key != power])
        events.append(Offered(hero.seat, hero.offer, rerolled=True))


def _offer_next(world: World, hero: Hero, events: Events) -> None:
    if hero.offer or world.setup.siege or not (hero.relics_due or hero.queued):
        return
    if hero.relics_due:
        hero.relics_due -= 1
        hero.offer = _draw_relics(world, hero)
    else:
        hero.queued -= 1
        hero.offer = _draw(world, hero)
    if hero.offer:  # an endless run can take every relic
        hero.offer_until = world.tick + ticks_in(balance.CHOICE_SECONDS)
        events.append(Offered(hero.seat, hero.offer))


def _draw(
    world: World, hero: Hero, unwanted: Sequence[str] = (), kept: Sequence[str] = ()
) -> tuple[str, ...]:
    """Evolutions come first, and mastery only where there are too few ranks left to offer."""
    powers = available(hero, with_allies=len(world.heroes) > 1)
    others = [*masterable(hero), *FILLERS]
    first = (key for key in (*held(powers, "evolution"), *kept) if key in (*powers, *others))
    size = round(balance.OFFER_SIZE * hero.cost("options"))
    return _fill(world, hero, list(dict.fromkeys(first)), size, (powers, others), unwanted)


def _draw_relics(world: World, hero: Hero, unwanted: Sequence[str] = ()) -> tuple[str, ...]:
    """The daily has every relic, so that it is the same for all."""
    pool = RELICS if world.setup.mode == "daily" else relics_unlocked(hero.loadout.challenges)
    armed = len(held(hero.ranks, "weapon")) >= balance.VOW_LEAST_WEAPONS
    left = [key for key in pool if key not in hero.relics and (armed or key != "vow")]
    return _fill(world, hero, [], balance.OFFER_SIZE, (left,), unwanted)


def _fill(
    world: World,
    hero: Hero,
    offer: list[str],
    size: int,
    pools: Sequence[list[str]],
    unwanted: Sequence[str],
) -> tuple[str, ...]:
    """Fill an offer from each pool in turn, with the unwanted options last of all."""
    for last_resort in (False, True):
        for pool in pools:
            left = [key for key in pool if key not in offer and (key in unwanted) == last_resort]
            while left and len(offer) < size:
                weights = [_weight(hero, key) for key in left]
                offer.append(left.pop(world.chance.offers.weighted(weights)))
    return tuple(offer[:size])


def _weight(hero: Hero, key: str) -> float:
    if key in RELICS:
        return 1.0
    familiar = balance.OFFER_HELD_WEIGHT if key in hero.ranks else 1
    return balance.OFFER_WEIGHTS[POWERS[key].category] * familiar
