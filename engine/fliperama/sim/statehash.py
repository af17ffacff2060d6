"""A hash of a whole world. It walks everything, so no field can be forgotten."""

import dataclasses
import enum
import hashlib
import struct
from collections.abc import Iterator
from typing import Any

import numpy as np

PART_DIGEST_SIZE = 4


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
    return hashlib.blake2b(b"".join(_encode(value)), digest_size=size).digest()


def _attributes(instance: Any) -> dict[str, object]:
    declared = {field.name: getattr(instance, field.name) for field in dataclasses.fields(instance)}
    return declared | getattr(instance, "__dict__", {})


def _encode(value: object) -> Iterator[bytes]:
    """Bytes that no different value yields: each carries its kind and its length."""
    match value:
        case np.ndarray() if not value.dtype.hasobject:
            yield f"a{value.dtype.str}{value.shape}".encode()
            yield value.tobytes()
        case np.generic():
            yield from _encode(value.item())
        case enum.Enum():
            yield from _encode(value.name)
        case float():
            yield b"f" + struct.pack("<d", value)
        case None | int():
            yield f"i{value};".encode()
        case str():
            yield f"s{len(value)}:{value}".encode()
        case bytes():
            yield b"b%d:%b" % (len(value), value)
        case list() | tuple():
            yield f"l{len(value)}:".encode()
            for item in value:
                yield from _encode(item)
        case dict():
            yield from _encode(list(value.items()))
        case _ if hasattr(value, "hashed_state"):
            yield from _encode(value.hashed_state())
        case _ if dataclasses.is_dataclass(value):
            yield from _encode((type(value).__name__, _attributes(value)))
        case _:
            # Sets among them: their order changes from one process to the next.
            raise TypeError(f"a world cannot hold a {type(value).__name__}: it has no stable hash")
