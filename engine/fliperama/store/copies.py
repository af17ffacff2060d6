"""The profile's file and its backup, each repaired from the other."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from fliperama.store.database import Database, StoredRow
from fliperama.store.document import Document, InvalidDocumentError, NewerVersionError
from fliperama.store.lock import locked
from fliperama.store.notice import Notice

MAIN = "profile.sqlite3"
BACKUP = "backup.sqlite3"
LOCK = "profile.lock"


class Copies:
    def __init__(self, main: Database, backup: Database) -> None:
        self._main = main
        self._backup = backup
        self._rejected: set[str] = set()

    @property
    def rows(self) -> dict[str, StoredRow]:
        return self._backup.rows | self._main.rows

    def validate(self, document: Document[Any]) -> None:
        """Count it as damage if the stored document does not fit its schema."""
        for copy in (self._main, self._backup):
            if row := copy.rows.get(document.name):
                try:
                    document.decode(row.version, row.body)
                except NewerVersionError:
                    return
                except InvalidDocumentError:
                    copy.reject(document.name)
                    self._rejected.add(document.name)
                else:
                    return

    def damage(self) -> Notice | None:
        """What to tell the player, if anything. A damaged backup alone is repaired in silence."""
        if self._main.healthy or not (self._main.exists or self._backup.exists):
            return None
        whole = self._backup.healthy and self._rejected <= self.rows.keys()
        return Notice.RESTORED if whole else Notice.RESET

    def commit(self, changed: dict[str, StoredRow]) -> None:
        self._main.store(self.rows | changed)

    def back_up(self) -> None:
        # An edit by another program must not push out the last copy known to be good.
        self._backup.store({name: row for name, row in self._main.rows.items() if not row.edited})


@contextmanager
def open_copies(folder: Path) -> Iterator[Copies]:
    """Read both files, and keep other windows out until the block ends."""
    with locked(folder / LOCK):
        yield Copies(Database(folder / MAIN), Database(folder / BACKUP))
