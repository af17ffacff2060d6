"""`fliperama netbench`: what hosting costs, and how well a guest's prediction holds."""

import json
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from tqdm import trange

from fliperama.cli.arguments import Parser
from fliperama.net.simulated import SimulatedNetwork
from fliperama.sim.clock import TICK_RATE
from fliperama_games.arcana.online.simulated_room import Rehearsal
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.setups import at_realm

_HEARTBEAT_BYTES = 9


def besieged(setup: Setup, realm: int) -> Setup:
    return replace(at_realm(setup, realm), siege=balance.CROWD)


def measure(
    seconds: int, round_trip: float, loss: float, realm: int, seed: int, *, quiet: bool = True
) -> dict[str, dict[str, float]]:
    rehearsal = Rehearsal(SimulatedNetwork(round_trip, loss, seed))
    callers = [rehearsal.join() for _ in range(balance.MAX_PLAYERS - 1)]
    while rehearsal.host.lobby.present < balance.MAX_PLAYERS:
        rehearsal.run()
    rehearsal.start(seed, lambda setup: besieged(setup, realm))
    costs = []
    for _ in trange(seconds * TICK_RATE, unit="tick", leave=False, disable=quiet):
        rehearsal.run()
        costs.append(1000 * rehearsal.hosting_seconds)
    runs = [caller.guest.run for caller in callers if caller.guest.run]
    samples: dict[str, Sequence[float]] = {
        "snapshot_bytes": [n for each in callers for n in each.link.sizes if n > _HEARTBEAT_BYTES],
        "hosting_ms": costs,
        "correction_units": [length for run in runs for length in run.prediction.corrections],
    }
    return {
        name: {
            "mean": float(np.mean(values)),
            "p95": float(np.percentile(values, 95)),
            "max": float(np.max(values)),
        }
        for name, values in samples.items()
    }


def run(words: Sequence[str]) -> int:
    parser = Parser("netbench", "Four Arcana bots amid 180 enemies, over a simulated network.")
    parser.add_seed("default: 1", 1)
    parser.add_count("--seconds", 5, 60, "how long they play (default: 60)", 60)
    parser.add_count("--ping", 0, 1000, "the round trip in milliseconds (default: 150)", 150)
    parser.add_count("--loss", 0, 20, "the percentage of datagrams lost (default: 5)", 5)
    parser.add_count("--fase", 1, 6, "the realm, with its typical builds (default: 6)", 6)
    parser.add_argument("--json", action="store_true")
    given = parser.read(words)
    figures = measure(
        given.seconds, given.ping / 1000, given.loss / 100, given.fase, given.seed, quiet=False
    )
    if given.json:
        print(json.dumps(figures))
    else:
        for name, row in figures.items():
            print(f"{name:18}" + "".join(f"{key:>6}{value:9.2f}" for key, value in row.items()))
    return 0
