"""What kind of build this is, where it may write, and the quirks of the system under it."""

import sys
from pathlib import Path

import platformdirs

from fliperama import identity

ANDROID = hasattr(sys, "getandroidapilevel")
"""Whether this is the Android app."""
FROZEN = hasattr(sys, "frozen")
"""Whether this is a packaged build, which has no Python source files."""


def data_folder() -> Path:
    """The user's folder for saved games and settings."""
    if ANDROID:
        return _private_folder() / "files"
    return platformdirs.user_data_path(identity.current().id, appauthor=False)


def cache_folder() -> Path:
    """The user's folder for files that can be made again."""
    if ANDROID:
        return _private_folder() / "cache"
    return platformdirs.user_cache_path(identity.current().id, appauthor=False)


def return_free_memory() -> None:
    """Give freed memory back to the system.

    glibc keeps what a closed scene has freed, in holes that the next one does not fit.
    """
    if sys.platform == "linux" and not ANDROID:
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)


def _private_folder() -> Path:
    """platformdirs looks for it through Java or on `sys.path`, and an APK has neither."""
    from panda3d.core import Filename

    return Path(Filename.get_user_appdata_directory().to_os_specific())
