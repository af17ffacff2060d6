"""What he pays, what he has done, and what the city thinks of it."""

import math

from fliperama.sim import Events, ticks_in
from fliperama_games.horizonte.rules import balance
from fliperama_games.horizonte.rules.events import KarmaChanged, Reason, Refused
from fliperama_games.horizonte.rules.state import Citizen, World


def pay(citizen: Citizen, price: int, events: Events) -> bool:
    """From his cash. Without enough, nothing changes and he is told."""
    if citizen.money < price:
        events.append(Refused(Reason.NO_MONEY, price))
        return False
    citizen.money -= price
    return True


def receive(citizen: Citizen, amount: int) -> None:
    citizen.money = min(citizen.money + amount, balance.MAX_MONEY)


def record(world: World, activity: str) -> None:
    if activity not in world.visit.activities:
        world.visit.activities.append(activity)


def judge(world: World, deed: str, events: Events) -> None:
    citizen, clock, counted = world.citizen, world.clock, world.visit.deeds
    today = f"{deed} on day {clock.tick // (24 * balance.TICKS_AN_HOUR)}"
    if counted.get(today, 0) >= balance.KARMA_A_DAY.get(deed, math.inf):
        return
    if clock.allows(deed, ticks_in(balance.KARMA_PAUSES.get(deed, 0))):
        karma = min(max(citizen.karma + balance.KARMA[deed], 0), balance.MAX_KARMA)
        if karma != citizen.karma:
            events.append(KarmaChanged(deed, karma - citizen.karma))
            citizen.karma, counted[today] = karma, counted.get(today, 0) + 1
