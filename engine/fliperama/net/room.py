"""A room as its host keeps it: who gets in, who is held, and who is put out."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from fliperama.net import messages
from fliperama.net.codes import proves
from fliperama.net.link import BEAT_SECONDS, Clock, Link
from fliperama.net.messages import Challenge, Codec, Dismissal, Goodbye, Hello, Welcome, encode
from fliperama.net.problems import Problem, ProtocolError

_GREETING_SECONDS = 12.0
_MOST_CALLERS = 16


@dataclass(eq=False)
class Member:
    seat: int
    name: str
    token: str
    link: Link | None
    """None while it is held."""
    dropped_at: float = 0.0

    def send(self, message: object) -> None:
        if self.link:
            self.link.send(encode(message))

    def stream(self, data: bytes) -> None:
        if self.link:
            self.link.send(messages.STREAM + data, reliable=False)


class RoomHandler(Protocol):
    """The title's side of a room. A `ProtocolError` puts that guest out."""

    def arrived(self, member: Member) -> None:
        """For the first time, or back on a new link."""

    def dropped(self, member: Member) -> None: ...

    def left(self, member: Member) -> None: ...

    def heard(self, member: Member, message: object) -> None: ...

    def streamed(self, member: Member, data: bytes) -> None: ...


@dataclass(eq=False)
class _Caller:
    link: Link
    nonce: bytes
    since: float
    hello: Hello | None = None


class Room:
    """Seat 0 is the host's. A closed room admits only those who prove that they know its code."""

    def __init__(
        self,
        handler: RoomHandler,
        dialect: str,
        kinds: Sequence[type],
        *,
        code: str,
        seats: int,
        closed: bool,
        clock: Clock = time.monotonic,
    ) -> None:
        self.code, self.closed = code, closed
        self.members: dict[int, Member] = {}
        self._handler, self._seats, self._clock = handler, seats, clock
        self._dialect = f"{messages.VERSION} {dialect}"
        self._greetings, self._codec = Codec(Hello), Codec(Goodbye, *kinds)
        self._callers: list[_Caller] = []
        self._banned: set[str] = set()

    def answer(self, link: Link) -> None:
        if len(self._callers) >= _MOST_CALLERS:
            self._callers.pop(0).link.close()
        self._callers.append(caller := _Caller(link, secrets.token_bytes(16), self._clock()))
        link.send(encode(Challenge(self._dialect, caller.nonce)))

    def poll(self) -> None:
        for member in list(self.members.values()):
            self._attend(member)
        self._callers = [caller for caller in self._callers if self._keeps_waiting(caller)]

    def kick(self, seat: int, problem: Problem = "kicked") -> None:
        if member := self.members.get(seat):
            self._banned.add(member.token)
            self._remove(member, problem)

    def close(self, problem: Problem) -> None:
        links = [each.link for each in self._callers] + [m.link for m in self.members.values()]
        for link in filter(None, links):
            _dismiss(link, problem)
        self._callers, self.members = [], {}

    def _attend(self, member: Member) -> None:
        if (link := member.link) is None:
            if self._clock() - member.dropped_at > messages.HOLD_SECONDS:
                self._remove(member, "seat_lost")
            return
        ended = link.closed  # read first: its last packets are then surely among those taken
        try:
            messages.require(not link.abused, "past the limits")
            for packet in link.take():
                if packet[:1] == messages.STREAM:
                    self._handler.streamed(member, packet[1:])
                elif isinstance(message := self._codec.decode(packet), Goodbye):
                    self._remove(member, "seat_lost")
                    return
                else:
                    self._handler.heard(member, message)
        except ProtocolError:
            self._remove(member, "bad_guest")
            return
        if ended:
            member.link, member.dropped_at = None, self._clock()
            self._handler.dropped(member)

    def _remove(self, member: Member, problem: Problem) -> None:
        if member.link:
            _dismiss(member.link, problem)
        del self.members[member.seat]
        self._handler.left(member)

    def _keeps_waiting(self, caller: _Caller) -> bool:
        link = caller.link
        try:
            for packet in link.take():
                hello = self._greetings.decode(packet)
                messages.require(caller.hello is None, "a second greeting")
                caller.hello = hello if isinstance(hello, Hello) else None
                caller.since = self._clock()
        except ProtocolError:
            _dismiss(link, "bad_guest")
        if self._clock() - caller.since > _GREETING_SECONDS:
            link.close()
        return not link.closed and not (caller.hello and self._decide(caller, caller.hello))

    def _decide(self, caller: _Caller, hello: Hello) -> bool:
        own = next((each for each in self.members.values() if each.token == hello.token), None)
        if problem := self._refusal(caller, hello):
            _dismiss(caller.link, problem)
            return True
        if own and own.link:
            # A restarted program, or a second window on one profile? The old link will tell.
            if own.link.heard_at < caller.since + 2 * BEAT_SECONDS:
                return False
            own = None
        free = [seat for seat in range(1, self._seats) if seat not in self.members]
        if not own and (hello.returning or not free):
            _dismiss(caller.link, "seat_lost" if hello.returning else "full")
            return True
        token = secrets.token_hex(messages.TOKEN_LENGTH // 2)
        member = own or Member(free[0], messages.plain_name(hello.name), token, None)
        member.link, self.members[member.seat] = caller.link, member
        member.send(Welcome(member.seat, member.token, self.code))
        self._handler.arrived(member)
        return True

    def _refusal(self, caller: _Caller, hello: Hello) -> Problem | None:
        if hello.dialect != self._dialect:
            return "version"
        if hello.proof and not proves(hello.proof, self.code, b"enter", caller.nonce):
            return "wrong_code"
        if self.closed and not hello.proof:
            return "needs_code"
        return "kicked" if hello.token in self._banned else None


def _dismiss(link: Link, problem: Problem) -> None:
    link.send(encode(Dismissal(problem)))
    link.close()
