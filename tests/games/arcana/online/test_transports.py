"""Real processes, sockets and servers, inside network namespaces."""

import json
from contextlib import closing

import pytest
import trustme

from tests.engine.net.namespaces import HUB, STUN, TURN, TURN_CRED, TURN_USER, Internet
from tests.games.arcana.online.peers import Peer

pytestmark = pytest.mark.slow

CODE, OTHER_CODE = "7K2MQ9XD4B", "0123456789"
RELAYED = {"stun": STUN, "turn": TURN, "turn_user": TURN_USER, "turn_cred": TURN_CRED}


@pytest.fixture
def internet(tmp_path):
    with closing(Internet(tmp_path)) as made:
        yield made


@pytest.fixture
def peer(internet, tmp_path):
    peers = []

    def start(machine, role, servers=None, **options):
        peers.append(Peer(machine, tmp_path / f"{len(peers)}.json", role, servers or {}, options))
        return peers[-1]

    yield start
    for each in peers:
        each.process.kill()
        assert each.process.stderr.read() == ""


def test_a_lan_needs_no_gateway_aiortc_or_tls(internet, peer):
    bare = {"without": ["aiortc", "cryptography", "_ssl", "_ctypes"]}
    servers, shared = {"trackers": [f"wss://{HUB}"]}, internet.machine()
    peer(shared, "host", servers, code=CODE, **bare).wait(bool)
    peer(shared, "host", servers, code=OTHER_CODE, closed=False, **bare).wait(bool)
    peer(internet.machine(), "join", servers, target="7k2mq 9xd4b", **bare).plays()
    browser = peer(internet.machine(), "browse", servers, **bare)
    assert browser.wait(lambda now: now["rooms"])["rooms"] == [OTHER_CODE]


def test_an_open_room_is_listed_through_any_tracker_that_works(internet, peer):
    (first, told), (second, _told) = internet.tracker(8000), internet.tracker(8001)
    internet.coturn()
    dead, frozen = f"ws://{HUB}:9", {"without": ["av", "_ssl"]}
    servers = {"trackers": [dead, first, second], "stun": STUN}
    for code, closed in ((CODE, True), (OTHER_CODE, False)):
        host = peer(
            internet.machine(nat="cone"), "host", servers, code=code, closed=closed, **frozen
        )
        host.wait(lambda now: now["announced"])
    handler = internet.machine(nat="cone")
    browser = peer(handler, "browse", {"trackers": [dead, second]})
    assert browser.wait(lambda now: now["rooms"])["rooms"] == [OTHER_CODE]
    peer(handler, "join", servers | {"trackers": [first, dead]}, target=CODE, **frozen).plays()
    heard = told.read_text()
    assert '"answer"' in heard
    assert not any(secret in heard for secret in (CODE, "candidate", "198.51.100", "10.0."))


def test_a_huge_message_puts_its_sender_out_and_nobody_else(internet, peer):
    internet.coturn()
    servers = {"trackers": [internet.tracker()[0]], "stun": STUN}
    host = peer(internet.machine(), "host", servers, code=CODE)
    host.wait(lambda now: now["announced"])
    home = internet.machine(nat="cone")
    good = peer(home, "join", servers, target=CODE)
    good.plays(1)
    bad = peer(home, "join", servers, target=CODE, shouts=4_000_000)
    assert bad.wait(lambda now: now["problem"])["problem"] == "seat_lost"
    assert good.plays(host.state()["tick"] + 30)["players"] == 2


