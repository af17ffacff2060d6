"""Writes changes to the disk on a thread of its own, each exactly once."""

import logging
import sqlite3
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from fliperama.store.copies import BACKUP, Copies, open_copies
from fliperama.store.database import Database, StoredRow
from fliperama.store.document import Document, NewerVersionError, T
from fliperama.store.notice import Notice

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Change(Generic[T]):
    document: Document[T]
    function: Callable[[T], T]
    before: T
    after: T

    def applied_to(self, row: StoredRow | None) -> StoredRow:
        document = self.document
        stored = document.decode(row.version, row.body) if row else document.schema()
        value = self.after if stored == self.before else document.checked(self.function(stored))
        return StoredRow(document.version, document.encode(value))


class BackgroundWriter:
    def __init__(self, folder: Path) -> None:
        """Load the folder, and repair it if need be. Raises if it cannot be read at all."""
        self.rows: dict[str, StoredRow] = {}
        """The documents as last seen on disk."""
        self.notices: deque[Notice] = deque()
        self._folder = folder
        self._pending: deque[Change[Any]] = deque()
        self._notified: set[Notice] = set()
        self._behind = False
        self._closed = False
        # Python waits for an executor's work at exit, so even an uncaught error loses nothing.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="profile")
        try:
            with open_copies(folder) as copies:
                self._save(copies, [])
        except NewerVersionError:
            self.notify(Notice.NEWER_VERSION)
            self._read_backup()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            self._read_backup()

    def submit(self, change: Change[Any]) -> None:
        self._pending.append(change)
        self._thread.submit(self._catch_up)

    def repair(self, document: Document[Any]) -> None:
        """Replace a stored document that does not fit its schema, and wait for that."""
        self._thread.submit(self._transact, document).result()

    def reload(self) -> Future[None]:
        """Read the files again, to see what other windows have stored."""
        return self._thread.submit(self._transact)

    def is_saving(self, document: Document[Any]) -> bool:
        return any(change.document.name == document.name for change in self._pending.copy())

    def flush(self) -> bool:
        self._thread.submit(self._catch_up).result()
        return not self._behind and Notice.NEWER_VERSION not in self._notified

    def close(self) -> None:
        if not self._closed:
            self.flush()
            self._thread.shutdown()
            self._closed = True

    def notify(self, notice: Notice) -> None:
        """Queue a notice once for as long as its problem lasts, not once for each write."""
        if notice not in self._notified:
            self._notified.add(notice)
            self.notices.append(notice)

    def _read_backup(self) -> None:
        with suppress(NewerVersionError):
            self.rows = Database(self._folder / BACKUP).rows

    def _catch_up(self) -> None:
        if self._pending or self._behind:
            self._transact()

    def _transact(self, *suspects: Document[Any]) -> None:
        changes = list(self._pending.copy())
        try:
            with open_copies(self._folder) as copies:
                for document in {*suspects, *(change.document for change in changes)}:
                    copies.validate(document)
                self._save(copies, changes)
        except NewerVersionError:
            self.notify(Notice.NEWER_VERSION)
            self._forget(changes)
        except (OSError, sqlite3.Error) as error:
            self._fail(error)

    def _save(self, copies: Copies, changes: list[Change[Any]]) -> None:
        self.rows = copies.rows
        if damage := copies.damage():
            self.notify(damage)
        try:
            copies.commit(self._apply(changes, copies.rows))
            self.rows = copies.rows
            self._forget(changes)  # Before the backup can fail: a retry would pay twice.
            copies.back_up()
        except (OSError, sqlite3.Error) as error:
            self._fail(error)
        else:
            self._behind = False
            self._notified -= {Notice.RESTORED, Notice.RESET, Notice.WRITE_FAILED}

    def _apply(
        self, changes: list[Change[Any]], rows: dict[str, StoredRow]
    ) -> dict[str, StoredRow]:
        for change in changes:
            name = change.document.name
            try:
                rows[name] = change.applied_to(rows.get(name))
            except NewerVersionError:
                self.notify(Notice.NEWER_VERSION)
            except Exception:  # Retrying cannot help, and would hold up every later change.
                log.exception("A change to %s does not fit what another window stored", name)
                self.notify(Notice.WRITE_FAILED)
        return rows

    def _forget(self, changes: list[Change[Any]]) -> None:
        for _ in changes:
            self._pending.popleft()

    def _fail(self, error: Exception) -> None:
        if not self._behind:
            log.warning("Cannot save in %s: %s", self._folder, error)
        self._behind = True
        self.notify(Notice.WRITE_FAILED)
