"""The figures over real transports in docs/contributors/networking.md.

Run it as: python -m tests.games.arcana.online.measure
"""

import tempfile
from contextlib import closing
from pathlib import Path

from tests.engine.net.namespaces import STUN, Internet
from tests.games.arcana.online.peers import Peer

CODE, TICKS = "7K2MQ9XD4B", 1200


def measure(internet, folder, transport):
    machine, servers, target, nat = internet.machine(), {}, CODE, None
    options = {"code": CODE, "players": 4, "realm": 6, "closed": False}
    if transport == "webrtc":
        internet.coturn()
        servers, nat = {"trackers": [internet.tracker()[0]], "stun": STUN}, "cone"
    else:
        options["address"] = target = f"{machine.address}:4000"
    host = Peer(machine, folder / "host.json", "host", servers, options)
    host.wait(bool)
    homes = [internet.machine(nat=nat, delay=0.075, loss=0.05) for _ in range(3)]
    guests = [
        Peer(home, folder / f"{n}.json", "join", servers, {"target": target})
        for n, home in enumerate(homes)
    ]
    first = host.plays(30)
    internet.begin_losing()
    last = host.plays(TICKS)
    for thread in ("game", "network"):
        cost = 1000 * (last[thread] - first[thread]) / (last["tick"] - first["tick"])
        print(f"{transport}: hosting takes {cost:.2f} ms a tick on the {thread} thread")
    for state in (guest.state() for guest in guests):
        print(
            f"  ping {state['ping']} ms, corrections {state['correction_p95']:.2f} at p95,",
            f"picture stalled on {state['stalled']:.1%} of ticks",
        )


if __name__ == "__main__":
    for name in ("webrtc", "websocket"):
        with tempfile.TemporaryDirectory() as path, closing(Internet(Path(path))) as made:
            measure(made, Path(path), name)
