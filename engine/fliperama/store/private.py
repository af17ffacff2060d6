"""Files and folders that only their owner can read: the profile holds a password."""

import os
from contextlib import suppress
from pathlib import Path

FILE_MODE = 0o600
FOLDER_MODE = 0o700


def make_folder(folder: Path) -> None:
    """Create the folder if it is missing. One that exists keeps its mode."""
    try:
        folder.mkdir(FOLDER_MODE, parents=True)
    except OSError:
        if not folder.is_dir():
            raise
    else:
        _set_mode(folder, FOLDER_MODE)


def create_file(path: Path) -> None:
    """Create an empty file, or raise `FileExistsError`. SQLite gives its journal the same mode."""
    path.touch(FILE_MODE, exist_ok=False)
    _set_mode(path, FILE_MODE)


def write_file(path: Path, content: bytes) -> None:
    """Write a new file durably, whole or not at all."""
    draft = path.with_suffix(".draft")
    draft.unlink(missing_ok=True)
    try:
        create_file(draft)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def tighten(path: Path) -> None:
    """Take away other users' access. A file that its owner made read-only stays so."""
    with suppress(OSError):
        mode = path.stat().st_mode
        if mode & 0o077 and path.is_file():
            path.chmod(mode & FILE_MODE)


def _set_mode(path: Path, mode: int) -> None:
    """The umask may have taken the owner's own access. Some file systems have no modes."""
    with suppress(OSError):
        path.chmod(mode)
