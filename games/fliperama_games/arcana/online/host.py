"""The host's side of a room: its lobby, the guests' commands, and their snapshots."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from fliperama.net import Listing, Member, Problem, Room, plain_name, require
from fliperama.sim import Events
from fliperama_games.arcana.online.capture import Capture
from fliperama_games.arcana.online.event_rows import EventLog
from fliperama_games.arcana.online.inputs import InputQueue
from fliperama_games.arcana.online.messages import (
    FROM_GUEST,
    ROUNDS,
    Lobby,
    Player,
    Start,
    Terms,
    Wish,
)
from fliperama_games.arcana.online.playback import SNAPSHOT_TICKS
from fliperama_games.arcana.online.prediction import INPUT, check_input
from fliperama_games.arcana.online.protocol import PROTOCOL_VERSION
from fliperama_games.arcana.online.snapshots import Snapshot, SnapshotWriter
from fliperama_games.arcana.online.tables import SHAPES
from fliperama_games.arcana.rules import commands
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.commands import Command, Loadout, Move, Setup
from fliperama_games.arcana.rules.content import MAGES
from fliperama_games.arcana.rules.state import World

LOBBY_SECONDS, RESULT_SECONDS = 20 * 60, 90

_MOST_ORDERS_A_TICK = 4
_REPEAT_SECONDS = 0.25
_WISH_SECONDS = 15
_player = lru_cache(maxsize=16)(Player)  # the lobby is described each frame, and checks its names


@dataclass
class _Guest:
    member: Member
    came_at: float
    loadout: Loadout | None = None
    playing: bool = False
    orders: list[Command] = field(default_factory=list)
    inputs: InputQueue = field(default_factory=lambda: InputQueue(INPUT.size, check_input))
    writer: SnapshotWriter = field(default_factory=lambda: SnapshotWriter(SHAPES))


class Host:
    """The host of an Arcana room.

    `poll` it each frame. In a run, each tick takes its `commands`, and ends with `observe`.
    """

    seat = 0

    def __init__(
        self,
        code: str,
        name: str,
        loadout: Loadout,
        *,
        closed: bool,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.room = Room(
            self,
            PROTOCOL_VERSION,
            FROM_GUEST,
            code=code,
            seats=MAX_PLAYERS,
            closed=closed,
            clock=clock,
        )
        self.terms = Terms()
        self.problem: Problem | None = None
        self._name, self._loadout, self._clock = plain_name(name), loadout, clock
        self._guests: dict[int, _Guest] = {}
        self._phase: Literal["waiting", "running", "ended"] = "waiting"
        self._phase_since = self._pinged_at = self._repeated_at = clock()
        self._pings: dict[int, int] = {}
        self._start = Start(0, self.terms, practice=False)
        self._world: World | None = None
        self._membership_commands: list[Command] = []
        self._log, self._host_tick = EventLog(), 0
        self.lobby = self._describe()
        self.listing = self._advertise()

    @property
    def code(self) -> str:
        return self.room.code

    @property
    def ping(self) -> int:
        """The slowest guest's round trip, in milliseconds."""
        return max(self._pings.values(), default=0)

    def wish(self, loadout: Loadout) -> None:
        """Take this loadout, unless a run is under way or a guest has its hero."""
        if self._phase != "running" and loadout.hero not in self._taken(besides=self.seat):
            self._loadout = loadout

    def poll(self) -> None:
        if self.problem:
            return
        self.room.poll()
        now = self._clock()
        if self._phase == "waiting" and now - self._phase_since > LOBBY_SECONDS:
            self.close("expired")
        elif self._phase == "ended" and now - self._phase_since > RESULT_SECONDS:
            self.close("finished")
        elif self._world and self._phase != "running" and now - self._repeated_at > _REPEAT_SECONDS:
            self._repeated_at, self._host_tick = now, self._host_tick + 1
            self._send_snapshots(self._world)  # the last one holds the result, and may be lost
        for seat, guest in list(self._guests.items()):
            if not guest.loadout and now - guest.came_at > _WISH_SECONDS:
                self.room.kick(seat)  # not in the lobby yet, so the player cannot kick it
        if now - self._pinged_at >= 1:
            links = {seat: guest.member.link for seat, guest in self._guests.items()}
            self._pings = {n: round(1000 * link.round_trip) for n, link in links.items() if link}
            self._pinged_at = now
        if (lobby := self._describe()) != self.lobby:
            self.lobby = lobby
            self.listing = self._advertise()
            for guest in self._guests.values():
                guest.member.send(lobby)

    def close(self, problem: Problem = "host_left") -> None:
        self.problem, self.listing = self.problem or problem, None
        self.room.close(problem)

    def start(self, seed: int, adapt: Callable[[Setup], Setup] = lambda setup: setup) -> Setup:
        """Begin a run, and return its setup.

        A setup's seats have no gaps, so guests after an empty seat join on the first tick.
        """
        loadouts = [self._loadout]
        for guest in self._guests.values():
            guest.playing = False
        while (
            (next_up := self._guests.get(len(loadouts))) and next_up.loadout and next_up.member.link
        ):
            loadouts.append(next_up.loadout)
        setup = adapt(Setup(seed, tuple(loadouts), self.terms.mode, self.terms.curses, coop=True))
        self._start = Start(self._start.round + 1, self.terms, setup.checkpoint is not None)
        self._world, self._membership_commands, self._log, self._host_tick = None, [], EventLog(), 0
        self._enter_phase("running")
        for seat, guest in self._guests.items():
            if guest.member.link:
                self._bring_in(guest, seated=seat < len(loadouts))
        return setup

    def reopen(self) -> None:
        """Go from the result back to the lobby."""
        self._enter_phase("waiting")

    def commands(self, world: World) -> list[Command]:
        orders, self._membership_commands = self._membership_commands, []
        for seat, guest in self._guests.items():
            if guest.playing and (hero := world.heroes.get(seat)):
                inputs = [INPUT.unpack(entry) for entry in guest.inputs.take()]
                direction = inputs[-1][:2] if inputs else (0, 0)
                if direction != hero.direction:
                    orders.append(Move(seat, *direction))
                if any(dash for _x, _y, dash in inputs):
                    orders.append(commands.Dash(seat))
                orders += guest.orders
                guest.orders = []
        return orders

    def observe(self, world: World, happened: Events) -> None:
        self._world, self._host_tick = world, self._host_tick + 1
        self._log.add(happened)
        if world.outcome != "running":
            self._enter_phase("ended")
        if self._host_tick % SNAPSHOT_TICKS == 0 or self._phase == "ended":
            self._log.flush()
            self._send_snapshots(world)

    def on_join(self, member: Member) -> None:
        guest = self._guests.setdefault(member.seat, _Guest(member, self._clock()))
        member.send(self.lobby)
        if guest.playing:
            self._membership_commands.append(commands.Back(member.seat))
            self._bring_in(guest, seated=True)

    def on_drop(self, member: Member) -> None:
        if self._guests[member.seat].playing:
            self._membership_commands.append(commands.Away(member.seat))

    def on_leave(self, member: Member) -> None:
        if self._guests.pop(member.seat).playing:
            self._membership_commands.append(commands.Leave(member.seat))

    def on_message(self, member: Member, message: object) -> None:
        guest = self._guests[member.seat]
        if isinstance(message, Command):
            require(message.seat == member.seat, "an order for another's hero")
            if guest.playing and len(guest.orders) < _MOST_ORDERS_A_TICK:
                guest.orders.append(message)
        elif isinstance(message, Wish) and not (guest.playing and self._phase == "running"):
            taken = self._taken(besides=member.seat)
            own = [guest.loadout.hero] if guest.loadout else []
            hero = next(key for key in (message.loadout.hero, *own, *MAGES) if key not in taken)
            owned = hero in (*MAGES, *message.loadout.unlocks)
            require(owned, "a hero that it no longer has")
            guest.loadout = replace(message.loadout, hero=hero)
            if message.enter and self._phase == "running":
                self._bring_in(guest, seated=False)

    def on_unreliable(self, member: Member, data: bytes) -> None:
        guest = self._guests[member.seat]
        require(data, "an empty input packet")
        if guest.playing and data[0] == self._start.round % ROUNDS:
            guest.writer.confirm(guest.inputs.receive(data[1:]))

    def _taken(self, besides: int) -> set[str]:
        return {loadout.hero for seat, loadout in self._loadouts().items() if seat != besides}

    def _loadouts(self) -> dict[int, Loadout]:
        chosen = {seat: guest.loadout for seat, guest in self._guests.items() if guest.loadout}
        return {self.seat: self._loadout} | chosen

    def _enter_phase(self, phase: Literal["waiting", "running", "ended"]) -> None:
        self._phase, self._phase_since = phase, self._clock()

    def _bring_in(self, guest: _Guest, *, seated: bool) -> None:
        if guest.loadout:
            if not seated:
                self._membership_commands.append(commands.Join(guest.member.seat, guest.loadout))
            seat = guest.member.seat
            self._guests[seat] = _Guest(guest.member, guest.came_at, guest.loadout, playing=True)
            guest.member.send(self._start)

    def _describe(self) -> Lobby:
        players = [_player(self.seat, self._name, self._loadout.hero, True, 0)]
        for seat, guest in sorted(self._guests.items()):
            if guest.loadout:
                member, ping = guest.member, self._pings.get(seat, 0) * (self._phase != "running")
                players.append(
                    _player(seat, member.name, guest.loadout.hero, bool(member.link), ping)
                )
        return Lobby(tuple(players), self.terms, self._phase, self.room.closed)

    def _advertise(self) -> Listing | None:
        if self.room.closed or self.problem:
            return None
        count, playing = len(self.lobby.players), self._phase == "running"
        return Listing(self.code, self._name, self.terms.mode, count, MAX_PLAYERS, playing)

    def _send_snapshots(self, world: World) -> None:
        told = {
            seat: guest
            for seat, guest in self._guests.items()
            if guest.playing and guest.member.link and seat in world.heroes
        }
        if not told:
            return
        capture, round_byte = (
            Capture(world, self._log, list(told)),
            bytes([self._start.round % ROUNDS]),
        )
        for seat, guest in told.items():
            snapshot = Snapshot(self._host_tick, guest.inputs.applied, capture.seen_from(seat))
            guest.member.send_unreliable(round_byte + guest.writer.write(snapshot))
