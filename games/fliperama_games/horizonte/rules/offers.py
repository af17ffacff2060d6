"""What E and Q would do where he is, and doing it."""

import math
from collections.abc import Callable, Iterable, Iterator

from fliperama.sim import Events
from fliperama_games.horizonte.rules import (
    balance,
    career,
    driving,
    fishing,
    football,
    litter,
    manners,
    minibus,
    pastimes,
    recovery,
)
from fliperama_games.horizonte.rules.balance import BAND_HOURS
from fliperama_games.horizonte.rules.events import Reason, Refused
from fliperama_games.horizonte.rules.plan import SHORE
from fliperama_games.horizonte.rules.spots import spots, spots_near
from fliperama_games.horizonte.rules.state import Act, Offer, Ride, Visit, World
from fliperama_games.horizonte.rules.verbs import Pose, Verb

Pair = tuple[Offer | None, Offer | None]


_HANDLERS: dict[Verb, Callable[[World, Offer, Events], None]] = {
    Verb.WORK: career.work,
    Verb.SIT: pastimes.sit,
    Verb.STAND: pastimes.stand,
    Verb.GIVE_UP: pastimes.stand,
    Verb.SNACK: pastimes.buy_snack,
    Verb.BITE: pastimes.bite,
    Verb.WITHDRAW: pastimes.use_bank,
    Verb.DEPOSIT: pastimes.use_bank,
    Verb.SWIM: pastimes.swim,
    Verb.DIVE: pastimes.dive,
    Verb.RENT: pastimes.rent,
    Verb.SLEEP: pastimes.sleep,
    Verb.PEER: pastimes.peer,
    Verb.WISH: pastimes.wish,
    Verb.KITE: pastimes.fly_kite,
    Verb.CALL: pastimes.call,
    Verb.DANCE: pastimes.dance,
    Verb.KICK: football.kick,
    Verb.CAST: fishing.cast,
    Verb.HOOK: fishing.hook,
    Verb.SELL: fishing.sell,
    Verb.RELEASE: fishing.release,
    Verb.HAIL: minibus.hail,
    Verb.RING: minibus.ring,
    Verb.TIDY: litter.tidy,
    Verb.GREET: manners.greet,
    Verb.BUY: driving.buy,
    Verb.ENTER: driving.enter,
    Verb.LEAVE: driving.leave,
    Verb.HONK: manners.honk,
    Verb.RESCUE: lambda world, offer, events: recovery.unstick(world, events),
}


def use(world: World, events: Events, *, second: bool) -> None:
    if offer := _offers(world)[second]:
        _HANDLERS[offer.verb](world, offer, events)
    elif world.act and world.act.pose is Pose.FISH and not second:
        fishing.strike_too_soon(world, events)
    elif world.hero and not (second or world.act or world.body.work_ticks):
        events.append(Refused(Reason.NOTHING_HERE))


def list_offers(world: World) -> None:
    world.offers = _offers(world)


def _offers(world: World) -> Pair:
    rescue = Offer(Verb.RESCUE) if world.body.stuck_ticks > balance.STUCK_TICKS else None
    if ride := world.driving:
        name, index = ride.vehicle.name, world.rides.index(ride)
        leave = None if ride.leaving_ticks else Offer(Verb.LEAVE, name, index=index)
        return leave, rescue or Offer(Verb.HONK, name)
    if world.trip and world.trip.bus is not None:
        return None if world.trip.ending else Offer(Verb.RING), None
    snack = world.visit.snack if not world.body.swimming else ""
    bite = Offer(Verb.BITE, snack) if snack else None
    if world.act and (busy := _while_busy(world, world.act, bite)):
        return busy
    first = _nearest(world)
    if first and first.verb is Verb.WITHDRAW:
        room = balance.MAX_MONEY - world.citizen.bank
        amount = min(balance.BANKNOTES, world.citizen.money, room)
        return first, Offer(Verb.DEPOSIT, price=amount, index=first.index)
    # In a ring E only works, so a vehicle that he left there takes the second key.
    if career.workplace_in_range(world.body) and (loose := _closest(_at_loose_things(world))):
        return first, loose
    return first, rescue or bite


