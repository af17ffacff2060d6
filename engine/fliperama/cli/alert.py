"""Telling a player who has no terminal why the game did not start."""

import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from fliperama import identity
from fliperama.sdl import load_sdl
from fliperama.system import FROZEN


def needs_alert(argv: Sequence[str]) -> bool:
    """Whether it was opened from a desktop. A script must never be kept waiting on a box.

    So with arguments, only an archive's program for players counts.
    """
    if sys.stderr is None:
        return True
    with suppress(OSError, ValueError):  # a stream with no file behind it
        if not (sys.stderr.isatty() or stat.S_ISFIFO(os.fstat(sys.stderr.fileno()).st_mode)):
            return not argv or (FROZEN and not Path(sys.executable).stem.endswith("-cli"))
    return False


def show_alert(message: str) -> None:
    """Show the system's own error box, and wait until it is closed. With no display, do nothing."""
    if sdl := load_sdl():
        text = message.encode(errors="backslashreplace")
        sdl.SDL_ShowSimpleMessageBox(
            sdl.SDL_MESSAGEBOX_ERROR, identity.current().name.encode(), text, None
        )
