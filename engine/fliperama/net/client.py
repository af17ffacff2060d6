"""A room as a guest sees it: getting in, and getting back in after a drop."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Protocol

from fliperama.net import messages
from fliperama.net.codes import proof
from fliperama.net.link import Clock, Link
from fliperama.net.messages import Challenge, Codec, Dismissal, Goodbye, Hello, Welcome, encode
from fliperama.net.problems import NetError, Problem, ProtocolError

Dial = Callable[[], Future[Link]]
"""Starts a call, which ends in a link or a `NetError`."""

_ENTRY_SECONDS = 12.0
_LEAST_GREETING_SECONDS = 2.0
_REDIAL_SECONDS = 0.5


class ClientHandler(Protocol):
    """The title's side of a visit. A `ProtocolError` ends it."""

    def welcomed(self, welcome: Welcome) -> None:
        """For the first time, or back on a new link."""

    def heard(self, message: object) -> None: ...

    def streamed(self, data: bytes) -> None: ...


class Client:
    """`token` claims a seat held from before. One who is `returning` takes no other."""

    def __init__(
        self,
        handler: ClientHandler,
        dialect: str,
        kinds: Sequence[type],
        dial: Dial,
        *,
        name: str,
        code: str = "",
        token: str = "",
        returning: bool = False,
        clock: Clock = time.monotonic,
    ) -> None:
        self.code, self.token = code, token
        self.inside = False
        self.problem: Problem | None = None
        """Why it is over."""
        self._handler, self._dial, self._clock = handler, dial, clock
        self._name, self._returning = name, returning
        self._dialect = f"{messages.VERSION} {dialect}"
        self._codec = Codec(Challenge, Welcome, Dismissal, *kinds)
        self._link: Link | None = None
        self._call: Future[Link] | None = dial()
        self._dialled_at = self._answer_by = clock()
        self._dropped_at: float | None = None

    @property
    def round_trip(self) -> float:
        return self._link.round_trip if self._link else 0.0

    @property
    def seconds_to_return(self) -> float | None:
        """What is left of the hold, while it is trying to get back in."""
        if self._dropped_at is None:
            return None
        return max(0.0, self._dropped_at + messages.HOLD_SECONDS - self._clock())

    def send(self, message: object) -> None:
        if self._link and self.inside:
            self._link.send(encode(message))

    def stream(self, data: bytes) -> None:
        if self._link and self.inside:
            self._link.send(messages.STREAM + data, reliable=False)

    def poll(self) -> None:
        if self.problem:
            return
        try:
            if self._link:
                self._listen(self._link)
            else:
                self._await_call()
            if self.seconds_to_return == 0:
                raise NetError("lost")
        except NetError as error:
            self.end(error.problem)
        except ProtocolError:
            self.leave("bad_host")

    def leave(self, problem: Problem = "seat_lost") -> None:
        """For good: the host frees the seat at once."""
        self.send(Goodbye())
        self.end(problem)

    def end(self, problem: Problem) -> None:
        """With no goodbye: the host holds the seat."""
        self.problem, self.inside = self.problem or problem, False
        if self._link:
            self._link.close()
        if self._call:
            self._call.cancel()

    def _await_call(self) -> None:
        now = self._clock()
        if self._call is None:
            if now - self._dialled_at >= _REDIAL_SECONDS:
                self._call, self._dialled_at = self._dial(), now
        elif self._call.done():
            call, self._call = self._call, None
            try:
                self._link = call.result()
            except NetError:
                if self._dropped_at is None:
                    raise
            self._answer_by = max(self._dialled_at + _ENTRY_SECONDS, now + _LEAST_GREETING_SECONDS)

    def _listen(self, link: Link) -> None:
        ended = link.closed  # read first: its last packets are then surely among those taken
        messages.require(not link.abused, "past the limits")
        for packet in link.take():
            if packet[:1] != messages.STREAM:
                self._hear(link, self._codec.decode(packet))
            elif self.inside:  # a stream may overtake the welcome
                self._handler.streamed(packet[1:])
        if ended or (not self.inside and self._clock() > self._answer_by):
            link.close()
            if self.inside:
                self._dropped_at = self._clock()
            elif self._dropped_at is None:
                raise NetError("no_answer")
            self._link, self.inside = None, False

    def _hear(self, link: Link, message: object) -> None:
        if isinstance(message, Dismissal):
            raise NetError(message.problem)
        expected = isinstance(message, Challenge | Welcome) != self.inside
        messages.require(expected, "a message out of turn")
        if isinstance(message, Challenge):
            if message.dialect != self._dialect:
                raise NetError("version")
            claim = proof(self.code, b"enter", message.nonce) if self.code else b""
            link.send(encode(Hello(self._dialect, claim, self._name, self.token, self._returning)))
        elif isinstance(message, Welcome):
            self.code, self.token = message.code, message.token
            self.inside, self._returning, self._dropped_at = True, True, None
            self._handler.welcomed(message)
        else:
            self._handler.heard(message)
