"""Links over WebSocket, for a typed address and for rooms on the local network."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.frames import CloseCode

from fliperama.net.addresses import Address
from fliperama.net.link import FROM_GUEST, FROM_HOST, Limits, Link
from fliperama.net.transports.thread import CLOSE_SECONDS, NetworkThread, ThreadedLink

FAILURES = OSError, ValueError, WebSocketException

_OPTIONS: dict[str, Any] = {"compression": None, "close_timeout": CLOSE_SECONDS}
_MOST_UNSENT = 256 * 1024
_RETRY_SECONDS = 0.4


class DirectConnect(connect):
    """Goes where it was told to: through no proxy of the environment's, and after no redirect."""

    def __init__(self, url: str, **options: Any) -> None:
        super().__init__(url, proxy=None, user_agent_header=None, **_OPTIONS, **options)

    def process_redirect(self, exc: Exception) -> Exception | str:
        return exc


class SocketLink(ThreadedLink):
    def __init__(self, thread: NetworkThread, connection: Connection, limits: Limits) -> None:
        super().__init__(thread, limits)
        self._connection = connection

    def write(self, packet: bytes, reliable: bool) -> None:
        unsent = self._connection.transport.get_write_buffer_size()
        if unsent > _MOST_UNSENT:
            self.close()
        elif reliable or not unsent:
            broadcast([self._connection], packet)  # the library's one way to send without waiting

    async def carry(self) -> None:
        reading = asyncio.create_task(self._read())
        try:
            await self._disconnected.wait()
            await self._connection.close()
        finally:
            reading.cancel()

    async def _read(self) -> None:
        try:
            while True:
                self.deliver(await self._connection.recv())
                await asyncio.sleep(0)  # a flood must not starve the other links
        except ConnectionClosed as ending:
            if ending.sent and ending.sent.code == CloseCode.MESSAGE_TOO_BIG:
                self.reject()
            self.close()


def listen_at(address: Address) -> socket.socket:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    return socket.create_server((address.host, address.port), family=family)


async def accept(
    thread: NetworkThread, listener: socket.socket, on_link: Callable[[Link], None]
) -> None:
    async def greet(connection: ServerConnection) -> None:
        link = SocketLink(thread, connection, FROM_GUEST)
        on_link(link)
        await thread.adopt(link)

    # A web page always names its origin, so none can reach a room through a player's browser.
    async with serve(
        greet,
        sock=listener,
        origins=[None],
        server_header=None,
        max_size=FROM_GUEST.size,
        ping_interval=None,
        **_OPTIONS,
    ):
        await asyncio.Future()


async def call(thread: NetworkThread, address: Address) -> Link:
    """Keeps trying until it is cancelled: the host may be still starting."""
    while True:
        with suppress(*FAILURES):
            options: dict[str, Any] = {"max_size": FROM_HOST.size, "ping_interval": None}
            connection = await DirectConnect(f"ws://{address}", **options)
            thread.adopt(link := SocketLink(thread, connection, FROM_HOST))
            return link
        await asyncio.sleep(_RETRY_SECONDS)
