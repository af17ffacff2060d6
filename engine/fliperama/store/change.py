"""A change to a document, which can be made again on whatever is stored by then."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from fliperama.store.document import Document, T
from fliperama.store.row import StoredRow, next_row


@dataclass(frozen=True, repr=False)  # The values may hold a password.
class Change(Generic[T]):
    document: Document[T]
    function: Callable[[T], T]
    before: T
    after: T

    def applied_to(self, row: StoredRow | None) -> StoredRow:
        document = self.document
        stored = document.decode(row.version, row.body) if row else document.schema()
        value = self.after if stored == self.before else document.checked(self.function(stored))
        changed = self.row_holding(value, row)
        return row if row and not row.edited and row.same_content(changed) else changed

    def row_holding(self, value: T, previous: StoredRow | None) -> StoredRow:
        document = self.document
        return next_row(document.name, previous, document.version, document.encode(value))
