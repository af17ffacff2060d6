"""A match, tick by tick: the systems, in order."""

from collections.abc import Sequence

from fliperama.physics.world import PhysicsWorld
from fliperama.sim.events import Events
from fliperama.sim.rules import Outcome, Summary
from fliperama.sim.stream import Stream
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.bodies import retire_corpses, simulate, wake_props
from fliperama_games.madstick.rules.commands import Command, Setup
from fliperama_games.madstick.rules.director import build, direct
from fliperama_games.madstick.rules.enemies import control_enemies
from fliperama_games.madstick.rules.hero import control_hero, take_commands
from fliperama_games.madstick.rules.layout import Level
from fliperama_games.madstick.rules.levels import level_of
from fliperama_games.madstick.rules.motion import move_figures
from fliperama_games.madstick.rules.props import bowl_over, burn_fuses
from fliperama_games.madstick.rules.scoring import bend_time, fade_combo
from fliperama_games.madstick.rules.shooting import fly_bullets
from fliperama_games.madstick.rules.state import Simulated, World


def create(setup: Setup, physics: PhysicsWorld, level: Level | None = None) -> World:
    """`physics` is empty, and obeys `balance.PHYSICS`. A given `level` replaces the setup's."""
    streams = Stream(setup.seed, "tactics"), Stream(setup.seed, "arrivals")
    world = World(setup.mode, level or level_of(setup), Simulated(physics), *streams)
    build(world)
    wake_props(world)
    return world


def step(world: World, commands: Sequence[Command]) -> Events:
    events: Events = []
    take_commands(world, commands)
    bend_time(world, events)
    control_hero(world, events)
    control_enemies(world, events)
    fly_bullets(world, events)
    bowl_over(world, events)
    burn_fuses(world, events)
    move_figures(world, events)
    simulate(world, events)
    retire_corpses(world)
    fade_combo(world)
    direct(world, events)
    wake_props(world)
    world.seconds += world.dt
    return events


def outcome(world: World) -> Outcome:
    if world.ending < balance.ENDING_SECONDS:
        return "running"
    if world.mode != "level":
        return "over"
    return "won" if world.won else "lost"


def summary(world: World) -> Summary:
    hero = world.hero
    return {
        "level": world.level.number,
        "score": world.tally.score,
        "health": round(hero.health, 1),
        "focus": round(world.focus, 1),
        "kills": world.tally.kills,
        "wave": world.course.wave,
        "physics": world.physics.world.name,
        "position": [round(hero.x, 3), 0.0, round(hero.z, 3)],
    }
