"""Whose program this is: Fliperama's own, or a maker's game."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Identity:
    """What a program is called, where it saves, and which languages it speaks."""

    name: str = "Fliperama"
    """The window's title."""
    id: str = "fliperama"
    """The name of its save folder, and the start of its messages in a terminal."""
    command: str = "fliperama"
    """How `--help` says that it is started."""
    version: str | None = None
    """None for the engine's."""
    languages: tuple[str, ...] = ("pt_BR", "en")
    """The first is the one that its text is written in."""
    folder: Path | None = None
    """A maker's project, whose `locale` folder translates its text."""
    font: Path | None = None
    """A maker's, in place of the engine's typefaces."""
    icon: Callable[[int], Any] | None = None
    """Makes the window's icon for a size: RGBA bytes, top row first."""


# Like `sys.argv[0]`, it belongs to the process.
_adopted = [Identity()]


def id_from(name: str) -> str | None:
    """A game's name as a folder's. None if nothing is left of it, or it would be our own."""
    letters = unicodedata.normalize("NFKD", re.sub("['’]", "", name.casefold()))
    plain = "".join(each for each in letters if not unicodedata.combining(each))
    found = "-".join(re.findall(r"[^\W_]+", plain))[:60]
    return None if found in ("", Identity.id) else found


def current() -> Identity:
    return _adopted[-1]


@contextmanager
def adopted(identity: Identity) -> Iterator[None]:
    _adopted.append(identity)
    try:
        yield
    finally:
        _adopted.pop()
