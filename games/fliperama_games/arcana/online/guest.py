"""A guest's side of a room: its lobby, and a run played through the host's snapshots."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from fliperama.net import Client, Dial, Problem, require
from fliperama.sim import TICK_RATE, Events
from fliperama_games.arcana.online.messages import FROM_HOST, ORDERS, ROUNDS, Lobby, Start, Wish
from fliperama_games.arcana.online.playback import SNAPSHOT_TICKS, Playback
from fliperama_games.arcana.online.prediction import Prediction
from fliperama_games.arcana.online.protocol import PROTOCOL_VERSION
from fliperama_games.arcana.online.replica import Replica, ground_of
from fliperama_games.arcana.online.settings import Ticket
from fliperama_games.arcana.online.snapshots import Snapshot, SnapshotReader
from fliperama_games.arcana.online.tables import SHAPES
from fliperama_games.arcana.rules import events
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.commands import (
    Banish,
    CastSpecial,
    Choose,
    Command,
    Dash,
    Loadout,
    Move,
    Reroll,
    Skip,
)
from fliperama_games.arcana.rules.motion import DASH_TICKS
from fliperama_games.arcana.rules.state import Hero

_COINS_AT_ONCE, _COINS_A_TICK = 1000, 2
"""A cap on the coins that a host may award: several times what the richest run pays."""


class GuestRun:
    """A run as a guest plays it, from its first snapshot on. `step` replaces the rules' step."""

    def __init__(
        self, client: Client, start: Start, seat: int, first: Snapshot, earned: int
    ) -> None:
        self.start, self.seat, self._client = start, seat, client
        self._replica = Replica(start, seat)
        self.world = self._replica.world
        self.prediction = Prediction(self._replica.validate(first))
        self._playback = Playback(first)
        self._ticks, self._most_coins = 0, earned + _COINS_AT_ONCE
        self._direction = 0, 0
        self._asked: dict[type, tuple[object, int]] = {}
        self._correct(first)
        self._unreported = self._shown(self._replica.show(self._playback.begin()))

    @property
    def hero(self) -> Hero:
        return self.world.heroes[self.seat]

    @property
    def ticks_behind(self) -> int:
        return self._playback.behind

    def receive(self, snapshot: Snapshot) -> None:
        self._correct(snapshot)
        self._playback.add(snapshot)

    def step(self, orders: Sequence[Command]) -> Events:
        happened, self._unreported = self._unreported, []
        self._ticks += 1
        if self._client.problem:
            return happened + self.finish()
        for order in orders:
            if isinstance(order, Move):
                self._direction = order.x, order.y
            elif isinstance(order, ORDERS) and not self._repeats(order):
                self._client.send(order)
        if self._client.inside:
            self.prediction.advance(self._direction, any(isinstance(it, Dash) for it in orders))
            if self._ticks % SNAPSHOT_TICKS == 0:  # what costs the host is packets, not bytes
                packet = self.prediction.log.packet(self._playback.newest.host_tick)
                self._client.send_unreliable(bytes([self.start.round % ROUNDS]) + packet)
            if self.prediction.body.dash_left == DASH_TICKS:
                happened.append(events.Dashed(self.seat))
        return happened + self._shown(self._replica.show(self._playback.advance()))

    def finish(self) -> Events:
        """The room is gone: show the last snapshot, and end the run there."""
        happened = self._shown(self._replica.show(self._playback.skip_to_end()))
        if self.world.outcome == "running":
            self.world.outcome = "over"
        return happened

    def _correct(self, snapshot: Snapshot) -> None:
        hero = self._replica.validate(snapshot)
        self.prediction.correct(hero, snapshot.applied, ground_of(snapshot))

    def _repeats(self, order: Command) -> bool:
        """Whether this is a second press before the host's answer to the first has shown.

        It would act on the next offer or charge.
        """
        if not isinstance(order, Choose | Reroll | Skip | Banish | CastSpecial):
            return False
        hero, special = self.hero, isinstance(order, CastSpecial)
        offer = hero.offer, hero.offer_until, hero.rerolls
        kind, state = (CastSpecial, hero.charge) if special else (Choose, offer)
        before, asked_at = self._asked.get(kind, (None, 0))
        if state == before and self._ticks - asked_at < TICK_RATE:
            return True
        self._asked[kind] = state, self._ticks
        return False

    def _shown(self, happened: Events) -> Events:
        """Put the predicted hero into the world and its events. Its dash was reported on input."""
        hero = self.hero
        hero.body, hero.direction = self.prediction.body, self._direction
        hero.earned = min(hero.earned, self._most_coins + _COINS_A_TICK * self._ticks)
        hero.spent = min(hero.spent, int(hero.earned))
        kept: Events = []
        for event in happened:
            if isinstance(event, events.Cast) and event.seat == self.seat:
                kept.append(replace(event, x=hero.x, y=hero.y))
            elif not (isinstance(event, events.Dashed) and event.seat == self.seat):
                kept.append(event)
        return kept


class Guest:
    """A guest in an Arcana room. `poll` it each frame. With `enter`, it joins a run under way."""

    def __init__(
        self,
        dial: Dial,
        name: str,
        loadout: Loadout,
        *,
        code: str = "",
        ticket: Ticket | None = None,
        returning: bool = False,
        enter: bool = True,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.seat = 0
        self.lobby: Lobby | None = None
        self.run: GuestRun | None = None
        self._wish, self._ticket = Wish(loadout, enter), ticket
        self._start: Start | None = None
        self._reader = SnapshotReader(SHAPES)
        self.client = Client(
            self,
            PROTOCOL_VERSION,
            FROM_HOST,
            dial,
            name=name,
            code=code,
            token=ticket.token if ticket else "",
            returning=returning,
            clock=clock,
        )

    @property
    def code(self) -> str:
        return self.client.code

    @property
    def problem(self) -> Problem | None:
        return self.client.problem

    @property
    def ping(self) -> int:
        return round(1000 * self.client.round_trip)

    def poll(self) -> None:
        self.client.poll()

    def wish(self, loadout: Loadout) -> None:
        """Ask the host for this loadout."""
        self._wish = replace(self._wish, loadout=loadout)
        self.client.send(self._wish)

    def enter(self) -> None:
        self.client.send(replace(self._wish, enter=True))

    def on_welcome(self, seat: int) -> None:
        require(seat < MAX_PLAYERS and self.seat in (0, seat), "another seat")
        self.seat = seat
        self.client.send(self._wish)
        if self.run:
            self.run.prediction.log.clear()

    def on_message(self, message: object) -> None:
        if isinstance(message, Lobby):
            self.lobby = message
        elif isinstance(message, Start) and message != self._start:
            require(not self._start or message.round > self._start.round, "an earlier run")
            self._start, self._reader = message, SnapshotReader(SHAPES)

    def on_unreliable(self, data: bytes) -> None:
        require(data, "an empty snapshot")
        start = self._start
        if not start or data[0] != start.round % ROUNDS:
            return
        if (snapshot := self._reader.read(data[1:])) is None:
            return
        if self.run and self.run.start == start:
            self.run.receive(snapshot)
        else:
            earned = self._ticket.earned if self._ticket else 0
            self.run = GuestRun(self.client, start, self.seat, snapshot, earned)
