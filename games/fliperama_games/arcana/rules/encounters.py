"""A realm's two optional encounters: the altar, and a merchant, a shrine or a thief."""

import math

import numpy as np

from fliperama.sim import TICK_SECONDS, Events, Stream, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import ENCOUNTERS, ENEMY_KINDS
from fliperama_games.arcana.rules.events import EncounterChanged, Refused
from fliperama_games.arcana.rules.geometry import heading, length, unit
from fliperama_games.arcana.rules.powers import share_choice
from fliperama_games.arcana.rules.spawning import cull_furthest, spawn
from fliperama_games.arcana.rules.state import THIEF, Encounter, Hero, World
from fliperama_games.arcana.rules.vitals import share_coins, sight

RADIUS = {
    "altar": balance.ALTAR_RADIUS,
    "merchant": balance.MERCHANT_RADIUS,
    "shrine": balance.SHRINE_RADIUS,
    "thief": 0.0,
}
_DONE = 1 - 1e-9


def second_encounter(world: World) -> str:
    """Fixed by the seed, so that continuing a run does not draw it again."""
    chance = Stream(world.setup.seed, f"encounter {world.realm.lap} {world.realm.index}")
    return ENCOUNTERS[1 + chance.below(len(ENCOUNTERS) - 1)]


def open_encounter(world: World, kind: str, events: Events, ticks_late: int = 0) -> None:
    seconds = balance.THIEF_SECONDS if kind == "thief" else balance.ENCOUNTER_SECONDS
    ticks_left = ticks_in(seconds) - ticks_late
    if ticks_left <= 0 or kind in world.realm.encounters_done:
        return
    hero = world.leader
    way = heading(world.chance.encounters.uniform(0, math.tau))
    x, y = (
        at + by * balance.ENCOUNTER_DISTANCE for at, by in zip((hero.x, hero.y), way, strict=True)
    )
    encounter = Encounter(kind, x, y, RADIUS[kind], world.tick + ticks_left)
    if kind == "thief":
        cull_furthest(world, 1)
        kinds = np.array([ENEMY_KINDS.index(world.realm.commonest)])
        (encounter.enemy_id,) = spawn(
            world, kinds, np.array([x]), np.array([y]), events, THIEF
        ).tolist()
        world.enemies.speed[-1] = 0  # it flees instead
    world.encounters.append(encounter)
    events.append(EncounterChanged(kind, "appeared", x, y))
    sight(world, kind, events)


def altar_defended(world: World) -> bool:
    return any(each.kind == "altar" and _visitors(world, each) for each in world.encounters)


def update_encounters(world: World, events: Events) -> None:
    for encounter in list(world.encounters):
        if _ATTEND[encounter.kind](world, encounter, events):
            _close(world, encounter)
        elif world.tick >= encounter.ends_at:
            expire(world, encounter, events)


def expire(world: World, encounter: Encounter, events: Events) -> None:
    world.enemies.remove(world.enemies.id == encounter.enemy_id)
    events.append(EncounterChanged(encounter.kind, "expired", encounter.x, encounter.y))
    _close(world, encounter)


def _close(world: World, encounter: Encounter) -> None:
    world.encounters.remove(encounter)
    _mark_done(world, encounter)


def _mark_done(world: World, encounter: Encounter) -> None:
    if encounter.kind not in world.realm.encounters_done:
        world.realm.encounters_done.append(encounter.kind)


def _visitors(world: World, encounter: Encounter) -> list[Hero]:
    return [
        hero
        for hero in world.standing
        if length(hero.x - encounter.x, hero.y - encounter.y) <= encounter.radius
    ]


def _complete(encounter: Encounter, events: Events, seat: int = -1) -> None:
    events.append(EncounterChanged(encounter.kind, "completed", encounter.x, encounter.y, seat))


def _altar(world: World, altar: Encounter, events: Events) -> bool:
    """Time inside adds up: stepping out to dodge loses nothing."""
    if _visitors(world, altar):
        altar.progress += TICK_SECONDS / balance.ALTAR_SECONDS
    if altar.progress < _DONE:
        return False
    share_choice(world)
    share_coins(world, balance.ALTAR_COINS)
    _complete(altar, events)
    return True


def _shrine(world: World, shrine: Encounter, events: Events) -> bool:
    """The hero must stay inside without a break, so that nobody is cursed in passing."""
    staying = bool(_visitors(world, shrine))
    shrine.progress = shrine.progress + TICK_SECONDS / balance.SHRINE_SECONDS if staying else 0.0
    if shrine.progress < _DONE:
        return False
    world.realm.cursed = True
    share_choice(world)
    share_coins(world, balance.SHRINE_COINS)
    _complete(shrine, events)
    return True


def _merchant(world: World, merchant: Encounter, events: Events) -> bool:
    visitors = [hero for hero in _visitors(world, merchant) if hero.seat not in merchant.served]
    buyers = [hero for hero in visitors if hero.coins >= balance.MERCHANT_PRICE]
    poor = [hero.seat for hero in visitors if hero.coins < balance.MERCHANT_PRICE]
    events.extend(Refused(seat, "too_few_coins") for seat in poor if seat not in merchant.refused)
    merchant.refused = poor
    step = TICK_SECONDS / balance.MERCHANT_SECONDS
    merchant.progress = merchant.progress + step if buyers else 0.0
    if merchant.progress >= _DONE:
        merchant.progress = 0.0
        _mark_done(world, merchant)
        for hero in buyers:
            hero.spent += balance.MERCHANT_PRICE
            hero.queued += 1
            merchant.served.append(hero.seat)
            _complete(merchant, events, hero.seat)
    return all(seat in merchant.served for seat in world.heroes)


def _thief(world: World, thief: Encounter, events: Events) -> bool:
    enemies, tick = world.enemies, world.tick
    row = enemies.rows_of(np.array([thief.enemy_id])).item()
    if row < 0:
        share_coins(world, balance.THIEF_COINS)
        _complete(thief, events)
        return True
    x, y = enemies.x.item(row), enemies.y.item(row)
    hero = min(world.standing, key=lambda each: length(each.x - x, each.y - y))
    held = max(enemies.frozen_until[row], enemies.rooted_until[row]) > tick
    if not held and length(hero.x - x, hero.y - y) < balance.THIEF_WARINESS:
        slow = 1 - balance.SLOW if enemies.slowed_until[row] > tick else 1
        stride = balance.THIEF_SPEED * world.curse("frenzy") * slow * TICK_SECONDS
        enemies.facing_x[row], enemies.facing_y[row] = way = unit(x - hero.x, y - hero.y)
        enemies.x[row], enemies.y[row] = x, y = x + way[0] * stride, y + way[1] * stride
    thief.x, thief.y = x, y
    return False


_ATTEND = {"altar": _altar, "merchant": _merchant, "shrine": _shrine, "thief": _thief}
