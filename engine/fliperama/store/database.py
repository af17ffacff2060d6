"""One SQLite file of documents. No handle outlives a call: Windows cannot replace an open file."""

import itertools
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

from fliperama.store import private
from fliperama.store.lock import connect
from fliperama.store.row import StoredRow, checksum, next_row

LAYOUT_VERSION = 1
# SQLite cannot see a changed byte inside a row, hence the checksum. The trigger tells a
# deliberate UPDATE from such damage.
LAYOUT = (
    "CREATE TABLE documents (name TEXT PRIMARY KEY, version INTEGER NOT NULL,"
    " body TEXT NOT NULL, checksum INTEGER) WITHOUT ROWID",
    "CREATE TRIGGER edited AFTER UPDATE OF name, version, body ON documents"
    " BEGIN UPDATE documents SET checksum = NULL WHERE name = new.name; END",
)
# Optional, and a table of its own, so that a release that keeps no history can share the file.
REVISIONS = (
    "CREATE TABLE revisions (name TEXT PRIMARY KEY, revision INTEGER NOT NULL,"
    " history TEXT NOT NULL, checksum INTEGER NOT NULL) WITHOUT ROWID"
)
# Any other error (busy, full, no permission) says nothing about the file's contents.
DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

SQLITE_MAGIC = b"SQLite format 3\0"
HEADER_SIZE = 100
WRITE_VERSION = slice(18, 19)
CHANGE_COUNTER = slice(24, 28)
USER_VERSION = slice(60, 64)
APPLICATION_ID = slice(68, 72)


class Database:
    """What could be read from a file, which may be missing, damaged or of a newer layout."""

    def __init__(self, path: Path) -> None:
        """Nothing is known of the file until `load`."""
        self.path = path
        self.rows: dict[str, StoredRow] = {}
        self.exists = False
        self.newer = False
        self.damaged = False
        self.complete = False
        """Every document in the file was read, even if its header is damaged."""
        self.commits = 0
        """SQLite's count of the writes since the file was made."""

    @property
    def healthy(self) -> bool:
        return self.exists and not self.damaged

    def load(self, *, locking: bool = True) -> None:
        """Without `locking` nothing is written or waited for, but a write may be seen half done."""
        self.exists = self.path.exists()
        if not self.exists:
            return
        header = read_header(self.path)
        self.newer = _announces_newer_layout(header)
        if self.newer:
            return
        try:
            with closing(connect(self.path, "mode=rw" if locking else "immutable=1")) as connection:
                self.complete = self._read_rows(connection)
        except UnicodeDecodeError:  # SQLite's complaint quoted the damaged bytes.
            pass
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF not in DAMAGE_CODES:
                raise
        header = read_header(self.path)  # SQLite may have rolled a write back.
        self.commits = int.from_bytes(header[CHANGE_COUNTER])
        self.damaged = not (self.complete and _is_sound(header))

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
            with closing(connect(self.path)) as connection:
                _commit(connection, changed)
        self.rows |= changed

    def _read_rows(self, connection: sqlite3.Connection) -> bool:
        """Keep the intact rows, and return whether all is intact."""
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        intact = True
        records = connection.execute("SELECT name, version, body, checksum FROM documents")
        for name, version, body, stored in records.fetchall():
            if _well_typed(name, version, body) and stored in (None, checksum(name, version, body)):
                row = next_row(name, None, version, body)
                self.rows[name] = replace(row, counted=False, edited=stored is None)
            else:
                intact = False
        layout = dict(connection.execute("SELECT name, sql FROM sqlite_master").fetchall())
        if "revisions" in layout:
            intact &= self._read_revisions(connection) and layout["revisions"] == REVISIONS
        faults = connection.execute("PRAGMA integrity_check").fetchall()
        return intact and faults == [("ok",)] and set(layout.values()).issuperset(LAYOUT)

    def _read_revisions(self, connection: sqlite3.Connection) -> bool:
        records = connection.execute("SELECT name, revision, history, checksum FROM revisions")
        for name, revision, text, stored in records.fetchall():
            if not _well_typed(name, revision, text) or stored != checksum(name, revision, text):
                return False
            if row := self.rows.get(name):
                history = tuple(int(word, 16) for word in text.split())
                recorded = replace(row, revision=revision, history=history, counted=True)
                if history[-1] != row.history[-1]:  # Changed since, by a writer that keeps none.
                    later = next_row(name, recorded, row.version, row.body)
                    recorded = replace(later, counted=False, edited=row.edited)
                self.rows[name] = recorded
        return True

    def _rebuild(self, rows: dict[str, StoredRow]) -> None:
        """Swap in a finished file, so that a kill leaves either the old one or the new."""
        with drafted(self.path, rows) as draft:
            if self.exists:
                set_aside(self.path, "damaged", self.path.read_bytes())
            # SQLite would play a dead file's journal into the new one.
            Path(f"{self.path}-journal").unlink(missing_ok=True)
            draft.replace(self.path)


def read_header(path: Path) -> bytes:
    with path.open("rb", buffering=0) as file:
        return file.read(HEADER_SIZE)


@contextmanager
def drafted(path: Path, rows: dict[str, StoredRow]) -> Iterator[Path]:
    """A new database beside `path` that holds these rows, until the block ends."""
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    try:
        private.create_file(draft)
        with closing(connect(draft)) as connection:
            _commit(connection, rows, (*LAYOUT, f"PRAGMA user_version = {LAYOUT_VERSION}"))
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def set_aside(original: Path, reason: str, content: bytes) -> None:
    """Keep `content` for good, under a name made from the original's. A retry adds no copy."""
    stem = original.name.partition(".")[0]
    for number in itertools.count(1):
        path = original.with_name(f"{stem}.{reason}-{number}.sqlite3")
        if not path.exists():
            private.write_file(path, content)
            return
        if path.read_bytes() == content:
            return


def _announces_newer_layout(header: bytes) -> bool:
    """A newer layout gives its number twice, which no single damaged byte can imitate."""
    return (
        header.startswith(SQLITE_MAGIC)
        and header[USER_VERSION] == header[APPLICATION_ID]
        and int.from_bytes(header[USER_VERSION], signed=True) > LAYOUT_VERSION
    )


def _is_sound(header: bytes) -> bool:
    """Check the fields that SQLite reads past. With a wrong write version it refuses writes."""
    return (
        header[WRITE_VERSION] in (b"\x01", b"\x02")
        and int.from_bytes(header[USER_VERSION]) == LAYOUT_VERSION
        and not any(header[APPLICATION_ID])
    )


def _well_typed(name: object, number: object, text: object) -> bool:
    return (type(name), type(number), type(text)) == (str, int, str)


def _commit(
    connection: sqlite3.Connection, rows: dict[str, StoredRow], first: tuple[str, ...] = ()
) -> None:
    # Without these a power cut can undo a commit; the second is for macOS.
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("BEGIN IMMEDIATE")
    for statement in (*first, REVISIONS.replace("TABLE", "TABLE IF NOT EXISTS")):
        connection.execute(statement)
    for name, row in rows.items():
        body_checksum = None if row.edited else checksum(name, row.version, row.body)
        connection.execute(
            "REPLACE INTO documents VALUES (?, ?, ?, ?)",
            (name, row.version, row.body, body_checksum),
        )
        history = " ".join(f"{each:08x}" for each in row.history)
        connection.execute(
            "REPLACE INTO revisions VALUES (?, ?, ?, ?)",
            (name, row.revision, history, checksum(name, row.revision, history)),
        )
    connection.commit()
