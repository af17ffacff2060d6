"""What a build is made from."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from fliperama.arrays import Array
from fliperama.packaging.targets import Target


@dataclass(frozen=True, kw_only=True)
class Project:
    """A program to freeze. The engine, with its files and libraries, comes without being listed."""

    id: str
    name: str
    version: str
    application_id: str
    folder: Path
    """Its `build` and `dist` are made here."""
    entry: Path
    sources: Mapping[str, Path]
    """Its own modules, by name. Each is frozen, whether or not it is seen to be imported."""
    assets: Mapping[str, Path]
    """Its own files, by their place in a build's assets folder."""
    icon: Callable[[int], Array]
    """From a size to RGBA bytes, top row first."""
    licence: str
    add_wheels: Callable[[Target, Path], None]
    """Puts the wheels that it needs, beyond the engine's, in a folder."""
    modules: tuple[str, ...] = ()
    """Those of its wheels that the audit looks for."""
    extensions: Callable[[Target], Iterable[str]] = lambda target: ()
    """Likewise, the compiled ones."""
    packages: tuple[str, ...] = ()
    """Those whose change makes its cached files stale."""
    most_bytes: int | None = None
    mac_details: Mapping[str, str] = field(default_factory=dict)
    """More entries for Info.plist."""
    setup_script: Path | None = None
    """A `setup.py` of its own, which calls `commands.main`."""

    @property
    def program(self) -> str:
        """The file that players open, whose output goes to a log."""
        return "".join(_words(self.name)) or "Game"

    @property
    def stem(self) -> str:
        """The start of its archives' names."""
        return "-".join(_words(self.id)) or "game"

    @property
    def console(self) -> str:
        """The same program, for a terminal."""
        return f"{self.stem}-cli"

    def work(self, target: Target) -> Path:
        return self.folder / "build" / target.name

    def tree(self, target: Target) -> Path:
        """Where deploy-ng puts the build that it then archives."""
        return self.work(target) / "frozen" / target.name


def _words(text: str) -> list[str]:
    """In ASCII, which is all that deploy-ng takes in a name."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.findall(r"[A-Za-z0-9]+", plain.replace("'", ""))
