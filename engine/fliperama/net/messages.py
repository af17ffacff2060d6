"""Messages as frozen dataclasses, and those that every room exchanges."""

import unicodedata
from dataclasses import asdict, dataclass, field, fields
from typing import Any

import dacite
import msgpack

from fliperama.net.codes import parse_code
from fliperama.net.problems import Problem, ProtocolError

VERSION = 1
MESSAGE, STREAM = b"M", b"S"
"""A packet's first byte. A stream packet holds the game's own bytes, and may be lost."""
HOLD_SECONDS = 30.0
"""How long a room keeps the seat of a guest whose connection dropped."""
NAME_LENGTH = 14
"""The most characters in a player's name."""
TOKEN_LENGTH = 32

_STRICT = dacite.Config(strict=True, cast=[tuple])


def plain_name(text: str) -> str:
    """Clean a player's name: one short line, with no control or direction marks."""
    words = " ".join(unicodedata.normalize("NFC", text[: 8 * NAME_LENGTH]).split())
    return "".join(filter(str.isprintable, words))[:NAME_LENGTH].strip()


def require(condition: object, what: str) -> None:
    """Raise `ProtocolError`, naming `what` is wrong, unless a peer's data meets the condition."""
    if not condition:
        raise ProtocolError(what)


class Codec:
    """Decodes packets into messages of the given dataclasses.

    A message is msgpack: its class's name, and its fields. The class checks their values.
    """

    def __init__(self, *kinds: type) -> None:
        self._kinds: dict[str, tuple[type, dict[str, str]]] = {}
        for kind in kinds:
            if kind.__name__ in self._kinds:
                raise ValueError(f"two message classes are named {kind.__name__}")
            self._kinds[kind.__name__] = kind, {key: name for name, key in _wire_keys(kind).items()}

    def decode(self, packet: bytes) -> object:
        try:
            require(packet[:1] == MESSAGE, "not a message")
            name, sent = msgpack.unpackb(packet[1:])
            require(isinstance(sent, dict), "fields without names")
            kind, names = self._kinds[name]
            return dacite.from_dict(kind, {names[key]: sent[key] for key in sent}, _STRICT)
        except Exception as error:  # msgpack, dacite and validators raise many kinds on bad data
            raise ProtocolError(f"a malformed message: {error!r:.200}") from error


def encode(message: Any) -> bytes:
    """A dataclass message as a packet."""
    keys = _wire_keys(type(message))
    sent = {keys[name]: value for name, value in asdict(message).items()}
    return MESSAGE + msgpack.packb((type(message).__name__, sent))


def _wire_keys(kind: type) -> dict[str, str]:
    """Each field's key in a packet: its name, unless its metadata gives a `wire_key`."""
    return {each.name: each.metadata.get("wire_key", each.name) for each in fields(kind)}


@dataclass(frozen=True)
class Challenge:
    """The host's first message. Its form never changes, so any version can report a mismatch."""

    version: str = field(metadata={"wire_key": "dialect"})
    nonce: bytes


@dataclass(frozen=True)
class Hello:
    """The guest's answer to a `Challenge`."""

    version: str = field(metadata={"wire_key": "dialect"})
    proof: bytes
    """An HMAC of the nonce under the room code. Empty if the guest has only an address."""
    name: str
    token: str = field(repr=False)
    """From an earlier `Welcome`, or empty."""
    returning: bool
    """The guest is reconnecting: if its token's seat is gone, refuse it a new one."""


@dataclass(frozen=True)
class Welcome:
    """The host admits a guest, and gives it a token with which to reclaim its seat."""

    seat: int
    token: str = field(repr=False)
    code: str = field(repr=False)

    def __post_init__(self) -> None:
        require(self.seat > 0 and parse_code(self.code) == self.code, "a seat or a code")
        require(len(self.token) == TOKEN_LENGTH and self.token.isalnum(), "a token")


@dataclass(frozen=True)
class Dismissal:
    """The host refuses or removes a guest, and says why."""

    problem: Problem


@dataclass(frozen=True)
class Goodbye:
    """A guest leaves for good."""


@dataclass(frozen=True)
class Listing:
    """An open room's entry in the list of rooms."""

    code: str
    name: str
    mode: str
    players: int
    seats: int
    playing: bool

    def __post_init__(self) -> None:
        require(parse_code(self.code) == self.code, "a code")
        require(self.name == plain_name(self.name) and len(self.mode) <= NAME_LENGTH, "a name")
        require(1 <= self.players <= self.seats < 100, "a number of players")
