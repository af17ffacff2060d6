"""A round from its setup to its result: the systems, in order."""

from collections.abc import Callable, Sequence

from fliperama.sim import TICK_RATE, Events, Outcome, Schedule, Stream, Summary
from fliperama_games.recife.rules.catching import tap
from fliperama_games.recife.rules.commands import Command, Resize, Setup, Tap
from fliperama_games.recife.rules.events import SecondPassed
from fliperama_games.recife.rules.spawning import spawn_on_schedule, spawn_opening
from fliperama_games.recife.rules.state import Ocean, World
from fliperama_games.recife.rules.swimming import remove_departed, resize_ocean, swim


def create(setup: Setup) -> World:
    world = World(Ocean(setup.width, setup.height), Stream(setup.seed, "spawning"))
    spawn_opening(world)
    return world


def _obey(world: World, commands: Sequence[Command], events: Events) -> None:
    for command in commands:
        match command:
            case Tap():
                tap(world, command, events)
            case Resize():
                resize_ocean(world, command)


def _pass_time(world: World, events: Events) -> None:
    world.clock.tick += 1
    if world.clock.tick % TICK_RATE == 0:
        events.append(SecondPassed(world.clock.seconds_left))


def _is_running(world: World) -> bool:
    return not world.clock.over


def schedule(*observers: Callable[[World, Events], None]) -> Schedule:
    """The step. Observers run last in each tick, and must not change the world."""
    # Commands come before movement: a tap meets the creatures where the player saw them.
    systems = _obey, _pass_time, remove_departed, spawn_on_schedule, swim
    return Schedule(Schedule.when(_is_running, *systems, *observers))


step = schedule()


def outcome(world: World) -> Outcome:
    return "over" if world.clock.over else "running"


def summary(world: World) -> Summary:
    return {
        "score": world.tally.score,
        "combo": world.tally.combo,
        "best_combo": world.tally.best_combo,
        "seconds_left": world.clock.seconds_left,
    }
