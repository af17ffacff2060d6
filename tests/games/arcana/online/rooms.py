"""Simulated rooms that are ready for a test."""

from fliperama.net.addresses import Destination
from fliperama.net.simulated import SimulatedNetwork
from fliperama.sim.clock import ticks_in
from fliperama_games.arcana.online.settings import Ticket
from fliperama_games.arcana.online.simulated_room import SimulatedRoom


def gathered(guests=1, round_trip=0.0, loss=0.0, *, bots=False, **options):
    room = SimulatedRoom(SimulatedNetwork(round_trip, loss), bots=bots, **options)
    for n in range(guests):
        room.join(f"G{n}")
        until(room, lambda: room.host.lobby.present == len(room.guests) + 1)
    room.run(2)
    return room


def playing(guests=1, round_trip=0.0, loss=0.0, *, adapt=lambda setup: setup, **options):
    """Nobody can be hurt."""
    room = gathered(guests, round_trip, loss, **options)
    for hero in room.start(1, adapt).heroes.values():
        hero.protected_until = 10**6
    until(room, lambda: all(client.guest.run for client in room.guests))
    return room


def until(room, condition, seconds=10):
    for ticks in range(ticks_in(seconds)):
        if condition():
            return ticks
        room.run()
    raise AssertionError("it never came to pass")


def cut(client):
    client.dialer.offline = client.dialer.link.cut = client.dialer.link.far_end.cut = True


def ticket_of(client):
    return Ticket(Destination(client.guest.code), client.guest.client.token)
