"""The host's side of a room: admitting guests, holding dropped seats, and removing guests."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from fliperama.errors import keep_secret
from fliperama.net import messages
from fliperama.net.codes import parse_code, proves
from fliperama.net.link import HEARTBEAT_SECONDS, Clock, Link
from fliperama.net.messages import Challenge, Codec, Dismissal, Goodbye, Hello, Welcome, encode
from fliperama.net.problems import Problem, ProtocolError

_HANDSHAKE_SECONDS = 12.0
_MAX_HANDSHAKES = 16


@dataclass(eq=False)
class Member:
    """A guest who has a seat in a `Room`."""

    seat: int
    name: str
    token: str = field(repr=False)
    link: Link | None
    """None while the guest is disconnected and its seat is held."""
    dropped_at: float = 0.0

    def send(self, message: object) -> None:
        """Send a message reliably and in order. It is dropped while the guest is disconnected."""
        if self.link:
            self.link.send(encode(message))

    def send_unreliable(self, data: bytes) -> None:
        """Send bytes that may be lost or reordered."""
        if self.link:
            self.link.send(messages.STREAM + data, reliable=False)


class RoomHandler(Protocol):
    """The game's callbacks for a `Room`.

    Raising `ProtocolError` in `on_message` or `on_unreliable` removes that guest.
    """

    def on_join(self, member: Member) -> None:
        """A guest joined or reconnected."""

    def on_drop(self, member: Member) -> None:
        """A guest's connection dropped. Its seat is held for `HOLD_SECONDS`."""

    def on_leave(self, member: Member) -> None:
        """A guest is gone for good."""

    def on_message(self, member: Member, message: object) -> None:
        """A guest sent a message."""

    def on_unreliable(self, member: Member, data: bytes) -> None:
        """A guest sent a packet with `send_unreliable`."""


@dataclass(eq=False)
class _Handshake:
    link: Link
    nonce: bytes
    since: float
    hello: Hello | None = None


class Room:
    """A multiplayer session on its host: it admits guests to seats and routes their messages.

    Seat 0 is the host's. A guest needs the same `version`, and for a `closed` room its code.
    `kinds` are the message classes that guests may send.
    """

    def __init__(
        self,
        handler: RoomHandler,
        version: str,
        kinds: Sequence[type],
        *,
        code: str,
        seats: int,
        closed: bool,
        clock: Clock = time.monotonic,
    ) -> None:
        if seats < 1:
            raise ValueError(f"a room needs a seat for its host, and {seats} is too few")
        self.code, self.closed = parse_code(code), closed
        keep_secret(self.code)
        self.members: dict[int, Member] = {}
        self._handler, self._seats, self._clock = handler, seats, clock
        self._version = f"{messages.VERSION} {version}"
        self._hello_codec, self._codec = Codec(Hello), Codec(Goodbye, *kinds)
        self._handshakes: list[_Handshake] = []
        self._banned: set[str] = set()

    def answer(self, link: Link) -> None:
        """Start the handshake on a new link."""
        if len(self._handshakes) >= _MAX_HANDSHAKES:
            self._handshakes.pop(0).link.close()
        handshake = _Handshake(link, secrets.token_bytes(16), self._clock())
        self._handshakes.append(handshake)
        link.send(encode(Challenge(self._version, handshake.nonce)))

    def poll(self) -> None:
        """Handle what has arrived, and call the handler. Call it each frame."""
        for member in list(self.members.values()):
            self._poll_member(member)
        self._handshakes = [each for each in self._handshakes if self._keeps_waiting(each)]

    def kick(self, seat: int, problem: Problem = "kicked") -> None:
        """Remove the guest in this seat, if any, and refuse its token from now on."""
        if member := self.members.get(seat):
            self._banned.add(member.token)
            self._remove(member, problem)

    def close(self, problem: Problem) -> None:
        """Disconnect everyone, telling them why."""
        links = [each.link for each in self._handshakes] + [m.link for m in self.members.values()]
        for link in filter(None, links):
            _dismiss(link, problem)
        self._handshakes, self.members = [], {}

    def _poll_member(self, member: Member) -> None:
        if (link := member.link) is None:
            if self._clock() - member.dropped_at > messages.HOLD_SECONDS:
                self._remove(member, "seat_lost")
            return
        ended = link.closed  # read before `take`, so that its last packets are not missed
        try:
            messages.require(not link.over_limit, "a packet over the size or rate limit")
            for packet in link.take():
                if packet[:1] == messages.STREAM:
                    self._handler.on_unreliable(member, packet[1:])
                elif isinstance(message := self._codec.decode(packet), Goodbye):
                    self._remove(member, "seat_lost")
                    return
                else:
                    self._handler.on_message(member, message)
        except ProtocolError:
            self._remove(member, "bad_guest")
            return
        if ended:
            member.link, member.dropped_at = None, self._clock()
            self._handler.on_drop(member)

    def _remove(self, member: Member, problem: Problem) -> None:
        if member.link:
            _dismiss(member.link, problem)
        del self.members[member.seat]
        self._handler.on_leave(member)

    def _keeps_waiting(self, handshake: _Handshake) -> bool:
        link = handshake.link
        try:
            for packet in link.take():
                hello = self._hello_codec.decode(packet)
                messages.require(handshake.hello is None, "a second hello")
                handshake.hello = hello if isinstance(hello, Hello) else None
                handshake.since = self._clock()
        except ProtocolError:
            _dismiss(link, "bad_guest")
        if self._clock() - handshake.since > _HANDSHAKE_SECONDS:
            link.close()
        if link.closed:
            return False
        return handshake.hello is None or not self._decide(handshake, handshake.hello)

    def _decide(self, handshake: _Handshake, hello: Hello) -> bool:
        """Admit or refuse a guest. Returns False if that has to wait."""
        own = next((each for each in self.members.values() if each.token == hello.token), None)
        if problem := self._refusal(handshake, hello):
            _dismiss(handshake.link, problem)
            return True
        if own and own.link:
            # The token is in use. Wait: a restarted guest's old link goes silent and frees the
            # seat, while that of a second window on the same profile stays alive.
            if own.link.received_at < handshake.since + 2 * HEARTBEAT_SECONDS:
                return False
            own = None
        free = [seat for seat in range(1, self._seats) if seat not in self.members]
        if not own and (hello.returning or not free):
            _dismiss(handshake.link, "seat_lost" if hello.returning else "full")
            return True
        token = secrets.token_hex(messages.TOKEN_LENGTH // 2)
        keep_secret(token)
        member = own or Member(free[0], messages.plain_name(hello.name), token, None)
        member.link, self.members[member.seat] = handshake.link, member
        member.send(Welcome(member.seat, member.token, self.code))
        self._handler.on_join(member)
        return True

    def _refusal(self, handshake: _Handshake, hello: Hello) -> Problem | None:
        if hello.version != self._version:
            return "version"
        if hello.proof and not proves(hello.proof, self.code, b"enter", handshake.nonce):
            return "wrong_code"
        if self.closed and not hello.proof:
            return "needs_code"
        return "kicked" if hello.token in self._banned else None


def _dismiss(link: Link, problem: Problem) -> None:
    link.send(encode(Dismissal(problem)))
    link.close()
