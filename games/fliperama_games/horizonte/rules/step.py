"""A visit, tick by tick: the systems, in order."""

from collections.abc import Sequence

from fliperama.sim import Events, Outcome, Schedule, Summary
from fliperama_games.horizonte.rules.career import pass_time, wear, work
from fliperama_games.horizonte.rules.chat import say
from fliperama_games.horizonte.rules.commands import Command, Jump, Move, Say, Setup, Wear, Work
from fliperama_games.horizonte.rules.state import Clock, World
from fliperama_games.horizonte.rules.traffic import drive, populate, stroll
from fliperama_games.horizonte.rules.walking import jump, walk


def create(setup: Setup) -> World:
    world = World(Clock(setup.minute))
    populate(world, setup.seed)
    return world


def _obey(world: World, commands: Sequence[Command], events: Events) -> None:
    for command in commands:
        match command:
            case Move():
                world.body.intent = command
            case Jump():
                jump(world.body, events)
            case Work():
                work(world, events)
            case Wear():
                wear(world.citizen, command.skin, events)
            case Say():
                say(world.citizen, command.line, events)


step = Schedule(_obey, drive, stroll, walk, pass_time)


def outcome(world: World) -> Outcome:
    return "running"


def summary(world: World) -> Summary:
    citizen, body = world.citizen, world.body
    return {
        "money": citizen.money,
        "bank": citizen.bank,
        "level": citizen.level,
        "xp": citizen.xp,
        "karma": citizen.karma,
        "job": citizen.job,
        "org": citizen.organisation,
        "clock": world.clock.time_of_day,
        "position": [round(body.x, 3), round(body.y, 3), round(body.z, 3)],
    }
