"""A visit, tick by tick: the systems, in order."""

import math
from collections.abc import Sequence

import fliperama as fl
from fliperama.sim import Events, Outcome, Schedule, Summary
from fliperama_games.horizonte.rules import (
    acts,
    balance,
    career,
    driving,
    football,
    giving_way,
    haulage,
    litter,
    manners,
    minibus,
    offers,
    recovery,
    timetable,
    townsfolk,
    traffic,
    walking,
)
from fliperama_games.horizonte.rules.chat import say
from fliperama_games.horizonte.rules.commands import (
    Command,
    Drive,
    Jump,
    Move,
    Say,
    Setup,
    Unstick,
    Use,
    Wear,
)
from fliperama_games.horizonte.rules.events import Emoted, Found, Spoke
from fliperama_games.horizonte.rules.plan import PLACES
from fliperama_games.horizonte.rules.solids import add_solids
from fliperama_games.horizonte.rules.state import Clock, World

_FOUND_WITHIN, _SAME_LEVEL = 13.0, 3.0


def create(setup: Setup) -> World:
    world = World(Clock(setup.minute), fl.EmbeddedWorld(setup.seed), haulage.parked_lorry())
    add_solids(world.space)
    walking.put_on_foot(world, (*balance.START, 0.0))
    driving.fill_bays(world, setup.vehicle)
    traffic.add_cars(world)
    timetable.add_people(world)
    townsfolk.stroll(world)
    townsfolk.attend(world)
    litter.scatter(world)
    football.put_ball(world)
    return world


def _obey(world: World, commands: Sequence[Command], events: Events) -> None:
    for command in commands:
        match command:
            case Move():
                world.body.intent = command
            case Drive():
                world.body.wheel = command
            case Jump():
                acts.interrupt(world, events)
                if not world.act:
                    walking.jump(world)
            case Use():
                offers.use(world, events, second=command.second)
            case Unstick():
                acts.interrupt(world, events)
                if not world.act:
                    recovery.unstick(world, events)
            case Wear():
                career.wear(world.citizen, command.skin, events)
            case Say():
                _speak(world, command.line, events)


def _speak(world: World, line: str, events: Events) -> None:
    said: Events = []
    say(world.citizen, line, said)
    for event in said:
        events.append(event)
        if isinstance(event, Spoke) and not event.to_admins:
            manners.hear(world, event.text, events)
        elif isinstance(event, Emoted) and acts.emote(world, event.pose, events):
            manners.join_in(world, event.pose)


def physics(world: World) -> None:
    world.space.step()


def explore(world: World, events: Events) -> None:
    body, found = world.body, world.visit.found
    for name, (x, y, z) in PLACES.items():
        near = math.hypot(x - body.x, y - body.y) < _FOUND_WITHIN and abs(z - body.z) < _SAME_LEVEL
        if near and name not in found:
            found.append(name)
            events.append(Found(name))


step = Schedule(
    _obey,
    acts.carry_on,
    traffic.drive,
    haulage.haul,
    traffic.give_bodies,
    walking.walk,
    driving.steer,
    litter.fling,
    physics,
    walking.follow_hero,
    driving.follow_ride,
    minibus.ride,
    recovery.tow,
    litter.tumble,
    football.referee,
    townsfolk.keep_hours,
    townsfolk.stroll,
    townsfolk.attend,
    giving_way.give_way,
    manners.notice,
    explore,
    career.pass_time,
    offers.list_offers,
)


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
        "position": [round(axis, 3) + 0.0 for axis in (body.x, body.y, body.z)],
        "driven": round(world.visit.driven, 1),
        "activities": list(world.visit.activities),
        "vehicle": world.driving.vehicle.name if world.driving else "",
    } | world.space.provenance()
