"""The player's stored progress and settings, as the game sees them."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fliperama.errors import UserError
from fliperama.store.change import Change
from fliperama.store.document import Document, InvalidDocumentError, NewerVersionError, T
from fliperama.store.notice import Notice
from fliperama.store.row import StoredRow
from fliperama.store.writer import BackgroundWriter


class Profile:
    """The player's saved documents: read from memory, and written in the background.

    Use it from one thread.
    """

    def __init__(self, writer: BackgroundWriter | None) -> None:
        self._writer = writer
        self._values: dict[str, Any] = {}
        self._rows_seen: dict[str, StoredRow] = {}
        self._changed_elsewhere = False

    @classmethod
    def open(cls, folder: Path) -> "Profile":
        """Load the profile in this folder, or start one.

        Raises `UserError` if nothing can be read there and nothing could be saved.
        """
        try:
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
        if self._writer:
            self._writer.documents[document.name] = document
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
            self._writer.reload(wait=wait)

    def changed_elsewhere(self) -> bool:
        """Whether, since the last call, another window has changed a document that was read.

        It touches no file: it reports what the last reload or write found.
        """
        if self._writer:
            for document in self._writer.documents.values():
                self._refresh(self._writer, document)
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
        name = document.name
        if writer.is_saving(document):
            return
        row = writer.rows.get(name)
        if row is None or row == self._rows_seen.get(name):
            return
        self._rows_seen[name] = row
        try:
            value = document.decode(row.version, row.body)
        except (NewerVersionError, InvalidDocumentError) as error:
            newer = isinstance(error, NewerVersionError)
            # Only on the first read: from then on the writer checks the document as it loads it.
            if name not in self._values and (row.edited or not newer):
                writer.repair(document)
            if writer.rows.get(name) != row:
                self._refresh(writer, document)
            elif newer:
                writer.notify(Notice.NEWER_VERSION)
        else:
            self._changed_elsewhere |= value != self._values.get(name, value)
            self._values[name] = value


def _unusable(folder: Path, cause: str | None) -> UserError:
    return UserError(f"Cannot save in the data folder {folder}: {cause}.")
