"""A hash of a whole world. It walks everything, so no field can be forgotten."""

import dataclasses
import enum
import hashlib
import struct
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import numpy as np

PART_DIGEST_SIZE = 4

_SEQUENCES = list, tuple
_pack_float = struct.Struct("<cd").pack


def world_hash(world: object) -> str:
    """A hash of everything in a world, as 16 hex digits.

    It covers the class and field names of each dataclass. Any other class gives `hashed_state()`.
    """
    return _digest(world, 8).hex()


def part_hashes(world: object) -> dict[str, bytes]:
    """A short digest for each of the world's own fields, to tell where two worlds differ."""
    parts = world.hashed_state() if hasattr(world, "hashed_state") else _attributes(world)
    return {name: _digest(part, PART_DIGEST_SIZE) for name, part in parts.items()}


def _digest(value: object, size: int) -> bytes:
    chunks: list[bytes] = []
    _encode([value], chunks.append)
    return hashlib.blake2b(b"".join(chunks), digest_size=size).digest()


def _attributes(instance: Any) -> dict[str, object]:
    kind: Any = type(instance)
    declared = {name: getattr(instance, name) for name in _field_names(kind)}
    return declared | getattr(instance, "__dict__", {})


@lru_cache(maxsize=512)
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(field.name for field in dataclasses.fields(kind))


def _encode(values: Iterable[Any], write: Callable[[bytes], None]) -> None:
    """Bytes that no different values give: each carries its kind and its length."""
    for value in values:
        kind = type(value)  # the commonest kinds are told apart first, which is quicker
        if kind is float:
            write(_pack_float(b"f", value))
        elif kind is str:
            write(f"s{len(value)}:{value}".encode())
        elif kind is int or kind is bool or value is None:
            write(f"i{value};".encode())
        elif isinstance(value, _SEQUENCES):
            write(b"l%d:" % len(value))
            _encode(value, write)
        else:
            _encode_other(value, write)


def _encode_other(value: object, write: Callable[[bytes], None]) -> None:
    match value:
        case np.ndarray() if not value.dtype.hasobject:
            write(f"a{value.dtype.str}{value.shape}".encode())
            write(value.tobytes())
        case np.generic():
            _encode([value.item()], write)
        case enum.Enum():
            _encode([value.name], write)
        case float():
            _encode([float(value)], write)
        case int():
            _encode([int(value)], write)
        case str():
            _encode([str(value)], write)
        case bytes():
            write(b"b%d:%b" % (len(value), value))
        case dict():
            _encode([list(value.items())], write)
        case _ if hasattr(value, "hashed_state"):
            _encode([value.hashed_state()], write)
        case _ if dataclasses.is_dataclass(value):
            _encode([(type(value).__name__, list(_attributes(value).items()))], write)
        case _:
            # Sets among them: their order changes from one process to the next.
            raise TypeError(f"a world cannot hold a {type(value).__name__}: it has no stable hash")
