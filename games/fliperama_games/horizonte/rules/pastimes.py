"""The small things to do about town. Each function takes up an offer."""

import math

from fliperama.sim import Events, ticks_in
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.conduct import judge, pay, receive, record
from fliperama_games.horizonte.rules.events import Did, Reason, Refused
from fliperama_games.horizonte.rules.plan import SHORE
from fliperama_games.horizonte.rules.spots import spots
from fliperama_games.horizonte.rules.state import Act, Offer, World
from fliperama_games.horizonte.rules.verbs import Pose, Verb

SLEEP_TICKS, ASLEEP_AT = ticks_in(4.5), ticks_in(3)

_SWIMMING_DEPTH_AT = SHORE - 9


def sit(world: World, offer: Offer, events: Events) -> None:
    spot = spots()[offer.index]
    pose, prop = (Pose.LOUNGE, "sunglasses") if offer.subject == "beach_chair" else (Pose.SIT, "")
    prop = prop or ("" if world.visit.snack else "newspaper")
    world.act = Act(pose, prop=prop, heading=spot.thing.heading, seat=spot.place)
    _done(world, offer, "sit", events)


def stand(world: World, offer: Offer, events: Events) -> None:
    world.act = world.trip = None


def buy_snack(world: World, offer: Offer, events: Events) -> None:
    if offer.subject == "pastel" and not world.clock.is_between(*balance.STALL_HOURS):
        events.append(Refused(Reason.CLOSED))
    elif pay(world.citizen, offer.price, events):
        visit, heading = world.visit, spots()[offer.index].heading_from(world.body)
        visit.snack, visit.bites = offer.subject, balance.SNACKS[offer.subject].bites
        world.act = Act(Pose.PAY, ticks_in(0.9), "banknotes" * bool(offer.price), heading=heading)
        _done(world, offer, "water" if offer.subject == "cup" else offer.subject, events)


def bite(world: World, offer: Offer, events: Events) -> None:
    """On a seat he stays seated."""
    if not world.clock.allows("bite", ticks_in(1.4)):
        return
    visit = world.visit
    if not (world.act and world.act.seat):
        world.act = Act(Pose.SIP, ticks_in(1.4), visit.snack)
    visit.bites -= 1
    visit.snack = visit.snack if visit.bites else ""
    events.append(Did(Verb.BITE, offer.subject))


def use_bank(world: World, offer: Offer, events: Events) -> None:
    citizen, spot, drawing = world.citizen, spots()[offer.index], offer.verb is Verb.WITHDRAW
    if not offer.price:
        source = citizen.bank if drawing else citizen.money
        empty = Reason.EMPTY_BANK if drawing else Reason.EMPTY_POCKET
        events.append(Refused(Reason.AT_THE_LIMIT if source else empty))
        return
    change = offer.price if drawing else -offer.price
    citizen.bank -= change
    receive(citizen, change)
    world.act = Act(Pose.KEYPAD, ticks_in(1.1), "banknotes", spot.stand, spot.facing_it)
    _done(world, offer, "bank", events)


def wish(world: World, offer: Offer, events: Events) -> None:
    if pay(world.citizen, offer.price, events):
        heading = spots()[offer.index].heading_from(world.body)
        world.act = Act(Pose.TOSS, ticks_in(1.5), "coin", heading=heading)
        _done(world, offer, "wish", events)
        judge(world, "wished", events)


def call(world: World, offer: Offer, events: Events) -> None:
    heading = spots()[offer.index].heading_from(world.body)
    world.act = Act(Pose.CALL, ticks_in(4), "receiver", heading=heading)
    _done(world, offer, "phone", events)


def peer(world: World, offer: Offer, events: Events) -> None:
    spot = spots()[offer.index]
    world.act = Act(Pose.PEER, stand=spot.stand, heading=spot.facing_it)
    _done(world, offer, "telescope", events)


def fly_kite(world: World, offer: Offer, events: Events) -> None:
    world.act = Act(Pose.KITE, prop="spool", heading=-math.pi / 2)
    _done(world, offer, "kite", events)


def dance(world: World, offer: Offer, events: Events) -> None:
    heading = spots()[offer.index].heading_from(world.body)
    world.act = Act(Pose.DANCE, prop="maracas", heading=heading)
    _done(world, offer, "dance", events)


def swim(world: World, offer: Offer, events: Events) -> None:
    deep = _SWIMMING_DEPTH_AT, world.body.y
    world.act = Act(Pose.DIVE, ticks_in(2), stand=deep, verb=Verb.SWIM)


def dive(world: World, offer: Offer, events: Events) -> None:
    if not world.act:
        world.act = Act(Pose.DIVE, ticks_in(2))
        events.append(Did(Verb.SPLASH))


def rent(world: World, offer: Offer, events: Events) -> None:
    if pay(world.citizen, offer.price, events):
        heading = spots()[offer.index].heading_from(world.body)
        world.visit.has_flat = True
        world.act = Act(Pose.PAY, ticks_in(0.9), "keys", heading=heading)
        _done(world, offer, "rent", events)


def sleep(world: World, offer: Offer, events: Events) -> None:
    if not world.visit.has_flat:
        events.append(Refused(Reason.NOT_RENTED))
        return
    spot = spots()[offer.index]
    world.act = Act(Pose.SLEEP, SLEEP_TICKS, "nightcap", None, spot.thing.heading, spot.place)
    _done(world, offer, "sleep", events)


def _done(world: World, offer: Offer, activity: str, events: Events) -> None:
    record(world, activity)
    events.append(Did(offer.verb, offer.subject, offer.price))
