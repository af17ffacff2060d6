"""A host and its guests in one process, tick by tick, over a simulated network."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from fliperama.net import SimulatedDialer, SimulatedNetwork
from fliperama.sim import TICK_SECONDS, Events
from fliperama_games.arcana.bot import Bot
from fliperama_games.arcana.online.guest import Guest
from fliperama_games.arcana.online.host import Host
from fliperama_games.arcana.rules import step
from fliperama_games.arcana.rules.commands import Command, Loadout, Setup
from fliperama_games.arcana.rules.state import World

CODE = "7K2MQ9XD4B"


@dataclass(eq=False)
class SimulatedGuest:
    """One guest's program in a simulated room."""

    guest: Guest
    dialer: SimulatedDialer
    bot: Bot | None = None
    orders: list[Command] = field(default_factory=list)
    """Commands to give on the next tick."""
    happened: Events = field(default_factory=list)
    """The events of the last tick."""


class SimulatedRoom:
    def __init__(
        self, network: SimulatedNetwork, *, closed: bool = False, bots: bool = True
    ) -> None:
        self.network, self._bots = network, bots
        self.host = Host(CODE, "", Loadout(), closed=closed, clock=network.clock)
        self.guests: list[SimulatedGuest] = []
        self.world: World | None = None
        self.happened: Events = []
        self.hosting_seconds = 0.0
        """The CPU time that the last tick took beyond its rules."""
        self._bot: Bot | None = None

    def join(
        self, name: str = "", loadout: Loadout | None = None, **options: Any
    ) -> SimulatedGuest:
        dialer = SimulatedDialer(self.network, self.host.room.answer)
        guest = Guest(dialer, name, loadout or Loadout(), clock=self.network.clock, **options)
        self.guests.append(SimulatedGuest(guest, dialer))
        return self.guests[-1]

    def start(self, seed: int = 1, adapt: Callable[[Setup], Setup] = lambda setup: setup) -> World:
        self.world = step.create(setup := self.host.start(seed, adapt))
        self._bot = Bot(setup, "good", self.host.seat) if self._bots else None
        return self.world

    def run(self, ticks: int = 1) -> None:
        for _ in range(ticks):
            self._host_ticks()
            self.network.wait(TICK_SECONDS / 2)
            for client in self.guests:
                self._guest_ticks(client)
            self.network.wait(TICK_SECONDS / 2)

    def _host_ticks(self) -> None:
        world, began = self.world, time.thread_time()
        self.host.poll()
        self.happened = []
        if world and world.outcome == "running":
            orders, paused = self.host.commands(world), time.thread_time()
            self.happened = step.step(
                world, [*(self._bot.commands(world) if self._bot else ()), *orders]
            )
            began += time.thread_time() - paused
            self.host.observe(world, self.happened)
        self.hosting_seconds = time.thread_time() - began

    def _guest_ticks(self, client: SimulatedGuest) -> None:
        client.guest.poll()
        client.happened = []
        if (run := client.guest.run) and run.world.outcome == "running":
            if self._bots:
                client.bot = client.bot or Bot(run.world.setup, "good", run.seat)
                client.orders += client.bot.commands(run.world)
            orders, client.orders = client.orders, []
            client.happened = run.step(orders)
