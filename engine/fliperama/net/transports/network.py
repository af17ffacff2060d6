"""Opening, dialling and listing rooms, over the LAN and the internet."""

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
from fliperama.net.transports import HAS_TLS, lan, websocket
from fliperama.net.transports.thread import NetworkThread
from fliperama.net.transports.tls import client_context
from fliperama.net.transports.trackers import Reply, TrackerClient, usable
from fliperama.system import FROZEN

if TYPE_CHECKING:
    from fliperama.net.transports.webrtc import Offerer

DIAL_SECONDS = 10.0

_LAN_HEAD_START_SECONDS = 0.3
_TRACKER_PATIENCE_SECONDS = 8.0
_LISTED_SECONDS = 9.0
_MOST_LISTED = 30
_LISTINGS = Codec(Listing)


class InternetStatus:
    """Whether internet play is available: a tracker has answered, or why none can."""

    def __init__(self) -> None:
        self.obstacle: Problem | None = None
        """What rules out internet play before any tracker is tried."""
        self.trackers: TrackerClient | None = None
        self._since = time.monotonic()

    @property
    def ready(self) -> bool:
        return bool(self.trackers and self.trackers.reached)

    @property
    def problem(self) -> Problem | None:
        if self.obstacle or self.ready or not self.trackers:
            return self.obstacle
        late = time.monotonic() - self._since > _TRACKER_PATIENCE_SECONDS
        return self.trackers.problem if late or self.trackers.all_refused else None


class Listener:
    """Accepts guests' connections for one room."""

    def __init__(self, addresses: list[Address]) -> None:
        self.addresses = addresses
        """The addresses that a guest can type."""
        self.listing: Listing | None = None
        """What those who browse are told. The host keeps it current; None hides the room."""
        self.internet = InternetStatus()
        self.arrivals: deque[Link] = deque()
        """New links, for the host to pass to `Room.answer`."""


class Directory:
    """A live list of the open rooms that have answered lately."""

    def __init__(self) -> None:
        self.internet = InternetStatus()
        self._received: dict[str, tuple[float, Listing]] = {}

    @property
    def rooms(self) -> list[Listing]:
        since = time.monotonic() - _LISTED_SECONDS
        return [listing for received_at, listing in self._received.values() if received_at > since]

    def note(self, listing: Listing) -> None:
        # A new dictionary each time, because the game's thread is reading the old one.
        received = {each.code: self._received[each.code] for each in self.rooms}
        if listing.code in received or len(received) < _MOST_LISTED:
            self._received = received | {listing.code: (time.monotonic(), listing)}


class Network:
    """The real network, on a background thread: it opens, dials and lists one game's rooms.

    Nothing is contacted before one of its calls, nor after `close`.
    """

    def __init__(self, title: str, servers: Servers) -> None:
        self._title, self._servers = title, servers
        self._lobby = hashlib.sha256(f"fliperama {title} rooms".encode()).hexdigest()[:20]
        self._thread = NetworkThread()

    def close(self) -> None:
        """Close every link and stop the thread."""
        self._thread.close()

    def open_at(self, address: Address) -> Listener:
        """Listen at this address, and contact nothing else."""
        return self._listen(_server_socket(address), address.host)

    def open_by_code(self, code: str, *, listed: bool) -> Listener:
        """Accept guests who know the code, on the LAN and through the trackers.

        With `listed`, trackers also tell the room's listing to anyone who browses.
        """
        try:
            server = _server_socket(Address("0.0.0.0", DEFAULT_PORT))
        except NetError:  # another room on this machine has the usual port
            server = _server_socket(Address("0.0.0.0", 0))
        listener, port = self._listen(server, "0.0.0.0"), server.getsockname()[1]
        self._thread.start(lan.answer(self._title, code, port, lambda: listener.listing))
        self._thread.start(self._accept_offers(listener, code, listed))
        return listener

    def dial(self, target: Destination) -> Future[Link]:
        """Start connecting to a room. The future ends in a link or a `NetError`."""
        return self._thread.start(self._dial(target))

    def browse(self) -> Directory:
        """Start looking for open rooms."""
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
        """Why the internet cannot be used, if so. Having no tracker is the player's choice."""
        if not self._servers.trackers:
            return "lan_only"
        try:
            await asyncio.to_thread(_load_online_extra)
        except ImportError:
            return "no_webrtc" if FROZEN else "no_extra"  # a build has no pip to add it with
        return None if usable(self._servers.trackers) else "no_tls"

    async def _accept_offers(self, listener: Listener, code: str, listed: bool) -> None:
        def send_listing(question: str, reply: Reply) -> None:
            if listener.listing:
                reply(base64.b64encode(encode(listener.listing)).decode())

        listener.internet.obstacle = await self._obstacle()
        if listener.internet.obstacle:
            return
        from fliperama.net.transports.cipher import RoomCipher
        from fliperama.net.transports.webrtc import Answerer

        cipher = RoomCipher(self._title, code)
        answerer = Answerer(self._thread, self._servers, cipher, listener.arrivals.append)
        listener.internet.trackers = answerer.trackers
        lobby = TrackerClient(
            self._servers.trackers if listed else (), self._lobby, on_offer=send_listing
        )
        await asyncio.gather(answerer.run(), lobby.run())

    async def _browse(self, directory: Directory) -> None:
        def on_message(text: str) -> None:
            with suppress(ValueError):
                if isinstance(listing := _LISTINGS.decode(base64.b64decode(text)), Listing):
                    directory.note(listing)

        directory.internet.obstacle = await self._obstacle()
        if not directory.internet.obstacle:
            trackers = TrackerClient(self._servers.trackers, self._lobby, on_answer=on_message)
            directory.internet.trackers = trackers
            trackers.offer("rooms")
            await trackers.run()

    async def _dial(self, target: Destination) -> Link:
        offerer: Offerer | None = None
        problem: Problem = "no_answer" if target.address else "not_found"

        async def by_lan() -> Link:
            address = target.address or await lan.find(self._title, target.code)
            return await websocket.call(self._thread, address)

        async def by_internet() -> Link:
            nonlocal offerer, problem
            await asyncio.sleep(_LAN_HEAD_START_SECONDS)
            if obstacle := await self._obstacle():
                problem = "not_found" if obstacle == "lan_only" else obstacle
                raise NetError(problem)
            from fliperama.net.transports.cipher import RoomCipher
            from fliperama.net.transports.webrtc import Offerer

            offerer = Offerer(self._thread, self._servers, RoomCipher(self._title, target.code))
            return await offerer.run()

        ways = [by_lan] if target.address else [by_lan, by_internet]
        tries = [asyncio.create_task(way()) for way in ways]
        try:
            for attempt in asyncio.as_completed(tries, timeout=DIAL_SECONDS):
                with suppress(Exception):  # out of time, or one way failed and the other may not
                    return await attempt
            raise NetError(offerer.problem if offerer else problem)
        finally:
            for task in tries:
                task.cancel()


def _server_socket(address: Address) -> socket.socket:
    try:
        return websocket.listen_at(address)
    except OSError as error:
        raise NetError("cannot_listen") from error


def _load_online_extra() -> None:
    import fliperama.net.transports.webrtc  # noqa: F401

    if HAS_TLS:
        client_context()