def test_symmetric_nats_need_turn_and_each_failure_has_its_name(internet, peer):
    tracker, _told = internet.tracker()
    internet.coturn()
    servers = {"trackers": [tracker], "stun": STUN}
    host = peer(internet.machine(nat="symmetric"), "host", servers, code=CODE)
    host.wait(lambda now: now["announced"])
    home = internet.machine(nat="symmetric")
    assert peer(home, "join", servers | RELAYED, target=CODE).plays()["enemies"] > 100
    failing = {
        "nat": (servers, CODE, ()),
        "relay": (servers | RELAYED | {"turn_cred": "wrong"}, CODE, ()),
        "not_found": (servers, OTHER_CODE, ()),
        "tracker": ({"trackers": [f"ws://{HUB}:9"]}, CODE, ()),
        "no_tls": ({"trackers": [f"wss://{HUB}:8000"]}, CODE, ["_ssl"]),
        "no_extra": (servers, CODE, ["aiortc"]),
        "no_answer": (servers, f"{HUB}:9", ()),
    }
    guests = {}
    for problem, (own, target, without) in failing.items():
        guests[problem] = peer(home, "join", own, target=target, without=without)
        guests[problem].wait(bool)  # one start at a time, so that none runs out of time starting
    assert {problem: guest.problem() for problem, guest in guests.items()} == {
        p: p for p in failing
    }


@pytest.mark.parametrize("transport", ["webrtc", "websocket"])
def test_play_goes_on_under_delay_and_loss_and_across_a_cut(internet, peer, transport):
    bad = {"delay": 0.075, "loss": 0.05}
    if transport == "webrtc":
        internet.coturn()
        servers = {"trackers": [internet.tracker()[0]], "stun": STUN}
        host = peer(internet.machine(), "host", servers, code=CODE)
        host.wait(lambda now: now["announced"])
        home = internet.machine(nat="cone", **bad)
        guest = peer(home, "join", servers, target=CODE)
    else:
        address = f"{(machine := internet.machine()).address}:4000"
        host = peer(machine, "host", code=CODE, closed=False, address=address)
        host.wait(bool)
        guest = peer(home := internet.machine(**bad), "join", target=address)
    guest.plays()
    home.run("nft -f -", "table ip cut { chain in { type filter hook input priority 0; drop; }; }")
    cut_at = host.wait(lambda now: "away" in now["heroes"].values())["tick"]
    home.run("nft delete table ip cut")
    back = guest.plays(cut_at + 30)
    # Each peer reports twice a second, so the host's report may be older than the guest's.
    host.wait(lambda now: list(now["heroes"].values()) == ["here", "here"])
    internet.begin_losing()
    state = guest.plays(back["tick"] + 240)
    assert state["ping"] >= 145 and state["kills"] > back["kills"]


def test_many_ipv6_addresses_fit_in_an_announce_and_still_cross_nats(internet, peer):
    tracker, told = internet.tracker()
    internet.coturn()
    servers = {"trackers": [tracker], "stun": STUN}
    homes = [internet.machine(nat=nat) for nat in ("cone", "cone", "symmetric")]
    for number, home in enumerate(homes):
        for n in range(16):
            home.run(f"ip addr add 2001:db8:{number}:{n % 2}:aaaa:bbbb:cccc:{n}/64 dev wan nodad")
    peer(homes[0], "host", servers, code=CODE).wait(lambda now: now["announced"])
    guests = [peer(homes[1], "join", servers, target=CODE)]
    guests.append(peer(homes[2], "join", servers | RELAYED, target=CODE))
    for guest in guests:
        guest.plays()
    messages = told.read_text().splitlines()[1:]
    assert max(map(len, messages)) < 8000
    copies = {len(json.loads(message).get("offers", ())) for message in messages}
    assert min(copies - {0}) >= 3


def test_a_room_is_reached_over_tls_and_a_refused_certificate_is_named(
    internet, peer, tmp_path, monkeypatch
):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    internet.coturn()
    servers = {"trackers": [internet.tracker(8000, authority.issue_cert(HUB))[0]], "stun": STUN}
    host = peer(internet.machine(nat="cone"), "host", servers, code=CODE)
    host.wait(lambda now: now["announced"])
    home = internet.machine(nat="cone")
    peer(home, "join", servers, target=CODE).plays()
    failing = {
        "tls_untrusted": internet.tracker(8001, trustme.CA().issue_cert(HUB))[0],
        "tls_failed": internet.tracker(8002)[0].replace("ws:", "wss:"),
    }
    guests = {
        problem: peer(home, "join", {"trackers": [url]}, target=CODE)
        for problem, url in failing.items()
    }
    assert [guest.problem() for guest in guests.values()] == list(failing)
