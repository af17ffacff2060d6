"""A network with no sockets and a clock of its own, for benchmarks and tests that must repeat."""

import heapq
from itertools import count

from fliperama.net.link import BEAT_SECONDS, FROM_GUEST, FROM_HOST, Limits, Link
from fliperama.sim.stream import Stream


class SimulatedLink(Link):
    far_end: "SimulatedLink"

    def __init__(self, network: "SimulatedNetwork", limits: Limits) -> None:
        super().__init__(limits, network.clock)
        self._network = network
        self._ordered_until = 0.0
        self.cut = False
        """All that it sends vanishes."""
        self.sizes: list[int] = []
        """Of the packets that it sent unreliably."""

    def _transmit(self, packet: bytes, reliable: bool) -> None:
        if reliable:
            self._in_order(packet)
            return
        self.sizes.append(len(packet))
        if not self.cut and not self._network.loses(len(packet)):
            self._network.post(self._network.arrival(), self.far_end, packet)

    def _hang_up(self) -> None:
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
    """`loss` is each datagram's chance, each way. A longer packet takes several."""

    _DATAGRAM = 1200
    _JITTER = 0.1

    def __init__(self, round_trip: float = 0.0, loss: float = 0.0, seed: int = 0) -> None:
        self.round_trip, self._loss, self._chance = round_trip, loss, Stream(seed, "network")
        self._now = self._beaten_at = 0.0
        self._links: list[SimulatedLink] = []
        self._in_flight: list[tuple[float, int, Link, bytes | None]] = []
        self._order = count()

    def clock(self) -> float:
        return self._now

    def connect(self) -> tuple[SimulatedLink, SimulatedLink]:
        """The host's end and the guest's."""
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
        until = self._now + seconds
        if self._now - self._beaten_at >= BEAT_SECONDS:
            self._beaten_at = self._now
            for each in self._links:
                each.beat()
        while self._in_flight and self._in_flight[0][0] <= until:
            self._now, _order, link, packet = heapq.heappop(self._in_flight)
            if packet is None:
                link.close()
            else:
                link.deliver(packet)
        self._now = until