def _while_busy(world: World, act: Act, bite: Offer | None) -> Pair | None:
    """None for the short acts, which do not stand in the way of the next."""
    match act.pose:
        case Pose.REEL:
            return Offer(Verb.HOOK), None
        case Pose.SHOW:
            fish = balance.FISH[world.visit.catch]
            return Offer(Verb.SELL, fish.name, fish.price), Offer(Verb.RELEASE, fish.name)
        case Pose.CAST | Pose.FISH | Pose.SLEEP | Pose.DIVE | Pose.CALL | Pose.TOSS | Pose.STOOP:
            return None, None
    stop = Offer(Verb.GIVE_UP if act.verb is Verb.HAIL else Verb.STAND)
    return None if act.length else (stop, bite if act.seat else None)


def _nearest(world: World) -> Offer | None:
    body = world.body
    if place := career.workplace_in_range(body):
        index = balance.WORKPLACES.index(place)
        return None if body.work_ticks else Offer(Verb.WORK, place.name, index=index)
    if body.swimming:
        return Offer(Verb.DIVE)
    if found := _closest((*_at_spots(world), *_at_loose_things(world))):
        return found
    if body.x < SHORE + balance.WATER_REACH and body.z < 0.3:
        return Offer(Verb.SWIM)
    person = manners.within_greeting(world)
    return None if person is None else Offer(Verb.GREET, index=person)


def _closest(found: Iterable[tuple[float, Offer]]) -> Offer | None:
    pair = min(found, key=lambda pair: pair[0], default=None)
    return pair[1] if pair else None


def _at_spots(world: World) -> Iterator[tuple[float, Offer]]:
    citizen = world.citizen
    for share, index in spots_near(world.body):
        spot = spots()[index]
        verb, subject, price = spot.use.verb, spot.use.subject, 0
        match verb:
            case Verb.SIT if world.people.bound_for(spot.place).any():
                continue
            case Verb.RENT if world.visit.has_flat:
                continue
            case Verb.DANCE if not world.clock.is_between(*BAND_HOURS):
                continue
            case Verb.SNACK if _has_untouched(world.visit, subject):
                continue
            case Verb.SIT:
                subject = spot.thing.kind
            case Verb.SNACK:
                price = balance.SNACKS[subject].price
            case Verb.WITHDRAW:
                price = min(balance.BANKNOTES, citizen.bank, balance.MAX_MONEY - citizen.money)
            case Verb.WISH | Verb.RENT | Verb.HAIL:
                prices = {Verb.WISH: balance.WISH, Verb.RENT: balance.RENT, Verb.HAIL: balance.FARE}
                price = prices[verb]
        yield share, Offer(verb, subject, price, index)


def _at_loose_things(world: World) -> Iterator[tuple[float, Offer]]:
    here = world.body.x, world.body.y, world.body.z
    for index, ride in enumerate(world.rides):
        if (gap := _gap_to(ride, here)) < balance.DOOR_REACH:
            price = 0 if ride.owned else ride.vehicle.price
            verb = Verb.BUY if price else Verb.ENTER
            yield gap / balance.DOOR_REACH, Offer(verb, ride.vehicle.name, price, index)
    if (gap := math.dist(world.ball.position, here)) < balance.BALL_REACH:
        yield 0.0, Offer(Verb.KICK)
    for index, each in enumerate(world.litter):
        if each.fallen and (gap := math.dist(each.position, here)) < balance.LITTER_REACH:
            yield gap / balance.LITTER_REACH, Offer(Verb.TIDY, each.kind, index=index)


def _gap_to(ride: Ride, feet: tuple[float, float, float]) -> float:
    (x, y, z), (width, length, height) = ride.entity.position, ride.vehicle.size
    dx, dy = feet[0] - x, feet[1] - y
    if max(abs(dx), abs(dy)) > length + balance.DOOR_REACH or abs(feet[2] - z) > height / 2 + 1:
        return math.inf
    east, north, _ = ride.entity.forward
    along, across = abs(dx * east + dy * north), abs(dx * north - dy * east)
    return math.hypot(max(along - length / 2, 0), max(across - width / 2, 0))


def _has_untouched(visit: Visit, snack: str) -> bool:
    """So that a double tap does not buy two."""
    return visit.snack == snack and visit.bites == balance.SNACKS[snack].bites
