"""One stored document, with the history that tells which of two copies is the later."""

import zlib
from dataclasses import dataclass, replace

# An ancestor older than this is taken for a copy that diverged, which costs only a spare file.
HISTORY_LENGTH = 200


@dataclass(frozen=True, repr=False)  # The body may hold a password.
class StoredRow:
    """One document as the database holds it."""

    version: int
    body: str
    revision: int = 0
    """How many times the document has changed. No clock is involved, so none can mislead."""
    history: tuple[int, ...] = ()
    """The checksums of its latest revisions, ending with this one's."""
    counted: bool = False
    """False if the revision is a guess: the last writer did not record one."""
    edited: bool = False
    """Changed by another program, so perhaps not valid."""

    def same_content(self, other: "StoredRow | None") -> bool:
        return other is not None and (self.version, self.body) == (other.version, other.body)

    def descends_from(self, other: "StoredRow") -> bool:
        return self.revision > other.revision and other.history[-1] in self.history

    def superseding(self, other: "StoredRow") -> "StoredRow":
        """The same content as a descendant of both rows, so that a conflict is settled once."""
        history = (*self.history[:-1], other.history[-1], self.history[-1])
        revision = max(self.revision, other.revision) + 1
        return replace(self, revision=revision, history=history[-HISTORY_LENGTH:], counted=True)


def checksum(name: str, version: int, body: str) -> int:
    return zlib.crc32(f"{name}\n{version}\n{body}".encode())


def next_row(name: str, previous: StoredRow | None, version: int, body: str) -> StoredRow:
    """The revision that follows `previous`."""
    revision, history = (previous.revision, previous.history) if previous else (0, ())
    history = (*history, checksum(name, version, body))
    return StoredRow(version, body, revision + 1, history[-HISTORY_LENGTH:], counted=True)
