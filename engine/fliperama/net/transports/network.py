"""Every way to a room, behind three calls: open its doors, dial it, and list the open ones."""

import asyncio
import base64
import hashlib
import socket
import time
from collections import deque
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING

from fliperama.net.addresses import DEFAULT_PORT, Address, Destination, Servers
from fliperama.net.link import Link
from fliperama.net.messages import Codec, Listing, encode
from fliperama.net.problems import NetError, Problem
from fliperama.net.transports import lan, websocket
from fliperama.net.transports.thread import NetworkThread
from fliperama.net.transports.trackers import Reply, Swarm, usable

if TYPE_CHECKING:
    from fliperama.net.transports.webrtc import Approach

DIAL_SECONDS = 10.0

_LAN_HEAD_START_SECONDS = 0.3
_TRACKER_PATIENCE_SECONDS = 8.0
_LISTED_SECONDS = 9.0
_MOST_LISTED = 30
_LISTINGS = Codec(Listing)


class Internet:
    """How the trackers are doing."""

    def __init__(self) -> None:
        self.obstacle: Problem | None = None
        self.swarm: Swarm | None = None
        self._since = time.monotonic()

    @property
    def ready(self) -> bool:
        return bool(self.swarm and self.swarm.reached)

    @property
    def problem(self) -> Problem | None:
        late = time.monotonic() - self._since > _TRACKER_PATIENCE_SECONDS
        return self.obstacle or ("tracker" if self.swarm and late and not self.ready else None)


class Listener:
    """A room's ways in."""

    def __init__(self, addresses: list[Address]) -> None:
        self.addresses = addresses
        """What a guest can type."""
        self.listing: Listing | None = None
        """Keep it current while the room is open."""
        self.internet = Internet()
        self.arrivals: deque[Link] = deque()


class Directory:
    """The open rooms that have answered lately."""

    def __init__(self) -> None:
        self.internet = Internet()
        self._heard: dict[str, tuple[float, Listing]] = {}

    @property
    def rooms(self) -> list[Listing]:
        since = time.monotonic() - _LISTED_SECONDS
        return [listing for heard_at, listing in self._heard.values() if heard_at > since]

    def note(self, listing: Listing) -> None:
        # A new dictionary each time, because the game's thread is reading the old one.
        heard = {each.code: self._heard[each.code] for each in self.rooms}
        if listing.code in heard or len(heard) < _MOST_LISTED:
            self._heard = heard | {listing.code: (time.monotonic(), listing)}


class Network:
    """Nothing is contacted before one of its calls, nor after `close`."""

    def __init__(self, title: str, servers: Servers) -> None:
        self._title, self._servers = title, servers
        self._lobby = hashlib.sha256(f"fliperama {title} rooms".encode()).hexdigest()[:20]
        self._thread = NetworkThread()

    def close(self) -> None:
        self._thread.close()

    def open_at(self, address: Address) -> Listener:
        """One listening socket, and nothing else."""
        return self._listen(_server_socket(address), address.host)

    def open_by_code(self, code: str, *, listed: bool) -> Listener:
        try:
            server = _server_socket(Address("0.0.0.0", DEFAULT_PORT))
        except NetError:  # another room on this machine has the usual port
            server = _server_socket(Address("0.0.0.0", 0))
        listener, port = self._listen(server, "0.0.0.0"), server.getsockname()[1]
        self._thread.start(lan.answer(self._title, code, port, lambda: listener.listing))
        self._thread.start(self._receive(listener, code, listed))
        return listener

    def dial(self, target: Destination) -> Future[Link]:
        return self._thread.start(self._dial(target))

    def browse(self) -> Directory:
        directory = Directory()
        self._thread.start(lan.browse(self._title, directory.note))
        self._thread.start(self._browse(directory))
        return directory

    def _listen(self, server: socket.socket, host: str) -> Listener:
        own = [str(each.ip) for each in lan.interfaces() if not each.is_loopback]
        hosts, port = own if host == "0.0.0.0" else [host], server.getsockname()[1]
        listener = Listener([Address(each, port) for each in hosts])
        self._thread.start(websocket.accept(self._thread, server, listener.arrivals.append))
        return listener

    async def _obstacle(self) -> Problem | None:
        """What rules the internet out. With no tracker set, the player has."""
        if not self._servers.trackers:
            return "lan_only"
        try:
            await asyncio.to_thread(_import_webrtc)
        except ImportError:
            return "no_webrtc"
        return None if usable(self._servers.trackers) else "no_tls"

    async def _receive(self, listener: Listener, code: str, listed: bool) -> None:
        def tell(question: str, reply: Reply) -> None:
            if listener.listing:
                reply(base64.b64encode(encode(listener.listing)).decode())

        listener.internet.obstacle = await self._obstacle()
        if listener.internet.obstacle:
            return
        from fliperama.net.transports.sealing import Seal
        from fliperama.net.transports.webrtc import Reception

        seal = Seal(self._title, code)
        reception = Reception(self._thread, self._servers, seal, listener.arrivals.append)
        listener.internet.swarm = reception.swarm
        lobby = Swarm(self._servers.trackers if listed else (), self._lobby, on_offer=tell)
        await asyncio.gather(reception.run(), lobby.run())

    async def _browse(self, directory: Directory) -> None:
        def hear(text: str) -> None:
            with suppress(ValueError):
                if isinstance(listing := _LISTINGS.decode(base64.b64decode(text)), Listing):
                    directory.note(listing)

        directory.internet.obstacle = await self._obstacle()
        if not directory.internet.obstacle:
            swarm = Swarm(self._servers.trackers, self._lobby, on_answer=hear)
            directory.internet.swarm = swarm
            swarm.offer("rooms")
            await swarm.run()

    async def _dial(self, target: Destination) -> Link:
        approach: Approach | None = None
        problem: Problem = "no_answer" if target.address else "not_found"

        async def nearby() -> Link:
            address = target.address or await lan.find(self._title, target.code)
            return await websocket.call(self._thread, address)

        async def afar() -> Link:
            nonlocal approach, problem
            await asyncio.sleep(_LAN_HEAD_START_SECONDS)
            if obstacle := await self._obstacle():
                problem = "not_found" if obstacle == "lan_only" else obstacle
                raise NetError(problem)
            from fliperama.net.transports.sealing import Seal
            from fliperama.net.transports.webrtc import Approach

            approach = Approach(self._thread, self._servers, Seal(self._title, target.code))
            return await approach.run()

        ways = [nearby] if target.address else [nearby, afar]
        tries = [asyncio.create_task(way()) for way in ways]
        try:
            for attempt in asyncio.as_completed(tries, timeout=DIAL_SECONDS):
                with suppress(Exception):  # out of time, or one way failed and the other may not
                    return await attempt
            raise NetError(approach.problem if approach else problem)
        finally:
            for task in tries:
                task.cancel()


def _server_socket(address: Address) -> socket.socket:
    try:
        return websocket.listen_at(address)
    except OSError as error:
        raise NetError("cannot_listen") from error


def _import_webrtc() -> None:
    import fliperama.net.transports.webrtc  # noqa: F401
