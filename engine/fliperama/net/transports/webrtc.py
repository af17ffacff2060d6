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
from fliperama.net.transports.sealing import Seal
from fliperama.net.transports.thread import FAREWELL_SECONDS, NetworkThread, ThreadedLink
from fliperama.net.transports.trackers import Reply, Swarm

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
        self._sure = peer.createDataChannel("sure", negotiated=True, id=0)
        self._fast = peer.createDataChannel(
            "fast", negotiated=True, id=1, ordered=False, maxRetransmits=0
        )
        self._opened = asyncio.Event()
        # aioice waits 5 s for a silent STUN server, at each end in turn, and has no setting for it.
        sctp: Any = peer.sctp
        agent = sctp.transport.transport._connection
        agent.get_component_candidates = partial(
            agent.get_component_candidates, timeout=_GATHER_SECONDS
        )
        self._sure.on("open", self._opened.set)
        for channel in (self._sure, self._fast):
            channel.on("message", self.deliver)
            channel.on("close", self.close)

    async def describe(self, offer: str | None = None) -> str:
        """Its own offer, or its answer to one."""
        if offer:
            await self.accept(offer, "offer")
        making = self._peer.createAnswer() if offer else self._peer.createOffer()
        await self._peer.setLocalDescription(await making)
        return self._peer.localDescription.sdp

    async def accept(self, sdp: str, kind: str) -> None:
        media = [line for line in sdp.splitlines() if line.startswith("m=")]
        if len(media) != 1 or not media[0].startswith("m=application"):
            raise ValueError("only data channels are spoken here")
        await self._peer.setRemoteDescription(RTCSessionDescription(sdp, kind))

    async def open(self) -> None:
        await self._opened.wait()
        self.heard_at = self._clock()
        self._thread.adopt(self)

    async def abandon(self) -> None:
        await asyncio.shield(self._peer.close())

    def write(self, packet: bytes, reliable: bool) -> None:
        channel = self._sure if reliable else self._fast
        if channel.bufferedAmount > _MOST_UNSENT:
            self.close()
        elif channel.readyState == "open" and (reliable or channel.bufferedAmount < 256):
            channel.send(packet)

    def beat(self) -> None:
        super().beat()
        # aiortc gathers a message of any size before showing it. Its window tells how much it has.
        if self._peer.sctp and self._peer.sctp._advertised_rwnd < _LEAST_WINDOW:
            self.reject()

    async def carry(self) -> None:
        try:
            await self._hung_up.wait()
            await asyncio.sleep(0.6 * FAREWELL_SECONDS)  # closing discards what is unsent
        finally:
            await self.abandon()


class Reception:
    """The host's side: it answers every offer that is sealed with the room's code."""

    def __init__(
        self, thread: NetworkThread, servers: Servers, seal: Seal, on_link: Callable[[Link], None]
    ) -> None:
        self._thread, self._servers, self._seal, self._on_link = thread, servers, seal, on_link
        self._answers: dict[str, str] = {}
        self._negotiations: set[asyncio.Task[None]] = set()
        self.swarm = Swarm(servers.trackers, seal.info_hash, on_offer=self._offered)

    async def run(self) -> None:
        try:
            await self.swarm.run()
        finally:
            for task in self._negotiations:
                task.cancel()

    def _offered(self, sealed: str, reply: Reply) -> None:
        if sealed in self._answers:  # by another tracker, or again
            if answer := self._answers[sealed]:
                reply(answer)
        elif len(self._negotiations) < _MOST_NEGOTIATIONS and (
            offer := self._seal.open(sealed, "offer")
        ):
            self._answers = dict([*self._answers.items(), (sealed, "")][-_REMEMBERED_OFFERS:])
            self._negotiations.add(task := asyncio.create_task(self._answer(sealed, offer, reply)))
            task.add_done_callback(self._negotiations.discard)

    async def _answer(self, sealed: str, offer: str, reply: Reply) -> None:
        link, opened = ChannelLink(self._thread, self._servers, FROM_GUEST), False
        try:
            with suppress(Exception):  # aiortc raises many kinds on a description it dislikes
                async with asyncio.timeout(_CONNECT_SECONDS):
                    self._answers[sealed] = self._seal.close(await link.describe(offer), sealed)
                    reply(self._answers[sealed])
                    await link.open()
                opened = True
                self._on_link(link)
        finally:
            if not opened:
                await link.abandon()


class Approach:
    """The guest's side."""

    def __init__(self, thread: NetworkThread, servers: Servers, seal: Seal) -> None:
        self._thread, self._servers, self._seal = thread, servers, seal
        self._offer = ""
        self._answer: asyncio.Future[str] = asyncio.Future()
        self._swarm = Swarm(servers.trackers, seal.info_hash, on_answer=self._answered)

    @property
    def problem(self) -> Problem:
        """What is to blame, if it gets no further."""
        if self._answer.done():
            return "relay" if self._servers.turn else "nat"
        return "not_found" if self._swarm.reached else "tracker"

    async def run(self) -> Link:
        link = ChannelLink(self._thread, self._servers, FROM_HOST)
        meeting = asyncio.create_task(self._swarm.run())
        try:
            self._offer = self._seal.close(await link.describe(), "offer")
            self._swarm.offer(self._offer)
            answer = await self._answer
            meeting.cancel()
            with suppress(Exception):  # as in `Reception`; it then never opens
                await link.accept(answer, "answer")
            await link.open()
        except BaseException:
            meeting.cancel()
            await link.abandon()
            raise
        return link

    def _answered(self, sealed: str) -> None:
        if not self._answer.done() and (answer := self._seal.open(sealed, self._offer)):
            self._answer.set_result(answer)
