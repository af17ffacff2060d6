"""The replay file: a magic line, a format byte, one zlib-compressed msgpack map, and a last line.

The last line names the release that wrote it. It lies outside the map, where 0.1.0 would refuse an
unknown key, and every later format must end with it too, so that this release can name that one.
"""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, cast

import dacite
import msgpack

from fliperama.assets import version
from fliperama.errors import UserError
from fliperama.files import replace_file
from fliperama.runs.command_columns import STRICT, CommandPacker, Commands, from_columns, packed_map
from fliperama.runs.replay import Replay, Result
from fliperama.sim.clock import TICK_RATE
from fliperama.sim.rules import Rules, Setup
from fliperama.sim.statehash import PART_DIGEST_SIZE

MAGIC = b"FLIPERAMA REPLAY\n"
FORMAT = 1
MAX_BYTES = 32 * 1024 * 1024
"""The limit for the file and for its unpacked content."""

_LAST_LINE = re.compile(rb"\nFliperama (\d[\w.+!-]{0,40})\n\Z")
_UNSIGNED_RELEASE = "0.1.0"  # the only one that wrote no last line


@dataclass(eq=False)
class OtherRulesError(UserError):
    """The replay is sound, but these rules would not play it the same."""

    path: Path
    title: str
    result: Result
    reason: str
    release: str
    """The version of Fliperama that recorded it."""
    needs_its_build: bool = False
    """Whether that release plays it only on the system that recorded it."""

    def __str__(self) -> str:
        where = " on the system that recorded it" if self.needs_its_build else ""
        return (
            f"{self.path} cannot be re-simulated: {self.reason}. "
            f"Fliperama {self.release} can play it{where}"
        )


@dataclass(frozen=True)
class _Header:
    """What shows a stored result. It is read leniently: a newer release may add keys."""

    title: str
    rules_version: int
    result: Result


@dataclass(frozen=True)
class _Content:
    title: str
    rules_version: int
    setup: dict[str, Any]
    commands: Any
    """As `command_columns` lays them out."""
    hashes: dict[str, bytes]
    """For each part, its digests end to end: one that seldom changes then packs to nothing."""
    final_hashes: dict[str, bytes]
    result: Result


class ReplayEncoder:
    """Makes the file of a match that may still be growing."""

    def __init__(self, rules: Rules[Any], setup: Setup) -> None:
        self._start = {
            "title": rules.title,
            "rules_version": rules.version,
            "setup": asdict(cast(Any, setup)),
        }
        self._commands = CommandPacker()
        self._hashes: dict[str, bytearray] = defaultdict(bytearray)
        self._last_line = f"\nFliperama {version()}\n".encode()

    def extend(self, commands: Commands, hashes: Iterable[Mapping[str, bytes]]) -> None:
        """Add what has been played since the last call."""
        self._commands.extend(commands)
        for second in hashes:
            for part, digest in second.items():
                self._hashes[part] += digest

    def encode(self, final_hashes: dict[str, bytes], result: Result) -> bytes:
        rest = {"hashes": self._hashes, "final_hashes": final_hashes, "result": result}
        values = {
            key: msgpack.packb(value, default=asdict) for key, value in (self._start | rest).items()
        }
        packed = packed_map(values | {"commands": self._commands.packed()})
        if len(packed) > MAX_BYTES:  # it could not be read, so a recording's last file must stay
            raise UserError(f"the match is past the replay size limit of {MAX_BYTES // 2**20} MB")
        return MAGIC + bytes([FORMAT]) + zlib.compress(packed) + self._last_line


def encode_replay(replay: Replay) -> bytes:
    encoder = ReplayEncoder(replay.rules, replay.setup)
    encoder.extend(replay.commands, replay.hashes)
    return encoder.encode(replay.final_hashes, replay.result)


def save_replay(replay: Replay, path: Path) -> None:
    replace_file(path, encode_replay(replay))


def load_replay(path: Path, known_rules: Mapping[str, Rules[Any]]) -> Replay:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    signed = _signature(data)
    release = signed or _UNSIGNED_RELEASE
    try:
        unpacked = msgpack.unpackb(_unzip(path, data))
        rules = _rules_for(path, dacite.from_dict(_Header, unpacked), known_rules, release)
        replay = _decode(dacite.from_dict(_Content, unpacked, STRICT), rules)
    except (
        zlib.error,
        dacite.DaciteError,
        ValueError,
        TypeError,
        AttributeError,
        KeyError,
    ) as error:
        other = signed not in (None, version())
        hint = f". Fliperama {signed} recorded it, and may play it" if other else ""
        raise UserError(f"{path} is a damaged replay: {error}{hint}") from error
    return replace(replay, release=release)


def _signature(data: bytes) -> str | None:
    found = _LAST_LINE.search(data[-64:])
    return found[1].decode() if found else None


def _unzip(path: Path, data: bytes) -> bytes:
    if not data:
        raise UserError(f"{path} is empty, not a replay")
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise UserError(f"{path} is not a Fliperama replay")
    if len(data) > len(MAGIC) and (found := data[len(MAGIC)]) != FORMAT:
        writer = f"Fliperama {signed}" if (signed := _signature(data)) else "a newer Fliperama"
        raise UserError(
            f"{path} has replay format {found}, and this version reads format {FORMAT}: "
            f"{writer} can play it"
        )
    unzipper = zlib.decompressobj()
    packed = unzipper.decompress(data[len(MAGIC) + 1 :], MAX_BYTES + 1)
    if max(len(data), len(packed)) > MAX_BYTES:
        raise UserError(f"{path} is past the replay size limit of {MAX_BYTES // 2**20} MB")
    if not unzipper.eof:
        raise UserError(f"{path} is a truncated replay: it ends before its data does")
    return packed


def _rules_for(
    path: Path, header: _Header, known: Mapping[str, Rules[Any]], release: str
) -> Rules[Any]:
    if header.title not in known:
        raise UserError(
            f"{path} is a replay of {header.title!r}, recorded with Fliperama {release}; "
            f"known: {', '.join(known)}"
        )
    rules = known[header.title]
    if header.rules_version != rules.version:
        reason = (
            f"it was recorded under version {header.rules_version} of {rules.title}'s rules, "
            f"and this is version {rules.version}"
        )
        raise OtherRulesError(path, header.title, header.result, reason, release)
    return rules


def _decode(content: _Content, rules: Rules[Any]) -> Replay:
    ticks, size = content.result.ticks, PART_DIGEST_SIZE
    length = max(map(len, content.hashes.values()), default=0)
    hashes = [
        {part: digests[start : start + size] for part, digests in content.hashes.items()}
        for start in range(0, length, size)
    ]
    whole_ticks = ticks if content.final_hashes else ticks - 1
    if whole_ticks < 0 or len(hashes) not in (0, whole_ticks // TICK_RATE + 1):
        raise ValueError(f"{len(hashes)} hashes do not fit {ticks} ticks")
    return Replay(
        rules=rules,
        setup=dacite.from_dict(rules.setup_type, content.setup, STRICT),
        commands=from_columns(content.commands, rules.command_types, ticks),
        hashes=hashes,
        final_hashes=content.final_hashes,
        result=content.result,
    )
