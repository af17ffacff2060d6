"""Messages as frozen dataclasses, and those that every room exchanges."""

import unicodedata
from dataclasses import asdict, dataclass
from typing import Any

import dacite
import msgpack

from fliperama.net.codes import parse_code
from fliperama.net.problems import Problem, ProtocolError

VERSION = 1
MESSAGE, STREAM = b"M", b"S"
"""What a packet starts with. A stream's packets are the title's own, and may be lost."""
HOLD_SECONDS = 30.0
NAME_LENGTH = 14
TOKEN_LENGTH = 32

_STRICT = dacite.Config(strict=True, cast=[tuple])


def plain_name(text: str) -> str:
    """One short line, with no control or direction marks."""
    words = " ".join(unicodedata.normalize("NFC", text[: 8 * NAME_LENGTH]).split())
    return "".join(filter(str.isprintable, words))[:NAME_LENGTH].strip()


def require(condition: object, what: str) -> None:
    if not condition:
        raise ProtocolError(what)


class Codec:
    """A message is msgpack: its class's name, and its fields. The class checks their values."""

    def __init__(self, *kinds: type) -> None:
        self._kinds = {kind.__name__: kind for kind in kinds}

    def decode(self, packet: bytes) -> object:
        try:
            require(packet[:1] == MESSAGE, "not a message")
            name, fields = msgpack.unpackb(packet[1:])
            require(isinstance(fields, dict), "fields without names")
            return dacite.from_dict(self._kinds[name], fields, _STRICT)
        except Exception as error:  # msgpack, dacite and validators raise many kinds on bad data
            raise ProtocolError(f"a malformed message: {error!r:.200}") from error


def encode(message: Any) -> bytes:
    return MESSAGE + msgpack.packb((type(message).__name__, asdict(message)))


@dataclass(frozen=True)
class Challenge:
    """The host's first word. Its form never changes, so that any version can name a mismatch."""

    dialect: str
    nonce: bytes


@dataclass(frozen=True)
class Hello:
    dialect: str
    proof: bytes
    """Of the code. Empty from one who has only the address."""
    name: str
    token: str
    """From an earlier `Welcome`, or empty."""
    returning: bool
    """It wants its old seat or none."""


@dataclass(frozen=True)
class Welcome:
    seat: int
    token: str
    code: str

    def __post_init__(self) -> None:
        require(self.seat > 0 and parse_code(self.code) == self.code, "a seat or a code")
        require(len(self.token) == TOKEN_LENGTH and self.token.isalnum(), "a token")


@dataclass(frozen=True)
class Dismissal:
    problem: Problem


@dataclass(frozen=True)
class Goodbye:
    pass


@dataclass(frozen=True)
class Listing:
    """What an open room tells anyone who asks."""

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
