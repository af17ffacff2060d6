"""The replay file: a magic line, a format byte, and one zlib-compressed msgpack map."""

import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, cast

import dacite
import msgpack

from fliperama.errors import UserError
from fliperama.files import replace_file
from fliperama.runs.command_columns import STRICT, from_columns, to_columns
from fliperama.runs.replay import Replay, Result
from fliperama.sim.clock import TICK_RATE
from fliperama.sim.rules import Rules
from fliperama.sim.statehash import PART_DIGEST_SIZE

MAGIC = b"FLIPERAMA REPLAY\n"
FORMAT = 1
MAX_BYTES = 32 * 1024 * 1024
"""The limit for the file and for its unpacked content."""


class OtherRulesError(UserError):
    """The replay is sound, but these rules would not play it the same."""

    def __init__(self, path: Path, title: str, result: Result, reason: str) -> None:
        super().__init__(f"{path} cannot be re-simulated: {reason}")
        self.title, self.result, self.reason = title, result, reason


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


def save_replay(replay: Replay, path: Path) -> None:
    parts = replay.hashes[0] if replay.hashes else ()
    content = _Content(
        title=replay.rules.title,
        rules_version=replay.rules.version,
        setup=asdict(cast(Any, replay.setup)),
        commands=to_columns(replay.commands),
        hashes={part: b"".join(second[part] for second in replay.hashes) for part in parts},
        final_hashes=replay.final_hashes,
        result=replay.result,
    )
    packed = msgpack.packb(vars(content), default=asdict)
    replace_file(path, MAGIC + bytes([FORMAT]) + zlib.compress(packed))


def load_replay(path: Path, known_rules: Mapping[str, Rules[Any]]) -> Replay:
    try:
        with path.open("rb") as file:
            packed = _unzip(path, file.read(MAX_BYTES + 1))
        content = dacite.from_dict(_Content, msgpack.unpackb(packed), STRICT)
        return _decode(content, _rules_for(path, content, known_rules))
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    except (
        zlib.error,
        dacite.DaciteError,
        ValueError,
        TypeError,
        AttributeError,
        KeyError,
    ) as error:
        raise UserError(f"{path} is a damaged replay: {error}") from error


def _unzip(path: Path, data: bytes) -> bytes:
    if not data:
        raise UserError(f"{path} is empty, not a replay")
    if not MAGIC.startswith(data[: len(MAGIC)]):
        raise UserError(f"{path} is not a Fliperama replay")
    if len(data) > len(MAGIC) and (found := data[len(MAGIC)]) != FORMAT:
        raise UserError(f"{path} has replay format {found}; this version reads format {FORMAT}")
    unzipper = zlib.decompressobj()
    packed = unzipper.decompress(data[len(MAGIC) + 1 :], MAX_BYTES + 1)
    if max(len(data), len(packed)) > MAX_BYTES:
        raise UserError(f"{path} is past the replay size limit of {MAX_BYTES // 2**20} MB")
    if not unzipper.eof:
        raise UserError(f"{path} is a truncated replay: it ends before its data does")
    return packed


def _rules_for(path: Path, content: _Content, known: Mapping[str, Rules[Any]]) -> Rules[Any]:
    if content.title not in known:
        raise UserError(f"{path} is a replay of {content.title!r}; known: {', '.join(known)}")
    rules = known[content.title]
    if content.rules_version != rules.version:
        reason = (
            f"it was recorded under version {content.rules_version} of {rules.title}'s rules, "
            f"and this is version {rules.version}"
        )
        raise OtherRulesError(path, content.title, content.result, reason)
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
