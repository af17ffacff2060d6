"""A network with no sockets and a clock of its own, for benchmarks and tests that must repeat."""

import heapq
from collections.abc import Callable
from concurrent.futures import Future
from itertools import count

from fliperama.net.link import FROM_GUEST, FROM_HOST, HEARTBEAT_SECONDS, Limits, Link
from fliperama.net.problems import NetError
from fliperama.sim.stream import Stream


class SimulatedLink(Link):
    """One end of a connection over a `SimulatedNetwork`."""

    far_end: "SimulatedLink"

    def __init__(self, network: "SimulatedNetwork", limits: Limits) -> None:
        super().__init__(limits, network.clock)
        self._network = network
        self._ordered_until = 0.0
        self.cut = False
        """While it is set, all that this end sends is lost."""
        self.sizes: list[int] = []
        """The size of each packet that it sent unreliably."""

    def _transmit(self, packet: bytes, reliable: bool) -> None:
        if reliable:
            self._in_order(packet)
            return
        self.sizes.append(len(packet))
        if not self.cut and not self._network.loses(len(packet)):
            self._network.post(self._network.arrival(), self.far_end, packet)

    def _disconnect(self) -> None:
        self._in_order(None)

    def _in_order(self, packet: bytes | None) -> None:
        network = self._network
        arrival = network.arrival()
        while network.loses(1):
            arrival += 1.5 * network.round_trip
        self._ordered_until = max(self._ordered_until, arrival)
        if not self.cut:
            network.post(self._ordered_until, self.far_end, packet)


class SimulatedNetwork:
    """An in-process network with seeded delay and loss, and a clock of its own.

    `round_trip` is in seconds. `loss` is each datagram's chance of being lost, each way, and a long
    packet takes several datagrams.
    """

    _DATAGRAM = 1200
    _JITTER = 0.1

    def __init__(self, round_trip: float = 0.0, loss: float = 0.0, seed: int = 0) -> None:
        if not 0 <= loss < 1:  # at 1, a reliable packet would be sent again for ever
            raise ValueError(f"loss is a probability from 0 to below 1, not {loss}")
        if round_trip < 0:
            raise ValueError(f"a round trip cannot take {round_trip} seconds")
        self.round_trip, self._loss, self._chance = round_trip, loss, Stream(seed, "network")
        self._now = self._heartbeat_at = 0.0
        self._links: list[SimulatedLink] = []
        self._in_flight: list[tuple[float, int, Link, bytes | None]] = []
        self._order = count()

    def clock(self) -> float:
        """The simulated time in seconds. Give this method to rooms and clients as their clock."""
        return self._now

    def connect(self) -> tuple[SimulatedLink, SimulatedLink]:
        """Make a connection, and return the host's end and the guest's."""
        ends = SimulatedLink(self, FROM_GUEST), SimulatedLink(self, FROM_HOST)
        ends[0].far_end, ends[1].far_end = ends[1], ends[0]
        self._links += ends
        return ends

    def loses(self, size: int) -> bool:
        return any(self._chance.chance(self._loss) for _ in range(0, size, self._DATAGRAM))

    def arrival(self) -> float:
        return self._now + self.round_trip / 2 * (1 + self._chance.uniform(-1, 1) * self._JITTER)

    def post(self, arrival: float, link: Link, packet: bytes | None) -> None:
        heapq.heappush(self._in_flight, (arrival, next(self._order), link, packet))

    def wait(self, seconds: float) -> None:
        """Advance the clock, delivering the packets that fall due."""
        if seconds < 0:
            raise ValueError(f"cannot wait {seconds} seconds")
        until = self._now + seconds
        if self._now - self._heartbeat_at >= HEARTBEAT_SECONDS:
            self._heartbeat_at = self._now
            for each in self._links:
                each.heartbeat()
        while self._in_flight and self._in_flight[0][0] <= until:
            self._now, _order, link, packet = heapq.heappop(self._in_flight)
            if packet is None:
                link.close()
            else:
                link.deliver(packet)
        self._now = until


class SimulatedDialer:
    """A `Dial` over a simulated network. `answer` is the room's, and is given each new link."""

    link: SimulatedLink
    """The host's end of the latest link."""

    def __init__(self, network: SimulatedNetwork, answer: Callable[[Link], None]) -> None:
        self._network, self._answer = network, answer
        self.offline = False
        """While it is set, every attempt fails."""

    def __call__(self) -> Future[Link]:
        attempt: Future[Link] = Future()
        if self.offline:
            attempt.set_exception(NetError("no_answer"))
        else:
            self.link, guest_end = self._network.connect()
            self._answer(self.link)
            attempt.set_result(guest_end)
        return attempt
