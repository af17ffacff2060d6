"""Finds rooms on the local network by UDP broadcast. A closed one answers only to its code."""

import asyncio
import ipaddress
import secrets
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import Any

from fliperama.net.addresses import DEFAULT_PORT, Address
from fliperama.net.codes import proof, proves
from fliperama.net.messages import Codec, Listing, encode
from fliperama.net.problems import ProtocolError

DISCOVERY_PORT = DEFAULT_PORT

_ASK_SECONDS = 0.7
_MOST_BYTES = 512


@dataclass(frozen=True)
class Query:
    title: str
    nonce: bytes
    proof: bytes
    """An HMAC under the code sought. Empty asks every open room for its listing."""


@dataclass(frozen=True)
class Found:
    port: int
    proof: bytes


_CODEC = Codec(Query, Found, Listing)


class _Receiver(asyncio.DatagramProtocol):
    def __init__(self, on_message: Callable[[object, Any], None]) -> None:
        self._on_message = on_message

    def datagram_received(self, data: bytes, addr: Any) -> None:
        if len(data) <= _MOST_BYTES and not ipaddress.ip_address(addr[0]).is_global:
            with suppress(ProtocolError):
                self._on_message(_CODEC.decode(data), addr)


def interfaces() -> list[ipaddress.IPv4Interface]:
    try:
        import psutil
    except ImportError:  # Android, whose one network the general broadcast reaches
        return []
    return [
        ipaddress.IPv4Interface(f"{each.address}/{each.netmask}")
        for addresses in psutil.net_if_addrs().values()
        for each in addresses
        if each.family == socket.AF_INET and each.netmask
    ]


async def answer(title: str, code: str, port: int, listing: Callable[[], Listing | None]) -> None:
    """Reply to broadcasts for this room, until cancelled."""

    def reply(query: object, sender: Any) -> None:
        if not isinstance(query, Query) or query.title != title:
            return
        if proves(query.proof, code, b"seek", query.nonce):
            transport.sendto(encode(Found(port, proof(code, b"found", query.nonce))), sender)
        elif not query.proof and (listed := listing()):
            transport.sendto(encode(listed), sender)

    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as sock:
        for option in ("SO_REUSEADDR", "SO_REUSEPORT"):  # several rooms on one machine
            if hasattr(socket, option):
                sock.setsockopt(socket.SOL_SOCKET, getattr(socket, option), 1)
        sock.bind(("", DISCOVERY_PORT))
        loop = asyncio.get_running_loop()
        transport, _protocol = await loop.create_datagram_endpoint(
            lambda: _Receiver(reply), sock=sock
        )
        with closing(transport):
            await asyncio.Future()


async def browse(title: str, on_listing: Callable[[Listing], None]) -> None:
    def on_message(message: object, sender: Any) -> None:
        if isinstance(message, Listing):
            on_listing(message)

    await _ask(Query(title, b"", b""), on_message, asyncio.Future())


async def find(title: str, code: str) -> Address:
    """Broadcast until the room with this code replies, and return its address."""
    nonce = secrets.token_bytes(16)
    found: asyncio.Future[Address] = asyncio.Future()

    def on_message(message: object, sender: Any) -> None:
        genuine = isinstance(message, Found) and proves(message.proof, code, b"found", nonce)
        if isinstance(message, Found) and genuine and not found.done():
            found.set_result(Address(sender[0], message.port))

    await _ask(Query(title, nonce, proof(code, b"seek", nonce)), on_message, found)
    return found.result()


async def _ask(
    query: Query, on_message: Callable[[object, Any], None], until: asyncio.Future[Any]
) -> None:
    transport, _protocol = await asyncio.get_running_loop().create_datagram_endpoint(
        lambda: _Receiver(on_message), local_addr=("0.0.0.0", 0), allow_broadcast=True
    )
    with closing(transport):
        while not until.done():
            # The general broadcast leaves by one interface, and by none without a gateway.
            own = (str(each.network.broadcast_address) for each in interfaces())
            for address in {"255.255.255.255", *own}:
                transport.sendto(encode(query), (address, DISCOVERY_PORT))
            await asyncio.wait([until], timeout=_ASK_SECONDS)
