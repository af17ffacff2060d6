"""Writes changes to the disk on a thread of its own, each exactly once."""

import logging
import threading
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from fliperama.store.change import Change
from fliperama.store.copies import (
    Copies,
    Rows,
    folder_state,
    leave_unsaved,
    open_copies,
    read_copies,
)
from fliperama.store.document import Document, NewerVersionError, describe
from fliperama.store.failure import FAILURES, STORAGE_ERRORS, cause, check_folder
from fliperama.store.notice import Notice

log = logging.getLogger(__name__)

FIRST_RETRY_S = 1.0
LONGEST_RETRY_S = 10.0


class BackgroundWriter:
    def __init__(self, folder: Path) -> None:
        """Load the folder, and repair it if need be. Raises if it is of no use at all."""
        self.rows: Rows = {}
        """The documents as last seen on disk."""
        self.documents: dict[str, Document[Any]] = {}
        """The documents in use, which are checked whenever they change on disk."""
        self.notices: deque[Notice] = deque()
        self._folder = folder
        self._pending: deque[Change[Any]] = deque()
        self._notified: set[Notice] = set()
        self._state_seen: object = None
        self._behind = False  # A change is missing from the profile or the backup.
        self._failed = False  # The last transaction failed, even if it had nothing to save.
        self._closed = False
        self._look: Future[None] | None = None
        self._retry: threading.Timer | None = None
        self._retry_s = FIRST_RETRY_S
        # Python waits for an executor's work at exit, so even an uncaught error loses nothing.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="profile")
        self._open()

    def submit(self, change: Change[Any]) -> None:
        self._pending.append(change)
        self._thread.submit(self._save_pending)

    def repair(self, document: Document[Any]) -> None:
        """Replace a stored document that does not fit its schema, and wait for that."""
        if not self._closed:
            self._thread.submit(self._attempt, document).result()

    def reload(self, *, wait: bool) -> None:
        """Read the files again if they have changed, to see what other windows have stored."""
        if self._closed:
            return
        if wait:
            self._thread.submit(self._look_for_changes).result()
        elif self._look is None or self._look.done():
            self._look = self._thread.submit(self._look_for_changes)

    def is_saving(self, document: Document[Any]) -> bool:
        return any(change.document.name == document.name for change in self._pending.copy())

    def flush(self) -> bool:
        self._thread.submit(self._catch_up).result()
        return not self._behind and Notice.NEWER_VERSION not in self._notified

    def close(self) -> None:
        if self._closed:
            return
        self.flush()
        self._closed = True
        self._thread.shutdown()
        if self._retry:
            self._retry.cancel()
        if self._pending:
            with suppress(*STORAGE_ERRORS):  # The failure has been reported already.
                rows, _ = self._apply(list(self._pending), self.rows)
                changed = {name: row for name, row in rows.items() if row != self.rows.get(name)}
                leave_unsaved(self._folder, changed)

    def notify(self, notice: Notice) -> None:
        """Queue a notice once for as long as its problem lasts, not once for each write."""
        if notice not in self._notified:
            self._notified.add(notice)
            self.notices.append(notice)

    def _open(self) -> None:
        try:
            self._transact([], [])
            check_folder(self._folder)
        except STORAGE_ERRORS as error:
            self._read_unlocked([])
            notice = cause(error, self._folder)
            passing = notice in (Notice.LOCKED, Notice.DISK_FULL)
            if not (self.rows or passing or Notice.NEWER_VERSION in self._notified):
                raise
            if notice is not Notice.LOCKED:
                self._report(notice, error)
            self._retry_later()

    def _save_pending(self) -> None:
        if self._pending:
            self._attempt()

    def _look_for_changes(self) -> None:
        if folder_state(self._folder) != self._state_seen:
            self._attempt()

    def _catch_up(self) -> None:
        if self._pending or self._failed:
            self._attempt()
        else:
            self._look_for_changes()

    def _attempt(self, *suspects: Document[Any]) -> None:
        changes = list(self._pending.copy())
        suspects += tuple(change.document for change in changes)
        try:
            self._transact(changes, suspects)
        except STORAGE_ERRORS as error:
            self._read_unlocked(suspects)
            if changes or self._behind:
                self._behind = True
                self._report(cause(error, self._folder), error)
            self._retry_later()
        else:
            if self._behind:
                self._notified -= FAILURES
            self._behind = self._failed = False
            self._retry_s = FIRST_RETRY_S

    def _transact(self, changes: list[Change[Any]], suspects: Sequence[Document[Any]]) -> None:
        with open_copies(self._folder, self.rows) as copies:
            self._validate(copies, suspects)
            if copies.newer:
                self.notify(Notice.NEWER_VERSION)
                self.rows = copies.rows
                self._forget(changes)
            else:
                self._save(copies, changes)
            self._state_seen = folder_state(self._folder)

    def _save(self, copies: Copies, changes: list[Change[Any]]) -> None:
        for notice in copies.notices():
            self.notify(notice)
        rows, refused = self._apply(changes, copies.rows)
        if refused:
            copies.set_rows_aside(rows | refused)
            self.notify(Notice.REFUSED)
        self.rows = copies.commit(rows)
        self._forget(changes)  # Before the backup can fail: a retry would pay twice.
        copies.back_up()
        self._notified -= {Notice.RESTORED, Notice.RESET, Notice.CONFLICT, Notice.REFUSED}

    def _read_unlocked(self, suspects: Sequence[Document[Any]]) -> None:
        """Show the stored progress even though the folder cannot be locked or written."""
        self._state_seen = folder_state(self._folder)
        with suppress(OSError):
            copies = read_copies(self._folder, self.rows)
            self._validate(copies, suspects)
            if copies.newer:
                self.notify(Notice.NEWER_VERSION)
            # A write seen this way may yet be rolled back, so it must not outrank the files.
            self.rows = self.rows | {
                name: replace(row, counted=False)
                for name, row in copies.rows.items()
                if not row.same_content(self.rows.get(name))
            }

    def _validate(self, copies: Copies, suspects: Sequence[Document[Any]]) -> None:
        rows = copies.rows
        for name, document in self.documents.copy().items():
            if document in suspects or rows.get(name) != self.rows.get(name):
                copies.validate(document)

    def _apply(self, changes: list[Change[Any]], stored: Rows) -> tuple[Rows, Rows]:
        """The rows after the changes, and this window's own result of each that was refused."""
        rows = dict(stored)
        refused: Rows = {}
        for change in changes:
            name = change.document.name
            try:
                rows[name] = change.applied_to(rows.get(name))
            except NewerVersionError:
                self.notify(Notice.NEWER_VERSION)
            except Exception as error:  # Retrying cannot help, and would hold up later changes.
                log.warning("A change to %s does not fit what is stored: %s", name, describe(error))
                refused[name] = change.row_holding(change.after, rows.get(name))
        return rows, refused

    def _forget(self, changes: list[Change[Any]]) -> None:
        for _ in changes:
            self._pending.popleft()

    def _report(self, notice: Notice, error: Exception) -> None:
        if notice not in self._notified:
            log.warning("Cannot save in %s: %s", self._folder, error)
        self.notify(notice)

    def _retry_later(self) -> None:
        self._failed = True
        if self._retry:
            self._retry.cancel()
        self._retry = threading.Timer(self._retry_s, self._submit_retry)
        self._retry.daemon = True
        self._retry.start()
        self._retry_s = min(2 * self._retry_s, LONGEST_RETRY_S)

    def _submit_retry(self) -> None:
        with suppress(RuntimeError):  # The profile was closed, or the program is ending.
            self._thread.submit(self._catch_up)
