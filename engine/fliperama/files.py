"""Writing the files that the user asks for."""

import os
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from fliperama.errors import UserError


def replace_file(path: Path, content: bytes) -> None:
    """Write a file atomically, so that no reader sees half. Raises `UserError` if it cannot."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UserError(f"cannot write {path}: {error.strerror}") from error


def check_writable(path: Path) -> None:
    """Raise `UserError` if a file cannot be written here. Call it before long work."""
    if path.exists() and not path.is_file():
        raise UserError(f"cannot write {path}: it is not a regular file")
    probe = path.with_name(f".{path.name}.{os.getpid()}.probe")
    try:
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error


def numbered(path: Path, number: int) -> Path:
    """`run.replay` for the first of a series, then `run-2.replay`, `run-3.replay`…"""
    return path if number == 1 else path.with_stem(f"{path.stem}-{number}")


def make_folder(folder: Path) -> None:
    """Create a folder and its parents, if missing. Raises `UserError` if it cannot."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file, not a folder" if folder.is_file() else error.strerror
        raise UserError(f"cannot write to {folder}: {cause}") from error


def dated(folder: Path, name: str, suffix: str) -> Path:
    """An unused path in `folder`, named with the date and time. The folder is made if need be."""
    make_folder(folder)
    path = folder / f"{name}-{time.strftime('%Y%m%d-%H%M%S')}{suffix}"
    return next(free for n in count(1) if not (free := numbered(path, n)).exists())
