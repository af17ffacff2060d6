"""Arcana's flags, and readers for their values."""

from fliperama.app import Flag
from fliperama.net import Address, Destination, Servers
from fliperama.sim import MAX_SEED
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.content import GUARDIANS, MODES, REALMS


def parse_host(text: str) -> Address | bool:
    """A URL spells the bare flag `host=1`. A port alone listens on every interface."""
    if (plain := text.strip()) in ("", "0", "1"):
        return plain != "0"
    port = plain.removeprefix(":")
    return Address.parse(f"0.0.0.0:{port}" if port.isdigit() else text)


def parse_password(text: str) -> str:
    """Once `Servers` has held a password, no crash report shows it."""
    return Servers(turn_cred=text).turn_cred


_START_FLAGS = (
    Flag.level(len(REALMS), "start at this realm, with a typical build"),
    Flag.choice(("chefao", "boss"), f"start at {', '.join(GUARDIANS)}", GUARDIANS),
)
PLAY_FLAGS = (
    *_START_FLAGS,
    Flag(
        ("host",),
        "open a room with a code; or, given an address, listen there and contact nothing else",
        parse_host,
        False,
        "ADDR:PORT",
        bare=True,
    ),
    Flag(("join",), "enter a room", Destination.parse, None, "CODE|ADDR:PORT"),
    Flag.integer(
        ("players",), "start once N are in the room, or at this screen", 1, MAX_PLAYERS, 0
    ),
    Flag(
        ("tracker",),
        "meet through this WebTorrent tracker, or none; may be repeated",
        Servers.parse_trackers,
        None,
        "URL",
        repeated=True,
    ),
    Flag(("stun",), "use this STUN server, or none", Servers.parse_stun, None, "URL"),
    Flag(
        ("turn",), "relay through this TURN server where need be", Servers.parse_turn, None, "URL"
    ),
    Flag(("turn-user", "turnUser"), "the TURN server's user", str, None, "U"),
    Flag(("turn-cred", "turnCred"), "the TURN server's password", parse_password, None, "C"),
)
SIM_FLAGS = (
    Flag.choice(("mode",), "the mode (default: quick)", MODES, "quick"),
    Flag.integer(("players",), "how many bots play together (default: 1)", 1, MAX_PLAYERS, 1),
    Flag.choice(("meta",), "the permanent upgrades held (default: none)", ("none", "max"), "none"),
    Flag.switch(("mare",), "the huge horde"),
    *_START_FLAGS,
)
NETBENCH_FLAGS = (
    Flag.integer(("seed",), "default: 1", 0, MAX_SEED, 1),
    Flag.integer(("seconds",), "how long they play (default: 60)", 5, 60, 60),
    Flag.integer(("ping",), "the round trip in milliseconds (default: 150)", 0, 1000, 150),
    Flag.integer(("loss",), "the percentage of datagrams lost (default: 5)", 0, 20, 5),
    Flag.integer(("fase",), "the realm, with its typical builds (default: 6)", 1, len(REALMS), 6),
    Flag.switch(("json",), "print one JSON object"),
)
