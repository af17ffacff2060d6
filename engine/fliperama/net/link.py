"""One connection to one peer, whatever carries it: its heartbeat and its limits."""

import struct
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

Clock = Callable[[], float]

BEAT_SECONDS = 0.5
SILENCE_SECONDS = 5.0

_PING, _PONG = b"?", b"!"
_STAMP = struct.Struct("<d")
_MOST_UNREAD = 4096


@dataclass(frozen=True)
class Limits:
    size: int
    """Bytes in a packet."""
    rate: float = 120.0
    """Packets a second."""
    burst: float = 600.0
    """A link that stalls delivers seconds of packets at once."""


FROM_GUEST, FROM_HOST = Limits(2048), Limits(65536)


class Link(ABC):
    """The game calls `send`, `take` and `close`. The transport, on any thread, calls the rest."""

    def __init__(self, limits: Limits, clock: Clock = time.monotonic) -> None:
        self.limits, self._clock = limits, clock
        self._unread: deque[bytes] = deque()
        self._allowance = limits.burst
        self.heard_at = clock()
        self.round_trip = 0.0
        """Seconds, smoothed."""
        self.closed = False
        self.abused = False
        """It was closed because the peer went past the limits."""

    @abstractmethod
    def _transmit(self, packet: bytes, reliable: bool) -> None:
        """An unreliable packet is dropped rather than queued behind others."""

    @abstractmethod
    def _hang_up(self) -> None:
        """After what has already been sent."""

    def send(self, packet: bytes, *, reliable: bool = True) -> None:
        if not self.closed:
            self._transmit(packet, reliable)

    def take(self) -> list[bytes]:
        return [self._unread.popleft() for _ in range(len(self._unread))]

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self._hang_up()

    def reject(self) -> None:
        self.abused = True
        self.close()

    def deliver(self, packet: bytes | str) -> None:
        if self.closed:
            return
        now, limits = self._clock(), self.limits
        earned = (now - self.heard_at) * limits.rate
        self._allowance, self.heard_at = min(limits.burst, self._allowance + earned) - 1, now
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

    def beat(self) -> None:
        """Every `BEAT_SECONDS`. The transports themselves take half a minute to notice a cut."""
        if (now := self._clock()) - self.heard_at > SILENCE_SECONDS:
            self.close()
        self.send(_PING + _STAMP.pack(now), reliable=False)
