"""The ad hoc signatures of Mac binaries: a hash of each page, which Apple Silicon insists on."""

import hashlib
import struct
from collections.abc import Iterator
from pathlib import Path

import lief

CPU_TYPES = {
    "x86_64": lief.MachO.Header.CPU_TYPE.X86_64,
    "arm64": lief.MachO.Header.CPU_TYPE.ARM64,
}
_CODE_DIRECTORY = 0xFADE0C02
_HASHES = {1: hashlib.sha1, 2: hashlib.sha256}
_BUNDLE_SLOTS = 1, 3  # Info.plist, and the list of resources


def _code_directories(path: Path, content: memoryview) -> Iterator[tuple[int, int]]:
    """Where each code directory's slice of the file starts, and where the directory does."""
    slices = lief.MachO.parse(path)
    for binary in slices or ():
        if binary.code_signature is None:
            continue
        signature = binary.fat_offset + binary.code_signature.data_offset
        [count] = struct.unpack_from(">I", content, signature + 8)
        for _slot, offset in struct.iter_unpack(">II", content[signature + 12 :][: 8 * count]):
            if struct.unpack_from(">I", content, signature + offset) == (_CODE_DIRECTORY,):
                yield binary.fat_offset, signature + offset


def stale_pages(path: Path) -> Iterator[tuple[int, bytes]]:
    """Where the file holds a wrong hash, and the right one."""
    content = memoryview(path.read_bytes())
    for start, directory in _code_directories(path, content):
        hashes, pages, end, size, kind, bits = struct.unpack_from(
            ">16xI8xIIBBxB", content, directory
        )
        for page in range(pages):
            signed = content[start + (page << bits) : start + min(end, (page + 1) << bits)]
            digest, at = _HASHES[kind](signed).digest()[:size], directory + hashes + page * size
            if content[at : at + size] != digest:
                yield at, digest


def bundle_seals(path: Path) -> Iterator[tuple[int, bytes]]:
    """Where the file holds the hash of another file of its framework, and the blank for it."""
    content = memoryview(path.read_bytes())
    for _start, directory in _code_directories(path, content):
        hashes, special_slots, size = struct.unpack_from(">16xI4xI8xB", content, directory)
        for slot in _BUNDLE_SLOTS:
            at = directory + hashes - slot * size
            if slot <= special_slots and any(content[at : at + size]):
                yield at, bytes(size)


def sign_again(path: Path) -> None:
    _overwrite(path, list(stale_pages(path)))


def unseal(path: Path) -> None:
    """Make the signature of a framework's library hold for the library alone."""
    _overwrite(path, list(bundle_seals(path)))


def _overwrite(path: Path, changes: list[tuple[int, bytes]]) -> None:
    with path.open("r+b") as file:
        for at, content in changes:
            file.seek(at)
            file.write(content)


def thin(path: Path, machine: str) -> None:
    """Keep one machine's code, and remove a library that has none for it."""
    slices = lief.MachO.parse(path)
    own = [binary for binary in slices or () if binary.header.cpu_type == CPU_TYPES[machine]]
    if not own:
        path.unlink()
        return
    length = max(segment.file_offset + segment.file_size for segment in own[0].segments)
    path.write_bytes(path.read_bytes()[own[0].fat_offset :][:length])
