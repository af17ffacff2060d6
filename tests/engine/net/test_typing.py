import pytest

from fliperama.net.addresses import (
    DEFAULT_PORT,
    Address,
    Destination,
    Servers,
)
from fliperama.net.codes import new_code, parse_code, spell_code
from fliperama.net.messages import NAME_LENGTH, plain_name


@pytest.mark.parametrize(
    "typed", ["7K2MQ-9X01B", "7k2mq9x01b", " 7k2 mq 9x0 1b\n", "7K2MQ–9XOIB", "7k2mq_9xolb"]
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert Destination.parse(typed) == Destination("7K2MQ9X01B")


def test_new_codes_differ_and_read_back():
    codes = {new_code() for _ in range(50)}
    assert len(codes) == 50
    assert {parse_code(spell_code(code)) for code in codes} == codes


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.0.12:4000", Address("192.168.0.12", 4000)),
        (" 192.168.0.12 : 4000 ", Address("192.168.0.12", 4000)),
        ("192.168.0.12", Address("192.168.0.12", DEFAULT_PORT)),
        ("ws://Casa.local:80/", Address("casa.local", 80)),
        ("localhost", Address("localhost", DEFAULT_PORT)),
        ("[::1]:4000", Address("::1", 4000)),
    ],
)
def test_an_address_is_read_and_spelled_back(typed, address):
    assert (
        Destination.parse(typed) == Destination.parse(str(address)) == Destination(address=address)
    )


@pytest.mark.parametrize(
    "typed",
    ["", "7K2MQ", "7K2MQ-9XD4U", "a:0", "a:70000", "a:b", "a b.c", "me@a.b", "a.b/c", ":80"],
)
def test_what_is_neither_is_refused_with_an_example(typed):
    with pytest.raises(ValueError, match="like"):
        Destination.parse(typed)


def test_servers_are_completed_or_refused():
    assert Servers.parse_trackers("a.org, ws://b.org:8000/announce a.org") == (
        "wss://a.org",
        "ws://b.org:8000/announce",
    )
    assert (Servers.parse_trackers("none"), Servers.parse_stun(" "), Servers.parse_turn("")) == (
        (),
        "",
        "",
    )
    assert (
        Servers.parse_stun("a.org") == Servers.parse_stun("STUN://a.org:3478") == "stun:a.org:3478"
    )
    assert Servers.parse_turn("turns:a.org?transport=tcp") == "turns:a.org:5349?transport=tcp"
    for parse, text in (
        (Servers.parse_trackers, "udp://a.org"),
        (Servers.parse_stun, "a:b"),
        (Servers.parse_turn, "a/b"),
    ):
        with pytest.raises(ValueError, match="like"):
            parse(text)


def test_a_name_is_one_short_line_of_plain_text():
    assert plain_name("  Joa\u0303o\n<b>{0}\x01\u202e ") == "João <b>{0}"
    assert plain_name("x" * 10_000) == "x" * NAME_LENGTH
