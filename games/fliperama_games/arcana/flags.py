"""Arcana's flags, and readers for their values."""

from fliperama.app.flags import Flag, one_of, whole_number
from fliperama.net.addresses import (
    Address,
    parse_address,
    parse_stun,
    parse_target,
    parse_trackers,
    parse_turn,
)
from fliperama_games.arcana.rules.balance import MAX_PLAYERS
from fliperama_games.arcana.rules.content import GUARDIANS, MODES, REALMS

METAS = ("none", "max")

parse_mode = one_of("mode", MODES)
parse_meta = one_of("meta", METAS)
parse_boss = one_of("boss", GUARDIANS)
parse_realm = whole_number(1, len(REALMS))
parse_players = whole_number(1, MAX_PLAYERS)


def parse_host(text: str) -> Address | bool:
    """A URL spells the bare flag `host=1`. A port alone listens on every interface."""
    if (plain := text.strip()) in ("", "0", "1"):
        return plain != "0"
    port = plain.removeprefix(":")
    return parse_address(f"0.0.0.0:{port}" if port.isdigit() else text)


_START_FLAGS = (
    Flag(("fase", "level"), "start at this realm, with a typical build", parse_realm, None, "N"),
    Flag(("chefao", "boss"), f"start at {', '.join(GUARDIANS)}", parse_boss, None, "NAME"),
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
    Flag(("join",), "enter a room", parse_target, None, "CODE|ADDR:PORT"),
    Flag(
        ("players",), "start once N are in: in the room, or at this screen", parse_players, 0, "N"
    ),
    Flag(
        ("tracker",),
        "meet through this WebTorrent tracker, or none; may be repeated",
        parse_trackers,
        None,
        "URL",
        repeated=True,
    ),
    Flag(("stun",), "use this STUN server, or none", parse_stun, None, "URL"),
    Flag(("turn",), "relay through this TURN server where need be", parse_turn, None, "URL"),
    Flag(("turn-user", "turnUser"), "the TURN server's user", str, None, "U"),
    Flag(("turn-cred", "turnCred"), "the TURN server's password", str, None, "C"),
)
SIM_FLAGS = (
    Flag(("mode",), "the mode (default: quick)", parse_mode, "quick", "|".join(MODES)),
    Flag(("players",), "how many bots play together (default: 1)", parse_players, 1, "N"),
    Flag(("meta",), "the permanent upgrades held (default: none)", parse_meta, "none", "none|max"),
    Flag.switch(("mare",), "the huge horde"),
    *_START_FLAGS,
)
