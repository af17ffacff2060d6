"""Passes offers and answers between peers through WebTorrent trackers, several at once."""

import asyncio
import json
import secrets
from collections.abc import Callable, Sequence
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.asyncio.server import broadcast

from fliperama.net.problems import Problem
from fliperama.net.transports import HAS_TLS
from fliperama.net.transports.tls import client_context, tls_problem
from fliperama.net.transports.websocket import FAILURES, DirectConnect

Reply = Callable[[str], None]

_MOST_BYTES = 32 * 1024
_OFFERS = 10
"""The most copies of an offer in an announce. A tracker gives each to one peer."""
_MOST_OFFER_BYTES = 7700
"""For all the copies, which keeps an announce under 8,000. Some trackers drop 16,384."""
_STAY_SECONDS, _ASK_SECONDS = 30.0, 2.5
_RETRY_SECONDS, _LONGEST_RETRY_SECONDS = 1.0, 30.0


def usable(urls: Sequence[str]) -> list[str]:
    return [url for url in urls if HAS_TLS or not url.startswith("wss:")]


class TrackerClient:
    """Exchanges offers and answers with the peers under one 20-character info hash.

    A host answers there, and a guest offers.
    """

    def __init__(
        self,
        urls: Sequence[str],
        info_hash: str,
        *,
        on_offer: Callable[[str, Reply], None] | None = None,
        on_answer: Callable[[str], None] | None = None,
    ) -> None:
        self._urls, self._hash, self._peer = usable(urls), info_hash, secrets.token_hex(10)
        self._on_offer, self._on_answer = on_offer, on_answer
        self._offer = ""
        self._connections: set[Connection] = set()
        self.reached: set[str] = set()
        """The trackers that are answering."""
        self._refused: dict[str, Problem | None] = {}

    @property
    def problem(self) -> Problem:
        """Why no tracker is answering."""
        return next(filter(None, map(self._refused.get, self._urls)), "tracker")

    @property
    def all_refused(self) -> bool:
        """Whether TLS has failed with every tracker, so that there is nothing to wait for."""
        return all(map(self._refused.get, self._urls))

    async def run(self) -> None:
        await asyncio.gather(*map(self._stay_connected, self._urls))

    def offer(self, text: str) -> None:
        """Announce this offer, again and again until `run` is cancelled."""
        self._offer = text
        for connection in self._connections:
            self._announce(connection)

    async def _stay_connected(self, url: str) -> None:
        rest = _RETRY_SECONDS
        while True:
            try:
                tls = client_context() if url.startswith("wss:") else None
                connection = await DirectConnect(url, max_size=_MOST_BYTES, ssl=tls)
                self._refused[url] = None
                self._connections.add(connection)
                repeating = asyncio.create_task(self._repeat(connection))
                try:
                    async for text in connection:
                        self._handle(url, connection, text)
                        await asyncio.sleep(0)
                finally:
                    repeating.cancel()
                    connection.transport.close()
                    self._connections.discard(connection)
                    rest = _RETRY_SECONDS if url in self.reached else rest
                    self.reached.discard(url)
            except FAILURES as error:
                self._refused[url] = tls_problem(error)
            await asyncio.sleep(rest)
            rest = min(1.5 * rest, _LONGEST_RETRY_SECONDS)

    async def _repeat(self, connection: Connection) -> None:
        while True:
            self._announce(connection)
            await asyncio.sleep(_STAY_SECONDS if self._on_offer else _ASK_SECONDS)

    def _announce(self, connection: Connection) -> None:
        def copy() -> dict[str, Any]:
            offer = {"type": "offer", "sdp": self._offer}
            return {"offer_id": secrets.token_hex(10), "offer": offer}

        copies = min(_OFFERS, _MOST_OFFER_BYTES // len(json.dumps(copy()))) if self._offer else 0
        offers = [copy() for _ in range(copies)]
        left = 0 if self._on_offer else 1
        self._send(connection, uploaded=0, downloaded=0, left=left, numwant=copies, offers=offers)

    def _send(self, connection: Connection, **fields: Any) -> None:
        message = {"action": "announce", "info_hash": self._hash, "peer_id": self._peer} | fields
        if connection.transport.get_write_buffer_size() < 4 * _MOST_BYTES:
            broadcast([connection], json.dumps(message))

    def _handle(self, url: str, connection: Connection, text: str | bytes) -> None:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return
        match message:
            case {"offer": {"sdp": str(sdp)}, "offer_id": str(offer), "peer_id": str(peer)}:

                def reply(answer: str) -> None:
                    described = {"type": "answer", "sdp": answer}
                    self._send(connection, answer=described, offer_id=offer, to_peer_id=peer)

                if self._on_offer:
                    self._on_offer(sdp, reply)
            case {"answer": {"sdp": str(sdp)}} if self._on_answer:
                self._on_answer(sdp)
            case {"interval": int()}:
                self.reached.add(url)
