"""Fishing from the pier: cast, wait, hook at the bite, then sell the fish or let it go."""

from fliperama.sim import Events, ticks_in
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.conduct import judge, receive, record
from fliperama_games.horizonte.rules.events import Did, Reason, Refused
from fliperama_games.horizonte.rules.spots import spots
from fliperama_games.horizonte.rules.state import Act, Offer, World
from fliperama_games.horizonte.rules.verbs import Pose, Verb

_NIGHT = (18, 6)


def cast(world: World, offer: Offer, events: Events) -> None:
    spot = spots()[offer.index]
    world.act = Act(Pose.CAST, ticks_in(1), "rod", spot.stand, spot.facing_it)
    events.append(Did(Verb.CAST))


def go_on(world: World, ended: Act, events: Events) -> None:
    """A bite that he misses is followed by another."""
    if ended.pose is Pose.FISH:
        world.act = Act(Pose.REEL, ticks_in(balance.BITE_SECONDS), "rod")
        events.append(Did(Verb.NIBBLE))
    else:
        _wait(world)


def strike_too_soon(world: World, events: Events) -> None:
    """It scares the fish off, so tapping all the time catches nothing."""
    _wait(world)
    events.append(Refused(Reason.TOO_SOON))


def _wait(world: World) -> None:
    seconds = world.space.random("fishing").uniform(*balance.BITE_WAIT_SECONDS)
    world.act = Act(Pose.FISH, ticks_in(round(seconds, 1)), "rod")


def hook(world: World, offer: Offer, events: Events) -> None:
    night = world.clock.is_between(*_NIGHT)
    odds = [fish.by_night if night else fish.by_day for fish in balance.FISH]
    world.visit.catch = world.space.random("fishing").weighted(odds)
    world.act = Act(Pose.SHOW, prop="caught_fish", heading=world.body.heading + 2.6)
    record(world, "fish")
    events.append(Did(Verb.HOOK, balance.FISH[world.visit.catch].name))


def sell(world: World, offer: Offer | None, events: Events) -> None:
    fish, world.act = balance.FISH[world.visit.catch], None
    receive(world.citizen, fish.price)
    events.append(Did(Verb.SELL, fish.name, fish.price))


def release(world: World, offer: Offer, events: Events) -> None:
    world.act = Act(Pose.TOSS, ticks_in(0.8), heading=world.body.heading - 2.6)
    events.append(Did(Verb.RELEASE, offer.subject))
    judge(world, "released", events)
