"""From a setup to its world: a new run, one that continues, or a siege."""

import math
from dataclasses import fields

import numpy as np

from fliperama.sim import Events, Stream, ticks_in
from fliperama_games.arcana.rules import balance, drops
from fliperama_games.arcana.rules.commands import Checkpoint, SavedField, SavedHero, Setup
from fliperama_games.arcana.rules.content import FIRST_GUARDIAN, SOURCES
from fliperama_games.arcana.rules.encounters import RADIUS
from fliperama_games.arcana.rules.events import Offered, RealmEntered
from fliperama_games.arcana.rules.geometry import headings, ring
from fliperama_games.arcana.rules.guardians import last_pattern, summon
from fliperama_games.arcana.rules.motion import Body
from fliperama_games.arcana.rules.packing import LAYOUTS, unpack
from fliperama_games.arcana.rules.party import SIDE_BY_SIDE, new_hero, seat_hero
from fliperama_games.arcana.rules.patterns import VOLLEYS
from fliperama_games.arcana.rules.realms import begin_horde
from fliperama_games.arcana.rules.spawning import draw_kinds, send_elites, spawn
from fliperama_games.arcana.rules.state import THIEF, Chance, Encounter, Hero, Realm, World
from fliperama_games.arcana.rules.stats import refresh_stats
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
    elif world.realm.phase == "horde" and not (saved and saved.field):
        begin_horde(world, events)
    world.peak_enemies = max(world.peak_enemies, len(world.enemies))
    return world


def _restore_hero(world: World, hero: Hero, saved: SavedHero, events: Events) -> None:
    hero.level, hero.xp, hero.ranks = saved.level, saved.xp, dict(saved.ranks)
    hero.relics, hero.relics_due = list(saved.relics), saved.relics_due
    hero.skips, hero.banishments = saved.skips, saved.banishments
    hero.banished = list(saved.banished)
    refresh_stats(hero)
    hero.health, hero.downed = saved.health * hero.stats.max_health, not saved.health
    hero.charge, hero.rerolls, hero.phoenix_used = saved.charge, saved.rerolls, saved.phoenix_used
    hero.offer, hero.queued = saved.offer, max(0, saved.choices - bool(saved.offer))
    hero.offer_until = world.tick + ticks_in(balance.CHOICE_SECONDS)
    hero.earned, hero.spent = saved.earned, saved.spent
    hero.kills, hero.rescues = saved.kills, saved.rescues
    hero.damage = [saved.damage.get(source, 0.0) for source in SOURCES]
    if hero.offer:
        events.append(Offered(hero.seat, hero.offer))


def _restore_realm(world: World, saved: Checkpoint, events: Events) -> None:
    world.realm = Realm(saved.realm, saved.lap, saved.phase, ticks_in(saved.seconds))
    world.realm.cursed, world.realm.encounters_done = saved.cursed, list(saved.encounters_done)
    world.peak_enemies, world.boss_seconds = saved.peak_enemies, list(saved.boss_seconds)
    if saved.run_seconds:
        world.countdown = ticks_in(balance.COUNTDOWN_SECONDS)
    if saved.field:
        _restore_field(world, saved.field)
    else:
        _gather_field(world, saved, events)


def _restore_field(world: World, saved: SavedField) -> None:
    realm, enemies, hero = world.realm, world.enemies, world.leader
    for name, layout in LAYOUTS.items():
        columns = unpack(saved.tables[name], layout)
        getattr(world, name).add(len(columns["x"]), **columns)
    hero.body = Body(saved.x, saved.y, dash_wait=saved.dash_wait)
    hero.protected_until, hero.special_at = saved.protected_until, saved.special_at
    hero.cooldowns, hero.relic_ready_at = dict(saved.cooldowns), dict(saved.relic_ready_at)
    realm.boss_id = int(enemies.id[enemies.kind >= FIRST_GUARDIAN].max(initial=-1))
    realm.fury, realm.attacks, realm.attack_at = saved.fury, saved.attacks, saved.attack_at
    if saved.volley and (pattern := last_pattern(world)) in VOLLEYS:
        realm.volley = pattern
    for each in saved.encounters:
        encounter = Encounter(each.kind, each.x, each.y, RADIUS[each.kind], each.ends_at)
        encounter.progress = each.progress
        if each.kind == "thief":
            encounter.enemy_id = int(enemies.id[enemies.rank == THIEF].max(initial=-1))
        world.encounters.append(encounter)


def _gather_field(world: World, saved: Checkpoint, events: Events) -> None:
    for hero in world.heroes.values():
        protect(world, hero, balance.ARRIVAL_PROTECTION)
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
