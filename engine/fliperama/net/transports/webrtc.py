"""Links over WebRTC data channels, introduced by trackers. It needs the extra `online`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from fliperama.net.transports.stand_ins import stand_in_for_av

stand_in_for_av()

# ruff: noqa: E402
from aiortc import RTCConfiguration, RTCIceServer, RTCPeerConnection, RTCSessionDescription

from fliperama.net.addresses import Servers
from fliperama.net.link import FROM_GUEST, FROM_HOST, Limits, Link
from fliperama.net.problems import Problem
from fliperama.net.transports import HAS_TLS
from fliperama.net.transports.cipher import RoomCipher
from fliperama.net.transports.sdp import shorten
from fliperama.net.transports.thread import CLOSE_SECONDS, NetworkThread, ThreadedLink
from fliperama.net.transports.tls import client_context
from fliperama.net.transports.trackers import Reply, TrackerClient

_GATHER_SECONDS, _CONNECT_SECONDS = 3, 20.0
_MOST_NEGOTIATIONS, _REMEMBERED_OFFERS = 8, 64
_MOST_UNSENT = 256 * 1024
_LEAST_WINDOW = 512 * 1024


class ChannelLink(ThreadedLink):
    def __init__(self, thread: NetworkThread, servers: Servers, limits: Limits) -> None:
        super().__init__(thread, limits)
        # Always a list: given none, aiortc picks a public STUN server of its own.
        ice = [RTCIceServer(servers.stun)] if servers.stun else []
        if servers.turn and (HAS_TLS or not servers.turn.startswith("turns:")):
            ice.append(RTCIceServer(servers.turn, servers.turn_user, servers.turn_cred))
        self._peer = peer = RTCPeerConnection(RTCConfiguration(ice))
        self._reliable = peer.createDataChannel("sure", negotiated=True, id=0)
        self._unreliable = peer.createDataChannel(
            "fast", negotiated=True, id=1, ordered=False, maxRetransmits=0
        )
        self._opened = asyncio.Event()
        # aioice waits 5 s for a silent STUN server, at each end in turn, and has no setting for it.
        sctp: Any = peer.sctp
        agent = sctp.transport.transport._connection
        agent.get_component_candidates = partial(
            agent.get_component_candidates, timeout=_GATHER_SECONDS
        )
        if agent.turn_ssl:
            agent.turn_ssl = client_context()
        self._reliable.on("open", self._opened.set)
        for channel in (self._reliable, self._unreliable):
            channel.on("message", self.deliver)
            channel.on("close", self._channel_closed)

    async def describe(self, offer: str | None = None) -> str:
        """Make an SDP offer or, given one, the answer to it."""
        if offer:
            await self.accept(offer, "offer")
        making = self._peer.createAnswer() if offer else self._peer.createOffer()
        await self._peer.setLocalDescription(await making)
        return shorten(self._peer.localDescription.sdp)

    async def accept(self, sdp: str, kind: str) -> None:
        media = [line for line in sdp.splitlines() if line.startswith("m=")]
        if len(media) != 1 or not media[0].startswith("m=application"):
            raise ValueError("only data channels are supported")
        await self._peer.setRemoteDescription(RTCSessionDescription(sdp, kind))

    async def open(self) -> None:
        await self._opened.wait()
        self.received_at = self._clock()
        self._thread.adopt(self)

    async def abandon(self) -> None:
        await asyncio.shield(self._peer.close())

    def write(self, packet: bytes, reliable: bool) -> None:
        channel = self._reliable if reliable else self._unreliable
        if channel.bufferedAmount > _MOST_UNSENT:
            self.close()
        elif channel.readyState == "open" and (reliable or channel.bufferedAmount < 256):
            channel.send(packet)

    def heartbeat(self) -> None:
        self._reject_huge_message()
        super().heartbeat()

    def _channel_closed(self) -> None:
        # aiortc hangs up by itself when its window fills, which can happen between heartbeats.
        self._reject_huge_message()
        self.close()

    def _reject_huge_message(self) -> None:
        # aiortc shows a message only when it is whole. Its window tells how much it has gathered.
        if self._peer.sctp and self._peer.sctp._advertised_rwnd < _LEAST_WINDOW:
            self.reject()

    async def carry(self) -> None:
        try:
            await self._disconnected.wait()
            await asyncio.sleep(0.6 * CLOSE_SECONDS)  # closing discards what is unsent
        finally:
            await self.abandon()


class Answerer:
    """The host's side of WebRTC signalling: it answers each offer made with the room's code."""

    def __init__(
        self,
        thread: NetworkThread,
        servers: Servers,
        cipher: RoomCipher,
        on_link: Callable[[Link], None],
    ) -> None:
        self._thread, self._servers, self._cipher, self._on_link = thread, servers, cipher, on_link
        self._answers: dict[str, str] = {}
        self._negotiations: set[asyncio.Task[None]] = set()
        self.trackers = TrackerClient(servers.trackers, cipher.info_hash, on_offer=self._offered)

    async def run(self) -> None:
        try:
            await self.trackers.run()
        finally:
            for task in self._negotiations:
                task.cancel()

    def _offered(self, encrypted: str, reply: Reply) -> None:
        if encrypted in self._answers:  # by another tracker, or again
            if answer := self._answers[encrypted]:
                reply(answer)
        elif len(self._negotiations) < _MOST_NEGOTIATIONS and (
            offer := self._cipher.decrypt(encrypted, "offer")
        ):
            self._answers = dict([*self._answers.items(), (encrypted, "")][-_REMEMBERED_OFFERS:])
            self._negotiations.add(
                task := asyncio.create_task(self._answer(encrypted, offer, reply))
            )
            task.add_done_callback(self._negotiations.discard)

    async def _answer(self, encrypted: str, offer: str, reply: Reply) -> None:
        link, opened = ChannelLink(self._thread, self._servers, FROM_GUEST), False
        try:
            with suppress(Exception):  # aiortc raises many kinds on a description it dislikes
                async with asyncio.timeout(_CONNECT_SECONDS):
                    self._answers[encrypted] = self._cipher.encrypt(
                        await link.describe(offer), encrypted
                    )
                    reply(self._answers[encrypted])
                    await link.open()
                opened = True
                self._on_link(link)
        finally:
            if not opened:
                await link.abandon()


class Offerer:
    """The guest's side of WebRTC signalling: it offers until the host answers."""

    def __init__(self, thread: NetworkThread, servers: Servers, cipher: RoomCipher) -> None:
        self._thread, self._servers, self._cipher = thread, servers, cipher
        self._offer = ""
        self._answer: asyncio.Future[str] = asyncio.Future()
        self._trackers = TrackerClient(servers.trackers, cipher.info_hash, on_answer=self._answered)

    @property
    def problem(self) -> Problem:
        """The likely cause, if connecting gets no further than it has."""
        if self._answer.done():
            return "relay" if self._servers.turn else "nat"
        return "not_found" if self._trackers.reached else self._trackers.problem

    async def run(self) -> Link:
        link = ChannelLink(self._thread, self._servers, FROM_HOST)
        meeting = asyncio.create_task(self._trackers.run())
        try:
            self._offer = self._cipher.encrypt(await link.describe(), "offer")
            self._trackers.offer(self._offer)
            answer = await self._answer
            meeting.cancel()
            with suppress(Exception):  # as in `Answerer`; it then never opens
                await link.accept(answer, "answer")
            await link.open()
        except BaseException:
            meeting.cancel()
            await link.abandon()
            raise
        return link

    def _answered(self, encrypted: str) -> None:
        if not self._answer.done() and (answer := self._cipher.decrypt(encrypted, self._offer)):
            self._answer.set_result(answer)
