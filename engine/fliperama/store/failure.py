"""Why a write to the data folder failed."""

import errno
import sqlite3
import tempfile
from pathlib import Path

from fliperama.store.copies import BACKUP, LOCK, MAIN
from fliperama.store.lock import check_access
from fliperama.store.notice import Notice

STORAGE_ERRORS = (OSError, sqlite3.Error)
FAILURES = frozenset({Notice.DISK_FULL, Notice.READ_ONLY, Notice.LOCKED, Notice.WRITE_FAILED})

_BY_ERRNO: dict[int | None, Notice] = {
    errno.ENOSPC: Notice.DISK_FULL,
    errno.EDQUOT: Notice.DISK_FULL,
    errno.EACCES: Notice.READ_ONLY,
    errno.EPERM: Notice.READ_ONLY,
    errno.EROFS: Notice.READ_ONLY,
}
_BY_SQLITE_CODE = {sqlite3.SQLITE_FULL: Notice.DISK_FULL, sqlite3.SQLITE_BUSY: Notice.LOCKED}


def check_folder(folder: Path) -> None:
    """Raise the `OSError` that saving in this folder would meet, if any."""
    with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
        probe.write(b"\0")
    for name in (MAIN, BACKUP, LOCK):
        check_access(folder / name)


def cause(error: Exception, folder: Path) -> Notice:
    if isinstance(error, OSError):
        return _BY_ERRNO.get(error.errno, Notice.WRITE_FAILED)
    if notice := _BY_SQLITE_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
        return notice
    # SQLite hides the system's reason: "unable to open" may be a full disk or no permission.
    try:
        check_folder(folder)
    except OSError as reason:
        return cause(reason, folder)
    return Notice.WRITE_FAILED
