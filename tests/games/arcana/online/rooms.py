"""Simulated rooms that are ready for a test."""

from fliperama.net.addresses import Destination
from fliperama.net.simulated import SimulatedNetwork
from fliperama.sim.clock import ticks_in
from fliperama_games.arcana.online.settings import Ticket
from fliperama_games.arcana.online.simulated_room import Rehearsal


def gathered(guests=1, round_trip=0.0, loss=0.0, *, bots=False, **options):
    room = Rehearsal(SimulatedNetwork(round_trip, loss), bots=bots, **options)
    for n in range(guests):
        room.join(f"G{n}")
        until(room, lambda: room.host.lobby.present == len(room.callers) + 1)
    room.run(2)
    return room


def playing(guests=1, round_trip=0.0, loss=0.0, *, adapt=lambda setup: setup, **options):
    """Nobody can be hurt."""
    room = gathered(guests, round_trip, loss, **options)
    for hero in room.start(1, adapt).heroes.values():
        hero.protected_until = 10**6
    until(room, lambda: all(caller.guest.run for caller in room.callers))
    return room


def until(room, condition, seconds=10):
    for ticks in range(ticks_in(seconds)):
        if condition():
            return ticks
        room.run()
    raise AssertionError("it never came to pass")


def cut(caller):
    caller.dialer.offline = caller.link.cut = caller.link.far_end.cut = True


def ticket_of(caller):
    return Ticket(Destination(caller.guest.code), caller.guest.client.token)
