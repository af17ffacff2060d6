"""A room's listening socket, on the loopback."""

from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from fliperama.net.addresses import Address, Destination, Servers
from fliperama.net.link import FROM_GUEST
from fliperama.net.problems import NetError
from fliperama.net.transports.cipher import RoomCipher
from fliperama.net.transports.network import Network
from tests.engine.net.namespaces import PATIENCE, eventually


@pytest.fixture
def network():
    with closing(Network("test", Servers((), ""))) as made:
        yield made


@pytest.fixture
def listener(network):
    return network.open_at(Address("127.0.0.1", 0))


def test_a_link_carries_both_ways_and_its_last_words_outlive_it(network, listener, monkeypatch):
    monkeypatch.setenv("ws_proxy", "http://127.0.0.1:9")
    near = network.dial(Destination(address=listener.addresses[0])).result(PATIENCE)
    far = eventually(lambda: listener.arrivals).popleft()
    near.send(b"Mhello")
    assert eventually(far.take) == [b"Mhello"]
    eventually(lambda: near.round_trip and far.round_trip)
    far.send(b"Mbye")
    far.close()
    eventually(lambda: near.closed)
    assert near.take() == [b"Mbye"]


@pytest.mark.parametrize(
    "packets", [[bytes(FROM_GUEST.size + 1)], ["text"], [b"?"], [b"M"] * 20_000]
)
def test_a_peer_past_the_limits_is_cut_off(listener, packets):
    with (
        connect(f"ws://{listener.addresses[0]}", proxy=None) as socket,
        pytest.raises(ConnectionClosed),
    ):
        for packet in packets:
            socket.send(packet)
        while True:
            socket.recv(PATIENCE)
    eventually(lambda: listener.arrivals[0].over_limit)


def test_a_web_page_cannot_call(listener):
    with pytest.raises(InvalidStatus):
        connect(
            f"ws://{listener.addresses[0]}", origin="https://example.org", proxy=None
        ).__enter__()
    assert not listener.arrivals


def test_a_port_in_use_is_reported(network, listener):
    with pytest.raises(NetError, match="cannot_listen"):
        network.open_at(listener.addresses[0])


def test_a_seal_opens_only_with_its_code_and_in_its_context():
    cipher, other = RoomCipher("test", "7K2MQ9XD4B"), RoomCipher("test", "7K2MQ9XD4C")
    encrypted = cipher.encrypt("segredo", "offer")
    assert cipher.decrypt(encrypted, "offer") == "segredo"
    assert {
        other.decrypt(encrypted, "offer"),
        cipher.decrypt(encrypted, "x"),
        cipher.decrypt("é!", "offer"),
    } == {None}
    assert len(cipher.info_hash) == 20 and cipher.info_hash != other.info_hash
