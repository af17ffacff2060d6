"""One SQLite file of documents. No handle outlives a call: Windows cannot replace an open file."""

import itertools
import os
import shutil
import sqlite3
import zlib
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from fliperama.store import lock
from fliperama.store.document import NewerVersionError

LAYOUT_VERSION = 1
# SQLite cannot see a changed byte inside a row, hence the checksum. The trigger tells a
# deliberate UPDATE from such damage.
LAYOUT = (
    "CREATE TABLE documents (name TEXT PRIMARY KEY, version INTEGER NOT NULL,"
    " body TEXT NOT NULL, checksum INTEGER) WITHOUT ROWID",
    "CREATE TRIGGER edited AFTER UPDATE OF name, version, body ON documents"
    " BEGIN UPDATE documents SET checksum = NULL WHERE name = new.name; END",
)
# Any other error (busy, full, no permission) says nothing about the file's contents.
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


@dataclass(frozen=True)
class StoredRow:
    """One document as the database holds it."""

    version: int
    body: str
    edited: bool = False
    """Changed by another program, so perhaps not valid."""


class Database:
    """What could be read from a file, which may be missing or damaged."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.rows: dict[str, StoredRow] = {}
        self.exists = path.exists()
        self.damaged = False
        if self.exists:
            try:
                self._load()
            except UnicodeDecodeError:  # SQLite's complaint quoted the damaged bytes.
                self.damaged = True
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode & 0xFF not in DAMAGE_CODES:
                    raise
                self.damaged = True

    @property
    def healthy(self) -> bool:
        return self.exists and not self.damaged

    def reject(self, name: str) -> None:
        del self.rows[name]
        self.damaged = True

    def store(self, rows: dict[str, StoredRow]) -> None:
        """Add or replace these rows, all or none, and leave the file healthy."""
        changed = {name: row for name, row in rows.items() if self.rows.get(name) != row}
        if self.damaged or (changed and not self.exists):
            self._rebuild(self.rows | changed)
            self.exists, self.damaged = True, False
        elif changed:
            _commit(self.path, changed)
        self.rows |= changed

    def _load(self) -> None:
        with closing(_connect(self.path)) as connection:
            connection.text_factory = lambda raw: raw.decode(errors="replace")
            (layout_version,) = connection.execute("PRAGMA user_version").fetchone()
            if layout_version > LAYOUT_VERSION:
                raise NewerVersionError(f"{self.path} has layout {layout_version}")
            records = connection.execute("SELECT name, version, body, checksum FROM documents")
            for name, version, body, checksum in records.fetchall():
                row = StoredRow(version, body, edited=checksum is None)
                well_typed = (type(name), type(version), type(body)) == (str, int, str)
                if well_typed and checksum == _checksum(name, row):
                    self.rows[name] = row
                else:
                    self.damaged = True
            layout = {sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master")}
            faults = connection.execute("PRAGMA integrity_check").fetchall()
            if faults != [("ok",)] or not layout.issuperset(LAYOUT):
                self.damaged = True
        # With this header byte wrong the file reads well, but SQLite refuses every write.
        if self.path.read_bytes()[18:19] not in (b"\x01", b"\x02"):
            self.damaged = True

    def _rebuild(self, rows: dict[str, StoredRow]) -> None:
        """Swap in a finished file, so that a kill leaves either the old one or the new."""
        draft = self.path.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        _commit(draft, rows, (*LAYOUT, f"PRAGMA user_version = {LAYOUT_VERSION}"))
        aside = self._unused_name()
        try:
            if self.exists:
                _copy_durably(self.path, aside)
            # SQLite would play a dead file's journal into the new one.
            Path(f"{self.path}-journal").unlink(missing_ok=True)
            draft.replace(self.path)
        except OSError:
            aside.unlink(missing_ok=True)  # The original is still in place.
            raise

    def _unused_name(self) -> Path:
        names = (self.path.with_suffix(f".damaged-{n}.sqlite3") for n in itertools.count(1))
        return next(name for name in names if not name.exists())


def _checksum(name: str, row: StoredRow) -> int | None:
    return None if row.edited else zlib.crc32(f"{name}\n{row.version}\n{row.body}".encode())


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=lock.PATIENCE_S)


def _commit(path: Path, rows: dict[str, StoredRow], first: tuple[str, ...] = ()) -> None:
    with closing(_connect(path)) as connection:
        # Without these a power cut can undo a commit; the second is for macOS.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("BEGIN IMMEDIATE")
        for statement in first:
            connection.execute(statement)
        connection.executemany(
            "REPLACE INTO documents VALUES (?, ?, ?, ?)",
            [(name, row.version, row.body, _checksum(name, row)) for name, row in rows.items()],
        )
        connection.commit()


def _copy_durably(source: Path, target: Path) -> None:
    with source.open("rb") as original, target.open("xb") as copy:
        shutil.copyfileobj(original, copy)
        copy.flush()
        os.fsync(copy.fileno())
