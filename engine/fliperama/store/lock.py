"""A lock between processes. SQLite's own works on every platform, and dies with its holder."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from fliperama.store import private

PATIENCE_S = 3.0


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """Open a file that exists. Left to create it, SQLite would let every user read it."""
    address = f"file:{quote(os.fsencode(path), safe='')}?{options}"
    return sqlite3.connect(address, timeout=PATIENCE_S, uri=True)


def check_access(path: Path) -> None:
    """Raise if the file is read-only. Opening it to find out would drop this process's locks."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


@contextmanager
def locked(path: Path) -> Iterator[None]:
    with suppress(FileExistsError):
        private.create_file(path)
    check_access(path)  # SQLite would open it for reading, and silently lock nothing.
    if path.stat().st_size:
        os.truncate(path, 0)  # Nothing is ever written here, and SQLite will not lock garbage.
    with closing(connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN IMMEDIATE")
        yield
