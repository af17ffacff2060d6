"""The course of a realm: its horde's timetable, its guardian, and the way to the next."""

import numpy as np

from fliperama.sim import Events, ticks_in
from fliperama_games.arcana.rules import balance, drops
from fliperama_games.arcana.rules.content import REALMS
from fliperama_games.arcana.rules.encounters import (
    altar_defended,
    expire,
    open_encounter,
    second_encounter,
)
from fliperama_games.arcana.rules.events import RealmEntered
from fliperama_games.arcana.rules.guardians import summon
from fliperama_games.arcana.rules.powers import share_choice
from fliperama_games.arcana.rules.spawning import horde_share, send_elites, send_swarm, send_wave
from fliperama_games.arcana.rules.state import Realm, World
from fliperama_games.arcana.rules.vitals import heal, share_coins

_WAVE_TICKS = ticks_in(balance.WAVE_INTERVAL)


def begin_horde(world: World, events: Events) -> None:
    """The opening wave. From a checkpoint with no field it is larger, with due encounters."""
    realm = world.realm
    opening = balance.OPENING_WAVE[realm.tier] * (1 + horde_share(world)) * _numbers(world)
    send_wave(world, round(opening), events)
    for at, kind in _encounter_times(world):
        if realm.clock >= at:
            open_encounter(world, kind, events, ticks_late=realm.clock - at)


def run_timetable(world: World, events: Events) -> None:
    realm = world.realm
    realm.clock += 1
    if realm.phase == "transition":
        if realm.clock == ticks_in(balance.RELIC_DELAY):
            for hero in world.heroes.values():
                hero.relics_due += 1
        if realm.clock >= ticks_in(balance.TRANSITION_SECONDS):
            _enter_next(world, events)
        return
    if realm.clock % _WAVE_TICKS:
        return
    realm.owed += _rate(world) * balance.WAVE_INTERVAL
    send_wave(world, int(realm.owed), events)
    realm.owed %= 1
    if realm.phase == "horde":
        _hold_events(world, events)


def _hold_events(world: World, events: Events) -> None:
    realm = world.realm
    if any(realm.clock == _tick_at(world, share) for share in balance.ELITE_TIMES):
        send_elites(world, round(world.curse("nobility")), events)
    for swarm in REALMS[realm.key].swarms:
        if realm.clock == _tick_at(world, swarm.at):
            send_swarm(world, swarm, events)
    for at, kind in _encounter_times(world):
        if realm.clock == at:
            open_encounter(world, kind, events)
    if realm.clock >= world.horde_ticks:
        realm.phase, realm.clock = "boss", 0
        summon(world, events)


def _tick_at(world: World, share: float) -> int:
    """The tick of the wave nearest to this share of the horde."""
    return round(share * world.horde_ticks / _WAVE_TICKS) * _WAVE_TICKS


def _encounter_times(world: World) -> list[tuple[int, str]]:
    return [
        (_tick_at(world, REALMS[world.realm.key].altar_at), "altar"),
        (_tick_at(world, balance.ENCOUNTER_TIME), second_encounter(world)),
    ]


def _numbers(world: World) -> float:
    return world.curse("swarm") * (
        balance.TIDE_NUMBERS[world.realm.tier] if world.setup.tide else 1
    )


def _rate(world: World) -> float:
    first, last = balance.REALM_RATE[world.realm.tier]
    if world.realm.phase == "boss":
        return first * balance.GUARDIAN_WAVES * _numbers(world)
    altar = balance.ALTAR_WAVES if altar_defended(world) else 1
    return (first + (last - first) * horde_share(world)) * altar * _numbers(world)


def leave_realm(world: World, events: Events) -> None:
    """The guardian has fallen: the field is cleared, and its loot comes to the heroes."""
    realm, loot = world.realm, world.drops
    realm.phase, realm.clock, realm.boss_id, realm.fury = "transition", 0, -1, 0
    for table in (world.hostile_shots, world.warnings):
        table.remove(np.ones(len(table), np.bool_))
    for encounter in list(world.encounters):
        expire(world, encounter, events)
    share_coins(world, balance.GUARDIAN_COINS)
    for hero in world.heroes.values():
        heal(world, hero, balance.GUARDIAN_HEAL * hero.stats.max_health, events)
    if realm.index == len(REALMS) - 1 and world.setup.mode != "endless":
        coins = loot.kind == drops.COIN
        share_coins(world, int(coins.sum()))
        loot.remove(coins)
        world.outcome = "won"
    elif world.standing:
        drops.attract(world, world.standing[0], (drops.XP, drops.COIN, drops.CHEST))


def _enter_next(world: World, events: Events) -> None:
    laps, index = divmod(world.realm.index + 1, len(REALMS))
    world.realm = Realm(index, world.realm.lap + laps)
    share_choice(world)
    events.append(RealmEntered(world.realm.key, world.realm.lap))
    begin_horde(world, events)
