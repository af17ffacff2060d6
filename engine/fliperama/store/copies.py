"""The profile's file, its backup and what a window holds, each repaired from the others."""

import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from fliperama.store import private
from fliperama.store.database import CHANGE_COUNTER, Database, drafted, read_header, set_aside
from fliperama.store.document import Document, InvalidDocumentError, NewerVersionError
from fliperama.store.lock import locked
from fliperama.store.merge import Merge
from fliperama.store.notice import Notice
from fliperama.store.row import StoredRow

MAIN = "profile.sqlite3"
BACKUP = "backup.sqlite3"
LOCK = "profile.lock"
UNSAVED = "profile.unsaved-*.sqlite3"
# The folder may be one of the user's own, with other files in it.
OWN_FILES = (
    LOCK,
    *(
        f"{stem}.{ending}"
        for stem in ("profile", "backup")
        for ending in ("sqlite3*", "draft*", "damaged-*", "conflict-*", "unsaved-*")
    ),
)

Rows = dict[str, StoredRow]
FileState = tuple[int, int, int, bytes] | None


class Copies:
    def __init__(self, folder: Path, held: Rows) -> None:
        """`held` is what this window last saw, which outlives a deleted or a replaced file."""
        self._main = Database(folder / MAIN)
        self._backup = Database(folder / BACKUP)
        self._unsaved = [Database(path) for path in sorted(folder.glob(UNSAVED))]
        self._memory = Database(folder / MAIN)
        self._memory.rows = dict(held)
        self._rejected: set[str] = set()
        self.files = self._main, self._backup, *self._unsaved

    @property
    def rows(self) -> Rows:
        return self._merge().rows

    @property
    def newer(self) -> bool:
        return any(file.newer for file in self.files)

    def validate(self, document: Document[Any]) -> None:
        """Count it as damage if the stored document does not fit its schema."""
        name = document.name
        while (row := self.rows.get(name)) and not self._is_valid(document, row):
            self._rejected.add(name)
            for copy in (*self.files, self._memory):
                if row.same_content(copy.rows.get(name)):
                    copy.reject(name)

    def notices(self) -> Iterator[Notice]:
        """What to tell the player. A damaged backup or a deleted folder is repaired in silence."""
        merge = self._merge()
        if not self._main.healthy and (self._main.exists or self._backup.exists):
            complete = self._main.complete or self._backup.complete or self._memory.rows
            whole = complete and self._rejected <= merge.rows.keys()
            yield Notice.RESTORED if whole else Notice.RESET
        if merge.conflict:
            yield Notice.CONFLICT

    def commit(self, rows: Rows) -> Rows:
        """Write the profile, and return its rows."""
        for loser in self._merge().losers:
            if loser is self._memory:
                self.set_rows_aside(loser.rows)
            elif not loser.damaged:  # A damaged file is set aside when it is replaced.
                set_aside(loser.path, "conflict", loser.path.read_bytes())
        self._main.store(
            {name: row if row.edited else replace(row, counted=True) for name, row in rows.items()}
        )
        return dict(self._main.rows)

    def back_up(self) -> None:
        # An edit by another program must not push out the last copy known to be good.
        self._backup.store({name: row for name, row in self._main.rows.items() if not row.edited})
        for file in self._unsaved:
            if file.damaged:
                set_aside(file.path, "damaged", file.path.read_bytes())
            file.path.unlink(missing_ok=True)

    def set_rows_aside(self, rows: Rows) -> None:
        with drafted(self._main.path, rows) as draft:
            set_aside(self._main.path, "conflict", draft.read_bytes())

    def _merge(self) -> Merge:
        return Merge(self._main, self._backup, self._unsaved, self._memory)

    def _is_valid(self, document: Document[Any], row: StoredRow) -> bool:
        try:
            document.decode(row.version, row.body)
        except InvalidDocumentError:
            return False
        except NewerVersionError:
            # With no checksum, a flipped bit or a mistyped field looks like a newer release.
            copies = self._main, self._backup
            in_both = all(row.same_content(copy.rows.get(document.name)) for copy in copies)
            return in_both or not row.edited
        return True


@contextmanager
def open_copies(folder: Path, held: Rows) -> Iterator[Copies]:
    """Read the files, and keep other windows out until the block ends."""
    private.make_folder(folder)
    for path in folder.iterdir():
        if any(path.match(pattern) for pattern in OWN_FILES):
            private.tighten(path)
    with locked(folder / LOCK):
        copies = Copies(folder, held)
        for file in copies.files:
            file.load()
        yield copies


def read_copies(folder: Path, held: Rows) -> Copies:
    """Read what can be read with no lock and no write. The result is only for showing."""
    copies = Copies(folder, held)
    for file in copies.files:
        with suppress(OSError, sqlite3.Error):
            file.load(locking=False)
    return copies


def leave_unsaved(folder: Path, rows: Rows) -> None:
    """Write a file that needs no lock. The next window to get the lock takes it in."""
    Database(folder / UNSAVED.replace("*", uuid.uuid4().hex)).store(rows)


def folder_state(folder: Path) -> tuple[FileState, FileState]:
    """A value that changes whenever either file does."""
    return _file_state(folder / MAIN), _file_state(folder / BACKUP)


def _file_state(path: Path) -> FileState:
    try:
        status = path.stat()
        # Two writes can fall within one tick of the file system's clock.
        return status.st_ino, status.st_size, status.st_mtime_ns, read_header(path)[CHANGE_COUNTER]
    except OSError:
        return None
