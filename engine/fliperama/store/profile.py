"""The player's stored progress and settings, as the game sees them."""

import errno
import sqlite3
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fliperama.errors import UserError
from fliperama.store.database import StoredRow
from fliperama.store.document import Document, InvalidDocumentError, NewerVersionError, T
from fliperama.store.notice import Notice
from fliperama.store.writer import BackgroundWriter, Change


class Profile:
    """The player's saved documents: read from memory, and written in the background.

    Use it from one thread.
    """

    def __init__(self, writer: BackgroundWriter | None) -> None:
        self._writer = writer
        self._values: dict[str, Any] = {}
        self._rows_seen: dict[str, StoredRow] = {}
        self._documents: dict[str, Document[Any]] = {}
        self._changed_elsewhere = False

    @classmethod
    def open(cls, folder: Path) -> "Profile":
        """Load the profile in this folder, or start one. Raises `UserError` if it is unusable."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            _probe(folder)
            return cls(BackgroundWriter(folder.absolute()))
        except FileExistsError as error:
            raise _unusable(folder, "it is a file, not a folder") from error
        except OSError as error:
            raise _unusable(folder, error.strerror) from error
        except sqlite3.Error as error:
            raise _unusable(folder, str(error)) from error

    @classmethod
    def in_memory(cls) -> "Profile":
        """A profile that saves nothing, for bots and tests."""
        return cls(None)

    def read(self, document: Document[T]) -> T:
        """The document's current value, or its defaults if it was never stored."""
        self._documents[document.name] = document
        if self._writer and not self._writer.is_saving(document):
            self._refresh(self._writer, document)
        if document.name not in self._values:
            self._values[document.name] = document.schema()
        value: T = self._values[document.name]
        return value

    def update(self, document: Document[T], change: Callable[[T], T]) -> T:
        """Return the changed value at once, and store the change in the background.

        `change` must be pure. If another window has stored something meanwhile, it is called
        again, later and on another thread, with that value.
        """
        before = self.read(document)
        after = document.checked(change(before))
        if self._writer:
            self._writer.submit(Change(document, change, before, after))
        self._values[document.name] = after
        return after

    def reload(self, *, wait: bool = True) -> None:
        """Catch up with what other windows have stored: now, or else soon."""
        if self._writer:
            reading = self._writer.reload()
            if wait:
                reading.result()

    def changed_elsewhere(self) -> bool:
        """Whether, since the last call, another window has changed a document that was read."""
        for document in list(self._documents.values()):
            self.read(document)
        changed, self._changed_elsewhere = self._changed_elsewhere, False
        return changed

    def flush(self) -> bool:
        """Wait until every change is stored, or has failed to be. Returns whether all are."""
        return self._writer is not None and self._writer.flush()

    def close(self) -> None:
        """Finish writing, and stop the background thread."""
        if self._writer:
            self._writer.close()

    def take_notices(self) -> list[Notice]:
        """What has gone wrong with saving since the last call, to show to the player."""
        if not self._writer:
            return []
        notices = self._writer.notices
        return [notices.popleft() for _ in range(len(notices))]

    def _refresh(self, writer: BackgroundWriter, document: Document[T]) -> None:
        row = writer.rows.get(document.name)
        if row is None or row == self._rows_seen.get(document.name):
            return
        self._rows_seen[document.name] = row
        try:
            value = document.decode(row.version, row.body)
            self._changed_elsewhere |= value != self._values.get(document.name, value)
            self._values[document.name] = value
        except NewerVersionError:
            writer.notify(Notice.NEWER_VERSION)
        except InvalidDocumentError:
            writer.repair(document)
            self._refresh(writer, document)


def _probe(folder: Path) -> None:
    """A full disk is no reason to leave the stored progress unread."""
    try:
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise


def _unusable(folder: Path, cause: str | None) -> UserError:
    return UserError(f"Cannot save in the data folder {folder}: {cause}.")
