"""The system's clipboard, which Panda3D 1.10 does not reach."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from panda3d.core import load_prc_file_data

from fliperama.sdl import load_sdl
from fliperama.system import ANDROID

_PATIENCE_SECONDS = 2


class Clipboard:
    """A clipboard that only this program sees. Its subclasses are the system's."""

    available = not ANDROID
    """Whether this system's clipboard can be reached, and so is worth a button."""

    def __init__(self) -> None:
        self._text = ""

    def copy(self, text: str) -> bool:
        """Put text on the clipboard. Returns whether that worked."""
        self._text = text
        return True

    def paste(self) -> str:
        """The text on the clipboard, which is empty if it holds anything else."""
        return self._text

    def update(self) -> None:
        """Answer the programs that are waiting to paste."""


class SdlClipboard(Clipboard):
    """For X11 and Windows. SDL is slow to import, so it waits for the first copy or paste."""

    def __init__(self) -> None:
        super().__init__()
        self._video: Any = None
        # On Windows, Panda3D would also type the clipboard out, line breaks and all.
        load_prc_file_data("fliperama", "paste-emit-keystrokes false")

    def copy(self, text: str) -> bool:
        with self._started() as sdl:
            return sdl is not None and sdl.SDL_SetClipboardText(text.encode()) == 0

    def paste(self) -> str:
        with self._started() as sdl:
            text: bytes = sdl.SDL_GetClipboardText() if sdl else b""
            return text.decode(errors="replace")

    def update(self) -> None:
        if self._video:  # X11 stores nothing: whoever copied hands the text over on request
            self._video.SDL_PumpEvents()

    @contextmanager
    def _started(self) -> Iterator[Any]:
        sdl = self._video or _start_video()
        yield sdl
        if sdl and sys.platform == "win32":  # left running, it would take our window's messages
            sdl.SDL_QuitSubSystem(sdl.SDL_INIT_VIDEO)
        else:
            self._video = sdl


class MacClipboard(Clipboard):
    """Through macOS's own tools, since SDL's video would compete for Panda3D's application."""

    def copy(self, text: str) -> bool:
        return _run("/usr/bin/pbcopy", text) is not None

    def paste(self) -> str:
        return _run("/usr/bin/pbpaste") or ""


def open_clipboard(*, windowed: bool) -> Clipboard:
    if ANDROID or not windowed:
        return Clipboard()
    return MacClipboard() if sys.platform == "darwin" else SdlClipboard()


def _start_video() -> Any:
    if (sdl := load_sdl()) is None:
        return None
    # Panda3D's window is X11's under Wayland too, where only a focused window has a clipboard.
    driver = b"windows" if sys.platform == "win32" else b"x11"
    sdl.SDL_SetHintWithPriority(b"SDL_VIDEODRIVER", driver, sdl.SDL_HINT_OVERRIDE)
    sdl.SDL_SetHint(b"SDL_VIDEO_ALLOW_SCREENSAVER", b"1")
    return sdl if sdl.SDL_InitSubSystem(sdl.SDL_INIT_VIDEO) == 0 else None


def _run(tool: str, text: str = "") -> str | None:
    try:
        return subprocess.check_output(
            [tool],
            input=text,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"LC_ALL": "en_US.UTF-8"},  # which picks the tool's encoding
            timeout=_PATIENCE_SECONDS,
        )
    except (OSError, subprocess.SubprocessError):
        return None
