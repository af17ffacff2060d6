"""A lock between processes. SQLite's own works on every platform, and dies with its holder."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

PATIENCE_S = 3.0


@contextmanager
def locked(path: Path) -> Iterator[None]:
    if path.exists() and path.stat().st_size:
        os.truncate(path, 0)  # Nothing is ever written here, and SQLite will not lock garbage.
    with closing(sqlite3.connect(path, timeout=PATIENCE_S)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN IMMEDIATE")
        yield
