"""A match, tick by tick: the systems, in order."""

from fliperama.physics import PhysicsWorld
from fliperama.sim import Outcome, Schedule, Stream, Summary
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.arsenal import gather_guns
from fliperama_games.madstick.rules.bodies import retire_corpses, simulate, wake_props
from fliperama_games.madstick.rules.commands import Setup
from fliperama_games.madstick.rules.director import build, direct
from fliperama_games.madstick.rules.enemies import control_enemies
from fliperama_games.madstick.rules.fixtures import run_fixtures
from fliperama_games.madstick.rules.grades import grade
from fliperama_games.madstick.rules.habits import watch_hero
from fliperama_games.madstick.rules.hero import control_hero, take_commands
from fliperama_games.madstick.rules.layout import Level
from fliperama_games.madstick.rules.levels import level_of
from fliperama_games.madstick.rules.missiles import knock_over_enemies, watch_missiles
from fliperama_games.madstick.rules.motion import move_figures
from fliperama_games.madstick.rules.props import burn_fuses
from fliperama_games.madstick.rules.scoring import fade_combo, update_bullet_time
from fliperama_games.madstick.rules.shooting import fly_bullets
from fliperama_games.madstick.rules.state import Simulated, World


def create(setup: Setup, physics: PhysicsWorld, level: Level | None = None) -> World:
    """`physics` is empty, and obeys `balance.PHYSICS`. A given `level` replaces the setup's."""
    streams = Stream(setup.seed, "tactics"), Stream(setup.seed, "arrivals")
    world = World(setup.mode, level or level_of(setup), Simulated(physics), *streams)
    build(world, setup.checkpoint, setup.score)
    wake_props(world)
    return world


def release(world: World) -> None:
    world.physics.world.close()


def _pass_time(world: World) -> None:
    world.seconds += world.dt


step = Schedule(
    take_commands,
    update_bullet_time,
    control_hero,
    watch_hero,
    gather_guns,
    control_enemies,
    fly_bullets,
    run_fixtures,
    burn_fuses,
    move_figures,
    watch_missiles,
    simulate,
    knock_over_enemies,
    retire_corpses,
    fade_combo,
    direct,
    wake_props,
    _pass_time,
)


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
        "grade": grade(world),
        "boss_seconds": round(world.course.boss_seconds, 1),
        "physics": world.physics.world.name,
        "position": [round(hero.x, 3), 0.0, round(hero.z, 3)],
    }
