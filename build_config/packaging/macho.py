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


def stale_pages(path: Path) -> Iterator[tuple[int, bytes]]:
    """Where the file holds a wrong hash, and the right one."""
    content, slices = memoryview(path.read_bytes()), lief.MachO.parse(path)
    for binary in slices or ():
        if binary.code_signature is None:
            continue
        start = binary.fat_offset
        signature = start + binary.code_signature.data_offset
        [count] = struct.unpack_from(">I", content, signature + 8)
        for _slot, offset in struct.iter_unpack(">II", content[signature + 12 :][: 8 * count]):
            directory = signature + offset
            magic, hashes, pages, end, size, kind, bits = struct.unpack_from(
                ">I12xI8xIIBBxB", content, directory
            )
            for page in range(pages if magic == _CODE_DIRECTORY else 0):
                signed = content[start + (page << bits) : start + min(end, (page + 1) << bits)]
                digest, at = _HASHES[kind](signed).digest()[:size], directory + hashes + page * size
                if content[at : at + size] != digest:
                    yield at, digest


def sign_again(path: Path) -> None:
    stale = list(stale_pages(path))
    with path.open("r+b") as file:
        for at, digest in stale:
            file.seek(at)
            file.write(digest)


def thin(path: Path, machine: str) -> None:
    """Keep one machine's code, and remove a library that has none for it."""
    slices = lief.MachO.parse(path)
    own = [binary for binary in slices or () if binary.header.cpu_type == CPU_TYPES[machine]]
    if not own:
        path.unlink()
        return
    length = max(segment.file_offset + segment.file_size for segment in own[0].segments)
    path.write_bytes(path.read_bytes()[own[0].fat_offset :][:length])
