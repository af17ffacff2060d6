"""The handshake, byte for byte: two copies with one protocol version must play together."""

import secrets
from concurrent.futures import Future

from fliperama.net.simulated import SimulatedNetwork
from fliperama_games.arcana.online.guest import Guest
from fliperama_games.arcana.online.host import Host
from fliperama_games.arcana.online.protocol import PROTOCOL_VERSION
from fliperama_games.arcana.rules.commands import Loadout

CODE = "7K2MQ9XD4B"
ANA = b"\x85\xa4seat\x00\xa4name\xa3Ana\xa4hero\xa4blue\xa7present\xc3\xa4ping\x00"
BIA = b"\x85\xa4seat\x01\xa4name\xa3Bia\xa4hero\xa3red\xa7present\xc3\xa4ping\x00"
WAITING = b"\xa5terms\x82\xa4mode\xa5quick\xa6curses\x90\xa5phase\xa7waiting\xa6closed\xc3"
FROM_HOST = [
    b"M\x92\xa9Challenge\x82\xa7dialect\xb51 arcana 2 2 a8b12653"
    b"\xa5nonce\xc4\x10\x00\x01\x02\x03\x04\x05\x06\x07\x08\t\n\x0b\x0c\r\x0e\x0f",
    b"M\x92\xa7Welcome\x83\xa4seat\x01"
    b"\xa5token\xd9 abababababababababababababababab\xa4code\xaa7K2MQ9XD4B",
    b"M\x92\xa5Lobby\x84\xa7players\x91" + ANA + WAITING,
    b"M\x92\xa5Lobby\x84\xa7players\x92" + ANA + BIA + WAITING,
]
FROM_GUEST = [
    b"M\x92\xa5Hello\x85\xa7dialect\xb51 arcana 2 2 a8b12653\xa5proof\xc4 "
    b"\x9e\x14\xe7\x83\x15\xe0(VCA\x9e;\xe5[\xf5O&\xf0\xeb\x927\x0f\r1\xc4\x9f\x9c\x12;\xd0\x10V"
    b"\xa4name\xa3Bia\xa5token\xa0\xa9returning\xc2",
    b"M\x92\xa4Wish\x82\xa7loadout\x86\xa4hero\xa4blue\xa8upgrades\x80\xa7unlocks\x90"
    b"\xa6weapon\xc0\xacsecond_spell\xc2\xaachallenges\x90\xa5enter\xc3",
]


def exchange(network, party, link, packets):
    """Send `party` these packets one at a time, and return all that it sent."""
    for packet in packets:
        link.send(packet)
        for _ in range(2):
            network.wait(0.01)
            party.poll()
    network.wait(0.01)
    return link.take()


def test_the_protocol_version_is_pinned():
    assert PROTOCOL_VERSION == "arcana 2 2 a8b12653"


def test_a_host_answers_with_the_pinned_bytes(monkeypatch):
    monkeypatch.setattr(secrets, "token_bytes", lambda count: bytes(range(count)))
    monkeypatch.setattr(secrets, "token_hex", lambda count: "ab" * count)
    network = SimulatedNetwork()
    host_end, guest_end = network.connect()
    host = Host(CODE, "Ana", Loadout(), closed=True, clock=network.clock)
    host.room.answer(host_end)
    assert exchange(network, host, guest_end, FROM_GUEST) == FROM_HOST


def test_a_guest_answers_with_the_pinned_bytes():
    network, dialed = SimulatedNetwork(), Future()
    host_end, guest_end = network.connect()
    dialed.set_result(guest_end)
    guest = Guest(lambda: dialed, "Bia", Loadout(), code=CODE, clock=network.clock)
    assert exchange(network, guest, host_end, FROM_HOST) == FROM_GUEST
    assert [player.name for player in guest.lobby.players] == ["Ana", "Bia"]


def test_a_guest_of_the_release_2f3e486_is_told_that_the_versions_differ():
    network = SimulatedNetwork()
    host_end, guest_end = network.connect()
    host = Host(CODE, "Ana", Loadout(), closed=False, clock=network.clock)
    host.room.answer(host_end)
    hello = FROM_GUEST[0].replace(PROTOCOL_VERSION.encode(), b"arcana 1 1 65a93089")
    *_, answer = exchange(network, host, guest_end, [hello])
    assert b"Dismissal" in answer and answer.endswith(b"version")
