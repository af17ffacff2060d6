"""The replay file: a magic line, a format byte, and one zlib-compressed msgpack map."""

import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, cast

import dacite
import msgpack

from engine.errors import UserError
from engine.files import replace_file
from engine.runs.replay import Replay, Result
from engine.sim.clock import TICK_RATE
from engine.sim.rules import Rules

MAGIC = b"FLIPERAMA REPLAY\n"
FORMAT = 1
MAX_BYTES = 32 * 1024 * 1024
"""The limit for the file and for its unpacked content."""

_STRICT = dacite.Config(strict=True, cast=[tuple])


@dataclass(frozen=True)
class _Content:
    title: str
    rules_version: int
    setup: dict[str, Any]
    commands: list[list[Any]]
    """Rows of tick, the command's class name, and its fields."""
    hashes: list[dict[str, bytes]]
    final_hashes: dict[str, bytes]
    result: Result


def save_replay(replay: Replay, path: Path) -> None:
    content = _Content(
        title=replay.rules.title,
        rules_version=replay.rules.version,
        setup=asdict(cast(Any, replay.setup)),
        commands=[
            [tick, type(command).__name__, asdict(cast(Any, command))]
            for tick, commands in replay.commands.items()
            for command in commands
        ],
        hashes=replay.hashes,
        final_hashes=replay.final_hashes,
        result=replay.result,
    )
    replace_file(path, MAGIC + bytes([FORMAT]) + zlib.compress(msgpack.packb(asdict(content))))


def load_replay(path: Path, known_rules: Mapping[str, Rules[Any]]) -> Replay:
    try:
        with path.open("rb") as file:
            packed = _unzip(path, file.read(MAX_BYTES + 1))
        content = dacite.from_dict(_Content, msgpack.unpackb(packed), _STRICT)
        return _decode(content, _rules_for(path, content, known_rules))
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    except (zlib.error, dacite.DaciteError, ValueError, TypeError, AttributeError) as error:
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
        raise UserError(
            f"{path} was recorded under version {content.rules_version} of {rules.title}'s rules, "
            f"and this is version {rules.version}. Its stored result: {content.result.summary}"
        )
    return rules


def _decode(content: _Content, rules: Rules[Any]) -> Replay:
    ticks = content.result.ticks
    if ticks < 0 or len(content.hashes) != ticks // TICK_RATE + 1:
        raise ValueError(f"{len(content.hashes)} hashes do not fit {ticks} ticks")
    kinds = {kind.__name__: kind for kind in rules.command_types}
    commands: dict[int, tuple[object, ...]] = {}
    for tick, name, fields in content.commands:
        if name not in kinds or not 0 <= tick < ticks:
            raise ValueError(f"command {name!r} at tick {tick} does not belong to it")
        commands[tick] = (*commands.get(tick, ()), dacite.from_dict(kinds[name], fields, _STRICT))
    return Replay(
        rules=rules,
        setup=dacite.from_dict(rules.setup_type, content.setup, _STRICT),
        commands=commands,
        hashes=content.hashes,
        final_hashes=content.final_hashes,
        result=content.result,
    )
