"""Writing the files that the user asks for."""

import os
import re
import secrets
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from fliperama.errors import UserError

_PROFILE_FILE = re.compile(r".*\.sqlite3.*|profile\.lock", re.IGNORECASE)


def replace_file(path: Path, content: bytes, *, sync: bool = False) -> None:
    """Write a file atomically, so that no reader sees half. Raises `UserError` if it cannot.

    With `sync` it waits for the disk, so that a power cut leaves the old content or the new.
    """
    draft = _draft_for(path)
    try:
        with draft.open("xb") as file:
            file.write(content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise _unwritable(path, error.strerror) from error


def check_writable(path: Path) -> None:
    """Raise `UserError` if a file cannot be written here, or is part of a profile.

    Call it before long work.
    """
    try:
        if path.exists() and not path.is_file():
            raise _unwritable(path, "it is not a regular file")
        if any(_PROFILE_FILE.fullmatch(Path(each).name) for each in (path, os.path.realpath(path))):
            raise _unwritable(path, "that name belongs to a profile's saved progress")
        probe = _draft_for(path)
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError as error:
        raise _unwritable(path, error.strerror) from error


class FileSeries:
    """The file that the user named, and then numbered ones that pass over any that exist."""

    def __init__(self, first: Path) -> None:
        self._first, self._number = first, 1

    def write_next(self, content: bytes) -> Path:
        """Returns where it wrote. Raises `UserError` if it cannot."""
        path = self._claim() if self._number > 1 else self._first
        try:
            replace_file(path, content)
        except UserError:
            if self._number > 1:
                with suppress(OSError):
                    path.unlink()
            raise
        self._number += 1
        return path

    def _claim(self) -> Path:
        """Creating the file is the one test that another process cannot race."""
        while True:
            path = numbered(self._first, self._number)
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                self._number += 1
            except OSError as error:
                raise _unwritable(path, error.strerror) from error
            else:
                return path


def numbered(path: Path, number: int) -> Path:
    """`run.replay` for the first of a series, then `run-2.replay`, `run-3.replay`…"""
    return path if number == 1 else path.with_stem(f"{path.stem}-{number}")


def make_folder(folder: Path) -> None:
    """Create a folder and its parents, if missing. Raises `UserError` if it cannot."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        is_file = isinstance(error, FileExistsError)
        cause = "it is a file, not a folder" if is_file else error.strerror
        raise UserError(f"cannot write to {folder}: {cause}") from error


def dated(folder: Path, name: str, suffix: str) -> Path:
    """An unused path in `folder`, named with the date and time. The folder is made if need be."""
    make_folder(folder)
    path = folder / f"{name}-{time.strftime('%Y%m%d-%H%M%S')}{suffix}"
    return next(free for n in count(1) if not (free := numbered(path, n)).exists())


def _draft_for(path: Path) -> Path:
    """Its name is short, because the file's own may be as long as the system allows."""
    return path.parent / f".{secrets.token_hex(6)}.tmp"


def _unwritable(path: Path, cause: str | None) -> UserError:
    return UserError(f"cannot write {path}: {cause}")
