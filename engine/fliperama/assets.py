"""The files that ship with the code, read through Panda3D's virtual file system.

That is the only way into an APK. A frozen build keeps them all under one folder.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from fliperama import system

if TYPE_CHECKING:
    from panda3d.core import Filename

FROZEN_FOLDER = "assets"
VERSION_FILE, FINGERPRINT_FILE = "version.txt", "fingerprint.txt"
"""A frozen build has no metadata and no source, so these are written into its assets."""


def locate(package: str, name: str) -> Filename:
    """Where a package's data file is, in a checkout, an installation or a frozen build."""
    from panda3d.core import ExecutionEnvironment, Filename

    if not system.FROZEN:
        return Filename.from_os_specific(str(files(package) / name))
    beside = Filename.from_os_specific(ExecutionEnvironment.get_environment_variable("MAIN_DIR"))
    root = Filename("/android_asset") if system.ANDROID else beside
    return Filename(root, f"{FROZEN_FOLDER}/{package.replace('.', '/')}/{name}")


def read_text(package: str, name: str) -> str:
    """The content of a package's UTF-8 data file."""
    from panda3d.core import VirtualFileSystem

    content: bytes = VirtualFileSystem.get_global_ptr().read_file(locate(package, name), False)
    return content.decode()


@cache
def version() -> str:
    """The engine's version number."""
    return read_text("fliperama", VERSION_FILE) if system.FROZEN else metadata.version("fliperama")


def fingerprint(packages: Iterable[str]) -> str:
    """A hash that changes whenever a file of these packages does."""
    if system.FROZEN:
        return read_text("fliperama", FINGERPRINT_FILE)
    digest = hashlib.sha256(version().encode())
    for package in packages:
        for source in _sources(Path(str(files(package).joinpath("__init__.py"))).parent):
            digest.update(source.read_bytes())
    return digest.hexdigest()


def _sources(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir()):
        if entry.is_file():
            yield entry
        elif entry.name != "__pycache__":
            yield from _sources(entry)
