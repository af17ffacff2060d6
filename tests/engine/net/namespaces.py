"""A small internet of network namespaces, with no way out. It needs no root."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
HUB = "198.51.100.1"
STUN, TURN = f"stun:{HUB}:3478", f"turn:{HUB}:3478"
TURN_USER, TURN_CRED = "mago", "segredo"
PATIENCE = 90

_NOWHERE = "198.51.100.254"
_PATH = f"{os.environ['PATH']}:/usr/sbin:/sbin"
_NAT = """
table ip nat {{
  chain out {{ type nat hook postrouting priority 100; oifname "wan" masquerade {flags}; }}
  chain in {{ type filter hook input priority 0; iifname "wan" drop; }}
}}
"""


def eventually(condition, describe=lambda: "", patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"it never came to pass: {describe()}"
        time.sleep(0.05)
    return result


class Machine:
    def __init__(self, internet, *maker):
        self._internet = internet
        holder = internet.start(*maker, "sh", "-c", "echo; exec cat", stdout=subprocess.PIPE)
        assert holder.stdout.readline(), "no network namespace could be made"
        self.pid = holder.pid
        self.prefix = "nsenter", "-t", str(self.pid), "-U", "-n", "--preserve-credentials"
        self.run("ip link set lo up")

    def run(self, script, given=None):
        call = [*self.prefix, "sh", "-ec", script]
        subprocess.run(call, check=True, input=given, text=True, env=os.environ | {"PATH": _PATH})

    def start(self, *command, **options):
        return self._internet.start(*self.prefix, *command, **options)

    def cable(self, own_end, other, far_end):
        self.run(f"ip link add {own_end} up type veth peer name {far_end} netns {other.pid}")
        other.run(f"ip link set {far_end} up")


class Internet:
    """Its hub is a switch, and runs the servers."""

    def __init__(self, folder):
        self._folder, self._processes, self._relays, self._count = folder, [], [], 1
        self.hub = Machine(self, "unshare", "-rn")
        self.hub.run(f"ip link add hub up type bridge; ip addr add {HUB}/24 dev hub")
        # What is sent to a private address vanishes, as it should: an error upsets coturn.
        self.hub.run(f"ip neigh add {_NOWHERE} lladdr 02:00:00:00:00:01 dev hub")
        self.hub.run(f"ip route add default via {_NOWHERE}")

    def start(self, *command, **options):
        options = {"stdin": subprocess.PIPE, "text": True} | options
        self._processes.append(subprocess.Popen(list(map(str, command)), **options))
        return self._processes[-1]

    def close(self):
        for process in reversed(self._processes):
            process.kill()
            process.communicate()

    def machine(self, *, nat=None, delay=0.0, loss=0.0):
        """On the switch with no gateway, or behind a "cone" or a "symmetric" NAT of its own."""
        self._count += 1
        number, edge, port = self._count, self._empty(), f"port{self._count}"
        if delay:
            self._bad_cable(port, edge, delay, loss)
        else:
            self.hub.cable(port, edge, "wan")
        self.hub.run(f"ip link set {port} master hub")
        edge.address = f"198.51.100.{number}"
        edge.run(f"ip addr add {edge.address}/24 dev wan")
        if not nat:
            return edge
        inside = self._empty()
        edge.cable("lan", inside, "wan")
        edge.run(f"ip addr add 10.0.{number}.1/24 dev lan; echo 1 > /proc/sys/net/ipv4/ip_forward")
        edge.run("nft -f -", _NAT.format(flags="fully-random" if nat == "symmetric" else ""))
        inside.run(
            f"ip addr add 10.0.{number}.2/24 dev wan; ip route add default via 10.0.{number}.1"
        )
        return inside

    def begin_losing(self):
        for relay in self._relays:
            relay.send_signal(signal.SIGUSR1)

    def tracker(self, port=8000, certificate=None):
        """Its URL, and the file of all that it is told. A trustme certificate makes it wss://."""
        log, pem = self._folder / f"tracker{port}.log", self._folder / f"tracker{port}.pem"
        if certificate:
            certificate.private_key_and_cert_chain_pem.write_to_path(pem)
        with (HERE / "tracker.mjs").open() as script, log.open("w") as output:
            call = "node", "--input-type=module", "-", HUB, port, pem if certificate else ""
            self.hub.start(*call, stdin=script, stdout=output, cwd=Path(sys.prefix) / "node")
        eventually(lambda: "listening" in log.read_text())
        return f"{'wss' if certificate else 'ws'}://{HUB}:{port}", log

    def coturn(self):
        folder = self._folder
        self.hub.start(
            *(
                "turnserver",
                "-n",
                "--no-cli",
                "--no-tls",
                "--no-dtls",
                "--no-tcp",
                "--lt-cred-mech",
            ),
            *(f"--listening-ip={HUB}", f"--relay-ip={HUB}", "--realm=fliperama.test"),
            *(f"--user={TURN_USER}:{TURN_CRED}", f"--userdb={folder}/turn.db"),
            *(f"--pidfile={folder}/turn.pid", "--log-file=stdout"),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        eventually(lambda: ":0D96 " in Path(f"/proc/{self.hub.pid}/net/udp").read_text())

    def _empty(self):
        return Machine(self, *self.hub.prefix, "unshare", "-n")

    def _bad_cable(self, port, edge, delay, loss):
        middle = self._empty()
        self.hub.cable(port, middle, "near")
        middle.cable("far", edge, "wan")
        call = sys.executable, HERE / "relay.py", "near", "far", delay, loss
        self._relays.append(relay := middle.start(*call, stdout=subprocess.PIPE))
        assert relay.stdout.readline()
