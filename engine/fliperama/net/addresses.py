"""Addresses of rooms and of the servers that introduce peers, parsed as people type them."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from fliperama.errors import HIDDEN, keep_secret
from fliperama.net.codes import parse_code, spell_code

DEFAULT_PORT = 47470
MOST_TRACKERS = 8

_HOST = re.compile(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[0-9a-f.]*:[0-9a-f:.]+", re.ASCII)


@dataclass(frozen=True)
class Address:
    """A host name or IP address, and a port."""

    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @staticmethod
    def parse(text: str, default_port: int = DEFAULT_PORT) -> "Address":
        """Read `host` or `host:port`. Raises `ValueError` for anything else."""
        plain = re.sub(r"(?i)^ws://|/$", "", re.sub(r"\s*:\s*", ":", text.strip()))
        with suppress(ValueError):
            parts = urlsplit(f"//{plain}")
            whole = parts.netloc == plain and parts.username is None and len(plain) < 260
            if whole and _HOST.fullmatch(parts.hostname or "") and parts.port != 0:
                return Address(parts.hostname or "", parts.port or default_port)
        raise ValueError(f"{_quoted(text)} is not an address, like 192.168.0.12:{DEFAULT_PORT}")


@dataclass(frozen=True)
class Destination:
    """The room to join: by code, by address, or by both for a closed room at a known address."""

    code: str = field(default="", repr=False)
    address: Address | None = None

    def __str__(self) -> str:
        return str(self.address) if self.address else spell_code(self.code)

    @staticmethod
    def parse(text: str) -> "Destination":
        """Read a room code or an address. Raises `ValueError` for anything else."""
        if re.search(r"[.:]", text) or text.strip().lower() == "localhost":
            return Destination(address=Address.parse(text))
        return Destination(parse_code(text))


@dataclass(frozen=True)
class Servers:
    """The outside servers for internet play: WebTorrent trackers, STUN and TURN.

    An empty value turns that kind off.
    """

    trackers: tuple[str, ...] = (
        "wss://tracker.openwebtorrent.com",
        "wss://tracker.webtorrent.dev",
        "wss://tracker.btorrent.xyz",
    )
    stun: str = "stun:stun.l.google.com:19302"
    turn: str = ""
    turn_user: str = ""
    turn_cred: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        keep_secret(self.turn_cred)

    @staticmethod
    def parse_trackers(text: str) -> tuple[str, ...]:
        """Read tracker URLs separated by commas or spaces, or "none". Raises `ValueError`."""
        words = [] if _is_none(text) else text.replace(",", " ").split()
        if len(words) > MOST_TRACKERS:
            raise ValueError(f"at most {MOST_TRACKERS} trackers can be used")
        return tuple(dict.fromkeys(map(_parse_tracker, words)))

    @staticmethod
    def parse_stun(text: str) -> str:
        """Read a STUN server's URL. Empty or "none" gives "". Raises `ValueError`."""
        if _is_none(text):
            return ""
        with suppress(ValueError):
            return f"stun:{Address.parse(re.sub(r'(?i)^stun:(//)?', '', text.strip()), 3478)}"
        raise ValueError(f"{_quoted(text)} is not a STUN server, like stun:example.org:3478")

    @staticmethod
    def parse_turn(text: str) -> str:
        """Read a TURN server's URL. Empty or "none" gives "". Raises `ValueError`."""
        if _is_none(text):
            return ""
        found = re.fullmatch(
            r"(?:(turns?):(?://)?)?(.*?)(\?transport=(?:udp|tcp))?", text.lower().strip()
        )
        with suppress(ValueError):
            if found:
                address = Address.parse(found[2], 5349 if found[1] == "turns" else 3478)
                return f"{found[1] or 'turn'}:{address}{found[3] or ''}"
        # The text is not quoted: people write a TURN server's login into its URL in many ways.
        raise ValueError(
            "that is not a TURN server, like turn:example.org:3478. "
            "Its user and password are given apart"
        )


def _parse_tracker(text: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"wss://{text}")
        Address.parse(parts.netloc)
        if parts.scheme in ("ws", "wss") and not parts.fragment:
            return parts.geturl()
    raise ValueError(f"{_quoted(text)} is not a WebTorrent tracker, like wss://example.org")


def _quoted(text: str) -> str:
    """For a message: without any login that comes before an `@`."""
    return repr(re.sub(r"(?s).*@", f"{HIDDEN}@", text))


def _is_none(text: str) -> bool:
    return text.strip().lower() in ("", "none")
