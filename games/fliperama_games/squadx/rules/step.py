"""A match from its setup to its result: the systems, in order."""

import math
from collections.abc import Sequence

from fliperama.sim.clock import TICK_RATE
from fliperama.sim.events import Events
from fliperama.sim.rules import Outcome, Summary
from fliperama.sim.stream import Stream
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.bosses import boss_of, fight
from fliperama_games.squadx.rules.commands import Command, Setup
from fliperama_games.squadx.rules.course import ARENA_WEAPON, course_of
from fliperama_games.squadx.rules.difficulty import Difficulty
from fliperama_games.squadx.rules.enemies import advance_enemies, fly_bullets
from fliperama_games.squadx.rules.events import Finished
from fliperama_games.squadx.rules.hazards import fly_raids, tread_on_spikes, trip_mines
from fliperama_games.squadx.rules.marching import march, obey
from fliperama_games.squadx.rules.pickups import cross_gates, ram_barrels
from fliperama_games.squadx.rules.placing import place_beats_in_sight
from fliperama_games.squadx.rules.shooting import fire
from fliperama_games.squadx.rules.siege import equip_for_siege, sustain_siege
from fliperama_games.squadx.rules.state import Squad, World
from fliperama_games.squadx.rules.zones import strike_zones


def create(setup: Setup, difficulty: Difficulty | None = None) -> World:
    course = course_of(setup, difficulty)
    squad = Squad(setup.upgrades.starting_soldiers)
    if setup.mode != "campaign":
        squad = Squad(balance.ARENA_SOLDIERS, weapon=ARENA_WEAPON)
    streams = Stream(setup.seed, "crowding"), Stream(setup.seed, "attacking")
    world = World(course, setup.upgrades, squad, *streams)
    world.tally.peak_soldiers = squad.count
    if course.has_boss:
        world.boss = boss_of(course)
    if setup.mode == "siege":
        equip_for_siege(world)
    place_beats_in_sight(world)
    return world


def step(world: World, commands: Sequence[Command]) -> Events:
    events: Events = []
    if world.outcome != "running":
        return events
    for command in commands:
        obey(world.squad, command)
    world.tick += 1
    march(world)
    place_beats_in_sight(world)
    nearest_enemy = advance_enemies(world, events) if len(world.enemies) else math.inf
    if world.squad.count:
        fire(world, nearest_enemy, events)
    # Systems with nothing to act on are skipped: calibration plays millions of ticks.
    if len(world.bullets):
        fly_bullets(world, events)
    if world.barrels:
        ram_barrels(world, events)
    if world.spikes:
        tread_on_spikes(world, events)
    if world.mines:
        trip_mines(world, events)
    if world.zones:
        strike_zones(world, events)
    fly_raids(world, events)
    if world.squad.count:
        cross_gates(world, events)
    if world.boss and world.squad.count and not world.marching:
        fight(world, world.boss, events)
    if world.course.mode == "siege":
        sustain_siege(world)
    _judge(world, events)
    return events


def _judge(world: World, events: Events) -> None:
    if not world.squad.count:
        world.outcome = "lost"
    elif world.boss.phase == "dead" if world.boss else not world.marching:
        world.outcome = "won"
    elif world.course.mode == "siege" and world.tick >= balance.SIEGE_TICKS:
        world.outcome = "over"
    else:
        return
    events.append(Finished(world.outcome == "won", world.stars))


def outcome(world: World) -> Outcome:
    return world.outcome


def summary(world: World) -> Summary:
    fight_ticks = world.boss.fight_ticks if world.boss else 0
    return {
        "level": world.course.level.number,
        "soldiers": world.squad.count,
        "soldiers_lost": world.tally.soldiers_lost,
        "peak_soldiers": world.tally.peak_soldiers,
        "kills": world.tally.kills,
        "stars": world.stars,
        "x": round(world.squad.x, 2),
        "track_seconds": round((world.tick - fight_ticks) / TICK_RATE, 1),
        "boss_seconds": round(fight_ticks / TICK_RATE, 1),
    }
