"""From a setup to its world: a new run, one that continues, or a siege."""

import math
from dataclasses import fields

import numpy as np

from fliperama.sim import Events, Stream, ticks_in
from fliperama_games.arcana.rules import balance, drops
from fliperama_games.arcana.rules.commands import Checkpoint, SavedHero, Setup
from fliperama_games.arcana.rules.content import SOURCES
from fliperama_games.arcana.rules.events import Offered, RealmEntered
from fliperama_games.arcana.rules.geometry import headings, ring
from fliperama_games.arcana.rules.guardians import summon
from fliperama_games.arcana.rules.party import SIDE_BY_SIDE, new_hero, seat_hero
from fliperama_games.arcana.rules.realms import begin_horde
from fliperama_games.arcana.rules.spawning import draw_kinds, send_elites, spawn
from fliperama_games.arcana.rules.state import Chance, Hero, Realm, World
from fliperama_games.arcana.rules.stats import stats_of
from fliperama_games.arcana.rules.vitals import protect

_RESTORED_GEMS, _RESTORED_DISTANCE = 12, 150.0


def create(setup: Setup) -> World:
    saved = setup.checkpoint
    tick = ticks_in(saved.run_seconds) if saved else 0
    streams = (Stream(setup.seed, f"{purpose.name} {tick}") for purpose in fields(Chance))
    world = World(setup, Chance(*streams), tick)
    events = world.unreported
    for seat, loadout in enumerate(setup.loadouts):
        hero = new_hero(seat, loadout, SIDE_BY_SIDE * (seat - (len(setup.loadouts) - 1) / 2), 0.0)
        if saved:
            _restore_hero(world, hero, saved.heroes[seat], events)
        seat_hero(world, hero, events)
    if saved:
        _restore_realm(world, saved, events)
    if world.realm.phase != "transition":
        events.insert(0, RealmEntered(world.realm.key, world.realm.lap))
    if setup.siege:
        _lay_siege(world, events)
    elif world.realm.phase == "horde":
        begin_horde(world, events)
    world.peak_enemies = max(world.peak_enemies, len(world.enemies))
    return world


def _restore_hero(world: World, hero: Hero, saved: SavedHero, events: Events) -> None:
    hero.level, hero.xp, hero.ranks = saved.level, saved.xp, dict(saved.ranks)
    hero.stats = stats_of(hero.loadout, hero.ranks)
    hero.health, hero.downed = saved.health * hero.stats.max_health, not saved.health
    hero.charge, hero.rerolls, hero.phoenix_used = saved.charge, saved.rerolls, saved.phoenix_used
    hero.offer, hero.queued = saved.offer, max(0, saved.choices - bool(saved.offer))
    hero.offer_until = world.tick + ticks_in(balance.CHOICE_SECONDS)
    hero.earned, hero.spent = saved.earned, saved.spent
    hero.kills, hero.rescues = saved.kills, saved.rescues
    hero.damage = [saved.damage.get(source, 0.0) for source in SOURCES]
    protect(world, hero, balance.ARRIVAL_PROTECTION)
    if hero.offer:
        events.append(Offered(hero.seat, hero.offer))


def _restore_realm(world: World, saved: Checkpoint, events: Events) -> None:
    world.realm = Realm(saved.realm, saved.lap, saved.phase, ticks_in(saved.seconds))
    world.realm.cursed, world.realm.encounters_done = saved.cursed, list(saved.encounters_done)
    world.peak_enemies, world.boss_seconds = saved.peak_enemies, list(saved.boss_seconds)
    gems = _RESTORED_GEMS if saved.loose_xp else 0
    if count := gems + saved.chests:
        kinds = np.repeat([drops.XP, drops.CHEST], [gems, saved.chests])
        value = np.where(kinds == drops.XP, saved.loose_xp / _RESTORED_GEMS, 1.0)
        x, y = ring(count)
        drops.scatter(world, kinds, x * _RESTORED_DISTANCE, y * _RESTORED_DISTANCE, value)
    if saved.elites:
        send_elites(world, saved.elites, events)
    if saved.phase == "boss":
        summon(world, events, saved.guardian_left)


def _lay_siege(world: World, events: Events) -> None:
    """Spread the siege's crowd over the whole screen, as in the middle of a fight."""
    count, chance = world.setup.siege, world.chance.spawns
    x, y = headings(chance.uniforms(count, 0, math.tau))
    distance = balance.SPAWN_DISTANCE * np.sqrt(chance.uniforms(count, 0.04, 1))
    spawn(world, draw_kinds(world, count), x * distance, y * distance, events)
