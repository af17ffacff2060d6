"""Rooms, clients and transports for play over a network."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.net.addresses import Address, Destination, Servers
    from fliperama.net.client import Client, Dial
    from fliperama.net.codes import new_code, parse_code
    from fliperama.net.messages import NAME_LENGTH, Listing, plain_name, require
    from fliperama.net.problems import NetError, Problem, ProtocolError
    from fliperama.net.room import Member, Room
    from fliperama.net.simulated import SimulatedDialer, SimulatedNetwork
    from fliperama.net.transports.network import Directory, Listener, Network
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "NAME_LENGTH",
    "Address",
    "Client",
    "Destination",
    "Dial",
    "Directory",
    "Listener",
    "Listing",
    "Member",
    "NetError",
    "Network",
    "Problem",
    "ProtocolError",
    "Room",
    "Servers",
    "SimulatedDialer",
    "SimulatedNetwork",
    "new_code",
    "parse_code",
    "plain_name",
    "require",
]
