"""A guest's connection to a room: the handshake, and reconnecting after a drop."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Protocol

from fliperama.errors import keep_secret
from fliperama.net import messages
from fliperama.net.codes import parse_code, proof
from fliperama.net.link import Clock, Link
from fliperama.net.messages import Challenge, Codec, Dismissal, Goodbye, Hello, Welcome, encode
from fliperama.net.problems import NetError, Problem, ProtocolError

Dial = Callable[[], Future[Link]]
"""A function that starts connecting. Its future ends in a link or a `NetError`."""

_ENTRY_SECONDS = 12.0
_MIN_HANDSHAKE_SECONDS = 2.0
_REDIAL_SECONDS = 0.5


class ClientHandler(Protocol):
    """The game's callbacks for a `Client`. Raising `ProtocolError` in one leaves the room."""

    def on_welcome(self, seat: int) -> None:
        """The host gave us this seat, on joining or on reconnecting."""

    def on_message(self, message: object) -> None:
        """The host sent a message."""

    def on_unreliable(self, data: bytes) -> None:
        """The host sent a packet with `send_unreliable`."""


class Client:
    """A guest's connection to a `Room`. It reconnects by itself after a drop.

    `version` must equal the room's. `kinds` are the message classes that the host may send. `token`
    reclaims a seat from an earlier connection; with `returning`, the client fails rather than take
    a new seat.
    """

    def __init__(
        self,
        handler: ClientHandler,
        version: str,
        kinds: Sequence[type],
        dial: Dial,
        *,
        name: str,
        code: str = "",
        token: str = "",
        returning: bool = False,
        clock: Clock = time.monotonic,
    ) -> None:
        self.code, self.token = parse_code(code) if code else "", token
        keep_secret(self.code, self.token)
        self.inside = False
        """Whether it is connected and seated."""
        self.problem: Problem | None = None
        """Why it ended, or None while it lasts."""
        self._handler, self._dial, self._clock = handler, dial, clock
        self._name, self._returning = name, returning
        self._version = f"{messages.VERSION} {version}"
        self._codec = Codec(Challenge, Welcome, Dismissal, *kinds)
        self._link: Link | None = None
        self._call: Future[Link] | None = dial()
        self._dialed_at = self._answer_by = clock()
        self._dropped_at: float | None = None

    @property
    def round_trip(self) -> float:
        """The smoothed round-trip time in seconds, or 0 with no link."""
        return self._link.round_trip if self._link else 0.0

    @property
    def seconds_to_return(self) -> float | None:
        """While reconnecting, how much longer the host keeps the seat. Otherwise None."""
        if self._dropped_at is None:
            return None
        return max(0.0, self._dropped_at + messages.HOLD_SECONDS - self._clock())

    def send(self, message: object) -> None:
        """Send a message reliably and in order. It is dropped unless the client is `inside`."""
        if self._link and self.inside:
            self._link.send(encode(message))

    def send_unreliable(self, data: bytes) -> None:
        """Send bytes that may be lost or reordered."""
        if self._link and self.inside:
            self._link.send(messages.STREAM + data, reliable=False)

    def poll(self) -> None:
        """Handle what has arrived, and call the handler. Call it each frame."""
        if self.problem:
            return
        try:
            if self._link:
                self._poll_link(self._link)
            else:
                self._await_call()
            if self.seconds_to_return == 0:
                raise NetError("lost")
        except NetError as error:
            self.end(error.problem)
        except ProtocolError:
            self.leave("bad_host")

    def leave(self, problem: Problem = "seat_lost") -> None:
        """Disconnect and say so: the host frees the seat at once."""
        self.send(Goodbye())
        self.end(problem)

    def end(self, problem: Problem) -> None:
        """Disconnect without notice: the host keeps the seat for a while."""
        self.problem, self.inside = self.problem or problem, False
        if self._link:
            self._link.close()
        if self._call:
            self._call.cancel()

    def _await_call(self) -> None:
        now = self._clock()
        if self._call is None:
            if now - self._dialed_at >= _REDIAL_SECONDS:
                self._call, self._dialed_at = self._dial(), now
        elif self._call.done():
            call, self._call = self._call, None
            try:
                self._link = call.result()
            except NetError:
                if self._dropped_at is None:
                    raise
            self._answer_by = max(self._dialed_at + _ENTRY_SECONDS, now + _MIN_HANDSHAKE_SECONDS)

    def _poll_link(self, link: Link) -> None:
        ended = link.closed  # read before `take`, so that its last packets are not missed
        messages.require(not link.over_limit, "a packet over the size or rate limit")
        for packet in link.take():
            if packet[:1] != messages.STREAM:
                self._handle(link, self._codec.decode(packet))
            elif self.inside:  # an unreliable packet may overtake the welcome
                self._handler.on_unreliable(packet[1:])
        if ended or (not self.inside and self._clock() > self._answer_by):
            link.close()
            if self.inside:
                self._dropped_at = self._clock()
            elif self._dropped_at is None:
                raise NetError("no_answer")
            self._link, self.inside = None, False

    def _handle(self, link: Link, message: object) -> None:
        if isinstance(message, Dismissal):
            raise NetError(message.problem)
        expected = isinstance(message, Challenge | Welcome) != self.inside
        messages.require(expected, "a message out of turn")
        if isinstance(message, Challenge):
            if message.version != self._version:
                raise NetError("version")
            claim = proof(self.code, b"enter", message.nonce) if self.code else b""
            link.send(encode(Hello(self._version, claim, self._name, self.token, self._returning)))
        elif isinstance(message, Welcome):
            self.code, self.token = message.code, message.token
            keep_secret(self.code, self.token)
            self.inside, self._returning, self._dropped_at = True, True, None
            self._handler.on_welcome(message.seat)
        else:
            self._handler.on_message(message)
