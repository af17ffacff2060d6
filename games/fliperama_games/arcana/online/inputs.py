"""A guest's input, one a tick. Each packet repeats all that the host has not yet applied."""

import struct
from collections import deque
from collections.abc import Callable

from fliperama.net import require
from fliperama.sim import ticks_in

MOST_PENDING = ticks_in(1.5)

_HEADER = struct.Struct("<II")
_REVIEW_TICKS = ticks_in(1.0)
_SPARE = 1
_MOST_SPARE = 6


class InputLog:
    """The guest's inputs that the host has not yet confirmed."""

    def __init__(self) -> None:
        self.pending: deque[bytes] = deque()
        self._first = 1

    @property
    def full(self) -> bool:
        return len(self.pending) >= MOST_PENDING

    def confirm(self, applied: int) -> None:
        while self.pending and self._first <= applied:
            self.pending.popleft()
            self._first += 1

    def clear(self) -> None:
        self.confirm(self._first + len(self.pending))

    def packet(self, latest_snapshot: int) -> bytes:
        return _HEADER.pack(latest_snapshot, self._first) + b"".join(self.pending)


class InputQueue:
    """The host's jitter buffer for one guest's inputs.

    A late input is waited for, never guessed, so the guest's prediction holds. Each wait leaves a
    little more in the queue, which then absorbs the next delay of that size.
    """

    def __init__(self, size: int, check: Callable[[bytes], None]) -> None:
        self._size, self._check = size, check
        self._waiting: deque[tuple[int, bytes]] = deque(maxlen=MOST_PENDING)
        self._received = self._ticks = 0
        self._least_spare = MOST_PENDING
        self.applied = 0

    def receive(self, packet: bytes) -> int:
        """Queue a packet's new inputs. Returns the tick of the snapshot that it confirms."""
        count, odd = divmod(len(packet) - _HEADER.size, self._size)
        require(0 <= count <= MOST_PENDING and not odd, "an input packet's size")
        latest_snapshot, first = _HEADER.unpack_from(packet)
        require(first + count < 2**32, "an input's number")
        for number in range(max(first, self._received + 1), first + count):
            start = _HEADER.size + (number - first) * self._size
            self._check(entry := packet[start : start + self._size])
            self._waiting.append((number, entry))
            self._received = number
        return int(latest_snapshot)

    def take(self) -> list[bytes]:
        """This tick's input, if it has come, after any that are skipped to work off a backlog."""
        self._least_spare = min(self._least_spare, len(self._waiting) - 1)
        self._ticks, count = self._ticks + 1, 1
        if self._ticks % _REVIEW_TICKS == 0:
            spare, self._least_spare = self._least_spare, MOST_PENDING
            count += spare - _SPARE if spare > _MOST_SPARE else spare > _SPARE
        taken = [self._waiting.popleft() for _ in range(min(count, len(self._waiting)))]
        if taken:
            self.applied = taken[-1][0]
        return [data for _number, data in taken]
