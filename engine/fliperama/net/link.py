"""One connection to one peer, whatever carries it: its heartbeat and its limits."""

import struct
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

Clock = Callable[[], float]
"""A function that returns monotonic time in seconds."""

HEARTBEAT_SECONDS = 0.5
SILENCE_SECONDS = 5.0

_PING, _PONG = b"?", b"!"
_STAMP = struct.Struct("<d")
_MOST_UNREAD = 4096


@dataclass(frozen=True)
class Limits:
    """The most that a peer may send before its link is closed."""

    size: int
    """Bytes in a packet."""
    rate: float = 120.0
    """Packets a second."""
    burst: float = 600.0
    """Packets at once: a link that stalled delivers several seconds' worth together."""


FROM_GUEST, FROM_HOST = Limits(2048), Limits(65536)


class Link(ABC):
    """A connection to one peer, over any transport.

    The game calls `send`, `take` and `close`. The transport, on any thread, calls the rest.
    """

    def __init__(self, limits: Limits, clock: Clock = time.monotonic) -> None:
        self.limits, self._clock = limits, clock
        self._unread: deque[bytes] = deque()
        self._allowance = limits.burst
        self.received_at = clock()
        self.round_trip = 0.0
        """Seconds, smoothed."""
        self.closed = False
        self.over_limit = False
        """Whether it was closed because the peer broke its `Limits`."""

    @abstractmethod
    def _transmit(self, packet: bytes, reliable: bool) -> None:
        """Send a packet. An unreliable one is dropped rather than queued behind others."""

    @abstractmethod
    def _disconnect(self) -> None:
        """Close the transport, after what has already been sent."""

    def send(self, packet: bytes, *, reliable: bool = True) -> None:
        if not self.closed:
            self._transmit(packet, reliable)

    def take(self) -> list[bytes]:
        """The packets received since the last call."""
        return [self._unread.popleft() for _ in range(len(self._unread))]

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._disconnect()

    def reject(self) -> None:
        """Close the link because the peer broke its limits."""
        self.over_limit = True
        self.close()

    def deliver(self, packet: bytes | str) -> None:
        """Accept a packet from the transport."""
        if self.closed:
            return
        now, limits = self._clock(), self.limits
        earned = (now - self.received_at) * limits.rate
        self._allowance, self.received_at = min(limits.burst, self._allowance + earned) - 1, now
        if isinstance(packet, str) or len(packet) > limits.size or self._allowance < 0:
            self.reject()
        elif packet[:1] not in (_PING, _PONG):
            self._unread.append(packet)
            if len(self._unread) > _MOST_UNREAD:
                self.close()
        elif len(packet) != 1 + _STAMP.size:
            self.reject()
        elif packet[:1] == _PING:
            self.send(_PONG + packet[1:], reliable=False)
        elif 0 <= (trip := now - _STAMP.unpack(packet[1:])[0]) < SILENCE_SECONDS:
            self.round_trip += (trip - self.round_trip) * (0.2 if self.round_trip else 1)

    def heartbeat(self) -> None:
        """Ping the peer, or close the link if it has gone silent.

        Call it every `HEARTBEAT_SECONDS`: a transport takes half a minute to notice a cut.
        """
        if (now := self._clock()) - self.received_at > SILENCE_SECONDS:
            self.close()
        self.send(_PING + _STAMP.pack(now), reliable=False)
