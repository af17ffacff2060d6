"""A match from its setup to its result: the systems, in order."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from fliperama.sim import TICK_RATE, Events, Outcome, Schedule, Stream, Summary
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.bosses import boss_of, fight
from fliperama_games.squadx.rules.commands import Command, Setup
from fliperama_games.squadx.rules.course import ARENA_WEAPON, course_of
from fliperama_games.squadx.rules.difficulty import Difficulty
from fliperama_games.squadx.rules.enemies import advance_enemies, fly_bullets, rout
from fliperama_games.squadx.rules.events import Finished
from fliperama_games.squadx.rules.hazards import fly_raids, tread_on_spikes, trip_mines
from fliperama_games.squadx.rules.marching import apply_command, march
from fliperama_games.squadx.rules.pickups import cross_gates, ram_barrels
from fliperama_games.squadx.rules.placing import place_beats_in_sight
from fliperama_games.squadx.rules.shooting import fire
from fliperama_games.squadx.rules.siege import equip_for_siege, sustain_siege
from fliperama_games.squadx.rules.state import Gait, Squad, World
from fliperama_games.squadx.rules.terrain import collapse_slabs, swing_gates
from fliperama_games.squadx.rules.zones import strike_zones


def create(setup: Setup, difficulty: Difficulty | None = None) -> World:
    course = course_of(setup, difficulty)
    squad = Squad(setup.upgrades.starting_soldiers)
    if setup.mode != "campaign":
        squad = Squad(balance.ARENA_SOLDIERS, weapon=ARENA_WEAPON)
    streams = Stream(setup.seed, "crowding"), Stream(setup.seed, "attacking")
    world = World(course, setup.upgrades, squad, *streams)
    squad.waiting = setup.waits and setup.mode == "campaign"
    world.tally.peak_soldiers = squad.count
    if course.has_boss:
        world.boss = boss_of(course)
    if setup.mode == "siege":
        equip_for_siege(world)
    place_beats_in_sight(world)
    return world


@dataclass
class _Front:
    """What the enemies' advance tells the squad's guns, within one tick."""

    world: World
    events: Events
    nearest_enemy: float = math.inf


def _obey(world: World, commands: Sequence[Command]) -> None:
    for command in commands:
        apply_command(world.squad, command)
    world.tick += 1


def _advance_enemies(front: _Front) -> None:
    front.world.squad.in_melee = False
    if len(front.world.enemies):
        front.nearest_enemy = advance_enemies(front.world, front.events)


def _fire(front: _Front) -> None:
    fire(front.world, front.nearest_enemy, front.events)


def _fight(world: World, events: Events) -> None:
    if world.boss and world.squad.count and not world.marching:
        fight(world, world.boss, events)
    if world.course.mode == "siege":
        sustain_siege(world)


def _holds_the_finish(world: World) -> bool:
    """The squad halts on the line, and must see off whatever still charges at it."""
    enemies = world.enemies
    if world.marching:
        return False
    return not ((enemies.gait == Gait.RUNNING) & (enemies.y > world.squad.y)).any()


def _judge(world: World, events: Events) -> None:
    if not world.squad.count:
        world.outcome = "lost"
    elif world.boss.phase == "dead" if world.boss else _holds_the_finish(world):
        world.outcome = "won"
        rout(world, events)
    elif world.course.mode == "siege" and world.tick >= balance.SIEGE_TICKS:
        world.outcome = "over"
    else:
        return
    events.append(Finished(world.outcome == "won", world.stars))


def _is_running(world: World) -> bool:
    return world.outcome == "running"


when = Schedule.when
step = Schedule(
    when(
        _is_running,
        _obey,
        march,
        swing_gates,
        place_beats_in_sight,
        _advance_enemies,
        # Systems with nothing to act on are skipped: calibration plays millions of ticks.
        when("squad.count", _fire),
        when("bullets", fly_bullets),
        when("barrels", ram_barrels),
        when("spikes", tread_on_spikes),
        when("slabs", collapse_slabs),
        when("mines", trip_mines),
        when("zones", strike_zones),
        fly_raids,
        when("squad.count", cross_gates),
        _fight,
        _judge,
    ),
    front=_Front,
)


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
