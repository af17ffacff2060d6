"""One bot in a room, over the real transports and with no window: python -m ... OPTIONS_JSON

It keeps its state in the file `report`. `without` names modules that it must do without.
"""

import json
import sys
import time
from pathlib import Path

OPTIONS = json.loads(sys.argv[1]) if __name__ == "__main__" else {}
for name in OPTIONS.get("without", ()):
    sys.modules[name] = None

# ruff: noqa: E402
import numpy as np

from fliperama.files import replace_file
from fliperama.net.addresses import Address, Destination, Servers
from fliperama.net.transports.network import Network
from fliperama.sim.clock import TickClock
from fliperama_games.arcana.bot import Bot
from fliperama_games.arcana.online.bench import besieged
from fliperama_games.arcana.online.guest import Guest
from fliperama_games.arcana.online.host import Host
from fliperama_games.arcana.rules import step
from fliperama_games.arcana.rules.commands import Loadout


class Hosting:
    def __init__(self, network, *, code, players=2, closed=True, address=None, realm=1):
        self.party, self._players, self._realm = (
            Host(code, "Ana", Loadout(), closed=closed),
            players,
            realm,
        )
        if address:
            self._listener = network.open_at(Address.parse(address))
        else:
            self._listener = network.open_by_code(code, listed=not closed)
        self._world, self._seconds = None, 0.0

    def tick(self):
        host, listener, began = self.party, self._listener, time.thread_time()
        while listener.arrivals:
            host.room.answer(listener.arrivals.popleft())
        host.poll()
        listener.listing = host.listing
        if not self._world and host.lobby.present >= self._players:
            self._world = step.create(host.start(1, lambda setup: besieged(setup, self._realm)))
            self._bot = Bot(self._world.setup, "good", 0)
        if (world := self._world) and world.outcome == "running":
            orders, paused = host.commands(world), time.thread_time()
            happened = step.step(world, [*self._bot.commands(world), *orders])
            began += time.thread_time() - paused
            host.observe(world, happened)
        self._seconds += time.thread_time() - began

    def state(self):
        heroes = self._world.heroes.values() if self._world else ()
        return {
            "announced": self._listener.internet.ready,
            "tick": self._world.tick if self._world else 0,
            "heroes": {hero.kind: hero.presence for hero in heroes},
            "game": self._seconds,
            "network": time.process_time() - time.thread_time(),
        }


class Joining:
    def __init__(self, network, *, target, shouts=0):
        target = Destination.parse(target)
        self.party = Guest(lambda: network.dial(target), "Bia", Loadout(), code=target.code)
        self._bot, self._behind, self._shouts = None, [], shouts

    def tick(self):
        self.party.poll()
        if (run := self.party.run) and run.world.outcome == "running":
            self._bot = self._bot or Bot(run.world.setup, "good", run.seat)
            run.step(self._bot.commands(run.world))
            self._behind.append(run.ticks_behind)
            if self._shouts and len(self._behind) == 10:  # past its own end's limits first
                sys.modules["fliperama.net.transports.webrtc"]._MOST_UNSENT = 2 * self._shouts
                self.party.client._link._peer.sctp._remote_max_message_size = 0
                self.party.client._link.send(bytes(self._shouts))

    def state(self):
        if not (run := self.party.run):
            return {"tick": 0}
        return {
            "tick": run.world.tick,
            "players": len(run.world.heroes),
            "enemies": len(run.world.enemies),
            "kills": run.hero.kills,
            "correction_p95": np.percentile(run.prediction.corrections, 95),
            "stalled": np.mean(np.array(self._behind) <= -2),
        }


class Browsing:
    party = None

    def __init__(self, network):
        self._directory = network.browse()

    def tick(self):
        pass

    def state(self):
        return {"rooms": sorted(listing.code for listing in self._directory.rooms)}


def main(role, report, servers, without=(), **options):
    network = Network("arcana", Servers(**{"trackers": (), "stun": ""} | servers))
    player = {"host": Hosting, "join": Joining, "browse": Browsing}[role](network, **options)
    clock, last, reported = TickClock(), time.monotonic(), 0.0
    while True:
        now = time.monotonic()
        for _ in range(clock.advance(now - last)):
            player.tick()
        if now - reported > 0.5:
            party, reported = player.party, now
            state = {"problem": party.problem, "ping": party.ping} if party else {}
            replace_file(Path(report), json.dumps(state | player.state()).encode())
        last = now
        time.sleep((1 - clock.alpha) / 30)


if __name__ == "__main__":
    main(**OPTIONS)
