from dataclasses import make_dataclass

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fliperama.net.client import Client
from fliperama.net.messages import Challenge, Codec, Hello, Listing, Welcome, encode
from fliperama.net.problems import ProtocolError
from fliperama.net.room import Room
from fliperama.net.simulated import SimulatedDialer, SimulatedNetwork

CODE = "7K2MQ9XD4B"


class Seats:
    """A handler for both ends."""

    def __init__(self):
        self.taken = []

    def on_join(self, member):
        self.taken.append(member.seat)

    def on_welcome(self, seat):
        self.taken.append(seat)


@settings(max_examples=200)
@given(st.binary(max_size=60))
def test_noise_is_refused(noise):
    with pytest.raises(ProtocolError):
        Codec(Hello, Welcome, Listing).decode(b"M" + noise)


@pytest.mark.parametrize(
    "wrong", [{"code": "x"}, {"name": "a\nb"}, {"players": 9}, {"players": "1"}, {"extra": 1}]
)
def test_a_message_is_checked_for_shape_and_value(wrong):
    listing, codec = Listing(CODE, "Ana", "quick", 1, 4, False), Codec(Listing)
    assert codec.decode(encode(listing)) == listing
    with pytest.raises(ProtocolError):
        codec.decode(b"M" + msgpack.packb(("Listing", vars(listing) | wrong)))


def test_a_field_travels_only_under_its_wire_key():
    challenge, codec = Challenge("1 test", b"nonce"), Codec(Challenge)
    assert list(msgpack.unpackb(encode(challenge)[1:])[1]) == ["dialect", "nonce"]
    assert codec.decode(encode(challenge)) == challenge
    with pytest.raises(ProtocolError):
        codec.decode(b"M" + msgpack.packb(("Challenge", vars(challenge))))


def test_a_message_class_cannot_shadow_another():
    with pytest.raises(ValueError, match="two message classes are named Welcome"):
        Codec(Welcome, make_dataclass("Welcome", []))


def test_a_room_and_a_client_take_a_code_as_it_is_shown_or_typed():
    network, seats = SimulatedNetwork(), Seats()
    room = Room(seats, "1", (), code="7K2MQ-9XD4B", seats=2, closed=True, clock=network.clock)
    dialer = SimulatedDialer(network, room.answer)
    client = Client(seats, "1", (), dialer, name="Ana", code="7k2mq 9xd4b", clock=network.clock)
    for _ in range(5):
        network.wait(0.01)
        client.poll()
        room.poll()
    assert (seats.taken, client.code) == ([1, 1], CODE)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: Room(Seats(), "1", (), code="abc", seats=2, closed=True), "not a room code"),
        (lambda: Room(Seats(), "1", (), code=CODE, seats=0, closed=True), "too few"),
        (lambda: SimulatedNetwork(loss=5), "probability"),
        (lambda: SimulatedNetwork(round_trip=-1), "round trip"),
        (lambda: SimulatedNetwork().wait(-1), "cannot wait"),
    ],
)
def test_a_mistake_is_refused(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake()
