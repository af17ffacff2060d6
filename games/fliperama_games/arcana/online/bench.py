"""`fliperama netbench`: what hosting costs, and how well a guest's prediction holds."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from tqdm import trange

from fliperama.net import SimulatedNetwork
from fliperama.sim import TICK_RATE
from fliperama_games.arcana.online.simulated_room import SimulatedRoom
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.commands import Setup
from fliperama_games.arcana.setups import at_realm

_HEARTBEAT_BYTES = 9


def besieged(setup: Setup, realm: int) -> Setup:
    return replace(at_realm(setup, realm), siege=balance.CROWD)


def measure(
    seconds: int, round_trip: float, loss: float, realm: int, seed: int, *, quiet: bool = True
) -> dict[str, dict[str, float]]:
    room = SimulatedRoom(SimulatedNetwork(round_trip, loss, seed))
    guests = [room.join() for _ in range(balance.MAX_PLAYERS - 1)]
    while room.host.lobby.present < balance.MAX_PLAYERS:
        room.run()
    room.start(seed, lambda setup: besieged(setup, realm))
    costs = []
    for _ in trange(seconds * TICK_RATE, unit="tick", leave=False, disable=quiet):
        room.run()
        costs.append(1000 * room.hosting_seconds)
    runs = [client.guest.run for client in guests if client.guest.run]
    samples: dict[str, Sequence[float]] = {
        "snapshot_bytes": [
            n for each in guests for n in each.dialer.link.sizes if n > _HEARTBEAT_BYTES
        ],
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


def run(flags: Mapping[str, Any]) -> int:
    round_trip, loss = flags["ping"] / 1000, flags["loss"] / 100
    figures = measure(flags["seconds"], round_trip, loss, flags["fase"], flags["seed"], quiet=False)
    if flags["json"]:
        print(json.dumps(figures))
    else:
        for name, row in figures.items():
            print(f"{name:18}" + "".join(f"{key:>6}{value:9.2f}" for key, value in row.items()))
    return 0
